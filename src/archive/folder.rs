//! Lists a folder without following links, and reads its files in parallel.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::limits::Input;
use super::parts::{self, Joined};
use super::tally::Skip;
use super::walker::{Entry, Level, Walker};
use super::{Fault, Limits};

enum Found {
    Folder,
    File(u64),
    Skipped(Skip),
    Unreadable(io::Error),
}

/// The size of all files below `root`, unless there are too many to count quickly.
pub(super) fn size(root: &Path) -> Option<u64> {
    let (mut bytes, mut members) = (0u64, 0);
    let listed = list(root, &mut |_, found| {
        if let Found::File(size) = found {
            bytes = bytes.saturating_add(size);
        }
        members += 1;
        members <= Limits::default().max_members
    });
    listed.ok()?.then_some(bytes)
}

/// Fails only if `root` itself cannot be listed.
pub(super) fn read(walker: &Walker<'_>, root: &Path) -> io::Result<()> {
    let name_of = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned();
    let mut files = Vec::new();
    list(root, &mut |path, found| {
        match found {
            Found::Folder => {}
            Found::File(size) => files.push((path, size)),
            Found::Skipped(why) => walker.skip(&Level::default(), &name_of(&path), why),
            Found::Unreadable(error) => walker.tally().fault(&name_of(&path), &error.into()),
        }
        walker.budget.admit(1).is_ok()
    })?;
    if walker.budget.proceed().is_err() {
        return Ok(());
    }

    // Names are claimed in sorted order, so that threads have no say in which of two equal names wins.
    files.sort_unstable();
    let mut later_parts = HashSet::new();
    let mut jobs = Vec::new();
    for (path, size) in files {
        if !later_parts.contains(&path)
            && let Some(name) = walker.claim(&Level::default(), &name_of(&path))
        {
            let parts = parts::starting_at(&path);
            later_parts.extend(parts[1..].iter().cloned());
            jobs.push((name, size + parts::size(&parts[1..]), parts));
        }
    }

    walker.budget.expect_input(jobs.iter().map(|&(_, size, _)| size).sum());

    // The largest go first, so that no thread is left alone with one at the end.
    jobs.sort_by_key(|&(_, size, _)| std::cmp::Reverse(size));
    let read = |(name, size, parts): &(String, u64, Vec<PathBuf>)| read_file(walker, name, *size, parts);
    // Only the budget stops these, and it keeps the reason.
    let _ =
        if walker.is_parallel() { jobs.iter().par_bridge().try_for_each(read) } else { jobs.iter().try_for_each(read) };
    Ok(())
}

fn read_file(walker: &Walker<'_>, path: &str, size: u64, parts: &[PathBuf]) -> Result<(), Fault> {
    match Joined::open(parts) {
        Ok(file) => {
            let entry = Entry { size: Some(size), content: &mut Input(file, walker.budget), on_disk: Some(parts) };
            walker.open(&mut Level::default(), path, entry);
        }
        Err(error) => walker.tally().fault(path, &error.into()),
    }
    walker.budget.proceed()
}

/// Reports everything below `root` until `report` returns false, and tells whether it got to the end.
fn list(root: &Path, report: &mut dyn FnMut(PathBuf, Found) -> bool) -> io::Result<bool> {
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if folder == root => return Err(error),
            Err(error) => {
                report(folder, Found::Unreadable(error));
                continue;
            }
        };
        for entry in entries {
            let (path, metadata) = match entry {
                Ok(entry) => (entry.path(), entry.metadata()),
                Err(error) => (folder.clone(), Err(error)),
            };
            let found = match metadata {
                Ok(metadata) if metadata.is_file() => Found::File(metadata.len()),
                Ok(metadata) if metadata.is_symlink() => Found::Skipped(Skip::Link),
                Ok(metadata) if metadata.is_dir() => {
                    folders.push(path.clone());
                    Found::Folder
                }
                Ok(_) => Found::Skipped(Skip::Special),
                Err(error) => Found::Unreadable(error),
            };
            if !report(path, found) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
