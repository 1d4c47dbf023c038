//! A saved JSON report that is given in place of a bundle.

use std::fs;

use crate::lean::mgtriage;
use crate::program::{ends_with, printed, project, sample};

#[test]
fn it_is_shown_as_it_was_or_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let run = |code, words: &str| ends_with(code, mgtriage().current_dir(folder.path()).args(words.split(' ')));
    fs::copy(sample("siteconfig-selector"), folder.path().join("a.tar.gz")).unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    let (ticket, _) = run(0, "analyze a.tar.gz -f markdown -o old/a.json");
    assert!(ticket.contains("**Versions:** OpenShift 4.18.9, Kubernetes v1.31.3, ACM 2.13.2"), "{ticket}");

    let (again, warning) = run(1, "analyze old/a.json -f markdown -o b.json --fail-on critical");
    assert_eq!(again, ticket);
    assert_eq!(fs::read(folder.path().join("b.json")).unwrap(), fs::read(folder.path().join("old/a.json")).unwrap());
    assert!(warning.contains("is a saved report"));

    for words in
        ["analyze b.json --about shop", "analyze b.json --since 1h", "analyze b.json --anonymize", "preflight b.json"]
    {
        assert!(run(2, words).1.contains("needs the bundle that it was made from"), "{words}");
    }
    // Its quotations are not taken for the errors of a cluster.
    assert!(run(2, "analyze old").1.contains("a.json is a saved report"));
    run(0, "preflight a.tar.gz -o update.json");
    assert!(run(2, "analyze update.json").1.contains("is a report from `mgtriage preflight`"));
}

#[test]
fn one_from_an_earlier_release_claims_only_what_it_holds() {
    let text = printed(mgtriage().arg(project().join("tests/data/formats/report-v1.json")));
    for words in ["CRITICAL", "SiteConfig webhook", "Not recorded in this saved report", "Undetermined 30 checks"] {
        assert!(text.contains(words), "{words}: {text}");
    }
}
