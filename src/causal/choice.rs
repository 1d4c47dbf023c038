//! Gives each finding at most one of its possible causes, so that every finding leads to a root.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::links::Basis;
use crate::model::Class;
use crate::time::Timestamp;

/// One match's link from its finding to another.
#[derive(Clone, Copy)]
pub struct Candidate<'l> {
    /// A position among the findings.
    pub cause: usize,
    /// Its place among that match's links, the best being 0.
    pub preference: usize,
    pub basis: Basis,
    pub reason: &'l str,
    pub effect_class: Class,
    pub effect_since: Option<Timestamp>,
}

/// When a link is tried. Where links form a cycle, the one that is tried last is left out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Round {
    /// A diagnosis that names a deeper cause must not be put above that cause for being more specific.
    CauseOfADiagnosis,
    SameObject,
    Relation,
    Owner,
}

/// The links of one finding's matches to one other finding.
struct Vote<'l> {
    effect: usize,
    /// The best of them, with the reason of the first.
    best: Candidate<'l>,
    matches: usize,
}

/// Each finding's cause and the reason for it. Takes the surest links first and skips any that would close a cycle. Among
/// equals the oldest finding is linked last, and so is left as a cycle's root.
pub fn choose_causes<'l>(candidates: &[Vec<Candidate<'l>>]) -> Vec<Option<(usize, &'l str)>> {
    let mut votes: Vec<Vote<'l>> = candidates.iter().enumerate().flat_map(|(effect, own)| votes(effect, own)).collect();
    votes.sort_by_key(|Vote { effect, best, matches }| {
        let turn = (best.round(), best.preference, best.effect_class, Reverse(best.effect_since));
        (turn, *effect, best.basis, Reverse(*matches), best.cause)
    });
    let mut causes: Vec<Option<(usize, &str)>> = vec![None; candidates.len()];
    for Vote { effect, best, .. } in votes {
        let mut above = std::iter::successors(Some(best.cause), |&finding| causes[finding].map(|(next, _)| next));
        if causes[effect].is_none() && !above.any(|finding| finding == effect) {
            causes[effect] = Some((best.cause, best.reason));
        }
    }
    causes
}

fn votes<'l>(effect: usize, candidates: &[Candidate<'l>]) -> Vec<Vote<'l>> {
    let mut by_cause = BTreeMap::new();
    for candidate in candidates {
        let vote = by_cause.entry(candidate.cause).or_insert(Vote { effect, best: *candidate, matches: 0 });
        vote.matches += 1;
        if (candidate.preference, candidate.basis) < (vote.best.preference, vote.best.basis) {
            vote.best = Candidate { reason: vote.best.reason, ..*candidate };
        }
    }
    by_cause.into_values().collect()
}

impl Candidate<'_> {
    fn round(&self) -> Round {
        match self.basis {
            Basis::Relation(_) if self.preference == 0 && self.effect_class != Class::Symptom => {
                Round::CauseOfADiagnosis
            }
            Basis::SameObject => Round::SameObject,
            Basis::Relation(_) => Round::Relation,
            Basis::Owner => Round::Owner,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(cause: usize, basis: Basis, minute: i64) -> Candidate<'static> {
        let effect_since = Some(Timestamp::from_micros(minute * crate::time::MINUTE));
        Candidate { cause, preference: 0, basis, reason: "", effect_class: Class::Symptom, effect_since }
    }

    fn causes(candidates: &[Vec<Candidate<'_>>]) -> Vec<Option<usize>> {
        choose_causes(candidates).into_iter().map(|cause| cause.map(|(cause, _)| cause)).collect()
    }

    #[test]
    fn the_oldest_of_a_cycle_is_its_root() {
        let cycle = [(1, 30), (2, 10), (0, 20)].map(|(cause, minute)| vec![link(cause, Basis::Relation(0), minute)]);
        assert_eq!(causes(&cycle), [Some(1), None, Some(0)]);
    }

    #[test]
    fn the_surer_basis_wins_and_then_the_cause_that_more_matches_name() {
        let related = |cause| link(cause, Basis::Relation(0), 0);
        assert_eq!(causes(&[vec![related(1), related(2), related(2)], vec![], vec![]])[0], Some(2));
        assert_eq!(causes(&[vec![link(1, Basis::SameObject, 0), related(2), related(2)], vec![], vec![]])[0], Some(1));
    }

    #[test]
    fn a_diagnosis_goes_beneath_the_cause_that_it_names_though_it_says_more() {
        let diagnosis = Candidate { effect_class: Class::Bug, ..link(1, Basis::Relation(0), 0) };
        assert_eq!(causes(&[vec![diagnosis], vec![link(0, Basis::SameObject, 0)]]), [Some(1), None]);
    }
}
