//! The report as a comment on a ticket, within the tracker's limit.

use std::cmp::Reverse;

use super::advice;
use super::chain::{Chain, Chains};
use super::markup::Dialect;
use super::{Style, about, episodes, escape, leads, undetermined, wording};
use crate::model::{Analysis, ClusterReport, Evidence, Finding, Severity, Trail};
use crate::text::{count, shorten};

/// Room for the closing lines, which depend on what fitted.
const CLOSING_BYTES: usize = 600;
/// A longer incident lists fewer of its symptoms, to leave room for the others.
const INCIDENT_BYTES: usize = 14_000;

pub(super) fn render(analysis: &Analysis, dialect: Dialect, style: &Style) -> String {
    let mut ticket = Ticket { dialect, unlimited: style.unlimited, pieces: Vec::new() };
    if analysis.clusters.is_empty() {
        let state = format!("{} {}", wording::NO_CLUSTER, wording::bundle_state(&analysis.bundle));
        ticket.add(Rank::Opening, 0, ticket.paragraph("Inconclusive", &state));
    }
    for cluster in &analysis.clusters {
        ticket.cluster(analysis, cluster);
    }
    ticket.gaps(analysis);

    // In bytes, which are never fewer than the characters that trackers count.
    let budget = match dialect {
        _ if style.unlimited => usize::MAX,
        Dialect::Jira => 30_000,
        Dialect::Markdown | Dialect::Plain => 60_000,
    };
    let dropped = ticket.fit(budget - CLOSING_BYTES);
    let mut report: String = ticket.pieces.iter().map(|piece| piece.text.as_str()).collect();
    if let Some(findings) = dropped {
        let what = if findings == 0 { "Some details".to_owned() } else { count(findings, "lower-ranked finding") };
        report += &ticket
            .paragraph("Left out", &format!("{what}, to fit the tracker's limit. `--no-limit` keeps everything."));
    }
    report += &ticket.paragraph("Made by", &shorten(&wording::colophon(&analysis.tool), 200));
    report.pop();
    report
}

/// The order in which pieces get their share of the budget.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Opening,
    FirstIncident,
    Coverage,
    Incident(Reverse<Severity>),
    Aside,
}

/// A part of the comment that is kept or dropped whole.
struct Piece {
    rank: Rank,
    findings: usize,
    text: String,
}

struct Ticket {
    dialect: Dialect,
    unlimited: bool,
    pieces: Vec<Piece>,
}

impl Ticket {
    fn add(&mut self, rank: Rank, findings: usize, text: String) {
        self.pieces.push(Piece { rank, findings, text: escape::for_ci(&text) });
    }

    /// Drops the lowest-ranked pieces until the rest fit, and says how many findings went, if any piece did.
    fn fit(&mut self, budget: usize) -> Option<usize> {
        let mut ranked: Vec<&mut Piece> = self.pieces.iter_mut().collect();
        ranked.sort_by_key(|piece| piece.rank);
        let (mut used, mut dropped) = (0, None);
        for piece in ranked {
            // One outsized piece costs only itself.
            let is_outsized = piece.text.len() > budget;
            used += if is_outsized { 0 } else { piece.text.len() };
            if is_outsized || used > budget {
                *dropped.get_or_insert(0) += piece.findings;
                piece.text.clear();
            }
        }
        dropped
    }

    fn limit(&self, usual: usize) -> usize {
        if self.unlimited { usize::MAX } else { usual }
    }

    fn text(&self, text: &str) -> String {
        self.dialect.text(&shorten(text, self.limit(2000)))
    }

    fn paragraph(&self, label: &str, text: &str) -> String {
        self.dialect.paragraph(label, &self.text(text))
    }

    fn labelled(&self, label: &str, markup: &str) -> String {
        format!("{} {markup}", self.dialect.bold(&format!("{label}:")))
    }

    /// A list of at most `usual` items, that says how many more there are.
    fn list(&self, items: impl ExactSizeIterator<Item = String>, usual: usize) -> String {
        let hidden = items.len().saturating_sub(self.limit(usual));
        let more = (hidden > 0).then(|| format!("and {hidden} more"));
        items.take(self.limit(usual)).chain(more).map(|item| self.dialect.bullet(0, &item)).collect::<String>() + "\n"
    }

