//! kubectl's JSONPath. It is a dialect of its own, with templates, `range` and escaped dots, which no RFC 9535 crate reads.

use std::cmp::Ordering;

use serde_json::Value;

use super::{QueryError, Result, wrong};

const MAX_DEPTH: usize = 16;

/// `.status.conditions[?(@.type=="Ready")].status`. In this dialect `$` is the current value, as `@` is.
pub struct Path(Vec<Step>);

enum Step {
    Key(String),
    /// `['a.b','c']` or `[0,2]`: all that the first leads to, then all that the second does.
    Union(Vec<Path>),
    Every,
    Descend,
    Index(i64),
    Slice(Option<i64>, Option<i64>, usize),
    /// With no comparison, the path only has to lead somewhere.
    Filter(Path, Option<(&'static str, Operand)>),
}

enum Operand {
    Literal(Value),
    Path(Path),
}

/// `{range .items[*]}{.metadata.name}{"\n"}{end}`
pub struct Template(Vec<Piece>);

enum Piece {
    Text(String),
    Path(Path),
    Range(Path, Template),
}

/// A string as it is, and anything else as compact JSON.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Path {
    /// The braces and the first dot may be left out.
    pub fn parse(text: &str) -> Result<Self> {
        let bare = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
        Self::read(bare, 0).ok_or_else(|| QueryError(format!("cannot read the JSONPath \"{text}\"")))
    }

    fn read(text: &str, depth: usize) -> Option<Self> {
        let text = text.trim();
        let (mut steps, mut rest) = (Vec::new(), text.strip_prefix(['$', '@']).unwrap_or(text));
        while !rest.is_empty() {
            if let Some(tail) = rest.strip_prefix('[') {
                let (inside, tail) = split_outside(tail, "]")?;
                steps.push(Step::union(inside, depth)?);
                rest = tail;
                continue;
            }
            steps.extend(rest.starts_with("..").then_some(Step::Descend));
            let (mut key, mut chars) = (String::new(), rest.trim_start_matches('.').chars());
            while !chars.as_str().starts_with(['.', '[']) {
                match chars.next() {
                    Some('\\') => key.extend(chars.next()),
                    Some(']' | '{' | '}' | '(' | ')' | ' ') => return None,
                    Some(c) => key.push(c),
                    None => break,
                }
            }
            rest = chars.as_str();
            match &*key {
                "" => {}
                "*" => steps.push(Step::Every),
                _ => steps.push(Step::Key(key)),
            }
        }
        Some(Self(steps))
    }

    pub fn select<'v>(&self, start: &'v Value) -> Vec<&'v Value> {
        self.select_each(vec![start])
    }

    fn select_each<'v>(&self, values: Vec<&'v Value>) -> Vec<&'v Value> {
        self.0.iter().fold(values, |values, step| match step {
            Step::Union(paths) => paths.iter().flat_map(|path| path.select_each(values.clone())).collect(),
            _ => values.into_iter().flat_map(|value| step.take(value)).collect(),
        })
    }
}

impl Step {
    /// Reads what stands between brackets. A quoted part is itself a path.
    fn union(inside: &str, depth: usize) -> Option<Self> {
        let (mut paths, mut rest) = (Vec::new(), Some(inside).filter(|_| depth < MAX_DEPTH));
        while let Some(text) = rest {
            let (part, tail) = split_outside(text, ",").map_or((text, None), |(part, tail)| (part, Some(tail)));
            paths.push(match in_quotes(part.trim()) {
                Some(path) => Path::read(&format!(".{path}"), depth + 1)?,
                None => Path(vec![Self::read(part.trim(), depth)?]),
            });
            rest = tail;
        }
        (!paths.is_empty()).then_some(Self::Union(paths))
    }

    fn read(inside: &str, depth: usize) -> Option<Self> {
        if let Some(test) = inside.strip_prefix("?(") {
            let test = test.strip_suffix(')')?;
            let mut operators = ["==", "!=", "<=", ">=", "<", ">"].into_iter();
            let Some((operator, (left, right))) = operators.find_map(|op| Some((op, split_outside(test, op)?))) else {
                return Some(Self::Filter(Path::read(test, depth + 1)?, None));
            };
            let right = match right.trim() {
                path if path.starts_with(['@', '$']) => Operand::Path(Path::read(path, depth + 1)?),
                text => Operand::Literal(unquote(text).map(Value::from).or_else(|| serde_json::from_str(text).ok())?),
            };
            return Some(Self::Filter(Path::read(left, depth + 1)?, Some((operator, right))));
        }
        let bound = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
        match inside.split(':').map(str::trim).collect::<Vec<_>>()[..] {
            ["*"] => Some(Self::Every),
            [""] => Some(Self::Index(0)),
            [index] => index.parse().ok().map(Self::Index),
            [start, end] | [start, end, ""] => Some(Self::Slice(bound(start)?, bound(end)?, 1)),
            [start, end, step] => Some(Self::Slice(bound(start)?, bound(end)?, step.parse().ok().filter(|n| *n > 0)?)),
            _ => None,
        }
    }

