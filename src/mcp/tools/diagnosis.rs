//! `analyze`, `finding`, `preflight` and `kb_search`.

use std::fmt::Write;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};

use super::{Answer, Argument, BUNDLE, Call, PAGE, Run, SINCE, Tool, UNTIL};
use crate::authoring::{search, source, tracked};
use crate::mcp::shelf::{Asking, Opened, Shelf};
use crate::model::{Analysis, ClusterReport, Finding};
use crate::report::escape::one_line;
use crate::report::{self, Format, Style, wording};
use crate::text::shorten;
use crate::version::release;

const WIDTH: usize = 130;
/// How the terminal's report ends: with flags that a tool does not have.
const LAST_LINE: &str = "More ";

const ABOUT: Argument = Argument::text(
    "about",
    "Start from what the user complains of: KIND/NAMESPACE/NAME, KIND/NAME, a namespace, or a Route's host or URL",
);
const VERBOSE: Argument =
    Argument::switch("verbose", "The whole report (-v), with unknown errors and undetermined checks");
const TO: Argument =
    Argument::text("to", "Release such as 4.19.14, or stream such as 4.19. Default: the next minor release")
        .or(&["version", "target"]);
const ID: Argument = Argument::text("id", "A finding's id, such as 3f9a1c02, or its signature")
    .or(&["finding", "finding_id"])
    .required();
const UPDATE: Argument = Argument::text("to", "For a finding of `preflight`: the target of the update");
const QUERY: Argument = Argument::text("query", "Words, a tracker id, a pasted error, or a signature's id")
    .or(&["text", "pattern", "id"])
    .required();

pub const ANALYZE: Tool = Tool {
    name: "analyze",
    about: "Start here. Diagnose a bundle: the verdict, the root cause with its evidence and advice, and every finding \
            with its id, most important first. With `since` or `until`: what went wrong in that time. The first call on a \
            large bundle can take a minute.",
    takes: &[BUNDLE, ABOUT, SINCE, UNTIL, VERBOSE, PAGE],
    run: Run::OnBundle(|call, opened| summary(call, opened, &asking(call, false)?)),
};

pub const PREFLIGHT: Tool = Tool {
    name: "preflight",
    about: "Say whether it is safe to update the cluster (ready, at-risk, blocked or unknown), and what to do first.",
    takes: &[BUNDLE, TO, VERBOSE, PAGE],
    run: Run::OnBundle(|call, opened| summary(call, opened, &asking(call, true)?)),
};

pub const FINDING: Tool = Tool {
    name: "finding",
    about: "Show one finding in full: cause, advice with its risk, fix, references, what it explains, and all its evidence \
            with path and line. Repeat the `since`, `until` or `to` of the call that listed it.",
    takes: &[BUNDLE, ID, ABOUT, SINCE, UNTIL, UPDATE, PAGE],
    run: Run::OnBundle(finding),
};

pub const KB_SEARCH: Tool = Tool {
    name: "kb_search",
    about: "Search the known bugs and misconfigurations, and the team's imported tickets. With a signature's or ticket's \
            id, show that one. It needs no bundle, and a result is no diagnosis: `analyze` says what a bundle really shows.",
    takes: &[QUERY, Argument::text("bundle", "Not used"), PAGE],
    run: Run::Alone(kb_search),
};

fn asking(call: &Call<'_>, is_update: bool) -> Result<Asking> {
    let given = call.arguments;
    let target = given.text(TO).map(|to| release(&to).map_err(|how| anyhow!("`to`: {how}"))).transpose()?;
    let update = (is_update || target.is_some()).then_some(target);
    Ok(Asking { about: given.text(ABOUT), since: given.text(SINCE), until: given.text(UNTIL), update })
}

/// The terminal's report, and then every finding with the id to ask for it by.
fn summary(call: &Call<'_>, opened: &Opened, asking: &Asking) -> Result<Answer> {
    let (analysis, verbose) = (opened.analysis(asking, call.job)?, call.arguments.is_on(VERBOSE));
    let screen = report::render(&analysis, Format::Text, &Style { width: Some(WIDTH), verbose, ..Style::default() })?;
    let mut text =
        screen.rsplit_once(&format!("\n{LAST_LINE}")).filter(|_| !verbose).map_or(&*screen, |it| it.0).to_owned();
    for cluster in analysis.clusters.iter().filter(|cluster| !verbose && !cluster.findings.is_empty()) {
        let place = if analysis.clusters.len() > 1 { format!(" of cluster {}", cluster.number) } else { String::new() };
        _ = writeln!(text, "\n\nEvery finding{place}, each root before what it explains:");
        cluster.findings.iter().for_each(|finding| _ = writeln!(text, "{}", brief(finding)));
    }
    let answer = Answer::whole(opened.secrets.mask(&text), "")
        .with_hint(true, "`finding` shows one finding in full, by its id.");
    Ok(answer.with_hint(!verbose, "For what -v would show, set `verbose`."))
}

