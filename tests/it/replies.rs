//! `--format reply`: a message that can go to the customer as it is.

use std::fs;

use serde_json::{Value, json};

use crate::masking::SECRETS;
use crate::planted::{CLUSTER_ID, NODE, Planted, assert_absent};
use crate::program::{mgtriage, printed, project, report, sample};

/// The reply on one line, once it is known to be fit to send.
#[track_caller]
fn fit_to_send(reply: &str) -> String {
    assert!(reply.lines().count() <= 30, "{reply}");
    for ours in ["finding", "signature", "bundle", "knowledge base", "mgtriage ", "cluster-scoped-resources", ".yaml:"]
    {
        assert_absent("the reply", reply, ours);
    }
    reply.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The reply to a saved report, which spares an analysis.
fn reply_to(saved: &Value, template: Option<&str>) -> String {
    let (folder, mut command) = (tempfile::tempdir().expect("a temporary folder"), mgtriage());
    fs::write(folder.path().join("a.json"), saved.to_string()).expect("the file is written");
    command.current_dir(folder.path()).args(["analyze", "a.json", "--format", "reply"]);
    if let Some(template) = template {
        fs::write(folder.path().join("team.tera"), template).expect("the file is written");
        command.args(["--template", "team.tera"]);
    }
    printed(&mut command)
}

#[track_caller]
fn assert_in_order(reply: &str, parts: &[&str]) {
    let mut rest = reply;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or too early: {reply}")).1;
    }
}

#[test]
fn a_known_bug_gets_its_cause_its_safe_steps_and_its_release() {
    const DELETE: &str = "oc delete deployment siteconfig-controller-manager -n open-cluster-management";
    let mut saved = report(sample("siteconfig-selector"));
    saved["clusters"][0]["leads"] = json!([{"id": "CASE-812", "title": "Another customer"}]);
    let reply = reply_to(&saved, None);
    assert!(reply.lines().any(|line| line.trim() == DELETE), "{reply}");
    let parts =
        ["ACM 2.13.2", "This is a known bug.", "Risk:", "untested", "> siteconfig.yaml", DELETE, "fix: ACM 2.13.3."];
    assert_in_order(&fit_to_send(&reply), &parts);
    assert!(!reply.contains(saved["clusters"][0]["findings"][0]["id"].as_str().unwrap()) && !reply.contains("CASE"));

    // The manual shows the bundled template, and a team's own sees no leads.
    let template = fs::read_to_string(project().join("templates/reply.txt.tera")).unwrap();
    assert!(fs::read_to_string(project().join("docs/reports.md")).unwrap().contains(&template));
    let own = reply_to(&saved, Some("Dear team of {{ clusters[0].name }}: {{ reply.fix }} {{ clusters[0].leads }}"));
    assert!(own.starts_with("Dear team of lab: ACM 2.13.3.") && own.ends_with("[]"), "{own}");

    let changed = |change: &dyn Fn(&mut Value)| {
        let mut saved = saved.clone();
        change(&mut saved["clusters"][0]["findings"][0]);
        fit_to_send(&reply_to(&saved, None))
    };
    let in_doubt = changed(&|root| {
        root["confidence"] = "likely".into();
        root["fixed_in_inferred"] = root["fixed_in"].clone();
        root["caveats"] = json!(["This knowledge base does not record whether ACM 2.13.2 is affected."]);
    });
    assert_in_order(&in_doubt, &["probably a known bug", "We are not certain. We do not know", "Probably ACM 2.13.3"]);
    // A change that does not fit, or lacks its risk, is left out whole.
    let too_long = changed(&|root| {
        root["cause"] = "A long cause. ".repeat(100).into();
        root["workaround"]["commands"] = json!(vec![DELETE; 30]);
        root["workaround"]["effects"] = json!(vec!["changes"; 30]);
    });
    for reply in [too_long, changed(&|root| root["workaround"]["risk"] = Value::Null)] {
        assert!(!reply.contains("oc delete") && reply.contains("send its commands separately"), "{reply}");
    }
}

