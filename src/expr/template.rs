//! Text with `{{ expressions }}` in it, filled in as prose or as a shell command.

use super::compile::{CompileError, Expression, Library, Names};
use super::eval::Context;
use super::value::{Halt, Outcome, Value};
use crate::index::UNNAMED;
use crate::tables::OWN_GROUP;
use crate::text::{fingerprint, shell_quote};

#[derive(Clone)]
pub struct Template {
    /// Each expression with the text before it.
    holes: Vec<(String, Expression)>,
    end: String,
}

#[derive(Default)]
pub struct Filled {
    pub text: String,
    /// The words in capitals that stand for values which it lacks.
    pub placeholders: Vec<String>,
}

impl Template {
    pub fn compile(source: &str, names: &Names, library: &Library) -> Result<Self, CompileError> {
        let (mut holes, mut rest) = (Vec::new(), source.trim());
        while let Some((text, tail)) = rest.split_once("{{") {
            let unclosed = || CompileError { message: "this `{{` is never closed".into(), culprit: "{{".into() };
            let (expression, tail) = tail.split_once("}}").ok_or_else(unclosed)?;
            holes.push((text.to_owned(), Expression::compile(expression, names, library)?));
            rest = tail;
        }
        Ok(Self { holes, end: rest.to_owned() })
    }

    /// The text, if it has nothing to fill in.
    pub fn as_literal(&self) -> Option<&str> {
        self.holes.is_empty().then_some(&self.end)
    }

    /// The text with an ellipsis for each expression, for when there is no cluster to ask.
    pub fn outline(&self) -> String {
        self.with_holes(|_| "…".into())
    }

    /// The text as it was written.
    pub fn source(&self) -> String {
        self.with_holes(|hole| format!("{{{{ {} }}}}", hole.source()))
    }

    /// The text with one plain word for each expression, which is the same only for the same expression.
    pub fn sketch(&self) -> String {
        self.with_holes(|hole| fingerprint(hole.source().split_whitespace()))
    }

    /// The words in capitals that would stand for its values if they were missing.
    pub fn placeholders(&self) -> impl Iterator<Item = String> {
        self.holes.iter().filter(|(_, hole)| hole.default_text().is_none()).map(|(_, hole)| placeholder(hole))
    }

    fn with_holes(&self, fill: impl Fn(&Expression) -> String) -> String {
        self.holes.iter().map(|(text, hole)| format!("{text}{}", fill(hole))).chain([self.end.clone()]).collect()
    }

    /// The text, or nothing if one of its values is null. For names to look up, where a placeholder would mislead.
    pub fn resolve<'a>(
        &'a self,
        context: &Context<'a>,
        this: &Value<'a>,
        variables: &[Value<'a>],
    ) -> Result<Option<String>, Halt> {
        let mut filled = String::new();
        for (text, hole) in &self.holes {
            match hole.evaluate(context, this, variables)? {
                Value::Null => return Ok(None),
                value => filled.extend([text, &value.to_string()].map(String::as_str)),
            }
        }
        Ok(Some(filled + &self.end))
    }

    pub fn prose<'a>(
        &'a self,
        context: &Context<'a>,
        this: &Value<'a>,
        variables: &[Value<'a>],
    ) -> Result<String, Halt> {
        let append = |filled: &mut String, value: &str| {
            filled.push_str(value);
            true
        };
        if context.world.cluster.facts().is_pasted
            && let Some(text) = self.shown_sentences(context, this, variables)?
        {
            return Ok(text);
        }
        self.fill(context, this, variables, append).map(|filled| filled.text)
    }

    /// Whether one of its values is a field that pasted text does not show.
    pub fn is_unshown<'a>(&'a self, context: &Context<'a>, this: &Value<'a>, variables: &[Value<'a>]) -> bool {
        context.world.cluster.facts().is_pasted
            && self
                .holes
                .iter()
                .any(|(_, hole)| hole.evaluate(context, this, variables).is_err_and(|it| it.is_unshown()))
    }

    /// The text without the sentences that would claim what pasted text does not show. If that leaves none, what
    /// is not shown counts as absent. `None` if all is shown.
    fn shown_sentences<'a>(
        &'a self,
        context: &Context<'a>,
        this: &Value<'a>,
        variables: &[Value<'a>],
    ) -> Result<Option<String>, Halt> {
        const GAP: &str = "\0";
        if !self.is_unshown(context, this, variables) {
            return Ok(None);
        }
        let (mut strict, mut lenient) = (String::new(), String::new());
        for (text, hole) in &self.holes {
            let is_unshown = hole.evaluate(context, this, variables).is_err_and(|halt| halt.is_unshown());
            let value = match value_or_guess(hole, context, this, variables) {
                Ok(Value::Null) | Err(Halt::Unknown(_)) => None,
                value => Some(value?.to_string()),
            };
            // A table does not name a pod's containers.
            let unnamed = [("Container ", "A container"), ("container ", "a container")]
                .into_iter()
                .find_map(|(noun, any)| Some([text.strip_suffix(noun)?, any]))
                .filter(|_| is_unshown && value.is_none());
            let is_all = self.holes.len() == 1 && text.is_empty() && self.end.trim().is_empty();
            let value = value.unwrap_or_else(|| match placeholder(hole) {
                _ if text.ends_with(": ") => "(the text does not show this)".into(),
                _ if is_all && hole.default_text().is_none() => "The text shows no details.".into(),
                word => word,
            });
            lenient.extend(unnamed.unwrap_or([text, &value]));
            strict.extend(unnamed.unwrap_or([text, if is_unshown && !value.is_empty() { GAP } else { &value }]));
        }
        strict.push_str(&self.end);
        let kept: String = strict.split_inclusive(". ").filter(|sentence| !sentence.contains(GAP)).collect();
        Ok(Some(if kept.is_empty() { lenient + &self.end } else { kept.trim_end().to_owned() }))
    }

