//! `alerts`: what was firing or pending at the gather.

use super::{Notes, Result, fits, suggestion, wrong};
use crate::views::alerts::ActiveAlert;

/// The name and the namespace are globs. An empty list allows anything.
pub struct Request {
    pub name: Option<String>,
    pub namespace: Option<String>,
    pub state: Vec<String>,
    pub severity: Vec<String>,
}

/// `all` is `None` if alerts were not gathered.
pub fn rows<'a>(all: Option<&'a [ActiveAlert]>, request: &Request, notes: &mut Notes) -> Result<Vec<&'a ActiveAlert>> {
    let Some(all) = all else {
        return wrong("alerts were not gathered; a default `oc adm must-gather` has them if Prometheus answers");
    };
    let is_among = |wanted: &[String], word| wanted.is_empty() || wanted.contains(word);
    let alerts: Vec<_> = (all.iter())
        .filter(|alert| {
            fits(request.name.as_deref(), &alert.name) && fits(request.namespace.as_deref(), &alert.namespace)
        })
        .filter(|alert| is_among(&request.state, &alert.state) && is_among(&request.severity, &alert.severity))
        .collect();
    if alerts.is_empty() {
        let unknown = request.name.as_ref().filter(|name| all.iter().all(|alert| alert.name != **name));
        let guess = unknown.map(|name| suggestion(name, all.iter().map(|alert| &*alert.name)));
        notes.push(format!("No such alert was active at the gather{}", guess.unwrap_or_default()));
    }
    Ok(alerts)
}
