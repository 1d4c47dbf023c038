//! Finds the literals of all patterns in one pass, ignoring ASCII case.
//!
//! Only every `STRIDE`th position of the text is looked at, by hashing the `GRAM` bytes there. Each literal is filed
//! under `STRIDE` consecutive grams, so one of them is met wherever the literal lies. Literals too short for that
//! need a second pass, by aho-corasick's vector search.

use std::collections::BTreeMap;

use regex_automata::MatchKind;
use regex_automata::util::prefilter::Prefilter as MultiSearcher;

use super::PatternId;

const GRAM: usize = 6;
const STRIDE: usize = 3;
const MIN_LENGTH: usize = GRAM + STRIDE - 1;
const SLOTS: usize = 1 << 14;
const FILTER_SIZE: usize = 1 << 16;
/// Positions filtered before any is looked up, which keeps branches out of the inner loop.
const BATCH: usize = 256;
const WORD: usize = size_of::<u64>();

/// Text that most logs are full of, whose grams are therefore poor ones to file a literal under.
const COMMON: &[u8] = b"\" namespace=\"openshift-kube-apiserver-operator/controller.go level=info msg=\"failed to \
    get the cluster-controller-manager kubernetes.io/ container reconcile resource because it is not found for \
    configmap status version network service connection refused https:// error: starting caches sync";

pub struct Prefilter {
    /// The long ones, and then the short ones in sorted order.
    literals: Vec<Literal>,
    first_short: usize,
    /// Whether any gram has this hash.
    filter: Box<[bool; FILTER_SIZE]>,
    /// Where each slot's entries start.
    starts: Vec<u32>,
    entries: Vec<Needle>,
    short_searcher: Option<MultiSearcher>,
}

struct Literal {
    text: Vec<u8>,
    patterns: Vec<PatternId>,
}

struct Needle {
    gram: u64,
    /// The literal's first bytes, which reject most near misses without a look at the literal.
    head: u64,
    literal: u32,
    offset: u32,
}

impl Prefilter {
    /// Takes literals in lower case, none of them empty.
    pub fn new(literals: Vec<(Vec<u8>, PatternId)>) -> Self {
        let mut by_text = BTreeMap::<_, Vec<_>>::new();
        literals.into_iter().for_each(|(text, pattern)| by_text.entry(text).or_default().push(pattern));
        let literals = by_text.into_iter().map(|(text, patterns)| Literal { text, patterns });
        let (mut long, short): (Vec<_>, Vec<_>) = literals.partition(|literal| literal.text.len() >= MIN_LENGTH);

        let mut entries = file_under_rare_grams(&long);
        entries.sort_by_key(|entry| hash(entry.gram) % SLOTS);
        let mut filter = Box::new([false; FILTER_SIZE]);
        let mut starts = vec![0; SLOTS + 1];
        for entry in &entries {
            filter[hash(entry.gram)] = true;
            starts[hash(entry.gram) % SLOTS + 1] += 1;
        }
        (1..=SLOTS).for_each(|slot| starts[slot] += starts[slot - 1]);

        let texts: Vec<_> = short.iter().map(|literal| &literal.text).collect();
        let short_searcher = MultiSearcher::new(MatchKind::LeftmostFirst, &texts);
        let first_short = long.len();
        long.extend(short);
        Self { literals: long, first_short, filter, starts, entries, short_searcher }
    }

    /// Reports the start and the number of each literal that a wanted pattern has, in no particular order.
    pub fn search(&self, text: &[u8], mut wanted: impl FnMut(PatternId) -> bool, found: &mut Vec<(usize, usize)>) {
        let mut wanted = |literal: usize| self.patterns_of(literal).iter().any(|pattern| wanted(*pattern));
        let wants_short = (self.first_short..self.literals.len()).any(&mut wanted);
        let mut report = |start, literal| found.extend(wanted(literal).then_some((start, literal)));
        if !self.entries.is_empty() {
            self.search_long(text, &mut report);
        }
        if wants_short {
            self.search_short(&text.to_ascii_lowercase(), &mut report);
        }
    }

    /// The patterns that a literal stands for.
    pub fn patterns_of(&self, literal: usize) -> &[PatternId] {
        &self.literals[literal].patterns
    }

