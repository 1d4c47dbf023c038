//! Values of Secrets and variables that a message repeats. All are constructed.

use serde_json::{Value, json};

use crate::layouts::{analyze, files, object};
use crate::packs::crashing;

/// The report on a crashing pod that logs `said`, and that has the value as a variable or in a Secret.
fn report(key: &str, value: &str, is_variable: bool, said: &str) -> String {
    let (mut pod, mut secret) = (crashing("shop/cart"), object("Secret", "shop/cart-server-login"));
    pod["spec"]["initContainers"] = json!([{"name": "warm-the-till"}]);
    match is_variable {
        true => pod["spec"]["containers"][0]["env"] = json!([{"name": key, "value": value}]),
        false => secret["stringData"] = json!({key: value}),
    }
    let log = format!("fatal: {said} was refused\n");
    let tree = json!({"core/pods.yaml": pod, "core/secrets.yaml": secret, "pods/cart/app/app/logs/current.log": log});
    Value::to_string(&analyze(&[files("namespaces/shop/", tree)]))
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
    ] {
        let report = report("DB_PASSWORD", value, true, said);
        assert!(report.contains("[masked] was refused") && !report.contains(telling), "{said}");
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
    ] {
        assert!(report(key, value, true, value).contains(&format!("fatal: {value} was refused")), "{key}: {value}");
    }
}
