//! Reads an OpenShift must-gather offline and names the root cause.

mod analyze;
mod archive;
mod authoring;
mod batch;
mod cancel;
mod causal;
mod cli;
mod diff;
mod document;
mod engine;
mod expr;
mod formats;
mod ignore;
mod index;
mod ingest;
mod kb;
mod layout;
mod logs;
pub mod model;
mod query;
mod redact;
mod report;
mod text;
mod time;
mod version;
mod views;

pub use analyze::{Error, Options, analyze};
pub use archive::{ArchiveError, Limits, Source};
pub use cancel::Cancel;
#[doc(hidden)]
pub use cli::main as run_cli;
pub use kb::{KnowledgeBase, KnowledgeBaseError};
pub use time::Timestamp;
