//! Evidence packs: what they hold, what they never hold, and how they are read. Bundles are samples or constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::anonymizing::PLACES;
use crate::layouts::{TIMES, files, list, object};
use crate::masking::{NAMES, SECRETS, SYNTAXES};
use crate::packing::{gzip, tar, write_folder, zip};
use crate::planted::{CLUSTER_ID, NODE, Planted, assert_absent};
use crate::program::{ends_with, mgtriage, printed, project, report, sample};

const MANIFEST: &str = "evidence-pack/mgtriage-pack.json";
const REPORT: &str = "evidence-pack/mgtriage-report/report.json";

fn unpacked(pack: &Path) -> BTreeMap<String, String> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(File::open(pack).unwrap()));
    let read = |mut entry: tar::Entry<'_, _>| {
        let mut text = String::new();
        entry.read_to_string(&mut text).unwrap();
        (entry.path().unwrap().to_str().unwrap().to_owned(), text)
    };
    archive.entries().unwrap().map(Result::unwrap).map(read).collect()
}

/// Every name and all the text in a pack.
fn everything(pack: &Path) -> String {
    unpacked(pack).into_iter().map(|(path, text)| format!("{path}\n{text}\n")).collect()
}

/// Writes a pack, and gives the JSON report that is printed with it.
fn pack(bundle: &Path, to: &Path, flags: &[&str]) -> Value {
    let (text, warned) =
        ends_with(0, mgtriage().arg("analyze").arg(bundle).args(flags).args(["-f", "json", "-o"]).arg(to));
    assert_eq!(warned, "");
    serde_json::from_str(&text).unwrap()
}

fn findings(report: &Value) -> &[Value] {
    report["clusters"][0]["findings"].as_array().unwrap()
}

/// Each finding with its place in the tree.
fn diagnosis(report: &Value) -> Vec<String> {
    let keys = ["id", "caused_by", "signature", "severity", "confidence"];
    let mut all: Vec<_> = findings(report).iter().map(|it| keys.map(|key| it[key].to_string()).join(" ")).collect();
    all.sort();
    all
}

