//! Groups what happened close together into a few episodes. It tells their order, and claims no cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;

use super::timeline::Happening;
use crate::model::{Episode, Step};
use crate::tables::Sign;
use crate::text::count;
use crate::time::Timestamp;

const MOST: usize = 8;
/// A longer quiet ends an episode.
const QUIET: TimeDelta = TimeDelta::minutes(10);
/// Within an install or an update, where it is never quiet for long.
const QUIET_IN_AN_UPDATE: TimeDelta = TimeDelta::minutes(3);
/// Something that recovers later than this is no longer told as a part of the episode.
const LONGEST_OUTAGE: TimeDelta = TimeDelta::hours(6);
/// An update can be stuck or paused for weeks, and what happens after this long is not planned just because of it.
const LONGEST_UPDATE: TimeDelta = TimeDelta::hours(6);
/// Signs that weigh less together are a part of any cluster's day.
const LEAST_WEIGHT: usize = 3;
/// A rollout of the control plane costs a few leases, but not this many.
const MANY_LEASES: usize = 5;

/// Signs, oldest first.
#[derive(Default)]
struct Group<'h>(Vec<&'h Happening>);

/// `happenings` are oldest first, and so is the result.
pub fn group(happenings: &[Happening]) -> Vec<Episode> {
    let having = |wanted: fn(Sign) -> bool| happenings.iter().filter(move |it| it.sign.is_some_and(wanted));
    let recoveries: Vec<_> = having(|sign| sign == Sign::Recovery).collect();
    let mut rest: Vec<_> = having(|sign| !matches!(sign, Sign::Update | Sign::Recovery)).collect();
    let mut episodes = Vec::new();
    for update in having(|sign| sign == Sign::Update) {
        // The last pods and operators settle just after it is declared complete.
        let last = end(update).min(update.moment.at.plus(LONGEST_UPDATE));
        let mut own = take(&mut rest, update.moment.at, last.plus(QUIET_IN_AN_UPDATE));
        let distress = own.iter().copied().filter(|it| it.sign.is_some_and(is_distress));
        for crisis in chains(distress, QUIET_IN_AN_UPDATE).into_iter().filter(Group::is_a_crisis) {
            let Some((start, end)) = crisis.span() else { continue };
            let mut group = Group(take(&mut own, start, end));
            group.0.retain(|it| it.sign != Some(Sign::Rollout));
            let during = Some(update.moment.text.clone());
            episodes.extend(group.episode(&[]).map(|it| (group.weight(), Episode { during, ..it })));
        }
        let steps = Group(own).steps();
        if !steps.is_empty() {
            let (start, title) = (update.moment.at, update.moment.text.clone());
            let episode = Episode { start, end: end(update), title, planned: true, during: None, steps };
            episodes.push((usize::MAX, episode));
        }
    }
    for group in chains(rest.into_iter(), QUIET).iter().filter(|group| group.weight() >= LEAST_WEIGHT) {
        episodes.extend(group.episode(&recoveries).map(|it| (if it.planned { 0 } else { group.weight() }, it)));
    }
    // Of the updates only the latest is sure of its place.
    let updates = episodes.iter_mut().filter(|(weight, _)| *weight == usize::MAX);
    updates.rev().skip(1).for_each(|(weight, _)| *weight = 0);
    episodes.sort_by_key(|(weight, episode)| Reverse((*weight, episode.start)));
    let mut kept: Vec<_> = episodes.into_iter().take(MOST).map(|(_, episode)| episode).collect();
    kept.sort_by_key(|episode| episode.start);
    kept
}

fn end(happening: &Happening) -> Timestamp {
    happening.moment.until.unwrap_or(happening.moment.at)
}

/// What the control plane does not go through even when it is updated well.
fn is_distress(sign: Sign) -> bool {
    matches!(sign, Sign::ApiTimeout | Sign::LostLease | Sign::SlowEtcd)
}

fn take<'h>(from: &mut Vec<&'h Happening>, start: Timestamp, end: Timestamp) -> Vec<&'h Happening> {
    from.extract_if(.., |it| (start..=end).contains(&it.moment.at)).collect()
}

fn chains<'h>(signs: impl Iterator<Item = &'h Happening>, quiet: TimeDelta) -> Vec<Group<'h>> {
    let (mut groups, mut reach) = (Vec::<Group<'h>>::new(), None::<Timestamp>);
    for sign in signs {
        match groups.last_mut().filter(|_| reach.is_some_and(|reach| sign.moment.at.since(reach) <= quiet)) {
            Some(group) => group.0.push(sign),
            None => groups.push(Group(vec![sign])),
        }
        reach = reach.max(Some(end(sign)));
    }
    groups
}

impl<'h> Group<'h> {
    fn span(&self) -> Option<(Timestamp, Timestamp)> {
        Some((self.0.first()?.moment.at, self.0.iter().map(|it| end(it)).max()?))
    }

