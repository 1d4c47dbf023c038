//! The regexes of expressions. Most signatures never get as far as theirs, and compiling one costs more than the rest of a
//! signature.

use std::sync::OnceLock;

use regex_automata::meta::Regex;
use regex_automata::util::syntax;

#[derive(Clone)]
pub struct LazyRegex {
    source: String,
    ascii: OnceLock<Option<Regex>>,
    unicode: OnceLock<Option<Regex>>,
}

impl LazyRegex {
    pub fn new(source: &str) -> Self {
        Self { source: source.to_owned(), ascii: OnceLock::new(), unicode: OnceLock::new() }
    }

    /// `None` if it is too large. On ASCII text Unicode's classes change no match, and take much longer to compile.
    pub fn for_text(&self, text: &str) -> Option<&Regex> {
        let ascii = (self.source.is_ascii() && text.is_ascii()).then(|| self.ascii.get_or_init(|| self.compile(false)));
        ascii.and_then(Option::as_ref).or_else(|| self.unicode.get_or_init(|| self.compile(true)).as_ref())
    }

    fn compile(&self, is_unicode: bool) -> Option<Regex> {
        let syntax = syntax::Config::new().unicode(is_unicode).utf8(is_unicode);
        let config = Regex::config().utf8_empty(is_unicode).onepass(false);
        Regex::builder().syntax(syntax).configure(config).build(&self.source).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_as_a_unicode_regex_does() {
        let sources = [r"\w+", r"(?i)k\S*", r"\b.", r"[^a]*", r"\s+\W", r"\pL+", "é?x", r"\d*"];
        for source in sources {
            let (lazy, plain) = (LazyRegex::new(source), regex::Regex::new(source).unwrap());
            for text in ["", "Kube\x0b\x1c api-1 x", "na\u{212a}ïve\u{a0}… éx ٣"] {
                let found = Vec::from_iter(lazy.for_text(text).unwrap().find_iter(text).map(|it| it.range()));
                assert_eq!(found, Vec::from_iter(plain.find_iter(text).map(|it| it.range())), "{source} in {text}");
            }
        }
    }
}
