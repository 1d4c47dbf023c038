//! The files of one cluster in a pack: cut from what was chosen, lent out to be masked, and then written.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::choice::{Breadth, Choice};
use super::cut;
use super::lines::Lines;
use super::spool::Spooled;
use super::tree::{Tree, yaml};
use crate::document::Shape;
use crate::index::{Alert, Cluster, Event};
use crate::layout::pack::{FILES, LOGS, OBJECTS, PackedCluster, PackedFile, PackedLog, TEXTS};
use crate::logs::{Origin, PatternSet};
use crate::redact::{Passage, Piece};

pub enum Sheet {
    Objects(Vec<Tree>),
    Collected(Tree),
    Lines(&'static str, Lines),
}

pub struct Sheets {
    /// In the order of the entry's files.
    sheets: Vec<Sheet>,
    /// Its entry in the manifest, as JSON, so that no name in it escapes masking.
    entry: Value,
}

impl Sheets {
    pub fn cut(
        cluster: &Cluster,
        choice: Choice,
        spooled: &Spooled,
        patterns: &PatternSet,
    ) -> serde_json::Result<Self> {
        let file = |path: &str| PackedFile {
            path: path.strip_suffix(".gz").unwrap_or(path).to_owned(),
            ..PackedFile::default()
        };
        let mut by_path = BTreeMap::<&str, Vec<Tree>>::new();
        for (id, marks) in &choice.objects {
            let object = cluster.object(*id);
            by_path.entry(object.path()).or_default().push(cut::object(object, marks));
        }
        for &at in &choice.events {
            let event = &cluster.events()[at];
            by_path.entry(&event.source.path).or_default().push(Tree::of_json(event_object(event, at)));
        }
        let mut sheets: Vec<_> = by_path.into_iter().map(|(path, trees)| (file(path), Sheet::Objects(trees))).collect();
        for (&at, quoted) in &choice.logs {
            let log = &cluster.logs()[at];
            let whose = PackedLog { origin: log.origin.clone(), previous: log.previous, rotated: log.rotated };
            let shelf = if log.origin == Origin::Unknown { TEXTS } else { LOGS };
            let lines = Lines::of_log(cluster, log, quoted, spooled, patterns);
            sheets.push((PackedFile { log: Some(whose), ..file(&log.path) }, Sheet::Lines(shelf, lines)));
        }
        let alerts: Vec<_> = choice.alerts.iter().filter_map(|&at| cluster.alerts()?.get(at)).collect();
        let source = alerts.first().and_then(|alert| cluster.files().iter().find(|file| file.path() == alert.path));
        if let Some(source) = source {
            // Prometheus' metrics are text, so those alerts go where Insights now has them.
            let renamed = |path: &str| path.replace("config/metrics", "config/alerts.json");
            let packed = PackedFile { name: Some(renamed(source.relative())), ..file(&renamed(source.path())) };
            let answer = json!({"data": {"alerts": Vec::from_iter(alerts.into_iter().map(alert_object))}});
            sheets.push((packed, Sheet::Collected(Tree::of_json(answer))));
        }
        for (&at, (marks, breadth)) in &choice.files {
            let collected = &cluster.files()[at];
            let sheet = match collected.root().filter(|root| matches!(root.shape(), Shape::Map | Shape::List)) {
                Some(root) => Sheet::Collected(cut::file(root, marks, *breadth < Breadth::Wide)),
                None => Sheet::Lines(FILES, Lines::of_text(&collected.text(), marks.lines(), *breadth)),
            };
            let (path, name) = (collected.path().to_owned(), Some(collected.relative().to_owned()));
            sheets.push((PackedFile { path, name, ..PackedFile::default() }, sheet));
        }
        let (files, sheets) = sheets.into_iter().unzip();
        let facts = cluster.facts();
        let entry = PackedCluster {
            gathered_at: facts.gathered_at,
            runs: facts.span.iter().flat_map(|span| span.runs()).cloned().collect(),
            is_superseded: facts.is_superseded,
            is_pasted: facts.is_pasted,
            is_undated: facts.is_undated,
            files,
            excerpt: choice.excerpt,
            ..PackedCluster::default()
        };
        Ok(Self { sheets, entry: serde_json::to_value(entry)? })
    }

