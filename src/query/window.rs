//! `--since` and `--until`.

use super::{Result, wrong};
use crate::time::{Timestamp, Window, parse_duration};

/// Each end is a span before the gather, or a time.
pub struct Period {
    pub since: Option<String>,
    pub until: Option<String>,
}

impl Period {
    /// Whether it takes the gather's time to know the window.
    pub fn counts_back(&self) -> bool {
        [&self.since, &self.until].into_iter().flatten().any(|text| span(text).is_some())
    }

    pub fn at(&self, now: Option<Timestamp>) -> Result<Window> {
        let read = |text: &Option<String>| text.as_deref().map(|text| moment(text, now)).transpose();
        match (read(&self.since)?, read(&self.until)?) {
            (Some(since), Some(until)) if since > until => {
                wrong(format!("--since ({since}) is after --until ({until})"))
            }
            (since, until) => Ok(Window { since, until }),
        }
    }
}

/// `M` could mean months, so it is the one capital that is not read as a small letter.
fn span(text: &str) -> Option<chrono::TimeDelta> {
    parse_duration(&text.replace(' ', "").replace('D', "d").replace('H', "h").replace('S', "s"))
}

fn moment(text: &str, now: Option<Timestamp>) -> Result<Timestamp> {
    let spelled = text.replace(' ', "T");
    let time = ["", "Z", ":00Z", "T00:00:00Z"].iter().find_map(|rest| Timestamp::parse(&format!("{spelled}{rest}")));
    match (time, span(text), now) {
        (Some(time), ..) => Ok(time),
        (_, Some(span), Some(now)) => Ok(now.plus(-span.abs())),
        (_, Some(_), None) => wrong(format!("the bundle has no gather time to count {text} back from; give a time")),
        _ => wrong(format!("\"{text}\" is neither a span such as 30m nor a time such as 2025-04-21T10:15")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_a_span_before_the_gather_or_a_time() {
        let now = Timestamp::parse("2025-04-21T01:30:00Z");
        for text in ["90m", "1H 30m", "2025-04-21", "2025-04-21 00:00", "2025-04-21T02:00:00+02:00"] {
            assert_eq!(moment(text, now).unwrap().to_string(), "2025-04-21T00:00:00Z", "{text}");
        }
        assert!(moment("yesterday", now).is_err() && moment("1h", None).is_err());
    }
}
