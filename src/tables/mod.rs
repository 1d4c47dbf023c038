//! The knowledge base's plain tables, which reading, exploring and anonymising need without any signature.
//! `kb` loads them, and they are passed down from there.

mod collectors;
mod columns;
mod domains;
mod kinds;
mod pasted;
mod statuses;
mod trackers;
mod values;
mod views;

use serde::de::DeserializeOwned;

pub use self::collectors::{Collector, KindsRequest};
pub use self::columns::{Cell, Columns};
pub use self::domains::Domains;
pub use self::kinds::{Kind, Kinds, Names};
pub use self::pasted::{Described, Field, NOTED_GROUP, OWN_GROUP, Pasted};
pub use self::statuses::{Extent, KindRule, Phrase, Statuses, Tone, Vocabulary};
pub use self::trackers::Tracker;
pub use self::values::Pairs;
pub use self::views::{LANES, Occurrence, Settings, Sign, Views};

#[derive(Default)]
pub struct Tables {
    pub kinds: Kinds,
    pub collectors: Vec<Collector>,
    pub columns: Columns,
    pub pasted: Pasted,
    pub views: Views,
    pub settings: Settings,
    pub statuses: Statuses,
    pub domains: Domains,
    pub trackers: Vec<Tracker>,
    /// A hash of those that change how a bundle is read.
    pub reading: String,
}

/// What the bundled file and then each team's file of one name add up to.
pub trait Table: Default {
    const NAME: &str;
    const FORMAT: u32 = 1;
    type File: DeserializeOwned;

    /// A complaint starts with what it is about, in backticks.
    fn add(&mut self, file: Self::File) -> Result<(), String>;
}

fn add_new<T: PartialEq>(known: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !known.contains(item));
    known.append(&mut more);
}
