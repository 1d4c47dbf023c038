//! A title never shows a placeholder, whatever the input leaves out.

use crate::program::report_on;

#[test]
fn a_title_that_lacks_a_value_gives_way_to_the_summary() {
    let ticket = "\
{\"level\":\"warn\",\"msg\":\"apply request took too long\",\"took\":\"1.2s\",\"expected-duration\":\"200ms\"}

$ oc get pods -n shop
NAME                   READY   STATUS             RESTARTS        AGE
cart-6d5f9c7b8-x2x9q   0/1     CrashLoopBackOff   6 (2m51s ago)   23d
";
    let report = report_on("ticket.txt", ticket.as_bytes());
    let findings = report["clusters"][0]["findings"].as_array().expect("it has findings");
    let of = |id: &str| findings.iter().find(|it| it["signature"] == id).unwrap_or_else(|| panic!("no {id}"));

    // The line does not say which pod logged it, or how often.
    let slow = of("etcd-member-slow");
    assert_eq!(slow["title"], "An etcd member is slow to apply requests");
    let cause = slow["cause"].as_str().expect("it has a cause");
    assert!(cause.starts_with("Requests took longer than etcd's warning threshold. "), "{cause}");
    // The table does not name the container, but this title reads well without it.
    assert_eq!(of("pod-crash-looping")["title"], "A container of cart keeps crashing");
}
