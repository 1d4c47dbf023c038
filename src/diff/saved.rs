//! Tells a saved JSON report from a bundle, and loads it.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::archive::Source;
use crate::document::decode;
use crate::model::{Analysis, SCHEMA_VERSION};

#[derive(Debug, thiserror::Error)]
pub enum SavedError {
    #[error(
        "{name} is a report of version {version}, and this mgtriage reads version {SCHEMA_VERSION}; update mgtriage"
    )]
    Newer { name: String, version: u64 },
    #[error(
        "{name} is a report from `mgtriage preflight`, which lacks what the other formats show; run that command on the bundle again"
    )]
    Preflight { name: String },
    #[error("{name} is not a whole JSON report from `mgtriage analyze`: {problem}")]
    Damaged { name: String, problem: String },
}

/// None if it is no saved report, in which case it can still be read as a bundle.
pub fn saved_report(source: &Source) -> Result<Option<Analysis>, SavedError> {
    match source {
        Source::Stdin => load(&source.name(), io::stdin().lock()),
        Source::Path(path) if path.is_file() => {
            File::open(path).map_or(Ok(None), |file| load(&source.name(), BufReader::new(file)))
        }
        _ => Ok(None),
    }
}

fn load(name: &str, mut input: impl BufRead) -> Result<Option<Analysis>, SavedError> {
    if !input.fill_buf().is_ok_and(opens_like_a_report) {
        return Ok(None);
    }
    let damaged = |error: &dyn std::fmt::Display| SavedError::Damaged { name: name.into(), problem: error.to_string() };
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    let text = decode(&bytes);

    #[derive(Deserialize)]
    struct Head {
        schema_version: u64,
        #[serde(default)]
        clusters: Vec<ClusterHead>,
    }
    #[derive(Deserialize)]
    struct ClusterHead {
        checks: Option<IgnoredAny>,
    }
    match serde_json::from_str(&text) {
        Ok(Head { schema_version: version, .. }) if version > SCHEMA_VERSION.into() => {
            Err(SavedError::Newer { name: name.into(), version })
        }
        Ok(Head { clusters, .. }) if clusters.iter().any(|it| it.checks.is_some()) => {
            Err(SavedError::Preflight { name: name.into() })
        }
        _ => serde_json::from_str(&text).map(Some).map_err(|error| damaged(&error)),
    }
}

/// The first key is `bundle` once a tool has sorted them.
fn opens_like_a_report(head: &[u8]) -> bool {
    let head: String = decode(&head[..head.len().min(256)]).split_whitespace().collect();
    head.starts_with(r#"{"schema_version":"#) || head.starts_with(r#"{"bundle":{"#)
}
