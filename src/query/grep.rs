//! `grep`: a search of every log and object.

use memchr::{memchr, memchr_iter, memrchr};
use rayon::prelude::*;
use regex::bytes::{Regex, RegexBuilder};
use serde::Serialize;

use super::cache::contents::{Chunk, SavedLog};
use super::logs::{is_host_of, lines};
use super::session::Session;
use super::window::{Window, WindowArgs};
use super::{Form, JsonArray, QueryError, Result, Sink, names, suggestion, wrong};
use crate::document::{Node, Shape};
use crate::index::{Cluster, Kind, Object};
use crate::logs::{Origin, parse_line, required_literals};
use crate::text::{count, glob_matches};
use crate::time::Timestamp;
use crate::views::status::{text, time};

/// How many chunks or objects are searched before their hits are printed.
const CHUNKS_AT_ONCE: usize = 256;
const OBJECTS_AT_ONCE: usize = 8192;
/// The fields that date an event or a condition.
const TIME_FIELDS: [&str; 5] =
    ["series.lastObservedTime", "lastTimestamp", "eventTime", "lastTransitionTime", "finishedAt"];

#[derive(clap::Args)]
pub struct Request {
    /// A regular expression, tried on each line of a log and on each `key: value` of an object
    pattern: String,
    /// Ignore case
    #[arg(long, short)]
    ignore_case: bool,
    /// The pattern is plain text
    #[arg(long, short = 'F')]
    fixed_strings: bool,
    /// Only this namespace; * matches anything
    #[arg(long, short)]
    namespace: Option<String>,
    /// Only this pod: its logs, its object and its events; * matches anything
    #[arg(long)]
    pod: Option<String>,
    /// Only this node: its journals, its object, its events and its pods
    #[arg(long)]
    node: Option<String>,
    /// Search only logs, or only objects
    #[arg(long = "in", value_name = "WHERE")]
    only: Option<Place>,
    /// Merge the hits in time order, those with no time first
    #[arg(long, short = 't')]
    by_time: bool,
    /// Print how many hits each log or object has
    #[arg(long, short, conflicts_with = "by_time")]
    count: bool,
    /// Name each hit by its file in the archive
    #[arg(long)]
    paths: bool,
    /// Accepted from habit: every namespace is searched anyway
    #[arg(short = 'A', hide = true)]
    all_namespaces: bool,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Place {
    Logs,
    Objects,
}

#[derive(Serialize)]
struct Hit<'a> {
    source: String,
    path: &'a str,
    line: u64,
    time: Option<Timestamp>,
    text: String,
}

struct Search<'a> {
    request: &'a Request,
    session: &'a Session,
    cluster: &'a Cluster,
    regex: Regex,
    /// Finds a word that an object's text must hold, however YAML folded or quoted the match.
    word: Option<Regex>,
    window: Window,
    node: Option<&'a str>,
}

pub fn run(request: &Request, session: &Session, sink: &mut dyn Sink) -> Result<()> {
    let (search, all_logs) = (Search::new(request, session)?, session.logs()?);
    let logs: Vec<_> = all_logs.iter().filter(|log| search.covers_log(log)).collect();
    let chunks: Vec<_> = logs.iter().flat_map(|&log| log.chunks.iter().map(move |chunk| (log, chunk))).collect();
    let objects: Vec<_> = search.cluster.objects().iter().filter(|object| search.covers_object(object)).collect();
    let in_logs = chunks.chunks(CHUNKS_AT_ONCE).map(|batch| {
        batch.par_iter().map_with(search.regex.clone(), |regex, (log, chunk)| search.chunk(regex, log, chunk)).collect()
    });
    let in_objects =
        objects.chunks(OBJECTS_AT_ONCE).map(|batch| Ok(batch.par_iter().map(|it| search.object(it)).collect()));

    let (mut array, mut held, mut counts, mut total) = (JsonArray::default(), Vec::new(), Vec::new(), 0);
    for batch in in_logs.chain(in_objects) {
        let batch: Result<Vec<Vec<Hit<'_>>>> = batch;
        for hit in batch?.into_iter().flatten() {
            total += 1;
            match counts.last_mut() {
                Some((name, hits)) if name == request.name_of(&hit) => *hits += 1,
                _ if request.count => counts.push((request.name_of(&hit).to_owned(), 1_u64)),
                _ if request.by_time => held.push(hit),
                _ => request.print(&hit, &mut array, sink)?,
            }
        }
    }
    held.sort_by_key(|hit| hit.time);
    held.iter().try_for_each(|hit| request.print(hit, &mut array, sink))?;
    for (source, hits) in counts {
        match request.form.is_json() {
            true => array.push(&serde_json::json!({"source": source, "count": hits}), sink)?,
            false => sink.write(&format!("{hits:>7} {source}\n"))?,
        }
    }
    if total == 0 {
        let searched = [count(logs.len(), "log"), count(objects.len(), "object")].join(" and ");
        sink.note(&format!("No match in {searched}{}", search.hint(&all_logs)));
    }
    if request.form.is_json() { array.close(sink) } else { Ok(()) }
}

