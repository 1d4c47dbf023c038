//! `audit`.

use anyhow::Result;
use serde_json::json;

use super::table::{or_dash, table};
use super::{Asked, Form, NamespaceArgs, WindowArgs};
use crate::query::audit::{self, Call, Request};
use crate::text::count;

/// What requests are counted by: the key in JSON, and the heading.
const TOPICS: [(&str, &str); audit::TOPICS] =
    [("users", "USER"), ("verbs", "VERB"), ("resources", "RESOURCE"), ("codes", "CODE"), ("servers", "SERVER")];

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// KIND/NAME: list who created, changed or deleted it; * in the name matches anything
    #[arg(value_name = "OBJECT")]
    object: Option<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only requests from this user; * matches anything
    #[arg(long)]
    user: Option<String>,
    /// Only these verbs, such as create,delete
    #[arg(long, value_delimiter = ',')]
    verb: Vec<String>,
    /// Only this kind of object
    #[arg(long, value_name = "KIND", conflicts_with = "object")]
    resource: Option<String>,
    /// Only this status code; * matches anything, as in '5*'
    #[arg(long)]
    code: Option<String>,
    /// How many rows to show in each table
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { object, namespaces, user, verb, resource, code, top, window, form } = flags;
    let request =
        Request { object, namespace: namespaces.glob(), user, verb, resource, code, top, period: window.period() };
    let totals = audit::summary(cluster, &request, notes)?;
    if request.object.is_some() {
        return if form.is_json() { out.json(&totals.calls) } else { out.write(&calls(&totals.calls)) };
    }
    let (reach, rankings) = (totals.reach_in_words(), totals.rankings);
    if form.is_json() {
        let (from, to) = totals.reach.unzip();
        let mut summary = json!({"requests": totals.requests, "from": from, "to": to, "slowest": totals.calls});
        for ((key, _), ranking) in TOPICS.iter().zip(rankings) {
            summary[key] = ranking.iter().map(|(name, count)| json!({"name": name, "count": count})).collect();
        }
        return out.json(&summary);
    }
    out.write(&format!("{}.{reach}\n", count(totals.requests, "request")))?;
    for ((_, heading), ranking) in TOPICS.iter().zip(rankings).filter(|(_, ranking)| !ranking.is_empty()) {
        let rows = ranking.into_iter().map(|(name, count)| [count.to_string(), name]);
        out.write(&format!("\n{}", table(&["COUNT", heading], rows)))?;
    }
    if totals.calls.is_empty() {
        Ok(())
    } else {
        out.write(&format!("\nSlowest, watches aside:\n{}", calls(&totals.calls)))
    }
}

fn calls(calls: &[Call]) -> String {
    let rows = calls.iter().map(|call| {
        let took = or_dash(call.took_ms.map(|ms| format!("{ms} ms")));
        let agent = call.user_agent.split(' ').next().unwrap_or_default().to_owned();
        [or_dash(call.time), took, call.verb.clone(), call.code.to_string(), call.user.clone(), agent, call.uri.clone()]
    });
    if calls.is_empty() {
        String::new()
    } else {
        table(&["TIME", "TOOK", "VERB", "CODE", "USER", "AGENT", "URI"], rows)
    }
}
