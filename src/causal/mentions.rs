//! Finds the objects that a message names.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use crate::engine::{Engine, Match};
use crate::index::{Kind, Object};
use crate::model::Subject;

/// It holds objects and not their subjects, since a large cluster has a hundred thousand.
pub struct Mentions<'a> {
    /// Hosts, addresses and webhook names: each means its object wherever it stands.
    by_alias: HashMap<Box<str>, Vec<&'a Object>>,
    /// Bare names, which mean an object only where the rest of the message agrees. Sorted by name.
    by_name: Vec<&'a Object>,
    troubled: HashMap<String, Vec<Subject>>,
    is_pasted: bool,
}

impl<'a> Mentions<'a> {
    pub fn new<'s>(engine: &Engine<'a>, troubled: impl Iterator<Item = &'s Subject>) -> Self {
        let (by_alias, by_name, of_name) = Default::default();
        let mut mentions =
            Self { by_alias, by_name, troubled: of_name, is_pasted: engine.world.cluster.facts().is_pasted };
        for alias in &engine.kb.relations.aliases {
            for (name, object) in alias.find_all(engine.world).into_iter().filter(|(name, _)| !is_redaction_mark(name))
            {
                mentions.by_alias.entry(name).or_insert_with(|| Vec::with_capacity(1)).push(object);
            }
            mentions.by_name.extend(engine.world.cluster.of_kind(&Kind::parse(&alias.kind)));
        }
        // Hosts and webhooks can be shared, and have dots. One word in place of many addresses is a redactor's.
        mentions.by_alias.retain(|alias, named| alias.contains('.') || named.iter().all(|it| it.id() == named[0].id()));
        mentions.by_name.par_sort_unstable_by_key(|object| object.name());
        for subject in troubled {
            mentions.troubled.entry(subject.name.clone()).or_default().push(subject.clone());
        }
        mentions
    }

    fn with_alias(&self, alias: &str) -> impl Iterator<Item = Subject> + use<'_, 'a> {
        self.by_alias.get(alias).into_iter().flatten().map(|object| object.subject())
    }

    /// Those in these namespaces or in none, in order.
    fn with_name(&self, name: &str, is_in_reach: impl Fn(&str) -> bool) -> Vec<Subject> {
        let objects = &self.by_name[self.by_name.partition_point(|object| object.name() < name)..];
        let objects = objects.iter().take_while(|object| object.name() == name);
        let objects = objects.filter(|it| it.namespace().is_empty() || is_in_reach(it.namespace()));
        let troubled = self.troubled.get(name).into_iter().flatten();
        let troubled = troubled.filter(|it| it.namespace.as_deref().is_none_or(&is_in_reach)).cloned();
        let mut subjects = Vec::from_iter(objects.map(|object| object.subject()).chain(troubled));
        subjects.retain(|subject| !is_redaction_mark(&subject.name));
        subjects.sort();
        subjects.dedup();
        subjects
    }

    pub fn named_by(&self, found: &Match<'_>) -> Vec<Subject> {
        let mut named = Vec::new();
        for text in found.quoted() {
            named.extend(self.in_text(text, found.subjects[0].namespace.as_deref()));
        }
        // Within a namespace, a Service goes by its bare name.
        let host = found.error.as_ref().and_then(|error| error.text.about.host.as_ref());
        if let Some((host, home)) = host.zip(found.subjects[0].namespace.as_ref()) {
            named.extend(self.with_alias(&format!("{host}.{home}.svc")));
        }
        if let Some(own) = found.subjects.first().filter(|_| self.is_pasted) {
            named.extend(found.quoted().flat_map(hosts_with_port).flat_map(|host| self.pods_called(host, own)));
        }
        // Most messages name a namespace only to say where something is.
        let is_about_namespace = found.quoted().any(|text| text.contains("erminat"));
        named.retain(|subject| subject.kind != "Namespace" || is_about_namespace);
        let mut seen = HashSet::default();
        named.retain(|subject| !found.subjects.contains(subject) && seen.insert(subject.clone()));
        named
    }

    /// Tables show no Service's selector, but a Service usually has the name of its workload.
    fn pods_called(&self, host: &str, caller: &Subject) -> Vec<Subject> {
        let mut labels = host.split('.');
        let (name, namespace) = (labels.next().unwrap_or(host), labels.next().or(caller.namespace.as_deref()));
        let is_generated = |part: &str| !part.contains(['a', 'e', 'i', 'o', 'u']);
        let is_of_it = |pod: &Subject| {
            let suffix = pod.name.strip_prefix(name).and_then(|rest| rest.strip_prefix('-'));
            pod.kind == "Pod" && pod.namespace.as_deref() == namespace && suffix.is_some_and(is_generated)
        };
        let pods = self.troubled.values().flatten().filter(|pod| is_of_it(pod) && !is_of_it(caller));
        let mut pods: Vec<_> = pods.cloned().collect();
        pods.sort();
        pods
    }

    fn in_text(&self, text: &str, home: Option<&str>) -> Vec<Subject> {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-./".contains(c);
        let paths: Vec<&str> = text.split(|c| !is_in_name(c)).map(|path| path.trim_matches(['.', '/'])).collect();
        // In `registry/team/app` or a URL, two names side by side are not a namespace and a name.
        let is_address = |path: &str| {
            path.matches('/').count() > 1 && !path.starts_with(|c: char| c.is_ascii_alphabetic())
                || path.split_once('/').is_some_and(|(host, rest)| host.contains('.') && rest.contains('/'))
        };
        let words: Vec<&str> = paths
            .iter()
            .filter(|path| !is_address(path))
            .flat_map(|path| path.split('/'))
            .filter(|word| !word.is_empty())
            .collect();
        let vocabulary: HashSet<&str> = words.iter().copied().collect();
        let mut named = Vec::new();
        let hosts: Vec<&str> = paths.iter().filter_map(|path| path.split('/').next()).collect();
        for alias in paths.iter().chain(&hosts).chain(&words) {
            named.extend(self.with_alias(alias.trim_end_matches(".cluster.local")));
        }
        for (position, word) in words.iter().enumerate() {
            let before = &words[position.saturating_sub(3)..position];
            let has_kind = |subject: &Subject| {
                let kind = subject.kind.to_ascii_lowercase();
                before.iter().any(|word| word.to_ascii_lowercase().starts_with(&kind))
            };
            // Plain words such as "console" or "cluster" are names too, so those need their kind beside them.
            let is_distinctive = word.contains('-') && word.contains(|c: char| c.is_ascii_digit());
            let mut meant = self.with_name(word, |namespace| home == Some(namespace) || vocabulary.contains(namespace));
            meant.retain(|subject| {
                let is_qualified =
                    subject.namespace.is_some() && before.last().copied() == subject.namespace.as_deref();
                is_qualified || has_kind(subject) || is_distinctive
            });
            // A Deployment and its Service often share a name.
            let names_a_kind = meant.iter().any(has_kind);
            named.extend(meant.into_iter().filter(|subject| !names_a_kind || has_kind(subject)));
        }
        named
    }
}

/// The `db` of `db:5432`.
fn hosts_with_port(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-.:".contains(c));
    let pairs = words.filter_map(|word| word.trim_matches(['.', ':']).split_once(':'));
    pairs.filter(|(_, port)| port.len() > 1 && port.parse::<u16>().is_ok()).map(|(host, _)| host)
}

/// Whether a name or address is what a redactor left of one: `REDACTED-IP4-ADDRESS`, `redacted` or `10.0.x.x`.
fn is_redaction_mark(name: &str) -> bool {
    let is_crossed_out = |part: &str| !part.is_empty() && part.chars().all(|c| "xX*".contains(c));
    let is_address = name.split('.').all(|part| is_crossed_out(part) || part.parse::<u8>().is_ok());
    // An API server takes no name in capitals.
    (name.contains(char::is_uppercase) && !name.contains(char::is_lowercase))
        || name.get(..8).is_some_and(|start| start.eq_ignore_ascii_case("redacted"))
        || (is_address && name.split('.').any(is_crossed_out))
        || name == "0.0.0.0"
}
