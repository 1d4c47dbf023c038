//! Which columns a kind has: from the built-in table, from its CRD, or from `-o custom-columns`.

use std::cell::LazyCell;

use serde_json::Value;

use super::ages::age;
use super::jsonpath::{Path, plain, split_outside};
use super::{Lens, Result, dump, wrong};
use crate::document::Node;
use crate::index::{Cluster, Kind, Object};
use crate::tables::Cell;
use crate::time::Timestamp;
use crate::views::status::{flag, number, text};

const UNKNOWN: &str = "<unknown>";

pub struct Column {
    pub heading: String,
    source: Source,
}

enum Source {
    Cell(Cell),
    Namespace,
    /// A CRD's printer column: the first value, as an age if it is a date.
    Printer {
        path: Path,
        is_date: bool,
    },
    Custom(Path),
}

impl Column {
    pub fn namespace() -> Self {
        Self { heading: "NAMESPACE".into(), source: Source::Namespace }
    }

    pub fn new(heading: &str, cell: Cell) -> Self {
        Self { heading: heading.into(), source: Source::Cell(cell) }
    }
}

/// The columns of a kind, of which `example` is an object.
pub fn of_kind(cluster: &Cluster, example: &Object, wide: bool) -> Vec<Column> {
    let kind = example.kind();
    // The API server adds a message to this one's columns, which its CRD does not show.
    let declared = (!kind.is("config.openshift.io", "ClusterOperator")).then(|| declared(cluster, example, wide));
    let built_in = || {
        let columns = cluster
            .tables()
            .columns
            .get(&kind.to_string())?
            .0
            .iter()
            .filter(|(heading, _)| wide || !heading.starts_with('+'));
        Some(columns.map(|(heading, cell)| Column::new(heading.trim_start_matches('+'), cell.clone())).collect())
    };
    declared
        .flatten()
        .or_else(built_in)
        .unwrap_or_else(|| vec![Column::new("NAME", Cell::Name), Column::new("AGE", Cell::Age)])
}

fn declared(cluster: &Cluster, example: &Object, wide: bool) -> Option<Vec<Column>> {
    let crds = Kind::new("apiextensions.k8s.io", "CustomResourceDefinition");
    let spec = cluster.get(&crds, "", &cluster.resource(example.kind()))?.root().get("spec")?;
    let api_version = text(example.root(), "apiVersion");
    let gathered = spec.items_at("versions").find(|it| api_version.rsplit('/').next() == Some(&*text(*it, "name")));
    let version = gathered.or_else(|| spec.items_at("versions").find(|version| flag(*version, "storage")));
    let columns = version.into_iter().chain([spec]).find_map(|holder| holder.get("additionalPrinterColumns"))?;
    let columns = columns.items().filter(|column| wide || number(*column, "priority") == 0).filter_map(|column| {
        let path = Path::parse(&column.text_at("jsonPath").or_else(|| column.text_at("JSONPath"))?).ok()?;
        let source = Source::Printer { path, is_date: text(column, "type") == "date" };
        Some(Column { heading: text(column, "name").to_uppercase(), source })
    });
    Some([Column::new("NAME", Cell::Name)].into_iter().chain(columns).collect())
}

/// Reads `NAME:.metadata.name,NODE:.spec.nodeName`.
pub fn custom(mut spec: &str) -> Result<Vec<Column>> {
    let mut columns = Vec::new();
    while columns.is_empty() || !spec.is_empty() {
        let (column, rest) = split_outside(spec, ",").unwrap_or((spec, ""));
        let Some((heading, path)) = column.split_once(':') else {
            return wrong(format!("write each custom column as HEADING:.path, not \"{column}\""));
        };
        columns.push(Column { heading: heading.into(), source: Source::Custom(Path::parse(path)?) });
        spec = rest;
    }
    Ok(columns)
}

/// One object's cells. `name` is what to call it.
pub fn cells(
    columns: &[Column],
    lens: Lens<'_>,
    object: &Object,
    root: Node<'_>,
    name: &str,
    now: Option<Timestamp>,
) -> Vec<String> {
    let (value, name) = (LazyCell::new(|| dump::value(object, root, true)), &*lens.text(name));
    let pasted = |column: &Column| {
        object
            .shown()?
            .cells
            .iter()
            .find(|(heading, _)| *heading == column.heading)
            .map(|it| lens.text(&it.1).into_owned())
    };
    let cell = |column: &Column| match &column.source {
        Source::Cell(cell)
            if *cell != Cell::Name
                && let Some(text) = pasted(column) =>
        {
            text
        }
        Source::Cell(cell) if !cell.is_shown(object) => UNKNOWN.into(),
        Source::Namespace if object.is_partial() && object.namespace().is_empty() => UNKNOWN.into(),
        Source::Cell(cell) => cell.fill(root, name, now),
        Source::Namespace => object.namespace().into(),
        Source::Printer { path, is_date } => match path.select(&value).first() {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(date)) if *is_date => age(Timestamp::parse(date), now),
            Some(value) => plain(value),
        },
        Source::Custom(path) => match &path.select(&value)[..] {
            [] if object.is_partial() => UNKNOWN.into(),
            [] => "<none>".into(),
            values => values.iter().map(|value| as_go_prints(value)).collect::<Vec<_>>().join(","),
        },
    };
    columns.iter().map(cell).collect()
}

fn as_go_prints(value: &Value) -> String {
    let spaced = |parts: Vec<String>| parts.join(" ");
    match value {
        Value::Null => "<nil>".into(),
        Value::Array(items) => format!("[{}]", spaced(items.iter().map(as_go_prints).collect())),
        Value::Object(map) => {
            format!(
                "map[{}]",
                spaced(map.iter().map(|(key, value)| format!("{key}:{}", as_go_prints(value))).collect())
            )
        }
        scalar => plain(scalar),
    }
}
