//! A stretch of time that may be open at either end.

use super::Timestamp;

#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Window {
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

impl Window {
    pub fn is_open(self) -> bool {
        self.since.is_none() && self.until.is_none()
    }

    /// What has no time lies only in the open window.
    pub fn holds(self, time: Option<Timestamp>) -> bool {
        self.overlaps(time, time)
    }

    pub fn overlaps(self, first: Option<Timestamp>, last: Option<Timestamp>) -> bool {
        self.since.is_none_or(|since| last.is_some_and(|last| last >= since))
            && self.until.is_none_or(|until| first.is_some_and(|first| first <= until))
    }
}
