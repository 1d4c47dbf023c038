//! Gives findings ids that are made from the anonymised report alone. A real id is a hash of real names, with which
//! anyone could test a guess.

use foldhash::{HashMap, HashSet};

use crate::model::{Analysis, Finding};
use crate::redact::edit::Edit;
use crate::redact::pattern::Pattern;
use crate::text::fingerprint;

static ID: Pattern = Pattern::new(r"\b[0-9a-f]{8}\b");

/// Kinds whose names are generated anew all the time.
const SHORT_LIVED: [&str; 3] = ["Pod", "ReplicaSet", "Job"];

/// The new id of each old one.
#[derive(Default)]
pub(super) struct Ids {
    pub renamed: HashMap<String, String>,
    taken: HashSet<String>,
}

impl Ids {
    /// Two findings get one id only if they had one, so that `diff` pairs what it would have paired.
    pub(super) fn add(&mut self, anonymised: &Analysis) {
        for finding in anonymised.clusters.iter().flat_map(|cluster| &cluster.findings) {
            if !self.renamed.contains_key(&finding.id) {
                let mut id = fingerprint(["anonymized", &finding.signature, &lasting_part(finding)]);
                let mut attempt = 0;
                while !self.taken.insert(id.clone()) {
                    id = fingerprint([&id, &finding.title, &(self.taken.len() * attempt).to_string()].map(|it| &**it));
                    attempt += 1;
                }
                self.renamed.insert(finding.id.clone(), id);
            }
        }
    }

    /// Wherever they stand: in `caused_by`, in a sentence, or in a field that is added later.
    pub(super) fn find(&self, text: &str) -> Vec<Edit> {
        let edit = |range: std::ops::Range<usize>| {
            Some(Edit { with: self.renamed.get(&text[range.clone()])?.clone().into(), range })
        };
        ID.ranges(text).filter_map(edit).collect()
    }
}

/// What the next gather is likeliest to show in the same words.
fn lasting_part(finding: &Finding) -> String {
    let lasting = finding.subjects.iter().find(|subject| !SHORT_LIVED.contains(&subject.kind.as_str()));
    lasting.map_or_else(|| finding.title.clone(), ToString::to_string)
}

/// It tells the bundles of a batch apart by what the report shows anyway.
pub(super) fn bundle_name(analysis: &Analysis) -> String {
    let times: Vec<_> = analysis.clusters.iter().filter_map(|cluster| Some(cluster.gathered_at?.to_string())).collect();
    let size = format!("{} {}", analysis.bundle.files, analysis.bundle.bytes);
    format!("anon-bundle-{}", fingerprint(times.iter().chain([&size]).map(String::as_str)))
}
