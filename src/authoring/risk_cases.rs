//! Holds each bundled rule for a published risk to its cases.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::trial;
use crate::expr::{Context, Halt, World};
use crate::kb::{KnowledgeBase, Many, UpdateRisks};

const CASES: &str = "tests/data/update-risks.cases.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    parts: BTreeMap<String, Part>,
    cases: Vec<Cases>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    #[serde(default)]
    objects: Vec<Value>,
    listed: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    risks: Many,
    /// Why the cases do not follow the query to the letter.
    #[serde(rename = "departs")]
    _departs: Option<String>,
    exposed: Vec<String>,
    not_exposed: Vec<String>,
    undecided: Vec<String>,
}

impl File {
    fn read() -> Self {
        let text = std::fs::read_to_string(format!("{}/{CASES}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let file: Self = serde_yaml::from_str(&text).unwrap();
        assert_eq!(file.format, 1);
        file
    }

    fn cluster(&self, parts: &str) -> super::scene::Case {
        let (mut objects, mut listed) = (vec![json!({"kind": "Service", "name": "shop/cart"})], Vec::new());
        for part in parts.split(' ') {
            if let Some(name) = part.strip_prefix("csv:") {
                let kind = "ClusterServiceVersion.operators.coreos.com";
                objects.push(json!({"kind": kind, "name": format!("shop/{name}"), "status": {"phase": "Succeeded"}}));
                continue;
            }
            let (name, copies) = part.split_once('*').map_or((part, 1), |(name, n)| (name, n.parse().unwrap()));
            let part = self.parts.get(name).unwrap_or_else(|| panic!("{CASES} has no part {name}"));
            listed.extend(part.listed.clone());
            objects.extend(part.objects.iter().cloned());
            for (copy, mut object) in (1..copies).flat_map(|n| part.objects.iter().map(move |it| (n, it.clone()))) {
                object["name"] = format!("{name}-{copy}").into();
                objects.push(object);
            }
        }
        let case =
            json!({"name": parts, "expect": "match", "origin": "constructed", "objects": objects, "listed": listed});
        serde_json::from_value(case).unwrap()
    }

    /// The rules that have no case of some kind.
    fn untested<'r>(&self, risks: &'r UpdateRisks) -> Vec<&'r String> {
        let is_whole = |it: &&Cases| [&it.exposed, &it.not_exposed, &it.undecided].iter().all(|all| !all.is_empty());
        let names = self.cases.iter().filter(is_whole).flat_map(|it| it.risks.iter());
        let tested: BTreeSet<_> = names.flat_map(|name| rules_of(risks, name)).collect();
        risks.rules.keys().filter(|rule| !tested.contains(rule)).collect()
    }
}

fn rules_of<'r>(risks: &'r UpdateRisks, name: &str) -> BTreeSet<&'r String> {
    let risk = risks.graph.risks.iter().find(|risk| risk.name == name).unwrap_or_else(|| panic!("no risk is {name}"));
    risk.edges.iter().flat_map(|edges| &edges.rules).collect()
}

#[test]
fn every_rule_for_a_published_risk_has_cases_and_passes_them() {
    let (kb, mut file) = (KnowledgeBase::load(&[]).unwrap(), File::read());
    let risks = kb.updates.load().unwrap();
    let faults = |cases: &Cases| {
        let mut faults = Vec::new();
        let kinds = [("exposed", &cases.exposed), ("not exposed", &cases.not_exposed), ("undecided", &cases.undecided)];
        for (wanted, parts) in kinds.into_iter().flat_map(|(wanted, all)| all.iter().map(move |it| (wanted, it))) {
            let bundle = trial::ingest(&kb, &file.cluster(parts)).unwrap();
            let world = World::new(&bundle.clusters[0]);
            for (name, rule) in cases.risks.iter().flat_map(|it| rules_of(risks, it).into_iter().map(move |r| (it, r)))
            {
                let found = match risks.rules[rule].holds(&Context::new(&world), &crate::expr::Value::Null, &[]) {
                    Ok(true) => "exposed",
                    Ok(false) => "not exposed",
                    Err(Halt::Unknown(_)) => "undecided",
                    Err(_) => "an error",
                };
                faults.extend((found != wanted).then(|| format!("{name} on `{parts}`: {found}, not {wanted}")));
            }
        }
        faults
    };
    let faults: Vec<String> = file.cases.par_iter().flat_map_iter(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(file.untested(risks), [""; 0], "these rules lack cases in {CASES}");
    file.cases[0].undecided.clear();
    assert_eq!(file.untested(risks).len(), 1);
}
