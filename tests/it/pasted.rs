//! Tables, descriptions and fragments, read as partial objects. All text here is constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex::Regex;
use serde_json::{Value, json};

use crate::library;
use crate::program::{mgtriage, printed, project, sample};

const PODS: &str = "$ oc get pods -n shop -o wide
NAME                    READY   STATUS             RESTARTS        AGE   IP            NODE       NOMINATED NODE   READINESS GATES
cart-6d5f9c7b8-x2x9q    0/1     CrashLoopBackOff   6 (2m51s ago)   23d   10.128.2.14   worker-0   <none>           <none>
stock-7c9d8f6b5-k4m2z   1/1     Running            0               23d   10.128.2.15   worker-1   <none>           <none>
";

const OPERATORS: &str = "$ oc get co
NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
console   4.16.3    True        False         False      41d
ingress   4.16.3    True        False         True       2h      The \"default\" ingress controller reports that it can't reach one of its routers at all
";

const POD: &str = "Name:             cart-6d5f9c7b8-x2x9q
Namespace:        shop
Priority:         0
Node:             worker-0/10.0.0.20
Start Time:       Sun, 01 Jun 2025 11:00:00 +0000
Labels:           app=cart
Annotations:      <none>
Status:           Running
IP:               10.128.2.14
Controlled By:    ReplicaSet/cart-6d5f9c7b8
Containers:
  server:
    Image:          registry.example.com/shop/cart@sha256:0a1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e5f60718293a4b5c6d7e8f9
    Port:           8080/TCP
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
      Started:      Sun, 01 Jun 2025 11:56:00 +0000
      Finished:     Sun, 01 Jun 2025 11:57:00 +0000
    Ready:          False
    Restart Count:  6
    Limits:
      memory:  64Mi
    Environment:
      DB_PASSWORD:  hunter2hunter2
    Mounts:         <none>
Conditions:
  Type           Status
  Ready          False
  PodScheduled   True
Volumes:         <none>
QoS Class:       Burstable
Node-Selectors:  <none>
Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
Events:
  Type     Reason   Age                  From     Message
  ----     ------   ----                 ----     -------
  Warning  BackOff  30s (x99 over 59m)   kubelet  Back-off restarting failed container server in pod cart-6d5f9c7b8-x2x9q
";

const RESOURCE: &str = "Name:         main
Namespace:    shop
Labels:       <none>
Annotations:  <none>
API Version:  example.com/v1
Kind:         Store
Metadata:
  Creation Timestamp:  2025-06-01T10:00:00Z
Spec:
  Replicas:  2
Status:
  Conditions:
    Last Transition Time:  2025-06-01T10:05:00Z
    Status:                True
    Type:                  Accepted
    Last Transition Time:  2025-06-01T10:06:00Z
    Message:               the shelf called north is gone, so nothing that is ordered can be put anywhere
    Reason:                ShelfLost
    Status:                False
    Type:                  Ready
Events:                    <none>
";

const CONDITIONS: &str = "The pool has:

  conditions:
  - lastTransitionTime: \"2025-06-01T10:00:00Z\"
    message: one of the nodes of this pool reports that it is degraded, and has done so for some time
    status: \"True\"
    type: NodeDegraded
";

const UPGRADE: &str = "$ oc adm upgrade
Failing=True:

  Reason: ClusterOperatorDegraded
  Message: Cluster operator dns is degraded

info: An upgrade is in progress. Unable to apply 4.16.4: wait has exceeded 40 minutes for these operators: dns
";

fn analysis_of(files: &[(&str, &str)]) -> Value {
    let files = files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect();
    json!(library::analysis_of(files))
}

fn cluster_of(text: &str) -> Value {
    analysis_of(&[("ticket.txt", text)])["clusters"][0].take()
}

fn roots(cluster: &Value) -> Vec<String> {
    let findings = cluster["findings"].as_array().unwrap().iter();
    let roots = findings.filter(|it| it["caused_by"].is_null() && it["severity"] != "info");
    roots
        .map(|it| format!("{} {}", it["signature"].as_str().unwrap(), it["subjects"][0]["name"].as_str().unwrap()))
        .collect()
}

