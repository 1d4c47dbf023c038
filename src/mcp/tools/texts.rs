//! `logs`, `grep` and `file`.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Result, bail, ensure};

use super::{
    ALL_NAMESPACES, Answer, Argument, BUNDLE, CLUSTER, Call, NAMESPACE, PAGE, Run, SELECTOR, SINCE, Seen, Tool, UNTIL,
};
use crate::mcp::answer::Pages;
use crate::query::{file, grep, logs, matches};
use crate::text::{count, shorten};

const PAGE_LINES: usize = 300;
/// In characters, so that a line of any script fits on a page.
const LINE_LIMIT: usize = 2000;
const USUAL_CONTEXT: usize = 10;

const POD: Argument =
    Argument::text("pod", "A pod's name, or a workload such as deploy/NAME").or(&["name", "target", "pod_name"]);
const NODE: Argument = Argument::text("node", "A node's name, for its journals");
const UNIT: Argument = Argument::text("unit", "With `node`: only this unit, such as kubelet or crio");
const CONTAINER: Argument = Argument::text("container", "Default: the pod's first").or(&["c"]);
const ALL_CONTAINERS: Argument = Argument::switch("all_containers", "Every container, merged by time");
const PREVIOUS: Argument = Argument::switch("previous", "The run before the last restart, which shows a crash");
const TAIL: Argument = Argument::number("tail", "Only the last N lines").or(&["tail_lines", "lines"]);
const TIMESTAMPS: Argument = Argument::switch("timestamps", "false drops the time before each line");

pub const LOGS: Tool = Tool {
    name: "logs",
    about: "Read a container's log, like `oc logs`, or a node's journal. Give one of `pod`, `selector` and `node`. Page 1 \
            is the end of the log, and later pages go back. With `since` and no `tail`, pages go forward from then. Each \
            line starts with its number in its file.",
    takes: &[
        BUNDLE,
        POD,
        NAMESPACE,
        ALL_NAMESPACES,
        CONTAINER,
        ALL_CONTAINERS,
        PREVIOUS,
        SELECTOR,
        NODE,
        UNIT,
        TAIL,
        SINCE,
        UNTIL,
        TIMESTAMPS,
        CLUSTER,
        PAGE,
    ],
    run: Run::OnCluster(logs),
};

const PATTERN: Argument =
    Argument::text("pattern", "A regular expression, such as timeout|refused").or(&["query", "regex"]).required();
const IGNORE_CASE: Argument = Argument::switch("ignore_case", "Ignore letter case").or(&["i", "case_insensitive"]);
const FIXED: Argument = Argument::switch("fixed_strings", "The pattern is plain text").or(&["fixed", "literal"]);
const OF_POD: Argument = Argument::text("pod", "Only this pod's logs, object and events; * is a wildcard");
const OF_NODE: Argument = Argument::text("node", "Only this node's journals, object, events and pods");
const ONLY: Argument = Argument::text("in", "logs or objects. Default: both");
const COUNT: Argument = Argument::switch("count", "Only the number of matches in each log or object, the most first");
const MAX_COUNT: Argument =
    Argument::number("max_count", "Show the last N matches of each log or object").or(&["limit", "tail"]);

pub const GREP: Tool = Tool {
    name: "grep",
    about: "Search every log line, every `key: value` of an object and other text, after masking. Shows each source's last \
            matches, the most recent source first. `file` shows the lines around a match.",
    takes: &[
        BUNDLE,
        PATTERN,
        IGNORE_CASE,
        FIXED,
        NAMESPACE,
        ALL_NAMESPACES,
        OF_POD,
        OF_NODE,
        ONLY,
        SINCE,
        UNTIL,
        COUNT,
        MAX_COUNT,
        CLUSTER,
        PAGE,
    ],
    run: Run::OnCluster(grep),
};

const PATH: Argument =
    Argument::text("path", "The path in the bundle that evidence or `grep` gives, or its end").or(&["file"]).required();
const LINE: Argument =
    Argument::number("line", "Show the lines around this one. Default: the whole file, from its start");
const CONTEXT: Argument = Argument::number("context", "Lines on each side of `line`. Default: 10");

pub const FILE: Tool = Tool {
    name: "file",
    about: "Read a log or text file of the bundle by its path, to see a line of evidence in full and in its place. For \
            objects, use `get`.",
    takes: &[BUNDLE, PATH, LINE, CONTEXT, CLUSTER, PAGE],
    run: Run::OnCluster(file),
};

/// Ends a stream once the wanted page is whole.
#[derive(Debug, thiserror::Error)]
#[error("enough has been read")]
struct Enough;

fn add(pages: &mut Pages, line: &str) -> Result<()> {
    pages.add(line);
    if pages.has_more() { Err(Enough.into()) } else { Ok(()) }
}

fn unless_enough(streamed: Result<()>) -> Result<()> {
    streamed.or_else(|error| if error.is::<Enough>() { Ok(()) } else { Err(error) })
}

