//! The sentences that every format shares, as plain text that is not yet escaped.

use super::advice;
use super::chain::{Chain, Chains};
use super::{question, state, undetermined};
use crate::model::{
    BundleSummary, Class, ClusterReport, Confidence, Evidence, Finding, Severity, Tool, Verdict, Workaround,
};
use crate::text::{count, shorten};
use crate::time::{Timestamp, describe_duration};

pub(super) const UNTESTED: &str = "No source says that this change has been tried.";
pub(super) const NO_CLUSTER: &str = "No cluster was found in this bundle.";

/// The verdict as the start of a sentence.
pub(crate) fn verdict_word(verdict: Verdict) -> String {
    let mut word = verdict.to_string();
    word[..1].make_ascii_uppercase();
    word
}

/// A finding's title. Titles are worded as facts, so one that is only possible has to say so wherever it stands alone.
pub(crate) fn qualified(title: &str, confidence: Confidence) -> String {
    if confidence == Confidence::Possible { format!("Possibly: {title}") } else { title.to_owned() }
}

pub(crate) fn headline(finding: &Finding) -> String {
    qualified(&finding.title, finding.confidence)
}

pub(super) fn is_possible(finding: &Finding) -> bool {
    finding.confidence == Confidence::Possible
}

/// What leads a finding's advice.
pub(super) fn advice_label(finding: &Finding) -> &'static str {
    if is_possible(finding) { "If this is confirmed" } else { "Do now" }
}

/// One sentence that asks the reader to fill in what the commands lack, if they lack anything.
pub(super) fn reminder(workaround: &Workaround) -> Option<String> {
    Some(match workaround.placeholders[..workaround.placeholders.len().min(8)].split_last()? {
        (only, []) => format!("Replace {only} with its real value first."),
        (last, others) => format!("Replace {} and {last} with their real values first.", others.join(", ")),
    })
}

pub(super) const SCRIPT_LEAD: &str = "Ask a cluster administrator to run this. Put the archive that it writes in one folder with this bundle, and analyze that folder.";

/// The sentence that follows the verdict.
pub(super) fn verdict_reason(bundle: &BundleSummary, cluster: &ClusterReport, chains: &Chains<'_>) -> String {
    if let Some(reason) = question::verdict_reason(cluster, chains) {
        return reason;
    }
    let incidents = &chains.incidents;
    let other = if chains.ignored.is_empty() { "" } else { " beyond those ignored" };
    if incidents.is_empty() {
        return match cluster.verdict {
            Verdict::Healthy => format!("No problem was found{other} in what was gathered."),
            Verdict::Warning | Verdict::Critical => "Every problem that was found has been ignored.".to_owned(),
            Verdict::Inconclusive if let Some(down) = state::unexplained(cluster) => {
                format!("No check found a problem{other}, but something is down: {down}.")
            }
            Verdict::Inconclusive if !bundle.excerpt_of.is_empty() => {
                format!("No problem was found{other}, but this is only an excerpt and cannot rule one out.")
            }
            Verdict::Inconclusive if cluster.is_text => {
                format!("No check explains this text{other}. It shows too little of the cluster, so ask for more data.")
            }
            Verdict::Inconclusive
                if bundle.complete && cluster.state.under_way.as_ref().is_some_and(|it| it.is_install) =>
            {
                format!("No problem was found{other}, but the installation has not finished.")
            }
            Verdict::Inconclusive if bundle.complete && cluster.impaired && !bundle.gaps.is_empty() => {
                format!("No problem was found{other}, but parts of the bundle could not be read and may hide one.")
            }
            Verdict::Inconclusive if bundle.complete => {
                format!("No problem was found{other}, but the bundle shows too little of the cluster to be sure.")
            }
            Verdict::Inconclusive => {
                format!("No problem was found{other}, but the bundle is incomplete and may hide one.")
            }
        };
    }
    let critical = incidents.iter().filter(|chain| chain.root.severity == Severity::Critical).count();
    let noun = if incidents.iter().all(|chain| is_possible(chain.root)) { "possible problem" } else { "problem" };
    let mut sentence = format!("{} found", count(incidents.len(), noun));
    if 0 < critical && critical < incidents.len() {
        sentence += &format!(" ({critical} critical)");
    }
    match incidents.iter().map(|chain| chain.symptoms.len()).sum() {
        0 => sentence + ".",
        symptoms => format!("{sentence}, explaining {}.", count(symptoms, "symptom")),
    }
}

