//! Finds wordings in text of unknown origin, also where a mail or a ticket has wrapped them over several lines.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::texts::ByPattern;
use crate::document::paste;
use crate::expr::quote_sample;
use crate::index::{Cluster, Kind, Log, Object};
use crate::logs::{Found, Level, Origin, PatternSet, parse_line};
use crate::model::Evidence;
use crate::model::Subject;

const LABEL: &str = "Pasted text";
/// Anything larger is a log, not something that a person wrapped.
const LARGEST_TICKET: u64 = 1 << 20;
const LONGEST_MESSAGE: usize = 25;

static SEARCH: LazyLock<Regex> = LazyLock::new(|| before_quote(r"\b[efz]?grep (?:-\S+ (?:\d+ )?)*"));

static DENIAL: LazyLock<Regex> =
    LazyLock::new(|| before_quote(r"(?:\bis no|\bare no|(?:\bnot|n't) (?:see|find|show|contain)(?: any)?) "));
/// A field of a description that has one word, such as `Forbidden Sysctls:  <none>`.
static SETTING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[A-Z][A-Za-z ]*:(?:\t|  )[ \t]*[^ \t]+$").expect("a test compiles it"));

pub struct Pasted {
    pub quote: Evidence,
    pub captures: Vec<(String, String)>,
    /// The object whose row or description it stands in.
    pub within: Option<Subject>,
}

