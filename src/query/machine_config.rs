//! `machine-config`: the decoded contents of a MachineConfig, and the difference between two.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use flate2::read::GzDecoder;
use serde::Serialize;

use super::{Notes, Result, dump, fits, names, suggestion, wrong};
use crate::document::Node;
use crate::formats::decode_data_url;
use crate::index::{Cluster, Kind, Object};
use crate::secrets::mask;
use crate::text::fingerprint;
use crate::views::status::{annotation, text};

const MACHINE_CONFIG: &str = "MachineConfig.machineconfiguration.openshift.io";
const MAX_FILE_BYTES: u64 = 16 << 20;
/// Each file's mode and each unit's state, kept apart from their contents.
const ATTRIBUTES: &str = "attributes";

pub struct Request {
    /// One MachineConfig, two, or `node/NAME`. With none, each node's configs are listed.
    pub words: Vec<String>,
    /// A glob.
    pub file: Option<String>,
}

/// Secrets in the contents are masked.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer<'c> {
    Nodes(Vec<NodeConfigs<'c>>),
    Config { name: &'c str, contents: Parts },
    Difference { old: String, new: String, changes: Vec<Change<'c>> },
}

#[derive(Serialize)]
pub struct NodeConfigs<'c> {
    pub node: &'c str,
    pub current: Option<String>,
    pub desired: Option<String>,
    pub state: Option<String>,
    pub reason: Option<String>,
}

/// Text by name: a file's path, `unit/NAME`, or a field of the spec.
type Parts = BTreeMap<String, String>;

#[derive(Serialize)]
pub struct Change<'c> {
    pub name: String,
    pub change: &'static str,
    /// The MachineConfigs, other than rendered ones, that hold the new contents.
    pub sources: Vec<&'c str>,
    pub diff: String,
}

pub fn answer<'c>(cluster: &'c Cluster, request: &Request, notes: &mut Notes) -> Result<Answer<'c>> {
    let config =
        |name: &str| names::object(cluster, &Kind::parse(MACHINE_CONFIG), None, name.trim_start_matches("mc/"));
    let words: Vec<_> = request.words.iter().map(String::as_str).collect();
    let node = |word: &str| word.strip_prefix("node/").or(word.strip_prefix("nodes/")).map(str::to_owned);
    match words[..] {
        [] => match cluster.of_kind(&Kind::parse("Node")) {
            [] => wrong(names::nothing_found(cluster, &Kind::parse("Node"), None)),
            nodes => Ok(Answer::Nodes(nodes.iter().map(configs_of).collect())),
        },
        [word] => match node(word).or_else(|| cluster.get(&Kind::parse("Node"), "", word).map(|_| word.into())) {
            None => request.show(config(word)?),
            Some(name) => match configs_of(names::object(cluster, &Kind::parse("Node"), None, &name)?) {
                NodeConfigs { current: Some(current), desired: Some(desired), .. } if current == desired => {
                    notes.push(format!("Node {name} has its desired config, {current}."));
                    Ok(Answer::Difference { old: current, new: desired, changes: Vec::new() })
                }
                NodeConfigs { current: Some(current), desired: Some(desired), .. } => {
                    request.compare(cluster, config(&current)?, config(&desired)?, notes)
                }
                _ => wrong(format!("node {name} does not say which machine configs it has and wants")),
            },
        },
        [old, new] => request.compare(cluster, config(old)?, config(new)?, notes),
        _ => wrong("name one MachineConfig, two, or node/NAME"),
    }
}

fn configs_of(node: &Object) -> NodeConfigs<'_> {
    let value = |key| annotation(node.root(), &format!("machineconfiguration.openshift.io/{key}")).map(String::from);
    let [current, desired, state, reason] = ["currentConfig", "desiredConfig", "state", "reason"].map(value);
    NodeConfigs { node: node.name(), current, desired, state, reason }
}

impl Request {
    fn wants(&self, name: &str) -> bool {
        fits(self.file.as_deref(), name)
    }

