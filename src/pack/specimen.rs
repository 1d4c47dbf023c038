//! What one finding rests on, cut, masked and anonymised as for a pack, for a signature's case.

use serde_json::Value;

use super::choice::{Breadth, Chooser};
use super::sheets::{Sheet, Sheets};
use super::{PackError, Spooled, internal};
use crate::cancel::Cancel;
use crate::causal;
use crate::engine::Engine;
use crate::expr::World;
use crate::index::{Cluster, Kind};
use crate::kb::KnowledgeBase;
use crate::layout::pack::PackedLog;
use crate::model::{Analysis, ClusterReport, Finding};
use crate::redact::{self, Identifiers};
use crate::stored::stored_secrets;

#[derive(Default)]
pub struct Specimen {
    pub objects: Vec<Value>,
    /// Each with its lines, as a pack has them.
    pub logs: Vec<(PackedLog, String)>,
    /// By their names: JSON, or else text.
    pub files: Vec<(String, Value)>,
    /// The kinds and namespaces of which nothing more is there.
    pub listed: Vec<(Kind, String)>,
}

/// From the one that holds the least to the one that holds the most.
pub fn specimens(
    cluster: &Cluster,
    report: &ClusterReport,
    finding: &Finding,
    kb: &KnowledgeBase,
    spooled: &Spooled,
) -> Result<Vec<Specimen>, PackError> {
    let world = World::new(cluster);
    let engine = Engine::new(kb, &world);
    let (chooser, identifiers) = (Chooser::new(&engine), Identifiers::of([cluster], &kb.tables));
    let supports = causal::support(&engine, &[finding], 1, &Cancel::default());
    let of_breadth = |breadth| {
        let mut choice = chooser.choose(report, &Vec::from_iter(supports.iter().map(|it| (finding, it, breadth))));
        // A pack's manifest has what these say of the platform.
        for kind in ["Infrastructure", "Network"].map(|kind| Kind::new("config.openshift.io", kind)) {
            cluster.of_kind(&kind).iter().for_each(|object| _ = choice.objects.entry(object.id()).or_default());
        }
        let mut sheets = Sheets::cut(cluster, choice, spooled, &kb.patterns).map_err(internal)?;
        let mut passages = Vec::new();
        sheets.lend(&mut passages);
        let secrets = Analysis { stored_secrets: Vec::from_iter(stored_secrets(cluster)), ..Analysis::default() };
        redact::prepare_with(&mut [secrets], &mut passages, Some(&identifiers)).map_err(internal)?;
        let (entry, sheets) = sheets.into_parts().map_err(internal)?;
        let mut specimen = Specimen::default();
        for (file, sheet) in entry.files.into_iter().zip(sheets) {
            match (sheet, file.log) {
                (Sheet::Objects(trees), _) => specimen.objects.extend(trees.iter().map(|tree| tree.to_json())),
                (Sheet::Lines(_, lines), Some(whose)) => specimen.logs.push((whose, lines.write())),
                (Sheet::Lines(_, lines), None) => specimen.files.extend(file.name.map(|it| (it, lines.write().into()))),
                (Sheet::Collected(tree), _) => specimen.files.extend(file.name.map(|name| (name, tree.to_json()))),
            }
        }
        let absent = entry.excerpt.absent.into_iter().map(|it| it.subject);
        specimen.listed.extend(absent.map(|it| (Kind::new(&it.group, &it.kind), it.namespace.unwrap_or_default())));
        specimen.listed.extend(entry.excerpt.listings.into_iter().map(|it| (it.query.kind, it.query.namespace)));
        specimen.listed.sort();
        specimen.listed.dedup();
        Ok(specimen)
    };
    Breadth::ALL.into_iter().map(of_breadth).collect()
}
