//! The tables of a report's overview.

use std::borrow::Cow;

use super::alerts;
use super::certs::{self, Validity};
use super::status::{self, PodStatus, annotation, condition, condition_status, number, text, time};
use crate::index::{Cluster, Kind, Object};
use crate::kb::KnowledgeBase;
use crate::model::{Row, Table};
use crate::time::{Timestamp, describe_duration};

const MAX_ROWS: usize = 500;

pub fn all(cluster: &Cluster, kb: &KnowledgeBase) -> Vec<Table> {
    vec![
        updates(cluster),
        operators(cluster),
        nodes(cluster),
        pools(cluster),
        installed_operators(cluster),
        workloads(cluster),
        firing_alerts(cluster, kb),
        certificates(cluster),
    ]
}

fn table(id: &str, title: &str, gathered: bool, columns: &[&str], rows: impl IntoIterator<Item = Row>) -> Table {
    let mut rows: Vec<_> = rows.into_iter().collect();
    let rows_omitted = rows.len().saturating_sub(MAX_ROWS);
    if rows_omitted > 0 {
        rows.sort_by_key(|row| !row.unhealthy);
        rows.truncate(MAX_ROWS);
    }
    let columns = columns.iter().map(|column| column.to_string()).collect();
    Table { id: id.into(), title: title.into(), gathered, columns, rows, rows_omitted }
}

fn row<'a>(unhealthy: bool, cells: impl IntoIterator<Item = Cow<'a, str>>) -> Row {
    Row { cells: cells.into_iter().map(Cow::into_owned).collect(), unhealthy }
}

fn moment(time: Option<Timestamp>) -> Cow<'static, str> {
    time.filter(|time| !time.is_notional()).map(|time| time.to_string().into()).unwrap_or_default()
}

/// The objects of a kind, and whether having none would mean anything.
fn listing<'c>(cluster: &'c Cluster, kind: &str) -> (&'c [Object], bool) {
    let kind = Kind::parse(kind);
    let objects = cluster.of_kind(&kind);
    (objects, !objects.is_empty() || cluster.coverage(&kind, None).is_whole())
}

fn updates(cluster: &Cluster) -> Table {
    let rows = cluster.facts().history.iter().map(|update| {
        let took = update.started.zip(update.finished).map(|(start, end)| describe_duration(end.since(start)));
        let state = if update.completed { "Completed" } else { "Partial" };
        let verified = if update.verified { "yes" } else { "no" };
        let (started, took) = (moment(update.started), took.unwrap_or_default().into());
        row(!update.completed, [Cow::from(&update.version), state.into(), started, took, verified.into()])
    });
    let (_, gathered) = listing(cluster, "ClusterVersion.config.openshift.io");
    table("updates", "Update history", gathered, &["Version", "State", "Started", "Took", "Verified"], rows)
}

fn operators(cluster: &Cluster) -> Table {
    let (operators, gathered) = listing(cluster, "ClusterOperator.config.openshift.io");
    let rows = operators.iter().map(|operator| {
        let (root, names) = (operator.root(), ["Available", "Progressing", "Degraded"]);
        let [available, progressing, degraded] = names.map(|name| condition_status(root, name));
        let since = names.iter().filter_map(|name| time(condition(root, name)?, "lastTransitionTime")).max();
        let unhealthy = (available != "True" && operator.shows_condition("Available")) || degraded == "True";
        row(
            unhealthy,
            [operator.name().into(), status::operator_version(root), available, progressing, degraded, moment(since)],
        )
    });
    let columns = ["Name", "Version", "Available", "Progressing", "Degraded", "Since"];
    table("operators", "Cluster operators", gathered, &columns, rows)
}

fn nodes(cluster: &Cluster) -> Table {
    let (nodes, gathered) = listing(cluster, "Node");
    let rows = nodes.iter().map(|node| {
        let root = node.root();
        let pressures = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];
        let pressures = pressures.into_iter().filter(|name| condition_status(root, name) == "True");
        let state = pressures.fold(status::node_status(root), |state, pressure| format!("{state},{pressure}"));
        let config = annotation(root, "machineconfiguration.openshift.io/state").unwrap_or_default();
        let unhealthy = !["Ready", "Ready,SchedulingDisabled"].contains(&&*state)
            || ["Degraded", "Unreconcilable"].contains(&&*config);
        let (roles, kubelet) =
            (status::node_roles(root).replace("<none>", ""), text(root, "status.nodeInfo.kubeletVersion"));
        row(unhealthy, [node.name().into(), state.into(), roles.into(), kubelet, config])
    });
    table("nodes", "Nodes", gathered, &["Name", "Status", "Roles", "Kubelet", "Machine config"], rows)
}

