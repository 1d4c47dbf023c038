//! The lines of a log or another text by its path in the bundle, as evidence cites it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::logs::lines;
use super::{Lens, QueryError, Result, names, wrong};
use crate::index::{Cluster, Object};

/// The one path that is `wanted` or ends with it. Reports shorten a path from its start.
pub fn path<'c>(cluster: &'c Cluster, wanted: &str) -> Result<&'c str> {
    let end = wanted.trim_start_matches('…');
    let texts = cluster.logs().iter().map(|log| &*log.path).chain(cluster.files().iter().map(|file| file.path()));
    let all = texts.chain(cluster.objects().iter().map(Object::path));
    let fitting: BTreeSet<_> = all.filter(|path| path.ends_with(end)).collect();
    match (fitting.get(end), Vec::from_iter(fitting.iter().copied().take(5)).as_slice()) {
        (Some(path), _) | (None, [path]) => Ok(path),
        (None, []) => wrong(format!("the index of this cluster has no log or text file \"{wanted}\"")),
        (None, some) => wrong(format!("{} paths end like that, such as:\n{}", fitting.len(), some.join("\n"))),
    }
}

/// Hands `take` the lines with these numbers, in order.
pub fn stream<E: From<QueryError>>(
    cluster: &Cluster,
    lens: Lens<'_>,
    path: &str,
    wanted: RangeInclusive<u64>,
    mut take: impl FnMut(u64, &str) -> Result<(), E>,
) -> Result<(), E> {
    let mut hand_over = |bytes: &[u8], first: u64| {
        let mut own = lines(bytes).zip(first..).filter(|(_, number)| wanted.contains(number));
        own.try_for_each(|(line, number)| take(number, &String::from_utf8_lossy(line)))
    };
    let logs = cluster.logs().iter().filter(|log| log.path == path);
    let mut chunks: Vec<_> = logs.flat_map(|log| log.text.iter().map(move |chunk| (log, chunk))).collect();
    chunks.sort_by_key(|(_, chunk)| chunk.first_line);
    if chunks.is_empty() {
        if let Some(file) = cluster.files().iter().find(|file| file.path() == path) {
            return hand_over(lens.file(file).as_bytes(), 1);
        }
        let middle = wanted.start().midpoint(*wanted.end());
        let objects = cluster.objects().iter().filter(|object| object.path() == path);
        let Some(object) = objects.min_by_key(|it| (u64::from(it.line()) > middle, middle.abs_diff(it.line().into())))
        else {
            return Ok(());
        };
        let place =
            if object.namespace().is_empty() { String::new() } else { format!(" in namespace {}", object.namespace()) };
        return Ok(wrong(format!(
            "this file holds objects, which `get` shows, such as {}{place}",
            names::qualified(object)
        ))?);
    }
    let first = chunks.partition_point(|(_, chunk)| chunk.first_line < *wanted.start()).saturating_sub(1);
    let mut own = chunks[first..].iter().take_while(|(_, chunk)| chunk.first_line <= *wanted.end());
    own.try_for_each(|(log, chunk)| hand_over(&lens.chunk(log, chunk), chunk.first_line))
}
