//! Groups the error lines of one log by template.

use foldhash::HashMap;

use super::level::Format;
use super::template::Masker;
use super::window::{EVIDENCE_BYTES, Window};
use super::{Buckets, Digest, ErrorTemplate, PatternId};

const MAX_TEMPLATES: usize = 64;

#[derive(Default)]
pub struct Errors {
    masker: Masker,
    groups: HashMap<Vec<u8>, Group>,
    minutes: Buckets,
    seen: u64,
}

#[derive(Default)]
struct Group {
    error: ErrorTemplate,
    /// The position of its latest line among all error lines.
    seen: u64,
    /// That line's row, while it is in the window.
    row: Option<usize>,
}

impl Errors {
    pub fn record(&mut self, window: &Window, row: usize, format: Format, matched: &[PatternId]) {
        let time = window.rows[row].stamp.time;
        if let Some(time) = time {
            self.minutes.add(time, 0.0);
        }
        self.seen += 1;
        let template = self.masker.template(window.text(row), format);
        let group = match self.groups.get_mut(template) {
            Some(group) => group,
            None => {
                if self.groups.len() >= MAX_TEMPLATES {
                    // The errors nearest to the gather matter most.
                    let stalest = self.groups.values().map(|group| group.seen).min();
                    self.groups.retain(|_, group| Some(group.seen) != stalest);
                }
                self.groups.entry(template.to_vec()).or_default()
            }
        };
        (group.seen, group.row) = (self.seen, Some(row));
        group.error.count += 1;
        group.error.first = group.error.first.or(time);
        for pattern in matched {
            if let Err(at) = group.error.matched.binary_search(pattern) {
                group.error.matched.insert(at, *pattern);
            }
        }
    }

    /// Copies out each template's latest line, before the window slides past it.
    pub fn keep_samples(&mut self, window: &Window) {
        for group in self.groups.values_mut() {
            if let Some(row) = group.row.take() {
                group.error.last = window.line(row, EVIDENCE_BYTES);
                group.error.host = window.rows[row].stamp.host.as_deref().map(str::to_owned);
            }
        }
    }

    pub fn finish(mut self, digest: &mut Digest) {
        let mut groups: Vec<_> = self.groups.into_iter().collect();
        groups.sort_by_key(|(_, group)| group.seen);
        let named = |(template, group): (Vec<u8>, Group)| ErrorTemplate {
            template: String::from_utf8_lossy(&template).into_owned(),
            ..group.error
        };
        digest.errors = groups.into_iter().map(named).collect();

        self.minutes.shrink();
        digest.error_minutes = self.minutes;
    }
}
