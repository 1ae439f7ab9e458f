//! JSON that is safe to print.

use std::fmt::Write;

use super::printable;

/// JSON allows DEL, the C1 controls and direction marks as they are. Terminals obey them, so they are escaped.
pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    escape_hazards(serde_json::to_string(value).expect("our records have only text for keys"))
}

fn escape_hazards(json: String) -> String {
    if printable(&json) == json {
        return json;
    }
    json.chars().fold(String::new(), |mut safe, c| {
        let _infallible = match &*c.encode_utf8(&mut [0; 4]) {
            text if printable(text) == text => safe.write_str(text),
            _ => write!(safe, "\\u{:04x}", u32::from(c)),
        };
        safe
    })
}
