//! The names that a customer chose, to keep them out of search strings and drafted signatures.

use std::collections::HashSet;

use crate::index::{Cluster, is_platform_namespace};

pub struct OwnNames<'a>(HashSet<&'a str>);

impl<'a> OwnNames<'a> {
    pub fn of(cluster: &'a Cluster) -> Self {
        let mut names = HashSet::new();
        for object in cluster.objects().iter().filter(|object| object.kind().kind != "Event") {
            let namespace = if object.kind().kind == "Namespace" { object.name() } else { object.namespace() };
            if object.kind().kind == "Node" || !(namespace.is_empty() || is_platform_namespace(namespace)) {
                names.extend([object.name(), namespace]);
            }
        }
        names.extend(cluster.facts().name.as_deref());
        Self(names)
    }

    /// `text` with `stand_in` for each of the names.
    pub fn replace(&self, text: &str, stand_in: &str) -> String {
        let ends_a_name = |c: char| !c.is_alphanumeric() && c != '-';
        let replace = |piece: &str| {
            let word = piece.strip_suffix(ends_a_name).unwrap_or(piece);
            let is_name = word.len() > 2 && self.0.contains(word);
            if is_name { format!("{stand_in}{}", &piece[word.len()..]) } else { piece.to_owned() }
        };
        text.split_inclusive(ends_a_name).map(replace).collect()
    }
}
