//! With `--anonymize`, no output says whose cluster it is.

use std::collections::BTreeMap;
use std::fs;

use proptest::sample::subsequence;
use serde_json::{Value, json};

use crate::planted::{CLUSTER_ID, NODE, Planted, assert_absent, draw};
use crate::program::{mgtriage, printed, project, report, sample};

#[test]
fn anonymising_learns_from_machines_and_dns_zones() {
    let gather = Planted::new(&["machine set hidden-q9z4w-worker-a in zone Z2GYOLTZHS5VK"]);
    gather.write(
        "namespaces/openshift-machine-api/machine.openshift.io/machinesets/a.yaml",
        "apiVersion: machine.openshift.io/v1beta1\nkind: MachineSet\nmetadata:\n  name: a\n  \
        labels: {machine.openshift.io/cluster-api-cluster: hidden-q9z4w}\n",
    );
    gather.write(
        "cluster-scoped-resources/config.openshift.io/dnses.yaml",
        "apiVersion: config.openshift.io/v1\nkind: DNS\nmetadata: {name: cluster}\nspec: {publicZone: {id: Z2GYOLTZHS5VK}}\n",
    );
    let report = printed(gather.analyze().args(["--anonymize", "--format", "json"]));
    assert!(report.contains("-worker-a in zone anon-name-"));
    ["q9z4w", "z2gyoltzhs5vk"].iter().for_each(|name| assert_absent("json", &report, name));
}

#[test]
fn anonymising_replaces_identifiers_everywhere_and_keeps_the_mapping_apart() {
    let gather = Planted::new(&[
        format!("dial 10.11.12.13:6443 from {NODE} in {CLUSTER_ID}"),
        "route [fd00:aaaa::17]:443 via 0a:58:0a:80:77:01".to_owned(),
        "mail jo@othercorp.test about console.apps.prod.acmecorp.test and proxy.acmecorp.test".to_owned(),
    ]);
    let identifiers =
        ["10.11.12.13", "10-11-12-13", "fd00:aaaa", "80:77:01", "othercorp", "acmecorp", "acmeprod", CLUSTER_ID];
    let plain = printed(gather.analyze().args(["--format", "json"]));
    assert!(identifiers.iter().all(|identifier| plain.contains(identifier)));

    let reports = gather.reports(&["-v", "--no-limit", "--anonymize", "--mapping", "private.json"]);
    for (format, report) in &reports {
        identifiers.iter().for_each(|identifier| assert_absent(format, report, identifier));
        assert!(report.contains("app0-anon-node-1"), "{format}");
    }
    assert!(reports[1].1.contains("oc describe node anon-node-1") && reports[1].1.contains("pods/app0-anon-node-1/"));

    let mapping: BTreeMap<String, String> =
        serde_json::from_slice(&fs::read(gather.path("private.json")).unwrap()).unwrap();
    assert_eq!(mapping["anon-node-1"], NODE);
    assert_eq!(mapping["anon-user-1@anon.invalid"], "jo@othercorp.test");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(gather.path("private.json")).unwrap()) & 0o777,
        0o600
    );
}

/// Each of these gives the name `§` away by itself.
pub const PLACES: [&str; 14] = [
    "ldaps://dc01.§.local:636 refused",
    "lookup db.§.de on 172.30.0.10:53: no such host",
    "certificate is valid for vc.§.group, not localhost",
    "cannot pull artifactory.§.net/cards/api:1",
    "cannot pull quay.io/§/api:1",
    "cannot pull registry.corp.local/§/api:1",
    "cannot pull §.azurecr.io/api:1",
    r#"User "§" cannot list pods"#,
    "login failed for user '§'",
    "bind as CN=Jo §,OU=Staff,DC=§,DC=com",
    "mail to jo@§.co.uk bounced",
    "open /home/§/.kube/config",
    "no bucket s3://§-backups/a",
    "clone git@github.com:§/infra.git",
];

