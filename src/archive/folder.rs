//! Lists a folder without following links, and reads its files in parallel.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, io};

use rayon::prelude::*;

use super::damage::{DAMAGE_NOTE, Damage};
use super::error::Failing;
use super::limits::Input;
use super::parts::{self, Joined};
use super::tally::Skip;
use super::walker::{Level, StoredFile, Walker};
use super::{Fault, Limits};

enum Found {
    Folder,
    File(u64),
    Skipped(Skip),
    Unreadable(io::Error),
}

/// The size of all files below `root`, unless there are too many to count quickly.
pub(super) fn size(root: &Path) -> Option<u64> {
    let members = AtomicU64::new(0);
    let is_few = || members.fetch_add(1, Relaxed) < Limits::default().max_members;
    let listed = list(root, &|_| true, true, &is_few).ok().filter(|_| is_few())?;
    let sizes = listed.iter().map(|(_, found)| if let Found::File(size) = found { *size } else { 0 });
    Some(sizes.fold(0, u64::saturating_add))
}

/// Reads those entries of `root` that `takes` picks. Fails only if `root` itself cannot be listed.
pub(super) fn read(walker: &Walker<'_>, root: &Path, takes: &dyn Fn(&Path) -> bool) -> io::Result<()> {
    let name_of = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned();
    let listed = list(root, takes, walker.is_parallel(), &|| walker.budget.admit(1).is_ok())?;
    if walker.budget.proceed().is_err() {
        return Ok(());
    }
    let mut files = Vec::new();
    for (path, found) in listed {
        match found {
            Found::Folder => {}
            Found::File(size) => files.push((path, size)),
            Found::Skipped(why) => walker.skip(&Level::default(), &name_of(&path), why),
            Found::Unreadable(error) => walker.tally().fault(&name_of(&path), &error.into()),
        }
    }

    // Names are claimed in sorted order, so that threads have no say in which of two equal names wins.
    files.sort_unstable_by(|(a, _), (b, _)| a.as_os_str().cmp(b.as_os_str()));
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

    // Notes come first, so that a file which broke off in its archive breaks off here too.
    Damage::above(root).into_iter().for_each(|damage| walker.tally().inherit(damage));
    for (name, size, parts) in jobs.extract_if(.., |(name, ..)| Path::new(name).ends_with(DAMAGE_NOTE)) {
        _ = read_file(walker, &name, size, &parts, false);
    }
    let cut = walker.tally().damaged_paths();

    // The largest go first, so that no thread is left alone with one at the end.
    jobs.sort_by_key(|&(_, size, _)| std::cmp::Reverse(size));
    let read =
        |(name, size, parts): &(String, u64, Vec<PathBuf>)| read_file(walker, name, *size, parts, cut.contains(name));
    // Only the budget stops these, and it keeps the reason.
    let _ =
        if walker.is_parallel() { jobs.iter().par_bridge().try_for_each(read) } else { jobs.iter().try_for_each(read) };
    Ok(())
}

fn read_file(walker: &Walker<'_>, path: &str, size: u64, parts: &[PathBuf], is_cut: bool) -> Result<(), Fault> {
    match Joined::open(parts) {
        Ok(file) => {
            let mut file = Input(file, walker.budget);
            let content: &mut dyn Read = if is_cut { &mut file.chain(Failing(Fault::CutShort)) } else { &mut file };
            let entry = StoredFile { size: Some(size), content, on_disk: Some(parts) };
            walker.open(&mut Level::default(), path, entry);
        }
        Err(error) => walker.tally().fault(path, &error.into()),
    }
    walker.budget.proceed()
}

/// Everything below `root`, a level at a time, for as long as `admit` lets one more entry in.
fn list(
    root: &Path,
    takes: &dyn Fn(&Path) -> bool,
    is_parallel: bool,
    admit: &(dyn Fn() -> bool + Sync),
) -> io::Result<Vec<(PathBuf, Found)>> {
    let below = |(path, found): &(PathBuf, Found)| match found {
        Found::Folder => entries(path, admit).unwrap_or_else(|error| vec![(path.clone(), Found::Unreadable(error))]),
        _ => Vec::new(),
    };
    let (mut all, mut level) = (Vec::new(), entries(root, admit)?);
    level.retain(|(path, _)| takes(path));
    while !level.is_empty() {
        let next = match is_parallel {
            true => level.par_iter().flat_map_iter(below).collect(),
            false => level.iter().flat_map(below).collect(),
        };
        all.extend(std::mem::replace(&mut level, next));
    }
    Ok(all)
}

fn entries(folder: &Path, admit: &dyn Fn() -> bool) -> io::Result<Vec<(PathBuf, Found)>> {
    // The listing itself says what is a folder, which spares half of a gather's entries a system call.
    let classify = |entry: &fs::DirEntry| {
        Ok(match entry.file_type()? {
            kind if kind.is_dir() => Found::Folder,
            kind if kind.is_file() => Found::File(entry.metadata()?.len()),
            kind if kind.is_symlink() => Found::Skipped(Skip::Link),
            _ => Found::Skipped(Skip::Special),
        })
    };
    let found = |entry: io::Result<fs::DirEntry>| match entry {
        Ok(entry) => (entry.path(), classify(&entry).unwrap_or_else(Found::Unreadable)),
        Err(error) => (folder.to_owned(), Found::Unreadable(error)),
    };
    Ok(fs::read_dir(folder)?.take_while(|_| admit()).map(found).collect())
}
