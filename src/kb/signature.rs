//! A signature, checked and ready to run.

use chrono::TimeDelta;

use super::exposure::Exposure;
use super::mistake::SourceFile;
use super::spec::{Question, SourceSpec};
use crate::expr::{Expression, Names, Template};
use crate::index::Kind;
use crate::logs::PatternId;
use crate::model::{Class, Confidence, Reference, Severity};

#[derive(Clone)]
pub struct Signature {
    pub id: String,
    pub file: SourceFile,
    pub cases: Option<SourceFile>,
    pub is_private: bool,
    /// The position of its folder: the bundled one, and then the private ones.
    pub folder: usize,
    pub title: Template,
    pub summary: Option<String>,
    pub class: Class,
    pub severity: Severity,
    pub confidence: Confidence,
    pub confidence_if_pasted: Confidence,
    /// A position in the knowledge base's products.
    pub product: usize,
    pub exposure: Exposure,
    pub clauses: Vec<Clause>,
    /// The names of its variables, by slot.
    pub variables: Vec<String>,
    /// Its patterns' ids in the knowledge base's shared set. Clauses count from the start of these.
    pub patterns: std::ops::Range<PatternId>,
    pub subjects: Vec<Expression>,
    pub group_by: Option<Template>,
    pub at_least: usize,
    pub since: Option<Expression>,
    pub grace: Option<TimeDelta>,
    pub during: Vec<String>,
    pub fresh: TimeDelta,
    pub critical_if: Option<Expression>,
    pub info_if: Option<Expression>,
    pub blocks_update: Option<Expression>,
    pub risks_update: Option<Expression>,
    pub only_for: Option<Question>,
    pub show: Vec<Expression>,
    pub follows: Vec<String>,
    pub latent: bool,
    pub harmless_alone: bool,
    pub fallback: bool,
    pub cause: Template,
    pub workaround: Option<Advice>,
    pub fix: Option<String>,
    pub refs: Vec<Reference>,
    pub source: Option<SourceSpec>,
}

#[derive(Clone)]
pub struct Advice {
    pub text: Template,
    pub commands: Vec<Template>,
    pub fill_in: Vec<String>,
    pub read_only: Vec<String>,
    pub despite: Vec<String>,
    pub risk: Option<Template>,
    pub untested: bool,
}

#[derive(Clone)]
pub struct Clause {
    /// Where it is in the file, such as `match.1.any.0`.
    pub place: String,
    pub search: Search,
    /// The variable for what it finds.
    pub slot: usize,
    pub condition: Option<Expression>,
    pub name: Globs,
    pub namespace: Globs,
    /// Positions among the signature's patterns.
    pub patterns: std::ops::Range<PatternId>,
    pub count: u64,
    pub within: Option<TimeDelta>,
    pub optional: bool,
    pub generic: bool,
    pub pasted_only: bool,
}

/// What a clause looks for. For logs and panics, the clause's `name` is the pod's.
#[derive(Clone)]
pub enum Search {
    /// No kinds means any custom resource.
    Objects {
        kinds: Vec<Kind>,
        conditions: Vec<(String, Option<String>)>,
        fields: Vec<String>,
    },
    Missing(Kind),
    Events {
        kinds: Vec<String>,
        reasons: Vec<String>,
    },
    Logs {
        container: Globs,
        units: Vec<String>,
    },
    Panics {
        container: Globs,
        units: Vec<String>,
    },
    Alerts(Vec<String>),
    File(String),
    /// Error lines of these families of the glossary.
    Repeats(Vec<String>),
    /// The most telling error in pasted text.
    PastedError,
    Each(Expression),
    Let(Vec<(usize, Expression)>),
    Any(Vec<Clause>),
    All(Vec<Clause>),
    Not(Vec<Clause>),
    /// Only the clause's condition.
    Nothing,
}

/// Globs, each of which may be filled in from earlier clauses. None at all fits anything.
#[derive(Clone, Default)]
pub struct Globs(pub Vec<Template>);

/// How long a log line or event counts as recurring, unless `fresh` says otherwise.
pub const USUALLY_FRESH: TimeDelta = TimeDelta::hours(3);

/// The variables that every object clause sets from the text or condition that it found.
pub const CONDITION_SLOT: usize = 0;
pub const MESSAGE_SLOT: usize = 1;

pub fn standing_names() -> Names {
    let mut names = Names::default();
    names.declare("condition");
    names.declare("message");
    names
}

impl Clause {
    /// Whether it looks through things that the cluster has, and is not made of expressions or other clauses.
    pub fn is_pooled(&self) -> bool {
        use Search::{All, Any, Each, Let, Missing, Not, Nothing};
        !matches!(self.search, Missing(_) | Each(_) | Let(_) | Any(_) | All(_) | Not(_) | Nothing)
    }
}

impl Globs {
    /// What can be said before any cluster is seen.
    pub fn fixed(&self) -> Vec<String> {
        self.0.iter().map(|glob| glob.as_literal().map(str::to_owned)).collect::<Option<_>>().unwrap_or_default()
    }
}

impl Signature {
    /// What lists call it, where there is no cluster to fill its title in from.
    pub fn headline(&self) -> String {
        self.summary.clone().unwrap_or_else(|| self.title.outline())
    }

    pub fn bears_on_updates(&self) -> bool {
        self.blocks_update.is_some() || self.risks_update.is_some()
    }

    /// Whether it looks in logs or events, and not only at the present state.
    pub fn reads_records(&self) -> bool {
        let reads =
            |it: &&Clause| matches!(it.search, Search::Logs { .. } | Search::Panics { .. } | Search::Events { .. });
        self.all_clauses().iter().filter(|clause| !clause.optional).any(reads)
    }

    /// Every clause, nested ones too.
    pub fn all_clauses(&self) -> Vec<&Clause> {
        let (mut all, mut pending) = (Vec::new(), self.clauses.iter().rev().collect::<Vec<_>>());
        while let Some(clause) = pending.pop() {
            if let Search::Any(inner) | Search::All(inner) | Search::Not(inner) = &clause.search {
                pending.extend(inner.iter().rev());
            }
            all.push(clause);
        }
        all
    }

    pub fn patterns_of(&self, clause: &Clause) -> std::ops::Range<PatternId> {
        self.patterns.start + clause.patterns.start..self.patterns.start + clause.patterns.end
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable == name)
    }
}
