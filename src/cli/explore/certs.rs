//! `certs`.

use anyhow::Result;
use serde_json::json;

use super::table::or_dash;
use super::{Asked, Form, NamespaceArgs};
use crate::formats::Certificate;
use crate::query::ages::age;
use crate::query::certs::{self, Request, Row};
use crate::query::{gather_time, names};
use crate::views::certs::Validity;

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// Show all certificates in these objects: secret/NAME or configmap/NAME
    #[arg(value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Look in every Secret and ConfigMap, and show every certificate of each chain and CA bundle
    #[arg(long)]
    all: bool,
    /// Only certificates that had expired when the bundle was collected, or expire within this time after that, such as 30d
    #[arg(long, value_name = "DURATION")]
    within: Option<String>,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { words, namespaces, all, within, form } = flags;
    let found = certs::rows(cluster, &Request { words, namespace: namespaces.glob(), all, within }, notes)?;
    if form.is_json() {
        let entries = found.iter().map(|Row { holder, key, certificate, state }| {
            let Certificate { subject, issuer, names, not_before, not_after, is_authority } = certificate;
            json!({
                "held_in": holder.subject(), "key": key, "subject": subject, "issuer": issuer, "names": names,
                "not_before": not_before, "not_after": not_after, "is_authority": is_authority, "state": state,
            })
        });
        return out.json(&entries.collect::<Vec<_>>());
    }
    let rows = found.into_iter().map(|Row { holder, key, certificate, state }| {
        let Certificate { subject, issuer, names, not_after, .. } = certificate;
        let left = gather_time(cluster).filter(|now| *now <= not_after).map(|now| age(Some(now), Some(not_after)));
        let place = format!("{}/{}[{key}]", holder.namespace(), names::qualified(holder));
        [
            or_dash(state.map(Validity::word)),
            not_after.to_string(),
            or_dash(left),
            place,
            subject,
            issuer,
            names.join(","),
        ]
    });
    out.table(&["STATE", "EXPIRES", "LEFT", "HELD IN", "SUBJECT", "ISSUER", "NAMES"], rows)
}