#[test]
fn a_customers_name_is_in_no_output_of_any_command() {
    let customers = draw(("zq[a-z]{4,8}", subsequence(PLACES.to_vec(), 1..4)), 2 * PLACES.len());
    let mut texts = Vec::new();
    for ((name, others), place) in customers.iter().zip(PLACES.iter().cycle()) {
        // The first round plants each name in one place only.
        let others = others.iter().filter(|_| texts.len() >= PLACES.len());
        texts.push([place].into_iter().chain(others).map(|it| it.replace('§', name)).collect::<Vec<_>>().join(" ; "));
    }
    let gather = Planted::new(&texts);
    let case = "cases/zqowner-0423";
    gather.write("zqfolder notes/zqfile.rar", "Rar!\x1a\x07\x01\0");
    fs::create_dir(gather.path("cases")).unwrap();
    fs::rename(gather.path("gather"), gather.path(case)).unwrap();
    let run = |line: &str| {
        let mut command = mgtriage();
        command.current_dir(gather.path("")).args(line.split(' ')).arg("--kb");
        printed(command.arg(project().join("tests/quoting-signatures")))
    };
    let plain = run(&format!("analyze {case} -f json"));
    fs::write(gather.path("zqsaved.json"), &plain).unwrap();
    let names = || customers.iter().map(|(name, _)| name.as_str()).chain(["zqowner", "zqfolder", "zqfile", "acmecorp"]);
    names().for_each(|name| assert!(plain.contains(name), "{name} was not planted"));

    let outputs = |folder: &str| {
        fs::create_dir(gather.path(folder)).unwrap();
        let to = |name: &str, ends: &str| {
            ends.split(' ').map(|end| format!(" -o {folder}/{name}.{end}")).collect::<String>()
        };
        run(&format!(
            "analyze {case} -v --no-limit --anonymize{}",
            to("a", "text json md html jira plain sarif junit")
        ));
        run(&format!("diff zqsaved.json {case} -v --anonymize{}", to("d", "json md html")));
        run(&format!("batch cases --anonymize --out {folder}/batch"));
        let files = walkdir::WalkDir::new(gather.path(folder)).into_iter().flatten();
        let read = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(gather.path(folder)).unwrap().display().to_string();
            Some((name, fs::read_to_string(entry.path()).ok()?))
        };
        files.filter_map(read).collect::<BTreeMap<_, _>>()
    };
    let (first, second) = (outputs("one"), outputs("two"));
    assert!(first.len() >= 18, "{:?}", first.keys());
    for (file, text) in &first {
        names().chain(["zqsaved"]).for_each(|name| assert_absent(file, &format!("{file}\n{text}"), name));
        // A batch's own state holds the time of its run.
        assert!(file.contains(".mgtriage") || second[file] == *text, "{file} differs between two runs");
    }

    let (path, in_batch) = first.iter().find(|(file, _)| file.ends_with("report.json")).unwrap();
    let name = serde_json::from_str::<Value>(in_batch).unwrap()["bundle"]["name"].take();
    assert!(path.contains(name.as_str().unwrap()), "{path} calls its bundle {name}");
}

/// The plain and the anonymised report on a file of these objects.
fn both_reports(file: &str, objects: &[Value]) -> (Value, Value) {
    let folder = tempfile::tempdir().expect("the test can make its files");
    let path = folder.path().join(file);
    fs::write(&path, json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string())
        .expect("the test can make its files");
    (
        report(&path),
        serde_json::from_str(&printed(mgtriage().arg(path).args(["-f", "json", "--anonymize"])))
            .expect("the test can make its files"),
    )
}

#[test]
fn a_word_of_the_owners_is_replaced_inside_the_names_that_are_kept() {
    let status =
        json!({"apiServerURL": "https://api.tillprod.globex.com:6443", "infrastructureName": "tillprod-b4n8q"});
    let waiting =
        json!({"waiting": {"reason": "CrashLoopBackOff", "message": "cluster tillprod: no route to GlobexPay"}});
    let (plain, anonymised) = both_reports(
        "anon-globex.json",
        &[
            json!({"apiVersion": "config.openshift.io/v1", "kind": "Infrastructure", "metadata": {"name": "cluster"}, "status": status}),
            json!({
                "apiVersion": "v1", "kind": "Pod", "metadata": {"name": "cart-1", "namespace": "globex-cards"},
                "status": {"phase": "Running", "containerStatuses": [{"name": "app", "restartCount": 40, "state": waiting}]},
            }),
        ],
    );
    assert_eq!(plain["clusters"][0]["findings"][0]["subjects"][0]["namespace"], "globex-cards");
    let subject = &anonymised["clusters"][0]["findings"][0]["subjects"][0];
    assert_eq!((&subject["namespace"], &subject["name"]), (&json!("anon-name-2-cards"), &json!("cart-1")));
    ["globex", "tillprod"].iter().for_each(|name| assert_absent("json", &format!("{anonymised:#}"), name));
}

#[test]
fn an_id_confirms_no_guess_at_a_name() {
    let ids = |node: &str| {
        let event = json!({
            "apiVersion": "v1", "kind": "Event", "metadata": {"name": "e", "namespace": "shop"}, "type": "Warning",
            "involvedObject": {"kind": "Pod", "name": "cart", "namespace": "shop"}, "reason": "FailedCreatePodSandBox",
            "message": "error recreating the missing symlinks", "source": {"component": "kubelet", "host": node},
            "lastTimestamp": "2025-06-01T06:00:00Z",
        });
        let (plain, anonymised) = both_reports("a.json", &[event]);
        [plain, anonymised].map(|report| report["clusters"][0]["findings"][0]["id"].as_str().unwrap().to_owned())
    };
    let ([plain, anonymised], [other_plain, other_anonymised]) = (ids("osl-db-01"), ids("lis-web-02"));
    assert_ne!(plain, other_plain);
    assert_eq!(anonymised, other_anonymised);
}

#[test]
fn what_to_ask_for_can_still_be_run() {
    let gather = Planted::new(&["a fault"]);
    let policy = "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: a, namespace: shop}\n";
    gather.write("saved/networking.k8s.io/a.yaml", policy);
    for bundle in [gather.path("gather"), sample("healthy")] {
        let anonymised = printed(mgtriage().arg(&bundle).args(["-f", "json", "--anonymize"]));
        let scripts = [report(&bundle), serde_json::from_str(&anonymised).unwrap()]
            .map(|report| report["clusters"][0]["reach"]["script"].as_str().unwrap().to_owned());
        let without_nodes = |script: &str| -> Vec<String> {
            script
                .lines()
                .filter(|line| !line.contains("node-logs") && !line.contains("for node in"))
                .map(str::to_owned)
                .collect()
        };
        assert_eq!(without_nodes(&scripts[0]), without_nodes(&scripts[1]));
        assert!(!scripts[0].contains("[masked]"), "{}", scripts[0]);
    }
}
