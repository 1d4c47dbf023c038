//! Saved `oc get` output, lone logs and tickets. All are constructed.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::program::{ends_with, mgtriage, report_on};
use crate::{library, packing};

const DUMP: &str = "apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    namespace: shop
  status:
    phase: Running
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    annotations:
      note: café
    name: version
  status:
    history:
    - state: Completed
      version: 4.16.3
kind: List
metadata:
  resourceVersion: \"\"
";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The dump as different tools would write it.
fn styles() -> Vec<(&'static str, String)> {
    let list: Value = serde_yaml::from_str(DUMP).unwrap();
    let items = |separator| {
        let texts = list["items"].as_array().unwrap().iter().map(|item| serde_yaml::to_string(item).unwrap());
        texts.collect::<Vec<_>>().join(separator)
    };
    let indented = |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    vec![
        ("YAML", DUMP.to_owned()),
        ("no last newline", DUMP.trim_end().to_owned()),
        ("JSON", format!("{list:#}")),
        ("JSON on one line", list.to_string()),
        ("JSON with tabs", format!("{list:#}").replace("  ", "\t")),
        ("JSON array", format!("{:#}", list["items"])),
        ("JSON lines", format!("{}\n{}\n", list["items"][0], list["items"][1])),
        ("flow YAML", list.to_string().replace("\":", "\": ").replace("\"\"", "''").replace('"', "")),
        ("documents", items("---\n")),
        ("appended", items("")),
        ("indented", indented(DUMP)),
        (
            "indented items",
            format!(
                "apiVersion: v1\nkind: List\nitems:\n{}",
                indented(&serde_yaml::to_string(&list["items"]).unwrap())
            ),
        ),
        ("prompt", format!("$ oc get pods,clusterversion -o yaml\n{DUMP}")),
        ("warning", format!("Warning: v1 ComponentStatus is deprecated in v1.19+\n{DUMP}[me@host ~]$ \n")),
    ]
}

/// A text as different systems would save it.
fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("UTF-8", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-8 with a mark", windows.clone().into()),
        ("UTF-16LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&windows, u16::to_be_bytes)),
        ("Latin-1", text.chars().map(|c| c as u8).collect()),
        ("gzip", packing::gzip(text.as_bytes())),
    ]
}

#[track_caller]
fn assert_is_the_dump(bytes: &[u8], variant: &str) {
    let report = library::report_on("saved.txt", bytes);
    let cluster = &report["clusters"][0];
    let read = json!([cluster["objects"], cluster["version"], cluster["verdict"], report["bundle"]["gaps"]]);
    let objects = json!({"Pod": 1, "ClusterVersion.config.openshift.io": 1});
    assert_eq!(read, json!([objects, "4.16.3", "inconclusive", []]), "{variant}");
}

#[test]
fn a_dump_reads_the_same_in_every_style() {
    for (style, text) in styles() {
        assert_is_the_dump(text.as_bytes(), style);
    }
}

#[test]
fn a_dump_reads_the_same_in_every_encoding() {
    for (style, text) in styles().into_iter().filter(|(style, _)| ["YAML", "JSON"].contains(style)) {
        for (encoding, bytes) in encodings(&text) {
            assert_is_the_dump(&bytes, &format!("{style} in {encoding}"));
        }
    }
}

#[test]
fn a_dump_that_breaks_off_keeps_its_whole_objects_and_says_so() {
    let json = format!("{:#}", serde_yaml::from_str::<Value>(DUMP).unwrap());
    for text in [DUMP, &json] {
        let cut = text[..text.find("history").unwrap()].rsplit_once('\n').unwrap().0;
        let report = report_on("saved.txt", cut.as_bytes());
        assert_eq!(report["clusters"][0]["objects"], json!({"Pod": 1}));
        assert_eq!(report["bundle"]["gaps"][0]["path"], "saved.txt");
        assert_eq!(report["bundle"]["complete"], false);
    }
}

#[test]
fn yaml_indented_with_tabs_is_a_gap_that_says_so() {
    let report = report_on("saved.yaml", DUMP.replace("  ", "\t").as_bytes());
    let problem = report["bundle"]["gaps"][0]["problem"].as_str().unwrap();
    assert!(problem.starts_with("line 4: indented with a tab"), "{problem}");
}

