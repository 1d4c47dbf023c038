//! `oc adm inspect`, which writes the objects and pod logs of every must-gather too.

use super::{Layout, Listing, Proof, Role, log_stem, stem};
use crate::logs::Origin;

pub struct Inspect;

impl Layout for Inspect {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["namespaces", namespace, "pods", ref rest @ ..] if rest.len() > 2 => pod_log(namespace, rest),
            // Someone sent the folder of one namespace.
            ["pods", ref rest @ ..] => pod_log("", rest),
            ["namespaces", namespace, file] if stem(file, ".yaml") == Some(namespace) => Some(Role::objects()),
            ["namespaces", _, _, file]
            | ["namespaces", _, _, _, file]
            | ["cluster-scoped-resources", _, file]
            | ["cluster-scoped-resources", _, _, file] => stem(file, ".yaml").map(|_| Role::objects()),
            ["aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"] => Some(Role::File),
            ["event-filter.html"] => Some(Role::Skip),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        (matches!(path, ["namespaces" | "cluster-scoped-resources", ..]) && self.role(path).is_some())
            .then_some("inspect")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let (namespace, rest) = match *path {
            ["namespaces", namespace, ref rest @ ..] => (namespace, rest),
            ["cluster-scoped-resources", ref rest @ ..] => ("", rest),
            _ => return None,
        };
        match *rest {
            [group, file] => Some(Listing::new(namespace, Some(group), stem(file, ".yaml")?, Proof::Typed)),
            [group, plural, file] => {
                stem(file, ".yaml").map(|_| Listing::new(namespace, Some(group), plural, Proof::None))
            }
            _ => None,
        }
    }
}

/// What lay in a folder that could not be read. `None` stands for all of them.
pub struct LostFolder {
    /// Empty for the cluster-scoped kinds.
    pub namespace: Option<String>,
    pub group: Option<String>,
    pub plural: Option<String>,
}

/// `path` starts at the root. `None` if it would hold no listing.
pub fn lost_folder(path: &str) -> Option<LostFolder> {
    let parts: Vec<_> = path.trim_end_matches('/').split('/').collect();
    let (namespace, rest) = match parts[..] {
        ["namespaces"] => (None, &[][..]),
        ["namespaces", _, "pods", ..] => return None,
        ["namespaces", namespace, ref rest @ ..] => (Some(namespace), rest),
        ["cluster-scoped-resources", ref rest @ ..] => (Some(""), rest),
        _ => return None,
    };
    let group = rest.first().map(|group| if *group == "core" { "" } else { group }.to_owned());
    let plural = rest.get(1).map(|plural| plural.to_string());
    (rest.len() <= 2).then(|| LostFolder { namespace: namespace.map(String::from), group, plural })
}

fn pod_log(namespace: &str, below_pods: &[&str]) -> Option<Role> {
    let [pod, container, again, "logs", ref file @ ..] = *below_pods else { return None };
    let (previous, rotated) = match *file {
        _ if container != again => return None,
        [file] => (log_stem(file, ".insecure")?.0 == "previous", false),
        ["rotated", _] => (false, true),
        _ => return None,
    };
    let origin = Origin::Container { namespace: namespace.into(), pod: pod.into(), container: container.into() };
    Some(Role::Log { origin, previous, rotated })
}