    fn of(&self, sign: Sign) -> impl Iterator<Item = &'h Happening> {
        self.0.iter().copied().filter(move |it| it.sign == Some(sign))
    }

    /// How many different things showed a sign; or how often it was seen, if it is the whole cluster's.
    fn extent(&self, sign: Sign) -> usize {
        match sign {
            Sign::Election | Sign::ApiTimeout | Sign::SlowEtcd => self.of(sign).count(),
            // Each of these is told once for a container.
            Sign::LostLease | Sign::Restart => self.of(sign).map(|it| &it.moment.text).collect::<BTreeSet<_>>().len(),
            _ => self.of(sign).map(|it| &it.about).collect::<BTreeSet<_>>().len(),
        }
    }

    fn weight_of(&self, sign: Sign) -> usize {
        let extent = self.extent(sign);
        match sign {
            Sign::NodeDown | Sign::Reboot => 4 * extent,
            Sign::ApiTimeout => 20 * extent.min(1),
            Sign::OperatorDown => 3 * extent,
            Sign::LostLease | Sign::Election => 2 * extent,
            Sign::SlowEtcd => extent.min(10),
            Sign::Restart | Sign::ErrorBurst => extent,
            Sign::Update | Sign::Rollout | Sign::Recovery => 0,
        }
    }

    /// The first happening of each sign.
    fn firsts(&self) -> Vec<(Sign, &'h Happening)> {
        let firsts: BTreeMap<_, _> = self.0.iter().rev().filter_map(|it| Some((it.sign?, *it))).collect();
        let mut firsts: Vec<_> = firsts.into_iter().collect();
        firsts.sort_by_key(|(_, first)| first.moment.at);
        firsts
    }

    fn weight(&self) -> usize {
        self.firsts().iter().map(|(sign, _)| self.weight_of(*sign)).sum()
    }

    fn is_a_crisis(&self) -> bool {
        let leases = self.extent(Sign::LostLease);
        leases >= MANY_LEASES || (self.extent(Sign::ApiTimeout) > 0 && leases + self.extent(Sign::SlowEtcd) > 0)
    }

    /// A new revision of a static pod takes no node down, and one node's update takes no other down.
    fn loses_a_node_unplanned(&self) -> bool {
        let is_planned = |down: &Happening| {
            let is_pool = |it: &Happening| it.about.as_ref().is_some_and(|about| about.kind == "MachineConfigPool");
            self.of(Sign::Rollout).any(|it| it.about == down.about || is_pool(it))
        };
        !self.of(Sign::NodeDown).chain(self.of(Sign::Reboot)).all(is_planned)
    }

    fn steps(&self) -> Vec<Step> {
        let step = |(sign, first): (Sign, &Happening)| Step {
            at: first.moment.at,
            text: self.tell(sign),
            first: first.moment.text.clone(),
        };
        self.firsts().into_iter().map(step).collect()
    }

    fn tell(&self, sign: Sign) -> String {
        let extent = self.extent(sign);
        let only = self.of(sign).find_map(|it| it.about.as_ref()).filter(|_| extent == 1);
        let some = |noun| only.map_or_else(|| count(extent, noun), ToString::to_string);
        match sign {
            Sign::Update | Sign::Rollout => "a rollout began".into(),
            Sign::NodeDown => format!("{} became unready or came under pressure", some("node")),
            Sign::Reboot => format!("{} rebooted", some("node")),
            Sign::SlowEtcd => "etcd was slow".into(),
            Sign::Election => format!("etcd had {}", count(extent, "leader election")),
            Sign::ApiTimeout => "API requests timed out".into(),
            Sign::LostLease => format!("{} lost a lease", some("container")),
            Sign::Restart => format!("{} restarted", some("container")),
            Sign::OperatorDown => format!("{} became degraded or unavailable", some("cluster operator")),
            Sign::ErrorBurst => format!("many errors were logged in {}", some("place")),
            Sign::Recovery => format!("{} recovered", some("object")),
        }
    }

    fn episode(&self, recoveries: &[&'h Happening]) -> Option<Episode> {
        let ((start, end), firsts) = (self.span()?, self.firsts());
        let planned = firsts.first()?.0 == Sign::Rollout && !self.is_a_crisis() && !self.loses_a_node_unplanned();
        let mut weightiest: Vec<Sign> = firsts.iter().map(|(sign, _)| *sign).collect();
        weightiest.sort_by_key(|sign| Reverse(self.weight_of(*sign)));
        let is_named = |sign: &Sign| weightiest.iter().take(3).any(|it| it == sign) && self.weight_of(*sign) > 0;
        let named: Vec<_> = firsts.iter().map(|(sign, _)| *sign).filter(is_named).map(|sign| self.tell(sign)).collect();
        let title = if planned { format!("A rollout, in which {}", named.join("; ")) } else { named.join("; ") };

        let last_down: BTreeMap<_, _> =
            self.of(Sign::NodeDown).chain(self.of(Sign::OperatorDown)).map(|it| (&it.about, it.moment.at)).collect();
        let recovery = |(about, down): (&&Option<_>, &Timestamp)| {
            let is_it = |it: &&Happening| it.about == **about && it.moment.at > *down;
            recoveries.iter().copied().find(is_it).filter(|it| it.moment.at.since(*down) <= LONGEST_OUTAGE)
        };
        let mut recovered = Group(last_down.iter().filter_map(recovery).collect());
        recovered.0.sort_by_key(|it| it.moment.at);
        let end = recovered.span().map_or(end, |(_, last)| last.max(end));
        let mut steps = [self.steps(), recovered.steps()].concat();
        steps.sort_by_key(|step| step.at);
        Some(Episode { start, end, title, planned, during: None, steps })
    }
}
