//! Walks a text word by word, and finds the secrets that a name, a record or a command gives away.

use std::ops::Range;

use super::commands::{self, Command};
use super::joints::secrets_after;
use super::names::{Holds, classify, is_about};
use super::pattern::Pattern;
use super::table::TABLE;
use super::values::{Look, bare, is_random, look};

/// How many words may lie between a record's name and its value.
const RECORD_WORDS: usize = 16;
/// Longer words are no names.
const MAX_NAME_BYTES: usize = 200;

static SCHEME: Pattern = Pattern::new(r#"^[\\"']*[:=,][\\"'\[ ]*(?:b')?[A-Za-z]{3,12} \S"#);

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let mut secrets: Vec<Range<usize>> = Vec::new();
    let (mut record, mut nearby, mut command) = (Record::default(), Nearby::default(), Command::default());
    let (mut previous, mut covered) = (0..0, 0);
    for range in words(text) {
        let before = std::mem::replace(&mut previous, range.clone());
        if range.start < covered {
            continue;
        }
        let gap = &text[before.end..range.start];
        let known = secrets.len();
        secrets.extend(command.read(text, range.clone()));
        // Neither `sshpass` nor `-pMyPass` is a name.
        let is_argument = command.has_just_begun() || secrets.len() > known;
        let holds = judge(&text[before.clone()], gap, &text[range.clone()]).filter(|_| !is_argument);
        let word = Word { text, range, before, gap, holds };
        match word.holds {
            None | Some(Holds::Hint) => {}
            // The scheme is no secret, and a shape finds what follows it.
            Some(_) if word.has_scheme() => {}
            Some(holds) => {
                secrets.extend(secrets_after(text, word.range.clone(), holds));
                secrets.extend(commands::after_telling_flag(text, word.range.clone(), holds));
            }
        }
        secrets.extend(record.read(&word));
        secrets.extend(nearby.read(&word, secrets.len() > known));
        covered = secrets[known..].iter().map(|secret| secret.end).fold(covered, usize::max);
    }
    secrets
}

/// Runs of what can be in a name, a flag or a password, but not between the two.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts_words =
        |c: char| !c.is_ascii_alphanumeric() && (c.is_whitespace() || "\"'`\\()[]{}<>,;=:|/&?*：".contains(c));
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(|c| !parts_words(c))?;
        end = text[start..].find(parts_words).map_or(text.len(), |length| start + length);
        Some(start..end)
    })
}

fn judge(before: &str, gap: &str, word: &str) -> Option<Holds> {
    if word.len() > MAX_NAME_BYTES || word.ends_with('.') || is_random(word) {
        return None;
    }
    let is_phrase = gap == " " && word.eq_ignore_ascii_case("key");
    match classify(if is_phrase { before } else { "" }, without_generated_end(word))? {
        Holds::Hint if gap.ends_with(['?', '&']) || word == "--key" => Some(Holds::Reference),
        holds => Some(holds),
    }
}

/// What Kubernetes adds to a pod's name can spell anything without a vowel, as `api-7d9psk4c5-rrpw2` does.
fn without_generated_end(name: &str) -> &str {
    let is_generated = |(head, end): &(&str, &str)| {
        let is_in_alphabet = end.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte));
        let is_telling = end.contains(char::is_numeric) || head.trim_start_matches('-').contains('-');
        (5..=10).contains(&end.len()) && is_in_alphabet && is_telling && !name.starts_with('-') && !end.ends_with("pwd")
    };
    let mut kept = name;
    while let Some((head, _)) = kept.rsplit_once('-').filter(is_generated) {
        kept = head;
    }
    kept
}

struct Word<'t> {
    text: &'t str,
    range: Range<usize>,
    /// The word in front, and what lies between the two.
    before: Range<usize>,
    gap: &'t str,
    /// What it would say of its value, as a name.
    holds: Option<Holds>,
}

impl Word<'_> {
    fn own(&self) -> &str {
        &self.text[self.range.clone()]
    }

    fn has_scheme(&self) -> bool {
        self.own().to_ascii_lowercase().ends_with("authorization") && SCHEME.is_in(&self.text[self.range.end..])
    }

    /// Not a field's name, a time or a line of a file.
    fn could_be_a_password(&self) -> bool {
        let rest = &self.text[self.range.end..];
        let is_numbered = rest.strip_prefix(':').is_some_and(|rest| rest.starts_with(char::is_numeric));
        !rest.starts_with('=') && !is_numbered && look(&self.text[self.with_its_pieces()]) >= Look::Odd
    }

    /// Punctuation within a password cuts it into words, each too short to look odd.
    fn with_its_pieces(&self) -> Range<usize> {
        let (own, rest) = (self.own(), &self.text[self.range.end..]);
        let is_piece = own.contains(char::is_numeric) && own.contains(char::is_uppercase);
        let length = rest.bytes().take(64).take_while(|byte| byte.is_ascii_alphanumeric() || b"&;,*?".contains(byte));
        let more = if is_piece { rest[..length.count()].trim_end_matches([',', ';']).len() } else { 0 };
        self.range.start..self.range.end + more
    }

    /// Whether it is another field's value, the start of the next line, or the user whose password is meant.
    fn is_anothers(&self) -> bool {
        let (before, gap) = (&self.text[self.before.clone()], self.gap.trim_end_matches(['"', '\'', '\\']));
        matches!(gap, "=" | ":" | "\":" | "/" | "\n") || is_about(before) || TABLE.naming_words.has_in_any_case(before)
    }

    fn is_label(&self) -> bool {
        let rest = self.text[self.range.end..].trim_start_matches('\\').trim_start_matches(['"', '\'', ']']);
        self.own().starts_with('-') || self.gap.ends_with('<') || rest.trim_start_matches(' ').starts_with([':', '='])
    }
}

