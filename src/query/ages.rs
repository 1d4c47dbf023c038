//! Ages, as `oc` spells them.

use chrono::TimeDelta;

use crate::time::Timestamp;

/// How long before the gather something happened. What happened during the gather is new, not in the future.
pub fn age(then: Option<Timestamp>, now: Option<Timestamp>) -> String {
    then.zip(now).map_or_else(|| "<unknown>".into(), |(then, now)| span(now.since(then)))
}

/// A span with about two significant figures: `95s`, `4m10s`, `5h2m`, `3d4h`, `2y41d`.
pub fn span(span: TimeDelta) -> String {
    let seconds = span.num_seconds().max(0);
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let two = |large, unit, small, small_unit| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit}{small}{small_unit}"),
    };
    match (minutes, days) {
        (..2, _) => format!("{seconds}s"),
        (..10, _) => two(minutes, 'm', seconds % 60, 's'),
        (..180, _) => format!("{minutes}m"),
        (..480, _) => two(hours, 'h', minutes % 60, 'm'),
        (_, ..2) => format!("{hours}h"),
        (_, ..8) => two(days, 'd', hours % 24, 'h'),
        (_, ..730) => format!("{days}d"),
        (_, ..2920) => two(days / 365, 'y', days % 365, 'd'),
        _ => format!("{}y", days / 365),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_grow_coarser() {
        let spans = [-5, 119, 120, 250, 10_799, 18_120, 169_200, 273_600, 691_200, 66_614_400]
            .map(|s| span(TimeDelta::seconds(s)));
        assert_eq!(spans, ["0s", "119s", "2m", "4m10s", "179m", "5h2m", "47h", "3d4h", "8d", "2y41d"]);
    }
}
