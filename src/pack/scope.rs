//! Which findings a pack is cut for, and what its report keeps of the others.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::model::{ClusterReport, Evidence, EvidenceForm, EvidenceSource, Finding};
use crate::text::count;

/// A cluster with more has one outage, which its first findings prove as well as all do.
const MOST_ROOTS: usize = 100;
const MOST_FINDINGS: usize = 240;
const LEAST_SYMPTOMS: usize = 2;

/// The positions of the findings to prove, in order. Each comes with its causes.
pub fn wanted(report: &ClusterReport) -> Vec<usize> {
    let findings = &report.findings;
    let positions: HashMap<_, _> = findings.iter().enumerate().map(|(at, it)| (&it.id, at)).collect();
    let cause = |&at: &usize| positions.get(findings[at].caused_by.as_ref()?).copied();
    let mut trees = HashMap::<usize, Vec<usize>>::new();
    for at in 0..findings.len() {
        trees.entry(std::iter::successors(Some(at), cause).last().unwrap_or(at)).or_default().push(at);
    }
    let is_asked = |at: &usize| report.about.as_ref().is_none_or(|about| about.is_reached_by(&findings[*at].id));
    let roots: Vec<_> =
        (0..findings.len()).filter(|at| trees.contains_key(at)).filter(is_asked).take(MOST_ROOTS).collect();
    let hops = report.about.iter().flat_map(|about| &about.paths).flat_map(|path| &path.hops);
    let mut ends: Vec<_> = hops.filter_map(|hop| positions.get(hop.finding.as_ref()?).copied()).collect();
    let mut room = MOST_FINDINGS - roots.len();
    for (root, done) in roots.iter().zip(1..) {
        let tree = &trees[root];
        let share = (room / (roots.len() - done + 1).min(3)).max(LEAST_SYMPTOMS).min(tree.len() - 1);
        room = room.saturating_sub(share);
        ends.extend(tree.iter().take(1 + share));
        // A root is as bad as the worst beneath it.
        ends.extend(tree[1..].iter().find(|&&at| findings[at].severity == findings[*root].severity));
    }
    BTreeSet::from_iter(ends.into_iter().flat_map(|end| std::iter::successors(Some(end), cause))).into_iter().collect()
}

/// Makes the report on a whole cluster the one that goes into its pack. `twins` has what the pack itself gives for
/// each of the `wanted`, and `packed` is the pack's own report. Quotations are taken from those, so that they
/// point into the pack and show nothing that it leaves out.
pub fn narrow(report: &mut ClusterReport, wanted: &[usize], twins: &[Option<&Finding>], packed: &ClusterReport) {
    let twins: HashMap<_, _> = wanted.iter().copied().zip(twins.iter().copied()).collect();
    let nearby = report.about.iter().flat_map(|about| &about.nearby).flat_map(|path| &path.hops);
    let nearby: HashSet<_> = nearby.filter_map(|hop| hop.finding.clone()).collect();
    let (all, mut other_roots) = (report.findings.len(), 0);
    for (at, mut finding) in std::mem::take(&mut report.findings).into_iter().enumerate() {
        other_roots += usize::from(!twins.contains_key(&at) && finding.caused_by.is_none());
        let total = finding.evidence.len() + finding.evidence_omitted;
        finding.evidence = match twins.get(&at) {
            Some(Some(twin)) => twin.evidence.iter().map(|piece| counted(piece, &finding.evidence)).collect(),
            Some(None) => finding.evidence.iter().take(1).map(pointer).collect(),
            None if nearby.contains(&finding.id) || (finding.caused_by.is_none() && other_roots <= MOST_ROOTS) => {
                finding.evidence.iter().take(1).map(pointer).collect()
            }
            None => continue,
        };
        finding.evidence_omitted = total.saturating_sub(finding.evidence.len());
        report.findings.push(finding);
    }
    let kept: HashSet<_> = report.findings.iter().map(|finding| finding.id.clone()).collect();
    report.findings.retain(|finding| finding.caused_by.as_ref().is_none_or(|cause| kept.contains(cause)));
    report.products.iter_mut().for_each(|product| product.findings.retain(|id| kept.contains(id)));
    if report.findings.len() < all {
        report.notes.push(format!("This copy leaves out {}.", count(all - report.findings.len(), "more finding")));
    }
    report.unknown_errors.retain_mut(|error| {
        let own =
            packed.unknown_errors.iter().find(|it| it.example.text == error.example.text && error.incident.is_some());
        own.map(|own| error.example = own.example.clone()).is_some()
    });
    report.leads.clear();
    report.overview.configuration.clear();
}

/// A quotation from the pack, with how often the whole bundle has it.
fn counted(piece: &Evidence, originals: &[Evidence]) -> Evidence {
    let original = originals.iter().find(|it| (&it.label, &it.text) == (&piece.label, &piece.text));
    Evidence { count: original.and_then(|it| it.count), ..piece.clone() }
}

/// Where the original has something that the pack lacks.
fn pointer(piece: &Evidence) -> Evidence {
    Evidence {
        path: piece.path.clone(),
        text: "It is in the original bundle, and not in this pack.".to_owned(),
        label: piece.label.clone(),
        source: EvidenceSource::Absence,
        form: EvidenceForm::Composed,
        ..Evidence::default()
    }
}
