//! Makes the index of a bundle, and picks one of its clusters.

use super::{Notes, Result, suggestion, wrong};
use crate::analyze::{self, Options};
use crate::archive::Source;
use crate::cache::{Cache, Index, Selection};
use crate::kb::KnowledgeBase;

/// Reads the bundle, and keeps its index if the cache has room.
pub fn build(
    cache: &Cache,
    selection: &Selection,
    source: &Source,
    kb: &KnowledgeBase,
    options: &Options,
) -> anyhow::Result<Index> {
    let draft = cache.draft(selection, kb)?;
    let bundle = analyze::read(source, kb, options, Some(&draft))?;
    Ok(cache.add(selection, draft, &bundle, &analyze::diagnose(&bundle, kb, &options.cancel)?, kb)?)
}

/// The position of the wanted cluster, or else of the first. Notes what every answer from it should be read with.
pub fn pick_cluster(index: &Index, wanted: Option<&str>, notes: &mut Notes) -> Result<usize> {
    if !index.contents.summary.complete {
        notes.push(format!("The bundle is incomplete: {}", index.contents.summary.incomplete_because.join("; ")));
    }
    if !index.contents.summary.excerpt_of.is_empty() {
        notes.push("This is an evidence pack: an excerpt, which holds only what proves its findings.".into());
    }
    match (wanted, &index.cluster_names()[..]) {
        (Some(wanted), names) => return position(names, wanted),
        (None, [first, others @ ..]) if !others.is_empty() => {
            let others = others.join(", ");
            notes.push(format!("This is cluster {first}. The bundle also has {others}: pick with --cluster."));
        }
        _ => {}
    }
    Ok(0)
}

/// The position of the cluster with this name, number or start of a name.
fn position(names: &[String], wanted: &str) -> Result<usize> {
    let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
    let begun: Vec<_> = (0..names.len()).filter(|&at| names[at].starts_with(wanted)).collect();
    match (names.iter().position(|name| name == wanted).or(numbered.map(|number| number - 1)), &begun[..]) {
        (Some(at), _) | (None, &[at]) => Ok(at),
        _ => {
            let guess = suggestion(wanted, names.iter().map(String::as_str));
            wrong(format!("no one cluster is called \"{wanted}\": the bundle has {}{guess}", names.join(", ")))
        }
    }
}
