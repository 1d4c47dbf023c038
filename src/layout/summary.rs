//! What the Insights operator keeps of some objects, put back into their shape so that every signature can read it.
//!
//! Each object stays on its line of the file, for the evidence to point at.

use serde_json::{Value, json};

use crate::document::{Document, Node, Shape};
use crate::version::Version;

#[derive(Clone, Debug, PartialEq)]
pub enum Summary {
    /// The bare status of the CephCluster of this name.
    CephStatus(String),
    /// A list of OLM's operators, each with the version and the conditions of its ClusterServiceVersion.
    Operators,
}

impl Summary {
    /// The objects, as JSON. `None` if the text is no such summary, and must be judged as it is.
    pub fn objects(&self, text: &str) -> Option<String> {
        let document = Document::parse(text.to_owned(), 1).ok().filter(|_| !text.trim().is_empty())?;
        let root = document.root();
        match self {
            Self::CephStatus(name) => {
                // A CephCluster that Rook has not seen yet has no status.
                let is_status = root.shape() == Shape::Null
                    || ["ceph", "conditions", "phase"].iter().any(|field| root.get(field).is_some());
                let identity = r#""apiVersion": "ceph.rook.io/v1", "kind": "CephCluster""#;
                let metadata = json!({"name": name});
                is_status.then(|| format!(r#"{{{identity}, "metadata": {metadata}, "status": {}}}"#, text.trim_end()))
            }
            Self::Operators => (root.shape() == Shape::List).then(|| on_their_lines(root.items().filter_map(csv))),
        }
    }
}

/// An operator's ClusterServiceVersion, and the line that tells its state. One that was uninstalled has none.
fn csv(operator: Node<'_>) -> Option<(u32, Value)> {
    let name = operator.text_at("name")?;
    let (package, namespace) = name.rsplit_once('.')?;
    let version = operator.text_at("version").filter(|version| !version.is_empty())?;
    // OLM adds a condition whenever the phase or its reason changes.
    let latest = operator.items_at("csv_conditions").last().filter(|condition| condition.shape() == Shape::Map);
    let mut status = latest.map_or_else(|| json!({}), Node::to_json);
    status["conditions"] = operator.items_at("csv_conditions").map(Node::to_json).collect();
    let csv = json!({
        "apiVersion": "operators.coreos.com/v1alpha1",
        "kind": "ClusterServiceVersion",
        "metadata": {
            "name": format!("{package}.{version}"),
            "namespace": namespace,
            "annotations": {"mgtriage/inferred-name": "Insights records the package, whose name may not be the CSV's."},
        },
        "spec": {
            "displayName": operator.text_at("displayName"),
            "version": Version::parse(&version).map(|_| version.trim_start_matches('v')),
        },
        "status": status,
    });
    Some((latest.map_or(operator, |latest| latest.get("message").unwrap_or(latest)).line(), csv))
}

fn on_their_lines(objects: impl Iterator<Item = (u32, Value)>) -> String {
    let mut reached = 1;
    let placed = objects.map(|(line, object)| {
        let breaks = line.saturating_sub(reached);
        reached += breaks;
        "\n".repeat(breaks as usize) + &object.to_string()
    });
    format!("[{}]", placed.collect::<Vec<_>>().join(","))
}
