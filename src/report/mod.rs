//! Renders a finished, masked analysis. Each format owns its escaping and its size budget.

mod about;
mod advice;
mod chain;
mod chart;
mod episodes;
pub(crate) mod escape;
mod file;
mod html;
mod junit;
pub(crate) mod leads;
pub(crate) mod markup;
pub(crate) mod page;
mod question;
mod quotation;
mod reply;
mod sarif;
mod state;
mod template;
mod terminal;
#[cfg(test)]
mod tests;
mod ticket;
mod undetermined;
pub(crate) mod wording;

use std::path::Path;

use serde::Serialize;

pub use file::{Staged, is_report, remove_leftovers, resolve, write_atomically, write_privately};
pub use template::render_template;

use crate::model::{Analysis, Preflight};
use markup::Dialect;

/// A kind of report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A summary for the terminal.
    #[default]
    Text,
    /// The whole result, for programs.
    Json,
    /// A comment for GitHub or GitLab.
    #[value(alias = "md")]
    Markdown,
    /// One self-contained page.
    Html,
    /// A comment in Jira's wiki markup.
    Jira,
    /// A comment without markup, for Bugzilla or mail.
    Plain,
    /// A message to the customer, in at most 30 lines of plain text.
    Reply,
    /// SARIF 2.1.0, for code-scanning dashboards.
    Sarif,
    /// JUnit XML, with a test case for each signature.
    Junit,
}

impl Format {
    /// The extensions that `from_extension` knows, for messages.
    pub const EXTENSIONS: &str = ".html, .json, .md, .txt, .jira, .plain, .reply, .sarif or .xml";

    /// The format that a file's name asks for.
    pub fn from_extension(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        match name.rsplit_once('.')?.1 {
            "json" if name.ends_with(".sarif.json") => Some(Self::Sarif),
            "txt" => Some(Self::Text),
            "htm" => Some(Self::Html),
            "xml" => Some(Self::Junit),
            extension => clap::ValueEnum::from_str(extension, true).ok(),
        }
    }
}

/// How to render, where a format leaves a choice.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// Colour the text format.
    pub colour: bool,
    /// The terminal's width, for the text format.
    pub width: Option<usize>,
    /// Show everything in the text format, not one screen of it.
    pub verbose: bool,
    /// Ignore the trackers' limits on the size of a comment.
    pub unlimited: bool,
    /// A team's own template for the reply: its name and its text.
    pub reply_template: Option<(String, String)>,
}

/// Why a report could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// A template is wrong. The message says where.
    #[error("{0}")]
    Template(String),
    /// The result could not be written as JSON.
    #[error("cannot write JSON: {0}")]
    Json(#[from] serde_json::Error),
}

impl From<tera::Error> for ReportError {
    fn from(error: tera::Error) -> Self {
        Self::Template(error.to_string())
    }
}

/// The report on an analysis that has been through masking.
pub fn render(analysis: &Analysis, format: Format, style: &Style) -> Result<String, ReportError> {
    Ok(match format {
        Format::Text => terminal::render(analysis, style),
        Format::Json if let Some(preflight) = Preflight::of(analysis) => json(&preflight)?,
        Format::Json => json(analysis)?,
        Format::Markdown => ticket::render(analysis, Dialect::Markdown, style),
        Format::Jira => ticket::render(analysis, Dialect::Jira, style),
        Format::Plain => ticket::render(analysis, Dialect::Plain, style),
        Format::Reply => reply::render(analysis, style)?,
        Format::Html => html::render(analysis, style)?,
        Format::Sarif => json(&sarif::log(analysis))?,
        Format::Junit => junit::render(analysis),
    })
}

/// Indented JSON that is safe to print to a terminal or a CI log.
pub(crate) fn json(value: &impl Serialize) -> Result<String, ReportError> {
    Ok(escape::json(serde_json::to_string_pretty(value)?) + "\n")
}
