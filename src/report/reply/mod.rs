//! The message to the customer: one problem in full, in at most thirty lines, and in none of this program's words.

mod next;
mod problem;
mod words;

use serde::Serialize;

use self::problem::Problem;
use super::chain::{Chain, Chains};
use super::{ReportError, Style, about, episodes, question, state, template, wording};
use crate::model::{Analysis, Class, ClusterReport, Finding, Verdict};
use crate::text::{count, shorten};

const TEMPLATE: &str = include_str!("../../../templates/reply.txt.tera");
const MOST_LINES: usize = 30;

/// What a template has as `reply`. A part that has nothing to say is empty.
#[derive(Default, Serialize)]
pub(super) struct Reply {
    opening: String,
    found: String,
    why: String,
    advice: String,
    risk: String,
    /// A change with the commands that check and save for it.
    steps: Vec<Step>,
    fix: String,
    others: String,
    next: String,
    commands: String,
}

#[derive(Serialize)]
struct Step {
    caption: &'static str,
    commands: String,
}

/// How much to say. Advice is given whole or not at all, since half of it can do harm.
#[derive(Clone, Copy)]
struct Detail {
    /// For the cause, and again for the proof.
    characters: usize,
    /// Of each list: quotations, symptoms, other problems.
    items: usize,
    requests: usize,
    has_steps: bool,
    has_advice: bool,
}

/// The first of these that fits is used.
const DETAILS: [Detail; 9] = {
    let most = Detail { characters: 700, items: 3, requests: 6, has_steps: true, has_advice: true };
    [
        most,
        Detail { characters: 500, items: 2, requests: 4, ..most },
        Detail { characters: 400, items: 1, requests: 3, ..most },
        Detail { characters: 260, items: 1, requests: 2, ..most },
        Detail { characters: 160, items: 0, requests: 1, ..most },
        Detail { characters: 130, items: 0, requests: 0, ..most },
        Detail { characters: 400, items: 1, requests: 3, has_steps: false, ..most },
        Detail { characters: 160, items: 0, requests: 1, has_steps: false, ..most },
        Detail { characters: 160, items: 0, requests: 1, has_steps: false, has_advice: false },
    ]
};

/// The reply, from the style's template or else the bundled one.
pub(super) fn render(analysis: &Analysis, style: &Style) -> Result<String, ReportError> {
    let (name, source) = style.reply_template.as_ref().map_or(("reply", TEMPLATE), |(name, text)| (name, text));
    // Leads are other customers' tickets, and a team's template sees every field.
    let without_leads = style.reply_template.is_some().then(|| {
        let mut analysis = analysis.clone();
        analysis.clusters.iter_mut().for_each(|cluster| cluster.leads.clear());
        analysis
    });
    let mut context = without_leads.as_ref().map(tera::Context::from_serialize).transpose()?.unwrap_or_default();
    let mut fullest = None;
    for detail in DETAILS {
        context.insert("reply", &Reply::of(analysis, detail));
        let text = template::fill(name, source, &context)?;
        if text.lines().count() <= MOST_LINES {
            return Ok(text);
        }
        fullest.get_or_insert(text);
    }
    // Only a team's template can be too long by itself, and then saying less gains nothing.
    Ok(fullest.unwrap_or_default())
}

impl Reply {
    fn of(analysis: &Analysis, detail: Detail) -> Self {
        let nothing = ClusterReport::default();
        let (cluster, other_clusters) = analysis.clusters.split_first().unwrap_or((&nothing, &[]));
        let chains = Chains::of(cluster);
        let (first, others): (_, Vec<&Chain<'_>>) = match cluster.about.as_ref().map(|it| about::part(it, &chains)) {
            Some(parted) => {
                let is_problem = |chain: &&Chain<'_>| chains.incidents.iter().any(|it| it.root.id == chain.root.id);
                let rest = parted.reaching.iter().skip(1).map(|it| it.0).chain(parted.others.iter().map(|it| it.0));
                (
                    parted.reaching.first().map(|(chain, trail)| (*chain, Some(*trail))),
                    rest.filter(is_problem).collect(),
                )
            }
            None => (chains.incidents.first().map(|chain| (chain, None)), chains.incidents.iter().skip(1).collect()),
        };
        let problem = first.map(|(chain, trail)| Problem { cluster, chain, trail, detail });

        let mut reply = Self { opening: opening(analysis, cluster, problem.as_ref()), ..Self::default() };
        match &problem {
            Some(problem) => {
                let verdict = question::verdict_reason(cluster, &chains);
                let first = if others.is_empty() { "" } else { " The most important:" };
                let verdict = verdict.map(|verdict| verdict + first).unwrap_or_default();
                reply.found = words::join([verdict, problem.found()]);
                (reply.why, reply.fix) = (problem.why(), problem.fix());
                (reply.advice, reply.risk, reply.steps) = problem.advice();
            }
            None => (reply.found, reply.why) = no_problem(analysis, cluster, &chains, detail),
        }
        reply.others = words::join([other_problems(cluster, &others, detail), clusters(other_clusters, detail)]);
        (reply.next, reply.commands) = next::ask(cluster, problem.as_ref(), detail);
        reply
    }
}

