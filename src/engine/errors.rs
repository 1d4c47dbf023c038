//! Reads the errors that a bundle's messages hold, each with where it stands and what the glossary says of it.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Engine, pasted_text};
use crate::index::{Event, File};
use crate::ingest::logged_by;
use crate::kb::{Family, Glossary, Reading, Worth};
use crate::logs::{ErrorText, Joined, Level, message_of_line, parse_line, split_message};
use crate::model::{Evidence, EvidenceSource};

/// How many of the errors that one message joins are shown.
const MOST_JOINED: usize = 3;
/// An error that starts more bytes than this after another is no longer its cause.
const LONGEST_WRAPPING: usize = 400;

/// A message that may hold an error. It is neither masked nor taken apart until it has been chosen.
#[derive(Clone)]
pub struct Sighting {
    pub evidence: Evidence,
    pub worth: Worth,
}

/// A sighting's error, masked and unwrapped.
#[derive(Clone)]
pub struct Error<'a> {
    pub text: ErrorText,
    pub worth: Worth,
    pub family: Option<&'a Family>,
    pub captures: Vec<(String, String)>,
    pub evidence: Evidence,
}

impl<'a> Engine<'a> {
    /// None for what is no message, such as a count or a name.
    pub fn sighting(&self, evidence: Evidence) -> Option<Sighting> {
        let message = message_in(&evidence, &evidence.text)?;
        let worth = most_telling(&self.kb.glossary, &message, evidence.mark.as_deref())?.reading.worth;
        let is_line = matches!(evidence.source, EvidenceSource::Log | EvidenceSource::Text);
        let is_called_one = || is_line && parse_line(evidence.text.as_bytes()).level >= Some(Level::Error);
        let worth = if worth == Worth::Plain && is_called_one() { Worth::Unfamiliar } else { worth };
        Some(Sighting { evidence, worth })
    }

    pub fn unwrap_error(&self, Sighting { evidence, worth }: Sighting) -> Option<Error<'a>> {
        // The name that gives a secret away can stand on the line above it. Masking keeps every line break.
        let above = evidence.before.iter().map(|line| format!("{line}\n")).collect::<String>();
        let whole = format!("{above}{}", evidence.text);
        let masked = self.mask(&whole);
        let message = message_in(&evidence, masked.splitn(above.matches('\n').count() + 1, '\n').last()?)?;
        let Line { text, focus, reading } = most_telling(&self.kb.glossary, &message, evidence.mark.as_deref())?;
        let (family, captures) = (reading.family, reading.captures);
        Some(Error { text: ErrorText::parse(&text, focus), worth, family, captures, evidence })
    }

    /// The errors in tickets and lone logs, the most telling first. Of equals, the later one is nearer to the cause.
    pub(super) fn pasted_errors(&self) -> &[Sighting] {
        self.pasted_errors.get_or_init(|| self.find_pasted_errors())
    }

    /// The best of them in a ticket that also has this row or description. A ticket is about one problem, but a pod
    /// is explained by its own log, and never by the log or the events of another workload.
    pub fn error_beside(&self, quote: &Evidence) -> Option<Sighting> {
        const MOST_TRIED: usize = 16;
        const MAKE_PODS: [&str; 6] =
            ["ReplicaSet", "ReplicationController", "Deployment", "StatefulSet", "DaemonSet", "Job"];
        let (cluster, object) = (self.world.cluster, self.world.find(quote.object.as_ref()?)?);
        // An excerpt keeps a ticket's objects apart from its text.
        let is_beside = |it: &&Sighting| it.evidence.path == quote.path || cluster.facts().excerpt.is_some();
        let errors = object.is_partial().then(|| self.pasted_errors())?;
        let best = errors.first().filter(is_beside)?;
        if !object.kind().is("", "Pod") {
            return Some(best.clone());
        }
        let ticket = cluster.files().iter().find(|file| file.path() == best.evidence.path).map(File::text);
        let writer = |Sighting { evidence, .. }: &Sighting| {
            let is_it =
                |event: &&Event| *event.source.path == evidence.path && Some(event.line.into()) == evidence.line;
            match cluster.events().iter().find(is_it) {
                Some(event) => MAKE_PODS.contains(&&*event.about.kind).then(|| event.about.name.clone()),
                None => logged_by(ticket.as_ref()?, evidence.line?, &cluster.tables().kinds),
            }
        };
        let errors = errors.iter().filter(|it| it.evidence.path == best.evidence.path).take(MOST_TRIED);
        let errors: Vec<_> = errors.map(|it| (it, writer(it))).collect();
        let own = errors.iter().find(|(_, writer)| writer.as_ref().is_some_and(|it| is_log_of(it, object.name())));
        own.or_else(|| errors.iter().find(|(_, writer)| writer.is_none())).map(|(it, _)| (*it).clone())
    }

    fn find_pasted_errors(&self) -> Vec<Sighting> {
        let messages = pasted_text::messages(self.world.cluster).into_iter().rev();
        let mut errors: Vec<_> = messages.filter_map(|evidence| self.sighting(evidence)).collect();
        // People write "fails" too. Programs put a colon before the reason.
        errors.retain(|it| {
            it.worth >= Worth::Vague && (it.worth != Worth::Unfamiliar || it.evidence.text.contains(": "))
        });
        errors.sort_by_key(|it| Reverse(it.worth));
        errors
    }
}

