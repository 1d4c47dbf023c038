//! Secrets that are planted all over a bundle come out in no format.

use std::fs;

use proptest::sample::select;

use crate::planted::{ENV_PASSWORD, Planted, assert_absent, draw};
use crate::program::printed;

/// Every secret here has `swordfish` in it.
pub const SECRETS: [&str; 9] = [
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

pub const NAMES: &str = "password DB_PW DBPASS SSHPASS PASSWORD_PROD password_admin bindPW adminKey userKey client_secret \
    X-Auth-Token Ocp-Apim-Subscription-Key node.session.auth.password_in apiKey access_token passphrase SECRET_ID psk";

/// `¤` is the name, and `§` the secret.
pub const SYNTAXES: [&str; 27] = [
    "¤=§ next=1",
    "¤ = §",
    "set ¤: §: exit status 1",
    "¤: § was refused",
    "--¤ § --verbose",
    "export ¤='§'",
    "{'¤': b'§'}",
    "{u'¤': u'§'}",
    "[('¤', '§')]",
    r#"{"¤":"§"}"#,
    r#"{"¤":["§"]}"#,
    r#"body="{\"¤\":\"§\"}""#,
    r#"Header{"¤":[]string{"§"}}"#,
    "map[¤:[§] Accept:[*/*]]",
    "&{User:app ¤:§ Port:1}",
    r#"{:¤=>"§"}"#,
    "Array ( [¤] => § )",
    "<¤>§</¤>",
    r#"<property name="¤" value="§"/>"#,
    r#"{"name":"¤","type":"string","value":"§"}"#,
    "EnvVar{Name:¤,Value:§,ValueFrom:nil,}",
    "\x1b[36m¤\x1b[0m=§",
    "{&quot;¤&quot;:&quot;§&quot;}",
    "GET /a?b=1&¤=§&c=2",
    "next=%2Fa%3F¤%3D§%26c",
    "Cookie: lang=en; ¤=§",
    r#"parse "http://¤:§/x@proxy.test:3128": invalid port ":§" after host"#,
];

/// Each has a core that nothing else in a report holds, in a chosen, a generated or a hexadecimal secret.
pub fn drawn_secrets() -> Vec<String> {
    let secret =
        "[a-z]{3}zqj[0-9]{2}|[A-Z][a-z]{3}zqj[0-9]{2}!|([A-Z][a-z][0-9]){2}zqj[A-Z][0-9]|[0-9a-f]{9}c0ffee[0-9a-f]{9}";
    let names = select(NAMES.split_whitespace().collect::<Vec<_>>());
    let drawn = draw((names, secret), 3 * SYNTAXES.len()).into_iter().zip(SYNTAXES.iter().cycle());
    drawn.map(|((name, secret), syntax)| syntax.replace('¤', name).replace('§', &secret)).collect()
}

#[test]
fn no_secret_shows_under_any_name_in_any_syntax() {
    let texts = drawn_secrets();
    for (format, report) in Planted::new(&texts).reports(&["-v", "--no-limit"]) {
        ["zqj", "c0ffee"].iter().for_each(|core| assert_absent(format, &report, core));
        assert!(report.matches("masked").count() >= if format == "json" { texts.len() } else { 1 }, "{format}");
    }
}
