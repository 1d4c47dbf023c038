//! Starts from a complaint: finds the object that it names, and the roots that reach that.

mod target;
mod walk;

use std::cmp::Reverse;
use std::collections::HashMap;

use self::target::Refusal;
use self::walk::{Tie, Walk};
use crate::asking;
use crate::expr::World;
use crate::index::{Cluster, Kind};
use crate::kb::KnowledgeBase;
use crate::model::{
    About, Class, ClusterReport, Confidence, Down, Finding, Hop, Need, Request, Scope, Severity, Subject, Trail,
};

const MOST_CHECKED: usize = 200;
const MOST_DOWN: usize = 20;
const MOST_UNSEEN: usize = 12;

/// Answers in each cluster that has the object. The error says why none has.
pub fn answer(
    what: &str,
    clusters: &[Cluster],
    kb: &KnowledgeBase,
    reports: &mut [ClusterReport],
) -> Result<(), String> {
    let mut refusals = Vec::new();
    for report in reports.iter_mut() {
        let world = World::new(&clusters[report.number - 1]);
        match target::find(what, &world, kb, &report.findings) {
            Ok(subjects) => {
                let about = trace(subjects, &world, kb, report);
                lead_with(&about.paths, &mut report.findings);
                report.about = Some(about);
            }
            Err(Refusal::Ambiguous(message)) => return Err(format!("--about: {message}")),
            Err(Refusal::Unknown(message)) => {
                report.notes.push("What --about names is not in this cluster's data.".into());
                refusals.push(message);
            }
        }
    }
    if refusals.len() < reports.len() {
        return Ok(());
    }
    // The longest has a guess at what was meant, if any has.
    let message = refusals.into_iter().max_by_key(String::len);
    Err(format!("--about: {}", message.as_deref().unwrap_or("the bundle holds no cluster")))
}

/// A finding about an object that the walk came to.
struct Touch<'f> {
    stop: usize,
    finding: &'f Finding,
    reaches: bool,
}

fn trace<'a>(subjects: Vec<Subject>, world: &'a World<'a>, kb: &'a KnowledgeBase, report: &ClusterReport) -> About {
    let troubled: Vec<_> = report.findings.iter().flat_map(|finding| objects_of(finding, world)).collect();
    let walk = Walk::from(&subjects, &troubled, world, kb);
    let by_id: HashMap<&str, &Finding> = report.findings.iter().map(|it| (it.id.as_str(), it)).collect();
    let touches = touches(&walk, world, kb, &report.findings);

    let mut by_root = Vec::<(&Finding, Vec<&Touch<'_>>)>::new();
    for touch in &touches {
        let root = causes(touch.finding, &by_id).last().unwrap_or(touch.finding);
        match by_root.iter_mut().find(|(known, _)| known.id == root.id) {
            Some((_, touches)) => touches.push(touch),
            None => by_root.push((root, vec![touch])),
        }
    }
    let (mut paths, mut nearby) = (Vec::new(), Vec::new());
    for (root, mut touches) in by_root {
        let reaches = touches.iter().any(|touch| touch.reaches);
        touches.retain(|touch| touch.reaches == reaches);
        // A root is as severe as all that it takes down anywhere. Here it counts by the harm that it does to this.
        let place = |touch: &Touch<'_>| &walk.stops[touch.stop].subject.namespace;
        let here = touches.iter().filter(|touch| place(touch) == place(touches[0]));
        let harm = here.map(|touch| touch.finding.severity).max();
        let is_at_home = walk.stops[touches[0].stop].is_at_home;
        let rank = report.findings.iter().position(|it| it.id == root.id);
        let trail = Trail { root: root.id.clone(), hops: hops(&walk, touches[0], &by_id) };
        if reaches { &mut paths } else { &mut nearby }.push(((Reverse((harm, is_at_home)), rank), trail));
    }
    let [paths, nearby] = [paths, nearby].map(|mut trails| {
        trails.sort_by_key(|(order, _)| *order);
        trails.into_iter().map(|(_, trail)| trail).collect()
    });

    let seen = walk.stops.iter().filter(|stop| stop.is_shown && world.find(&stop.subject).is_some());
    let mut checked: Vec<Subject> = seen.map(|stop| stop.subject.clone()).collect();
    let checked_omitted = checked.split_off(checked.len().min(MOST_CHECKED)).len();
    let down = down(&walk, &touches, report);
    let unseen: Vec<_> = walk.unseen.into_iter().take(MOST_UNSEEN).map(|need| with_namespace(need, world)).collect();
    let script = asking::script(unseen.iter().filter_map(|need| Some((need.request.clone()?, 1))), &kb.tables);
    About { subjects, paths, nearby, checked, checked_omitted, down, unseen, script }
}

/// The nearest first.
fn touches<'f>(walk: &Walk, world: &World<'_>, kb: &KnowledgeBase, findings: &'f [Finding]) -> Vec<Touch<'f>> {
    let mut touches = Vec::new();
    for finding in findings.iter().filter(|finding| finding.class != Class::Noise) {
        let signature = kb.signature(&finding.signature);
        let is_latent = signature.is_some_and(|it| it.latent);
        // Such as a workload at zero replicas, which is a fault only for what needs it.
        let harms_its_users = signature.is_some_and(|it| it.harmless_alone && it.severity == Severity::Info)
            && finding.confidence == Confidence::Confirmed
            && finding.excused.is_none();
        for (stop, subject) in objects_of(finding, world).flat_map(|it| walk.stops_of(it).map(move |stop| (stop, it))) {
            let at = &walk.stops[stop];
            // A finding about one pod can name its node too, which does not make it the trouble of every pod there.
            let is_its_own = subject.namespace.is_some() || subject.kind == finding.subjects[0].kind;
            let reaches = match (at.from, finding.severity) {
                (None, Severity::Info) => {
                    harms_its_users || (finding.class > Class::Symptom && finding.excused.is_none())
                }
                (None, _) => true,
                (_, Severity::Info) => harms_its_users && at.tie == Tie::Firm && is_its_own && !at.is_asked_about,
                _ => at.is_asked_about || (at.tie == Tie::Firm && is_its_own && !is_latent),
            };
            if reaches || (is_its_own && (at.tie == Tie::Firm || finding.severity > Severity::Info)) {
                touches.push(Touch { stop, finding, reaches });
            }
        }
    }
    // Of two findings about one object, the later is the effect, so its path tells more.
    touches.reverse();
    let is_alert = |finding: &Finding| finding.subjects.first().is_some_and(|it| it.kind == "Alert");
    touches.sort_by_key(|touch| (is_alert(touch.finding), touch.stop));
    touches
}

/// Its subjects. If all of them are missing, also the objects that it quotes, since those are what lacks them.
fn objects_of<'f>(finding: &'f Finding, world: &World<'_>) -> impl Iterator<Item = &'f Subject> + use<'f> {
    let are_missing = finding.class > Class::Symptom && finding.subjects.iter().all(|it| world.find(it).is_none());
    let quoted = finding.evidence.iter().filter_map(|piece| piece.object.as_ref());
    finding.subjects.iter().chain(quoted.filter(move |object| are_missing && object.namespace.is_some()))
}

