//! Findings, and what stands behind them.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Need;
use crate::text::unless_empty;
use crate::time::Timestamp;

/// One problem, with all the objects that share it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Finding {
    /// The same in the next gather of the same cluster.
    pub id: String,
    /// The id of the signature that matched.
    pub signature: String,
    /// What is wrong, in one line.
    pub title: String,
    /// What sort of problem it is.
    pub class: Class,
    /// How bad it is. A root is as bad as the worst thing beneath it.
    pub severity: Severity,
    /// How sure the diagnosis is.
    pub confidence: Confidence,
    /// Why the confidence or the severity is no higher, a sentence each.
    pub caveats: Vec<String>,
    /// The objects that it is about.
    pub subjects: Vec<Subject>,
    /// The id of the finding that explains this one, or null for a root.
    pub caused_by: Option<String>,
    /// Why it was put beneath that finding.
    pub link_reason: Option<String>,
    /// It stands beneath that finding because both fail with one error, and not as its effect.
    pub shares_its_cause: bool,
    /// When it began, where the bundle shows that.
    pub since: Option<Timestamp>,
    /// How long it had lasted when the gather began; 0 if it began during it. Null where that is not known.
    pub age_seconds: Option<u64>,
    /// The operation under way, such as a rollout, that accounts for it and so makes it `info`. A clause.
    pub excused: Option<String>,
    /// Where the bundle shows it. Never empty.
    pub evidence: Vec<Evidence>,
    /// How many more pieces of evidence were left out.
    pub evidence_omitted: usize,
    /// Why it happens.
    pub cause: String,
    /// The error that says most of why, and what the glossary knows of it.
    pub error: Option<Explanation>,
    /// What to do now.
    pub workaround: Option<Workaround>,
    /// What is known of a lasting fix, in words.
    pub fix: Option<String>,
    /// The releases that hold the fix.
    pub fixed_in: Vec<String>,
    /// Those of `fixed_in` that no source states. They were worked out from dates or tags.
    pub fixed_in_inferred: Vec<String>,
    /// The earliest of `fixed_in` that this cluster can be updated to. Null where that is not known.
    pub nearest_fix: Option<String>,
    /// Tracker items and other sources.
    pub refs: Vec<Reference>,
    /// The reason that an ignore file gives for ignoring this finding.
    pub ignored: Option<String>,
}

/// An error, unwrapped. All but its text is there only if the glossary has its family.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Explanation {
    /// The innermost error, with as much of what wraps it as there is room for.
    pub text: String,
    /// The id of its family.
    pub family: Option<String>,
    /// What it means, in one sentence.
    pub meaning: Option<String>,
    /// Why it usually happens, the commonest reason first. The bundle has not been checked for them.
    pub usual_causes: Vec<String>,
    /// How to tell those apart.
    pub check: Option<String>,
    /// The commands for that, which only read.
    pub commands: Vec<String>,
}

words! {
    /// How bad a finding is, from least to most.
    Severity {
        /// Past, transient, harmless or housekeeping.
        #[default]
        Info = "info",
        /// Broken or at risk now.
        Warning = "warning",
        /// Something is down, or an update is blocked.
        Critical = "critical",
    }
}

words! {
    /// How sure a finding is, from least to most.
    Confidence {
        /// It fits, but so might something else.
        #[default]
        Possible = "possible",
        /// The evidence is there, but a part of it or the version could not be checked.
        Likely = "likely",
        /// The signature's whole evidence, on an affected version.
        Confirmed = "confirmed",
    }
}

words! {
    /// What sort of problem a finding is, from the least specific to the most.
    Class {
        /// Alarming but harmless.
        Noise = "noise",
        /// Something is wrong with this object; the reason may lie elsewhere.
        #[default]
        Symptom = "symptom",
        /// A fault in what the cluster runs on or talks to.
        Environment = "environment",
        /// A setting that is wrong.
        Misconfiguration = "misconfiguration",
        /// A known defect in a product.
        Bug = "bug",
    }
}

words! {
    /// How a signature ended on one cluster.
    Outcome {
        /// It made a finding.
        Matched = "matched",
        /// What it looks for was gathered, and is not there.
        Clear = "clear",
        /// The cluster does not run that product or version.
        NotApplicable = "not_applicable",
        /// It needs something that was not gathered.
        #[default]
        Undetermined = "undetermined",
        /// The signature itself went wrong. It is listed as undetermined.
        Failed = "failed",
    }
}

/// An object that a finding is about. It may be missing from the cluster.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Subject {
    /// The API group, empty for the core group.
    pub group: String,
    /// The kind, such as `Deployment`.
    pub kind: String,
    /// Null for a cluster-scoped object.
    pub namespace: Option<String>,
    /// The object's name.
    pub name: String,
}

