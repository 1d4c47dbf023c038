//! The plain state of a cluster, counted from its objects whatever the signatures say.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Subject;
use crate::time::Timestamp;

/// What is up and what is down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct State {
    /// Up means ready.
    pub nodes: Census,
    /// The cluster operators. Up means available.
    pub operators: Census,
    /// The machine config pools. Up means updated.
    pub pools: Census,
    /// The pods that should be running. Up means running and ready.
    pub pods: Census,
    /// The names of the pools that are paused.
    pub paused_pools: Vec<String>,
    /// The install or update that is under way.
    pub under_way: Option<UnderWay>,
    /// The objects that are down or degraded, those without an excuse first. At most 100.
    pub down: Vec<Down>,
    /// How many more were left out.
    pub down_omitted: usize,
}

/// The objects of one kind, counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Census {
    /// How many of them the bundle holds.
    pub gathered: Gathered,
    /// How many there are in the bundle.
    pub total: usize,
    /// How many of those are up.
    pub up: usize,
    /// How many say that they are degraded, up or not.
    pub degraded: usize,
    /// How many are down or degraded for a reason that an operation under way accounts for.
    pub excused: usize,
}

words! {
    /// How much of a kind a bundle holds.
    Gathered {
        /// It was not gathered.
        #[default]
        None = "none",
        /// The cluster may have more.
        Some = "some",
        /// Every one that the cluster has.
        All = "all",
    }
}

/// An install or an update that has not finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct UnderWay {
    /// True for the install, false for an update.
    pub is_install: bool,
    /// The version that it leads to.
    pub version: String,
    /// When it began.
    pub since: Option<Timestamp>,
    /// How long it had run when the gather began. Only a lower bound where the gather time is unknown.
    pub seconds: Option<u64>,
}

/// An object that is down or degraded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Down {
    /// Which.
    pub subject: Subject,
    /// Its state in a word or two, such as `NotReady` or `CrashLoopBackOff`.
    pub status: String,
    /// The operation under way that accounts for it, as a clause.
    pub excused: Option<String>,
}

impl State {
    /// The objects that are down with no operation to account for it.
    pub fn unexcused(&self) -> impl Iterator<Item = &Down> {
        self.down.iter().filter(|down| down.excused.is_none())
    }
}
