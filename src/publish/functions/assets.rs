//! `asset(name)`, `inline(name)`, `csp(hashes)` and `unsuitable_words()`.

use std::sync::Arc;

use minijinja::{Environment, State, Value, context};

use super::failed;
use crate::publish::assets::{Assets, Inline};
use crate::publish::paths::url_of;
use crate::site::Site;

pub(in crate::publish) fn register(env: &mut Environment<'static>, assets: &Arc<Assets>, site: &Arc<Site>) {
    let published = Arc::clone(assets);
    env.add_function("asset", move |state: &State, name: &str, root: Option<&str>| {
        let url = url_of(&published.publish(name).map_err(failed)?);
        let own_root = state.lookup("root").unwrap_or_default();
        Ok(format!("{}{url}", root.or(own_root.as_str()).unwrap_or_default()))
    });

    let inlined = Arc::clone(assets);
    env.add_function("inline", move |state: &State, name: &str| {
        let root = state.lookup("root").unwrap_or_default();
        let Inline { text, hash } =
            inlined.inline(name, root.as_str().unwrap_or_default()).map_err(failed)?;
        Ok(context! { text => Value::from_safe_string(text), hash })
    });

    let (listed, site) = (Arc::clone(assets), Arc::clone(site));
    env.add_function("unsuitable_words", move || {
        let words = serde_json::json!(site.unsuitable_words().unwrap_or_default());
        listed.publish_bytes("unsuitable.json", words.to_string().into())
    });

    let assets = Arc::clone(assets);
    env.add_function("csp", move |hashes: Option<Vec<String>>| assets.policy(&hashes.unwrap_or_default()));
}
