//! The patterns of all signatures, behind one prefilter, each compiled when it is first needed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::literals::{self, Literals};
use super::matcher::{Matcher, has_group, parse};
use super::prefilter::Prefilter;
use crate::text::glob_matches;

/// A longer regex may be too big to compile, which has to be found out at once.
const LONGEST_VOUCHED_FOR: usize = 2000;

/// A pattern's position among the specs that its set was made from.
pub type PatternId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PatternSpec {
    /// In the regex crate's syntax; named groups are captures. `\w`, `\s`, `\d`, `\b` and `(?i)` know only ASCII and
    /// `.` is one byte, unless the pattern asks for Unicode. `^` and `$` are the ends of a line.
    pub regex: String,
    pub scope: Scope,
    /// A capture to read as a number, or as a Go duration in milliseconds. Not part of a hit's identity.
    pub measure: Option<String>,
    /// Texts that are in every match. Whoever gives one of some length vouches for the regex, which is then not even
    /// parsed until a line has them all.
    pub fixed: Vec<String>,
}

/// The logs in which a pattern is sought. Each list holds globs, and an empty one allows anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scope {
    /// False: only for `PatternSet::find` and logs of unknown origin.
    pub logs: bool,
    pub namespaces: Vec<String>,
    pub pods: Vec<String>,
    pub containers: Vec<String>,
    pub units: Vec<String>,
}

/// Where a log came from. A part that is not known is empty, and fits any glob.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    Container {
        namespace: String,
        pod: String,
        container: String,
    },
    Journal {
        unit: String,
        node: Option<String>,
    },
    /// A lone log or a ticket, on which every pattern is tried.
    Unknown,
}

impl Scope {
    fn names_pods(&self) -> bool {
        !(self.namespaces.is_empty() && self.pods.is_empty() && self.containers.is_empty())
    }

    pub fn admits(&self, origin: &Origin) -> bool {
        let fits = |globs: &[String], name: &str| {
            globs.is_empty() || name.is_empty() || globs.iter().any(|glob| glob_matches(glob, name))
        };
        let (names_pods, names_units) = (self.names_pods(), !self.units.is_empty());
        match origin {
            Origin::Unknown => true,
            _ if !self.logs => false,
            Origin::Journal { unit, .. } => (names_units || !names_pods) && fits(&self.units, unit),
            Origin::Container { namespace, pod, container } => {
                (names_pods || !names_units)
                    && fits(&self.namespaces, namespace)
                    && fits(&self.pods, pod)
                    && fits(&self.containers, container)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PatternError {
    pub index: usize,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub pattern: PatternId,
    pub range: Range<usize>,
    pub captures: Vec<(String, String)>,
}

pub struct PatternSet {
    /// Two sets that share it make the same digests.
    pub fingerprint: u64,
    pub(super) patterns: Vec<Pattern>,
    pub(super) prefilter: Prefilter,
    /// Patterns with no literal, which must be tried on every line.
    pub(super) unfiltered: Vec<PatternId>,
}

impl PatternSet {
    pub fn new(specs: Vec<PatternSpec>) -> Result<Self, PatternError> {
        let fingerprint = BuildHasherDefault::<DefaultHasher>::default().hash_one(&specs);
        let (mut patterns, mut all_literals, mut unfiltered) = (Vec::new(), Vec::new(), Vec::new());
        for (index, spec) in specs.into_iter().enumerate() {
            let (pattern, literals) = Pattern::new(spec).map_err(|message| PatternError { index, message })?;
            match literals {
                Some(literals) => all_literals.extend(literals.into_iter().map(|text| (text, index as PatternId))),
                None => unfiltered.push(index as PatternId),
            }
            patterns.push(pattern);
        }
        Ok(Self { fingerprint, patterns, prefilter: Prefilter::new(all_literals), unfiltered })
    }

    /// Whether a pattern is meant for a log of this origin.
    pub fn admits(&self, pattern: PatternId, origin: &Origin) -> bool {
        self.patterns.get(pattern as usize).is_some_and(|pattern| pattern.scope.admits(origin))
    }

    /// Whether a pattern is meant for the logs of certain pods, of which this is none.
    pub fn is_for_other_pods(&self, pattern: PatternId, pod: &Origin) -> bool {
        let scope = self.patterns.get(pattern as usize).map(|pattern| &pattern.scope);
        scope.is_some_and(|scope| scope.logs && scope.names_pods() && !scope.admits(pod))
    }

    /// Every match of every pattern, whatever its scope, ordered by pattern and then by position.
    pub fn find(&self, text: &str) -> Vec<Found> {
        let mut occurrences = Vec::new();
        self.prefilter.search(text.as_bytes(), |_| true, &mut occurrences);
        let mut candidates = Vec::new();
        self.candidates(&mut occurrences, &self.unfiltered, &mut candidates);
        let widen = |range: Range<usize>| text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end);
        let mut found = Vec::new();
        for id in candidates {
            let pattern = &self.patterns[id as usize];
            pattern.matcher.each_match(text.as_bytes(), |range, groups| {
                let captures = groups.iter().map(|(name, at)| ((*name).to_owned(), text[widen(at.clone())].to_owned()));
                found.push(Found { pattern: id, range: widen(range), captures: captures.collect() });
            });
        }
        found
    }

    /// Lists, once each and in order, `unfiltered` and the patterns that the prefilter's `occurrences` stand for.
    pub(super) fn candidates(
        &self,
        occurrences: &mut [(usize, usize)],
        unfiltered: &[PatternId],
        into: &mut Vec<PatternId>,
    ) {
        into.extend(unfiltered);
        occurrences.sort_unstable_by_key(|(_, literal)| *literal);
        for same in occurrences.chunk_by(|a, b| a.1 == b.1) {
            into.extend(self.prefilter.patterns_of(same[0].1));
        }
        into.sort_unstable();
        into.dedup();
    }
}

/// Literals in lower case, one of which is in every match. None when the regex is invalid or defeats the prefilter.
pub fn required_literals(regex: &str) -> Option<Vec<String>> {
    let literals = literals::required(&parse(regex).ok()?)?;
    Some(literals.iter().map(|literal| String::from_utf8_lossy(literal).into_owned()).collect())
}

pub(super) struct Pattern {
    pub matcher: Matcher,
    pub scope: Scope,
    pub measure: Option<String>,
}

impl Pattern {
    /// Also gives its literals for the prefilter.
    fn new(PatternSpec { regex, scope, measure, fixed }: PatternSpec) -> Result<(Self, Option<Literals>), String> {
        let is_plain = regex.len() < LONGEST_VOUCHED_FOR && measure.is_none();
        if let Some(literal) = literals::longest(&fixed).filter(|_| is_plain) {
            return Ok((Self { matcher: Matcher::with_words(regex, &fixed), scope, measure }, Some(vec![literal])));
        }
        let hir = parse(&regex)?;
        match measure {
            Some(measure) if !has_group(&hir, &|name| name == measure) => {
                Err(format!("the measure {measure:?} is not a named group of the pattern"))
            }
            _ => Ok((Self { matcher: Matcher::new(regex, &hir)?, scope, measure }, literals::required(&hir))),
        }
    }
}
