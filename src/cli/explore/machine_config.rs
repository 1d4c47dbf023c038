//! `machine-config`.

use anyhow::Result;

use super::table::or_dash;
use super::{Asked, Form};
use crate::query::machine_config::{self, Answer, Change, NodeConfigs, Request};

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// One MachineConfig to show, two to compare, or node/NAME to compare its current and desired config.
    /// Leave it out to list the configs of all nodes
    #[arg(value_name = "NAME")]
    words: Vec<String>,
    /// Only this file, unit or setting; * matches anything
    #[arg(long, value_name = "PATH")]
    file: Option<String>,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let request = Request { words: flags.words, file: flags.file };
    match machine_config::answer(cluster, &request, notes)? {
        answer if flags.form.is_json() => out.json(&answer),
        Answer::Nodes(nodes) => {
            let rows = nodes.into_iter().map(|NodeConfigs { node, current, desired, state, reason }| {
                [Some(node.into()), current, desired, state, reason].map(or_dash)
            });
            out.table(&["NODE", "CURRENT", "DESIRED", "STATE", "REASON"], rows)
        }
        Answer::Config { contents, .. } => match request.file.and_then(|file| contents.get(&file)) {
            Some(text) => out.write(text),
            None => {
                contents.iter().try_for_each(|(name, it)| out.write(&format!("==> {name} <==\n{}\n\n", it.trim_end())))
            }
        },
        Answer::Difference { old, new, changes } => {
            changes.iter().try_for_each(|Change { name, change, sources, diff }| {
                let sources =
                    if sources.is_empty() { String::new() } else { format!(", as in {}", sources.join(", ")) };
                out.write(&format!("--- {old} {name}\n+++ {new} {name} ({change}{sources})\n{diff}"))
            })
        }
    }
}
