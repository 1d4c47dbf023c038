//! Product versions, and ranges of them. Knows nothing of signatures or clusters.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

/// A major and minor version, such as 4.16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stream {
    pub major: u32,
    pub minor: u32,
}

/// A release. A nightly, CI, OKD or candidate build has a known stream and an unknown patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub stream: Stream,
    pub patch: Option<u32>,
}

/// Whether something holds for a version whose patch may be unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Maybe,
    Yes,
}

/// A half-open run of releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    from: Point,
    before: Point,
}

type Point = (Stream, u64);

const FIRST: Point = (Stream { major: 0, minor: 0 }, 0);
const LAST: Point = (Stream { major: u32::MAX, minor: u32::MAX }, u64::MAX);

impl Stream {
    /// OpenShift's next stream. 4.22 is followed by 5.0.
    pub fn next(self) -> Self {
        match self {
            Self { major: 4, minor: 22 } => Self { major: 5, minor: 0 },
            _ => Self { minor: self.minor.saturating_add(1), ..self },
        }
    }
}

impl Version {
    /// Reads `4.16`, `v2.13.3` or `4.8.0-0.nightly-2021-07-31-065602`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches('v');
        let numbers = text.split(['-', '+']).next()?;
        let mut parts = numbers.split('.').map(str::parse::<u32>);
        let stream = Stream { major: parts.next()?.ok()?, minor: parts.next()?.ok()? };
        let patch = parts.next().transpose().ok()?;
        // Builds from a branch all call themselves x.y.0-something, however late they were made.
        let is_build = patch == Some(0) && text[numbers.len()..].starts_with('-');
        Some(Self { stream, patch: patch.filter(|_| !is_build) })
    }

    fn span(self) -> (Point, Point) {
        match self.patch.map(u64::from) {
            Some(patch) => ((self.stream, patch), (self.stream, patch + 1)),
            None => ((self.stream, 0), (Stream { minor: self.stream.minor.saturating_add(1), ..self.stream }, 0)),
        }
    }
}

impl Range {
    /// Reads a stream (`4.5`), a release (`4.5.3`) or bounds (`>=4.12.3 <4.12.9`, `<=4.13`).
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut range = Self { from: FIRST, before: LAST };
        for word in text.split_whitespace() {
            let number = word.trim_start_matches(['<', '>', '=']);
            let version = Version::parse(number).ok_or_else(|| format!("`{word}` is not a version or a bound"))?;
            let (start, end) = version.span();
            let (from, before) = match &word[..word.len() - number.len()] {
                "" => (start, end),
                ">=" => (start, LAST),
                ">" => (end, LAST),
                "<" => (FIRST, start),
                "<=" => (FIRST, end),
                other => return Err(format!("`{other}` is not one of <, <=, > and >=")),
            };
            range = Self { from: range.from.max(from), before: range.before.min(before) };
        }
        if text.trim().is_empty() || range.from >= range.before {
            return Err(format!("no release lies in `{text}`"));
        }
        Ok(range)
    }

    pub fn holds(&self, version: Version) -> Fit {
        let (start, end) = version.span();
        if end <= self.from || start >= self.before {
            Fit::No
        } else if start >= self.from && end <= self.before {
            Fit::Yes
        } else {
            Fit::Maybe
        }
    }
}

impl fmt::Display for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// The release or stream to update to, as a person types it.
/// Also takes a release image's tag and a channel's name. The graph is searched by the text, so that must be its spelling.
pub fn release(text: &str) -> Result<String, &'static str> {
    static TYPED: LazyLock<Regex> = LazyLock::new(|| {
        let channel = "(?:v|(?:stable|fast|eus|candidate)-)?";
        let architecture = "(?:[-+](?:x86_64|amd64|aarch64|arm64|ppc64le|s390x|multi))?";
        Regex::new(&format!(r"^{channel}([0-9]+\.[0-9]+(?:\.[0-9]+)?)(-[a-z0-9.-]+?)??{architecture}$"))
            .expect("the tests compile it")
    });
    let text = text.trim().to_ascii_lowercase();
    let spelled = TYPED.captures(&text).and_then(|parts| {
        let version = Version::parse(&parts[1]).filter(|it| it.stream.major >= 4)?;
        let (patch, build) =
            (version.patch.map(|patch| format!(".{patch}")), parts.get(2).map_or("", |it| it.as_str()));
        (patch.is_some() || build.is_empty()).then(|| format!("{}{}{build}", version.stream, patch.unwrap_or_default()))
    });
    spelled.ok_or("write a release of OpenShift such as 4.19.14, or a stream such as 4.19")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(range: &str, version: &str) -> Fit {
        Range::parse(range).unwrap().holds(Version::parse(version).unwrap())
    }

    #[test]
    fn releases_fit_bounds_and_streams() {
        assert_eq!(fit(">=2.13 <2.13.3", "2.13.2"), Fit::Yes);
        assert_eq!(fit(">=2.13 <2.13.3", "v2.13.3"), Fit::No);
        assert_eq!(fit("4.5", "4.5.41"), Fit::Yes);
        assert_eq!(fit("<=4.9", "4.10.0"), Fit::No);
        assert_eq!(fit("4.15.3", "4.15.3-rhodf"), Fit::Yes);
    }

    #[test]
    fn a_nightly_is_ruled_out_by_its_stream_only() {
        let nightly = "4.8.0-0.nightly-2021-07-31-065602";
        assert_eq!(fit("4.8", nightly), Fit::Yes);
        assert_eq!(fit(">=4.8.5", nightly), Fit::Maybe);
        assert_eq!(fit("<4.8", nightly), Fit::No);
    }

    #[test]
    fn wrong_ranges_are_refused() {
        for wrong in ["", "4", "=>4.5", ">4.6 <4.5", "4.5 4.6", "4.x"] {
            assert!(Range::parse(wrong).is_err(), "{wrong:?}");
        }
    }
}
