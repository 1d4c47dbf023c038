//! `api-load`.

use anyhow::Result;

use super::{Asked, Form};
use crate::query::api_load::{self, By, Request, Row};

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// How to group the requests
    #[arg(long, value_enum, default_value = "user")]
    by: By,
    /// Only this user; * matches anything
    #[arg(long)]
    user: Option<String>,
    /// Only this resource, such as secrets.v1; * matches anything
    #[arg(long)]
    resource: Option<String>,
    /// Only deprecated APIs that a later release removes
    #[arg(long)]
    removed: bool,
    /// How many rows to show
    #[arg(long, default_value_t = 20, value_name = "N")]
    top: usize,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { by, user, resource, removed, top, form } = flags;
    let mut rows = api_load::rows(cluster, &Request { by, user, resource, removed }, notes)?;
    notes.extend((rows.len() > top).then(|| format!("{} more are left out; raise --top.", rows.len() - top)));
    rows.truncate(top);
    if form.is_json() {
        return out.json(&rows);
    }
    let heading = match by {
        By::User => "USER",
        By::Agent => "AGENT",
        By::Resource => "RESOURCE",
        By::Verb => "VERB",
    };
    let cells =
        |Row { name, requests, percent, mostly }| [requests.to_string(), format!("{percent:.1}%"), name, mostly];
    out.table(&["REQUESTS", "SHARE", heading, "MOSTLY"], rows.into_iter().map(cells))
}