fn wrapped(text: &str) -> String {
    let wrap = |mut line: &str| {
        let mut lines = String::new();
        while let Some(at) = line.get(..76).and_then(|head| head.trim_end().rfind(' ')).filter(|at| *at > 12) {
            lines += &format!("{}\n", line[..at].trim_end());
            line = line[at..].trim_start();
        }
        lines + line + "\n"
    };
    text.lines().map(wrap).collect()
}

/// A text as tickets carry it.
fn variants(text: &str) -> Vec<(&'static str, String)> {
    let gaps = Regex::new(r"(\S)  +").unwrap();
    vec![
        ("plain", text.into()),
        ("Markdown", format!("It broke on Monday, and we don't know why.\n\n```\n{text}```\nAny idea?\n")),
        ("Jira", format!("{{code:java}}{}{{code}}\n", text.trim_end())),
        ("mail", text.lines().map(|line| format!("> > {line}\r\n")).collect()),
        ("collapsed", gaps.replace_all(text, "$1 ").into()),
        ("tabs", gaps.replace_all(text, "$1\t").into()),
        ("unindented", text.lines().map(|line| format!("{}\n", line.trim_start())).collect()),
        ("wrapped", wrapped(text)),
        (
            "word processor",
            Regex::new("\"(.*?)\"")
                .unwrap()
                .replace_all(text, "“$1”")
                .replace('\'', "’")
                .replace("  ", " \u{a0}")
                .replace(" -n", " –n"),
        ),
    ]
}

#[test]
fn every_form_reads_the_same_however_a_ticket_carries_it() {
    for (text, root) in [
        (PODS, "pod-crash-looping cart-6d5f9c7b8-x2x9q"),
        (OPERATORS, "operator-unavailable-or-degraded ingress"),
        (POD, "pod-out-of-memory cart-6d5f9c7b8-x2x9q"),
        (RESOURCE, "custom-resource-failing main"),
        (CONDITIONS, "pool-degraded UNNAMED"),
        (UPGRADE, "update-failing version"),
    ] {
        let objects = cluster_of(text)["objects"].take();
        for (variant, text) in variants(text) {
            let cluster = cluster_of(&text);
            assert_eq!((roots(&cluster), &cluster["objects"]), (vec![root.to_owned()], &objects), "{variant}:\n{text}");
        }
    }
}

#[test]
fn what_oc_prints_gives_the_root_that_the_yaml_does() {
    let printed =
        |name: &str| library::report(project().join(format!("tests/data/pasted/{name}.tar.gz")))["clusters"][0].take();
    let signatures =
        |cluster: &Value| Vec::from_iter(roots(cluster).iter().map(|it| it.split(' ').next().unwrap().to_owned()));
    for name in ["healthy", "node-lost", "siteconfig-selector", "webhook-backend-down"] {
        let text = printed(name);
        assert_eq!(signatures(&text), signatures(&library::report(sample(name))["clusters"][0]), "{name}");
        assert_ne!(text["verdict"], "healthy");
    }
    for (name, signature) in [
        ("quota-exhausted", "quota-refuses-pods"),
        ("storage-class-missing", "storage-class-missing"),
        ("namespace-stuck", "api-service-unavailable"),
        ("ssp-not-restored", "ssp-does-not-restore-deleted-objects"),
        ("acm-helm-ownership", "acm-hub-upgrade-helm-ownership"),
        ("olm-descriptor-value", "olm-descriptor-value-not-byte"),
    ] {
        assert_eq!(signatures(&printed(name)), [signature], "{name}");
    }
}

