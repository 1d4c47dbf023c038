//! The things that one signature lacks.

use std::rc::Rc;

use crate::model::Need;

/// A signature that lacks more than this needs another gather, not a longer list.
const MOST: usize = 12;

/// Each once, in the order in which they were met.
#[derive(Clone, Default)]
pub struct Needs(Vec<Rc<Need>>);

impl Needs {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST
    }

    pub fn iter(&self) -> impl Iterator<Item = &Need> {
        self.0.iter().map(|need| &**need)
    }
}

impl Extend<Rc<Need>> for Needs {
    fn extend<I: IntoIterator<Item = Rc<Need>>>(&mut self, needs: I) {
        for need in needs {
            if !self.is_full() && !self.0.contains(&need) {
                self.0.push(need);
            }
        }
    }
}

impl FromIterator<Rc<Need>> for Needs {
    fn from_iter<I: IntoIterator<Item = Rc<Need>>>(needs: I) -> Self {
        let mut all = Self::default();
        all.extend(needs);
        all
    }
}

impl IntoIterator for Needs {
    type Item = Rc<Need>;
    type IntoIter = std::vec::IntoIter<Rc<Need>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
