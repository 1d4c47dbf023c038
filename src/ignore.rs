//! Ignore files: findings that someone has chosen to ignore, each with a reason. They stay in reports and pass the gate.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::document::decode;
use crate::model::{Analysis, Class, Finding, Severity, Subject};
use crate::text::glob_matches;

const FORMAT: u64 = 1;

/// The rules of one ignore file. The default ignores nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IgnoreFile {
    #[serde(default)]
    format: u64,
    #[serde(default)]
    ignore: Vec<Rule>,
}

/// Ignores the findings that fit all that it names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    id: Option<String>,
    signature: Option<String>,
    #[serde(default)]
    subjects: Vec<String>,
    up_to: Option<Severity>,
    reason: String,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use the ignore file {}: {problem}", path.display())]
pub struct IgnoreError {
    path: PathBuf,
    problem: String,
}

impl IgnoreFile {
    pub fn read(path: &Path) -> Result<Self, IgnoreError> {
        let text = std::fs::read(path).map(decode).map_err(|error| error.to_string());
        text.and_then(|text| Self::parse(&text)).map_err(|problem| IgnoreError { path: path.to_owned(), problem })
    }

    fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Head {
            format: Option<u64>,
        }
        // Read alone first, since a newer file may have keys that this one would call mistakes. This skips the rest as
        // untyped values, among which the id `3712e904` is a number out of range, so a failure here decides nothing.
        let head = serde_saphyr::from_str::<Head>(text)
            .ok()
            .or_else(|| serde_saphyr::from_str(text.lines().find(|line| line.starts_with("format:"))?).ok());
        head.map_or(Ok(()), |head| check_format(head.format.unwrap_or(0)))?;
        let file: Self = serde_saphyr::from_str(text).map_err(|error| error.to_string())?;
        check_format(file.format)?;
        let mistake = file.ignore.iter().zip(1..).find_map(|(rule, n)| Some(format!("rule {n} {}", rule.mistake()?)));
        mistake.map_or(Ok(file), Err)
    }

    /// Marks what the rules ignore, and the plain symptoms beneath it. A bug or a wrong setting beneath it has a remedy
    /// of its own, and stays open. Verdicts describe the cluster, and stay as they are.
    pub fn apply(&self, analysis: &mut Analysis) {
        for cluster in &mut analysis.clusters {
            let mut ignored: HashMap<String, &Rule> = HashMap::new();
            // A cause always comes before its symptoms.
            for finding in &mut cluster.findings {
                let own = self.ignore.iter().find(|rule| rule.fits(finding));
                let inherited = finding.caused_by.as_ref().and_then(|cause| ignored.get(cause).copied());
                let inherited = inherited.filter(|rule| finding.class <= Class::Symptom && rule.allows(finding));
                if let Some(rule) = own.or(inherited) {
                    let through = if own.is_some() { "" } else { " (ignored with its cause)" };
                    finding.ignored = Some(format!("{}{through}", rule.reason.trim()));
                    ignored.insert(finding.id.clone(), rule);
                }
            }
        }
    }
}

fn check_format(format: u64) -> Result<(), String> {
    match format {
        FORMAT => Ok(()),
        0 => Err(format!("it needs the line `format: {FORMAT}`")),
        newer => Err(format!("it is format {newer}, and this mgtriage reads format {FORMAT}; update mgtriage")),
    }
}

impl Rule {
    fn mistake(&self) -> Option<&'static str> {
        if self.reason.trim().is_empty() {
            Some("has an empty `reason`")
        } else if self.id.is_none() && self.signature.is_none() && self.subjects.is_empty() {
            Some("names no `id`, `signature` or `subjects`")
        } else if self.subjects.iter().any(|subject| !subject.contains('/')) {
            Some("has a subject that is neither `Kind/name` nor `Kind/namespace/name`")
        } else {
            None
        }
    }

    /// Every subject has to be named: ignoring one lost node must not ignore the next five.
    fn fits(&self, finding: &Finding) -> bool {
        let is_named = |subject: &Subject| {
            let parts = [Some(&subject.kind), subject.namespace.as_ref(), Some(&subject.name)];
            let path = parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join("/");
            self.subjects.iter().any(|glob| glob_matches(glob, &path))
        };
        self.id.as_ref().is_none_or(|id| *id == finding.id)
            && self.signature.as_ref().is_none_or(|glob| glob_matches(glob, &finding.signature))
            && (self.subjects.is_empty() || (!finding.subjects.is_empty() && finding.subjects.iter().all(is_named)))
            && self.allows(finding)
    }

    fn allows(&self, finding: &Finding) -> bool {
        self.up_to.is_none_or(|ceiling| finding.severity <= ceiling)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn ignored(rule: &str) -> Vec<String> {
        let node = |name| json!({"group": "", "kind": "Node", "name": name});
        let findings = json!([
            {"id": "00123456", "signature": "node-lost", "severity": "critical", "subjects": [node("a"), node("b")]},
            {"id": "pod", "signature": "pod-pending", "severity": "warning", "caused_by": "00123456"},
            {"id": "operator", "severity": "critical", "caused_by": "pod"},
            {"id": "bug", "class": "bug", "caused_by": "00123456"},
            {"id": "of-bug", "caused_by": "bug"},
            {"id": "unrelated", "severity": "warning"},
        ]);
        let analysis = json!({"schema_version": 1, "bundle": {}, "clusters": [{"findings": findings}]});
        let mut analysis = serde_json::from_value(analysis).unwrap();
        IgnoreFile::parse(&format!("format: 1\nignore: [{{{rule}, reason: known}}]")).unwrap().apply(&mut analysis);
        analysis.clusters.remove(0).findings.into_iter().filter(|it| it.ignored.is_some()).map(|it| it.id).collect()
    }

    #[test]
    fn a_cause_takes_only_its_plain_symptoms_along() {
        assert_eq!(ignored("id: 00123456"), ["00123456", "pod", "operator"]);
        assert_eq!(ignored("signature: pod-*, up_to: warning"), ["pod"]);
        assert!(ignored("signature: node-lost, up_to: warning").is_empty());
    }

    #[test]
    fn an_id_that_looks_like_a_number_is_text() {
        for id in ["3712e904", "00123456", "12345678", "1e000001", "0b101010", "00000000"] {
            let file = IgnoreFile::parse(&format!("format: 1\nignore:\n  - id: {id}\n    reason: known")).unwrap();
            assert_eq!(file.ignore[0].id.as_deref(), Some(id));
        }
    }

    #[test]
    fn every_subject_has_to_be_named() {
        assert!(ignored("subjects: [Node/a]").is_empty());
        assert_eq!(ignored("subjects: [Node/*]"), ["00123456", "pod", "operator"]);
    }

    #[test]
    fn mistakes_are_refused() {
        for (text, problem) in [
            ("ignore: []", "format: 1"),
            ("format: 2\nrules: [3712e904]", "update mgtriage"),
            ("format: 1\nignore: [{id: a}]", "reason"),
            ("format: 1\nignore: [{id: a, reason: ' '}]", "empty `reason`"),
            ("format: 1\nignore: [{reason: all}]", "names no"),
            ("format: 1\nignore: [{signatur: a, reason: b}]", "signatur"),
        ] {
            assert!(IgnoreFile::parse(text).unwrap_err().contains(problem), "{text}");
        }
    }
}
