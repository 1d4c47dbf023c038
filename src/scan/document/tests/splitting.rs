//! Cutting files and tickets into objects, whole or damaged.

use serde_json::json;

use super::{parse_item, values};
use crate::document::{Split, split, split_prose};

fn pod(name: &str) -> String {
    format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: {name}\n  namespace: ns\nstatus:\n  phase: Running\n")
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

fn item(object: &str) -> String {
    format!("-{}", &prefixed(object, "  ")[1..])
}

fn list(names: &[&str]) -> String {
    let items: String = names.iter().map(|name| item(&pod(name))).collect();
    format!("apiVersion: v1\nitems:\n{items}kind: PodList\nmetadata:\n  resourceVersion: \"7\"\n")
}

fn json_list() -> serde_json::Value {
    let items = ["a", "b", "c"].map(|name| json!({"metadata": {"name": name}, "spec": {"id": name}, "status": {}}));
    json!({"apiVersion": "v1", "items": items, "kind": "PodList"})
}

/// The names of the items, then `whole` or `partial` for each List, then `!` and the line of each problem.
fn summary(text: &str, found: Split) -> String {
    let names = found.items.iter().map(|item| {
        let name = parse_item(text, item).root().text_at("metadata.name").map(String::from);
        assert_eq!(name, item.name);
        name.unwrap_or("?".into())
    });
    let lists = found.lists.iter().map(|list| if list.whole { "whole" } else { "partial" }.to_string());
    let problems = found.problems.iter().map(|problem| format!("!{}", problem.line));
    names.chain(lists).chain(problems).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(summary(text, split(text)), expected, "{text}");
}

#[track_caller]
fn check_prose(text: &str, expected: &str) {
    assert_eq!(summary(text, split_prose(text)), expected, "{text}");
}

#[test]
fn items_carry_their_identity_and_line() {
    let text = "---\napiVersion: apps/v1\nitems:\n- metadata:\n    labels:\n      name: no\n    name: 'a\n      b'\n    \
                resourceVersion: \"12\"\n    uid: u # note\nkind: DeploymentList\n";
    let found = split(text);
    let item = &found.items[0];
    let fields = [&item.api_version, &item.kind, &item.name, &item.uid, &item.resource_version];
    assert_eq!(fields.map(|field| field.as_deref().unwrap()), ["apps/v1", "Deployment", "a b", "u", "12"]);
    assert_eq!((item.line, found.lists[0].items, found.lists[0].whole), (4, 1, true));
}

#[test]
fn lists_of_every_shape() {
    check("apiVersion: v1\nitems: []\nkind: PodList\n", "whole");
    check("apiVersion: v1\nitems: null\nkind: PodList\n", "whole");
    check(&format!("kind: List\nitems:\n{}", prefixed(&item(&pod("a")), "    ")), "a whole");
    check(&format!("kind: List\nitems:\n{}{}", item(&list(&["a", "b"])), item(&pod("c"))), "a b c whole whole");
    check(&(item(&pod("a")) + &item(&pod("b"))), "a b whole");
    check(&list(&["a"]).replace("  resourceVersion", "  continue: x\n  resourceVersion"), "a partial");
    check(&prefixed(&list(&["a", "b"]), "   "), "a b whole");
    check("apiVersion: x/v1\nitems:\n- a: 1\nkind: AllowList\nmetadata:\n  name: object\n", "object");
    check(&list(&["a", "b"]).replace("  ", "\u{a0}\u{a0}"), "a b whole");
    check("kind: APIResourceList\nresources: []\n", "?");
    check("just: data\n", "?");
    check("", "");
}

#[test]
fn json_and_flow_style() {
    check(&format!("{0}{0}\n{0:#}", json_list()), "a b c a b c a b c whole whole whole");
    check(&json_list()["items"].to_string(), "a b c whole");
    check("--- {kind: List, items: [{metadata: {name: it's}}, # }\n {metadata: {name: 'b}'},},]}", "it's b} whole");
    check("items:\n- {metadata: {name: a}}\n- metadata: {name: b,\n    uid: u}\nkind: List\n", "a b whole");
    check("items: [\n  {metadata: {name: a}}\n]\nkind: List\n", "a whole");
}

#[test]
fn objects_appended_without_a_marker() {
    check(&(pod("a") + &list(&["b"]) + &list(&["c"]) + &pod("d")), "a b c d whole whole");
    let text = format!("{}addressType: IPv4\n{}", pod("a"), pod("b"));
    let addressed: Vec<bool> = values(&text, &split(&text)).iter().map(|v| v.get("addressType").is_some()).collect();
    assert_eq!(addressed, [false, true]);
}

#[test]
fn prompts_and_warnings_are_no_problem() {
    for noise in [
        "$ oc get pods -o yaml",
        "[core@host ~]$ oc get pod a -o yaml",
        "user@host:~/case$ oc get pods",
        "sh-5.1# oc get pods",
        "(venv) [me@host tmp]$ ",
        "PS C:\\Users\\me> oc get pods",
        "➜  case git:(main) oc get pods -o yaml",
        "bastion ~ $ kubectl get pods -o yaml",
        "Warning: apps.openshift.io/v1 DeploymentConfig is deprecated",
        "W0102 03:04:05.678901   12 warnings.go:70] deprecated",
    ] {
        check(
            &format!("{noise}\n{}{noise}\n{}{noise}\n{:#}\n{noise}", pod("x"), list(&["y"]), json_list()),
            "x y a b c whole whole",
        );
    }
}

#[test]
fn error_text_is_reported() {
    check("error: the server doesn't have a resource type \"storagecluster\"\n", "!1");
    check(&format!("Error from server (NotFound): no\n{}", pod("a")), "a !1");
    check(&format!("{}Error from server (NotFound): no\n", pod("a")), "a !8");
    check("\0\u{5}\u{16}\u{7}\0\u{2}Mac OS X", "!1");
}

#[test]
fn an_empty_list_beside_an_error_proves_nothing() {
    let empty = "apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: \"\"\n";
    check(&format!("{empty}Error from server (Forbidden): pods is forbidden\n"), "partial !6");
    check(&format!("Error from server (Forbidden): pods is forbidden\n{empty}"), "partial !1");
}

#[test]
fn the_tail_of_an_older_file_is_left_out() {
    for tail in
        ["ing\n", " {}\n", ": 1\n", "- x\n", "us:\n  phase: Old\n x: y\n", "ce: ns\n  uid: u\nstatus:\n  phase: Old\n"]
    {
        let text = pod("a") + tail;
        let found = split(&text);
        assert_eq!(summary(&text, found.clone()).split('!').next(), Some("a "), "{tail}");
        assert_eq!(values(&text, &found)[0]["status"], json!({"phase": "Running"}));
    }
    let (new, old) = (list(&["a"]), list(&["a", "stale", "staler"]));
    for cut in new.len()..old.len() {
        let names: Vec<_> =
            split(&format!("{new}{}", &old[cut..])).items.into_iter().flat_map(|item| item.name).collect();
        assert_eq!(names, ["a"], "{}", &old[cut..]);
    }
}

#[test]
fn what_is_cut_short_is_left_out() {
    let text = list(&["a", "b"]);
    check(&text[..text.rfind("  status").unwrap()], "a partial !10");
    check(&text[..text.rfind("List").unwrap()], "a b partial !1");
    check(pod("a").trim_end(), "a");
    check(&(pod("a") + "  reas"), "!1");
    check("{\"kind\": \"Pod\", \"metadata\": {\"name\": \"a\"}, \"sp", "!1");
}

#[test]
fn a_damaged_yaml_item_costs_only_itself() {
    for intrusion in ["garbage", "error: lost connection", "ion: v1", " x", "{\"a\": 1", "\0\0"] {
        let text = list(&["a", "b", "c"]).replace("name: b\n", &format!("name: b\n{intrusion}\n"));
        check(&text, "a c partial !10");
    }
    check(&list(&["a", "b"]).replace("name: b", "name: ***HIDDEN***"), "a ***HIDDEN*** whole");
    check(&(pod("a").replace("status:", "error: lost\nstatus:") + &pod("b")), "b !1");
}

#[test]
fn a_damaged_json_item_costs_only_itself() {
    for (whole, damaged) in
        [("\"b\"\n      }", "\"b\"\n"), ("\"b\"\n      }", "\"b\"}}"), ("\"id\": \"b\"", "\"id\": \"b")]
    {
        check(&format!("{:#}", json_list()).replace(whole, damaged), "a c partial !13");
    }
    check(&json_list().to_string().replace("\"id\":\"b\"", "\"id\":\"b"), "a c partial !1");
    check(&format!("{{\"kind\": \"Pod\", \"sp\n{}\n", json_list()), "a b c whole !1");
}

#[test]
fn items_before_the_damage_are_not_found_twice() {
    check("[\n{\"metadata\": {\"name\": \"a\"}},\n{\"metadata\": {\"name\": \"b\"}},\n", "a b partial !3");
}

#[test]
fn hostile_files_end_quickly() {
    for unit in [
        "{",
        "[",
        "{\"items\":[",
        "- items:\n",
        "{\n",
        "a: [\n",
        "- {\n",
        "kind: a\nx\n",
        "[{\"a\":\"",
        "a\n",
        "x: y\n- z\n",
    ] {
        let text = unit.repeat(30_000);
        assert!(split(&text).problems.len() <= 100 && split_prose(&text).problems.len() <= 100);
    }
}

#[test]
fn the_number_of_items_is_bounded() {
    let found = split(&format!("[{}]", "{},".repeat(1_000_001)));
    assert_eq!((found.items.len(), found.problems.len()), (1_000_000, 1));
    assert!(found.lists.iter().all(|list| !list.whole));
}

#[test]
fn objects_are_found_in_prose() {
    let object = pod("a");
    for pasted in [
        object.clone(),
        format!("```yaml\n{object}```\n"),
        format!("{{code:yaml}}\n{object}{{code}}\n"),
        format!("{{code:java}}{}{{code}}\n", object.trim_end()),
        prefixed(&object, "    "),
        prefixed(&object, "> "),
        prefixed(&object, ">> "),
        format!("{{code}}\n{}{{code}}\n", object.trim_end()),
        object.replace("  ", "\u{a0} "),
        object.replace("status:", "...\nstatus:"),
        object.replace("  namespace", "  [...]\n  namespace"),
    ] {
        let text = format!("Hello,\nkind: regards, and see {{this}}:\n\n{pasted}\nquestion: is it known?\nThanks\n");
        let found = split_prose(&text);
        assert_eq!(values(&text, &found), values(&object, &split(&object)), "{text}");
        assert_eq!(summary(&text, found), "a");
    }
}

#[test]
fn lists_and_json_are_found_in_prose() {
    let text = list(&["a", "b"]);
    check_prose(&format!("See:\n{text}Any idea?"), "a b partial");
    check_prose(&format!("See:\n{}Any idea?", &text[..text.rfind("kind: PodList").unwrap()]), "a b partial");
    check_prose(&format!("- first we saw\n{}- then\n", item(&pod("a"))), "a partial");
    check_prose(&format!("He wrote:\n{}", prefixed(&format!("{:#}", json_list()), "> ")), "a b c partial");
    check_prose(&format!("It gives: {} and no more", json_list()), "a b c partial");
    check_prose(&format!("{}  reas\n", pod("a")), "a");
    check_prose(&pod("a").replace("  name: a", "  name: a: b"), "!1");
    check_prose("Note: nothing here\n{not: json\n{\"level\": \"info\"}\n", "");
}