    fn cluster(&mut self, analysis: &Analysis, cluster: &ClusterReport) {
        let dialect = self.dialect;
        let mut chains = Chains::of(cluster);
        let parted = cluster.about.as_ref().map(|about| about::part(about, &chains));
        let in_full: Vec<_> = match &parted {
            Some(parted) => parted.reaching.iter().map(|(chain, trail)| (*chain, Some(*trail))).collect(),
            None => chains.incidents.iter().map(|chain| (chain, None)).collect(),
        };
        let first = in_full.first().map(|(chain, _)| chain.root);
        let headline = first.map_or("no problem found".to_owned(), wording::headline);
        let stop = if first.is_some_and(wording::is_possible) { '.' } else { ':' };
        let verdict = super::question::verdict_word(cluster);
        let title = match &cluster.about {
            Some(about) if first.is_none() => format!("{verdict} cluster. No cause found for {}", about::name(about)),
            Some(about) => format!("{verdict} cluster. {}{stop} {}", about::name(about), shorten(&headline, 200)),
            None => format!("{verdict}{stop} {}", shorten(&headline, 200)),
        };
        let mut opening = wording::opening(&analysis.bundle, cluster, &chains);
        let involved = in_full.iter().flat_map(|(chain, _)| about::findings_in(chain));
        let after_cluster = opening.iter().position(|(label, _)| *label == "Cluster").map_or(0, |at| at + 1);
        opening.splice(after_cluster..after_cluster, about::versions(cluster, involved).map(|it| ("Versions", it)));
        let facts =
            self.list(opening.iter().map(|(label, text)| self.labelled(label, &self.text(text))), opening.len());
        self.add(Rank::Opening, 0, dialect.heading(2, &self.text(&title)) + &facts);

        for (position, (chain, trail)) in in_full.into_iter().enumerate() {
            let rank = if position == 0 { Rank::FirstIncident } else { Rank::Incident(Reverse(chain.root.severity)) };
            let path = trail.filter(|it| it.hops.len() > 1).map(|it| self.path(cluster, it)).unwrap_or_default();
            let mut text = self.incident(position + 1, chain, &path, 25);
            if text.len() > self.limit(INCIDENT_BYTES) {
                text = self.incident(position + 1, chain, &path, 4);
            }
            self.add(rank, chain.size(), text);
        }
        if let Some(script) = cluster.about.as_ref().and_then(|about| about.script.as_ref()) {
            let lead = self.paragraph("To see the rest of its path", wording::SCRIPT_LEAD);
            self.add(Rank::Coverage, 0, lead + &dialect.block("sh", script));
        }
        parted.iter().for_each(|parted| self.other_problems(&parted.others));
        for list in [&mut chains.ignored, &mut chains.notes] {
            list.retain(|chain| !about::is_placed(cluster, chain));
        }
        self.leads(cluster);
        self.undetermined(cluster);
        self.episodes(cluster);
        self.unknown_errors(cluster);
        for (title, chains) in
            [("Ignored", &chains.ignored), ("For information", &chains.notes), ("Noise", &chains.noise)]
        {
            for (position, chain) in chains.iter().enumerate() {
                let heading = if position == 0 { dialect.heading(3, title) } else { String::new() };
                let end = if position + 1 == chains.len() { "\n" } else { "" };
                let cause = self.text(&shorten(&chain.root.cause, self.limit(400)));
                let item =
                    dialect.bullet(0, &format!("{}. {cause} {}", self.brief(chain.root), self.references(chain.root)));
                self.add(Rank::Aside, chain.size(), heading + &item + &self.symptoms(chain, 1, 4) + end);
            }
        }
    }

    fn path(&self, cluster: &ClusterReport, trail: &Trail) -> String {
        let hops = trail.hops.iter().map(|hop| {
            let reason = hop.reason.as_ref().map(|reason| self.text(&shorten(reason, self.limit(300))));
            self.text(&about::hop(cluster, hop)) + &reason.map(|it| format!(". Link: {it}")).unwrap_or_default()
        });
        self.dialect.bold("Path to the root cause:") + "\n\n" + &self.list(hops, 20)
    }

