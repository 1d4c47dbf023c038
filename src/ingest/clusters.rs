//! Decides which gathers show the same cluster. Their objects' uids decide where they can, and their places otherwise.

use std::cmp::{Ordering, Reverse};

use chrono::TimeDelta;
use foldhash::HashMap;

use super::roots::{Gather, LOOSE, folders_above};
use crate::index::{Kind, Object};
use crate::model::{Gap, GapKind};
use crate::time::Timestamp;

/// Gathers further apart than this are two states of a cluster: merging them would bring back what was deleted.
const SAME_OCCASION: TimeDelta = TimeDelta::hours(12);
/// The parts of one run, on several nodes, end within this of one another.
const ONE_RUN: TimeDelta = TimeDelta::minutes(10);

/// Whether an object is made once for each cluster, so that its uid names the cluster.
pub fn names_the_cluster(object: &Object) -> bool {
    object.kind().is("config.openshift.io", "ClusterVersion")
        || (object.kind().is("", "Namespace") && object.name() == "kube-system")
}

/// The gathers of each cluster. What has to be left out is added to `gaps`.
pub fn group(mut gathers: Vec<Gather>, gaps: &mut Vec<Gap>) -> Vec<Vec<Gather>> {
    if gathers.len() <= 1 {
        return gathers.into_iter().map(|gather| vec![gather]).collect();
    }
    // An Insights archive or loose files can only be placed once the fuller gathers have been.
    gathers.sort_by_key(|gather| {
        (gather.is(LOOSE), gather.notes.is_follow_up, gather.is("insights"), gather.objects.is_empty())
    });
    let profiles: Vec<_> = gathers.iter().map(Profile::new).collect();
    let mut groups: Vec<Vec<&Profile<'_>>> = Vec::new();
    let mut places = Vec::new();
    for profile in &profiles {
        let place = match place(profile, &groups) {
            Belonging::With(at) => Some(at),
            Belonging::Alone => Some(groups.len()),
            Belonging::Nowhere(why) => {
                let gather = profile.gather;
                let path = gather
                    .logs
                    .first()
                    .filter(|_| gather.is(LOOSE))
                    .map_or(gather.prefix.trim_end_matches('/'), |log| &log.path);
                gaps.push(Gap::new(GapKind::LeftOut, path, why));
                None
            }
        };
        if let Some(at) = place {
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push(profile);
        }
        places.push(place);
    }
    let order = newest_first(&groups);
    let mut clusters: Vec<Vec<Gather>> = groups.iter().map(|_| Vec::new()).collect();
    for (gather, place) in gathers.into_iter().zip(places) {
        if let Some(at) = place {
            clusters[at].push(gather);
        }
    }
    let mut clusters: Vec<_> = order.into_iter().zip(clusters).collect();
    clusters.sort_by_key(|(rank, _)| *rank);
    for same_cluster in clusters.chunk_by_mut(|((a, _), _), ((b, _), _)| a == b) {
        same_cluster[1..].iter_mut().flat_map(|(_, gathers)| gathers).for_each(|gather| gather.is_superseded = true);
    }
    clusters.into_iter().map(|(_, gathers)| gathers).collect()
}

