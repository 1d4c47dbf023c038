//! What the sentences of a ticket say: the versions that run, and the tracker ids that somebody suspects.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::pasted_text::ticket;
use super::{Engine, Evaluation};
use crate::document::paste::straighten;
use crate::index::Cluster;
use crate::kb::{Product, parse_reference};
use crate::model::Outcome;
use crate::version::Version;

const MOST_IDS: usize = 8;

/// The versions of one product that tickets name, as in "OCP 4.14.3".
#[derive(Clone, Default)]
pub struct Stated {
    pub versions: Vec<(Version, String)>,
    /// A sentence that names one speaks of a plan, so it may not be what runs.
    pub may_be_planned: bool,
}

/// One for each product.
pub fn stated_versions(cluster: &Cluster, products: &[Product]) -> Vec<Stated> {
    static PLAN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\b(?:plan|will|want|would|should|going to|next|before|if|can|cannot|fixed)")
            .expect("a test uses it")
    });
    let mentions = vec![OnceCell::new(); products.len()];
    let mut stated = vec![Stated::default(); products.len()];
    for text in cluster.logs().iter().filter_map(|log| ticket(cluster, log)) {
        let text = straighten(&text);
        let lower = text.to_lowercase();
        for ((product, mention), stated) in products.iter().zip(&mentions).zip(&mut stated) {
            // Compiling every product's regex would take longer than the rest of the analysis.
            if !names_of(product).any(|name| lower.contains(&name.to_lowercase())) {
                continue;
            }
            for found in
                mention.get_or_init(|| mention_of(product)).iter().flat_map(|mention| mention.captures_iter(&text))
            {
                let start = found.get_match().start();
                let before = text[text.floor_char_boundary(start.saturating_sub(200))..start]
                    .rsplit(['.', '\n'])
                    .next()
                    .unwrap_or_default();
                stated.may_be_planned |= PLAN.is_match(before);
                stated.versions.extend(releases_in(&found[1]));
            }
        }
    }
    for Stated { versions, .. } in &mut stated {
        versions.sort_by(|a, b| a.1.cmp(&b.1));
        versions.dedup();
    }
    stated
}

fn names_of(product: &Product) -> impl Iterator<Item = &String> {
    product.aliases.iter().chain([&product.name])
}

/// Captures a line from the version that follows the product's name.
fn mention_of(product: &Product) -> Option<Regex> {
    let names: Vec<_> = names_of(product).map(|name| regex::escape(name)).collect();
    Regex::new(&format!(r"(?i)\b(?:{})(?:[ :]+version)?[ :]+(?:from )?v?(\d+\.\d.*)", names.join("|"))).ok()
}

/// The first version, and any further release of the same product, as in "2.12.4 (now 2.13.3)".
fn releases_in(line: &str) -> Vec<(Version, String)> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && !".-+".contains(c));
    let words = words.map(|word| word.trim_end_matches(['.', '-']));
    let mut versions: Vec<_> = words.filter_map(|word| Some((Version::parse(word)?, word.to_owned()))).collect();
    let major = versions.first().map(|(version, _)| version.stream.major);
    versions.retain(|(version, _)| Some(version.stream.major) == major);
    versions
}

impl Engine<'_> {
    /// What came of each problem that a ticket names by its id, a sentence each.
    pub fn named_problems(&self, evaluations: &[Evaluation<'_>]) -> Vec<String> {
        static ID: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(
                r"(?-u)https://[A-Za-z0-9./_?=:-]*[0-9]|\b[A-Z]{2,12}(?:-[0-9][0-9:-]*[0-9]|[ #]{0,2}[0-9]{6,8})\b",
            )
            .expect("a test uses it")
        });
        let (cluster, trackers) = (self.world.cluster, &self.kb.tables.trackers);
        let mut ids = BTreeSet::new();
        for text in cluster.logs().iter().filter_map(|log| ticket(cluster, log)) {
            for found in ID.find_iter(&straighten(&text)).map(|found| found.as_str()) {
                let (project, number) = found.split_at(found.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(0));
                let spelled = format!("{project}-{}", number.trim_start_matches([' ', '#', '-']));
                let id = parse_reference(if project.is_empty() { found } else { &spelled }, trackers).map(|it| it.id);
                let is_tracked = |id: &String| {
                    trackers.iter().flat_map(|it| &it.projects).any(|it| id.split('-').next() == Some(it))
                };
                ids.extend(id.ok().filter(is_tracked));
            }
        }
        ids.iter().take(MOST_IDS).map(|id| self.named_problem(id, evaluations)).collect()
    }

    fn named_problem(&self, id: &str, evaluations: &[Evaluation<'_>]) -> String {
        let citing = evaluations.iter().filter(|it| it.signature.refs.iter().any(|reference| reference.id == id));
        let Some(Evaluation { signature, outcome, .. }) = citing.max_by_key(|it| it.outcome == Outcome::Matched) else {
            return format!("The text names {id}, which no check covers.");
        };
        let result = match outcome {
            Outcome::Matched => "It was found.".into(),
            Outcome::NotApplicable => self.installed[signature.product].describe(signature, self.product_of(signature)),
            Outcome::Clear => "What was sent does not have it.".into(),
            _ => "What was sent does not show whether this is it.".into(),
        };
        format!("The text names {id}: {}. {result} See `mgtriage kb show {}`.", signature.headline(), signature.id)
    }
}
