//! The geometry of the timeline and of the etcd chart. Across is in percent, so that text keeps its size at any width.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::wording;
use crate::model::{Finding, MemberSeries, Moment};
use crate::text::{count, shorten};
use crate::time::{DAY, HOUR, MINUTE, SECOND, Timestamp, describe_duration};

pub(super) const EPISODES: &str = "episode";
const LANES: [(&str, &str); 11] = [
    (EPISODES, "Episodes"),
    ("update", "Updates"),
    ("operator", "Operators"),
    ("node", "Nodes"),
    ("reboot", "Reboots"),
    ("restart", "Restarts"),
    ("election", "etcd elections"),
    ("lease", "Lost leases"),
    ("slow", "Slow requests"),
    ("alert", "Alerts"),
    ("errors", "Error bursts"),
];
const LANE_HEIGHT: usize = 28;
/// Room above the lanes for the incidents' numbers.
const HEAD_HEIGHT: usize = 30;
/// Beyond this span, an even scale would squeeze the last hour, which matters most, into a few pixels.
const LONGEST_EVEN_SPAN: i64 = 6 * HOUR;
/// The least distance between two labels on the axis, in percent.
const TICK_SPACING: f64 = 14.0;

const BAR_HEIGHT: f64 = 40.0;
const MAX_BARS: i64 = 240;
const VERY_SLOW_MS: u64 = 1000;

/// For the start of each step, how many requests were slow and how many milliseconds the slowest took.
type Bars = BTreeMap<Timestamp, (u64, u64)>;

/// Where an incident began.
pub(super) struct Onset<'a> {
    pub number: usize,
    pub anchor: String,
    pub root: &'a Finding,
}

struct Axis {
    start: Timestamp,
    end: Timestamp,
    is_even: bool,
}

impl Axis {
    fn span(&self) -> i64 {
        self.end.micros_since(self.start).max(1)
    }

    fn x(&self, at: Timestamp) -> f64 {
        let stretch = |age: i64| if self.is_even { age as f64 } else { (age as f64 / (10 * MINUTE) as f64).ln_1p() };
        let share = 1.0 - stretch(self.end.micros_since(at).clamp(0, self.span())) / stretch(self.span());
        rounded(share * 100.0)
    }

    fn ticks(&self) -> Vec<Value> {
        let tick = |at: Timestamp, label: String| json!({"x": self.x(at), "label": label});
        if self.is_even {
            let steps = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440].map(|minutes| minutes * MINUTE);
            let step =
                steps.into_iter().find(|step| self.span() / step < 6).unwrap_or((self.span() / (5 * DAY) + 1) * DAY);
            let first = self.start.plus_micros((step - self.start.micros().rem_euclid(step)) % step);
            let moments =
                (0..7).map(|number| first.plus_micros(step.saturating_mul(number))).take_while(|at| *at <= self.end);
            let label = |at: Timestamp| {
                let is_midnight = at.micros() % DAY == 0;
                at.to_utc().format(if is_midnight { "%b %-d" } else { "%H:%M" }).to_string()
            };
            return moments.map(|at| tick(at, label(at))).collect();
        }
        let ages = [(10 * MINUTE, "10 min"), (HOUR, "1 h"), (6 * HOUR, "6 h"), (DAY, "1 day"), (7 * DAY, "1 week")];
        let mut ticks = vec![tick(self.end, "0".to_owned())];
        let mut last = 100.0;
        for (age, label) in ages.into_iter().chain([(30 * DAY, "30 days"), (365 * DAY, "1 year")]) {
            let at = self.end.plus_micros(-age);
            if age <= self.span() && last - self.x(at) >= TICK_SPACING {
                last = self.x(at);
                ticks.push(tick(at, label.to_owned()));
            }
        }
        ticks
    }
}

