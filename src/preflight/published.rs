//! What the update graph says of one update. The cluster's own word outranks our table.

use crate::document::Node;
use crate::engine::published::{architecture, cluster_version, exposure};
use crate::expr::{Source, World, quote_node, quote_object};
use crate::index::{Cluster, Object};
use crate::kb::{Graph, Risk, UpdateRisks};
use crate::model::{
    Class, Confidence, Effect, Evidence, Finding, Need, Reference, Request, RiskTally, Severity, Undetermined,
    Workaround,
};
use crate::text::fingerprint;
use crate::version::{Stream, Version};

/// The name of the check on whether the graph has the update at all.
const PATH: &str = "UpdateGraph";

#[derive(Default)]
pub struct Published {
    pub findings: Vec<Finding>,
    pub undecided: Vec<Undetermined>,
    pub tally: RiskTally,
}

/// A risk that is declared for an update, and not ruled out for the cluster.
struct Exposure {
    name: String,
    url: Option<String>,
    standing: Standing,
}

enum Standing {
    /// The cluster says so itself, in this condition.
    Stated(Box<Evidence>),
    /// By our table, with what its rule read. Nothing, if every cluster is exposed.
    Found(Vec<Evidence>),
    /// By our table, but the cluster has weighed this update without it.
    Overruled,
    Undecided(Need),
}

struct Asking<'a> {
    world: &'a World<'a>,
    risks: &'a UpdateRisks,
    version: &'a Object,
    from: &'a str,
    architecture: String,
}

/// The release to check. A stream, or the next stream if none is wanted, stands for its newest known release.
pub fn target(cluster: &Cluster, graph: &Graph, wanted: Option<&str>) -> Option<String> {
    let stream = match wanted {
        Some(release) if release.matches('.').count() > 1 => return Some(release.to_owned()),
        Some(stream) => Version::parse(stream)?.stream,
        None => Version::parse(cluster.facts().version.as_ref()?)?.stream.next(),
    };
    let newest = cluster_version(cluster).and_then(|version| newest_offered(version, stream));
    let newest = newest.or_else(|| graph.stream(stream)?.patches.last().copied());
    Some(newest.map_or(stream.to_string(), |patch| format!("{stream}.{patch}")))
}

/// The highest patch number of a stream among the updates that the cluster lists.
fn newest_offered(version: &Object, stream: Stream) -> Option<u32> {
    let versions = |list, field| version.root().items_at(list).filter_map(move |it| it.text_at(field));
    let offered =
        versions("status.availableUpdates", "version").chain(versions("status.conditionalUpdates", "release.version"));
    let offered = offered.filter(|text| !text.contains('-')).filter_map(|text| Version::parse(&text));
    offered.filter(|it| it.stream == stream).filter_map(|it| it.patch).max()
}

pub fn weigh<'a>(world: &'a World<'a>, risks: &'a UpdateRisks) -> Published {
    let mut published = Published::default();
    published.tally.as_of.clone_from(&risks.graph.date);
    let (version, from) = (cluster_version(world.cluster), world.cluster.facts().version.as_deref());
    let (Some(version), Some(from), Some(target)) = (version, from, world.target.as_deref()) else {
        let need = world.need("the ClusterVersion", Request::DEFAULT_GATHER);
        published.undecided.push(undecided(PATH, "The update graph has risks for this update", None, need));
        return published;
    };
    let asking = Asking { world, risks, version, from, architecture: architecture(world.cluster) };
    let exposures = asking.exposures(target);
    let is_removed = asking.is_removed(target);
    let way_out = (is_removed || exposures.iter().any(Exposure::counts)).then(|| asking.nearest_free(target)).flatten();
    let advice = advice(way_out.as_deref());
    if is_removed {
        published.findings.push(Finding {
            title: format!("The update from {from} to {target} was removed from the update graph"),
            severity: Severity::Critical,
            cause: "The cluster is not offered this update, and it is not supported.".into(),
            ..asking.finding(PATH, &advice)
        });
    } else if let Some(why) = asking.doubt(target) {
        let title = format!("The update graph may not offer {target} to this cluster");
        published.undecided.push(undecided(PATH, &title, None, Need::past_help(why)));
    }
    let is_listed = |name: &String| exposures.iter().any(|it| it.name == *name && it.counts());
    published.tally.not_applying = risks.graph.risks.iter().filter(|risk| !is_listed(&risk.name)).count();
    published.tally.nearest_free_target = way_out;
    exposures.into_iter().for_each(|exposure| asking.add(exposure, target, &advice, &mut published));
    published
}

