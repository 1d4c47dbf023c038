//! Holds what a pack gives against the findings that it is cut for.

use std::collections::{BTreeMap, HashSet};

use super::choice::Breadth;
use crate::index::Held;
use crate::model::{Finding, Subject};

/// How much of a finding a pack gives again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Likeness {
    #[default]
    Missing,
    /// With another cause, severity or confidence.
    Changed,
    /// In other words, as where it counts something.
    Reworded,
    Same,
}

/// The search for the least breadth that gives one finding best.
#[derive(Clone, Default)]
pub struct Search {
    pub breadth: Breadth,
    best: (Likeness, Breadth),
    is_over: bool,
}

impl Search {
    /// Says whether the next pack differs.
    pub fn advance(&mut self, likeness: Likeness) -> bool {
        let before = self.breadth;
        if likeness > self.best.0 {
            self.best = (likeness, self.breadth);
        }
        let widest = if likeness == Likeness::Reworded { Breadth::Sampled } else { Breadth::Wide };
        if self.is_over {
            // It lived off what another finding has given back.
            if likeness < self.best.0.min(Likeness::Reworded) {
                self.breadth = Breadth::Wide;
            }
        } else if likeness < Likeness::Same {
            match Breadth::ALL.into_iter().find(|it| before < *it && *it <= widest) {
                Some(wider) => self.breadth = wider,
                None => (self.breadth, self.is_over) = (self.best.1, true),
            }
        }
        self.breadth != before
    }
}

/// The findings of a report beside those that its pack gives.
pub struct Comparison<'f> {
    wanted: Vec<&'f Finding>,
    given: &'f [Finding],
    /// For each wanted finding, the one that is given for it.
    pub twins: Vec<Option<&'f Finding>>,
}

impl<'f> Comparison<'f> {
    pub fn new(wanted: Vec<&'f Finding>, given: &'f [Finding]) -> Self {
        // An id is made of names, so masking and stand-ins change it.
        let tests: [fn(&Finding, &Finding) -> bool; 3] =
            [|a, b| a.id == b.id, |a, b| a.title == b.title && overlap(a, b), overlap];
        let (mut twins, mut taken) = (vec![None; wanted.len()], HashSet::new());
        for test in tests {
            for (finding, twin) in wanted.iter().zip(&mut twins).filter(|(_, twin)| twin.is_none()) {
                let fits =
                    |it: &&Finding| it.signature == finding.signature && !taken.contains(&it.id) && test(finding, it);
                *twin = given.iter().find(fits);
                taken.extend(twin.map(|it: &'f Finding| &it.id));
            }
        }
        Self { wanted, given, twins }
    }

    /// The report's id for each given one that differs from it.
    pub fn ids(&self) -> BTreeMap<String, String> {
        let pairs = self.twins.iter().zip(&self.wanted).filter_map(|(twin, finding)| Some(((*twin)?, finding)));
        pairs.filter(|(twin, it)| twin.id != it.id).map(|(twin, it)| (twin.id.clone(), it.id.clone())).collect()
    }

    pub fn likenesses(&self) -> Vec<Likeness> {
        let ids = self.ids();
        let likeness = |(finding, twin): (&&Finding, &Option<&Finding>)| {
            let Some(twin) = twin else { return Likeness::Missing };
            let cause = twin.caused_by.as_ref().map(|id| ids.get(id).unwrap_or(id));
            if (cause, twin.severity, twin.confidence)
                != (finding.caused_by.as_ref(), finding.severity, finding.confidence)
            {
                Likeness::Changed
            } else if (&twin.title, &twin.cause, &twin.link_reason)
                != (&finding.title, &finding.cause, &finding.link_reason)
            {
                Likeness::Reworded
            } else {
                Likeness::Same
            }
        };
        self.wanted.iter().zip(&self.twins).map(likeness).collect()
    }

    /// What matched on the pack, and is in none of the wanted findings.
    pub fn surplus(&self) -> Vec<Held> {
        let all = self.wanted.iter().flat_map(|it| it.subjects.iter().map(|subject| (&it.signature, key(subject))));
        let wanted: HashSet<_> = all.collect();
        let given = self.given.iter().flat_map(|it| it.subjects.iter().map(|subject| (&it.signature, subject)));
        let surplus = given.filter(|(signature, subject)| !wanted.contains(&(*signature, key(subject))));
        surplus
            .map(|(signature, it)| Held { signature: signature.clone(), subject: Some(it.clone()), withheld: false })
            .collect()
    }
}

fn overlap(one: &Finding, other: &Finding) -> bool {
    other.subjects.iter().any(|subject| one.subjects.iter().any(|own| key(own) == key(subject)))
}

/// Pasted text is called after its file, which has another path in a pack.
fn key(subject: &Subject) -> Option<&Subject> {
    Some(subject).filter(|it| it.kind != "Text")
}
