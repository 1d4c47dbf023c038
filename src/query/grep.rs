//! `grep`: a search of every log, object and other text.

use std::borrow::Cow;
use std::collections::HashSet;

use memchr::{memchr, memchr_iter, memrchr, memrchr_iter};
use rayon::prelude::*;
use regex::bytes::{Regex, RegexBuilder};
use serde::Serialize;
use serde_json::Value;

use super::logs::{is_host_of, mixes_nodes};
use super::{Lens, Notes, Period, QueryError, Result, fits, gather_time, names, suggestion, wrong};
use crate::document::{Node, Shape};
use crate::index::{Chunk, Cluster, File, Kind, Log, Object};
use crate::layout::names_node_on_each_line;
use crate::logs::{Origin, parse_line, parse_line_with_node, required_literals};
use crate::secrets::MASK;
use crate::text::{count, glob_matches};
use crate::time::Timestamp;
use crate::time::Window;
use crate::views::status::{text, time};

/// How many chunks or objects are searched before their hits are printed.
const CHUNKS_AT_ONCE: usize = 256;
const OBJECTS_AT_ONCE: usize = 8192;
/// The fields that date an event or a condition.
const TIME_FIELDS: [&str; 5] =
    ["series.lastObservedTime", "lastTimestamp", "eventTime", "lastTransitionTime", "finishedAt"];

pub struct Request {
    /// A regular expression.
    pub pattern: String,
    pub ignore_case: bool,
    pub namespace: Option<String>,
    pub pod: Option<String>,
    pub node: Option<String>,
    pub in_logs: bool,
    pub in_objects: bool,
    /// Without this, a hit in a log may lack its time, which takes a while to find.
    pub dated: bool,
    pub period: Period,
}

#[derive(Serialize)]
pub struct Hit<'a> {
    pub source: &'a str,
    pub path: &'a str,
    pub line: u64,
    pub time: Option<Timestamp>,
    pub text: &'a str,
}

/// Takes the hits of one piece.
struct Found<'a> {
    source: String,
    path: &'a str,
    take: &'a mut dyn FnMut(Hit<'_>),
}

/// A chunk of a log, another text, or an object.
enum Piece<'a> {
    Chunk(&'a Log, &'a Chunk),
    File(&'a File),
    Object(&'a Object),
}

struct Search<'a> {
    request: &'a Request,
    cluster: &'a Cluster,
    lens: Lens<'a>,
    regex: Regex,
    /// Finds a word that an object's text must hold, however YAML folded or quoted the match.
    word: Option<Regex>,
    /// Finds text that a log must hold before it is masked, if it is to match afterwards.
    literal: Option<Regex>,
    window: Window,
    node: Option<&'a str>,
}

/// Hands `take` the hits of each chunk or object that has any, in order. The thread that finds them gathers them with
/// `add`, so that printing can be only copying.
pub fn stream<T: Default + Send, E: From<QueryError>>(
    cluster: &Cluster,
    lens: Lens<'_>,
    request: &Request,
    notes: &mut Notes,
    add: impl Fn(&mut T, Hit<'_>) + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (search, all_logs) = (Search::new(request, cluster, lens)?, cluster.logs());
    let logs: Vec<_> = all_logs.iter().filter(|log| search.covers_log(log)).collect();
    let mut chunks: Vec<_> = logs.iter().flat_map(|log| log.text.iter().map(|it| Piece::Chunk(log, it))).collect();
    if request.in_logs
        && request.in_objects
        && request.namespace.as_deref().or(request.pod.as_deref()).or(search.node).is_none()
    {
        let searched: HashSet<_> = all_logs.iter().map(|log| &*log.path).collect();
        chunks.extend(cluster.files().iter().filter(|file| !searched.contains(file.path())).map(Piece::File));
    }
    let objects = search.cluster.objects().iter().filter(|object| search.covers_object(object));
    let objects: Vec<_> = objects.map(Piece::Object).collect();

    let find = |regex: &mut Regex, piece| {
        let mut hits = None;
        search.piece(regex, piece, &mut |hit| add(hits.get_or_insert_default(), hit));
        hits
    };
    // A batch is searched while the one before it is handed over. The last, empty one is for that alone.
    let (mut ready, mut is_empty) = (Vec::new(), true);
    for batch in chunks.chunks(CHUNKS_AT_ONCE).chain(objects.chunks(OBJECTS_AT_ONCE)).chain([&[][..]]) {
        let mut next = Vec::new();
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| next = batch.par_iter().map_with(search.regex.clone(), find).flatten().collect());
            ready.into_iter().try_for_each(&mut take)
        })?;
        is_empty &= next.is_empty();
        ready = next;
    }
    notes.extend(is_empty.then(|| search.why_empty(all_logs, logs.len(), objects.len())));
    Ok(())
}

