//! `get`.

use anyhow::{Result, bail};

use super::Asked;
use super::table::align;
use crate::query::get::{self, Choice, Extras, Table, each};
use crate::query::jsonpath::Template;
use crate::query::{columns, dump, names, suggestion};

const FORMATS: [&str; 6] = ["wide", "yaml", "json", "name", "jsonpath=", "custom-columns="];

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
    /// Leave out the headings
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
    /// Every namespace
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    /// Only those with these labels, such as 'app=web,tier in (a,b)'
    #[arg(long, short = 'l')]
    selector: Option<String>,
    /// Only those with these fields, such as status.phase!=Running
    #[arg(long, value_name = "SELECTOR")]
    field_selector: Option<String>,
    /// Pass over names that are not there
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
    let format = output.as_deref().unwrap_or_default();
    let (format, argument) = format.split_once('=').unwrap_or((format, ""));
    if !format.is_empty() && !FORMATS.iter().any(|known| known.trim_end_matches('=') == format) {
        bail!("-o takes {}, not \"{format}\"{}", FORMATS.join(", "), suggestion(format, FORMATS));
    }
    let chosen = get::objects(cluster, &choice.into(), sort_by.as_deref(), notes)?;
    let objects = &chosen.objects;
    let whole = |managed_fields| {
        let mut values = each(objects, |object, root| dump::value(object, root, managed_fields));
        if chosen.is_single { values.remove(0) } else { dump::list(values) }
    };
    let aligned = |table: Table| align((!no_headers).then_some(table.headings).into_iter().chain(table.rows).collect());
    out.write(&match format {
        _ if chosen.is_single && objects.is_empty() => String::new(),
        "name" => objects.iter().map(|object| names::qualified(object) + "\n").collect(),
        "json" => dump::json(&whole(show_managed_fields)),
        "yaml" => {
            let texts =
                each(objects, |object, root| dump::yaml(object, &dump::value(object, root, show_managed_fields)));
            if chosen.is_single { texts.concat() } else { dump::yaml_list(&texts) }
        }
        "jsonpath" if argument.is_empty() => bail!("give the template too, as in -o jsonpath='{{.metadata.name}}'"),
        "jsonpath" => Template::parse(argument)?.render(&whole(true)),
        "custom-columns" => aligned(Table::new(cluster, &columns::custom(argument)?, objects, false)),
        _ => {
            let tables =
                chosen.tables(cluster, &Extras { wide: format == "wide", show_kind, show_labels, label_columns });
            Vec::from_iter(tables.into_iter().map(aligned)).join(if no_headers { "" } else { "\n" })
        }
    })?;
    Ok(chosen.finish()?)
}
