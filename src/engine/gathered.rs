//! Decides whether finding nothing means that there is nothing: whether the bundle holds what a clause looks in.

use std::collections::HashSet;

use super::candidates::fits;
use super::clauses::{Run, Where};
use crate::index::{CoverageState, Kind, Log, Object};
use crate::kb::{Clause, Search};
use crate::logs::Origin;
use crate::model::{Need, Request};
use crate::text::{count, glob_matches};

/// A journal is asked for on no more nodes than this, those that are not ready first.
const MOST_JOURNALS: usize = 5;

impl<'a> Run<'_, 'a> {
    /// What the clause lacks. Under `not` it must have seen everything that it could have found; elsewhere it is
    /// enough that it had something to look in, since no gather holds every namespace.
    pub fn lack(&self, clause: &Clause, place: &Where, is_negated: bool) -> Vec<Need> {
        let (world, cluster) = (self.context.world, self.context.world.cluster);
        let mut needs = self.loss(clause, place);
        match &clause.search {
            Search::Objects { kinds, .. } => {
                needs.extend(kinds.iter().filter_map(|kind| self.lack_of_objects(kind, place, is_negated)));
            }
            Search::Events { .. } => {
                let anywhere = Where { names: Vec::new(), ..place.clone() };
                needs.extend(self.lack_of_objects(&Kind::parse("Event"), &anywhere, false));
            }
            Search::Logs { units, .. } | Search::Panics { units, .. } if !units.is_empty() => {
                needs.extend(self.lack_of_journals(units, place));
            }
            Search::Logs { .. } | Search::Panics { .. } | Search::Repeats(_) => {
                needs.extend(self.lack_of_pod_logs(place))
            }
            Search::Alerts(_) if cluster.alerts().is_none() => {
                needs.push(world.need("alerts", Request::DEFAULT_GATHER))
            }
            Search::File(glob) if !cluster.files().iter().any(|file| glob_matches(glob, file.relative())) => {
                needs.push(self.need_of_product(glob));
            }
            _ => {}
        }
        // A default gather that finished holds the platform, whatever became of the others.
        let has_its_own =
            self.engine.product_of(self.signature).platform && cluster.facts().was_asked(&Request::DEFAULT_GATHER);
        let could_be_anywhere = place.names.is_empty() || !clause.patterns.is_empty();
        if needs.is_empty() && !cluster.facts().whole && !has_its_own && could_be_anywhere {
            needs.push(Need::new("the rest of the incomplete bundle", self.installed().gather.clone()));
        }
        needs
    }

    /// What was sent for the clause to look in, and could not be read or kept.
    pub fn loss(&self, clause: &Clause, place: &Where) -> Vec<Need> {
        let (world, events) = (self.context.world, [Kind::parse("Event")]);
        let kinds: &[Kind] = match &clause.search {
            Search::Objects { kinds, .. } => kinds,
            Search::Events { .. } => &events,
            Search::Logs { units, .. } | Search::Panics { units, .. } => {
                return self.logs_in_scope(units, place).filter_map(|log| self.loss_in(log, clause)).take(3).collect();
            }
            _ => &[],
        };
        let is_found = |kind: &Kind| {
            let is_it = |it: &Object| exact(&place.names) == Some(it.name()) && fits(&place.namespaces, it.namespace());
            !matches!(clause.search, Search::Events { .. }) && world.cluster.of_kind(kind).iter().any(is_it)
        };
        let lost_of = |kind| {
            let lost =
                world.cluster.lost_listings(kind).filter(|lost| lost.is_empty() || fits(&place.namespaces, lost));
            let lost =
                lost.filter(|_| !is_found(kind) && !world.cluster.coverage(kind, exact(&place.namespaces)).is_whole());
            lost.map(|lost| world.need_of_kind(kind, exact(&place.namespaces).or(Some(lost))))
                .take(4)
                .collect::<Vec<_>>()
        };
        kinds.iter().flat_map(lost_of).chain(self.unshown(clause, kinds, place)).collect()
    }

    /// What a partial object hides of the conditions or the words that the clause looks for.
    fn unshown(&self, clause: &Clause, kinds: &[Kind], place: &Where) -> Option<Need> {
        let world = self.context.world;
        let Search::Objects { conditions, .. } = &clause.search else { return None };
        let hides = |object: &&Object| {
            object.is_partial()
                && place.holds(object.namespace(), object.name(), "")
                && (!clause.patterns.is_empty() || conditions.iter().any(|(name, _)| !object.shows_condition(name)))
        };
        let kinds = kinds.iter().filter(|_| world.cluster.facts().is_pasted);
        kinds.flat_map(|kind| world.cluster.of_kind(kind)).find(hides).map(|object| world.need_of_fields(object))
    }

    fn loss_in(&self, log: &Log, clause: &Clause) -> Option<Need> {
        let patterns = self.signature.patterns_of(clause);
        let what = || format!("the whole of {}", log.path.rsplit('/').next().unwrap_or(&log.path));
        let is_over_cap = match clause.search {
            Search::Panics { .. } => log.digest.has_dropped_panics,
            _ => log.digest.overflowed.iter().any(|pattern| patterns.contains(pattern)),
        };
        let past_help =
            |what| Some(Need::past_help(format!("{} has {what}; search it with `mgtriage grep`", log.path)));
        match &log.origin {
            _ if is_over_cap => past_help("more distinct matches than are kept"),
            _ if log.digest.long_lines > 0 && !log.is_damaged => past_help("a line too long to be searched to its end"),
            _ if !log.is_damaged => None,
            Origin::Container { namespace, pod, .. } if !namespace.is_empty() => Some(Need::new(
                format!("{} of Pod {namespace}/{pod}", what()),
                Request::Namespace { name: namespace.clone() },
            )),
            Origin::Journal { unit, node: Some(node) } if !unit.is_empty() => {
                Some(Need::new(what(), Request::Journal { unit: unit.clone(), nodes: vec![node.clone()] }))
            }
            _ => Some(Need::new(what(), Request::DEFAULT_GATHER)),
        }
    }

    fn lack_of_objects(&self, kind: &Kind, place: &Where, is_negated: bool) -> Option<Need> {
        let (world, cluster) = (self.context.world, self.context.world.cluster);
        let namespace = exact(&place.namespaces);
        let is_located = namespace.is_some() || cluster.namespaced(kind) == Some(false);
        if let Some(name) = exact(&place.names) {
            let has_name = |object: &Object| object.name() == name && fits(&place.namespaces, object.namespace());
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
            None => (coverage.state == CoverageState::Unknown).then(|| world.need_of_kind(kind, None)),
        }
    }

    fn logs_in_scope(&self, units: &[String], place: &Where) -> impl Iterator<Item = &'a Log> {
        self.context.world.cluster.logs().iter().filter(move |log| match &log.origin {
            Origin::Container { namespace, pod, container } => {
                units.is_empty() && place.holds(namespace, pod, container)
            }
            Origin::Journal { unit, .. } => !units.is_empty() && (unit.is_empty() || fits(units, unit)),
            Origin::Unknown => false,
        })
    }

    /// A journal says nothing of the nodes that it was not read on.
    fn lack_of_journals(&self, units: &[String], place: &Where) -> Option<Need> {
        let (world, what) = (self.context.world, format!("journal of {}", units.join(" or ").replace('*', "")));
        let journals: Vec<&Log> = self.logs_in_scope(units, place).filter(|log| log.digest.bytes > 0).collect();
        let node_of =
            |log: &&'a Log| if let Origin::Journal { node, .. } = &log.origin { node.as_deref() } else { None };
        let own: HashSet<&str> = journals
            .iter()
            .filter_map(node_of)
            .map(|host| world.cluster.node_for_host(host).map_or(host, Object::name))
            .collect();
        let shared = || journals.iter().filter(|log| node_of(log).is_none());
        let is_seen = |node: &Object| {
            own.contains(node.name()) || shared().any(|log| !log.is_of_control_plane || is_control_plane(node))
        };
        let nodes = world.cluster.of_kind(&Kind::parse("Node")).iter();
        let mut unseen: Vec<&Object> = nodes.filter(|node| !is_seen(node) && !is_windows(node)).collect();
        // The kernel is no unit, so `oc adm node-logs -u` cannot ask for its log.
        if units[0] == "kernel" && !unseen.is_empty() {
            let what =
                if journals.is_empty() { "dmesg".into() } else { format!("dmesg of {}", count(unseen.len(), "node")) };
            return Some(world.need(what, Request::DEFAULT_GATHER));
        }
        if unseen.is_empty() {
            return journals.is_empty().then(|| world.need(what, Request::DEFAULT_GATHER));
        }
        unseen.sort_by_key(|node| is_ready(node));
        let missing = match (shared().next(), journals.is_empty()) {
            (_, true) => what,
            (Some(_), _) if own.is_empty() => format!("{what} on the workers (only the control plane's was seen)"),
            _ => format!("{what} on {}", count(unseen.len(), "node")),
        };
        let nodes = unseen.iter().take(MOST_JOURNALS).map(|node| node.name().to_owned()).collect();
        Some(world.need(missing, Request::Journal { unit: units[0].replace('*', ""), nodes }))
    }

    fn lack_of_pod_logs(&self, place: &Where) -> Option<Need> {
        let (world, cluster, pod) = (self.context.world, self.context.world.cluster, Kind::parse("Pod"));
        if self.logs_in_scope(&[], place).any(|log| log.digest.bytes > 0) {
            return None;
        }
        let mut pods = cluster
            .of_kind(&pod)
            .iter()
            .filter(|p| fits(&place.namespaces, p.namespace()) && fits(&place.names, p.name()));
        let has_no_logs =
            |p: &&Object| cluster.logs_of(p.namespace(), p.name()).iter().all(|log| log.digest.bytes == 0);
        if let Some(silent) = pods.find(has_no_logs) {
            return Some(world.need_in_namespace("pod logs", silent.namespace()));
        }
        match exact(&place.namespaces).or(self.installed().namespace.as_deref()) {
            Some(home) => {
                (!cluster.coverage(&pod, Some(home)).is_whole()).then(|| world.need_in_namespace("pod logs", home))
            }
            None if self.engine.product_of(self.signature).operators.is_empty()
                && !cluster.of_kind(&pod).is_empty() =>
            {
                None
            }
            None => Some(self.need_of_product("pod logs")),
        }
    }

    fn need_of_product(&self, what: &str) -> Need {
        self.context.world.need(what, self.installed().gather.clone())
    }
}

/// The one name that these globs stand for.
pub fn exact(globs: &[String]) -> Option<&str> {
    if let [only] = globs { Some(only.as_str()).filter(|only| !only.contains('*')) } else { None }
}

fn label(node: &Object, key: &str) -> Option<String> {
    Some(node.root().at("metadata.labels")?.get(key)?.text().unwrap_or_default().into_owned())
}

fn is_control_plane(node: &Object) -> bool {
    ["master", "control-plane"].iter().any(|role| label(node, &format!("node-role.kubernetes.io/{role}")).is_some())
}

fn is_windows(node: &Object) -> bool {
    label(node, "kubernetes.io/os").as_deref() == Some("windows")
}

fn is_ready(node: &Object) -> bool {
    let mut conditions = node.root().items_at("status.conditions");
    conditions
        .any(|it| it.text_at("type").as_deref() == Some("Ready") && it.text_at("status").as_deref() == Some("True"))
}