    /// Each value stays one literal piece of the command, inside or outside quotes.
    pub fn command<'a>(
        &'a self,
        context: &Context<'a>,
        this: &Value<'a>,
        variables: &[Value<'a>],
    ) -> Result<Filled, Halt> {
        self.fill(context, this, variables, |filled, value| {
            if value.contains(UNNAMED) || value.contains(OWN_GROUP) {
                return false;
            }
            let value = value.replace(char::is_control, " ");
            let quoted = match open_quote(filled) {
                Some('\'') => value.replace('\'', r"'\''"),
                Some(_) => format!("\"{}\"", shell_quote(&value)),
                // No name starts with a dash, and quoting would not stop one from being taken for a flag.
                None if filled.ends_with(' ') && value.starts_with('-') => return false,
                None => shell_quote(&value).into_owned(),
            };
            let is_plain = shell_quote(&value) == value && !value.starts_with('-');
            filled.push_str(if is_plain { &value } else { &quoted });
            true
        })
    }

    /// `append` says whether it could use the value.
    fn fill<'a>(
        &'a self,
        context: &Context<'a>,
        this: &Value<'a>,
        variables: &[Value<'a>],
        append: impl Fn(&mut String, &str) -> bool,
    ) -> Result<Filled, Halt> {
        let (mut filled, is_pasted) = (Filled::default(), context.world.cluster.facts().is_pasted);
        for (text, hole) in &self.holes {
            filled.text.push_str(text);
            let is_filled = match hole.evaluate(context, this, variables) {
                Ok(Value::Null) | Err(Halt::Unknown(_)) => false,
                Ok(Value::Text(text))
                    if text.is_empty() && is_pasted && hole.source().trim_end().ends_with("namespace") =>
                {
                    false
                }
                Ok(value) => append(&mut filled.text, &value.to_string()),
                Err(halt) => return Err(halt),
            };
            if !is_filled {
                let word = if is_pasted && text.ends_with(" -c ") { "CONTAINER".into() } else { placeholder(hole) };
                filled.text.push_str(&word);
                filled.placeholders.extend(hole.default_text().is_none().then_some(word));
            }
        }
        filled.text.push_str(&self.end);
        Ok(filled)
    }
}

fn value_or_guess<'a>(
    hole: &'a Expression,
    context: &Context<'a>,
    this: &Value<'a>,
    variables: &[Value<'a>],
) -> Outcome<'a> {
    match hole.evaluate(context, this, variables) {
        Err(halt) if halt.is_unshown() => hole.guess(context, this, variables),
        Ok(Value::Text(text)) if text.is_empty() && hole.source().trim_end().ends_with("namespace") => Ok(Value::Null),
        other => other,
    }
}

/// `pod.namespace` gives `NAMESPACE`, `pod.name` gives `POD`, and `pod.imageOf(status)` gives `IMAGE`.
fn placeholder(hole: &Expression) -> String {
    if let Some(text) = hole.default_text() {
        return text.to_owned();
    }
    let is_in_path = |c: char| c.is_ascii_alphanumeric() || c == '.';
    let source = hole.source();
    let (path, rest) = source.split_at(source.find(|c| !is_in_path(c)).unwrap_or(source.len()));
    if let Some(thing) =
        path.rsplit('.').next().and_then(|last| last.strip_suffix("Of")).filter(|_| rest.starts_with('('))
    {
        return thing.to_uppercase();
    }
    // The last word before a bracket is a function's name, not a thing's.
    let mut words = path.rsplit('.').skip(usize::from(rest.starts_with('(')));
    words
        .find(|word| !["", "name", "metadata", "self", "item", "object"].contains(word))
        .unwrap_or("name")
        .to_uppercase()
}

fn open_quote(command: &str) -> Option<char> {
    let (mut open, mut chars) = (None, command.chars());
    while let Some(c) = chars.next() {
        match (open, c) {
            (None | Some('"'), '\\') => _ = chars.next(),
            (None, '\'' | '"') => open = Some(c),
            (Some(quote), c) if c == quote => open = None,
            _ => {}
        }
    }
    open
}
