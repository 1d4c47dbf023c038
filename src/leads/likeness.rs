//! How far one error is like the errors that imported tickets quote.
//!
//! Words count where both have them in the same run of three, and the more the fewer tickets hold that run.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use crate::kb::{Glossary, KnowledgeBase};
use crate::text::shorten;
use crate::tickets::{Entry, Holders, Key, MOST_HOLDERS, RUN, Store, StoreError, Wording};

/// What a word counts for. One of the program's own counts 1.
const STOCK_WORD: f64 = 0.2;
/// A word by which the glossary knows an error: many unrelated faults end in it.
const GLOSSARY_WORD: f64 = 0.4;
const TERM: f64 = 1.25;
const MOST_TERMS: usize = 2;
/// What is added when a ticket has the whole error, so that a short one can be a lead.
const WHOLE: f64 = 1.25;
/// The share of one of the two errors that the other must hold.
const LEAST_COVER: f64 = 0.5;
/// What is left of a likeness when two errors begin alike and end in different reasons.
const OTHER_ENDING: f64 = 0.3;
/// How many of the entries that share the most with an error are read.
const CANDIDATES: usize = 12;
const PIECES_SHOWN: usize = 4;

static STOCK: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../knowledge-base/stock-words.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
});

/// An entry that quotes an error like the one that was asked for.
pub struct Likeness {
    /// 1 is just enough for a lead.
    pub strength: f64,
    pub entry: Entry,
    pub passage: String,
}

/// The entries that are like a masked passage, the strongest first.
pub fn alike(kb: &KnowledgeBase, passage: &str) -> Result<Vec<Likeness>, StoreError> {
    let wording = Wording::of(passage);
    let weights = weights(&kb.glossary, passage, &wording);
    let mut found = Vec::new();
    for store in kb.imports.iter().rev() {
        let (query, candidates) = Query::new(&wording, &weights, store)?;
        for number in candidates {
            let entry = store.entry(number)?;
            let scored = entry.passages().map(|other| (query.strength(&Wording::of(other)), other));
            let best = scored.filter(|(strength, _)| *strength >= 1.0).min_by(|a, b| b.0.total_cmp(&a.0));
            if let Some((strength, passage)) = best.map(|(strength, other)| (strength, other.to_owned())) {
                found.push(Likeness { strength, entry, passage });
            }
        }
    }
    found.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    Ok(found)
}

fn weight(word: &str) -> f64 {
    if STOCK.contains(word) { STOCK_WORD } else { 1.0 }
}

/// How much a passage says in words of its own.
pub fn substance(passage: &str) -> f64 {
    Wording::of(passage).words.iter().collect::<std::collections::BTreeSet<_>>().into_iter().map(|it| weight(it)).sum()
}

fn weights(glossary: &Glossary, passage: &str, wording: &Wording) -> Vec<f64> {
    let reading = glossary.read(passage);
    let mut known =
        reading.range.and_then(|range| passage.get(range)).map(|it| Wording::of(it).words).unwrap_or_default();
    for (_, captured) in &reading.captures {
        let words = Wording::of(captured).words;
        known.retain(|word| !words.contains(word));
    }
    let of_word = |word: &String| if known.contains(word) { weight(word).min(GLOSSARY_WORD) } else { weight(word) };
    wording.words.iter().map(of_word).collect()
}

/// An error, weighed against one import.
struct Query<'a> {
    wording: &'a Wording,
    weights: &'a [f64],
    /// Each with its rarity, from 0 to 1.
    runs: Vec<(Key, f64)>,
    terms: Vec<f64>,
    /// The score that makes a lead. The more tickets, the more is shared by chance.
    enough: f64,
}

impl<'a> Query<'a> {
    /// Also gives the entries that are worth reading.
    fn new(wording: &'a Wording, weights: &'a [f64], store: &Store) -> Result<(Self, Vec<u32>), StoreError> {
        let size = f64::from(store.count().max(1));
        let too_many = (20.0 + size / 4.0).min(MOST_HOLDERS as f64);
        let (mut votes, mut rarities) = (BTreeMap::<u32, f64>::new(), HashMap::default());
        let mut rarity_of = |key: Key, weight: f64| -> Result<f64, StoreError> {
            if let Some(known) = rarities.get(&key) {
                return Ok(*known);
            }
            let Holders::These(holders) = store.holders(key)? else { return Ok(0.0) };
            let rarity = (1.0 - (holders.len().max(1) as f64).log(too_many).powi(2)).max(0.0);
            holders.into_iter().for_each(|number| *votes.entry(number).or_default() += rarity * weight);
            rarities.insert(key, rarity);
            Ok(rarity)
        };
        let runs = wording.runs().zip(weights.windows(RUN));
        let runs = runs.map(|(key, weights)| Ok((key, rarity_of(key, weights.iter().sum())?)));
        let runs = runs.collect::<Result<_, StoreError>>()?;
        let terms = wording.terms.iter().map(|term| rarity_of(Key::of_term(term), TERM)).collect::<Result<_, _>>()?;
        let enough = 2.5 + size.log10() / 4.0;
        // A score is never further above the votes.
        let mut ranked: Vec<_> = votes.into_iter().filter(|(_, votes)| *votes + WHOLE >= enough).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidates = ranked.into_iter().take(CANDIDATES).map(|(number, _)| number).collect();
        Ok((Self { wording, weights, runs, terms, enough }, candidates))
    }

