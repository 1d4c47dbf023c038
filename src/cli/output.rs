//! Writing to the terminal, a pipe or a file.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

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

/// The files that `-o` names, each with the format of its extension.
pub fn destinations<'p, F: clap::ValueEnum>(
    paths: &'p [PathBuf],
    inputs: &[&Path],
    format_of: fn(&Path) -> Option<F>,
    extensions: &str,
) -> Result<Vec<(&'p Path, F)>> {
    let checked = |path: &'p PathBuf| {
        if let Some(word) = path.to_str().filter(|word| F::from_str(word, true).is_ok()) {
            bail!("-o takes a file to write, such as report.html; to print this format, use --format {word}");
        }
        let format =
            format_of(path).with_context(|| format!("{} names no format; end it in {extensions}", path.display()))?;
        check_destination(path, inputs).map(|()| (path.as_path(), format))
    };
    paths.iter().map(checked).collect()
}

pub fn check_destination(path: &Path, inputs: &[&Path]) -> Result<()> {
    if path.canonicalize().is_ok_and(|path| inputs.iter().any(|input| input.canonicalize().is_ok_and(|it| it == path)))
    {
        bail!("{} is the input, which is never overwritten", path.display());
    }
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => bail!("cannot write {}: there is no folder {}", path.display(), folder.display()),
        None => Ok(()),
    }
}

pub fn save(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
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