#[test]
fn objects_pasted_into_a_ticket_are_indexed() {
    for (open, close) in [("```yaml\n", "```\n"), ("{code:yaml}\n", "{code}\n"), ("\n", "\n")] {
        let ticket =
            format!("Hello,\n\nthe shop is slow: see below.\n{open}{DUMP}{close}What kind of fault is that?\n");
        assert_is_the_dump(ticket.as_bytes(), open);
    }
}

fn cites(report: &Value, id: &str) -> bool {
    let findings = report["clusters"][0]["findings"].as_array().unwrap();
    findings.iter().flat_map(|finding| finding["refs"].as_array().unwrap()).any(|reference| reference["id"] == id)
}

const CSV_ERROR: &str = "error creating csv demo.v1.0.0: ClusterServiceVersion.operators.coreos.com \"demo.v1.0.0\" is \
    invalid: spec.customresourcedefinitions.owned.specDescriptors.value: Invalid value: \"\": \
    spec.customresourcedefinitions.owned.specDescriptors.value in body must be of type byte: \"\"";

#[test]
fn a_ticket_names_the_bug_whose_error_it_quotes() {
    let webhook = "Internal error occurred: failed calling webhook \
        \"clusterinstances.siteconfig.open-cluster-management.io\": failed to call webhook: Post \
        \"https://webhook-clusterinstances-siteconfig-open-cluster-management-io.ocm.svc:443/validate?timeout=10s\": \
        no endpoints available for service \"webhook-clusterinstances-siteconfig-open-cluster-management-io\"";
    let helm = "ClusterManagementAddOn \"search-collector\" in namespace \"\" exists and cannot be imported into the \
        current release: invalid ownership metadata; label validation error: missing key \
        \"app.kubernetes.io/managed-by\": must be set to \"Helm\"; annotation validation error: missing key \
        \"meta.helm.sh/release-name\": must be set to \"search-prod-1\"; annotation validation error: missing key \
        \"meta.helm.sh/release-namespace\": must be set to \"ocm\"";
    for (id, error) in [("KCS-7116347", webhook), ("BZ-1791399", CSV_ERROR), ("BZ-2062462", helm)] {
        let report =
            report_on("ticket.txt", format!("Since Monday we see this:\n\n{error}\n\nIs it known?\n").as_bytes());
        assert!(cites(&report, id), "{id}");
        let finding = &report["clusters"][0]["findings"][0];
        assert_eq!(finding["evidence"][0]["line"], 3, "{id}");
        assert_ne!(finding["confidence"], "confirmed", "{id}");
    }
}

#[test]
fn a_lone_log_is_searched_in_every_encoding_and_at_any_length() {
    let quiet = "time=\"2020-01-15T10:00:00Z\" level=info msg=syncing\n";
    for (lines, variants) in [(2, usize::MAX), (6000, 5)] {
        for (encoding, bytes) in encodings(&format!("{}{CSV_ERROR}\n", quiet.repeat(lines))).into_iter().take(variants)
        {
            let report = library::report_on("operator.log", &bytes);
            assert!(cites(&report, "BZ-1791399"), "{encoding}");
            assert_eq!(report["clusters"][0]["findings"][0]["evidence"][0]["line"], lines + 1, "{encoding}");
        }
    }
}

#[test]
fn a_ticket_that_matches_nothing_is_inconclusive() {
    let report = report_on("ticket.txt", b"The console feels slow on Mondays.\n");
    assert_eq!(
        json!([report["clusters"][0]["verdict"], report["clusters"][0]["findings"]]),
        json!(["inconclusive", []])
    );
}

