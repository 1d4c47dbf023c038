//! Compares what two gathers show of versions, nodes, operators and settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::sight::Sight;
use crate::model::{ClusterReport, Table};
use crate::text::count;

/// The overview's tables that are compared, with the kind that each lists. Findings stand for the others.
const TABLES: [(&str, &str); 4] = [
    ("nodes", "Node"),
    ("operators", "ClusterOperator.config.openshift.io"),
    ("installed-operators", "ClusterServiceVersion.operators.coreos.com"),
    ("pools", "MachineConfigPool.machineconfiguration.openshift.io"),
];
const NAMESPACE_COLUMN: &str = "Namespace";
/// It moves whenever a condition flickers.
const TIME_COLUMN: &str = "Since";
/// A setting's name leaves this group out.
const USUAL_GROUP: &str = "config.openshift.io";

#[derive(Serialize)]
pub(super) struct Change {
    /// `cluster`, `nodes`, `operators`, `installed-operators`, `pools` or `configuration`.
    pub area: &'static str,
    pub name: String,
    /// None where the whole of `name` changed, came or went.
    pub field: Option<String>,
    /// None for what was added.
    pub old: Option<String>,
    /// None for what was removed.
    pub new: Option<String>,
}

/// The changes, and what could not be compared.
pub(super) fn compare(old: Sight<'_>, new: Sight<'_>) -> (Vec<Change>, Vec<String>) {
    let mut comparison = Comparison { old, new, changes: Vec::new(), not_compared: Vec::new() };
    comparison.identity();
    TABLES.into_iter().for_each(|(id, kind)| comparison.table(id, kind));
    comparison.configuration();
    (comparison.changes, comparison.not_compared)
}

struct Comparison<'a> {
    old: Sight<'a>,
    new: Sight<'a>,
    changes: Vec<Change>,
    not_compared: Vec<String>,
}

/// Cells by column, for each row by its name and namespace.
type Rows<'a> = BTreeMap<(&'a str, Option<&'a str>), Vec<(&'a str, String)>>;

