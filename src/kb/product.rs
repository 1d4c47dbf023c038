//! The products that signatures belong to: how to tell that one is installed, and how to gather it.

use serde::Deserialize;

use super::spec::{Many, Pairs};
use crate::expr::Expression;
use crate::index::{Cluster, Kind, Object};
use crate::text::glob_matches;
use crate::version::{Fit, Range, Stream, Version};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Product {
    pub id: String,
    pub name: String,
    /// What else people call it before a version number, in a ticket.
    #[serde(default)]
    pub aliases: Many,
    /// The Jira projects whose versions are this product's, if they are not called as it is.
    #[serde(default)]
    pub tracked_as: Many,
    /// Part of the platform: its version is the cluster's.
    #[serde(default)]
    pub platform: bool,
    /// Names of its ClusterServiceVersions, without the version. The first that is installed gives the version.
    #[serde(default)]
    pub operators: Many,
    /// Its first version. A lower number is that of the upstream project, whose operator has the same name.
    pub first_version: Option<String>,
    /// Kinds that it defines. The first is one that its own gather always collects.
    #[serde(default)]
    pub kinds: Many,
    /// CEL: its version, for a bundle without its ClusterServiceVersion.
    pub version: Option<String>,
    /// Its must-gather images, each after the versions that it is for. The first that fits counts.
    #[serde(default)]
    pub images: Pairs<String>,
    /// The command that gathers it, where no image does. `{stream}` and `{version}` stand for the installed ones.
    pub gather: Option<String>,
    pub collects: Option<Collected>,
    pub elsewhere: Option<Elsewhere>,
    /// The distributions of Kubernetes that it is no part of.
    #[serde(default)]
    pub not_on: Vec<Distribution>,
    /// The day on which each stream was released.
    #[serde(default)]
    pub released: Pairs<String>,
}

/// What a product's gather can bring back, as globs.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Collected {
    /// Kinds that it asks for by themselves, in whichever namespace.
    pub kinds: Many,
    /// Where it takes pods' logs, events and the `namespace_kinds`.
    pub namespaces: Many,
    pub namespace_kinds: Many,
    /// The systemd units whose journals it takes.
    pub units: Many,
    pub files: Many,
    pub alerts: bool,
}

/// When a product runs outside the cluster, so that its checks do not apply, and how to gather it there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Elsewhere {
    /// CEL.
    pub when: String,
    pub reason: String,
    pub command: String,
}

/// A distribution of Kubernetes, and the signs of which any one gives it away.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Distribution {
    pub name: String,
    /// Globs for its Kubernetes version.
    #[serde(default)]
    pub version: Many,
    /// Labels or annotations that it gives to every node.
    #[serde(default)]
    pub node_keys: Many,
    /// As `namespace/name`.
    #[serde(default)]
    pub config_maps: Many,
}

impl Distribution {
    pub fn runs(&self, cluster: &Cluster) -> bool {
        let (version, nodes) = (&cluster.facts().identity.kubernetes_version, cluster.of_kind(&Kind::parse("Node")));
        let has_key = |node: &Object, key: &str| {
            ["metadata.labels", "metadata.annotations"]
                .iter()
                .any(|map| node.root().at(map).is_some_and(|it| it.get(key).is_some()))
        };
        let exists = |(namespace, name)| cluster.get(&Kind::parse("ConfigMap"), namespace, name).is_some();
        self.version.iter().any(|glob| version.as_ref().is_some_and(|version| glob_matches(glob, version)))
            || self.node_keys.iter().any(|key| !nodes.is_empty() && nodes.iter().all(|node| has_key(node, key)))
            || self.config_maps.iter().filter_map(|path| path.split_once('/')).any(exists)
    }
}

/// A product's expressions, compiled.
pub struct ProductTests {
    pub version: Option<Expression>,
    pub is_elsewhere: Option<Expression>,
}

impl Product {
    pub fn image_for(&self, version: Version) -> Option<&str> {
        let fits =
            |range: &str| range == "any" || Range::parse(range).is_ok_and(|range| range.holds(version) != Fit::No);
        self.images.0.iter().find(|(range, _)| fits(range)).map(|(_, image)| image.as_str())
    }

    /// Whether a stream comes right after another. A new major version follows the last stream of the old one.
    pub fn follows(&self, stream: Stream, earlier: Stream) -> bool {
        let released = self.released.0.iter().filter_map(|(name, _)| Some(Version::parse(name)?.stream));
        let last = released.filter(|known| known.major == earlier.major).max();
        match stream.major.checked_sub(earlier.major) {
            Some(0) => stream.minor.checked_sub(earlier.minor) == Some(1),
            Some(1) => stream.minor == 0 && last.is_some_and(|last| last <= earlier),
            _ => false,
        }
    }

    /// A stream leaves main only after the one before it is out, so it holds all that main had by then.
    pub fn branched_after(&self, stream: Stream, date: &str) -> bool {
        self.released.0.iter().any(|(earlier, released)| {
            Version::parse(earlier).is_some_and(|earlier| earlier.stream < stream) && released.as_str() > date
        })
    }
}
