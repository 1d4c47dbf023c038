//! Runs the same pipeline through the library, for tests that only read the JSON report on many small inputs.
//! Each start of an unoptimised program costs more than such an analysis.

use std::path::Path;
use std::sync::LazyLock;

use mgtriage::model::Analysis;
use mgtriage::{KnowledgeBase, Options, Source};
use serde_json::{Value, json};

use crate::packing::Files;
use crate::program::folder_with;

static KB: LazyLock<KnowledgeBase> = LazyLock::new(|| KnowledgeBase::load(&[]).expect("the bundled knowledge loads"));

#[track_caller]
fn analyze(source: &Source) -> Analysis {
    mgtriage::analyze(source, &KB, &Options::default()).expect("the bundle can be read")
}

#[track_caller]
pub fn analysis_of(files: Files) -> Analysis {
    analyze(&Source::Memory { name: "bundle".into(), files })
}

/// The JSON report on a bundle.
#[track_caller]
pub fn report(bundle: impl AsRef<Path>) -> Value {
    json!(analyze(&Source::Path(bundle.as_ref().into())))
}

/// The JSON report on a file of this name and content.
#[track_caller]
pub fn report_on(name: &str, content: &[u8]) -> Value {
    report(folder_with(name, content).path().join(name))
}
