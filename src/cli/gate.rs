//! `--fail-on`, and the exit code that it chooses.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Exit;
use crate::model::Severity;

const CHOICES: [(Severity, &str); 3] = [
    (Severity::Info, "Past, transient, harmless or housekeeping"),
    (Severity::Warning, "Broken or at risk now"),
    (Severity::Critical, "Something is down, or an update is blocked"),
];

#[derive(Clone, Copy, clap::Args)]
pub struct GateArgs {
    /// Exit with 1 if a finding is this bad or worse, or else with 3 if too little was seen to rule one out
    #[arg(long, value_name = "SEVERITY", value_parser = severity())]
    fail_on: Option<Severity>,
}

impl GateArgs {
    /// `worst` is that of the findings that are not ignored.
    pub fn exit(self, worst: Option<Severity>, is_conclusive: bool) -> Exit {
        match self.fail_on {
            Some(threshold) if worst >= Some(threshold) => Exit::Found,
            Some(_) if !is_conclusive => Exit::Incomplete,
            _ => Exit::Finished,
        }
    }
}

/// Not derived, so that the public model need not know of clap.
fn severity() -> impl TypedValueParser<Value = Severity> {
    let values = CHOICES.map(|(severity, help)| PossibleValue::new(severity.as_str()).help(help));
    PossibleValuesParser::new(values).try_map(|word| {
        CHOICES.into_iter().map(|(severity, _)| severity).find(|it| it.as_str() == word).ok_or("it is no severity")
    })
}
