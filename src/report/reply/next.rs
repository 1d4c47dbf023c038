//! What a reply asks the customer for, as one block of commands that change nothing.

use super::problem::Problem;
use super::{Detail, words};
use crate::asking;
use crate::model::{Class, ClusterReport, Confidence, FurtherGather, Request, Subject, Verdict};
use crate::report::wording;
use crate::text::shell_quote;

/// Stands in a command for the namespace of an application that nobody has named yet.
const ANY_NAMESPACE: &str = "oc adm inspect ns/NAMESPACE";
/// A longer command would crowd out the rest of the reply.
const MOST_LINES_OF_A_COMMAND: usize = 4;

/// The request in words, and its commands.
pub(super) fn ask(cluster: &ClusterReport, problem: Option<&Problem<'_, '_>>, detail: Detail) -> (String, String) {
    let root = problem.map(|problem| problem.chain.root);
    let workaround = root.and_then(|root| root.workaround.as_ref());
    let has_change = problem.is_some_and(|problem| problem.change().is_some());
    let mut reads = workaround.filter(|_| !has_change).map(|it| it.commands.clone()).unwrap_or_default();
    // Where not even the kind of an object is known, nobody could fill in its name.
    let blanks = workaround.map_or(&[][..], |it| &it.placeholders);
    reads.retain(|read| !blanks.iter().any(|blank| read.starts_with(&format!("oc describe {blank} "))));
    let is_settled = root.is_some_and(|root| root.class > Class::Symptom && root.confidence == Confidence::Confirmed);

    let (mut gathers, mut notes) = (Vec::new(), Vec::new());
    let of_path = cluster.about.iter().flat_map(|about| &about.unseen).filter_map(|need| need.request.as_ref());
    // Once a cause is in sight, only a namespace that is missing as a whole can change the picture.
    let helps = |request: &&Request| root.is_none() || (!is_settled && matches!(request, Request::Namespace { .. }));
    gathers.extend(of_path.filter(helps).map(command));
    let is_open = root.map_or(cluster.verdict == Verdict::Inconclusive, |_| !is_settled);
    // A product's own gather helps only with that product's problem, and can wait for the default one.
    let is_default = |gather: &&FurtherGather| matches!(gather.request, Some(Request::MustGather { .. }));
    let wants_products = root.is_none_or(|root| {
        cluster.products.iter().any(|product| product.findings.contains(&root.id))
            && !cluster.reach.ask_for.iter().any(|gather| is_default(&gather))
    });
    let is_of_product =
        |it: &FurtherGather| matches!(it.request, Some(Request::Image { .. } | Request::Command { .. }));
    for gather in cluster.reach.ask_for.iter().filter(|gather| is_open && (wants_products || !is_of_product(gather))) {
        // One without a request runs on another cluster, which only its reason tells.
        notes.extend(gather.request.is_none().then(|| (gather.command.clone(), words::reason(&gather.reason))));
        gathers.push(gather.command.clone());
    }
    if root.is_none() {
        let down = cluster.about.as_ref().map_or(&cluster.state.down, |about| &about.down).iter();
        let down = down.filter(|down| down.excused.is_none()).map(|down| &down.subject);
        reads.extend(down.chain(cluster.about.iter().flat_map(|about| &about.subjects)).map(describe));
    }
    if root.is_none() && is_open && reads.is_empty() && gathers.is_empty() {
        let needs = cluster.undetermined.iter().flat_map(|check| &check.needs).filter(|_| cluster.update.is_some());
        gathers.extend(needs.filter_map(|need| need.request.as_ref()).map(command));
    }
    let has_nothing_to_ask = reads.is_empty() && gathers.is_empty();
    let is_openshift = cluster.version.is_some() || cluster.identity.kubernetes_version.is_none();
    let is_fine = root.is_none() && !is_open;
    if has_nothing_to_ask && is_fine && cluster.update.is_none() {
        gathers.push(ANY_NAMESPACE.into());
    } else if has_nothing_to_ask && !is_fine && is_openshift {
        gathers.push(command(&Request::DEFAULT_GATHER));
    }

    // Where there is too little room for both, each gets a share.
    reads.retain(|read| !gathers.contains(read));
    reads.truncate(detail.requests.saturating_sub(gathers.len()).max(detail.requests / 2));
    let mut commands = Vec::new();
    for command in reads.into_iter().chain(gathers).filter(|it| it.lines().count() <= MOST_LINES_OF_A_COMMAND) {
        commands.extend((!commands.contains(&command) && commands.len() < detail.requests).then_some(command));
    }

    let is_put_off = has_change && !problem.is_some_and(Problem::shows_change);
    commands.retain(|_| !is_put_off);

    let writes =
        |command: &String| ["must-gather", "adm inspect", " > ", " dump "].iter().any(|it| command.contains(it));
    let result = match (commands.iter().all(writes), commands.iter().any(writes)) {
        (true, _) => "the files that it writes",
        (_, true) => "the output and the files that it writes",
        _ => "the output",
    };
    let run = format!("run this as cluster-admin and send us {result}.");
    let is_update = cluster.update.is_some();
    let request = match root {
        None if is_fine && is_update => "Nothing. Please tell us if the update does not go as planned.".into(),
        None if is_fine && has_nothing_to_ask => {
            format!(
                "If you see a problem, please tell us what fails and since when. Then, with its namespace in place of NAMESPACE, {run}"
            )
        }
        None if commands.is_empty() => "Please tell us what fails and since when.".into(),
        None if is_update => format!("To check the rest, please {run}"),
        None => format!("Please tell us what fails and since when. Then {run}"),
        Some(_) if is_put_off => "Please tell us whether you want to make this change.".into(),
        Some(_) if commands.is_empty() => "Please tell us whether this solves the problem.".into(),
        Some(_) if is_update && has_nothing_to_ask => format!("Before you update, please {run}"),
        Some(_) if is_update => format!("Please {run}"),
        Some(_) if has_change || (has_nothing_to_ask && workaround.is_some()) => {
            format!("Please tell us whether this solves the problem. If it does not, {run}")
        }
        Some(root) if root.class == Class::Symptom => format!("To find out what led to this, please {run}"),
        Some(_) if is_settled => format!("If you need help with this, please {run}"),
        Some(_) => format!("To confirm the cause, please {run}"),
    };
    let mut unfilled = workaround.cloned().unwrap_or_default();
    unfilled.placeholders.retain(|word| !has_change && commands.iter().any(|it| it.contains(word.as_str())));
    let notes = notes.into_iter().filter(|(command, _)| commands.contains(command)).map(|(_, note)| note);
    (words::join([request].into_iter().chain(wording::reminder(&unfilled)).chain(notes)), words::commands(&commands))
}

/// A namespace needs none of the files that tell a script's failure from an empty answer.
fn command(request: &Request) -> String {
    match request {
        Request::Namespace { name } => format!("oc adm inspect {}", shell_quote(&format!("ns/{name}"))),
        other => asking::command(other),
    }
}

fn describe(subject: &Subject) -> String {
    let word = |word: &str| shell_quote(word.trim_start_matches('-')).into_owned();
    let kind = format!("{}.{}", subject.kind.to_ascii_lowercase(), subject.group);
    match &subject.namespace {
        None if subject.kind == "Namespace" => format!("oc get pods,events -o wide -n {}", word(&subject.name)),
        namespace => {
            let namespace = namespace.as_ref().map(|it| format!(" -n {}", word(it))).unwrap_or_default();
            format!("oc describe {} {}{namespace}", word(kind.trim_end_matches('.')), word(&subject.name))
        }
    }
}
