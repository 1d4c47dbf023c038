//! Outages of any size, to show that ten times the broken objects take about ten times as long.

use std::collections::BTreeMap;

use serde_json::{Value, json};

const LONG_AGO: &str = "2026-04-14T05:00:00Z";
const BEGAN: &str = "2026-04-14T08:10:00Z";
const GATHERED: &str = "2026-04-14 09:00:00.0 +0000 UTC m=+0.1\n";

/// What is broken, `count` times over.
#[derive(Clone, Copy, Debug)]
pub enum Outage {
    /// Failed Jobs of one CronJob.
    Jobs,
    /// Pending pods, and a tenth as many nodes with a taint that keeps them off.
    Taint,
    /// Pending pods, and a tenth as many lost nodes.
    LostNodes,
    /// Deleted claims in one namespace, each still in use.
    Claims,
    /// Pods whose budgets allow no eviction, on a tenth as many cordoned nodes.
    Budgets,
    /// Namespaces, each with a pod that keeps crashing.
    Crashes,
}

/// The objects of each kind in each namespace.
#[derive(Default)]
struct Lists(BTreeMap<(&'static str, String), Vec<Value>>);

impl Outage {
    pub const ALL: [Self; 6] = [Self::Jobs, Self::Taint, Self::LostNodes, Self::Claims, Self::Budgets, Self::Crashes];

    /// The files of an inspection.
    pub fn files(self, count: usize) -> Vec<(String, Vec<u8>)> {
        let mut lists = Lists::default();
        (0..count).for_each(|number| self.add(&mut lists, number));
        let file = |((kind, namespace), items): ((&str, String), Vec<Value>)| {
            let folder = if namespace.is_empty() {
                "cluster-scoped-resources".into()
            } else {
                format!("namespaces/{namespace}")
            };
            let (kind, group) = kind.split_once('.').unwrap_or((kind, "core"));
            let list = json!({"apiVersion": items[0]["apiVersion"], "items": items, "kind": format!("{kind}List")});
            (format!("{folder}/{group}/{}s.yaml", kind.to_lowercase()), format!("{list:#}").into_bytes())
        };
        lists.0.into_iter().map(file).chain([("timestamp".into(), GATHERED.repeat(2).into())]).collect()
    }

    fn add(self, lists: &mut Lists, number: usize) {
        let (app, node, team) =
            (format!("app{number}"), format!("node{}", number / 10), format!("team{}", number / 20));
        let running =
            |spec| json!({"spec": spec, "status": {"phase": "Running", "conditions": [condition("Ready", "True")]}});
        let mut add_node = |spec: Value, ready: &str| {
            if number.is_multiple_of(10) {
                lists.add(
                    "Node",
                    "",
                    &node,
                    json!({"spec": spec, "status": {"conditions": [condition("Ready", ready)]}}),
                );
            }
        };
        match self {
            Self::Jobs => {
                let job = json!({
                    "metadata": {"ownerReferences": [{"apiVersion": "batch/v1", "kind": "CronJob", "name": "sync"}]},
                    "status": {"conditions": [condition("Failed", "True")]},
                });
                lists.add("Job.batch", "shop", &app, job);
            }
            Self::Taint | Self::LostNodes => {
                let (key, ready) = match self {
                    Self::Taint => ("dedicated", "True"),
                    _ => ("node.kubernetes.io/unreachable", "Unknown"),
                };
                add_node(json!({"taints": [{"key": key, "effect": "NoSchedule"}]}), ready);
                let mut refusal = condition("PodScheduled", "False");
                refusal["message"] = format!("node(s) had untolerated taint {{{key}: }}").into();
                lists.add("Pod", &team, &app, json!({"status": {"phase": "Pending", "conditions": [refusal]}}));
            }
            Self::Claims => {
                let deleted = json!({"deletionTimestamp": BEGAN, "finalizers": ["kubernetes.io/pvc-protection"]});
                lists.add("PersistentVolumeClaim", "shop", &app, json!({"metadata": deleted}));
                let volumes = json!([{"persistentVolumeClaim": {"claimName": app}}]);
                lists.add("Pod", "shop", &app, running(json!({"nodeName": node, "volumes": volumes})));
            }
            Self::Budgets => {
                add_node(json!({"unschedulable": true}), "True");
                lists.add("Pod", &team, &app, running(json!({"nodeName": node})));
                let status =
                    json!({"disruptionsAllowed": 0, "expectedPods": 1, "currentHealthy": 1, "desiredHealthy": 1});
                let spec = json!({"minAvailable": 1, "selector": {"matchLabels": {"app": app}}});
                lists.add("PodDisruptionBudget.policy", &team, &app, json!({"spec": spec, "status": status}));
            }
            Self::Crashes => {
                let container =
                    json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
                lists.add(
                    "Pod",
                    &app,
                    "web",
                    json!({"status": {"phase": "Running", "containerStatuses": [container]}}),
                );
            }
        }
    }
}

impl Lists {
    fn add(&mut self, kind: &'static str, namespace: &str, name: &str, mut object: Value) {
        let (bare, version) =
            kind.split_once('.').map_or((kind, "v1".into()), |(kind, group)| (kind, format!("{group}/v1")));
        (object["apiVersion"], object["kind"]) = (version.into(), bare.into());
        let uid = format!("{kind}/{namespace}/{name}");
        for (key, value) in [("name", name), ("namespace", namespace), ("uid", &uid), ("creationTimestamp", LONG_AGO)] {
            object["metadata"][key] = value.into();
        }
        object["metadata"]["labels"] = json!({"app": name});
        self.0.entry((kind, namespace.to_owned())).or_default().push(object);
    }
}

fn condition(kind: &str, status: &str) -> Value {
    json!({"type": kind, "status": status, "lastTransitionTime": BEGAN})
}
