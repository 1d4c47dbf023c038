//! Turns what an expression read into evidence that stands at a file and line.

use super::eval::Read;
use super::value::Source;
use crate::document::{Node, Shape};
use crate::index::{Coverage, File, Log, Object};
use crate::logs::{Origin, Sample};
use crate::model::{Evidence, EvidenceForm, EvidenceSource, Subject};

const NAMING_LINES: u32 = 2;

impl Read<'_> {
    pub fn quote(&self) -> Option<Evidence> {
        match self {
            Self::Field { node, parent, source } => Some(quote_node(*node, *parent, *source)),
            Self::Record(record) => record.quote.clone(),
            Self::Absence(absence) => quote_absence(&absence.0, &absence.1),
        }
    }
}

/// One field; or its whole parent, where that is a condition or a container's state and so reads best in one piece.
pub fn quote_node(node: Node<'_>, parent: Node<'_>, source: Source<'_>) -> Evidence {
    let mut evidence = match source {
        Source::Object(object) => about(object),
        Source::File(file) => quote_file(file),
    };
    let is_secret = matches!(source, Source::Object(object) if object.kind().kind == "Secret");
    let telling = ["type", "status", "phase", "reason", "exitCode", "message"];
    let tells = |key: &str| telling.contains(&key);
    let is_state = parent.len() <= 8
        && (is_condition(parent) || parent.get("exitCode").is_some())
        && node.key().is_some_and(|key| tells(&key) || key.ends_with("Time") || key.ends_with("At"));
    let parts: Vec<Node<'_>> = match is_state && !is_secret {
        true => telling
            .iter()
            .filter_map(|key| parent.get(key))
            .filter(|n| n.text().is_some_and(|t| !t.is_empty()))
            .collect(),
        false => Vec::new(),
    };
    if let Source::Object(object) = source
        && object.is_partial()
    {
        return quote_pasted(object, if parts.is_empty() { vec![node] } else { parts }, evidence);
    }
    if let Some(line) = parts.iter().map(|part| part.line()).min() {
        evidence.line = Some(line.into());
        evidence.form = form_of(&parts);
        evidence.last_field = parts.iter().map(|part| part.line()).max();
        evidence.text = parts.into_iter().map(pair).collect::<Vec<_>>().join(", ");
    } else if is_secret {
        evidence.line = Some(node.line().into());
        evidence.text = format!("{}:", node.key().unwrap_or_default());
    } else {
        let line = node.line();
        let lines = |range: std::ops::Range<u32>| range.filter_map(|n| node.line_text(n)).map(str::to_owned).collect();
        evidence.line = Some(line.into());
        evidence.text = pair(node);
        evidence.form = form_of(&[node]);
        evidence.last_field = Some(last_within(node).line());
        // The name that makes this value a secret can stand there.
        evidence.before = lines(line.saturating_sub(NAMING_LINES)..line);
    }
    evidence
}

