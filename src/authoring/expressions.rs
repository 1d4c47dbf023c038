//! Finds the CEL in a signature's file, with the place of each expression.

use crate::document::{Document, Node, Shape};
use crate::kb::SourceFile;

/// The keys whose whole values are CEL. Elsewhere it stands between braces.
const KEYS: [&str; 9] = ["where", "each", "let", "when", "subjects", "since", "critical_if", "info_if", "show"];

/// Each place, such as `match.0.where`, with one expression there.
pub fn in_file(file: &SourceFile) -> Vec<(String, String)> {
    let mut found = Vec::new();
    if let Ok(document) = Document::parse(file.text.to_string(), 1) {
        document.root().entries().for_each(|(key, node)| collect(node, &key, KEYS.contains(&&*key), &mut found));
    }
    found
}

fn collect(node: Node<'_>, place: &str, is_cel: bool, found: &mut Vec<(String, String)>) {
    match node.shape() {
        Shape::List => {
            node.items().enumerate().for_each(|(n, item)| collect(item, &format!("{place}.{n}"), is_cel, found))
        }
        Shape::Map => {
            for (key, child) in node.entries() {
                collect(child, &format!("{place}.{key}"), is_cel || KEYS.contains(&&*key), found);
            }
        }
        _ => {
            let text = node.text().unwrap_or_default();
            let holes = text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
            let sources = if is_cel { vec![&*text] } else { holes.collect() };
            found.extend(sources.into_iter().map(|source| (place.to_owned(), source.to_owned())));
        }
    }
}