/// What to call the cluster at `position` in a bundle.
pub(super) fn cluster_name(cluster: &ClusterReport) -> String {
    cluster.name.as_ref().map_or_else(|| format!("cluster {}", cluster.number), |name| shorten(name, 100).into_owned())
}

/// "prod-x7k2p, OpenShift 4.18.9, AWS, OVNKubernetes, gathered 2025-04-21 10:20 UTC".
pub(super) fn identity(cluster: &ClusterReport) -> String {
    let gathered = cluster.gathered_at.map_or("gather time unknown".to_owned(), |at| format!("gathered {}", time(at)));
    let parts = cluster.name.clone().into_iter().chain([version(cluster)]).chain(traits(cluster)).chain([gathered]);
    parts.map(|part| shorten(&part, 100).into_owned()).collect::<Vec<_>>().join(", ")
}

/// The platform, the topology and the network, where they say something.
pub(super) fn traits(cluster: &ClusterReport) -> Vec<String> {
    let identity = &cluster.identity;
    let all = [&identity.platform, &identity.topology, &identity.network_type].into_iter().flatten();
    all.filter(|word| !matches!(word.as_str(), "None" | "HighlyAvailable")).cloned().collect()
}

pub(super) fn version(cluster: &ClusterReport) -> String {
    match (&cluster.version, &cluster.identity.updating_to, &cluster.identity.kubernetes_version) {
        (Some(version), Some(next), _) if version != next => format!("OpenShift {version} updating to {next}"),
        (Some(version), ..) => format!("OpenShift {version}"),
        (None, _, Some(kubernetes)) => format!("Kubernetes {kubernetes}"),
        (None, _, None) if let Some(stated) = &cluster.stated_version => format!("OpenShift {stated} as the text says"),
        (None, _, None) => "version unknown".to_owned(),
    }
}

/// "must-gather, 312 files, 4.1 MB".
pub(super) fn bundle_facts(bundle: &BundleSummary) -> String {
    let kinds = (!bundle.kinds.is_empty()).then(|| bundle.kinds.join(" + "));
    kinds.into_iter().chain([count(bundle.files as usize, "file"), size(bundle.bytes)]).collect::<Vec<_>>().join(", ")
}

pub(super) fn bundle_contents(bundle: &BundleSummary) -> String {
    format!("{} ({})", shorten(&bundle.name, 200), bundle_facts(bundle))
}

/// Whether the bundle is whole, and why not.
pub(super) fn bundle_state(bundle: &BundleSummary) -> String {
    let whole = if bundle.excerpt_of.is_empty() { "Complete." } else { "An excerpt." };
    let mut state = if bundle.complete { whole } else { "Incomplete." }.to_owned();
    for reason in bundle.incomplete_because.iter().take(3) {
        state = format!("{state} {}", sentence(&shorten(reason, 300)));
    }
    if !bundle.gaps.is_empty() {
        state = format!("{state} {} could not be read.", count(bundle.gaps.len(), "part"));
    }
    state
}

/// How far back the logs and events go.
pub(super) fn reach(cluster: &ClusterReport) -> String {
    let reach = &cluster.reach;
    let back = |start: Timestamp| match cluster.gathered_at {
        Some(now) if start < now => describe_duration(now.since(start)),
        _ => format!("to {}", time(start)),
    };
    let mut words = match (reach.logs, reach.oldest_log, reach.median_log_start) {
        (0, ..) => "No logs".to_owned(),
        (logs, Some(oldest), Some(median)) if back(oldest) != back(median) => {
            let or_more = if back(median).starts_with("to ") { "or earlier" } else { "or more" };
            format!(
                "{}, of which the oldest goes back {} and half go back {} {or_more}",
                count(logs, "log"),
                back(oldest),
                back(median)
            )
        }
        (logs, Some(oldest), _) => format!("{}, going back {}", count(logs, "log"), back(oldest)),
        (logs, None, _) => count(logs, "log"),
    };
    if let Some(oldest) = reach.oldest_event {
        words += &format!("; events go back {}", back(oldest));
    }
    words + "."
}

