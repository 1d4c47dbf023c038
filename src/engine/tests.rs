//! The rules by which clauses join, on signatures of a few lines.

use std::sync::LazyLock;

use super::Engine;
use crate::analyze::{Options, read};
use crate::archive::Source;
use crate::expr::World;
use crate::kb::KnowledgeBase;
use crate::model::{Confidence, Outcome, Severity};

const SIGNATURES: [(&str, &str); 8] = [
    ("not", "match: [{object: Pod}, {not: [{object: Service}]}]"),
    ("optional", "match: [{object: Pod}, {object: Service, optional: true}]"),
    ("any", "match: [{any: [{object: Service}, {object: Pod}]}]"),
    ("join", "match: [{event: 'lost gadget <gadget>'}, {log: 'gadget <gadget> is jammed'}]\ngroup_by: '{{ gadget }}'"),
    ("fresh", "match: [{log: 'gadget a is jammed'}]\nfresh: 1h"),
    ("pasted", "match: [{log: 'the sprocket has sheared'}]"),
    ("pasted-longer", "match: [{log: 'the sprocket has sheared off'}]"),
    ("pasted-only", "match: [{log: 'the flange is bent', pasted_only: true}]"),
];

const POD: (&str, &str) = (
    "namespaces/shop/core/pods.yaml",
    "{apiVersion: v1, kind: PodList, items: [{apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop}}]}",
);
const LOG: &str = "namespaces/shop/pods/cart/app/app/logs/current.log";

static KB: LazyLock<KnowledgeBase> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    for (name, body) in SIGNATURES {
        let head = "format: 1\ntitle: T\ncause: C\nclass: symptom\nseverity: warning\nproduct: kubernetes";
        std::fs::write(folder.path().join(format!("own-{name}.yaml")), format!("{head}\nid: own-{name}\n{body}\n"))
            .unwrap();
    }
    KnowledgeBase::load(&[folder.path().into()]).unwrap()
});

struct Found {
    outcome: Outcome,
    /// Each match's group, severity and confidence.
    matches: Vec<(String, Severity, Confidence)>,
}

fn evaluate(name: &str, files: &[(&str, &str)]) -> Found {
    let files = files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect();
    let bundle = read(&Source::Memory { name: "test".into(), files }, &KB, &Options::default(), None).unwrap();
    let world = World::new(&bundle.clusters[0]);
    let own = KB.signatures.iter().filter(|signature| signature.is_private);
    let evaluations = Engine::new(&KB, &world).evaluate_these(own);
    let wanted = evaluations.iter().find(|it| it.signature.id == format!("own-{name}")).unwrap();
    let matches = wanted.matches.iter().map(|it| (it.group.clone(), it.severity, it.confidence)).collect();
    Found { outcome: wanted.outcome, matches }
}

#[test]
fn a_negation_holds_only_where_the_kind_was_listed() {
    let services = "namespaces/shop/core/services.yaml";
    let one = "{apiVersion: v1, kind: ServiceList, items: [{apiVersion: v1, kind: Service, metadata: {name: a, namespace: shop}}]}";
    assert_eq!(evaluate("not", &[POD]).outcome, Outcome::Undetermined);
    assert!(evaluate("not", &[POD, (services, one)]).matches.is_empty());
}

#[test]
fn what_is_unknown_holds_back_neither_an_optional_clause_nor_an_alternative() {
    assert_eq!(evaluate("optional", &[POD]).outcome, Outcome::Matched);
    assert_eq!(evaluate("any", &[POD]).outcome, Outcome::Matched);
}

#[test]
fn clauses_that_capture_one_name_must_agree_on_it() {
    let event =
        "{apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, reason: Lost, message: lost gadget b,
        involvedObject: {kind: Pod, namespace: shop, name: cart}}";
    let log = (LOG, "gadget a is jammed\ngadget b is jammed\n");
    let found = evaluate("join", &[POD, ("namespaces/shop/core/events.yaml", event), log]);
    assert_eq!(Vec::from_iter(found.matches.iter().map(|(group, ..)| group)), ["b"]);
}

#[test]
fn an_error_is_past_only_when_its_log_has_gone_on_without_it() {
    let severity = |later: &str| {
        let log = format!("2025-06-01T08:00:00.000000000Z gadget a is jammed\n{later}");
        evaluate("fresh", &[POD, (LOG, &log)]).matches[0].1
    };
    assert_eq!(severity(""), Severity::Warning);
    assert_eq!(severity("2025-06-01T08:59:00.000000000Z fine\n"), Severity::Warning);
    assert_eq!(severity("2025-06-01T09:01:00.000000000Z fine\n"), Severity::Info);
}

#[test]
fn of_two_readings_of_pasted_text_the_longer_is_kept() {
    let ticket = [("ticket.txt", "It says that the sprocket has sheared off.\n")];
    assert_eq!(evaluate("pasted", &ticket).outcome, Outcome::Undetermined);
    assert_eq!(evaluate("pasted-longer", &ticket).outcome, Outcome::Matched);
}

#[test]
fn a_clause_for_pasted_text_alone_is_possible_there_and_silent_in_a_log() {
    let line = "the flange is bent\n";
    assert_eq!(evaluate("pasted-only", &[("ticket.txt", line)]).matches[0].2, Confidence::Possible);
    assert!(evaluate("pasted-only", &[POD, (LOG, line)]).matches.is_empty());
}