impl Exposure {
    fn counts(&self) -> bool {
        !matches!(self.standing, Standing::Overruled)
    }
}

impl<'a> Asking<'a> {
    fn conditional(&self, target: &str) -> Option<Node<'a>> {
        self.version.root().items_at("status.conditionalUpdates").find(|it| it.has_text("release.version", target))
    }

    fn is_recommended(&self, target: &str) -> bool {
        self.version.root().items_at("status.availableUpdates").any(|it| it.has_text("version", target))
    }

    fn is_offered(&self, target: &str) -> bool {
        self.is_recommended(target) || self.conditional(target).is_some()
    }

    fn is_removed(&self, target: &str) -> bool {
        !self.is_offered(target)
            && self.risks.graph.removed.iter().any(|it| it.hold(self.from, target, &self.architecture))
    }

    /// Why the table cannot vouch for the update, as a clause.
    fn doubt(&self, target: &str) -> Option<String> {
        let (graph, version) = (&self.risks.graph, Version::parse(target)?);
        let stream = graph.stream(version.stream);
        let patches = stream.map_or(&[][..], |stream| &stream.patches);
        if patches.last().is_none_or(|newest| version.patch > Some(*newest)) {
            let date = &graph.date;
            return Some(format!(
                "{target} is newer than the table of risks of {date} (`mgtriage kb import` refreshes it)"
            ));
        }
        if self.is_offered(target) {
            return None;
        }
        if target.contains('-') || version.patch.is_none_or(|patch| !patches.contains(&patch)) {
            return Some(format!("{target} is in no fast or stable channel"));
        }
        let Some(own) = Version::parse(self.from).filter(|own| own.patch.is_some()) else {
            return Some(format!("{} is not a published release", self.from));
        };
        if let Some(why) = self.passed_by(target) {
            return Some(why);
        }
        // Each release lists its own sources, and the repository has only what new releases are built with.
        let oldest = stream?.oldest_source.as_ref()?;
        let is_too_old = Version::parse(oldest).is_some_and(|it| it.stream == own.stream && it.patch > own.patch);
        is_too_old.then(|| {
            format!(
                "new releases of {} are reached only from {oldest} or later; check `oc adm upgrade`",
                version.stream
            )
        })
    }

    /// Why a published release of a later version seems to be no update for this cluster, as a clause.
    fn passed_by(&self, target: &str) -> Option<String> {
        let (version, own) = (Version::parse(target)?, Version::parse(self.from)?);
        if self.is_offered(target) {
            return None;
        }
        let stream = self.risks.graph.stream(version.stream)?;
        let at = stream.patches.iter().position(|patch| Some(*patch) == version.patch)?;
        // A release lists its sources when it is built.
        if own.stream.next() == version.stream && stream.newest_sources.get(at).is_some_and(|it| own.patch > Some(*it))
        {
            return Some(format!("{target} was published before {}; choose a later release", self.from));
        }
        let later = newest_offered(self.version, version.stream).filter(|patch| Some(*patch) > version.patch)?;
        Some(format!("the cluster is offered {}.{later}, but not {target}; check `oc adm upgrade`", version.stream))
    }

    fn exposures(&self, target: &str) -> Vec<Exposure> {
        let mut exposures: Vec<Exposure> = Vec::new();
        for risk in &self.risks.graph.risks {
            let declared = risk.edges.iter().filter(|edges| edges.hold(self.from, target, &self.architecture));
            let standings = declared.filter_map(|edges| self.decide(&edges.rules));
            let standing = standings.min_by_key(|it| matches!(it, Standing::Undecided(_)));
            exposures.extend(standing.map(|standing| Exposure {
                name: risk.name.clone(),
                url: risk.url.clone(),
                standing,
            }));
        }
        match self.conditional(target) {
            Some(update) => self.add_own_word(update, target, &mut exposures),
            // A risk can have been published since the gather, so only a later gather outranks the table.
            None if self.is_recommended(target) && self.is_newer_than_the_table() => overrule(&mut exposures),
            None => {}
        }
        exposures
    }

    fn is_newer_than_the_table(&self) -> bool {
        let gathered = self.world.cluster.facts().start().map(|at| at.to_utc().format("%Y-%m-%d").to_string());
        gathered.is_some_and(|day| day > self.risks.graph.date)
    }

    /// None where the cluster is not exposed.
    fn decide(&self, rules: &[String]) -> Option<Standing> {
        exposure(self.world, self.risks, rules)
            .map_or_else(|need| Some(Standing::Undecided(need)), |it| it.map(Standing::Found))
    }

    fn add_own_word(&self, update: Node<'a>, target: &str, exposures: &mut Vec<Exposure>) {
        let condition = update.items_at("conditions").find(|it| it.has_text("type", "Recommended"));
        let field = |name| condition.and_then(|it| it.text_at(name)).unwrap_or_default();
        let (status, said) = (field("status"), format!("{} {}", field("reason"), field("message")));
        let text = |risk: Node<'_>, name| risk.text_at(name).filter(|it| !it.is_empty()).map(String::from);
        let mut named: Vec<_> =
            update.items_at("risks").filter_map(|it| Some((text(it, "name")?, text(it, "url")))).collect();
        if named.is_empty() {
            named.extend(update.items_at("riskNames").filter_map(|name| Some((name.text()?.into_owned(), None))));
        }
        let Some(condition) = condition.filter(|_| ["True", "False"].contains(&&*status)) else {
            // It could not decide. The table does, where it has the risk for this update.
            let is_declared = |risk: &&Risk| risk.edges.iter().any(|it| it.hold(self.from, target, &self.architecture));
            named.retain(|(name, _)| self.risks.graph.risks.iter().filter(is_declared).all(|risk| risk.name != *name));
            let standing =
                || Standing::Undecided(Need::past_help("the cluster could not decide it, and the table lacks it"));
            return exposures.extend(named.into_iter().map(|(name, url)| Exposure { name, url, standing: standing() }));
        };
        exposures.retain(|exposure| named.iter().all(|(name, _)| *name != exposure.name));
        overrule(exposures);
        if status == "True" {
            return;
        }
        // The condition names one risk as its reason, and several by their links.
        let words: Vec<&str> = said.split_whitespace().map(|word| word.trim_end_matches(['.', ','])).collect();
        let is_blamed =
            |(name, url): &(String, Option<String>)| words.iter().any(|it| it == name || Some(*it) == url.as_deref());
        if named.iter().any(is_blamed) {
            named.retain(is_blamed);
        } else if named.is_empty() {
            named.push((text(condition, "reason").unwrap_or("NotRecommended".into()), None));
        }
        let shown = ["message", "reason", "status"].into_iter().find_map(|key| condition.get(key)).unwrap_or(condition);
        let quote = quote_node(shown, condition, Source::Object(self.version));
        exposures.extend(named.into_iter().map(|(name, url)| Exposure {
            name,
            url,
            standing: Standing::Stated(Box::new(quote.clone())),
        }));
    }

    /// A later release if there is one, since that also has the target's fixes.
    fn nearest_free(&self, target: &str) -> Option<String> {
        let (version, own) = (Version::parse(target)?, Version::parse(self.from)?);
        let is_one_hop = [own.stream, own.stream.next()].contains(&version.stream);
        let patches = self.risks.graph.stream(version.stream).filter(|_| is_one_hop)?.patches.iter().copied();
        let ahead = patches.filter(|patch| (version.stream, Some(*patch)) > (own.stream, own.patch));
        let (later, earlier): (Vec<_>, Vec<_>) = ahead.partition(|patch| Some(*patch) > version.patch);
        let mut releases =
            later.into_iter().chain(earlier.into_iter().rev()).map(|patch| format!("{}.{patch}", version.stream));
        releases.find(|release| {
            !self.is_removed(release) && self.passed_by(release).is_none() && self.exposures(release).is_empty()
        })
    }

    fn add(&self, Exposure { name, url, standing }: Exposure, target: &str, advice: &Workaround, to: &mut Published) {
        let harm = self.risks.harms.get(&name);
        let title = harm.map_or(format!("Published risk {name}"), |harm| format!("Published risk {name}: {harm}"));
        let declared = format!("The update graph declares this risk for the update from {} to {target}", self.from);
        let (severity, cause, mut evidence) = match standing {
            Standing::Undecided(need) => {
                to.tally.undecided += 1;
                return to.undecided.push(undecided(&name, &title, url, need));
            }
            Standing::Overruled => {
                let cause =
                    format!("{declared}, but the cluster's own list did not. Check that list again before you update.");
                (Severity::Info, cause, Vec::new())
            }
            Standing::Stated(quote) => (
                Severity::Warning,
                format!("The cluster itself does not recommend the update to {target}."),
                vec![*quote],
            ),
            Standing::Found(quotes) => {
                let whom = if quotes.is_empty() { "on every cluster" } else { "and this cluster fits its rule" };
                (
                    Severity::Warning,
                    format!("{declared}, {whom}. That is exposure: the failure need not happen."),
                    quotes,
                )
            }
        };
        to.tally.applying += usize::from(severity > Severity::Info);
        let plain = self.finding(&name, advice);
        evidence.extend(plain.evidence.iter().cloned());
        let workaround = plain.workaround.clone().filter(|_| severity > Severity::Info);
        to.findings.push(Finding {
            title,
            severity,
            cause,
            evidence,
            workaround,
            refs: references(&name, url),
            ..plain
        });
    }

    fn finding(&self, name: &str, advice: &Workaround) -> Finding {
        let desired = self.version.root().at("status.desired");
        let quote = desired.and_then(|it| Some(quote_node(it.get("version")?, it, Source::Object(self.version))));
        Finding {
            id: fingerprint([name]),
            signature: name.to_owned(),
            class: Class::Bug,
            confidence: Confidence::Confirmed,
            subjects: vec![self.version.subject()],
            evidence: vec![quote.unwrap_or_else(|| quote_object(self.version))],
            workaround: Some(advice.clone()),
            ..Finding::default()
        }
    }
}

