//! Masks the fields of an object, by laying them out as the YAML in which masking knows names, records and commands.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, Value};

use super::sheet::Sheet;
use crate::formats::decode_data_url;
use crate::secrets::{Finder, KnownSecrets, MASK};
use crate::stored::{DATA_FIELDS, spellings};

pub(super) fn mask(value: &mut Value, is_secret: bool, stored: &KnownSecrets) {
    if let Some(metadata) = value.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.shift_remove("managedFields");
    }
    withhold(value, is_secret);
    let mut sheet = Sheet::default();
    lay_out(value, 0, &mut sheet);
    take_back(value, &mut sheet.masked(stored));
}

/// Takes out the data of every Secret, also of one that a Template or a Policy wraps, and secrets that are encoded.
fn withhold(value: &mut Value, is_secret: bool) {
    match value {
        Value::Object(map) => {
            if is_secret || map.get("kind").is_some_and(|kind| kind == "Secret") {
                withhold_data(map);
            }
            map.values_mut().for_each(|child| withhold(child, false));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| withhold(item, false)),
        Value::String(text) if encodes_a_secret(text) => *text = MASK.into(),
        _ => {}
    }
}

fn withhold_data(secret: &mut Map<String, Value>) {
    let mut values = Vec::new();
    for field in DATA_FIELDS {
        match secret.get_mut(field) {
            Some(Value::Object(entries)) => {
                for value in entries.values_mut().map(|value| std::mem::replace(value, MASK.into())) {
                    values.extend(value.as_str().into_iter().flat_map(spellings));
                }
            }
            None | Some(Value::Null) => {}
            Some(other) => *other = MASK.into(),
        }
    }
    // Tools keep a copy of what they applied in an annotation, perhaps with data that has since been replaced.
    let annotations = secret.get_mut("metadata").and_then(|it| it.get_mut("annotations")?.as_object_mut());
    for (key, value) in annotations.into_iter().flatten() {
        let is_plain = |text: &str| {
            text.len() <= 256
                && !text.contains(['{', '\n'])
                && !values.iter().any(|own| text == own || (own.len() >= 4 && text.contains(own)))
        };
        if key.ends_with("configuration") || key.ends_with(".value") || !value.as_str().is_some_and(is_plain) {
            *value = MASK.into();
        }
    }
}

/// A MachineConfig's file or a ConfigMap's `binaryData`, which a model can read as well as plain text.
fn encodes_a_secret(text: &str) -> bool {
    let decoded = match text.starts_with("data:") {
        true => decode_data_url(text),
        false => Some(text)
            .filter(|text| text.len() >= 12 && text.len().is_multiple_of(4))
            .and_then(|it| STANDARD.decode(it).ok()),
    };
    decoded
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .is_some_and(|plain| !Finder::default().find(&plain).is_empty())
}

/// Writes from the start of a line, or from just after an item's dash.
fn lay_out(value: &Value, depth: usize, sheet: &mut Sheet) {
    let margin = "  ".repeat(depth);
    match value {
        Value::Object(map) if !map.is_empty() => {
            for (position, (key, child)) in map.iter().enumerate() {
                sheet.write(if position == 0 { "" } else { &margin });
                sheet.key(key);
                let is_nested = child.as_object().is_some_and(|it| !it.is_empty()) || child.get(0).is_some();
                sheet.write(&if is_nested { format!(":\n{margin}  ") } else { ": ".into() });
                lay_out(child, depth + 1, sheet);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for (position, item) in items.iter().enumerate() {
                sheet.write(if position == 0 { "" } else { &margin });
                sheet.write("- ");
                lay_out(item, depth + 1, sheet);
            }
        }
        Value::String(text) if text.contains('\n') => {
            sheet.write("|\n");
            for line in text.split('\n').map(|line| line.trim_end_matches('\r')) {
                // An empty line would end the block early.
                sheet.write(if line.is_empty() { "" } else { &margin });
                sheet.piece(line);
                sheet.write(if line.is_empty() { "" } else { "\n" });
            }
        }
        Value::String(text) => {
            sheet.piece(text);
            sheet.write(if text.is_empty() { "\"\"\n" } else { "\n" });
        }
        Value::Number(number) => {
            sheet.piece(&number.to_string());
            sheet.write("\n");
        }
        other => sheet.write(&format!("{other}\n")),
    }
}

/// Meets the pieces in the order of `lay_out`.
fn take_back(value: &mut Value, pieces: &mut impl Iterator<Item = Option<String>>) {
    match value {
        Value::Object(map) => {
            for (key, mut child) in std::mem::take(map) {
                let key = pieces.next().flatten().unwrap_or(key);
                take_back(&mut child, pieces);
                map.insert(key, child);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| take_back(item, pieces)),
        Value::String(text) => {
            let lines: Vec<_> = text.split('\n').map(|line| (line, pieces.next().flatten())).collect();
            if lines.iter().any(|(_, masked)| masked.is_some()) {
                let mut lines = Vec::from_iter(lines.iter().map(|(line, masked)| masked.as_deref().unwrap_or(line)));
                // A bundle of certificates would fill many pages.
                lines.dedup_by(|next, last| next == last && next.trim() == MASK);
                *text = lines.join("\n");
            }
        }
        Value::Number(_) if let Some(masked) = pieces.next().flatten() => *value = masked.into(),
        _ => {}
    }
}
