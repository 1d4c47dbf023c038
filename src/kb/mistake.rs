//! The files of a knowledge base, and mistakes in them, shown with file, line and caret.

use std::borrow::Cow;
use std::fmt;

use serde::de::DeserializeOwned;

use super::spec::FORMAT;
use crate::document::{Document, typed};
use crate::expr::CompileError;
use crate::text::{shorten, visible};

#[derive(Clone)]
pub struct SourceFile {
    pub path: String,
    pub text: Cow<'static, str>,
}

/// One thing that is wrong in a knowledge base's file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    path: String,
    line: usize,
    column: usize,
    message: String,
    source_line: String,
}

/// Why a knowledge base was refused. It prints each mistake with its file, line and a caret.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n\n"))]
pub struct KnowledgeBaseError(pub(crate) Vec<Mistake>);

impl SourceFile {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        // A later format has keys that this release would call mistakes.
        let of_format = || self.check_format(self.stated_format()?).err();
        self.parse_any_format().map_err(|mistake| of_format().unwrap_or(mistake))
    }

    pub fn parse_any_format<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        typed::from_str(&self.text).map_err(|misfit| self.mistake_at(misfit.line, misfit.column, misfit.message))
    }

    pub fn stated_format(&self) -> Option<u32> {
        Document::parse(self.text.to_string(), 1).ok()?.root().get("format")?.as_u64()?.try_into().ok()
    }

    pub fn check_format(&self, format: u32) -> Result<(), Mistake> {
        self.check_format_is(format, FORMAT)
    }

    pub fn check_format_is(&self, format: u32, known: u32) -> Result<(), Mistake> {
        let message = || format!("this release reads format {known}, not {format}; a newer mgtriage may be needed");
        if format == known { Ok(()) } else { Err(self.mistake("format", "", message())) }
    }

    /// A mistake in the field at `place` (such as `match.0.where`), pointing at `culprit` inside it.
    pub fn mistake(&self, place: &str, culprit: &str, message: impl Into<String>) -> Mistake {
        let document = Document::parse(self.text.to_string(), 1).unwrap_or_else(|_| Document::empty());
        let mut node = document.root();
        for step in place.split('.') {
            let child = step.parse().ok().and_then(|position| node.items().nth(position)).or_else(|| node.get(step));
            node = child.unwrap_or(node);
        }
        let start = (node.line() as usize).max(1);
        let needle: String = culprit.trim().lines().next().unwrap_or_default().chars().take(16).collect();
        let needle = if needle.is_empty() { node.key().unwrap_or_default().into_owned() } else { needle };
        let mut below = self.text.lines().zip(1..).skip(start - 1).take(if place.is_empty() { usize::MAX } else { 20 });
        let found = below.find_map(|(text, line)| Some((line, text[..text.find(&needle)?].chars().count() + 1)));
        let (line, column) = found.unwrap_or((start, 1));
        self.mistake_at(line, column, message.into())
    }

    pub fn bad_expression(&self, place: &str, error: CompileError) -> Mistake {
        self.mistake(place, &error.culprit, error.message)
    }

    pub fn mistake_at(&self, line: usize, column: usize, message: String) -> Mistake {
        let source_line = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().to_owned();
        Mistake { path: self.path.clone(), line, column, message, source_line }
    }
}

impl Mistake {
    /// Without the line of the file and the caret.
    pub fn briefly(self) -> Self {
        Self { source_line: String::new(), ..self }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, line, column, message, source_line } = self;
        write!(f, "{}:{line}:{column}: {}", visible(path), visible(message))?;
        if !source_line.is_empty() {
            let shown = shorten(source_line, column + 100);
            write!(f, "\n{line:>5} | {}\n      | {}^", visible(&shown), " ".repeat(column.saturating_sub(1)))?;
        }
        Ok(())
    }
}
