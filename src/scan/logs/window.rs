//! The most recent lines of a log, without their prefixes, side by side in one buffer.
//!
//! Everything downstream reads from here, so the prefilter sees many lines at once, a line's neighbours are at hand,
//! and nothing can depend on how the input was cut into chunks.

use std::ops::Range;
use std::sync::Arc;

use super::{Line, Sample};
use crate::time::Timestamp;

pub const TAIL_LINES: usize = 20;
/// Lines kept on each side of a sample.
pub const CONTEXT_LINES: usize = 2;
/// Bytes kept of a line that is evidence, and of one that is only context.
pub const EVIDENCE_BYTES: usize = 4096;
pub const CONTEXT_BYTES: usize = 1024;
const ELLIPSIS: char = '…';

#[derive(Clone, Default)]
pub struct Stamp {
    pub number: u64,
    pub time: Option<Timestamp>,
    pub host: Option<Arc<str>>,
}

pub struct Row {
    pub stamp: Stamp,
    pub range: Range<usize>,
}

#[derive(Default)]
pub struct Window {
    /// The rows' text, each followed by a newline.
    pub bytes: Vec<u8>,
    pub rows: Vec<Row>,
}

impl Window {
    #[inline]
    pub fn push(&mut self, stamp: Stamp, text: &[u8]) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(text);
        self.bytes.push(b'\n');
        self.rows.push(Row { stamp, range: start..start + text.len() });
    }

    #[inline]
    pub fn text(&self, row: usize) -> &[u8] {
        self.rows.get(row).map_or(&[], |row| &self.bytes[row.range.clone()])
    }

    /// Drops all but the tail. Of the rows before `read`, only as much stays as could still be quoted.
    /// Returns how many rows went.
    pub fn slide(&mut self, read: usize) -> usize {
        let dropped = self.rows.len().saturating_sub(TAIL_LINES);
        self.rows.drain(..dropped);
        let mut end = 0;
        for (index, row) in self.rows.iter_mut().enumerate() {
            let length = if index + dropped < read { row.range.len().min(EVIDENCE_BYTES + 1) } else { row.range.len() };
            self.bytes.copy_within(row.range.start..row.range.start + length, end);
            self.bytes[end + length] = b'\n';
            row.range = end..end + length;
            end += length + 1;
        }
        self.bytes.truncate(end);
        dropped
    }

    pub fn line(&self, row: usize, limit: usize) -> Line {
        let Stamp { number, time, .. } = self.rows[row].stamp;
        Line { number, time, text: clip(self.text(row), limit) }
    }

    pub fn sample(&self, row: usize, mark: Option<Range<usize>>, context_lines: usize) -> Sample {
        let context = |rows: Range<usize>| rows.map(|row| clip(self.text(row), CONTEXT_BYTES)).collect();
        let text = self.text(row);
        let mut line = self.line(row, EVIDENCE_BYTES);
        let mark = mark.map(|mark| {
            let mark = whole_characters(text, mark.start..mark.end.min(mark.start + EVIDENCE_BYTES / 2));
            if text.len() > EVIDENCE_BYTES && mark.end > cut_before(text, EVIDENCE_BYTES) {
                line.text = clip_around(text, &mark);
            }
            String::from_utf8_lossy(&text[mark]).into_owned()
        });
        let after = row + 1..self.rows.len().min(row + 1 + context_lines);
        Sample { line, mark, before: context(row.saturating_sub(context_lines)..row), after: context(after) }
    }
}

/// At most about `limit` bytes of `text`, with an ellipsis if there was more.
pub fn clip(text: &[u8], limit: usize) -> String {
    if text.len() <= limit {
        return encoding_rs::UTF_8.decode_without_bom_handling(text).0.into_owned();
    }
    format!("{}{ELLIPSIS}", String::from_utf8_lossy(&text[..cut_before(text, limit)]))
}

/// The head of a long line, and the part around `mark`.
fn clip_around(text: &[u8], mark: &Range<usize>) -> String {
    let from = cut_before(text, mark.start.saturating_sub(CONTEXT_BYTES));
    let around = clip(&text[from..], mark.end - from + CONTEXT_BYTES);
    if from == 0 {
        return around;
    }
    format!("{}{ELLIPSIS}{around}", String::from_utf8_lossy(&text[..cut_before(text, from.min(CONTEXT_BYTES / 2))]))
}

/// A place to cut, between words if one is near: half of a secret might no longer be recognised and masked.
fn cut_before(text: &[u8], limit: usize) -> usize {
    let near = limit.saturating_sub(256);
    memchr::memrchr2(b' ', b',', &text[near..limit])
        .map_or_else(|| whole_characters(text, limit..limit).start, |at| near + at + 1)
}

/// Widens `range` so that it splits no UTF-8 character.
pub fn whole_characters(text: &[u8], range: Range<usize>) -> Range<usize> {
    let continues = |at: &usize| text.get(*at).is_some_and(|byte| byte & 0xc0 == 0x80);
    let back = (1..=range.start).rev().take(3).take_while(continues).count();
    range.start - back..range.end + (range.end..).take(3).take_while(continues).count()
}
