//! The one folder that the server opens things in.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::archive::DAMAGE_NOTE;
use crate::query::suggestion;
use crate::report::wording::size;

pub struct Folder {
    real: PathBuf,
    /// As the user named it, perhaps through links.
    named: PathBuf,
}

impl Folder {
    pub fn new(path: &Path) -> Result<Self> {
        let real = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(real.is_dir(), "{} is not a folder; name the folder that holds the bundles", path.display());
        Ok(Self { real, named: path::absolute(path)? })
    }

    /// Whether a path lies in the folder, or would once it is made.
    pub fn holds(&self, path: &Path) -> bool {
        path.ancestors().find_map(|known| known.canonicalize().ok()).is_some_and(|real| real.starts_with(&self.real))
    }

    /// The real path of a bundle. Links within it, and links among the parts of a split archive, are never followed
    /// when it is read.
    pub(super) fn bundle(&self, asked: &str) -> Result<PathBuf> {
        ensure!(asked != "-", "standard input carries the protocol; save the bundle in the server's folder");
        let real = self.resolve(asked)?;
        ensure!(real.is_file() || real.is_dir(), "{asked} is neither a file nor a folder");
        // Reading a folder also opens these notes above it. Without them, a damaged bundle would pass for a whole one.
        let mut notes = real.ancestors().skip(1).map(|above| above.join(DAMAGE_NOTE)).filter(|note| note.is_file());
        ensure!(
            real.is_file() || notes.all(|note| self.holds(&note)),
            "{asked} was unpacked from a damaged archive, and the {DAMAGE_NOTE} above it lies outside the server's \
             folder; start the server in the folder that holds that file"
        );
        Ok(real)
    }

    /// Goes a step at a time, so that a refusal tells nothing of what exists outside.
    fn resolve(&self, asked: &str) -> Result<PathBuf> {
        let outside = || format!("{asked} leads outside the server's folder, {}", self.real.display());
        let path = Path::new(asked);
        let within = [&self.real, &self.named].into_iter().find_map(|root| path.strip_prefix(root).ok());
        let mut real = self.real.clone();
        for step in within.unwrap_or(path).components() {
            ensure!(!matches!(step, Component::RootDir | Component::Prefix(_)), outside());
            let next = real.join(step);
            real = match next.canonicalize() {
                Ok(next) if next.starts_with(&self.real) => next,
                Ok(_) => bail!(outside()),
                Err(_) if next.is_symlink() => bail!(outside()),
                Err(_) => {
                    let names: Vec<_> = self.entries(&real).into_iter().map(|(name, _)| name).collect();
                    let guess = suggestion(&step.as_os_str().to_string_lossy(), names.iter().map(String::as_str));
                    bail!("there is no {asked} in the server's folder, which `bundles` lists{guess}")
                }
            };
        }
        Ok(real)
    }

    /// A line for each file and folder in a folder.
    pub(super) fn listing(&self, asked: &str) -> Result<String> {
        let real = self.resolve(asked)?;
        ensure!(real.is_dir(), "{asked} is not a folder; `analyze` opens it");
        let within = real.strip_prefix(&self.real)?;
        let line = |(name, metadata): (String, fs::Metadata)| match metadata.is_dir() {
            true => format!("{}/\n", within.join(name).display()),
            false => format!("{}  ({})\n", within.join(name).display(), size(metadata.len())),
        };
        Ok(self.entries(&real).into_iter().map(line).collect())
    }

    fn entries(&self, folder: &Path) -> Vec<(String, fs::Metadata)> {
        let all = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| self.holds(&entry.path()));
        let named =
            all.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path().metadata().ok()?)));
        let mut entries: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries
    }
}