/// How many checks are undetermined, and the commonest reasons, of which at most `reasons` are named.
pub(super) fn undetermined(cluster: &ClusterReport, reasons: usize) -> String {
    let groups = undetermined::groups(cluster);
    if groups.is_empty() {
        return "None.".to_owned();
    }
    let summary = count(cluster.undetermined.len(), "check");
    let (lacking, broken): (Vec<_>, Vec<_>) = groups.iter().partition(|group| group.can_be_gathered);
    let (opening, groups) = if lacking.is_empty() { ("", broken) } else { ("the bundle lacks ", lacking) };
    let named = groups.iter().map(|group| shorten(group.missing.trim_end_matches('.'), 140).into_owned());
    format!("{summary}, because {opening}{}.", some_of(named, reasons, ", "))
}

/// "known bug, confirmed, since 2025-04-21 10:20 UTC (25 minutes before the gather)".
pub(super) fn standing(finding: &Finding) -> String {
    let age = age(finding).map(|age| format!(" ({age})")).unwrap_or_default();
    let since = finding.since.map(|since| format!(", since {}{age}", time(since))).unwrap_or_default();
    format!("{}, {}{since}", class(finding), finding.confidence)
}

pub(super) fn class(finding: &Finding) -> &'static str {
    match finding.class {
        Class::Bug => "known bug",
        Class::Symptom if finding.caused_by.is_none() && finding.severity > Severity::Info => "no deeper cause found",
        class => class.as_str(),
    }
}

/// "25 minutes before the gather".
pub(super) fn age(finding: &Finding) -> Option<String> {
    finding.age_seconds.map(|seconds| match seconds {
        0 => "during the gather".into(),
        _ => format!("{} before the gather", state::duration(seconds)),
    })
}

/// Why a finding's severity or confidence is no higher, a sentence each.
pub(super) fn caveats(finding: &Finding) -> Vec<String> {
    let excuse = finding.excused.iter().map(|says| format!("It may clear up without action, because {says}."));
    excuse.chain(finding.caveats.iter().cloned()).collect()
}

/// The releases that hold the fix, and what else is known of it. The nearest is first, since a terminal cuts the end.
pub(super) fn fix(finding: &Finding) -> Option<String> {
    let releases: Vec<_> = finding.fixed_in.iter().map(|name| release(finding, name)).collect();
    fix_around(finding, (!releases.is_empty()).then(|| format!("Fixed in {}.", releases.join(", "))))
}

/// The same, for a format that lists the releases by itself.
pub(super) fn fix_notes(finding: &Finding) -> Option<String> {
    fix_around(finding, None)
}

