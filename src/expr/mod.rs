//! CEL expressions over a cluster's index. Knows nothing of signatures.
//!
//! The `cel` crate parses; evaluation is ours, because the crate's interpreter has no cost limit, turns "not
//! gathered" into "absent" under `.?`, and cannot say which fields made a condition true. One thing differs from
//! standard CEL on purpose: a field that is not there is `null`, not an error.

mod builtins;
mod compile;
mod demands;
mod eval;
mod files;
mod fit;
mod hosts;
mod lookups;
mod memo;
mod needs;
mod quote;
mod regex;
mod risks;
mod status;
mod surroundings;
mod template;
mod text;
mod value;
mod world;

pub use compile::{CompileError, Expression, Library, Names, TABLE};
pub use eval::{Context, Read};
pub use fit::{Assumptions, Fit, Placing};
pub use lookups::{event_record, object_or_missing};
pub use quote::{
    is_condition, log_label, pod_log_label, quote_file, quote_node, quote_object, quote_sample, source_of,
};
pub use risks::RiskTable;
pub use surroundings::add_surroundings;
pub use template::Template;
pub use value::{Halt, Source, Value, deferred};
pub use world::World;

#[cfg(test)]
mod tests;
