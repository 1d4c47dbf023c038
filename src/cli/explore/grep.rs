//! `grep`.

use std::fmt::Write;

use anyhow::Result;
use serde_json::json;

use super::out::json_line;
use super::{Asked, Form, NamespaceArgs, WindowArgs};
use crate::query::Lens;
use crate::query::grep::{self, Hit, Request};
use crate::time::Timestamp;

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// A regular expression. It is matched against each log line, and each `key: value` of an object
    pattern: String,
    /// Ignore case
    #[arg(long, short)]
    ignore_case: bool,
    /// Treat the pattern as plain text, not as a regular expression
    #[arg(long, short = 'F')]
    fixed_strings: bool,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only this pod: its logs, its object and its events; * matches anything
    #[arg(long)]
    pod: Option<String>,
    /// Only this node: its journals, its object, its events and its pods
    #[arg(long)]
    node: Option<String>,
    /// Search only logs, or only objects
    #[arg(long = "in", value_name = "WHERE")]
    only: Option<Searched>,
    /// Sort the matches by time. Matches without a time come first
    #[arg(long, short = 't')]
    by_time: bool,
    /// Print only the number of matches in each log or object
    #[arg(long, short, conflicts_with = "by_time")]
    count: bool,
    /// Print the file path of each match
    #[arg(long)]
    paths: bool,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Searched {
    Logs,
    Objects,
}

/// The hits in one chunk or object.
#[derive(Default)]
struct Spelled {
    name: String,
    /// The hits as they are printed, end to end.
    text: String,
    /// Each hit's time, and where in `text` it ends.
    ends: Vec<(Option<Timestamp>, usize)>,
}

impl Spelled {
    fn hits(&self) -> impl Iterator<Item = (Option<Timestamp>, &str)> {
        self.ends.iter().scan(0, |start, &(time, end)| Some((time, &self.text[std::mem::replace(start, end)..end])))
    }
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { pattern, ignore_case, pod, node, only, by_time, count, paths, .. } = flags;
    let is_json = flags.form.is_json();
    let request = Request {
        pattern: if flags.fixed_strings { regex::escape(&pattern) } else { pattern },
        ignore_case,
        namespace: flags.namespaces.glob(),
        pod,
        node,
        in_logs: only != Some(Searched::Objects),
        in_objects: only != Some(Searched::Logs),
        dated: by_time || (is_json && !count),
        period: flags.window.period(),
    };
    let spell = |Spelled { name, text, ends }: &mut Spelled, hit: Hit<'_>| {
        if ends.is_empty() {
            *name = if paths { hit.path } else { hit.source }.into();
        }
        match hit.time {
            _ if count => {}
            _ if is_json => *text += &json_line(&hit),
            Some(time) if by_time => _ = writeln!(text, "{time} {name}:{}: {}", hit.line, hit.text),
            _ => _ = writeln!(text, "{name}:{}: {}", hit.line, hit.text),
        }
        ends.push((hit.time, text.len()));
    };
    let (mut held, mut counts) = (Vec::new(), Vec::new());
    grep::stream(cluster, Lens::AsGathered, &request, notes, spell, |found| {
        match counts.last_mut() {
            Some((last, hits)) if *last == found.name => *hits += found.ends.len(),
            _ if count => counts.push((found.name, found.ends.len())),
            _ if by_time => held.push(found),
            _ if is_json => found.hits().try_for_each(|(_, hit)| out.item(hit))?,
            _ => out.write(&found.text)?,
        }
        anyhow::Ok(())
    })?;
    let mut merged: Vec<_> = held.iter().flat_map(Spelled::hits).collect();
    merged.sort_by_key(|(time, _)| *time);
    merged.into_iter().try_for_each(|(_, hit)| if is_json { out.item(hit) } else { out.write(hit) })?;
    let key = if paths { "path" } else { "source" };
    for (name, hits) in counts {
        match is_json {
            true => out.item(&json_line(&json!({key: name, "count": hits})))?,
            false => out.write(&format!("{hits:>7} {name}\n"))?,
        }
    }
    if is_json { out.end_items() } else { Ok(()) }
}
