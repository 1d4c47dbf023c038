//! What ingest makes of constructed bundles: coverage, copies, clusters and damage.

use std::sync::Mutex;

use super::*;
use crate::index::CoverageState::{self, Inferred, Partial, Proven, Unknown};
use crate::index::Kind;
use crate::logs::{Origin, PatternSpec, Scope};

type Files = Vec<(String, String)>;

const WEBHOOKS: &str = "ValidatingWebhookConfiguration.admissionregistration.k8s.io";
const CLASSES: &str = "StorageClass.storage.k8s.io";
const TIMES: &str = "2024-05-01 10:00:00.1 +0000 UTC m=+0.1\n2024-05-01 12:05:00.25 +0200 CEST m=+9.1\n";
const OPERATOR: &str = "status:
  relatedObjects:
  - {group: admissionregistration.k8s.io, resource: validatingwebhookconfigurations, name: ''}
  - {group: apiextensions.k8s.io, resource: customresourcedefinitions, name: ''}
  - {group: '', resource: secrets, namespace: config, name: support}
";

fn object(api_version: &str, kind: &str, place: &str, uid: &str) -> String {
    let (namespace, name) = place.split_once('/').unwrap_or(("", place));
    format!(
        "apiVersion: {api_version}\nkind: {kind}\nmetadata:\n  name: {name}\n  namespace: '{namespace}'\n  uid: {uid}\n"
    )
}

fn list(kind: &str, items: &[String]) -> String {
    let lines = items.iter().map(|item| format!("- {}\n", item.trim_end().replace('\n', "\n  ")));
    let items = if items.is_empty() { " []\n".to_owned() } else { format!("\n{}", lines.collect::<String>()) };
    format!("apiVersion: v1\nitems:{items}kind: {kind}\nmetadata: {{}}\n")
}

fn files<const N: usize>(root: &str, files: [(&str, &str); N]) -> Files {
    files.into_iter().map(|(path, text)| (format!("{root}{path}"), text.to_owned())).collect()
}

fn must_gather(root: &str, cluster: &str) -> Files {
    let config = |kind, name| object("config.openshift.io/v1", kind, name, cluster);
    let version = config("ClusterVersion", "version") + "status:\n  desired:\n    version: 4.16.3\n";
    files(
        root,
        [
            ("version", "openshift/must-gather\n4.16\n"),
            ("timestamp", TIMES),
            ("cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml", &version),
            (
                "cluster-scoped-resources/config.openshift.io/clusteroperators/api.yaml",
                &(config("ClusterOperator", "api") + OPERATOR),
            ),
            ("cluster-scoped-resources/core/nodes/one.yaml", &object("v1", "Node", "one.example.com", cluster)),
            ("namespaces/shop/core/pods.yaml", &list("PodList", &[object("v1", "Pod", "shop/cart", "p")])),
            ("namespaces/shop/core/services.yaml", &list("ServiceList", &[])),
            ("namespaces/shop/pods/cart/app/app/logs/current.log", "2024-05-01T09:00:00.000000000Z it broke\n"),
        ],
    )
}

fn read_source(source: &Source, threads: usize, tap: Option<&dyn Tap>) -> Result<Bundle, IngestError> {
    let scope = Scope { logs: true, containers: vec!["app".into()], ..Scope::default() };
    let patterns =
        &PatternSet::new(vec![PatternSpec { regex: "it broke".into(), scope, ..PatternSpec::default() }]).unwrap();
    ingest(
        source,
        &Ingest {
            window: Default::default(),
            patterns,
            tables: crate::kb::bundled_tables(),
            limits: &Limits::default(),
            cancel: &Cancel::default(),
            threads,
            progress: None,
            tap,
        },
    )
}

fn memory(parts: &[Files]) -> Source {
    let files: std::collections::BTreeMap<_, _> = parts.concat().into_iter().collect();
    Source::Memory { name: "case".into(), files: files.into_iter().map(|(path, text)| (path, text.into())).collect() }
}

/// A later file replaces an earlier one of the same name.
fn read(parts: &[Files]) -> Bundle {
    read_source(&memory(parts), 1, None).unwrap()
}

fn read_bytes(bytes: &[u8], threads: usize) -> Result<Bundle, IngestError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bundle"), bytes).unwrap();
    read_source(&Source::Path(folder.path().join("bundle")), threads, None)
}

