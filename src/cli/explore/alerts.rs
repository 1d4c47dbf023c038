//! `alerts`.

use std::collections::BTreeMap;

use anyhow::Result;

use super::table::table;
use super::{Asked, Form, NamespaceArgs};
use crate::query::ages::age;
use crate::query::alerts::{self, Request};
use crate::query::gather_time;
use crate::report::escape::one_line;

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// Only this alert; * matches anything
    name: Option<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only alerts in this state
    #[arg(long, short, value_delimiter = ',', value_parser = ["firing", "pending"])]
    state: Vec<String>,
    /// Only these severities, such as critical,warning
    #[arg(long, value_delimiter = ',')]
    severity: Vec<String>,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, views, notes, out }: &mut Asked<'_>) -> Result<()> {
    let (Flags { name, namespaces, state, severity, form }, all) = (flags, views.alerts());
    let alerts = alerts::rows(all.as_deref(), &Request { name, namespace: namespaces.glob(), state, severity }, notes)?;
    if form.is_json() {
        return out.json(&alerts);
    }
    let rows = alerts.iter().map(|alert| {
        let [name, state, severity, namespace, object] =
            [&alert.name, &alert.state, &alert.severity, &alert.namespace, &alert.object].map(String::clone);
        [name, state, severity, age(alert.since, gather_time(cluster)), namespace, object, one_line(&alert.summary)]
    });
    out.table(&["ALERT", "STATE", "SEVERITY", "FOR", "NAMESPACE", "OBJECT", "SUMMARY"], rows)?;
    let runbooks: BTreeMap<_, _> =
        alerts.iter().filter_map(|it| Some((it.name.clone(), it.runbook.clone()?))).collect();
    if !runbooks.is_empty() {
        out.write(&format!("\n{}", table(&["ALERT", "RUNBOOK"], runbooks.into_iter().map(<[String; 2]>::from))))?;
    }
    Ok(())
}
