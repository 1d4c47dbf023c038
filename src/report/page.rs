//! The shell of every HTML page: one file with its style and script inside, and a policy that forbids any fetch.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use sha2::{Digest, Sha256};
use tera::{Context, Kwargs, State, Tera, Value};

use super::markup::code_spans;
use super::{ReportError, escape, wording};
use crate::text::shorten;

const SHELL: &str = include_str!("../../templates/page.html");
const STYLE: &str = include_str!("../../templates/page.css");
const SCRIPT: &str = include_str!("../../templates/page.js");

/// No single value takes more characters of a page than this.
const VALUE_LIMIT: usize = 8000;

/// A template that extends `page.html`, ready to render. Every value is escaped.
///
/// It fills the blocks `title`, `tools`, `rail`, `main` and `footer`. The filter `prose` shows backticks as code.
pub(crate) struct Page(Tera);

impl Page {
    pub(crate) fn new(template: &str) -> Result<Self, ReportError> {
        let mut tera = Tera::new();
        tera.set_escape_fn(|text, out| out.write_all(escape::xml(&shorten(text, VALUE_LIMIT)).as_bytes()));
        tera.register_filter("prose", |text: &str, _: Kwargs, _: &State| Value::safe_string(&prose(text)));
        tera.add_raw_templates([("page.html", SHELL), ("content.html", template)])?;
        Ok(Self(tera))
    }

    /// The fields of `content` are the template's variables.
    pub(crate) fn render(&self, content: &impl Serialize) -> Result<String, ReportError> {
        let mut context = Context::from_serialize(content)?;
        // A checkout with CRLF line ends would otherwise not match the hash that the browser takes.
        let [style, script] = [STYLE, SCRIPT].map(|source| source.replace('\r', ""));
        let hash = |source: &str| STANDARD.encode(Sha256::digest(source));
        let policy = format!(
            "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; \
             style-src 'sha256-{}'; script-src 'sha256-{}'",
            hash(&style),
            hash(&script)
        );
        for (name, trusted) in [("page_policy", &policy), ("page_style", &style), ("page_script", &script)] {
            context.insert_value(name, Value::safe_string(trusted));
        }
        Ok(self.0.render("content.html", &context)?)
    }
}

fn prose(text: &str) -> String {
    let text = shorten(text.trim(), VALUE_LIMIT);
    let span = |(is_code, part)| {
        if is_code { format!("<code>{}</code>", escape::xml(part)) } else { escape::xml(&wording::short_digests(part)) }
    };
    code_spans(&text).map(span).collect()
}
