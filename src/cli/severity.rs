//! Reads a severity from an argument, so that the public model need not know of clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::model::Severity;

const CHOICES: [(Severity, &str); 3] = [
    (Severity::Info, "Past, transient, harmless or housekeeping"),
    (Severity::Warning, "Broken or at risk now"),
    (Severity::Critical, "Something is down, or an update is blocked"),
];

pub fn parser() -> impl TypedValueParser<Value = Severity> {
    let values = CHOICES.map(|(severity, help)| PossibleValue::new(severity.as_str()).help(help));
    PossibleValuesParser::new(values).try_map(|word| {
        CHOICES.into_iter().map(|(severity, _)| severity).find(|it| it.as_str() == word).ok_or("it is no severity")
    })
}
