//! Turns requests into the commands and the one script that a customer runs. `layout::follow_up` reads their output.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::layout::follow_up::{self, FOLDER, IDENTITY_FILE, INSPECTION, TIME_FILE};
use crate::model::{FurtherGather, Request, Scope};
use crate::tables::Tables;
use crate::text::shell_quote;

/// Beyond this many namespaces, one listing of them all is shorter.
const MOST_LISTINGS_OF_A_KIND: usize = 3;
/// Each brings all its logs.
const MOST_NAMESPACES: usize = 12;
const LINE_WIDTH: usize = 100;

pub fn further_gather(reason: impl Into<String>, request: Request) -> FurtherGather {
    FurtherGather { reason: reason.into(), command: command(&request), request: Some(request) }
}

/// A command that stands alone. Its errors go into its file, so that a failure is never taken for an empty answer.
pub fn command(request: &Request) -> String {
    let quoted = |word: &str| shell_quote(word.trim_start_matches('-')).into_owned();
    match request {
        Request::MustGather { recent_logs_only: false } => "oc adm must-gather".into(),
        Request::MustGather { recent_logs_only: true } => "oc adm must-gather --since=6h".into(),
        Request::Image { image } => format!("oc adm must-gather --image={}", quoted(image)),
        Request::Listing { resource, scope: Scope::Cluster } => list(&quoted(resource), "", None),
        Request::Listing { resource, scope: Scope::AllNamespaces } => list(&quoted(resource), " -A", None),
        Request::Listing { resource, scope: Scope::Namespace { name } } => {
            list(&quoted(resource), &format!(" -n {}", quoted(name)), Some(&quoted(name)))
        }
        Request::Namespace { name } => inspect(&quoted(name)),
        Request::Journal { unit, nodes } => match &nodes[..] {
            [node] => read_journal(&quoted(unit), &quoted(node)),
            _ => each("node", nodes, &read_journal(&quoted(unit), "$node"), " "),
        },
        Request::Command { command } => command.clone(),
    }
}

/// The requests with the greatest weight come first. `None` if there are none.
pub fn script(weighed: impl IntoIterator<Item = (Request, usize)>, tables: &Tables) -> Option<String> {
    let requests = choose(weighed, tables);
    let (mut lines, mut looped) = (Vec::new(), Vec::new());
    for request in &requests {
        let Some((shared, _)) = Loop::of(request) else {
            lines.push(command(request));
            continue;
        };
        let alike = requests.iter().filter_map(Loop::of).filter(|(other, _)| *other == shared);
        let words: Vec<String> = alike.map(|(_, word)| word.to_owned()).collect();
        if words.len() == 1 {
            lines.push(command(request));
        } else if !looped.contains(&shared) {
            lines.push(shared.over(&words));
            looped.push(shared);
        }
    }
    let now = "date -u +%FT%TZ";
    let opening = [
        format!("mkdir -p {FOLDER} && (cd {FOLDER} || exit"),
        format!("{now} > {TIME_FILE}; oc get namespace kube-system -o yaml > {IDENTITY_FILE}"),
    ];
    let closing = format!("{now} >> {TIME_FILE}) && tar czf {FOLDER}.tar.gz {FOLDER}");
    (!lines.is_empty()).then(|| opening.into_iter().chain(lines).chain([closing]).collect::<Vec<_>>().join("\n"))
}

/// What requests that differ in one word share. A kind that the cluster lacks would void a command that named several.
#[derive(PartialEq)]
enum Loop<'r> {
    Kinds,
    Namespaces,
    Units { nodes: &'r [String] },
}

impl<'r> Loop<'r> {
    fn of(request: &'r Request) -> Option<(Self, &'r str)> {
        match request {
            Request::Listing { resource, scope: Scope::Cluster | Scope::AllNamespaces } => {
                Some((Self::Kinds, resource))
            }
            Request::Namespace { name } => Some((Self::Namespaces, name)),
            Request::Journal { unit, nodes } => Some((Self::Units { nodes }, unit)),
            _ => None,
        }
    }

    fn over(&self, words: &[String]) -> String {
        let (variable, body) = match self {
            Self::Kinds => ("kind", list("$kind", " -A", None)),
            Self::Namespaces => ("namespace", inspect("$namespace")),
            Self::Units { nodes } => {
                ("unit", each("node", nodes, &read_journal("${unit}", "$node"), "\n  ").replace('\n', "\n  "))
            }
        };
        each(variable, words, &body, "\n  ")
    }
}

