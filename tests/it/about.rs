//! `--about`: from a complaint to the roots that reach it, and to no others.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::planted::{NODE, Planted, assert_absent};
use crate::program::{ends_with, mgtriage, printed, project};

const HOST: &str = "shop.apps.prod.acmecorp.test";
const LONG_AGO: &str = "2025-06-01T09:00:00Z";

fn application(name: &str, is_up: bool) -> [Value; 3] {
    let metadata = json!({"name": name, "namespace": "shop", "labels": {"app": name}, "creationTimestamp": LONG_AGO});
    let waiting = json!({"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image \"a:1\""}});
    let status = json!({
        "phase": if is_up { "Running" } else { "Pending" },
        "conditions": [{"type": "Ready", "status": if is_up { "True" } else { "False" }, "lastTransitionTime": LONG_AGO}],
        "containerStatuses": [{"name": "app", "image": "a:1", "ready": is_up, "state": if is_up { json!({"running": {}}) } else { waiting }}],
    });
    let path = if is_up { "/" } else { "/cart" };
    [
        json!({
            "apiVersion": "route.openshift.io/v1", "kind": "Route", "metadata": metadata,
            "spec": {"host": HOST, "path": path, "to": {"kind": "Service", "name": name}},
        }),
        json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": {"selector": {"app": name}}}),
        json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": status,
            "spec": {"nodeName": "worker-0", "containers": [{"name": "app", "image": "a:1"}]},
        }),
    ]
}

/// One host, whose `/cart` is down and whose `/` is up, and a lost node that neither runs on.
fn shop() -> TempDir {
    let node = |name: &str, status: &str| {
        let ready =
            json!({"type": "Ready", "status": status, "reason": "NodeStatusUnknown", "lastTransitionTime": LONG_AGO});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": {"conditions": [ready]}})
    };
    let nodes = [node("worker-0", "True"), node("worker-1", "Unknown")];
    let items: Vec<_> = application("cart", false).into_iter().chain(application("web", true)).chain(nodes).collect();
    let folder = TempDir::new().expect("a temporary folder");
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    std::fs::write(folder.path().join("all.yaml"), serde_yaml::to_string(&list).expect("JSON is YAML"))
        .expect("the file is written");
    folder
}

fn about(bundle: impl AsRef<std::path::Path>, what: &str) -> Command {
    let mut command = mgtriage();
    command.arg("analyze").arg(bundle.as_ref()).args(["--about", what]);
    command
}

fn cluster(command: &mut Command) -> Value {
    serde_json::from_str::<Value>(&printed(command.args(["--format", "json"]))).expect("the report is JSON")["clusters"]
        [0]
    .take()
}

fn names(subjects: &Value) -> Vec<String> {
    let name = |it: &Value| {
        format!(
            "{} {}",
            it["kind"].as_str().expect("a subject is named"),
            it["name"].as_str().expect("a subject is named")
        )
    };
    subjects.as_array().expect("a list of subjects").iter().map(|it| name(it.get("subject").unwrap_or(it))).collect()
}

#[test]
fn a_url_leads_to_the_pod_behind_its_route_and_past_the_worse_root() {
    let (shop, out) = (shop(), TempDir::new().unwrap());
    let mut command = about(shop.path(), &format!("HTTPS://{}:443/cart/1?a=b", HOST.to_uppercase()));
    let formats = ["txt", "md", "jira", "plain", "reply"].map(|it| out.path().join(format!("a.{it}")));
    formats.iter().for_each(|path| _ = command.arg("-o").arg(path));
    let cluster = cluster(&mut command);
    let paths = cluster["about"]["paths"].as_array().unwrap();
    assert_eq!(paths.len(), 1, "{paths:?}");
    let hops = names(&paths[0]["hops"]);
    assert_eq!([&hops[0], &hops[1], &hops[hops.len() - 1]], ["Route cart", "Service cart", "Pod cart"]);
    assert_eq!(cluster["findings"][0]["id"], paths[0]["root"]);
    assert_eq!(cluster["findings"][0]["signature"], "pod-cannot-pull-image");
    for path in formats {
        let text = std::fs::read_to_string(&path).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        let (own, other) = (text.find("cannot be pulled").unwrap(), text.rfind("stopped reporting").unwrap());
        assert!(own < other && text.contains("Route shop/cart") && text.contains("Service "), "{text}");
    }
}

