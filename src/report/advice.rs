//! A workaround's commands as blocks, so that no format can put a change beside a command that only reads.

use crate::model::{Effect, Workaround};

pub(super) const WITHHELD: &str = "Withheld";

pub(super) struct Block<'a> {
    pub effect: Effect,
    /// What its commands do. Advice that changes nothing needs none.
    pub caption: Option<&'static str>,
    pub commands: &'a [String],
}

pub(super) fn blocks(workaround: &Workaround) -> Vec<Block<'_>> {
    let effect = |at: usize| workaround.effects.get(at).copied().unwrap_or_default();
    let effects: Vec<_> = (0..workaround.commands.len()).map(effect).collect();
    let (mut rest, mut has_changed) = (&workaround.commands[..], false);
    let block = |run: &[Effect]| {
        let caption = match run[0] {
            Effect::Reads => "This only reads",
            Effect::Saves if has_changed => "This writes a file",
            Effect::Saves => "First save what will change",
            Effect::Changes => "This changes the cluster",
        };
        has_changed |= run[0] == Effect::Changes;
        let commands = rest.split_off(..run.len()).unwrap_or_default();
        Block { effect: run[0], caption: effects.contains(&Effect::Changes).then_some(caption), commands }
    };
    effects.chunk_by(|a, b| a == b).map(block).collect()
}

/// What stands in the place of the changes that were left out.
pub(super) fn withheld(workaround: &Workaround) -> Option<String> {
    let lead = match workaround.effects.contains(&Effect::Changes) {
        true => "The commands skip some objects.",
        false => "No command that changes the cluster is shown.",
    };
    (!workaround.withheld.is_empty()).then(|| format!("{lead} {}", workaround.withheld.join(" ")))
}
