//! The state of pods, nodes and conditions, in the words that `oc get` uses.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::document::Node;
use crate::time::Timestamp;

/// The text at a dotted path, or nothing.
pub fn text<'d>(node: Node<'d>, dotted: &str) -> Cow<'d, str> {
    node.text_at(dotted).unwrap_or_default()
}

/// The number at a dotted path. Kubernetes leaves zeroes out.
pub fn number(node: Node<'_>, dotted: &str) -> i64 {
    node.at(dotted).and_then(Node::as_i64).unwrap_or(0)
}

pub fn flag(node: Node<'_>, dotted: &str) -> bool {
    node.at(dotted).and_then(Node::as_bool).unwrap_or(false)
}

pub fn time(node: Node<'_>, dotted: &str) -> Option<Timestamp> {
    Timestamp::parse(&node.text_at(dotted)?).filter(|time| time.micros() > 0)
}

pub fn annotation<'d>(object: Node<'d>, key: &str) -> Option<Cow<'d, str>> {
    object.at("metadata.annotations")?.get(key)?.text()
}

pub fn condition<'d>(object: Node<'d>, name: &str) -> Option<Node<'d>> {
    object.items_at("status.conditions").find(|condition| text(*condition, "type") == name)
}

/// `True`, `False`, `Unknown`, or nothing where there is no such condition.
pub fn condition_status<'d>(object: Node<'d>, name: &str) -> Cow<'d, str> {
    condition(object, name).map(|condition| text(condition, "status")).unwrap_or_default()
}

/// The version that a ClusterOperator reports for itself.
pub fn operator_version(operator: Node<'_>) -> Cow<'_, str> {
    let own = operator.items_at("status.versions").find(|operand| text(*operand, "name") == "operator");
    own.map(|own| text(own, "version")).unwrap_or_default()
}

pub fn node_status(node: Node<'_>) -> String {
    let ready = match &*condition_status(node, "Ready") {
        "True" => "Ready",
        "" => "Unknown",
        _ => "NotReady",
    };
    format!("{ready}{}", if flag(node, "spec.unschedulable") { ",SchedulingDisabled" } else { "" })
}

pub fn node_roles(node: Node<'_>) -> String {
    let labels = node.at("metadata.labels").into_iter().flat_map(Node::entries);
    let roles = labels.filter_map(|(key, value)| match key.strip_prefix("node-role.kubernetes.io/") {
        Some(role) => Some(role.to_owned()),
        None => value.text().filter(|_| key == "kubernetes.io/role").map(Cow::into_owned),
    });
    let roles: BTreeSet<_> = roles.filter(|role| !role.is_empty()).collect();
    if roles.is_empty() { "<none>".into() } else { Vec::from_iter(roles).join(",") }
}

/// The READY, STATUS and RESTARTS of a pod.
#[derive(Default)]
pub struct PodStatus {
    pub ready: usize,
    pub containers: usize,
    pub status: String,
    pub restarts: i64,
    pub last_restart: Option<Timestamp>,
}

impl PodStatus {
    pub fn of(pod: Node<'_>) -> Self {
        let phase = text(pod, "status.phase");
        let is_gated = condition(pod, "PodScheduled").is_some_and(|c| text(c, "reason") == "SchedulingGated");
        let sidecars: Vec<_> = (pod.items_at("spec.initContainers"))
            .filter(|container| text(*container, "restartPolicy") == "Always")
            .map(|container| text(container, "name"))
            .collect();
        let is_sidecar = |container: &Node<'_>| sidecars.contains(&text(*container, "name"));
        let mut summary = Self {
            containers: pod.items_at("spec.containers").count() + sidecars.len(),
            status: match pod.text_at("status.reason").filter(|reason| !reason.is_empty()) {
                _ if is_gated => "SchedulingGated".into(),
                reason => reason.unwrap_or(phase.clone()).into_owned(),
            },
            ..Self::default()
        };

        let (mut reached, mut is_initializing) = (Vec::new(), false);
        for (done, container) in pod.items_at("status.initContainerStatuses").enumerate() {
            reached.push(container);
            let ended = container.at("state.terminated");
            if ended.is_some_and(|ended| number(ended, "exitCode") == 0) {
                continue;
            }
            if is_sidecar(&container) && flag(container, "started") {
                summary.ready += usize::from(flag(container, "ready"));
                continue;
            }
            let progress = || format!("{done}/{}", pod.items_at("spec.initContainers").count());
            let trouble = stopped_for(container).filter(|reason| reason != "PodInitializing");
            summary.status = format!("Init:{}", trouble.unwrap_or_else(progress));
            is_initializing = true;
            break;
        }
        if !is_initializing || condition_status(pod, "Initialized") == "True" {
            reached.retain(is_sidecar);
            reached.extend(pod.items_at("status.containerStatuses"));
            summary.add_main_containers(pod);
        }
        summary.restarts =
            reached.iter().map(|container| number(*container, "restartCount")).fold(0, i64::saturating_add);
        summary.last_restart = reached.iter().filter_map(|c| time(*c, "lastState.terminated.finishedAt")).max();

        if pod.text_at("metadata.deletionTimestamp").is_some() {
            if text(pod, "status.reason") == "NodeLost" {
                summary.status = "Unknown".into();
            } else if phase != "Succeeded" && phase != "Failed" {
                summary.status = "Terminating".into();
            }
        }
        summary
    }

    fn add_main_containers(&mut self, pod: Node<'_>) {
        let containers = || pod.items_at("status.containerStatuses");
        let running = containers().filter(|c| flag(*c, "ready") && c.at("state.running").is_some()).count();
        self.ready += running;
        if let Some(reason) = containers().find_map(stopped_for) {
            self.status = reason;
        }
        if self.status == "Completed" {
            let failed = containers().find(|container| number(*container, "state.terminated.exitCode") != 0);
            match failed.and_then(stopped_for) {
                _ if running > 0 && condition_status(pod, "Ready") == "True" => self.status = "Running".into(),
                Some(reason) => self.status = reason,
                None if running > 0 => self.status = "NotReady".into(),
                None => {}
            }
        }
    }
}

/// Why a container is not running, if it says.
fn stopped_for(container: Node<'_>) -> Option<String> {
    let reason = |state| container.text_at(state).filter(|reason| !reason.is_empty()).map(Cow::into_owned);
    reason("state.waiting.reason").or_else(|| reason("state.terminated.reason")).or_else(|| {
        let ended = container.at("state.terminated")?;
        Some(match number(ended, "signal") {
            0 => format!("ExitCode:{}", number(ended, "exitCode")),
            signal => format!("Signal:{signal}"),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;

    fn status(pod: &str) -> String {
        let PodStatus { ready, containers, status, restarts, .. } =
            PodStatus::of(Document::parse(pod.into(), 1).unwrap().root());
        format!("{ready}/{containers} {status} {restarts}")
    }

    #[test]
    fn an_init_container_speaks_for_the_pod_until_it_succeeds() {
        let pod = |state: &str| {
            format!(
                "spec: {{containers: [{{name: a}}], initContainers: [{{name: i}}]}}\n\
                 status: {{phase: Pending, initContainerStatuses: [{{name: i, restartCount: 2, state: {state}}}]}}"
            )
        };
        assert_eq!(status(&pod("{running: {}}")), "0/1 Init:0/1 2");
        assert_eq!(status(&pod("{terminated: {exitCode: 3}}")), "0/1 Init:ExitCode:3 2");
        assert_eq!(status(&pod("{terminated: {exitCode: 0}}")), "0/1 Pending 0");
    }
}
