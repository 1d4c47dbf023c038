//! The report for a terminal: one screen by default, everything when verbose.

use std::fmt::Write;

use anstyle::{AnsiColor, Style as Ink};

use super::advice;
use super::chain::{Chain, Chains, Link};
use super::escape::{self, one_line};
use super::markup::wrap;
use super::{Style, about, episodes, leads, question, state, undetermined, wording};
use crate::model::{
    About, Analysis, CheckStatus, ClusterReport, Effect, Evidence, Finding, Lead, Severity, Trail, Verdict,
};
use crate::text::{count, shorten, visible};

const PLAIN: Ink = Ink::new();
const BOLD: Ink = Ink::new().bold();
const DIM: Ink = Ink::new().dimmed();
const COMMAND: Ink = AnsiColor::Cyan.on_default();
const CAUTION: Ink = AnsiColor::Yellow.on_default();

/// Where text starts, to the right of its label.
const MARGIN: usize = 13;
const DEFAULT_WIDTH: usize = 100;
/// Prose is hard to read in longer lines.
const MAX_WIDTH: usize = 130;
/// Every check that stands against an update has to be dealt with, not only the first.
const CHECKS_IN_FULL: usize = 8;
/// Of the roots that reach the object of `--about`, and of the others.
const ROOTS_IN_FULL: usize = 3;
const ROOTS_IN_A_LINE: usize = 20;

pub(super) fn render(analysis: &Analysis, style: &Style) -> String {
    let width = style.width.unwrap_or(DEFAULT_WIDTH).clamp(40, MAX_WIDTH);
    let is_preflight = analysis.clusters.iter().any(|cluster| cluster.update.is_some());
    let mut screen = Screen { text: String::new(), width, colour: style.colour, verbose: style.verbose, is_preflight };
    if analysis.clusters.is_empty() {
        screen.field("INCONCLUSIVE", BOLD, wording::NO_CLUSTER, BOLD, 2);
        screen.note("Bundle", &wording::bundle_state(&analysis.bundle), 4);
        screen.text.push('\n');
    }
    for cluster in &analysis.clusters {
        screen.cluster(analysis, cluster);
    }
    if style.verbose {
        for gap in &analysis.bundle.gaps {
            screen.note("Unreadable", &format!("{}: {}", gap.path, gap.problem), 1);
        }
        let others = &analysis.bundle.other_files;
        if !others.is_empty() {
            let heading = format!("{} not understood as objects or logs:", count(others.len(), "file"));
            screen.note("Other files", &heading, 1);
            others.iter().for_each(|path| screen.note("", path, 1));
        }
        screen.field("Made by", DIM, &wording::colophon(&analysis.tool), DIM, 2);
    } else {
        screen.field("More", DIM, "-v shows everything; -o report.html writes a page to share.", DIM, 2);
    }
    escape::for_ci(&screen.text)
}

struct Screen {
    text: String,
    width: usize,
    colour: bool,
    verbose: bool,
    is_preflight: bool,
}

impl Screen {
    fn limit(&self, usual: usize) -> usize {
        if self.verbose { usize::MAX } else { usual }
    }

    fn room(&self) -> usize {
        self.width - MARGIN
    }

    fn paint(&self, ink: Ink, text: &str) -> String {
        if self.colour && !text.trim().is_empty() { format!("{ink}{text}{ink:#}") } else { text.to_owned() }
    }

    fn line(&mut self, label: &str, label_ink: Ink, painted: &str) {
        let label = self.paint(label_ink, &format!("{label:MARGIN$}"));
        _ = writeln!(self.text, "{label}{painted}");
    }

    /// A label and its text, wrapped, and cut after `lines` unless verbose.
    fn field(&mut self, label: &str, label_ink: Ink, text: &str, ink: Ink, lines: usize) {
        for (position, line) in self.fold(text, self.room(), self.limit(lines)).iter().enumerate() {
            self.line(if position == 0 { label } else { "" }, label_ink, &self.paint(ink, line));
        }
    }

