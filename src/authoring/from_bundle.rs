//! Makes a case of what a finding rests on: with other names, times that count back, and nothing that it can do without.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Map, Value, json};

use super::scene::Case;
use super::trial::{self, Trial};
use crate::causal::OwnNames;
use crate::engine::Engine;
use crate::expr::World;
use crate::index::Cluster;
use crate::kb::{KnowledgeBase, Signature};
use crate::logs::{Origin, parse_line};
use crate::pack::{Specimen, is_gap};
use crate::time::Timestamp;

/// Each takes a few milliseconds.
const MOST_TRIALS: usize = 1500;
/// An object is nothing without these.
const IDENTITY: [&str; 4] = ["apiVersion", "kind", "name", "namespace"];
/// Every cluster has these, so they are nobody's own.
const COMMON_NAMES: [&str; 2] = ["default", "kubernetes"];

/// The case, as an item of a YAML list, on which `draft` matches and `source` still says what it says.
pub fn case(
    kb: &KnowledgeBase,
    [source, draft]: [&Signature; 2],
    cluster: &Cluster,
    specimens: &[Specimen],
) -> Option<String> {
    let names = OwnNames::of(cluster);
    let mut scenes = specimens.iter().map(|specimen| {
        let mut scene = scene(specimen, cluster.facts().start());
        let product = &kb.products[source.product];
        let mut renamer =
            Renamer { names: &names, known: [&source.file.text, &product.operators.join(" ")], given: HashMap::new() };
        renamer.rename(&mut scene);
        scene
    });
    let said = |scene: &Value| said(kb, [source, draft], scene);
    let (mut scene, words) = scenes.find_map(|scene| said(&scene).map(|words| (scene, words)))?;
    let mut trials = 0;
    cut_down(&mut scene, "", &mut |scene| {
        trials += 1;
        trials <= MOST_TRIALS && said(scene).as_ref() == Some(&words)
    });

    let mut case = written(&scene);
    let bundle = trial::ingest(kb, &serde_json::from_value(case.clone()).ok()?).ok()?;
    let world = World::new(&bundle.clusters[0]);
    let engine = Engine::new(kb, &world);
    let findings = Trial::run(&engine, draft, &trial::rivals(&engine, draft)).findings;
    let mut also: BTreeSet<_> = findings.iter().map(|finding| finding.signature.as_str()).collect();
    also.take(draft.id.as_str())?;
    if let Some(case) = case.as_object_mut().filter(|_| !also.is_empty()) {
        case.shift_insert(3, "also".into(), json!(also));
    }
    serde_saphyr::to_string(&[case]).ok()
}

/// The parts of a case. A log is still a list of lines, and a file still a tree.
fn scene(specimen: &Specimen, now: Option<Timestamp>) -> Value {
    let (mut logs, mut files, mut alerts) = (Map::new(), Map::new(), Vec::new());
    for (whose, text) in &specimen.logs {
        let mut lines = text.lines().filter(|line| !is_gap(line));
        let name = match &whose.origin {
            Origin::Unknown => return json!({"text": Vec::from_iter(lines)}),
            Origin::Container { namespace, pod, container } => {
                let container = if container.is_empty() { "app" } else { container };
                format!("{namespace}/{pod}/{container}{}", if whose.previous { "/previous" } else { "" })
            }
            Origin::Journal { unit, node } => {
                let host = lines.clone().find_map(|line| Some(parse_line(line.as_bytes()).host?.into_owned()));
                format!("journal/{}/{unit}", node.clone().or(host).unwrap_or("node-0".into()))
            }
        };
        let dated = |line: &str| {
            let parsed = parse_line(line.as_bytes());
            let age = parsed.time_at(now).map(|time| format!("[{}] ", ago(time, now)));
            format!("{}{}", age.unwrap_or_default(), parsed.text)
        };
        logs.insert(name, lines.by_ref().map(dated).collect());
    }
    for (name, content) in &specimen.files {
        match content.pointer("/data/alerts").and_then(Value::as_array) {
            Some(firing) => alerts.extend(firing.iter().map(|it| {
                json!({"name": it["labels"]["alertname"], "labels": it["labels"], "annotations": it["annotations"], "since": it["activeAt"]})
            })),
            None => _ = files.insert(name.clone(), content.clone()),
        }
    }
    let listed =
        specimen.listed.iter().map(|(kind, namespace)| format!("{kind}/{namespace}").trim_end_matches('/').to_owned());
    let mut scene =
        json!({"objects": specimen.objects, "listed": Vec::from_iter(listed), "logs": logs, "alerts": alerts});
    count_back(&mut scene, now);
    scene["files"] = files.into();
    scene
}

fn count_back(value: &mut Value, now: Option<Timestamp>) {
    match value {
        Value::String(text) => {
            *text = Timestamp::parse(text).map_or_else(|| std::mem::take(text), |time| ago(time, now))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| count_back(item, now)),
        Value::Object(map) => map.values_mut().for_each(|item| count_back(item, now)),
        _ => {}
    }
}

