//! Groups the checks that could not be decided by what they lack.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::model::{ClusterReport, Undetermined};

/// Checks that lack the same thing.
pub(super) struct Group<'a> {
    pub missing: &'a str,
    /// Where no gather would help, `missing` is not a thing but a clause on what went wrong.
    pub can_be_gathered: bool,
    pub checks: Vec<&'a Undetermined>,
}

impl Group<'_> {
    /// Why they were not decided, as a clause.
    pub(super) fn reason(&self) -> String {
        if self.can_be_gathered { format!("the bundle lacks {}", self.missing) } else { self.missing.to_owned() }
    }
}

/// The largest group first. A check is in as many groups as it has needs.
pub(super) fn groups(cluster: &ClusterReport) -> Vec<Group<'_>> {
    let mut by_need: BTreeMap<(&str, bool), Vec<&Undetermined>> = BTreeMap::new();
    for check in &cluster.undetermined {
        // An old saved report has only the sum of its needs.
        if check.needs.is_empty() {
            by_need.entry((&check.missing, !check.collect.is_empty())).or_default().push(check);
        }
        for need in &check.needs {
            by_need.entry((&need.missing, need.request.is_some())).or_default().push(check);
        }
    }
    let group = |((missing, can_be_gathered), checks)| Group { missing, can_be_gathered, checks };
    let mut groups: Vec<_> = by_need.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.checks.len()));
    groups
}