    fn note(&mut self, label: &str, text: &str, lines: usize) {
        self.field(label, DIM, text, PLAIN, lines);
    }

    fn fold(&self, text: &str, room: usize, most: usize) -> Vec<String> {
        let line = one_line(text);
        let mut lines = wrap(&if self.verbose { line } else { wording::short_digests(&line) }, room);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(shorten(&rest, room).into_owned());
        }
        lines.iter().map(|line| shorten(line, self.limit(room)).into_owned()).collect()
    }

    /// Commands are never wrapped or cut, so that they can be copied.
    fn commands(&mut self, commands: &[String], usual: usize) {
        for command in commands.iter().take(self.limit(usual)) {
            let command = visible(command.trim_end());
            // Indenting would break a here-document.
            let margin = if command.contains('\n') { 0 } else { MARGIN + 2 };
            _ = writeln!(self.text, "{:margin$}{}", "", self.paint(COMMAND, &command));
        }
        if commands.len() > self.limit(usual) {
            self.field("", DIM, &format!("and {} (-v)", count(commands.len() - usual, "more command")), DIM, 1);
        }
    }

    fn cluster(&mut self, analysis: &Analysis, cluster: &ClusterReport) {
        let (bundle, mut chains) = (&analysis.bundle, Chains::of(cluster));
        let ink = match cluster.verdict {
            Verdict::Healthy => AnsiColor::Green.on_default().bold(),
            Verdict::Inconclusive => BOLD,
            Verdict::Warning => severity_ink(Severity::Warning),
            Verdict::Critical => severity_ink(Severity::Critical),
        };
        let verdict = question::verdict_word(cluster).to_uppercase();
        self.field(&verdict, ink, &wording::verdict_reason(bundle, cluster, &chains), BOLD, 4);
        let ink = if cluster.state.unexcused().next().is_some() { CAUTION } else { PLAIN };
        self.field("State", DIM, &state::summary(cluster), ink, 6);
        self.note("Cluster", &wording::identity(cluster), 4);
        let contents = format!("{}. {}", wording::bundle_contents(bundle), wording::bundle_state(bundle));
        let state_ink = if bundle.complete { PLAIN } else { CAUTION };
        self.field("Bundle", DIM, &format!("{contents} {}", wording::reach(cluster)), state_ink, 6);
        question::lines(cluster).iter().for_each(|(label, text)| self.note(label, text, 4));
        state::excused(cluster, self.limit(1)).iter().for_each(|excused| self.note("Excused", excused, 3));
        wording::notes(cluster).iter().for_each(|notes| self.note("Note", notes, 6));
        self.note("Undetermined", &wording::undetermined(cluster, 1), 3);
        for gather in cluster.reach.ask_for.iter().take(self.limit(1)) {
            self.note("Ask for", &gather.reason, 2);
            // With -v, the script below has it.
            if !self.verbose || gather.request.is_none() {
                self.commands(std::slice::from_ref(&gather.command), 1);
            }
        }
        self.text.push('\n');

        // With several clusters, one screen has room only for headlines.
        let usual = if self.is_preflight { CHECKS_IN_FULL } else { 1 };
        let in_full = self.limit(if analysis.clusters.len() == 1 { usual } else { 0 }).min(chains.incidents.len());
        let mut roots = match &cluster.about {
            Some(about) => self.about(cluster, about, &chains),
            None => {
                chains.incidents[..in_full].iter().for_each(|chain| self.incident(cluster, chain, None));
                self.headlines(&chains.incidents[in_full..], 5);
                chains.incidents[..in_full].iter().map(|chain| chain.root).collect()
            }
        };
        for list in [&mut chains.ignored, &mut chains.notes] {
            list.retain(|chain| !about::is_placed(cluster, chain));
        }
        if self.verbose {
            roots.extend([&chains.ignored, &chains.notes, &chains.noise].into_iter().flatten().map(|it| it.root));
        }
        let shown: Vec<_> = roots.iter().flat_map(|root| leads::of(cluster, root)).collect();
        let others = cluster.leads.iter().filter(|lead| shown.iter().all(|other| other.id != lead.id));
        self.leads(cluster, &leads::distinct(others), true);
        if self.verbose {
            [&chains.ignored, &chains.notes, &chains.noise]
                .into_iter()
                .flatten()
                .for_each(|chain| self.incident(cluster, chain, None));
            self.episodes(cluster);
            self.ignore_rules(analysis, cluster);
            self.unknown_errors(cluster);
            self.undetermined(cluster);
        } else {
            self.headlines(&chains.ignored, 3);
            let notes = if chains.incidents.is_empty() { &chains.notes[..] } else { &[] };
            self.headlines(notes, 5);
            self.remainder(chains.notes.len() - notes.len(), chains.noise.len(), cluster.unknown_errors.len());
        }
    }

    /// The roots that reach the object, and a line for each other. Gives those that it showed in full.
    fn about<'a>(&mut self, cluster: &ClusterReport, about: &'a About, chains: &Chains<'a>) -> Vec<&'a Finding> {
        for (label, text) in about::lines(cluster) {
            let ink = if label == "About" { BOLD } else { PLAIN };
            self.field(label, if label == "About" { BOLD } else { DIM }, &text, ink, 5);
        }
        if let Some(script) = about.script.as_ref().filter(|_| about.paths.is_empty() || self.verbose) {
            self.note("Gather", wording::SCRIPT_LEAD, 2);
            self.commands(std::slice::from_ref(script), 1);
        }
        self.text.push('\n');
        let about::Parted { reaching, others } = about::part(about, chains);
        let (in_full, rest) = reaching.split_at(self.limit(ROOTS_IN_FULL).min(reaching.len()));
        in_full.iter().for_each(|(chain, trail)| self.incident(cluster, chain, Some(trail)));
        let (near, far): (Vec<_>, Vec<_>) = others.iter().partition(|(_, trail)| trail.is_some());
        let near_heading = format!("{}:", about::NEARBY);
        self.one_line_each("These affect it too:", rest.iter().map(|(chain, _)| (*chain, None)));
        self.one_line_each(&near_heading, near.into_iter());
        self.one_line_each("Elsewhere in the cluster, with no link to it that the bundle shows:", far.into_iter());
        in_full.iter().map(|(chain, _)| chain.root).collect()
    }

    fn one_line_each<'c>(&mut self, heading: &str, roots: impl Iterator<Item = (&'c Chain<'c>, Option<&'c Trail>)>) {
        let roots: Vec<_> = roots.collect();
        if roots.is_empty() {
            return;
        }
        self.field("", DIM, heading, DIM, 2);
        for (Chain { root, .. }, trail) in roots.iter().take(self.limit(ROOTS_IN_A_LINE)) {
            self.field(&label(root, false), severity_ink(root.severity), &wording::headline(root), PLAIN, 1);
            trail.iter().for_each(|trail| self.field("", DIM, &about::closeness(trail), DIM, 1));
        }
        if roots.len() > self.limit(ROOTS_IN_A_LINE) {
            self.field("", DIM, &format!("and {} more (-v)", roots.len() - ROOTS_IN_A_LINE), DIM, 1);
        }
        self.text.push('\n');
    }

    fn path(&mut self, cluster: &ClusterReport, trail: &Trail) {
        for (position, hop) in trail.hops.iter().enumerate() {
            let reason = hop.reason.as_deref().map(wording::without_namespaces);
            reason.iter().for_each(|reason| self.field("", DIM, &format!("↓ {reason}"), DIM, 2));
            self.note(if position == 0 { "  Path" } else { "" }, &about::hop(cluster, hop), 2);
        }
    }

    fn leads(&mut self, cluster: &ClusterReport, all: &[&Lead], stand_apart: bool) {
        for lead in all.iter().take(self.limit(3)) {
            let label = if stand_apart { "Lead" } else { "  Lead" };
            self.field(label, BOLD, &format!("{}: {}", lead.id, lead.title), PLAIN, 2);
            if stand_apart {
                self.field("", DIM, &format!("For {}", leads::subject(cluster, lead)), DIM, 1);
            }
            self.field("", DIM, &format!("Both say: {}", leads::shared(lead)), DIM, 2);
            self.note("", &leads::outcome(lead), 4);
            lead.url.iter().for_each(|url| self.line("", DIM, &one_line(url)));
        }
        if all.len() > self.limit(3) {
            self.field("", DIM, &format!("and {} (-v)", count(all.len() - 3, "more lead")), DIM, 1);
        }
        if !all.is_empty() {
            self.text.push('\n');
        }
    }

    fn remainder(&mut self, notes: usize, noise: usize, errors: usize) {
        let parts = [(notes, "note"), (noise, "harmless message"), (errors, "unknown error")];
        let parts: Vec<_> =
            parts.iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(*number, noun)).collect();
        if !parts.is_empty() {
            self.note("Also", &format!("{}.", parts.join(", ")), 1);
        }
        if errors > 0 {
            self.field(
                "",
                DIM,
                "-v lists unknown errors; `mgtriage kb new --from` drafts a signature for one.",
                DIM,
                3,
            );
        }
    }

    fn headlines(&mut self, chains: &[Chain<'_>], most: usize) {
        for chain in chains.iter().take(most) {
            let root = chain.root;
            self.field(&label(root, self.is_preflight), severity_ink(root.severity), &wording::headline(root), BOLD, 1);
            let mut parts =
                vec![root.ignored.clone().unwrap_or_else(|| format!("{}, {}", wording::class(root), root.confidence))];
            parts.extend(wording::age(root).map(|age| format!("began {age}")));
            parts.extend((!chain.symptoms.is_empty()).then(|| count(chain.symptoms.len(), "symptom")));
            parts.extend((!root.subjects.is_empty()).then(|| wording::subjects(root, 1)));
            self.field("", DIM, &parts.join("; "), DIM, 1);
        }
        if chains.len() > most {
            self.field("", DIM, &format!("and {} more", chains.len() - most), DIM, 1);
        }
        if !chains.is_empty() {
            self.text.push('\n');
        }
    }

    fn incident(&mut self, cluster: &ClusterReport, chain: &Chain<'_>, trail: Option<&Trail>) {
        let root = chain.root;
        self.field(&label(root, self.is_preflight), severity_ink(root.severity), &wording::headline(root), BOLD, 3);
        self.field("", DIM, &format!("{} [{}]", wording::standing(root), root.id), DIM, 2);
        if !root.subjects.is_empty() {
            self.note("  Affects", &wording::subjects(root, self.limit(2)), 3);
        }
        let trail = trail.filter(|trail| trail.hops.len() > 1);
        trail.iter().for_each(|trail| self.path(cluster, trail));
        root.ignored.iter().for_each(|reason| self.note("  Ignored", reason, 2));
        self.note("  Cause", &root.cause, 12);
        if let causes @ [_, ..] = wording::usual_causes(root) {
            self.note("  Usually", &causes.join(" Or: "), 6);
        }
        wording::caveats(root).iter().take(self.limit(2)).for_each(|caveat| self.note("  Caveat", caveat, 2));
        for evidence in root.evidence.iter().take(self.limit(1)) {
            self.evidence(evidence);
        }
        if self.verbose && root.evidence_omitted > 0 {
            self.field("", DIM, &format!("and {} of evidence", count(root.evidence_omitted, "more piece")), DIM, 1);
        }
        if trail.is_none() || self.verbose {
            self.tree(chain);
        } else if !chain.symptoms.is_empty() {
            self.note("  Explains", &format!("{} in all (-v)", count(chain.symptoms.len(), "symptom")), 1);
        }
        if let Some(workaround) = &root.workaround {
            // Half of a piece of advice, or of its risk, can do harm.
            match wording::advice_label(root) {
                lead if wording::is_possible(root) => {
                    self.field("  Advice", BOLD, &format!("{lead}: {}", workaround.text), PLAIN, 30)
                }
                label => self.field(&format!("  {label}"), BOLD, &workaround.text, PLAIN, 30),
            }
            for block in advice::blocks(workaround) {
                let ink = if block.effect == Effect::Changes { CAUTION } else { DIM };
                block.caption.iter().for_each(|caption| self.field("", DIM, &format!("{caption}:"), ink, 2));
                self.commands(block.commands, if block.effect == Effect::Reads { 6 } else { block.commands.len() });
            }
            wording::reminder(workaround).iter().for_each(|reminder| self.field("", DIM, reminder, CAUTION, 3));
            if let Some(why) = advice::withheld(workaround) {
                self.field(&format!("  {}", advice::WITHHELD), CAUTION, &why, PLAIN, 30);
            }
            workaround.risk.iter().for_each(|risk| self.field("  Risk", CAUTION, risk, PLAIN, 30));
            if workaround.untested {
                self.field("  Untested", CAUTION, wording::UNTESTED, PLAIN, 2);
            }
        }
        wording::fix(root).iter().for_each(|fix| self.note("  Fix", fix, 5));
        for (position, source) in root.refs.iter().enumerate().take(self.limit(2)) {
            let line = one_line(&format!("{} {}", source.id, source.url.as_deref().unwrap_or_default()));
            self.line(if position == 0 { "  See" } else { "" }, DIM, &line);
        }
        self.text.push('\n');
        self.leads(cluster, &leads::of(cluster, root).collect::<Vec<_>>(), false);
    }

    fn evidence(&mut self, evidence: &Evidence) {
        // Where the match would be cut off, the quotation starts shortly before it.
        let text = &evidence.text;
        let is_too_far = |start: &usize| *start > self.limit(self.room());
        let start = evidence.mark.as_ref().and_then(|mark| text.find(mark)).filter(is_too_far);
        let start = start.filter(|_| text.len() + 20 > 3 * self.room());
        let tail = start.map(|start| format!("…{}", &text[text.floor_char_boundary(start - 20)..]));
        self.note("  Evidence", tail.as_ref().unwrap_or(text), 3);
        let location = one_line(&wording::location(evidence));
        if self.verbose {
            self.field("", DIM, &format!("{} {location}", wording::caption(evidence)), DIM, 1);
        } else {
            // The end of a path says more than its start.
            let cut = location.chars().count().saturating_sub(self.room());
            let tail = if cut == 0 { location } else { "…".chars().chain(location.chars().skip(cut + 1)).collect() };
            self.field("", DIM, &tail, DIM, 1);
        }
    }

    fn tree(&mut self, chain: &Chain<'_>) {
        // Depth first, so that even one screen follows a branch from the root to what the user noticed.
        let shown = &chain.symptoms[..chain.symptoms.len().min(self.limit(6))];
        let hidden = chain.symptoms.len() - shown.len();
        // For each level above the current one, whether more follows at that level.
        let mut continues: Vec<bool> = Vec::new();
        for (position, link) in shown.iter().enumerate() {
            let next_at_level = shown[position + 1..].iter().find(|later| later.depth <= link.depth);
            let has_sibling = next_at_level.map_or(link.depth == 1 && hidden > 0, |later| later.depth == link.depth);
            continues.truncate(link.depth - 1);
            let stem: String = continues.iter().take(6).map(|more| if *more { "│  " } else { "   " }).collect();
            continues.push(has_sibling);
            self.symptom(if position == 0 { "  Explains" } else { "" }, link, &stem, has_sibling);
        }
        if hidden > 0 {
            self.line("", DIM, &self.paint(DIM, &format!("└─ and {}", count(hidden, "more symptom"))));
        }
    }

    fn symptom(&mut self, label: &str, link: &Link<'_>, stem: &str, has_sibling: bool) {
        let finding = link.finding;
        let room = self.room().saturating_sub(stem.chars().count() + 3).max(10);
        let ignored = if finding.ignored.is_some() { " (ignored)" } else { "" };
        let mut parts = vec![(format!("{}{ignored}", wording::headline(finding)), PLAIN)];
        parts.extend(finding.link_reason.iter().map(|reason| (wording::without_namespaces(reason), DIM)));
        if self.verbose {
            parts.push((format!("{} [{}]: {}", finding.severity, finding.id, wording::subjects(finding, 10)), DIM));
            parts.extend(finding.evidence.first().map(|evidence| (evidence.text.clone(), DIM)));
        }
        let (mut label, mut branch) = (label, if has_sibling { "├─ " } else { "└─ " });
        for (text, ink) in parts {
            for line in self.fold(&text, room, self.limit(1)) {
                self.line(label, DIM, &(self.paint(DIM, &format!("{stem}{branch}")) + &self.paint(ink, &line)));
                (label, branch) = ("", if has_sibling { "│  " } else { "   " });
            }
        }
    }

    /// Rules name real objects, so one made of stand-ins would fit nothing.
    fn ignore_rules(&mut self, analysis: &Analysis, cluster: &ClusterReport) {
        let rules: Vec<_> = cluster.roots().filter_map(|root| crate::ignore::rule_for(root, cluster)).collect();
        if !rules.is_empty() && !analysis.tool.anonymized {
            self.note("To ignore", "Put a problem's rule below `ignore:` in the file for --ignore:", 1);
            rules.iter().for_each(|rule| _ = writeln!(self.text, "  {}", self.paint(COMMAND, &visible(rule))));
            self.text.push('\n');
        }
    }

    fn episodes(&mut self, cluster: &ClusterReport) {
        for episode in &cluster.episodes {
            self.field("Episode", DIM, &episodes::title(episode), BOLD, 2);
            self.field("", DIM, &episodes::when(episode), DIM, 2);
            episodes::steps(episode).iter().for_each(|step| self.note("", step, 2));
        }
        if !cluster.episodes.is_empty() {
            self.field("", DIM, episodes::ORDER, DIM, 2);
            self.text.push('\n');
        }
    }

    fn unknown_errors(&mut self, cluster: &ClusterReport) {
        for error in &cluster.unknown_errors {
            self.note("Unknown", &format!("[{}] {}× {}", error.fingerprint, error.count, error.template), 1);
            self.field("", DIM, &wording::location(&error.example), DIM, 1);
        }
        if let Some(first) = cluster.unknown_errors.first() {
            self.note("", "To draft a signature for one of them:", 1);
            self.commands(&[format!("mgtriage kb new ID -b BUNDLE --from {}", first.fingerprint)], 1);
            self.text.push('\n');
        }
    }

    fn undetermined(&mut self, cluster: &ClusterReport) {
        for group in undetermined::groups(cluster) {
            self.note("Undetermined", &group.reason(), 1);
            let checks: Vec<_> = group.checks.iter().map(|check| check.signature.as_str()).collect();
            self.field("", DIM, &checks.join(", "), DIM, 1);
        }
        if let Some(script) = &cluster.reach.script {
            self.note("Gather", wording::SCRIPT_LEAD, 2);
            self.commands(std::slice::from_ref(script), 1);
        }
        if !cluster.undetermined.is_empty() {
            self.text.push('\n');
        }
    }
}

fn label(finding: &Finding, is_preflight: bool) -> String {
    match finding.ignored {
        Some(_) => "ignored".to_owned(),
        None if is_preflight => CheckStatus::from(finding.severity).to_string(),
        None => finding.severity.to_string(),
    }
}

fn severity_ink(severity: Severity) -> Ink {
    match severity {
        Severity::Critical => AnsiColor::Red.on_default().bold(),
        Severity::Warning => AnsiColor::Yellow.on_default().bold(),
        Severity::Info => AnsiColor::Blue.on_default(),
    }
}
