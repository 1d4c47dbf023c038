//! One requirement of a label or node selector, wherever the selector was written.

/// Whether a label's value meets it. `None` is a label that is not set. `operator` is spelt as in an object.
pub fn meets(operator: &str, mut listed: impl Iterator<Item = impl AsRef<str>>, value: Option<&str>) -> bool {
    let number = |text: &str| text.parse::<i64>().ok();
    match operator {
        "In" => listed.any(|one| Some(one.as_ref()) == value),
        "NotIn" => listed.all(|one| Some(one.as_ref()) != value),
        "Gt" | "Lt" => match value.and_then(number).zip(listed.next().and_then(|bound| number(bound.as_ref()))) {
            Some((own, bound)) if operator == "Gt" => own > bound,
            Some((own, bound)) => own < bound,
            None => false,
        },
        "DoesNotExist" => value.is_none(),
        _ => value.is_some(),
    }
}
