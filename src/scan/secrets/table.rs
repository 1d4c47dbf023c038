//! What `knowledge-base/redaction/secrets.yaml` says.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::commands::Program;
use super::names::Holds;
use super::shapes::Shapes;
use crate::text::Words;

#[derive(Deserialize)]
pub(super) struct Table {
    pub names: BTreeMap<Holds, Words>,
    pub lookalikes: Words,
    pub content: Words,
    pub about: Words,
    pub name_fields: Words,
    pub value_fields: Words,
    pub message_openers: Words,
    pub naming_words: Words,
    pub placeholders: Words,
    pub programs: Vec<Program>,
    pub shapes: Shapes,
    pub harmless: Shapes,
}

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let text = include_str!("../../../knowledge-base/redaction/secrets.yaml");
    crate::document::typed::from_str(text).expect("every analysis reads this table")
});