#[test]
fn the_tables_that_people_paste_are_known_by_their_heading() {
    for (table, root) in [
        ("NAME STATUS ROLES AGE VERSION\nworker-0 NotReady worker 9d v1.29.6", "node-not-ready worker-0"),
        ("NAME READY UP-TO-DATE AVAILABLE AGE\ncart 0/2 2 0 9d", "workload-short-of-replicas cart"),
        (
            "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE\ncart LoadBalancer 172.30.0.9 <pending> 80:30080/TCP 9d",
            "load-balancer-has-no-address cart",
        ),
        ("NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE\ndata Lost pv-1 0 thin 9d", "claim-not-bound data"),
        (
            "NAME CONFIG UPDATED UPDATING DEGRADED MACHINECOUNT READYMACHINECOUNT UPDATEDMACHINECOUNT DEGRADEDMACHINECOUNT AGE\nworker rendered-worker-1 False True True 3 2 2 1 9d",
            "pool-degraded worker",
        ),
        ("NAME PHASE TYPE REGION ZONE AGE\nworker-a-x7k2p Failed 9d", "machine-not-running worker-a-x7k2p"),
        (
            "NAME STATE CONSUMER ONLINE ERROR AGE\nhost-0 inspecting true inspection error 9d",
            "bare-metal-host-error host-0",
        ),
        (
            "NAME AGE SIGNERNAME REQUESTOR REQUESTEDDURATION CONDITION\ncsr-b7k2p 3h kubernetes.io/kubelet-serving system:node:worker-0 <none> Pending",
            "node-certificate-request-pending csr-b7k2p",
        ),
        (
            "NAME DISPLAY VERSION REPLACES PHASE\nshop.v1.2.0 The Shop Operator 1.2.0 shop.v1.1.0 Failed",
            "csv-not-succeeded shop.v1.2.0",
        ),
        (
            "NAME VERSION AVAILABLE PROGRESSING SINCE STATUS\nversion 4.16.3 True True 2h Unable to apply 4.16.4: an operator is degraded",
            "update-failing version",
        ),
        (
            "NAMESPACE NAME READY STATUS RESTARTS AGE LABELS\nshop cart-0 0/1 ImagePullBackOff 0 9d app=cart",
            "pod-cannot-pull-image cart-0",
        ),
        ("cart-0 0/1 Init:CrashLoopBackOff 7 (1m ago) 9d", "pod-crash-looping cart-0"),
        ("dns 4.16.3 False True True 5m", "operator-unavailable-or-degraded dns"),
    ] {
        assert_eq!(roots(&cluster_of(table)), [root], "{table}");
    }
}

#[test]
fn programs_report_objects_too() {
    let installer = "level=info msg=Cluster operator dns Progressing is False with AsExpected: \n\
        level=error msg=Cluster operator console Available is False with Route_Lost: its route does not answer\n";
    let cluster = &analysis_of(&[(".openshift_install.log", installer)])["clusters"][0];
    assert_eq!(roots(cluster), ["operator-unavailable-or-degraded console"]);
    assert_eq!(cluster["state"]["operators"]["total"], 1);
    assert_eq!(cluster_of("$ oc adm upgrade\nCluster version is 4.16.3\n")["version"], "4.16.3");
}

#[test]
fn a_field_that_the_text_does_not_show_is_unknown() {
    let named = cluster_of("$ oc get pods -n shop\nNAME     AGE\ncart-0   9d\n");
    assert_eq!(named["objects"], json!({"Pod": 1}));
    for check in
        ["pod-crash-looping", "pod-not-ready", "pod-unschedulable", "pod-stuck-terminating", "pod-out-of-memory"]
    {
        assert_eq!(named["outcomes"][check], "undetermined", "{check}");
    }
    let row = cluster_of(PODS);
    assert_eq!(
        [&row["outcomes"]["pod-out-of-memory"], &row["outcomes"]["pod-stuck-terminating"]],
        ["undetermined", "clear"]
    );
    assert_eq!(row["findings"][0]["title"], "A container of cart keeps crashing");
}

#[test]
fn readings_merge_and_each_cites_its_own_line() {
    let table = PODS.split_once('\n').unwrap().1;
    let analysis = analysis_of(&[("pods.txt", table), ("cart.txt", POD)]);
    let cluster = &analysis["clusters"][0];
    assert_eq!(cluster["objects"]["Pod"], 2);
    let evidence = &cluster["findings"][0]["evidence"][0];
    assert_eq!(
        json!([evidence["path"], evidence["line"], evidence["text"]]),
        json!(["cart.txt", 18, "Reason:  OOMKilled, Exit Code:  137"])
    );
    assert!(!analysis.to_string().contains("hunter2"));
}

