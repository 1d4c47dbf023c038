//! Leads, and the `kb` commands on tickets. All tickets and bundles are constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::batch::{Desk, bytes_of};
use crate::layouts::{TIMES, files, list, object};
use crate::packing::write_folder;
use crate::program::{ends_with, in_formats, printed};

pub const LEDGER: &str = "cannot replay the ledger journal: segment checksum differs from its manifest entry";
pub const TIMEOUT: &str =
    r#"failed to get the list: Get "https://10.0.0.7:443/api": dial tcp 10.0.0.7:443: i/o timeout"#;

/// Writes the gather of a cluster whose one pod crashes with `error`.
pub fn crashing(desk: &Desk, folder: &str, cluster: u32, version: &str, error: &str) {
    let mut pod = object("Pod", "shop/cart");
    let looping = json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    pod["status"] = json!({"phase": "Running", "containerStatuses": [looping]});
    let version = json!({
        "apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version"},
        "spec": {"clusterID": format!("{cluster:08x}-1111-4111-8111-111111111111")},
        "status": {"desired": {"version": version}, "history": [{"state": "Completed", "version": version}]},
    });
    let tree = json!({
        "timestamp": TIMES,
        "cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml": version,
        "namespaces/shop/core/pods.yaml": list("PodList", &[pod]),
        "namespaces/shop/pods/cart/app/app/logs/previous.log": format!("2024-05-01T09:59:00Z F0501 09:59:00.000000 1 a.go:1] {error}\n"),
    });
    write_folder(&desk.path(folder), &files("", tree));
}

pub fn issue(key: &str, error: &str) -> Value {
    json!({"key": key, "self": "https://jira.example.com/rest/api/2/issue/1", "fields": {
        "summary": format!("Title of {key}"), "description": format!("It stops.\n{{code}}\n{error}\n{{code}}"),
    }})
}

fn fixed(key: &str, release: &str) -> Value {
    let mut issue = issue(key, LEDGER);
    issue["fields"]["status"] = json!({"name": "Closed"});
    issue["fields"]["resolution"] = json!({"name": "Done"});
    issue["fields"]["fixVersions"] = json!([{"name": release}]);
    issue
}

pub fn import(desk: &Desk, issues: &[Value]) {
    desk.put("export.json", json!({"issues": issues}).to_string().as_bytes());
    desk.run(0, "kb import export.json --out kb");
}

pub fn out(desk: &Desk, line: &str) -> String {
    printed(&mut desk.command(line))
}

pub fn cluster(desk: &Desk, line: &str) -> Value {
    serde_json::from_str::<Value>(&out(desk, &format!("{line} --format json"))).unwrap()["clusters"][0].take()
}

pub fn leads(desk: &Desk, bundle: &str) -> Vec<String> {
    let cluster = cluster(desk, &format!("analyze {bundle} --kb kb"));
    cluster["leads"].as_array().unwrap().iter().map(|lead| lead["id"].as_str().unwrap().to_owned()).collect()
}

/// What a team has imported must open in every later release.
#[test]
fn a_stored_import_still_gives_its_lead() {
    let desk = Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", LEDGER);
    desk.put("kb/tickets.index", include_bytes!("../data/formats/tickets-v1.index"));
    assert_eq!(leads(&desk, "mg"), ["SHOP-2"]);
}

#[test]
fn a_ticket_with_the_same_error_is_a_lead_and_changes_nothing_else() {
    let desk = Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", &format!("store \"cart-7d9f8\" at 10.1.2.3: {LEDGER}"));
    import(&desk, &[issue("SHOP-1", TIMEOUT), issue("SHOP-2", &format!("store \"till-99c4b\" at 10.9.9.9: {LEDGER}"))]);
    let mut with = cluster(&desk, "mg --kb kb");
    let (lead, root) = (&with["leads"][0], &with["findings"][0]);
    assert_eq!(with["leads"].as_array().unwrap().len(), 1);
    assert_eq!((&lead["id"], &lead["finding"], &lead["shared"]), (&json!("SHOP-2"), &root["id"], &json!([LEDGER])));
    assert_eq!(lead["url"], "https://jira.example.com/browse/SHOP-2");
    with["leads"] = json!([]);
    assert_eq!(with, cluster(&desk, "mg"));

    let reports = |line| in_formats(&["text", "markdown", "html", "jira", "plain", "json"], &mut desk.command(line));
    for ((format, plain), (_, anonymized)) in reports("mg --kb kb").into_iter().zip(reports("mg --kb kb --anonymize")) {
        assert!(plain.contains("Title of SHOP") && !anonymized.contains("SHOP"), "{format}");
    }
}

