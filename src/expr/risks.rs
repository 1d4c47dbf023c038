//! The published update risks of the cluster's own release.

use super::builtins::{Builtin, function};
use super::value::{Halt, Value};
use super::world::World;

/// The table is the knowledge base's, which lies above this module.
pub trait RiskTable: Sync {
    /// The name and harm of each risk that the cluster runs now.
    fn carried<'a>(&'a self, world: &'a World<'a>) -> Result<Vec<(&'a str, &'a str)>, String>;
}

pub static ALL: &[Builtin] = &[function("publishedRisks", 0..=0, |context, _| {
    let Some(table) = context.world.risks.get() else { return Ok(Value::Null) };
    let risks = table.carried(context.world).map_err(Halt::Error)?;
    Ok(Value::list(
        risks.into_iter().map(|(name, harm)| Value::record([("name", name.into()), ("harm", harm.into())], None)),
    ))
})];
