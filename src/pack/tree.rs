//! What is left of an object or a file, and how it is written as YAML or JSON.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::index::LEFT_OUT;
use crate::layout::pack::OpenPart;
use crate::redact::{Passage, Piece};
use crate::report::escape;
use crate::time::Timestamp;

#[derive(Clone)]
pub enum Tree {
    /// `None` is null.
    Flag(Option<bool>),
    /// As text, since a number can be a password.
    Number(String),
    Text(String),
    /// The decoded content.
    DataUrl(String),
    /// The public facts of certificates. They are masked apart from their key, whose value would be a secret.
    Certificates(String),
    /// Its text is never written. It is kept so that masking knows a secret again where a log repeats it.
    LeftOut(String),
    List(Vec<Tree>, Open),
    Map(Vec<(String, Tree)>, Open),
}

/// Set where pasted text may show only a part of it: the keys that it is known not to have.
pub type Open = Option<Vec<String>>;

impl Tree {
    pub fn of_json(value: Value) -> Self {
        match value {
            Value::Null => Self::Flag(None),
            Value::Bool(flag) => Self::Flag(Some(flag)),
            Value::Number(number) => Self::Number(number.to_string()),
            Value::String(text) => Self::Text(text),
            Value::Array(items) => Self::List(items.into_iter().map(Self::of_json).collect(), None),
            Value::Object(map) => Self::Map(map.into_iter().map(|(key, it)| (key, Self::of_json(it))).collect(), None),
        }
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Flag(flag) => flag.map_or(Value::Null, Value::Bool),
            Self::Number(text) => text.parse().map_or_else(|_| text.as_str().into(), Value::Number),
            Self::Text(text) | Self::Certificates(text) => text.as_str().into(),
            Self::DataUrl(text) => format!("data:,{}", utf8_percent_encode(text, NON_ALPHANUMERIC)).into(),
            Self::LeftOut(_) => LEFT_OUT.into(),
            Self::List(items, _) => items.iter().map(Self::to_json).collect(),
            Self::Map(entries, _) => {
                Value::Object(entries.iter().map(|(key, it)| (key.clone(), it.to_json())).collect())
            }
        }
    }

    /// The value under a key of a map. One that was not there is put first, as an empty map.
    pub fn entry(&mut self, key: &str) -> &mut Self {
        let Self::Map(entries, _) = self else { return self };
        let at = entries.iter().position(|(own, _)| own == key).unwrap_or_else(|| {
            entries.insert(0, (key.to_owned(), Self::Map(Vec::new(), None)));
            0
        });
        &mut entries[at].1
    }

    /// Adds one passage of its values, laid out as in YAML, and one for each key.
    pub fn lend<'t>(&'t mut self, passages: &mut Vec<Passage<'t>>) {
        let mut values = Vec::new();
        self.lend_below(&mut String::new(), 0, &mut values, passages);
        passages.push(values);
    }

    fn lend_below<'t>(
        &'t mut self,
        lead: &mut String,
        depth: usize,
        values: &mut Passage<'t>,
        keys: &mut Vec<Passage<'t>>,
    ) {
        let begin_line = |lead: &mut String| {
            if !lead.ends_with("- ") {
                lead.truncate(lead.trim_end_matches(' ').len());
                lead.extend([if lead.is_empty() { "" } else { "\n" }, &"  ".repeat(depth)]);
            }
        };
        match self {
            Self::Flag(flag) => lead.push_str(flag.map_or("null", |it| if it { "true" } else { "false" })),
            Self::Text(text) if Timestamp::parse(text).is_some() => lead.push_str(text),
            Self::Certificates(text) => {
                lead.push_str("null");
                keys.push(vec![Piece::plain(text)]);
            }
            Self::Number(text) | Self::Text(text) | Self::DataUrl(text) | Self::LeftOut(text) => {
                values.push(Piece { lead: std::mem::take(lead), text });
            }
            Self::List(items, _) => {
                for item in items {
                    begin_line(lead);
                    lead.push_str("- ");
                    item.lend_below(lead, depth + 1, values, keys);
                }
            }
            Self::Map(entries, _) => {
                for (key, value) in entries {
                    begin_line(lead);
                    lead.extend([key.as_str(), ": "]);
                    keys.push(vec![Piece::plain(key)]);
                    value.lend_below(lead, depth + 1, values, keys);
                }
            }
        }
    }

    pub fn has_open_parts(&self) -> bool {
        match self {
            Self::List(items, open) => open.is_some() || items.iter().any(Self::has_open_parts),
            Self::Map(entries, open) => open.is_some() || entries.iter().any(|(_, it)| it.has_open_parts()),
            _ => false,
        }
    }

    /// JSON with one value on each line, and the lines of its open parts.
    pub fn json(&self) -> (String, Vec<OpenPart>) {
        let mut open = Vec::new();
        self.find_open_parts(&mut 1, &mut open);
        (escape::json(format!("{:#}\n", self.to_json())), open)
    }

    fn find_open_parts(&self, line: &mut u32, found: &mut Vec<OpenPart>) {
        let (children, open): (Vec<&Self>, _) = match self {
            Self::List(items, open) => (items.iter().collect(), open),
            Self::Map(entries, open) => (entries.iter().map(|(_, it)| it).collect(), open),
            _ => (Vec::new(), &None),
        };
        found.extend(open.clone().map(|absent| OpenPart { line: *line, absent }));
        *line += 1;
        children.iter().for_each(|child| child.find_open_parts(line, found));
        *line += u32::from(!children.is_empty());
    }
}

/// Block YAML as `oc` lays it out, but with each value on one line.
pub fn yaml(value: &Value) -> String {
    let mut text = String::new();
    write_yaml(value, 0, &mut text);
    text
}

/// The first line has been begun, up to `margin`.
fn write_yaml(value: &Value, margin: usize, text: &mut String) {
    let indent = |text: &mut String, margin| text.extend(std::iter::repeat_n(' ', margin));
    match value {
        Value::Array(items) if !items.is_empty() => {
            for (at, item) in items.iter().enumerate() {
                indent(text, if at == 0 { 0 } else { margin });
                text.push_str("- ");
                write_yaml(item, margin + 2, text);
            }
        }
        Value::Object(map) if !map.is_empty() => {
            for (at, (key, value)) in map.iter().enumerate() {
                indent(text, if at == 0 { 0 } else { margin });
                text.push_str(&scalar(key));
                let below = match value {
                    Value::Array(items) if !items.is_empty() => Some(margin),
                    Value::Object(map) if !map.is_empty() => Some(margin + 2),
                    _ => None,
                };
                text.push_str(if below.is_some() { ":\n" } else { ": " });
                indent(text, below.unwrap_or(0));
                write_yaml(value, below.unwrap_or(0), text);
            }
        }
        Value::String(own) => text.extend([&scalar(own), "\n"]),
        other => text.extend([&other.to_string(), "\n"]),
    }
}

/// Quoted unless every reader of YAML takes it for this very text.
fn scalar(text: &str) -> String {
    const WORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./@+=:,() ".contains(c))
        && !text.ends_with([':', ' '])
        && !text.contains(": ")
        && !WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain { text.to_owned() } else { escape::json(Value::from(text).to_string()) }
}
