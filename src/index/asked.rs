//! Records what is asked of a cluster, so that an excerpt can be given the same answers.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::{Kind, Object, ObjectId, Query};
use crate::model::Subject;

#[derive(Default)]
pub struct Asked {
    /// Asked for by name, and found.
    pub objects: BTreeSet<ObjectId>,
    /// Asked for by name, and not found.
    pub lacking: BTreeSet<Subject>,
    pub queries: BTreeMap<Query, Vec<ObjectId>>,
    /// The kinds and namespaces of which it was asked whether the bundle has every object.
    pub listings: BTreeSet<(Kind, String)>,
    /// By their paths in the bundle.
    pub files: BTreeSet<String>,
}

thread_local! {
    // Not a part of the cluster, which other threads go on asking, and which must not pay for a lock.
    static RECORD: RefCell<Option<Asked>> = const { RefCell::new(None) };
}

impl Asked {
    /// What `work` asks of any cluster on this thread.
    pub fn during(work: impl FnOnce()) -> Self {
        let outer = RECORD.replace(Some(Self::default()));
        work();
        RECORD.replace(outer).unwrap_or_default()
    }

    #[cold]
    pub(super) fn add_lookup(&mut self, kind: &Kind, namespace: &str, name: &str, found: Option<&Object>) {
        let Kind { group, kind } = kind.clone();
        let namespace = Some(namespace.to_owned()).filter(|namespace| !namespace.is_empty());
        match found {
            Some(object) => self.objects.insert(object.id()),
            None => self.lacking.insert(Subject { group, kind, namespace, name: name.to_owned() }),
        };
    }
}

#[inline]
pub(super) fn note(write: impl FnOnce(&mut Asked)) {
    RECORD.with_borrow_mut(|record| record.as_mut().map(write));
}