impl Request {
    pub fn regex(&self) -> Result<Regex> {
        let regex =
            RegexBuilder::new(&self.pattern).case_insensitive(self.ignore_case).multi_line(true).crlf(true).build();
        regex.map_err(|error| QueryError(format!("{error}\nAdd -F to search for plain text.")))
    }
}

impl Found<'_> {
    fn add(&mut self, line: u64, time: Option<Timestamp>, text: &str) {
        (self.take)(Hit { source: &self.source, path: self.path, line, time, text });
    }
}

impl<'a> Search<'a> {
    fn new(request: &'a Request, cluster: &'a Cluster, lens: Lens<'a>) -> Result<Self> {
        let regex = request.regex()?;
        let node = request.node.as_deref().map(|name| match cluster.node_for_host(name) {
            Some(node) => Ok(node.name()),
            None if cluster.of_kind(&Kind::parse("Node")).is_empty() => Ok(name),
            None => wrong(format!(
                "the bundle has no node \"{name}\"{}",
                suggestion(name, cluster.of_kind(&Kind::parse("Node")).iter().map(Object::name))
            )),
        });
        let (window, node) = (request.period.at(gather_time(cluster))?, node.transpose()?);
        let literals = required_literals(&request.pattern);
        let word = any_of(literals.as_ref().and_then(|all| all.iter().map(|it| longest_word(it)).collect()), lens);
        let literal = any_of(literals.filter(|all| lens.is_masked() && all.iter().all(|it| it.is_ascii())), lens);
        Ok(Self { request, cluster, lens, regex, literal: literal.or_else(|| word.clone()), word, window, node })
    }

