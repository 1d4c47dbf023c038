//! Who loads the API server, from the last day of each APIRequestCount.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Notes, Result, fits, names, wrong};
use crate::asking;
use crate::index::{Cluster, Kind};
use crate::model::{Request as Asked, Scope};
use crate::views::status::{number, text};

/// What to sum the requests by.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum By {
    User,
    Agent,
    Resource,
    Verb,
}

pub struct Request {
    pub by: By,
    pub user: Option<String>,
    pub resource: Option<String>,
    /// Only the APIs that a later release removes.
    pub removed: bool,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub requests: i64,
    /// Of all the requests that were selected.
    pub percent: f64,
    /// What most of them were, or whose.
    pub mostly: String,
}

/// The busiest first.
pub fn rows(cluster: &Cluster, request: &Request, notes: &mut Notes) -> Result<Vec<Row>> {
    let kind = Kind::parse("APIRequestCount.apiserver.openshift.io");
    if cluster.of_kind(&kind).is_empty() {
        if cluster.coverage(&kind, None).is_whole() {
            return wrong(names::nothing_found(cluster, &kind, None));
        }
        let command = asking::command(&Asked::Listing { resource: cluster.resource(&kind), scope: Scope::Cluster });
        return wrong(format!("the bundle has no APIRequestCounts; gather them with: {command}"));
    }
    notes.push(
        "These are the last 24 hours. An API server records only the busiest users of each resource in each hour."
            .into(),
    );
    if !cluster.coverage(&kind, None).is_whole() {
        notes.push("The bundle may lack the counts of some resources.".into());
    }
    let mut sums = BTreeMap::<String, BTreeMap<String, i64>>::new();
    for counts in cluster.of_kind(&kind).iter().filter(|it| fits(request.resource.as_deref(), it.name())) {
        let (resource, root) = (counts.name(), counts.root());
        if request.removed && text(root, "status.removedInRelease").is_empty() {
            continue;
        }
        // The current hour is one of these.
        let users = root
            .items_at("status.last24h")
            .flat_map(|hour| hour.items_at("byNode"))
            .flat_map(|it| it.items_at("byUser"));
        for user in users.filter(|user| fits(request.user.as_deref(), &text(*user, "username"))) {
            let (username, agent) = (text(user, "username"), text(user, "userAgent"));
            let by_verb = user.items_at("byVerb").map(|it| (text(it, "verb"), number(it, "requestCount")));
            let whole = user.items_at("byVerb").next().is_none().then(|| ("any".into(), number(user, "requestCount")));
            for (verb, requests) in by_verb.chain(whole) {
                let (name, detail) = match request.by {
                    By::User => (&*username, format!("{verb} {resource}")),
                    By::Agent => (&*agent, format!("{verb} {resource}")),
                    By::Resource => (resource, username.to_string()),
                    By::Verb => (&*verb, username.to_string()),
                };
                let sum = sums.entry(name.to_owned()).or_default().entry(detail).or_default();
                *sum = sum.saturating_add(requests.max(0));
            }
        }
    }
    let total: f64 = sums.values().flat_map(BTreeMap::values).map(|requests| *requests as f64).sum();
    let row = |(name, details): (String, BTreeMap<String, i64>)| {
        let requests = details.values().fold(0, |sum: i64, it| sum.saturating_add(*it));
        let mostly = details.into_iter().min_by_key(|(_, requests)| Reverse(*requests)).unwrap_or_default().0;
        Row { name, requests, percent: (1000.0 * requests as f64 / total.max(1.0)).round() / 10.0, mostly }
    };
    let mut rows: Vec<_> = sums.into_iter().map(row).collect();
    rows.sort_by_key(|row| Reverse(row.requests));
    Ok(rows)
}
