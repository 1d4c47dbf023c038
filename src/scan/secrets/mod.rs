//! Finds the secrets in a text: by their names, by their shapes, and where one that was found comes again.

mod commands;
pub mod edit;
pub mod escapes;
mod joints;
mod known;
mod named;
mod names;
pub mod pattern;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use edit::Edit;
use escapes::Reading;
pub use known::KnownSecrets;
use names::Holds;
use values::{Look, look};

/// What stands where a secret was.
pub const MASK: &str = "[masked]";

/// Replaces the tokens, passwords, private keys and other credentials in `text`.
pub fn mask(text: &str) -> Cow<'_, str> {
    mask_with(&KnownSecrets::default(), text)
}

/// The same, and the `known` ones too.
pub fn mask_with<'t>(known: &KnownSecrets, text: &'t str) -> Cow<'t, str> {
    let mut finder = Finder { known: known.clone(), ..Finder::default() };
    let masked = edit::apply(text, &finder.find(text));
    match finder.into_echoes() {
        Some(echoes) => edit::apply(&masked, &echoes(&masked)).into_owned().into(),
        None => masked,
    }
}

/// Finds secrets, and remembers those that could be nothing else.
#[derive(Default)]
pub struct Finder {
    known: KnownSecrets,
    unmistakable: BTreeSet<String>,
}

impl Finder {
    /// One that knows these from the start, whatever they look like.
    pub fn knowing(secrets: impl IntoIterator<Item = String>) -> Self {
        let unmistakable = BTreeSet::from_iter(secrets);
        Self { known: KnownSecrets::new(unmistakable.iter().cloned()), unmistakable }
    }

    /// One for another thread, to be [`joined`](Self::joined) with this one afterwards.
    pub fn fork(&self) -> Self {
        Self { known: self.known.clone(), unmistakable: BTreeSet::new() }
    }

    /// One that knows all that either has found.
    pub fn joined(mut self, other: Self) -> Self {
        self.unmistakable.extend(other.unmistakable);
        self
    }

    /// Where the secrets in `text` are, in order. No edit spans a line break, so lines keep their numbers.
    pub fn find(&mut self, text: &str) -> Vec<Edit> {
        if text.len() < 4 {
            return Vec::new();
        }
        let mut readings = vec![Reading::cautious(text), Reading::thorough(text)];
        readings.dedup_by(|one, other| one.text == other.text);
        let mut found = self.known.find(text);
        for reading in &readings {
            let mut secrets = [shapes::find(&reading.text), named::find(&reading.text)].concat();
            shapes::spare_harmless(&reading.text, &mut secrets);
            for secret in secrets {
                self.remember(&reading.text[secret.clone()]);
                found.extend((!secret.is_empty()).then(|| reading.origin(secret)));
            }
        }
        edits(text, found)
    }

    /// A plain word is not remembered: masking it everywhere would spoil the report, and show what it was.
    fn remember(&mut self, secret: &str) {
        // Long hexadecimal digits are no name either.
        let is_like_a_name = |text: &str| {
            let is_hex = text.len() >= 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
            !is_hex && !text.contains(|c: char| c.is_uppercase() || "!#$%^&*+".contains(c))
        };
        for text in [secret, secret.split_once(':').map_or("", |(_user, password)| password)] {
            if (8..=128).contains(&text.len()) && !is_like_a_name(text) && look(text) >= Look::Odd {
                self.unmistakable.insert(text.to_owned());
            }
        }
    }

    /// Finds the remembered secrets where nothing gives them away, as in a title that a signature copied one into.
    pub fn into_echoes(self) -> Option<impl Fn(&str) -> Vec<Edit>> {
        if self.unmistakable.is_empty() {
            return None;
        }
        let all = KnownSecrets::new(self.unmistakable);
        Some(move |text: &str| edits(text, all.find(text)))
    }
}

/// Whether a setting must be masked whole. Its path is like `Kind/name.spec.env[DB_PASSWORD].value`.
pub fn is_secret_setting(path: &str, value: &str) -> bool {
    secret_held(path, value).is_some()
}

/// Whether its name leaves no doubt that this is the secret itself, and not the name of what holds one.
pub fn is_surely_secret(path: &str, value: &str) -> bool {
    // A proxy's `PROXY_PASS` is an address, and a token's lifetime a number.
    let is_address = value.contains("://") || value.contains(".svc");
    let is_generated = || look(value) >= Look::Odd || value.bytes().all(|byte| byte.is_ascii_alphabetic());
    match secret_held(path, value).filter(|_| !is_address) {
        Some(Holds::Token) if names::is_of_a_password(name_in(path)) => true,
        Some(Holds::Token) => is_generated() && value.contains(char::is_alphabetic),
        held => held == Some(Holds::Password),
    }
}

/// The secrets inside a longer value: a URL, a file of settings, a command line, or a login under a name for one.
pub fn secrets_within<'v>(name: &str, value: &'v str) -> Vec<&'v str> {
    let is_pair = |text: &str| text.matches([':', '/']).count() == 1 && !text.contains(char::is_whitespace);
    let password_of = |text: &'v str| text.split_once([':', '/']).filter(|_| is_pair(text)).map(|(_user, it)| it);
    // Most of a cluster's variables have neither, and a search is costly.
    let is_worth_it = value.contains([':', '=', ' ']) && (value.contains('@') || names::may_name_one(value));
    let edits = if is_worth_it { Finder::default().find(value) } else { Vec::new() };
    let found = edits.into_iter().map(|edit| &value[edit.range]);
    let own =
        password_of(value).filter(|it| names::classify("", name) == Some(Holds::Account) && look(it) >= Look::Odd);
    found.flat_map(|secret| password_of(secret).into_iter().chain([secret])).chain(own).collect()
}

/// Whether a variable such as `TLS_SECRET` or `LEASE_KEY` holds what something is called, and no secret.
pub fn is_reference(name: &str, value: &str) -> bool {
    let is_generated = |part: &str| part.len() >= 10 && part.contains(|c: char| c.is_ascii_digit());
    // In capitals, such a name counts as a token's.
    names::classify("", &name.to_lowercase()) == Some(Holds::Reference)
        && look(value) < Look::Odd
        && !value.split(|c: char| !c.is_alphanumeric()).any(is_generated)
}

fn secret_held(path: &str, value: &str) -> Option<Holds> {
    names::classify("", name_in(path)).filter(|holds| joints::secret_of(value, 0..value.len(), *holds).is_some())
}

fn name_in(path: &str) -> &str {
    path.trim_end_matches(".value").rsplit(['.', '[']).next().unwrap_or(path)
}

/// One mask for each run of these that touch or overlap, in order.
pub fn masks(mut secrets: Vec<Range<usize>>) -> Vec<Edit> {
    secrets.sort_by_key(|range| range.start);
    secrets.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    secrets.into_iter().map(|range| Edit { range, with: MASK.into() }).collect()
}

fn edits(text: &str, secrets: Vec<Range<usize>>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for Edit { range, .. } in masks(secrets) {
        let mut start = range.start;
        for line in text[range].split_inclusive('\n') {
            let indent = line.len() - line.trim_start().len();
            if !line.trim().is_empty() && line.trim() != MASK {
                edits.push(Edit { range: start + indent..start + line.trim_end().len(), with: MASK.into() });
            }
            start += line.len();
        }
    }
    edits
}