impl Request {
    fn name_of<'h>(&self, hit: &'h Hit<'_>) -> &'h str {
        if self.paths { hit.path } else { &hit.source }
    }

    fn print(&self, hit: &Hit<'_>, array: &mut JsonArray, sink: &mut dyn Sink) -> Result<()> {
        if self.form.is_json() {
            return array.push(hit, sink);
        }
        let time = hit.time.filter(|_| self.by_time).map(|time| format!("{time} ")).unwrap_or_default();
        sink.write(&format!("{time}{}:{}: {}\n", self.name_of(hit), hit.line, hit.text))
    }
}

fn fits(glob: &Option<String>, name: &str) -> bool {
    glob.as_ref().is_none_or(|glob| !name.is_empty() && glob_matches(glob, name))
}

impl<'a> Search<'a> {
    fn new(request: &'a Request, session: &'a Session) -> Result<Self> {
        let pattern = if request.fixed_strings { regex::escape(&request.pattern) } else { request.pattern.clone() };
        let regex =
            RegexBuilder::new(&pattern).case_insensitive(request.ignore_case).multi_line(true).crlf(true).build();
        let regex = regex.map_err(|error| QueryError::Wrong(format!("{error}\nAdd -F to search for plain text.")))?;
        let cluster = session.cluster()?;
        let node = request.node.as_deref().map(|name| match cluster.node_for_host(name) {
            Some(node) => Ok(node.name()),
            None if cluster.of_kind(&Kind::parse("Node")).is_empty() => Ok(name),
            None => wrong(format!(
                "the bundle has no node \"{name}\"{}",
                suggestion(name, cluster.of_kind(&Kind::parse("Node")).iter().map(Object::name))
            )),
        });
        let (window, node) = (request.window.at(session.now())?, node.transpose()?);
        Ok(Self { request, session, cluster, regex, word: required_word(&pattern), window, node })
    }

    fn hint(&self, logs: &[SavedLog]) -> String {
        let pods = || logs.iter().filter_map(SavedLog::container).map(|(_, pod, _)| pod);
        match (&self.request.pod, &self.request.namespace) {
            (Some(pod), _) if !pods().any(|name| glob_matches(pod, name)) => suggestion(pod, pods()),
            (_, Some(namespace)) if !namespace.contains('*') => names::namespace_hint(self.cluster, namespace),
            _ => String::new(),
        }
    }

    fn covers_log(&self, log: &SavedLog) -> bool {
        let (namespace, pod, _) = log.container().unwrap_or_default();
        let is_mixed = log.node.is_none() && matches!(log.origin, Origin::Journal { .. });
        self.request.only != Some(Place::Objects)
            && !log.chunks.is_empty()
            && fits(&self.request.namespace, namespace)
            && fits(&self.request.pod, pod)
            && (self.node.is_none() || is_mixed || log.node.as_deref() == self.node)
    }

    /// What can be told without reading it.
    fn covers_object(&self, object: &Object) -> bool {
        let is_scoped = self.request.pod.is_some() || self.node.is_some();
        self.request.only != Some(Place::Logs)
            && fits(&self.request.namespace, object.namespace())
            && (!is_scoped || ["Pod", "Node", "Event"].iter().any(|kind| object.kind().is("", kind)))
    }

