//! What each collector is called and what it asks for, from `gathers.yaml`.

use serde::Deserialize;

use super::Table;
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GathersFile {
    #[serde(rename = "format")]
    _format: u32,
    collectors: Vec<Collector>,
}

/// The most telling first, which is the default must-gather.
impl Table for Vec<Collector> {
    const NAME: &str = "gathers";
    type File = GathersFile;

    fn add(&mut self, file: GathersFile) -> Result<(), String> {
        let mut place = self.iter().position(|known| known.id == Collector::PRODUCT).unwrap_or(0);
        for collector in file.collectors {
            match self.iter_mut().find(|known| known.id == collector.id) {
                Some(known) => *known = collector,
                None => {
                    self.insert(place, collector);
                    place += 1;
                }
            }
        }
        Ok(())
    }
}

impl Collector {
    /// The id of any product's gather that has no entry of its own.
    pub const PRODUCT: &str = "product";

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
    use crate::tables::Kind;

    #[test]
    fn requests_name_kinds_that_exist() {
        let tables = crate::kb::bundled_tables();
        let requests = tables.collectors.iter().flat_map(|collector| &collector.requests);
        for name in requests.flat_map(|request| request.kinds.iter().chain([&request.witness])) {
            let kind = Kind::parse(name);
            let is_known = tables.kinds.names(&kind).is_some();
            assert!(is_known || kind.group.ends_with("open-cluster-management.io"), "{name}");
        }
    }
}
