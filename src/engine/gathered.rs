//! Decides whether finding nothing means that there is nothing: whether the bundle holds what a clause looks in.

use super::candidates::fits;
use super::clauses::{Run, Where};
use crate::expr::Need;
use crate::index::{CoverageState, Kind, Log};
use crate::kb::{Clause, Search};
use crate::logs::Origin;
use crate::text::glob_matches;

impl Run<'_, '_> {
    /// What the clause lacks, if anything. Under `not` it must have seen everything that it could have found;
    /// elsewhere it is enough that it had something to look in, since no gather holds every namespace.
    pub fn lack(&self, clause: &Clause, place: &Where, is_negated: bool) -> Option<Need> {
        let cluster = self.context.world.cluster;
        let need = match &clause.search {
            Search::Objects { kinds, .. } => {
                kinds.iter().find_map(|kind| self.lack_of_objects(kind, place, is_negated))
            }
            Search::Events { .. } => {
                let need =
                    self.lack_of_objects(&Kind::parse("Event"), &Where { names: Vec::new(), ..place.clone() }, false);
                need.map(|_| self.need_in("events", place))
            }
            Search::Logs { units, .. } | Search::Panics { units, .. } => self.lack_of_logs(clause, units, place),
            Search::Alerts(_) => cluster.alerts().is_none().then(|| Need::in_must_gather("alerts")),
            Search::File(glob) => {
                let is_there = cluster.files().iter().any(|file| glob_matches(glob, file.relative()));
                (!is_there).then(|| self.need_of_product(glob))
            }
            _ => None,
        };
        let is_cut_short =
            !cluster.facts().whole && (place.names.is_empty() || clause.patterns.start < clause.patterns.end);
        need.or_else(|| is_cut_short.then(|| self.need_of_product("the rest of the incomplete bundle")))
    }

    fn lack_of_objects(&self, kind: &Kind, place: &Where, is_negated: bool) -> Option<Need> {
        let (world, cluster) = (self.context.world, self.context.world.cluster);
        let namespace = exact(&place.namespaces);
        let is_located = namespace.is_some() || cluster.namespaced(kind) == Some(false);
        if let Some(name) = exact(&place.names) {
            let has_name =
                |object: &crate::index::Object| object.name() == name && fits(&place.namespaces, object.namespace());
            if cluster.get(kind, namespace.unwrap_or_default(), name).is_some()
                || (!is_located && cluster.of_kind(kind).iter().any(has_name))
            {
                return None;
            }
            if is_located {
                return world.lack(&cluster.coverage_of(kind, namespace.unwrap_or_default(), name), kind, namespace);
            }
        }
        let coverage = cluster.coverage(kind, namespace);
        if is_located || is_negated {
            return world.lack(&coverage, kind, namespace);
        }
        // An operator's workloads are looked for by name in any namespace, but they would be in its own.
        let home = self.installed().namespace.as_deref().filter(|_| !place.names.is_empty());
        match home {
            Some(home) => world.lack(&cluster.coverage(kind, Some(home)), kind, Some(home)),
            None => (coverage.state == CoverageState::Unknown).then(|| world.need(kind, None)),
        }
    }

    fn lack_of_logs(&self, clause: &Clause, units: &[String], place: &Where) -> Option<Need> {
        let cluster = self.context.world.cluster;
        let is_in_scope = |log: &&Log| match &log.origin {
            Origin::Container { namespace, pod, container } => {
                units.is_empty() && place.holds(namespace, pod, container)
            }
            Origin::Journal { unit, .. } => !units.is_empty() && (unit.is_empty() || fits(units, unit)),
            Origin::Unknown => false,
        };
        let logs: Vec<&Log> = cluster.logs().iter().filter(|log| log.digest.bytes > 0).filter(is_in_scope).collect();
        let patterns = self.signature.patterns_of(clause);
        if let Some(log) =
            logs.iter().find(|log| log.digest.overflowed.iter().any(|pattern| patterns.contains(pattern)))
        {
            let missing =
                format!("{} has more distinct matches than are kept; search it with `mgtriage grep`", log.path);
            return Some(Need { missing, collect: String::new() });
        }
        if !logs.is_empty() {
            return None;
        }
        if !units.is_empty() {
            return Some(Need::in_must_gather(format!("the journal of {}", units.join(" or "))));
        }
        let pod = Kind::parse("Pod");
        let mut pods = cluster
            .of_kind(&pod)
            .iter()
            .filter(|p| fits(&place.namespaces, p.namespace()) && fits(&place.names, p.name()));
        let has_no_logs = |p: &&crate::index::Object| {
            cluster.logs_of(p.namespace(), p.name()).iter().all(|log| log.digest.bytes == 0)
        };
        if let Some(silent) = pods.find(has_no_logs) {
            return Some(Need::in_namespace("pod logs", silent.namespace()));
        }
        let home = exact(&place.namespaces).or(self.installed().namespace.as_deref());
        let is_listed = match home {
            Some(_) => cluster.coverage(&pod, home).is_whole(),
            None => self.engine.product_of(self.signature).operators.is_empty() && !cluster.of_kind(&pod).is_empty(),
        };
        (!is_listed)
            .then(|| home.map_or_else(|| self.need_of_product("pod logs"), |home| Need::in_namespace("pod logs", home)))
    }

    fn need_in(&self, what: &str, place: &Where) -> Need {
        exact(&place.namespaces)
            .map_or_else(|| self.need_of_product(what), |namespace| Need::in_namespace(what, namespace))
    }

    fn need_of_product(&self, what: &str) -> Need {
        Need { missing: what.to_owned(), collect: self.installed().gather.clone() }
    }
}

/// The one name that these globs stand for.
pub fn exact(globs: &[String]) -> Option<&str> {
    if let [only] = globs { Some(only.as_str()).filter(|only| !only.contains('*')) } else { None }
}