fn tar(files: &[(String, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.as_ref().len() as u64);
        archive.append_data(&mut header, path, content.as_ref()).unwrap();
    }
    archive.into_inner().unwrap()
}

fn state(bundle: &Bundle, kind: &str, namespace: Option<&str>) -> CoverageState {
    bundle.clusters[0].coverage(&Kind::parse(kind), namespace).state
}

#[test]
fn a_must_gather_proves_its_lists_and_implies_its_requests() {
    let bundle = read(&[must_gather("image/", "a")]);
    assert_eq!(state(&bundle, "Service", Some("shop")), Proven);
    assert_eq!(state(&bundle, "Service", Some("other")), Unknown);
    assert_eq!(state(&bundle, "Pod", None), Partial);
    assert_eq!([WEBHOOKS, CLASSES, "Widget.example.com"].map(|kind| state(&bundle, kind, None)), [Inferred; 3]);
    assert_eq!(state(&bundle, "ClusterRole.rbac.authorization.k8s.io", None), Unknown);
    assert_eq!(state(&bundle, "FlowSchema.flowcontrol.apiserver.k8s.io", None), Unknown, "collected since 4.17");
    let secret = |bundle: &Bundle, name| bundle.clusters[0].coverage_of(&Kind::parse("Secret"), "config", name).state;
    assert_eq!(secret(&bundle, "support"), Unknown, "no gather has no Secret at all");
    let some = files("image/", [("namespaces/shop/core/secrets.yaml", &list("SecretList", &[]))]);
    let bundle = read(&[must_gather("image/", "a"), some]);
    assert_eq!([secret(&bundle, "support"), secret(&bundle, "other")], [Inferred, Unknown]);
    let cluster = &bundle.clusters[0];
    assert_eq!(cluster.facts().gathered_at.unwrap().to_string(), "2024-05-01T10:05:00Z");
    assert_eq!(cluster.node_for_host("one").unwrap().name(), "one.example.com");
}

#[test]
fn a_failed_gather_keeps_only_what_is_proven() {
    for trouble in [
        files("", [("must-gather.logs", "error: gather never finished for pod x\n")]),
        files("", [("image/timestamp", &format!("{TIMES}2024-05-01 10:06:00 +0000 UTC\n"))]),
    ] {
        let bundle = read(&[must_gather("image/", "a"), trouble]);
        assert!(!bundle.summary.complete);
        assert_eq!(
            [WEBHOOKS, CLASSES, "Widget.example.com"].map(|kind| state(&bundle, kind, None) < Inferred),
            [true; 3]
        );
        assert_eq!(state(&bundle, "Service", Some("shop")), Proven);
    }
}

#[test]
fn evidence_against_a_listing_withdraws_it() {
    let webhook = "cluster-scoped-resources/admissionregistration.k8s.io/validatingwebhookconfigurations/x.yaml";
    let failure =
        "skipping gathering validatingwebhookconfigurations.admissionregistration.k8s.io due to error: timeout";
    for trouble in [(webhook, ""), ("gather.logs", failure), ("watermark.txt", "cleaned")] {
        let bundle = read(&[must_gather("", "a"), files("", [trouble])]);
        assert_eq!(state(&bundle, WEBHOOKS, None), Partial, "{trouble:?}");
        assert!(bundle.summary.complete);
    }
    let mut no_nodes = must_gather("", "a");
    no_nodes.retain(|(path, _)| !path.contains("/nodes/"));
    assert_eq!(state(&read(&[no_nodes]), CLASSES, None), Partial);
}

#[test]
fn an_operator_that_was_only_listed_vouches_for_nothing() {
    let operator = object("config.openshift.io/v1", "ClusterOperator", "api", "a") + OPERATOR;
    let path = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";
    assert_eq!(
        state(&read(&[files("", [(path, &list("ClusterOperatorList", &[operator]))])]), WEBHOOKS, None),
        Unknown
    );
}

#[test]
fn a_damaged_item_or_a_cut_costs_one_object_and_the_proof() {
    let pod = |name| object("v1", "Pod", name, "p");
    let damaged = list("PodList", &[pod("shop/a"), pod("shop/b") + "status: {phase: [}\n"]);
    let cut = list("PodList", &[pod("shop/a"), pod("shop/b")]).replace("kind: PodList\nmetadata: {}\n", "");
    for text in [damaged, cut] {
        let bundle = read(&[files("", [("namespaces/shop/core/pods.yaml", &text)])]);
        assert_eq!(format!("{:?}", bundle.clusters[0].objects()), "[Pod shop/a]");
        assert_eq!((state(&bundle, "Pod", Some("shop")), bundle.summary.gaps.len()), (Partial, 1));
    }
}

