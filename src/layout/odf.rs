//! OpenShift Data Foundation's gather: inspections nested in one another, and the output of Ceph's commands.

use super::{Layout, Role};

pub struct Odf;

impl Layout for Odf {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["ceph", "must_gather_commands" | "must_gather_commands_json_output", command] => {
                // `ceph auth list` prints the cluster's keys.
                Some(if command.starts_with("ceph_auth_") { Role::Skip } else { Role::File })
            }
            ["ceph", "logs", _] => Some(Role::File),
            ["ceph_logs", folder, ..] => match folder.split_once('_')? {
                ("kernel", node) => Some(Role::journal("kernel", Some(node))),
                ("journal", node) => Some(Role::journal("", Some(node))),
                _ => None,
            },
            // Tables, descriptions and error messages are appended to the YAML here.
            ["namespaces", _, "oc_output", _] => Some(Role::Unknown),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_odf = matches!(
            path,
            ["ceph", "must_gather_commands" | "must_gather_commands_json_output", _]
                | ["cluster-scoped-resources", "oc_output", _]
                | ["namespaces", _, "oc_output", _]
        );
        is_odf.then_some("odf")
    }
}
