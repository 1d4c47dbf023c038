//! How tables, descriptions and fragments are recognised, and which fields they show. `ingest::pasted` reads by it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;

use super::{Cell, Kind, Pairs, Table};
use crate::text::Words;

/// The group of what pasted text shows that is no object of a known kind, and that no cluster can be asked for.
pub const OWN_GROUP: &str = "pasted.invalid";
/// That of units and unapplied manifests, which are no custom resources either.
pub const NOTED_GROUP: &str = "noted.pasted.invalid";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pasted {
    #[serde(rename = "format")]
    _format: u32,
    /// The kinds that a heading stands for where it fits several, or says little.
    pub usual: Vec<String>,
    /// The kinds whose rows are known without their heading.
    pub headless: Vec<String>,
    pub custom_columns: Pairs<Cell>,
    shapes: BTreeMap<String, Shape>,
    pub pod_failures: Words,
    pub container_ends: Words,
    /// By kind, the types of condition that only it has.
    pub conditions: BTreeMap<String, Words>,
    /// By kind, the keys of `status` that only it has.
    pub status_keys: BTreeMap<String, Words>,
    pub told_by_events: Vec<ToldByEvent>,
    /// The keys that hold a list, where a description does not show that.
    pub lists: Words,
    pub common: Pairs<Field>,
    pub template: Pairs<Field>,
    pub described: BTreeMap<String, Described>,
}

/// What the cells of a column look like.
#[derive(Deserialize)]
#[serde(from = "String")]
struct Shape(String, OnceLock<Option<Regex>>);

impl From<String> for Shape {
    fn from(source: String) -> Self {
        Self(format!("^(?:{source})$"), OnceLock::new())
    }
}

/// A condition whose message is that of an event.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToldByEvent {
    pub kinds: Vec<String>,
    pub event: String,
    /// The reason of the events that end it.
    pub until: Option<String>,
    pub condition: String,
    pub status: String,
    pub reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Described {
    /// The keys that tell the kind.
    pub marks: Vec<String>,
    /// In the order in which they are printed.
    pub fields: Pairs<Field>,
    /// The fields that are printed only if the object has them.
    #[serde(default)]
    pub optional: Words,
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Skip,
    Text(String),
    /// A number or a flag, if it looks like one.
    Value(String),
    Time(String),
    List(String),
    /// `key=value` or `key: value`, on a line each or with commas between.
    Pairs(String),
    Selector(String),
    /// By the word that follows it, where each number goes.
    Counts(BTreeMap<String, String>),
    /// The lines below it, each by its key.
    Section(BTreeMap<String, String>),
    Cell(Cell),
    Conditions,
    Events,
    Owner,
    Template,
    PodNode,
    Phase,
    Containers,
    InitContainers,
    Volumes,
    Tolerations,
    Taints,
    Addresses,
    Lease,
    Port,
    TargetPort,
    NodePort,
    Balancer,
    Subsets,
    Quota,
    DefaultClass,
}

impl Pasted {
    pub fn is_own_kind(&self, kind: &Kind) -> bool {
        kind.group.ends_with(OWN_GROUP)
    }

    /// Whether a cell can be the value of this field. `None` if nothing is known of its shape.
    pub fn has_shape(&self, path: &str, cell: &str) -> Option<bool> {
        let Shape(source, regex) = self.shapes.get(path)?;
        Some(regex.get_or_init(|| Regex::new(source).ok()).as_ref()?.is_match(cell))
    }
}

impl Table for Pasted {
    const NAME: &str = "pasted";
    type File = Self;

    fn add(&mut self, file: Self) -> Result<(), String> {
        if let Some((path, _)) = file.shapes.iter().find(|(_, shape)| regex_syntax::parse(&shape.0).is_err()) {
            return Err(format!("`{path}` has a shape that is not a regex"));
        }
        super::add_new(&mut self.usual, file.usual);
        super::add_new(&mut self.headless, file.headless);
        self.custom_columns.0.extend(file.custom_columns.0);
        self.shapes.extend(file.shapes);
        self.pod_failures.extend(file.pod_failures);
        self.container_ends.extend(file.container_ends);
        self.conditions.extend(file.conditions);
        self.status_keys.extend(file.status_keys);
        self.told_by_events.extend(file.told_by_events);
        self.lists.extend(file.lists);
        self.common.0.extend(file.common.0);
        self.template.0.extend(file.template.0);
        self.described.extend(file.described);
        Ok(())
    }
}
