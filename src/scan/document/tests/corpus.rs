//! Compares the readers and the splitter with serde_yaml and serde_json on every YAML and JSON file of real bundles:
//! those in `samples` and in the folder that `MGTRIAGE_CORPUS` names.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_yaml::Value;

use crate::document::{Document, Item, Node, Shape, block, decode, split};

const REDACTED: &str = "***HIDDEN***";

#[derive(Debug, Default)]
struct Compared {
    yaml_files: usize,
    json_files: usize,
    /// Files with the same content as one already compared.
    repeats: usize,
    items: usize,
    declined_by_fast_reader: usize,
    refused_by_oracle: Vec<String>,
    differences: Vec<String>,
}

#[test]
fn agrees_with_the_oracle_on_bundles() {
    let root = crate::project();
    let mut archives = Vec::new();
    for folder in [root.join("samples")].into_iter().chain(std::env::var_os("MGTRIAGE_CORPUS").map(|it| root.join(it)))
    {
        find_archives(&folder, &mut archives);
    }
    let (mut tally, mut seen, hasher) = (Compared::default(), HashSet::new(), RandomState::new());
    for archive in &archives {
        for_each_document(archive, |path, text| {
            let is_json = path.ends_with(".json");
            *(if is_json { &mut tally.json_files } else { &mut tally.yaml_files }) += 1;
            if !seen.insert(hasher.hash_one(text)) {
                tally.repeats += 1;
            } else if let Err(difference) = compare(path, text, is_json, &mut tally) {
                tally.differences.push(format!("{path}: {difference}"));
            }
        });
    }
    println!("{} archives: {tally:#?}", archives.len());
    assert!(tally.differences.is_empty());
    assert!(tally.items > 0);
    assert!(tally.declined_by_fast_reader <= tally.yaml_files / 50);
}

fn find_archives(folder: &Path, archives: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            find_archives(&path, archives);
        } else if path.to_string_lossy().ends_with(".tar.gz") {
            archives.push(path);
        }
    }
}

fn for_each_document(archive: &Path, mut visit: impl FnMut(&str, &str)) {
    let mut tarball = tar::Archive::new(flate2::read::MultiGzDecoder::new(File::open(archive).unwrap()));
    for mut entry in tarball.entries().unwrap().map(Result::unwrap) {
        let path = entry.path().unwrap().display().to_string();
        if entry.header().entry_type().is_file() && [".yaml", ".yml", ".json"].iter().any(|end| path.ends_with(end)) {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).unwrap();
            visit(&path, &decode(&bytes));
        }
    }
}

fn compare(path: &str, text: &str, is_json: bool, tally: &mut Compared) -> Result<(), String> {
    let unstarred = number_redactions(text);
    let expected: Option<Vec<Value>> = if is_json {
        serde_json::Deserializer::from_str(&unstarred).into_iter().map(Result::ok).collect()
    } else {
        tally.declined_by_fast_reader += usize::from(block::read(text, Default::default()).is_none());
        serde_yaml::Deserializer::from_str(&unstarred).map(|document| Value::deserialize(document).ok()).collect()
    };
    let found = split(text);
    let Some(expected) = expected else {
        tally.refused_by_oracle.push(format!("{path}: {} items, {:?}", found.items.len(), found.problems));
        return Ok(());
    };
    if let [whole] = &expected[..] {
        let document = Document::parse(text.into(), 1).map_err(|error| error.to_string())?;
        // A lone `- ` item stands for itself, so compare from above it.
        same(Node::new(&document, 0), whole)?;
    }
    let mut objects = Vec::new();
    expected.iter().for_each(|value| collect_objects(value, &mut objects));
    let is_collection = |value: &Value| value.is_mapping() || value.is_sequence();
    if objects.len() != found.items.len() || (!found.problems.is_empty() && expected.iter().all(is_collection)) {
        return Err(format!("{} items for {}, {:?}", found.items.len(), objects.len(), found.problems));
    }
    tally.items += objects.len();
    found.items.iter().zip(objects).try_for_each(|(item, object)| same_item(text, item, object))
}

fn collect_objects<'v>(value: &'v Value, objects: &mut Vec<&'v Value>) {
    let is_list = value.get("items").is_some_and(|items| items.is_sequence() || items.is_null());
    match value {
        Value::Sequence(items) => objects.extend(items.iter().filter(|item| item.is_mapping())),
        _ if is_list && value["metadata"]["name"].is_null() => collect_objects(&value["items"], objects),
        Value::Mapping(_) => objects.push(value),
        _ => {}
    }
}

fn same_item(text: &str, item: &Item, object: &Value) -> Result<(), String> {
    let metadata = &object["metadata"];
    let fields = [
        (&item.api_version, &object["apiVersion"]),
        (&item.kind, &object["kind"]),
        (&item.name, &metadata["name"]),
        (&item.namespace, &metadata["namespace"]),
        (&item.uid, &metadata["uid"]),
        (&item.resource_version, &metadata["resourceVersion"]),
    ];
    for (ours, theirs) in fields {
        if theirs.as_str().is_some_and(|theirs| !same_text(ours.as_deref().unwrap_or(""), theirs)) {
            return Err(format!("item at line {}: {ours:?} for {theirs:?}", item.line));
        }
    }
    let document = Document::parse(text[item.range.clone()].into(), item.line).map_err(|error| error.to_string())?;
    same(document.root(), object)
}

fn same(node: Node<'_>, expected: &Value) -> Result<(), String> {
    let agrees = match (node.shape(), expected) {
        (Shape::Null, Value::Null) => true,
        (Shape::Bool, Value::Bool(value)) => node.as_bool() == Some(*value),
        (Shape::Int, Value::Number(n)) => (node.as_i64(), node.as_u64()) == (n.as_i64(), n.as_u64()),
        // serde_json's default float parser may be off in the last digit.
        (Shape::Float, Value::Number(n)) => {
            node.as_f64().zip(n.as_f64()).is_some_and(|(a, b)| n.is_f64() && (a - b).abs() <= b.abs() * 1e-15)
        }
        (Shape::String, Value::String(text)) => same_text(&node.text().unwrap(), text),
        (Shape::List, Value::Sequence(items)) if node.len() == items.len() => {
            return node.items().zip(items).try_for_each(|(node, item)| same(node, item));
        }
        (Shape::Map, Value::Mapping(map)) if node.len() == map.len() => {
            for ((key, child), (expected_key, value)) in node.entries().zip(map) {
                if expected_key.as_str().is_some_and(|expected| !same_text(&key, expected)) {
                    return Err(format!("line {}: key {key:?} for {expected_key:?}", child.line()));
                }
                same(child, value)?;
            }
            true
        }
        _ => false,
    };
    if agrees { Ok(()) } else { Err(format!("{:.300}", format!("{node:?} for {expected:?}"))) }
}

/// The oracle takes a redactor's `***HIDDEN***` for a broken alias, and refuses keys that redaction made equal.
/// So it is given a numbered word in each such place.
fn number_redactions(text: &str) -> String {
    let parts = text.split(REDACTED).enumerate();
    parts.map(|(index, part)| if index == 0 { part.into() } else { format!("HIDDEN{index}HIDDEN{part}") }).collect()
}

fn same_text(ours: &str, theirs: &str) -> bool {
    ours == theirs || ours.split(REDACTED).eq(theirs.split("HIDDEN").step_by(2))
}
