//! `mgtriage kb import` for a clone of the update graph's repository.

use std::path::Path;

use anyhow::{Context, Result};

use super::output;
use crate::authoring::update_graph;
use crate::kb::{GRAPH_FILE, Graph, KnowledgeBase, Risk};
use crate::text::{count, visible};

pub fn import(kb: &KnowledgeBase, clone: &Path, out: &Path) -> Result<()> {
    let (graph, known) = (update_graph::read(clone)?, kb.updates.load().map_err(|error| anyhow::anyhow!("{error}"))?);
    std::fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
    let path = out.join(GRAPH_FILE);
    output::save(&path, &update_graph::write(&graph)?)?;
    let risks = count(graph.risks.len(), "update risk");
    output::print(&format!("Wrote {risks}, as of {}, to {}\n", graph.date, path.display()))?;
    let is_known = |rule: &String| rule == Graph::ALWAYS || known.rules.contains_key(rule);
    for Risk { name, edges, .. } in &graph.risks {
        if let Some(edges) = edges.iter().find(|edges| !edges.rules.iter().any(is_known)) {
            let warning = format!("warning: {name} has the new rule {}, and will be undecided", edges.rules.join(", "));
            output::warn(&visible(&warning));
        }
    }
    if graph.date < known.graph.date {
        output::warn(&format!("warning: the table in use is newer ({}), and stays in use", known.graph.date));
    }
    Ok(())
}
