//! `describe`.

use anyhow::Result;
use serde_json::{Value, json};

use super::get::ChoiceArgs;
use super::{Asked, Form};
use crate::query::Lens::AsGathered;
use crate::query::describe::{Description, describe};
use crate::query::description::page;
use crate::query::get::{Choice, Naming};

#[derive(Clone, clap::Args)]
pub struct Flags {
    #[command(flatten)]
    choice: ChoiceArgs,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, views, notes, out }: &mut Asked<'_>) -> Result<()> {
    let (chosen, findings) =
        (Choice::from(flags.choice).choose(cluster, AsGathered, Naming::OrPrefix, notes)?, views.findings());
    let descriptions = chosen.objects.iter().map(|object| describe(cluster, AsGathered, &findings, object));
    match flags.form.is_json() {
        true => out.json(&Vec::from_iter(descriptions.map(|it| as_json(&it))))?,
        false => out.write(&Vec::from_iter(descriptions.map(|it| page(&it, cluster, AsGathered))).join("\n\n"))?,
    }
    Ok(chosen.finish()?)
}

fn as_json(of: &Description<'_>) -> Value {
    let owners = of.owners.iter().map(|(owner, is_here)| json!({"owner": owner, "in_bundle": is_here}));
    json!({
        "path": of.object.path(),
        "line": of.object.line(),
        "object": of.value(),
        "owners": owners.collect::<Vec<_>>(),
        "events": of.events,
        "findings": of.findings,
    })
}
