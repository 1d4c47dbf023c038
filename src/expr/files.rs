//! The parts of collected text files, such as the rows of a table, each with its line to quote.

use std::rc::Rc;

use regex::Regex;

use super::builtins::{Builtin, function};
use super::quote::quote_file;
use super::value::{Halt, Value};
use crate::model::{Evidence, Request};
use crate::text::glob_matches;

pub static ALL: &[Builtin] = &[function("fileMatches", 2..=2, |context, a| {
    let (world, glob, mut matches) = (context.world, a[0].to_string(), Vec::new());
    let mut files = world.cluster.files().iter().filter(|file| glob_matches(&glob, file.relative())).peekable();
    if files.peek().is_none() {
        return Err(Halt::Unknown(Rc::new(world.need(glob.as_str(), Request::DEFAULT_GATHER))));
    }
    let regex = Regex::new(&format!("(?mR){}", a[1])).map_err(|error| Halt::Error(error.to_string()))?;
    for file in files {
        let (text, mut counted, mut line) = (file.text(), 0, 1);
        for groups in regex.captures_iter(&text) {
            context.spend(20)?;
            let Some(whole) = groups.get(0) else { continue };
            let before = &text[counted..whole.start()];
            line += before.matches('\n').count() as u64;
            counted = before.rfind('\n').map_or(counted, |end| counted + end + 1);
            let quoted = text[counted..].lines().next().unwrap_or_default().to_owned();
            let fields = [
                ("path", file.relative().into()),
                ("groups", Value::list(groups.iter().skip(1).map(|group| group.map(|it| it.as_str()).into()))),
            ];
            matches.push(Value::record(fields, Some(Evidence { line: Some(line), text: quoted, ..quote_file(file) })));
        }
    }
    Ok(Value::list(matches))
})];
