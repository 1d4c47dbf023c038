//! Keeps placeholders out of titles.

use crate::expr::{Context, Halt, Value};
use crate::index::UNNAMED;
use crate::kb::Signature;

/// The signature's title, or its summary if the title needs a value that the input does not show.
pub fn of<'a>(
    signature: &'a Signature,
    context: &Context<'a>,
    this: &Value<'a>,
    variables: &[Value<'a>],
) -> Result<String, Halt> {
    let template = &signature.title;
    let title = template.prose(context, this, variables)?;
    let Some(summary) = &signature.summary else { return Ok(title) };
    // The title's own words, and its values, can have the same capitals: CRD, or an alert named NODE_DOWN.
    let adds = |word: String| {
        title.contains(&word) && title.matches(&word).count() > template.outline().matches(&word).count()
    };
    let is_whole = || template.resolve(context, this, variables).is_ok_and(|text| text.as_ref() == Some(&title));
    let has_placeholder = title.contains(UNNAMED) || (template.placeholders().any(adds) && !is_whole());
    Ok(if has_placeholder { summary.clone() } else { title })
}