fn form_of(parts: &[Node<'_>]) -> EvidenceForm {
    match parts {
        [only] if only.is_empty() => EvidenceForm::Quoted,
        _ => EvidenceForm::Condensed,
    }
}

fn last_within(node: Node<'_>) -> Node<'_> {
    node.items().last().or_else(|| Some(node.entries().last()?.1)).map_or(node, last_within)
}

/// The pasted lines that some parts of an object were read from, as far as they stand near the last of them.
fn quote_pasted(object: &Object, mut parts: Vec<Node<'_>>, evidence: Evidence) -> Evidence {
    const NEAR: u32 = 12;
    const MOST: usize = 8;
    // A long message reads best as it does in YAML, and most of that still stands on its line.
    let is_long =
        |part: &&Node<'_>| part.text().is_some_and(|text| text.split_whitespace().count() >= 2 * parts.len() + 2);
    if let Some(quote) = parts.last().filter(is_long).and_then(|message| object.pasted_line(*message)) {
        let (text, form) = (parts.into_iter().map(pair).collect::<Vec<_>>().join(", "), EvidenceForm::Condensed);
        return Evidence { path: quote.path.clone(), line: Some(quote.line.into()), text, form, ..evidence };
    }
    if let [only] = parts[..] {
        parts.extend(only.items().chain(only.entries().map(|(_, value)| value)).take(MOST));
    }
    let mut quotes: Vec<_> = parts.into_iter().filter_map(|part| object.pasted_line(part)).collect();
    let Some(&last) = quotes.last() else { return evidence };
    quotes.retain(|quote| quote.path == last.path && quote.line.abs_diff(last.line) <= NEAR);
    quotes.sort_by_key(|quote| quote.line);
    quotes.dedup_by_key(|quote| quote.line);
    let text = quotes.iter().map(|quote| quote.text.trim_end_matches(',')).collect::<Vec<_>>().join(", ");
    let form = if quotes.len() == 1 { EvidenceForm::Quoted } else { EvidenceForm::Condensed };
    Evidence { path: last.path.clone(), line: quotes.first().map(|quote| quote.line.into()), text, form, ..evidence }
}

/// Whether a map is a condition or a container's state, which need not have a reason or a time.
pub fn is_condition(node: Node<'_>) -> bool {
    let has = |key| node.get(key).is_some_and(|field| field.shape() != Shape::Map);
    has("reason") || has("lastTransitionTime") || (has("type") && (has("status") || has("message")))
}

fn about(object: &Object) -> Evidence {
    let (path, label) = (object.path().to_owned(), object.subject().to_string());
    Evidence { path, label, object: Some(object.subject()), ..Evidence::quoted(EvidenceSource::Object) }
}

/// A file as a whole.
pub fn quote_file(file: &File) -> Evidence {
    let (path, label) = (file.path().to_owned(), file.relative().to_owned());
    Evidence { path, label, ..Evidence::quoted(EvidenceSource::File) }
}

fn pair(node: Node<'_>) -> String {
    let value = match node.shape() {
        Shape::Map | Shape::List => node.to_json().to_string(),
        _ => node.text().unwrap_or("null".into()).into_owned(),
    };
    node.key().map(|key| format!("{key}: ")).unwrap_or_default() + &value
}

/// The line that names an object, for when its being there is the evidence.
pub fn quote_object(object: &Object) -> Evidence {
    let root = object.root();
    let name = root.get("metadata").and_then(|metadata| Some((metadata.get("name")?, metadata)));
    match name {
        Some((name, metadata)) => Evidence { before: Vec::new(), ..quote_node(name, metadata, Source::Object(object)) },
        None => Evidence { text: object.subject().to_string(), form: EvidenceForm::Composed, ..about(object) },
    }
}

pub fn quote_absence(subject: &Subject, coverage: &Coverage) -> Option<Evidence> {
    Some(Evidence {
        path: coverage.path.clone()?,
        text: format!("There is no {subject}, though {}.", coverage.reason),
        label: format!("{subject} is missing"),
        source: EvidenceSource::Absence,
        form: EvidenceForm::Composed,
        ..Evidence::default()
    })
}

pub fn quote_sample(log: &Log, sample: &Sample, label: String) -> Evidence {
    Evidence {
        path: log.path.clone(),
        line: Some(sample.line.number),
        text: sample.line.text.clone(),
        label,
        mark: sample.mark.clone(),
        before: sample.before.clone(),
        after: sample.after.clone(),
        time: sample.line.time,
        ..Evidence::quoted(source_of(log))
    }
}

/// The container is empty where a pod's log does not say which wrote it.
pub fn pod_log_label(namespace: &str, pod: &str, container: &str) -> String {
    match container {
        "" => format!("Log of Pod {namespace}/{pod}"),
        _ => format!("Log of container {container} in Pod {namespace}/{pod}"),
    }
}

pub fn log_label(log: &Log) -> String {
    match &log.origin {
        Origin::Container { namespace, pod, container } => pod_log_label(namespace, pod, container),
        Origin::Journal { unit, .. } if unit.is_empty() => "Journal of all units".to_owned(),
        Origin::Journal { unit, .. } => format!("Journal of {unit}"),
        Origin::Unknown => "Pasted text".to_owned(),
    }
}

pub fn source_of(log: &Log) -> EvidenceSource {
    if log.origin == Origin::Unknown { EvidenceSource::Text } else { EvidenceSource::Log }
}
