//! What a node's sosreport says, line by line.

use super::builtins::{Builtin, function};
use super::lookups::object_or_missing;
use super::quote::quote_file;
use super::value::Value;
use crate::index::{Kind, Object};
use crate::layout::sosreport::host_of;
use crate::model::Evidence;
use crate::text::glob_matches;

pub static ALL: &[Builtin] = &[function("sosLines", 1..=1, |context, a| {
    let (world, glob, mut lines) = (context.world, format!("sos_commands/{}", a[0]), Vec::new());
    let files = world.cluster.files();
    for file in files.iter().filter(|file| glob_matches(&glob, file.relative())) {
        let host = host_of(file, files).unwrap_or("unknown".into());
        let name = world.cluster.node_for_host(&host).map_or(&*host, Object::name);
        let node = object_or_missing(world, world.subject(&Kind::parse("Node"), "", name));
        let label = format!("sosreport of {name}");
        for (text, line) in file.text().lines().zip(1..) {
            context.spend(100)?;
            let quote = Evidence { line: Some(line), text: text.to_owned(), label: label.clone(), ..quote_file(file) };
            let fields = [("text", text.into()), ("path", file.relative().into()), ("node", node.clone())];
            lines.push(Value::record(fields, Some(quote)));
        }
    }
    Ok(Value::list(lines))
})];