/// Null where nothing has a time.
pub(super) fn timeline(moments: &[&Moment], onsets: &[Onset<'_>], gathered_at: Option<Timestamp>) -> Value {
    let times = || moments.iter().map(|moment| moment.at).chain(onsets.iter().filter_map(|onset| onset.root.since));
    let (Some(first), Some(last), false) = (times().min(), times().chain(gathered_at).max(), moments.is_empty()) else {
        return Value::Null;
    };
    let margin = (last.micros_since(first) / 25).max(MINUTE);
    let axis =
        Axis { start: first.plus_micros(-margin), end: last, is_even: last.micros_since(first) <= LONGEST_EVEN_SPAN };

    let mut by_lane: BTreeMap<(usize, &str), Vec<&Moment>> = BTreeMap::new();
    for moment in moments {
        let known = LANES.iter().zip(0..).find(|((id, _), _)| *id == moment.lane);
        by_lane
            .entry(known.map_or((LANES.len(), "Other"), |((_, name), order)| (order, name)))
            .or_default()
            .push(moment);
    }
    let flags = flags(onsets, &axis);
    let top = if flags.is_empty() { 0 } else { HEAD_HEIGHT };
    let bottom = top + by_lane.len() * LANE_HEIGHT;
    let lanes = by_lane.iter().enumerate().map(|(row, ((_, name), moments))| {
        json!({"name": name, "y": top + row * LANE_HEIGHT + LANE_HEIGHT / 2, "marks": marks(moments, &axis)})
    });
    let caption = match axis.is_even {
        true if last.micros_since(first) < MINUTE => format!("At {}.", wording::time(last)),
        true => format!("From {} to {}.", wording::time(first), wording::time(last)),
        false => format!("Time before {}. Recent time takes more room than older time.", wording::time(last)),
    };
    json!({
        "lanes": lanes.collect::<Vec<_>>(),
        "ticks": axis.ticks(),
        "onsets": flags,
        "top": top,
        "bottom": bottom,
        "caption": caption,
    })
}

/// Moments that would be drawn on top of each other share a mark. Turns for the worse are drawn last.
fn marks(moments: &[&Moment], axis: &Axis) -> Vec<Value> {
    let mut by_place: BTreeMap<(bool, i64), Vec<&Moment>> = BTreeMap::new();
    for moment in moments {
        by_place.entry((moment.unhealthy, (axis.x(moment.at) * 2.0) as i64)).or_default().push(moment);
    }
    let mark = |((is_bad, _), moments): ((bool, i64), Vec<&Moment>)| {
        let x = axis.x(moments[0].at);
        let end = moments.iter().filter_map(|moment| moment.until).max().map_or(x, |until| axis.x(until));
        let lines =
            moments.iter().map(|moment| format!("{}  {}", wording::time(moment.at), shorten(&moment.text, 160)));
        json!({"x": x, "width": rounded((end - x).max(0.0)), "bad": is_bad, "title": wording::some_of(lines, 4, "\n")})
    };
    by_place.into_iter().map(mark).collect()
}

/// Each onset gets its line. Numbers that would cover each other are moved to the left.
fn flags(onsets: &[Onset<'_>], axis: &Axis) -> Vec<Value> {
    let mut placed: Vec<(f64, &Onset<'_>)> =
        onsets.iter().filter_map(|onset| Some((axis.x(onset.root.since?), onset))).collect();
    placed.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.number.cmp(&a.1.number)));
    let mut free = f64::MAX;
    let flag = |(x, onset): (f64, &Onset<'_>)| {
        let label_x = rounded(x.min(free));
        free = label_x - 2.8;
        let root = onset.root;
        json!({"x": x, "label_x": label_x, "number": onset.number, "anchor": onset.anchor, "severity": root.severity, "title": wording::headline(root)})
    };
    placed.into_iter().map(flag).collect()
}

/// A row of bars for each member, all on one scale. Null where no request was slow.
pub(super) fn etcd(members: &[MemberSeries], gathered_at: Option<Timestamp>) -> Value {
    let times = || members.iter().flat_map(|member| &member.points).map(|point| point.at);
    let (Some(first), Some(last)) = (times().min(), times().max()) else { return Value::Null };
    // The axis runs on to the gather, to show whether the slowness has passed.
    let last = gathered_at.map_or(last, |now| now.clamp(last, last.plus_micros(DAY)));
    let given_step = (members[0].step_seconds.clamp(1, 1 << 32) as i64) * SECOND;
    let step = given_step.saturating_mul(last.micros_since(first) / given_step / MAX_BARS + 1);
    // A few points should not become a few huge bars.
    let padding = (30 - last.micros_since(first) / step).max(0).saturating_mul(step);
    let axis = Axis { start: first.plus_micros(-padding), end: last.plus_micros(step), is_even: true };

    let gather = |member: &MemberSeries| {
        let mut bars = Bars::new();
        for point in &member.points {
            let (requests, slowest) =
                bars.entry(first.plus_micros(point.at.micros_since(first) / step * step)).or_default();
            (*requests, *slowest) = (requests.saturating_add(point.count), point.max_ms.max(*slowest));
        }
        bars
    };
    let rows: Vec<_> = members.iter().map(gather).collect();
    let tallest = rows.iter().flat_map(BTreeMap::values).map(|(requests, _)| *requests).max().unwrap_or(1).max(1);
    let row = |(member, bars): (&MemberSeries, &Bars)| {
        let bar = |(at, (requests, slowest)): (&Timestamp, &(u64, u64))| {
            let height = rounded((*requests as f64 / tallest as f64 * BAR_HEIGHT).max(2.0));
            let title = format!("{}: {requests} slow, the slowest {slowest} ms", wording::time(*at));
            json!({"x": axis.x(*at), "y": rounded(BAR_HEIGHT - height), "height": height, "bad": *slowest >= VERY_SLOW_MS, "title": title})
        };
        let total = bars.values().fold(0, |total: u64, (requests, _)| total.saturating_add(*requests));
        let summary = match bars.values().map(|(_, slowest)| slowest).max() {
            Some(slowest) => format!("{}, slowest {slowest} ms", count(total as usize, "request")),
            None => "none logged".to_owned(),
        };
        json!({"member": shorten(&member.member, 80), "summary": summary, "bars": bars.iter().map(bar).collect::<Vec<_>>()})
    };
    json!({
        "rows": members.iter().zip(&rows).map(row).collect::<Vec<_>>(),
        "bar_width": rounded(step as f64 / axis.span() as f64 * 85.0),
        "ticks": axis.ticks(),
        "base": BAR_HEIGHT as usize,
        "caption": format!(
            "From {}. A bar covers {}; the tallest is {}.",
            wording::time(first), describe_duration(TimeDelta::microseconds(step)), count(tallest as usize, "request")
        ),
    })
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_hour_of_an_old_cluster_stays_visible() {
        let end = Timestamp::from_micros(1000 * DAY);
        let axis = Axis { start: end.plus_micros(-700 * DAY), end, is_even: false };
        assert_eq!((axis.x(axis.start), axis.x(end)), (0.0, 100.0));
        assert!(axis.x(end.plus_micros(-HOUR)) < 85.0);
    }

    #[test]
    fn an_even_axis_is_labelled_at_round_times() {
        let start = Timestamp::parse("2025-04-21T23:12:30Z").unwrap();
        let ticks = Axis { start, end: start.plus_micros(2 * HOUR), is_even: true }.ticks();
        assert_eq!(ticks.iter().map(|tick| &tick["label"]).collect::<Vec<_>>(), ["23:30", "Apr 22", "00:30", "01:00"]);
    }
}
