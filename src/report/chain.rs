//! Arranges a cluster's findings as chains from a root cause down to its symptoms.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Class, ClusterReport, Finding, Severity};

/// A root and everything that it explains.
pub(super) struct Chain<'a> {
    pub root: &'a Finding,
    /// Depth first.
    pub symptoms: Vec<Link<'a>>,
}

/// A symptom's place in its chain.
pub(super) struct Link<'a> {
    pub finding: &'a Finding,
    /// 1 for what the root explains directly.
    pub depth: usize,
}

/// A cluster's chains, by how much attention they need. Each list keeps the engine's ranking.
#[derive(Default)]
pub(super) struct Chains<'a> {
    /// Something in them is above `info` and has not been ignored.
    pub incidents: Vec<Chain<'a>>,
    pub notes: Vec<Chain<'a>>,
    /// Ignored by an ignore file.
    pub ignored: Vec<Chain<'a>>,
    pub noise: Vec<Chain<'a>>,
}

impl<'a> Chains<'a> {
    /// Every finding is in exactly one chain, even if a saved report's links are broken.
    pub(super) fn of(cluster: &'a ClusterReport) -> Self {
        let findings = &cluster.findings;
        let ids: BTreeSet<&str> = findings.iter().map(|finding| finding.id.as_str()).collect();
        let mut beneath: BTreeMap<Option<&str>, Vec<usize>> = BTreeMap::new();
        for (position, finding) in findings.iter().enumerate() {
            beneath.entry(finding.caused_by.as_deref().filter(|id| ids.contains(id))).or_default().push(position);
        }

        let mut chains = Self::default();
        let mut is_placed = vec![false; findings.len()];
        for root in beneath.remove(&None).into_iter().flatten().chain(0..findings.len()) {
            let mut links = Vec::new();
            let mut pending = vec![(root, 0)];
            while let Some((position, depth)) = pending.pop() {
                if !std::mem::replace(&mut is_placed[position], true) {
                    let finding = &findings[position];
                    links.push(Link { finding, depth });
                    let symptoms = beneath.remove(&Some(finding.id.as_str())).unwrap_or_default();
                    pending.extend(symptoms.into_iter().rev().map(|symptom| (symptom, depth + 1)));
                }
            }
            if !links.is_empty() {
                chains.file(Chain { root: links.remove(0).finding, symptoms: links });
            }
        }
        chains
    }

    fn file(&mut self, chain: Chain<'a>) {
        let is_open = |finding: &Finding| finding.severity > Severity::Info && finding.ignored.is_none();
        let list = if is_open(chain.root) || chain.symptoms.iter().any(|link| is_open(link.finding)) {
            &mut self.incidents
        } else if chain.root.ignored.is_some() {
            &mut self.ignored
        } else if chain.root.class == Class::Noise {
            &mut self.noise
        } else {
            &mut self.notes
        };
        list.push(chain);
    }
}

impl<'a> Chain<'a> {
    /// How many findings it holds.
    pub(super) fn size(&self) -> usize {
        1 + self.symptoms.len()
    }

    /// At most `limit` symptoms, still depth first. Those nearest the root are kept, so none loses its cause.
    pub(super) fn nearest(&self, limit: usize) -> Vec<&Link<'a>> {
        let mut kept: Vec<(usize, &Link<'a>)> = self.symptoms.iter().enumerate().collect();
        kept.sort_by_key(|(_, link)| link.depth);
        kept.truncate(limit);
        kept.sort_by_key(|(position, _)| *position);
        kept.into_iter().map(|(_, link)| link).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cluster(links: &[(&str, Option<&str>)]) -> ClusterReport {
        let finding = |(id, cause): &(&str, Option<&str>)| Finding {
            id: id.to_string(),
            caused_by: cause.map(str::to_owned),
            severity: Severity::Warning,
            ..Finding::default()
        };
        ClusterReport { findings: links.iter().map(finding).collect(), ..ClusterReport::default() }
    }

    #[test]
    fn a_short_view_keeps_the_symptoms_nearest_the_root() {
        let cluster = cluster(&[("a", None), ("b", Some("a")), ("c", Some("b")), ("d", Some("b")), ("e", Some("a"))]);
        let chains = Chains::of(&cluster);
        let shown: Vec<_> = chains.incidents[0].nearest(3).iter().map(|link| (&*link.finding.id, link.depth)).collect();
        assert_eq!(shown, [("b", 1), ("c", 2), ("e", 1)]);
    }

    #[test]
    fn broken_links_lose_no_finding() {
        let cluster = cluster(&[("a", Some("b")), ("b", Some("a")), ("c", Some("gone"))]);
        assert_eq!(Chains::of(&cluster).incidents.iter().map(Chain::size).collect::<Vec<_>>(), [1, 2]);
    }
}
