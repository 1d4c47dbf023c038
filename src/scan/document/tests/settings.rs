//! YAML as people write it, and reading it into Rust values.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;
use serde_json::Value;

use super::agreement::assert_readers_agree;
use crate::document::{Document, block, typed};

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Settings {
    name: String,
    count: u64,
    flag: bool,
    words: Vec<String>,
    inner: BTreeMap<String, Settings>,
}

#[test]
fn the_knowledge_base_reads_as_a_library_reads_it() {
    let (mut files, mut fast) = (0, 0);
    for entry in walkdir::WalkDir::new(crate::project().join("knowledge-base")).into_iter().flatten() {
        if entry.path().extension().is_some_and(|it| it == "yaml") {
            let text = std::fs::read_to_string(entry.path()).unwrap();
            let mut expected: serde_yaml::Value = serde_yaml::from_str(&text).unwrap();
            expected.apply_merge().unwrap();
            let read: Value = typed::from_str(&text).unwrap();
            assert!(read == serde_json::to_value(expected).unwrap(), "{}", entry.path().display());
            files += 1;
            fast += usize::from(block::read(&text, Default::default()).is_some());
        }
    }
    assert!(fast * 10 > files * 7, "only {fast} of {files} files take the fast way");
}

#[test]
fn values_are_taken_however_they_are_spelled() {
    let text = "name: 4.10\ncount: '1_000'\nflag: TRUE\nwords:\ninner:\n  a: &a {name: x, count: 1}\n  b: &b {flag: true}\n  \
        c: {<<: [*a, *b], count: 2}\n";
    let read: Settings = typed::from_str(text).unwrap();
    assert_eq!((&*read.name, read.count, read.flag, read.words.len()), ("4.10", 1000, true, 0));
    assert_eq!(read.inner["c"], Settings { name: "x".into(), count: 2, flag: true, ..Settings::default() });
}

#[test]
fn a_misfit_names_its_line_and_column() {
    for (text, expected) in [
        ("name: a\ninner:\n  b: {nmae: c}\n", "3:7 unknown field `nmae`"),
        ("name: a\ncount: many\n", "2:8 invalid type: string \"many\""),
        ("flag: yes\n", "1:7 invalid type"),
        ("name: a\nname: b\n", "2:1 duplicate key `name`"),
        ("words:\n  - a\n  - [b]\n", "3:3 invalid type: sequence"),
        ("name: a\n---\nname: b\n", "3:1 a second document"),
    ] {
        let misfit = typed::from_str::<Settings>(text).unwrap_err();
        let said = format!("{}:{} {}", misfit.line, misfit.column, misfit.message);
        assert!(said.starts_with(expected), "{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn comments_brackets_and_folded_blocks_are_read_as_the_general_reader_does(
        opening in prop::sample::select(&["", "[", "{k: ", ">\n  ", ">-\n  ", ">+\n  ", "'", "\n  - "][..]),
        pieces in prop::collection::vec(prop::sample::select(&[
            "a", "b c", " ", ", ", ",", ": ", ":", "\n  ", "\n   ", "\n\n  ", "\n", " # c", "#", "[]", "{k: v}", "'q'", "-", "]", "}",
        ][..]), 0..7),
        closing in prop::sample::select(&["", "]", "}", "'"][..]),
    ) {
        let text = format!("key: {opening}{}{closing}\nlast: 1\n", pieces.concat());
        assert_readers_agree(&text);
        prop_assert!(block::read(&text, Default::default()).is_none() || Document::parse_slowly(&text).is_some(), "{}", text);
    }
}