    fn strength(&self, other: &Wording) -> f64 {
        let rarities: HashMap<Key, f64> = self.runs.iter().copied().collect();
        let common: HashMap<Key, f64> = other.runs().filter_map(|key| Some((key, *rarities.get(&key)?))).collect();
        let (ours, theirs) = (covered(self.wording, &common), covered(other, &common));
        let their_weights: Vec<f64> = other.words.iter().map(|word| weight(word)).collect();
        if common.values().all(|rarity| *rarity == 0.0)
            || cover(&ours, self.weights).max(cover(&theirs, &their_weights)) < LEAST_COVER
        {
            return 0.0;
        }
        let mut words = BTreeMap::<&str, f64>::new();
        for ((word, weight), rarity) in self.wording.words.iter().zip(self.weights).zip(&ours) {
            let best = words.entry(word).or_default();
            *best = best.max(weight * rarity.unwrap_or(0.0));
        }
        let terms = self.wording.terms.iter().zip(&self.terms).filter(|(term, _)| other.terms.contains(term));
        let mut terms: Vec<f64> = terms.map(|(_, rarity)| rarity * TERM).collect();
        terms.sort_by(|a, b| b.total_cmp(a));
        let parts = || words.values().chain(terms.iter().take(MOST_TERMS)).copied();
        // It goes by the most telling part, so an error of stock words gains next to nothing.
        let whole = if ours.iter().all(Option::is_some) { parts().fold(0.0, f64::max).min(1.0) * WHOLE } else { 0.0 };
        let score = (parts().sum::<f64>() + whole) / self.enough;
        let goes_on = |covered: &[Option<f64>]| covered.iter().rev().take_while(|it| it.is_none()).count() >= 2;
        if goes_on(&ours) && goes_on(&theirs) { score * OTHER_ENDING } else { score }
    }
}

/// For each word, the rarity of the rarest common run that it is in.
fn covered(wording: &Wording, common: &HashMap<Key, f64>) -> Vec<Option<f64>> {
    let mut covered = vec![None::<f64>; wording.words.len()];
    for (start, rarity) in wording.runs().enumerate().filter_map(|(at, key)| Some((at, *common.get(&key)?))) {
        covered[start..start + RUN].iter_mut().for_each(|word| *word = Some(word.unwrap_or(0.0).max(rarity)));
    }
    covered
}

fn cover(covered: &[Option<f64>], weights: &[f64]) -> f64 {
    let shared: f64 = covered.iter().zip(weights).filter_map(|(word, weight)| word.and(Some(weight))).sum();
    shared / weights.iter().sum::<f64>()
}

/// The longest pieces of `ours` that `theirs` has word for word, in their order.
pub fn shared_text(ours: &str, theirs: &str) -> Vec<String> {
    let words: Vec<&str> = ours.split_whitespace().collect();
    let [left, right] = [ours, theirs].map(|text| {
        let bare = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        bare.flat_map(|word| [word, "\n"]).collect::<String>()
    });
    let (mut pieces, mut start) = (Vec::new(), 0);
    for hunk in diffy::DiffOptions::new().set_context_len(0).create_patch(&left, &right).hunks() {
        // Words count from 1, and a hunk that only adds some names the word before them.
        let changed = hunk.old_range();
        let end = changed.start() - usize::from(!changed.is_empty());
        pieces.push((start, end - start));
        start = end + changed.len();
    }
    pieces.push((start, words.len() - start));
    pieces.retain(|(_, length)| *length > 0);
    pieces.sort_by_key(|(_, length)| std::cmp::Reverse(*length));
    let shortest = pieces.first().map_or(0, |(_, length)| 2.min(*length));
    pieces.retain(|(_, length)| *length >= shortest);
    pieces.truncate(PIECES_SHOWN);
    pieces.sort_unstable();
    pieces
        .into_iter()
        .map(|(start, length)| shorten(&words[start..start + length].join(" "), 300).into_owned())
        .collect()
}