#[test]
fn input_with_nothing_usable_says_what_it_is() {
    let holiday = packing::tar(&packing::one_file("holiday/packing-list.txt", b"socks\n"));
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0".to_vec();
    for (bytes, words) in
        [(Vec::new(), "empty"), (b" \n\n".to_vec(), "blank"), (png, "binary"), (holiday, "packing-list.txt")]
    {
        let upload = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&upload, bytes).unwrap();
        let (_, message) = ends_with(2, mgtriage().arg("analyze").arg(upload.path()));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn an_error_that_a_ticket_only_looked_for_is_not_found() {
    let error = "mvcc: database space exceeded";
    let signature = |text: String| {
        library::report_on("ticket.txt", text.as_bytes())["clusters"][0]["findings"][0]["signature"].clone()
    };
    let (search, denial) = (format!("$ oc logs etcd-0 | grep -i \"{error}\"\n"), format!("We do not see '{error}'.\n"));
    assert_eq!(signature(format!("{denial}\n{search}")), Value::Null);
    let quoted = signature(format!("We see \"{error}\".\n"));
    assert!(quoted.is_string());
    for text in [
        format!("We did not see '{error}' until the upgrade.\n"),
        format!("$ grep -c \"{error}\" etcd.log\n4312\n"),
        format!("{}{search}", format!("etcdserver: {error}\n").repeat(30_000)),
    ] {
        assert_eq!(signature(text), quoted);
    }
    assert_eq!(signature(format!("{search}etcdserver: {error}\n")), quoted);
    assert_eq!(signature(format!("etcdserver: {error}\n\n{search}")), quoted);
}

#[test]
fn a_stated_version_rules_a_bug_in_or_out() {
    let error = "failed calling webhook \"clusterinstances.siteconfig.open-cluster-management.io\": failed to call \
        webhook: no endpoints available for service";
    for (sentence, is_found, words) in [
        ("We run ACM 2.13.3.", false, "ACM 2.13.3, which does not have this problem"),
        ("We run RHACM version 2.14", false, "ACM 2.14, which does not have this problem"),
        ("We plan to move to ACM 2.13.3.", true, "ACM 2.13.3, which does not have this problem"),
        ("We run ACM 2.13.1 to 2.13.3", true, "which is affected"),
        ("We run ACM 2.12→2.13", true, ""),
        ("We run ACM 2.12.4 until yesterday (now 2.13.1)", true, "which is affected"),
        ("We run OCP 4.18.9", true, "No object shows the version"),
    ] {
        let report = library::report_on("ticket.txt", format!("{sentence}\n\n{error}\n").as_bytes());
        let cluster = &report["clusters"][0];
        let said = if is_found { &cluster["findings"][0]["caveats"] } else { &cluster["notes"] }.to_string();
        assert_eq!(cites(&report, "KCS-7116347"), is_found, "{sentence}");
        assert!(said.contains(words), "{sentence}: {said}");
        assert_eq!(said.contains("does not have"), words.contains("does not have"), "{sentence}: {said}");
    }
}

#[test]
fn a_table_is_answered_with_a_request_for_yaml() {
    let report = report_on(
        "pods.txt",
        b"NAME     READY   STATUS             RESTARTS   AGE\ncart-0   0/1     CrashLoopBackOff   9          1h\n",
    );
    assert!(report["clusters"][0]["notes"][0].as_str().unwrap().contains("-o yaml"));
}

#[test]
fn an_object_that_is_nested_too_deeply_is_a_gap() {
    let nested: String = (1..300).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    for name in ["deep.yaml", "deep.txt"] {
        let report =
            report_on(name, format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n{nested}").as_bytes());
        assert_eq!(report["bundle"]["gaps"][0]["path"], name);
    }
}

#[test]
fn a_blank_line_or_a_comment_in_managed_fields_loses_nothing() {
    for between in ["", "\n", "  \n", "# a remark\n"] {
        let node = format!(
            "apiVersion: v1\nkind: Node\nmetadata:\n  managedFields:\n  - fieldsV1:\n      f:spec: {{}}\n{between}      \
             f:status: {{}}\n  name: one\nstatus:\n  conditions:\n  - status: Unknown\n    type: Ready\n"
        );
        let report = report_on("node.yaml", node.as_bytes());
        let finding = &report["clusters"][0]["findings"][0];
        assert_eq!((&report["bundle"]["gaps"], &finding["signature"]), (&json!([]), &json!("node-not-ready")));
        assert_eq!(finding["evidence"][0]["line"], 11 + between.lines().count());
    }
}
