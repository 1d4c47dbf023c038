//! What each collector is called and what it asks for, from `gathers.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::{Request, Scope};
use crate::text::glob_matches;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collector {
    pub id: String,
    pub name: String,
    pub version_file: Option<String>,
    pub lacks: Option<String>,
    #[serde(default)]
    pub unrelated: bool,
    #[serde(default)]
    pub requests: Vec<KindsRequest>,
    #[serde(default)]
    pub together: Vec<String>,
    #[serde(default)]
    pub keeps: Vec<String>,
    #[serde(default)]
    covers: Covered,
}

/// Globs for what need not be asked for beside a collector.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Covered {
    namespaces: Vec<String>,
    resources: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindsRequest {
    pub kinds: Vec<String>,
    pub witness: String,
    pub witness_namespace: Option<String>,
    pub since: Option<u32>,
}

impl Collector {
    /// The most telling first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Collector>> = LazyLock::new(|| {
            serde_saphyr::from_str(include_str!("../../knowledge-base/gathers.yaml"))
                .expect("a test reads the embedded table of collectors")
        });
        &ALL
    }

    pub fn default_gather() -> &'static Self {
        &Self::all()[0]
    }

    /// Whether running it makes a request needless.
    pub fn covers(&self, request: &Request) -> bool {
        let fits = |globs: &[String], text: &str| globs.iter().any(|glob| glob_matches(glob, text));
        match request {
            Request::Namespace { name } => fits(&self.covers.namespaces, name),
            Request::Listing { resource, scope } => {
                let is_elsewhere = matches!(scope, Scope::Namespace { name } if !fits(&self.covers.namespaces, name));
                fits(&self.covers.resources, resource) && !is_elsewhere
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::Kind;

    #[test]
    fn requests_name_kinds_that_exist() {
        let requests = Collector::all().iter().flat_map(|collector| &collector.requests);
        for name in requests.flat_map(|request| request.kinds.iter().chain([&request.witness])) {
            let kind = Kind::parse(name);
            let is_known = Kind::well_known(Some(&kind.group), &kind.kind) == Some(&kind);
            assert!(is_known || kind.group.ends_with("open-cluster-management.io"), "{name}");
        }
    }
}