pub fn crashing(place: &str) -> Value {
    let mut pod = object("Pod", place);
    let looping = json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    pod["spec"] = json!({"containers": [{"name": "app"}]});
    pod["status"] = json!({"phase": "Running", "containerStatuses": [looping]});
    pod
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_pack_gives_the_same_findings_and_knows_that_it_is_an_excerpt() {
    let folder = tempfile::tempdir().unwrap();
    let (bundle, to) = (sample("siteconfig-selector"), folder.path().join("pack.tar.gz"));
    let (whole, again) = (pack(&bundle, &to, &[]), report(&to));
    assert_eq!(diagnosis(&again), diagnosis(&whole));
    assert_eq!(again["bundle"]["excerpt_of"], json!([sha256(&fs::read(&bundle).unwrap())]));
    assert_eq!(again["clusters"][0]["products"], whole["clusters"][0]["products"]);
    assert!(again["clusters"][0]["outcomes"].as_object().unwrap().values().all(|outcome| outcome != "clear"));

    let files = unpacked(&to);
    assert!(files["evidence-pack/README.txt"].contains("ACM 2.13.2"));
    let inner: Value = serde_json::from_str(&files[REPORT]).unwrap();
    assert_eq!(inner["clusters"][0]["state"], whole["clusters"][0]["state"]);
    for piece in findings(&inner).iter().flat_map(|it| it["evidence"].as_array().unwrap()) {
        let (text, Some(line)) = (&files[piece["path"].as_str().unwrap()], piece["line"].as_u64()) else { continue };
        let first_word = piece["text"].as_str().unwrap().split([' ', '{', '"']).find(|word| !word.is_empty()).unwrap();
        let near: String = text.lines().skip(line as usize - 1).take(6).collect();
        assert!(near.contains(first_word), "{piece}");
    }

    let explore = |code, line: &str| {
        ends_with(code, mgtriage().args(line.split(' ')).arg("-b").arg(&to).env("XDG_CACHE_HOME", folder.path()))
    };
    let (listed, warned) = explore(0, "get deploy -A");
    assert!(
        listed.contains("siteconfig-controller-manager") && warned.contains("There may be more: this is an excerpt")
    );
    let (log, warned) = explore(0, "logs deploy/kube-apiserver -n openshift-kube-apiserver");
    assert!(log.contains("4 lines left out") && log.contains("failed calling webhook") && warned.contains("excerpt"));
    assert!(explore(2, "get node worker-1").1.contains("this is an excerpt"));
}

#[test]
fn the_pack_of_a_healthy_cluster_is_not_healthy() {
    let folder = tempfile::tempdir().unwrap();
    let to = folder.path().join("pack.tgz");
    assert_eq!(pack(&sample("healthy"), &to, &[])["clusters"][0]["verdict"], "healthy");
    let (said, _) = ends_with(3, mgtriage().arg(&to).args(["--fail-on", "warning"]));
    assert!(said.starts_with("INCONCLUSIVE") && said.contains("only an excerpt"), "{said}");
}

#[test]
fn no_planted_secret_or_name_is_in_a_pack() {
    let mut texts: Vec<String> = SECRETS.map(String::from).into();
    let names = NAMES.split_whitespace().cycle();
    let syntaxes = SYNTAXES.iter().zip(names).enumerate();
    texts
        .extend(syntaxes.map(|(at, (syntax, name))| syntax.replace('¤', name).replace('§', &format!("abczqj{at:02}"))));
    let secrets = Planted::new(&texts);
    printed(secrets.analyze().args(["-o", "pack.tar.gz"]));
    let all = everything(&secrets.path("pack.tar.gz"));
    ["swordfish", "zqj"].iter().for_each(|secret| assert_absent("the pack", &all, secret));
    let excerpt: String = unpacked(&secrets.path("pack.tar.gz"))
        .into_iter()
        .filter(|it| it.0.contains("excerpt"))
        .map(|it| it.1)
        .collect();
    assert!(["login refused", "planted in an event", "DB_PASSWORD"].iter().all(|words| excerpt.contains(words)));

    let mut texts =
        Vec::from_iter(PLACES.iter().zip('a'..).map(|(place, letter)| place.replace('§', &format!("zqcust{letter}x"))));
    texts.push(format!("dial 10.11.12.13:6443 from {NODE} in {CLUSTER_ID} via [fd00:aaaa::17]:443, 0a:58:0a:80:77:01"));
    texts.push("mail jo@othercorp.test about console.apps.prod.acmecorp.test".into());
    let names = Planted::new(&texts);
    fs::create_dir(names.path("zqowner-0423")).unwrap();
    fs::rename(names.path("gather"), names.path("zqowner-0423/zqfolder notes")).unwrap();
    let (to, kb) = (names.path("pack.tar.gz"), project().join("tests/quoting-signatures"));
    let whole = pack(&names.path("zqowner-0423"), &to, &["--anonymize", "--kb", kb.to_str().unwrap()]);
    let all = everything(&to);
    let planted = "zqcust zqowner zqfolder 10.11.12.13 10-11-12-13 fd00:aaaa 80:77:01 othercorp acmecorp acmeprod";
    planted.split(' ').chain([CLUSTER_ID]).for_each(|name| assert_absent("the pack", &all, name));
    assert!(unpacked(&to).keys().any(|path| path.contains("anon-file-1/namespaces/shop/pods/app0-anon-node-1/")));
    let again = printed(mgtriage().arg(&to).args(["-f", "json", "--kb"]).arg(kb));
    assert_eq!(diagnosis(&serde_json::from_str(&again).unwrap()), diagnosis(&whole));
}

#[test]
fn a_pack_holds_no_data_of_a_cited_object_that_may_be_private() {
    let mut pod = crashing("shop/cart");
    pod["metadata"]["annotations"] = json!({"kubectl.kubernetes.io/last-applied-configuration": "zq applied"});
    pod["spec"]["containers"][0]["env"] =
        json!([{"name": "STORE", "value": "zq env"}, {"name": "PIN", "value": 987_123}]);
    let with = |kind: &str, place: &str, fields: Value| {
        let mut object = object(kind, place);
        object["metadata"]["labels"] = json!({"cited": "yes"});
        object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        object
    };
    // "Xk7#zqPw9!mQ", which the log repeats with nothing to give it away.
    let mut secret =
        with("Secret", "shop/db", json!({"data": {"login": "WGs3I3pxUHc5IW1R"}, "stringData": {"b": "zq plain"}}));
    secret["metadata"]["annotations"] = json!({"note": "zq note"});
    let ignition = json!({
        "passwd": {"users": [{"name": "core", "sshAuthorizedKeys": ["zq key"]}]},
        "storage": {"files": [{"path": "/etc/a.conf", "contents": {"source": "data:,zq%20file"}}]},
        "systemd": {"units": [{"name": "a.service", "contents": "zq unit"}]},
    });
    let objects = [
        secret,
        with("ConfigMap", "shop/settings", json!({"data": {"a": "zq setting"}})),
        with("MachineConfig.machineconfiguration.openshift.io", "99-own", json!({"spec": {"config": ignition}})),
        with(
            "Template.template.openshift.io",
            "shop/all",
            json!({"objects": [{"kind": "Secret", "data": {"a": "zq inner"}}]}),
        ),
    ];
    let tree = json!({
        "gather/timestamp": TIMES,
        "gather/objects.yaml": list("List", &objects),
        "gather/namespaces/shop/core/pods.yaml": list("PodList", &[pod, object("Pod", "shop/zq-bystander")]),
        "gather/namespaces/shop/pods/cart/app/app/logs/current.log":
            "2024-05-01T09:59:00Z trying Xk7#zqPw9!mQ now\n2024-05-01T09:59:01Z fatal: cannot open the store\n",
        "kb/cites.yaml": {
            "format": 1, "id": "cites", "title": "Cited", "class": "misconfiguration", "severity": "warning", "product": "kubernetes",
            "cause": "None.",
            "match": [{
                "object": ["Secret", "ConfigMap", "MachineConfig.machineconfiguration.openshift.io", "Template.template.openshift.io"],
                "where": "self.labels.cited == 'yes'",
            }],
        },
    });
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), &files("", tree));
    let (to, kb) = (folder.path().join("pack.tar.gz"), folder.path().join("kb"));
    pack(&folder.path().join("gather"), &to, &["--kb", kb.to_str().unwrap()]);
    let all = everything(&to);
    ["zq ", "zq%", "zq-", "zqpw", "wgs3i3", "987123"]
        .iter()
        .for_each(|private| assert_absent("the pack", &all, private));
    for kept in [
        "login: \"[left out]\"",
        "/etc/a.conf",
        "name: STORE",
        "name: settings",
        "kind: Template",
        "trying [masked] now",
    ] {
        assert!(all.contains(kept), "{kept}");
    }
}