/// A name and its value as two fields, in either order: `{"name": "DB_PASSWORD", "type": "string", "value": "…"}`.
#[derive(Default)]
struct Record {
    has_name_field: bool,
    /// What the name says, once it has been read.
    holds: Option<Holds>,
    /// The label of a value that came before any name.
    early_value: Option<Range<usize>>,
    age: usize,
}

impl Record {
    fn read(&mut self, word: &Word<'_>) -> Vec<Range<usize>> {
        self.age += 1;
        let label = word.own().trim_start_matches("--");
        let is_item = &word.text[word.before.clone()] == "-" && label == "value";
        let is_closing = word.gap.ends_with("</");
        let is_name = TABLE.name_fields.has_in_any_case(label) && word.is_label() && !is_closing;
        if self.age > RECORD_WORDS || word.gap.contains('}') || word.gap.contains("/>") || is_item {
            *self = Self::default();
        }
        if is_name {
            let early_value = self.early_value.take().filter(|_| &word.text[word.before.clone()] != "-");
            *self = Self { has_name_field: true, early_value, ..Self::default() };
        } else if TABLE.value_fields.has_in_any_case(label) && word.is_label() && !is_closing {
            match self.holds {
                Some(holds) => return Self::value(word.text, word.range.clone(), holds),
                None if !self.has_name_field => (self.early_value, self.age) = (Some(word.range.clone()), 0),
                None => *self = Self::default(),
            }
        } else if let Some(holds) = word.holds.filter(|holds| *holds != Holds::Hint) {
            let early_value = self.early_value.take().filter(|_| self.has_name_field && self.age == 1);
            // Of `{"name": "DB_PASSWORD", "type": "secret"}`, the name decides.
            (self.holds, self.age) = (Some(self.holds.map_or(holds, |known| known.min(holds))), 0);
            return early_value.map_or_else(Vec::new, |label| Self::value(word.text, label, holds));
        }
        Vec::new()
    }

    fn value(text: &str, label: Range<usize>, holds: Holds) -> Vec<Range<usize>> {
        let mut secrets = secrets_after(text, label.clone(), holds);
        secrets.extend(commands::after_telling_flag(text, label, holds));
        secrets
    }
}

/// The net beneath every syntax: a random-looking word is a secret if a telling name is near. So is any odd word
/// after the name of a password that has no value, or in quotes before it.
#[derive(Default)]
struct Nearby {
    /// How many more words the last name reaches.
    reach: usize,
    is_password: bool,
    /// A word that a name may yet follow, as in "… is not a valid token".
    unexplained: Option<Suspect>,
}

struct Suspect {
    range: Range<usize>,
    is_random: bool,
    is_quoted: bool,
    /// How many words ago it was.
    age: usize,
}

impl Nearby {
    fn read(&mut self, word: &Word<'_>, has_value: bool) -> Option<Range<usize>> {
        if self.unexplained.as_ref().is_some_and(|it| word.range.start < it.range.end) {
            return None;
        }
        let is_reached = self.reach > 0;
        self.reach = self.reach.saturating_sub(1);
        self.unexplained = self.unexplained.take().filter(|it| it.age < 5).map(|it| Suspect { age: it.age + 1, ..it });
        // A password can itself read as a name, as `MyPass123` does.
        let is_quoted = word.gap.ends_with(['"', '\'', '`']);
        let is_expected = (is_reached && self.is_password) || (is_quoted && !has_value);
        let is_value = || is_expected && word.own().contains(char::is_numeric) && word.could_be_a_password();
        if let Some(holds) = word.holds.filter(|_| !is_value()) {
            let reach = match holds {
                _ if has_value => 0,
                Holds::Hint => 1,
                Holds::Password => 8,
                Holds::Token => 6,
                _ => 4,
            };
            // "API key" in a sentence is as telling as a password. "token" stands near too many ids for that.
            let is_spoken_key = holds == Holds::Token && word.gap == " " && word.own().eq_ignore_ascii_case("key");
            self.is_password =
                (is_reached && self.is_password) || ((holds == Holds::Password || is_spoken_key) && !has_value);
            self.reach = self.reach.max(reach);
            // What follows a flag in an error is the error's next clause.
            let is_meant = |it: &Suspect| !has_value || (it.is_quoted && word.own().starts_with('-'));
            let fits = |it: &Suspect| holds == Holds::Password || (holds == Holds::Token && it.is_random);
            return self.unexplained.take().filter(is_meant).filter(fits).map(|it| it.range);
        }
        let before = &word.text[word.before.clone()];
        let is_random = is_random(word.own());
        let is_odd =
            || (is_quoted || (is_reached && self.is_password)) && !word.is_anothers() && word.could_be_a_password();
        if !(is_random || is_odd()) || (is_about(before) && word.gap.contains([':', '='])) {
            return None;
        }
        if !is_reached || !(is_random || self.is_password) {
            self.unexplained = Some(Suspect { range: word.with_its_pieces(), is_random, is_quoted, age: 0 });
            return None;
        }
        Some(word.range.start..bare(word.text, word.range.start).end.max(word.range.end))
    }
}