fn ago(time: Timestamp, now: Option<Timestamp>) -> String {
    match now.map_or(0, |now| now.since(time).num_seconds().max(0)) {
        seconds @ ..600 => format!("{seconds}s ago"),
        seconds @ ..172_800 => format!("{}m ago", seconds / 60),
        seconds => format!("{}d ago", seconds / 86_400),
    }
}

/// The case as its file has it.
fn written(scene: &Value) -> Value {
    let joined = |lines: &Value| {
        let lines = lines.as_array().into_iter().flatten().filter_map(Value::as_str);
        Value::from(lines.flat_map(|line| [line, "\n"]).collect::<String>())
    };
    let as_text = |file: &Value| if file.is_string() { file.clone() } else { format!("{file:#}\n").into() };
    let each = |map: &Value, write: &dyn Fn(&Value) -> Value| {
        Value::Object(map.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), write(it))).collect())
    };
    let mut case = json!({"name": "as the bundle had it", "expect": "match", "origin": "captured"});
    for (key, part) in scene.as_object().into_iter().flatten().filter(|(_, it)| **it != json!([]) && **it != json!({}))
    {
        case[key] = match key.as_str() {
            "text" => joined(part),
            "logs" => each(part, &joined),
            "files" => each(part, &as_text),
            _ => part.clone(),
        };
    }
    case
}

/// What the first match of each signature comes to, if both match.
fn said(kb: &KnowledgeBase, signatures: [&Signature; 2], scene: &Value) -> Option<Vec<String>> {
    let case: Case = serde_json::from_value(written(scene)).ok()?;
    let bundle = trial::ingest(kb, &case).ok()?;
    let world = World::new(&bundle.clusters[0]);
    let engine = Engine::new(kb, &world);
    let mut words = Vec::new();
    for signature in signatures {
        let found = engine.evaluate_these([signature]).pop()?.matches.into_iter().next()?;
        words.extend([found.title, found.severity.to_string(), found.confidence.to_string()]);
        words.extend(found.evidence.into_iter().map(|piece| piece.text));
    }
    Some(words)
}

/// Takes out of the map or list at `pointer` whatever `holds` without, the largest parts first.
fn cut_down(scene: &mut Value, pointer: &str, holds: &mut dyn FnMut(&Value) -> bool) {
    let steps = |scene: &Value| -> Vec<String> {
        match scene.pointer(pointer) {
            Some(Value::Array(items)) => (0..items.len()).rev().map(|at| at.to_string()).collect(),
            Some(Value::Object(map)) => map.keys().filter(|key| !IDENTITY.contains(&key.as_str())).cloned().collect(),
            _ => Vec::new(),
        }
    };
    for step in steps(scene) {
        let mut less = scene.clone();
        match (less.pointer_mut(pointer), step.parse()) {
            (Some(Value::Array(items)), Ok(at)) => _ = items.remove(at),
            (Some(Value::Object(map)), _) => _ = map.shift_remove(&step),
            _ => {}
        }
        if holds(&less) {
            *scene = less;
        }
    }
    for step in steps(scene) {
        cut_down(scene, &format!("{pointer}/{}", step.replace('~', "~0").replace('/', "~1")), holds);
    }
}

/// Gives the customer's namespaces and workloads other names, unless the signature itself spells them.
struct Renamer<'a> {
    names: &'a OwnNames<'a>,
    known: [&'a str; 2],
    given: HashMap<String, String>,
}

impl Renamer<'_> {
    fn rename(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.renamed(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.rename(item)),
            Value::Object(map) => {
                map.values_mut().for_each(|item| self.rename(item));
                // A field is no name, whatever a workload is called. The keys of labels and logs have dots or slashes.
                let key = |(key, item): (String, Value)| {
                    (if key.contains(['.', '/', '-']) { self.renamed(&key) } else { key }, item)
                };
                *map = std::mem::take(map).into_iter().map(key).collect();
            }
            _ => {}
        }
    }

    fn renamed(&mut self, text: &str) -> String {
        let ends_a_name = |c: char| !c.is_alphanumeric() && c != '-';
        let mut rename = |piece: &str| {
            let word = piece.strip_suffix(ends_a_name).unwrap_or(piece);
            let is_known = || {
                COMMON_NAMES.contains(&word)
                    || self.known.iter().any(|text| text.split(ends_a_name).any(|it| it == word))
            };
            if self.names.replace(word, "") == word || is_known() {
                return piece.to_owned();
            }
            let next = format!("example-{}", self.given.len() + 1);
            format!("{}{}", self.given.entry(word.to_owned()).or_insert(next), &piece[word.len()..])
        };
        text.split_inclusive(ends_a_name).map(&mut rename).collect()
    }
}
