//! Holds the fast readers to the general one. The fuzz target includes this file too.

use serde_json::Value;

use crate::document::{Document, Node, without};

/// Panics unless a text that the general reader takes is read the same whole, lean, and with its lean part blank.
pub fn assert_readers_agree(text: &str) {
    let Some(expected) = Document::parse_slowly(text) else { return };
    // Go takes these two for line breaks and YAML 1.2 does not. The fast reader follows Go, which wrote the text.
    if text.contains(['\u{2028}', '\u{2029}']) {
        return;
    }
    // Ceph writes these bare in JSON, as numbers.
    if text.trim_start().starts_with(['{', '[']) && ["inf", "nan", "Infinity", "NaN"].iter().any(|it| text.contains(it))
    {
        return;
    }
    let whole = Document::parse(text.into(), 1).expect("the general reader takes it");
    assert_eq!(whole.root().to_json(), expected.root().to_json(), "read whole: {text:?}");

    let (lean, skipped) = Document::empty().parse_lean(text, 1).expect("the general reader takes it");
    let stored = Document::parse(without(text, skipped).into_owned(), 1);
    let stored = stored.unwrap_or_else(|error| panic!("{error}, without managedFields: {text:?}"));
    for (way, document) in [("lean", &lean), ("without managedFields", &stored)] {
        assert_eq!(unmanaged(document.root().to_json()), unmanaged(expected.root().to_json()), "read {way}: {text:?}");
        assert_eq!(lines(document.root()), lines(whole.root()), "lines, read {way}: {text:?}");
    }
}

pub fn unmanaged(mut object: Value) -> Value {
    if let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.shift_remove("managedFields");
    }
    object
}

fn lines(node: Node<'_>) -> Vec<u32> {
    let fields = node.entries().filter(|(key, _)| key != "managedFields").map(|(_, child)| child);
    [node.line()].into_iter().chain(node.items().chain(fields).flat_map(lines)).collect()
}
