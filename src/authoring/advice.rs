//! Finds the advice in a signature that could do harm.

use crate::kb::{Act, Command, Mistake, Signature, Target, change_in_prose};
use crate::model::{Confidence, Effect};
use crate::tables::Kinds;

pub fn check(kinds: &Kinds, signature: &Signature) -> Vec<Mistake> {
    let (file, advice) = (&signature.file, signature.workaround.as_ref());
    let mut mistakes = Vec::new();
    for (place, prose) in [
        ("cause", Some(signature.cause.source())),
        ("fix", signature.fix.clone()),
        ("workaround.text", advice.map(|advice| advice.text.source())),
        ("workaround.risk", advice.and_then(|advice| Some(advice.risk.as_ref()?.source()))),
    ] {
        if let Some(command) = prose.as_deref().and_then(change_in_prose) {
            let message = format!("`{command}` makes a change, so it belongs under `commands`, where it is checked");
            mistakes.push(file.mistake(place, &command, message));
        }
    }
    let Some(advice) = advice else { return mistakes };
    let (mut saved, mut has_changed) = (Vec::new(), false);
    for (n, template) in advice.commands.iter().enumerate() {
        let mut refuse = |message: &str| {
            let source = template.source();
            let start = source.split("{{").next().unwrap_or_default();
            mistakes.push(file.mistake(&format!("workaround.commands.{n}"), start, message));
        };
        for command in Command::read(&template.sketch(), &advice.read_only) {
            if command.effect == Effect::Changes && !std::mem::replace(&mut has_changed, true) {
                let otherwise =
                    if command.acts.is_empty() { "; if it only reads, put it under `read_only`" } else { "" };
                if signature.confidence == Confidence::Possible {
                    refuse(&format!("a change is never printed for a finding that is only `possible`{otherwise}"));
                } else if advice.risk.is_none() {
                    refuse(&format!("this counts as a change to the cluster, so it needs a `risk`{otherwise}"));
                }
            }
            if command.strips_finalizers {
                refuse("remove one finalizer by name: a JSON patch that `test`s its position, and then `remove`s it");
            }
            let mut is_unsaved = false;
            for act in command.acts {
                match act {
                    Act::Save(target) => saved.push(target),
                    Act::Change(change) => {
                        is_unsaved |=
                            !change.is_inside && !saved.iter().any(|save| covers(kinds, save, &change.target));
                    }
                }
            }
            if is_unsaved {
                refuse("save what this changes in an earlier command: `oc get KIND NAME -n NAMESPACE -o yaml > FILE`");
            }
        }
    }
    mistakes
}

fn covers(kinds: &Kinds, save: &Target, changed: &Target) -> bool {
    let kind = |target: &Target| kinds.find(None, target.kind.split('.').next().unwrap_or_default());
    let is_same_kind = save.kind == changed.kind || kind(save).is_some_and(|saved| Some(saved) == kind(changed));
    let takes_in = |saved: &Option<String>, other| saved.is_none() || saved == other;
    is_same_kind
        && takes_in(&save.name, &changed.name)
        && takes_in(&save.selector, &changed.selector)
        && (save.namespace == changed.namespace || (save.namespace.is_none() && save.name.is_none()))
}
