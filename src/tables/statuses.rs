//! The words in which a resource says that it has failed or was stopped. `statuses.yaml` says what each key means.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Table;
use crate::text::{Words, glob_matches};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Statuses {
    #[serde(rename = "format")]
    _format: u32,
    pub words: Vocabulary,
    pub main: Words,
    kinds: Vec<KindRule>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Vocabulary {
    pub errors: Words,
    pub outages: Words,
    pub goods: Words,
    pub negations: Words,
    pub running: Words,
    pub finished: Words,
    pub halts: Words,
    pub excuses: Words,
    pub unused: Words,
    pub optional: Words,
    pub states: Words,
    pub texts: Words,
    pub error_texts: Words,
    pub blanks: Words,
    pub history: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindRule {
    kinds: Vec<String>,
    #[serde(default)]
    pub failing: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub meant: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub ignore: Vec<String>,
    pub read: Option<Extent>,
}

/// How much of a status the words are tried on.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extent {
    Nothing,
    Main,
    All,
}

/// What a name or a state says, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Good,
    Neutral,
    Outage,
    Error,
}

/// A name or a sentence, as its words in lower case.
pub struct Phrase(Vec<String>);

impl Table for Statuses {
    const NAME: &str = "statuses";
    type File = Self;

    fn add(&mut self, mut file: Self) -> Result<(), String> {
        for (known, more) in self.words.lists().into_iter().zip(file.words.lists()) {
            if let Some(word) = more.iter().find(|word| word.contains(char::is_uppercase)) {
                return Err(format!("`{word}` must be in lower case"));
            }
            known.extend(std::mem::take(more));
        }
        self.main.extend(file.main);
        self.kinds.extend(file.kinds);
        Ok(())
    }
}

impl Statuses {
    /// In the order in which they were read, so a team's come last.
    pub fn rules_for(&self, kind: &str) -> Vec<&KindRule> {
        self.kinds.iter().filter(|rule| rule.kinds.iter().any(|glob| glob_matches(glob, kind))).collect()
    }
}

impl Vocabulary {
    fn lists(&mut self) -> [&mut Words; 15] {
        [
            &mut self.errors,
            &mut self.outages,
            &mut self.goods,
            &mut self.negations,
            &mut self.running,
            &mut self.finished,
            &mut self.halts,
            &mut self.excuses,
            &mut self.unused,
            &mut self.optional,
            &mut self.states,
            &mut self.texts,
            &mut self.error_texts,
            &mut self.blanks,
            &mut self.history,
        ]
    }

    /// Whether it has one of the words, with no negation before it.
    pub fn says(&self, phrase: &Phrase, words: &Words) -> bool {
        (0..phrase.0.len()).any(|at| phrase.has_at(at, words) && !self.is_negated(phrase, at))
    }

    /// The worst that a reason or a state says.
    pub fn tone(&self, phrase: &Phrase) -> Tone {
        self.tones(phrase).max().unwrap_or(Tone::Neutral)
    }

    /// What a condition of this type says when it is true. The last word decides, as in `FailureDomainsReady`.
    pub fn polarity(&self, phrase: &Phrase) -> Tone {
        self.tones(phrase).last().unwrap_or(Tone::Neutral)
    }

    fn tones(&self, phrase: &Phrase) -> impl Iterator<Item = Tone> {
        let lists = [(&self.errors, Tone::Error), (&self.outages, Tone::Outage), (&self.goods, Tone::Good)];
        (0..phrase.0.len()).filter_map(move |at| {
            let (_, tone) = lists.into_iter().find(|(words, _)| phrase.has_at(at, words))?;
            Some(match (tone, self.is_negated(phrase, at)) {
                (tone, false) => tone,
                (Tone::Good, true) => Tone::Outage,
                (_, true) => Tone::Good,
            })
        })
    }

    /// One word may stand between, as in `NoPodReady`. So `NoErrorsFound` would be an outage, were it not for its error.
    fn is_negated(&self, phrase: &Phrase, at: usize) -> bool {
        let before = |steps| at.checked_sub(steps).map(|at| phrase.0[at].as_str());
        let is_negation = |word: Option<&str>| word.is_some_and(|word| self.negations.has(word));
        let takes_it = |word: &str| [&self.errors, &self.outages, &self.goods].iter().any(|words| words.has(word));
        is_negation(before(1)) || (is_negation(before(2)) && !before(1).is_some_and(takes_it))
    }
}

impl Phrase {
    pub fn of(text: &str) -> Self {
        const MOST_CHARACTERS: usize = 1000;
        let letters: Vec<char> = text.chars().take(MOST_CHARACTERS).collect();
        let mut words: Vec<String> = Vec::new();
        for (at, letter) in letters.iter().enumerate().filter(|(_, letter)| letter.is_alphanumeric()) {
            let before = at.checked_sub(1).map(|at| letters[at]).filter(|before| before.is_alphanumeric());
            let is_before_lower = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
            let goes_on = before.is_some_and(|it| !letter.is_uppercase() || (it.is_uppercase() && !is_before_lower));
            match words.last_mut().filter(|_| goes_on) {
                Some(word) => word.push(letter.to_ascii_lowercase()),
                None => words.push(letter.to_ascii_lowercase().into()),
            }
        }
        Self(words)
    }

    pub fn word_count(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self) -> &str {
        self.0.first().map_or("", String::as_str)
    }

    pub fn last(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    pub fn has(&self, words: &Words) -> bool {
        (0..self.0.len()).any(|at| self.has_at(at, words))
    }

    fn has_at(&self, at: usize, words: &Words) -> bool {
        const LONGEST_ENTRY: usize = 3;
        let mut joined = String::new();
        self.0[at..].iter().take(LONGEST_ENTRY).any(|word| {
            joined.push_str(word);
            words.has(&joined)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_by_their_words() {
        let words = &crate::kb::bundled_tables().statuses.words;
        let expected = [
            (Tone::Error, "ErrRegisterACMEAccount HEALTH_ERR update-failed CrashLoopBackOff RequestTimedOut TLSError"),
            (Tone::Outage, "NotReady NoPodReady SecretNotFound UNAVAILABLE"),
            (Tone::Neutral, "Failover Terraform Errand Redis Prepared"),
            (Tone::Good, "NoErrors NoErrorsFound NotDegraded Ready"),
        ];
        for (tone, names) in expected {
            names.split(' ').for_each(|name| assert_eq!(words.tone(&Phrase::of(name)), tone, "{name}"));
        }
        assert_eq!(words.polarity(&Phrase::of("FailureDomainsReady")), Tone::Good);
    }
}
