//! `get`.

use anyhow::Result;

use super::Asked;
use crate::query::Lens::AsGathered;
use crate::query::get::{self, Choice, Extras};
use crate::query::printing::Printing;

#[derive(Clone, clap::Args)]
pub struct Flags {
    #[command(flatten)]
    choice: ChoiceArgs,
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADING:PATH,...
    #[arg(long, short, value_name = "FORMAT")]
    output: Option<String>,
    /// Sort by this field, such as .metadata.creationTimestamp
    #[arg(long, value_name = "JSONPATH")]
    sort_by: Option<String>,
    /// Do not print the column headers
    #[arg(long)]
    no_headers: bool,
    /// Add a column with all labels
    #[arg(long)]
    show_labels: bool,
    /// Add a column for each of these labels
    #[arg(long, short = 'L', value_name = "KEY", value_delimiter = ',')]
    label_columns: Vec<String>,
    /// Put the kind before each name
    #[arg(long)]
    show_kind: bool,
    /// Keep metadata.managedFields in YAML and JSON
    #[arg(long)]
    show_managed_fields: bool,
}

/// Which objects: the arguments that `get` and `describe` share.
#[derive(Clone, clap::Args)]
pub struct ChoiceArgs {
    /// KIND[,KIND...] [NAME...], or KIND/NAME...
    #[arg(required = true, value_name = "WHAT")]
    words: Vec<String>,
    /// The namespace; * matches anything [default: default]
    #[arg(long, short)]
    namespace: Option<String>,
    /// All namespaces
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    /// Label selector, such as 'app=web,tier in (a,b)'
    #[arg(long, short = 'l')]
    selector: Option<String>,
    /// Field selector, such as status.phase!=Running
    #[arg(long, value_name = "SELECTOR")]
    field_selector: Option<String>,
    /// Do not fail if a named object is not found
    #[arg(long)]
    ignore_not_found: bool,
}

impl From<ChoiceArgs> for Choice {
    fn from(flags: ChoiceArgs) -> Self {
        let ChoiceArgs { words, namespace, all_namespaces, selector, field_selector, ignore_not_found } = flags;
        Self { words, namespace, all_namespaces, selector, field_selector, ignore_not_found }
    }
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { choice, output, sort_by, no_headers, show_labels, label_columns, show_kind, show_managed_fields } =
        flags;
    let mut printing = Printing::new(output.as_deref())?;
    printing.extras = Extras { show_kind, show_labels, label_columns, ..printing.extras };
    (printing.no_headers, printing.managed_fields) = (no_headers, show_managed_fields);
    let chosen = get::objects(cluster, AsGathered, &choice.into(), sort_by.as_deref(), notes)?;
    out.write(&printing.text(cluster, AsGathered, &chosen)?)?;
    Ok(chosen.finish()?)
}
