//! Columns of text, laid out as `oc` does.

use std::fmt::Display;

use crate::text::{is_plain, visible};

const PADDING: usize = 3;
const LEAST_WIDTH: usize = 6;

/// A table under these headings.
pub fn table<R: Into<Vec<String>>>(headings: &[&str], rows: impl IntoIterator<Item = R>) -> String {
    let headings = headings.iter().map(|heading| heading.to_string()).collect();
    align([headings].into_iter().chain(rows.into_iter().map(Into::into)).collect())
}

pub fn align(mut rows: Vec<Vec<String>>) -> String {
    let mut widths = vec![LEAST_WIDTH; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &mut rows {
        for (cell, width) in row.iter_mut().zip(&mut widths) {
            if !is_plain(cell) || cell.contains(['\n', '\t']) {
                let first = cell.split('\n').next().unwrap_or_default().replace('\t', " ");
                *cell = visible(&first).into_owned() + if cell.contains('\n') { "..." } else { "" };
            }
            *width = (cell.chars().count() + PADDING).max(*width);
        }
    }
    let mut text = String::new();
    for (last, cells) in rows.iter().filter_map(|row| row.split_last()) {
        for (cell, width) in cells.iter().zip(&widths) {
            text += cell;
            text.extend(std::iter::repeat_n(' ', width - cell.chars().count()));
        }
        text.extend([last, "\n"]);
    }
    text
}

/// A cell for something that may not have been gathered.
pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".into(), |value| value.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_cannot_break_its_row() {
        let text = table(&["A", "B"], [["x\x1b".to_owned(), "one\ntwo".to_owned()]]);
        assert_eq!(text, "A       B\nx\\x1b   one...\n");
    }
}