#[test]
fn what_any_program_says_is_no_lead_even_among_few_tickets() {
    let desk = Desk::new();
    let wrapper = "cannot rebuild the inventory snapshot for the warehouse shard";
    crashing(&desk, "timeout", 1, "4.16.3", TIMEOUT);
    crashing(&desk, "other-ending", 1, "4.16.3", &format!("{wrapper}: no space left on device"));
    import(
        &desk,
        &[issue("SHOP-1", TIMEOUT), issue("SHOP-2", &format!("{wrapper}: certificate signed by unknown authority"))],
    );
    assert_eq!((leads(&desk, "timeout"), leads(&desk, "other-ending")), (vec![], vec![]));
}

#[test]
fn a_few_tickets_give_three_leads_and_a_thousand_give_none() {
    let desk = Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", LEDGER);
    let many = |count: usize| (1..=count).map(|n| issue(&format!("SHOP-{n}"), LEDGER)).collect::<Vec<_>>();
    import(&desk, &[many(4), vec![fixed("SHOP-9999", "1.2.3")]].concat());
    assert_eq!(leads(&desk, "mg"), ["SHOP-9999", "SHOP-1", "SHOP-2"]);
    import(&desk, &many(1000));
    assert_eq!(leads(&desk, "mg"), [""; 0]);
}

#[test]
fn a_lead_says_whether_the_cluster_has_the_fix() {
    let desk = Desk::new();
    let clone = |key: &str, release: &str| {
        let mut clone = fixed(key, release);
        clone["fields"]["issuelinks"] =
            json!([{"type": {"name": "Cloners"}, "outwardIssue": {"key": "OCPBUGS-9000001"}}]);
        clone
    };
    import(
        &desk,
        &[fixed("OCPBUGS-9000001", "4.16.5"), clone("OCPBUGS-9000002", "4.14.9"), clone("OCPBUGS-9000003", "4.15.z")],
    );
    for (version, has_fix) in
        [("4.16.4", "no"), ("4.14.9", "yes"), ("4.15.30", "unknown"), ("4.17.1", "probably"), ("4.12.1", "unknown")]
    {
        crashing(&desk, "mg", 1, version, LEDGER);
        let leads = cluster(&desk, "mg --kb kb")["leads"].take();
        assert_eq!((leads.as_array().unwrap().len(), &leads[0]["has_fix"]), (1, &json!(has_fix)), "{version}");
        assert_eq!(leads[0]["fixed_in"], json!(["OpenShift 4.14.9", "OpenShift 4.16.5", "OpenShift 4.15.z"]));
    }
}

#[test]
fn another_products_version_is_not_held_against_the_clusters() {
    let desk = Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", LEDGER);
    import(&desk, &[fixed("SHOP-1", "4.16.1")]);
    let lead = cluster(&desk, "mg --kb kb")["leads"][0].take();
    assert_eq!((&lead["has_fix"], &lead["fixed_in"]), (&json!("unknown"), &json!(["4.16.1"])));
    desk.run(0, "kb import export.json --out kb --product openshift");
    assert_eq!(cluster(&desk, "mg --kb kb")["leads"][0]["has_fix"], "yes");
}

#[test]
fn the_table_knows_backports_and_yields_to_an_import() {
    let desk = Desk::new();
    let shown = out(&desk, "kb show ocpbugs-42815");
    for line in ["OpenShift 4.16.28\n", "OpenShift 4.14.44 (inferred)\n", "OCPBUGS-46434", "up to 20"] {
        assert!(shown.contains(line), "{shown}");
    }
    assert!(out(&desk, "kb show OCPBUGS-9000001").contains("not recorded"));
    let answer = |version: &str, line: &str| {
        crashing(&desk, "mg", 1, version, LEDGER);
        out(&desk, &format!("kb show {line} -b mg"))
    };
    assert!(answer("4.16.27", "OCPBUGS-42815").contains("lacks the fix, which came in OpenShift 4.16.28."));
    assert!(answer("4.16.28", "OCPBUGS-42815").contains("This cluster has the fix"));
    assert!(answer("4.15.6", "OCPBUGS-30804").contains("or a little later"));
    import(&desk, &[fixed("OCPBUGS-46434", "4.16.30")]);
    for id in ["OCPBUGS-46434", "OCPBUGS-42815"] {
        let shown = answer("4.16.28", &format!("{id} --kb kb"));
        assert!(
            shown.contains("lacks the fix, which came in OpenShift 4.16.30.") && shown.contains("4.17.10"),
            "{shown}"
        );
    }
}

