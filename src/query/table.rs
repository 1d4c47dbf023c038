//! Columns of text and ages, laid out as `oc` does.

use std::fmt::Display;

use crate::text::{is_plain, visible};
use crate::time::{SECOND, Timestamp};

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

/// How long before the gather something happened. What happened during the gather is new, not in the future.
pub fn age(then: Option<Timestamp>, now: Option<Timestamp>) -> String {
    then.zip(now).map_or_else(|| "<unknown>".into(), |(then, now)| span(now.since(then)))
}

/// A span with about two significant figures: `95s`, `4m10s`, `5h2m`, `3d4h`, `2y41d`.
pub fn span(micros: i64) -> String {
    let seconds = micros.max(0) / SECOND;
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let two = |large, unit, small, small_unit| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit}{small}{small_unit}"),
    };
    match (minutes, days) {
        (..2, _) => format!("{seconds}s"),
        (..10, _) => two(minutes, 'm', seconds % 60, 's'),
        (..180, _) => format!("{minutes}m"),
        (..480, _) => two(hours, 'h', minutes % 60, 'm'),
        (_, ..2) => format!("{hours}h"),
        (_, ..8) => two(days, 'd', hours % 24, 'h'),
        (_, ..730) => format!("{days}d"),
        (_, ..2920) => two(days / 365, 'y', days % 365, 'd'),
        _ => format!("{}y", days / 365),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_grow_coarser() {
        let spans =
            [-5, 119, 120, 250, 10_799, 18_120, 169_200, 273_600, 691_200, 66_614_400].map(|s| span(s * SECOND));
        assert_eq!(spans, ["0s", "119s", "2m", "4m10s", "179m", "5h2m", "47h", "3d4h", "8d", "2y41d"]);
    }

    #[test]
    fn a_cell_cannot_break_its_row() {
        let text = table(&["A", "B"], [["x\x1b".to_owned(), "one\ntwo".to_owned()]]);
        assert_eq!(text, "A       B\nx\\x1b   one...\n");
    }
}
