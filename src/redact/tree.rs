//! Edits every string of an analysis through its serialised form, so that a field added to the model cannot be missed.

use std::sync::LazyLock;

use serde_json::Value;

use super::{RedactError, VOCABULARY};
use crate::model::Analysis;
use crate::secrets::edit::{self, Edit};
use crate::text::Words;
use crate::time::Timestamp;

/// Any other key is data, such as `Node/worker-1.spec.unschedulable` or the name of a namespace.
static FIELD_NAMES: LazyLock<Words> = LazyLock::new(|| {
    let (mut names, schema) = (Vec::new(), schemars::schema_for!(Analysis));
    let mut pending = vec![schema.as_value()];
    while let Some(part) = pending.pop() {
        names.extend(part["properties"].as_object().into_iter().flat_map(|fields| fields.keys().cloned()));
        pending.extend(part.as_object().into_iter().flat_map(|parts| parts.values()));
        pending.extend(part.as_array().into_iter().flatten());
    }
    names.join(" ").into()
});

static OWN_FIELDS: LazyLock<Words> = LazyLock::new(|| VOCABULARY.join(" ").into());

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strings {
    All,
    /// All but the program's own vocabulary.
    OfTheBundle,
}

pub(super) struct Tree(Value);

/// Is given the name of a field and its text.
type Find<'a> = dyn FnMut(&str, &str) -> Vec<Edit> + 'a;

impl Tree {
    pub(super) fn of(analyses: &[Analysis]) -> Result<Self, RedactError> {
        serde_json::to_value(analyses).map(Self).map_err(|_| RedactError)
    }

    pub(super) fn edit(&mut self, strings: Strings, find: &mut Find<'_>) {
        edit_below(&mut self.0, "", strings, find);
    }

    pub(super) fn store(self, analyses: &mut [Analysis]) -> Result<(), RedactError> {
        let edited: Vec<Analysis> = serde_json::from_value(self.0).map_err(|_| RedactError)?;
        analyses.iter_mut().zip(edited).for_each(|(analysis, edited)| *analysis = edited);
        Ok(())
    }
}

fn edit_below(tree: &mut Value, field: &str, strings: Strings, find: &mut Find<'_>) {
    match tree {
        Value::String(text) if Timestamp::parse(text).is_none() => edit_text(text, field, find),
        Value::Array(items) => items.iter_mut().for_each(|item| edit_below(item, field, strings, find)),
        Value::Object(fields) => {
            for (key, value) in fields.iter_mut() {
                if strings == Strings::All || !OWN_FIELDS.has(key) {
                    edit_below(value, key, strings, find);
                }
            }
            if !fields.keys().all(|key| FIELD_NAMES.has(key)) {
                let renamed = |(mut key, value): (String, Value)| {
                    edit_text(&mut key, field, find);
                    (key, value)
                };
                *fields = std::mem::take(fields).into_iter().map(renamed).collect();
            }
        }
        _ => {}
    }
}

fn edit_text(text: &mut String, field: &str, find: &mut Find<'_>) {
    let edits = find(field, text);
    if !edits.is_empty() {
        *text = edit::apply(text, &edits).into_owned();
    }
}
