//! What bears on the one thing that somebody complains about.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Down, Need, Subject};

/// The answer to `--about`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct About {
    /// What was asked about: one object, a Namespace, or the Routes of one host.
    pub subjects: Vec<Subject>,
    /// One path for each root that reaches it, the likeliest first. These roots come first in `findings`.
    pub paths: Vec<Trail>,
    /// One path for each other root with a finding close to it. Nothing shows that these affect it.
    pub nearby: Vec<Trail>,
    /// The objects that were looked at, the nearest first. At most 200.
    pub checked: Vec<Subject>,
    /// How many more were left out.
    pub checked_omitted: usize,
    /// What it relies on that is down or missing, although no finding says so.
    pub down: Vec<Down>,
    /// What it relies on that the bundle does not show.
    pub unseen: Vec<Need>,
    /// One shell script that gathers that.
    pub script: Option<String>,
}

/// The path from what was asked about to one root.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Trail {
    /// The id of the root finding.
    pub root: String,
    /// It starts at what was asked about, and ends at the root.
    pub hops: Vec<Hop>,
}

/// One object on a path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Hop {
    /// Which.
    pub subject: Subject,
    /// How the hop before leads to it, as a clause. Null for the first.
    pub reason: Option<String>,
    /// The id of the finding about it. Null where the path only passes through.
    pub finding: Option<String>,
}

impl About {
    /// Whether the root with this id reaches it.
    pub fn is_reached_by(&self, root: &str) -> bool {
        self.paths.iter().any(|path| path.root == root)
    }
}
