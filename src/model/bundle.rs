//! What a report says about the bundle itself.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::time::Timestamp;

/// What was sent, and how much of it could be read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct BundleSummary {
    /// The file or folder name, without the folders above it.
    pub name: String,
    /// What kind of bundle it is, such as "must-gather" or "Insights archive". A bundle can be several at once.
    pub kinds: Vec<String>,
    /// False for a truncated archive or a failed gather. One bad file is only a gap.
    pub complete: bool,
    /// Why the bundle is not complete, a sentence each.
    pub incomplete_because: Vec<String>,
    /// How many files were read.
    pub files: u64,
    /// Their size, unpacked.
    pub bytes: u64,
    /// What could not be read, in path order.
    pub gaps: Vec<Gap>,
    /// The paths of the files that gave neither objects nor a log, and whose place no layout knows.
    pub other_files: Vec<String>,
    /// For an evidence pack, the SHA-256 of the bundle that it is an excerpt of. Empty for any other bundle.
    pub excerpt_of: Vec<String>,
}

/// A part of the bundle that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Gap {
    /// The name in the archive.
    pub path: String,
    /// What is wrong with it.
    pub problem: String,
    /// What sort of problem that is.
    // Masking passes over the program's own words by their key, and a subject's `kind` is the bundle's text.
    #[serde(default, rename = "gap_kind")]
    pub kind: GapKind,
}

impl Gap {
    pub(crate) fn new(kind: GapKind, path: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { path: path.into(), problem: problem.into(), kind }
    }
}

words! {
    /// Why a part of a bundle was not read.
    GapKind {
        /// The report was saved by a version that did not say.
        #[default]
        Unstated = "unstated",
        /// The system would not open or read this file or folder.
        Unreadable = "unreadable",
        /// The content is cut short, empty or cannot be parsed.
        Damaged = "damaged",
        /// It is too large, too long or nested too deep.
        PastLimit = "past_limit",
        /// An archive in a format that is not read, or one that could not be unpacked to its end.
        NotUnpacked = "not_unpacked",
        /// A link, which is never followed.
        Link = "link",
        /// A device, pipe or socket, which is never opened.
        SpecialFile = "special_file",
        /// An archive that needed a temporary copy, for which there was no room.
        NoTemporarySpace = "no_temporary_space",
        /// Left out on purpose: a second copy, an unsafe name, or something that belongs to none of the clusters.
        LeftOut = "left_out",
    }
}

impl GapKind {
    /// Whether something that was sent went unread, rather than never holding anything of its own.
    pub(crate) fn loses_content(self) -> bool {
        !matches!(self, Self::Link | Self::SpecialFile | Self::LeftOut)
    }
}

/// How much of a cluster the bundle shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Reach {
    /// How many namespaces had their pods listed in full.
    pub namespaces_listed: usize,
    /// Logs that are not empty.
    pub logs: usize,
    /// Their size, unpacked.
    pub log_bytes: u64,
    /// The time of the oldest log line.
    pub oldest_log: Option<Timestamp>,
    /// Half of the logs reach back at least to this time.
    pub median_log_start: Option<Timestamp>,
    /// The time of the oldest event.
    pub oldest_event: Option<Timestamp>,
    /// Further gathers to ask for.
    pub ask_for: Vec<FurtherGather>,
    /// One shell script that makes those gathers and collects what the undetermined checks lack.
    pub script: Option<String>,
    /// What was listed in full, so that an object's absence means something.
    pub listed: Vec<Listed>,
    /// The namespaces that have a log that is not empty.
    pub log_namespaces: Vec<String>,
}

/// Kinds that were listed in full in the same places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Listed {
    /// Each as `Kind.group`.
    pub kinds: Vec<String>,
    /// Null for the whole cluster.
    pub namespaces: Option<Vec<String>>,
    /// True where a file is itself the listing; false where it is inferred from what the collector asks for.
    #[serde(default)]
    pub proven: bool,
}

/// A gather that would show what this bundle does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FurtherGather {
    /// Why it is needed.
    pub reason: String,
    /// The command that makes it.
    pub command: String,
    /// What that asks for. Null for a command that runs against another cluster, and so is not in the script.
    #[serde(default)]
    pub request: Option<Request>,
}
