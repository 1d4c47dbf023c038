//! Logs that no layout places, and files with the lines of several containers. All are constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::layouts::{files, list, object};
use crate::packing::write_folder;
use crate::program::{ends_with, mgtriage, printed};

/// In a pod of OpenShift's network, twenty of these are a finding. In pasted text, one is.
pub const REFUSED: &str = "dial tcp 192.0.2.5:6443: connect: connection refused\n";

struct Bundle(TempDir);

fn pod(place: &str, containers: &[&str]) -> Value {
    let mut pod = object("Pod", place);
    pod["spec"] = json!({"containers": Vec::from_iter(containers.iter().map(|name| json!({"name": name})))});
    pod
}

fn section(container: &str, pod: &str, lines: &str) -> String {
    let whose = format!("logs for container {container} of pod {pod} ====\n");
    format!("==== START {whose}{lines}==== END {whose}")
}

impl Bundle {
    fn with(mut tree: Value) -> Self {
        let pods = [
            pod("shop/cart-7f", &["app", "proxy"]),
            pod("shop/till", &["main"]),
            pod("shop/db-0", &["db"]),
            pod("bank/db-0", &["db"]),
            pod("openshift-sdn/sdn-x7", &["sdn", "metrics"]),
        ];
        tree["state/all.json"] = list("List", &[&pods[..], &[object("Namespace", "staging")]].concat());
        let home = tempfile::tempdir().unwrap();
        write_folder(home.path(), &files("bundle/", tree));
        Self(home)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = mgtriage();
        command.env("XDG_CACHE_HOME", self.0.path()).env("MGTRIAGE_BUNDLE", self.0.path().join("bundle"));
        command.args(line.split(' '));
        command
    }

    fn ask(&self, line: &str) -> String {
        printed(&mut self.command(line))
    }

    /// The label and line of what the finding on refused connections quotes.
    fn refusal(&self) -> Option<(String, u64)> {
        // The bundled signature knows that any program can say this, and so never matches pasted text.
        let signature = include_str!("../../knowledge-base/signatures/openshift/network/sdn-connection-errors.yaml");
        let kb = tempfile::tempdir().unwrap();
        std::fs::write(kb.path().join("sdn-connection-errors.yaml"), signature.replace("    generic: true\n", ""))
            .unwrap();
        let json = printed(mgtriage().arg(self.0.path().join("bundle")).args(["-f", "json", "--kb"]).arg(kb.path()));
        let report: Value = serde_json::from_str(&json).unwrap();
        let mut findings = report["clusters"][0]["findings"].as_array().unwrap().iter();
        let quote = &findings.find(|it| it["signature"] == "sdn-connection-errors")?["evidence"][0];
        Some((quote["label"].as_str().unwrap().into(), quote["line"].as_u64().unwrap()))
    }
}

#[test]
fn a_path_gives_a_log_to_the_one_pod_that_it_can_mean() {
    let placed = [
        ("logs/shop/cart-7f/proxy.log", "shop/cart-7f/proxy"),
        ("out/operand_pod_till.log", "shop/till/main"),
        ("out/operand_pod_till.previous.log", "shop/till/main (previous)"),
        ("out/shop-cart-7f-app.log", "shop/cart-7f/app"),
        ("out/cart-7f.log", "shop/cart-7f/"),
        ("bank/db-0/logs.txt", "bank/db-0/db"),
        ("var/shop_db-0_0123456789abcdef0123456789abcdef/db/0.log", "shop/db-0/db"),
    ];
    // Two pods, another namespace, another pod, another program, and no log.
    let unplaced = ["out/db-0.log", "staging/till.log", "out/till-2.log", "till/kubelet.log", "out/till.txt"];
    let all = placed.into_iter().chain(unplaced.map(|path| (path, path)));
    let bundle = Bundle::with(all.clone().map(|(path, _)| (path, format!("needle in {path}\n"))).collect());
    let found: Value = serde_json::from_str(&bundle.ask("grep needle -o json")).unwrap();
    for (path, source) in all {
        let hit = found.as_array().unwrap().iter().find(|hit| hit["path"] == path);
        assert_eq!(hit.unwrap_or_else(|| panic!("{path} is not in {found}"))["source"], source);
    }
    assert_eq!(bundle.ask("logs till -n shop -p"), "needle in out/operand_pod_till.previous.log\n");
    assert_eq!(bundle.ask("grep needle -n bank").lines().count(), 1);
}

