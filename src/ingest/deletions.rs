//! Keeps the merging of one cluster's gathers from bringing back what was deleted between them.

use foldhash::{HashMap, HashSet};

use super::coverage::Listed;
use super::roots::Gather;
use crate::index::{Kind, Object};
use crate::time::Timestamp;

/// Takes out each object that a later gather would have listed and does not hold. Gives their number.
pub fn drop_deleted(gathers: &mut [Gather]) -> usize {
    let mut dropped = 0;
    for at in 0..gathers.len() {
        let Some((_, end)) = gathers[at].run() else { continue };
        let later = Later::than(end, gathers);
        if later.listings.is_empty() {
            continue;
        }
        let is_gone: Vec<bool> = gathers[at].objects.iter().map(|draft| later.lacks(&draft.object)).collect();
        dropped += is_gone.iter().filter(|is_gone| **is_gone).count();
        let mut is_gone = is_gone.into_iter();
        gathers[at].objects.retain(|_| is_gone.next() != Some(true));
    }
    dropped
}

/// What the gathers that began after some time have listed.
#[derive(Default)]
struct Later<'g> {
    /// By namespace. The empty one stands for all.
    listings: HashMap<&'g str, Vec<&'g Listed>>,
    objects: HashSet<(&'g Kind, &'g str, &'g str)>,
}

impl<'g> Later<'g> {
    fn than(time: Timestamp, gathers: &'g [Gather]) -> Self {
        let mut later = Self::default();
        for gather in gathers.iter().filter(|gather| gather.run().is_some_and(|(start, _)| start > time)) {
            gather.listed.iter().for_each(|it| later.listings.entry(it.namespace()).or_default().push(it));
            let objects = gather.objects.iter().map(|draft| &draft.object);
            later.objects.extend(objects.map(|object| (object.kind(), object.namespace(), object.name())));
        }
        later
    }

    /// Events expire, and still tell what happened.
    fn lacks(&self, object: &Object) -> bool {
        let mut listings = [object.namespace(), ""].into_iter().filter_map(|place| self.listings.get(place)).flatten();
        &*object.kind().kind != "Event"
            && listings.any(|listing| listing.holds_every(object.kind()))
            && !self.objects.contains(&(object.kind(), object.namespace(), object.name()))
    }
}