#[test]
fn search_ranks_tickets_among_signatures() {
    let desk = Desk::new();
    let mut titled = issue("SHOP-3", TIMEOUT);
    titled["fields"]["summary"] = "The siteconfig cart is slow".into();
    import(
        &desk,
        &[issue("SHOP-1", LEDGER), issue("SHOP-2", "failed to load the siteconfig: it has no shelf"), titled],
    );
    let found = |words: &str| {
        let found: Vec<Value> =
            serde_json::from_str(&out(&desk, &format!("kb search --kb kb --format json {words}"))).unwrap();
        found.iter().map(|it| it["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(found(&format!("store cart-7d9f8: {LEDGER}"))[0], "SHOP-1");
    assert_eq!(found("shop-2"), ["SHOP-2"]);
    let mixed = found("siteconfig");
    let at = |id: &str| mixed.iter().position(|it| it == id).unwrap();
    assert!(at("acm-siteconfig-selector-not-updated") < at("SHOP-3") && at("SHOP-3") < at("SHOP-2"), "{mixed:?}");
    assert_eq!(found("zebra crossing"), [""; 0]);
}

#[test]
fn a_signature_drafted_from_a_lead_finds_the_fault() {
    for bundle in ["", " -b mg"] {
        let desk = Desk::new();
        crashing(&desk, "mg", 1, "4.16.3", LEDGER);
        import(&desk, &[fixed("SHOP-1", "1.2.3"), issue("SHOP-3", "failed to sync: timed out")]);
        assert!(desk.run(2, "kb new vague --kb kb --from SHOP-3").contains("quotes no error"));
        desk.run(0, &format!("kb new ledger --kb kb --from SHOP-1{bundle}"));
        assert!(out(&desk, "kb test --kb kb").ends_with("2 passed, 0 failed\n"));
        let findings = cluster(&desk, "mg --kb kb")["findings"].take();
        let own = findings.as_array().unwrap().iter().find(|it| it["signature"] == "ledger").unwrap();
        assert_eq!((&own["title"], &own["refs"][0]["id"]), (&json!("Title of SHOP-1"), &json!("SHOP-1")));
        assert!(ends_with(2, &mut desk.command("kb new other --kb kb --from SHOP-2")).1.contains("no imported ticket"));
    }
}

#[test]
fn last_months_cases_are_leads() {
    let desk = Desk::new();
    crashing(&desk, "march/case-812", 1, "4.16.3", LEDGER);
    desk.put("march/healthy.tar.gz", &bytes_of("healthy"));
    desk.run(0, "batch march --out results");
    let (said, warned) = ends_with(0, &mut desk.command("kb import results --out kb"));
    assert!(said.starts_with("Read 1 ticket: 1 new") && warned.is_empty(), "{said}{warned}");
    crashing(&desk, "today", 2, "4.17.1", LEDGER);
    assert!(matches!(&leads(&desk, "today")[..], [id] if id.starts_with("case-812/")));
}

#[test]
fn what_a_healthy_cluster_logged_is_no_lead() {
    let desk = Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", LEDGER);
    import(&desk, &[issue("SHOP-1", LEDGER)]);
    assert_eq!(leads(&desk, "mg"), ["SHOP-1"]);
    let healthy = json!({"verdict": "healthy", "unknown_errors": [{"example": {"text": LEDGER}}]});
    desk.put("well.json", json!({"schema_version": 1, "bundle": {}, "clusters": [healthy]}).to_string().as_bytes());
    desk.run(0, "kb import well.json --out kb");
    assert_eq!(leads(&desk, "mg"), [""; 0]);
}