/// Which lines of pasted text were read as objects.
struct ReadLines<'a>(BTreeMap<(&'a str, u32), (u32, &'a Object)>);

impl<'a> ReadLines<'a> {
    fn of(cluster: &'a Cluster) -> Self {
        let is_event = |object: &&Object| object.kind().kind == "Event";
        let objects = cluster.objects().iter().filter(|_| cluster.facts().is_pasted);
        let mut lines = Self(BTreeMap::new());
        // An event lies within the description of its object.
        for object in objects.clone().filter(|it| !is_event(it)).chain(objects.filter(is_event)) {
            for (path, first, last) in object.shown().iter().flat_map(|shown| &shown.stretches) {
                if lines.object_at(path, (*first).into()).is_none() {
                    lines.0.insert((path, *first), (*last, object));
                }
            }
        }
        lines
    }

    fn object_at(&self, path: &'a str, line: u64) -> Option<&'a Object> {
        let line = u32::try_from(line).ok()?;
        self.0.range((path, 0)..=(path, line)).next_back().filter(|(_, (last, _))| line <= *last).map(|(_, it)| it.1)
    }

    /// What a line is about: its object, or that of its event.
    fn subject_at(&self, cluster: &Cluster, path: &'a str, line: u64) -> Option<Subject> {
        let object = self.object_at(path, line)?;
        let event = cluster.events().binary_search_by_key(&Some(object.id()), |event| event.object);
        let subject = event.map_or_else(|_| object.subject(), |at| Subject::clone(&cluster.events()[at].about));
        Some(subject).filter(|subject| !subject.name.is_empty())
    }
}

pub fn scan(patterns: &PatternSet, cluster: &Cluster) -> ByPattern<Pasted> {
    let (mut found, read) = (Vec::new(), ReadLines::of(cluster));
    let unplaced: Vec<_> = cluster.logs().iter().filter(|log| log.origin == Origin::Unknown).collect();
    for of_one_file in unplaced.chunk_by(|a, b| a.path == b.path) {
        let log = of_one_file[0];
        let (ticket, mut on_one_line) = (ticket(cluster, log), Vec::new());
        let pod = ticket.as_deref().and_then(|text| described_pod(cluster, text));
        let fits = |pattern| pod.as_ref().is_none_or(|pod| !patterns.is_for_other_pods(pattern, pod));
        for hit in of_one_file.iter().flat_map(|log| &log.digest.hits).filter(|hit| fits(hit.pattern)) {
            let quote = quote_sample(log, &hit.last, LABEL.into());
            let start = quote.mark.as_ref().and_then(|mark| quote.text.find(mark));
            let is_empty_talk = start.is_some_and(|start| is_only_looked_for(&quote.text, start, quote.after.first()));
            // Only the last line is known here. A ticket's earlier ones are found again below.
            if !is_empty_talk || (hit.count > 1 && ticket.is_none()) {
                on_one_line.push(hit.pattern);
                let within = read.subject_at(cluster, &log.path, hit.last.line.number);
                found.push((hit.pattern, Pasted { quote, captures: hit.captures.clone(), within }));
            }
        }
        for (line, text) in ticket.as_deref().map(|text| paragraphs(text, |_| true)).unwrap_or_default() {
            let is_new =
                |hit: &Found| !on_one_line.contains(&hit.pattern) && !is_only_looked_for(&text, hit.range.start, None);
            for hit in patterns.find(&text).into_iter().filter(|hit| fits(hit.pattern)).filter(is_new) {
                let mark = text.get(hit.range).map(str::to_owned);
                let quote = Evidence {
                    path: log.path.clone(),
                    line: Some(line),
                    text: text.clone(),
                    mark,
                    ..Evidence::quoted(crate::model::EvidenceSource::Text)
                };
                found.push((
                    hit.pattern,
                    Pasted {
                        quote: Evidence { label: LABEL.into(), ..quote },
                        captures: hit.captures,
                        within: read.subject_at(cluster, &log.path, line),
                    },
                ));
            }
        }
    }
    found.into_iter().collect()
}

/// The paragraphs of tickets, and the errors of lone logs. What an object says is for the checks of that object.
pub fn messages(cluster: &Cluster) -> Vec<Evidence> {
    let (mut messages, read) = (Vec::new(), ReadLines::of(cluster));
    // Beside others of its kind, an object that the text lacks is gone, and its events are past.
    let is_there = |about: &Subject| !cluster.of_kind(&Kind::new(&about.group, &about.kind)).is_empty();
    let strays =
        cluster.events().iter().filter(|it| it.warning && it.object.is_some_and(|id| cluster.object(id).is_partial()));
    messages.extend(strays.filter(|event| !is_there(&event.about)).map(|event| Evidence {
        path: event.source.path.to_string(),
        line: Some(event.line.into()),
        text: event.message.to_string(),
        label: LABEL.into(),
        ..Evidence::quoted(crate::model::EvidenceSource::Text)
    }));
    messages.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
    for log in cluster.logs().iter().filter(|log| log.origin == Origin::Unknown) {
        let errors = log.digest.errors.iter().map(|error| (error.last.number, error.last.text.clone()));
        let lines = ticket(cluster, log).map_or_else(
            || errors.collect(),
            |text| paragraphs(&text, |line| read.object_at(&log.path, line).is_none()),
        );
        // Beside objects that show what is wrong, a program's routine remarks are not worth a finding.
        let is_routine = |text: &str| {
            cluster.facts().is_pasted && parse_line(text.as_bytes()).level.is_some_and(|it| it <= Level::Info)
        };
        let is_denied = |text: &str| DENIAL.find(text).is_some_and(|it| is_only_looked_for(text, it.end(), None));
        messages.extend(lines.into_iter().filter(|(_, text)| !is_routine(text) && !is_denied(text)).map(
            |(line, text)| Evidence {
                path: log.path.clone(),
                line: Some(line),
                text,
                label: LABEL.into(),
                ..Evidence::quoted(crate::model::EvidenceSource::Text)
            },
        ));
    }
    messages
}

/// Its whole file, with blank lines for those that belong to a pod.
pub fn ticket(cluster: &Cluster, log: &Log) -> Option<String> {
    let is_ticket = log.origin == Origin::Unknown && log.section == 0 && log.digest.bytes <= LARGEST_TICKET;
    let text = is_ticket.then(|| cluster.files().iter().find(|file| file.path() == log.path)).flatten()?.text();
    let placed: Vec<_> = cluster.logs().iter().filter(|it| it.container().is_some() && it.path == log.path).collect();
    let own = |(line, number)| if placed.iter().any(|it| it.spans(number)) { "\n" } else { line };
    Some(text.split_inclusive('\n').zip(1..).map(own).collect())
}

/// The pod of the bundle that a text is the `oc describe` of.
fn described_pod(cluster: &Cluster, text: &str) -> Option<Origin> {
    let mut lines = text.lines();
    let [name, namespace] = ["Name:", "Namespace:"].map(|key| Some(lines.next()?.strip_prefix(key)?.trim()));
    let pod = cluster.get(&Kind::parse("Pod"), namespace?, name?).filter(|_| !text.contains("\nName:"))?;
    Some(Origin::Container { namespace: pod.namespace().into(), pod: pod.name().into(), container: String::new() })
}

/// Whether the message at `start` is one that the writer searched for, or says that they do not find.
fn is_only_looked_for(line: &str, start: usize, next_line: Option<&String>) -> bool {
    let Some((before, after)) = line.split_at_checked(start) else { return false };
    let was_counted = next_line.is_some_and(|next| next.trim().parse::<u64>().is_ok_and(|count| count > 0));
    let is_past = [" before", " until"].iter().any(|word| after.contains(word));
    let is_quoted_after = |lead: &Regex| {
        lead.find_iter(before)
            .last()
            .is_some_and(|opening| !before[opening.end()..].contains(&before[opening.end() - 1..opening.end()]))
    };
    (is_quoted_after(&SEARCH) && !was_counted) || (is_quoted_after(&DENIAL) && !is_past)
}

fn before_quote(words: &str) -> Regex {
    Regex::new(&format!("{words}[\"'`]")).expect("a test compiles it")
}

/// Each paragraph as one line, with the number of its first. A line with a time or a level starts a message of its own.
fn paragraphs(text: &str, is_wanted: impl Fn(u64) -> bool) -> Vec<(u64, String)> {
    let (mut paragraphs, mut length) = (Vec::<(u64, String)>::new(), 0);
    for paste::Line { number, text: line, .. } in paste::lines(text) {
        let parsed = parse_line(line.as_bytes());
        let is_setting = SETTING.is_match(&line);
        let is_shell_trace = line.starts_with("+ ") || line.starts_with("++ ");
        let starts_anew = parsed.time.is_some() || parsed.level.is_some() || is_shell_trace;
        let continues = (1..LONGEST_MESSAGE).contains(&length) && !starts_anew;
        match paragraphs.last_mut().filter(|_| continues) {
            // What a search printed follows it, and must not be read as a part of it.
            _ if line.is_empty() || is_setting || !is_wanted(number.into()) || SEARCH.is_match(&line) => length = 0,
            Some((_, paragraph)) => {
                paragraph.extend([" ", &line]);
                length += 1;
            }
            None => {
                paragraphs.push((number.into(), line));
                length = 1;
            }
        }
    }
    paragraphs
}
