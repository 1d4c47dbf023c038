//! Replaces what identifies a cluster or its owner with stand-ins that are consistent throughout one report.

mod addresses;
mod dictionary;
mod hosts;
mod identifiers;
mod ids;
mod learning;
mod stand_ins;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use foldhash::HashMap;

pub use addresses::mask_addresses;
pub use identifiers::Identifiers;
pub use stand_ins::Mapping;

use super::tree::{Strings, Tree};
use super::{Passage, Piece, RedactError};
use crate::model::Analysis;
use crate::secrets::edit::Edit;
use crate::secrets::escapes::Reading;
use dictionary::{Dictionary, Mention, Spellings};
use hosts::Hosts;
use ids::Ids;
use stand_ins::{Sort, StandIns, is_stand_in, stem};
use table::Role;

/// Anonymises masked analyses and passages, with one set of stand-ins for all.
pub(super) fn anonymize(
    analyses: &mut [Analysis],
    passages: &mut [Passage<'_>],
    known: &Identifiers,
) -> Result<Mapping, RedactError> {
    // The analyses are numbered first, so that they have the stand-ins that they would have alone.
    let numbered = if passages.is_empty() {
        StandIns::default()
    } else {
        replace(&mut analyses.to_vec(), &mut [], known, StandIns::default())?
    };
    Ok(replace(analyses, passages, known, numbered)?.used)
}

fn replace(
    analyses: &mut [Analysis],
    passages: &mut [Passage<'_>],
    known: &Identifiers,
    numbered: StandIns,
) -> Result<StandIns, RedactError> {
    let mut tree = Tree::of(analyses)?;
    let mut report = Identifiers::default();
    tree.edit(Strings::OfTheBundle, &mut |field, text| {
        report.add(if field == "path" { Role::Path } else { Role::Text }, [text]);
        Vec::new()
    });
    // A folder's name is left to the paths that hold it, since it can be any word.
    let names: Vec<String> = analyses.iter().map(|analysis| analysis.bundle.name.clone()).collect();
    report.add(Role::Path, names.iter().filter(|name| stem(name) != *name));

    report.add(Role::Text, passages.iter().flatten().map(Piece::line));
    let mut anonymizer = Anonymizer::new(known, &report, numbered).ok_or(RedactError)?;
    let mut done = HashMap::<String, Vec<Edit>>::default();
    tree.edit(Strings::OfTheBundle, &mut |_, text| {
        done.entry(text.into()).or_insert_with(|| anonymizer.find(text)).clone()
    });
    tree.store(analyses)?;
    for piece in passages.iter_mut().flatten() {
        let line = piece.line();
        piece.edit(&line, done.entry(line.clone()).or_insert_with(|| anonymizer.find(&line)));
    }

    let mut stand_ins = anonymizer.stand_ins;
    let mut shared = Ids::default();
    for (analysis, name) in analyses.iter_mut().zip(names) {
        // A report that came anonymised has other ids for the same findings, and must not take theirs.
        let ids = if analysis.tool.anonymized { &mut Ids::default() } else { &mut shared };
        ids.add(analysis);
        let mut tree = Tree::of(std::slice::from_ref(analysis))?;
        tree.edit(Strings::All, &mut |_, text| ids.find(text));
        tree.store(std::slice::from_mut(analysis))?;

        analysis.bundle.name = stand_ins.of(Sort::Bundle, &name);
        for name in analysis.clusters.iter_mut().filter_map(|cluster| cluster.name.as_mut()) {
            if !is_stand_in(name) {
                *name = stand_ins.of(Sort::Other, name);
            }
        }
        analysis.tool.anonymized = true;
    }
    stand_ins.used.0.extend(shared.renamed.into_iter().map(|(real, id)| (id, real)));
    Ok(stand_ins)
}

struct Anonymizer<'a> {
    hosts: Hosts<'a>,
    dictionary: Dictionary,
    stand_ins: StandIns,
}

impl<'a> Anonymizer<'a> {
    /// `report` holds all that will be anonymised: a name that one text gives away is replaced in every one.
    fn new(known: &'a Identifiers, report: &Identifiers, mut stand_ins: StandIns) -> Option<Self> {
        let (hosts, lessons) = learning::learn(known, report);
        let mut spellings = Spellings::default();
        for (sort, spread, name) in lessons {
            if !spellings.has(&name) {
                stand_ins.number(sort, &name);
            }
            spellings.add(sort, spread, &name);
        }
        Some(Self { hosts, dictionary: spellings.into_dictionary()?, stand_ins })
    }

    /// The edits that anonymise `text`, in order. Of two that overlap, the earlier and then the longer wins.
    fn find(&mut self, text: &str) -> Vec<Edit> {
        let reading = Reading::thorough(text);
        let mut mentions = self.dictionary.find(self.hosts.listed, &reading.text);
        mentions.extend(learning::mentions(&self.hosts, &reading.text));
        mentions.iter_mut().for_each(|mention| mention.range = reading.origin(mention.range.clone()));
        if reading.text != text {
            // What looked like an escape may be none, as in `CORP\tom`.
            mentions.extend(self.dictionary.find(self.hosts.listed, text));
        }
        mentions.sort_by_key(|mention| (mention.range.start, Reverse(mention.range.end)));

        let mut edits: Vec<Edit> = Vec::new();
        for Mention { range, sort, name, .. } in mentions {
            if edits.last().is_none_or(|last| last.range.end <= range.start) {
                let stand_in = self.stand_ins.of(sort, &name);
                let is_dashed = sort == Sort::V4 && text[range.clone()].contains('-');
                edits.push(Edit { range, with: if is_dashed { stand_in.replace('.', "-") } else { stand_in }.into() });
            }
        }
        edits
    }
}
