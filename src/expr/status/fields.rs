//! Which plain fields say that something is wrong: a state such as `phase`, a flag, or an error's words.

use std::borrow::Cow;

use super::{Complaint, Part, Reader, Reading};
use crate::document::{Node, Shape};
use crate::tables::{Phrase, Tone};
use crate::text::glob_matches;
use crate::time::Timestamp;

/// A longer value is a sentence, in which any word may come up.
const LONGEST_STATE: usize = 6;

impl Reader<'_> {
    /// Says whether the field was understood, so that nothing below it is left to read.
    pub(super) fn read_field<'d>(&self, key: &Phrase, node: Node<'d>, part: &Part<'d>, all: &mut Reading<'d>) -> bool {
        let (words, is_nested) = (self.words, part.depth > 0);
        let error = self.error_text(key, node);
        let tone = if node.shape() == Shape::Bool {
            // Conditions say the same with a reason, by which it may be no fault.
            let speaks_alone = !is_nested && part.node.get("conditions").is_none_or(|list| list.is_empty());
            match (words.polarity(key), node.as_bool()) {
                (Tone::Error, Some(true)) if key.word_count() == 1 => Tone::Error,
                (Tone::Good, Some(false)) if key.word_count() == 1 && speaks_alone => Tone::Outage,
                (Tone::Good, Some(true)) if key.word_count() == 1 => Tone::Good,
                _ => Tone::Neutral,
            }
        } else if error.is_some() {
            Tone::Error
        } else if let Some(state) = self.state(key, node) {
            let is_finished = words.says(&state, &words.finished);
            let tone = match words.tone(&state) {
                Tone::Outage if words.says(&state, &words.excuses) || words.says(&state, &words.halts) => Tone::Neutral,
                Tone::Neutral if is_finished || words.says(&state, &words.running) => Tone::Good,
                tone => tone,
            };
            all.is_finished |= is_finished && tone == Tone::Good && !is_nested && key.word_count() == 1;
            tone
        } else {
            return false;
        };
        all.is_well |= tone == Tone::Good && !is_nested && key.word_count() == 1;
        if tone >= Tone::Outage {
            let name = format!("{}{}", part.path, node.key().unwrap_or_default());
            let message = error.or_else(|| self.words_in(part.node));
            let is_past = key.first() == "last" || part.path.starts_with("last");
            all.complaints.push(Complaint {
                is_nested,
                is_tentative: is_past || (is_nested && (tone < Tone::Error || message.is_none())),
                is_stale: all.is_stale(part.observed),
                ..complaint(name, node, part.node, tone, message, error.is_none())
            });
        }
        true
    }

    /// The fields that a kind's own rules name.
    pub(super) fn listed_failures<'d>(&self, root: Node<'d>) -> impl Iterator<Item = Complaint<'d>> {
        self.rules.iter().flat_map(|rule| &rule.failing).filter_map(move |(path, values)| {
            let node = with_value(root, path, values)?;
            let holder = path.rsplit_once('.').and_then(|(above, _)| root.at(above)).unwrap_or(root);
            let name = path.strip_prefix("status.").unwrap_or(path).to_owned();
            Some(complaint(name, node, holder, Tone::Error, self.words_in(holder), true))
        })
    }

    pub(super) fn state(&self, key: &Phrase, node: Node<'_>) -> Option<Phrase> {
        let text = node.text().filter(|_| self.words.states.has(key.last()) && node.shape() == Shape::String)?;
        // A state may go on with its reason, as in "Error: the disk is full".
        Some(Phrase::of(text.split(':').next()?)).filter(|state| state.word_count() <= LONGEST_STATE)
    }

    /// The words in a field such as `lastSyncError`, `errors` or `failureMessage`.
    fn error_text<'d>(&self, key: &Phrase, node: Node<'d>) -> Option<Node<'d>> {
        let words = self.words;
        let is_for_errors =
            words.error_texts.has(key.last()) || (words.texts.has(key.last()) && key.has(&words.errors));
        let first = Some(node.items().next().unwrap_or(node)).filter(|_| is_for_errors)?;
        if first.shape() == Shape::Map { self.words_in(first) } else { self.is_text(first).then_some(first) }
    }

    /// The longest `message`, `reason` or the like in a map.
    fn words_in<'d>(&self, map: Node<'d>) -> Option<Node<'d>> {
        let is_for_words = |key: Phrase| self.words.texts.has(key.last()) || self.words.error_texts.has(key.last());
        let texts = map.entries().filter(|(key, node)| is_for_words(Phrase::of(key)) && self.is_text(*node));
        texts.map(|(_, node)| node).max_by_key(|node| node.text().map(|text| text.len()))
    }

    fn is_text(&self, node: Node<'_>) -> bool {
        node.text().filter(|_| node.shape() == Shape::String).is_some_and(|text| {
            text.contains(char::is_alphabetic)
                && !self.words.blanks.has_in_any_case(text.trim())
                && Timestamp::parse(&text).is_none()
                && (Phrase::of(&text).word_count() > 3 || self.words.tone(&Phrase::of(&text)) != Tone::Good)
        })
    }
}

/// The field at `path`, if it has one of the values.
pub(super) fn with_value<'d>(root: Node<'d>, path: &str, globs: &[String]) -> Option<Node<'d>> {
    root.at(path).filter(|node| node.text().is_some_and(|text| globs.iter().any(|glob| glob_matches(glob, &text))))
}

fn complaint<'d>(
    name: String,
    node: Node<'d>,
    holder: Node<'d>,
    tone: Tone,
    message: Option<Node<'d>>,
    is_state: bool,
) -> Complaint<'d> {
    let text = node.text().filter(|_| is_state).map(Cow::into_owned).unwrap_or_default();
    let (value, message) = text.split_once(':').map_or((&*text, message), |(state, _)| (state, Some(node)));
    Complaint {
        name,
        value: value.to_owned(),
        reason: String::new(),
        message,
        node: if is_state { node } else { message.unwrap_or(node) },
        holder,
        tone,
        is_main: false,
        is_nested: false,
        is_tentative: false,
        is_stale: false,
    }
}
