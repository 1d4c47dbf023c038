//! `events` and `timeline`.

use anyhow::{Result, bail};

use super::{ALL_NAMESPACES, Answer, Argument, BUNDLE, CLUSTER, Call, NAMESPACE, PAGE, Run, SINCE, Seen, Tool, UNTIL};
use crate::mcp::answer::Pages;
use crate::query::history::{self, EventRow, EventsRequest, Scope, TimelineRequest};
use crate::tables::LANES;

const OBJECT: Argument =
    Argument::text("for", "Only this object: KIND/NAME or NAME; * is a wildcard").or(&["object", "name", "pod"]);
const TYPE: Argument = Argument::text("type", "Warning or Normal").or(&["types"]);
const REASON: Argument = Argument::text("reason", "Such as FailedMount; several with commas");
const LANE: Argument = Argument::text("lane", "Only these sorts of entry, such as node,reboot,restart").or(&["lanes"]);
const UNHEALTHY: Argument = Argument::switch("unhealthy", "Only changes for the worse");

pub const EVENTS: Tool = Tool {
    name: "events",
    about: "List Kubernetes events: warnings first, and the newest first.",
    takes: &[BUNDLE, NAMESPACE, ALL_NAMESPACES, OBJECT, TYPE, REASON, SINCE, UNTIL, CLUSTER, PAGE],
    run: Run::OnCluster(|call, Seen { cluster, lens, .. }| {
        let (types, reason) = (among(call, TYPE, &["warning", "normal"])?, call.arguments.list(REASON));
        let mut events =
            history::events(cluster, &EventsRequest { types, reason, scope: scope(call) }, &mut call.notes)?;
        events.reverse();
        events.sort_by_key(|event| event.level != "Warning");
        let rows = events.iter().map(|event| event.cells(*lens).join(" | "));
        table(call, &EventRow::HEADINGS, rows, "events, warnings first and then the newest first")
    }),
};

pub const TIMELINE: Tool = Tool {
    name: "timeline",
    about: "List what happened, the newest first: updates, changes of operators and nodes, reboots, restarts, etcd \
            elections, alerts and bursts of errors. ! marks a change for the worse.",
    takes: &[BUNDLE, NAMESPACE, ALL_NAMESPACES, OBJECT, LANE, UNHEALTHY, SINCE, UNTIL, CLUSTER, PAGE],
    run: Run::OnCluster(|call, Seen { cluster, views, lens, .. }| {
        let (lanes, unhealthy, all) = (among(call, LANE, &LANES)?, call.arguments.is_on(UNHEALTHY), views.timeline());
        let request = TimelineRequest { lanes, unhealthy, scope: scope(call) };
        let happenings = history::timeline(cluster, &all, &request, &mut call.notes)?;
        let row = |happening| history::timeline_cells(happening, *lens).each_ref().map(|it| it.trim()).join(" | ");
        let rows = happenings.into_iter().rev().map(row);
        table(call, &history::TIMELINE_HEADINGS.map(str::trim), rows, "entries, the newest first")
    }),
};

fn scope(call: &Call<'_>) -> Scope {
    Scope { namespace: call.namespace(), object: call.arguments.text(OBJECT), period: call.period() }
}

fn among(call: &Call<'_>, argument: Argument, known: &[&str]) -> Result<Vec<String>> {
    let find = |word: &String| {
        let word = word.to_lowercase();
        match known.iter().find(|it| it.trim_end_matches('s') == word.trim_end_matches('s')) {
            Some(known) => Ok(known.to_string()),
            None => bail!("\"{word}\" is none of {}", known.join(", ")),
        }
    };
    call.arguments.list(argument).iter().map(find).collect()
}

/// Makes, and so masks, only the rows up to the wanted page.
fn table(
    call: &Call<'_>,
    headings: &[&str],
    mut rows: impl ExactSizeIterator<Item = String>,
    order: &str,
) -> Result<Answer> {
    let (total, mut pages) = (rows.len(), Pages::new(call.page, usize::MAX));
    while let Some(row) = rows.next().filter(|_| !pages.has_more() && !call.job.cancel.is_cancelled()) {
        pages.add(&row);
    }
    if total > 0 {
        pages.kept.insert(0, headings.join(" | ") + "\n");
    }
    pages.answer(&format!("the rest of {total} {order}"), ", or narrow it with `namespace`, `for` or `since`")
}