fn fix_around(finding: &Finding, releases: Option<String>) -> Option<String> {
    let nearest = finding.nearest_fix.as_ref().filter(|_| finding.fixed_in.len() > 1);
    let nearest = nearest.map(|name| format!("The nearest fix for this cluster is in {}.", release(finding, name)));
    let inferred = (!finding.fixed_in_inferred.is_empty())
        .then(|| "A release marked as inferred comes from dates or tags, so confirm it in the bug tracker.".to_owned());
    let parts: Vec<String> = [nearest, releases, finding.fix.clone(), inferred].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

pub(super) fn release(finding: &Finding, name: &String) -> String {
    if finding.fixed_in_inferred.contains(name) { format!("{name} (inferred)") } else { name.clone() }
}

pub(super) fn subjects(finding: &Finding, limit: usize) -> String {
    some_of(finding.subjects.iter().map(|subject| shorten(&subject.to_string(), 320).into_owned()), limit, ", ")
}

/// "path:line".
pub(super) fn location(evidence: &Evidence) -> String {
    let path = shorten(&evidence.path, 600);
    evidence.line.map_or_else(|| path.to_string(), |line| format!("{path}:{line}"))
}

/// "Pod shop/cart-1, log (12 times, last 2025-04-21 10:20 UTC)".
pub(super) fn caption(evidence: &Evidence) -> String {
    let label = shorten(&evidence.label, 300);
    let seen = match (evidence.count.filter(|count| *count > 1), evidence.time) {
        (Some(count), Some(at)) => format!("{count} times, last {}", time(at)),
        (Some(count), None) => format!("{count} times"),
        (None, Some(at)) => time(at),
        (None, None) => return label.into_owned(),
    };
    if label.is_empty() { seen } else { format!("{label} ({seen})") }
}

/// What usually lies behind the finding's error, unless the finding itself knows.
pub(super) fn usual_causes(finding: &Finding) -> &[String] {
    finding.error.as_ref().filter(|_| finding.class == Class::Symptom).map_or(&[], |error| &error.usual_causes)
}

/// A finding as a few lines without markup, for formats that only have a message.
pub(super) fn details(finding: &Finding) -> String {
    let mut lines =
        vec![format!("{} ({}, {}, {})", headline(finding), finding.severity, class(finding), finding.confidence)];
    lines.push(format!("Affects: {}", subjects(finding, 10)));
    lines.push(format!("Cause: {}", finding.cause.trim()));
    lines.extend(usual_causes(finding).iter().map(|cause| format!("Usual cause: {cause}")));
    lines.extend(caveats(finding).iter().map(|caveat| format!("Caveat: {caveat}")));
    lines.extend(finding.ignored.iter().map(|reason| format!("Ignored: {reason}")));
    if let Some(workaround) = &finding.workaround {
        lines.push(format!("{}: {}", advice_label(finding), workaround.text.trim()));
        lines.extend(advice::withheld(workaround).map(|why| format!("{}: {why}", advice::WITHHELD)));
        for block in advice::blocks(workaround) {
            lines.extend(block.caption.map(|caption| format!("{caption}:")));
            lines.extend(block.commands.iter().map(|command| format!("    {command}")));
        }
        lines.extend(reminder(workaround));
        lines.extend(workaround.risk.iter().map(|risk| format!("Risk: {}", risk.trim())));
        lines.extend(workaround.untested.then(|| format!("Untested: {UNTESTED}")));
    }
    lines.extend(fix(finding));
    lines.extend(
        finding.refs.iter().map(|source| format!("See: {} {}", source.id, source.url.as_deref().unwrap_or_default())),
    );
    lines.join("\n")
}

/// For each finding in a chain, a sentence on its place there.
pub(super) fn places<'a>(chain: &Chain<'a>) -> Vec<(&'a Finding, Option<String>)> {
    let explains =
        (!chain.symptoms.is_empty()).then(|| format!("Explains {}.", count(chain.symptoms.len(), "symptom")));
    let mut places = vec![(chain.root, explains)];
    let mut causes = vec![chain.root];
    for link in &chain.symptoms {
        causes.truncate(link.depth);
        let cause = causes.last().unwrap_or(&chain.root);
        let reason = link.finding.link_reason.as_deref().map(sentence).unwrap_or_default();
        let root = if link.depth > 1 {
            format!(" Root cause: {} [{}].", headline(chain.root), chain.root.id)
        } else {
            String::new()
        };
        places.push((link.finding, Some(format!("Caused by: {} [{}]. {reason}{root}", headline(cause), cause.id))));
        causes.push(link.finding);
    }
    places
}

/// What every report opens with, as `(label, text)`.
pub(super) fn opening(
    bundle: &BundleSummary,
    cluster: &ClusterReport,
    chains: &Chains<'_>,
) -> Vec<(&'static str, String)> {
    let mut opening = vec![
        ("Verdict", format!("{}. {}", question::verdict_word(cluster), verdict_reason(bundle, cluster, chains))),
        ("State", state::summary(cluster)),
        ("Cluster", identity(cluster)),
        ("Bundle", format!("{}. {} {}", bundle_contents(bundle), bundle_state(bundle), reach(cluster))),
    ];
    opening.splice(1..1, super::about::lines(cluster));
    opening.extend(question::lines(cluster));
    opening.extend(state::excused(cluster, 3).map(|excused| ("Excused", excused)));
    opening.extend(notes(cluster).map(|notes| ("Note", notes)));
    opening.push(("Undetermined", undetermined(cluster, 2)));
    opening
}

