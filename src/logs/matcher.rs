//! One regex, made cheap to hold by the thousand: it is compiled only once a line has all of its fixed words.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex_automata::MatchKind;
use regex_automata::meta::Regex;
use regex_automata::util::prefilter::Prefilter;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// A regex with more states than this is compiled at once, to see whether it can be.
const SURELY_COMPILES: usize = 2000;
const MIN_WORD: usize = 3;
const MAX_WORDS: usize = 3;

pub struct Matcher {
    source: String,
    /// The number and name of each named group.
    groups: Vec<(usize, String)>,
    /// Text that is in every match, the longest first.
    words: Box<[Finder<'static>]>,
    /// Whether the one word is the whole regex.
    is_literal: bool,
    compiled: OnceLock<Option<Regex>>,
}

impl Matcher {
    /// Takes a regex and what `parse` made of it.
    pub fn new(source: String, hir: &Hir) -> Result<Self, String> {
        let mut groups = Vec::new();
        let compiled = OnceLock::new();
        if survey(hir, &mut groups) > SURELY_COMPILES {
            _ = compiled.set(Some(compile(hir)?));
        }
        let is_literal = literal(hir).is_some();
        let mut words: Vec<_> =
            sequence(hir).iter().filter_map(literal).filter(|word| is_literal || word.len() >= MIN_WORD).collect();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let words = words.iter().take(MAX_WORDS).map(|word| Finder::new(word).into_owned()).collect();
        Ok(Self { source, groups, words, is_literal, compiled })
    }

    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().map(|(_, name)| name.as_str())
    }

    pub fn is_match(&self, text: &[u8]) -> bool {
        self.has_words(text) && (self.is_literal || self.regex().is_some_and(|regex| regex.is_match(text)))
    }

    pub fn first_match(&self, text: &[u8]) -> Option<Range<usize>> {
        match &*self.words {
            [word] if self.is_literal => word.find(text).map(|at| at..at + word.needle().len()),
            _ => Some(self.regex()?.find(text)?.range()),
        }
    }

    /// Visits each non-overlapping match, with the named groups that took part in it.
    pub fn each_match(&self, text: &[u8], mut visit: impl FnMut(Range<usize>, &[(&str, Range<usize>)])) {
        if let ([word], true) = (&*self.words, self.is_literal) {
            return word.find_iter(text).for_each(|at| visit(at..at + word.needle().len(), &[]));
        }
        let Some(regex) = self.has_words(text).then(|| self.regex()).flatten() else { return };
        if self.groups.is_empty() {
            return regex.find_iter(text).for_each(|found| visit(found.range(), &[]));
        }
        let mut groups = Vec::new();
        for captures in regex.captures_iter(text) {
            let span = |index| Some(captures.get_group(index)?.range());
            groups.clear();
            groups.extend(self.groups.iter().filter_map(|(index, name)| Some((name.as_str(), span(*index)?))));
            visit(span(0).unwrap_or_default(), &groups);
        }
    }

    fn has_words(&self, text: &[u8]) -> bool {
        self.words.iter().all(|word| word.find(text).is_some())
    }

    fn regex(&self) -> Option<&Regex> {
        // Parsing again costs less than holding every pattern's syntax tree.
        self.compiled.get_or_init(|| compile(&parse(&self.source).ok()?).ok()).as_ref()
    }
}

/// Reads a regex as ASCII if it can: that compiles to far less, and matches across invalid UTF-8.
pub fn parse(regex: &str) -> Result<Hir, String> {
    let parse = |unicode| {
        let mut parser = ParserBuilder::new().utf8(false).unicode(unicode).multi_line(true).build();
        parser.parse(regex).map_err(|error| error.to_string())
    };
    parse(false).or_else(|_| parse(true))
}

/// The automatic prefilters and the one-pass engine cost more to build and hold than they save on single lines.
fn compile(hir: &Hir) -> Result<Regex, String> {
    let opening = sequence(hir).first().and_then(literal).filter(|word| word.len() >= MIN_WORD);
    let config = Regex::config()
        .utf8_empty(false)
        .auto_prefilter(false)
        .prefilter(opening.and_then(|word| Prefilter::new(MatchKind::LeftmostFirst, &[word])))
        .onepass(false)
        .hybrid_cache_capacity(256 << 10);
    Regex::builder().configure(config).build_from_hir(hir).map_err(|error| format!("the pattern is too big: {error}"))
}

fn sequence(hir: &Hir) -> &[Hir] {
    match hir.kind() {
        HirKind::Concat(parts) => parts,
        _ => std::slice::from_ref(hir),
    }
}

fn literal(hir: &Hir) -> Option<&[u8]> {
    match hir.kind() {
        HirKind::Literal(literal) => Some(&literal.0),
        _ => None,
    }
}

/// Collects the named groups, and returns roughly how many states the regex compiles to.
fn survey(hir: &Hir, groups: &mut Vec<(usize, String)>) -> usize {
    let mut copies = 1;
    match hir.kind() {
        HirKind::Literal(literal) => return literal.0.len(),
        HirKind::Class(Class::Unicode(class)) => return 4 * class.ranges().len(),
        HirKind::Capture(group) => groups.extend(group.name.as_deref().map(|name| (group.index as usize, name.into()))),
        HirKind::Repetition(repetition) => copies = repetition.max.unwrap_or(repetition.min).max(1) as usize,
        _ => {}
    }
    let parts = hir.kind().subs().iter().map(|part| survey(part, groups));
    parts.fold(1, usize::saturating_add).saturating_mul(copies)
}
