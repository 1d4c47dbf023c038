//! `alerts`: what was firing or pending at the gather.

use std::collections::BTreeMap;

use super::table::{age, table};
use super::{Form, NamespaceArgs, Result, Sink, fits, gather_time, suggestion, wrong};
use crate::index::Cluster;
use crate::report::escape::one_line;
use crate::views::alerts::ActiveAlert;

#[derive(clap::Args)]
pub struct Request {
    /// Only this alert; * matches anything
    name: Option<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only those in this state
    #[arg(long, short, value_delimiter = ',', value_parser = ["firing", "pending"])]
    state: Vec<String>,
    /// Only these severities, such as critical,warning
    #[arg(long, value_delimiter = ',')]
    severity: Vec<String>,
    #[command(flatten)]
    form: Form,
}

pub fn run(request: &Request, cluster: &Cluster, all: Option<Vec<ActiveAlert>>, sink: &mut dyn Sink) -> Result<()> {
    let Some(all) = all else {
        return wrong("alerts were not gathered; a default `oc adm must-gather` has them if Prometheus answers");
    };
    let is_among = |wanted: &[String], word| wanted.is_empty() || wanted.contains(word);
    let alerts: Vec<_> = (all.iter())
        .filter(|alert| fits(request.name.as_deref(), &alert.name) && request.namespaces.holds(&alert.namespace))
        .filter(|alert| is_among(&request.state, &alert.state) && is_among(&request.severity, &alert.severity))
        .collect();
    if alerts.is_empty() {
        let unknown = request.name.as_ref().filter(|name| all.iter().all(|alert| alert.name != **name));
        let guess = unknown.map(|name| suggestion(name, all.iter().map(|alert| &*alert.name)));
        sink.note(&format!("No such alert was active at the gather{}", guess.unwrap_or_default()));
    }
    if request.form.is_json() {
        return sink.write(&super::json(&alerts));
    }
    let rows = alerts.iter().map(|alert| {
        let [name, state, severity, namespace, object] =
            [&alert.name, &alert.state, &alert.severity, &alert.namespace, &alert.object].map(String::clone);
        [name, state, severity, age(alert.since, gather_time(cluster)), namespace, object, one_line(&alert.summary)]
    });
    if !alerts.is_empty() {
        sink.write(&table(&["ALERT", "STATE", "SEVERITY", "FOR", "NAMESPACE", "OBJECT", "SUMMARY"], rows))?;
    }
    let runbooks: BTreeMap<_, _> =
        alerts.iter().filter_map(|it| Some((it.name.clone(), it.runbook.clone()?))).collect();
    if !runbooks.is_empty() {
        sink.write(&format!("\n{}", table(&["ALERT", "RUNBOOK"], runbooks.into_iter().map(<[String; 2]>::from))))?;
    }
    Ok(())
}
