//! Episodes, in the words that every format shares.

use chrono::TimeDelta;

use super::wording::{sentence, time};
use crate::model::{ClusterReport, Episode, Severity};
use crate::text::shorten;

pub(super) const ORDER: &str = "This is the order in which things were recorded. It does not show what caused what.";

pub(super) fn title(episode: &Episode) -> String {
    sentence(&shorten(&episode.title, 400))
}

/// "2025-04-21 10:20 UTC to 10:31; not planned".
pub(super) fn when(episode: &Episode) -> String {
    let (start, end) = (time(episode.start), time(episode.end));
    let is_one_day = episode.start.to_utc().date_naive() == episode.end.to_utc().date_naive();
    let end = if is_one_day { episode.end.to_utc().format("%H:%M").to_string() } else { end };
    match (episode.planned, &episode.during) {
        (true, _) => format!("{start} to {end}; planned"),
        (false, Some(work)) => format!("{start} to {end}; not planned, during: {}", shorten(work, 100)),
        (false, None) => format!("{start} to {end}; no planned work is recorded at its start"),
    }
}

pub(super) fn steps(episode: &Episode) -> Vec<String> {
    let steps = episode.steps.iter().take(16);
    let step = |step: &crate::model::Step| {
        format!(
            "{} {} First: {}",
            step.at.to_utc().format("%H:%M:%S"),
            sentence(&shorten(&step.text, 200)),
            shorten(&step.first, 200)
        )
    };
    steps.map(step).collect()
}

/// The fullest unplanned episode that is not the start of a present problem.
pub(super) fn past(cluster: &ClusterReport) -> Option<&Episode> {
    let margin = TimeDelta::minutes(10);
    let is_past = |episode: &&Episode| {
        let onsets = cluster.findings.iter().filter(|it| it.severity > Severity::Info).filter_map(|it| it.since);
        !episode.planned
            && !onsets.into_iter().any(|at| (episode.start.plus(-margin)..=episode.end.plus(margin)).contains(&at))
    };
    cluster.episodes.iter().filter(is_past).max_by_key(|it| it.steps.len()).filter(|_| cluster.window.is_none())
}

/// For the opening: that episode, and how to analyse it.
pub(super) fn earlier(cluster: &ClusterReport) -> Option<String> {
    let episode = past(cluster)?;
    let flag =
        |at: crate::time::Timestamp, minutes| at.plus(TimeDelta::minutes(minutes)).to_utc().format("%Y-%m-%dT%H:%M");
    Some(format!(
        "{} To analyze it, add `--since {} --until {}`.",
        title(episode),
        flag(episode.start, -5),
        flag(episode.end, 2)
    ))
}