    fn piece(&self, regex: &Regex, piece: &Piece<'_>, take: &mut dyn FnMut(Hit<'_>)) {
        // Never the pattern itself, whose matches in the gathered text would tell of what is masked.
        let cannot_match = |text: &[u8]| self.literal.as_ref().is_some_and(|literal| !literal.is_match(text));
        match *piece {
            _ if self.lens.is_cancelled() => {}
            Piece::Chunk(_, chunk) if self.lens.is_masked() && cannot_match(&chunk.bytes()) => {}
            Piece::File(file) if self.lens.is_masked() && cannot_match(file.text().as_bytes()) => {}
            Piece::Chunk(log, chunk) => {
                let hits = Found { source: source_of(log), path: &log.path, take };
                self.lines(
                    regex,
                    &self.lens.chunk(log, chunk),
                    chunk.first_line,
                    self.node.filter(|_| mixes_nodes(log)),
                    hits,
                );
            }
            Piece::File(file) => {
                let hits = Found { source: file.path().into(), path: file.path(), take };
                self.lines(regex, self.lens.file(file).as_bytes(), 1, None, hits);
            }
            Piece::Object(object) => self.object(object, take),
        }
    }

    /// Tells a search that found nothing from one that had nothing to look at.
    fn why_empty(&self, all_logs: &[Log], logs: usize, objects: usize) -> String {
        let Request { namespace: glob, pod, in_logs, .. } = self.request;
        let containers = || all_logs.iter().filter_map(Log::container);
        let pods = || containers().map(|(_, pod, _)| pod);
        let is_listed = |namespace| self.cluster.coverage(&Kind::parse("Pod"), Some(namespace)).is_whole();
        let mut gathered = containers().map(|it| it.0).chain(self.cluster.objects().iter().map(Object::namespace));
        let hint = match (pod, glob.as_deref()) {
            (_, Some(namespace)) if !gathered.any(|it| fits(Some(namespace), it)) && !is_listed(namespace) => {
                let hint = names::namespace_hint(self.cluster, namespace);
                return format!("Unknown: namespace {namespace} was not gathered{hint}");
            }
            (Some(pod), _) if !pods().any(|name| glob_matches(pod, name)) => suggestion(pod, pods()),
            (_, Some(namespace)) => names::namespace_hint(self.cluster, namespace),
            _ => String::new(),
        };
        match logs == 0 && *in_logs {
            true => format!("No match in {}, and no such logs were gathered{hint}", count(objects, "object")),
            false => format!("No match in {} and {}{hint}", count(logs, "log"), count(objects, "object")),
        }
    }

    fn covers_log(&self, log: &Log) -> bool {
        let (namespace, pod, _) = log.container().unwrap_or_default();
        self.request.in_logs
            && !log.text.is_empty()
            && fits(self.request.namespace.as_deref(), namespace)
            && fits(self.request.pod.as_deref(), pod)
            && (self.node.is_none() || mixes_nodes(log) || self.cluster.node_of(log).as_deref() == self.node)
    }

    /// What can be told without reading it.
    fn covers_object(&self, object: &Object) -> bool {
        let is_scoped = self.request.pod.is_some() || self.node.is_some();
        self.request.in_objects
            && fits(self.request.namespace.as_deref(), object.namespace())
            && (!is_scoped || ["Pod", "Node", "Event"].iter().any(|kind| object.kind().is("", kind)))
    }

    /// Searches text that starts at `line`. With `node`, only the lines that name it count.
    fn lines(&self, regex: &Regex, bytes: &[u8], mut line: u64, node: Option<&str>, mut hits: Found<'_>) {
        let (mut from, mut counted) = (0, 0);
        let needs_dating = self.request.dated || node.is_some() || !self.window.is_open();
        // The last line that was dated, so that a long run of undated hits is not walked back over again and again.
        let mut dated = (0, (None, None));
        let names_nodes = names_node_on_each_line(hits.path);
        let parse = if names_nodes { parse_line_with_node } else { parse_line };
        while let Some(found) = (from < bytes.len()).then(|| regex.find_at(bytes, from)).flatten() {
            let start = memrchr(b'\n', &bytes[..found.start()]).map_or(0, |at| at + 1);
            let end = memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |at| start + at);
            from = end + 1;
            if start == bytes.len() || (found.end() > end && !regex.is_match(&bytes[start..end])) {
                continue;
            }
            line += memchr_iter(b'\n', &bytes[counted..start]).count() as u64;
            counted = start;
            if needs_dating {
                let stamp = lines_backwards(&bytes[dated.0..end]).map(parse).find(|it| it.time.is_some());
                let stamp =
                    stamp.map(|it| (it.time_at(gather_time(self.cluster)), node.and(it.host).map(String::from)));
                dated = (end, stamp.unwrap_or(dated.1));
                if names_nodes {
                    dated.1.1 = parse(&bytes[start..end]).host.map(String::from);
                }
            }
            let (time, host) = &dated.1;
            let is_on_node = |node| host.as_ref().is_some_and(|host| is_host_of(self.cluster, host, node));
            if self.window.holds(*time) && node.is_none_or(is_on_node) {
                let raw = &bytes[start..end];
                let raw = raw.strip_suffix(b"\r").unwrap_or(raw);
                // Checking is several times quicker than the lossy conversion, even of valid text.
                let text = str::from_utf8(raw).map_or_else(|_| String::from_utf8_lossy(raw), Cow::Borrowed);
                hits.add(line, *time, &text);
            }
        }
    }

    fn object(&self, object: &Object, take: &mut dyn FnMut(Hit<'_>)) {
        if self.word.as_ref().is_some_and(|word| !word.is_match(object.whole_source().as_bytes())) {
            return;
        }
        let document = object.load_whole();
        let root = document.root();
        let (kind, name) = match &*object.kind().kind {
            "Event" => (text(root, "involvedObject.kind"), text(root, "involvedObject.name")),
            kind => (kind.into(), object.name().into()),
        };
        let is_on = |node| {
            (kind == "Node" && name == node) || ["spec.nodeName", "source.host"].iter().any(|it| text(root, it) == node)
        };
        // The text that a partial object was read from is searched as a log.
        if !object.is_partial()
            && fits(self.request.pod.as_deref(), if kind == "Pod" { &name } else { "" })
            && self.node.is_none_or(is_on)
        {
            let source = [object.namespace(), &names::qualified(object)].join("/").trim_start_matches('/').into();
            let hits = &mut Found { source, path: object.path(), take };
            match self.lens.is_masked() {
                true => self.walk_masked(None, &self.lens.value(object, root), root, None, hits),
                false => self.walk(root, None, hits),
            }
        }
    }

    fn walk(&self, node: Node<'_>, when: Option<Timestamp>, hits: &mut Found<'_>) {
        let key = node.key();
        if key.as_deref() == Some("managedFields") {
            return;
        }
        self.field(key.as_deref(), &node.text().unwrap_or_default(), node.line(), when, hits);
        let when = time_of(node).or(when);
        for child in node.items().chain(node.entries().map(|(_, child)| child)) {
            self.walk(child, when, hits);
        }
    }

    /// `node` is the same field as it was gathered, or one above it. It gives only the line and the time.
    fn walk_masked(
        &self,
        key: Option<&str>,
        value: &Value,
        node: Node<'_>,
        when: Option<Timestamp>,
        hits: &mut Found<'_>,
    ) {
        let text = match value {
            Value::String(text) => Cow::from(text),
            Value::Bool(_) | Value::Number(_) => value.to_string().into(),
            _ => "".into(),
        };
        self.field(key, &text, node.line(), when, hits);
        let when = time_of(node).or(when);
        for (item, gathered) in value.as_array().into_iter().flatten().zip(node.items().chain(std::iter::repeat(node)))
        {
            self.walk_masked(None, item, gathered, when, hits);
        }
        for (key, child) in value.as_object().into_iter().flatten() {
            self.walk_masked(Some(key), child, node.get(key).unwrap_or(node), when, hits);
        }
    }

    fn field(&self, key: Option<&str>, value: &str, line: u32, when: Option<Timestamp>, hits: &mut Found<'_>) {
        for (position, part) in value.split('\n').enumerate() {
            let text = match key {
                Some(key) if position == 0 => format!("{key}: {part}"),
                _ => part.to_owned(),
            };
            let is_hit = !text.is_empty()
                && [&*text, part].iter().any(|it| !it.is_empty() && self.regex.is_match(it.as_bytes()));
            if is_hit && self.window.holds(when) {
                hits.add(line.into(), when, &text);
            }
        }
    }
}

