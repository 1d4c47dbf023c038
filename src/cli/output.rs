//! Writing to the terminal, a pipe or a file.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::report::{Style, escape, write_atomically};
use crate::text::visible;

/// Writes to standard output. A reader that has gone away, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write to standard output"),
        _ => Ok(()),
    }
}

/// Writes a line to standard error. It may quote a bundle, so it is made harmless first.
pub fn warn(text: &str) {
    _ = writeln!(io::stderr(), "{}", escape::for_ci(&visible(text)));
}

pub fn save(path: &Path, content: &impl AsRef<[u8]>) -> Result<()> {
    write_atomically(path, content.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

/// Colour and width as the terminal and `NO_COLOR` have them.
pub fn terminal_style() -> Style {
    let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size().filter(|_| io::stdout().is_terminal()).map(|(width, _)| width.0.into());
    Style {
        colour: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        width: columns.or_else(measured),
        ..Style::default()
    }
}
