//! Collects the names that identify a cluster: from its index, from a saved report, and from text.

use std::collections::BTreeSet;
use std::net::IpAddr;

use std::sync::LazyLock;

use serde::Deserialize;

use super::secrets::{Haystack, Pattern};
use crate::index::{Cluster, Kind};
use crate::logs::Origin;
use crate::model::Analysis;

#[derive(Deserialize)]
struct SharedDomains {
    api: Vec<String>,
    public: Vec<String>,
}

static SHARED: LazyLock<SharedDomains> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../knowledge-base/domains.yaml")).expect("the tests read this table")
});

/// A cluster's domain shows in its API's and its routes' names, even in a ticket that holds no objects.
static CLUSTER_DOMAIN: Pattern = Pattern::new(
    &[":6443", ":22623", ".apps."],
    r"\bapi(?:-int)?\.((?:[\w-]+\.)+[a-z]{2,}):(?:6443|22623)|\.apps\.((?:[\w-]+\.){2,}[a-z]{2,})\b",
);
/// An AWS load balancer, account or hosted zone, or an Azure subscription.
static CLOUD_NAME: Pattern = Pattern::new(
    &[".elb.", "arn:aws", ".dkr.ecr", "hostedzone/", "/subscriptions/"],
    r"(?:\\[nt]|%2F)?([\w-]{8,})\.(?:[a-z0-9-]+\.elb|elb\.[a-z0-9-]+)\.amazonaws\.com|arn:aws[\w-]*:[\w-]*:[\w-]*:(\d{12})|(\d{12})\.dkr\.ecr|hostedzone/(Z[A-Z0-9]{8,})|/subscriptions/([0-9a-f]{8}-[0-9a-f-]{27})",
);
const FILE_EXTENSIONS: [&str; 7] = [".yaml", ".json", ".log", ".txt", ".crt", ".key", ".pem"];

/// The names that only the bundle can tell. Addresses are recognised by their shape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identifiers {
    /// Names of nodes and hosts.
    pub nodes: Vec<String>,
    /// The cluster's DNS domains.
    pub domains: Vec<String>,
    /// Cluster ids.
    pub cluster_ids: Vec<String>,
    /// Other names, such as the infrastructure name.
    pub other: Vec<String>,
    /// The API groups of its kinds, which commands need as they are.
    pub api_groups: Vec<String>,
}