    fn search_long(&self, text: &[u8], report: &mut impl FnMut(usize, usize)) {
        let mut passed = [0; BATCH];
        let mut padded;
        for base in (0..text.len()).step_by(BATCH * STRIDE) {
            let (block, probes) = match text[base..].first_chunk() {
                Some(block) => (block, BATCH),
                None => {
                    padded = [0; BATCH * STRIDE + WORD];
                    padded[..text.len() - base].copy_from_slice(&text[base..]);
                    (&padded, (text.len() - base).div_ceil(STRIDE).min(BATCH))
                }
            };
            let count = self.filter_block(block, probes, &mut passed);
            for probe in &passed[..count] {
                self.look_up(text, base + usize::from(*probe) * STRIDE, report);
            }
        }
    }

    /// Lists the probes whose grams pass the filter, and returns how many did.
    fn filter_block(&self, block: &[u8; BATCH * STRIDE + WORD], probes: usize, passed: &mut [u8; BATCH]) -> usize {
        let mut count = 0;
        for group in 0..probes.div_ceil(8).min(BATCH / 8) {
            for probe in group * 8..group * 8 + 8 {
                passed[count % BATCH] = probe as u8;
                count += usize::from(self.filter[hash(gram_at(block, probe * STRIDE))]);
            }
        }
        count
    }

    #[inline]
    fn look_up(&self, text: &[u8], at: usize, report: &mut impl FnMut(usize, usize)) {
        let gram = gram_at(text, at);
        let slot = hash(gram) % SLOTS;
        for entry in &self.entries[self.starts[slot] as usize..self.starts[slot + 1] as usize] {
            let start = at.wrapping_sub(entry.offset as usize);
            if entry.gram == gram && word_at(text, start) == entry.head {
                let literal = &self.literals[entry.literal as usize];
                let here = text.get(start..).and_then(|rest| rest.get(..literal.text.len()));
                if here.is_some_and(|here| here.eq_ignore_ascii_case(&literal.text)) {
                    report(start, entry.literal as usize);
                }
            }
        }
    }

    fn search_short(&self, lower: &[u8], report: &mut impl FnMut(usize, usize)) {
        let short = &self.literals[self.first_short..];
        let mut from = 0;
        while let Some(span) = self.short_searcher.as_ref().and_then(|it| it.find(lower, (from..lower.len()).into())) {
            // Sorted order puts the shortest literal that fits first, and those that extend it straight after.
            let (stem, rest) = (&lower[span.range()], &lower[span.start..]);
            let first = short.partition_point(|literal| &literal.text[..] < stem);
            let family = (first..short.len()).take_while(|index| short[*index].text.starts_with(stem));
            for index in family.filter(|index| rest.starts_with(&short[*index].text)) {
                report(span.start, self.first_short + index);
            }
            from = span.start + 1;
        }
    }
}

/// Text that many literals share is common in logs too, and a stretch across two words is rarer than one word.
fn file_under_rare_grams(literals: &[Literal]) -> Vec<Needle> {
    let mut uses = vec![0u32; FILTER_SIZE];
    for (text, weight) in literals.iter().map(|literal| (&literal.text[..], 1)).chain([(COMMON, 50)]) {
        (0..=text.len() - GRAM).for_each(|at| uses[hash(gram_at(text, at))] += weight);
    }
    let mut entries = Vec::new();
    for (index, Literal { text, .. }) in literals.iter().enumerate() {
        let cost = |at: usize| {
            let within_word = text[at + 1..at + GRAM - 1].iter().all(u8::is_ascii_alphabetic);
            uses[hash(gram_at(text, at))] + u32::from(within_word)
        };
        let costs: Vec<u32> = (0..=text.len() - GRAM).map(cost).collect();
        let cheapest = costs.windows(STRIDE).enumerate().min_by_key(|(_, costs)| costs.iter().sum::<u32>());
        let first = cheapest.map_or(0, |(at, _)| at);
        entries.extend((first..first + STRIDE).map(|offset| Needle {
            gram: gram_at(text, offset),
            head: word_at(text, 0),
            literal: index as u32,
            offset: offset as u32,
        }));
    }
    entries
}

/// Eight bytes with the case bit set in each, padded past the end of the text.
#[inline]
fn word_at(text: &[u8], at: usize) -> u64 {
    let rest = text.get(at..).unwrap_or_default();
    let word = rest.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|at| *rest.get(at).unwrap_or(&0)));
    u64::from_le_bytes(word) | 0x2020_2020_2020_2020
}

#[inline]
fn gram_at(text: &[u8], at: usize) -> u64 {
    word_at(text, at) << (8 * (WORD - GRAM))
}

#[inline]
fn hash(gram: u64) -> usize {
    (gram.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - FILTER_SIZE.ilog2())) as usize
}
