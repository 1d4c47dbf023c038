//! The result of an analysis, as plain data. It serialises to the JSON report, and every other format renders it.
//!
//! Saved reports must keep loading, so a field is only ever added, with a default.
//!
//! Enums may gain variants anywhere in their order: only the order among today's variants is promised. The `JsonSchema`
//! implementations exist to generate the published schema, and are outside the stable API.

/// Defines an enum of lower-case words that is spelled the same in JSON, in signatures and on screen.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
        #[non_exhaustive]
        pub enum $name { $($(#[$variant_doc])* #[serde(rename = $word)] $variant,)* }

        impl $name {
            /// The word for it in reports.
            pub const fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }
    };
}

mod about;
mod bundle;
mod episode;
mod finding;
mod lead;
mod need;
mod overview;
mod preflight;
mod state;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use about::*;
pub use bundle::*;
pub use episode::*;
pub use finding::*;
pub use lead::*;
pub use need::*;
pub use overview::*;
pub use preflight::*;
pub use state::*;

use crate::time::Timestamp;

/// The version of the JSON report's format.
pub const SCHEMA_VERSION: u32 = 1;

/// Everything that was learned from one bundle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// The version of this format.
    pub schema_version: u32,
    /// What made the report.
    #[serde(default)]
    pub tool: Tool,
    /// What was sent, and how much of it could be read.
    pub bundle: BundleSummary,
    /// One entry for each cluster in the bundle.
    pub clusters: Vec<ClusterReport>,
    /// The secrets in the bundle's objects. Masking looks for them in all the rest, and then forgets them.
    #[serde(skip)]
    pub(crate) stored_secrets: Vec<String>,
}

impl Analysis {
    /// Whether enough was seen for a gate to pass: the bundle is complete and no excerpt, and each cluster is conclusive.
    pub fn is_conclusive(&self) -> bool {
        self.bundle.complete
            && self.bundle.excerpt_of.is_empty()
            && self.clusters.iter().all(ClusterReport::is_conclusive)
    }
}

/// The program and the knowledge behind a report.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Tool {
    /// The version of mgtriage.
    pub version: String,
    /// The version of the knowledge base, private signatures included.
    pub knowledge_base: String,
    /// How many signatures were tried.
    pub signatures: usize,
    /// Whether names and addresses were replaced with stand-ins.
    pub anonymized: bool,
}

/// The diagnosis of one cluster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct ClusterReport {
    /// What to call the cluster: its infrastructure name, or its folder in the bundle.
    pub name: Option<String>,
    /// Its place in the bundle, from 1, as `--cluster` takes it. The report itself has the worst first.
    pub number: usize,
    /// The OpenShift version.
    pub version: Option<String>,
    /// The OpenShift version that a ticket's sentences name, where no object shows one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stated_version: Option<String>,
    /// The gather time, as the bundle states it.
    pub gathered_at: Option<Timestamp>,
    /// The answer in one word.
    pub verdict: Verdict,
    /// A part of what was sent could not be read, or a check failed. Something worse than the verdict may hide there.
    pub impaired: bool,
    /// It was read from pasted text, such as a ticket, tables or a lone log, which can never show a cluster to be healthy.
    pub is_text: bool,
    /// What is up and what is down.
    pub state: State,
    /// If the next minor update is blocked, a sentence that says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update_blocked: Option<String>,
    /// The update that the findings are checks of. Only `preflight` sets it, and it has a JSON format of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<Update>,
    /// The window that the findings are about, if they are not about the present.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Period>,
    /// What bears on the object that `--about` names, if this cluster has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<About>,
    /// What to know about how the bundle was read, a sentence each.
    pub notes: Vec<String>,
    /// What cluster this is.
    pub identity: Identity,
    /// The platform, and then each product or operator that a finding involves, where the bundle shows its version.
    pub products: Vec<ProductVersion>,
    /// How much of the cluster the bundle shows.
    pub reach: Reach,
    /// Distinct objects, by `Kind.group`.
    pub objects: BTreeMap<String, usize>,
    /// Ranked: the most important root first, each root followed by its symptoms, depth first. With `--about`, the
    /// roots that reach its object come before the others.
    pub findings: Vec<Finding>,
    /// Signatures that apply to this cluster but need something that was not gathered.
    pub undetermined: Vec<Undetermined>,
    /// Repeated errors that no signature claims, the most relevant first.
    pub unknown_errors: Vec<UnknownError>,
    /// Past incidents, oldest first. They do not change the verdict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub episodes: Vec<Episode>,
    /// Imported tickets that resemble a finding or an unknown error, the best first.
    pub leads: Vec<Lead>,
    /// How each signature ended, by its id.
    pub outcomes: BTreeMap<String, Outcome>,
    /// The cluster at a glance.
    pub overview: Overview,
}

impl ClusterReport {
    /// Whether a gate may pass on it. A lesser finding does not make up for what could not be read.
    pub fn is_conclusive(&self) -> bool {
        self.verdict != Verdict::Inconclusive
            && !self.impaired
            && !self.update.as_ref().is_some_and(|it| it.is_in_doubt)
    }

    /// The findings that nothing else explains, the most important first.
    pub fn roots(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.caused_by.is_none())
    }

    /// The findings that `cause` explains directly.
    pub fn symptoms_of<'a>(&'a self, cause: &'a Finding) -> impl Iterator<Item = &'a Finding> {
        self.findings.iter().filter(|finding| finding.caused_by.as_ref() == Some(&cause.id))
    }
}

words! {
    /// The state of a cluster, as far as the bundle shows it, from best to worst.
    Verdict {
        /// Nothing above `info` and nothing down without an excuse, in a whole bundle that covers the platform.
        Healthy = "healthy",
        /// Nothing above `info`, but something is down, or the bundle is incomplete or too narrow.
        #[default]
        Inconclusive = "inconclusive",
        /// Something is broken or at risk.
        Warning = "warning",
        /// Something is down, or an update is blocked.
        Critical = "critical",
    }
}

/// What tells one cluster from another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Identity {
    /// ClusterVersion's `spec.clusterID`.
    pub cluster_id: Option<String>,
    /// The version that an unfinished update is heading for.
    pub updating_to: Option<String>,
    /// The update channel.
    pub channel: Option<String>,
    /// The API server's Kubernetes version, or else the kubelets'.
    pub kubernetes_version: Option<String>,
    /// `AWS`, `BareMetal`, `None` and so on.
    pub platform: Option<String>,
    /// The control plane's topology, such as `HighlyAvailable` or `SingleReplica`.
    pub topology: Option<String>,
    /// `OVNKubernetes`, `OpenShiftSDN` and so on.
    pub network_type: Option<String>,
    /// The API server's address.
    pub api_url: Option<String>,
}

/// A product that the cluster runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct ProductVersion {
    /// Such as `OpenShift` or `ACM`. For an operator that the knowledge base does not know, the name of its CSV.
    pub name: String,
    /// The version that is installed.
    pub version: String,
    /// The ids of the findings that involve it. Empty for the platform, which all do.
    pub findings: Vec<String>,
}
