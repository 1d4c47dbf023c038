//! The tables in `knowledge-base/views.yaml`, which says what each means.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knowledge {
    pub all: Vec<String>,
    pub harmless_alerts: Vec<String>,
    pub conditions: Conditions,
    pub node_events: BTreeMap<String, Occurrence>,
    pub journal_lines: BTreeMap<String, Occurrence>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conditions {
    pub lanes: BTreeMap<String, String>,
    good: Vec<String>,
    bad: Vec<String>,
    neutral: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occurrence {
    pub lane: String,
    pub says: String,
    #[serde(default)]
    pub unhealthy: bool,
}

pub static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../knowledge-base/views.yaml")).expect("every analysis reads these tables")
});

impl Conditions {
    /// `None` if the condition is not worth showing with this status.
    pub fn is_unhealthy(&self, name: &str, status: &str) -> Option<bool> {
        let is_among = |names: &[String]| names.iter().any(|known| known == name);
        match status == "True" {
            is_true if is_among(&self.good) => Some(!is_true),
            true if is_among(&self.bad) => Some(true),
            true if is_among(&self.neutral) => Some(false),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::timeline::LANES;

    #[test]
    fn every_lane_can_be_asked_for() {
        let occurrences = KNOWLEDGE.node_events.values().chain(KNOWLEDGE.journal_lines.values());
        for lane in occurrences.map(|it| &it.lane).chain(KNOWLEDGE.conditions.lanes.values()) {
            assert!(LANES.contains(&&**lane), "{lane}");
        }
    }
}