fn logs(call: &mut Call<'_>, Seen { cluster, lens, .. }: &Seen<'_>) -> Result<Answer> {
    let given = call.arguments;
    let (pod, selector, node) = (given.text(POD), given.text(SELECTOR), given.text(NODE));
    ensure!([&pod, &selector, &node].into_iter().flatten().count() == 1, "give one of `pod`, `selector` and `node`");
    let (container, all_containers) = (given.text(CONTAINER), given.is_on(ALL_CONTAINERS));
    ensure!(!all_containers || container.is_none(), "give `container` or `all_containers`, not both");
    let (is_merged, tail) = (all_containers || selector.is_some(), given.number(TAIL));
    let goes_forward = given.text(SINCE).is_some() && tail.is_none();
    let request = logs::Request {
        target: pod.or(node.map(|node| format!("node/{}", node.trim_start_matches("node/")))),
        selector,
        namespace: call.namespace(),
        container,
        all_containers,
        previous: given.is_on(PREVIOUS),
        unit: given.list(UNIT),
        // One more than the pages up to this one can hold shows whether there is another.
        tail: (!goes_forward).then(|| tail.unwrap_or(usize::MAX).min(call.page * PAGE_LINES + 1)),
        timestamps: given.switch(TIMESTAMPS).unwrap_or(true),
        period: call.period(),
    };
    let (mut pages, mut last, mut paths) = (Pages::new(call.page, PAGE_LINES), Vec::new(), BTreeSet::new());
    unless_enough(logs::stream(cluster, *lens, &request, &mut call.notes, |line| {
        let label = if is_merged { format!("[{}] ", line.label) } else { String::new() };
        let text = format!("{label}{}: {}", line.line, shorten(&line.text, LINE_LIMIT));
        if !paths.contains(line.path) {
            paths.insert(line.path.to_owned());
        }
        if goes_forward {
            return add(&mut pages, &text);
        }
        last.push(text);
        Ok(())
    }))?;
    if !goes_forward {
        unless_enough(last.iter().rev().try_for_each(|line| add(&mut pages, line)))?;
        pages.kept.reverse();
    }
    call.notes.extend(paths.iter().map(|path| format!("Read from {path}")));
    let has_cuts = pages.kept.iter().any(|line| line.ends_with("…\n"));
    let rest = if goes_forward { "later lines" } else { "earlier lines" };
    let answer = pages.answer(rest, ", or use `since`, `until` or `grep`")?;
    Ok(answer.with_hint(has_cuts, "Long lines are cut at …; `file` shows them whole."))
}

fn grep(call: &mut Call<'_>, Seen { cluster, lens, .. }: &Seen<'_>) -> Result<Answer> {
    let given = call.arguments;
    let (in_logs, in_objects) = match given.text(ONLY).unwrap_or_default().to_lowercase().trim_end_matches('s') {
        "log" => (true, false),
        "object" => (false, true),
        "" | "both" | "all" => (true, true),
        _ => bail!("`in` takes logs or objects"),
    };
    let (pattern, only_counts) = (given.exact(PATTERN).unwrap_or_default(), given.is_on(COUNT));
    let request = grep::Request {
        pattern: if given.is_on(FIXED) { regex::escape(pattern) } else { pattern.into() },
        ignore_case: given.is_on(IGNORE_CASE),
        namespace: call.namespace(),
        pod: given.text(OF_POD),
        node: given.text(OF_NODE),
        in_logs,
        in_objects,
        dated: !only_counts,
        period: call.period(),
    };
    call.job.tell("Searching");
    let lines_each = if only_counts { Some(0) } else { given.number(MAX_COUNT) };
    let mut sources = matches::by_source(cluster, *lens, &request, lines_each, &mut call.notes)?;
    if only_counts {
        sources.sort_by_key(|source| Reverse(source.count));
    }
    let (mut text, total) = (String::new(), sources.iter().map(|source| source.count).sum());
    if total > 0 {
        _ = writeln!(text, "{} in {}.", count(total, "matching line"), count(sources.len(), "source"));
    }
    for matches::Source { name, path, count, lines, .. } in &sources {
        _ = match lines.len() {
            0 => writeln!(text, "{count:>7} {name}"),
            shown if shown < *count => writeln!(text, "\n{name}, the last {shown} of {count}, in {path}"),
            _ => writeln!(text, "\n{name}, in {path}"),
        };
        lines.iter().for_each(|(number, line)| _ = writeln!(text, "{number}: {line}"));
    }
    let has_earlier = !only_counts && sources.iter().any(|source| source.lines.len() < source.count);
    let answer = Answer::whole(text, ", or narrow it with `namespace`, `pod`, `node`, `in` or `since`");
    Ok(answer.with_hint(has_earlier, "Left out: earlier matches in a source. `max_count` shows more of each."))
}

fn file(call: &mut Call<'_>, Seen { cluster, lens, .. }: &Seen<'_>) -> Result<Answer> {
    let given = call.arguments.text(PATH).unwrap_or_default();
    // Reports cite a place as PATH:LINE.
    let cited = given.rsplit_once(':').and_then(|(path, line)| Some((path, line.parse().ok()?)));
    let line = call.arguments.number(LINE).or(cited.map(|(_, line)| line)).map(|line| line as u64);
    let context = call.arguments.number(CONTEXT).unwrap_or(USUAL_CONTEXT) as u64;
    let wanted = line.map_or(1..=u64::MAX, |line| line.saturating_sub(context)..=line.saturating_add(context));
    let (path, mut pages) =
        (file::path(cluster, cited.map_or(&given, |(path, _)| path))?, Pages::new(call.page, usize::MAX));
    unless_enough(file::stream(cluster, *lens, path, wanted, |number, text| {
        add(&mut pages, &format!("{number}: {text}"))
    }))?;
    call.notes
        .push(format!("{} {path}", if pages.kept.is_empty() { "There are no such lines in" } else { "Read from" }));
    pages.answer("later lines", ", or give `line`")
}