/// The same, for formats that only have a message.
pub(super) fn opening_lines(bundle: &BundleSummary, cluster: &ClusterReport, chains: &Chains<'_>) -> String {
    let lines = opening(bundle, cluster, chains).into_iter().map(|(label, text)| format!("{label}: {text}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// How the bundle was read, if there is anything to know.
pub(super) fn notes(cluster: &ClusterReport) -> Option<String> {
    let sentences = cluster.notes.iter().map(|note| sentence(&shorten(note, 400)));
    (!cluster.notes.is_empty()).then(|| some_of(sentences, 5, " "))
}

/// A sentence to append, or nothing.
pub(crate) fn about_stand_ins(is_anonymized: bool) -> &'static str {
    if is_anonymized { " Names and addresses were replaced." } else { "" }
}

/// What made the report.
pub(crate) fn colophon(tool: &Tool) -> String {
    let anonymized = about_stand_ins(tool.anonymized);
    let signatures = count(tool.signatures, "signature");
    format!("mgtriage {}, knowledge base {} ({signatures}).{anonymized}", tool.version, tool.knowledge_base)
}

/// "a, b and 3 more".
pub(crate) fn some_of(items: impl ExactSizeIterator<Item = String>, limit: usize, separator: &str) -> String {
    let total = items.len();
    let shown = items.take(limit).collect::<Vec<_>>().join(separator);
    let separator = if separator == ", " { " " } else { separator };
    if total > limit { format!("{shown}{separator}and {} more", total - limit) } else { shown }
}

/// The words with a full stop, and a capital unless they start with a name.
pub(crate) fn sentence(words: &str) -> String {
    let mut sentence = words.trim().trim_end_matches('.').to_owned() + ".";
    if sentence
        .split(' ')
        .next()
        .is_some_and(|first| first.bytes().all(|byte| byte.is_ascii_lowercase()) && first != "etcd")
    {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}

/// Cuts image digests to twelve digits, as container tools do. For reading, never for commands.
pub(super) fn short_digests(text: &str) -> String {
    let shorten_digest = |part: &str| match part.bytes().take_while(u8::is_ascii_hexdigit).count() {
        64 => format!("{}…{}", &part[..12], part[64..].trim_start_matches('.')),
        _ => part.to_owned(),
    };
    text.split_inclusive("@sha256:").map(shorten_digest).collect()
}

/// A link's reason with "Pod shop/cart-1" as "Pod cart-1", for a chain, where the namespaces would drown the names.
pub(super) fn without_namespaces(reason: &str) -> String {
    let is_label =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
    let mut follows_kind = false;
    let shorten_word = |word| {
        let qualified =
            str::split_once(word, '/').filter(|(namespace, name)| is_label(namespace) && !name.contains('/'));
        let shown = qualified.filter(|_| follows_kind).map_or(word, |(_, name)| name);
        follows_kind = word.starts_with(char::is_uppercase);
        shown
    };
    reason.split(' ').map(shorten_word).collect::<Vec<_>>().join(" ")
}

/// "2025-04-21 10:20 UTC".
pub(crate) fn time(at: Timestamp) -> String {
    at.to_utc().format("%Y-%m-%d %H:%M UTC").to_string()
}

/// "4.1 MB".
pub(crate) fn size(bytes: u64) -> String {
    match [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")].into_iter().find(|(unit, _)| bytes as f64 >= *unit) {
        Some((unit, name)) => format!("{:.1} {name}", bytes as f64 / unit),
        None => count(bytes as usize, "byte"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digests_and_namespaces_are_abbreviated() {
        let image = format!("a@sha256:{}: denied", "0f".repeat(32));
        assert_eq!(short_digests(&image), "a@sha256:0f0f0f0f0f0f…: denied");
        assert_eq!(without_namespaces("Pod shop/cart-1 has the taint a/b"), "Pod cart-1 has the taint a/b");
    }
}
