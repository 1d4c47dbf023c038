//! Ignore files: findings that someone has accepted, each with a reason. They stay in reports and pass the gate.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::document::decode;
use crate::model::{Analysis, Class, Finding, Severity, Subject};
use crate::text::glob_matches;

const VERSION: u64 = 1;

/// The rules of one ignore file. The default accepts nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IgnoreFile {
    version: u64,
    #[serde(default)]
    ignore: Vec<Rule>,
}

/// Accepts the findings that fit all that it names.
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
        // The version is read alone first, since a newer file may have keys that this one would call mistakes.
        #[derive(Deserialize)]
        struct Head {
            version: Option<u64>,
        }
        match serde_saphyr::from_str::<Head>(text).map_err(|error| error.to_string())?.version {
            Some(VERSION) => {}
            None | Some(0) => return Err(format!("it needs the line `version: {VERSION}`")),
            Some(newer) => {
                return Err(format!(
                    "it is version {newer}, and this mgtriage reads version {VERSION}; update mgtriage"
                ));
            }
        }
        let file: Self = serde_saphyr::from_str(text).map_err(|error| error.to_string())?;
        let mistake = file.ignore.iter().zip(1..).find_map(|(rule, n)| Some(format!("rule {n} {}", rule.mistake()?)));
        mistake.map_or(Ok(file), Err)
    }

    /// Marks what the rules accept, and the plain symptoms beneath it. A bug or a wrong setting beneath it has a remedy
    /// of its own, and stays open. Verdicts describe the cluster, and stay as they are.
    pub fn apply(&self, analysis: &mut Analysis) {
        for cluster in &mut analysis.clusters {
            let mut accepted: HashMap<String, &Rule> = HashMap::new();
            // A cause always comes before its symptoms.
            for finding in &mut cluster.findings {
                let own = self.ignore.iter().find(|rule| rule.fits(finding));
                let inherited = finding.caused_by.as_ref().and_then(|cause| accepted.get(cause).copied());
                let inherited = inherited.filter(|rule| finding.class <= Class::Symptom && rule.allows(finding));
                if let Some(rule) = own.or(inherited) {
                    let through = if own.is_some() { "" } else { " (accepted with its cause)" };
                    finding.ignored = Some(format!("{}{through}", rule.reason.trim()));
                    accepted.insert(finding.id.clone(), rule);
                }
            }
        }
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

    /// Every subject has to be named: accepting one lost node must not accept the next five.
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

    fn accepted(rule: &str) -> Vec<String> {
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
        IgnoreFile::parse(&format!("version: 1\nignore: [{{{rule}, reason: known}}]")).unwrap().apply(&mut analysis);
        analysis.clusters.remove(0).findings.into_iter().filter(|it| it.ignored.is_some()).map(|it| it.id).collect()
    }

    #[test]
    fn a_cause_takes_only_its_plain_symptoms_along() {
        assert_eq!(accepted("id: 00123456"), ["00123456", "pod", "operator"]);
        assert_eq!(accepted("signature: pod-*, up_to: warning"), ["pod"]);
        assert!(accepted("signature: node-lost, up_to: warning").is_empty());
    }

    #[test]
    fn every_subject_has_to_be_named() {
        assert!(accepted("subjects: [Node/a]").is_empty());
        assert_eq!(accepted("subjects: [Node/*]"), ["00123456", "pod", "operator"]);
    }

    #[test]
    fn mistakes_are_refused() {
        for (text, problem) in [
            ("ignore: []", "version: 1"),
            ("version: 2\nrules: {}", "update mgtriage"),
            ("version: 1\nignore: [{id: a}]", "reason"),
            ("version: 1\nignore: [{id: a, reason: ' '}]", "empty `reason`"),
            ("version: 1\nignore: [{reason: all}]", "names no"),
            ("version: 1\nignore: [{signatur: a, reason: b}]", "signatur"),
        ] {
            assert!(IgnoreFile::parse(text).unwrap_err().contains(problem), "{text}");
        }
    }
}
