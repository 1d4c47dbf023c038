//! What to ask for when a bundle lacks something. Nothing is asked for twice, and nothing that would give a secret away.

use super::world::World;
use crate::index::{Coverage, Kind, Object};
use crate::model::{Need, Request, Scope};

impl World<'_> {
    /// What to gather, unless `coverage` already vouches that the listing is whole.
    pub fn lack(&self, coverage: &Coverage, kind: &Kind, namespace: Option<&str>) -> Option<Need> {
        (!coverage.is_whole()).then(|| self.need_of_kind(kind, namespace))
    }

    pub fn need_of_kind(&self, kind: &Kind, namespace: Option<&str>) -> Need {
        let (resource, is_cluster_scoped) = (self.cluster.resource(kind), self.cluster.namespaced(kind) == Some(false));
        let namespace = namespace.filter(|namespace| !namespace.is_empty() && !is_cluster_scoped);
        let listing = |scope| Request::Listing { resource: self.cluster.resource_to_ask_for(kind), scope };
        let is_confidential = self.cluster.tables().kinds.is_confidential(kind);
        match namespace {
            Some(namespace) if is_confidential => self.need_in_namespace(&resource, namespace),
            Some(name) => {
                self.need(format!("{resource} in namespace {name}"), listing(Scope::Namespace { name: name.into() }))
            }
            None if is_confidential => self.need(resource, Request::DEFAULT_GATHER),
            None if is_cluster_scoped => self.need(resource, listing(Scope::Cluster)),
            None if self.cluster.of_kind(kind).is_empty() => self.need(resource, listing(Scope::AllNamespaces)),
            None => self.need(format!("{resource} in some namespaces"), listing(Scope::AllNamespaces)),
        }
    }

    /// What would show the rest of a partial object.
    pub fn need_of_fields(&self, object: &Object) -> Need {
        let need = self.need_of_kind(object.kind(), Some(object.namespace()));
        let need = match self.cluster.tables().pasted.is_own_kind(object.kind()) {
            true => self.need("the objects around the pasted text", Request::DEFAULT_GATHER),
            false => Need { missing: format!("the YAML of {}", need.missing), ..need },
        };
        Need { is_field: true, ..need }
    }

    /// Logs, and Secrets without their values, come only with a whole namespace.
    pub fn need_in_namespace(&self, what: &str, namespace: &str) -> Need {
        self.need(format!("{what} in namespace {namespace}"), Request::Namespace { name: namespace.into() })
    }

    pub fn need(&self, missing: impl Into<String>, request: Request) -> Need {
        match self.cluster.facts().was_asked(&request) {
            true => Need::past_help(format!("the gather that collects it returned no {}", missing.into())),
            false => Need::new(missing, request),
        }
    }
}
