//! Realistic objects, written out again as people and other tools would, are still read as they were.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use super::agreement::{assert_readers_agree, unmanaged};
use crate::document::{Document, split, without};

fn objects() -> Vec<Value> {
    let managed = json!([
        {"apiVersion": "v1", "fieldsV1": {"f:metadata": {"f:labels": {".": {}, "f:app": {}}}}, "manager": "kubelet"},
        {"fieldsV1": {"f:status": {"k:{\"type\":\"Ready\"}": {"f:reason": {}}}}, "time": "2025-03-17T14:22:46Z"},
    ]);
    let manifest = "kind: Pod\nmetadata:\n  managedFields:\n  - manager: a\n  name: b\n";
    let object = |kind: &str, note: &str, rest: &str, body: Value| {
        let metadata = json!({"annotations": {"note": note}, "managedFields": managed, "name": "a-1", "uid": "u1"});
        json!({"apiVersion": "v1", "kind": kind, "metadata": metadata, rest: body})
    };
    let lost = json!({"message": "Kubelet stopped posting node status.", "status": "Unknown", "type": "Ready"});
    let container = json!({"args": ["-c", "echo 'a: b' # c"], "name": "app", "ports": [{"containerPort": 80}]});
    let template = json!({"metadata": {"managedFields": [{"manager": "kept"}]}, "spec": {"containers": [container]}});
    vec![
        object("Node", "ends in blank lines\n\n", "status", json!({"conditions": [lost], "images": [], "phase": null})),
        object("ConfigMap", manifest, "data", json!({"pod.yaml": manifest, "port": "8080", "empty": ""})),
        object("Deployment", "a \"quoted\" café", "spec", json!({"paused": false, "template": template})),
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"managedFields": managed, "name": "first"}}),
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "last", "managedFields": managed}}),
    ]
}

/// Writes YAML with a few habits. Each is a chance in a hundred, and most are zero, so that the fast reader has its turn.
struct Writer {
    random: TestRng,
    text: String,
    blank_lines: u32,
    comments: u32,
    indents: u32,
    quotes: u32,
    flow: u32,
}

impl Writer {
    fn new(seed: u16) -> Self {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(16));
        let [blank_lines, comments, indents, quotes, flow] =
            [(); 5].map(|()| [0, 0, 0, 3, 25][random.next_u32() as usize % 5]);
        Self { random, text: String::new(), blank_lines, comments, indents, quotes, flow }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn happens(&mut self, chance: u32) -> bool {
        self.below(100) < chance as usize
    }

    fn end_line(&mut self) {
        let remark = if self.happens(self.comments) { " # name: no" } else { "" };
        self.text += &format!("{remark}\n");
        for (chance, line) in [(self.blank_lines, ""), (self.comments, "# uid: no")] {
            while self.happens(chance) {
                let margin = self.below(3) * self.below(5);
                self.text += &format!("{:margin$}{line}\n", "");
            }
        }
    }

    fn word(&mut self, text: &str) -> String {
        let plain = serde_yaml::to_string(text).expect("any text can be written");
        match self.happens(self.quotes).then(|| self.below(2)) {
            _ if text.contains('\n') => json!(text).to_string(),
            Some(0) => json!(text).to_string(),
            Some(_) => format!("'{}'", text.replace('\'', "''")),
            None => plain.trim_end().to_owned(),
        }
    }

    /// The first entry goes on the current line if a dash stands there.
    fn block(&mut self, value: &Value, column: usize) {
        let entries = value.as_object().into_iter().flatten().map(|(key, child)| (Some(key), child));
        for (key, child) in entries.chain(value.as_array().into_iter().flatten().map(|item| (None, item))) {
            let written = self.text.len() - self.text.rfind('\n').map_or(0, |at| at + 1);
            let lead = key.map_or("-".into(), |key| self.word(key) + ":");
            self.text += &format!("{:1$}{lead}", "", column - written);
            self.value(child, column, key.is_none());
        }
    }

    fn value(&mut self, value: &Value, column: usize, is_item: bool) {
        let step = if self.happens(self.indents) { 2 + self.below(4) } else { 2 };
        let has_parts = value.as_object().is_some_and(|map| !map.is_empty()) || value.get(0).is_some();
        match value {
            Value::String(text) if text.ends_with('\n') && !self.happens(self.quotes) => {
                self.text += if text.ends_with("\n\n") { " |+\n" } else { " |\n" };
                for line in text.lines() {
                    self.text += &format!("{:1$}{line}\n", "", if line.is_empty() { 0 } else { column + step });
                }
            }
            Value::String(text) => {
                let word = self.word(text);
                self.text += &format!(" {word}");
                self.end_line();
            }
            _ if !has_parts || self.happens(self.flow) => {
                let gap = if self.happens(50) { format!("\n{:1$}", "", column + step) } else { " ".into() };
                self.text += &format!(" {}", value.to_string().replace(",\"", &format!(",{gap}\"")));
                self.end_line();
            }
            _ if is_item => self.block(value, column + step),
            _ => {
                self.end_line();
                let is_flush = value.is_array() && !self.happens(self.indents);
                self.block(value, if is_flush { column } else { column + step });
            }
        }
    }
}

#[test]
fn a_reformatted_object_reads_the_same_with_and_without_managed_fields() {
    let objects = objects();
    let (mut skipped_some, mut kept_all) = (0, 0);
    for seed in 0..600 {
        let (mut writer, in_list) = (Writer::new(seed), seed % 6 == 5);
        let written = if in_list { &objects[..] } else { &objects[usize::from(seed % 6)..][..1] };
        let list = json!({"apiVersion": "v1", "items": written, "kind": "List"});
        writer.block(if in_list { &list } else { &written[0] }, 0);
        let (text, found) = (&writer.text, split(&writer.text));
        assert_eq!((found.items.len(), &found.problems[..]), (written.len(), &[][..]), "{text}");
        for (item, object) in found.items.iter().zip(written) {
            let own = &text[item.range.clone()];
            assert_eq!(item.name.as_deref(), object["metadata"]["name"].as_str(), "{text}");
            assert_eq!(super::parse(own).root().to_json(), *object, "{own}");
            assert_readers_agree(own);

            let (_, skipped) = Document::empty().parse_lean(own, 1).unwrap();
            let stored = super::parse(&without(own, skipped.clone())).root().to_json();
            assert_eq!(stored, if skipped.is_empty() { object.clone() } else { unmanaged(object.clone()) }, "{own}");
            *(if skipped.is_empty() { &mut kept_all } else { &mut skipped_some }) += 1;
        }
    }
    assert!(skipped_some > 200 && kept_all > 200, "{skipped_some} lean, {kept_all} whole");
}

#[test]
fn the_readers_agree_where_lines_alone_would_mislead() {
    let managed = |value| format!("metadata:\n  uid: a\n  managedFields:\n  - {value}\n");
    let running_on = ["\"a\n  name: b\"", "'a\n  name: b'", "{a: 1,\n  name: b\n   }", "[a,\n  name: b\n   ]"];
    let others = [
        "a: |\n  no newline",
        "{\"a\": \"b\rc\"}",
        "metadata:\n  a: |+\n    kept\n  managedFields:\n  - a\n  name: b\n",
    ];
    for text in running_on.map(managed).into_iter().chain(others.map(String::from)) {
        assert!(Document::parse_slowly(&text).is_some(), "{text}");
        assert_readers_agree(&text);
    }
}
