//! The flags that several commands share.

use std::ffi::OsStr;

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::{Arg, ArgAction};

use crate::query::Period;

/// The `-n` and `-A` of the commands that cover every namespace unless told otherwise.
#[derive(Clone, clap::Args)]
pub struct NamespaceArgs {
    /// Only this namespace; * matches anything [default: all]
    #[arg(long, short)]
    namespace: Option<String>,
    /// All namespaces, even if -n is given
    #[arg(long, short = 'A')]
    all_namespaces: bool,
}

impl NamespaceArgs {
    pub fn glob(self) -> Option<String> {
        self.namespace.filter(|_| !self.all_namespaces)
    }
}

#[derive(Clone, clap::Args)]
pub struct WindowArgs {
    /// Start at this time in UTC (2025-04-21T10:15), or this long before the bundle was collected (30m, 2h, 1d)
    #[arg(long, alias = "since-time", value_name = "WHEN")]
    since: Option<String>,
    /// End at this time in UTC, or this long before the bundle was collected
    #[arg(long, value_name = "WHEN")]
    until: Option<String>,
}

impl WindowArgs {
    pub fn period(self) -> Period {
        Period { since: self.since, until: self.until }
    }
}

/// The `-o` of the commands that print text or JSON.
#[derive(Clone, Copy, clap::Args)]
pub struct Form {
    /// The output format
    #[arg(long, short, value_name = "FORMAT", value_enum, default_value = "text")]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Output {
    Text,
    Json,
}

impl Form {
    pub fn is_json(self) -> bool {
        self.output == Output::Json
    }
}

/// The switches that `oc` has too.
const OC_SWITCHES: [&str; 10] = [
    "all-containers",
    "all-namespaces",
    "ignore-not-found",
    "no-headers",
    "prefix",
    "previous",
    "show-kind",
    "show-labels",
    "show-managed-fields",
    "timestamps",
];

/// Lets a switch take `=true` or `=false`, as scripts written for `oc` spell it.
pub fn as_in_oc(arg: Arg) -> Arg {
    if !arg.get_long().is_some_and(|name| OC_SWITCHES.contains(&name)) {
        return arg;
    }
    let is_off_by_default = matches!(arg.get_action(), ArgAction::SetTrue);
    let arg = if is_off_by_default { arg.default_value("false").hide_default_value(true) } else { arg };
    arg.action(ArgAction::Set)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .hide_possible_values(true)
}

/// `-f` is a format to `analyze`, a file to `oc get` and following to `oc logs`. Any guess would be wrong for someone.
pub fn refused_f() -> Arg {
    let arg = Arg::new("f").short('f').aliases(["filename", "follow"]).hide(true);
    arg.num_args(0..=1).default_missing_value("").value_parser(RefuseF)
}

#[derive(Clone)]
struct RefuseF;

impl TypedValueParser for RefuseF {
    type Value = ();

    fn parse_ref(&self, command: &clap::Command, _: Option<&Arg>, _: &OsStr) -> Result<(), clap::Error> {
        let advice = match command.get_name() {
            "logs" => {
                "a gathered log does not grow, so there is nothing to follow: leave out -f. For JSON, write -o json"
            }
            _ => "the format goes after -o here, as in -o json. To read a file, as oc does with -f, write -b FILE",
        };
        Err(clap::Error::raw(clap::error::ErrorKind::UnknownArgument, format!("{advice}\n")))
    }
}
