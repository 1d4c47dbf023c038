//! Cuts an object down to what may be shared, by `knowledge-base/redaction/excerpts.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;

use super::tree::{Open, Tree};
use crate::document::{Node, Shape};
use crate::formats::{Certificate, certificates, decode_data_url, unpacked_text};
use crate::index::{Kind, Object};
use crate::model::Evidence;
use crate::text::{Words, glob_matches};

/// A longer text is a document, which can hold anything.
const LONGEST_VALUE: usize = 400;
/// Masking knows no longer secret again.
const LONGEST_ECHO: usize = 128;
/// Of a longer list in a collected file, only the items that were read are kept.
const LONGEST_LIST: usize = 12;
const PEM_HEADER: &str = "-----BEGIN CERTIFICATE-----";

#[derive(Deserialize)]
struct Table {
    never: Vec<Rule>,
    unless_read: Vec<Rule>,
    bulky: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    kind: String,
    at: Words,
    #[serde(default)]
    but: Words,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    crate::document::typed::from_str(include_str!("../../knowledge-base/redaction/excerpts.yaml"))
        .expect("the tests read this table")
});

/// The values of one object or file that findings rest on, by line. A file of JSON may have only one.
#[derive(Clone, Default)]
pub struct Marks(BTreeMap<u64, Vec<Mark>>);

#[derive(Clone, PartialEq)]
enum Mark {
    Read { key: Option<String>, text: Option<String> },
    Quoted(String),
}

impl Mark {
    fn of(node: Node<'_>) -> Self {
        Self::Read { key: node.key().map(String::from), text: node.text().map(String::from) }
    }
}

impl Marks {
    pub fn read(&mut self, node: Node<'_>) {
        self.add(node.line().into(), Mark::of(node));
    }

    pub fn quoted(&mut self, evidence: &Evidence) {
        evidence.line.into_iter().for_each(|line| self.add(line, Mark::Quoted(evidence.text.clone())));
    }

    pub fn lines(&self) -> impl Iterator<Item = u64> {
        self.0.keys().copied()
    }

    fn add(&mut self, line: u64, mark: Mark) {
        let marks = self.0.entry(line).or_default();
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }

    fn has(&self, node: Node<'_>) -> bool {
        self.0.get(&node.line().into()).into_iter().flatten().any(|mark| match mark {
            Mark::Quoted(quote) => {
                let rest = node.key().map_or(Some(quote.as_str()), |key| quote.strip_prefix(&*key)?.strip_prefix(": "));
                rest.is_some_and(|rest| match node.text() {
                    Some(text) => rest.starts_with(&*text),
                    None => rest.starts_with(['{', '[']) && node.key().is_some(),
                })
            }
            read => *read == Mark::of(node),
        })
    }

    fn has_within(&self, node: Node<'_>) -> bool {
        self.has(node) || node.items().chain(node.entries().map(|(_, it)| it)).any(|child| self.has_within(child))
    }
}

/// The object, with the kind and the names that its file may have left to its path.
pub fn object(object: &Object, marks: &Marks) -> Tree {
    let (document, kind) = (object.load_whole(), object.kind());
    let root = document.root();
    let cutter = Cutter { marks, object: Some(object), thins_lists: false };
    let mut tree = cutter.cut(root, &kind.to_string(), &mut String::new(), false);
    if !matches!(tree, Tree::Map(..)) {
        tree = Tree::Map(Vec::new(), None);
    }
    let metadata = tree.entry("metadata");
    if !matches!(metadata, Tree::Map(..)) {
        *metadata = Tree::Map(Vec::new(), None);
    }
    for (key, text) in [("namespace", object.namespace()), ("name", object.name())] {
        if !text.is_empty() {
            *metadata.entry(key) = Tree::Text(text.to_owned());
        }
    }
    *tree.entry("kind") = Tree::Text(kind.kind.clone());
    if root.text_at("apiVersion").is_none_or(|version| Kind::group_of(&version) != kind.group) {
        let version = if kind.group.is_empty() { "v1".to_owned() } else { format!("{}/unknown", kind.group) };
        *tree.entry("apiVersion") = Tree::Text(version);
    }
    tree
}

/// A collected file of JSON or YAML.
pub fn file(root: Node<'_>, marks: &Marks, thins_lists: bool) -> Tree {
    let version = root.text_at("apiVersion").unwrap_or_default();
    let kind = Kind::new(Kind::group_of(&version), &root.text_at("kind").unwrap_or_default());
    Cutter { marks, object: None, thins_lists }.cut(root, &kind.to_string(), &mut String::new(), false)
}

