//! Makes one piece of advice of those of a finding's matches, without the changes that it cannot stand behind.

use std::collections::HashSet;

use crate::engine::Match;
use crate::kb::Worth;
use crate::model::{Class, Confidence, Effect, Explanation, Workaround};

const MOST_COMMANDS: usize = 12;
const MOST_REASONS: usize = 5;

/// The first member is the one that gives the finding its words and its confidence.
pub fn merge(members: &[&Match<'_>]) -> Option<Workaround> {
    let lead = members.first()?;
    let mut merged = Workaround { withheld: Vec::new(), ..lead.workaround.clone()? };
    // What comes before each member's first change, and the rest.
    let (mut before, mut after) = (Vec::new(), Vec::new());
    let (mut seen, mut placeholders) = (HashSet::new(), Vec::new());
    let (mut is_cut, mut must_wait) = (false, false);
    for (found, advice) in members.iter().filter_map(|found| Some((found, found.workaround.as_ref()?))) {
        let mut steps: Vec<_> = advice.effects.iter().copied().zip(&advice.commands).collect();
        let doubt = doubt(found, lead).filter(|_| advice.effects.contains(&Effect::Changes));
        // Half of a procedure can do harm, so its changes go together, and with them what was saved for them.
        if doubt.is_some() || !advice.withheld.is_empty() {
            merged.withheld.extend(advice.withheld.iter().cloned().chain(doubt));
            steps.retain(|(effect, _)| *effect == Effect::Reads);
        }
        steps.retain(|(_, command)| !seen.contains(command));
        let shown = before.len() + after.len();
        let first_change = steps.iter().position(|(effect, _)| *effect == Effect::Changes);
        must_wait |= found.one_at_a_time && first_change.is_some() && !after.is_empty();
        is_cut |= must_wait || (shown > 0 && !steps.is_empty() && shown + steps.len() > MOST_COMMANDS);
        if !is_cut {
            seen.extend(steps.iter().map(|(_, command)| *command));
            placeholders.extend(&advice.placeholders);
            after.extend(steps.split_off(first_change.unwrap_or(steps.len())));
            before.extend(steps);
        }
    }
    before.sort_by_key(|(effect, _)| *effect);
    (merged.effects, merged.commands) = before.into_iter().chain(after).map(|(e, text)| (e, text.clone())).unzip();
    if must_wait {
        merged.text += " The commands are for one of the objects. Wait until it works again before you do the next.";
    } else if is_cut {
        merged.text += " The commands are for the first objects only. Do the same for the others.";
    }
    let mut seen = HashSet::new();
    placeholders.retain(|word| seen.insert(*word) && merged.commands.iter().any(|it| it.contains(word.as_str())));
    merged.placeholders = placeholders.into_iter().cloned().collect();
    let mut seen = HashSet::new();
    merged.withheld.retain(|reason| seen.insert(reason.clone()));
    if merged.withheld.len() > MOST_REASONS + 1 {
        let more = merged.withheld.split_off(MOST_REASONS).len();
        merged.withheld.push(format!("There are {more} more such reasons."));
    }
    // Advice that only looks needs no trial. A change that is made by hand has a risk, and no command.
    let is_by_hand = merged.risk.is_some() && merged.withheld.is_empty();
    merged.untested &= is_by_hand || merged.effects.contains(&Effect::Changes);
    Some(merged)
}

/// Adds the glossary's check. Where the signature only knows the symptom and the error tells more, the check takes the
/// place of its general advice, but not of its warnings, nor of what goes with a change.
pub fn with_check(advice: Option<Workaround>, lead: &Match<'_>, error: Option<&Explanation>) -> Option<Workaround> {
    let Some((error, check)) = error.and_then(|error| Some((error, error.check.as_ref()?))) else { return advice };
    let is_telling = lead.error.as_ref().is_some_and(|error| error.worth == Worth::Known);
    let is_open = lead.signature.class == Class::Symptom;
    // A signature that knows the cause has said what to do.
    if advice.is_some() && !is_open {
        return advice;
    }
    let mut advice = advice.unwrap_or_default();
    let commands: Vec<_> = error.commands.iter().filter(|it| !advice.commands.contains(it)).cloned().collect();
    let reads = advice.effects.iter().take_while(|effect| **effect == Effect::Reads).count();
    if is_telling && advice.risk.is_none() && advice.withheld.is_empty() && reads == advice.effects.len() {
        advice.text = advice.text.split_inclusive(". ").filter(|sentence| is_warning(sentence)).collect();
    }
    let (at, parts) = if is_telling { (0, [check, &advice.text]) } else { (reads, [&advice.text, check]) };
    advice.text = parts.map(String::as_str).join(" ").trim().to_owned();
    advice.effects.splice(at..at, commands.iter().map(|_| Effect::Reads));
    advice.commands.splice(at..at, commands);
    Some(advice)
}

fn is_warning(sentence: &str) -> bool {
    let sentence = sentence.to_ascii_lowercase();
    ["do not ", "never "].iter().any(|words| sentence.contains(words))
}

/// Why the match is no ground for changing a cluster, whatever the change.
fn doubt(found: &Match<'_>, lead: &Match<'_>) -> Option<String> {
    if lead.confidence == Confidence::Possible {
        Some("The cause is not confirmed.".into())
    } else if found.confidence == Confidence::Possible {
        Some(format!("For {} the cause is not confirmed.", found.subjects[0]))
    } else if let Some((says, _)) = &found.excused {
        Some(format!("It may clear up without action, because {says}."))
    } else {
        found.is_past.then(|| "The problem seems to be over.".into())
    }
}
