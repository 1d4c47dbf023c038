//! A cluster's settings as flat pairs, so that two gathers can be compared.

use std::collections::BTreeMap;

use crate::document::{Node, Shape};
use crate::index::Cluster;
use crate::text::{fingerprint, glob_matches};

const MAX_SETTINGS: usize = 5000;
const MAX_PER_OBJECT: usize = 300;
const MAX_VALUE_BYTES: usize = 400;
/// Nearly every setting is in this group, so its name is left out.
const USUAL_GROUP: &str = "config.openshift.io";

pub fn settings(cluster: &Cluster) -> BTreeMap<String, String> {
    let mut settings = BTreeMap::new();
    let chosen = &cluster.tables().settings;
    for source in &chosen.compare {
        let kinds =
            cluster.kinds().filter(|kind| source.kinds.iter().any(|glob| glob_matches(glob, &kind.to_string())));
        for object in kinds.flat_map(|kind| cluster.of_kind(kind)) {
            if settings.len() >= MAX_SETTINGS {
                break;
            }
            let kind = object.kind();
            let kind = if kind.group == USUAL_GROUP { kind.kind.clone() } else { kind.to_string() };
            let name = [&kind, object.namespace(), object.name()].into_iter().filter(|part| !part.is_empty());
            let (name, mut own) = (Vec::from_iter(name).join("/"), Vec::new());
            for field in &source.fields {
                if let Some(value) = object.root().at(field) {
                    flatten(format!("{name}.{field}"), value, &chosen.ignore, &mut own);
                }
            }
            settings.extend(own);
        }
    }
    settings
}

fn flatten(path: String, node: Node<'_>, ignored: &[String], into: &mut Vec<(String, String)>) {
    let value = match node.shape() {
        _ if into.len() >= MAX_PER_OBJECT => return,
        Shape::Map => {
            let kept = node.entries().filter(|(key, _)| !ignored.iter().any(|ignored| ignored == key));
            return kept.for_each(|(key, value)| flatten(format!("{path}.{key}"), value, ignored, into));
        }
        Shape::List if node.items().any(|item| item.text().is_none()) => {
            // By name where there is one, so that adding an item does not seem to change all that follow it.
            let mut seen = Vec::new();
            for (position, item) in node.items().enumerate().take(MAX_PER_OBJECT) {
                let name = item.text_at("name").filter(|name| !seen.contains(name));
                flatten(
                    format!("{path}[{}]", name.clone().unwrap_or(position.to_string().into())),
                    item,
                    ignored,
                    into,
                );
                seen.extend(name);
            }
            return;
        }
        Shape::List => node.items().filter_map(Node::text).collect::<Vec<_>>().join(", "),
        _ => node.text().unwrap_or_default().into_owned(),
    };
    match value.len() {
        0 => {}
        1..=MAX_VALUE_BYTES => into.push((path, value)),
        length => into.push((path, format!("({length} bytes, fingerprint {})", fingerprint([&*value])))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;

    #[test]
    fn lists_go_by_name_and_churn_is_left_out() {
        let text = "{a: [x, y], b: [{name: n, on: true}, {on: false}], observedConfig: {c: 1}, d: ''}";
        let mut pairs = Vec::new();
        flatten("s".into(), Document::parse(text.into(), 1).unwrap().root(), &["observedConfig".into()], &mut pairs);
        let pairs: Vec<_> = pairs.iter().map(|(path, value)| format!("{path}={value}")).collect();
        assert_eq!(pairs, ["s.a=x, y", "s.b[n].name=n", "s.b[n].on=true", "s.b[1].on=false"]);
    }
}
