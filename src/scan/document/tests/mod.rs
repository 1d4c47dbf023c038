//! Tests of the whole module, through its interface.

mod agreement;
mod corpus;
mod properties;
mod reading;
mod reformatting;
mod settings;
mod splitting;

use serde_json::Value;

use super::{Document, Item, Split};

fn parse(text: &str) -> Document {
    Document::parse(text.into(), 1).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn parse_item(text: &str, item: &Item) -> Document {
    Document::parse(text[item.range.clone()].into(), item.line).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn values(text: &str, found: &Split) -> Vec<Value> {
    found.items.iter().map(|item| parse_item(text, item).root().to_json()).collect()
}