fn overrule(exposures: &mut Vec<Exposure>) {
    exposures.retain(|exposure| !matches!(exposure.standing, Standing::Undecided(_)));
    exposures.iter_mut().for_each(|exposure| exposure.standing = Standing::Overruled);
}

fn advice(way_out: Option<&str>) -> Workaround {
    let text = match way_out {
        Some(release) => format!("Update to {release} instead, which has no published risk for this cluster."),
        None => "No known release of that stream is free of risks for this update. Wait for one, or first update \
                 within your own stream."
            .into(),
    };
    let commands = vec!["oc adm upgrade --include-not-recommended".into()];
    Workaround { text, commands, effects: vec![Effect::Reads], ..Workaround::default() }
}

fn undecided(name: &str, title: &str, url: Option<String>, need: Need) -> Undetermined {
    Undetermined {
        signature: name.to_owned(),
        title: title.to_owned(),
        refs: references(name, url),
        missing: need.missing.clone(),
        collect: need.request.as_ref().map(crate::asking::command).unwrap_or_default(),
        needs: vec![need],
    }
}

/// A risk's link ends in the id of its ticket, if it is a ticket.
fn references(name: &str, url: Option<String>) -> Vec<Reference> {
    let id = |url: &String| url.split_once("/browse/").map_or(name, |(_, id)| id).to_owned();
    Vec::from_iter(url.map(|url| Reference { id: id(&url), url: Some(url) }))
}
