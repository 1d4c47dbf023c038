//! Groups the checks that could not be decided, and merges the commands that would decide them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::model::{ClusterReport, Undetermined};

/// Checks that lack the same thing.
pub(super) struct Group<'a> {
    pub missing: &'a str,
    pub checks: Vec<&'a Undetermined>,
}

impl Group<'_> {
    /// Where no gather would help, `missing` is not a thing but a clause on what went wrong.
    pub(super) fn can_be_gathered(&self) -> bool {
        self.checks.iter().any(|check| !check.collect.is_empty())
    }

    /// Why they were not decided, as a clause.
    pub(super) fn reason(&self) -> String {
        if self.can_be_gathered() { format!("the bundle lacks {}", self.missing) } else { self.missing.to_owned() }
    }
}

/// The largest group first.
pub(super) fn groups(cluster: &ClusterReport) -> Vec<Group<'_>> {
    let mut by_missing: BTreeMap<&str, Vec<&Undetermined>> = BTreeMap::new();
    for check in &cluster.undetermined {
        by_missing.entry(&check.missing).or_default().push(check);
    }
    let mut groups: Vec<_> = by_missing.into_iter().map(|(missing, checks)| Group { missing, checks }).collect();
    groups.sort_by_key(|group| Reverse(group.checks.len()));
    groups
}

/// As few commands as gather everything that the undetermined checks lack.
pub(super) fn commands(cluster: &ClusterReport) -> Vec<String> {
    combine(cluster.undetermined.iter().map(|check| check.collect.as_str()))
}

/// `oc adm inspect` takes either named objects or one list of types, so those two cannot share a command.
fn combine<'a>(commands: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut wants_default_gather = false;
    let mut images = BTreeSet::new();
    let mut inspections: BTreeMap<(bool, String), BTreeSet<&str>> = BTreeMap::new();
    let mut others = BTreeSet::new();
    for command in commands.flat_map(str::lines).flat_map(|line| line.split(" && ")) {
        let words: Vec<&str> = command.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["oc", "adm", "must-gather"] => wants_default_gather = true,
            ["oc", "adm", "must-gather", ref flags @ ..] if flags.iter().all(|flag| flag.starts_with("--image=")) => {
                images.extend(flags.iter().copied());
            }
            ["oc", "adm", "inspect", ref arguments @ ..] if !command.contains(['\'', '"', '$', '<', '#', ';', '|']) => {
                let (targets, flags) =
                    arguments.split_at(arguments.iter().take_while(|word| !word.starts_with('-')).count());
                let flags: String = flags.iter().map(|flag| format!(" {flag}")).collect();
                match targets {
                    [types] if !types.contains('/') => {
                        inspections.entry((true, flags)).or_default().extend(types.split(','))
                    }
                    [_, ..] if targets.iter().all(|target| target.contains('/')) => {
                        inspections.entry((false, flags)).or_default().extend(targets);
                    }
                    _ => _ = others.insert(command),
                }
            }
            _ => _ = others.insert(command),
        }
    }

    let mut combined = Vec::new();
    if wants_default_gather || !images.is_empty() {
        // Naming any image turns the default one off.
        let default = (wants_default_gather && !images.is_empty()).then_some("--image-stream=openshift/must-gather");
        combined.push(["oc adm must-gather"].into_iter().chain(default).chain(images).collect::<Vec<_>>().join(" "));
    }
    for ((are_types, flags), targets) in inspections {
        let targets = Vec::from_iter(targets).join(if are_types { "," } else { " " });
        combined.push(format!("oc adm inspect {targets}{flags}"));
    }
    combined.extend(others.into_iter().map(str::to_owned));
    combined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_of_one_shape_are_merged() {
        let commands = [
            "oc adm inspect ns/b",
            "oc adm inspect ns/a",
            "oc adm inspect ns/b",
            "oc adm inspect routes.route.openshift.io -A",
            "oc adm inspect pods -A",
            "oc adm inspect pods -n a",
            "oc adm inspect node worker-1",
            "",
            "oc adm must-gather",
            "oc adm must-gather --image=acm",
            "oc adm must-gather -- /usr/bin/gather_audit_logs",
        ];
        assert_eq!(
            combine(commands.into_iter()),
            [
                "oc adm must-gather --image-stream=openshift/must-gather --image=acm",
                "oc adm inspect ns/a ns/b",
                "oc adm inspect pods,routes.route.openshift.io -A",
                "oc adm inspect pods -n a",
                "oc adm inspect node worker-1",
                "oc adm must-gather -- /usr/bin/gather_audit_logs",
            ]
        );
    }
}
