//! The functions that templates and pages call.
//!
//! To add some, write a file with a `register` like the one in `clues.rs`, and call it from
//! [`register`] below. Every build registers every function, so costly work belongs inside the
//! function, behind a `OnceLock` if several calls share it.

pub(super) mod assets;
mod best_openers;
pub(super) mod clues;
mod grids;
mod hyper;
mod lists;
pub(super) mod translate;

use std::sync::Arc;

use minijinja::{Environment, ErrorKind};

use crate::Error;
use crate::site::Site;

/// Adds the functions that need only the site.
pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    clues::register(env, site);
    lists::register(env, site);
    best_openers::register(env, site);
    grids::register(env, site);
    hyper::register(env, site);
}

/// Fails the template. The report names the call's line, unless `error` has a file of its own.
pub(super) fn failed(error: impl Into<Error>) -> minijinja::Error {
    minijinja::Error::from(ErrorKind::InvalidOperation).with_source(error.into())
}
