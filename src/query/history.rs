//! `events` and `timeline`: what happened, oldest first.

use serde::Serialize;
use serde_json::json;

use super::table::{or_dash, table};
use super::window::WindowArgs;
use super::{Form, NamespaceArgs, Result, Sink, as_shown, dump, gather_time, names, suggestion};
use crate::index::{Cluster, Event, Kind};
use crate::model::Subject;
use crate::report::escape::one_line;
use crate::text::glob_matches;
use crate::time::Timestamp;
use crate::views::timeline::{Happening, LANES};

#[derive(clap::Args)]
pub struct EventsRequest {
    /// Only these types
    #[arg(long = "type", alias = "types", value_name = "TYPE", value_delimiter = ',', ignore_case = true, value_parser = ["Normal", "Warning"])]
    types: Vec<String>,
    /// Only these reasons, such as FailedMount
    #[arg(long, value_delimiter = ',')]
    reason: Vec<String>,
    #[command(flatten)]
    scope: Scope,
    /// Print JSON or YAML instead of text
    #[arg(long, short, value_name = "FORMAT", value_enum, default_value = "text")]
    output: EventsOutput,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EventsOutput {
    Text,
    Json,
    Yaml,
}

#[derive(clap::Args)]
pub struct TimelineRequest {
    /// Only these lanes
    #[arg(long = "lane", value_name = "LANE", value_delimiter = ',', value_parser = LANES)]
    lanes: Vec<String>,
    /// Only turns for the worse
    #[arg(long)]
    unhealthy: bool,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    form: Form,
}

#[derive(clap::Args)]
struct Scope {
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Only this object, as KIND/NAME or NAME; * in the name matches anything
    #[arg(long = "for", value_name = "OBJECT")]
    object: Option<String>,
    #[command(flatten)]
    window: WindowArgs,
}

impl Scope {
    /// The kind, if given, and the name in `--for`.
    fn object(&self) -> Option<(Option<&str>, &str)> {
        let object = self.object.as_deref()?;
        Some(object.split_once('/').map_or((None, object), |(kind, name)| (Some(kind), name)))
    }

    /// A test of a namespace and a subject.
    fn filter(&self, cluster: &Cluster) -> Result<impl Fn(&str, Option<&Subject>) -> bool> {
        let kind = self.object().and_then(|(kind, _)| kind).map(|kind| names::kind(cluster, kind)).transpose()?;
        Ok(move |namespace: &str, about: Option<&Subject>| {
            let is_it = |name, about: &Subject| {
                glob_matches(name, &about.name) && kind.as_ref().is_none_or(|it| it.kind == about.kind)
            };
            self.namespaces.holds(namespace)
                && self.object().is_none_or(|(_, name)| about.is_some_and(|about| is_it(name, about)))
        })
    }

    fn hint<'a>(&self, cluster: &Cluster, known: impl Iterator<Item = &'a Subject>) -> Result<String> {
        let known: Vec<_> = known.map(|subject| &*subject.name).collect();
        Ok(match (self.object(), self.namespaces.glob()) {
            (Some((_, name)), _) if !known.iter().any(|it| glob_matches(name, it)) => suggestion(name, known),
            (_, Some(namespace)) => names::namespace_hint(cluster, namespace),
            _ => String::new(),
        })
    }
}

