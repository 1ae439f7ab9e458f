//! `t(key, name=value)`: a text of the interface, with its placeholders filled in.
//! `strings(table)`: a whole table of them, for a script.

use std::sync::Arc;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Value};

use super::failed;
use crate::publish::strings::{Strings, pieces};

pub(in crate::publish) fn register(env: &mut Environment<'static>, strings: &Arc<Strings>) {
    let [tables, strings] = [strings; 2].map(Arc::clone);
    env.add_function("strings", move |table: &str| Value::from(Serde(tables.table(table))));
    env.add_function("t", move |key: &str, values: Kwargs| {
        let text = strings.get(key).map_err(failed)?;
        let is_one = values.peek::<i64>("count").is_ok_and(|count| count == 1);
        Ok(fill(if is_one { text.singular() } else { text.general() }, &values))
    });
}

/// A placeholder without a value stays as it is; `guesswork check` finds misspelt ones.
fn fill(text: &str, values: &Kwargs) -> String {
    let mut filled = String::with_capacity(text.len());
    for (plain, name) in pieces(text) {
        filled.push_str(plain);
        filled.extend(name.map(|name| match values.peek::<Option<&Value>>(name) {
            Ok(Some(value)) => value.to_string(),
            _ => format!("{{{name}}}"),
        }));
    }
    filled
}