    fn other_problems(&mut self, others: &[(&Chain<'_>, Option<&Trail>)]) {
        if others.is_empty() {
            return;
        }
        let item = |(chain, trail): &(&Chain<'_>, Option<&Trail>)| {
            let near = trail.map(|trail| format!(". {} ({})", about::NEARBY, self.text(&about::closeness(trail))));
            self.brief(chain.root) + &near.unwrap_or_default()
        };
        let text = self.dialect.heading(3, "Other problems in the cluster") + &self.list(others.iter().map(item), 30);
        self.add(Rank::Coverage, others.len(), text);
    }

    fn incident(&self, number: usize, chain: &Chain<'_>, path: &str, symptoms: usize) -> String {
        let (dialect, root) = (self.dialect, chain.root);
        let mut text = dialect.heading(3, &format!("{number}. {}", self.text(&shorten(&wording::headline(root), 300))));
        let standing = format!("{}, {}", root.severity, wording::standing(root));
        let mut facts = vec![self.labelled("Status", &self.text(&standing))];
        facts.extend((!root.subjects.is_empty()).then(|| self.labelled("Affects", &self.subjects(root, 8))));
        facts.extend(wording::fix(root).map(|fix| self.labelled("Fix", &self.text(&fix))));
        facts.extend((!root.refs.is_empty()).then(|| self.labelled("See", &self.references(root))));
        facts.extend(root.ignored.iter().map(|reason| self.labelled("Ignored", &self.text(reason))));
        facts.extend(wording::caveats(root).iter().map(|caveat| self.labelled("Caveat", &self.text(caveat))));
        facts.push(
            self.labelled("Finding", &format!("{} from {}", dialect.code(&root.id), dialect.code(&root.signature))),
        );
        text += &self.list(facts.into_iter(), 12);
        text += path;
        text += &self.paragraph("Cause", &root.cause);
        if let causes @ [_, ..] = wording::usual_causes(root) {
            text += &(dialect.bold("Usual causes of this error:") + "\n\n");
            text += &self.list(causes.iter().map(|cause| self.text(cause)), 6);
        }
        if let Some(workaround) = &root.workaround {
            let untested = if workaround.untested { " (untested)" } else { "" };
            text += &self.paragraph(&format!("{}{untested}", wording::advice_label(root)), &workaround.text);
            text.extend(advice::withheld(workaround).map(|why| self.paragraph(advice::WITHHELD, &why)));
            for block in advice::blocks(workaround) {
                text.extend(block.caption.map(|caption| dialect.bold(&format!("{caption}:")) + "\n\n"));
                text += &self.commands(block.commands);
            }
            text.extend(wording::reminder(workaround).map(|reminder| self.paragraph("Fill in", &reminder)));
            text.extend(workaround.risk.iter().map(|risk| self.paragraph("Risk", risk)));
        }
        if !chain.symptoms.is_empty() {
            text += &self.paragraph("It explains", &count(chain.symptoms.len(), "symptom"));
            text += &(self.symptoms(chain, 0, symptoms) + "\n");
        }
        let shown = &root.evidence[..root.evidence.len().min(self.limit(3))];
        text.extend(shown.iter().map(|evidence| self.evidence(evidence)));
        match root.evidence.len() - shown.len() + root.evidence_omitted {
            0 => text,
            hidden => text + &self.paragraph("More evidence", &format!("{} not shown.", count(hidden, "piece"))),
        }
    }

    fn commands(&self, commands: &[String]) -> String {
        let shown = &commands[..commands.len().min(self.limit(20))];
        match commands.len() - shown.len() {
            _ if shown.is_empty() => String::new(),
            0 => self.dialect.block("sh", &shown.join("\n")),
            hidden => {
                self.dialect.block("sh", &format!("{}\n# and {hidden} more in the JSON report", shown.join("\n")))
            }
        }
    }

    fn symptoms(&self, chain: &Chain<'_>, indent: usize, usual: usize) -> String {
        let shown = chain.nearest(self.limit(usual));
        let mut list = String::new();
        for link in &shown {
            let reason = link.finding.link_reason.as_ref().map(|reason| self.text(&shorten(reason, self.limit(300))));
            let reason = reason.map(|reason| format!(". Link: {reason}")).unwrap_or_default();
            list += &self.dialect.bullet(indent + link.depth.min(8) - 1, &(self.brief(link.finding) + &reason));
        }
        match chain.symptoms.len() - shown.len() {
            0 => list,
            hidden => list + &self.dialect.bullet(indent, &format!("and {}", count(hidden, "more symptom"))),
        }
    }

    fn brief(&self, finding: &Finding) -> String {
        let mut line = self.labelled(finding.severity.as_str(), &self.text(&shorten(&wording::headline(finding), 300)));
        if !finding.subjects.is_empty() {
            line += &format!(" ({})", self.subjects(finding, 2));
        }
        line.extend(finding.ignored.iter().map(|reason| format!(", ignored: {}", self.text(reason))));
        line
    }

    fn subjects(&self, finding: &Finding, usual: usize) -> String {
        let names = finding.subjects.iter().map(|subject| self.dialect.code(&shorten(&subject.to_string(), 320)));
        wording::some_of(names, self.limit(usual), ", ")
    }

    fn references(&self, finding: &Finding) -> String {
        wording::some_of(
            finding.refs.iter().map(|source| self.dialect.link(&source.id, source.url.as_deref())),
            12,
            ", ",
        )
    }

    /// Quoted lines have a margin, because chat-ops bots obey a line that starts with `/` even inside a block.
    fn evidence(&self, evidence: &Evidence) -> String {
        let quoted: String = evidence.text.lines().take(self.limit(15)).map(|line| format!("\n> {line}")).collect();
        let cut = if evidence.text.lines().count() > self.limit(15) { "\n> …" } else { "" };
        let body = format!("# {}{quoted}{cut}", escape::one_line(&wording::location(evidence)));
        self.paragraph("Evidence", &wording::caption(evidence)) + &self.dialect.block("text", &body)
    }

    fn leads(&mut self, cluster: &ClusterReport) {
        if cluster.leads.is_empty() {
            return;
        }
        let dialect = self.dialect;
        let mut text = dialect.heading(3, "Leads") + leads::ABOUT + "\n\n";
        for lead in leads::distinct(&cluster.leads).into_iter().take(self.limit(9)) {
            let ticket = dialect.link(&lead.id, lead.url.as_deref());
            text += &dialect.bullet(0, &format!("{ticket}: {}", self.text(&lead.title)));
            text +=
                &dialect.bullet(1, &self.labelled("For", &self.text(&shorten(&leads::subject(cluster, lead), 200))));
            text += &dialect.bullet(1, &self.labelled("Both say", &dialect.code(&shorten(&leads::shared(lead), 400))));
            text += &dialect.bullet(1, &self.text(&leads::outcome(lead)));
        }
        self.add(Rank::Aside, 0, text + "\n");
    }

    fn undetermined(&mut self, cluster: &ClusterReport) {
        let groups = undetermined::groups(cluster);
        if groups.is_empty() && cluster.reach.ask_for.is_empty() {
            return;
        }
        let mut text = self.dialect.heading(3, "Undetermined");
        for gather in cluster.reach.ask_for.iter().take(self.limit(6)) {
            text += &self.paragraph("Ask for", &gather.reason);
            text.extend(gather.request.is_none().then(|| self.dialect.block("sh", &gather.command)));
        }
        if !groups.is_empty() {
            let item = |group: &undetermined::Group<'_>| {
                let checks = group.checks.iter().map(|check| self.dialect.code(&check.signature));
                let missing = self.text(&shorten(&group.reason(), self.limit(300)));
                self.labelled(
                    &count(group.checks.len(), "check"),
                    &format!("{missing} ({})", wording::some_of(checks, self.limit(2), ", ")),
                )
            };
            text += &self.list(groups.iter().map(item), 8);
        }
        if let Some(script) = &cluster.reach.script {
            text += &(self.paragraph("To gather it", wording::SCRIPT_LEAD) + &self.dialect.block("sh", script));
        }
        self.add(Rank::Coverage, 0, text);
    }

    fn episodes(&mut self, cluster: &ClusterReport) {
        if cluster.episodes.is_empty() {
            return;
        }
        let mut text = self.dialect.heading(3, "Episodes") + &self.paragraph("Note", episodes::ORDER);
        for episode in cluster.episodes.iter().take(self.limit(8)) {
            let heading = format!("{} {}.", episodes::title(episode), episodes::when(episode));
            text += &self.dialect.bullet(0, &self.labelled("Episode", &self.text(&heading)));
            text.extend(episodes::steps(episode).iter().map(|step| self.dialect.bullet(1, &self.text(step))));
        }
        self.add(Rank::Aside, 0, text + "\n");
    }

    fn unknown_errors(&mut self, cluster: &ClusterReport) {
        if !cluster.unknown_errors.is_empty() {
            let items = cluster
                .unknown_errors
                .iter()
                .map(|error| self.labelled(&count(error.count as usize, "line"), &self.dialect.code(&error.template)));
            self.add(Rank::Aside, 0, self.dialect.heading(3, "Errors that no signature knows") + &self.list(items, 5));
        }
    }

    fn gaps(&mut self, analysis: &Analysis) {
        if !analysis.bundle.gaps.is_empty() {
            let items = analysis.bundle.gaps.iter().map(|gap| {
                format!("{}: {}", self.dialect.code(&shorten(&gap.path, 300)), self.text(&shorten(&gap.problem, 300)))
            });
            self.add(Rank::Coverage, 0, self.dialect.heading(3, "Could not be read") + &self.list(items, 5));
        }
    }
}
