//! Finds the bundles among the paths that were given.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{BatchError, names};
use crate::text::fingerprint;
use crate::{archive, layout};

/// An empty or ruined archive is known only by its name, and must be reported rather than passed over.
const ARCHIVE_EXTENSIONS: [&str; 14] =
    ["tar", "gz", "tgz", "bz2", "tbz", "tbz2", "xz", "txz", "zst", "tzst", "lz4", "zip", "7z", "rar"];

/// One bundle to analyze.
#[derive(Clone, Debug)]
pub struct Input {
    pub path: PathBuf,
    /// Unique in the batch, and safe as a folder's name.
    pub name: String,
}

impl Input {
    /// Sixteen hexadecimal digits that stand for the name.
    pub(super) fn key(&self) -> String {
        fingerprint([self.name.as_str()]) + &fingerprint([self.name.as_str(), ""])
    }

    /// What an anonymized summary calls it where the name cannot be shown.
    pub fn stand_in(&self) -> String {
        format!("bundle-{}", self.key())
    }
}

#[derive(Default)]
pub struct Found {
    /// In the order of their names.
    pub inputs: Vec<Input>,
    /// Files that lie beside archives and are none.
    pub passed_over: usize,
    /// Folders that count as one bundle for holding a gather root, but have archives beside it.
    pub mixed: BTreeSet<PathBuf>,
}

/// A path that does not exist or cannot be listed is kept, so that it fails in the summary.
pub fn discover(paths: &[PathBuf], out: &Path) -> Result<Found, BatchError> {
    let out = out.canonicalize().unwrap_or_else(|_| located(out));
    let (mut bundles, mut others, mut mixed) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for path in paths.iter().map(|path| located(path)) {
        let Listing { files, roots } = if path.is_dir() { Listing::of(&path, &out) } else { Listing::default() };
        if roots.is_empty() {
            match files.into_iter().partition::<Vec<_>, _>(|file| may_be_archive(file)) {
                (archives, rest) if archives.is_empty() && !(rest.is_empty() && path.read_dir().is_ok()) => {
                    bundles.insert(path);
                }
                (archives, rest) => {
                    bundles.extend(archives);
                    others.extend(rest);
                }
            }
        } else {
            let is_beside = |file: &&PathBuf| !file.ancestors().any(|above| roots.contains(above));
            if files.iter().filter(is_beside).any(|file| may_be_archive(file)) {
                mixed.insert(path.clone());
            }
            bundles.insert(path);
        }
    }
    let later_parts: BTreeSet<_> = bundles.iter().flat_map(|path| archive::parts_of(path).split_off(1)).collect();
    let passed_over = others.iter().filter(|path| !later_parts.contains(*path) && !bundles.contains(*path)).count();
    let bundles: Vec<_> = bundles.into_iter().filter(|path| !later_parts.contains(path)).collect();

    let is_touched = |path: &&PathBuf| {
        path.parent() == Some(&out) || (path.is_dir() && path.canonicalize().is_ok_and(|path| out.starts_with(path)))
    };
    if let Some(input) = bundles.iter().find(is_touched) {
        return Err(BatchError::AmongInput { out, input: input.clone() });
    }
    let names = names::assign(&bundles);
    let mut inputs: Vec<_> = bundles.into_iter().zip(names).map(|(path, name)| Input { path, name }).collect();
    inputs.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(Found { inputs, passed_over, mixed })
}

/// One spelling for each path. A link keeps its own name.
fn located(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    match path.parent().zip(path.file_name()) {
        Some((parent, name)) => located(parent).canonicalize().unwrap_or_else(|_| located(parent)).join(name),
        None => path.canonicalize().unwrap_or(path),
    }
}

#[derive(Default)]
struct Listing {
    /// The files below a folder, and the folders that cannot be listed.
    files: Vec<PathBuf>,
    /// The gather roots below it, or the folder itself.
    roots: BTreeSet<PathBuf>,
}

impl Listing {
    fn of(folder: &Path, out: &Path) -> Self {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && name != "lost+found" && entry.path() != out
        };
        let mut listing = Self::default();
        for entry in WalkDir::new(&folder).min_depth(1).into_iter().filter_entry(is_wanted) {
            let path = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.into_path(),
                Err(error) => error.path().unwrap_or(&folder).to_owned(),
            };
            let relative = path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            match layout::marks(&relative) {
                Some((root, _)) => _ = listing.roots.insert(folder.join(root)),
                None => listing.files.push(path),
            }
        }
        listing
    }
}

fn may_be_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    ARCHIVE_EXTENSIONS.contains(&extension.as_str()) || path.is_dir() || archive::is_archive(path)
}
