//! kubectl-gather: a folder for each cluster, a file for each object, and no folder for the core group.

use super::{Layout, Notes, Role, Root, stem};

pub struct KubectlGather;

const ID: &str = "kubectl-gather";

impl Layout for KubectlGather {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["namespaces", namespace, "pods", pod, container, file] => {
                Some(Role::container(namespace, pod, container, stem(file, ".log")? == "previous"))
            }
            ["cluster", ..] => self.mark(path).map(|_| Role::objects()),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_own = match *path {
            ["cluster", "namespaces" | "nodes" | "persistentvolumes", file] => file.ends_with(".yaml"),
            // Others have a folder for the API's version where it has one for the kind.
            ["cluster", group, plural, file] => {
                group.ends_with(".k8s.io") && plural.ends_with('s') && file.ends_with(".yaml")
            }
            ["namespaces", _, "pods" | "configmaps" | "serviceaccounts", file] => file.ends_with(".yaml"),
            _ => false,
        };
        is_own.then_some(ID)
    }

    fn study(&self, _root: &Root<'_>, notes: &mut Notes) {
        notes.apart |= notes.collectors.contains(ID);
    }
}
