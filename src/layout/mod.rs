//! What each collector's paths mean. A layout is one file here and one entry in [`LAYOUTS`].
//!
//! While a bundle streams past, no root is known yet, so layouts are asked about every tail of a path, the longest
//! first. Afterwards they are asked about each root that their marks established.

mod bootstrap;
mod cluster_info;
pub mod follow_up;
mod gather_extra;
mod gather_log;
mod hypershift;
mod insights;
mod inspect;
mod kubectl_gather;
mod must_gather;
mod odf;
pub mod pack;
mod products;
mod root;
pub mod sosreport;
mod summary;
mod support_bundle_kit;
mod troubleshoot;

pub use gather_log::client_run;
pub use inspect::{LostFolder, lost_folder};
pub use must_gather::is_control_plane_journal;
pub use root::{FailedRequest, Notes, Root, Texts};
pub use summary::Summary;

use crate::index::Kind;
use crate::logs::Origin;
use crate::tables::Kinds;

/// Where two layouts claim one path, the earlier wins.
const LAYOUTS: [&dyn Layout; 18] = [
    &pack::Pack,
    &sosreport::Sosreport,
    &insights::Insights,
    &troubleshoot::Troubleshoot,
    &support_bundle_kit::SupportBundleKit,
    &bootstrap::Bootstrap,
    &hypershift::Hypershift,
    &odf::Odf,
    &products::Acm,
    &products::Logging,
    &products::Oadp,
    &products::Virtualization,
    &kubectl_gather::KubectlGather,
    &must_gather::MustGather,
    &inspect::Inspect,
    &gather_extra::GatherExtra,
    &cluster_info::ClusterInfo,
    &follow_up::FollowUp,
];

/// Paths are split at slashes, and start at what would be the root.
trait Layout: Sync {
    /// How to read this file. With no answer from any layout, its content decides.
    fn role(&self, _path: &[&str]) -> Option<Role> {
        None
    }

    /// What a file of objects that may lack their kind holds, if its path names one. Asked where `role` has no answer.
    fn defaults(&self, _path: &[&str], _kinds: &Kinds) -> Option<Defaults> {
        None
    }

    /// The collector, by its id in `gathers.yaml`, if no other would have written this path.
    fn mark(&self, path: &[&str]) -> Option<&'static str>;

    /// What this file was meant to list. Asked only in a root that this layout marked.
    fn listing(&self, _path: &[&str]) -> Option<Listing> {
        None
    }

    /// What wrote this log, if its path is too ordinary to tell until the root is known. Asked like `listing`.
    fn origin(&self, _path: &[&str]) -> Option<Origin> {
        None
    }

    /// Reads what a root's other files say about the gather. Asked about every root.
    fn study(&self, _root: &Root<'_>, _notes: &mut Notes) {}
}

/// How to read a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// Not the cluster's state, or of no use.
    Skip,
    /// An older or second copy of its surroundings, read only if they turn out not to be there.
    Duplicate,
    Objects(Defaults),
    Log {
        origin: Origin,
        previous: bool,
        rotated: bool,
    },
    Audit,
    File,
    Unknown,
}

/// What the path says about objects that do not say it themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defaults {
    pub kind: Option<Kind>,
    pub namespace: Option<String>,
    /// The file holds this in place of whole objects.
    pub summary: Option<Summary>,
}

/// What a file was meant to hold.
pub struct Listing {
    /// Empty for all namespaces, and for a cluster-scoped kind.
    pub namespace: String,
    /// The kind's group, if the path gives it.
    pub group: Option<String>,
    /// The kind's plural or another of its names.
    pub resource: String,
    pub proof: Proof,
}

/// What it takes for a whole List in a file to be the whole listing.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// It is typed, like `PodList`: only the API server writes those.
    Typed,
    /// Nothing more: the collector writes it only on success.
    Written,
    /// It has items: a failed `oc get` still prints an empty `List`.
    NotEmpty,
    /// Only the collector's habits vouch for it.
    Convention,
    /// It is never a listing, since the file holds one object.
    None,
}

impl Role {
    pub fn of(path: &str, kinds: &Kinds, read_duplicates: bool) -> Self {
        let parts: Vec<_> = path.split('/').collect();
        let tails = (0..parts.len()).map(|depth| &parts[depth..]);
        let role =
            |layout: &dyn Layout, tail| layout.role(tail).or_else(|| layout.defaults(tail, kinds).map(Self::Objects));
        let mut roles = tails.filter_map(|tail| LAYOUTS.iter().find_map(|layout| role(*layout, tail)));
        roles.find(|role| !(read_duplicates && *role == Self::Duplicate)).unwrap_or(Self::Unknown)
    }

    fn objects() -> Self {
        Self::Objects(Defaults::default())
    }