#[test]
fn a_served_object_outranks_the_text_and_a_manifest_does_not() {
    let manifest = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: cart-6d5f9c7b8-x2x9q\n  namespace: shop\n";
    let roots_beside = |yaml: &str| roots(&analysis_of(&[("pods.txt", PODS), ("pod.yaml", yaml)])["clusters"][0]);
    assert_eq!(roots_beside(manifest).len(), 1);
    assert_eq!(roots_beside(&format!("{manifest}status:\n  phase: Succeeded\n")), [""; 0]);
}

#[test]
fn only_an_unfiltered_table_proves_an_absence() {
    let claim = "$ oc get pvc -n shop\nNAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\n\
        data   Pending                                      thin           3h\n";
    let classes = "NAME   PROVISIONER   RECLAIMPOLICY   VOLUMEBINDINGMODE   ALLOWVOLUMEEXPANSION   AGE\n\
        fast   example.com   Delete          Immediate           false                  9d\n";
    for (command, after, outcome) in [
        ("$ oc get sc", "", "matched"),
        ("$ oc get sc | head -2", "", "undetermined"),
        ("$ oc get sc -l tier=gold", "", "undetermined"),
        ("$ oc get sc fast", "", "undetermined"),
        ("$ oc get sc", "...\n", "undetermined"),
        ("", "", "undetermined"),
    ] {
        let cluster = cluster_of(&format!("{claim}\n{command}\n{classes}{after}"));
        assert_eq!(cluster["outcomes"]["storage-class-missing"], outcome, "{command} {after}");
    }
}

#[test]
fn a_row_that_is_cut_or_ambiguous_is_a_gap_that_names_its_line() {
    for (text, problem) in [
        (&format!("{PODS}till-0                  0/1     Pend\n")[..], "line 5: this row of a table is cut"),
        (
            "NAME PHASE TYPE REGION ZONE AGE\nworker-a Running large 9d\n",
            "line 2: this row of a table can be read in several ways",
        ),
    ] {
        let gaps = analysis_of(&[("ticket.txt", text)])["bundle"]["gaps"].take();
        assert!(gaps[0]["problem"].as_str().unwrap().starts_with(problem), "{gaps}");
    }
}

#[test]
fn ages_count_without_a_date_and_no_date_is_made_up() {
    let severity = |last: &str| {
        let cluster = cluster_of(&format!("NAME READY STATUS RESTARTS AGE\ncart-0 1/1 Running 40 ({last} ago) 2d\n"));
        assert!(!cluster.to_string().contains("1997-"));
        cluster["findings"][0]["severity"].clone()
    };
    assert_eq!([severity("3m"), severity("30h")], ["warning", "info"]);
}

#[test]
fn prose_is_no_table() {
    let cluster = cluster_of(
        "NAME OF THE CUSTOMER\n\nStatus: open\nState: Texas\nnodes are Ready and pods run 2/3 of the time\ntype: question\n",
    );
    assert_eq!(json!([cluster["objects"], cluster["findings"]]), json!([{}, []]));
}

#[test]
fn a_tracker_id_in_a_ticket_is_looked_up() {
    let notes =
        cluster_of("Is this https://access.redhat.com/solutions/7116347, or OCPBUGS-99999999?\n")["notes"].to_string();
    assert!(notes.contains("KCS-7116347: ") && notes.contains("acm-siteconfig-selector-not-updated"), "{notes}");
    assert!(notes.contains("OCPBUGS-99999999, which no check covers"), "{notes}");
}

#[test]
fn a_curly_apostrophe_hides_no_wording() {
    let error = "error validating existing CRs against new CRD's schema for \"widgets.example.com\": conversion webhook for \
        example.com/v1alpha1, Kind=Widget failed: Post \"https://widgets.shop.svc:443/convert\": service \"widgets\" not found";
    let straight = roots(&cluster_of(error));
    assert!(!straight[0].starts_with("pasted-error"), "{straight:?}");
    assert_eq!(roots(&cluster_of(&error.replace('\'', "’"))), straight);
}