fn pools(cluster: &Cluster) -> Table {
    let (pools, gathered) = listing(cluster, "MachineConfigPool.machineconfiguration.openshift.io");
    let rows = pools.iter().map(|pool| {
        let root = pool.root();
        let states =
            ["Updated", "Updating", "Degraded"].into_iter().filter(|name| condition_status(root, name) == "True");
        let states: Vec<_> = states.chain(status::flag(root, "spec.paused").then_some("Paused")).collect();
        let counts = ["machineCount", "readyMachineCount", "updatedMachineCount", "degradedMachineCount"];
        let counts = counts.map(|field| number(root, &format!("status.{field}")).to_string().into());
        let cells = [pool.name().into(), states.join(", ").into()].into_iter().chain(counts);
        row(states.contains(&"Degraded"), cells.chain([text(root, "status.configuration.name")]))
    });
    let columns = ["Name", "State", "Machines", "Ready", "Updated", "Degraded", "Config"];
    table("pools", "Machine config pools", gathered, &columns, rows)
}

fn installed_operators(cluster: &Cluster) -> Table {
    let rows = cluster.facts().operators.iter().map(|operator| {
        let cells = [&operator.name, &operator.namespace, &operator.version, &operator.phase];
        row(!["Succeeded", "Replacing", ""].contains(&&*operator.phase), cells.map(Cow::from))
    });
    let (_, gathered) = listing(cluster, "ClusterServiceVersion.operators.coreos.com");
    table("installed-operators", "Installed operators", gathered, &["Name", "Namespace", "Version", "Phase"], rows)
}

fn workloads(cluster: &Cluster) -> Table {
    let name = |object: &Object| Cow::from(object.subject().to_string());
    let mut rows = Vec::new();
    for (kind, wanted, ready) in [
        ("Deployment.apps", "spec.replicas", "status.readyReplicas"),
        ("DeploymentConfig.apps.openshift.io", "spec.replicas", "status.readyReplicas"),
        ("StatefulSet.apps", "spec.replicas", "status.readyReplicas"),
        ("DaemonSet.apps", "status.desiredNumberScheduled", "status.numberReady"),
    ] {
        for workload in cluster.of_kind(&Kind::parse(kind)).iter().filter(|object| {
            object.root().get("status").is_some() && object.shows_all(wanted) && object.shows_all(ready)
        }) {
            let (wanted, ready) = (number(workload.root(), wanted), number(workload.root(), ready));
            if ready < wanted {
                let state = if ready == 0 { "No pod is ready" } else { "Some pods are not ready" };
                rows.push(row(
                    true,
                    [name(workload), format!("{ready}/{wanted}").into(), state.into(), "".into(), "".into()],
                ));
            }
        }
    }
    let (pods, gathered) = listing(cluster, "Pod");
    for pod in pods.iter().filter(|pod| !["Succeeded", ""].contains(&&*text(pod.root(), "status.phase"))) {
        let PodStatus { ready, containers, status, restarts, .. } = PodStatus::of(pod.root());
        let cell = |heading| pod.shown()?.cells.iter().find(|(own, _)| own == heading).map(|(_, text)| text.clone());
        let counted =
            || cell("READY")?.split_once('/').and_then(|(ready, all)| ready.parse().ok().zip(all.parse().ok()));
        let (ready, containers) = counted().unwrap_or((ready, containers));
        let status = cell("STATUS").unwrap_or(status);
        if status != "Running" || ready < containers {
            let (ready, node) = (format!("{ready}/{containers}").into(), text(pod.root(), "spec.nodeName"));
            // A pod that has ended is history: its controller has a row if it still lacks one.
            let is_live = text(pod.root(), "status.phase") != "Failed";
            rows.push(row(is_live, [name(pod), ready, status.into(), restarts.to_string().into(), node]));
        }
    }
    rows.sort_by_key(|row| !row.unhealthy);
    table("workloads", "Unhealthy workloads", gathered, &["Workload", "Ready", "Status", "Restarts", "Node"], rows)
}

fn firing_alerts(cluster: &Cluster, kb: &KnowledgeBase) -> Table {
    let alerts = alerts::active(cluster, kb);
    let rows = alerts.iter().flatten().filter(|alert| alert.is_firing()).map(|alert| {
        let cells = [&alert.name, &alert.severity, &alert.namespace, &alert.object].map(Cow::from);
        row(alert.is_trouble(cluster), cells.into_iter().chain([moment(alert.since)]))
    });
    table("alerts", "Firing alerts", alerts.is_some(), &["Alert", "Severity", "Namespace", "Object", "Since"], rows)
}

fn certificates(cluster: &Cluster) -> Table {
    let (mut holders, now) = (certs::read(certs::likely_holders(cluster)), cluster.facts().start());
    holders.sort_by_key(|holder| holder.decisive().not_after);
    // Of those that are still sound, only the next few to expire.
    let mut room = 0..5;
    let rows = holders.iter().filter_map(|holder| {
        let certificate = holder.decisive();
        let validity = Validity::of(certificate, now?);
        if validity == Validity::Valid {
            room.next()?;
        }
        let name = format!("{} ({})", holder.object.subject(), holder.key);
        let cells = [name.into(), Cow::from(&certificate.subject), moment(Some(certificate.not_after))];
        Some(row(
            holder.is_identity() && validity != Validity::Valid,
            cells.into_iter().chain([validity.word().into()]),
        ))
    });
    let (gathered, columns) =
        (now.is_some() && !holders.is_empty(), ["Held in", "Subject", "Expires", "At the gather"]);
    table("certificates", "Certificates that expire first", gathered, &columns, rows)
}
