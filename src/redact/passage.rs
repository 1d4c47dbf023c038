//! Text from a bundle that is shared beside a report, and so is masked and anonymised together with it.

use foldhash::HashMap;

use crate::secrets::edit::{self, Edit};
use crate::secrets::{Finder, MASK, is_secret_setting};

/// A value or a line.
pub struct Piece<'t> {
    /// What stands before it, such as its key. That is read with it, and is not changed.
    pub lead: String,
    pub text: &'t mut String,
}

/// Pieces that are read as one text, since the name of a secret often stands apart from it.
pub type Passage<'t> = Vec<Piece<'t>>;

impl<'t> Piece<'t> {
    pub fn plain(text: &'t mut String) -> Self {
        Self { lead: String::new(), text }
    }

    /// The part of the lead that is on its own line.
    fn key(&self) -> &str {
        self.lead.rsplit('\n').next().unwrap_or_default().trim_start_matches(['-', ' '])
    }

    pub(super) fn line(&self) -> String {
        format!("{}{}", self.key(), self.text)
    }

    /// Applies the edits of its `line`.
    pub(super) fn edit(&mut self, line: &str, edits: &[Edit]) {
        if !edits.is_empty() {
            *self.text = edit::apply_within(line, line.len() - self.text.len()..line.len(), edits);
        }
    }
}

pub(super) fn mask(passages: &mut [Passage<'_>], finder: &mut Finder) {
    let mut done = HashMap::<String, Vec<Edit>>::default();
    for passage in passages {
        if passage.len() > 1 {
            mask_together(passage, finder);
        }
        for piece in passage {
            let key = piece.key().strip_suffix(": ");
            if key.is_some_and(|key| is_secret_setting(key, piece.text)) {
                *piece.text = MASK.to_owned();
            }
            let line = piece.line();
            piece.edit(&line, done.entry(line.clone()).or_insert_with(|| finder.find(&line)));
        }
    }
}

fn mask_together(passage: &mut Passage<'_>, finder: &mut Finder) {
    let mut whole = String::new();
    let mut append = |piece: &Piece<'_>| {
        whole.extend([&piece.lead, piece.text.as_str(), "\n"]);
        whole.len() - 1 - piece.text.len()..whole.len() - 1
    };
    let ranges: Vec<_> = passage.iter().map(&mut append).collect();
    let edits = finder.find(&whole);
    for (piece, range) in passage.iter_mut().zip(ranges).filter(|_| !edits.is_empty()) {
        let near = edits.partition_point(|edit| edit.range.end <= range.start)
            ..edits.partition_point(|edit| edit.range.start < range.end);
        *piece.text = edit::apply_within(&whole, range, edits.get(near).unwrap_or_default());
    }
}