#[test]
fn with_nothing_wrong_on_the_path_it_says_what_it_saw_and_the_verdict_stays() {
    let (shop, out) = (shop(), TempDir::new().unwrap());
    let json = out.path().join("a.json");
    let (text, _) = ends_with(1, about(shop.path(), "Routes/SHOP/Web").args(["--fail-on", "warning", "-o"]).arg(&json));
    let cluster = &serde_json::from_slice::<Value>(&std::fs::read(json).unwrap()).unwrap()["clusters"][0];
    assert_eq!(cluster["about"]["paths"], json!([]));
    assert_eq!(names(&cluster["about"]["checked"]), ["Route web", "Service web", "Pod web", "Node worker-0"]);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in
        ["No problem was found on the path of Route shop/web", "Not seen", "for namespace in shop", "no link to it"]
    {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn the_walk_comes_to_all_that_an_application_uses_and_to_nothing_else() {
    let cluster = cluster(&mut about(project().join("tests/data/about-path.yaml"), "www.example.com"));
    let relied_on = "Ingress web, Service web, Deployment web, Pod web-1, Service db, Service cache, \
        Service queue, PersistentVolumeClaim files, PersistentVolume disk";
    let near = "NetworkPolicy open, ValidatingWebhookConfiguration policy, ResourceQuota team, \
        HorizontalPodAutoscaler web, Node worker-0, Secret tls, ConfigMap settings, Service mail";
    assert_eq!(names(&cluster["about"]["checked"]).join(", "), format!("{relied_on}, {near}"));
}

#[test]
fn a_backend_counts_only_if_the_route_needs_it() {
    let first_root = |objects: Vec<Value>| {
        let folder = tempfile::tempdir().expect("a folder");
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
        std::fs::write(folder.path().join("all.json"), list.to_string()).expect("it is written");
        let cluster = cluster(&mut about(folder.path(), "route/shop/cart"));
        let mut findings = cluster["findings"].as_array().expect("findings").iter();
        findings.find(|it| it["id"] == cluster["about"]["paths"][0]["root"]).map(|it| it["signature"].clone())
    };
    let stopped = json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "cart-old", "namespace": "shop"},
        "spec": {"replicas": 0, "template": {"metadata": {"labels": {"app": "cart"}}}},
    });
    let [route, service, pod] = application("cart", true);
    let mut elsewhere = pod.clone();
    elsewhere["metadata"]["labels"] = json!({});
    let without_pods = vec![route.clone(), service.clone(), stopped.clone(), elsewhere];
    assert_eq!(first_root(without_pods), Some("workload-scaled-to-zero".into()));
    assert_eq!(first_root(vec![route, service, stopped, pod]), None);

    let mut broken = application("cart", false);
    assert_eq!(first_root(broken.to_vec()), Some("pod-cannot-pull-image".into()));
    broken[0]["spec"]["to"]["weight"] = 0.into();
    assert_eq!(first_root(broken.to_vec()), None);
}

#[test]
fn each_spelling_finds_the_object_or_is_refused_with_the_reason() {
    let shop = shop();
    for (what, wanted) in [
        ("svc/cart", &["Service cart"][..]),
        ("no/WORKER-1", &["Node worker-1"]),
        ("Pod shop/web", &["Pod web"]),
        ("project/shop", &["Namespace shop"]),
        (HOST, &["Route cart", "Route web"]),
    ] {
        assert_eq!(names(&cluster(&mut about(shop.path(), what))["about"]["subjects"]), wanted, "{what}");
    }
    for (what, why) in [
        (
            "shop/cart",
            "3 objects are called \"cart\"; name one of them: pod/shop/cart, service/shop/cart, route/shop/cart",
        ),
        ("pod/shop/carts", "did you mean pod/shop/cart?"),
        ("servcie/shop/cart", "no resource type \"servcie\"; did you mean service"),
        ("https://shops.apps.prod.acmecorp.test", "no Route in the bundle has the host"),
        ("billing", "oc adm inspect ns/billing"),
    ] {
        let (stdout, stderr) = ends_with(2, &mut about(shop.path(), what));
        assert!(stdout.is_empty() && stderr.contains(why), "{what}: {stderr}");
    }
}

#[test]
fn of_two_faults_only_the_one_behind_the_symptom_reaches_it() {
    let cluster = cluster(&mut about(project().join("tests/data/faults/two-at-once.tar.gz"), "co/monitoring"));
    assert_eq!(cluster["about"]["paths"].as_array().unwrap().len(), 1);
    assert_eq!(cluster["findings"][0]["subjects"][0]["namespace"], "openshift-monitoring");
    assert_eq!(cluster["about"]["nearby"], json!([]));
}

#[test]
fn the_path_is_masked_and_anonymised() {
    let gather = Planted::new(&["login refused for password=aswordfish"]);
    for (format, report) in gather.reports(&["--about", &format!("pod/app0-{NODE}"), "--anonymize", "-v"]) {
        ["swordfish", "acmecorp", "10-11-12-13"].iter().for_each(|planted| assert_absent(format, &report, planted));
        if format == "json" {
            let cluster = &serde_json::from_str::<Value>(&report).unwrap()["clusters"][0];
            assert_eq!(cluster["about"]["paths"][0]["root"], cluster["findings"][0]["id"]);
            assert!(names(&cluster["about"]["checked"]).contains(&"Node anon-node-1".into()));
        }
    }
}

#[test]
fn a_router_that_is_down_is_near_every_service() {
    let router = json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "spec": {"replicas": 2}, "status": {"replicas": 2},
        "metadata": {"name": "router-default", "namespace": "openshift-ingress", "creationTimestamp": LONG_AGO},
    });
    let [_, service, pod] = application("web", true);
    let folder = TempDir::new().expect("a temporary folder");
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [router, service, pod]});
    std::fs::write(folder.path().join("all.json"), list.to_string()).expect("it can be written to");
    let report = printed(mgtriage().arg(folder.path()).args(["--about", "svc/shop/web", "-f", "json"]));
    let report: Value = serde_json::from_str(&report).expect("the report is JSON");
    assert!(report["clusters"][0]["about"]["nearby"][0]["hops"].to_string().contains("router-default"), "{report}");
}
