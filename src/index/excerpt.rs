//! What an excerpt knows of the bundle that it was cut from. All else that it lacks is unknown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cluster, Coverage, CoverageState, Kind, ObjectId, asked};
use crate::model::{Identity, Subject};
use crate::time::GatherSpan;

/// What stands in an excerpt for a value that it does not hold.
pub const LEFT_OUT: &str = "[left out]";
/// Why nothing can be said of what an excerpt lacks, as a clause.
pub const ONLY_AN_EXCERPT: &str = "this is an excerpt, which holds only what proves its findings";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Excerpt {
    /// Objects that the whole bundle showed not to exist.
    pub absent: Vec<Absent>,
    /// Questions to which the excerpt holds the whole bundle's answer.
    pub listings: Vec<Answered>,
    /// Where signatures held on the whole bundle, so that what their `not` clauses look for is known not to be there.
    pub matched: Vec<Held>,
    /// What would match on the excerpt, but is not among the findings that it was cut for.
    pub set_aside: Vec<Held>,
    /// The report's id for each finding that would get another, since its names were masked or replaced.
    pub ids: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Absent {
    pub subject: Subject,
    pub proven: bool,
    pub reason: String,
}

/// Which objects of a kind were looked for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Query {
    pub kind: Kind,
    /// Empty for all of them.
    pub namespace: String,
    /// A selector, an owner or a field's value. Empty for every object.
    pub only: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Answered {
    pub query: Query,
    /// There were too many, and the findings are the same with these few.
    pub is_sample: bool,
    pub proven: bool,
    pub reason: String,
}

/// A signature and an object that it holds for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Held {
    pub signature: String,
    pub subject: Option<Subject>,
    /// The whole bundle showed that the commands of its advice could do harm.
    pub withheld: bool,
}

impl Held {
    pub fn is(&self, signature: &str, subject: Option<&Subject>) -> bool {
        // Pasted text is called after its file, which has another path in the excerpt.
        let is_text = |subject: Option<&Subject>| subject.is_some_and(|it| it.kind == "Text");
        let own = self.subject.as_ref();
        self.signature == signature && (own == subject || (is_text(own) && is_text(subject)))
    }
}

impl Cluster {
    /// Takes on what the whole bundle said of itself. `path` is the file that tells it.
    pub fn mark_as_excerpt(&mut self, excerpt: Excerpt, identity: Identity, span: Option<GatherSpan>, path: &str) {
        let coverage = |proven, reason: &str| {
            Coverage::new(if proven { CoverageState::Proven } else { CoverageState::Inferred }, reason, Some(path))
        };
        for Absent { subject, proven, reason } in &excerpt.absent {
            let (kind, namespace) = (Kind::new(&subject.group, &subject.kind), subject.namespace.as_deref());
            self.ledger.requested(kind, namespace.unwrap_or_default(), &subject.name, coverage(*proven, reason));
        }
        for whole in excerpt.listings.iter().filter(|it| it.query.only.is_empty() && !it.is_sample) {
            self.ledger.listed(whole.query.kind.clone(), &whole.query.namespace, coverage(whole.proven, &whole.reason));
        }
        (self.facts.excerpt, self.facts.identity, self.facts.span) = (Some(excerpt), identity, span);
    }

    /// Whether this is an excerpt that holds the whole bundle's answer to a query. `found` is the answer here.
    pub fn holds_answer(&self, query: impl Fn() -> Query, found: impl FnOnce() -> Vec<ObjectId>) -> bool {
        asked::note(|asked| _ = asked.queries.insert(query(), found()));
        self.facts.excerpt.as_ref().is_some_and(|excerpt| {
            let query = query();
            excerpt.listings.iter().any(|answered| answered.query == query)
        })
    }
}
