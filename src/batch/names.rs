//! Gives each bundle a folder name of its own, which depends neither on the order of the paths, nor on where they are
//! mounted, nor on what is added later.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::store::SUMMARIES;
use crate::text::fingerprint;

pub const STAND_IN_PREFIX: &str = "bundle-";
/// Leaves room for a counter within the usual limit of 255.
const MAX_BYTES: usize = 240;

/// What a bundle could be called: its own name, followed by more and more of the folders above it.
pub(super) struct Spellings {
    /// The best first.
    wanted: Vec<String>,
    /// Names that it keeps if it has them, but would not be given.
    allowed: Vec<String>,
    /// Its place below the path that was given.
    usual: String,
}

/// A name that the output folder has given out, with the keys of all the spellings of the bundle that got it.
pub(super) struct Given<'a> {
    pub name: &'a str,
    pub origin: &'a [String],
}

impl Spellings {
    /// For `path`, which is `top` or was found below it.
    pub fn of(path: &Path, top: &Path) -> Self {
        let parts: Vec<_> = path.iter().rev().filter(|part| *part != "/").map(|part| part.to_string_lossy()).collect();
        let mut allowed: Vec<_> =
            (1..=parts.len().max(1)).map(|depth| parts[..depth.min(parts.len())].join("~")).collect();
        let depth = path.strip_prefix(top).map_or(0, |below| below.iter().count());
        let wanted = allowed.split_off(depth.saturating_sub(1));
        Self { usual: wanted[0].clone(), wanted, allowed }
    }

    /// Calls it after a folder that holds it, if nothing else wants that name.
    pub fn prefer(&mut self, folder: &Path, top: &Path) {
        let name = Self::of(folder, top).usual;
        self.wanted.retain(|other| *other != name);
        self.wanted.insert(0, name);
    }

    pub fn allow(&mut self, folder: &Path, top: &Path) {
        self.allowed.push(Self::of(folder, top).usual);
    }

    pub fn usual(&self) -> &str {
        &self.usual
    }

    /// What tells this bundle from a namesake in a later run.
    pub fn origin(&self) -> Vec<String> {
        self.wanted.iter().chain(&self.allowed).map(|spelling| key(&harmless(spelling))).collect()
    }
}

/// Sixteen hexadecimal digits that stand for a name.
pub(super) fn key(name: &str) -> String {
    fingerprint([name]) + &fingerprint([name, ""])
}

/// A name for each bundle: the one that it was given before, or else its best spelling that no other wants.
pub(super) fn assign(bundles: &[&Spellings], given: &[Given<'_>]) -> Vec<String> {
    let mut names = kept(bundles, given);
    // Some file systems ignore case.
    let mut taken: HashSet<_> =
        names.iter().flatten().map(|name| name.to_lowercase()).chain(SUMMARIES.map(String::from)).collect();
    let mut demand = HashMap::<&str, usize>::new();
    bundles.iter().flat_map(|bundle| &bundle.wanted).for_each(|spelling| *demand.entry(spelling).or_default() += 1);
    let best =
        |bundle: &Spellings| bundle.wanted.iter().find(|it| demand[it.as_str()] == 1).unwrap_or(&bundle.usual).clone();
    let mut rest: Vec<_> =
        (0..bundles.len()).filter(|at| names[*at].is_none()).map(|at| (best(bundles[at]), at)).collect();
    rest.sort();
    for (spelling, at) in rest {
        let wanted = harmless(&spelling);
        let mut counted = std::iter::once(wanted.clone()).chain((2..).map(|counter| format!("{wanted}~{counter}")));
        names[at] = counted.find(|name| taken.insert(name.to_lowercase()));
    }
    names.into_iter().flatten().collect()
}

/// Each name goes to the bundle whose path is most like that of the one that had it.
fn kept(bundles: &[&Spellings], given: &[Given<'_>]) -> Vec<Option<String>> {
    let origins: Vec<_> = bundles.iter().map(|bundle| bundle.origin()).collect();
    let mut claims = HashMap::<&str, Vec<usize>>::new();
    for (at, origin) in origins.iter().enumerate() {
        origin.iter().collect::<HashSet<_>>().into_iter().for_each(|key| claims.entry(key).or_default().push(at));
    }
    let mut names = vec![(0, None); bundles.len()];
    for Given { name, origin } in given {
        let likeness = |at: &usize| (origins[*at].iter().filter(|key| origin.contains(key)).count(), *at);
        let mut claimants: Vec<_> = claims.get(key(name).as_str()).into_iter().flatten().map(likeness).collect();
        claimants.sort_unstable();
        let (likeness, at) = match claimants[..] {
            [only] => only,
            [.., (second, _), (best, at)] if best > second => (best, at),
            _ => continue,
        };
        // Having only the name in common is no sign of being the same bundle. Version 1 recorded nothing more.
        if (likeness > 1 || origin.is_empty()) && likeness >= names[at].0 {
            names[at] = (likeness, Some((*name).to_owned()));
        }
    }
    names.into_iter().map(|(_, name)| name).collect()
}

/// The names of an anonymized batch. Each rests on a bundle's `openings` too, so that it confirms no guess at a
/// customer. A bundle that has no content is only counted.
pub(super) fn stand_ins(bundles: &[&Spellings], openings: &[Option<String>]) -> Vec<String> {
    let mut counters = HashMap::new();
    let stand_in = |(bundle, opening): (&&Spellings, &Option<String>)| {
        let seed = opening.as_ref().map(|opening| format!("{opening} {}", bundle.usual)).unwrap_or_default();
        let counter = counters.entry(seed.clone()).and_modify(|counter| *counter += 1).or_insert(1);
        format!("{STAND_IN_PREFIX}{}", key(&format!("{counter} {seed}")))
    };
    bundles.iter().zip(openings).map(stand_in).collect()
}

fn harmless(name: &str) -> String {
    let name = crate::text::visible(name).replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let lead = if name.is_empty() || name.starts_with('.') { "_" } else { "" };
    format!("{lead}{}", &name[..name.floor_char_boundary(MAX_BYTES)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(paths: &[&str]) -> Vec<String> {
        let spellings: Vec<_> = paths.iter().map(|path| Spellings::of(Path::new(path), Path::new(path))).collect();
        assign(&spellings.iter().collect::<Vec<_>>(), &[])
    }

    #[test]
    fn namesakes_are_told_apart_wherever_they_are_mounted() {
        let expected = ["mg.tgz~1", "mg.tgz~x~2", "mg.tgz~x~3", "other.tgz"];
        assert_eq!(names(&["/a/1/mg.tgz", "/a/2/x/mg.tgz", "/a/3/x/mg.tgz", "/a/other.tgz"]), expected);
        let mut moved = names(&["/z/b/other.tgz", "/z/b/3/x/mg.tgz", "/z/b/2/x/mg.tgz", "/z/b/1/mg.tgz"]);
        moved.reverse();
        assert_eq!(moved, expected);
    }

    #[test]
    fn no_name_clashes_or_hides() {
        let given = ["/A.tgz", "/a.tgz", "/summary.json", "/.mgtriage", "/a\nb", "/a:b"];
        assert_eq!(names(&given), ["A.tgz", "a.tgz~2", "summary.json~2", "_.mgtriage", "a_b", "a_b~2"]);
    }
}
