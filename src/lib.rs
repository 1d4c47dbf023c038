//! Reads an OpenShift must-gather offline and names the root cause.
//!
//! Load a [`KnowledgeBase`] once, and [`analyze`] any number of bundles with it. The result is the JSON report as
//! Rust values, with secrets already masked.
//!
//! ```
#![doc = include_str!("example.rs")]
//! ```

#![warn(missing_docs)]

mod about;
mod analyze;
mod archive;
mod asking;
mod authoring;
mod batch;
mod cache;
mod cancel;
mod causal;
mod cli;
mod diff;
mod engine;
mod expr;
mod formats;
mod groups;
mod ignore;
mod import;
mod index;
mod ingest;
mod kb;
mod layout;
mod leads;
mod mcp;
pub mod model;
mod pack;
mod preflight;
mod products;
mod query;
mod redact;
mod report;
mod stored;
mod tables;
mod tickets;
mod version;
mod views;

pub use analyze::{Error, Options, analyze};
pub use archive::{Limits, Source};
pub use cancel::Cancel;
#[doc(hidden)]
pub use cli::main as run_cli;
pub use kb::{KnowledgeBase, KnowledgeBaseError};
use mgtriage_scan::{document, logs, secrets, text, time};
pub use time::Timestamp;
