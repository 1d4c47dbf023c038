//! Finds the bundles among the paths that were given. Nothing joins a bundle unless its place shows that it belongs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::names::Spellings;
use super::{BatchError, store};
use crate::archive::{self, DAMAGE_NOTE, Source};
use crate::layout::{self, Role};
use crate::report::{Format, is_report, resolve};
use crate::tables::Kinds;

/// An empty or ruined archive is known only by its name, and must fail rather than pass for a note.
const ARCHIVE_EXTENSIONS: [&str; 9] = ["tar", "tgz", "tbz", "tbz2", "txz", "tzst", "zip", "7z", "rar"];
/// What a folder's loose files are called, where the folder's own name will not do.
const LOOSE_FILES: &str = "files";

/// A bundle that has no name yet.
pub struct Case {
    /// The file or folder.
    pub path: PathBuf,
    /// What is read of the folder, if not all of it.
    pub(super) entries: Option<Vec<PathBuf>>,
    pub(super) spellings: Spellings,
    /// Loose files beside other bundles, which may be mere notes or checksums.
    pub(super) is_incidental: bool,
    is_gather: bool,
}

/// Something that was found, and is no bundle.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PassedOver {
    /// Null in an anonymized batch.
    pub name: Option<String>,
    pub reason: String,
}

#[derive(Default)]
pub struct Found {
    pub cases: Vec<Case>,
    pub passed_over: BTreeSet<PassedOver>,
    /// There is more here than loose files.
    is_mixed: bool,
}

impl Case {
    fn whole(path: &Path, spellings: Spellings) -> Self {
        Self { path: path.to_owned(), entries: None, spellings, is_incidental: false, is_gather: false }
    }

    /// The files and folders that are read.
    pub fn paths(&self) -> &[PathBuf] {
        self.entries.as_deref().unwrap_or(std::slice::from_ref(&self.path))
    }
}

pub(super) fn source_of(path: PathBuf, entries: Option<Vec<PathBuf>>) -> Source {
    match entries {
        Some(entries) => Source::Part { folder: path, entries },
        None => Source::Path(path),
    }
}

/// A path that does not exist or cannot be listed is kept, so that it fails in the summary.
pub fn discover(paths: &[PathBuf], out: &Path) -> Result<Found, BatchError> {
    let out = resolve(out);
    let paths: BTreeSet<_> = paths.iter().map(|path| located(path)).collect();
    let mut all = Found::default();
    for top in &paths {
        match top.is_dir() {
            true => all.absorb(Search::new(top, top, &out, paths.len() > 1).all()),
            false => all.cases.push(Case::whole(top, Spellings::of(top, top))),
        }
    }
    let later_parts: BTreeSet<_> = all.cases.iter().flat_map(|case| later_parts(&case.path)).collect();
    let mut seen = BTreeSet::new();
    all.cases.retain(|case| !later_parts.contains(&case.path) && seen.insert(case.paths().to_vec()));

    let is_searched = paths.iter().any(|top| out.starts_with(resolve(top)));
    let is_touched = |path: &&PathBuf| {
        path.parent() == Some(&out)
            || out.starts_with(resolve(path))
            || (is_searched && resolve(path).starts_with(&out))
    };
    match all.cases.iter().flat_map(Case::paths).find(is_touched) {
        Some(input) => Err(BatchError::AmongInput { input: input.clone(), out }),
        None => Ok(all),
    }
}

/// One spelling for each path. A link keeps its own name.
fn located(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    path.parent().zip(path.file_name()).map_or_else(|| resolve(&path), |(folder, name)| resolve(folder).join(name))
}

impl Found {
    fn absorb(&mut self, mut other: Self) {
        self.cases.append(&mut other.cases);
        self.passed_over.append(&mut other.passed_over);
        self.is_mixed |= other.is_mixed;
    }
}

/// The search of one folder that was given, or of one that a link in it leads to.
struct Search<'a> {
    top: &'a Path,
    start: &'a Path,
    out: &'a Path,
    /// Other paths were given too, as by `cases/*`, so `top` is likely one case.
    is_one_of_several: bool,
    /// Every gather root (true), and the folders above it.
    gathers: BTreeMap<PathBuf, bool>,
}