#[test]
fn an_absence_is_known_only_where_it_is_the_evidence() {
    let mut service = object("Service", "shop/cart");
    service["spec"] = json!({"selector": {"app": "cart"}, "ports": [{"port": 80}]});
    let mut claim = object("PersistentVolumeClaim", "bank/data");
    (claim["spec"], claim["status"]) = (json!({"storageClassName": "gone"}), json!({"phase": "Pending"}));
    let signature = |id: &str, clauses: Value| json!({"format": 1, "id": id, "title": id, "class": "symptom", "severity": "warning", "product": "kubernetes", "cause": "None.", "match": clauses});
    let tree = json!({
        "gather/timestamp": TIMES,
        "gather/cluster-scoped-resources/storage.k8s.io/storageclasses.yaml":
            {"apiVersion": "storage.k8s.io/v1", "items": [object("StorageClass.storage.k8s.io", "fast")], "kind": "StorageClassList"},
        "gather/namespaces/bank/core/persistentvolumeclaims.yaml": list("PersistentVolumeClaimList", &[claim]),
        "gather/namespaces/shop/core/services.yaml": list("ServiceList", &[service]),
        "gather/namespaces/shop/core/pods.yaml": list("PodList", &[crashing("shop/till"), object("Pod", "shop/bystander")]),
        "gather/namespaces/shop/pods/till/app/app/logs/current.log":
            format!("2024-05-01T09:00:00Z has started well\n{}2024-05-01T09:59:01Z fatal: cannot open the store\n", "2024-05-01T09:01:00Z idle\n".repeat(50)),
        // Each would hold if what the pack leaves out were taken not to exist.
        "kb/no-pod.yaml": signature("no-pod", json!([{"object": "Service", "where": "lookup('Pod', 'shop', 'bystander') == null"}])),
        "kb/one-pod.yaml": signature("one-pod", json!([{"object": "Service", "where": "list('Pod', 'shop').size() == 1"}])),
        "kb/no-line.yaml": signature("no-line", json!([{"object": "Service"}, {"not": [{"log": "has started well"}]}])),
    });
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), &files("", tree));
    let to = folder.path().join("pack.tar.gz");
    let whole = pack(&folder.path().join("gather"), &to, &[]);
    for signature in ["service-selects-nothing", "storage-class-missing"] {
        assert!(findings(&whole).iter().any(|it| it["signature"] == signature), "{signature}");
    }
    ["bystander", "started well"].iter().for_each(|unread| assert_absent("the pack", &everything(&to), unread));
    let again = printed(mgtriage().arg(&to).args(["-f", "json", "--kb"]).arg(folder.path().join("kb")));
    assert_eq!(diagnosis(&serde_json::from_str(&again).unwrap()), diagnosis(&whole));

    let narrow = pack(&folder.path().join("gather"), &to, &["--about", "pvc/bank/data"]);
    let again = report(&to);
    assert_eq!(findings(&again)[0]["id"], narrow["clusters"][0]["about"]["paths"][0]["root"]);
    assert!(findings(&again).iter().all(|it| !it["subjects"].to_string().contains("shop")));
    assert!(unpacked(&to).keys().all(|path| !path.contains("shop")));
    assert!(again["clusters"][0]["notes"].to_string().contains("2 more roots"));
}

