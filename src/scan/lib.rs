//! The parts of mgtriage that look at each byte of a text: YAML and JSON, logs, and secrets.
//!
//! They are a crate of their own so that a quick build can optimise them alone. This is no public API.

pub mod document;
pub mod logs;
pub mod secrets;
pub mod text;
pub mod time;