    /// Adds all its text that came from the bundle.
    pub fn lend<'t>(&'t mut self, passages: &mut Vec<Passage<'t>>) {
        for sheet in &mut self.sheets {
            match sheet {
                Sheet::Objects(trees) => trees.iter_mut().for_each(|tree| tree.lend(passages)),
                Sheet::Collected(tree) => tree.lend(passages),
                Sheet::Lines(_, lines) => lines.lend(passages),
            }
        }
        lend_strings(&mut self.entry, passages);
    }

    /// Its entry in the manifest, and the sheet of each of the entry's files.
    pub fn into_parts(self) -> serde_json::Result<(PackedCluster, Vec<Sheet>)> {
        Ok((serde_json::from_value(self.entry)?, self.sheets))
    }

    /// Its entry in the manifest, and the text of each of the entry's files.
    pub fn write(self) -> serde_json::Result<(PackedCluster, Vec<String>)> {
        let (mut entry, sheets) = self.into_parts()?;
        let mut taken = HashSet::new();
        let write = |(file, sheet): (&mut PackedFile, Sheet)| {
            let (shelf, text) = match sheet {
                Sheet::Objects(trees) => (OBJECTS, write_objects(file, trees)),
                Sheet::Collected(tree) if file.path.ends_with(".yaml") => (FILES, yaml(&tree.to_json())),
                Sheet::Collected(tree) => (FILES, tree.json().0),
                Sheet::Lines(shelf, lines) => (shelf, lines.write()),
            };
            // One file can hold several logs, and masking can make two names one.
            let mut paths = (1..).map(|copy| match copy {
                1 => format!("{shelf}/{}", file.path),
                _ => format!("{shelf}/{copy}/{}", file.path),
            });
            file.path = paths.find(|path| taken.insert(path.clone())).unwrap_or_default();
            text
        };
        let texts = entry.files.iter_mut().zip(sheets).map(write).collect();
        Ok((entry, texts))
    }
}

fn write_objects(file: &mut PackedFile, mut trees: Vec<Tree>) -> String {
    let is_json = file.path.ends_with(".json") || trees.iter().any(Tree::has_open_parts);
    let tree = if trees.len() == 1 {
        trees.remove(0)
    } else {
        let mut list = Tree::of_json(json!({"apiVersion": "v1", "items": [], "kind": "List"}));
        *list.entry("items") = Tree::List(trees, None);
        list
    };
    let ending = if is_json { ".json" } else { ".yaml" };
    file.path += if file.path.ends_with(ending) { "" } else { ending };
    if is_json {
        let text;
        (text, file.open) = tree.json();
        text
    } else {
        yaml(&tree.to_json())
    }
}

fn lend_strings<'t>(value: &'t mut Value, passages: &mut Vec<Passage<'t>>) {
    /// These hold the program's own words.
    const OWN: [&str; 4] = ["signature", "start", "end", "gathered_at"];
    match value {
        Value::String(text) => passages.push(vec![Piece::plain(text)]),
        Value::Array(items) => items.iter_mut().for_each(|item| lend_strings(item, passages)),
        Value::Object(map) => {
            map.iter_mut()
                .filter(|(key, _)| !OWN.contains(&key.as_str()))
                .for_each(|(_, it)| lend_strings(it, passages));
        }
        _ => {}
    }
}

/// An Insights archive keeps only a summary of each event.
fn event_object(event: &Event, position: usize) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": format!("summary-{position}"), "namespace": &*event.source.namespace},
        "type": if event.warning { "Warning" } else { "Normal" },
        "reason": &*event.reason,
        "message": &*event.message,
        "count": event.count,
        "firstTimestamp": event.first,
        "lastTimestamp": event.last,
    })
}

fn alert_object(alert: &Alert) -> Value {
    json!({"labels": alert.labels, "annotations": alert.annotations, "state": "firing", "activeAt": alert.since})
}
