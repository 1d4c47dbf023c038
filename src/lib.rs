//! Reads an OpenShift must-gather offline and names the root cause.

mod archive;
mod cancel;
mod document;
mod index;
mod ingest;
mod layout;
mod logs;
pub mod model;
mod redact;
mod report;
mod text;
mod time;

pub use archive::{ArchiveError, Limits, Source};
pub use cancel::Cancel;
pub use time::Timestamp;
