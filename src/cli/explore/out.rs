//! Standard output, for an answer that comes a piece at a time.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::table::table;
use crate::index::Pack;
use crate::report::escape;
use crate::text::visible;

const FAILED: &str = "cannot write to standard output";

/// Makes control characters visible, and lets nothing out that may have come from a damaged index.
pub struct Out<'a> {
    pack: &'a Pack,
    stdout: BufWriter<StdoutLock<'static>>,
    pub has_written: bool,
}

impl<'a> Out<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self { pack, stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()), has_written: false }
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        ensure!(!self.pack.is_damaged());
        self.has_written = true;
        self.stdout.write_all(visible(text).as_bytes()).context(FAILED)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.write(&json(value))
    }

    /// Writes nothing if there is no row.
    pub fn table<R: Into<Vec<String>>>(
        &mut self,
        headings: &[&str],
        rows: impl ExactSizeIterator<Item = R>,
    ) -> Result<()> {
        if rows.len() == 0 { Ok(()) } else { self.write(&table(headings, rows)) }
    }

    /// Writes the next item of a JSON array that is the whole answer, on a line of its own.
    pub fn item(&mut self, json: &str) -> Result<()> {
        self.write(if self.has_written { ",\n  " } else { "[\n  " })?;
        self.write(json)
    }

    pub fn end_items(&mut self) -> Result<()> {
        self.write(if self.has_written { "\n]\n" } else { "[]\n" })
    }

    pub fn flush(&mut self) -> Result<()> {
        self.stdout.flush().context(FAILED)
    }
}

pub fn json(value: &impl Serialize) -> String {
    escape::json(serde_json::to_string_pretty(value).unwrap_or_default()) + "\n"
}

pub fn json_line(value: &impl Serialize) -> String {
    escape::json(serde_json::to_string(value).unwrap_or_default())
}
