//! Which versions of a product have a bug, from what its sources say about affected releases and fixes.

use super::product::Product;
use crate::version::{Fit, Range, Stream, Version};

#[derive(Clone, Default)]
pub struct Exposure {
    pub affected: Vec<Range>,
    pub fixed: Vec<FixedRelease>,
    pub merges: Vec<Merge>,
}

/// The first release of its stream that has the fix.
#[derive(Clone)]
pub struct FixedRelease {
    pub version: Version,
    /// As it was written, less the mark.
    pub text: String,
    /// No source states it. It was worked out from dates or tags.
    pub is_inferred: bool,
}

/// A fix that went into a branch. Which release first shipped it is not known.
#[derive(Clone)]
pub struct Merge {
    /// None for the main branch.
    pub stream: Option<Stream>,
    pub reference: Option<String>,
    pub date: Option<String>,
}

/// How one version stands to a bug, from the safest to the most exposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    RuledOut,
    /// It is well past the newest branch known to have taken the fix.
    ProbablyFixed,
    Unstated,
    Affected,
}

impl FixedRelease {
    /// Reads `4.15.2` or `4.15.2 inferred`.
    pub fn parse(written: &str) -> Option<Self> {
        let unmarked = written.strip_suffix(" inferred");
        let text = unmarked.unwrap_or(written);
        Some(Self { version: Version::parse(text)?, text: text.to_owned(), is_inferred: unmarked.is_some() })
    }

    /// "OpenShift 4.15.2".
    pub fn name(&self, product: &Product) -> String {
        format!("{} {}", product.name, self.text)
    }
}

impl Exposure {
    pub fn standing(&self, version: Version, product: &Product) -> Standing {
        let fixed_here = self.fixed.iter().map(|fixed| fixed.version).find(|fixed| fixed.stream == version.stream);
        let is_fixed = match fixed_here {
            Some(fixed) => version.patch.unwrap_or(0) >= fixed.patch.unwrap_or(0),
            None => {
                self.fixed.iter().map(|fixed| fixed.version.stream).max().is_some_and(|newest| version.stream > newest)
            }
        };
        let stated = self.affected.iter().map(|range| range.holds(version)).max();
        let is_before_fix = fixed_here.is_some() && version.patch.is_some();
        match stated {
            Some(Fit::No) => Standing::RuledOut,
            // A later stream can be named as affected although an earlier one has its fix.
            _ if is_fixed && (fixed_here.is_some() || stated.is_none()) => Standing::RuledOut,
            Some(Fit::Yes) if fixed_here.is_none() || is_before_fix => Standing::Affected,
            Some(_) => Standing::Unstated,
            None if is_before_fix => Standing::Affected,
            None => self.standing_by_merges(version.stream, product),
        }
    }

    /// The earliest fixed release that `version` can be updated to. None if it needs none, or if none is known.
    pub fn nearest_fix(&self, version: Version, product: &Product) -> Option<&FixedRelease> {
        if self.standing(version, product) == Standing::RuledOut {
            return None;
        }
        let ahead = self.fixed.iter().filter(|fixed| fixed.version.stream >= version.stream);
        let nearest = ahead.min_by_key(|fixed| fixed.version.stream)?;
        // A branch on the way that took the fix has a nearer release, though its number is not known.
        let on_the_way = version.stream..nearest.version.stream;
        self.merges.iter().filter_map(|merge| merge.stream).all(|it| !on_the_way.contains(&it)).then_some(nearest)
    }

    /// The names of all the fixed releases, and of those among them that are inferred.
    pub fn release_names(&self, product: &Product) -> (Vec<String>, Vec<String>) {
        let name = |fixed: &FixedRelease| fixed.name(product);
        (self.fixed.iter().map(name).collect(), self.fixed.iter().filter(|it| it.is_inferred).map(name).collect())
    }

    fn standing_by_merges(&self, stream: Stream, product: &Product) -> Standing {
        if self.merges.is_empty() || self.merges.iter().any(|merge| merge.stream == Some(stream)) {
            return Standing::Unstated;
        }
        let is_in_stream = |merge: &Merge| match (merge.stream, &merge.date) {
            (Some(branch), _) => stream > branch && !product.follows(stream, branch),
            (None, Some(date)) => product.branched_after(stream, date),
            (None, None) => false,
        };
        if !self.merges.iter().all(is_in_stream) {
            Standing::Unstated
        } else if self.merges.iter().any(|merge| merge.stream.is_none()) {
            Standing::RuledOut
        } else {
            Standing::ProbablyFixed
        }
    }

