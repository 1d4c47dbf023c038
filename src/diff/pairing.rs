//! Pairs what two gathers hold, the surest likeness first.

use foldhash::HashMap;

use crate::model::{Finding, Subject};

/// One gather's findings, by id and by what they are about.
pub(super) struct Lookup<'a> {
    findings: &'a [Finding],
    by_id: HashMap<&'a str, usize>,
    by_subject: HashMap<(&'a str, &'a Subject), Vec<usize>>,
}

impl<'a> Lookup<'a> {
    pub fn of(findings: &'a [Finding]) -> Self {
        let (mut by_id, mut by_subject) = (HashMap::default(), HashMap::<_, Vec<_>>::default());
        for (at, finding) in findings.iter().enumerate() {
            by_id.insert(&*finding.id, at);
            finding.subjects.iter().for_each(|it| by_subject.entry((&*finding.signature, it)).or_default().push(at));
        }
        Self { findings, by_id, by_subject }
    }

    /// The positions of those of the same signature that share a subject with it.
    pub fn overlapping(&self, finding: &'a Finding) -> impl Iterator<Item = usize> {
        finding.subjects.iter().filter_map(|it| self.by_subject.get(&(&*finding.signature, it))).flatten().copied()
    }

    /// As `pair_up` does. An id is not enough, since it can shift when a finding splits from, or joins, another.
    pub fn pair_with(&self, new: &'a [Finding]) -> Pairs<'a, Finding> {
        let mut is_taken = vec![false; self.findings.len()];
        let mut pairs: Vec<(Option<&Finding>, &Finding)> = new.iter().map(|it| (None, it)).collect();
        for (needs_id, needs_overlap) in [(true, true), (true, false), (false, true)] {
            for (partner, new) in pairs.iter_mut().filter(|(partner, _)| partner.is_none()) {
                let namesake = self.by_id.get(&*new.id).copied();
                let candidates = if needs_overlap { self.overlapping(new).collect() } else { Vec::from_iter(namesake) };
                let found = candidates.into_iter().filter(|at| !is_taken[*at] && (!needs_id || Some(*at) == namesake));
                if let Some(at) = found.min() {
                    (*partner, is_taken[at]) = (Some(&self.findings[at]), true);
                }
            }
        }
        (pairs, self.findings.iter().zip(is_taken).filter(|(_, is_taken)| !is_taken).map(|(it, _)| it).collect())
    }
}

/// Each new thing with its partner, if it has one; and the old ones that are left over.
type Pairs<'a, T> = (Vec<(Option<&'a T>, &'a T)>, Vec<&'a T>);

/// For short lists: it tries every pair.
pub(super) fn pair_up<'a, T>(old: &'a [T], new: &'a [T], likeness: &[fn(&T, &T) -> bool]) -> Pairs<'a, T> {
    let mut unpaired: Vec<&T> = old.iter().collect();
    let mut pairs: Vec<(Option<&T>, &T)> = new.iter().map(|it| (None, it)).collect();
    for is_alike in likeness {
        for (partner, new) in pairs.iter_mut().filter(|(partner, _)| partner.is_none()) {
            *partner = unpaired.iter().position(|old| is_alike(old, new)).map(|at| unpaired.remove(at));
        }
    }
    (pairs, unpaired)
}
