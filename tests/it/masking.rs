//! Secrets and identifiers that are planted all over a bundle come out in no format.

use std::collections::BTreeMap;
use std::fs;

use crate::planted::{CLUSTER_ID, ENV_PASSWORD, NODE, Planted};
use crate::program::printed;

/// Every secret here has `swordfish` in it.
const SECRETS: [&str; 9] = [
    "Command '['pg-migrate', '--user', 'app', '--password', 'kswordfish']' failed",
    "login refused for password=aswordfish",
    "proxy https://bob:bswordfish@proxy.test:3128 is down",
    "header Authorization: Bearer cswordfish0123",
    r#"pull secret {"auths":{"quay.io":{"auth":"dswordfish0A=="}}}"#,
    r#"body "{\"client_secret\":\"eswordfish\"}""#,
    "oauth sha256~fswordfish0123456789",
    "jwt eyJhbGciOiJSUzI1NiJ9.gswordfish.hswordfish",
    "key -----BEGIN RSA PRIVATE KEY-----\niswordfish\njswordfish\n-----END RSA PRIVATE KEY-----",
];

#[track_caller]
fn assert_absent(format: &str, report: &str, planted: &str) {
    let leak = report.lines().find(|line| line.to_lowercase().contains(planted));
    assert_eq!(leak, None, "{format} shows {planted}");
}

#[test]
fn no_format_shows_a_secret() {
    assert!(ENV_PASSWORD.contains("swordfish"));
    let gather = Planted::new(&SECRETS);
    for (format, report) in gather.reports(&["-v", "--no-limit"]) {
        assert_absent(format, &report, "swordfish");
        // The text around the secrets did reach the report.
        let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
        for words in ["login refused", "proxy.test:3128", "in an event", "planted in an annotation"] {
            assert!(report.contains(words), "{format} lacks {words:?}");
        }
    }
    fs::write(gather.path("all.tera"), "{{ clusters }}").unwrap();
    let everything = printed(gather.analyze().args(["--template", "all.tera"]));
    assert!(everything.contains("DB_PASSWORD") && everything.contains("something else failed"));
    assert_absent("a template", &everything, "swordfish");
}

#[test]
fn shortening_uncovers_no_part_of_a_long_secret() {
    let text = format!("{} https://bob:{}@proxy.test", "word ".repeat(10), "swordfish".repeat(200));
    for (format, report) in Planted::new(&[text]).reports(&["-v"]) {
        assert_absent(format, &report, "swordfish");
    }
}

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
