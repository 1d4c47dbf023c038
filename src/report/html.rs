//! Decides what the HTML report shows, and how much of it. The template only lays that out.

use std::collections::BTreeMap;
use std::iter::Peekable;

use serde_json::{Value, json};

use super::advice;
use super::chain::{Chain, Chains, Link};
use super::chart::{self, Onset};
use super::page::Page;
use super::quotation::quotation;
use super::{ReportError, Style, about, episodes, escape, leads, question, reply, state, undetermined, wording};
use crate::model::{
    Analysis, Class, ClusterReport, Episode, Finding, Lead, Moment, Outcome, Reference, Row, Table, Trail,
    UnknownError, Verdict,
};
use crate::text::{count, shorten};
use crate::time::{Timestamp, describe_duration};

const TEMPLATE: &str = include_str!("../../templates/report.html");

/// A larger page is rendered again with less in each list.
const MAX_BYTES: usize = 1_900_000;
/// Symptoms below this depth are drawn at it.
const MAX_DEPTH: usize = 10;
const MAX_ONSETS: usize = 12;

pub(super) fn render(analysis: &Analysis, style: &Style) -> Result<String, ReportError> {
    let (page, reply) = rayon::join(|| Page::new(TEMPLATE), || reply::render(analysis, style));
    let (page, reply) = (page?, &reply?);
    let findings: usize = analysis.clusters.iter().map(|cluster| cluster.findings.len()).sum();
    let mut allowance = Allowance { divisor: if findings > 1000 { 2 } else { 1 } };
    loop {
        let html = page.render(&content(analysis, reply, allowance))?;
        if html.len() <= MAX_BYTES || allowance.of(1000) == 1 {
            return Ok(html);
        }
        allowance.divisor *= 2;
    }
}

/// How much of each list is shown.
#[derive(Clone, Copy)]
struct Allowance {
    divisor: usize,
}

impl Allowance {
    fn of(self, usual: usize) -> usize {
        (usual / self.divisor).max(1)
    }

    /// `{items, more, total}`, where `more` counts what was left out.
    fn list<T>(
        self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        usual: usize,
        view: impl FnMut(T) -> Value,
    ) -> Value {
        let items = items.into_iter();
        let total = items.len();
        let shown: Vec<Value> = items.take(self.of(usual)).map(view).collect();
        // `json!` would copy the items, once for each list that they lie within.
        let mut list = json!({"more": total - shown.len(), "total": total});
        list["items"] = shown.into();
        list
    }
}

fn content(analysis: &Analysis, reply: &str, allowance: Allowance) -> Value {
    let bundle = &analysis.bundle;
    let clusters = allowance.list(analysis.clusters.iter(), 64, |cluster| {
        let prefix = if cluster.number <= 1 { String::new() } else { format!("cluster-{}-", cluster.number) };
        View { cluster, prefix, allowance, is_anonymized: analysis.tool.anonymized }.cluster(analysis)
    });
    let worst = analysis.clusters.iter().max_by_key(|cluster| cluster.verdict);
    let mut content = json!({
        "verdict": worst.map_or_else(|| wording::verdict_word(Verdict::Inconclusive), question::verdict_word),
        "no_cluster": wording::NO_CLUSTER,
        "untested": wording::UNTESTED,
        "bundle": {
            "name": shorten(&bundle.name, 200),
            "complete": bundle.complete,
            "state": wording::bundle_state(bundle),
            "contents": wording::bundle_facts(bundle),
            "reasons": allowance.list(&bundle.incomplete_because, 5, |reason| wording::sentence(reason).into()),
            "gaps": allowance.list(&bundle.gaps, 200, |gap| json!(gap)),
        },
        // Line by line, since the page cuts a long value.
        "reply": reply.split_inclusive('\n').collect::<Vec<_>>(),
        "colophon": wording::colophon(&analysis.tool),
    });
    content["clusters"] = clusters;
    content
}

struct View<'a> {
    cluster: &'a ClusterReport,
    /// Keeps the anchors of two clusters apart.
    prefix: String,
    allowance: Allowance,
    is_anonymized: bool,
}

