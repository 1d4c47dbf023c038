//! Moments and spans of time. Nothing here reads the clock: "now" is always the gather time.

mod span;
mod window;

use std::borrow::Cow;
use std::fmt;

use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use span::{Age, CLOCK_TOLERANCE, GatherRun, GatherSpan};
pub use window::Window;

/// In microseconds, for sums on a timestamp's own number. A span of time is a `TimeDelta`.
pub const SECOND: i64 = 1_000_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// RFC 3339 has only the years 0000 to 9999. A moment outside them is shown as the nearest inside, so that it parses back.
const EARLIEST: i64 = -62_167_219_200 * SECOND;
const LATEST: i64 = 253_402_300_799 * SECOND;

/// A moment in UTC. Reports show it to the second, in RFC 3339. Binary formats get its microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(i64);

impl Timestamp {
    /// The moment this many microseconds after the Unix epoch.
    pub const fn from_micros(micros: i64) -> Self {
        Self(micros)
    }

    /// Microseconds since the Unix epoch.
    pub const fn micros(self) -> i64 {
        self.0
    }

    /// Reads RFC 3339, with any fraction and offset.
    pub fn parse(text: &str) -> Option<Self> {
        DateTime::parse_from_rfc3339(text).ok().map(|moment| Self(moment.timestamp_micros()))
    }

    /// What ages count back from in text that has no date. It is older than any cluster, and is never shown.
    #[doc(hidden)]
    pub const NOTIONAL: Self = Self::from_micros(10_000 * DAY);

    /// Whether it was counted back from [`Self::NOTIONAL`].
    #[doc(hidden)]
    pub fn is_notional(self) -> bool {
        self.micros() > 0 && self <= Self::NOTIONAL
    }

    #[doc(hidden)]
    pub const fn since(self, earlier: Self) -> TimeDelta {
        TimeDelta::microseconds(self.micros_since(earlier))
    }

    #[doc(hidden)]
    pub fn plus(self, span: TimeDelta) -> Self {
        self.plus_micros(micros_in(span))
    }

    #[doc(hidden)]
    pub const fn micros_since(self, earlier: Self) -> i64 {
        self.0.saturating_sub(earlier.0)
    }

    #[doc(hidden)]
    pub const fn plus_micros(self, micros: i64) -> Self {
        Self(self.0.saturating_add(micros))
    }

    #[doc(hidden)]
    pub fn to_utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_micros(self.0.clamp(EARLIEST, LATEST)).unwrap_or_default()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_utc().to_rfc3339_opts(SecondsFormat::Secs, true))
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { self.0.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return i64::deserialize(deserializer).map(Self);
        }
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| serde::de::Error::custom(format!("{text:?} is not an RFC 3339 time")))
    }
}

impl JsonSchema for Timestamp {
    fn schema_name() -> Cow<'static, str> {
        "Timestamp".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "format": "date-time"})
    }
}

/// As many as an `i64` can hold.
pub fn micros_in(span: TimeDelta) -> i64 {
    span.num_microseconds().unwrap_or(if span < TimeDelta::zero() { i64::MIN } else { i64::MAX })
}

/// Reads a Go duration (`1h30m`, `22.08ms`). Also takes `d` for days.
pub fn parse_duration(text: &str) -> Option<TimeDelta> {
    let (sign, mut rest) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    if rest == "0" {
        return Some(TimeDelta::zero());
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0.0;
    loop {
        let (number, tail) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_numeric).unwrap_or(tail.len()));
        let scale = match unit {
            "ns" => 0.001,
            "us" | "µs" | "μs" => 1.0,
            "ms" => 1000.0,
            "s" => SECOND as f64,
            "m" => MINUTE as f64,
            "h" => HOUR as f64,
            "d" => DAY as f64,
            _ => return None,
        };
        total += number.parse::<f64>().ok()? * scale;
        if tail.is_empty() {
            return Some(TimeDelta::microseconds((sign * total).round() as i64));
        }
        rest = tail;
    }
}

/// A span in the words of a report: "450 ms", "25 minutes", "3 days".
pub fn describe_duration(span: TimeDelta) -> String {
    let micros = micros_in(span.abs());
    match [(DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes"), (SECOND, "seconds")]
        .into_iter()
        .find(|(unit, _)| micros >= 2 * unit)
    {
        Some((unit, name)) => format!("{} {name}", micros / unit),
        None => format!("{} ms", micros / 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn micros(text: &str) -> Option<i64> {
        parse_duration(text).map(micros_in)
    }

    fn described(micros: i64) -> String {
        describe_duration(TimeDelta::microseconds(micros))
    }

    #[test]
    fn offsets_and_fractions_become_utc() {
        let moment = Timestamp::parse("2021-08-03T12:11:56.91501602+02:00").unwrap();
        assert_eq!(moment.to_string(), "2021-08-03T10:11:56Z");
    }

    #[test]
    fn every_moment_prints_what_parses_back() {
        let parsed = ["0000-01-01T00:00:00+05:00", "9999-12-31T23:59:59-05:00"].map(|it| Timestamp::parse(it).unwrap());
        for moments in [parsed, [i64::MIN, i64::MAX].map(Timestamp::from_micros)] {
            let printed = moments.map(|moment| moment.to_string());
            assert_eq!(printed, ["0000-01-01T00:00:00Z", "9999-12-31T23:59:59Z"]);
            assert!(printed.iter().all(|text| Timestamp::parse(text).is_some()));
        }
    }

    #[test]
    fn go_durations_are_read() {
        assert_eq!(micros("1h30m"), Some(90 * MINUTE));
        assert_eq!(micros("22.08ms"), Some(22_080));
        assert_eq!(micros("7d"), Some(7 * DAY));
        for wrong in ["", "5", "m", "5 m", "1.2.3s"] {
            assert_eq!(micros(wrong), None, "{wrong:?}");
        }
    }

    #[test]
    fn spans_are_described_in_their_largest_plural_unit() {
        assert_eq!(described(90 * MINUTE), "90 minutes");
        assert_eq!(described(49 * HOUR), "2 days");
        assert_eq!(described(450_000), "450 ms");
    }
}
