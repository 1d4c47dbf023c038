//! Asks the bundle whether the changes in a match's advice would hurt.

use std::collections::HashSet;

use super::Engine;
use crate::expr::{Context, Halt, Value, object_or_missing};
use crate::index::{Kind, Object};
use crate::kb::{Change, Command, Harm, Target, is_of_kinds};

const MOST_NAMES: usize = 5;
const STRIPS_FINALIZERS: &str = "The signature's command removes finalizers without naming one.";

impl<'a> Engine<'a> {
    /// A sentence for each reason not to run the commands, leaving out the harms that are named in `despite`.
    pub(super) fn objections(&self, commands: &[Command], despite: &[String]) -> Vec<String> {
        let mut objections = Vec::new();
        for change in commands.iter().flat_map(Command::changes) {
            let Some(kind) = self.kind_called(&change.target.kind) else { continue };
            let applies = |harm: &&Harm| !despite.contains(&harm.name) && concerns(harm, &kind, change);
            let harms: Vec<_> = self.kb.harms.iter().filter(applies).collect();
            if harms.is_empty() {
                continue;
            }
            for object in self.objects_of(&kind, &change.target) {
                objections.extend(harms.iter().find_map(|harm| match self.objection(harm, &object) {
                    Ok(objection) => objection,
                    Err(Halt::Unknown(_)) => None,
                    Err(_) => Some(format!("Whether the change to {object} would hurt could not be worked out.")),
                }));
            }
        }
        objections.extend(commands.iter().any(|it| it.strips_finalizers).then(|| STRIPS_FINALIZERS.to_owned()));
        objections
    }

    /// Whether the commands must not be run for several objects at once.
    pub(super) fn go_one_at_a_time(&self, commands: &[Command]) -> bool {
        commands.iter().flat_map(Command::changes).any(|change| {
            let mut harms = self.kb.harms.iter().filter(|harm| harm.one_at_a_time);
            self.kind_called(&change.target.kind).is_some_and(|kind| harms.any(|harm| concerns(harm, &kind, change)))
        })
    }

    fn objection(&self, harm: &'a Harm, object: &Value<'a>) -> Result<Option<String>, Halt> {
        let (context, mut hurt) = (Context::new(self.world), Vec::new());
        if let Some(hurts) = &harm.hurts {
            hurts.evaluate(&context, object, &[])?.flatten_into(&mut hurt);
        }
        let namespace = object.subject().and_then(|subject| subject.namespace);
        let is_unlisted = |kind: &Kind| !self.world.cluster.coverage(kind, namespace.as_deref()).is_whole();
        if hurt.is_empty() && !harm.unless_listed.as_ref().is_some_and(is_unlisted) {
            return Ok(None);
        }
        let mut seen = HashSet::new();
        let names: Vec<_> = hurt.iter().map(Value::to_string).filter(|name| seen.insert(name.clone())).collect();
        let names = match names.split_at_checked(MOST_NAMES) {
            Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
            _ => names.join(", "),
        };
        harm.says.prose(&context, object, &[names.into()]).map(Some)
    }

    /// Reads `pvc`, `deployments.apps`, or the start of a group as in `machine.machine`.
    fn kind_called(&self, word: &str) -> Option<Kind> {
        let cluster = self.world.cluster;
        let Some((name, group)) = word.split_once('.') else { return cluster.kind_for(None, word) };
        let longer = cluster.kinds().map(|kind| &*kind.group).filter(|known| known.starts_with(group));
        let after_version = group.split_once('.').map_or("", |(_, rest)| rest);
        [group].into_iter().chain(longer).chain([after_version]).find_map(|group| cluster.kind_for(Some(group), name))
    }

    /// Where the command leaves something open, such as the namespace, everything that it could mean.
    fn objects_of(&self, kind: &Kind, target: &Target) -> Vec<Value<'a>> {
        let cluster = self.world.cluster;
        let is_literal = |word: &&str| !word.contains('$');
        let namespace = target.namespace.as_deref().filter(is_literal);
        let namespace = if cluster.namespaced(kind) == Some(false) { Some("") } else { namespace };
        let name = target.name.as_deref().filter(is_literal);
        if let (Some(namespace), Some(name)) = (namespace, name) {
            return vec![object_or_missing(self.world, self.world.subject(kind, namespace, name))];
        }
        let terms = target.selector.iter().flat_map(|selector| selector.split(','));
        let labels: Vec<_> = terms.filter(|term| !term.contains('!')).filter_map(|term| term.split_once('=')).collect();
        let is_meant = |object: &&Object| {
            let label = |key: &str| object.root().at("metadata.labels")?.get(key)?.text();
            name.is_none_or(|name| name == object.name())
                && labels.iter().all(|(key, value)| label(key).as_deref() == Some(value.trim_start_matches('=')))
        };
        let all = namespace.map_or_else(|| cluster.of_kind(kind), |namespace| cluster.in_namespace(kind, namespace));
        all.iter().filter(is_meant).map(Value::Object).collect()
    }
}

fn concerns(harm: &Harm, kind: &Kind, change: &Change) -> bool {
    is_of_kinds(&harm.kinds, &kind.group, &kind.kind) && change.arguments.fit_any(&harm.patterns).is_some()
}
