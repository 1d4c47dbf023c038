//! The moments that only events and containers' logs still show: operators' transitions, lost leases and slowness.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chrono::TimeDelta;
use regex::Regex;

use super::hits;
use super::timeline::{Timeline, core};
use crate::index::Cluster;
use crate::kb::KnowledgeBase;
use crate::logs::Bucket;
use crate::model::Subject;
use crate::tables::Sign;
use crate::text::count;
use crate::time::Timestamp;

/// A minute with fewer timeouts than this, in all logs together, is ordinary.
const LEAST_TIMEOUTS: u64 = 10;
/// etcd logs every request over 100 ms, and a busy one has some of those all day.
const VERY_SLOW_MS: f64 = 1000.0;
/// Old minutes are merged, and a longer stretch no longer says when something happened.
const LONGEST_BUCKET: u32 = 5;

pub fn add(timeline: &mut Timeline, cluster: &Cluster, kb: &KnowledgeBase) {
    add_events(timeline, cluster);
    let lost = kb.measure("lost-lease");
    for log in cluster.logs() {
        let Some((namespace, pod, container)) = log.container() else { continue };
        let pod = Subject { namespace: Some(namespace.to_owned()), ..core("Pod", pod) };
        // A controller exits when it loses its lease, so one log holds one loss.
        if let Some(at) = hits(log, &lost).iter().filter_map(|hit| hit.last.line.time).max() {
            let text = format!("{pod}: {container} lost its lease");
            timeline.add("lease", at, text, true, Some(pod)).sign = Some(Sign::LostLease);
        }
    }
    for run in runs(cluster, kb, "api-timeout", |minute| minute.count >= LEAST_TIMEOUTS) {
        let text = format!("{} say that API requests timed out", count(run.count as usize, "log line"));
        timeline.add("slow", run.start, text, true, None).lasting(Some(run.end())).sign = Some(Sign::ApiTimeout);
    }
    for run in runs(cluster, kb, "etcd-slow-request", |minute| minute.max >= VERY_SLOW_MS) {
        let text = format!("etcd took up to {:.1} s for a request", run.max / 1000.0);
        let about = Some(core("Namespace", "openshift-etcd"));
        timeline.add("slow", run.start, text, true, about).lasting(Some(run.end())).sign = Some(Sign::SlowEtcd);
    }
}

fn add_events(timeline: &mut Timeline, cluster: &Cluster) {
    static TRANSITION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b(Available|Degraded) changed from (?:True|False) to (True|False)").expect("the tests compile it")
    });
    for event in cluster.events() {
        let Some(at) = event.first.or(event.last) else { continue };
        if cluster.tables().views.rollout_events.iter().any(|reason| **reason == *event.reason) {
            let who = match (event.about.name.is_empty(), &event.about.namespace) {
                // An Insights archive does not say what an event is about.
                (true, Some(namespace)) => format!("Something in namespace {namespace}"),
                (true, None) => "Something".to_owned(),
                (false, _) => event.about.to_string(),
            };
            let text = format!("{who} began a rollout ({})", event.reason);
            timeline.add("update", at, text, false, Some(Subject::clone(&event.about))).sign = Some(Sign::Rollout);
        }
        let named = event.message.strip_prefix("Status for clusteroperator/").and_then(|rest| rest.split_once(' '));
        let Some((name, changes)) = named else { continue };
        let operator = Subject { group: "config.openshift.io".into(), ..core("ClusterOperator", name) };
        for (_, [condition, status]) in TRANSITION.captures_iter(changes).map(|found| found.extract()) {
            let is_bad = (condition == "Degraded") == (status == "True");
            let text = format!("{operator} became {condition}={status}");
            for at in [at].into_iter().chain(event.last) {
                timeline.add("operator", at, text.clone(), is_bad, Some(operator.clone())).sign =
                    Some(if is_bad { Sign::OperatorDown } else { Sign::Recovery });
            }
        }
    }
}

/// The stretches of minutes that stand out, over all logs, in one entry of `measures.yaml`.
fn runs(cluster: &Cluster, kb: &KnowledgeBase, measure: &str, stands_out: fn(&Bucket) -> bool) -> Vec<Bucket> {
    let (measure, mut minutes) = (kb.measure(measure), BTreeMap::<Timestamp, Bucket>::new());
    let join = |a: Bucket, b: Bucket| {
        let minutes = a.end().max(b.end()).since(a.start).num_minutes() as u32;
        Bucket { minutes, count: a.count + b.count, max: a.max.max(b.max), ..a }
    };
    let buckets = cluster.logs().iter().flat_map(|log| hits(log, &measure)).flat_map(|hit| hit.buckets.iter());
    for bucket in buckets.filter(|bucket| bucket.minutes <= LONGEST_BUCKET) {
        minutes.entry(bucket.start).and_modify(|sum| *sum = join(*sum, bucket)).or_insert(bucket);
    }
    let busy: Vec<Bucket> = minutes.into_values().filter(stands_out).collect();
    let runs = busy.chunk_by(|a, b| b.start.since(a.end()) <= TimeDelta::minutes(1));
    runs.filter_map(|run| run.iter().copied().reduce(join)).collect()
}
