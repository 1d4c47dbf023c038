//! `etcd`: the members' state at the gather, and what their logs count.

use anyhow::{Result, ensure};

use super::table::{or_dash, table};
use super::{Asked, Form};
use crate::query::ages::span;
use crate::report::wording::size;
use crate::views::etcd::{Etcd, Logged, Member, Occurrences};

const SHOWN_ELECTIONS: usize = 10;

#[derive(Clone, clap::Args)]
pub struct Flags {
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { views, out, .. }: &mut Asked<'_>) -> Result<()> {
    let etcd = views.etcd();
    ensure!(
        !etcd.members.is_empty(),
        "etcd's status and logs were not gathered; a default `oc adm must-gather` has them"
    );
    if flags.form.is_json() { out.json(&etcd) } else { out.write(&page(&etcd)) }
}

fn page(etcd: &Etcd) -> String {
    let mut parts = vec![match etcd.members.iter().any(|member| member.id.is_some()) {
        true => {
            let headings = ["MEMBER", "ID", "ENDPOINT", "HEALTH", "ROLE", "VERSION", "TERM", "DB SIZE", "UNUSED"];
            table(&headings, etcd.members.iter().map(status))
        }
        false => "The list of members and their health was not gathered.\n".into(),
    }];
    parts.push(match etcd.alarms.as_deref() {
        None => "Alarms: not gathered\n".into(),
        Some([]) => "Alarms: none\n".into(),
        Some(alarms) => format!("Alarms: {}\n", alarms.join(", ")),
    });
    let logged: Vec<_> = etcd.members.iter().filter_map(|member| Some((&member.name, member.log.as_ref()?))).collect();
    if logged.is_empty() {
        parts.push("The members' logs were not gathered.\n".into());
    } else {
        let headings = [
            "MEMBER",
            "LOG COVERS",
            "SLOW REQUESTS",
            "WORST MINUTE",
            "SLOW FSYNCS",
            "LATE HEARTBEATS",
            "COMPACTIONS",
            "ELECTIONS",
        ];
        let caveat =
            "etcd logs only requests and fsyncs over its warning limit, so these are not its overall latency.\n";
        parts.push(table(&headings, logged.into_iter().map(counts)) + caveat);
    }
    if !etcd.elections.is_empty() {
        let earlier = etcd.elections.len().saturating_sub(SHOWN_ELECTIONS);
        let rows =
            etcd.elections[earlier..].iter().map(|it| [it.term.to_string(), it.seen_at.to_string(), it.leader.clone()]);
        let more = if earlier > 0 { format!("and {earlier} earlier, which -o json has\n") } else { String::new() };
        parts.push(table(&["TERM", "FIRST LOGGED", "LEADER"], rows) + &more);
    }
    parts.join("\n")
}

fn status(member: &Member) -> [String; 9] {
    let health = member.healthy.map(|healthy| match &member.error {
        _ if healthy => "healthy".to_owned(),
        Some(error) => format!("unhealthy: {error}"),
        None => "unhealthy".to_owned(),
    });
    let sizes = member.db_bytes.filter(|bytes| *bytes > 0).zip(member.db_bytes_in_use);
    let unused = sizes.map(|(all, used)| format!("{:.0}%", all.saturating_sub(used) as f64 * 100.0 / all as f64));
    [
        member.name.clone(),
        or_dash(member.id.as_ref()),
        or_dash(member.endpoint.as_ref()),
        or_dash(health),
        or_dash(member.role.as_ref()),
        or_dash(member.version.as_ref()),
        or_dash(member.raft_term),
        or_dash(member.db_bytes.map(size)),
        or_dash(unused),
    ]
}

fn counts((name, log): (&String, &Logged)) -> [String; 8] {
    let tally = |tally: &Occurrences| match tally.mean_ms.zip(tally.max_ms) {
        Some((mean, max)) => format!("{} (mean {mean} ms, max {max} ms)", tally.count),
        None => tally.count.to_string(),
    };
    [
        name.clone(),
        or_dash(log.from.zip(log.to).map(|(from, to)| span(to.since(from)))),
        tally(&log.slow_requests),
        or_dash(log.slow_requests.worst_minute),
        tally(&log.slow_fsyncs),
        log.late_heartbeats.to_string(),
        tally(&log.compactions),
        log.elections.to_string(),
    ]
}
