//! What cluster this is, what it runs, and when it was gathered.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Cluster, Excerpt, Kind, Object};
use crate::document::Node;
use crate::model::{Identity, Request};
use crate::time::{GatherSpan, Timestamp};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    /// The infrastructure name, or else the cluster's folder in a bundle of several.
    pub name: Option<String>,
    /// What it runs: the last completed version, or the desired one while it installs.
    pub version: Option<String>,
    /// As the bundle states it.
    pub gathered_at: Option<Timestamp>,
    /// When its objects were read, by the cluster's own clock. None if nothing in the bundle is dated.
    pub span: Option<GatherSpan>,
    /// Newest first.
    pub history: Vec<Update>,
    pub identity: Identity,
    /// Without OLM's copies.
    pub operators: Vec<InstalledOperator>,
    /// Neither truncated nor failed.
    pub whole: bool,
    /// The bundle also holds a later gather of this cluster.
    pub is_superseded: bool,
    /// Some of its objects were read from tables, descriptions or fragments.
    pub is_pasted: bool,
    /// The moment that the ages in that text count back from is a guess, so a date that is made from one is too.
    pub is_undated: bool,
    /// Set if it was read from an evidence pack.
    pub excerpt: Option<Excerpt>,
    /// The time that such a pack was cut for.
    pub window: crate::time::Window,
    /// What has been asked of the cluster already, and so is not worth asking again.
    #[serde(with = "super::as_json")]
    pub asked: Vec<Request>,
    /// The names of the gathers' folders. `oc adm must-gather` names each after its image.
    pub folders: Vec<String>,
    /// What a reader should know about how the bundle was read, a sentence each.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    pub version: String,
    pub completed: bool,
    pub verified: bool,
    pub started: Option<Timestamp>,
    pub finished: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InstalledOperator {
    /// The CSV's name without its version.
    pub name: String,
    pub version: String,
    pub namespace: String,
    pub phase: String,
    /// The must-gather image that it names for itself.
    pub gather_image: Option<String>,
}

impl Facts {
    /// The moment that listings count back from: the end of the gather.
    pub fn end(&self) -> Option<Timestamp> {
        self.span.as_ref().map(GatherSpan::end)
    }

    /// The moment that checks count back from, since anything may have been read as early as this.
    pub fn start(&self) -> Option<Timestamp> {
        self.span.as_ref().map(GatherSpan::start)
    }

    pub fn was_asked(&self, request: &Request) -> bool {
        let Request::Image { image } = request else { return self.asked.iter().any(|asked| asked.includes(request)) };
        // The registry may be a mirror, and the tag has become a digest.
        let repository = image.split('@').next().unwrap_or(image).rsplit('/').take(2).collect::<Vec<_>>();
        let name = repository.iter().rev().filter_map(|part| part.split(':').next()).collect::<Vec<_>>().join("-");
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        self.folders.iter().any(|folder| folder.contains(&name))
    }

    pub fn is_installing(&self) -> bool {
        !self.history.is_empty() && self.history.iter().all(|update| !update.completed)
    }

    /// Adds what the cluster's objects say to what its layout said.
    pub(super) fn completed_from(mut self, cluster: &Cluster) -> Self {
        let config = |kind| cluster.of_kind(&Kind::new("config.openshift.io", kind)).first().map(Object::root);
        let (version, infrastructure) = (config("ClusterVersion"), config("Infrastructure"));
        self.history =
            version.iter().flat_map(|version| version.items_at("status.history")).filter_map(update).collect();
        let desired = field(version, &["status.desired.version"]);
        let completed = self.history.iter().find(|update| update.completed).map(|update| update.version.clone());
        self.version = completed.or(desired.clone()).or(self.history.first().map(|update| update.version.clone()));
        self.name = field(infrastructure, &["status.infrastructureName"]).or(self.name);
        self.identity = Identity {
            cluster_id: field(version, &["spec.clusterID"]),
            updating_to: desired.filter(|desired| Some(desired) != self.version.as_ref()),
            channel: field(version, &["spec.channel"]),
            kubernetes_version: kubernetes_version(cluster),
            platform: field(
                infrastructure,
                &["status.platformStatus.type", "status.platform", "spec.platformSpec.type"],
            ),
            topology: field(infrastructure, &["status.controlPlaneTopology"]),
            network_type: field(config("Network"), &["status.networkType", "spec.networkType"]),
            api_url: field(infrastructure, &["status.apiServerURL"]),
        };
        let csvs = cluster.of_kind(&Kind::new("operators.coreos.com", "ClusterServiceVersion"));
        let extensions = cluster.of_kind(&Kind::new("olm.operatorframework.io", "ClusterExtension"));
        self.operators = csvs.iter().filter_map(installed_operator).collect();
        self.operators.extend(extensions.iter().filter_map(installed_extension));
        self
    }
}