/// Whether the log of this pod or workload speaks for a pod: it is the pod, its workload or one of its replicas.
fn is_log_of(writer: &str, pod: &str) -> bool {
    let replicas = |name: &'_ str| name.rsplit_once('-').map(|(stem, suffix)| (stem.to_owned(), suffix.len()));
    let is_replica = replicas(pod).is_some_and(|own| matches!(own.1, 1 | 5) && replicas(writer) == Some(own));
    writer == pod || is_replica || pod.strip_prefix(writer).is_some_and(|rest| rest.starts_with('-'))
}

/// The message in a quotation's text.
pub fn message_in(evidence: &Evidence, text: &str) -> Option<String> {
    let message = match evidence.source {
        EvidenceSource::Log | EvidenceSource::Text => message_of_line(text),
        EvidenceSource::Event => text.to_owned(),
        EvidenceSource::Object | EvidenceSource::File => {
            if evidence.line.is_none() || evidence.object.as_ref().is_some_and(|object| object.kind == "Secret") {
                return None;
            }
            let (key, value) = text.split_once(": ")?;
            let is_state = ["type", "status", "phase", "reason", "exitCode"].contains(&key) && value.contains(": ");
            if let Some((_, code)) = text.rsplit_once("exitCode: ").filter(|(_, code)| code.parse::<u8>().is_ok()) {
                return (!text.contains("OOMKilled")).then(|| format!("The container ended with code {code}"));
            }
            let message = if is_state { value.split_once(", message: ")?.1 } else { value };
            if message.starts_with(['{', '[']) && !is_state {
                return None;
            }
            message.to_owned()
        }
        EvidenceSource::Absence | EvidenceSource::Alert | EvidenceSource::Unstated => return None,
    };
    message.trim().contains(' ').then_some(message)
}

struct Line<'g> {
    text: String,
    focus: Option<Range<usize>>,
    reading: Reading<'g>,
}

/// A message can tell of several errors. One that a signature matched outranks those that stand apart from it.
fn most_telling<'g>(glossary: &'g Glossary, message: &str, mark: Option<&str>) -> Option<Line<'g>> {
    let read = |Joined { lead, mut errors }| {
        errors.retain(|error| glossary.read(error).worth > Worth::Empty);
        errors.truncate(MOST_JOINED);
        let reading = glossary.read(&format!("{lead}{}", errors.first().map_or("", String::as_str)));
        let text = format!("{lead}{}", errors.join("; "));
        let focus = if errors.is_empty() { reading.range.clone() } else { Some(lead.len()..text.len()) };
        Line { text, focus, reading }
    };
    let best = split_message(message).into_iter().map(read).max_by_key(|line| line.reading.worth)?;
    let is_near = |mark: &&str| {
        let start = best.reading.range.as_ref().map_or(0, |range| range.start);
        best.text.match_indices(mark).any(|(at, _)| start <= at + mark.len() + LONGEST_WRAPPING)
    };
    let marked = mark.filter(|mark| message.contains(mark) && !is_near(mark));
    let marked = marked.map(|mark| Line { text: mark.into(), focus: None, reading: glossary.read(mark) });
    Some(marked.filter(|line| line.reading.worth == Worth::Known).unwrap_or(best))
}
