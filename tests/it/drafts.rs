//! Drafts from an object's state, and how a draft's findings are linked. All bundles are constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::layouts::{TIMES, files, list, object};
use crate::packing::write_folder;
use crate::program::{mgtriage, printed, report};

/// Drafts the signature `own` from this id, and gives the findings with it.
fn findings_with_draft(bundle: &Path, kb: &Path, id: &Value) -> Vec<Value> {
    printed(
        mgtriage().args(["kb", "new", "own", "--from", id.as_str().unwrap(), "-b"]).arg(bundle).arg("--out").arg(kb),
    );
    let text = printed(mgtriage().arg("analyze").arg(bundle).args(["--format", "json", "--kb"]).arg(kb));
    serde_json::from_value(serde_json::from_str::<Value>(&text).unwrap()["clusters"][0]["findings"].take()).unwrap()
}

#[test]
fn a_finding_without_a_message_gives_its_object_cut_down() {
    let mut claim = object("PersistentVolumeClaim", "payroll/abacus-data");
    claim["metadata"]["deletionTimestamp"] = "2024-04-01T00:00:00Z".into();
    claim["metadata"]["finalizers"] = json!(["kubernetes.io/pvc-protection", "payroll.example.com/keep"]);
    claim["spec"] = json!({"volumeName": "ledger-1"});
    claim["status"] = json!({"phase": "Bound"});
    for (name, content) in [("claim.yaml", claim.clone()), ("claim.json", claim.to_string().into())] {
        let (bundle, kb) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        write_folder(
            bundle.path(),
            &files("", json!({"timestamp": TIMES, name: content, "api.yaml": object("Service", "default/kubernetes")})),
        );
        let id = report(bundle.path())["clusters"][0]["findings"][0]["id"].take();
        let findings = findings_with_draft(bundle.path(), kb.path(), &id);
        assert!(findings.iter().any(|it| it["signature"] == "own" && it["subjects"][0]["name"] == "abacus-data"));

        let both = ["own.yaml", "own.cases.yaml"].map(|file| fs::read_to_string(kb.path().join(file)).unwrap());
        for text in both {
            assert!(text.contains("kubernetes.io/pvc-protection") && text.contains("deletionTimestamp"), "{text}");
            assert!(["payroll", "abacus", "ledger", "2024"].iter().all(|own| !text.contains(own)), "{text}");
        }
        printed(mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path()));
        assert!(printed(mgtriage().args(["kb", "test", "--kb"]).arg(kb.path())).ends_with("2 passed, 0 failed\n"));
    }
}

#[test]
fn a_redaction_mark_is_no_pods_address() {
    // The address of the broken pod, and of the one that logs it.
    for (address, own, is_linked) in [
        ("10.128.0.7", "10.128.0.8", true),
        ("REDACTED-IP4-ADDRESS", "10.128.0.8", false),
        ("10.128.x.x", "10.128.0.8", false),
        ("ip-hidden", "ip-hidden", false),
    ] {
        let (mut broken, mut caller) = (object("Pod", "bank/till"), object("Pod", "shop/cart"));
        let looping = json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
        broken["status"] = json!({"phase": "Running", "podIP": address, "containerStatuses": [looping]});
        caller["status"] = json!({"phase": "Running", "podIP": own});
        let line =
            format!("2024-05-01T09:59:00Z E0501 09:59:00.000000 1 a.go:1] the ledger is closed at {address}:53\n");
        let tree = json!({
            "timestamp": TIMES,
            "namespaces/bank/core/pods.yaml": list("PodList", &[broken]),
            "namespaces/shop/core/pods.yaml": list("PodList", &[caller]),
            "namespaces/shop/pods/cart/app/app/logs/current.log": line.repeat(3),
        });
        let (bundle, kb) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        write_folder(bundle.path(), &files("", tree));
        let id = report(bundle.path())["clusters"][0]["unknown_errors"][0]["fingerprint"].take();
        let findings = findings_with_draft(bundle.path(), kb.path(), &id);
        let drafted = findings.iter().find(|it| it["signature"] == "own").unwrap();
        assert_eq!(drafted["caused_by"].is_string(), is_linked, "{address}: {drafted:#}");
    }
}
