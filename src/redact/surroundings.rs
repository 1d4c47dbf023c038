//! Masks the part of a file around a quotation, and puts what may be shown of it into the evidence.

use std::ops::Range;

use crate::model::{Evidence, Field, Surroundings};
use crate::secrets::edit;
use crate::secrets::{Finder, MASK, masks};

/// Any further above a quotation were only there to give its secrets away.
const MOST_BEFORE: usize = 6;

/// With `unfold`, each folded value is put on one line, since a name that a line break cuts could not be replaced.
pub(super) fn mask(evidence: &mut Evidence, finder: &mut Finder, unfold: bool) {
    if let Some(surroundings) = evidence.surroundings.take() {
        [evidence.before, evidence.lines, evidence.after] = masked(&surroundings, finder, unfold).unwrap_or_default();
        // The field that names the quoted value may stand below it.
        for value in surroundings.quoted.iter().flat_map(|field| &field.decoded) {
            for secret in finder.find(value).into_iter().map(|edit| &value[edit.range]) {
                if let Some(start) = evidence.text.strip_suffix(secret).filter(|start| start.ends_with(": ")) {
                    (evidence.text, evidence.mark) = (format!("{start}{MASK}"), None);
                }
            }
        }
    } else if unfold && !evidence.lines.is_empty() {
        // A saved report no longer says which of its lines are folded.
        [evidence.before, evidence.lines, evidence.after] = Default::default();
        evidence.lines_omitted = 0;
    }
    evidence.before.drain(..evidence.before.len().saturating_sub(MOST_BEFORE));
}

/// None if the lines spell a secret in such a way that it cannot be found in them.
fn masked(surroundings: &Surroundings, finder: &mut Finder, unfold: bool) -> Option<[Vec<String>; 3]> {
    if surroundings.quoted.is_empty() {
        return None;
    }
    let parts = [&surroundings.before, &surroundings.quoted, &surroundings.after];
    let mut whole = String::new();
    let mut append = |lines: &[String]| {
        let start = whole.len();
        whole.extend(lines.iter().flat_map(|line| [line, "\n"]));
        start..whole.len()
    };
    append(&surroundings.above);
    let places = parts.map(|fields| fields.iter().map(|field| append(&field.lines)).collect::<Vec<_>>());
    append(&surroundings.below);

    let mut secrets: Vec<_> = finder.find(&whole).into_iter().map(|edit| edit.range).collect();
    for (field, place) in parts.iter().copied().flatten().zip(places.iter().flatten()) {
        secrets.extend(in_decoded(field, &whole[place.clone()], place.start, finder)?);
    }
    let edits = masks(secrets);
    let lines = |(field, place): (&Field, &Range<usize>)| {
        let text = edit::apply_within(&whole, place.clone(), &edits);
        if unfold && field.is_folded { unfolded(&text) } else { text.lines().map(str::to_owned).collect() }
    };
    Some([0, 1, 2].map(|part| parts[part].iter().zip(&places[part]).flat_map(lines).collect()))
}

/// A fold or an escape can part a secret from its name. So each word that is a secret in the value as a program
/// reads it is looked for in the lines.
fn in_decoded(field: &Field, lines: &str, offset: usize, finder: &mut Finder) -> Option<Vec<Range<usize>>> {
    let mut found = Vec::new();
    for value in &field.decoded {
        for word in finder.find(value).into_iter().flat_map(|edit| value[edit.range].split_whitespace()) {
            let known = found.len();
            found.extend(lines.match_indices(word).map(|(at, _)| offset + at..offset + at + word.len()));
            if found.len() == known {
                return None;
            }
        }
    }
    Some(found)
}

/// As many lines, of which the first holds all.
fn unfolded(text: &str) -> Vec<String> {
    let mut lines = vec![String::new(); text.lines().count()];
    for (line, number) in text.lines().zip(0..).filter(|(line, _)| !line.trim().is_empty()) {
        let (joined, rest) = (&mut lines[0], line.trim_start());
        // In double quotes, a backslash joins two lines with nothing between them.
        let is_joined = joined.chars().rev().take_while(|c| *c == '\\').count() % 2 == 1;
        if is_joined {
            joined.pop();
        }
        let gap = if number == 0 {
            &line[..line.len() - rest.len()]
        } else if is_joined {
            ""
        } else {
            " "
        };
        joined.extend([gap, if rest.starts_with("\\ ") { &rest[1..] } else { rest }]);
    }
    lines
}
