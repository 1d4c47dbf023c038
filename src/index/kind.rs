//! Kinds, and the names that they go by.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use crate::document::Node;

/// A kind within its API group. Versions play no part.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind {
    /// Empty for the core group.
    pub group: String,
    pub kind: String,
}

impl Kind {
    pub fn new(group: &str, kind: &str) -> Self {
        Self { group: group.to_owned(), kind: kind.to_owned() }
    }

    /// Reads `Pod` or `Deployment.apps`.
    pub fn parse(text: &str) -> Self {
        let (kind, group) = text.split_once('.').unwrap_or((text, ""));
        Self::new(group, kind)
    }

    /// The group that an `apiVersion` names.
    pub fn group_of(api_version: &str) -> &str {
        api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The kind of Kubernetes or OpenShift that goes by `name`, in `group` if that is known.
    pub fn well_known(group: Option<&str>, name: &str) -> Option<&'static Self> {
        let candidates = TABLE.by_name.get(&name.to_ascii_lowercase())?;
        let mut kinds = candidates.iter().map(|&at| &TABLE.names[at].kind);
        kinds.find(|kind| group.is_none_or(|group| kind.group == group))
    }

    /// Every kind of Kubernetes and OpenShift that is known without a bundle.
    pub fn all_well_known() -> impl Iterator<Item = &'static Self> {
        TABLE.names.iter().map(|names| &names.kind)
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group == group
    }

    /// Its plural where no cluster says otherwise.
    pub fn usual_plural(&self) -> String {
        TABLE.by_kind.get(self).map_or_else(|| Names::guessed(self, true).plural, |at| TABLE.names[*at].plural.clone())
    }

    /// Whether an API server serves this kind's group itself, without a CRD.
    pub fn is_built_in(&self) -> bool {
        TABLE.built_in_groups.contains(&self.group)
    }

    /// Whether its objects hold credentials, so that nobody may be asked for a plain listing of them.
    pub fn is_confidential(&self) -> bool {
        TABLE.confidential.contains(self)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.group.as_str() {
            "" => f.write_str(&self.kind),
            group => write!(f, "{}.{group}", self.kind),
        }
    }
}

/// Whether a namespace is Kubernetes' or OpenShift's own, rather than a customer's.
pub fn is_platform_namespace(namespace: &str) -> bool {
    namespace == "openshift" || namespace.starts_with("openshift-") || namespace.starts_with("kube-")
}

/// What a kind is called on a command line and in a path, and its scope.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Names {
    pub kind: Kind,
    pub plural: String,
    pub short: Vec<String>,
    pub namespaced: bool,
}

impl Names {
    /// The names that a CustomResourceDefinition declares.
    pub fn defined_by(crd: Node<'_>) -> Option<Self> {
        Some(Self {
            kind: Kind::new(&crd.text_at("spec.group")?, &crd.text_at("spec.names.kind")?),
            plural: crd.text_at("spec.names.plural")?.into_owned(),
            short: crd.items_at("spec.names.shortNames").filter_map(Node::text).map(String::from).collect(),
            namespaced: crd.text_at("spec.scope").is_none_or(|scope| scope != "Cluster"),
        })
    }

    /// The names that Kubernetes' conventions would give a kind.
    pub fn guessed(kind: &Kind, namespaced: bool) -> Self {
        let lower = kind.kind.to_ascii_lowercase();
        let plural = match lower.strip_suffix('y') {
            Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
            _ if ["s", "x", "ch", "sh"].iter().any(|end| lower.ends_with(end)) => format!("{lower}es"),
            _ => format!("{lower}s"),
        };
        Self { kind: kind.clone(), plural, short: Vec::new(), namespaced }
    }

    fn answers_to(&self, name: &str) -> bool {
        [&self.plural, &self.kind.kind].into_iter().chain(&self.short).any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// The well-known kinds, and those that one cluster adds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Catalog {
    learned: BTreeMap<Kind, Names>,
}

impl Catalog {
    /// The first names learned for a kind stay.
    pub fn learn(&mut self, names: Names) {
        self.learned.entry(names.kind.clone()).or_insert(names);
    }

    pub fn names(&self, kind: &Kind) -> Option<&Names> {
        self.learned.get(kind).or_else(|| TABLE.by_kind.get(kind).map(|&at| &TABLE.names[at]))
    }

    pub fn all(&self) -> impl Iterator<Item = &Names> {
        TABLE.names.iter().chain(self.learned.values())
    }

    /// Every kind that goes by `name`, the well-known ones first.
    pub fn called<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Kind> {
        let well_known = TABLE.by_name.get(&name.to_ascii_lowercase()).into_iter().flatten();
        let learned = self.learned.values().filter(move |names| names.answers_to(name));
        well_known.map(|&at| &TABLE.names[at]).chain(learned).map(|names| &names.kind)
    }
}

#[derive(Default)]
struct Table {
    names: Vec<Names>,
    by_kind: HashMap<Kind, usize>,
    by_name: HashMap<String, Vec<usize>>,
    built_in_groups: HashSet<String>,
    confidential: HashSet<Kind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    group: String,
    #[serde(default)]
    built_in: bool,
    #[serde(default)]
    confidential: Vec<String>,
    #[serde(default)]
    namespaced: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    cluster: BTreeMap<String, Vec<String>>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let groups: Vec<Group> = serde_saphyr::from_str(include_str!("../../knowledge-base/kinds.yaml"))
        .expect("a test reads the embedded table of kinds");
    let mut table = Table::default();
    for Group { group, built_in, confidential, namespaced, cluster } in groups {
        table.confidential.extend(confidential.iter().map(|kind| Kind::new(&group, kind)));
        let kinds =
            namespaced.into_iter().map(|kind| (kind, true)).chain(cluster.into_iter().map(|kind| (kind, false)));
        for ((kind, words), namespaced) in kinds {
            let Some((plural, short)) = words.split_first() else { continue };
            let at = table.names.len();
            for word in words.iter().cloned().chain([kind.to_ascii_lowercase()]) {
                table.by_name.entry(word).or_default().push(at);
            }
            let kind = Kind::new(&group, &kind);
            table.by_kind.insert(kind.clone(), at);
            table.names.push(Names { kind, plural: plural.clone(), short: short.to_vec(), namespaced });
        }
        table.built_in_groups.extend(built_in.then_some(group));
    }
    table
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_goes_by_its_plural_singular_and_short_names() {
        for name in ["deployments", "Deployment", "deploy"] {
            assert_eq!(Kind::well_known(None, name), Some(&Kind::parse("Deployment.apps")));
        }
        assert_eq!(Kind::well_known(None, "no"), Some(&Kind::parse("Node")));
        assert_eq!(
            Kind::well_known(Some("config.openshift.io"), "nodes").unwrap().to_string(),
            "Node.config.openshift.io"
        );
    }

    #[test]
    fn plurals_are_guessed_by_convention() {
        let plural = |kind| Names::guessed(&Kind::parse(kind), true).plural;
        assert_eq!(["Policy.x", "Gateway.x", "Class.x"].map(plural), ["policies", "gateways", "classes"]);
    }
}
