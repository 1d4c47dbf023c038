//! The arguments of a tool: their schema, and reading them as assistants really spell them.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde_json::{Map, Value, json};

use crate::query::suggestion;
use crate::text::shorten;

const LONGEST_TEXT: usize = 64 * 1024;

#[derive(Clone, Copy)]
pub struct Argument {
    name: &'static str,
    sort: Sort,
    about: &'static str,
    is_required: bool,
    /// What else it is taken under.
    aliases: &'static [&'static str],
}

#[derive(Clone, Copy)]
enum Sort {
    Text,
    Number,
    Switch,
}

impl Argument {
    pub const fn text(name: &'static str, about: &'static str) -> Self {
        Self { name, sort: Sort::Text, about, is_required: false, aliases: &[] }
    }

    pub const fn number(name: &'static str, about: &'static str) -> Self {
        Self { sort: Sort::Number, ..Self::text(name, about) }
    }

    pub const fn switch(name: &'static str, about: &'static str) -> Self {
        Self { sort: Sort::Switch, ..Self::text(name, about) }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Letter case, dashes and underscores make no difference.
    fn answers_to(&self, key: &str) -> bool {
        let bare = |name: &str| name.replace(['-', '_'], "").to_ascii_lowercase();
        [&self.name].into_iter().chain(self.aliases).any(|name| bare(name) == bare(key))
    }

    fn read(&self, given: &Value) -> Result<Value> {
        let word = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
            _ => None,
        };
        let text = match given {
            Value::Array(items) => items.iter().map(word).collect::<Option<Vec<_>>>().map(|words| words.join(",")),
            _ => word(given),
        };
        let bare = text.as_deref().unwrap_or_default().trim().to_ascii_lowercase();
        let (value, wanted) = match self.sort {
            // Of a list of patterns, "a,b" would silently be neither.
            Sort::Text if self.name == "pattern" && given.is_array() => (None, "one regular expression, such as a|b"),
            Sort::Text => (text.filter(|text| text.len() <= LONGEST_TEXT).map(Value::from), "text of at most 64 kB"),
            Sort::Number => (bare.trim_end_matches(".0").parse::<i64>().ok().map(Value::from), "a whole number"),
            Sort::Switch => (bare.parse::<bool>().ok().map(Value::from), "true or false"),
        };
        value.ok_or_else(|| anyhow::anyhow!("`{}` takes {wanted}", self.name))
    }
}

pub fn schema(takes: &[Argument]) -> Map<String, Value> {
    let property = |argument: &Argument| {
        let sort = match argument.sort {
            Sort::Text => "string",
            Sort::Number => "integer",
            Sort::Switch => "boolean",
        };
        (argument.name.to_owned(), json!({"type": sort, "description": argument.about}))
    };
    let required = takes.iter().filter(|argument| argument.is_required).map(|argument| argument.name);
    Map::from_iter([
        ("type".into(), "object".into()),
        ("properties".into(), Value::Object(takes.iter().map(property).collect())),
        ("required".into(), required.collect()),
    ])
}

#[derive(Clone, PartialEq)]
pub struct Arguments(BTreeMap<&'static str, Value>);

impl Arguments {
    /// An unknown name is refused, since a filter that is passed over gives a wrong answer.
    pub fn read(takes: &[Argument], given: &Map<String, Value>) -> Result<Self> {
        let mut values = BTreeMap::new();
        for (key, value) in given.iter().filter(|(_, value)| !value.is_null() && *value != "" && **value != json!([])) {
            let Some(argument) = takes.iter().find(|argument| argument.answers_to(key)) else {
                let (key, names) = (shorten(key, 100), Vec::from_iter(takes.iter().map(|argument| argument.name)));
                bail!("this tool takes {}, and no \"{key}\"{}", names.join(", "), suggestion(&key, names.clone()))
            };
            ensure!(
                values.insert(argument.name, argument.read(value)?).is_none(),
                "`{}` is given twice",
                argument.name
            );
        }
        match takes.iter().find(|argument| argument.is_required && !values.contains_key(argument.name)) {
            Some(missing) => bail!("`{}` is required: {}", missing.name, missing.about),
            None => Ok(Self(values)),
        }
    }

    pub fn forget(&mut self, argument: Argument) {
        self.0.remove(argument.name);
    }

    /// With the spaces at its ends, which count in a pattern.
    pub fn exact(&self, argument: Argument) -> Option<&str> {
        self.0.get(argument.name)?.as_str()
    }

    pub fn text(&self, argument: Argument) -> Option<String> {
        self.exact(argument).map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    /// The words between commas or spaces.
    pub fn list(&self, argument: Argument) -> Vec<String> {
        let words = self.exact(argument).unwrap_or_default().split([',', ' ']);
        words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    /// A negative number is as good as none, as in `oc logs --tail=-1`.
    pub fn number(&self, argument: Argument) -> Option<usize> {
        self.0.get(argument.name)?.as_u64()?.try_into().ok()
    }

    pub fn switch(&self, argument: Argument) -> Option<bool> {
        self.0.get(argument.name)?.as_bool()
    }

    pub fn is_on(&self, argument: Argument) -> bool {
        self.switch(argument) == Some(true)
    }
}