impl<'a> Search<'a> {
    fn new(top: &'a Path, start: &'a Path, out: &'a Path, is_one_of_several: bool) -> Self {
        let is_shown = |entry: &DirEntry| !is_hidden(entry.path());
        let files = WalkDir::new(start).min_depth(1).into_iter().filter_entry(is_shown).flatten();
        let root_of = |file: DirEntry| {
            let relative = file.path().strip_prefix(start).ok()?.to_string_lossy().replace('\\', "/");
            let depth = layout::marks(&relative)?.0.matches('/').count();
            file.path().ancestors().nth(file.depth().checked_sub(depth)?).map(Path::to_owned)
        };
        let roots: BTreeSet<_> = files.filter(|entry| !entry.file_type().is_dir()).filter_map(root_of).collect();
        let above = roots.iter().flat_map(|root| root.ancestors());
        let gathers = above.map(|folder| (folder.to_owned(), roots.contains(folder))).collect();
        Self { top, start, out, is_one_of_several, gathers }
    }

    fn all(&self) -> Found {
        let mut found = self.folder(self.top);
        if let [only @ Case { is_gather: true, .. }] = &mut found.cases[..]
            && (self.is_one_of_several || named_holder(&only.path, self.top) == self.top)
        {
            only.spellings.prefer(self.top, self.top);
        }
        found
    }

    fn folder(&self, folder: &Path) -> Found {
        let mut found = Found::default();
        let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let Ok::<BTreeSet<_>, _>(mut entries) = listed else {
            return Found { cases: vec![self.case(folder)], is_mixed: true, ..found };
        };
        entries.remove(&folder.join(DAMAGE_NOTE));
        if entries.is_empty() {
            self.pass_over(&mut found, folder, "an empty folder");
        }
        self.take_gather(folder, &mut entries, &mut found);

        let later_parts: BTreeSet<_> = entries.iter().flat_map(|path| later_parts(path)).collect();
        let (mut loose, mut folders, mut below) = (Vec::new(), Vec::new(), Found::default());
        for path in entries.into_iter().filter(|path| !later_parts.contains(path)) {
            if path.is_dir() && resolve(&path) == self.out && !holds_other_files(&path) {
                found.is_mixed = true;
            } else if is_hidden(&path) {
                self.pass_over(&mut found, &path, "hidden");
            } else if path.is_dir() {
                below.absorb(self.subfolder(&path));
                folders.push(path);
            } else if path.exists() && !path.is_file() {
                self.pass_over(&mut found, &path, "a pipe, socket or device");
            } else if may_be_archive(&path) {
                found.cases.push(self.case(&path));
            } else if is_own_report(&path) {
                self.pass_over(&mut found, &path, "a report of mgtriage");
            } else {
                loose.push(path);
            }
        }
        found.is_mixed |= below.is_mixed || !found.cases.is_empty();

        // What lies directly in a folder of cases may come from anyone.
        let is_top = folder == self.top;
        // So may the files of two folders side by side, whatever lies beside them.
        if !is_top && !found.is_mixed && !loose.is_empty() && below.cases.len() <= 1 {
            loose.extend(folders);
        } else {
            found.absorb(below);
        }
        let is_incidental = !found.cases.is_empty();
        if is_top && (is_incidental || !self.is_one_of_several) {
            found.cases.extend(loose.iter().map(|file| Case { is_incidental, ..self.case(file) }));
        } else if !loose.is_empty() {
            found.cases.push(self.loose_files(folder, loose, is_incidental));
        }
        found
    }

    fn subfolder(&self, folder: &Path) -> Found {
        let mut found = Found { is_mixed: true, ..Found::default() };
        let is_elsewhere = || {
            let (target, top) = (resolve(folder), resolve(self.top));
            !target.starts_with(&top) && !top.starts_with(&target)
        };
        if store::holds_batch(folder) {
            self.pass_over(&mut found, folder, "the results of another batch");
        } else if !folder.is_symlink() {
            return self.folder(folder);
        } else if self.start == self.top && is_elsewhere() {
            found.absorb(Search::new(self.top, folder, self.out, self.is_one_of_several).folder(folder));
        } else {
            self.pass_over(&mut found, folder, "a link that could lead in a circle");
        }
        found
    }