struct Cutter<'a> {
    marks: &'a Marks,
    object: Option<&'a Object>,
    thins_lists: bool,
}

impl Cutter<'_> {
    /// `is_read` where the node lies in a value that a finding quotes as a whole.
    fn cut(&self, node: Node<'_>, kind: &str, path: &mut String, is_read: bool) -> Tree {
        let is_read = is_read || self.marks.has(node);
        match node.shape() {
            Shape::Map if let Some(inner) = holder_of_data(node).filter(|_| !path.is_empty()) => {
                self.cut(node, inner, &mut String::new(), is_read)
            }
            Shape::Map => {
                let (length, mut entries) = (path.len(), Vec::<(String, Tree)>::new());
                for (key, child) in node.entries() {
                    path.extend([if length == 0 { "" } else { "." }, &key]);
                    if !covers(&TABLE.bulky, kind, path) || self.marks.has_within(child) {
                        entries.push((key.into_owned(), self.cut(child, kind, path, is_read)));
                    }
                    path.truncate(length);
                }
                Tree::Map(entries, self.open(node))
            }
            Shape::List => {
                let is_thinned = self.thins_lists && !is_read && node.len() > LONGEST_LIST;
                let items = node.items().filter(|item| !is_thinned || self.marks.has_within(*item));
                Tree::List(items.map(|item| self.cut(item, kind, path, is_read)).collect(), self.open(node))
            }
            Shape::Null | Shape::Bool => Tree::Flag(node.as_bool()),
            shape => scalar(node.text().unwrap_or_default().into_owned(), kind, path, is_read, |text| match shape {
                Shape::String => Tree::Text(text),
                _ => Tree::of_json(node.to_json()),
            }),
        }
    }

    fn open(&self, node: Node<'_>) -> Open {
        self.object?.part(node).filter(|part| part.is_open).map(|part| part.absent.clone())
    }
}

fn scalar(text: String, kind: &str, path: &str, is_read: bool, keep: impl FnOnce(String) -> Tree) -> Tree {
    let found = if is_read { certificates(&text) } else { Vec::new() };
    if !found.is_empty() {
        // Signatures find a bundle of certificates by its header.
        let header = if text.contains(PEM_HEADER) { format!("\n{PEM_HEADER}") } else { String::new() };
        return Tree::Certificates(found.iter().map(Certificate::summary).collect::<Vec<_>>().join("\n") + &header);
    }
    let content = decode_data_url(&text).map(unpacked_text);
    let is_said = path.starts_with("status.") || ["message", "note"].iter().any(|key| path.ends_with(key));
    let is_document = text.len() > LONGEST_VALUE || text.trim_end().contains('\n') || text.starts_with(['{', '[']);
    let is_private = content.is_some() || (is_document && !is_said) || covers(&TABLE.unless_read, kind, path);
    let is_withheld = covers(&TABLE.never, kind, path)
        || (is_private && (!is_read || spells_out_a_secret(content.as_ref().unwrap_or(&text))));
    match content {
        _ if text.is_empty() || text == "data:," => keep(text),
        _ if is_withheld && kind == "Secret" && path.contains("ata.") && !path.starts_with("metadata.") => {
            let decoded = BASE64.decode(&text).ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(text);
            Tree::LeftOut(if decoded.len() <= LONGEST_ECHO {
                format!("password={}", decoded.trim())
            } else {
                String::new()
            })
        }
        _ if is_withheld => Tree::LeftOut(if text.len() <= LONGEST_ECHO { text } else { String::new() }),
        Some(content) => Tree::DataUrl(content),
        None => keep(text),
    }
}

fn covers(rules: &[Rule], kind: &str, path: &str) -> bool {
    let fits = |globs: &Words| globs.iter().any(|glob| glob_matches(glob, path));
    rules.iter().any(|rule| glob_matches(&rule.kind, kind) && fits(&rule.at) && !fits(&rule.but))
}

/// The kind of a Secret or a ConfigMap that stands inside another object, as in a Template or a policy.
fn holder_of_data(map: Node<'_>) -> Option<&'static str> {
    let kind = map.text_at("kind")?;
    let has_data = ["data", "stringData", "binaryData"].iter().any(|key| map.get(key).is_some());
    ["Secret", "ConfigMap"].into_iter().find(|holder| has_data && kind == *holder)
}

fn spells_out_a_secret(document: &str) -> bool {
    document.contains("Secret") && document.replace([' ', '"', '\'', '\\'], "").contains("kind:Secret")
}