/// What explains a finding, what explains that, and so on.
fn causes<'f>(finding: &'f Finding, by_id: &HashMap<&str, &'f Finding>) -> impl Iterator<Item = &'f Finding> {
    let cause = |finding: &Finding| by_id.get(finding.caused_by.as_deref()?).copied();
    std::iter::successors(cause(finding), move |finding| cause(finding)).take(by_id.len())
}

/// Along the relations to the finding, and from there along the links between findings.
fn hops<'f>(walk: &Walk, touch: &Touch<'f>, by_id: &HashMap<&str, &'f Finding>) -> Vec<Hop> {
    let way = std::iter::successors(Some(&walk.stops[touch.stop]), |stop| Some(&walk.stops[stop.from?]));
    let mut hops: Vec<_> =
        way.map(|stop| Hop { subject: stop.subject.clone(), reason: stop.reason.clone(), finding: None }).collect();
    hops[0].finding = Some(touch.finding.id.clone());
    hops.reverse();
    let mut effect = touch.finding;
    for cause in causes(touch.finding, by_id) {
        // Of six lost nodes, the one that the link names.
        let reason = effect.link_reason.as_deref().unwrap_or_default();
        let is_named = |subject: &&Subject| reason.split([';', ',']).any(|it| it.ends_with(&subject.to_string()));
        let subject = cause.subjects.iter().find(is_named).or(cause.subjects.first()).cloned().unwrap_or_default();
        hops.push(Hop { subject, reason: effect.link_reason.clone(), finding: Some(cause.id.clone()) });
        effect = cause;
    }
    hops
}

fn down(walk: &Walk, touches: &[Touch<'_>], report: &ClusterReport) -> Vec<Down> {
    let is_unexplained = |stop: usize| {
        walk.stops[stop].tie == Tie::Firm && !touches.iter().any(|touch| touch.stop == stop && touch.reaches)
    };
    let absent = walk.absent.iter().filter(|stop| is_unexplained(**stop));
    let absent = absent.map(|&stop| Down {
        subject: walk.stops[stop].subject.clone(),
        status: "not found".into(),
        excused: None,
    });
    let down = report.state.down.iter().filter(|down| walk.stops_of(&down.subject).any(is_unexplained));
    absent.chain(down.cloned()).take(MOST_DOWN).collect()
}

/// Where pods are lacking, one inspection of their namespace brings them with their workloads, Services and logs.
fn with_namespace(need: Need, world: &World<'_>) -> Need {
    let Some(Request::Listing { resource, scope: Scope::Namespace { name } }) = &need.request else { return need };
    let whole = Request::Namespace { name: name.clone() };
    let is_in_it = !resource.contains('.') || resource.ends_with(".apps") || resource.starts_with("routes.");
    let lacks_pods = !world.cluster.coverage(&Kind::parse("Pod"), Some(name)).is_whole();
    let is_better = is_in_it && lacks_pods && !world.cluster.facts().was_asked(&whole);
    if is_better { Need { request: Some(whole), ..need } } else { need }
}

/// Moves these roots to the front, each with its symptoms.
fn lead_with(paths: &[Trail], findings: &mut Vec<Finding>) {
    let mut place = usize::MAX;
    let placed = |finding: Finding| {
        if finding.caused_by.is_none() {
            place = paths.iter().position(|path| path.root == finding.id).unwrap_or(usize::MAX);
        }
        (place, finding)
    };
    let mut placed: Vec<_> = findings.drain(..).map(placed).collect();
    placed.sort_by_key(|(place, _)| *place);
    findings.extend(placed.into_iter().map(|(_, finding)| finding));
}
