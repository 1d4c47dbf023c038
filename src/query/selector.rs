//! Label and field selectors.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::{Result, wrong};
use crate::document::Node;
use crate::index::meets;

/// Every requirement must hold. With none, everything is selected.
#[derive(Default)]
pub struct Selector(Vec<Requirement>);

struct Requirement {
    key: String,
    operator: &'static str,
    values: Vec<String>,
}

impl Selector {
    /// Reads `a=b,c!=d,e in (f,g),h notin (i),j,!k,l>1,m<2`.
    pub fn parse(text: &str) -> Result<Self> {
        static REQUIREMENT: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)^ *(?:! *([\w./-]+)|([\w./-]+)(?: *(==|=|!=|<|>) *((?u:[^,=!()]*))| +(in|notin) *\(([\w., -]*)\))?) *(?:,|$)")
                .expect("the pattern is valid")
        });
        let (mut requirements, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let Some(found) = REQUIREMENT.captures(rest) else {
                return wrong(format!(
                    "cannot read the selector at \"{rest}\"; write a=b, a!=b, a in (b,c), a>1, a or !a"
                ));
            };
            let either = |a, b| found.get(a).or(found.get(b)).map_or("", |part| part.as_str());
            let values = either(4, 6).split(',').map(|value| value.trim().to_owned()).collect();
            let operator = match either(3, 5) {
                "" if found.get(1).is_some() => "DoesNotExist",
                "" => "Exists",
                sign @ ("<" | ">") if either(4, 6).trim().parse::<i64>().is_err() => {
                    return wrong(format!("in a selector, {sign} takes a whole number, not \"{}\"", either(4, 6)));
                }
                "<" => "Lt",
                ">" => "Gt",
                "!=" | "notin" => "NotIn",
                _ => "In",
            };
            requirements.push(Requirement { key: either(1, 2).to_owned(), operator, values });
            rest = &rest[found[0].len()..];
        }
        Ok(Self(requirements))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|requirement| &*requirement.key)
    }

    pub fn selects_labels(&self, object: Node<'_>) -> bool {
        self.selects(|key| object.at("metadata.labels")?.get(key).map(|value| value.text().unwrap_or_default()))
    }

    /// A field that is left out counts as empty, and also as `false`.
    pub fn selects_fields(&self, object: Node<'_>) -> bool {
        self.0.iter().all(|Requirement { key, operator, values }| {
            let unset = values.iter().map(String::as_str).find(|value| matches!(*value, "" | "false"));
            let unset = unset.filter(|_| operator.ends_with("In"));
            meets(operator, values.iter(), field(object, key).as_deref().or(unset))
        })
    }

    fn selects<'a>(&self, value_of: impl Fn(&str) -> Option<Cow<'a, str>>) -> bool {
        self.0.iter().all(|it| meets(it.operator, it.values.iter(), value_of(&it.key).as_deref()))
    }
}

pub fn field<'d>(object: Node<'d>, key: &str) -> Option<Cow<'d, str>> {
    object.text_at(if key == "source" { "source.component" } else { key })
}

/// A selector in an object, as a command line would spell it: a map of labels, or `matchLabels` and `matchExpressions`.
pub fn spell(selector: Node<'_>) -> String {
    let labels = selector.get("matchLabels").unwrap_or(selector).entries();
    let mut parts: Vec<_> =
        labels.filter_map(|(key, value)| Some((key.clone(), format!("{key}={}", value.text()?)))).collect();
    for expression in selector.items_at("matchExpressions") {
        let key = expression.text_at("key").unwrap_or_default();
        let mut values: Vec<_> = expression.items_at("values").filter_map(Node::text).collect();
        values.sort();
        let part = match expression.text_at("operator").as_deref() {
            Some("In") => format!("{key} in ({})", values.join(",")),
            Some("NotIn") => format!("{key} notin ({})", values.join(",")),
            Some("DoesNotExist") => format!("!{key}"),
            _ => key.to_string(),
        };
        parts.push((key, part));
    }
    parts.sort();
    parts.into_iter().map(|(_, part)| part).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_requirement_is_read() {
        let selects = |text| Selector::parse(text).unwrap().selects(|key| (key == "a.io/b").then_some("x".into()));
        assert!(["", "a.io/b", "a.io/b==x, c!=y", "a.io/b in (w, x),!c", "c notin (x)"].into_iter().all(selects));
        assert!(!["c", "!a.io/b", "a.io/b=", "a.io/b notin (x)", "a.io/b=x,c=y"].into_iter().any(selects));
        assert!(["a in b", "=x", "a=(", "a b", "a>x"].into_iter().all(|text| Selector::parse(text).is_err()));
    }
}
