//! Reads an OpenShift must-gather offline and names the root cause.

mod cancel;
pub mod model;
mod text;
mod time;

pub use cancel::Cancel;
pub use time::Timestamp;
