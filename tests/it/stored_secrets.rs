//! Values of Secrets and variables that a message repeats. All are constructed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use crate::layouts::{files, object};
use crate::library;
use crate::packing::write_folder;
use crate::packs::crashing;
use crate::program::{mgtriage, printed};

/// The report on a crashing pod that logs `said`, and that has the value as a variable or in a Secret.
fn report(key: &str, value: &str, is_variable: bool, said: &str) -> String {
    let (mut pod, mut secret) = (crashing("shop/cart"), object("Secret", "shop/cart-server-login"));
    pod["spec"]["initContainers"] = json!([{"name": "warm-the-till"}, {"name": "till2024"}]);
    match is_variable {
        true => pod["spec"]["containers"][0]["env"] = json!([{"name": key, "value": value}]),
        false => secret["stringData"] = json!({key: value}),
    }
    let log = format!("fatal: {said} was refused\n");
    let tree = json!({"core/pods.yaml": pod, "core/secrets.yaml": secret, "pods/cart/app/app/logs/current.log": log});
    json!(library::analysis_of(files("namespaces/shop/", tree))).to_string()
}

#[test]
fn a_password_is_masked_whatever_it_looks_like() {
    for (at, (key, value)) in [
        ("DB_PASSWORD", "Summer@Lake"),
        ("admin_password", "Summer@Lake\n"),
        ("DB_PASSWORD", "Summer@Lake\n"),
        ("password", "correct-horse-battery"),
        ("DB_PASSWORD_PROD", "correct-horse-battery"),
        ("pass", "48151623420"),
        ("DB_PASSWORD", "xkqplmzrtvbn"),
        ("password_admin", "red fox at dawn"),
        ("SECRET_KEY", "xkqplmzrtvbnwqhdjf"),
        ("password", "correcthorsebattery"),
        ("DB_PASSWORD", "12345678"),
        ("password.txt", "redhat123!"),
        ("db.password.prod", "redhat123!"),
        ("api-key", "a3f9c1d27be04f58"),
        ("BILLING_KEY", "live_4ec39hqlyjw2"),
        ("token", "shop-login-2024"),
    ]
    .into_iter()
    .enumerate()
    {
        let report = report(key, value, at % 2 == 0, value.trim());
        assert!(report.contains("fatal: [masked] was refused") && !report.contains(value.trim()), "{key}: {value}");
    }
}

