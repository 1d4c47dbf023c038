//! Whether a cluster is exposed to a published update risk, and what else `preflight` asks of the engine.

use super::{Engine, Run};
use crate::expr::{Context, Expression, Halt, Read, RiskTable, Value, World};
use crate::index::{Cluster, Kind, Object};
use crate::kb::{Graph, KnowledgeBase, Risk, Signature, UpdateRisks};
use crate::model::{Evidence, Need};

/// What the first of a risk's rules that can be decided read, if the cluster fits it; or what they lack.
pub fn exposure<'a>(
    world: &'a World<'a>,
    risks: &'a UpdateRisks,
    rules: &[String],
) -> Result<Option<Vec<Evidence>>, Need> {
    let mut lack = None;
    for key in rules {
        if key == Graph::ALWAYS {
            return Ok(Some(Vec::new()));
        }
        match risks.rules.get(key).map(|rule| fits(world, rule)) {
            Some(Err(need)) => lack = lack.or(Some(need)),
            Some(decided) => return decided,
            None => {}
        }
    }
    Err(lack.unwrap_or_else(|| Need::past_help("its rule is new, or has changed")))
}

fn fits<'a>(world: &'a World<'a>, rule: &'a Expression) -> Result<Option<Vec<Evidence>>, Need> {
    let context = Context::new(world);
    match rule.holds(&context, &Value::Null, &[]) {
        Ok(false) => Ok(None),
        Ok(true) => {
            let mut quotes: Vec<_> = context.take_reads().iter().rev().filter_map(Read::quote).take(3).collect();
            quotes.dedup();
            Ok(Some(quotes))
        }
        Err(Halt::Unknown(need)) => Err(Need::clone(&need)),
        Err(_) => Err(Need::past_help("its rule failed on this bundle")),
    }
}

impl RiskTable for KnowledgeBase {
    /// Those of the update that is under way, and those that last for as long as the release runs.
    fn carried<'a>(&'a self, world: &'a World<'a>) -> Result<Vec<(&'a str, &'a str)>, String> {
        let facts = world.cluster.facts();
        let (from, to) = (facts.version.as_deref(), facts.identity.updating_to.as_deref());
        let Some(release) = to.or(from).filter(|release| self.updates.may_name(release)) else { return Ok(Vec::new()) };
        let (risks, architecture) = (self.updates.load().map_err(ToString::to_string)?, architecture(world.cluster));
        let is_carried = |risk: &&Risk| {
            risk.edges.iter().filter(|edges| edges.lead_to(release, &architecture)).any(|edges| {
                match risks.lasting.get(&risk.name) {
                    Some(rule) => matches!(fits(world, rule), Ok(Some(_))),
                    None => {
                        from.zip(to).is_some_and(|(from, to)| from != to && edges.hold(from, to, &architecture))
                            && matches!(exposure(world, risks, &edges.rules), Ok(Some(_)))
                    }
                }
            })
        };
        let harm = |risk: &'a Risk| risks.harms.get(&risk.name).map_or("the update has problems", String::as_str);
        Ok(risks.graph.risks.iter().filter(is_carried).map(|risk| (risk.name.as_str(), harm(risk))).collect())
    }
}

impl<'a> Engine<'a> {
    /// What a signature could not look at. An evaluation that has a match does not keep that.
    pub fn unseen_by(&self, signature: &'a Signature) -> Vec<Need> {
        Run::new(self, signature).rows().map(|(_, needs)| needs.iter().cloned().collect()).unwrap_or_default()
    }
}

pub fn cluster_version(cluster: &Cluster) -> Option<&Object> {
    cluster.of_kind(&Kind::parse("ClusterVersion.config.openshift.io")).first()
}

/// Of the release, as the update graph spells it.
pub fn architecture(cluster: &Cluster) -> String {
    // Older releases say so only in the condition that tells of the loaded payload.
    let is_multi = cluster_version(cluster).map(Object::root).is_some_and(|version| {
        let mut messages = version.items_at("status.conditions").filter_map(|it| it.text_at("message"));
        version.has_text("status.desired.architecture", "Multi")
            || messages.any(|message| message.contains("architecture=\"Multi\""))
    });
    let of_nodes =
        cluster.of_kind(&Kind::parse("Node")).iter().find_map(|it| it.root().text_at("status.nodeInfo.architecture"));
    if is_multi { "multi".into() } else { of_nodes.filter(|it| !it.is_empty()).unwrap_or("amd64".into()).into_owned() }
}