#[test]
fn a_cluster_without_a_problem_gets_no_more_comfort_than_its_data_gives() {
    let mut saved = report(sample("healthy"));
    let healthy = fit_to_send(&reply_to(&saved, None));
    assert_in_order(&healthy, &["No problem that needs action now", "only for the namespaces", "oc adm inspect ns/"]);

    let mut second = saved["clusters"][0].clone();
    second["name"] = "other".into();
    saved["clusters"].as_array_mut().unwrap().push(second);
    saved["clusters"][0]["verdict"] = "inconclusive".into();
    saved["bundle"]["complete"] = false.into();
    let parts = ["incomplete", "shows too little", "You also sent data of other", "oc adm must-gather"];
    assert_in_order(&fit_to_send(&reply_to(&saved, None)), &parts);
}

#[test]
fn a_ticket_and_an_update_get_a_reply_in_their_own_terms() {
    let folder = tempfile::tempdir().unwrap();
    let ticket = folder.path().join("ticket.txt");
    let error =
        "Error creating: pods \"a-1-\" is forbidden: unable to validate against any security context constraint: []";
    fs::write(&ticket, format!("Our pods do not start.\n\n{error}\n")).unwrap();
    let reply = fit_to_send(&printed(mgtriage().arg(ticket).args(["--format", "reply"])));
    assert_in_order(
        &reply,
        &["the text", "not confirmed", "We are not certain", "make no change", "oc adm must-gather"],
    );
    assert!(!reply.contains("WORKLOAD"), "{reply}");

    let reply = fit_to_send(&printed(mgtriage().arg("preflight").arg(sample("node-lost")).args(["--format", "reply"])));
    assert_in_order(&reply, &["would stop the update", "worker-1", "other problems"]);
}

#[test]
fn no_reply_shows_a_planted_secret_or_name() {
    // A reply quotes one problem, so one text holds every secret, and a template shows all that a reply could.
    let names = format!("dial 10.11.12.13:6443 from {NODE} in {CLUSTER_ID} for jo@othercorp.test");
    let gather = Planted::new(&[format!("{names} {}", SECRETS.join(" "))]);
    fs::write(gather.path("all.tera"), "{{ reply }} {{ clusters }} {{ bundle }}").unwrap();
    let reply = |flags: &[&str]| printed(gather.analyze().args(["--format", "reply"]).args(flags));

    let plain = reply(&[]);
    assert!(plain.contains("10.11.12.13") && plain.contains("[masked]"), "{plain}");
    assert_absent("the reply", &plain, "swordfish");
    let anonymised = reply(&["--anonymize", "--about", "shop"]);
    assert!(fit_to_send(&anonymised).contains("We replaced names and addresses") && anonymised.contains("anon-node-1"));
    for reply in [anonymised, reply(&["--anonymize", "--about", "shop", "--template", "all.tera"])] {
        for planted in ["swordfish", "10.11.12.13", "10-11-12-13", "othercorp", "acmecorp", "acmeprod", CLUSTER_ID] {
            assert_absent("the reply", &reply, planted);
        }
    }
}

#[test]
fn a_reply_on_an_update_says_what_was_assumed_and_what_stays_undecided() {
    let mut command = crate::program::mgtriage();
    let reply =
        crate::program::printed(command.arg("preflight").arg(crate::program::sample("healthy")).args(["-f", "reply"]));
    let reply = reply.replace('\n', " ");
    assert!(
        reply.contains("We assume that you want to update to 4.22") && reply.contains("reached only from"),
        "{reply}"
    );
}

#[test]
fn a_reply_names_the_link_to_the_outage_and_gives_its_advice_once() {
    let reply = fit_to_send(&printed(mgtriage().arg(sample("webhook-backend-down")).args(["-f", "reply"])));
    assert_in_order(&reply, &["cannot be pulled", "This also explains: Webhook", "Cluster operator"]);
    assert_eq!(reply.matches("Check that").count(), 1, "{reply}");
}

#[test]
fn a_reply_on_a_release_that_is_too_new_keeps_our_commands_to_itself() {
    let mut command = mgtriage();
    let reply = printed(command.arg("preflight").arg(sample("healthy")).args(["--to", "4.21.99", "-f", "reply"]));
    assert!(fit_to_send(&reply).contains("4.21.99 is newer than"), "{reply}");
}