fn field(node: Option<Node<'_>>, paths: &[&str]) -> Option<String> {
    paths.iter().filter_map(|path| node?.text_at(path)).find(|text| !text.is_empty()).map(Cow::into_owned)
}

fn update(entry: Node<'_>) -> Option<Update> {
    let time = |field| Timestamp::parse(&entry.text_at(field)?);
    Some(Update {
        version: field(Some(entry), &["version"])?,
        completed: entry.text_at("state").is_some_and(|state| state == "Completed"),
        verified: entry.get("verified").and_then(Node::as_bool).unwrap_or(false),
        started: time("startedTime"),
        finished: time("completionTime"),
    })
}

fn kubernetes_version(cluster: &Cluster) -> Option<String> {
    let operator = cluster.get(&Kind::new("config.openshift.io", "ClusterOperator"), "", "kube-apiserver");
    let mut operands = operator.iter().flat_map(|operator| operator.root().items_at("status.versions"));
    let server = operands.find(|operand| operand.text_at("name").is_some_and(|name| name == "kube-apiserver"));
    let kubelet = |node: &Object| field(Some(node.root()), &["status.nodeInfo.kubeletVersion"]);
    field(server, &["version"])
        .or_else(|| field(cluster.file("cluster-info/cluster_version.json")?.root(), &["string"]))
        .or_else(|| cluster.of_kind(&Kind::parse("Node")).iter().find_map(kubelet))
}

fn installed_operator(csv: &Object) -> Option<InstalledOperator> {
    let root = csv.outline();
    let labels = || root.at("metadata.labels").into_iter().flat_map(Node::entries).map(|(label, _)| label);
    if labels().any(|label| label == "olm.copiedFrom")
        || root.text_at("status.reason").is_some_and(|why| why == "Copied")
    {
        return None;
    }
    let (name, version_in_name) = split_version(csv.name());
    Some(InstalledOperator {
        name: name.to_owned(),
        version: csv
            .glance(|whole| field(Some(whole), &["spec.version"]))
            .unwrap_or_else(|| version_in_name.to_owned()),
        namespace: csv.namespace().to_owned(),
        phase: field(Some(root), &["status.phase"]).unwrap_or_default(),
        gather_image: gather_image(root),
    })
}

/// The annotation is what `oc adm must-gather --all-images` goes by.
fn gather_image(csv: Node<'_>) -> Option<String> {
    let annotated = csv.at("metadata.annotations").and_then(|all| all.get("operators.openshift.io/must-gather-image"));
    let is_gather = |image: &Cow<'_, str>| image.contains("must-gather") || image.contains("mustgather");
    let related = || csv.items_at("spec.relatedImages").filter_map(|entry| entry.text_at("image")).find(is_gather);
    annotated.and_then(Node::text).filter(|image| !image.is_empty()).or_else(related).map(Cow::into_owned)
}

/// OLM v1 installs a bundle that is named as its CSV would be.
fn installed_extension(extension: &Object) -> Option<InstalledOperator> {
    let root = Some(extension.root());
    let bundle = field(root, &["status.install.bundle.name"])?;
    let (name, version_in_name) = split_version(&bundle);
    let mut conditions = extension.root().items_at("status.conditions");
    let installed = conditions.find(|condition| condition.text_at("type").as_deref() == Some("Installed"));
    Some(InstalledOperator {
        name: name.to_owned(),
        version: field(root, &["status.install.bundle.version"]).unwrap_or_else(|| version_in_name.to_owned()),
        namespace: field(root, &["spec.namespace"]).unwrap_or_default(),
        phase: match field(installed, &["status"]).as_deref() {
            Some("True") => "Succeeded".into(),
            _ => field(installed, &["reason"]).unwrap_or_default(),
        },
        gather_image: None,
    })
}

/// Splits `name.v1.2.3` or `name.1.2.3`.
fn split_version(csv_name: &str) -> (&str, &str) {
    let mut splits =
        csv_name.match_indices('.').map(|(at, _)| (&csv_name[..at], csv_name[at + 1..].trim_start_matches('v')));
    splits.find(|(_, version)| version.starts_with(|c: char| c.is_ascii_digit())).unwrap_or((csv_name, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_csv_name_splits_at_its_version() {
        assert_eq!(split_version("example.io.v2.5.0"), ("example.io", "2.5.0"));
        assert_eq!(split_version("cluster-logging.5.1.0-96"), ("cluster-logging", "5.1.0-96"));
        assert_eq!(split_version("packageserver"), ("packageserver", ""));
    }
}
