//! A calendar in JSON: records, maps by day, number or word, and lists, at any depth.

use serde_json::{Deserializer, Map, Value};

use super::columns::{ANSWER, day_in, number_in};
use super::sheet::{Place, Record, Sheet};
use crate::text::line_at;
use crate::{Error, Result};

/// Keys beyond so many are no calendar's.
const MAX_COLUMNS: usize = 64;

/// Headings, each with its cell.
type Fields = Vec<(String, String)>;

/// The sheet, if `text` is JSON, JSON Lines, or a script that assigns JSON to a name.
pub(super) fn read(text: &str) -> Result<Option<Sheet>> {
    let Some(start) = text.find(['[', '{']) else { return Ok(None) };
    let (before, json) = (text[..start].trim_end(), text[start..].trim_end().trim_end_matches([';', '`']));
    let is_value = before.lines().all(|line| line.is_empty() || line.starts_with(['`', '/', '#']))
        || before.ends_with('=')
        || before.ends_with("default");
    if !is_value || !json[1..].trim_start().starts_with(['"', '[', '{', ']', '}']) {
        return Ok(None);
    }
    let values =
        Deserializer::from_str(json).into_iter().collect::<Result<Vec<Value>, _>>().map_err(|cause| {
            let line = line_at(text, start) + cause.line().saturating_sub(1);
            Error::new(format!("this is not valid JSON: {cause}")).at_line(line)
        })?;
    let mut sheet = Sheet::default();
    if let [Value::Object(wrapper)] = &values[..] {
        let stated =
            wrapper.iter().filter(|(key, _)| ["start", "first"].iter().any(|word| key.contains(word)));
        sheet.first_day = stated.filter_map(|(_, value)| day_in(value.as_str()?, false)?.date(None)).next();
    }
    for (fields, entry) in values.iter().flat_map(|value| records(value, 0)).zip(1..) {
        let mut record = Record { place: Place::Entry(entry), cells: Vec::new() };
        for (heading, cell) in fields {
            let column =
                sheet.headings.iter().position(|known| *known == heading).unwrap_or(sheet.headings.len());
            if column < MAX_COLUMNS {
                sheet.headings.extend((column == sheet.headings.len()).then_some(heading));
                record.set(column, cell);
            }
        }
        sheet.records.push(record);
    }
    Ok(Some(sheet))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Null | Value::Bool(_) => Some(String::new()),
        Value::Array(_) | Value::Object(_) => None,
    }
}

fn records(value: &Value, depth: usize) -> Vec<Fields> {
    match value {
        Value::Array(items) => match items.iter().map(scalar).collect::<Option<Vec<_>>>() {
            Some(cells) if depth > 0 && cells.iter().any(|cell| is_place(cell)) => {
                vec![(1..).map(|column| format!("item {column}")).zip(cells).collect()]
            }
            _ => items.iter().flat_map(|item| records(item, depth + 1)).collect(),
        },
        Value::Object(map) => object(map, depth),
        _ => vec![vec![("value".into(), scalar(value).unwrap_or_default())]],
    }
}

fn is_place(cell: &str) -> bool {
    number_in(cell).is_some() || day_in(cell, false).is_some()
}

fn object(map: &Map<String, Value>, depth: usize) -> Vec<Fields> {
    let is_by_place = map.keys().all(|key| is_place(key));
    let is_by_word =
        depth == 0 && map.values().all(|value| scalar(value).is_some_and(|cell| is_place(&cell)));
    if is_by_place || is_by_word {
        let keyed = |(key, value): (&String, &Value)| {
            let field = (format!("key {depth}"), key.clone());
            records(value, depth + 1).into_iter().map(move |fields| [fields, vec![field.clone()]].concat())
        };
        return map.iter().flat_map(keyed).collect();
    }
    let own = Fields::from_iter(map.iter().filter_map(|(key, value)| Some((key.clone(), scalar(value)?))));
    if own.len() == map.len() || own.iter().any(|(key, _)| ANSWER.has_heading(key)) {
        return vec![own];
    }
    // It wraps the calendar, beside notes and perhaps the accepted words.
    let nested = map.iter().filter(|(_, value)| scalar(value).is_none());
    let named = nested.map(|(key, value)| (ANSWER.has_heading(key), records(value, depth)));
    named
        .max_by_key(|(is_named, records)| (*is_named, records.len()))
        .map_or(vec![own], |(_, records)| records)
}
