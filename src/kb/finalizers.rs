//! Tells a command that removes one finalizer by name from one that removes whichever are there.

use serde_json::Value;

use super::program::Arguments;

pub fn are_stripped_by(arguments: &Arguments) -> bool {
    if arguments.words.iter().any(|word| word.ends_with("/finalize")) {
        return true;
    }
    let Some(patch) = arguments.value("-p", "--patch").filter(|patch| patch.contains("finalizers")) else {
        return false;
    };
    match serde_json::from_str(patch).ok().or_else(|| crate::document::typed::from_str(patch).ok()) {
        Some(Value::Array(operations)) => {
            (0..operations.len()).any(|at| is_blind(&operations[at], operations[..at].last()))
        }
        Some(merge @ Value::Object(_)) => sets_the_list(&merge),
        _ => true,
    }
}

/// A position in the list is only a name if the operation before has tested what stands there.
fn is_blind(operation: &Value, before: Option<&Value>) -> bool {
    let path = operation["path"].as_str().unwrap_or_default();
    let is_named = before.is_some_and(|it| it["op"] == "test" && it["path"] == path && it["value"].is_string());
    match operation["op"].as_str() {
        Some("test") => false,
        Some("add") if path.contains("/finalizers/") => false,
        _ if path.contains("/finalizers/") => !is_named,
        _ => path.ends_with("/finalizers") || sets_the_list(&operation["value"]),
    }
}

fn sets_the_list(patch: &Value) -> bool {
    patch.as_object().is_some_and(|map| map.contains_key("finalizers") || map.values().any(sets_the_list))
}
