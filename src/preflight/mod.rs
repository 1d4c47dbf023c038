//! Whether a cluster can be updated: the signatures that bear on updates, and what the update graph says.

mod published;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

pub use published::target;

use crate::engine::{Engine, Evaluation, Match};
use crate::index::is_platform_namespace;
use crate::kb::{Question, UpdateRisks};
use crate::model::{ClusterReport, Finding, Need, Outcome, Overview, Request, Severity, Subject, Update, Verdict};
use crate::text::{count, shorten};
use crate::{asking, causal};

/// For an analysis, one sentence if the next minor update is blocked. `evaluations` are that analysis's own.
pub fn blocked<'a>(engine: &Engine<'a>, evaluations: &[Evaluation<'a>]) -> Option<String> {
    let (facts, target) = (engine.world.cluster.facts(), engine.world.target.as_ref()?);
    // The next update is not the question before the present one has ended.
    if facts.history.first().is_none_or(|latest| !latest.completed) {
        return None;
    }
    let signatures = engine.kb.signatures.iter();
    let own = engine
        .evaluate_these(signatures.filter(|it| it.only_for == Some(Question::Preflight) && it.blocks_update.is_some()));
    let matches = own.iter().chain(evaluations).flat_map(|evaluation| &evaluation.matches);
    let blockers = matches.filter(|found| found.for_update == Some(Severity::Critical));
    let blockers: HashSet<_> = blockers.map(|found| (&found.signature.id, &found.group)).collect();
    let problems = count(blockers.len(), "problem");
    (!blockers.is_empty())
        .then(|| format!("The update to {target} is blocked by {problems}. See `mgtriage preflight`."))
}

/// How the signatures that bear on updates ended. `evaluations` are an analysis's, which has tried most of them.
pub fn evaluate<'a>(engine: &Engine<'a>, evaluations: &[Evaluation<'a>]) -> Vec<Evaluation<'a>> {
    let bearing = evaluations.iter().filter(|it| it.signature.bears_on_updates());
    let (tried, left_out): (Vec<_>, Vec<_>) = bearing.partition(|it| engine.is_asked(it.signature));
    let mut all = engine.evaluate_these(left_out.into_iter().map(|it| it.signature));
    all.extend(tried.into_iter().cloned());
    // A match that means nothing for the update says nothing of the objects that were not gathered.
    for it in all.iter_mut().filter(|it| it.outcome == Outcome::Matched) {
        if it.matches.iter().all(|found| found.for_update.is_none()) {
            it.needs = engine.unseen_by(it.signature);
            it.outcome = if it.needs.is_empty() { Outcome::Clear } else { Outcome::Undetermined };
        }
    }
    all.sort_by(|a, b| a.signature.id.cmp(&b.signature.id));
    all
}

/// Whether a check that was not decided stands in the way of `ready`. That of a mere risk does not if it lacks only
/// logs, files, or every namespace's pods or events, which few bundles have.
fn leaves_doubt(evaluation: &Evaluation<'_>) -> bool {
    let is_listing = |need: &Need| matches!(&need.request, Some(Request::Listing { resource, .. }) if !["pods", "events"].contains(&&**resource));
    let must_be_decided = evaluation.signature.blocks_update.is_some() || evaluation.outcome == Outcome::Failed;
    evaluation.needs.iter().any(|need| must_be_decided || is_listing(need))
}

/// Turns the report of an analysis into the checks of an update. `saw_the_platform` says that the bundle is whole
/// and wide enough for finding nothing to mean something.
pub fn check<'a>(
    engine: &Engine<'a>,
    risks: &'a UpdateRisks,
    evaluations: Vec<Evaluation<'a>>,
    analysed: ClusterReport,
    target_is_assumed: bool,
    saw_the_platform: bool,
) -> ClusterReport {
    let published = published::weigh(engine.world, risks);
    let is_known = saw_the_platform && published.undecided.is_empty() && !evaluations.iter().any(leaves_doubt);

    let mut report = ClusterReport {
        undetermined: published.undecided,
        update: Some(Update {
            target: engine.world.target.clone(),
            target_is_assumed,
            published_risks: published.tally,
            is_in_doubt: !is_known,
        }),
        update_blocked: None,
        episodes: Vec::new(),
        leads: Vec::new(),
        unknown_errors: Vec::new(),
        outcomes: Default::default(),
        overview: Overview { tables: analysed.overview.tables, ..Overview::default() },
        ..analysed
    };
    let analysed = std::mem::take(&mut report.findings);
    report.undetermined.extend(evaluations.iter().filter_map(Evaluation::undetermined));
    report.reach.ask_for.clear();
    report.reach.script = asking::script(engine.requests(&evaluations), &engine.kb.tables);
    for Evaluation { signature, outcome, matches, .. } in evaluations {
        report.outcomes.insert(signature.id.clone(), outcome);
        report.findings.extend(as_checks(engine, matches));
    }
    report.outcomes.extend(
        report
            .undetermined
            .iter()
            .map(|it| it.signature.clone())
            .filter(|id| engine.kb.signature(id).is_none())
            .map(|id| (id, Outcome::Undetermined)),
    );
    add_present_problems(&mut report, &analysed);
    report.findings.extend(published.findings);
    report.findings.sort_by_key(|finding| Reverse(finding.severity));
    report.verdict = match report.findings.first().map(|finding| finding.severity) {
        Some(Severity::Critical) => Verdict::Critical,
        Some(Severity::Warning) => Verdict::Warning,
        _ if is_known && report.state.unexcused().all(|down| down.subject.kind == "Pod") => Verdict::Healthy,
        _ => Verdict::Inconclusive,
    };
    report
}

