//! Operators, and the functions that need nothing from the cluster.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::net::IpAddr;
use std::ops::RangeInclusive;

use cel::common::ast::operators;
use chrono::TimeDelta;

use super::eval::Context;
use super::value::{Halt, Outcome, Value};
use crate::document::Document;
use crate::formats::{certificates, decode_base64, decode_data_url, parse_quantity, unpacked_text};
use crate::text::glob_matches;
use crate::time::{micros_in, parse_duration};
use crate::version::{Fit, Range, Version};

pub struct Builtin {
    pub name: &'static str,
    pub arity: RangeInclusive<usize>,
    pub run: Run,
}

type Run = for<'a> fn(&Context<'a>, &[Value<'a>]) -> Outcome<'a>;

pub const fn function(name: &'static str, arity: RangeInclusive<usize>, run: Run) -> Builtin {
    Builtin { name, arity, run }
}

pub static ALL: &[Builtin] = &[
    function(operators::EQUALS, 2..=2, |_, a| Ok(a[0].equals(&a[1]).into())),
    function(operators::NOT_EQUALS, 2..=2, |_, a| Ok((!a[0].equals(&a[1])).into())),
    function(operators::LESS, 2..=2, |_, a| order(a, Ordering::is_lt)),
    function(operators::LESS_EQUALS, 2..=2, |_, a| order(a, Ordering::is_le)),
    function(operators::GREATER, 2..=2, |_, a| order(a, Ordering::is_gt)),
    function(operators::GREATER_EQUALS, 2..=2, |_, a| order(a, Ordering::is_ge)),
    function(operators::LOGICAL_NOT, 1..=1, |_, a| Ok((!a[0].as_condition()?).into())),
    function(operators::NEGATE, 1..=1, |_, a| arithmetic(&Value::Int(0), &a[0], i64::checked_sub, |a, b| a - b)),
    function(operators::ADD, 2..=2, |context, a| add(context, &a[0], &a[1])),
    function(operators::SUBSTRACT, 2..=2, |_, a| subtract(&a[0], &a[1])),
    function(operators::MULTIPLY, 2..=2, |_, a| arithmetic(&a[0], &a[1], i64::checked_mul, |a, b| a * b)),
    function(operators::DIVIDE, 2..=2, |_, a| arithmetic(&a[0], &a[1], i64::checked_div, |a, b| a / b)),
    function(operators::MODULO, 2..=2, |_, a| arithmetic(&a[0], &a[1], i64::checked_rem, |a, b| a % b)),
    function(operators::IN, 2..=2, is_member),
    function(operators::INDEX, 2..=2, index),
    function("has", 1..=1, |_, a| Ok((!a[0].is_null()).into())),
    function("hasValue", 1..=1, |_, a| Ok((!a[0].is_null()).into())),
    function("orValue", 2..=2, |_, a| Ok(a[usize::from(a[0].is_null())].clone())),
    // The evaluator gives null in its place where its argument is not shown.
    function("ifShown", 1..=1, |_, a| Ok(a[0].clone())),
    function("typeOf", 1..=1, |_, a| Ok(a[0].type_name().into())),
    function("size", 1..=1, size),
    // Conversions. What cannot be converted is null, since bundles hold anything.
    function("string", 1..=1, |_, a| Ok((!a[0].is_null()).then(|| a[0].to_string()).into())),
    function("int", 1..=1, |_, a| Ok(integer(&a[0]).into())),
    function("double", 1..=1, |_, a| Ok(number(&a[0], |text| text.parse().ok()).into())),
    function("quantity", 1..=1, |_, a| Ok(number(&a[0], parse_quantity).into())),
    function("timestamp", 1..=1, |_, a| Ok(a[0].as_time().into())),
    function("duration", 1..=1, |_, a| {
        Ok(a[0].as_text().and_then(parse_duration).map_or(Value::Null, Value::Duration))
    }),
    function("getSeconds", 1..=1, |_, a| match a[0] {
        Value::Duration(span) => Ok(Value::Int(span.num_seconds())),
        _ => Ok(Value::Null),
    }),
    function("age", 1..=2, |context, a| match (a[0].as_time(), a.get(1)) {
        (Some(time), Some(Value::Object(it))) => Ok(Value::Duration(context.span()?.age_in(it.path(), time).least())),
        (Some(time), _) => Ok(Value::Duration(context.span()?.age(time).least())),
        (None, _) => Ok(Value::Null),
    }),
    // Strings.
    function("contains", 2..=2, |_, a| test_texts(a, |text, part| text.contains(part))),
    function("startsWith", 2..=2, |_, a| test_texts(a, |text, part| text.starts_with(part))),
    function("endsWith", 2..=2, |_, a| test_texts(a, |text, part| text.ends_with(part))),
    function("like", 2..=2, |_, a| test_texts(a, |text, glob| glob_matches(glob, text))),
    function("inCidr", 2..=2, |_, a| test_texts(a, |address, block| in_cidr(address, block) == Some(true))),
    function("inRange", 2..=2, in_range),
    function("lowerAscii", 1..=1, |c, a| with_texts(c, a, |[text]| text.to_ascii_lowercase().into())),
    function("upperAscii", 1..=1, |c, a| with_texts(c, a, |[text]| text.to_ascii_uppercase().into())),
    function("trim", 1..=1, |c, a| with_texts(c, a, |[text]| text.trim().into())),
    function("split", 2..=2, |c, a| with_texts(c, a, |[text, at]| Value::list(text.split(at).map(Value::from)))),
    function("replace", 3..=3, |context, a| {
        let length = |value: &Value<'_>| value.as_text().map_or(0, str::len);
        context.spend(length(&a[0]).saturating_mul(length(&a[2])) / 64)?;
        with_texts(context, a, |[text, old, new]| text.replace(old, new).into())
    }),
    // Data inside strings.
    function("fromBase64", 1..=1, |c, a| with_texts(c, a, |[text]| decode_base64(text).into())),
    function("fromDataUrl", 1..=1, |c, a| with_texts(c, a, |[url]| decode_data_url(url).map(unpacked_text).into())),
    function("fromYaml", 1..=1, |context, a| {
        let parse = |text: &str| Document::parse(text.to_owned(), 1).map(|document| document.root().to_json());
        with_texts(context, a, |[text]| parse(text).map(Value::of_json).unwrap_or_default())
    }),
    function("fromJson", 1..=1, |context, a| {
        with_texts(context, a, |[text]| serde_json::from_str(text).map(Value::of_json).unwrap_or_default())
    }),
    function("certificates", 1..=1, |context, a| with_texts(context, a, |[text]| certificate_records(text))),
    // Lists and maps.
    function("join", 1..=2, |context, a| {
        let separator = a.get(1).and_then(Value::as_text).unwrap_or_default();
        let mut parts = Vec::new();
        for item in &a[0].to_list()?.items {
            parts.push(item.to_string());
            context.spend((parts.last().map_or(0, String::len) + separator.len()) / 8 + 1)?;
        }
        Ok(parts.join(separator).into())
    }),
    function("entries", 1..=1, |context, a| {
        let open = if let Err(Halt::Unknown(need)) = context.require_all_keys(&a[0]) { Some(need) } else { None };
        let entry = |(key, value)| Value::record([("key", Value::Text(key)), ("value", value)], None);
        Ok(Value::open_list(a[0].to_entries()?.into_iter().map(entry), open))
    }),
    function("flatten", 1..=1, flatten),
    function("distinct", 1..=1, |context, a| {
        let (list, mut seen) = (a[0].to_list()?, HashSet::new());
        context.spend(list.items.len())?;
        Ok(Value::open_list(list.items.iter().filter(|item| seen.insert(item.to_string())).cloned(), list.open.clone()))
    }),
    function("gatheredOnly", 1..=1, |_, a| Ok(Value::list(a[0].to_list()?.items.iter().cloned()))),
    function("first", 1..=1, |_, a| end_of(&a[0], <[_]>::first)),
    function("last", 1..=1, |_, a| end_of(&a[0], <[_]>::last)),
    function("min", 1..=1, |_, a| extreme(&a[0], Ordering::Less)),
    function("max", 1..=1, |_, a| extreme(&a[0], Ordering::Greater)),
    function("sum", 1..=1, |context, a| {
        let list = a[0].to_list()?;
        list.require_whole()?;
        list.items.iter().filter(|item| !item.is_null()).try_fold(Value::Int(0), |sum, item| add(context, &sum, item))
    }),
    function("selects", 2..=2, |context, a| {
        a.iter().try_for_each(|map| context.require_all_keys(map))?;
        Ok(selects(&a[0], &a[1])?.into())
    }),
];

fn end_of<'a>(list: &Value<'a>, pick: for<'l> fn(&'l [Value<'a>]) -> Option<&'l Value<'a>>) -> Outcome<'a> {
    let list = list.to_list()?;
    pick(&list.items).map_or_else(|| list.require_shown().map(|()| Value::Null), |item| Ok(item.clone()))
}

fn order<'a>(a: &[Value<'a>], wanted: fn(Ordering) -> bool) -> Outcome<'a> {
    if a[0].is_null() || a[1].is_null() {
        return Ok(false.into());
    }
    let wrong = || Halt::Error(format!("cannot compare a {} with a {}", a[0].type_name(), a[1].type_name()));
    Ok(wanted(a[0].compare(&a[1]).ok_or_else(wrong)?).into())
}

