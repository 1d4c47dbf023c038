//! The files that a command will write. Whatever would cost the user a file is refused before the work starts.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;

use crate::archive::parts_of;
use crate::pack::is_pack;
use crate::report::{self, is_report, resolve};

/// A mapping file: from stand-ins to real names.
pub type StandIns = BTreeMap<String, String>;

pub struct Destinations {
    /// Files and folders that are read.
    inputs: Vec<PathBuf>,
    reads_stdin: bool,
    taken: Vec<PathBuf>,
}

impl Destinations {
    /// `-` among the inputs is standard input.
    pub fn beside(inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        let (stdin, named): (Vec<_>, Vec<_>) = inputs.into_iter().partition(|input| input == Path::new("-"));
        let inputs = named.iter().flat_map(|input| parts_of(input)).map(|input| resolve(&input)).collect();
        Self { inputs, reads_stdin: !stdin.is_empty(), taken: Vec::new() }
    }

    /// The files that `-o` names, each with the format of its extension.
    pub fn reports<'p, F: clap::ValueEnum>(
        &mut self,
        paths: &'p [PathBuf],
        format_of: fn(&Path) -> Option<F>,
        extensions: &str,
    ) -> Result<Vec<(&'p Path, F)>> {
        let checked = |path: &'p PathBuf| {
            if let Some(word) = path.to_str().filter(|word| F::from_str(word, true).is_ok()) {
                bail!("-o takes a file to write, such as report.html; to print this format, use --format {word}");
            }
            let format = format_of(path)
                .with_context(|| format!("{} names no format; end it in {extensions}", path.display()))?;
            self.claim(path)?;
            if stand_ins_in(path).is_some_and(|stand_ins| !stand_ins.is_empty()) {
                bail!("{} is a mapping of stand-ins, which is never overwritten", path.display());
            }
            Ok((path.as_path(), format))
        };
        paths.iter().map(checked).collect()
    }

    /// An evidence pack. A gather has the same ending, and must not be lost to a slip.
    pub fn pack(&mut self, path: &Path) -> Result<()> {
        self.claim(path)?;
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) && !is_pack(path) {
            bail!("{} exists and is no evidence pack, so it is not overwritten; name a new file", path.display());
        }
        Ok(())
    }

    /// The stand-ins that the file holds already. Nothing else may be there.
    pub fn mapping(&mut self, path: &Path) -> Result<StandIns> {
        self.claim(path)?;
        if !path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            return Ok(StandIns::new());
        }
        stand_ins_in(path).with_context(|| format!("{} exists and is no mapping; name a new file", path.display()))
    }

    fn claim(&mut self, path: &Path) -> Result<()> {
        let (target, shown) = (resolve(path), path.display());
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            bail!("cannot write {shown}: there is no folder {}", folder.display());
        }
        if path.is_dir() {
            bail!("cannot write {shown}: it is a folder");
        }
        // Opening a pipe would wait for its other end.
        let existing = target.is_file().then(|| Handle::from_path(&target).ok()).flatten();
        let is_stream = |stream: std::io::Result<Handle>| existing.is_some() && existing == stream.ok();
        if self.inputs.contains(&target) || (self.reads_stdin && is_stream(Handle::stdin())) {
            bail!("{shown} is the input, which is never overwritten");
        }
        if target.is_file()
            && self.inputs.iter().any(|input| target.starts_with(input))
            && !is_report(&target)
            && !is_pack(&target)
        {
            bail!("{shown} is a file of the input, which is never overwritten");
        }
        // The usual file systems of macOS and Windows ignore case.
        let is_same = |other: &PathBuf| {
            *other == target || (!cfg!(target_os = "linux") && other.as_os_str().eq_ignore_ascii_case(&target))
        };
        if self.taken.iter().any(is_same) || is_stream(Handle::stdout()) {
            bail!("{shown} is named for two outputs, and one would overwrite the other");
        }
        self.taken.push(target);
        Ok(())
    }
}

fn stand_ins_in(path: &Path) -> Option<StandIns> {
    let file = fs::File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    serde_json::from_reader(std::io::BufReader::new(file)).ok()
}

pub fn save_mapping(path: &Path, mapping: &impl serde::Serialize) -> Result<()> {
    let text = report::json(mapping)?;
    report::write_privately(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
}