    fn take<'v>(&self, value: &'v Value) -> Vec<&'v Value> {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let children = || items.iter().chain(value.as_object().into_iter().flat_map(|map| map.values()));
        let from_start = |index: i64| if index < 0 { index + items.len() as i64 } else { index };
        match self {
            Self::Key(key) => Vec::from_iter(value.get(key)),
            Self::Union(paths) => paths.iter().flat_map(|path| path.select(value)).collect(),
            Self::Every => children().collect(),
            Self::Descend => [value].into_iter().chain(children().flat_map(|child| self.take(child))).collect(),
            Self::Index(index) => Vec::from_iter(usize::try_from(from_start(*index)).ok().and_then(|at| items.get(at))),
            Self::Slice(start, end, step) => {
                let clamped = |index| usize::try_from(from_start(index)).unwrap_or(0);
                items
                    .iter()
                    .take(end.map_or(items.len(), clamped))
                    .skip(start.map_or(0, clamped))
                    .step_by(*step)
                    .collect()
            }
            Self::Filter(path, comparison) => {
                let passes = |item: &&Value| {
                    let Some(&left) = path.select(item).first() else { return false };
                    match comparison {
                        None => true,
                        Some((operator, Operand::Literal(right))) => compares(left, operator, right),
                        Some((operator, Operand::Path(right))) => {
                            right.select(item).first().is_some_and(|right| compares(left, operator, right))
                        }
                    }
                };
                items.iter().filter(passes).collect()
            }
        }
    }
}

fn compares(left: &Value, operator: &str, right: &Value) -> bool {
    let order = match (left, right) {
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        (Value::Number(left), Value::Number(right)) => left.as_f64().partial_cmp(&right.as_f64()),
        _ => (left == right).then_some(Ordering::Equal),
    };
    match order {
        Some(Ordering::Equal) => ["==", "<=", ">="].contains(&operator),
        Some(Ordering::Less) => ["!=", "<", "<="].contains(&operator),
        Some(Ordering::Greater) => ["!=", ">", ">="].contains(&operator),
        None => operator == "!=",
    }
}

impl Template {
    pub fn parse(mut text: &str) -> Result<Self> {
        Self::read(&mut text, 0)
    }

    /// Reads up to the `{end}` of this range, or to the end of the text.
    fn read(rest: &mut &str, depth: usize) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some((text, tail)) = rest.split_once('{') {
            pieces.push(Piece::Text(text.to_owned()));
            let Some((action, tail)) = split_outside(tail, "}") else {
                return wrong(format!("the JSONPath template leaves \"{{{tail}\" unclosed"));
            };
            *rest = tail;
            let action = action.trim();
            pieces.push(match action.strip_prefix("range ") {
                Some(path) if depth < MAX_DEPTH => Piece::Range(Path::parse(path)?, Self::read(rest, depth + 1)?),
                None if action == "end" && depth > 0 => return Ok(Self(pieces)),
                None if action == "end" => return wrong("the JSONPath template has an {end} with no {range}"),
                _ => unquote(action)
                    .map_or_else(|| Path::parse(action).map(Piece::Path), |text| Ok(Piece::Text(text)))?,
            });
        }
        pieces.push(Piece::Text(std::mem::take(rest).to_owned()));
        Ok(Self(pieces))
    }

    pub fn render(&self, current: &Value) -> String {
        let render = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Path(path) => path.select(current).into_iter().map(plain).collect::<Vec<_>>().join(" "),
            Piece::Range(path, body) => path.select(current).into_iter().map(|item| body.render(item)).collect(),
        };
        self.0.iter().map(render).collect()
    }
}

/// Splits at the first `mark` that is in neither quotes nor brackets.
pub fn split_outside<'t>(text: &'t str, mark: &str) -> Option<(&'t str, &'t str)> {
    let (mut chars, mut quote, mut depth) = (text.char_indices(), None, 0_usize);
    while let Some((at, c)) = chars.next() {
        match (c, quote) {
            ('\\', _) => _ = chars.next(),
            (_, Some(open)) => quote = quote.filter(|_| c != open),
            _ if depth == 0 && text[at..].starts_with(mark) => return Some((&text[..at], &text[at + mark.len()..])),
            ('\'' | '"', _) => quote = Some(c),
            ('[', _) => depth += 1,
            (']', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

fn in_quotes(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

fn unquote(text: &str) -> Option<String> {
    let (mut chars, mut unquoted) = (in_quotes(text)?.chars(), String::new());
    while let Some(c) = chars.next() {
        unquoted.push(match if c == '\\' { chars.next() } else { None } {
            Some('n') => '\n',
            Some('t') => '\t',
            escaped => escaped.unwrap_or(c),
        });
    }
    Some(unquoted)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn templates_follow_kubectl() {
        let root =
            json!({"k.io/a": 1, "items": [{"n": "a", "v": 1}, {"n": "b}", "v": 2, "x": [true]}, {"n": "c", "v": 3}]});
        for (template, expected) in [
            (r"<{.k\.io/a}{['k\.io/a']}{.missing}>", "<11>"),
            ("{.items[-1].n} {.items[:2].v} {.items[0,2].v} {..x}", "c 1 2 1 3 [true]"),
            (r#"{.items[?(@.n=="b}")].v} {.items[?(@.v >= 2)].v} {.items[?(@.x)].n}"#, "2 2 3 b}"),
            ("{.items[*]['n','x[0]']} {['items[0].v']}", "a b} c true 1"),
            ("{range .items[*]}{$.v}{$.items}{end} {.items[?($.v==2)].n}", "123 b}"),
            (r#"{range .items[*]}{['n','v']}{range .x[*]}={@}{end}{"\n"}{end}"#, "a 1\nb} 2=true\nc 3\n"),
        ] {
            assert_eq!(Template::parse(template).unwrap().render(&root), expected, "{template}");
        }
        assert!(
            ["{.a", "{end}", "{.a[}", "{.a[x]}", "{.a[::0]}"].into_iter().all(|text| Template::parse(text).is_err())
        );
    }
}
