//! What a report says about the one object that `--about` names, and about the versions of the products involved.

use std::collections::BTreeMap;

use super::chain::{Chain, Chains};
use super::wording::{self, some_of};
use crate::model::{About, ClusterReport, Finding, Hop, Trail};
use crate::text::{count, shorten};

pub(super) const NEARBY: &str = "Close to it, with no sign of an effect on it";

/// "Route shop/web".
pub(super) fn name(about: &About) -> String {
    some_of(about.subjects.iter().map(|subject| shorten(&subject.to_string(), 200).into_owned()), 2, ", ")
}

/// The answer, in a sentence or two.
pub(super) fn answer(about: &About) -> String {
    let name = name(about);
    match (about.paths.len(), down(about)) {
        (0, Some(down)) => format!("No check explains a problem with {name}, but something it needs is down: {down}."),
        (0, None) if about.unseen.is_empty() => format!("No problem was found on the path of {name}."),
        (0, None) => {
            format!("No problem was found on the path of {name}, but the bundle shows only part of that path.")
        }
        (1, _) => format!("1 problem affects {name}."),
        (roots, _) => format!("{roots} problems affect {name}."),
    }
}

pub(super) fn down(about: &About) -> Option<String> {
    let down = about.down.iter().map(|down| {
        let excuse = down.excused.as_ref().map(|says| format!("; {says}")).unwrap_or_default();
        shorten(&format!("{} ({}{excuse})", down.subject, down.status), 300).into_owned()
    });
    (!about.down.is_empty()).then(|| some_of(down, 3, ", "))
}

/// "Route shop/web, Service shop/web, 3 Pod objects".
pub(super) fn checked(about: &About) -> String {
    let mut numbers = BTreeMap::<&str, usize>::new();
    about.checked.iter().for_each(|subject| *numbers.entry(&subject.kind).or_default() += 1);
    let mut parts: Vec<_> = (about.checked.iter())
        .filter_map(|subject| match numbers.remove(subject.kind.as_str())? {
            1 => Some(shorten(&subject.to_string(), 200).into_owned()),
            number if subject.kind.ends_with(['s', 'x', 'y']) => Some(format!("{number} {} objects", subject.kind)),
            number => Some(count(number, &subject.kind)),
        })
        .collect();
    parts.extend((about.checked_omitted > 0).then(|| count(about.checked_omitted, "more object")));
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

pub(super) fn unseen(about: &About) -> Option<String> {
    // What was asked for in vain is a clause that ends with the thing.
    let missing = about.unseen.iter().map(|need| need.missing.rsplit(" returned no ").next().unwrap_or_default());
    let missing = missing.map(|thing| shorten(thing, 140).into_owned());
    (!about.unseen.is_empty()).then(|| some_of(missing, 4, ", "))
}

/// For the opening of a report, as `(label, text)`.
pub(super) fn lines(cluster: &ClusterReport) -> Vec<(&'static str, String)> {
    let Some(about) = &cluster.about else { return Vec::new() };
    let mut lines = vec![("About", answer(about))];
    if about.paths.is_empty() {
        lines.push(("Checked", wording::sentence(&checked(about))));
    } else {
        lines.extend(down(about).map(|down| ("Also down", format!("{down}."))));
    }
    let lacking = unseen(about).map(|unseen| format!("The bundle lacks {unseen}. "));
    if about.paths.is_empty() || lacking.is_some() {
        let always = "A bundle shows no live traffic, and nothing outside the cluster, such as DNS or a load balancer.";
        let always = if about.paths.is_empty() { always } else { "" };
        lines.push(("Not seen", format!("{}{always}", lacking.unwrap_or_default()).trim_end().to_owned()));
    }
    lines
}

/// A cluster's chains, by what they have to do with the object.
pub(super) struct Parted<'c, 'a> {
    pub reaching: Vec<(&'c Chain<'a>, &'a Trail)>,
    /// The other problems, those close to the object first, and for those the path.
    pub others: Vec<(&'c Chain<'a>, Option<&'a Trail>)>,
}

pub(super) fn part<'c, 'a>(about: &'a About, chains: &'c Chains<'a>) -> Parted<'c, 'a> {
    let all = || chains.incidents.iter().chain(&chains.ignored).chain(&chains.notes);
    let chain = |trail: &'a Trail| Some((all().find(|chain| chain.root.id == trail.root)?, trail));
    let mut others: Vec<_> = about.nearby.iter().filter_map(chain).map(|(it, trail)| (it, Some(trail))).collect();
    let is_placed = |id: &str| about.paths.iter().chain(&about.nearby).any(|trail| trail.root == id);
    others.extend(chains.incidents.iter().filter(|chain| !is_placed(&chain.root.id)).map(|chain| (chain, None)));
    Parted { reaching: about.paths.iter().filter_map(chain).collect(), others }
}

/// Whether `part` gives it a place, though it may be no problem.
pub(super) fn is_placed(cluster: &ClusterReport, chain: &Chain<'_>) -> bool {
    let mut trails = cluster.about.iter().flat_map(|about| about.paths.iter().chain(&about.nearby));
    trails.any(|trail| trail.root == chain.root.id)
}

pub(super) fn finding_at<'a>(cluster: &'a ClusterReport, hop: &Hop) -> Option<&'a Finding> {
    cluster.findings.iter().find(|finding| Some(&finding.id) == hop.finding.as_ref())
}

/// The object, and what is wrong with it.
pub(super) fn hop(cluster: &ClusterReport, hop: &Hop) -> String {
    let subject = shorten(&hop.subject.to_string(), 320).into_owned();
    match finding_at(cluster, hop).map(wording::headline) {
        Some(title) if title.contains(&hop.subject.name) && title.contains(&hop.subject.kind) => title,
        Some(title) => format!("{subject}: {title}"),
        None => subject,
    }
}

/// Why a root is mentioned, if the path is more than the object itself.
pub(super) fn closeness(trail: &Trail) -> String {
    let end = trail.hops.iter().position(|hop| hop.finding.is_some());
    let reason = end.and_then(|end| trail.hops[end].reason.as_deref()).map(wording::without_namespaces);
    reason.map_or_else(|| "about the same object".into(), |reason| shorten(&reason, 300).into_owned())
}

pub(super) fn findings_in<'c, 'a>(chain: &'c Chain<'a>) -> impl Iterator<Item = &'a Finding> + 'c {
    [chain.root].into_iter().chain(chain.symptoms.iter().map(|link| link.finding))
}

/// "OpenShift 4.18.9, ACM 2.13.2": the platform, and the products that these findings involve.
pub(super) fn versions<'f>(cluster: &ClusterReport, findings: impl Iterator<Item = &'f Finding>) -> Option<String> {
    let ids: Vec<&String> = findings.map(|finding| &finding.id).collect();
    let mut products: Vec<_> = cluster.products.iter().collect();
    products.retain(|it| it.findings.is_empty() || it.findings.iter().any(|id| ids.contains(&id)));
    let named = products.iter().map(|it| shorten(&format!("{} {}", it.name, it.version), 120).into_owned());
    (!products.is_empty()).then(|| some_of(named, 10, ", "))
}
