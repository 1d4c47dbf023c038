//! Finds the literals of all patterns in one pass, ignoring ASCII case.
//!
//! Only every `STRIDE`th position of the text is looked at, by hashing the `GRAM` bytes there. Each literal is filed
//! under `STRIDE` consecutive grams, so one of them is met wherever the literal lies.

use aho_corasick::AhoCorasick;

use super::PatternId;

const GRAM: usize = 6;
const STRIDE: usize = 3;
const MIN_LENGTH: usize = GRAM + STRIDE - 1;
const SLOT_BITS: u32 = 16;
const SLOTS: usize = 1 << SLOT_BITS;
const BATCH: usize = 256;

pub struct Prefilter {
    literals: Vec<(Vec<u8>, PatternId)>,
    /// Where each slot's entries start.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    short: Option<(AhoCorasick, Vec<PatternId>)>,
}

struct Entry {
    gram: u64,
    literal: u32,
    offset: u32,
}

impl Prefilter {
    pub fn new(literals: Vec<(Vec<u8>, PatternId)>) -> Result<Self, aho_corasick::BuildError> {
        let (literals, short): (Vec<_>, Vec<_>) = literals.into_iter().partition(|(text, _)| text.len() >= MIN_LENGTH);
        let mut entries = Vec::new();
        for (index, (text, _)) in literals.iter().enumerate() {
            let first = (text.len() - MIN_LENGTH) / 2;
            for offset in first..first + STRIDE {
                entries.push(Entry { gram: gram_at(text, offset), literal: index as u32, offset: offset as u32 });
            }
        }
        entries.sort_by_key(|entry| slot(entry.gram));
        let mut starts = vec![0; SLOTS + 1];
        entries.iter().for_each(|entry| starts[slot(entry.gram) + 1] += 1);
        (1..=SLOTS).for_each(|at| starts[at] += starts[at - 1]);
        let (texts, patterns): (Vec<_>, Vec<_>) = short.into_iter().unzip();
        let short = Some((AhoCorasick::builder().ascii_case_insensitive(true).build(texts)?, patterns));
        Ok(Self { literals, starts, entries, short: short.filter(|(_, patterns)| !patterns.is_empty()) })
    }

    /// Adds a position inside each occurrence of a wanted pattern's literal, in no particular order.
    pub fn search(&self, text: &[u8], mut wanted: impl FnMut(PatternId) -> bool, found: &mut Vec<(usize, PatternId)>) {
        let _ = BATCH;
        for at in (0..text.len()).step_by(STRIDE) {
            let gram = gram_at(text, at);
            let slot = slot(gram);
            for entry in &self.entries[self.starts[slot] as usize..self.starts[slot + 1] as usize] {
                let (literal, pattern) = &self.literals[entry.literal as usize];
                let here =
                    at.checked_sub(entry.offset as usize).and_then(|start| text.get(start..start + literal.len()));
                if entry.gram == gram && here.is_some_and(|here| here.eq_ignore_ascii_case(literal)) && wanted(*pattern)
                {
                    found.push((at, *pattern));
                }
            }
        }
        if let Some((searcher, patterns)) = &self.short {
            let all = searcher.find_overlapping_iter(text).map(|hit| (hit.start(), patterns[hit.pattern()]));
            found.extend(all.filter(|(_, pattern)| wanted(*pattern)));
        }
    }
}

fn gram_at(text: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.iter_mut().zip(&text[at..]).for_each(|(to, from)| *to = *from);
    (u64::from_le_bytes(word) | 0x2020_2020_2020_2020) << (64 - 8 * GRAM)
}

fn slot(gram: u64) -> usize {
    (gram.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}
