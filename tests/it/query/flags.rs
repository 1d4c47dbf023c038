//! Flags that mean the same in every command, and the spellings of `oc`.

use serde_json::{Value, json};

use super::{Desk, column};

#[test]
fn a_namespace_is_a_glob_that_all_namespaces_outranks() {
    let desk = Desk::listing();
    for line in ["get pods", "describe pods", "get pod db-0", "events", "timeline", "grep web"] {
        assert_eq!(desk.json(&format!("{line} -n 'sho*'")), desk.json(&format!("{line} -n shop")), "{line}");
        assert_eq!(desk.json(&format!("{line} -n other -A")), desk.json(&format!("{line} -A")), "{line}");
    }
    assert!(desk.ask("get pods -n 'sho*'").starts_with("NAMESPACE"));
    assert!(Desk::small().ask("logs web-1 -n 'sho*'").contains("third"));
}

#[test]
fn a_switch_takes_true_or_false() {
    let desk = Desk::small();
    desk.put(&format!("{}/previous.log", super::LOGS), "died\n");
    for (line, switches) in [
        ("get pods", &["-A", "--all-namespaces"][..]),
        ("get pods -A", &["--show-labels", "--show-kind", "--no-headers"]),
        ("get pods -A -o yaml", &["--show-managed-fields"]),
        ("logs web-1", &["-p", "--previous", "--all-containers", "--prefix"]),
    ] {
        let without = desk.ask(line);
        for switch in switches {
            let [bare, on, off] = ["", "=true", "=false"].map(|value| desk.ask(&format!("{line} {switch}{value}")));
            assert!(bare == on && on != off && off == without, "{line} {switch}");
        }
    }
    assert_eq!(desk.ask("get pod none --ignore-not-found=true"), "");
    assert_eq!(desk.ask("logs -pc app web-1 --all-containers=false"), "died\n");
    assert!(desk.remark(2, "logs web-1 -c app --all-containers").contains("not both"));
}

#[test]
fn f_is_refused_with_what_to_write_instead() {
    let desk = Desk::small();
    for line in ["get co -f json", "events -f json", "logs -f web-1", "logs web-1 --follow"] {
        assert!(desk.remark(2, line).contains("-o json"), "{line}");
    }
}

#[test]
fn logs_are_chosen_by_label_and_merged() {
    let desk = Desk::small();
    for (name, minute) in [("a", Some(2)), ("b", Some(1)), ("c", None)] {
        let metadata = json!({"name": name, "namespace": "bar", "labels": {"app": "x"}});
        let folder = format!("namespaces/bar/pods/{name}");
        desk.put(
            &format!("{folder}/{name}.yaml"),
            json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata}).to_string(),
        );
        if let Some(minute) = minute {
            desk.put(
                &format!("{folder}/app/app/logs/current.log"),
                format!("2025-04-21T11:0{minute}:00Z from {name}\n"),
            );
        }
    }
    assert_eq!(desk.ask("logs -l app=x --timestamps=false"), "[bar/b/app] from b\n[bar/a/app] from a\n");
    assert!(desk.remark(0, "logs -l app=x -n bar").contains("no log of pod bar/c was gathered"));
    assert!(desk.remark(2, "logs -l app=x -p").contains("previous run"));
    assert_eq!(desk.remark(0, "logs -l app=x -n shop"), "No resources found in shop namespace.\n");
}

#[test]
fn describe_takes_the_start_of_a_name_and_get_does_not() {
    let desk = Desk::small();
    assert_eq!(desk.json("describe pod web"), desk.json("describe pod web-1"));
    assert!(desk.remark(2, "get pod web").contains("not found"));
    assert!(desk.remark(2, "describe pod web -n other").contains("not found"));
}

#[test]
fn events_in_yaml_say_what_they_say_in_json() {
    let desk = Desk::listing();
    let events: Value = serde_yaml::from_str(&desk.ask("events -n batch -o yaml")).unwrap();
    assert!(column(&events, "reason").contains(&json!("BackoffLimitExceeded")));
    assert_eq!(events, desk.json("events -n batch"));
}
