//! Holds the mutants that survive against each folder's list of those that are known to.

use std::collections::BTreeMap;

use crate::kb::{KnowledgeBase, Mistake, SURVIVORS, Signature, SourceFile};

const HEADING: &str =
    "# The keys and clauses that no case holds yet. This list may only shrink: see `mgtriage kb test --help`.\n";

/// The survivors of some signatures.
pub struct Survey<'k> {
    pub(super) kb: &'k KnowledgeBase,
    pub mutants: usize,
    /// Each signature, with the places whose loss its cases do not notice.
    pub(super) survivors: Vec<(&'k Signature, Vec<String>)>,
}

/// How a survey stands to the lists.
#[derive(Default)]
pub struct Comparison {
    pub listed: Vec<Mistake>,
    pub unlisted: Vec<Mistake>,
    /// Entries for what a case now holds, or what is gone.
    pub stale: Vec<Mistake>,
}

/// A line of a list: an id, and then places.
struct ListedLine<'f> {
    line: usize,
    id: &'f str,
    places: Vec<&'f str>,
}

impl<'k> Survey<'k> {
    /// `lists` has one for each folder.
    pub fn against(&self, lists: &[Option<SourceFile>]) -> Comparison {
        let mut comparison = Comparison::default();
        for (folder, list) in lists.iter().enumerate() {
            let entries = list.as_ref().map(entries).unwrap_or_default();
            for (signature, places) in self.in_folder(folder) {
                for place in places {
                    let what = match place.rsplit('.').next().filter(|key| key.parse::<usize>().is_err()) {
                        Some(key) => format!("`{key}`"),
                        None => "this clause".to_owned(),
                    };
                    let survivor = signature.file.mistake(place, "", format!("every case passes without {what}"));
                    match entries.iter().any(|entry| entry.id == signature.id && entry.places.contains(&&**place)) {
                        true => comparison.listed.push(survivor.briefly()),
                        false => comparison.unlisted.push(survivor),
                    }
                }
            }
            let Some(list) = list.as_ref().filter(|_| self.in_folder(folder).next().is_some()) else { continue };
            for ListedLine { line, id, places } in &entries {
                for place in places.iter().filter(|place| !self.may_survive(folder, id, place)) {
                    let message = format!("`{place}` of {id} no longer survives; take it off the list");
                    comparison.stale.push(list.mistake_at(*line, 1, message).briefly());
                }
            }
        }
        comparison
    }

    /// A folder's list without its stale entries. Only a folder that has no list gets one with all its survivors.
    pub fn list_for(&self, folder: usize) -> String {
        let mut lines = BTreeMap::<&str, Vec<&str>>::new();
        match &self.kb.survivors[folder] {
            Some(list) => entries(list).into_iter().for_each(|ListedLine { id, places, .. }| {
                lines.entry(id).or_default().extend(places.into_iter().filter(|it| self.may_survive(folder, id, it)));
            }),
            None => lines.extend(
                self.in_folder(folder).map(|(it, places)| (&*it.id, places.iter().map(String::as_str).collect())),
            ),
        }
        let lines = lines.iter().filter(|(_, places)| !places.is_empty());
        lines.fold(HEADING.to_owned(), |text, (id, places)| text + &format!("{id} {}\n", places.join(" ")))
    }

    fn in_folder(&self, folder: usize) -> impl Iterator<Item = &(&'k Signature, Vec<String>)> {
        self.survivors.iter().filter(move |(signature, _)| signature.folder == folder)
    }

    /// Nothing is known of a signature that was not tried, or that a later folder may have switched off.
    fn may_survive(&self, folder: usize, id: &str, place: &str) -> bool {
        match self.in_folder(folder).find(|(signature, _)| signature.id == id) {
            Some((_, places)) => places.iter().any(|own| own == place),
            None => folder + 1 < self.kb.survivors.len() || self.kb.signature(id).is_some_and(|it| it.folder == folder),
        }
    }
}

impl Comparison {
    pub fn summary(&self, mutants: usize) -> String {
        let (listed, unlisted) = (self.listed.len(), self.unlisted.len());
        let caught = mutants - listed - unlisted;
        format!("{caught} of {mutants} mutants caught, {listed} listed in {SURVIVORS}, {unlisted} survived")
    }
}

fn entries(list: &SourceFile) -> Vec<ListedLine<'_>> {
    let entry = |(text, line)| {
        let mut words = str::split_whitespace(text).take_while(|word| !word.starts_with('#'));
        Some(ListedLine { line, id: words.next()?, places: words.collect() })
    };
    list.text.lines().zip(1..).filter_map(entry).collect()
}