/// Each request once, without those that another one makes needless.
fn choose(weighed: impl IntoIterator<Item = (Request, usize)>, tables: &Tables) -> Vec<Request> {
    let weighed: Vec<_> = weighed.into_iter().collect();
    let mut places = BTreeMap::<&str, Vec<&Scope>>::new();
    for (request, _) in &weighed {
        if let Request::Listing { resource, scope } = request {
            let known = places.entry(resource).or_default();
            known.extend((!known.contains(&scope)).then_some(scope));
        }
    }
    let is_everywhere = |resource: &str| {
        places[resource].len() > MOST_LISTINGS_OF_A_KIND || places[resource].contains(&&Scope::AllNamespaces)
    };
    let mut weights = Vec::<(Request, usize)>::new();
    for (request, weight) in &weighed {
        let request = match request {
            Request::Listing { resource, .. } if is_everywhere(resource) => {
                Request::Listing { resource: resource.clone(), scope: Scope::AllNamespaces }
            }
            other => other.clone(),
        };
        match weights.iter_mut().find(|(known, _)| known.includes(&request)) {
            Some((_, sum)) => *sum = sum.saturating_add(*weight),
            None => weights.push((request, *weight)),
        }
    }
    if weights.iter().any(|(request, _)| matches!(request, Request::MustGather { .. })) {
        weights.retain(|(request, _)| !tables.collectors.first().is_some_and(|default| default.covers(request)));
    }
    weights.sort_by(|a, b| (Reverse(a.1), &a.0).cmp(&(Reverse(b.1), &b.0)));
    let mut namespaces = 0;
    weights.retain(|(request, _)| {
        namespaces += usize::from(matches!(request, Request::Namespace { .. }));
        namespaces <= MOST_NAMESPACES || !matches!(request, Request::Namespace { .. })
    });
    weights.into_iter().map(|(request, _)| request).collect()
}

fn list(resource: &str, flags: &str, namespace: Option<&str>) -> String {
    format!("oc get {resource}{flags} -o yaml > {} 2>&1", follow_up::listing_file(resource, namespace))
}

fn inspect(namespace: &str) -> String {
    format!("oc adm inspect ns/{namespace} --dest-dir={INSPECTION} > {} 2>&1", follow_up::inspection_file(namespace))
}

fn read_journal(unit: &str, node: &str) -> String {
    format!("oc adm node-logs {node} -u {unit} --since=-1d > {}", follow_up::journal_file(unit, node))
}

/// A shell loop. `gap` stands before its body; with a line break in that, long lists are wrapped too.
fn each(variable: &str, words: &[String], body: &str, gap: &str) -> String {
    let (mut text, mut line_start) = (format!("for {variable} in"), 0);
    for word in words.iter().map(|word| shell_quote(word.trim_start_matches('-'))) {
        if gap.contains('\n') && text.len() - line_start + word.len() > LINE_WIDTH {
            text += " \\\n   ";
            line_start = text.len();
        }
        text = format!("{text} {word}");
    }
    format!("{text}; do{gap}{body}{}done", if gap.contains('\n') { "\n" } else { "; " })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(resource: &str, namespace: &str) -> Request {
        Request::Listing { resource: resource.into(), scope: Scope::Namespace { name: namespace.into() } }
    }

    #[test]
    fn the_weightiest_comes_first_and_many_namespaces_become_all() {
        let quotas = ["a", "b", "c", "d"].map(|namespace| (listing("resourcequotas", namespace), 1));
        let chosen = choose(
            quotas.into_iter().chain([(listing("roles", "a"), 3), (listing("jobs", "a"), 9)]),
            &Tables::default(),
        );
        let everywhere = Request::Listing { resource: "resourcequotas".into(), scope: Scope::AllNamespaces };
        assert_eq!(chosen, [listing("jobs", "a"), everywhere, listing("roles", "a")]);
    }

    #[test]
    fn a_name_from_the_bundle_stays_one_word() {
        let command = command(&Request::Namespace { name: "a; reboot".into() });
        assert_eq!(command.matches("'a; reboot'").count(), 2, "{command}");
    }
}
