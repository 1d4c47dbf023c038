//! Pieces of text that are masked as one, because a secret's name is often in another piece than its value.

use std::ops::Range;

use crate::secrets::{Finder, KnownSecrets, edit, masks};

#[derive(Default)]
pub(super) struct Sheet {
    text: String,
    /// Each with whether it is a key.
    pieces: Vec<(Range<usize>, bool)>,
}

impl Sheet {
    /// Text that only joins pieces, or gives them context.
    pub fn write(&mut self, text: &str) {
        self.text += text;
    }

    pub fn piece(&mut self, text: &str) {
        self.pieces.push((self.text.len()..self.text.len() + text.len(), false));
        self.text += text;
    }

    /// A piece that stays when a whole block is masked around it.
    pub fn key(&mut self, text: &str) {
        self.pieces.push((self.text.len()..self.text.len() + text.len(), true));
        self.text += text;
    }

    /// For each piece in turn, what it becomes if that differs.
    pub fn masked(self, stored: &KnownSecrets) -> impl Iterator<Item = Option<String>> + use<> {
        let mut finder = Finder::default();
        let mut found = finder.find(&self.text);
        found.extend(finder.into_echoes().into_iter().flat_map(|echoes| echoes(&self.text)));
        let found = masks(found.into_iter().map(|edit| edit.range).chain(stored.find(&self.text)).collect());
        self.pieces.into_iter().map(move |(piece, is_key)| {
            let later = &found[found.partition_point(|edit| edit.range.end <= piece.start)..];
            let own = &later[..later.partition_point(|edit| edit.range.start < piece.end)];
            let is_in_block =
                is_key && own.first().is_some_and(|it| it.range.start <= piece.start && it.range.end > piece.end);
            (!own.is_empty() && !piece.is_empty() && !is_in_block).then(|| edit::apply_within(&self.text, piece, own))
        })
    }
}
