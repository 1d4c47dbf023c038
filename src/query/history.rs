//! `events` and `timeline`: what happened, oldest first.

use serde::Serialize;

use super::table::or_dash;
use super::{Lens, Notes, Period, Result, as_shown, fits, gather_time, names, suggestion};
use crate::index::{Cluster, Event, Kind};
use crate::model::Subject;
use crate::report::escape::one_line;
use crate::text::glob_matches;
use crate::time::Timestamp;
use crate::views::timeline::Happening;

pub const TIMELINE_HEADINGS: [&str; 3] = ["TIME", "LANE", "  WHAT"];

/// An empty list allows anything.
pub struct EventsRequest {
    pub types: Vec<String>,
    pub reason: Vec<String>,
    pub scope: Scope,
}

pub struct TimelineRequest {
    pub lanes: Vec<String>,
    pub unhealthy: bool,
    pub scope: Scope,
}

pub struct Scope {
    pub namespace: Option<String>,
    /// `KIND/NAME` or `NAME`.
    pub object: Option<String>,
    pub period: Period,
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
            fits(self.namespace.as_deref(), namespace)
                && self.object().is_none_or(|(_, name)| about.is_some_and(|about| is_it(name, about)))
        })
    }

    fn hint<'a>(&self, cluster: &Cluster, known: impl Iterator<Item = &'a Subject>) -> Result<String> {
        let known: Vec<_> = known.map(|subject| &*subject.name).collect();
        Ok(match (self.object(), self.namespace.as_deref()) {
            (Some((_, name)), _) if !known.iter().any(|it| glob_matches(name, it)) => suggestion(name, known),
            (_, Some(namespace)) => names::namespace_hint(cluster, namespace),
            _ => String::new(),
        })
    }
}

pub fn events<'c>(cluster: &'c Cluster, request: &EventsRequest, notes: &mut Notes) -> Result<Vec<EventRow<'c>>> {
    let scope = &request.scope;
    let (all, window, in_scope) =
        (event_rows(cluster.events()), scope.period.at(gather_time(cluster))?, scope.filter(cluster)?);
    let is_among =
        |wanted: &[String], word: &str| wanted.is_empty() || wanted.iter().any(|it| it.eq_ignore_ascii_case(word));
    let events: Vec<_> = (all.iter())
        .filter(|event| {
            window.overlaps(event.first_seen, event.last_seen) && in_scope(event.namespace, Some(event.about))
        })
        .filter(|event| is_among(&request.types, event.level) && is_among(&request.reason, event.reason))
        .collect();
    if events.is_empty() {
        let has_any = all.iter().any(|event| fits(scope.namespace.as_deref(), event.namespace));
        notes.push(match has_any {
            true => format!("None of the gathered events fits{}", scope.hint(cluster, all.iter().map(|it| it.about))?),
            false => names::nothing_found(cluster, &Kind::parse("Event"), scope.namespace.as_deref()),
        });
    }
    Ok(events.into_iter().cloned().collect())
}

/// An event as `events` and `describe` give it.
#[derive(Clone, Serialize)]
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

impl EventRow<'_> {
    pub const HEADINGS: [&'static str; 7] = ["LAST SEEN", "NAMESPACE", "TYPE", "REASON", "OBJECT", "COUNT", "MESSAGE"];

    pub fn cells(&self, lens: Lens<'_>) -> [String; 7] {
        let object = format!("{}/{}", self.about.kind.to_lowercase(), self.about.name);
        let [reason, object, message] = [self.reason, object.trim_matches('/'), self.message].map(|it| lens.text(it));
        let (time, count) = (or_dash(self.last_seen.filter(|time| !time.is_notional())), self.count.to_string());
        [time, self.namespace.into(), self.level.into(), reason.into(), object.into(), count, one_line(&message)]
    }
}

pub fn timeline_cells(Happening { moment, .. }: &Happening, lens: Lens<'_>) -> [String; 3] {
    let until = moment.until.map(|until| format!(", until {until}")).unwrap_or_default();
    let mark = if moment.unhealthy { "! " } else { "  " };
    [moment.at.to_string(), moment.lane.clone(), format!("{mark}{}{until}", lens.text(&moment.text))]
}

/// Oldest first.
pub fn event_rows<'c>(events: impl IntoIterator<Item = &'c Event>) -> Vec<EventRow<'c>> {
    let row = |event: &'c Event| EventRow {
        first_seen: as_shown(event.first),
        last_seen: as_shown(event.last),
        namespace: &event.source.namespace,
        level: if event.warning { "Warning" } else { "Normal" },
        reason: &event.reason,
        about: &event.about,
        about_uid: &event.about_uid,
        count: event.count,
        component: &event.source.component,
        message: &event.message,
    };
    let mut rows: Vec<_> = events.into_iter().map(row).collect();
    rows.sort_by_key(|row| row.last_seen);
    rows
}

pub fn timeline<'h>(
    cluster: &Cluster,
    all: &'h [Happening],
    request: &TimelineRequest,
    notes: &mut Notes,
) -> Result<Vec<&'h Happening>> {
    let scope = &request.scope;
    let (window, in_scope) = (scope.period.at(gather_time(cluster))?, scope.filter(cluster)?);
    let is_wanted = |Happening { moment, about, .. }: &&Happening| {
        let namespace =
            about.as_ref().and_then(|it| if it.kind == "Namespace" { Some(&it.name) } else { it.namespace.as_ref() });
        window.overlaps(Some(moment.at), moment.until.or(Some(moment.at)))
            && in_scope(namespace.map_or("", String::as_str), about.as_ref())
            && (request.lanes.is_empty() || request.lanes.contains(&moment.lane))
            && !moment.at.is_notional()
            && (moment.unhealthy || !request.unhealthy)
    };
    let happenings: Vec<_> = all.iter().filter(is_wanted).collect();
    if happenings.is_empty() {
        let hint = scope.hint(cluster, all.iter().filter_map(|happening| happening.about.as_ref()))?;
        notes.push(format!("The bundle records nothing that fits{hint}"));
    }
    Ok(happenings)
}
