//! The installer's log bundle: journals and containers of the bootstrap and control-plane hosts.

use super::{Layout, Listing, Proof, Role, stem};

pub struct Bootstrap;

impl Layout for Bootstrap {
    fn role(&self, path: &[&str]) -> Option<Role> {
        let (host, folder, file) = match *path {
            // Manifests say what should be, not what is.
            ["rendered-assets", _, ..] | ["etc", "kubernetes", _, ..] => return Some(Role::Skip),
            ["bootstrap", "services", file] if file.ends_with(".json") => return Some(Role::File),
            ["bootstrap", folder, file] => ("bootstrap", folder, file),
            ["control-plane", address, folder, file] => (address, folder, file),
            _ => return None,
        };
        match (folder, stem(file, ".log")) {
            ("journals", Some("journal")) => Some(Role::journal("", Some(host))),
            ("journals", Some(unit)) => Some(Role::journal(unit, Some(host))),
            ("containers" | "pods", Some(name)) => {
                Some(Role::container("", "", name.rsplit_once('-').map_or(name, |(container, _id)| container), false))
            }
            ("containers" | "pods", None) => file.ends_with(".inspect").then_some(Role::Skip),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_installers = match path {
            ["bootstrap", "journals", _] | ["control-plane", _, "journals", _] => true,
            ["bootstrap", "services", file] => {
                ["bootkube.json", "node-image-pull.json", "release-image.json"].contains(file)
            }
            _ => false,
        };
        is_installers.then_some("bootstrap")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let ["resources", file] = *path else { return None };
        Some(Listing::new("", None, stem(file, ".json")?, Proof::NotEmpty))
    }
}
