//! One regex, made cheap to hold by the thousand: it is compiled only once a line has all of its fixed words.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex_automata::meta::Regex;
use regex_automata::util::prefilter::Prefilter;
use regex_automata::{MatchKind, PatternID};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// A regex with more states than this is compiled at once, to see whether it can be.
const SURELY_COMPILES: usize = 2000;
const MIN_WORD: usize = 3;
const MAX_WORDS: usize = 3;

pub struct Matcher {
    source: String,
    /// Text that is in every match, the longest first.
    words: Box<[Finder<'static>]>,
    /// Whether the one word is the whole regex.
    is_literal: bool,
    /// Whether it has a named group.
    pub captures: bool,
    compiled: OnceLock<Option<Regex>>,
}

impl Matcher {
    /// Takes a regex and what `parse` made of it.
    pub fn new(source: String, hir: &Hir) -> Result<Self, String> {
        let words = Vec::from_iter(sequence(hir).iter().filter_map(literal));
        let matcher = Self::of(source, words, literal(hir).is_some(), has_group(hir, &|_| true));
        if states(hir) > SURELY_COMPILES {
            _ = matcher.compiled.set(Some(compile(hir)?));
        }
        Ok(matcher)
    }

    /// Takes a regex that is known to be valid, and texts that are in each of its matches.
    pub fn with_words(source: String, words: &[String]) -> Self {
        let is_literal = matches!(words, [only] if regex_syntax::escape(only) == source);
        let captures = source.contains("(?P<");
        Self::of(source, words.iter().map(String::as_bytes).collect(), is_literal, captures)
    }

    fn of(source: String, mut words: Vec<&[u8]>, is_literal: bool, captures: bool) -> Self {
        words.retain(|word| is_literal || word.len() >= MIN_WORD);
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let words = words.iter().take(MAX_WORDS).map(|word| Finder::new(word).into_owned()).collect();
        Self { source, words, is_literal, captures, compiled: OnceLock::new() }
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
        let names = || regex.group_info().pattern_names(PatternID::ZERO).enumerate();
        if !self.captures {
            return regex.find_iter(text).for_each(|found| visit(found.range(), &[]));
        }
        let mut groups = Vec::new();
        for captures in regex.captures_iter(text) {
            let span = |index| Some(captures.get_group(index)?.range());
            groups.clear();
            groups.extend(names().filter_map(|(index, name)| Some((name?, span(index)?))));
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

pub fn has_group(hir: &Hir, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    matches!(hir.kind(), HirKind::Capture(group) if group.name.as_deref().is_some_and(is_wanted))
        || hir.kind().subs().iter().any(|part| has_group(part, is_wanted))
}

/// Roughly how many states the regex compiles to.
fn states(hir: &Hir) -> usize {
    let copies = match hir.kind() {
        HirKind::Literal(literal) => return literal.0.len(),
        HirKind::Class(Class::Unicode(class)) => return 4 * class.ranges().len(),
        HirKind::Repetition(repetition) => repetition.max.unwrap_or(repetition.min).max(1) as usize,
        _ => 1,
    };
    hir.kind().subs().iter().map(states).fold(1, usize::saturating_add).saturating_mul(copies)
}