    fn container(namespace: &str, pod: &str, container: &str, previous: bool) -> Self {
        let origin = Origin::Container { namespace: namespace.into(), pod: pod.into(), container: container.into() };
        Self::Log { origin, previous, rotated: false }
    }

    /// An empty unit stands for all of them.
    fn journal(unit: &str, node: Option<&str>) -> Self {
        let origin = Origin::Journal { unit: unit.into(), node: node.map(str::to_owned) };
        Self::Log { origin, previous: false, rotated: false }
    }
}

impl Listing {
    fn new(namespace: &str, group: Option<&str>, resource: &str, proof: Proof) -> Self {
        let group = group.map(|group| if group == "core" { "" } else { group }.to_owned());
        Self { namespace: namespace.to_owned(), group, resource: resource.to_owned(), proof }
    }
}

/// A layout's finding that a folder is a root written by some collector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    layout: usize,
    collector: &'static str,
}

impl Mark {
    /// Our own commands write wherever they are run, which makes no gather there a part of theirs.
    pub fn can_hold_roots(self) -> bool {
        self.collector != follow_up::ID
    }
}

/// The root that this path gives away, with its final slash, and who wrote it.
pub fn marks(path: &str) -> Option<(&str, Vec<Mark>)> {
    let parts: Vec<_> = path.split('/').collect();
    let mut root_length = 0;
    for (depth, part) in parts.iter().enumerate() {
        let found = LAYOUTS.iter().enumerate();
        let found =
            found.filter_map(|(at, layout)| Some(Mark { layout: at, collector: layout.mark(&parts[depth..])? }));
        let marks: Vec<_> = found.collect();
        if !marks.is_empty() {
            return Some((&path[..root_length], marks));
        }
        root_length += part.len() + 1;
    }
    None
}

/// Whether a file is the collector's account of its own work, and no log of the cluster's.
pub fn is_collectors_own(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    matches!(name, "timestamp" | "version" | "sysinfo.log" | "gather.log" | "gather.logs")
        || (name.starts_with("gather-") || name.starts_with("must-gather.")) && name.contains(".log")
}

/// Whether each line of a log starts with its node's name, which `oc adm node-logs` adds to a file that is no journal.
pub fn names_node_on_each_line(path: &str) -> bool {
    path.rsplit('/').skip(2).take(3).eq(["log_files", "windows", "host_service_logs"])
}

/// Whether a namespace is one that `oc adm must-gather` makes for its own pod.
pub fn is_gathers_namespace(namespace: &str) -> bool {
    namespace.strip_prefix("openshift-must-gather-").is_some_and(|random| random.len() == 5)
}

/// A file's name without this ending, which a `.gz` may follow.
fn stem<'a>(file: &'a str, ending: &str) -> Option<&'a str> {
    file.strip_suffix(".gz").unwrap_or(file).strip_suffix(ending)
}

/// A log's name without its ending, and whether that had the suffix of a previous run.
fn log_stem<'a>(file: &'a str, previous_suffix: &str) -> Option<(&'a str, bool)> {
    let name = stem(file, ".log")?;
    Some(name.strip_suffix(previous_suffix).map_or((name, false), |name| (name, true)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_root_is_found_below_any_wrapper() {
        let (root, _) = marks("case.zip!/namespaces/a/b/image/namespaces/shop/core/pods.yaml").unwrap();
        assert_eq!(root, "case.zip!/namespaces/a/b/image/");
        assert_eq!(marks("notes/pods.yaml"), None);
    }

    #[test]
    fn logs_are_tied_to_what_wrote_them() {
        for (path, role) in [
            ("x/namespaces/n/pods/p/c/c/logs/previous.insecure.log", Role::container("n", "p", "c", true)),
            ("namespaces/n/pods/p/c/c/logs/current.log.gz", Role::container("n", "p", "c", false)),
            ("namespaces/n/pods/p/c/previous.log", Role::container("n", "p", "c", true)),
            ("namespaces/n/core/pods/p/c/logs/current.log", Role::container("n", "p", "c", false)),
            ("host_service_logs/masters/crio_service.log", Role::journal("crio", None)),
            ("nodes/w-1/w-1_logs_kubelet.gz", Role::journal("kubelet", Some("w-1"))),
            ("config/pod/n/logs/p/c_previous.log", Role::container("n", "p", "c", true)),
            ("cluster-resources/pods/logs/n/p/c-previous.log", Role::container("n", "p", "c", true)),
            ("pods/n_p_c_previous.log.gz", Role::container("n", "p", "c", true)),
            ("control-plane/fd00::1/journals/crio.log", Role::journal("crio", Some("fd00::1"))),
            ("audit_logs/kube-apiserver/m-0-audit.log.gz", Role::Audit),
        ] {
            assert_eq!(Role::of(path, &Kinds::default(), false), role, "{path}");
        }
    }
}