    /// What the merges say, with the cluster's own stream first.
    pub fn describe_merges(&self, own: Option<Stream>) -> Option<String> {
        let tracked = |merge: &Merge| merge.reference.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        let own = own.filter(|own| self.fixed.iter().all(|fixed| fixed.version.stream != *own));
        if let Some((merge, stream)) =
            own.and_then(|own| Some((self.merges.iter().find(|m| m.stream == Some(own))?, own)))
        {
            let tracked = tracked(merge);
            return Some(format!("Fixed in a {stream}.z release{tracked}; this knowledge base does not record which."));
        }
        let branches = self.merges.iter().map(|merge| match (merge.stream, &merge.date) {
            (Some(stream), _) => format!("{stream}{}", tracked(merge)),
            (None, Some(date)) => format!("main on {date}{}", tracked(merge)),
            (None, None) => format!("main{}", tracked(merge)),
        });
        let branches = branches.collect::<Vec<_>>().join(", ");
        (!branches.is_empty()).then(|| format!("The fix was merged into {branches}."))
    }
}

#[cfg(test)]
mod tests {
    use super::Standing::*;
    use super::*;

    fn product() -> Product {
        let product = "{id: p, name: P, gather: g, released: {'4.14': '2023-10-31', '4.15': '2024-02-27'}}";
        crate::document::typed::from_str(product).unwrap()
    }

    fn fixed_in(releases: &[&str]) -> Exposure {
        Exposure { fixed: releases.iter().map(|it| FixedRelease::parse(it).unwrap()).collect(), ..Exposure::default() }
    }

    fn standings(exposure: &Exposure, versions: &[&str]) -> Vec<Standing> {
        versions.iter().map(|version| exposure.standing(Version::parse(version).unwrap(), &product())).collect()
    }

    #[test]
    fn each_stream_has_its_own_fixed_release() {
        let versions = ["4.14.8", "4.14.9", "4.15.1", "4.16.0", "4.13.5", "4.15.0-0.nightly"];
        assert_eq!(
            standings(&fixed_in(&["4.14.9", "4.15.2 inferred"]), &versions),
            [Affected, RuledOut, Affected, RuledOut, Unstated, Unstated]
        );
    }

    #[test]
    fn the_nearest_fix_is_never_behind_nor_past_a_branch_that_has_it() {
        let mut exposure = fixed_in(&["4.18.0", "4.9.7", "4.15.2 inferred"]);
        exposure.affected.push(Range::parse(">=4.8 <4.20").unwrap());
        exposure.merges.push(Merge { stream: Some(Stream { major: 4, minor: 16 }), reference: None, date: None });
        for (version, nearest) in [
            ("4.7.1", None),
            ("4.8.40", Some("4.9.7")),
            ("4.9.6", Some("4.9.7")),
            ("4.9.7", None),
            ("4.10.3", Some("4.15.2")),
            ("4.15.0-0.nightly", Some("4.15.2")),
            ("4.16.1", None),
            ("4.17.1", Some("4.18.0")),
            ("4.19.1", None),
        ] {
            let found = exposure.nearest_fix(Version::parse(version).unwrap(), &product());
            assert_eq!(found.map(|fixed| fixed.text.as_str()), nearest, "{version}");
        }
    }

    #[test]
    fn a_new_major_version_is_one_stream_past_the_last_of_the_old() {
        let merged_into = |minor| {
            let merge = Merge { stream: Some(Stream { major: 4, minor }), reference: None, date: None };
            standings(&Exposure { merges: vec![merge], ..Exposure::default() }, &["4.16.0", "5.0.1", "5.1.0"])
        };
        assert_eq!(merged_into(15), [Unstated, Unstated, ProbablyFixed]);
        assert_eq!(merged_into(14), [ProbablyFixed; 3]);
    }

    #[test]
    fn a_fix_on_main_rules_out_the_streams_branched_after_it() {
        let merges = vec![Merge { stream: None, reference: None, date: Some("2023-09-28".into()) }];
        let exposure = Exposure { merges, ..Exposure::default() };
        assert_eq!(standings(&exposure, &["4.14.1", "4.15.0", "4.19.2"]), [Unstated, RuledOut, RuledOut]);
    }
}