fn arithmetic<'a>(
    a: &Value<'a>,
    b: &Value<'a>,
    whole: fn(i64, i64) -> Option<i64>,
    real: fn(f64, f64) -> f64,
) -> Outcome<'a> {
    let duration = |micros| Value::Duration(TimeDelta::microseconds(micros));
    let checked = |a, b| whole(a, b).ok_or_else(|| Halt::Error("overflow, or division by zero".into()));
    match (a, b) {
        (Value::Null, _) | (_, Value::Null) => Ok(Value::Null),
        (Value::Int(a), Value::Int(b)) => checked(*a, *b).map(Value::Int),
        (Value::Duration(a), Value::Duration(b)) => checked(micros_in(*a), micros_in(*b)).map(duration),
        (Value::Duration(a), Value::Int(b)) => checked(micros_in(*a), *b).map(duration),
        _ => {
            let number = |value: &Value<'_>| value.as_number().ok_or_else(|| value.mismatch("a number"));
            Ok(Value::Float(real(number(a)?, number(b)?)))
        }
    }
}

fn add<'a>(context: &Context<'a>, a: &Value<'a>, b: &Value<'a>) -> Outcome<'a> {
    match (a, b) {
        (Value::Text(a), Value::Text(b)) => {
            context.spend((a.len() + b.len()) / 8)?;
            Ok(format!("{a}{b}").into())
        }
        (Value::Time(_) | Value::Text(_), Value::Duration(span)) => Ok(a.as_time().map(|time| time.plus(*span)).into()),
        _ if a.is_list() || b.is_list() => {
            let (a, b) = (a.to_list()?, b.to_list()?);
            context.spend(a.items.len() + b.items.len())?;
            Ok(Value::open_list(a.items.iter().chain(&b.items).cloned(), a.open.clone().or(b.open.clone())))
        }
        _ => arithmetic(a, b, i64::checked_add, |a, b| a + b),
    }
}