impl<'a> Comparison<'a> {
    fn identity(&mut self) {
        let facts = |cluster: &'a ClusterReport| {
            let identity = &cluster.identity;
            // With a version in hand, having no update is a fact too.
            let update = cluster.version.as_ref().map(|_| identity.updating_to.as_deref().unwrap_or("none"));
            [
                ("Version", cluster.version.as_deref()),
                ("Update in progress", update),
                ("Channel", identity.channel.as_deref()),
                ("Kubernetes version", identity.kubernetes_version.as_deref()),
                ("Platform", identity.platform.as_deref()),
                ("Topology", identity.topology.as_deref()),
                ("Network type", identity.network_type.as_deref()),
            ]
        };
        for ((name, old), (_, new)) in facts(self.old.cluster).into_iter().zip(facts(self.new.cluster)) {
            if old.is_some() && new.is_some() && old != new {
                let (old, new) = (old.map(str::to_owned), new.map(str::to_owned));
                self.changes.push(Change { area: "cluster", name: name.to_owned(), field: None, old, new });
            }
        }
    }

    fn table(&mut self, area: &'static str, kind: &str) {
        let find = |sight: Sight<'a>| sight.cluster.overview.tables.iter().find(|it| it.id == area && it.gathered);
        let (old_table, new_table) = match (find(self.old), find(self.new)) {
            (Some(old), Some(new)) => (old, new),
            (None, None) => return,
            (Some(only), None) => return self.not_compared.push(format!("{}: not in the new bundle.", only.title)),
            (None, Some(only)) => return self.not_compared.push(format!("{}: not in the old bundle.", only.title)),
        };
        let (old_rows, new_rows, mut unsure) = (rows(old_table), rows(new_table), 0);
        for key @ (name, namespace) in old_rows.keys().chain(new_rows.keys()).collect::<BTreeSet<_>>() {
            let name = namespace.map_or_else(|| name.to_string(), |namespace| format!("{namespace}/{name}"));
            let (old, new) = (old_rows.get(key), new_rows.get(key));
            if let Some((old, new)) = old.zip(new) {
                for (column, before) in old {
                    if let Some((_, after)) = new.iter().find(|(it, after)| it == column && after != before) {
                        let (field, old, new) = (Some(column.to_string()), Some(before.clone()), Some(after.clone()));
                        self.changes.push(Change { area, name: name.clone(), field, old, new });
                    }
                }
                continue;
            }
            let (lacking, holding) = self.lacking_and_holding(old.is_some());
            let is_cut = if old.is_some() { new_table } else { old_table }.rows_omitted > 0;
            if !is_cut && lacking.shows(kind, *namespace, holding) {
                self.changes.push(Change { area, name, field: None, old: old.map(describe), new: new.map(describe) });
            } else {
                unsure += 1;
            }
        }
        self.leave_out(&new_table.title, unsure, "object");
    }

    fn configuration(&mut self) {
        let [old, new] = [self.old, self.new].map(|sight| &sight.cluster.overview.configuration);
        let mut unsure = 0;
        for name in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let (before, after) = (old.get(name), new.get(name));
            if before == after {
                continue;
            }
            let (lacking, holding) = self.lacking_and_holding(before.is_some());
            if before.and(after).is_some() || would_hold(lacking, name, holding) {
                let (old, new) = (before.cloned(), after.cloned());
                self.changes.push(Change { area: "configuration", name: name.clone(), field: None, old, new });
            } else {
                unsure += 1;
            }
        }
        self.leave_out("Configuration", unsure, "setting");
    }

    fn lacking_and_holding(&self, is_in_old: bool) -> (Sight<'a>, Sight<'a>) {
        if is_in_old { (self.new, self.old) } else { (self.old, self.new) }
    }

    fn leave_out(&mut self, title: &str, unsure: usize, noun: &str) {
        if unsure > 0 {
            let number = count(unsure, noun);
            self.not_compared
                .push(format!("{title}: {number} in one bundle that the other may just not have gathered."));
        }
    }
}

fn rows(table: &Table) -> Rows<'_> {
    let mut rows = Rows::new();
    for row in &table.rows {
        let mut cells = table.columns.iter().map(String::as_str).zip(row.cells.iter().map(String::as_str));
        let Some((_, name)) = cells.next() else { continue };
        let namespace = cells.clone().find(|(column, _)| *column == NAMESPACE_COLUMN).map(|(_, cell)| cell);
        let cells = cells.filter(|(column, _)| ![NAMESPACE_COLUMN, TIME_COLUMN].contains(column));
        // An operator that is being replaced has two rows.
        rows.entry((name, namespace))
            .and_modify(|known| {
                known.iter_mut().zip(cells.clone()).for_each(|(it, (_, more))| it.1 += &format!(" + {more}"))
            })
            .or_insert_with(|| cells.map(|(column, cell)| (column, cell.to_owned())).collect());
    }
    rows
}

fn describe(cells: &Vec<(&str, String)>) -> String {
    let filled = cells.iter().filter(|(_, cell)| !cell.is_empty());
    filled.map(|(column, cell)| format!("{column}: {cell}")).collect::<Vec<_>>().join(", ")
}

/// Whether a gather would hold the setting `Kind/[namespace/]name.field.path`, if it were set.
fn would_hold(sight: Sight<'_>, setting: &str, other: Sight<'_>) -> bool {
    let Some((kind, rest)) = setting.split_once('/') else { return false };
    let name = &rest[..rest.find(".spec").or_else(|| rest.find('.')).unwrap_or(rest.len())];
    let object = format!("{kind}/{name}.");
    let mut from_object = sight.cluster.overview.configuration.range(object.clone()..);
    let kind = if kind.contains('.') { kind.to_owned() } else { format!("{kind}.{USUAL_GROUP}") };
    from_object.next().is_some_and(|(sibling, _)| sibling.starts_with(&object))
        || sight.shows(&kind, name.split_once('/').map(|(namespace, _)| namespace), other)
}
