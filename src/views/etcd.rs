//! etcd's members: what `etcdctl` said of them at the gather, and what their logs count.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::hits;
use super::status::{flag, text};
use crate::document::Node;
use crate::index::{Cluster, File, Log};
use crate::kb::KnowledgeBase;
use crate::logs::{Bucket, Hit, Origin};
use crate::model::{MemberSeries, SlowPoint};
use crate::time::{MINUTE, SECOND, Timestamp};

const MAX_POINTS: i64 = 240;
const STEP_MINUTES: [i64; 9] = [1, 2, 5, 10, 30, 60, 180, 360, 1440];
const SLOW_REQUEST: &str = "etcd-slow-request";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Etcd {
    pub members: Vec<Member>,
    /// `None` if the list of alarms was not gathered.
    pub alarms: Option<Vec<String>>,
    pub elections: Vec<Election>,
}

/// What was not gathered is `None`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub id: Option<String>,
    pub endpoint: Option<String>,
    pub healthy: Option<bool>,
    pub error: Option<String>,
    /// `leader`, `follower` or `learner`.
    pub role: Option<String>,
    pub version: Option<String>,
    pub raft_term: Option<u64>,
    pub db_bytes: Option<u64>,
    pub db_bytes_in_use: Option<u64>,
    pub log: Option<Logged>,
}

/// Over a member's current, previous and rotated logs.
#[derive(Debug, Serialize, Deserialize)]
pub struct Logged {
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    pub slow_requests: Occurrences,
    pub slow_fsyncs: Occurrences,
    pub compactions: Occurrences,
    pub late_heartbeats: u64,
    /// The terms whose leader this member learned of, also on starting.
    pub elections: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Occurrences {
    pub count: u64,
    pub mean_ms: Option<u64>,
    pub max_ms: Option<u64>,
    pub worst_minute: Option<Timestamp>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Election {
    pub term: u64,
    /// When a member first logged it. One that starts logs the leader it finds, so the vote may have been earlier.
    pub seen_at: Timestamp,
    pub leader: String,
}

pub fn summary(cluster: &Cluster, kb: &KnowledgeBase) -> Etcd {
    let mut members: BTreeMap<_, _> = listed(cluster).map(|member| (member.name.clone(), member)).collect();
    for (pod, logs) in logs_by_pod(cluster) {
        let name = pod.trim_start_matches("etcd-member-").trim_start_matches("etcd-");
        let member = members.entry(name.into()).or_insert_with(|| Member { name: name.into(), ..Member::default() });
        member.log = Some(logged(&logs, kb));
    }
    let alarm = |alarm: Node<'_>| {
        let kind = match &*text(alarm, "alarm") {
            "1" => "NOSPACE".to_owned(),
            "2" => "CORRUPT".to_owned(),
            other => other.to_owned(),
        };
        format!("{kind} on {}", member_name(cluster, &hexadecimal(alarm, "memberID").unwrap_or_default()))
    };
    Etcd {
        members: members.into_values().collect(),
        alarms: info(cluster, "alarm_list").map(|list| list.items_at("alarms").map(alarm).collect()),
        elections: elections(cluster, kb),
    }
}

/// Oldest first.
pub fn elections(cluster: &Cluster, kb: &KnowledgeBase) -> Vec<Election> {
    let mut terms = BTreeMap::new();
    for logs in logs_by_pod(cluster).values() {
        for hit in measured(logs, kb, "etcd-election") {
            let term = capture(hit, "term").and_then(|term| term.parse::<u64>().ok());
            if let (Some(term), Some(leader), Some(at)) = (term, capture(hit, "leader"), hit.first) {
                let earliest = terms.entry(term).or_insert((at, leader));
                *earliest = (at, leader).min(*earliest);
            }
        }
    }
    let election = |(term, (seen_at, id))| Election { term, seen_at, leader: member_name(cluster, id) };
    terms.into_iter().map(election).collect()
}

/// One series for each member that has a log, all with the same step.
pub fn slow_request_series(cluster: &Cluster, kb: &KnowledgeBase) -> Vec<MemberSeries> {
    let members: Vec<(_, Vec<Bucket>)> = (logs_by_pod(cluster).into_iter())
        .map(|(pod, logs)| (pod, measured(&logs, kb, SLOW_REQUEST).iter().flat_map(|hit| hit.buckets.iter()).collect()))
        .collect();
    let starts = || members.iter().flat_map(|(_, buckets)| buckets).map(|bucket| bucket.start);
    let (Some(first), Some(last)) = (starts().min(), starts().max()) else { return Vec::new() };
    let least = last.micros_since(first) / MINUTE / MAX_POINTS + 1;
    let step = STEP_MINUTES.into_iter().find(|minutes| *minutes >= least).unwrap_or(least) * MINUTE;
    let series = |(pod, buckets): &(&str, Vec<Bucket>)| {
        let mut points = BTreeMap::new();
        for bucket in buckets {
            let at = bucket.start.plus_micros(-bucket.start.micros().rem_euclid(step));
            let point = points.entry(at).or_insert(SlowPoint { at, count: 0, max_ms: 0 });
            point.count += bucket.count;
            point.max_ms = point.max_ms.max(bucket.max.round() as u64);
        }
        let (member, step_seconds) = (pod.to_string(), (step / SECOND) as u64);
        MemberSeries { member, step_seconds, points: points.into_values().collect() }
    };
    members.iter().map(series).collect()
}

fn info<'c>(cluster: &'c Cluster, name: &str) -> Option<Node<'c>> {
    cluster.file(&format!("etcd_info/{name}.json")).and_then(File::root)
}

