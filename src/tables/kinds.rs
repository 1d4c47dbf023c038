//! Kinds, and the names that they go by.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::document::Node;
use crate::text::unless_empty;

/// A kind within its API group. Versions play no part.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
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

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.key() == (unless_empty(group), kind)
    }

    fn key(&self) -> (Option<&str>, &str) {
        (unless_empty(&self.group), &self.kind)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

    pub fn answers_to(&self, name: &str) -> bool {
        [&self.plural, &self.kind.kind].into_iter().chain(&self.short).any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// The kinds that are known without a bundle.
#[derive(Default)]
pub struct Kinds {
    names: Vec<Names>,
    by_kind: HashMap<Kind, usize>,
    by_name: HashMap<String, Vec<usize>>,
    built_in_groups: HashSet<String>,
    confidential: HashSet<Kind>,
    copied: Vec<Kind>,
}

impl Kinds {
    pub fn all(&self) -> &[Names] {
        &self.names
    }

    pub fn names(&self, kind: &Kind) -> Option<&Names> {
        self.by_kind.get(kind).map(|&at| &self.names[at])
    }

    /// Every kind with this plural, singular or short name, in any case.
    pub fn called(&self, name: &str) -> impl Iterator<Item = &Kind> + use<'_> {
        self.by_name.get(&name.to_ascii_lowercase()).into_iter().flatten().map(|&at| &self.names[at].kind)
    }

    /// The first that goes by `name`, in `group` if that is known.
    pub fn find(&self, group: Option<&str>, name: &str) -> Option<&Kind> {
        self.called(name).find(|kind| group.is_none_or(|group| kind.group == group))
    }

    /// Whether an API server serves this kind's group itself, without a CRD.
    pub fn is_built_in(&self, kind: &Kind) -> bool {
        self.built_in_groups.contains(&kind.group)
    }

    /// Whether its objects hold credentials, so that nobody may be asked for a plain listing of them.
    pub fn is_confidential(&self, kind: &Kind) -> bool {
        self.confidential.contains(kind)
    }

    /// Whether a controller puts copies of its objects into many namespaces.
    pub fn is_copied(&self, kind: &Kind) -> bool {
        self.copied.contains(kind)
    }

    /// A kind that is known already keeps its old names beside the new ones.
    fn insert(&mut self, names: Names) {
        let at = *self.by_kind.entry(names.kind.clone()).or_insert(self.names.len());
        for word in [&names.plural, &names.kind.kind].into_iter().chain(&names.short) {
            self.by_name.entry(word.to_ascii_lowercase()).or_default().push(at);
        }
        match self.names.get_mut(at) {
            Some(known) => *known = names,
            None => self.names.push(names),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindsFile {
    #[serde(rename = "format")]
    _format: u32,
    groups: Vec<Group>,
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
    copied: Vec<String>,
    #[serde(default)]
    namespaced: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    cluster: BTreeMap<String, Vec<String>>,
}

impl Table for Kinds {
    const NAME: &str = "kinds";
    type File = KindsFile;

    fn add(&mut self, file: KindsFile) -> Result<(), String> {
        for Group { group, built_in, confidential, copied, namespaced, cluster } in file.groups {
            self.confidential.extend(confidential.iter().map(|kind| Kind::new(&group, kind)));
            self.copied.extend(copied.iter().map(|kind| Kind::new(&group, kind)));
            for (kinds, namespaced) in [(namespaced, true), (cluster, false)] {
                for (kind, words) in kinds {
                    let (plural, short) = words.split_first().ok_or_else(|| format!("`{kind}` needs its plural"))?;
                    // These end up in commands that a customer runs.
                    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.".contains(c);
                    if let Some(odd) = words.iter().chain([&group, &kind]).find(|word| !word.chars().all(is_plain)) {
                        return Err(format!("`{odd}` cannot be the name of a kind or a group"));
                    }
                    let kind = Kind::new(&group, &kind);
                    self.insert(Names { kind, plural: plural.clone(), short: short.to_vec(), namespaced });
                }
            }
            self.built_in_groups.extend(built_in.then_some(group));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_goes_by_its_plural_singular_and_short_names() {
        let kinds = &crate::kb::bundled_tables().kinds;
        for name in ["deployments", "Deployment", "deploy"] {
            assert_eq!(kinds.find(None, name), Some(&Kind::parse("Deployment.apps")));
        }
        assert_eq!(kinds.find(None, "no"), Some(&Kind::parse("Node")));
        assert_eq!(kinds.find(Some("config.openshift.io"), "nodes").unwrap().to_string(), "Node.config.openshift.io");
    }

    #[test]
    fn plurals_are_guessed_by_convention() {
        let plural = |kind| Names::guessed(&Kind::parse(kind), true).plural;
        assert_eq!(["Policy.x", "Gateway.x", "Class.x"].map(plural), ["policies", "gateways", "classes"]);
    }
}
