//! A small constructed gather with chosen text in its logs, events, annotations and environment.

use std::fs;
use std::process::Command;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{FORMATS, in_formats, mgtriage, project};

pub const NODE: &str = "ip-10-11-12-13.dc1.acmecorp.test";
pub const CLUSTER_ID: &str = "6f1c2a9e-0b7d-4c55-9a41-1d2e3f4a5b6c";
pub const ENV_PASSWORD: &str = "envswordfish";

const NOW: &str = "2025-06-01T11:59:00Z";

pub struct Planted(TempDir);

impl Planted {
    /// Each text goes into a log line, an unknown error, an event, an annotation and a label, of pods of its own.
    pub fn new(texts: &[impl AsRef<str>]) -> Self {
        let gather = Self(TempDir::new().expect("a temporary folder"));
        let (mut pods, mut events) = (Vec::new(), Vec::new());
        for (number, text) in texts.iter().map(AsRef::as_ref).enumerate() {
            let name = format!("app{number}-{NODE}");
            let env = json!([{"name": "DB_PASSWORD", "value": ENV_PASSWORD}, {"name": "MODE", "value": "fast"}]);
            // Nothing else is wrong with the idle pod, so its finding is a root and is shown in full.
            for name in [&name, &format!("idle{number}")] {
                pods.push(json!({
                    "apiVersion": "v1", "kind": "Pod",
                    "metadata": {
                        "name": name, "namespace": "shop", "labels": {"planted": text},
                        "annotations": {"note": format!("planted in an annotation {text}")},
                    },
                    "spec": {"nodeName": NODE, "containers": [{"name": "app", "env": env}]},
                    "status": {"phase": "Running"},
                }));
            }
            events.push(json!({
                "apiVersion": "v1", "kind": "Event", "metadata": {"name": name, "namespace": "shop"},
                "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": name},
                "type": "Warning", "reason": "Planted", "message": format!("planted in an event {text}"),
                "source": {"host": NODE}, "count": 9, "firstTimestamp": NOW, "lastTimestamp": NOW,
            }));
            let line = text.replace('\n', " ");
            let unknown = format!("{NOW} E0601 11:59:00.000000 1 main.go:7] something else failed with {line}\n");
            let log = format!("{}{NOW} planted in a log {line} (end)\n{unknown}", unknown.repeat(20));
            gather.write(&format!("namespaces/shop/pods/{name}/app/app/logs/current.log"), &log);
        }
        gather.write("timestamp", "2025-06-01 11:59:30 +0000 UTC m=+0.1\n2025-06-01 12:00:00 +0000 UTC m=+30.1\n");
        gather.list("namespaces/shop/core/pods.yaml", "PodList", pods);
        gather.list("namespaces/shop/core/events.yaml", "EventList", events);
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": NODE}});
        gather.list("cluster-scoped-resources/core/nodes.yaml", "NodeList", vec![node]);
        for (plural, kind, name, part, fields) in [
            ("clusterversions", "ClusterVersion", "version", "spec", json!({"clusterID": CLUSTER_ID})),
            ("dnses", "DNS", "cluster", "spec", json!({"baseDomain": "prod.acmecorp.test"})),
            ("infrastructures", "Infrastructure", "cluster", "status", json!({"infrastructureName": "acmeprod-x7k2p"})),
        ] {
            let object =
                json!({"apiVersion": "config.openshift.io/v1", "kind": kind, "metadata": {"name": name}, part: fields});
            gather.list(&format!("cluster-scoped-resources/config.openshift.io/{plural}.yaml"), "List", vec![object]);
        }
        gather
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join("gather").join(path);
        fs::create_dir_all(path.parent().expect("a folder above")).expect("the folder is made");
        fs::write(path, text).expect("the file is written");
    }

    fn list(&self, path: &str, kind: &str, items: Vec<Value>) {
        let list = json!({"apiVersion": "v1", "items": items, "kind": kind});
        self.write(path, &serde_yaml::to_string(&list).expect("JSON is YAML"));
    }

    /// Runs in a folder where it may write, with the signatures that quote the planted text.
    pub fn analyze(&self) -> Command {
        let mut command = mgtriage();
        command
            .current_dir(self.0.path())
            .args(["analyze", "gather", "--kb"])
            .arg(project().join("tests/quoting-signatures"));
        command
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    /// The report in each of `FORMATS`, from one run.
    pub fn reports(&self, flags: &[&str]) -> Vec<(&'static str, String)> {
        in_formats(&FORMATS, self.analyze().args(flags))
    }
}

/// `planted` is in lower case.
#[track_caller]
pub fn assert_absent(format: &str, report: &str, planted: &str) {
    let leak = report.lines().find(|line| line.to_lowercase().contains(planted));
    assert_eq!(leak, None, "{format} shows {planted}");
}

/// Draws the same values in every run.
pub fn draw<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).expect("a value").current()).collect()
}
