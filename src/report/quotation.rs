//! Lays out one piece of evidence for the page: the file's lines with their numbers, and apart from them our own words.

use std::ops::Range;

use serde_json::{Value, json};

use super::wording;
use crate::model::{Evidence, EvidenceForm, EvidenceSource};

/// A neighbour that is longer is cut until the reader asks for it.
const LONG_LINE: usize = 120;
/// Of a long value, the lines that are shown at first.
const FIRST_LINES: usize = 10;
const MOST_NEIGHBOURS: usize = 12;

pub(super) fn quotation(evidence: &Evidence, is_anonymized: bool) -> Value {
    let text = std::slice::from_ref(&evidence.text);
    let is_in_file = evidence.line.is_some() && evidence.source != EvidenceSource::Alert;
    let (quoted, whose) = match evidence.form {
        _ if !evidence.lines.is_empty() => (&evidence.lines[..], None),
        EvidenceForm::Quoted | EvidenceForm::Unstated if is_in_file => (text, None),
        EvidenceForm::Condensed => (&[][..], Some("Values from the file, put together by mgtriage")),
        _ => (&[][..], Some("Written by mgtriage, not a quotation")),
    };
    let marks = marks(quoted, evidence.mark.as_deref().unwrap_or_default());
    let ours = match whose {
        Some(whose) if evidence.source == EvidenceSource::Alert => Some((whose, [text, &evidence.after].concat())),
        Some(whose) => Some((whose, text.to_vec())),
        None if evidence.lines_omitted > 0 && evidence.mark.is_some() && marks.iter().all(Range::is_empty) => {
            Some(("The part that matched, shortened by mgtriage", text.to_vec()))
        }
        None => None,
    };
    let mut rows = if quoted.is_empty() { Vec::new() } else { rows(evidence, quoted, marks) };
    // The lines of a folded value are joined there.
    rows.retain(|row| !is_anonymized || !row.text.is_empty());
    let fold = match rows.iter().filter(|row| row.is_extra).count() {
        0 => rows.iter().any(Row::is_long).then(|| "Show the lines around it in full".to_owned()),
        _ => Some(format!("Show all {} lines", rows.len())),
    };
    let indent = |row: &Row<'_>| row.text.len() - row.text.trim_start_matches(' ').len();
    let shared = rows.iter().filter(|row| !row.text.trim().is_empty()).map(indent).min().unwrap_or(0);

    // The folder of a gather's image is long and says little, so it is the part that gives way.
    let location = wording::location(evidence);
    let digest = location.find("sha256-").and_then(|at| Some(at + location[at..].find('/')?));
    let (folder, file) = location.split_at(digest.unwrap_or(0));
    json!({
        "caption": wording::caption(evidence),
        "folder": folder,
        "file": file,
        "rows": rows.iter().map(|row| row.view(shared.min(indent(row)))).collect::<Vec<_>>(),
        "fold": fold,
        "omitted": evidence.lines_omitted,
        "ours": ours.map(|(whose, texts)| json!({"whose": whose, "texts": texts})),
    })
}

struct Row<'a> {
    number: Option<u64>,
    text: &'a str,
    /// Set, if only to an empty range, on the lines that are quoted.
    mark: Option<Range<usize>>,
    /// It is out of sight until the reader asks for it.
    is_extra: bool,
}

impl Row<'_> {
    fn is_long(&self) -> bool {
        self.mark.is_none() && self.text.trim_start().len() > LONG_LINE
    }

    fn view(&self, indent: usize) -> Value {
        let mark = self.mark.clone().unwrap_or_default();
        let (start, end) = (mark.start.max(indent), mark.end.max(indent));
        let classes = [("hit", self.mark.is_some()), ("long", self.is_long()), ("extra", self.is_extra)];
        json!({
            "number": self.number.map(|number| number.to_string()).unwrap_or_default(),
            "class": classes.iter().filter(|(_, has)| *has).map(|(name, _)| *name).collect::<Vec<_>>().join(" "),
            "lead": &self.text[indent..start],
            "mark": &self.text[start..end],
            "rest": &self.text[end..],
        })
    }
}

fn rows<'a>(evidence: &'a Evidence, quoted: &'a [String], marks: Vec<Range<usize>>) -> Vec<Row<'a>> {
    let before = &evidence.before[evidence.before.len().saturating_sub(MOST_NEIGHBOURS)..];
    let first = evidence.line.and_then(|line| line.checked_sub(before.len() as u64));
    let last_marked = marks.iter().rposition(|mark| !mark.is_empty()).unwrap_or(0);
    let in_sight = FIRST_LINES.max(last_marked + 2);
    let is_cut = quoted.len() > in_sight + 2;
    // A text that has several lines leaves the numbers below it in doubt.
    let numbered = if quoted[0].contains('\n') { before.len() + 1 } else { usize::MAX };

    let neighbour = |line| (line, None);
    let lines = (before.iter().map(neighbour))
        .chain(quoted.iter().zip(marks.into_iter().map(Some)))
        .chain(evidence.after.iter().take(MOST_NEIGHBOURS).map(neighbour));
    let row = |(at, (text, mark)): (usize, (&'a String, _))| Row {
        number: first.filter(|_| at < numbered).map(|first| first.saturating_add(at as u64)),
        text,
        mark,
        is_extra: is_cut && at >= before.len() + in_sight,
    };
    lines.enumerate().map(row).collect()
}

/// For each line, its part of the text that matched. The file may have folded that text at any space.
fn marks(lines: &[String], mark: &str) -> Vec<Range<usize>> {
    let mut letters = String::new();
    let mut places = Vec::new();
    for (number, line) in lines.iter().enumerate().filter(|_| !mark.is_empty()) {
        for (at, letter) in line.char_indices().filter(|(_, letter)| is_kept(*letter)) {
            places.push((letters.len(), number, at..at + letter.len_utf8()));
            letters.push(letter);
        }
    }
    let mut marks = vec![0..0; lines.len()];
    let wanted: String = mark.chars().filter(|letter| is_kept(*letter)).collect();
    let found = letters.find(&wanted).map_or(0..0, |start| start..start + wanted.len());
    for (_, number, place) in places.into_iter().filter(|(at, ..)| found.contains(at)) {
        let start = if marks[number].is_empty() { place.start } else { marks[number].start };
        marks[number] = start..place.end;
    }
    marks
}

/// Folding and quoting add or drop the others.
fn is_kept(letter: char) -> bool {
    !letter.is_whitespace() && !matches!(letter, '\\' | '\'')
}
