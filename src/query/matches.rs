//! A search in brief: how many matches each log or object has, and the last few of them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::grep::{self, Hit, Request};
use super::{Lens, Notes, QueryError, Result, wrong};
use crate::index::Cluster;
use crate::text::shorten;
use crate::time::Timestamp;

/// Unless a number is asked for, the sources share this many lines, and each has at least a few.
const SHARED_LINES: usize = 100;
const FEW_LINES: usize = 3;
const MOST_LINES: usize = 200_000;
const LINE_LIMIT: usize = 500;
/// How much of a long line is kept from its start, and from just before a match that lies far into it.
const LEAD: usize = 100;

#[derive(Default)]
pub struct Source {
    pub name: String,
    pub path: String,
    pub count: usize,
    latest: Option<Timestamp>,
    /// The last matches, with their line numbers.
    pub lines: VecDeque<(u64, String)>,
}

/// The sources whose last match is the most recent come first, and those without times last.
pub fn by_source(
    cluster: &Cluster,
    lens: Lens<'_>,
    request: &Request,
    lines_each: Option<usize>,
    notes: &mut Notes,
) -> Result<Vec<Source>> {
    let regex = request.regex()?;
    let share = |sources: usize| lines_each.unwrap_or((SHARED_LINES / sources.max(1)).max(FEW_LINES));
    let add = |source: &mut Source, hit: Hit<'_>| {
        if source.count == 0 {
            (source.name, source.path) = (lens.text(hit.source).into(), hit.path.into());
        }
        let start = || regex.find(hit.text.as_bytes()).map_or(0, |found| found.start());
        source.lines.push_back((hit.line, around(hit.text, start)));
        source.keep(share(1));
        (source.count, source.latest) = (source.count + 1, source.latest.max(hit.time));
    };
    let (mut sources, mut held) = (Vec::<Source>::new(), 0);
    grep::stream::<_, QueryError>(cluster, lens, request, notes, add, |found| {
        if !sources.last().is_some_and(|last| last.name == found.name && last.path == found.path) {
            sources.push(Source { name: found.name, path: found.path, ..Source::default() });
        }
        let most = share(sources.len());
        if let Some(last) = sources.last_mut() {
            held -= last.lines.len();
            last.lines.extend(found.lines);
            last.keep(most);
            held += last.lines.len();
            (last.count, last.latest) = (last.count + found.count, last.latest.max(found.latest));
        }
        if held > MOST_LINES {
            wrong("there are too many matches to list; narrow the search, or add --count")
        } else {
            Ok(())
        }
    })?;
    let most = share(sources.len());
    sources.iter_mut().for_each(|source| source.keep(most));
    sources.sort_by_key(|source| Reverse(source.latest));
    Ok(sources)
}

impl Source {
    fn keep(&mut self, most: usize) {
        self.lines.drain(..self.lines.len().saturating_sub(most));
    }
}

/// Shortens a line so that its start and its match stay.
fn around(text: &str, start: impl Fn() -> usize) -> String {
    match (text.len() > LINE_LIMIT).then(start).filter(|start| *start > LINE_LIMIT - LEAD) {
        Some(start) => {
            let (head, rest) =
                (&text[..text.floor_char_boundary(LEAD)], &text[text.floor_char_boundary(start - LEAD)..]);
            format!("{head} … {}", shorten(rest, LINE_LIMIT - LEAD))
        }
        None => shorten(text, LINE_LIMIT).into_owned(),
    }
}
