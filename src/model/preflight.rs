//! Whether a cluster can be updated to one release.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Analysis, BundleSummary, ClusterReport, Confidence, Evidence, Finding, Outcome, Reference, Severity, Subject, Tool,
    Undetermined, Verdict, Workaround,
};
use crate::time::Timestamp;

/// The update that `preflight` was asked about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Update {
    /// The release to update to. Only a stream, such as `4.19`, if no release of it is known.
    pub target: Option<String>,
    /// Nobody named the target, so it is the next minor release.
    pub target_is_assumed: bool,
    /// How the published risks stand for this update.
    pub published_risks: RiskTally,
    /// Something that could block it was not decided, whatever else was found.
    pub is_in_doubt: bool,
}

/// The published update risks, counted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct RiskTally {
    /// The day on which the table of risks was last changed.
    pub as_of: String,
    /// How many apply to this cluster and this update.
    pub applying: usize,
    /// How many are declared for this update, with a rule that could not be decided.
    pub undecided: usize,
    /// How many are about other updates or other clusters.
    pub not_applying: usize,
    /// If the target has risks: the nearest release of its stream that has none for this cluster.
    pub nearest_free_target: Option<String>,
}

words! {
    /// Whether an update can go ahead, from best to worst.
    Readiness {
        /// Nothing was found, in a bundle that shows enough.
        Ready = "ready",
        /// Nothing was found, but something that could stop the update was not decided.
        #[default]
        Unknown = "unknown",
        /// The update can start, but it may fail or break something.
        AtRisk = "at-risk",
        /// The update would be refused, or would not finish.
        Blocked = "blocked",
    }
}

words! {
    /// How one check of an update ended.
    CheckStatus {
        /// It would stop the update.
        Blocked = "blocked",
        /// It puts the update at risk.
        AtRisk = "at-risk",
        /// It is only worth knowing.
        Note = "note",
        /// It could not be decided.
        #[default]
        Unknown = "unknown",
        /// It found nothing that matters to this update.
        Passed = "passed",
    }
}

/// The JSON report of `preflight`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Preflight {
    /// The version of this format.
    pub schema_version: u32,
    /// What made the report.
    pub tool: Tool,
    /// What was sent, and how much of it could be read.
    pub bundle: BundleSummary,
    /// One entry for each cluster in the bundle.
    pub clusters: Vec<ClusterPreflight>,
}

/// Whether one cluster can be updated.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ClusterPreflight {
    /// What to call the cluster.
    pub name: Option<String>,
    /// The release that it runs.
    pub version: Option<String>,
    /// The gather time, as the bundle states it.
    pub gathered_at: Option<Timestamp>,
    /// The answer in one word.
    pub verdict: Readiness,
    /// The update.
    #[serde(flatten)]
    pub update: Update,
    /// What else to know, a sentence each.
    pub notes: Vec<String>,
    /// The worst first.
    pub checks: Vec<Check>,
    /// One shell script that collects what the undecided checks lack.
    pub script: Option<String>,
}

/// One check of an update.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Check {
    /// The id of its signature, or the published name of a risk.
    pub name: String,
    /// How it ended.
    pub status: CheckStatus,
    /// The id of its finding, for an ignore file.
    pub id: Option<String>,
    /// What it found, or what it would have found if it is undecided.
    pub title: Option<String>,
    /// How sure it is.
    pub confidence: Option<Confidence>,
    /// The objects that it is about.
    pub subjects: Vec<Subject>,
    /// Where the bundle shows it.
    pub evidence: Vec<Evidence>,
    /// Why it matters.
    pub cause: Option<String>,
    /// What to do before the update.
    pub workaround: Option<Workaround>,
    /// Tracker items and other sources.
    pub refs: Vec<Reference>,
    /// Why it is undecided.
    pub missing: Option<String>,
    /// The reason that an ignore file gives for ignoring it.
    pub ignored: Option<String>,
}

impl From<Verdict> for Readiness {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Healthy => Self::Ready,
            Verdict::Inconclusive => Self::Unknown,
            Verdict::Warning => Self::AtRisk,
            Verdict::Critical => Self::Blocked,
        }
    }
}

impl From<Severity> for CheckStatus {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Critical => Self::Blocked,
            Severity::Warning => Self::AtRisk,
            Severity::Info => Self::Note,
        }
    }
}

impl Preflight {
    /// None unless the analysis is about an update.
    pub(crate) fn of(analysis: &Analysis) -> Option<Self> {
        let clusters = analysis.clusters.iter().map(ClusterPreflight::of).collect::<Option<Vec<_>>>()?;
        (!clusters.is_empty()).then(|| Self {
            schema_version: analysis.schema_version,
            tool: analysis.tool.clone(),
            bundle: analysis.bundle.clone(),
            clusters,
        })
    }
}

impl ClusterPreflight {
    fn of(cluster: &ClusterReport) -> Option<Self> {
        let update = cluster.update.clone()?;
        let passed = cluster.outcomes.iter().filter(|(_, outcome)| **outcome == Outcome::Clear);
        let passed = passed.map(|(id, _)| Check { name: id.clone(), status: CheckStatus::Passed, ..Check::default() });
        let found = cluster.findings.iter().map(Check::found);
        Some(Self {
            name: cluster.name.clone(),
            version: cluster.version.clone(),
            gathered_at: cluster.gathered_at,
            verdict: cluster.verdict.into(),
            update,
            notes: cluster.notes.clone(),
            checks: found.chain(cluster.undetermined.iter().map(Check::undecided)).chain(passed).collect(),
            script: cluster.reach.script.clone(),
        })
    }
}

impl Check {
    fn found(finding: &Finding) -> Self {
        let Finding { id, signature, title, subjects, evidence, cause, workaround, refs, ignored, .. } =
            finding.clone();
        Self {
            name: signature,
            status: finding.severity.into(),
            id: Some(id),
            title: Some(title),
            confidence: Some(finding.confidence),
            subjects,
            evidence,
            cause: Some(cause),
            workaround,
            refs,
            missing: None,
            ignored,
        }
    }

    fn undecided(check: &Undetermined) -> Self {
        let Undetermined { signature, title, refs, missing, .. } = check.clone();
        Self { name: signature, title: Some(title), refs, missing: Some(missing), ..Self::default() }
    }
}
