//! `events` and `timeline`.

use anyhow::Result;
use serde_json::json;

use super::{Asked, Form, NamespaceArgs, WindowArgs};
use crate::query::Lens::AsGathered;
use crate::query::dump;
use crate::query::history::{self, EventRow, EventsRequest, Scope, TimelineRequest};
use crate::tables::LANES;
use crate::views::timeline::Happening;

#[derive(Clone, clap::Args)]
pub struct EventsFlags {
    /// Only events of these types
    #[arg(long = "type", alias = "types", value_name = "TYPE", value_delimiter = ',', ignore_case = true, value_parser = ["Normal", "Warning"])]
    types: Vec<String>,
    /// Only these reasons, such as FailedMount
    #[arg(long, value_delimiter = ',')]
    reason: Vec<String>,
    #[command(flatten)]
    scope: ScopeArgs,
    /// The output format
    #[arg(long, short, value_name = "FORMAT", value_enum, default_value = "text")]
    output: EventsOutput,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EventsOutput {
    Text,
    Json,
    Yaml,
}

#[derive(Clone, clap::Args)]
pub struct TimelineFlags {
    /// Only these categories
    #[arg(long = "lane", value_name = "LANE", value_delimiter = ',', value_parser = LANES)]
    lanes: Vec<String>,
    /// Only problems, such as a node that became NotReady
    #[arg(long)]
    unhealthy: bool,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    form: Form,
}

#[derive(Clone, clap::Args)]
struct ScopeArgs {
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only this object, as KIND/NAME or NAME; * in the name matches anything
    #[arg(long = "for", value_name = "OBJECT")]
    object: Option<String>,
    #[command(flatten)]
    window: WindowArgs,
}

impl From<ScopeArgs> for Scope {
    fn from(ScopeArgs { namespaces, object, window }: ScopeArgs) -> Self {
        Self { namespace: namespaces.glob(), object, period: window.period() }
    }
}

pub(super) fn events(flags: EventsFlags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let EventsFlags { types, reason, scope, output } = flags;
    let mut events = history::events(cluster, &EventsRequest { types, reason, scope: scope.into() }, notes)?;
    for time in events.iter_mut().flat_map(|event| [&mut event.first_seen, &mut event.last_seen]) {
        time.take_if(|time| time.is_notional());
    }
    let rows = events.iter().map(|event| event.cells(AsGathered));
    match output {
        EventsOutput::Json => out.json(&events),
        EventsOutput::Yaml => out.write(&dump::fresh_yaml(&json!(events))),
        EventsOutput::Text => out.table(&EventRow::HEADINGS, rows),
    }
}

pub(super) fn timeline(flags: TimelineFlags, Asked { cluster, views, notes, out }: &mut Asked<'_>) -> Result<()> {
    let (TimelineFlags { lanes, unhealthy, scope, form }, all) = (flags, views.timeline());
    let happenings =
        history::timeline(cluster, &all, &TimelineRequest { lanes, unhealthy, scope: scope.into() }, notes)?;
    if form.is_json() {
        let entry = |Happening { moment, about, .. }: &&Happening| {
            let mut entry = json!(moment);
            entry["about"] = json!(about);
            entry
        };
        return out.json(&happenings.iter().map(entry).collect::<Vec<_>>());
    }
    out.table(&history::TIMELINE_HEADINGS, happenings.iter().map(|it| history::timeline_cells(it, AsGathered)))
}
