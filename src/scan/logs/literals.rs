//! Works out which literal text a regex cannot match without.

use regex_syntax::hir::{Class, Hir, HirKind};

/// Shorter literals are on nearly every line.
const MIN_LENGTH: usize = 3;
/// Beyond this, a longer literal is hardly rarer.
const AMPLE_LENGTH: usize = 32;
const MAX_ALTERNATIVES: usize = 16;

pub type Literals = Vec<Vec<u8>>;

/// Literals in lower case, one of which is in every match, if ASCII case is ignored.
pub fn required(hir: &Hir) -> Option<Literals> {
    let mut literals = best(hir).filter(|literals| shortest(literals) >= MIN_LENGTH)?;
    literals.sort();
    literals.dedup();
    Some(literals)
}

/// The rarest of several texts that are all in every match, unless it is so short that the regex may have a better one.
pub fn longest(texts: &[String]) -> Option<Vec<u8>> {
    let rarest = texts.iter().max_by_key(|text| text.len().min(AMPLE_LENGTH))?;
    (rarest.len() >= 3 * MIN_LENGTH).then(|| rarest.to_ascii_lowercase().into_bytes())
}

fn best(hir: &Hir) -> Option<Literals> {
    match hir.kind() {
        HirKind::Capture(group) => best(&group.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => best(&repetition.sub),
        HirKind::Alternation(branches) => Some(branches.iter().map(best).collect::<Option<Vec<_>>>()?.concat()),
        HirKind::Concat(parts) => best_of_sequence(parts),
        _ => exact(hir),
    }
}

/// Joins neighbouring parts whose text is known into runs, and picks the rarest.
fn best_of_sequence(parts: &[Hir]) -> Option<Literals> {
    let mut choices = Vec::new();
    let mut run = vec![Vec::new()];
    for part in parts {
        let (texts, repeats) = match part.kind() {
            HirKind::Repetition(repetition) if repetition.min > 0 => (exact(&repetition.sub), true),
            _ => (exact(part), false),
        };
        match texts {
            // What repeats both ends one run and starts the next.
            Some(texts) if !extend(&mut run, &texts) || repeats => choices.push(std::mem::replace(&mut run, texts)),
            Some(_) => {}
            None => {
                choices.push(std::mem::replace(&mut run, vec![Vec::new()]));
                choices.extend(best(part));
            }
        }
    }
    choices.push(run);
    choices.into_iter().max_by_key(|literals| (shortest(literals).min(AMPLE_LENGTH), usize::MAX - literals.len()))
}

/// Every text that `hir` can match, if there are few.
fn exact(hir: &Hir) -> Option<Literals> {
    let texts = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![Vec::new()],
        HirKind::Literal(literal) => vec![literal.0.to_ascii_lowercase()],
        HirKind::Capture(group) => exact(&group.sub)?,
        HirKind::Class(Class::Bytes(class)) => {
            let members = class.iter().flat_map(|range| range.start()..=range.end());
            let mut members: Vec<u8> = members.take(5).map(|byte| byte.to_ascii_lowercase()).collect();
            if members.len() > 4 {
                return None;
            }
            members.sort_unstable();
            members.dedup();
            members.into_iter().map(|byte| vec![byte]).collect()
        }
        HirKind::Repetition(repetition) if repetition.max == Some(1) => {
            [exact(&repetition.sub)?, vec![vec![]]].concat()
        }
        HirKind::Alternation(branches) => branches.iter().map(exact).collect::<Option<Vec<_>>>()?.concat(),
        HirKind::Concat(parts) => {
            let mut run = vec![Vec::new()];
            parts.iter().all(|part| exact(part).is_some_and(|texts| extend(&mut run, &texts))).then_some(run)?
        }
        HirKind::Class(Class::Unicode(_)) | HirKind::Repetition(_) => return None,
    };
    (1..=MAX_ALTERNATIVES).contains(&texts.len()).then_some(texts)
}

/// Follows each text of `run` with each of `next`, unless that would make too many.
fn extend(run: &mut Literals, next: &Literals) -> bool {
    match next.as_slice() {
        [only] => run.iter_mut().for_each(|text| text.extend_from_slice(only)),
        _ if run.len() * next.len() > MAX_ALTERNATIVES => return false,
        _ => *run = run.iter().flat_map(|text| next.iter().map(move |next| [&text[..], next].concat())).collect(),
    }
    true
}

fn shortest(literals: &Literals) -> usize {
    literals.iter().map(Vec::len).min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::logs::required_literals;

    #[test]
    fn the_longest_certain_text_is_chosen() {
        for (regex, expected) in [
            (r"Pod \S+ was (?P<how>evicted|killed) now", &[" was evicted now", " was killed now"][..]),
            (r"(?i)Lease Lost", &["lease lost"]),
            (r"to +create +a", &[" create "]),
            (r"first \d+|second.*", &["first ", "second"]),
            (r"(optional words )*needed", &["needed"]),
        ] {
            assert_eq!(required_literals(regex).unwrap(), expected, "{regex}");
        }
        for regex in [r"\d+", "words|.*", "(words)?", "("] {
            assert_eq!(required_literals(regex), None, "{regex}");
        }
    }
}
