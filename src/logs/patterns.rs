//! The patterns of all signatures, behind one prefilter, each compiled when it is first needed.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Hir, HirKind};

use super::literals;
use super::prefilter::Prefilter;
use crate::text::glob_matches;

/// Patterns with more parts than this, repetitions written out, are compiled at once to see whether they can be.
const SURELY_COMPILES: usize = 2000;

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
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub fn admits(&self, origin: &Origin) -> bool {
        let fits = |globs: &[String], name: &str| {
            globs.is_empty() || name.is_empty() || globs.iter().any(|glob| glob_matches(glob, name))
        };
        let names_pods = !(self.namespaces.is_empty() && self.pods.is_empty() && self.containers.is_empty());
        let names_units = !self.units.is_empty();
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
    pub(super) patterns: Vec<Pattern>,
    pub(super) prefilter: Prefilter,
    /// Patterns with no literal, which must be tried on every line.
    pub(super) unfiltered: Vec<PatternId>,
}

impl PatternSet {
    pub fn new(specs: Vec<PatternSpec>) -> Result<Self, PatternError> {
        let (mut patterns, mut all_literals, mut unfiltered) = (Vec::new(), Vec::new(), Vec::new());
        for (index, spec) in specs.into_iter().enumerate() {
            let (pattern, hir) = Pattern::new(spec).map_err(|message| PatternError { index, message })?;
            match literals::required(&hir) {
                Some(literals) => all_literals.extend(literals.into_iter().map(|text| (text, index as PatternId))),
                None => unfiltered.push(index as PatternId),
            }
            patterns.push(pattern);
        }
        let prefilter =
            Prefilter::new(all_literals).map_err(|error| PatternError { index: 0, message: error.to_string() })?;
        Ok(Self { patterns, prefilter, unfiltered })
    }

    /// Every match of every pattern, whatever its scope, ordered by pattern and then by position.
    pub fn find(&self, text: &str) -> Vec<Found> {
        let mut candidates: Vec<_> = self.unfiltered.iter().map(|id| (0, *id)).collect();
        self.prefilter.search(text.as_bytes(), |_| true, &mut candidates);
        candidates.sort_unstable_by_key(|(_, id)| *id);
        candidates.dedup_by_key(|(_, id)| *id);
        let widen = |range: Range<usize>| text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end);
        let mut found = Vec::new();
        for (_, id) in candidates {
            let pattern = &self.patterns[id as usize];
            pattern.each_match(text.as_bytes(), |range, groups| {
                let captures = groups.iter().map(|(name, at)| ((*name).to_owned(), text[widen(at.clone())].to_owned()));
                found.push(Found { pattern: id, range: widen(range), captures: captures.collect() });
            });
        }
        found
    }
}

/// Literals in lower case, one of which is in every match. None when the regex is invalid or defeats the prefilter.
pub fn required_literals(regex: &str) -> Option<Vec<String>> {
    let literals = literals::required(&parse(regex).ok()?.0)?;
    Some(literals.iter().map(|literal| String::from_utf8_lossy(literal).into_owned()).collect())
}

pub(super) struct Pattern {
    pub spec: PatternSpec,
    /// The number and name of each named group.
    groups: Vec<(usize, String)>,
    matcher: Matcher,
}

enum Matcher {
    Literal(Box<Finder<'static>>),
    Regex { unicode: bool, compiled: OnceLock<Option<Regex>> },
}

impl Pattern {
    fn new(spec: PatternSpec) -> Result<(Self, Hir), String> {
        let (hir, unicode) = parse(&spec.regex)?;
        let mut groups = Vec::new();
        let size = survey(&hir, &mut groups);
        if let Some(measure) = spec.measure.as_ref().filter(|measure| groups.iter().all(|(_, name)| name != *measure)) {
            return Err(format!("the measure {measure:?} is not a named group of the pattern"));
        }
        let matcher = match hir.kind() {
            HirKind::Literal(literal) => Matcher::Literal(Box::new(Finder::new(&literal.0).into_owned())),
            _ if size <= SURELY_COMPILES => Matcher::Regex { unicode, compiled: OnceLock::new() },
            _ => {
                let regex = compile(&spec.regex, unicode).map_err(|error| error.to_string())?;
                Matcher::Regex { unicode, compiled: Some(regex).into() }
            }
        };
        Ok((Self { spec, groups, matcher }, hir))
    }

    pub fn has_captures(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn is_match(&self, text: &[u8]) -> bool {
        match &self.matcher {
            Matcher::Literal(finder) => finder.find(text).is_some(),
            Matcher::Regex { .. } => self.regex().is_some_and(|regex| regex.is_match(text)),
        }
    }

    pub fn first_match(&self, text: &[u8]) -> Option<Range<usize>> {
        match &self.matcher {
            Matcher::Literal(finder) => finder.find(text).map(|at| at..at + finder.needle().len()),
            Matcher::Regex { .. } => Some(self.regex()?.find(text)?.range()),
        }
    }

    /// Visits each non-overlapping match, with the named groups that took part in it.
    pub fn each_match(&self, text: &[u8], mut visit: impl FnMut(Range<usize>, &[(&str, Range<usize>)])) {
        match (&self.matcher, self.regex()) {
            (Matcher::Literal(finder), _) => {
                finder.find_iter(text).for_each(|at| visit(at..at + finder.needle().len(), &[]));
            }
            (_, Some(regex)) if self.groups.is_empty() => regex.find_iter(text).for_each(|hit| visit(hit.range(), &[])),
            (_, Some(regex)) if regex.is_match(text) => {
                let mut groups = Vec::new();
                for captures in regex.captures_iter(text) {
                    groups.clear();
                    let named = self.groups.iter();
                    groups.extend(named.filter_map(|(at, name)| Some((name.as_str(), captures.get(*at)?.range()))));
                    visit(captures.get_match().range(), &groups);
                }
            }
            _ => {}
        }
    }

    fn regex(&self) -> Option<&Regex> {
        let Matcher::Regex { unicode, compiled } = &self.matcher else { return None };
        compiled.get_or_init(|| compile(&self.spec.regex, *unicode).ok()).as_ref()
    }
}

/// Reads a regex as ASCII if it can: that compiles to far less, and matches across invalid UTF-8.
fn parse(regex: &str) -> Result<(Hir, bool), String> {
    let parse = |unicode| {
        let parsed = ParserBuilder::new().utf8(false).unicode(unicode).multi_line(true).build().parse(regex);
        parsed.map(|hir| (hir, unicode)).map_err(|error| error.to_string())
    };
    parse(false).or_else(|_| parse(true))
}

fn compile(regex: &str, unicode: bool) -> Result<Regex, regex::Error> {
    RegexBuilder::new(regex).unicode(unicode).multi_line(true).dfa_size_limit(256 << 10).build()
}

/// Collects the named groups, and returns roughly how many states the regex compiles to.
fn survey(hir: &Hir, groups: &mut Vec<(usize, String)>) -> usize {
    let mut copies = 1;
    match hir.kind() {
        HirKind::Literal(literal) => return literal.0.len(),
        HirKind::Class(regex_syntax::hir::Class::Unicode(class)) => return 4 * class.ranges().len(),
        HirKind::Capture(group) => groups.extend(group.name.as_deref().map(|name| (group.index as usize, name.into()))),
        HirKind::Repetition(repetition) => copies = repetition.max.unwrap_or(repetition.min).max(1) as usize,
        _ => {}
    }
    let parts = hir.kind().subs().iter().map(|part| survey(part, groups));
    parts.fold(1, usize::saturating_add).saturating_mul(copies)
}