impl Subject {
    fn key(&self) -> (Option<&str>, &str, Option<&str>, &str) {
        (unless_empty(&self.group), &self.kind, self.namespace.as_deref(), &self.name)
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Hash for Subject {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Ord for Subject {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Subject {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind, self.name),
            None => write!(f, "{} {}", self.kind, self.name),
        }
    }
}

/// A quotation from the bundle, or a statement about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Evidence {
    /// The name in the archive, with `!/` after a nested archive.
    pub path: String,
    /// Counts from 1. Null where the evidence is a whole file or folder.
    pub line: Option<u64>,
    /// What starts at that line: unfolded, masked and perhaps shortened.
    pub text: String,
    /// Whose words `text` is.
    pub form: EvidenceForm,
    /// What is being quoted, such as "Pod shop/cart-1, last words of container app".
    pub label: String,
    /// What sort of thing that is.
    pub source: EvidenceSource,
    /// The object that is quoted, for a field of one.
    pub object: Option<Subject>,
    /// The part of `text` that matched.
    pub mark: Option<String>,
    /// The lines just above.
    pub before: Vec<String>,
    /// For fields of YAML or JSON, the lines from `line` on that `text` was read from, as the file has them but masked.
    /// In an anonymised report, a folded value stands whole on its first line, and its other lines are empty.
    pub lines: Vec<String>,
    /// How many more such lines were left out.
    pub lines_omitted: usize,
    /// The lines just below `lines`, or else below `text`. For an alert, its description.
    pub after: Vec<String>,
    /// When it was last seen.
    pub time: Option<Timestamp>,
    /// How often it was seen, for a log line or an event.
    pub count: Option<u64>,
    /// For fields of YAML or JSON, the line on which the last of them starts.
    #[serde(skip)]
    pub(crate) last_field: Option<u32>,
    /// Not masked yet. Masking turns it into `before`, `lines` and `after`.
    #[serde(skip)]
    pub(crate) surroundings: Option<Box<Surroundings>>,
}

impl Evidence {
    pub(crate) fn quoted(source: EvidenceSource) -> Self {
        Self { source, form: EvidenceForm::Quoted, ..Self::default() }
    }
}

words! {
    /// Whose words a piece of evidence is.
    EvidenceForm {
        /// The report was saved by a version that did not say.
        #[default]
        Unstated = "unstated",
        /// The file's own words: one line, or one field or paragraph with its lines joined.
        Quoted = "quoted",
        /// Values from the file that the program picked and put together, such as the fields of a condition.
        Condensed = "condensed",
        /// The program's own words, such as that an object is missing.
        Composed = "composed",
    }
}

/// The part of a YAML or JSON file around a quotation. It is empty where none is to be shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Surroundings {
    /// Lines further up. They are never shown, but may say that a value is a secret.
    pub above: Vec<String>,
    pub before: Vec<Field>,
    pub quoted: Vec<Field>,
    pub after: Vec<Field>,
    /// The same further down.
    pub below: Vec<String>,
}

/// A line on which a field starts, with the lines that continue it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Field {
    pub lines: Vec<String>,
    /// The value with its key or its name, where folding, escapes or distance hide that in the lines.
    pub decoded: Vec<String>,
    /// Its line breaks stand for spaces.
    pub is_folded: bool,
}

words! {
    /// Where a quotation comes from.
    EvidenceSource {
        /// The report was saved by a version that did not say.
        #[default]
        Unstated = "unstated",
        /// A field of an object.
        Object = "object",
        /// A listing that lacks an object.
        Absence = "absence",
        /// An event.
        Event = "event",
        /// A container's log or a node's journal.
        Log = "log",
        /// A firing alert.
        Alert = "alert",
        /// Another collected file.
        File = "file",
        /// Text of unknown origin, such as a ticket.
        Text = "text",
    }
}

/// What to do until there is a fix, or what to look at next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Workaround {
    /// The advice.
    pub text: String,
    /// Commands, filled in with this cluster's names.
    pub commands: Vec<String>,
    /// What each of the commands does, in the same order.
    pub effects: Vec<Effect>,
    /// Why commands that change the cluster were left out, a sentence each.
    pub withheld: Vec<String>,
    /// The words in capitals in the commands that stand for values which the bundle did not show.
    pub placeholders: Vec<String>,
    /// What following the advice can cost.
    pub risk: Option<String>,
    /// True where no source reports having tried it.
    pub untested: bool,
}

words! {
    /// What a command does, from the least to the most.
    Effect {
        /// It only looks.
        Reads = "reads",
        /// It writes a file, such as a copy of what is about to be changed.
        Saves = "saves",
        /// It changes the cluster, or is not known not to.
        #[default]
        Changes = "changes",
    }
}

/// A tracker item or another source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Reference {
    /// Such as `BZ-1892227`, `KCS-7116347` or `OCPBUGS-575`.
    pub id: String,
    /// Where to read it.
    pub url: Option<String>,
}

/// A signature that could not be decided.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Undetermined {
    /// The signature's id.
    pub signature: String,
    /// What it would have found.
    pub title: String,
    /// Its tracker items.
    pub refs: Vec<Reference>,
    /// What it lacks, in words.
    pub missing: String,
    /// The commands that gather that, on one line. Empty where no gather would help.
    pub collect: String,
    /// Each thing that it lacks.
    pub needs: Vec<Need>,
}

/// Error lines of one shape that no signature claims.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct UnknownError {
    /// The same for this template in every cluster.
    pub fingerprint: String,
    /// The line, with its variable parts replaced.
    pub template: String,
    /// Words to paste into a search engine, free of the customer's names.
    pub search: String,
    /// How many lines had this shape.
    pub count: u64,
    /// When it was first logged.
    pub first_seen: Option<Timestamp>,
    /// When it was last logged.
    pub last_seen: Option<Timestamp>,
    /// The id of the root finding that it belongs to or began with.
    pub incident: Option<String>,
    /// Why it is shown with that incident.
    pub link_reason: Option<String>,
    /// One of the lines.
    pub example: Evidence,
}