#[test]
fn it_is_masked_whole_where_it_is_named_or_escaped() {
    for (value, said, telling) in [
        ("red fox at dawn", "password=red fox at dawn", "fox"),
        ("Tom&Jerry", r"Tom\u0026Jerry", "Jerry"),
        ("Summer@Lake", "Summer%40Lake", "Lake"),
        ("Jumping\"Jack", r#"Jumping\"Jack"#, "Jack"),
        ("Jumping\"Jack", r#"Jumping\\\"Jack"#, "Jack"),
        ("Müller2024!", "M%C3%BCller2024%21", "ller2024"),
        ("Blue Tiger 2024", "Blue+Tiger+2024", "Tiger"),
        ("Zx9%3dQ@w7k", "Zx9%253dQ%40w7k", "w7k"),
        ("Xk%2Fq9<mZ7w", r"Xk%2Fq9\u003cmZ7w", "mZ7w"),
    ] {
        let report = report("DB_PASSWORD", value, true, said);
        assert!(report.contains("[masked] was refused") && !report.contains(telling), "{said}");
    }
}

#[test]
fn a_password_within_a_longer_value_is_masked() {
    for password in ["Wint3rIsHere", "winter-is-here"] {
        let login = STANDARD.encode(format!("bob:{password}"));
        let holders = [
            ("DATABASE_URL", format!("postgres://app:{password}@db.shop.svc:5432/app")),
            ("JAVA_OPTS", format!("-Xmx1g -Ddb.password={password}")),
            ("application.properties", format!("db.user=app\ndb.password={password}\n")),
            (".dockerconfigjson", json!({"auths": {"quay.io": {"auth": login}}}).to_string()),
        ];
        for ((key, value), is_variable) in holders.iter().flat_map(|it| [(it, true), (it, false)]) {
            assert!(!report(key, value, is_variable, password).contains(password), "{key}: {value}");
        }
    }
    for (key, value) in [("credentials", "admin:Wint3rIsHere"), ("NEO4J_AUTH", "neo4j/Wint3rIsHere")] {
        assert!(report(key, value, true, "Wint3rIsHere").contains("fatal: [masked] was refused"), "{key}");
    }
}

#[test]
fn a_diff_masks_them_too() {
    let folder = tempfile::tempdir().unwrap();
    for (name, page) in [("old.yaml", "welcome"), ("new.yaml", "Zebra7Quokka9Xylo")] {
        let (mut secret, mut oauth) = (object("Secret", "shop/login"), object("OAuth.config.openshift.io", "cluster"));
        secret["stringData"] = json!({"password": "Zebra7Quokka9Xylo"});
        oauth["spec"] =
            json!({"identityProviders": [{"name": "basic", "basicAuth": {"url": format!("https://a.test/{page}")}}]});
        std::fs::write(folder.path().join(name), format!("{secret}\n{oauth}\n")).unwrap();
    }
    let said = printed(mgtriage().args(["diff", "old.yaml", "new.yaml", "-v"]).current_dir(&folder));
    assert!(said.contains("a.test/[masked]") && !said.contains("Quokka"), "{said}");
}

#[test]
fn a_draft_of_a_signature_has_none() {
    let (bundle, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut secret = object("Secret", "shop/login");
    secret["stringData"] = json!({"password": "red fox at dawn"});
    let log = "E0501 10:00:00.000000 1 db.go:12] the ledger turned down red fox at dawn for this session\n".repeat(30);
    let tree = json!({"core/pods.yaml": crashing("shop/cart"), "core/secrets.yaml": secret, "pods/cart/app/app/logs/current.log": log});
    write_folder(bundle.path(), &files("namespaces/shop/", tree));
    let finding = crate::program::report(bundle.path())["clusters"][0]["findings"][0]["id"].take();
    let from = ["kb", "new", "own", "--from", finding.as_str().unwrap(), "-b"];
    printed(mgtriage().args(from).arg(bundle.path()).arg("-o").arg(out.path()));
    for file in ["own.yaml", "own.cases.yaml"] {
        let text = std::fs::read_to_string(out.path().join(file)).unwrap();
        assert!(text.contains("the ledger turned down") && !text.contains("fox"), "{text}");
    }
}

#[test]
fn words_names_and_settings_stay_readable() {
    for (key, value) in [
        ("DB_PASSWORD", "sunflower"),
        ("DB_PASSWORD", "cart-server"),
        ("DB_PASSWORD", "warm-the-till"),
        ("DB_PASSWORD", "OpenShift"),
        ("DB_PASSWORD", "must-gather"),
        ("DB_PASSWORD", "57 bytes long"),
        ("DB_PASSWORD_SECRET", "orders-login"),
        ("PROXY_PASS", "http://orders.shop.svc"),
        ("JWT_VALIDITY", "86400000"),
        ("LEADER_ELECTION_KEY", "worker-1"),
        ("LEADER_ELECTION_KEY", "till2024"),
        ("IMAGE_PULL_SECRET", "ocp4-quay"),
        ("TAINT_TOLERATION_KEY", "node.k8s.io/unreachable"),
        ("DB_CREDENTIALS", "shop/orders-login"),
        ("JAVA_OPTS", "-Dpassword.file=/etc/orders/login"),
    ] {
        assert!(report(key, value, true, value).contains(&format!("fatal: {value} was refused")), "{key}: {value}");
    }
}
