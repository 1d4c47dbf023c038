//! Rancher's support-bundle-kit, of Harvester and Longhorn. Its Lists and logs need no help to be read.

use super::{Layout, Notes, Root};
use crate::time::Timestamp;

pub struct SupportBundleKit;

const ID: &str = "support-bundle-kit";

impl Layout for SupportBundleKit {
    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_own = matches!(
            path,
            ["yamls", "cluster", "v1", "nodes.yaml" | "namespaces.yaml"]
                | ["yamls", "namespaced", _, "v1", "pods.yaml"]
        );
        is_own.then_some(ID)
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        if notes.collectors.contains(ID) {
            let stated = || Timestamp::parse(&root.file("metadata.yaml")?.root()?.text_at("bundlecreatedat")?);
            notes.gathered_at = stated().or(notes.gathered_at);
        }
    }
}