#[test]
fn an_empty_generic_list_proves_nothing() {
    let nodes = list("List", &[object("v1", "Node", "one", "n")]);
    let bundle =
        read(&[files("", [("oc_cmds/nodes", "NAME\n"), ("nodes.json", &nodes), ("pods.json", &list("List", &[]))])]);
    assert_eq!([state(&bundle, "Node", None), state(&bundle, "Pod", None)], [Proven, Unknown]);
    assert_eq!(state(&read(&[files("", [("nodes.json", &nodes)])]), "Node", None), Partial);
}

#[test]
fn troubleshoot_lists_are_proof_unless_an_error_names_them() {
    let empty = r#"{"kind": "PodList", "apiVersion": "v1", "items": []}"#;
    let errors = ("pods-errors.json", r#"{"b": "forbidden"}"#);
    let bundle = read(&[files(
        "cluster-resources/",
        [("pods/a.json", empty), ("pods/b.json", empty), errors, ("pvs.json", "[]")],
    )]);
    assert_eq!(["a", "b"].map(|namespace| state(&bundle, "Pod", Some(namespace))), [Proven, Partial]);
    assert_eq!(state(&bundle, "PersistentVolume", None), Proven);
}

#[test]
fn discovery_shows_what_is_not_served_except_in_stale_groups() {
    let discovery = "items:
- metadata: {name: example.com}
  versions:
  - freshness: Current
    resources: [{resource: geese, responseKind: {kind: Goose}, scope: Cluster, shortNames: [gs]}]
- metadata: {name: stale.io}
  versions: [{freshness: Stale}]
kind: APIGroupDiscoveryList
";
    let bundle = read(&[must_gather("", "a"), files("", [("aggregated-discovery-apis.yaml", discovery)])]);
    let serves = |kind| bundle.clusters[0].serves(&Kind::parse(kind));
    assert_eq!(["Goose.example.com", "Duck.example.com", "Duck.stale.io"].map(serves), [Some(true), Some(false), None]);
    assert_eq!(bundle.clusters[0].kind_for(None, "gs"), Some(Kind::parse("Goose.example.com")));
}

#[test]
fn the_newest_copy_and_the_fullest_log_win() {
    let newer = object("v1", "Pod", "shop/cart", "q") + "  resourceVersion: \"10\"\n";
    let copies =
        [("cart.yaml", &*newer), ("app/app/logs/previous.log", ""), ("app/app/logs/previous.insecure.log", "x\n")];
    let bundle = read(&[must_gather("a/", "a"), must_gather("b/", "a"), files("b/namespaces/shop/pods/cart/", copies)]);
    let [cluster] = &bundle.clusters[..] else { panic!("two images are one cluster") };
    assert_eq!(cluster.get(&Kind::parse("Pod"), "shop", "cart").unwrap().uid(), "q");
    let logs: Vec<_> = cluster.logs_of("shop", "cart").iter().map(|log| (log.previous, log.digest.lines)).collect();
    assert_eq!(logs, [(false, 1), (true, 1)]);
}

#[test]
fn an_event_that_both_apis_list_counts_once() {
    let core = object("v1", "Event", "shop/e", "e")
        + "involvedObject: {kind: Node, name: one, namespace: shop}\nmessage: gone\n";
    let newer =
        |name| object("events.k8s.io/v1", "Event", name, "e") + "regarding: {kind: Node, name: one}\nnote: back\n";
    let bundle = read(&[files("", [("events.yaml", &list("List", &[core, newer("shop/e"), newer("shop/f")]))])]);
    let messages: Vec<_> = bundle.clusters[0].events_about("Node", "", "one").map(|event| &*event.message).collect();
    assert_eq!(messages, ["gone", "back"]);
}

#[test]
fn other_clusters_and_other_days_are_never_merged() {
    assert_eq!(read(&[must_gather("a/", "a"), must_gather("b/", "b")]).clusters.len(), 2);
    let next_week = files("b/", [("timestamp", &TIMES.replace("05-01", "05-08"))]);
    assert_eq!(read(&[must_gather("a/", "a"), must_gather("b/", "a"), next_week]).clusters.len(), 2);
    let version = |uid| object("config.openshift.io/v1", "ClusterVersion", "version", uid);
    assert_eq!(
        read(&[files("", [("hub/cv.yaml", &version("a")), ("spoke/cv.yaml", &version("b"))])]).clusters.len(),
        2
    );
}

#[test]
fn a_log_loses_the_hits_that_its_resolved_origin_rules_out() {
    let pod = object("v1", "Pod", "n/web-1", "p") + "spec:\n  containers: [{name: app}, {name: side-car}]\n";
    let logs = [("web-1.yaml", &*pod), ("logs/web-1-app.log", "it broke\n"), ("logs/web-1-side-car.log", "it broke\n")];
    let bundle = read(&[files("namespaces/n/core/pods/", logs)]);
    let found: Vec<_> =
        bundle.clusters[0].logs().iter().map(|log| (log.origin.clone(), log.digest.hits.len())).collect();
    let origin =
        |container: &str| Origin::Container { namespace: "n".into(), pod: "web-1".into(), container: container.into() };
    assert_eq!(found, [(origin("app"), 1), (origin("side-car"), 0)]);
}

#[test]
fn alerts_are_read_from_each_source_and_a_cut_file_is_none() {
    let rules = r#"{"data":{"groups":[{"rules":[{"alerts":[{"labels":{"alertname":"A"},"state":"pending"}]}]}]}}"#;
    let alerts = |file| {
        let bundle = read(&[must_gather("", "a"), files("", [file])]);
        bundle.clusters[0]
            .alerts()
            .map(|alerts| alerts.iter().map(|alert| (alert.name.clone(), alert.firing)).collect::<Vec<_>>())
    };
    assert_eq!(alerts(("monitoring/prometheus/rules.json", rules)), Some(vec![("A".into(), false)]));
    assert_eq!(alerts(("config/alerts.json", r#"[{"labels":{"alertname":"B"}}]"#)), Some(vec![("B".into(), true)]));
    assert_eq!(
        alerts(("config/metrics", "ALERTS{alertname=\"C\",alertstate=\"firing\"} 1\n")),
        Some(vec![("C".into(), true)])
    );
    assert_eq!(alerts(("monitoring/prometheus/rules.json", &rules[..60])), None);
}

#[test]
fn ceph_outputs_keep_their_names_inside_a_nested_root() {
    let ceph = [
        ("must_gather_commands/ceph_health_detail", "HEALTH_WARN\n"),
        ("must_gather_commands/ceph_auth_list", "key: x\n"),
        ("namespaces/s/ceph.rook.io/cephclusters/c.yaml", &*object("ceph.rook.io/v1", "CephCluster", "s/c", "c")),
    ];
    let bundle = read(&[files("image/ceph/", ceph)]);
    let [cluster] = &bundle.clusters[..] else { panic!("nested roots are one cluster") };
    assert_eq!(cluster.file("ceph/must_gather_commands/ceph_health_detail").unwrap().text(), "HEALTH_WARN\n");
    assert_eq!((cluster.files().len(), cluster.objects().len()), (1, 1));
}

#[test]
fn audit_logs_go_only_to_the_tap() {
    struct Paths(Mutex<Vec<String>>);
    impl Tap for Paths {
        fn log(&self, path: &str, _section: u64, _first_line: u64) -> Option<Box<dyn Write + Send + '_>> {
            self.0.lock().unwrap().push(path.to_owned());
            Some(Box::new(std::io::sink()))
        }
    }
    let (tap, path) = (Paths(Mutex::default()), "audit_logs/kube-apiserver/one-audit.log");
    let bundle = read_source(&memory(&[files("", [(path, "{\"verb\":\"it broke\"}\n")])]), 1, Some(&tap)).unwrap();
    assert_eq!(*tap.0.lock().unwrap(), [path]);
    assert_eq!(bundle.clusters[0].audit_logs(), [path]);
    assert!(bundle.clusters[0].logs().is_empty());
}

#[test]
fn a_nested_dump_is_read_only_when_it_is_all_there_is() {
    let nested = ("hypershift-dump.tar.gz".to_owned(), tar(&must_gather("", "other")));
    assert_eq!(read_bytes(&tar(std::slice::from_ref(&nested)), 1).unwrap().clusters[0].objects().len(), 4);
    let around = must_gather("", "a").into_iter().map(|(path, text)| (path, text.into_bytes()));
    assert_eq!(read_bytes(&tar(&around.chain([nested]).collect::<Vec<_>>()), 1).unwrap().clusters.len(), 1);
}

#[test]
fn neither_order_nor_threads_show_in_the_index() {
    let long_log = "2024-05-01T09:00:00.000000000Z it broke\n".repeat(20_000);
    let log = files("b/", [("namespaces/shop/pods/web/app/app/logs/current.log", &long_log)]);
    let mut members = [must_gather("a/", "a"), must_gather("b/", "a"), log].concat();
    let describe = |bundle: Bundle| {
        let cluster = &bundle.clusters[0];
        let objects: Vec<_> = cluster.objects().iter().map(|object| (object.path(), object.source())).collect();
        let logs: Vec<_> = cluster.logs().iter().map(|log| (&log.path, &*log.digest)).collect();
        assert_eq!(cluster.logs_of("shop", "web")[0].digest.hits[0].count, 20_000);
        format!("{:?} {objects:?} {logs:?} {:?}", bundle.summary, cluster.coverage(&Kind::parse("Pod"), Some("shop")))
    };
    let expected = describe(read_bytes(&tar(&members), 1).unwrap());
    for threads in 2..5 {
        members.reverse();
        members.rotate_left(threads * 3);
        assert_eq!(describe(read_bytes(&tar(&members), threads).unwrap()), expected);
    }
}

#[test]
fn a_cut_archive_is_never_complete_and_implies_nothing() {
    let whole = tar(&must_gather("image/", "a"));
    let mut partial_reads = 0;
    for end in (600..whole.len() - 1024).step_by(97) {
        let Ok(bundle) = read_bytes(&whole[..end], 2) else { continue };
        partial_reads += 1;
        assert!(!bundle.summary.complete, "cut at {end}");
        assert!([WEBHOOKS, CLASSES, "Node"].iter().all(|kind| state(&bundle, kind, None) < Inferred), "cut at {end}");
    }
    assert!(partial_reads > 20);
}

#[test]
fn copies_of_a_config_map_share_their_data_and_still_read_whole() {
    let map = |namespace: &str| {
        let certificate = "    MIIDMjCCAhqgAwIBAgIIRoot\n".repeat(60);
        format!(
            "apiVersion: v1\ndata:\n  ca.crt: |\n{certificate}kind: ConfigMap\nmetadata:\n  name: ca\n  namespace: {namespace}\n"
        )
    };
    let bundle = read(&[["a", "b"].map(|namespace| (format!("{namespace}.yaml"), map(namespace))).into()]);
    let copy = &bundle.clusters[0].objects()[1];
    assert!(copy.outline().get("data").is_none() && copy.tree_with("data").get("data").is_some());
    assert_eq!((copy.source(), copy.outline().at("metadata.name").unwrap().line()), (map("b"), 66));
}

#[test]
fn copies_of_an_operator_share_their_spec_and_still_read_whole() {
    let csv = |namespace: &str, version: &str| {
        format!(
            "apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nmetadata:\n  name: a.v1\n  \
            namespace: {namespace}\n  note: |+\n    kept\nspec:\n  description: {}\n  version: {version}\nstatus:\n  phase: Failed\n",
            "long ".repeat(300)
        )
    };
    let texts = [("a", "1.0.0"), ("b", "1.0.0"), ("c", "1.0.1")].map(|(namespace, version)| csv(namespace, version));
    let bundle = read(&[texts.iter().enumerate().map(|(at, text)| (format!("{at}.yaml"), text.clone())).collect()]);
    let copies = bundle.clusters[0].objects();
    assert_eq!(
        Vec::from_iter(copies.iter().map(|copy| (copy.source(), copy.size()))),
        texts.map(|it| (it.clone(), it.len()))
    );
    let (outline, whole) = (copies[1].outline(), copies[1].root());
    assert!(outline.get("spec").is_none() && copies[0].has_word("long") && !copies[0].has_word("1.0.1"));
    for field in ["status.phase", "metadata.note"] {
        let [here, there] = [outline, whole].map(|root| root.at(field).map(|it| (it.line(), it.to_json())).unwrap());
        assert_eq!(here, there);
    }
}
