//! Finds the files of one knowledge base folder, the embedded one or a team's own.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::mistake::{Mistake, SourceFile};
use crate::document::decode;

/// Each file's path below `knowledge-base/`, and its text.
static BUNDLED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The list of the keys and clauses that no case holds yet.
pub const SURVIVORS: &str = "survivors.txt";
const CASES_SUFFIX: &str = ".cases.yaml";
const SIGNATURES: &str = "signatures/";
const SHARED: [&str; 16] = [
    "functions",
    "products",
    "relations",
    "measures",
    "disabled",
    "kinds",
    "gathers",
    "columns",
    "views",
    "settings",
    "statuses",
    "domains",
    "trackers",
    "pasted",
    "update-graph",
    "update-risks",
];
/// Only the bundled folder has these. No signature may take their names, so that a private folder can have them later.
const RESERVED: [&str; 2] = ["redaction", "runbooks"];

/// Files by their path below the folder.
pub struct Folder {
    files: BTreeMap<String, SourceFile>,
    pub is_private: bool,
}

impl Folder {
    pub fn bundled() -> Self {
        let file = |&(name, text): &(&str, &'static str)| {
            (name.to_owned(), SourceFile { path: ["knowledge-base/", name].concat(), text: text.into() })
        };
        Self { files: BUNDLED.iter().map(file).collect(), is_private: false }
    }

    /// The bundled folder, and then each of a team's.
    pub fn all(private: &[PathBuf]) -> Result<Vec<Self>, Mistake> {
        [Ok(Self::bundled())].into_iter().chain(private.iter().map(|root| Self::read(root))).collect()
    }

    fn read(root: &Path) -> Result<Self, Mistake> {
        let unreadable = |path: &Path, error: &dyn std::fmt::Display| {
            let file = SourceFile { path: path.display().to_string(), text: "".into() };
            file.mistake_at(1, 1, format!("cannot be read as a folder of signatures: {error}"))
        };
        std::fs::read_dir(root).map_err(|error| unreadable(root, &error))?;
        let mut files = BTreeMap::new();
        for entry in walk_folder(root) {
            let path = entry.map_err(|error| unreadable(root, &error))?.into_path();
            let relative = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            let name = if relative == SURVIVORS { Some(relative) } else { usual_spelling(&relative) };
            if let Some(name) = name.filter(|_| path.is_file()) {
                let text = decode(&std::fs::read(&path).map_err(|error| unreadable(&path, &error))?).into_owned();
                let file = SourceFile { path: path.display().to_string(), text: text.into() };
                if let Some(twin) = files.insert(name, file) {
                    return Err(twin.mistake_at(
                        1,
                        1,
                        format!("it is there twice, also as {}; keep one", path.display()),
                    ));
                }
            }
        }
        Ok(Self { files, is_private: true })
    }

    pub fn get(&self, name: &str) -> Option<&SourceFile> {
        self.files.get(name)
    }

    /// `TOPIC.yaml` and the files below `TOPIC/`.
    pub fn on(&self, topic: &str) -> impl Iterator<Item = &SourceFile> {
        let near = self.files.range(topic.to_owned()..).take_while(move |(name, _)| name.starts_with(topic));
        near.filter(move |(name, _)| topic_of(name) == topic).map(|(_, file)| file)
    }

    /// The files on `errors`. In a folder without `signatures/`, one of those with an `id` is a signature.
    pub fn glossary(&self) -> impl Iterator<Item = &SourceFile> {
        let has = |file: &SourceFile, key: &str| file.text.lines().any(|line| line.starts_with(key));
        self.on("errors").filter(move |file| !self.is_private || (!has(file, "id:") && !has(file, "cases:")))
    }

    /// Each signature's id and file, with its cases. They are below `signatures/` if the folder has that.
    pub fn signatures(&self) -> impl Iterator<Item = (&str, &SourceFile, Option<&SourceFile>)> {
        let top = if self.files.keys().any(|name| name.starts_with(SIGNATURES)) { SIGNATURES } else { "" };
        self.files.iter().filter_map(move |(name, file)| {
            let is_taken = top.is_empty() && SHARED.iter().chain(&RESERVED).any(|topic| *topic == topic_of(name));
            let is_taken = is_taken || (top.is_empty() && self.glossary().any(|other| other.path == file.path));
            let is_signature = name.starts_with(top) && !name.ends_with(CASES_SUFFIX) && !is_taken;
            let stem = name.strip_suffix(".yaml").filter(|_| is_signature)?;
            Some((stem.rsplit('/').next()?, file, self.get(&format!("{stem}{CASES_SUFFIX}"))))
        })
    }

    /// The files that nothing reads. A copy of a bundled table is not one of them, since what it says is in force.
    pub fn unused(&self, bundled: &Self) -> impl Iterator<Item = &SourceFile> {
        let of_signatures = self.signatures().flat_map(|(_, file, cases)| [Some(file), cases]).flatten();
        let used: HashSet<_> = SHARED
            .iter()
            .flat_map(|topic| self.on(topic))
            .chain(of_signatures)
            .chain(self.glossary())
            .chain(self.get(SURVIVORS))
            .map(|file| &file.path)
            .collect();
        let is_copy = |name: &str, file: &SourceFile| {
            !name.starts_with(SIGNATURES) && bundled.get(name).is_some_and(|own| own.text == file.text)
        };
        let unused = self.files.iter().filter(move |(name, file)| !used.contains(&file.path) && !is_copy(name, file));
        unused.map(|(_, file)| file)
    }

    /// Everything that can change a result.
    pub fn knowledge(&self) -> impl Iterator<Item = &str> {
        self.files
            .iter()
            .filter(|(name, _)| !name.ends_with(CASES_SUFFIX) && *name != SURVIVORS)
            .map(|(_, file)| &*file.text)
    }
}

/// A private folder and all below it. Links are followed and hidden names skipped, which is what a mounted ConfigMap needs.
pub fn walk_folder(root: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> + use<> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_shown)
}

/// The name of a YAML file with its ending as `.yaml` or `.cases.yaml`, however that was typed.
fn usual_spelling(name: &str) -> Option<String> {
    let before = |name, endings: &[&str]| {
        let (stem, ending) = str::rsplit_once(name, '.')?;
        endings.iter().any(|known| ending.eq_ignore_ascii_case(known)).then_some(stem)
    };
    let stem = before(name, &["yaml", "yml"])?;
    Some(before(stem, &["cases"]).map_or_else(|| format!("{stem}.yaml"), |id| format!("{id}{CASES_SUFFIX}")))
}

fn topic_of(name: &str) -> &str {
    name.split(['/', '.']).next().unwrap_or(name)
}
