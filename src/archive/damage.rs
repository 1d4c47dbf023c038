//! The note in an unpacked folder that says what its archive lacked, since the files themselves cannot show that.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Walk;
use crate::model::{Gap, GapKind};

pub const DAMAGE_NOTE: &str = "MGTRIAGE-INCOMPLETE.json";
const VERSION: u32 = 1;
const MAX_NOTE_BYTES: u64 = 4 << 20;

/// The fields are those of a [`Walk`], with paths that start at the note's folder.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Damage {
    version: u32,
    pub cut_short: Option<String>,
    pub gaps: Vec<Gap>,
    pub cut_archives: Vec<Gap>,
}

impl Damage {
    pub fn unfinished() -> Self {
        Self::cut_short("the folder was not unpacked to its end")
    }

    fn cut_short(why: &str) -> Self {
        Self { version: VERSION, cut_short: Some(why.to_owned()), ..Self::default() }
    }

    /// `None` if the archive was whole.
    pub fn of(walk: &Walk) -> Option<Self> {
        let gaps: Vec<_> = walk.gaps.iter().filter(|gap| gap.kind == GapKind::Damaged).cloned().collect();
        let (cut_short, cut_archives) = (walk.cut_short.clone(), walk.cut_archives.clone());
        let is_whole = cut_short.is_none() && gaps.is_empty() && cut_archives.is_empty();
        (!is_whole).then_some(Self { version: VERSION, cut_short, gaps, cut_archives })
    }

    /// A note that makes no sense still says that something is missing.
    pub fn read(note: impl Read) -> Self {
        let mut bytes = Vec::new();
        _ = note.take(MAX_NOTE_BYTES).read_to_end(&mut bytes);
        let damage = serde_json::from_slice(&bytes).ok().filter(|damage: &Self| damage.version == VERSION);
        damage.unwrap_or_else(|| Self::cut_short(&format!("the folder is marked by {DAMAGE_NOTE}")))
    }

    /// What the notes in the folders above say of `folder`.
    pub fn above(folder: &Path) -> Vec<Self> {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let noted = |above: &Path| {
            let note = Some(above.join(DAMAGE_NOTE)).filter(|note| note.is_file())?;
            let inside = folder.strip_prefix(above).ok()?.to_string_lossy().replace('\\', "/");
            Some(Self::read(File::open(note).ok()?).seen_from(&format!("{inside}/")))
        };
        folder.ancestors().skip(1).filter_map(noted).collect()
    }

    fn seen_from(mut self, folder: &str) -> Self {
        let around = self.cut_archives.iter().find(|cut| folder.starts_with(&format!("{}!/", cut.path)));
        self.cut_short = self.cut_short.or(around.map(|cut| format!("the archive is {}", cut.problem)));
        self.with_paths(|path| path.strip_prefix(folder).map(str::to_owned))
    }

    /// The same damage, for a note that lies at `prefix`.
    pub fn below(self, prefix: &str) -> Self {
        self.with_paths(|path| Some(format!("{prefix}{path}")))
    }

    fn with_paths(self, moved: impl Fn(&str) -> Option<String>) -> Self {
        let all =
            |gaps: Vec<Gap>| gaps.into_iter().filter_map(|gap| Some(Gap { path: moved(&gap.path)?, ..gap })).collect();
        Self { gaps: all(self.gaps), cut_archives: all(self.cut_archives), ..self }
    }
}