impl View<'_> {
    fn anchor(&self, id: &str) -> String {
        format!("{}finding-{id}", self.prefix)
    }

    fn cluster(&self, analysis: &Analysis) -> Value {
        let (cluster, allowance) = (self.cluster, self.allowance);
        let chains = Chains::of(cluster);
        // With `--about`, only the roots that reach its object get a card.
        let (cards, others) = match cluster.about.as_ref().map(|it| about::part(it, &chains)) {
            Some(parted) => (parted.reaching.iter().map(|it| (it.0, Some(it.1))).collect(), parted.others),
            None => (chains.incidents.iter().map(|chain| (chain, None)).collect::<Vec<_>>(), Vec::new()),
        };
        let incidents: &[_] = &cards.iter().take(allowance.of(80)).map(|(chain, _)| *chain).collect::<Vec<_>>();
        let all_members = &cluster.overview.etcd_slow_requests;
        let members = &all_members[..all_members.len().min(allowance.of(16))];
        let asides = |chains: &[Chain<'_>]| {
            let unplaced: Vec<_> = chains.iter().filter(|chain| !about::is_placed(cluster, chain)).collect();
            allowance.list(unplaced, 80, |chain| self.chain(chain, 0, None))
        };
        let others = allowance.list(others, 80, |(chain, trail)| {
            let mut view = self.chain(chain, 0, None);
            if let Some(trail) = trail {
                view["about"] = format!("{}: {}", about::NEARBY, about::closeness(trail)).into();
            }
            view
        });
        let products: Vec<_> = cluster.products.iter().filter(|product| !product.findings.is_empty()).collect();
        let outcomes = |outcome| cluster.outcomes.values().filter(|other| **other == outcome).count();
        json!({
            "prefix": self.prefix,
            "name": wording::cluster_name(cluster),
            "verdict": question::verdict_word(cluster),
            "lines": question::lines(cluster).iter().map(|(label, text)| json!({"label": label, "text": text})).collect::<Vec<_>>(),
            "tone": if cluster.verdict == Verdict::Healthy { json!("ok") } else { json!(cluster.verdict) },
            "reason": wording::verdict_reason(&analysis.bundle, cluster, &chains),
            "version": wording::version(cluster),
            "traits": wording::traits(cluster).join(" · "),
            "gathered_at": cluster.gathered_at.map(wording::time),
            "state": state::statements(cluster).iter().map(|it| json!({"text": it.text, "is_bad": it.is_bad})).collect::<Vec<_>>(),
            "excused": state::excused(cluster, 3),
            "notes": wording::notes(cluster),
            "reach": wording::reach(cluster),
            "ask_for": allowance.list(&cluster.reach.ask_for, 16, |gather| json!(gather)),
            "clear": outcomes(Outcome::Clear),
            "not_applicable": outcomes(Outcome::NotApplicable),
            "incidents": allowance.list(cards.iter().zip(1..usize::MAX), 80, |((chain, trail), number)| self.chain(chain, number, *trail)),
            "first_problem": chains.incidents.first().map(|chain| shorten(&wording::headline(chain.root), 400).into_owned()),
            "products": wording::some_of(products.iter().map(|it| shorten(&format!("{} {}", it.name, it.version), 120).into_owned()), 6, ", "),
            "asked": self.asked(),
            "asides": [
                {"id": "others", "kind": "problem", "title": "Other problems", "about": "Nothing shows that these affect what you asked about.", "chains": others},
                {"id": "ignored", "kind": "finding", "title": "Ignored", "about": "Your ignore file lists these findings.", "chains": asides(&chains.ignored)},
                {"id": "notes", "kind": "finding", "title": "For information", "about": "These are over, temporary or minor.", "chains": asides(&chains.notes)},
            ],
            "noise": asides(&chains.noise),
            "timeline": self.timeline(incidents),
            "etcd": chart::etcd(members, cluster.gathered_at),
            "etcd_more": all_members.len() - members.len(),
            "identity": self.identity(),
            "tables": allowance.list(&cluster.overview.tables, 64, |table| self.table(table)),
            "unknown_errors": self.unknown_errors(incidents),
            "undetermined": self.undetermined(),
            "about_leads": leads::ABOUT,
            "leads": allowance.list(leads::distinct(cluster.leads.iter().filter(|it| it.finding.is_none())), 30, lead),
        })
    }

    /// The answer to `--about`.
    fn asked(&self) -> Option<Value> {
        let asked = self.cluster.about.as_ref()?;
        let lines = about::lines(self.cluster).into_iter().skip(1);
        Some(json!({
            "name": about::name(asked),
            "answer": about::answer(asked),
            "lines": lines.map(|(label, text)| json!({"label": label, "text": text})).collect::<Vec<_>>(),
            "checked": self.allowance.list(&asked.checked, 200, |subject| json!(subject)),
            "script": asked.script,
            "lead": wording::SCRIPT_LEAD,
        }))
    }

    /// A hop links to its finding if that is among the symptoms shown.
    fn path(&self, trail: &Trail, shown: &[&Link<'_>]) -> Value {
        self.allowance.list(&trail.hops, 256, |hop| {
            let finding = about::finding_at(self.cluster, hop).map(|finding| {
                let is_shown = shown.iter().any(|link| link.finding.id == finding.id);
                json!({
                    "title": shorten(&wording::headline(finding), 400),
                    "severity": finding.severity,
                    "anchor": is_shown.then(|| self.anchor(&finding.id)),
                })
            });
            let reason = hop.reason.as_deref().map(wording::without_namespaces);
            json!({"subject": hop.subject, "reason": reason, "finding": finding})
        })
    }

    /// `number` counts incidents from 1, and is 0 for anything else.
    fn chain(&self, chain: &Chain<'_>, number: usize, trail: Option<&Trail>) -> Value {
        let shown = chain.nearest(self.allowance.of(if number == 1 { 120 } else { 40 }));
        let errors = self.cluster.unknown_errors.iter().filter(|error| error.incident.as_ref() == Some(&chain.root.id));
        let mut view = self.finding(chain.root, if number > 0 { 12 } else { 4 });
        view["number"] = number.into();
        view["path"] = trail.filter(|it| it.hops.len() > 1).map(|trail| self.path(trail, &shown)).into();
        view["versions"] = about::versions(self.cluster, about::findings_in(chain)).into();
        view["explains"] = chain.symptoms.len().into();
        view["more_symptoms"] = (chain.symptoms.len() - shown.len()).into();
        view["symptoms"] = self.symptoms(&mut shown.into_iter().peekable(), 1).into();
        view["leads"] = leads::of(self.cluster, chain.root).map(lead).collect();
        view["errors"] = errors.count().into();
        view
    }

    fn symptoms<'a>(&self, links: &mut Peekable<impl Iterator<Item = &'a Link<'a>>>, depth: usize) -> Vec<Value> {
        let mut views = Vec::new();
        while let Some(link) = links.next_if(|link| link.depth >= depth) {
            let mut view = self.finding(link.finding, 3);
            view["symptoms"] = if depth < MAX_DEPTH { self.symptoms(links, depth + 1) } else { Vec::new() }.into();
            views.push(view);
        }
        views
    }

    fn finding(&self, finding: &Finding, evidence_limit: usize) -> Value {
        let allowance = self.allowance;
        let evidence = &finding.evidence[..finding.evidence.len().min(allowance.of(evidence_limit))];
        let workaround = finding.workaround.as_ref().map(|workaround| {
            json!({
                "text": workaround.text,
                "withheld": advice::withheld(workaround),
                "blocks": allowance.list(advice::blocks(workaround), 16, |block| json!({
                    "caption": block.caption,
                    "commands": block.commands.iter().map(|command| command.trim_end()).collect::<Vec<_>>(),
                })),
                "reminder": wording::reminder(workaround),
                "risk": workaround.risk,
                "untested": workaround.untested,
            })
        });
        json!({
            "id": finding.id,
            "anchor": self.anchor(&finding.id),
            "signature": finding.signature,
            "title": shorten(&wording::headline(finding), 400),
            "severity": finding.severity,
            "class": wording::class(finding),
            "is_bug": finding.class == Class::Bug,
            "confidence": finding.confidence,
            "caveats": allowance.list(wording::caveats(finding), 16, |caveat| wording::sentence(&caveat).into()),
            "since": finding.since.map(wording::time),
            "age": wording::age(finding),
            "about": wording::subjects(finding, 1),
            "subjects": allowance.list(&finding.subjects, 60, |subject| json!(subject)),
            "versions": null,
            "is_symptom": finding.caused_by.is_some(),
            "link_reason": finding.link_reason.as_deref().map(wording::without_namespaces),
            "cause": finding.cause,
            "usual_causes": wording::usual_causes(finding),
            "workaround": workaround,
            "fix": wording::fix_notes(finding),
            "fixed_in": allowance.list(&finding.fixed_in, 64, |name| wording::release(finding, name).into()),
            "refs": allowance.list(&finding.refs, 32, reference),
            "ignored": finding.ignored,
            "ignore_rule": crate::ignore::rule_for(finding, self.cluster).filter(|_| !self.is_anonymized),
            "evidence": evidence.iter().map(|piece| quotation(piece, self.is_anonymized)).collect::<Vec<_>>(),
            "more_evidence": finding.evidence.len() - evidence.len() + finding.evidence_omitted,
        })
    }

    fn timeline(&self, incidents: &[&Chain<'_>]) -> Value {
        let all = &self.cluster.overview.timeline;
        let latest: Vec<&Moment> = all[all.len().saturating_sub(self.allowance.of(2000))..].iter().collect();
        let onsets = incidents.iter().zip(1..).take(MAX_ONSETS);
        let onsets: Vec<_> = onsets
            .map(|(chain, number)| Onset { number, anchor: self.anchor(&chain.root.id), root: chain.root })
            .collect();
        let band = |it: &Episode| Moment {
            at: it.start,
            until: Some(it.end),
            lane: chart::EPISODES.into(),
            text: it.title.clone(),
            unhealthy: !it.planned,
        };
        let bands: Vec<_> = self.cluster.episodes.iter().map(band).collect();
        let drawn: Vec<_> = bands.iter().chain(latest.iter().copied()).collect();
        let mut timeline = chart::timeline(&drawn, &onsets, self.cluster.gathered_at);
        if !timeline.is_null() {
            timeline["order"] = episodes::ORDER.into();
            timeline["episodes"] = self.allowance.list(&self.cluster.episodes, 64, |episode| {
                json!({"title": episodes::title(episode), "when": episodes::when(episode), "steps": episodes::steps(episode)})
            });
            timeline["not_drawn"] = (all.len() - latest.len()).into();
            timeline["moments"] = self.allowance.list(all.iter().rev(), 300, |moment| {
                let at = moment.at.to_utc().format("%Y-%m-%d %H:%M:%S").to_string();
                json!({"at": at, "lane": moment.lane, "text": shorten(&moment.text, 300), "bad": moment.unhealthy})
            });
        }
        timeline
    }

    fn identity(&self) -> Vec<Value> {
        let (cluster, identity) = (self.cluster, &self.cluster.identity);
        let objects: usize = cluster.objects.values().sum();
        let facts = [
            ("Version", &cluster.version),
            ("Updating to", &identity.updating_to),
            ("Channel", &identity.channel),
            ("Kubernetes", &identity.kubernetes_version),
            ("Platform", &identity.platform),
            ("Topology", &identity.topology),
            ("Network", &identity.network_type),
            ("Gathered", &Some(format!("{} of {}", count(objects, "object"), count(cluster.objects.len(), "kind")))),
            ("Cluster id", &identity.cluster_id),
            ("API", &identity.api_url),
        ];
        let fact =
            |(name, value): (&str, &Option<String>)| value.as_ref().map(|value| json!({"name": name, "value": value}));
        facts.into_iter().filter_map(fact).collect()
    }

    fn table(&self, table: &Table) -> Value {
        let bad = table.rows.iter().filter(|row| row.unhealthy).count();
        let mut table = table.clone();
        let note = match self.cluster.gathered_at.filter(|_| table.id == "certificates") {
            Some(now) => by_expiry(&mut table, now),
            None => {
                table.rows.sort_by_key(|row| !row.unhealthy);
                None
            }
        };
        let cells =
            |cells: &[String]| cells.iter().take(16).map(|cell| shorten(cell, 400).into_owned()).collect::<Vec<_>>();
        let rows =
            self.allowance.list(&table.rows, 250, |row| json!({"cells": cells(&row.cells), "bad": row.unhealthy}));
        json!({
            "id": table.id,
            "title": table.title,
            "note": note,
            "gathered": table.gathered,
            "columns": cells(&table.columns),
            "total": table.rows.len() + table.rows_omitted,
            "bad": bad,
            "more": table.rows.len().saturating_sub(self.allowance.of(250)) + table.rows_omitted,
            "rows": rows["items"],
        })
    }

    fn unknown_errors(&self, incidents: &[&Chain<'_>]) -> Value {
        let numbers: BTreeMap<&String, usize> = incidents.iter().map(|chain| &chain.root.id).zip(1..).collect();
        self.allowance.list(&self.cluster.unknown_errors, 60, |error: &UnknownError| {
            let incident = error
                .incident
                .as_ref()
                .and_then(|id| Some(json!({"number": numbers.get(id)?, "anchor": self.anchor(id)})));
            json!({
                "template": error.template,
                "fingerprint": error.fingerprint,
                "search": error.search,
                "count": error.count,
                "source": error.example.label,
                "first_seen": error.first_seen.map(wording::time),
                "incident": incident,
                "link_reason": error.link_reason,
                "example": quotation(&error.example, self.is_anonymized),
            })
        })
    }

    fn undetermined(&self) -> Value {
        let allowance = self.allowance;
        json!({
            "total": self.cluster.undetermined.len(),
            "script": self.cluster.reach.script,
            "lead": wording::SCRIPT_LEAD,
            "groups": allowance.list(undetermined::groups(self.cluster), 200, |group| {
                let checks = allowance.list(&group.checks, 100, |check| {
                    json!({"signature": check.signature, "title": check.title, "refs": allowance.list(&check.refs, 4, reference)})
                });
                json!({"missing": group.missing, "can_be_gathered": group.can_be_gathered, "checks": checks})
            }),
        })
    }
}

/// Sorts the certificates, says how long each has left, and names the next to expire.
fn by_expiry(table: &mut Table, now: Timestamp) -> Option<String> {
    let column = table.columns.iter().position(|name| name == "Expires")?;
    let expiry = |row: &Row| Timestamp::parse(row.cells.get(column)?);
    let left = |at: Timestamp| match at < now {
        true => format!("{} before the gather", describe_duration(now.since(at))),
        false => format!("{} after the gather", describe_duration(at.since(now))),
    };
    table.rows.sort_by_key(|row| (expiry(row).is_none(), expiry(row)));
    let dated = || table.rows.iter().filter_map(|row| Some((&row.cells[0], expiry(row)?)));
    let expired = dated().filter(|(_, at)| *at < now).count();
    let next = dated().nth(expired).map(|(name, at)| format!("Next to expire: {name}, {}.", left(at)));
    let note: Vec<_> = (expired > 0).then(|| format!("Expired: {expired}.")).into_iter().chain(next).collect();
    table.columns.insert(column + 1, "When".into());
    for row in table.rows.iter_mut().filter(|row| row.cells.len() > column) {
        let at = expiry(row);
        row.cells.insert(column + 1, at.map(left).unwrap_or_default());
        at.into_iter().for_each(|at| row.cells[column] = wording::time(at));
    }
    Some(note.join(" "))
}

fn lead(lead: &Lead) -> Value {
    json!({
        "id": lead.id, "url": escape::web_link(lead.url.as_deref()), "title": lead.title,
        "shared": leads::shared(lead), "outcome": leads::outcome(lead),
    })
}

fn reference(source: &Reference) -> Value {
    json!({"id": source.id, "url": escape::web_link(source.url.as_deref())})
}
