//! Any text as a ticket with tables, descriptions and fragments in it: no panic, and all that is read cites a line of it.

#![no_main]

#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/ingest/pasted/mod.rs"]
mod pasted;
#[path = "../../src/tables/mod.rs"]
mod tables;
#[path = "../../src/version.rs"]
mod version;

use std::sync::LazyLock;

use mgtriage_scan::{document, logs, text, time};
use pasted::Tree;
use tables::{Table, Tables};

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    kinds: table(include_str!("../../knowledge-base/kinds.yaml")),
    columns: table(include_str!("../../knowledge-base/columns.yaml")),
    pasted: table(include_str!("../../knowledge-base/pasted.yaml")),
    ..Tables::default()
});

fn table<T: Table>(text: &str) -> T {
    let mut table = T::default();
    table.add(document::typed::from_str(text).expect("the table parses")).expect("the table is valid");
    table
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = document::decode(bytes);
    let last = text.lines().count() as u32;
    let mut merged: Option<Tree> = None;
    for reading in pasted::read(&"pods.txt".into(), &text, &[], false, &TABLES).readings {
        assert!(reading.tree.line.number <= reading.last_line && reading.last_line <= last);
        check(&reading.tree, last);
        match &mut merged {
            Some(merged) => merged.merge(reading.tree),
            None => merged = Some(reading.tree),
        }
    }
});

fn check(tree: &Tree, last: u32) {
    assert!((1..=last).contains(&tree.line.number));
    tree.children().for_each(|child| check(child, last));
}
