//! Which conditions say that something is wrong, whatever they are called and whichever way round they are.

use std::borrow::Cow;

use super::{Complaint, Part, Reader, Reading, observed_by};
use crate::document::{Node, Shape};
use crate::tables::{Extent, Phrase, Tone};
use crate::time::Timestamp;

pub(super) struct Condition<'d> {
    node: Node<'d>,
    kind: Cow<'d, str>,
    pub name: Phrase,
    pub reason: Phrase,
    /// None if it is unknown.
    pub holds: Option<bool>,
}

pub(super) fn are_conditions(key: &Phrase, node: Node<'_>) -> bool {
    key.last() == "conditions" && matches!(node.shape(), Shape::List | Shape::Map)
}

/// From a list, or a map by type. Some controllers append and never replace, so the latest of a type stands.
pub(super) fn conditions(list: Node<'_>) -> Vec<Condition<'_>> {
    const MOST: usize = 256;
    let mut all: Vec<Condition<'_>> = Vec::new();
    for node in list.items().chain(list.entries().map(|(_, node)| node)).filter(|node| node.shape() == Shape::Map) {
        let Some(kind) = node.text_at("type").or_else(|| node.key()) else { continue };
        // One without a status is there only while it holds.
        let holds = node.text_at("status").map_or(Some(true), |status| status.to_ascii_lowercase().parse().ok());
        let (name, reason) = (Phrase::of(&kind), Phrase::of(&node.text_at("reason").unwrap_or_default()));
        let condition = Condition { node, kind, name, reason, holds };
        match all.iter().position(|known| known.kind == condition.kind) {
            Some(at) if time(all[at].node) <= time(node) => all[at] = condition,
            None if all.len() < MOST => all.push(condition),
            _ => {}
        }
    }
    all
}

fn time(condition: Node<'_>) -> Option<Timestamp> {
    Timestamp::parse(&condition.text_at("lastTransitionTime")?)
}

impl Reader<'_> {
    pub(super) fn read_conditions<'d>(&self, list: Node<'d>, part: &Part<'d>, reading: &mut Reading<'d>) {
        let (all, is_nested) = (conditions(list), part.depth > 0);
        let is_any_true = all.iter().any(|condition| condition.holds == Some(true));
        // Some controllers keep a diary of states such as `error` and `ready`, and never take one back.
        let is_recovery = |it: &&Condition<'_>| {
            it.holds == Some(true) && it.name.word_count() == 1 && self.words.polarity(&it.name) == Tone::Good
        };
        let recovered = all.iter().filter(is_recovery).filter_map(|condition| time(condition.node)).max();
        for condition in all.iter().filter(|condition| !self.ignores(&condition.kind)) {
            let Condition { node, kind, name, holds, .. } = condition;
            let is_main = self.table.main.has(kind);
            let is_stale = reading.is_stale(observed_by(*node).or(part.observed));
            reading.has_current_condition |= reading.is_current(observed_by(*node));
            if *holds == Some(true) && !is_nested && name.word_count() == 1 {
                let is_finished = name.has(&self.words.finished) && self.words.tone(&condition.reason) < Tone::Outage;
                reading.is_finished |= is_finished;
                reading.is_well |= is_finished || self.words.polarity(name) == Tone::Good;
            }
            let judged = self.judge(condition, is_main, is_any_true).filter(|_| is_main || self.extent == Extent::All);
            let is_over = !is_main
                && name.word_count() == 1
                && time(*node).zip(recovered).is_some_and(|(began, ended)| began < ended);
            let Some((tone, is_tentative)) = judged.filter(|_| !is_over) else { continue };
            let text = |key| node.text_at(key).map(Cow::into_owned);
            reading.complaints.push(Complaint {
                name: format!("{}{kind}", part.path),
                value: text("status").unwrap_or("True".into()),
                reason: text("reason").unwrap_or_default(),
                message: node.get("message"),
                node: node.get("type").or(node.get("status")).unwrap_or(*node),
                holder: *node,
                tone,
                is_main: is_main && !is_nested,
                is_nested,
                is_tentative: is_tentative || (is_nested && tone < Tone::Error),
                is_stale,
            });
        }
    }

    /// Whether its last word is a main condition's, as in `ClusterAvailable`.
    fn is_summary(&self, name: &Phrase) -> bool {
        !name.has(&self.words.optional) && self.table.main.iter().any(|main| main.eq_ignore_ascii_case(name.last()))
    }

    /// How bad it is, if at all, and whether that is tentative.
    fn judge(&self, condition: &Condition<'_>, is_main: bool, is_any_true: bool) -> Option<(Tone, bool)> {
        let (words, Condition { name, reason, holds, .. }) = (self.words, condition);
        let has_failed = words.tone(reason) == Tone::Error;
        let message = || Phrase::of(&condition.node.text_at("message").unwrap_or_default());
        let polarity = words.polarity(name);
        let is_meant = words.says(reason, &words.excuses)
            || (holds.is_some() && words.says(reason, &words.halts))
            || (!is_main && polarity < Tone::Error && message().has(&words.unused));
        if is_meant && !has_failed {
            return None;
        }
        match (polarity, holds) {
            (Tone::Error, Some(true)) => Some((Tone::Error, false)),
            (Tone::Outage, Some(true)) => Some((Tone::Outage, false)),
            (Tone::Error | Tone::Outage, _) | (Tone::Good, Some(true)) => None,
            (_, Some(true)) => has_failed.then_some((Tone::Error, !name.has(&words.finished))),
            _ if has_failed => Some((Tone::Error, name.has(&words.optional))),
            (Tone::Good, None) if self.is_summary(name) && message().word_count() > 0 => Some((Tone::Outage, true)),
            (_, None) => None,
            _ if is_main => Some((Tone::Outage, false)),
            _ if name.has(&words.optional) || name.has(&words.halts) => None,
            (Tone::Good, _) => Some((Tone::Outage, true)),
            _ if words.tone(reason) == Tone::Outage || words.tone(&message()) == Tone::Error => {
                Some((Tone::Outage, true))
            }
            // A step such as `Adopted` that was not taken, of an object that has nothing else to show.
            _ => {
                let is_step = name.last().ends_with("ed") && !name.has(&words.finished) && !name.has(&words.excuses);
                let is_denial = words.tone(reason) == Tone::Good || reason.has(&words.negations);
                (is_step && !is_any_true && !is_denial && message().word_count() > 0).then_some((Tone::Outage, true))
            }
        }
    }
}