fn opening(analysis: &Analysis, cluster: &ClusterReport, problem: Option<&Problem<'_, '_>>) -> String {
    let data = match &analysis.bundle.kinds[..] {
        _ if cluster.is_text => "text",
        [kind] if ["must-gather", "sosreport", "Insights archive"].contains(&kind.as_str()) => kind,
        _ => "data",
    };
    let products = cluster.products.iter().filter(|it| problem.is_some_and(|p| it.findings.contains(&p.chain.root.id)));
    let platform = cluster.version.as_ref().or(cluster.identity.kubernetes_version.as_ref());
    let name = cluster.name.iter().filter(|_| analysis.clusters.len() > 1).map(|name| format!("cluster {name}"));
    let facts = name
        .chain(platform.map(|_| wording::version(cluster)))
        .chain(products.take(2).map(|it| format!("{} {}", it.name, it.version)))
        .chain(cluster.gathered_at.map(|at| format!("collected {}", wording::time(at))));
    let facts = facts.map(|fact| shorten(&fact, 70).into_owned()).collect::<Vec<_>>().join(", ");
    let facts = if facts.is_empty() { facts } else { format!(" ({facts})") };
    let window = cluster.window.as_ref().map(|window| {
        let since = window.since.map(|at| format!(" from {}", wording::time(at))).unwrap_or_default();
        let until = window.until.map(|at| format!(" until {}", wording::time(at))).unwrap_or_default();
        format!("We looked only at the time{since}{until}. What we describe may have ended since.")
    });
    let is_damaged = !cluster.is_text && (!analysis.bundle.complete || cluster.impaired);
    let damage = is_damaged.then(|| "It is incomplete or damaged, so it may hide other problems.".to_owned());
    let stand_ins = "We replaced names and addresses in this message. Use the real ones in the commands.";
    let assumed = cluster.update.iter().filter(|it| it.target_is_assumed).find_map(|it| it.target.as_ref());
    let assumed = assumed.map(|target| format!("We assume that you want to update to {target}."));
    let parts = [damage, window, assumed, analysis.tool.anonymized.then(|| stand_ins.to_owned())].into_iter().flatten();
    words::join([format!("Thank you for the {data}{facts}.")].into_iter().chain(parts))
}

/// What was found and why, where no problem is there to explain.
fn no_problem(analysis: &Analysis, cluster: &ClusterReport, chains: &Chains<'_>, detail: Detail) -> (String, String) {
    if let Some(about) = &cluster.about {
        let name = about::name(about);
        let found = match about::down(about) {
            Some(down) => format!("{name} needs something that is down: {down}. We do not know yet why."),
            None => format!("Nothing in the data explains a problem with {name}. There may still be one."),
        };
        let unseen = about::unseen(about).map(|unseen| format!("The data does not include {unseen}."));
        let checked = shorten(&about::checked(about), detail.characters).into_owned();
        let outside = "It cannot show live traffic, or anything outside the cluster, such as DNS or a load balancer.";
        let outside = if unseen.is_some() { outside.into() } else { outside.replacen("It", "The data", 1) };
        return (found, words::join([format!("We checked {checked}."), unseen.unwrap_or_default(), outside]));
    }
    let new = if chains.ignored.is_empty() { "No problem" } else { "No new problem" };
    let found = match (cluster.verdict, state::unexplained(cluster)) {
        _ if cluster.update.is_some() && chains.ignored.is_empty() => {
            question::verdict_reason(cluster, chains).unwrap_or_default()
        }
        _ if let Some(outside) = question::outside_the_data(cluster) => outside.into(),
        _ if cluster.window.is_some() => format!("{new} in the events and logs that go back to that time."),
        (Verdict::Inconclusive, Some(down)) => format!("Something is down, but we do not know yet why: {down}."),
        (Verdict::Inconclusive, _) if cluster.is_text => {
            "The text does not match a problem that we know, and it shows too little to find the cause.".into()
        }
        (Verdict::Inconclusive, _) if cluster.state.under_way.as_ref().is_some_and(|it| it.is_install) => {
            format!("{new} so far, but the installation has not finished.")
        }
        (Verdict::Inconclusive, _) => {
            format!("{new} in this data, but it shows too little of the cluster to say that all is well.")
        }
        _ => format!("{new} that needs action now."),
    };
    let minor = chains.notes.iter().map(|chain| chain.root).filter(|root| root.class == Class::Bug);
    let minor: Vec<_> = minor.map(|root| shorten(&wording::headline(root), 200).into_owned()).collect();
    let minor = (!minor.is_empty() && detail.items > 0).then(|| {
        let bugs = count(minor.len(), "known bug");
        format!("We saw signs of {bugs} of low impact: {}.", wording::some_of(minor.into_iter(), detail.items, "; "))
    });
    let earlier = episodes::past(cluster).map(|episode| {
        format!("We did see trouble earlier, at {}: {}", wording::time(episode.start), episodes::title(episode))
    });
    let mut under_way = cluster.state.down.iter().filter_map(|down| down.excused.as_ref());
    let under_way = under_way.next().map(|says| format!("This is expected for now: {}.", shorten(says, 200)));
    let limit = match cluster.verdict {
        _ if cluster.update.is_some() => undecided(cluster, detail),
        Verdict::Inconclusive => cluster.reach.ask_for.first().map(|gather| words::reason(&gather.reason)),
        _ => {
            Some("This is true only for the namespaces in the data. A default must-gather leaves out those of your applications.".into())
        }
    };
    let state = (!cluster.is_text && !analysis.clusters.is_empty()).then(|| words::state(&state::summary(cluster)));
    (
        words::join([Some(found), earlier, minor].into_iter().flatten()),
        words::join([state, under_way, limit].into_iter().flatten()),
    )
}