    /// Takes from `entries` what one run of a collector wrote, if the folder is a gather's root or holds a run's images.
    fn take_gather(&self, folder: &Path, entries: &mut BTreeSet<PathBuf>, found: &mut Found) {
        let Some(&is_root) = self.gathers.get(folder) else { return };
        let is_runs_own = |path: &Path| layout::is_collectors_own(&name_of(path)) || role_of(path) == Role::Skip;
        let own: BTreeSet<_> = if is_root {
            let archives =
                entries.iter().filter(|path| role_of(path) == Role::Unknown && !path.is_dir() && may_be_archive(path));
            let strangers: BTreeSet<_> = archives.flat_map(|path| archive::parts_of(path)).collect();
            entries.difference(&strangers).cloned().collect()
        } else {
            let is_named_as_run = name_of(folder).starts_with("must-gather.local");
            let has_account = entries.iter().any(|path| is_runs_own(path));
            let is_image = |path: &Path| path.is_dir() && (is_named_as_run || (has_account && is_named_as_image(path)));
            let holders: Vec<_> = entries.iter().filter(|path| self.gathers.contains_key(*path)).collect();
            let sole_root = holders.first().filter(|root| has_account && holders.len() == 1 && self.gathers[**root]);
            if sole_root.is_none() && !holders.iter().any(|path| is_image(path)) {
                return;
            }
            entries
                .iter()
                .filter(|path| is_image(path) || is_runs_own(path) || sole_root == Some(path))
                .cloned()
                .collect()
        };
        entries.retain(|path| !own.contains(path));
        let mut case = self.case(folder);
        (case.entries, case.is_gather) = ((!entries.is_empty()).then(|| own.into_iter().collect()), true);
        let holder = named_holder(folder, self.top);
        if holder != self.top {
            case.spellings.prefer(holder, self.top);
        }
        found.cases.push(case);
    }

    fn loose_files(&self, folder: &Path, entries: Vec<PathBuf>, is_incidental: bool) -> Case {
        let mut spellings = Spellings::of(&folder.join(LOOSE_FILES), self.top);
        if is_incidental {
            spellings.allow(folder, self.top)
        } else {
            spellings.prefer(folder, self.top)
        }
        match &entries[..] {
            [file] => Case { is_incidental, ..Case::whole(file, spellings) },
            _ => Case { entries: Some(entries), is_incidental, ..Case::whole(folder, spellings) },
        }
    }

    fn case(&self, path: &Path) -> Case {
        Case::whole(path, Spellings::of(path, self.top))
    }

    fn pass_over(&self, found: &mut Found, path: &Path, reason: &str) {
        let name = Some(Spellings::of(path, self.top).usual().to_owned());
        found.passed_over.insert(PassedOver { name, reason: reason.to_owned() });
    }
}

/// The innermost folder that a person has named. Collectors call all their folders alike.
fn named_holder<'p>(gather: &'p Path, top: &'p Path) -> &'p Path {
    let is_generated = |folder: &Path| {
        let name = name_of(folder);
        name == "must-gather"
            || ["must-gather.local", "inspect.local"].iter().any(|it| name.starts_with(it))
            || is_named_as_image(folder)
    };
    gather.ancestors().find(|folder| *folder == top || !is_generated(folder)).unwrap_or(top)
}

/// `oc adm must-gather` names an image's folder after the image, with dashes for its punctuation.
fn is_named_as_image(folder: &Path) -> bool {
    let name = name_of(folder);
    name.contains("-sha256-") || name.starts_with("quay-io-") || name.starts_with("registry-")
}

fn name_of(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

fn role_of(path: &Path) -> Role {
    // A name without its folders never tells a kind.
    Role::of(&name_of(path), &Kinds::default(), false)
}

/// Whether an output folder holds something, and no batch.
fn holds_other_files(folder: &Path) -> bool {
    !store::holds_batch(folder) && fs::read_dir(folder).into_iter().flatten().flatten().any(|it| !is_hidden(&it.path()))
}

fn is_hidden(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || name == "lost+found" || name == "__MACOSX"
}

/// It quotes errors, and would count as one more broken cluster. Plain text may be a ticket that ends with our comment.
fn is_own_report(path: &Path) -> bool {
    let format = Format::from_extension(path);
    matches!(format, Some(Format::Markdown | Format::Html | Format::Sarif | Format::Junit)) && is_report(path)
}

fn later_parts(path: &Path) -> Vec<PathBuf> {
    archive::parts_of(path).split_off(1)
}

fn may_be_archive(path: &Path) -> bool {
    let name = name_of(path).to_ascii_lowercase();
    let mut endings = name.rsplit('.').take(name.matches('.').count());
    match (endings.next(), endings.next()) {
        (Some("gz" | "bz2" | "xz" | "zst" | "lz4"), Some("tar")) => true,
        (last, _) => last.is_some_and(|ending| ARCHIVE_EXTENSIONS.contains(&ending)) || archive::is_archive(path),
    }
}