impl Identifiers {
    /// Those of all the clusters in a bundle, because one cluster's logs can name another.
    pub fn of<'c>(clusters: impl IntoIterator<Item = &'c Cluster>) -> Self {
        let mut identifiers = Self::default();
        for cluster in clusters {
            let facts = cluster.facts();
            let nodes = nodes(cluster);
            identifiers.domains.extend(domains(cluster, &nodes));
            identifiers.nodes.extend(without_aliases(cluster, nodes));
            identifiers.cluster_ids.extend(facts.identity.cluster_id.clone());
            identifiers.other.extend(facts.name.clone());
            for (kind, path) in [
                ("Infrastructure.config.openshift.io", "status.platformStatus.gcp.projectID"),
                ("Infrastructure.config.openshift.io", "status.platformStatus.azure.resourceGroupName"),
                ("DNS.config.openshift.io", "spec.publicZone.id"),
                ("DNS.config.openshift.io", "spec.privateZone.id"),
            ] {
                identifiers.other.extend(
                    fields(cluster, kind, path)
                        .into_iter()
                        .filter(|name| !path.contains("Zone") || is_telling_zone(name)),
                );
            }
            identifiers.other.extend(infrastructure_names(cluster));
            identifiers.api_groups.extend(cluster.kinds().map(|kind| kind.group.clone()));
            let definitions = cluster.of_kind(&Kind::parse("CustomResourceDefinition.apiextensions.k8s.io"));
            identifiers.api_groups.extend(definitions.iter().filter_map(|definition| group_in(definition.name())));
        }
        identifiers
    }

    /// Those that a saved report shows. It names fewer nodes than its bundle did.
    pub fn of_report(analysis: &Analysis) -> Self {
        let mut identifiers = Self::default();
        for cluster in &analysis.clusters {
            let tables = cluster.overview.tables.iter().filter(|table| table.id == "nodes");
            let listed = tables.flat_map(|table| &table.rows).filter_map(|row| row.cells.first());
            let subjects = cluster.findings.iter().flat_map(|finding| &finding.subjects);
            let hosts = subjects.filter(|subject| matches!(&*subject.kind, "Node" | "Machine" | "BareMetalHost"));
            let nodes: BTreeSet<String> = listed.chain(hosts.map(|host| &host.name)).cloned().collect();
            let settings = |ends: &'static [&str]| {
                let all = cluster.overview.configuration.iter();
                all.filter(|(key, _)| ends.iter().any(|end| key.ends_with(end))).map(|(_, value)| value.clone())
            };
            let own = settings(&[".spec.baseDomain", ".spec.domain", ".spec.appsDomain"]).collect();
            identifiers.domains.extend(all_domains(own, cluster.identity.api_url.as_deref(), &nodes));
            identifiers.nodes.extend(nodes);
            identifiers.cluster_ids.extend(cluster.identity.cluster_id.clone());
            identifiers.other.extend(cluster.name.clone());
            identifiers.other.extend(settings(&["Zone.id"]).filter(|name| is_telling_zone(name)));
            identifiers.other.extend(settings(&[".projectID", ".resourceGroupName"]));
            identifiers.api_groups.extend(cluster.objects.keys().filter_map(|kind| group_in(kind)));
        }
        identifiers
    }

    /// Those of two gathers, for one set of stand-ins.
    pub fn join(mut self, other: Self) -> Self {
        self.nodes.extend(other.nodes);
        self.domains.extend(other.domains);
        self.cluster_ids.extend(other.cluster_ids);
        self.other.extend(other.other);
        self.api_groups.extend(other.api_groups);
        self
    }

    /// Adds the names that `text` gives away by their place in it. `is_in_group` knows its API groups.
    pub(super) fn learn(&mut self, text: &Haystack<'_>, is_in_group: impl Fn(usize) -> bool) {
        for range in CLUSTER_DOMAIN.ranges(text) {
            let found = &text.lower[range.clone()];
            let file = FILE_EXTENSIONS.iter().find_map(|extension| found.strip_suffix(extension));
            let domain = file.unwrap_or(found);
            // As in `io.k8s.api.apps.v1.Deployment.spec`.
            let is_schema = ["v1.", "v1alpha", "v1beta"].iter().any(|version| domain.starts_with(version));
            let is_api = SHARED.api.iter().any(|api| format!(".{domain}.").contains(&format!(".{api}.")));

            if !(is_schema
                || is_api
                || is_in_group(range.start)
                || file.is_some_and(|stem| stem.matches('.').count() < 2))
            {
                self.domains.extend(with_parents(domain).map(str::to_owned));
            }
        }
        self.other.extend(CLOUD_NAME.ranges(text).map(|range| text.text[range].to_owned()));
    }
}

/// On GCP a zone's id is a name that the user picks, and may be a word such as `dns` that reports need.
fn is_telling_zone(id: &str) -> bool {
    id.len() >= 12 || id.contains(|c: char| !c.is_ascii_lowercase())
}

/// What follows a kind or a plural.
fn group_in(name: &str) -> Option<String> {
    name.split_once('.').map(|(_, group)| group.to_owned())
}

/// Insights blanks the name in the Infrastructure object, but not in the machines' labels.
fn infrastructure_names(cluster: &Cluster) -> BTreeSet<String> {
    let kinds = cluster.kinds().filter(|kind| kind.group == "machine.openshift.io");
    let label = |object: &crate::index::Object| {
        let labels = object.root().get("metadata")?.get("labels")?;
        labels.get("machine.openshift.io/cluster-api-cluster")?.text().map(String::from)
    };
    kinds.flat_map(|kind| cluster.of_kind(kind)).filter_map(label).collect()
}

fn fields(cluster: &Cluster, kind: &str, path: &str) -> Vec<String> {
    let objects = cluster.of_kind(&Kind::parse(kind));
    objects.iter().filter_map(|object| object.root().text_at(path)).map(String::from).collect()
}

