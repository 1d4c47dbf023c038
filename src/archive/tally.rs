//! Collects what a walk met, in a form that stays small and does not depend on the order of members.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::damage::Damage;
use super::{Fault, Walk};
use crate::model::{Gap, GapKind};
use crate::text;

/// Beyond this many, damaged files are only counted.
const MAX_LISTED_GAPS: usize = 1000;

/// Why a member is passed over. Each reason makes one gap, however many members share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Skip {
    Link,
    Special,
    UnsafeName,
    LongName,
    Duplicate,
    Unlisted,
}

impl Skip {
    fn kind(self) -> GapKind {
        match self {
            Self::Link => GapKind::Link,
            Self::Special => GapKind::SpecialFile,
            Self::UnsafeName | Self::Duplicate => GapKind::LeftOut,
            Self::LongName => GapKind::PastLimit,
            Self::Unlisted => GapKind::Damaged,
        }
    }

    fn problem(self) -> &'static str {
        match self {
            Self::Link => "a link, which is never followed",
            Self::Special => "a device, pipe or socket, which is never opened",
            Self::UnsafeName => "skipped, because its name is invalid or climbs out with `..`",
            Self::LongName => "skipped, because its name is too long",
            Self::Duplicate => "stored more than once; only the first copy was read",
            Self::Unlisted => "damaged",
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    files: u64,
    bytes: u64,
    /// Hashes rather than names, which can take a kilobyte each.
    seen: HashSet<u64>,
    gaps: BTreeSet<Gap>,
    /// For each reason, the name that sorts first and how many there were.
    skipped: BTreeMap<Skip, (String, u64)>,
    /// Nested archives that broke off, with the number of files that came out of each.
    cut_archives: BTreeMap<Gap, u64>,
    /// Why folders that were unpacked earlier lack files.
    cut_folders: BTreeSet<String>,
}

impl Tally {
    /// Whether this is the first member of that name.
    pub fn claim(&mut self, path: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        path.hash(&mut hasher);
        let is_first = self.seen.insert(hasher.finish());
        if !is_first {
            self.skip(path, Skip::Duplicate);
        }
        is_first
    }

    pub fn file(&mut self, bytes: u64) {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
    }

    pub fn skip(&mut self, path: &str, why: Skip) {
        let path = text::shorten(path, 400);
        let (first, count) = self.skipped.entry(why).or_insert_with(|| (path.to_string(), 0));
        *count += 1;
        if *path < **first {
            *first = path.into_owned();
        }
    }

    pub fn fault(&mut self, path: &str, fault: &Fault) {
        self.add(Gap::new(fault.kind(), path, fault.to_string()));
    }

    fn add(&mut self, gap: Gap) {
        self.gaps.insert(gap);
        if self.gaps.len() > MAX_LISTED_GAPS
            && let Some(last) = self.gaps.pop_last()
        {
            self.skip(&last.path, Skip::Unlisted);
        }
    }

    pub fn cut_archive(&mut self, path: &str, fault: &Fault, files: u64) {
        let kind = if fault.kind() == GapKind::Damaged { GapKind::NotUnpacked } else { fault.kind() };
        let gap = Gap::new(kind, path, fault.to_string());
        self.add(gap.clone());
        self.cut_archives.insert(gap, files);
    }

    /// Takes on what was wrong with the archive that a folder came from.
    pub fn inherit(&mut self, Damage { cut_short, gaps, cut_archives, .. }: Damage) {
        self.cut_folders.extend(cut_short.map(|why| text::shorten(&why, 400).into_owned()));
        gaps.into_iter().chain(cut_archives.iter().cloned()).for_each(|gap| self.add(gap));
        let room = MAX_LISTED_GAPS.saturating_sub(self.cut_archives.len());
        self.cut_archives.extend(cut_archives.into_iter().take(room).map(|cut| (cut, 0)));
    }

    pub fn damaged_paths(&self) -> HashSet<String> {
        self.gaps.iter().filter(|gap| gap.kind == GapKind::Damaged).map(|gap| gap.path.clone()).collect()
    }

    pub fn finish(mut self, container: String, single_file: bool, cut_short: Option<String>) -> Walk {
        for (why, (first, count)) in self.skipped {
            let others = if count > 1 { format!(" (and {} more like it)", count - 1) } else { String::new() };
            self.gaps.insert(Gap::new(why.kind(), first, format!("{}{others}", why.problem())));
        }
        Walk {
            container,
            single_file,
            files: self.files,
            bytes: self.bytes,
            gaps: self.gaps.into_iter().collect(),
            cut_short: cut_short.or(self.cut_folders.pop_first()).or(cut_payload(&self.cut_archives, self.files)),
            cut_archives: self.cut_archives.into_keys().collect(),
        }
    }
}

/// An archive that holds at least half of all files is the bundle itself, in a wrapper. Says which, if one is cut.
pub(super) fn cut_payload(cut_archives: &BTreeMap<Gap, u64>, all_files: u64) -> Option<String> {
    let payload = cut_archives.iter().find(|&(_, files)| files * 2 >= all_files);
    payload.map(|(gap, _)| format!("{} is {}", gap.path, gap.problem))
}
