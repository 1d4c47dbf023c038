//! The objects that `get` chose, in the formats of `oc get -o`.

use super::get::{Chosen, Extras, Table, each};
use super::jsonpath::Template;
use super::table::align;
use super::{Lens, Result, columns, dump, names, suggestion, wrong};
use crate::index::Cluster;

const FORMATS: [&str; 6] = ["wide", "yaml", "json", "name", "jsonpath=", "custom-columns="];

#[derive(Default)]
pub struct Printing<'o> {
    format: &'o str,
    argument: &'o str,
    pub no_headers: bool,
    pub managed_fields: bool,
    pub extras: Extras,
}

impl<'o> Printing<'o> {
    /// `output` is what follows `-o`.
    pub fn new(output: Option<&'o str>) -> Result<Self> {
        let format = output.unwrap_or_default();
        let (format, argument) = format.split_once('=').unwrap_or((format, ""));
        if !format.is_empty() && !FORMATS.iter().any(|known| known.trim_end_matches('=') == format) {
            return wrong(format!("-o takes {}, not \"{format}\"{}", FORMATS.join(", "), suggestion(format, FORMATS)));
        }
        Ok(Self { format, argument, extras: Extras { wide: format == "wide", ..Extras::default() }, ..Self::default() })
    }

    pub fn text(&self, cluster: &Cluster, lens: Lens<'_>, chosen: &Chosen<'_>) -> Result<String> {
        let (Self { format, argument, no_headers, managed_fields, .. }, objects) = (self, &chosen.objects);
        let whole = |managed_fields| {
            let mut values = each(objects, lens, |object, root| dump::value(object, root, managed_fields));
            if chosen.is_single { values.remove(0) } else { dump::list(values) }
        };
        let aligned =
            |table: Table| align((!no_headers).then_some(table.headings).into_iter().chain(table.rows).collect());
        Ok(match *format {
            _ if chosen.is_single && objects.is_empty() => String::new(),
            "name" => objects.iter().map(|object| format!("{}\n", lens.text(&names::qualified(object)))).collect(),
            "json" => dump::json(&whole(*managed_fields)),
            "yaml" => {
                let texts = each(objects, lens, |object, root| {
                    let value = dump::value(object, root, *managed_fields);
                    // The gathered text may have comments, which were not masked.
                    if lens.is_masked() { dump::fresh_yaml(&value) } else { dump::yaml(object, &value) }
                });
                if chosen.is_single { texts.concat() } else { dump::yaml_list(&texts) }
            }
            "jsonpath" if argument.is_empty() => {
                return wrong("give the template too, as in -o jsonpath='{.metadata.name}'");
            }
            "jsonpath" => Template::parse(argument)?.render(&whole(true)),
            "custom-columns" => aligned(Table::new(cluster, lens, &columns::custom(argument)?, objects, false)),
            _ => {
                let tables = chosen.tables(cluster, lens, &self.extras);
                Vec::from_iter(tables.into_iter().map(aligned)).join(if *no_headers { "" } else { "\n" })
            }
        })
    }
}
