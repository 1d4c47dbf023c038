//! Takes a shell command apart into the programs that it calls. It only reads the text.

use std::iter::Peekable;
use std::str::Chars;

/// Values from a bundle are quoted, so only a signature's own text can nest this far.
const DEEPEST: usize = 16;
/// Words that are followed by a call, or by nothing.
const KEYWORDS: [&str; 12] = ["if", "then", "elif", "else", "fi", "while", "until", "do", "done", "{", "}", "!"];

#[derive(Default)]
pub struct Script {
    /// A substitution comes before the call that holds it.
    pub calls: Vec<Call>,
    /// Whether a line may depend on another: by a variable, a loop, a here-document, or a quote or pipe left open.
    pub is_entangled: bool,
    /// Whether some of it was too deeply nested to read.
    pub is_obscure: bool,
}

#[derive(Default)]
pub struct Call {
    /// Without their quotes. A substitution is left as `$`.
    pub words: Vec<String>,
    /// The files that its output goes to.
    pub writes: Vec<String>,
    /// Whether a pipe, a file or a here-document is its input.
    pub is_fed: bool,
}

pub fn parse(text: &str) -> Script {
    let mut reader = Reader { chars: text.chars().peekable(), script: Script::default(), here_ends: Vec::new() };
    reader.calls(None, 0);
    reader.script.is_entangled |= text.trim_end().ends_with(['|', '&', '\\']);
    reader.script
}

struct Reader<'t> {
    chars: Peekable<Chars<'t>>,
    script: Script,
    /// The words that end the here-documents which begin after this line.
    here_ends: Vec<String>,
}

impl Reader<'_> {
    fn calls(&mut self, end: Option<char>, depth: usize) {
        if depth > DEEPEST {
            self.script.is_obscure = true;
            return self.chars.by_ref().for_each(drop);
        }
        let mut call = Call::default();
        loop {
            let Some(c) = self.chars.next_if(|c| is_separator(*c) || *c == '#' || Some(*c) == end) else {
                if self.chars.peek().is_none() {
                    self.script.is_entangled |= end.is_some();
                    break;
                }
                let word = self.word(end, depth);
                let is_descriptor = word.parse::<u8>().is_ok() && self.chars.peek() == Some(&'>');
                call.words.extend((!is_descriptor && !word.is_empty()).then_some(word));
                continue;
            };
            match c {
                _ if Some(c) == end => break,
                '#' => while self.chars.next_if(|c| *c != '\n').is_some() {},
                '<' | '>' if self.chars.next_if_eq(&'(').is_some() => self.calls(Some(')'), depth + 1),
                '>' => {
                    self.chars.next_if(|c| ['>', '|'].contains(c));
                    let is_copy = self.chars.next_if_eq(&'&').is_some();
                    let file = self.operand(end, depth);
                    call.writes.extend((!is_copy && file != "/dev/null").then_some(file));
                }
                '<' => {
                    let arrows = std::iter::from_fn(|| self.chars.next_if_eq(&'<')).count();
                    let word = self.operand(end, depth);
                    if arrows == 1 {
                        self.here_ends.push(word.trim_start_matches('-').to_owned());
                        self.script.is_entangled = true;
                    }
                    call.is_fed = true;
                }
                '(' => self.calls(Some(')'), depth + 1),
                '|' => {
                    self.finish(&mut call);
                    call.is_fed = self.chars.next_if_eq(&'|').is_none();
                }
                '&' if self.chars.peek() == Some(&'>') => {}
                '\n' => {
                    if !call.words.is_empty() {
                        self.finish(&mut call);
                    }
                    self.skip_here_documents();
                }
                ';' | '&' | ')' => self.finish(&mut call),
                _ => {}
            }
        }
        self.finish(&mut call);
    }

    fn operand(&mut self, end: Option<char>, depth: usize) -> String {
        while self.chars.next_if_eq(&' ').is_some() {}
        self.word(end, depth)
    }

    fn word(&mut self, end: Option<char>, depth: usize) -> String {
        let (mut word, mut quote) = (String::new(), None);
        while let Some(c) = self.chars.next_if(|c| quote.is_some() || !(is_separator(*c) || Some(*c) == end)) {
            match (quote, c) {
                (Some(open), _) if c == open => quote = None,
                (Some('\''), _) => word.push(c),
                (None, '\'' | '"') => quote = Some(c),
                (_, '\\') => word.extend(self.chars.next().filter(|c| *c != '\n')),
                (_, '`') => {
                    self.calls(Some('`'), depth + 1);
                    word.push('$');
                }
                (_, '$') if self.chars.next_if_eq(&'(').is_some() => {
                    self.calls(Some(')'), depth + 1);
                    word.push('$');
                }
                _ => word.push(c),
            }
        }
        self.script.is_entangled |= quote.is_some();
        word
    }

    fn skip_here_documents(&mut self) {
        for end in std::mem::take(&mut self.here_ends) {
            while self.chars.peek().is_some() {
                let line: String = self.chars.by_ref().take_while(|c| *c != '\n').collect();
                if line.trim() == end {
                    break;
                }
            }
        }
    }

    fn finish(&mut self, call: &mut Call) {
        let mut call = std::mem::take(call);
        let is_syntax = |word: &&String| KEYWORDS.contains(&word.as_str()) || is_assignment(word);
        let mut skipped = call.words.iter().take_while(is_syntax).count();
        if call.words.get(skipped).is_some_and(|word| word == "for") {
            skipped = call.words.len();
        }
        self.script.is_entangled |= skipped > 0;
        call.words.drain(..skipped);
        if !call.words.is_empty() || !call.writes.is_empty() {
            self.script.calls.push(call);
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || ";&|<>()".contains(c)
}

pub fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}