#[test]
fn pasted_text_can_be_explored_and_is_never_called_sound() {
    let folder = tempfile::tempdir().unwrap();
    let run = |text: &str, words: &str| {
        std::fs::write(folder.path().join("ticket.txt"), text).unwrap();
        printed(
            mgtriage().args(words.split(' ')).current_dir(&folder).env("XDG_CACHE_HOME", folder.path().join("cache")),
        )
    };
    let table = "$ oc get pods -n shop\nNAME READY STATUS RESTARTS AGE\ncart-0 2/2 Running 0 9d\n";
    let row = run(table, "get pods -n shop -o wide --no-headers -b ticket.txt");
    assert_eq!(
        Vec::from_iter(row.split_whitespace().take(7)),
        ["cart-0", "2/2", "Running", "0", "9d", "<unknown>", "<unknown>"]
    );
    let said = run(table, "ticket.txt");
    assert!(said.contains("No check explains this text") && !said.contains("No problem"), "{said}");
    let page = run(POD, "describe pod cart -n shop -b ticket.txt");
    assert!(page.contains("OOMKilled") && page.contains("Back-off restarting"), "{page}");
    let said = run(&format!("On OCP 4.16.12:\n\n{table}"), "ticket.txt");
    assert!(said.contains("OpenShift 4.16.12 as the text says"), "{said}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_text_fails_no_check(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..60_usize, "[ \n\t:/é0-9A-Z-]{0,3}"), 1..12)) {
        let mut text: Vec<char> = [PODS, OPERATORS, POD, "\n", RESOURCE, "\n", CONDITIONS, UPGRADE].concat().chars().collect();
        for (at, length, new) in edits {
            let at = at.index(text.len());
            text.splice(at..(at + length).min(text.len()), new.chars());
        }
        let cluster = cluster_of(&String::from_iter(text));
        prop_assert!(cluster["outcomes"].as_object().unwrap().values().all(|outcome| outcome != "failed"), "{}", cluster["notes"]);
    }
}

#[test]
fn a_restart_count_that_is_no_number_fails_no_check() {
    assert!(POD.contains("Restart Count:  6"));
    let cluster = cluster_of(&POD.replace("Restart Count:  6", "Restart Count:  6Z"));
    assert!(cluster["outcomes"].as_object().unwrap().values().all(|it| it != "failed"), "{}", cluster["notes"]);
    assert_eq!(roots(&cluster), roots(&cluster_of(POD)));
}

#[test]
fn a_pod_is_explained_by_its_own_log_and_not_by_another_s_or_by_its_node() {
    let nodes = "$ oc get nodes
NAME       STATUS                     ROLES    AGE    VERSION
worker-0   Ready,SchedulingDisabled   worker   412d   v1.29.9
";
    let own = "$ oc logs cart-6d5f9c7b8-x2x9q -n shop\nFATAL dial tcp 172.30.44.9:5432: connect: connection refused\n";
    let other = "$ oc logs -n storage deploy/provisioner\nERROR write /data/a: no space left on device\n";
    for (logs, expected) in [(&[own, other][..], Some("connection refused")), (&[other], None)] {
        let report = crate::program::report_on("ticket.txt", [&[nodes, PODS], logs].concat().join("\n").as_bytes());
        let mut findings = report["clusters"][0]["findings"].as_array().unwrap().iter();
        let crash = findings.find(|it| it["signature"] == "pod-crash-looping").unwrap();
        let cause = crash["cause"].as_str().unwrap();
        assert!(crash["caused_by"].is_null(), "{crash}");
        assert!(["no space", "unknown", "not collected"].iter().all(|words| !cause.contains(words)), "{cause}");
        assert!(expected.is_none_or(|words| cause.contains(words)), "{cause}");
    }
}

#[test]
fn a_client_follows_the_workload_that_it_calls_and_no_error_is_told_twice() {
    let ticket = |host: &str| {
        format!(
            "$ oc get pods -n shop
NAME                   READY   STATUS             RESTARTS      AGE
cart-6d5f9c7b8-x2x9q   0/1     CrashLoopBackOff   31 (2m ago)   12d
stock-0                0/1     CrashLoopBackOff   33 (1m ago)   40d

$ oc logs cart-6d5f9c7b8-x2x9q -n shop
ERROR cannot start: Connection to {host}:5432 refused

$ oc logs stock-0 -n shop
FATAL write /data/wal: no space left on device
"
        )
    };
    assert_eq!(roots(&cluster_of(&ticket("stock"))), ["pod-crash-looping stock-0"]);
    assert_eq!(roots(&cluster_of(&ticket("stock.elsewhere.svc"))).len(), 2);
}

