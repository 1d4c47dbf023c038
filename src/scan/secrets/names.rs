//! Judges a name by its parts: what does it say of its value?

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use serde::Deserialize;

use super::pattern::parts;
use super::table::TABLE;

/// More parts than this after the telling one make it the name of something else.
const MAX_QUALIFIERS: usize = 3;

/// What a name says of its value. The table describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Holds {
    Password,
    Token,
    Account,
    Reference,
    Hint,
    Cookie,
}

/// Nearly every word has none of these in it, and need not be split.
static STEMS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let stems = TABLE.names.values().flat_map(|words| words.iter()).map(|word| word.trim_start_matches('*'));
    AhoCorasick::builder().ascii_case_insensitive(true).build(stems).expect("the table is small")
});

/// False if no name in this text can be that of a secret.
pub(super) fn may_name_one(text: &str) -> bool {
    !text.is_ascii() || STEMS.is_match(text)
}

/// `before` is the word in front, which counts in a name such as "API key".
pub(super) fn classify(before: &str, name: &str) -> Option<Holds> {
    if !may_name_one(name) {
        return None;
    }
    let parts: Vec<String> = parts(name).map(str::to_lowercase).collect();
    let is_variable = name.contains('_') && !name.contains(char::is_lowercase);
    let mut qualifiers = 0;
    for (position, part) in parts.iter().enumerate().rev() {
        let previous = position.checked_sub(1).map_or_else(|| before.to_lowercase(), |at| parts[at].clone());
        let pair = previous + part;
        if TABLE.lookalikes.has(part) || TABLE.lookalikes.has(&pair) {
            return None;
        }
        let Some(holds) = listed(&pair).or_else(|| listed(part)).or_else(|| by_ending(part)) else {
            // As in `PASSWORDPROD` and `passwordfile`.
            let rest = part.strip_prefix("password");
            qualifiers += usize::from(!TABLE.content.has(part));
            if TABLE.about.has(rest.unwrap_or(part)) || qualifiers > MAX_QUALIFIERS {
                return None;
            } else if rest.is_some() {
                return Some(Holds::Token);
            }
            continue;
        };
        // Alone, these two are more often plain English.
        let holds = match &*parts[0] {
            "key" if position == 0 && holds == Holds::Reference => Holds::Hint,
            "pass" if parts.len() == 1 => Holds::Token,
            _ => holds,
        };
        return match (holds, qualifiers > 0) {
            (Holds::Reference, false) | (Holds::Token, true) if is_variable => Some(Holds::Token),
            (_, false) => Some(holds),
            // A part that the table does not know may be a stage, as in `PASSWORD_PROD`, or may change the meaning.
            (Holds::Password, true) => Some(Holds::Token),
            (Holds::Token, true) => Some(Holds::Reference),
            (Holds::Reference | Holds::Account, true) if is_variable => Some(holds),
            (_, true) => Some(Holds::Hint),
        };
    }
    None
}

/// Whether its last telling part is a word for a password, whatever follows that.
pub(super) fn is_of_a_password(name: &str) -> bool {
    let telling = parts(name).map(str::to_lowercase).filter_map(|part| listed(&part).or_else(|| by_ending(&part)));
    telling.last() == Some(Holds::Password)
}

fn listed(word: &str) -> Option<Holds> {
    let open = format!("*{word}");
    TABLE.names.iter().find(|(_, words)| words.has(word) || words.has(&open)).map(|(holds, _)| *holds)
}

fn by_ending(part: &str) -> Option<Holds> {
    let is_ending = |word: &str| word.strip_prefix('*').is_some_and(|ending| part.ends_with(ending));
    TABLE.names.iter().find(|(_, words)| words.iter().any(is_ending)).map(|(holds, _)| *holds)
}

/// Whether a label says that its value names something, as `requestID` does.
pub(super) fn is_about(label: &str) -> bool {
    parts(label).last().is_some_and(|last| TABLE.about.has_in_any_case(last))
}
