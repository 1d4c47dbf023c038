//! The parts of mgtriage that look at each byte of a text: YAML and JSON, logs, and secrets.
//!
//! They are a crate of their own so that a quick build can optimise them alone. This is no public API.

pub mod document;
pub mod logs;
pub mod secrets;
pub mod text;
pub mod time;

/// The top of the project, whichever of its two packages builds these tests.
#[cfg(test)]
fn project() -> &'static std::path::Path {
    let mut folders = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.find(|folder| folder.join("knowledge-base").is_dir()).expect("it is built in the project")
}