/// `etcdctl` writes ids in decimal, and the logs in hexadecimal.
fn hexadecimal(node: Node<'_>, field: &str) -> Option<String> {
    node.at(field)?.as_u64().map(|id| format!("{id:x}"))
}

fn member_name(cluster: &Cluster, id: &str) -> String {
    let mut members = info(cluster, "member_list").into_iter().flat_map(|list| list.items_at("members"));
    let member = members.find(|member| hexadecimal(*member, "ID").as_deref() == Some(id));
    member.and_then(|member| member.text_at("name")).map_or_else(|| format!("member {id}"), String::from)
}

fn listed(cluster: &Cluster) -> impl Iterator<Item = Member> {
    let rows = |name| info(cluster, name).into_iter().flat_map(Node::items);
    info(cluster, "member_list").into_iter().flat_map(|list| list.items_at("members")).map(move |member| {
        let id = hexadecimal(member, "ID");
        // Some releases also list a unix socket, which always fails its health check.
        let endpoint = member.items_at("clientURLs").filter_map(Node::text).find(|url| url.starts_with("http"));
        let health = rows("endpoint_health").find(|row| endpoint.is_some() && row.text_at("endpoint") == endpoint);
        let mut statuses = rows("endpoint_status").filter_map(|row| row.get("Status"));
        let status = statuses.find(|status| hexadecimal(*status, "header.member_id") == id);
        let figure = |field| status?.get(field)?.as_u64();
        let role = status.map(|status| if hexadecimal(status, "leader") == id { "leader" } else { "follower" });
        Member {
            name: member.text_at("name").map(String::from).or(id.clone()).unwrap_or_default(),
            endpoint: endpoint.map(String::from),
            healthy: health.map(|health| flag(health, "health")),
            error: health.and_then(|health| health.text_at("error")).map(String::from),
            role: flag(member, "isLearner").then_some("learner").or(role).map(String::from),
            version: status.and_then(|status| status.text_at("version")).map(String::from),
            raft_term: figure("raftTerm"),
            db_bytes: figure("dbSize"),
            db_bytes_in_use: figure("dbSizeInUse"),
            log: None,
            id,
        }
    })
}

fn logs_by_pod(cluster: &Cluster) -> BTreeMap<&str, Vec<&Log>> {
    let mut pods: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for log in cluster.logs().iter().filter(|log| log.digest.bytes > 0) {
        if let Origin::Container { namespace, pod, container } = &log.origin
            && matches!(&**namespace, "openshift-etcd" | "kube-system")
            && matches!(&**container, "etcd" | "etcd-member")
        {
            pods.entry(&**pod).or_default().push(log);
        }
    }
    pods
}

fn measured<'l>(logs: &[&'l Log], kb: &KnowledgeBase, name: &str) -> Vec<&'l Hit> {
    let measure = kb.measure(name);
    logs.iter().flat_map(|log| hits(log, &measure)).collect()
}

fn capture<'h>(hit: &'h Hit, name: &str) -> Option<&'h str> {
    hit.captures.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
}

fn logged(logs: &[&Log], kb: &KnowledgeBase) -> Logged {
    let tally = |name| Occurrences::of(&measured(logs, kb, name));
    let elections = measured(logs, kb, "etcd-election");
    Logged {
        from: logs.iter().filter_map(|log| log.digest.first).min(),
        to: logs.iter().filter_map(|log| log.digest.last).max(),
        slow_requests: tally(SLOW_REQUEST),
        slow_fsyncs: tally("etcd-slow-fsync"),
        compactions: tally("etcd-compaction"),
        late_heartbeats: tally("etcd-late-heartbeat").count,
        elections: elections.iter().filter_map(|hit| capture(hit, "term")).collect::<BTreeSet<_>>().len(),
    }
}

impl Occurrences {
    fn of(hits: &[&Hit]) -> Self {
        let buckets = || hits.iter().flat_map(|hit| hit.buckets.iter());
        let timed: u64 = buckets().map(|bucket| bucket.count).sum();
        let total: f64 = buckets().map(|bucket| bucket.sum).sum();
        Self {
            count: hits.iter().map(|hit| hit.count).sum(),
            mean_ms: (timed > 0).then(|| (total / timed as f64).round() as u64),
            max_ms: buckets().map(|bucket| bucket.max.round() as u64).max(),
            worst_minute: buckets().max_by_key(|b| b.count / u64::from(b.minutes.max(1))).map(|bucket| bucket.start),
        }
    }
}
