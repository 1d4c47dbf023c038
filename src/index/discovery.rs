//! The API server's own list of the kinds that it serves.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::{File, Kind, Names};
use crate::document::Node;

const FILE: &str = "aggregated-discovery-apis.yaml";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Discovery {
    pub path: String,
    pub names: Vec<Names>,
    served: HashSet<Kind>,
    /// Groups whose server did not answer.
    stale_groups: HashSet<String>,
}

impl Discovery {
    /// Reads the list of named groups, if it is there to its end.
    pub fn read(files: &[File]) -> Option<Self> {
        let file = files.iter().find(|file| file.relative() == FILE)?;
        let document = file.load()?;
        let list = document.root();
        if list.text_at("kind")? != "APIGroupDiscoveryList" || list.get("items")?.is_empty() {
            return None;
        }
        let mut discovery = Self { path: file.path().to_owned(), ..Self::default() };
        for item in list.items_at("items") {
            let group = item.text_at("metadata.name").unwrap_or_default();
            for version in item.items_at("versions") {
                if version.text_at("freshness").is_some_and(|freshness| freshness != "Current") {
                    discovery.stale_groups.insert(group.to_string());
                }
                discovery.names.extend(version.items_at("resources").filter_map(|resource| names(&group, resource)));
            }
        }
        discovery.served = discovery.names.iter().map(|names| names.kind.clone()).collect();
        Some(discovery)
    }

    pub fn serves(&self, kind: &Kind) -> Option<bool> {
        let served = self.served.contains(kind);
        (served || !(kind.group.is_empty() || self.stale_groups.contains(&kind.group))).then_some(served)
    }
}

fn names(group: &str, resource: Node<'_>) -> Option<Names> {
    Some(Names {
        kind: Kind::new(group, &resource.text_at("responseKind.kind")?),
        plural: resource.text_at("resource")?.into_owned(),
        short: resource.items_at("shortNames").filter_map(Node::text).map(String::from).collect(),
        namespaced: resource.text_at("scope")? == "Namespaced",
    })
}
