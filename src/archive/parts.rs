//! Finds the parts of a split archive, given the first, and reads them as one file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::format::{Archive, Format, Peeked};

/// `first` and the parts that follow it without a break; `first` alone unless it starts a split archive.
pub(super) fn starting_at(first: &Path) -> Vec<PathBuf> {
    let mut parts = vec![first.to_owned()];
    let Some(name) = first.file_name().and_then(|name| name.to_str()) else { return parts };
    let Some((stem, counter)) = split_first_counter(name) else { return parts };
    let counters = std::iter::successors(next_counter(counter), |counter| next_counter(counter));
    let followers = counters.map(|counter| first.with_file_name(format!("{stem}{counter}")));
    parts.extend(followers.take_while(|path| path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())));

    // Numbered logs and numbered whole archives are not parts. A plain tar may be cut just before a header, though.
    let is_split = parts.get(1).is_some_and(|second| match (format_of(first), format_of(second)) {
        (Format::Archive(Archive::Tar), Format::Archive(Archive::Tar)) => !ends_as_tar(first),
        (Format::Archive(_) | Format::Compressed(_), Format::Plain) => true,
        _ => false,
    });
    if !is_split {
        parts.truncate(1);
    }
    parts
}

/// Whether the two empty blocks that close a tar follow its last member.
fn ends_as_tar(path: &Path) -> bool {
    let end_of_members = || {
        let mut archive = tar::Archive::new(File::open(path).ok()?);
        let last = archive
            .entries_with_seek()
            .ok()?
            .try_fold(0, |_, member| member.map(|member| member.raw_file_position().saturating_add(member.size())));
        last.ok()
    };
    end_of_members().is_some_and(|end| end.saturating_add(1024) <= length_of(path))
}

pub(super) fn size(parts: &[PathBuf]) -> u64 {
    parts.iter().map(|part| length_of(part)).sum()
}

fn length_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

pub(super) fn format_of(path: &Path) -> Format {
    File::open(path).map_or(Format::Plain, |file| Format::of(Peeked::new(file).head()))
}

/// Splits off a counter at its first value: `000`, `01`, `1`, `aa`.
fn split_first_counter(name: &str) -> Option<(&str, &str)> {
    let digits = name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    if digits < name.len() {
        return matches!(name[digits..].trim_start_matches('0'), "" | "1").then(|| name.split_at(digits));
    }
    name.ends_with("aa").then(|| name.split_at(name.trim_end_matches('a').len()))
}

/// Counts as `split` does, keeping the width.
fn next_counter(counter: &str) -> Option<String> {
    if let Ok(number) = counter.parse::<u32>() {
        return Some(format!("{:0width$}", number.checked_add(1)?, width = counter.len()));
    }
    let kept = counter.trim_end_matches('z');
    let (last, before) = kept.as_bytes().split_last()?;
    Some(format!("{}{}{}", &kept[..before.len()], char::from(last + 1), "a".repeat(counter.len() - kept.len())))
}

/// Several files, end to end. Only one is open at a time.
pub(super) struct Joined<'a> {
    parts: &'a [PathBuf],
    index: usize,
    file: File,
    position: u64,
}

impl<'a> Joined<'a> {
    pub fn open(parts: &'a [PathBuf]) -> io::Result<Self> {
        let first = parts.first().ok_or(io::ErrorKind::NotFound)?;
        Ok(Self { parts, index: 0, file: File::open(first)?, position: 0 })
    }
}

impl Read for Joined<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.file.read(buffer)?;
            self.position += length as u64;
            match self.parts.get(self.index + 1) {
                Some(next) if length == 0 && !buffer.is_empty() => {
                    self.file = File::open(next)?;
                    self.index += 1;
                }
                _ => return Ok(length),
            }
        }
    }
}

impl Seek for Joined<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(distance) => self.position.checked_add_signed(distance),
            SeekFrom::End(distance) => size(self.parts).checked_add_signed(distance),
        };
        let position = position.ok_or(io::ErrorKind::InvalidInput)?;
        let (mut index, mut offset) = (0, position);
        while index + 1 < self.parts.len()
            && let Some(beyond) = offset.checked_sub(length_of(&self.parts[index]))
        {
            (index, offset) = (index + 1, beyond);
        }
        if index != self.index {
            (self.file, self.index) = (File::open(&self.parts[index])?, index);
        }
        self.file.seek(SeekFrom::Start(offset))?;
        self.position = position;
        Ok(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_first_counter_starts_a_set() {
        assert_eq!(split_first_counter("a.tgz.part000"), Some(("a.tgz.part", "000")));
        assert_eq!(split_first_counter("a.7z.001"), Some(("a.7z.", "001")));
        assert_eq!(split_first_counter("xaa"), Some(("x", "aa")));
        assert_eq!(["a.002", "a.ab", "a.tar.bz2", "a.010"].map(split_first_counter), [None; 4]);
    }

    #[test]
    fn counters_carry() {
        let next = ["009", "9", "aa", "az"].map(|counter| next_counter(counter).unwrap());
        assert_eq!(next, ["010", "10", "ab", "ba"]);
        assert_eq!(next_counter("zz"), None);
    }
}