/// Each stands alone, since each has to be cleared, and is as severe as it is for the update.
fn as_checks<'a>(engine: &Engine<'a>, matches: Vec<Match<'a>>) -> Vec<Finding> {
    let weighed: Vec<_> = matches.into_iter().filter_map(weigh).collect();
    if weighed.is_empty() {
        return Vec::new();
    }
    causal::diagnose(engine, weighed).into_iter().map(alone).collect()
}

/// What an operation excuses is still a risk, but the first thing to do about it is to wait.
fn weigh(mut found: Match<'_>) -> Option<Match<'_>> {
    found.severity = found.for_update?;
    if let Some(((says, _), advice)) = found.excused.as_ref().zip(found.workaround.as_mut()) {
        advice.text = format!("Wait and check again, because {says}. If nothing has changed then: {}", advice.text);
    }
    Some(found)
}

fn alone(finding: Finding) -> Finding {
    Finding { caused_by: None, link_reason: None, shares_its_cause: false, ..finding }
}

/// Names the root cause behind each check. A problem that no check speaks of is a risk in itself, if it is critical or
/// touches the platform.
fn add_present_problems(report: &mut ClusterReport, analysed: &[Finding]) {
    let by_id: HashMap<&String, &Finding> = analysed.iter().map(|finding| (&finding.id, finding)).collect();
    let mut others: Vec<&Finding> =
        analysed.iter().filter(|it| it.caused_by.is_none() && it.severity > Severity::Info).collect();
    let root_of = |id: &String| {
        std::iter::successors(by_id.get(id).copied(), |it| by_id.get(it.caused_by.as_ref()?).copied()).last()
    };
    for check in &mut report.findings {
        let Some(root) = root_of(&check.id) else { continue };
        others.retain(|other| other.id != root.id);
        if root.id != check.id {
            check.class = root.class;
            check.cause = format!("The root cause: {}. {}", shorten(&root.title, 200), check.cause);
        }
    }
    let of_platform = analysed.iter().filter(|it| it.severity > Severity::Info && it.subjects.iter().any(is_platforms));
    let of_platform: HashSet<_> = of_platform.filter_map(|it| Some(&root_of(&it.id)?.id)).collect();
    let (risks, lesser): (Vec<&Finding>, Vec<_>) =
        others.iter().partition(|it| it.severity == Severity::Critical || of_platform.contains(&it.id));
    report.findings.extend(risks.into_iter().map(|root| {
        let what = if root.severity == Severity::Critical { "a critical problem" } else { "a problem of the platform" };
        let cause = format!("This is {what} now, and an update can make it worse. {}", root.cause);
        Finding { severity: Severity::Warning, cause, ..root.clone() }
    }));
    if !lesser.is_empty() {
        let problems = count(lesser.len(), "other problem");
        report.notes.push(format!("`mgtriage analyze` finds {problems}, not known to affect an update."));
    }
}

fn is_platforms(subject: &Subject) -> bool {
    match &subject.namespace {
        Some(namespace) => is_platform_namespace(namespace),
        None => subject.kind == "Node" || subject.group.ends_with(".openshift.io"),
    }
}
