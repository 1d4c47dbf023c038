//! What a report says about an update or a window of time, in the words that every format opens with.

use super::chain::Chains;
use super::{episodes, wording};
use crate::model::{ClusterReport, Outcome, Period, Readiness, Severity, Update, Verdict};
use crate::text::{count, shorten};

/// The verdict, in the words of the question that was asked, as the start of a sentence.
pub(super) fn verdict_word(cluster: &ClusterReport) -> String {
    if cluster.update.is_none() {
        return wording::verdict_word(cluster.verdict);
    }
    let mut word = Readiness::from(cluster.verdict).to_string();
    word[..1].make_ascii_uppercase();
    word
}

/// The sentence that follows the verdict, unless the question is what is broken now.
pub(super) fn verdict_reason(cluster: &ClusterReport, chains: &Chains<'_>) -> Option<String> {
    if cluster.window.is_some() && chains.incidents.is_empty() && chains.ignored.is_empty() {
        let found = "No problem was found in this window, in the events and logs that go back that far.";
        return Some(outside_the_data(cluster).unwrap_or(found).into());
    }
    let update = cluster.update.as_ref()?;
    let the_update =
        update.target.as_ref().map_or("the update".into(), |it| format!("the update to {}", shorten(it, 60)));
    let found = |severity| chains.incidents.iter().filter(|chain| chain.root.severity == severity).count();
    Some(match (found(Severity::Critical), found(Severity::Warning)) {
        (0, 0) => match cluster.verdict {
            Verdict::Healthy => format!("Nothing was found that would stop {the_update} or put it at risk."),
            Verdict::Inconclusive => {
                format!(
                    "Nothing was found that would stop {the_update}, but there is too little data to say that it is safe."
                )
            }
            _ => format!("Every problem that was found for {the_update} has been ignored."),
        },
        (0, risks) => format!("Nothing was found that would stop {the_update}, but it has {}.", count(risks, "risk")),
        (blockers, 0) => format!("{} would stop {the_update}.", count(blockers, "problem")),
        (blockers, risks) => {
            format!("{} would stop {the_update}. It also has {}.", count(blockers, "problem"), count(risks, "risk"))
        }
    })
}

/// More lines for the opening, as `(label, text)`.
pub(super) fn lines(cluster: &ClusterReport) -> Vec<(&'static str, String)> {
    let mut lines =
        Vec::from_iter(cluster.update_blocked.iter().map(|line| ("Update", shorten(line, 400).into_owned())));
    lines.extend(cluster.update.iter().flat_map(|update| about_update(cluster, update)));
    lines.extend(cluster.window.iter().flat_map(about_window));
    lines.extend(episodes::earlier(cluster).map(|line| ("Earlier", line)));
    lines
}

/// A sentence, if no event or log can be from the window.
pub(super) fn outside_the_data(cluster: &ClusterReport) -> Option<&'static str> {
    // Logs are still being collected after the time that a gather states.
    const LONGEST_GATHER: chrono::TimeDelta = chrono::TimeDelta::hours(1);
    let Period { since, until, events_from, pod_logs_from, journals_from, .. } = *cluster.window.as_ref()?;
    let oldest = [events_from, pod_logs_from, journals_from].into_iter().flatten().min();
    if since.zip(cluster.gathered_at).is_some_and(|(since, gathered)| since.since(gathered) > LONGEST_GATHER) {
        return Some("The data was collected before that time, so it shows nothing of it.");
    }
    let is_too_early = oldest.is_none_or(|oldest| until.is_some_and(|until| until < oldest));
    is_too_early.then_some("No event or log goes back to that time, so the data shows nothing of it.")
}

fn about_window(period: &Period) -> [(&'static str, String); 2] {
    let since = period.since.map_or("the start".into(), wording::time);
    let until = period.until.map_or("the gather".into(), wording::time);
    let back = |source, start: Option<_>| match start {
        Some(start) => format!("{source} go back to {}", wording::time(start)),
        None => format!("{source} are missing"),
    };
    let Period { events_from, pod_logs_from, journals_from, pod_logs_reaching, pod_logs, .. } = *period;
    let share = if pod_logs_reaching < pod_logs {
        format!(" ({pod_logs_reaching} of {pod_logs} go back to the window)")
    } else {
        String::new()
    };
    let (events, logs, journals) =
        (back("Events", events_from), back("pod logs", pod_logs_from), back("journals", journals_from));
    [
        (
            "Window",
            format!(
                "From {since} to {until}. The current state is not checked, and a problem that is found may have ended. The state above is from the time of the gather."
            ),
        ),
        (
            "Sources",
            format!("{events}; {logs}{share}; {journals}. An object keeps only the last change of each condition."),
        ),
    ]
}

fn about_update(cluster: &ClusterReport, update: &Update) -> Vec<(&'static str, String)> {
    let (risks, mut lines) = (&update.published_risks, Vec::new());
    if let Some(target) = update.target.as_ref().filter(|_| update.target_is_assumed) {
        let target = shorten(target, 60);
        lines.push(("Target", format!("The next minor release, {target}, is assumed. Name another with --to.")));
    }
    let undecided =
        if risks.undecided > 0 { format!(", {} could not be checked", risks.undecided) } else { String::new() };
    let way_out =
        risks.nearest_free_target.iter().map(|it| format!(" The nearest release without these risks is {it}."));
    let (applying, others, date) = (risks.applying, risks.not_applying, &risks.as_of);
    let tally = format!(
        "Of the published update risks, {applying} apply to this update and cluster{undecided}, and {others} do not (as of {date})."
    );
    lines.push(("Risks", tally + &way_out.collect::<String>()));
    // These would be lost among the other undetermined checks.
    let published = cluster.undetermined.iter().filter(|it| !is_signature(&it.signature));
    lines.extend(published.take(8).map(|check| {
        let lack = if check.collect.is_empty() { "" } else { "the bundle lacks " };
        ("Undecided", format!("{} ({lack}{}).", shorten(&check.title, 200), shorten(&check.missing, 300)))
    }));
    let passed = cluster.outcomes.values().filter(|outcome| **outcome == Outcome::Clear).count();
    lines.push(("Passed", format!("{}.", count(passed, "check"))));
    lines
}

/// Published risks have capitals in their names, which no signature's id has.
pub(super) fn is_signature(name: &str) -> bool {
    !name.contains(char::is_uppercase)
}
