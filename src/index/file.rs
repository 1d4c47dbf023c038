//! Collected files that are neither objects nor logs: etcd's status, Ceph's health, a router's configuration.

use std::sync::{Arc, OnceLock};

use super::Block;
use crate::document::{Document, Node};

pub struct File {
    path: Arc<str>,
    /// The length of its gather root's path.
    pub(super) root_length: usize,
    pub(super) block: Block,
    parsed: OnceLock<Option<Box<Document>>>,
}

impl File {
    pub fn new(path: Arc<str>, root_length: usize, block: Block) -> Self {
        Self { path, root_length, block, parsed: OnceLock::new() }
    }

    /// The name in the archive.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The name below its gather root.
    pub fn relative(&self) -> &str {
        self.path.get(self.root_length..).unwrap_or(&self.path)
    }

    pub fn text(&self) -> String {
        self.block.text()
    }

    /// Its tree, if it is JSON or YAML. Parsed on first use and kept.
    pub fn root(&self) -> Option<Node<'_>> {
        self.parsed.get_or_init(|| self.load().map(Box::new)).as_deref().map(Document::root)
    }

    /// Its tree, not kept.
    pub fn load(&self) -> Option<Document> {
        Some(self.text()).filter(|text| !text.trim().is_empty()).and_then(|text| Document::parse(text, 1).ok())
    }
}
