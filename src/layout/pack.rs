//! Our own evidence pack: its folders, and the manifest that says what it is an excerpt of.

use serde::{Deserialize, Serialize};

use super::{Layout, Role};
use crate::index::Excerpt;
use crate::logs::Origin;
use crate::model::{Identity, ProductVersion};
use crate::time::{GatherRun, Timestamp};

/// The version of the pack's format.
pub const FORMAT: u32 = 1;
pub const MANIFEST: &str = "mgtriage-pack.json";
pub const README: &str = "README.txt";
pub const REPORTS: &str = "mgtriage-report";
/// A cluster's folder is this and its number. In it, each file keeps its path below one of the `SHELVES`.
const CLUSTER: &str = "mgtriage-excerpt-";
pub const OBJECTS: &str = "objects";
pub const LOGS: &str = "logs";
pub const FILES: &str = "files";
/// Text of unknown origin, such as a ticket.
pub const TEXTS: &str = "texts";
pub const SHELVES: [&str; 4] = [OBJECTS, LOGS, FILES, TEXTS];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub format: u32,
    /// The version of mgtriage that wrote it.
    pub tool: String,
    pub original: Original,
    pub anonymized: bool,
    pub clusters: Vec<PackedCluster>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Original {
    pub name: String,
    pub sha256: String,
    /// A command that gives that checksum again.
    pub checked_with: String,
    /// Why it was not complete, a sentence each.
    pub incomplete_because: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PackedCluster {
    pub name: Option<String>,
    pub products: Vec<ProductVersion>,
    pub identity: Identity,
    pub gathered_at: Option<Timestamp>,
    pub runs: Vec<GatherRun>,
    /// The window that its findings are about, if they are not about the present.
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
    pub is_superseded: bool,
    pub is_pasted: bool,
    pub is_undated: bool,
    /// The ids of the report's findings that it should give again, and does not.
    pub unproven: Vec<String>,
    /// How many of the report's roots it was not cut for.
    pub other_roots: usize,
    pub files: Vec<PackedFile>,
    pub excerpt: Excerpt,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PackedFile {
    /// Below its cluster's folder.
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<PackedLog>,
    /// What signatures call a collected file: the end of its path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In objects that were read from tables or descriptions, the maps and lists that may have more than they show.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<OpenPart>,
}

#[derive(Serialize, Deserialize)]
pub struct PackedLog {
    pub origin: Origin,
    pub previous: bool,
    pub rotated: bool,
}

#[derive(Serialize, Deserialize)]
pub struct OpenPart {
    pub line: u32,
    /// The keys that it is known not to have.
    pub absent: Vec<String>,
}

pub fn cluster_folder(number: usize) -> String {
    format!("{CLUSTER}{number}")
}

/// The folder of the pack that a file belongs to: empty, or ending in a slash.
pub fn pack_of(path: &str) -> Option<&str> {
    let mut starts =
        path.match_indices("mgtriage-").map(|(at, _)| at).filter(|&at| at == 0 || path[..at].ends_with('/'));
    starts.find(|&at| Pack.role(&Vec::from_iter(path[at..].split('/'))).is_some()).map(|at| &path[..at])
}

pub struct Pack;

impl Layout for Pack {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            [MANIFEST] => Some(Role::File),
            [REPORTS, "report.json" | "report.html" | "report.md"] => Some(Role::Skip),
            [folder, shelf, _, ..] if folder.strip_prefix(CLUSTER).is_some_and(|it| it.parse::<u32>().is_ok()) => {
                match shelf {
                    OBJECTS => Some(Role::objects()),
                    // The manifest says whose it is.
                    LOGS => Some(Role::Log { origin: Origin::Unknown, previous: false, rotated: false }),
                    FILES => Some(Role::File),
                    TEXTS => Some(Role::Unknown),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// A pack is no gather, and is set apart before roots are looked for.
    fn mark(&self, _path: &[&str]) -> Option<&'static str> {
        None
    }
}
