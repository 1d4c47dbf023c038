//! Whether somebody paused, suspended or stopped an object.

use super::Reader;
use super::conditions::conditions;
use super::fields::with_value;
use crate::document::{Node, Shape};
use crate::expr::world::World;
use crate::index::Object;
use crate::tables::Phrase;

/// The sign may be on the object or on any of its owners.
pub(super) fn is_halted<'a>(world: &World<'a>, object: &'a Object) -> bool {
    let owners = world.owners(&object.subject());
    let mut objects = [object].into_iter().chain(owners.iter().filter_map(|owner| world.find(owner)));
    objects.any(|object| Reader::new(world, object).shows_halt(object.root()))
}

impl Reader<'_> {
    fn shows_halt(&self, root: Node<'_>) -> bool {
        let entries = |path| root.at(path).into_iter().flat_map(Node::entries);
        let halts = |phrase: &Phrase| self.words.says(phrase, &self.words.halts);
        let is_switch = |key: &Phrase| [key.first(), key.last()].iter().any(|word| self.words.halts.has(word));
        let mut listed = self.rules.iter().flat_map(|rule| &rule.meant);
        listed.any(|(path, values)| with_value(root, path, values).is_some())
            || entries("spec").any(|(key, node)| match node.shape() {
                Shape::Bool => node.as_bool() == Some(true) && is_switch(&Phrase::of(&key)),
                _ => node.text().is_some_and(|text| self.words.halts.has_in_any_case(&text) && key != "name"),
            })
            || entries("metadata.annotations").chain(entries("metadata.labels")).any(|(key, node)| {
                let is_off = |text: &str| ["false", "off", "no"].iter().any(|off| text.eq_ignore_ascii_case(off));
                is_switch(&Phrase::of(key.rsplit('/').next().unwrap_or_default()))
                    && !node.text().is_some_and(|text| is_off(&text))
            })
            || entries("status").any(|(key, node)| self.state(&Phrase::of(&key), node).is_some_and(|it| halts(&it)))
            || root.at("status.conditions").into_iter().flat_map(conditions).any(|condition| match condition.holds {
                Some(true) => halts(&condition.name),
                Some(false) => halts(&condition.reason) && !halts(&condition.name),
                None => false,
            })
    }
}