/// What no further gather would settle, such as whether the update is offered at all.
fn undecided(cluster: &ClusterReport, detail: Detail) -> Option<String> {
    let open = cluster
        .undetermined
        .iter()
        .filter(|check| check.collect.is_empty() && !question::is_signature(&check.signature));
    let open: Vec<_> =
        open.map(|check| format!("{} ({})", check.title, shorten(&words::prose(&check.missing), 200))).collect();
    (!open.is_empty())
        .then(|| format!("We could not decide: {}.", wording::some_of(open.into_iter(), detail.items.max(1), "; ")))
}

fn other_problems(cluster: &ClusterReport, others: &[&Chain<'_>], detail: Detail) -> String {
    let list = |lead: &str, chains: &[&Chain<'_>]| {
        let title = |chain: &&Chain<'_>| shorten(&problem::title(chain.root), 140).into_owned();
        let lead = lead.replace("{}", &count(chains.len(), "other problem"));
        match (chains, detail.items) {
            ([], _) => String::new(),
            (_, 0) => format!("{lead}."),
            (_, items) => format!("{lead}: {}.", wording::some_of(chains.iter().map(title), items, "; ")),
        }
    };
    // In a text, a second reading of the same error is no other problem, but it may name the cause.
    let error_of = |finding: &'_ Finding| finding.error.as_ref().map(|error| error.text.clone());
    let first_error = cluster.roots().next().and_then(error_of).filter(|_| cluster.is_text);
    let (mut readings, others): (Vec<&Chain<'_>>, Vec<_>) =
        others.iter().partition(|chain| first_error.is_some() && error_of(chain.root) == first_error);
    readings.retain(|chain| chain.root.class > Class::Symptom);
    let Some(about) = &cluster.about else {
        let lead = if cluster.is_text { "The text also points to {}" } else { "We also found {}" };
        return words::join([list("This error can also have a known cause", &readings), list(lead, &others)]);
    };
    let (reaching, rest): (Vec<_>, Vec<_>) = others.iter().partition(|chain| about.is_reached_by(&chain.root.id));
    let is_near = |chain: &&Chain<'_>| about.nearby.iter().any(|trail| trail.root == chain.root.id);
    let (near, far): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_near);
    words::join([
        list("It is also affected by {}", &reaching),
        list("We found {} that may be related", &near),
        list("The cluster has {}, with no link to yours that we can see", &far),
    ])
}

fn clusters(others: &[ClusterReport], detail: Detail) -> String {
    let line = |cluster: &ClusterReport| {
        let when = cluster.gathered_at.map(|at| format!(", {}", wording::time(at))).unwrap_or_default();
        let state = match (Chains::of(cluster).incidents.first(), cluster.verdict) {
            (Some(chain), _) => shorten(&problem::title(chain.root), 120).into_owned(),
            (None, Verdict::Inconclusive) => "too little data to tell".into(),
            (None, _) => "no problem found".into(),
        };
        format!("{}{when} ({state})", wording::cluster_name(cluster))
    };
    match (others.len(), detail.items) {
        (0, _) => String::new(),
        (number, 0) => format!("This message leaves out {}.", count(number, "more data set")),
        (_, items) => format!("You also sent data of {}.", wording::some_of(others.iter().map(line), items, "; ")),
    }
}
