//! What a run sets out to do: each bundle's name, and what it was like, so that no other run's result is taken for it.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::discover::{Case, Found, PassedOver};
use super::names::{self, Given};
use super::store::{Record, Store, VERSION};
use super::{Batch, stamp};
use crate::model::Tool;

/// Every shard makes one of all the bundles. The latest counts.
#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub version: u64,
    /// In microseconds, and later than every plan that its run could see.
    #[serde(default)]
    pub started: u64,
    pub settings: String,
    pub tool: Tool,
    /// In the order of their names.
    pub bundles: Vec<Planned>,
    #[serde(default)]
    pub passed_over: Vec<PassedOver>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Planned {
    pub key: String,
    /// Unique in the batch, and safe as a folder's name. A stand-in, if the batch is anonymized.
    pub name: String,
    /// See [`names::Spellings::origin`]. Empty in an anonymized batch.
    origin: Vec<String>,
    /// See [`stamp::Sample`].
    pub outline: Option<String>,
    /// The whole hash, where another shard's result has the same outline but may be of other bytes.
    content: Option<String>,
}

/// One bundle to analyze.
pub struct Input {
    pub case: Case,
    pub(super) planned: Planned,
    /// What it is called in a batch that is not anonymized.
    pub real_name: String,
}

impl Input {
    /// What it is called in the output folder.
    pub fn name(&self) -> &str {
        &self.planned.name
    }
}

impl Planned {
    /// Whether the record is of the bundle as this plan saw it.
    pub fn is_met_by(&self, record: &Record) -> bool {
        record.outline == self.outline && (self.content.is_none() || record.content == self.content)
    }
}

impl Plan {
    pub fn new(batch: &Batch, found: Found, store: &Store, earlier: Option<&Self>) -> (Self, Vec<Input>) {
        let anonymized = batch.tool.anonymized;
        let given = earlier.iter().flat_map(|plan| &plan.bundles);
        let given: Vec<_> = given.map(|it| Given { name: &it.name, origin: &it.origin }).collect();
        let spellings: Vec<_> = found.cases.iter().map(|case| &case.spellings).collect();
        let real_names = names::assign(&spellings, &given);
        let samples: Vec<_> = found.cases.iter().map(|case| stamp::sample(case.paths())).collect();
        let openings: Vec<_> = samples.iter().map(|sample| sample.opening.clone()).collect();
        let shown = if anonymized { names::stand_ins(&spellings, &openings) } else { real_names.clone() };

        let mut inputs = Vec::new();
        for ((case, sample), (name, real_name)) in
            found.cases.into_iter().zip(samples).zip(shown.into_iter().zip(real_names))
        {
            let origin = if anonymized { Vec::new() } else { case.spellings.origin() };
            let mut planned = Planned { key: names::key(&name), name, origin, outline: sample.outline, content: None };
            let of_other_shard = (!batch.shard.holds(&planned)).then(|| store.current(&planned, &batch.settings));
            if let Some(record) = of_other_shard.flatten().filter(|record| record.content.is_some())
                && record.metadata != stamp::of_metadata(case.paths())
            {
                planned.content = stamp::of_content(case.paths());
            }
            inputs.push(Input { case, planned, real_name });
        }
        inputs.sort_by(|a, b| a.name().cmp(b.name()));

        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64);
        let withheld = |it: PassedOver| PassedOver { name: it.name.filter(|_| !anonymized), ..it };
        let plan = Self {
            version: VERSION,
            started: now.max(earlier.map_or(0, |plan| plan.started.saturating_add(1))),
            settings: batch.settings.clone(),
            tool: batch.tool.clone(),
            bundles: inputs.iter().map(|input| input.planned.clone()).collect(),
            passed_over: found.passed_over.into_iter().map(withheld).collect(),
        };
        (plan, inputs)
    }
}