fn brief(finding: &Finding) -> String {
    let Finding { id, severity, confidence, class, caused_by, subjects, .. } = finding;
    let place = match caused_by {
        Some(cause) if finding.shares_its_cause => format!("  {id} (same error as {cause})"),
        Some(cause) => format!("  {id} (caused by {cause})"),
        None => id.clone(),
    };
    let named = wording::some_of(subjects.iter().map(ToString::to_string), 1, ", ");
    let named = if named.is_empty() { named } else { format!(" [{named}]") };
    let words = one_line(&format!("{}{named}", shorten(&wording::headline(finding), 200)));
    format!("{place} {severity}, {class}, {confidence}: {words}")
}

fn finding(call: &mut Call<'_>, opened: &Opened) -> Result<Answer> {
    let id = call.arguments.text(ID).unwrap_or_default().trim_matches(['[', ']']).to_owned();
    let in_full = |analysis: &Analysis| {
        let all = analysis.clusters.iter().flat_map(|cluster| cluster.findings.iter().map(move |it| (cluster, it)));
        let own = all.filter(|(_, it)| it.id.eq_ignore_ascii_case(&id) || it.signature.eq_ignore_ascii_case(&id));
        Vec::from_iter(own.map(|(cluster, finding)| whole(analysis, cluster, finding))).concat()
    };
    // An id is often asked for without the question that it came from.
    let recent = opened.recent_analyses(call.job)?;
    let asked = opened.analysis(&asking(call, false)?, call.job)?;
    let Some(text) = [asked].iter().chain(&recent).map(|analysis| in_full(analysis)).find(|text| !text.is_empty())
    else {
        bail!(
            "there is no finding \"{id}\"; take an id from `analyze` or `preflight`, and repeat its `since`, `until` or `to`"
        )
    };
    let hint = "`file` opens a log at the path and line of a piece of evidence, and `get` shows an object.";
    Ok(Answer::whole(opened.secrets.mask(&text), "").with_hint(true, hint))
}

/// The fields of the JSON report, with the long lists last.
fn whole(analysis: &Analysis, cluster: &ClusterReport, finding: &Finding) -> String {
    let Value::Object(mut fields) = json!(finding) else { return String::new() };
    fields.insert("cluster".into(), json!((analysis.clusters.len() > 1).then_some(cluster.number)));
    fields.insert(
        "for_window".into(),
        json!(cluster.window.as_ref().map(|it| json!({"since": it.since, "until": it.until}))),
    );
    fields.insert("for_update_to".into(), json!(cluster.update.as_ref().map(|update| &update.target)));
    fields.insert("subjects".into(), finding.subjects.iter().map(ToString::to_string).collect());
    fields.insert("explains".into(), cluster.symptoms_of(finding).map(|it| brief(it).trim().to_owned()).collect());
    fields.insert(
        "leads".into(),
        json!(Vec::from_iter(cluster.leads.iter().filter(|lead| lead.finding.as_ref() == Some(&finding.id)))),
    );
    for long in ["evidence", "explains", "subjects"] {
        if let Some(list) = fields.shift_remove(long) {
            fields.insert(long.into(), list);
        }
    }
    let mut value = Value::Object(fields);
    drop_empty(&mut value);
    report::json(&value).unwrap_or_default()
}

fn drop_empty(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.values_mut().for_each(drop_empty);
            fields.retain(|_, value| ![json!(null), json!(""), json!([]), json!(false)].contains(value));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_empty),
        _ => {}
    }
}

fn kb_search(call: &mut Call<'_>, shelf: &Shelf) -> Result<Answer> {
    let kb = shelf.kb(call.job)?;
    let Some(query) = call.arguments.text(QUERY) else { bail!("there is nothing to look for") };
    if let Some(signature) = kb.signature(&query) {
        return Ok(Answer::whole(format!("{}{}", signature.file.text, source::links(signature)), ""));
    }
    let (found, ticket) = (search::search(&kb, &query)?, kb.ticket(&query)?);
    let mut text = search::table(&found);
    if ticket.is_some() || tracked::is_tracker_id(&kb, &query) {
        text = tracked::show(&kb, &query, ticket.as_ref(), &[]);
    } else if found.is_empty() {
        call.notes.push("No signature fits. Try one or two telling words, such as the reason of an event.".into());
    }
    Ok(Answer::whole(text, ", or use more telling words")
        .with_hint(found.len() > 1, "Search for an id to see that one in full."))
}