fn subtract<'a>(a: &Value<'a>, b: &Value<'a>) -> Outcome<'a> {
    match (a.as_time(), b, b.as_time()) {
        (Some(time), Value::Duration(span), _) => Ok(time.plus(-*span).into()),
        (Some(later), _, Some(earlier)) => Ok(Value::Duration(later.since(earlier))),
        _ => arithmetic(a, b, i64::checked_sub, |a, b| a - b),
    }
}

fn is_member<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    if let (Value::Text(key), Value::Node(..), false) = (&a[0], &a[1], a[1].is_list()) {
        return Ok((!context.field(&a[1], key)?.is_null()).into());
    }
    let list = a[1].to_list()?;
    context.spend(list.items.len() / 4)?;
    if list.items.iter().any(|item| item.equals(&a[0])) {
        return Ok(true.into());
    }
    list.require_whole().map(|()| false.into())
}

fn index<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    match &a[1] {
        Value::Text(key) => context.field(&a[0], key),
        Value::Int(position) => {
            let list = a[0].to_list()?;
            list.require_shown()?;
            Ok(usize::try_from(*position).ok().and_then(|at| list.items.get(at)).cloned().unwrap_or_default())
        }
        Value::Null => Ok(Value::Null),
        other => Err(other.mismatch("a key or a position")),
    }
}

fn size<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    match &a[0] {
        Value::Text(text) => Ok(text.chars().count().into()),
        Value::Node(node, _) => context.require_all_keys(&a[0]).map(|()| node.len().into()),
        other => {
            let list = other.to_list()?;
            list.require_whole().map(|()| list.items.len().into())
        }
    }
}

fn flatten<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    let list = a[0].to_list()?;
    let (mut flat, mut open) = (Vec::new(), list.open.clone());
    for item in list.items.iter().filter(|item| !item.is_null()) {
        if item.is_list() {
            let inner = item.to_list()?;
            context.spend(inner.items.len())?;
            flat.extend(inner.items.iter().cloned());
            open = open.or(inner.open.clone());
        } else {
            flat.push(item.clone());
        }
    }
    Ok(Value::open_list(flat, open))
}

fn extreme<'a>(list: &Value<'a>, wanted: Ordering) -> Outcome<'a> {
    let list = list.to_list()?;
    list.require_whole()?;
    let present = list.items.iter().filter(|item| !item.is_null());
    Ok(present
        .reduce(|best, item| if item.compare(best) == Some(wanted) { item } else { best })
        .cloned()
        .unwrap_or_default())
}

