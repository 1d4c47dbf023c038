//! The table of programs in `commands.yaml`, and the patterns that it is written in.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::glob_matches;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Program {
    names: Vec<String>,
    valued: Vec<String>,
    pub remote: bool,
    pub runs: Vec<String>,
    pub reads: Vec<String>,
    pub saves: Vec<String>,
    changes: Vec<String>,
    pub objects: BTreeMap<String, Option<String>>,
}

static PROGRAMS: LazyLock<Vec<Program>> = LazyLock::new(|| {
    crate::document::typed::from_str(include_str!("../../knowledge-base/commands.yaml"))
        .expect("a test reads the embedded table of commands")
});

impl Program {
    pub fn called(path: &str) -> Option<&'static Self> {
        let name = path.rsplit('/').next()?;
        PROGRAMS.iter().find(|program| program.names.iter().any(|known| known == name))
    }

    /// The patterns of the uses that are known to change something.
    pub fn changes(&self) -> impl Iterator<Item = &String> {
        self.changes.iter().chain(self.objects.keys())
    }
}

/// A program's arguments.
#[derive(Clone)]
pub struct Arguments {
    pub words: Vec<String>,
    /// The positions of those that are neither flags nor their values.
    pub operands: Vec<usize>,
}

impl Arguments {
    pub fn new(program: Option<&Program>, words: &[String]) -> Self {
        let (mut operands, mut positions) = (Vec::new(), 0..words.len());
        while let Some(at) = positions.next() {
            if program.is_some_and(|program| program.valued.contains(&words[at])) {
                positions.next();
            } else if !words[at].starts_with('-') {
                operands.push(at);
            }
        }
        Self { words: words.to_vec(), operands }
    }

    pub fn operands(&self) -> impl Iterator<Item = &str> {
        self.operands.iter().map(|at| self.words[*at].as_str())
    }

    /// How many operands the pattern takes, if it fits.
    pub fn fit(&self, pattern: &str) -> Option<usize> {
        let (mut operands, mut taken) = (self.operands(), 0);
        for glob in pattern.split_whitespace() {
            if glob.starts_with(['-', '*']) {
                self.words.iter().find(|word| glob_matches(glob, word))?;
            } else {
                operands.next().filter(|operand| glob == "_" || glob_matches(glob, operand))?;
                taken += 1;
            }
        }
        Some(taken)
    }

    pub fn fit_any<'p>(&self, patterns: impl IntoIterator<Item = &'p String>) -> Option<usize> {
        patterns.into_iter().find_map(|pattern| self.fit(pattern))
    }

    /// The value of a flag, written as `-n x`, `-nx`, `-n=x`, `--namespace x` or `--namespace=x`.
    pub fn value(&self, short: &str, long: &str) -> Option<&str> {
        self.words.iter().enumerate().find_map(|(at, word)| {
            let after_long = word.strip_prefix(long).filter(|rest| rest.is_empty() || rest.starts_with('='));
            match after_long.or_else(|| word.strip_prefix(short))? {
                "" => self.words.get(at + 1).map(String::as_str),
                rest => Some(rest.strip_prefix('=').unwrap_or(rest)),
            }
        })
    }
}
