//! Any bytes as a YAML or JSON file and as a ticket: no panic, the readers agree, and every item lies where it is said to.

#![no_main]

#[path = "../../src/scan/document/tests/agreement.rs"]
mod agreement;
#[path = "../../src/scan/document/mod.rs"]
mod document;

use agreement::assert_readers_agree;
use document::{Document, Node, Split};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = document::decode(bytes);
    if let Ok(whole) = Document::parse(text.to_string(), 1) {
        visit(whole.root());
    }
    assert_readers_agree(&text);
    check(&text, &document::split(&text), false);
    check(&text, &document::split_prose(&text), true);
});

fn check(text: &str, found: &Split, must_parse: bool) {
    let mut end = 0;
    for item in &found.items {
        assert!(end <= item.range.start, "items overlap");
        end = item.range.end;
        assert_eq!(item.line as usize, 1 + text[..item.range.start].matches('\n').count());
        assert_readers_agree(&text[item.range.clone()]);
        match Document::parse(text[item.range.clone()].into(), item.line) {
            Ok(document) => visit(document.root()),
            Err(error) => assert!(!must_parse, "{error}"),
        }
    }
}

fn visit(root: Node<'_>) {
    let json = root.to_json();
    assert_eq!(root.items().count() + root.entries().count(), root.len());
    for (key, _) in root.entries() {
        assert!(root.get(&key).is_some() && json.get(key.as_ref()).is_some());
    }
}