pub fn events(request: &EventsRequest, cluster: &Cluster, sink: &mut dyn Sink) -> Result<()> {
    let scope = &request.scope;
    let (all, window, in_scope) =
        (event_rows(cluster.events()), scope.window.at(gather_time(cluster))?, scope.filter(cluster)?);
    let is_among =
        |wanted: &[String], word: &str| wanted.is_empty() || wanted.iter().any(|it| it.eq_ignore_ascii_case(word));
    let events: Vec<_> = (all.iter())
        .filter(|event| {
            window.overlaps(event.first_seen, event.last_seen) && in_scope(event.namespace, Some(event.about))
        })
        .filter(|event| is_among(&request.types, event.level) && is_among(&request.reason, event.reason))
        .collect();
    if events.is_empty() {
        let has_any = all.iter().any(|event| scope.namespaces.holds(event.namespace));
        sink.note(&match has_any {
            true => format!("None of the gathered events fits{}", scope.hint(cluster, all.iter().map(|it| it.about))?),
            false => names::nothing_found(cluster, &Kind::parse("Event"), scope.namespaces.glob()),
        });
    }
    let rows = events.iter().map(|event| {
        let object = format!("{}/{}", event.about.kind.to_lowercase(), event.about.name).trim_matches('/').to_owned();
        let (level, reason, count) = (event.level.into(), event.reason.into(), event.count.to_string());
        [or_dash(event.last_seen), event.namespace.into(), level, reason, object, count, one_line(event.message)]
    });
    let headings = ["LAST SEEN", "NAMESPACE", "TYPE", "REASON", "OBJECT", "COUNT", "MESSAGE"];
    match request.output {
        EventsOutput::Json => sink.write(&super::json(&events)),
        EventsOutput::Yaml => sink.write(&dump::fresh_yaml(&json!(events))),
        EventsOutput::Text if events.is_empty() => Ok(()),
        EventsOutput::Text => sink.write(&table(&headings, rows)),
    }
}

/// An event as `events` and `describe` give it.
#[derive(Serialize)]
pub struct EventRow<'c> {
    pub first_seen: Option<Timestamp>,
    pub last_seen: Option<Timestamp>,
    pub namespace: &'c str,
    #[serde(rename = "type")]
    pub level: &'static str,
    pub reason: &'c str,
    pub about: &'c Subject,
    pub about_uid: &'c str,
    pub count: u64,
    pub component: &'c str,
    pub message: &'c str,
}

/// Oldest first.
pub fn event_rows<'c>(events: impl IntoIterator<Item = &'c Event>) -> Vec<EventRow<'c>> {
    let row = |event: &'c Event| EventRow {
        first_seen: as_shown(event.first),
        last_seen: as_shown(event.last),
        namespace: &event.namespace,
        level: if event.warning { "Warning" } else { "Normal" },
        reason: &event.reason,
        about: &event.about,
        about_uid: &event.about_uid,
        count: event.count,
        component: &event.component,
        message: &event.message,
    };
    let mut rows: Vec<_> = events.into_iter().map(row).collect();
    rows.sort_by_key(|row| row.last_seen);
    rows
}

pub fn timeline(request: &TimelineRequest, cluster: &Cluster, all: &[Happening], sink: &mut dyn Sink) -> Result<()> {
    let scope = &request.scope;
    let (window, in_scope) = (scope.window.at(gather_time(cluster))?, scope.filter(cluster)?);
    let fits = |Happening { moment, about }: &&Happening| {
        let namespace =
            about.as_ref().and_then(|it| if it.kind == "Namespace" { Some(&it.name) } else { it.namespace.as_ref() });
        window.overlaps(Some(moment.at), moment.until.or(Some(moment.at)))
            && in_scope(namespace.map_or("", String::as_str), about.as_ref())
            && (request.lanes.is_empty() || request.lanes.contains(&moment.lane))
            && (moment.unhealthy || !request.unhealthy)
    };
    let happenings: Vec<_> = all.iter().filter(fits).collect();
    if happenings.is_empty() {
        let hint = scope.hint(cluster, all.iter().filter_map(|happening| happening.about.as_ref()))?;
        sink.note(&format!("The bundle records nothing that fits{hint}"));
    }
    if request.form.is_json() {
        let entry = |Happening { moment, about }: &&Happening| {
            let mut entry = json!(moment);
            entry["about"] = json!(about);
            entry
        };
        return sink.write(&super::json(&happenings.iter().map(entry).collect::<Vec<_>>()));
    }
    let rows = happenings.iter().map(|Happening { moment, .. }| {
        let until = moment.until.map(|until| format!(", until {until}")).unwrap_or_default();
        let mark = if moment.unhealthy { "! " } else { "  " };
        [moment.at.to_string(), moment.lane.clone(), format!("{mark}{}{until}", moment.text)]
    });
    if happenings.is_empty() { Ok(()) } else { sink.write(&table(&["TIME", "LANE", "  WHAT"], rows)) }
}
