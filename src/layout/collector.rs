//! What each collector is called and what it asks for, from `gathers.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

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
    pub requests: Vec<Request>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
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
