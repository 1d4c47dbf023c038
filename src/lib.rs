//! Reads an OpenShift must-gather offline and names the root cause.
//!
//! Load a [`KnowledgeBase`] once, and [`analyze`] any number of bundles with it. The result is the JSON report as
//! Rust values, with secrets already masked.
//!
//! ```
//! use mgtriage::model::Severity;
//! use mgtriage::{KnowledgeBase, Options, Source, analyze};
//!
//! let kb = KnowledgeBase::load(&[])?;
//! let analysis = analyze(&Source::Path("samples/node-lost.tar.gz".into()), &kb, &Options::default())?;
//!
//! let cluster = &analysis.clusters[0];
//! let causes: Vec<_> = cluster.roots().filter(|root| root.severity > Severity::Info).collect();
//! assert_eq!(causes.len(), 1);
//! assert_eq!(causes[0].subjects[0].to_string(), "Node worker-1");
//! for symptom in cluster.symptoms_of(causes[0]) {
//!     println!("{}", symptom.title);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
