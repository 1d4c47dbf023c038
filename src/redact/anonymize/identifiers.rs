//! Collects what only the bundle can tell about its names: from its index, or from a saved report.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashSet;

use super::table::{Role, TABLE};
use crate::document::Node;
use crate::index::{Cluster, Kind};
use crate::logs::Origin;
use crate::model::{Analysis, Identity};
use crate::tables::Tables;
use crate::text::glob_matches;

/// The names in a bundle's objects. Those in a report's text are found when it is anonymised.
#[derive(Clone, Default)]
pub struct Identifiers {
    /// They say which hosts are public.
    pub(super) tables: Arc<Tables>,
    pub(super) names: BTreeSet<(Role, String)>,
    /// The API groups of its kinds. An unknown one may be a vendor's, so it does not show who the owner is.
    pub(super) api_groups: HashSet<String>,
    /// What its namespaces, objects and kinds are called.
    pub(super) kept: HashSet<String>,
}

impl Identifiers {
    pub(super) fn with(tables: &Arc<Tables>) -> Self {
        Self { tables: Arc::clone(tables), ..Self::default() }
    }

    /// Those of all the clusters in a bundle, because one cluster's logs can name another.
    pub fn of<'c>(clusters: impl IntoIterator<Item = &'c Cluster>, tables: &Arc<Tables>) -> Self {
        let mut identifiers = Self::with(tables);
        for cluster in clusters {
            let facts = cluster.facts();
            identifiers.add_identity(&facts.name, &facts.identity);
            identifiers.add_fields(cluster);
            identifiers.add(Role::Node, mentioned_nodes(cluster));

            let objects = cluster.objects().iter().map(|object| object.path());
            let logs = cluster.logs().iter().map(|log| log.path.as_str());
            let paths = objects.chain(logs).chain(cluster.files().iter().map(|file| file.path()));
            identifiers.add(Role::Path, paths.collect::<HashSet<_>>());

            let definitions = cluster.of_kind(&Kind::parse("CustomResourceDefinition.apiextensions.k8s.io"));
            identifiers.api_groups.extend(definitions.iter().filter_map(|definition| group_in(definition.name())));
            identifiers.api_groups.extend(cluster.kinds().map(|kind| kind.group.clone()));
            let objects = cluster.objects().iter().filter(|object| object.kind().kind != "Event");
            identifiers.keep(objects.flat_map(|object| [object.namespace(), object.name()]));
            identifiers.keep(cluster.kind_names());
        }
        identifiers
    }

    /// Those that a saved report shows. It names fewer than its bundle did.
    pub fn of_report(analysis: &Analysis, tables: &Arc<Tables>) -> Self {
        let mut identifiers = Self::with(tables);
        for cluster in &analysis.clusters {
            identifiers.add_identity(&cluster.name, &cluster.identity);
            let tables = cluster.overview.tables.iter().filter(|table| table.id == "nodes");
            identifiers.add(Role::Node, tables.flat_map(|table| &table.rows).filter_map(|row| row.cells.first()));
            let subjects = || cluster.findings.iter().flat_map(|finding| &finding.subjects);
            for field in &TABLE.fields {
                let kind = Kind::parse(&field.kind).kind;
                let named = subjects().filter(|subject| subject.kind == kind && field.at.has("metadata.name"));
                identifiers.add(field.is, named.map(|subject| &subject.name));
                for path in field.at.iter() {
                    let glob = format!("{kind}*/*.{}", path.replace(".*", "*"));
                    let settings = cluster.overview.configuration.iter().filter(|(key, _)| glob_matches(&glob, key));
                    identifiers.add(field.is, settings.flat_map(|(_, values)| values.split(", ")));
                }
            }
            identifiers.api_groups.extend(cluster.objects.keys().filter_map(|kind| group_in(kind)));
            identifiers.keep(subjects().flat_map(|it| [it.namespace.as_deref().unwrap_or_default(), &it.name]));
        }
        identifiers
    }

    /// Those of two gathers, for one set of stand-ins.
    pub fn join(mut self, other: Self) -> Self {
        self.names.extend(other.names);
        self.api_groups.extend(other.api_groups);
        self.kept.extend(other.kept);
        self
    }

    pub(super) fn add(&mut self, role: Role, names: impl IntoIterator<Item = impl AsRef<str>>) {
        self.names.extend(names.into_iter().map(|name| (role, name.as_ref().to_owned())));
    }

    fn keep<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.kept.extend(names.map(str::to_owned));
    }

    fn add_identity(&mut self, name: &Option<String>, identity: &Identity) {
        self.add(Role::Cluster, name);
        self.add(Role::Id, &identity.cluster_id);
        let api_host = identity.api_url.as_ref().and_then(|url| url.split(['/', ':']).nth(3));
        self.add(Role::Domain, api_host.map(|host| host.trim_start_matches("api.")));
    }

    fn add_fields(&mut self, cluster: &Cluster) {
        for field in &TABLE.fields {
            let mut values = Vec::new();
            for object in cluster.of_kind(&Kind::parse(&field.kind)) {
                field.at.iter().for_each(|path| collect(object.root(), path, &mut values));
            }
            self.add(field.is, values);
        }
    }
}

fn collect(node: Node<'_>, path: &str, values: &mut Vec<String>) {
    // A label's key has dots of its own.
    let (step, rest) = path.split_once('.').filter(|_| node.get(path).is_none()).unwrap_or((path, ""));
    match step {
        "" => values.extend(node.text().map(String::from)),
        "*" => node.items().for_each(|item| collect(item, rest, values)),
        key => node.get(key).into_iter().for_each(|value| collect(value, rest, values)),
    }
}

/// What follows a kind or a plural.
fn group_in(name: &str) -> Option<String> {
    name.split_once('.').map(|(_, group)| group.to_owned())
}

/// A node that was deleted, or never gathered, is still named by events, alerts and journals.
fn mentioned_nodes(cluster: &Cluster) -> HashSet<&str> {
    let mut mentioned = HashSet::default();
    for event in cluster.events() {
        // Other components give their pod's name as the host.
        mentioned.extend((&*event.source.component == "kubelet").then_some(&*event.host));
        mentioned.extend((event.about.kind == "Node").then_some(&*event.about.name));
    }
    let alerts = cluster.alerts().into_iter().flatten();
    mentioned.extend(alerts.filter_map(|alert| alert.labels.get("node")).map(String::as_str));
    for log in cluster.logs() {
        mentioned.extend(log.digest.hits.iter().filter_map(|hit| hit.host.as_deref()));
        if let Origin::Journal { node, .. } = &log.origin {
            mentioned.extend(node.as_deref());
        }
    }
    mentioned
}