    fn chunk(&self, regex: &Regex, log: &'a SavedLog, chunk: &Chunk) -> Result<Vec<Hit<'a>>> {
        let bytes = self.session.read(chunk)?;
        let (mut hits, mut from, mut counted, mut line) = (Vec::new(), 0, 0, chunk.first_line);
        // The last line that was dated, so that a long run of undated hits is not walked back over again and again.
        let mut dated = (0, (None, None));
        while let Some(found) = (from < bytes.len()).then(|| regex.find_at(&bytes, from)).flatten() {
            let start = memrchr(b'\n', &bytes[..found.start()]).map_or(0, |at| at + 1);
            let end = memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |at| start + at);
            from = end + 1;
            if start == bytes.len() || (found.end() > end && !regex.is_match(&bytes[start..end])) {
                continue;
            }
            line += memchr_iter(b'\n', &bytes[counted..start]).count() as u64;
            counted = start;
            let stamp = bytes[dated.0..end].rsplit(|byte| *byte == b'\n').map(parse_line).find(|it| it.time.is_some());
            dated = (end, stamp.map_or(dated.1, |it| (it.time_at(self.session.now()), it.host.map(String::from))));
            let (time, host) = &dated.1;
            let is_on_node =
                |node| log.node.is_some() || host.as_ref().is_some_and(|it| is_host_of(self.cluster, it, node));
            if self.window.holds(*time) && self.node.is_none_or(is_on_node) {
                let text = String::from_utf8_lossy(lines(&bytes[start..end]).next().unwrap_or_default()).into_owned();
                hits.push(Hit { source: source_of(log), path: &log.path, line, time: *time, text });
            }
        }
        Ok(hits)
    }

    fn object(&self, object: &'a Object) -> Vec<Hit<'a>> {
        let mut hits = Vec::new();
        if self.word.as_ref().is_some_and(|word| !word.is_match(object.source().as_bytes())) {
            return hits;
        }
        let document = object.load();
        let root = document.root();
        let (kind, name) = match &*object.kind().kind {
            "Event" => (text(root, "involvedObject.kind"), text(root, "involvedObject.name")),
            kind => (kind.into(), object.name().into()),
        };
        let is_on = |node| {
            (kind == "Node" && name == node) || ["spec.nodeName", "source.host"].iter().any(|it| text(root, it) == node)
        };
        if fits(&self.request.pod, if kind == "Pod" { &name } else { "" }) && self.node.is_none_or(is_on) {
            self.walk(object, root, None, &mut hits);
        }
        hits
    }

    fn walk(&self, object: &'a Object, node: Node<'_>, when: Option<Timestamp>, hits: &mut Vec<Hit<'a>>) {
        let key = node.key();
        if key.as_deref() == Some("managedFields") {
            return;
        }
        let value = node.text().unwrap_or_default();
        for (position, part) in value.split('\n').enumerate() {
            let text = match &key {
                Some(key) if position == 0 => format!("{key}: {part}"),
                _ => part.to_owned(),
            };
            let is_hit = !text.is_empty()
                && [&*text, part].iter().any(|it| !it.is_empty() && self.regex.is_match(it.as_bytes()));
            if is_hit && self.window.holds(when) {
                let source =
                    [object.namespace(), &names::qualified(object)].join("/").trim_start_matches('/').to_owned();
                hits.push(Hit { source, path: object.path(), line: node.line().into(), time: when, text });
            }
        }
        let own_time = (node.shape() == Shape::Map).then(|| TIME_FIELDS.iter().find_map(|field| time(node, field)));
        for child in node.items().chain(node.entries().map(|(_, child)| child)) {
            self.walk(object, child, own_time.flatten().or(when), hits);
        }
    }
}

fn source_of(log: &SavedLog) -> String {
    match &log.origin {
        Origin::Container { namespace, pod, container } => {
            let part = if log.rotated {
                " (rotated)"
            } else if log.previous {
                " (previous)"
            } else {
                ""
            };
            format!("{namespace}/{pod}/{container}{part}")
        }
        Origin::Journal { unit, node: Some(node) } => format!("{node}/{unit}"),
        Origin::Journal { unit, node: None } => format!("journal/{unit}"),
        Origin::Unknown => log.path.clone(),
    }
}

/// Folding and quoting change only spaces and punctuation, so a run of letters and digits survives them.
fn required_word(pattern: &str) -> Option<Regex> {
    let longest = |literal: &String| {
        let words = literal.split(|c: char| !c.is_ascii_alphanumeric());
        words.max_by_key(|word| word.len()).filter(|word| !word.is_empty()).map(str::to_owned)
    };
    let words: Vec<_> = required_literals(pattern)?.iter().map(longest).collect::<Option<_>>()?;
    RegexBuilder::new(&words.join("|")).case_insensitive(true).unicode(false).build().ok()
}