    fn show<'c>(&self, config: &'c Object) -> Result<Answer<'c>> {
        let all = parts(config);
        let shown: BTreeMap<_, _> = all
            .iter()
            .filter(|(name, _)| self.wants(name))
            .map(|(name, it)| (name.clone(), mask(it).into_owned()))
            .collect();
        if let (Some(file), true) = (&self.file, shown.is_empty()) {
            return wrong(format!(
                "{} holds no {file}{}",
                config.name(),
                suggestion(file, all.keys().map(String::as_str))
            ));
        }
        Ok(Answer::Config { name: config.name(), contents: shown })
    }

    fn compare<'c>(&self, cluster: &'c Cluster, old: &Object, new: &Object, notes: &mut Notes) -> Result<Answer<'c>> {
        let (before, after) = (parts(old), parts(new));
        let sources =
            cluster.of_kind(new.kind()).iter().filter(|it| !it.name().starts_with("rendered-") && it.id() != new.id());
        let sources: Vec<_> = sources.map(|source| (source.name(), parts(source))).collect();
        let names: BTreeSet<_> = before.keys().chain(after.keys()).filter(|name| self.wants(name)).collect();
        let mut changes = Vec::new();
        for name in names.into_iter().filter(|name| before.get(*name) != after.get(*name)) {
            let (was, is) = (before.get(name), after.get(name));
            let change = if was.is_none() {
                "added"
            } else if is.is_none() {
                "removed"
            } else {
                "changed"
            };
            let [from, to] = [was, is].map(|contents| mask(contents.map_or("", String::as_str)));
            let diff = match from == to && was.is_some() && is.is_some() {
                true => "Only a masked secret differs.\n".into(),
                false => unified_diff(&from, &to),
            };
            let holding = sources.iter().filter(|(_, parts)| is.is_some() && parts.get(name) == is);
            changes.push(Change {
                name: name.clone(),
                change,
                sources: holding.map(|(source, _)| *source).collect(),
                diff,
            });
        }
        if changes.is_empty() {
            notes.push(format!("{} and {} do not differ there.", old.name(), new.name()));
        }
        Ok(Answer::Difference { old: old.name().into(), new: new.name().into(), changes })
    }
}

fn parts(config: &Object) -> Parts {
    let (document, mut parts, mut attributes) = (config.load(), Parts::new(), BTreeSet::new());
    let Some(spec) = document.root().get("spec") else { return parts };
    let storage = ["storage.directories", "storage.links", "passwd.users"]
        .map(|field| (field.into(), spec.at(&format!("config.{field}"))));
    let fields = spec.entries().filter(|(key, _)| key != "config").map(|(key, value)| (key, Some(value)));
    for (key, value) in fields.chain(storage).filter_map(|(key, value)| Some((key, value?))) {
        let listed = || (!value.is_empty()).then(|| dump::fresh_yaml(&value.to_json()));
        let contents = value.text().filter(|it| !it.is_empty()).map(|it| format!("{it}\n")).or_else(listed);
        parts.extend(contents.map(|contents| (key.into_owned(), contents)));
    }
    for file in spec.items_at("config.storage.files") {
        let path = text(file, "path");
        attributes.extend(file.get("mode").and_then(Node::as_u64).map(|mode| format!("{path}: mode {mode:04o}\n")));
        let pieces = file.get("contents").into_iter().chain(file.items_at("append"));
        parts.insert(path.into(), pieces.map(decoded).collect());
    }
    for unit in spec.items_at("config.systemd.units") {
        let name = format!("unit/{}", text(unit, "name"));
        attributes.extend(
            ["enabled", "mask"].iter().filter_map(|key| Some(format!("{name}: {key} {}\n", unit.text_at(key)?))),
        );
        for dropin in unit.items_at("dropins") {
            parts.insert(format!("{name}.d/{}", text(dropin, "name")), text(dropin, "contents").into());
        }
        parts.extend(unit.text_at("contents").map(|contents| (name, contents.into())));
    }
    parts.extend((!attributes.is_empty()).then(|| (ATTRIBUTES.into(), attributes.into_iter().collect())));
    parts
}

fn decoded(contents: Node<'_>) -> String {
    let source = text(contents, "source");
    let bytes = decode_data_url(&source).and_then(|bytes| {
        if text(contents, "compression") != "gzip" {
            return Some(bytes);
        }
        let mut unpacked = Vec::new();
        let length = GzDecoder::new(&bytes[..]).take(MAX_FILE_BYTES).read_to_end(&mut unpacked).ok()?;
        ((length as u64) < MAX_FILE_BYTES).then_some(unpacked)
    });
    match bytes.and_then(|bytes| String::from_utf8(bytes).ok()) {
        Some(text) => text,
        None if source.starts_with("data:") => {
            format!("(not text, or too large; fingerprint {})\n", fingerprint([&*source]))
        }
        None if source.is_empty() => String::new(),
        None => format!("(not included: {source})\n"),
    }
}

/// Without the two lines that name the files.
fn unified_diff(from: &str, to: &str) -> String {
    let patch = diffy::create_patch(from, to);
    let text = diffy::PatchFormatter::new().suppress_blank_empty(false).fmt_patch(&patch).to_string();
    text.split_inclusive('\n').skip(2).collect()
}
