//! `capacity`.

use anyhow::Result;

use super::{Asked, Form, NamespaceArgs};
use crate::query::capacity::{self, Placement, Request, Row, Share, bytes, cores};

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// For each node, also show whether this pod can be scheduled there, and why not
    pod: Option<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { pod, namespaces, form } = flags;
    let mut headings = vec!["NODE", "STATUS", "ROLES", "CPU", "MEMORY", "PODS"];
    headings.extend(pod.is_some().then_some("FITS"));
    let rows = capacity::rows(cluster, &Request { pod, namespace: namespaces.glob() }, notes)?;
    if form.is_json() {
        return out.json(&rows);
    }
    let cells = |Row { node, status, roles, cpu, memory, pods, placement }| {
        let shares = [share(&cpu, cores), share(&memory, bytes), share(&pods, |number| format!("{number:.0}"))];
        [node, status, roles].into_iter().chain(shares).chain(placement.map(verdict)).collect::<Vec<_>>()
    };
    out.table(&headings, rows.into_iter().map(cells))
}

fn share(share: &Share, unit: fn(f64) -> String) -> String {
    match share.allocatable.filter(|total| *total > 0.0) {
        Some(total) => format!("{}/{} ({:.0}%)", unit(share.requested), unit(total), 100.0 * share.requested / total),
        None => unit(share.requested),
    }
}

fn verdict(placement: Placement) -> String {
    match placement.fits {
        Some(true) => "yes".into(),
        Some(false) => format!("no: {}", placement.reasons.join("; ")),
        None => "nothing in the bundle rules it out".into(),
    }
}
