//! `capacity` and `api-load`.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::collectors::explore;
use crate::layouts::object;
use crate::outages::cluster_with;

fn rows(objects: &[Value], line: &str) -> Value {
    serde_json::from_str(&explore(&[cluster_with("g/", objects)], 0, &format!("{line} -o json")).0).unwrap()
}

#[test]
fn capacity_sums_live_pods_and_says_why_one_fits_nowhere() {
    let node = |name, spec: Value| {
        let mut node = object("Node", name);
        (node["spec"], node["status"]) = (spec, json!({"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}));
        node
    };
    let pod = |place, node: Value, phase| {
        let mut pod = object("Pod", place);
        pod["spec"] =
            json!({"nodeName": node, "containers": [{"name": "app", "resources": {"requests": {"cpu": "3"}}}]});
        pod["status"] = json!({"phase": phase});
        pod
    };
    let objects = [
        node("one", json!({})),
        node("two", json!({"unschedulable": true})),
        pod("shop/cart", json!("one"), "Running"),
        pod("shop/done", json!("one"), "Succeeded"),
        pod("shop/waiting", Value::Null, "Pending"),
    ];
    let rows = rows(&objects, "capacity pod/waiting -n shop");
    assert_eq!(rows[0]["cpu"], json!({"requested": 3.0, "allocatable": 4.0}));
    assert_eq!(rows[0]["placement"], json!({"fits": false, "reasons": ["it has too little cpu left"]}));
    assert_eq!(rows[1]["placement"]["reasons"], json!(["it is cordoned"]));
    let (table, notes) = explore(&[cluster_with("g/", &objects)], 0, "capacity");
    assert!(table.contains("3000m/4000m (75%)") && notes.contains("may be higher"), "{table}{notes}");
}

#[test]
fn api_load_ranks_users_and_counts_the_current_hour_once() {
    let counts = |name, removed: &str, user: &str, requests: u32| {
        let by_user =
            json!([{"username": user, "userAgent": "curl", "byVerb": [{"verb": "list", "requestCount": requests}]}]);
        let (hour, mut counts) =
            (json!({"byNode": [{"byUser": by_user}]}), object("APIRequestCount.apiserver.openshift.io", name));
        counts["status"] = json!({"removedInRelease": removed, "currentHour": hour, "last24h": [hour, hour]});
        counts
    };
    let objects = [counts("secrets.v1", "", "greedy", 450), counts("cronjobs.v1beta1.batch", "1.25", "old", 50)];
    let busiest = json!({"name": "greedy", "requests": 900, "percent": 90.0, "mostly": "list secrets.v1"});
    assert_eq!(rows(&objects, "api-load")[0], busiest);
    assert_eq!(rows(&objects, "api-load --removed --by resource")[0]["mostly"], "old");
    let (_, said) = explore(&[cluster_with("g/", &[])], 2, "api-load");
    assert!(said.contains("oc get apirequestcounts.apiserver.openshift.io"), "{said}");
}
