//! What changes when the cluster is an excerpt: nothing is clear, and nothing follows from what was left out.

use super::clauses::{Row, Run};
use super::needs::Needs;
use super::{Engine, Evaluation, Match};
use crate::index::{Excerpt, LEFT_OUT};
use crate::kb::{Clause, Search};
use crate::model::{Confidence, Effect, Need, Outcome};

impl Run<'_, '_> {
    /// Whether clauses under `not`, which found nothing and lacked `needs`, are known not to hold.
    pub(super) fn is_known_absent(&self, clauses: &[Clause], row: &Row<'_>, needs: &Needs) -> bool {
        let Some(excerpt) = &self.context.world.cluster.facts().excerpt else { return needs.is_empty() };
        let subject = row.subject.subject();
        (needs.is_empty() && clauses.iter().all(minds_coverage))
            || excerpt.matched.iter().any(|held| held.is(&self.signature.id, subject.as_ref()))
    }
}

/// Objects come with a word on whether they are all there. Lines, events, alerts and files do not.
fn minds_coverage(clause: &Clause) -> bool {
    match &clause.search {
        Search::Any(inner) | Search::All(inner) | Search::Not(inner) => inner.iter().all(minds_coverage),
        Search::Objects { .. } | Search::Missing(_) | Search::Each(_) | Search::Let(_) | Search::Nothing => true,
        _ => false,
    }
}

impl Engine<'_> {
    pub(super) fn weigh_as_excerpt(&self, evaluations: &mut [Evaluation<'_>]) {
        let Some(excerpt) = &self.world.cluster.facts().excerpt else { return };
        let is_tried = |it: &&mut Evaluation<'_>| !matches!(it.outcome, Outcome::NotApplicable | Outcome::Failed);
        for evaluation in evaluations.iter_mut().filter(is_tried) {
            evaluation.matches.retain_mut(|found| weigh(excerpt, found));
            if evaluation.matches.is_empty() {
                evaluation.outcome = Outcome::Undetermined;
                evaluation.needs = vec![Need::past_help("this is an excerpt, and the check needs the whole bundle")];
            }
        }
    }
}

/// Says whether the match stands. One that the whole bundle is not known to have had claims less.
fn weigh(excerpt: &Excerpt, found: &mut Match<'_>) -> bool {
    let (signature, subject) = (found.signature.id.as_str(), found.subjects.first());
    if excerpt.set_aside.iter().any(|held| held.is(signature, subject)) {
        return false;
    }
    let objection = match excerpt.matched.iter().filter(|it| it.is(signature, subject)).map(|it| it.withheld).max() {
        Some(false) => return true,
        Some(true) => "The whole bundle showed that the change could do harm. The report in the pack says why.",
        None if found.evidence.iter().any(|piece| piece.text.contains(LEFT_OUT)) => return false,
        None => {
            found.confidence = found.confidence.min(Confidence::Likely);
            found.caveats.push("Only an excerpt was seen, and it was cut for other findings.".to_owned());
            "An excerpt cannot show whether the change would do harm."
        }
    };
    let advice = found.workaround.as_mut().filter(|it| it.withheld.is_empty() && it.effects.contains(&Effect::Changes));
    advice.into_iter().for_each(|advice| advice.withheld.push(objection.to_owned()));
    true
}