/// Clusters keep the order of their paths, but of several gathers of one cluster the newest comes first.
fn newest_first(groups: &[Vec<&Profile<'_>>]) -> Vec<(usize, Reverse<Option<Timestamp>>)> {
    let rank = |(at, group): (usize, &Vec<&Profile<'_>>)| {
        let twin = groups[..at].iter().position(|other| group[0].is_same_cluster(other[0]) == Some(true));
        (twin.unwrap_or(at), Reverse(group[0].gather.notes.gathered_at))
    };
    groups.iter().enumerate().map(rank).collect()
}

enum Belonging {
    With(usize),
    Alone,
    Nowhere(&'static str),
}

fn place(new: &Profile<'_>, groups: &[Vec<&Profile<'_>>]) -> Belonging {
    let gather = new.gather;
    let (mut possible, mut certain) = (Vec::new(), Vec::new());
    for (at, group) in groups.iter().enumerate() {
        let verdicts: Vec<_> = group.iter().filter_map(|old| new.is_same_cluster(old)).collect();
        let first = group[0].gather;
        let is_inside = gather.prefix.starts_with(&first.prefix) && !gather.is(LOOSE);
        if gather.is("insights") && !first.is("insights") && (verdicts.contains(&true) || is_inside) {
            return Belonging::Nowhere("left out: an Insights archive is older than the gather that it came with");
        }
        let apart_in_time = !gather.notes.is_follow_up
            && (time_between(gather, first) > SAME_OCCASION || group.iter().any(|old| new.repeats(old)));
        if verdicts.contains(&false)
            || apart_in_time
            || gather.is("insights")
            || (first.is("insights") && !gather.objects.is_empty())
        {
            continue;
        }
        if verdicts.contains(&true) {
            certain.push(((time_between(gather, first), Reverse(first.notes.gathered_at)), at));
        }
        let closeness = group.iter().filter_map(|old| closeness(gather, old.gather)).max();
        possible.extend(closeness.map(|closeness| (closeness, at)));
    }
    if let Some((_, at)) = certain.into_iter().min() {
        return Belonging::With(at);
    }
    possible.sort_unstable();
    match possible[..] {
        [(_, at)] => Belonging::With(at),
        [.., (second, _), (best, at)] if best > second => Belonging::With(at),
        _ if gather.is(LOOSE) && gather.objects.is_empty() && !groups.is_empty() => {
            Belonging::Nowhere("left out: nothing shows which of the clusters this log belongs to")
        }
        _ => Belonging::Alone,
    }
}

/// Zero where either does not say when it was made.
fn time_between(a: &Gather, b: &Gather) -> TimeDelta {
    a.notes.gathered_at.zip(b.notes.gathered_at).map_or(TimeDelta::zero(), |(a, b)| a.since(b).abs())
}

/// How much of their paths two gathers share, if they lie as parts of one gather would.
fn closeness(new: &Gather, old: &Gather) -> Option<usize> {
    if (new.is(LOOSE) || new.notes.is_follow_up) && !new.notes.apart {
        return Some(0);
    }
    let common = folders_above(&new.prefix).find(|above| old.prefix.starts_with(above))?;
    let depth = |gather: &Gather| gather.prefix[common.len()..].matches('/').count();
    let is_near = match (depth(new), depth(old)) {
        (_, 0) => !new.notes.apart,
        _ if new.notes.apart || old.notes.apart => false,
        (0, _) => true,
        // Images side by side, an inspection beside a gather, or one image's output from each of several nodes.
        (new_depth, old_depth) => new_depth + old_depth <= 3 || common.contains("must-gather.local"),
    };
    is_near.then_some(common.len())
}

struct Profile<'g> {
    gather: &'g Gather,
    /// The objects that seldom come and go.
    lasting: HashMap<(&'g Kind, &'g str, &'g str), &'g Object>,
    has_nodes: bool,
}

impl<'g> Profile<'g> {
    fn new(gather: &'g Gather) -> Self {
        let objects = || gather.objects.iter().map(|draft| &draft.object);
        let lasting =
            objects().filter(|object| !object.uid().is_empty() && !matches!(&*object.kind().kind, "Event" | "Pod"));
        let lasting: HashMap<_, _> =
            lasting.map(|object| ((object.kind(), object.namespace(), object.name()), object)).collect();
        Self { gather, has_nodes: lasting.keys().any(|(kind, ..)| kind.is("", "Node")), lasting }
    }

    /// Whether both are whole default gathers from different runs: a before and an after.
    fn repeats(&self, other: &Self) -> bool {
        let (own, theirs) = (self.gather, other.gather);
        let parent = |gather: &'g Gather| folders_above(&gather.prefix).nth(1);
        let is_one_run = parent(own) == parent(theirs)
            || folders_above(&own.prefix)
                .any(|above| above.contains("must-gather.local") && theirs.prefix.starts_with(above));
        [self, other].iter().all(|profile| profile.has_nodes && profile.gather.is("must-gather"))
            && !is_one_run
            && time_between(own, theirs) > ONE_RUN
    }

    fn is_same_cluster(&self, other: &Self) -> Option<bool> {
        let twins =
            || self.lasting.iter().filter_map(|(key, &own)| Some((own, other.lasting.get(key)?.uid() == own.uid())));
        if let Some(same) = twins().filter(|(object, _)| names_the_cluster(object)).map(|(_, same)| same).min() {
            return Some(same);
        }
        let agreement: i64 = twins().map(|(_, same)| if same { 1 } else { -1 }).sum();
        match agreement.cmp(&0) {
            Ordering::Equal => (self.has_nodes && other.has_nodes).then_some(false),
            order => Some(order.is_gt()),
        }
    }
}