#[test]
fn an_operator_s_row_follows_the_pods_of_its_namespace_and_has_no_made_up_date() {
    let pods = PODS.replace("-n shop", "-n openshift-ingress").replace("cart", "router");
    let cluster = cluster_of(&[OPERATORS, &pods].join("\n"));
    assert_eq!(roots(&cluster), ["pod-crash-looping router-6d5f9c7b8-x2x9q"]);
    assert_eq!(cluster["episodes"].as_array().map_or(0, Vec::len), 0, "{}", cluster["episodes"]);
}

#[test]
fn a_deployment_s_row_takes_the_refusal_of_its_own_replica_set() {
    let ticket = |row: &str, replica_set: &str, age: &str, more: &str| {
        cluster_of(&format!(
            "$ oc get deploy -n shop\nNAME READY UP-TO-DATE AVAILABLE AGE\n{row} 52m\n\n$ oc get events -n shop
LAST SEEN   TYPE      REASON         OBJECT   MESSAGE
{age}   Warning   FailedCreate   replicaset/{replica_set}-7d9f8c6b5d   Error creating: pods \"{replica_set}-7d9f8c6b5d-x2k9p\" \
is forbidden: exceeded quota: compute, requested: limits.memory=2Gi, used: limits.memory=7Gi, limited: limits.memory=8Gi\n{more}"
        ))
    };
    let refused = ticket("cart 0/3 0 0", "cart", "2m", "");
    assert_eq!(roots(&refused), ["quota-refuses-pods compute"]);
    // Another workload's event, and three that are over.
    let created = "1m   Normal   SuccessfulCreate   replicaset/cart-7d9f8c6b5d   Created pod: cart-7d9f8c6b5d-k4m2z\n";
    for other in [
        ticket("cart 0/3 0 0", "cart-db", "2m", ""),
        ticket("cart 0/3 3 0", "cart", "2m", ""),
        ticket("cart 0/3 1 0", "cart", "45m", ""),
        ticket("cart 0/3 1 0", "cart", "2m", created),
    ] {
        assert!(roots(&other).contains(&"workload-short-of-replicas cart".into()), "{:?}", roots(&other));
    }
}

#[test]
fn a_stated_version_is_shown_as_the_text_s_word_unless_it_is_a_plan() {
    assert_eq!(cluster_of(&format!("We run OpenShift 4.16.12.\n\n{PODS}"))["stated_version"], "4.16.12");
    assert!(cluster_of(&format!("We plan to install OpenShift 4.16.12.\n\n{PODS}"))["stated_version"].is_null());
    assert!(cluster_of(PODS)["stated_version"].is_null());
}

#[test]
fn a_pod_s_row_takes_no_event_of_another_workload_and_no_placeholder_misleads() {
    let cluster = cluster_of(
        "$ oc get pods -n shop
NAME                   READY   STATUS             RESTARTS   AGE
trial                  0/1     ImagePullBackOff   0          19d
till-6d5f9c7b8-x2x9q   0/1     Running            0          19d

$ oc get events -n shop
LAST SEEN   TYPE      REASON         OBJECT                      MESSAGE
30s         Warning   FailedCreate   replicaset/cart-7c9d8f6b5   Error creating: pods \"cart-7c9d8f6b5-k4m2z\" is forbidden: exceeded quota: compute
",
    );
    let of = |signature: &str| {
        cluster["findings"].as_array().unwrap().iter().find(|it| it["signature"] == signature).unwrap().to_string()
    };
    let (pull, unready) = (of("pod-cannot-pull-image"), of("pod-not-ready"));
    assert!(!pull.contains("quota") && pull.contains("oc image info IMAGE"), "{pull}");
    assert!(!unready.contains("quota") && !unready.contains("\"NAME"), "{unready}");
}
