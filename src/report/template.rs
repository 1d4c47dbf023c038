//! A user's own Tera template, filled in with the JSON report's fields.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tera::{Kwargs, State, TeraResult};

use super::markup::{Dialect, wrap};
use super::{ReportError, escape};
use crate::model::Analysis;

const WRAP_WIDTH: usize = 100;
const MAX_OUTPUT_BYTES: usize = 64 << 20;
/// Tera bounds one range, but not ranges within ranges, which can spin or fill a `set` block without printing.
const MAX_RANGE_NUMBERS: u64 = 1_000_000;

/// Values are escaped for HTML if `name` ends in `.html`, `.htm` or `.xml`, with or without `.tera` after it.
pub fn render_template(analysis: &Analysis, name: &str, source: &str) -> Result<String, ReportError> {
    fill(name, source, &tera::Context::from_serialize(analysis)?)
}

pub(super) fn fill(name: &str, source: &str, context: &tera::Context) -> Result<String, ReportError> {
    let mut tera = tera::Tera::new();
    tera.autoescape_on([".html", ".htm", ".xml", ".html.tera", ".htm.tera", ".xml.tera"]);
    for (filter, dialect) in [("markdown", Dialect::Markdown), ("jira", Dialect::Jira)] {
        tera.register_filter(filter, move |text: &str, _: Kwargs, _: &State| dialect.text(text));
    }
    tera.register_filter("wrap", |text: &str, arguments: Kwargs, _: &State| -> TeraResult<String> {
        Ok(wrap(text, arguments.get::<usize>("width")?.unwrap_or(WRAP_WIDTH)).join("\n"))
    });
    let numbers_left = AtomicU64::new(MAX_RANGE_NUMBERS);
    tera.register_function("range", move |arguments: Kwargs, _: &State| range(&arguments, &numbers_left));
    tera.add_raw_template(name, source)?;
    let mut output = Output::default();
    let rendered = tera.render_to(name, context, &mut output);
    if output.is_full {
        return Err(ReportError::Template(format!("{name} prints more than {} MiB", MAX_OUTPUT_BYTES >> 20)));
    }
    rendered?;
    Ok(escape::for_ci(&crate::text::visible(&String::from_utf8_lossy(&output.bytes))))
}

fn range(arguments: &Kwargs, numbers_left: &AtomicU64) -> TeraResult<Vec<i128>> {
    let (start, end) = (arguments.get::<i128>("start")?.unwrap_or(0), arguments.must_get::<i128>("end")?);
    let step = arguments.get::<i128>("step_by")?.unwrap_or(1);
    if step == 0 || (step > 0 && start > end) {
        return Err(tera::Error::message("`range` never gets from its `start` to its `end`"));
    }
    let numbers = std::iter::successors(Some(start), |number| number.checked_add(step));
    let admit = |number| match numbers_left.fetch_sub(1, Relaxed) {
        0 => Err(tera::Error::message(format!("the ranges of a template may hold {MAX_RANGE_NUMBERS} numbers in all"))),
        _ => Ok(number),
    };
    numbers.take_while(|number| if step > 0 { *number < end } else { *number > end }).map(admit).collect()
}

#[derive(Default)]
struct Output {
    bytes: Vec<u8>,
    is_full: bool,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_full |= self.bytes.len() + bytes.len() > MAX_OUTPUT_BYTES;
        if self.is_full { Err(io::ErrorKind::FileTooLarge.into()) } else { self.bytes.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