fn integer(value: &Value<'_>) -> Option<i64> {
    match value {
        Value::Int(number) => Some(*number),
        Value::Float(number) => Some(*number as i64),
        other => other.as_text()?.parse().ok(),
    }
}

fn number(value: &Value<'_>, parse: fn(&str) -> Option<f64>) -> Option<f64> {
    value.as_number().or_else(|| parse(value.as_text()?))
}

/// The arguments as strings, or nothing if one of them is null.
fn texts<'v, const N: usize>(arguments: &'v [Value<'_>]) -> Result<Option<[&'v str; N]>, Halt> {
    let mut texts = [""; N];
    for (text, argument) in texts.iter_mut().zip(arguments) {
        if argument.is_null() {
            return Ok(None);
        }
        *text = argument.as_text().ok_or_else(|| argument.mismatch("a string"))?;
    }
    Ok(Some(texts))
}

/// Takes one range or a list of them. A version comes from the bundle and may be anything, but a range is the author's.
fn in_range<'a>(_: &Context<'a>, arguments: &[Value<'a>]) -> Outcome<'a> {
    let (mut ranges, mut holds) = (Vec::new(), false);
    arguments[1].flatten_into(&mut ranges);
    for range in ranges {
        let pair = [arguments[0].clone(), range];
        let range = pair[1].as_text().ok_or_else(|| pair[1].mismatch("a range of versions, as text"))?;
        let range = Range::parse(range).map_err(Halt::Error)?;
        let version = texts(&pair)?.and_then(|[version, _]| Version::parse(version));
        holds |= version.is_some_and(|version| range.holds(version) != Fit::No);
    }
    Ok(holds.into())
}

fn test_texts<'a>(arguments: &[Value<'a>], test: fn(&str, &str) -> bool) -> Outcome<'a> {
    Ok(texts(arguments)?.is_some_and(|[a, b]| test(a, b)).into())
}

fn with_texts<'a, const N: usize>(
    context: &Context<'a>,
    arguments: &[Value<'a>],
    apply: impl FnOnce([&str; N]) -> Value<'a>,
) -> Outcome<'a> {
    let Some(texts) = texts(arguments)? else { return Ok(Value::Null) };
    context.spend(texts[0].len() / 64)?;
    Ok(apply(texts))
}

fn certificate_records<'a>(text: &str) -> Value<'a> {
    Value::list(certificates(text).into_iter().map(|certificate| {
        let fields = [
            ("subject", certificate.subject.into()),
            ("issuer", certificate.issuer.into()),
            ("names", Value::list(certificate.names.into_iter().map(Value::from))),
            ("notBefore", certificate.not_before.into()),
            ("notAfter", certificate.not_after.into()),
            ("isCA", certificate.is_authority.into()),
        ];
        Value::record(fields, None)
    }))
}

fn in_cidr(address: &str, block: &str) -> Option<bool> {
    let (network, length) = block.split_once('/')?;
    let (a, b, width) = match (address.parse().ok()?, network.parse().ok()?) {
        (IpAddr::V4(a), IpAddr::V4(b)) => (u128::from(a.to_bits()), u128::from(b.to_bits()), 32_u32),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits(), b.to_bits(), 128),
        _ => return None,
    };
    Some((a ^ b).checked_shr(width.checked_sub(length.parse().ok()?)?).unwrap_or(0) == 0)
}

/// The labels that a selector demands outright. It is a plain map, or has `matchLabels` and `matchExpressions`.
pub fn required_labels<'a>(selector: &Value<'a>) -> Value<'a> {
    let labels = selector.peek("matchLabels");
    if labels.is_null() && selector.peek("matchExpressions").is_null() { selector.clone() } else { labels }
}

/// An empty selector takes everything, and a missing one nothing.
pub fn selects<'a>(selector: &Value<'a>, labels: &Value<'a>) -> Result<bool, Halt> {
    let meets = |expression: &Value<'a>| {
        let text = |value: &Value<'a>| (!value.is_null()).then(|| value.to_string());
        let value = text(&labels.peek(expression.peek("key").as_text().unwrap_or_default()));
        let listed = expression.peek("values").to_list().ok();
        let listed = listed.iter().flat_map(|list| &list.items).filter_map(text);
        crate::index::meets(expression.peek("operator").as_text().unwrap_or_default(), listed, value.as_deref())
    };
    Ok(!selector.is_null()
        && required_labels(selector).to_entries()?.iter().all(|(key, value)| labels.peek(key).equals(value))
        && selector.peek("matchExpressions").to_list()?.items.iter().all(meets))
}
