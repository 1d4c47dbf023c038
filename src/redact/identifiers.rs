//! Collects from an index the names that identify its cluster.

use std::collections::BTreeSet;
use std::net::IpAddr;

use crate::index::{Cluster, Kind};
use crate::logs::Origin;

/// Domains that many clusters share. Reports need them in API groups and in links.
const PUBLIC_DOMAINS: [&str; 11] = [
    "openshift.com",
    "openshift.io",
    "redhat.com",
    "kubernetes.io",
    "k8s.io",
    "github.com",
    "amazonaws.com",
    "ibm.com",
    "cluster.local",
    "ec2.internal",
    "compute.internal",
];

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
            for account in ["status.platformStatus.gcp.projectID", "status.platformStatus.azure.resourceGroupName"] {
                identifiers.other.extend(fields(cluster, "Infrastructure.config.openshift.io", account));
            }
        }
        identifiers
    }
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
        own.extend(fields(cluster, kind, path).iter().map(|domain| domain.trim_start_matches("apps.").to_owned()));
    }
    let api_host = cluster.facts().identity.api_url.as_ref().and_then(|url| url.split(['/', ':']).nth(3));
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
        _ => !is_address && !PUBLIC_DOMAINS.contains(domain),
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
