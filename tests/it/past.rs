//! Episodes, and the analysis of a window of time.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::layouts::{analyze, cluster_version, files, list, object};
use crate::outages::{ago, cluster_with, lost_node, with_conditions};
use crate::packing::Files;
use crate::preflight::run_on;
use crate::program::{ends_with, mgtriage, sample};

const TIMEOUT: &str = "the server was unable to return a response in the time allotted";

/// Each is about `KIND/NAME`, with a reason, so many minutes ago.
fn events(all: &[(&str, &str, i64)]) -> Files {
    let event = |(number, (about, reason, minutes)): (usize, &(&str, &str, i64))| {
        let ((kind, name), mut event) = (about.split_once('/').unwrap(), object("Event", &format!("shop/e{number}")));
        let namespace = if kind == "Pod" { "shop" } else { "" };
        event["involvedObject"] = json!({"apiVersion": "v1", "kind": kind, "namespace": namespace, "name": name});
        (event["reason"], event["message"], event["type"]) = (json!(reason), json!(reason), json!("Warning"));
        (event["firstTimestamp"], event["lastTimestamp"]) = (ago(*minutes).into(), ago(*minutes).into());
        event
    };
    let items: Vec<_> = all.iter().enumerate().map(event).collect();
    files("g/", json!({"namespaces/shop/core/events.yaml": list("EventList", &items)}))
}

/// Six controllers time out five hours before the gather and then lose their leases. Each times out once more later.
fn crisis() -> Files {
    let log = format!("{} {TIMEOUT}\n", ago(300)).repeat(3)
        + &format!("{} failed to renew lease shop/lock: timed out\n{} {TIMEOUT}\n", ago(298), ago(20));
    (0..6).map(|n| (format!("g/namespaces/shop/pods/ctl{n}-0/app/app/logs/previous.log"), log.clone().into())).collect()
}

fn window(parts: &[Files], flags: &str) -> Value {
    serde_json::from_str::<Value>(&run_on(parts, 0, "analyze", &format!("-f json {flags}"))).unwrap()["clusters"][0]
        .take()
}