#[test]
fn a_log_that_names_no_container_says_so() {
    let bundle = Bundle::with(json!({"cart-7f.log": "one\n"}));
    assert_eq!(bundle.ask("logs cart-7f -n shop"), "one\n");
    assert!(
        ends_with(2, &mut bundle.command("logs cart-7f -n shop -c app")).1.contains("does not say which container")
    );
}

#[test]
fn a_placed_log_is_its_containers_and_no_pasted_text() {
    let refusal = |path: &str, text: String| Bundle::with(json!({path: text})).refusal();
    let in_sdn = |line| Some(("Log of container sdn in Pod openshift-sdn/sdn-x7".to_owned(), line));
    assert_eq!(refusal("logs/cart-7f/app.log", REFUSED.repeat(20)), None);
    assert_eq!(refusal("logs/sdn-x7/sdn.log", REFUSED.repeat(20)), in_sdn(20));
    let noted = |pod| format!("# A remark\n{}", section("sdn", pod, &REFUSED.repeat(20)));
    assert_eq!(refusal("dump.txt", noted("shop/cart-7f")), None);
    assert_eq!(refusal("dump.txt", noted("openshift-sdn/sdn-x7")), in_sdn(22));
    assert_eq!(refusal("dump.txt", noted("shop/not-here")), Some(("Pasted text".into(), 22)));
}

#[test]
fn a_pods_description_is_not_taken_for_another_pods_log() {
    for (namespace, name, counts) in
        [("shop", "till", false), ("openshift-sdn", "sdn-x7", true), ("shop", "gone", true)]
    {
        let text = format!("Name:  {name}\nNamespace:  {namespace}\nEvents:\n  Warning  Unhealthy  {REFUSED}");
        assert_eq!(Bundle::with(json!({"pod.txt": text})).refusal().is_some(), counts, "{name}");
    }
}

#[test]
fn a_dumps_log_is_split_by_container() {
    let long = format!("{}\n", "x".repeat(5000)).repeat(120);
    let quoted = section("main", "shop/till", "quoted\n");
    let text = section("app", "shop/cart-7f", &(long.clone() + &quoted)) + &section("proxy", "shop/cart-7f", "a\nb");
    for is_marked in [true, false] {
        let mut tree = json!({"shop/cart-7f/logs.txt": text});
        if is_marked {
            tree["shop/replication-controllers.json"] = list("ReplicationControllerList", &[]);
        }
        let bundle = Bundle::with(tree);
        assert_eq!(bundle.ask("logs cart-7f -n shop -c proxy"), "a\nb\n");
        assert_eq!(bundle.ask("logs cart-7f -n shop"), long.clone() + &quoted);
        let found: Value = serde_json::from_str(&bundle.ask("grep ^a$ -n shop -o json")).unwrap();
        assert_eq!((&found[0]["source"], &found[0]["line"]), (&json!("shop/cart-7f/proxy"), &json!(127)));
    }
}

#[test]
fn prefixed_lines_go_to_their_containers() {
    let text =
        "[pod/cart-7f/app] one\n[pod/cart-7f/proxy] two\nerror: lost\n[pod/cart-7f/app] three\n[pod/db-0/db] whose\n";
    let bundle = Bundle::with(json!({"all.log": text}));
    assert_eq!(bundle.ask("logs cart-7f -n shop -c app"), "one\nthree\n");
    let found: Value = serde_json::from_str(&bundle.ask("grep three|lost|whose -o json")).unwrap();
    let places = found.as_array().unwrap().iter().map(|hit| json!([hit["source"], hit["line"]]));
    assert_eq!(Value::from_iter(places), json!([["all.log", 3], ["all.log", 5], ["shop/cart-7f/app", 4]]));
}

#[test]
fn a_copy_of_a_placed_log_is_not_counted_again() {
    let (text, own) = (REFUSED.repeat(15), "namespaces/openshift-sdn/pods/sdn-x7/sdn/sdn/logs/current.log");
    let bundle = Bundle::with(json!({own: text, "extra/sdn-x7-sdn.log": text}));
    assert_eq!((bundle.refusal(), bundle.ask("logs sdn-x7 -n openshift-sdn")), (None, text));
}
