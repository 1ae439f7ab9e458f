//! The preview server. It answers from memory, so it writes nothing and can reach no other file.

mod reply;
mod watch;

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use tiny_http::{Header, Method, Request, Response, Server};

use super::Output;
use crate::error::Remedy;
use crate::{Error, ErrorKind, Result};
use reply::{Build, Reply};
use watch::Watcher;

pub(crate) struct Preview {
    listener: TcpListener,
    watcher: Option<Watcher>,
}

impl Preview {
    /// Takes the port, and starts to watch the site in `sources` if there is one.
    pub(crate) fn bind(address: SocketAddr, sources: Option<&Path>) -> Result<Self> {
        let refused = |cause: std::io::Error| {
            let error = Error::new(format!("cannot listen on {address}: {cause}"));
            error.of_kind(ErrorKind::Io(cause.kind())).caused_by(cause).with_remedy(Remedy::PickPort)
        };
        Ok(Self {
            listener: TcpListener::bind(address).map_err(refused)?,
            watcher: sources.map(Watcher::new).transpose()?,
        })
    }

    pub(crate) fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Serves what `build` gives, and calls it again after each change, until the process ends.
    pub(crate) fn run(self, mut build: impl FnMut() -> Result<Output> + Send + 'static) -> Result<()> {
        let shown = Arc::new(Mutex::new(Arc::new(Build::new(build().map(Output::into_files)))));
        if let Some(mut watcher) = self.watcher {
            let shown = Arc::clone(&shown);
            std::thread::spawn(move || {
                while watcher.wait_for_change() {
                    let next = Arc::new(Build::new(build().map(Output::into_files)));
                    *shown.lock().unwrap_or_else(PoisonError::into_inner) = next;
                }
            });
        }
        let server = Server::from_listener(self.listener, None).map_err(Error::new)?;
        loop {
            let request = server.recv()?;
            let build = Arc::clone(&shown.lock().unwrap_or_else(PoisonError::into_inner));
            // On a thread of its own, so that one slow reader holds up nobody else.
            std::thread::spawn(move || answer(request, &build));
        }
    }
}

fn answer(request: Request, build: &Build) {
    let Reply { status, header, body } = match request.method() {
        Method::Get | Method::Head => build.reply(request.url()),
        _ => Reply { status: 405, header: ("Allow", "GET, HEAD".to_owned()), body: Vec::new() },
    };
    let headers =
        [(header.0, header.1.as_str()), ("Cache-Control", "no-cache"), ("X-Content-Type-Options", "nosniff")];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    let response = Response::new(status.into(), headers.collect(), body.as_slice(), Some(body.len()), None);
    // It fails only if the browser has gone away.
    let _ = request.respond(response.with_chunked_threshold(usize::MAX));
}
