//! Seeded properties over generated objects.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{parse, values};
use crate::document::{Document, block, split, split_prose};

/// Text made of the pieces that YAML gives a meaning.
fn awkward_text() -> impl Strategy<Value = String> {
    const PIECES: [&str; 24] = [
        "a",
        "word",
        " ",
        "  ",
        "\n",
        "\n\n",
        ": ",
        ":",
        "- ",
        " #",
        "'",
        "\"",
        "\\",
        "\t",
        "é",
        "😀",
        "---",
        "{",
        "]",
        "1",
        "null",
        "|",
        "kind: Pod",
        "? ",
    ];
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..7).prop_map(|pieces| pieces.concat())
}

fn tree() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        1 => Just(Value::Null),
        1 => any::<bool>().prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
        6 => awkward_text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((awkward_text(), inner), 0..4).prop_map(|entries| entries.into_iter().collect()),
        ]
    })
}

fn objects() -> impl Strategy<Value = Vec<Value>> {
    let object = |spec| json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": spec});
    prop::collection::vec(tree().prop_map(object), 1..4)
}

/// A List as block YAML, as indented JSON and as JSON on one line.
fn renderings(items: &[Value]) -> [String; 3] {
    let list = json!({"apiVersion": "v1", "items": items, "kind": "PodList"});
    [serde_yaml::to_string(&list).unwrap(), format!("{list:#}"), list.to_string()]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_was_written_is_read_back(spec in tree()) {
        let value = json!({"spec": spec});
        let yaml = serde_yaml::to_string(&value).unwrap();
        for text in [&yaml, &format!("# for the general reader:\t\n{yaml}"), &value.to_string()] {
            prop_assert_eq!(&parse(text).root().to_json(), &value, "{}", text);
        }
    }

    #[test]
    fn the_fast_reader_agrees_with_the_oracle_or_declines(lines in prop::collection::vec(awkward_text(), 1..4)) {
        let text = format!("key: {}\n", lines.join("\n  "));
        if let (Some(_), Ok(expected)) = (block::read(&text, Default::default()), serde_yaml::from_str::<Value>(&text)) {
            prop_assert_eq!(parse(&text).root().to_json(), expected, "{}", text);
        }
    }

    #[test]
    fn a_list_splits_into_its_items(items in objects()) {
        for text in renderings(&items) {
            let found = split(&text);
            prop_assert_eq!(&values(&text, &found), &items, "{}", text);
            prop_assert!(found.problems.is_empty() && found.lists[0].whole);
        }
    }

    #[test]
    fn a_cut_list_is_never_whole_and_gives_only_whole_items(items in objects(), cut: prop::sample::Index) {
        for text in renderings(&items) {
            let text = &text[..text.floor_char_boundary(cut.index(text.trim_end().len()))];
            let mut found = split(text);
            found.items.retain(|item| item.kind.is_some());
            prop_assert!(items.starts_with(&values(text, &found)), "{}", text);
            prop_assert!(found.lists.iter().all(|list| !list.whole), "{}", text);
        }
    }

    #[test]
    fn damage_spares_the_items_before_it(items in objects(), at: prop::sample::Index, noise in awkward_text()) {
        for mut text in renderings(&items) {
            let at = text.floor_char_boundary(at.index(text.len()));
            let before = split(&text).items.iter().skip(1).filter(|next| next.range.start + 20 < at).count();
            text.insert_str(at, &noise);
            let found = split(&text);
            let read = found.items.iter().flat_map(|item| Document::parse(text[item.range.clone()].into(), 1));
            let read: Vec<Value> = read.map(|document| document.root().to_json()).collect();
            prop_assert!(read.starts_with(&items[..before]), "{}", text);
            prop_assert_eq!(values(&text, &split_prose(&text)).iter().filter(|value| !value.is_object()).count(), 0);
        }
    }
}