/// A node that was deleted, or never gathered, is still named by its pods, events, alerts and journals.
fn nodes(cluster: &Cluster) -> BTreeSet<String> {
    let mut names = BTreeSet::from_iter(fields(cluster, "Pod", "spec.nodeName"));
    for kind in ["Node", "Machine.machine.openshift.io", "BareMetalHost.metal3.io"] {
        for host in cluster.of_kind(&Kind::parse(kind)) {
            let addresses = host.root().items_at("status.addresses").filter_map(|entry| entry.text_at("address"));
            names.extend(addresses.map(String::from).chain([host.name().to_owned()]));
        }
    }
    let mut mentioned: BTreeSet<&str> = BTreeSet::new();
    for event in cluster.events() {
        // Other components give their pod's name as the host.
        mentioned.extend((&*event.component == "kubelet").then_some(&*event.host));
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
    names.extend(mentioned.into_iter().map(str::to_owned));
    names.retain(|name| !name.is_empty() && name.parse::<IpAddr>().is_err());
    names
}

/// A Node's other names share its first label, which is replaced wherever it stands. So one node has one stand-in.
fn without_aliases(cluster: &Cluster, mut names: BTreeSet<String>) -> BTreeSet<String> {
    fn first_label(name: &str) -> &str {
        name.split('.').next().unwrap_or(name)
    }
    let nodes: BTreeSet<&str> = cluster.of_kind(&Kind::parse("Node")).iter().map(|node| node.name()).collect();
    let labels: BTreeSet<&str> = nodes.iter().map(|node| first_label(node)).collect();
    names.retain(|name| nodes.contains(name.as_str()) || !labels.contains(first_label(name)));
    names
}

fn domains(cluster: &Cluster, nodes: &BTreeSet<String>) -> BTreeSet<String> {
    let mut own = fields(cluster, "DNS.config.openshift.io", "spec.baseDomain");
    for (kind, path) in [
        ("Ingress.config.openshift.io", "spec.domain"),
        ("Ingress.config.openshift.io", "spec.appsDomain"),
        ("IngressController.operator.openshift.io", "status.domain"),
    ] {
        own.extend(fields(cluster, kind, path));
    }
    all_domains(own, cluster.facts().identity.api_url.as_deref(), nodes)
}

/// The domains in the settings, in the API's address and in the nodes' names, with their parents.
fn all_domains(settings: Vec<String>, api_url: Option<&str>, nodes: &BTreeSet<String>) -> BTreeSet<String> {
    let mut own: Vec<_> = settings.iter().map(|domain| domain.trim_start_matches("apps.").to_owned()).collect();
    let api_host = api_url.and_then(|url| url.split(['/', ':']).nth(3));
    own.extend(api_host.map(|host| host.trim_start_matches("api.").to_owned()));
    own.extend(nodes.iter().filter_map(|node| node.split_once('.')).map(|(_, domain)| domain.to_owned()));
    own.iter().flat_map(|domain| with_parents(domain)).map(str::to_owned).collect()
}

/// The domain, and those above it that still name its owner, whose proxies and registries live there.
fn with_parents(domain: &str) -> impl Iterator<Item = &str> {
    let is_address = domain.parse::<IpAddr>().is_ok();
    let names_an_owner = move |domain: &&str| match domain.split('.').collect::<Vec<_>>()[..] {
        [_] => false,
        ["co" | "com" | "org" | "net" | "gov" | "edu" | "ac", country] if country.len() == 2 => false,
        _ => !is_address && !SHARED.api.iter().chain(&SHARED.public).any(|shared| shared == domain),
    };
    std::iter::successors(Some(domain), |domain| Some(domain.split_once('.')?.1)).take_while(names_an_owner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parents_stop_at_what_is_shared() {
        let parents = |domain| with_parents(domain).collect::<Vec<_>>();
        assert_eq!(parents("prod.acme.co.uk"), ["prod.acme.co.uk", "acme.co.uk"]);
        assert_eq!(parents("lab.redhat.com"), ["lab.redhat.com"]);
        assert!(parents("ec2.internal").is_empty() && parents("10.0.0.1").is_empty());
    }
}