fn roots(cluster: &Value) -> Vec<&str> {
    let roots = cluster["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["caused_by"].is_null() && it["severity"] != "info");
    roots.map(|root| root["signature"].as_str().unwrap()).collect()
}

#[test]
fn a_crisis_within_an_install_is_an_episode_of_its_own_and_changes_no_verdict() {
    let mut version = cluster_version("a", "4.16.3");
    version["status"]["history"][0]["startedTime"] = ago(330).into();
    version["status"]["history"][0]["completionTime"] = ago(280).into();
    let parts = [cluster_with("g/", &[version]), crisis(), events(&[("Node/one", "Rebooted", 325)])];
    let cluster = &analyze(&parts)["clusters"][0];
    assert_eq!(cluster["verdict"], "healthy");
    let [install, crisis] = &cluster["episodes"].as_array().unwrap()[..] else { panic!("{}", cluster["episodes"]) };
    assert_eq!((&install["planned"], &crisis["planned"]), (&json!(true), &json!(false)));
    assert_eq!(crisis["title"], "API requests timed out; 6 containers lost a lease");
    assert_eq!((&crisis["start"], &crisis["end"]), (&json!(ago(300)), &json!(ago(298))));
    for flags in ["", "-f markdown", "-f html"] {
        assert!(run_on(&parts, 0, "analyze", flags).contains("6 containers lost a lease"), "{flags}");
    }
}

#[test]
fn episodes_are_few_and_one_that_starts_with_a_rollout_is_planned() {
    let nights: Vec<_> = (1..=20).map(|night| ("Node/one", "NodeNotReady", night * 1440)).collect();
    assert_eq!(
        analyze(&[cluster_with("g/", &[]), events(&nights)])["clusters"][0]["episodes"].as_array().unwrap().len(),
        8
    );
    let rollout = events(&[("Node/one", "OSUpdateStarted", 100), ("Node/one", "NodeNotReady", 97)]);
    assert_eq!(analyze(&[cluster_with("g/", &[]), rollout])["clusters"][0]["episodes"][0]["planned"], true);
}

#[test]
fn a_window_takes_only_its_own_lines_and_finds_the_healed_root() {
    let parts = [cluster_with("g/", &[]), crisis()];
    let cluster = window(&parts, &format!("--since {} --until {}", ago(305), ago(290)));
    assert_eq!(roots(&cluster), ["past-api-timeouts"]);
    let [root, symptom] = [0, 1].map(|at| &cluster["findings"][at]);
    assert_eq!((&root["evidence"][0]["count"], &root["evidence"][0]["time"]), (&json!(3), &json!(ago(300))));
    assert_eq!((&symptom["signature"], &symptom["caused_by"]), (&json!("past-lease-lost"), &root["id"]));
    assert_eq!(cluster["window"]["pod_logs_from"], ago(300));
    assert_eq!(window(&parts, "--since 6h --until 4h")["findings"], cluster["findings"]);
}

#[test]
fn a_window_leaves_out_the_present_and_is_never_healthy() {
    let blip = events(&[("Node/one", "NodeNotReady", 300), ("Pod/cart", "NodeNotReady", 299)]);
    let parts =
        [cluster_with("g/", &[with_conditions("Node", "one", &["Ready=True"], 290), lost_node("two", 40)]), blip];
    assert_eq!(roots(&window(&parts, "--since 6h --until 4h")), ["past-node-not-ready"]);
    assert_eq!(roots(&window(&parts, "--since 1h")), ["node-not-ready"]);
    let quiet = run_on(&parts, 3, "analyze", "--since 4h --until 2h --fail-on warning");
    assert!(quiet.starts_with("INCONCLUSIVE") && quiet.contains("Events go back to"), "{quiet}");
}

#[test]
fn a_fault_from_before_a_window_counts_only_as_the_cause_of_what_is_in_it() {
    let flags = ["--since", "2026-04-14T08:40", "--until", "2026-04-14T08:50", "-f", "json"];
    let report: Value = serde_json::from_str(&ends_with(0, mgtriage().arg(sample("node-lost")).args(flags)).0).unwrap();
    assert_eq!(roots(&report["clusters"][0]), ["node-not-ready"]);
    let unrelated = window(&[cluster_with("g/", &[lost_node("two", 400)]), crisis()], "--since 6h --until 4h");
    assert_eq!(roots(&unrelated), ["past-api-timeouts"]);
    assert_eq!(unrelated["outcomes"]["node-not-ready"], "not_applicable");
}

#[test]
fn a_window_that_the_data_does_not_cover_is_not_called_quiet() {
    let parts = [cluster_with("g/", &[]), crisis()];
    for (flags, said) in
        [("--since 20h --until 19h", "No event or log goes back"), ("--since 2031-01-01", "collected before")]
    {
        for format in ["text", "reply"] {
            let text = run_on(&parts, 0, "analyze", &format!("{flags} -f {format}"));
            assert!(text.contains(said) && !text.contains("No problem"), "{text}");
        }
    }
}

#[test]
fn a_window_that_makes_no_sense_is_refused() {
    for flags in ["--since yesterday", "--since 1h --until 2h"] {
        run_on(&[cluster_with("g/", &[])], 2, "analyze", flags);
    }
    assert!(ends_with(2, mgtriage().args(["analyze", "-", "--since", "2h"])).1.contains("as times"));
}

#[test]
fn a_lost_node_is_not_planned_because_something_else_was() {
    let is_last_planned = |parts: &[Files]| {
        analyze(parts)["clusters"][0]["episodes"].as_array().unwrap().last().unwrap()["planned"] == true
    };
    let other_node = events(&[("Node/two", "OSUpdateStarted", 100), ("Node/one", "NodeNotReady", 97)]);
    assert!(!is_last_planned(&[cluster_with("g/", &[]), other_node]));
    let mut stuck = cluster_version("a", "4.16.3");
    stuck["status"]["history"][0] = json!({"state": "Partial", "version": "4.16.3", "startedTime": ago(5000)});
    assert!(!is_last_planned(&[cluster_with("g/", &[stuck]), events(&[("Node/one", "NodeNotReady", 97)])]));
}

#[test]
fn faults_that_healed_in_a_real_control_plane_are_found_in_their_window() {
    let bundle = crate::program::project().join("tests/data/faults/healed.tar.gz");
    let flags = ["--since", "2026-04-14T08:22", "--until", "2026-04-14T08:38", "-f", "json"];
    let report: Value = serde_json::from_str(&ends_with(0, mgtriage().arg(bundle).args(flags)).0).unwrap();
    let mut found = roots(&report["clusters"][0]);
    found.sort_unstable();
    assert_eq!(found, ["past-container-exit", "past-node-not-ready", "past-pod-trouble", "past-pods-refused"]);
}

#[test]
fn the_error_of_a_line_with_several_is_the_one_that_matched() {
    let other = "Progressing: 1 of 3 pods have been updated. ".repeat(12);
    let line =
        format!(r#"msg="Degraded: {TIMEOUT}. {other}Available: the server is currently unable to handle the request""#);
    let log = format!("{} level=error {line}\n", ago(300));
    let logs =
        (0..3).map(|n| (format!("g/namespaces/shop/pods/ctl{n}-0/app/app/logs/current.log"), log.clone().into()));
    let cluster = window(&[cluster_with("g/", &[]), logs.collect()], "--since 6h --until 4h");
    let cause = cluster["findings"][0]["cause"].as_str().unwrap();
    assert!(cause.contains(TIMEOUT) && !cause.contains("currently unable"), "{cause}");
}

#[test]
fn a_reply_on_a_sound_cluster_tells_of_its_earlier_trouble() {
    let reply = run_on(&[cluster_with("g/", &[]), crisis()], 0, "analyze", "-f reply").replace('\n', " ");
    assert!(reply.contains("6 containers lost a lease") && !reply.contains("--since"), "{reply}");
}