/// Of a certificate, a pack has the names and dates. A ticket's table and its error are packed apart.
#[test]
fn an_expired_certificate_and_a_ticket_are_found_again() {
    let folder = tempfile::tempdir().unwrap();
    let ticket = "Two pods keep crashing.\n\n$ oc get pods\n\
NAME         READY   STATUS             RESTARTS        AGE\n\
cart-tvk2q   0/1     CrashLoopBackOff   6 (2m51s ago)   23d\n\
till-tvk2q   0/1     CrashLoopBackOff   6 (2m51s ago)   23d\n\n\
time=\"2024-05-01T11:55:45Z\" level=fatal msg=\"cannot open the store: permission denied\"\n";
    fs::write(folder.path().join("ticket.txt"), ticket).unwrap();
    let cases =
        fs::read_to_string(project().join("knowledge-base/signatures/kubernetes/api/certificate-expired.cases.yaml"))
            .unwrap();
    let expired = cases.lines().find_map(|line| line.trim().strip_prefix("tls.crt: ")).unwrap();
    let mut secret = object("Secret", "shop/serving");
    (secret["type"], secret["data"]) = ("kubernetes.io/tls".into(), json!({"tls.crt": expired}));
    let tree = json!({"gather/timestamp": TIMES.replace("2024-05", "2025-06"), "gather/namespaces/shop/core/secrets.yaml": list("SecretList", &[secret])});
    write_folder(folder.path(), &files("", tree));
    for (bundle, signature) in [("ticket.txt", "pod-crash-looping"), ("gather", "certificate-expired")] {
        let to = folder.path().join("gather/pack.tar.gz");
        let whole = pack(&folder.path().join(bundle), &to, &[]);
        assert!(findings(&whole).iter().any(|it| it["signature"] == signature), "{signature}");
        assert_eq!(diagnosis(&report(&to)), diagnosis(&whole));
        assert!(!everything(&to).contains(&expired[60..100]));
        // The ticket's pack lay in the gather's folder.
        assert_eq!(whole["clusters"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_finding_with_many_subjects_brings_few() {
    let pod = |number: usize| {
        let mut pod = crashing(&format!("shop/cart-{number}"));
        pod["metadata"]["ownerReferences"] = json!([{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "cart"}]);
        pod
    };
    let pods: Vec<_> = (0..300).map(pod).collect();
    let folder = tempfile::tempdir().unwrap();
    let tree = json!({"gather/timestamp": TIMES, "gather/namespaces/shop/core/pods.yaml": list("PodList", &pods)});
    write_folder(folder.path(), &files("", tree));
    let to = folder.path().join("pack.tar.gz");
    let (whole, again) = (pack(&folder.path().join("gather"), &to, &[]), report(&to));
    assert_eq!(diagnosis(&again), diagnosis(&whole));
    assert_eq!(findings(&whole)[0]["subjects"].as_array().unwrap().len(), 300);
    assert!(again["clusters"][0]["objects"]["Pod"].as_u64().unwrap() < 30);
}

#[test]
fn the_checksum_is_that_of_the_input_however_it_came() {
    let content = files(
        "",
        json!({"timestamp": TIMES, "namespaces/shop/core/pods.yaml": list("PodList", &[crashing("shop/a")])}),
    );
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let (tarball, zipped) = (gzip(&tar(&content)), zip(&content));
    let (head, rest) = tarball.split_at(tarball.len() / 2);
    for (name, bytes) in [("a.tar.gz", &tarball[..]), ("a.zip", &zipped), ("b.tar.gz.aa", head), ("b.tar.gz.ab", rest)]
    {
        fs::write(path(name), bytes).unwrap();
    }
    write_folder(&path("gather"), &content);
    let mut sums: Vec<_> =
        content.iter().map(|(name, bytes)| (name, format!("{}  ./{name}\n", sha256(bytes)))).collect();
    sums.sort();
    let listing: String = sums.into_iter().map(|(_, line)| line).collect();
    let write = |input: &str, threads: &str| {
        let mut command = mgtriage();
        command
            .current_dir(folder.path())
            .args(["analyze", input, "-o", "pack.tar.gz"])
            .env("RAYON_NUM_THREADS", threads);
        printed(command.stdin(File::open(path("a.tar.gz")).unwrap()));
        fs::read(path("pack.tar.gz")).unwrap()
    };
    let mut last = Vec::new();
    for (input, bytes) in
        [("-", &tarball[..]), ("a.zip", &zipped), ("b.tar.gz.aa", &tarball), ("gather", listing.as_bytes())]
    {
        last = write(input, "4");
        let manifest: Value = serde_json::from_str(&unpacked(&path("pack.tar.gz"))[MANIFEST]).unwrap();
        assert_eq!(manifest["original"]["sha256"], sha256(bytes), "{input}");
    }
    assert!(write("gather", "1") == last);

    let refusal = ends_with(2, mgtriage().current_dir(folder.path()).args(["analyze", "gather", "-o", "a.tar.gz"])).1;
    assert!(refusal.contains("is no evidence pack") && fs::read(path("a.tar.gz")).unwrap() == tarball);
}

#[test]
fn a_pack_holds_no_leads() {
    use crate::leads::{LEDGER, crashing, import, issue, leads};
    let desk = crate::batch::Desk::new();
    crashing(&desk, "mg", 1, "4.16.3", LEDGER);
    import(&desk, &[issue("SHOP-1", LEDGER)]);
    assert_eq!(leads(&desk, "mg"), ["SHOP-1"]);
    desk.run(0, "analyze mg --kb kb -o pack.tar.gz -o beside.json");
    assert!(fs::read_to_string(desk.path("beside.json")).unwrap().contains("SHOP-1"));
    assert_absent("the pack", &everything(&desk.path("pack.tar.gz")), "shop-1");
}

/// Packs that are on tickets must open in every later release.
#[test]
fn a_stored_pack_opens_and_a_changed_one_says_so() {
    let stored = project().join("tests/data/formats/pack-v1.tar.gz");
    let files = unpacked(&stored);
    let inner: Value = serde_json::from_str(&files[REPORT]).unwrap();
    assert_eq!(findings(&report(&stored))[0]["id"], findings(&inner)[0]["id"]);

    let changed = |code, change: &dyn Fn(&mut BTreeMap<String, String>)| {
        let (folder, mut files) = (tempfile::tempdir().unwrap(), files.clone());
        change(&mut files);
        write_folder(folder.path(), &files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect());
        ends_with(code, mgtriage().arg(folder.path().join("evidence-pack")).args(["-f", "json"]))
    };
    let cut: Value =
        serde_json::from_str(&changed(0, &|files| files.retain(|path, _| !path.ends_with("/pods.yaml"))).0).unwrap();
    assert_eq!(cut["bundle"]["complete"], false);
    assert!(changed(2, &|files| _ = files.remove(MANIFEST)).1.contains("lacks mgtriage-pack.json"));
    assert!(
        changed(2, &|files| _ = files.insert(MANIFEST.into(), r#"{"format": 2}"#.into())).1.contains("has format 2")
    );
}

#[test]
fn a_finding_about_a_missing_object_gives_a_case() {
    let mut service = object("Service", "payroll/abacus");
    service["spec"] = json!({"selector": {"app": "abacus"}, "ports": [{"port": 80}], "sessionAffinity": "None"});
    let tree = json!({
        "gather/timestamp": TIMES,
        "gather/namespaces/payroll/core/services.yaml": list("ServiceList", &[service]),
        "gather/namespaces/payroll/core/pods.yaml": list("PodList", &[]),
    });
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), &files("", tree));
    let id = findings(&report(folder.path().join("gather")))[0]["id"].as_str().unwrap().to_owned();
    let run = |line: &str| printed(mgtriage().current_dir(folder.path()).args(line.split(' ')));
    run(&format!("kb new own --out kb -b gather --from {id}"));
    let cases = fs::read_to_string(folder.path().join("kb/own.cases.yaml")).unwrap();
    assert!(cases.contains("kind: Service") && cases.contains("Pod/example-"), "{cases}");
    assert!(["payroll", "abacus", "sessionAffinity"].iter().all(|word| !cases.contains(word)), "{cases}");
    assert!(run("kb test --kb kb").ends_with("2 passed, 0 failed\n"));
}

#[test]
fn a_secret_that_a_log_repeats_without_its_name_is_in_no_report_and_no_pack() {
    let folder = tempfile::tempdir().unwrap();
    let (mut pod, mut secret) = (crashing("shop/cart"), object("Secret", "shop/cart"));
    pod["spec"]["containers"][0]["env"] = json!([{"name": "DB_PASSWORD", "value": "Envv3Walrus#1"}]);
    secret["stringData"] = json!({"password": "Secr0Ibex!84zq", "admin-password": "marmot2024x", "host": "db-main-2"});
    let log =
        "connecting as cart with Secr0Ibex!84zq\nretrying with Envv3Walrus#1\nfatal: marmot2024x failed at db-main-2\n";
    let tree = json!({
        "core/pods.yaml": pod, "core/secrets.yaml": secret, "pods/cart/app/app/logs/current.log": log,
    });
    let (bundle, to) = (folder.path().join("bundle.tar"), folder.path().join("pack.tar.gz"));
    fs::write(&bundle, crate::packing::tar(&crate::layouts::files("namespaces/shop/", tree))).unwrap();
    for shared in [pack(&bundle, &to, &[]).to_string(), everything(&to), report(&bundle).to_string()] {
        assert!(shared.contains("connecting as cart with [masked]"), "{shared}");
        assert!(["Ibex", "Walrus", "marmot"].iter().all(|secret| !shared.contains(secret)), "{shared}");
        assert!(shared.contains("failed at db-main-2"), "{shared}");
    }
}

#[test]
fn a_pack_of_a_window_is_analyzed_for_that_window() {
    let folder = tempfile::tempdir().unwrap();
    let to = folder.path().join("pack.tar.gz");
    let whole = pack(&sample("node-lost"), &to, &["--since", "2026-04-14T08:20", "--until", "2026-04-14T08:30"]);
    let again = report(&to);
    assert_eq!(again["clusters"][0]["window"]["since"], "2026-04-14T08:20:00Z");
    assert_eq!(diagnosis(&again), diagnosis(&whole));
}