fn time_of(node: Node<'_>) -> Option<Timestamp> {
    (node.shape() == Shape::Map).then(|| TIME_FIELDS.iter().find_map(|field| time(node, field))).flatten()
}

fn lines_backwards(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let starts = memrchr_iter(b'\n', bytes).map(|at| at + 1).chain([0]);
    starts.scan(bytes.len(), |end, start| Some(&bytes[start..std::mem::replace(end, start.saturating_sub(1))]))
}

fn source_of(log: &Log) -> String {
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
fn longest_word(literal: &str) -> Option<String> {
    let words = literal.split(|c: char| !c.is_ascii_alphanumeric());
    words.max_by_key(|word| word.len()).filter(|word| !word.is_empty()).map(str::to_owned)
}

/// Finds any of these texts, which are in lower case. `None` if masking could make one where there was none.
fn any_of(texts: Option<Vec<String>>, lens: Lens<'_>) -> Option<Regex> {
    let may_be_made = |text: &String| lens.is_masked() && (text.contains(['[', ']']) || MASK.contains(text));
    let texts: Vec<_> = texts.filter(|all| !all.iter().any(may_be_made))?.iter().map(|it| regex::escape(it)).collect();
    RegexBuilder::new(&texts.join("|")).case_insensitive(true).unicode(false).build().ok()
}
