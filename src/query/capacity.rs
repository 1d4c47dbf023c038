//! What the pods on each node request, and why a pod fits on none.

use serde::Serialize;

use super::{Notes, Result, names, wrong};
use crate::expr::{Assumptions, Fit, Placing, World};
use crate::formats::parse_quantity;
use crate::index::{Cluster, Kind, Object};
use crate::views::status::{node_roles, node_status};

pub struct Request {
    /// A pod, as `NAME` or `pod/NAME`.
    pub pod: Option<String>,
    pub namespace: Option<String>,
}

#[derive(Serialize)]
pub struct Row {
    pub node: String,
    pub status: String,
    pub roles: String,
    /// In cores.
    pub cpu: Share,
    /// In bytes.
    pub memory: Share,
    pub pods: Share,
    /// Only if a pod was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placement: Option<Placement>,
}

#[derive(Serialize)]
pub struct Share {
    pub requested: f64,
    pub allocatable: Option<f64>,
}

#[derive(Serialize)]
pub struct Placement {
    /// None where nothing rules the node out, but the bundle lacks something that could.
    pub fits: Option<bool>,
    pub reasons: Vec<String>,
}

pub fn rows(cluster: &Cluster, request: &Request, notes: &mut Notes) -> Result<Vec<Row>> {
    let (world, pods, nodes) = (World::new(cluster), Kind::parse("Pod"), Kind::parse("Node"));
    if cluster.of_kind(&nodes).is_empty() {
        return wrong(names::nothing_found(cluster, &nodes, None));
    }
    if !cluster.coverage(&pods, None).is_whole() {
        notes.push("The bundle may lack the pods of some namespaces, so the real requests may be higher.".into());
    }
    let find = |word: &String| {
        let name = word.split_once('/').filter(|(kind, _)| cluster.kind_for(None, kind).as_ref() == Some(&pods));
        let name = name.map_or(word.as_str(), |(_, name)| name);
        names::object(cluster, &pods, request.namespace.as_deref(), name)
    };
    let pod = request.pod.as_ref().map(find).transpose()?;
    let placing = pod.map(|pod| Placing::new(&world, pod, Assumptions::default()));
    let mut rows = Vec::new();
    for node in cluster.of_kind(&nodes) {
        let share =
            |resource| Share { requested: world.requested(node, resource), allocatable: allocatable(node, resource) };
        let placement = placing.as_ref().map(|placing| match placing.fit(node) {
            Fit::Yes => Placement { fits: Some(true), reasons: Vec::new() },
            Fit::No(reasons) => Placement { fits: Some(false), reasons },
            Fit::Unknown => Placement { fits: None, reasons: Vec::new() },
        });
        rows.push(Row {
            node: node.name().to_owned(),
            status: node_status(node.root()),
            roles: node_roles(node.root()),
            cpu: share("cpu"),
            memory: share("memory"),
            pods: share("pods"),
            placement,
        });
    }
    notes.extend(pod.zip(placing.as_ref()).map(|(pod, placing)| about(pod, placing)));
    Ok(rows)
}

fn allocatable(node: &Object, resource: &str) -> Option<f64> {
    parse_quantity(&node.root().at("status.allocatable")?.get(resource)?.text()?)
}

fn about(pod: &Object, placing: &Placing<'_>) -> String {
    let asks = format!(
        "{} requests {} of CPU and {} of memory.",
        pod.subject(),
        cores(placing.requests("cpu")),
        bytes(placing.requests("memory"))
    );
    let refusal = crate::views::status::condition(pod.root(), "PodScheduled").and_then(|it| it.text_at("message"));
    match (pod.root().text_at("spec.nodeName"), refusal) {
        (Some(node), _) => format!("{asks} It is already on {node}."),
        (None, Some(message)) => format!("{asks} The scheduler said: {message}"),
        (None, None) => asks,
    }
}

pub fn cores(amount: f64) -> String {
    format!("{:.0}m", amount * 1000.0)
}

pub fn bytes(amount: f64) -> String {
    format!("{:.0}Mi", amount / f64::from(1 << 20))
}
