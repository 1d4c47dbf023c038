//! Finds misspelt kinds. Any custom kind is allowed, so only a near miss of a known one is taken for a slip.

use std::sync::LazyLock;

use regex::Regex;
use strsim::osa_distance;

use crate::index::Kind;
use crate::kb::{KnowledgeBase, Mistake, Search, Signature};

static KIND_IN_CEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\b(?:(?:list|listWhere|lookup|ref|selected)\(|owned\((?:[\w.]+,)?)\s*['"]([\w.-]+)['"]\s*[,)]"#)
        .expect("the regex is valid")
});

/// `expressions` are the signature's, each after its place.
pub fn check(kb: &KnowledgeBase, signature: &Signature, expressions: &[(String, String)]) -> Vec<Mistake> {
    let of_products: Vec<Kind> = kb.products.iter().flat_map(|it| it.kinds.iter()).map(|it| Kind::parse(it)).collect();
    let mut known: Vec<&Kind> = kb.tables.kinds.all().iter().map(|names| &names.kind).collect();
    known.extend(&of_products);
    let mut named = Vec::new();
    for clause in signature.all_clauses() {
        match &clause.search {
            Search::Objects { kinds, .. } => named.extend(kinds.iter().map(|kind| (&clause.place, kind.clone()))),
            Search::Missing(kind) => named.push((&clause.place, kind.clone())),
            _ => {}
        }
    }
    for (place, source) in expressions {
        named.extend(KIND_IN_CEL.captures_iter(source).map(|found| (place, Kind::parse(&found[1]))));
    }
    let mistake = |(place, kind): (&String, Kind)| {
        let meant = meant(&kind, &known)?;
        let message = format!(
            "unknown kind `{kind}`; did you mean `{meant}`? If not, add it to kinds.yaml or a product's `kinds`"
        );
        Some(signature.file.mistake(place, &kind.to_string(), message))
    };
    named.into_iter().filter_map(mistake).collect()
}

fn meant<'k>(kind: &Kind, known: &[&'k Kind]) -> Option<&'k Kind> {
    if known.contains(&kind) {
        return None;
    }
    let slips = |other: &Kind| {
        // A name that differs by more than two in length is no near miss, and most do.
        let slips = |a: &str, b: &str| (a.len().abs_diff(b.len()) <= 2).then(|| osa_distance(a, b));
        let in_name = slips(&kind.kind.to_ascii_lowercase(), &other.kind.to_ascii_lowercase())?;
        // No custom kind is without a group, so there it was left out.
        let in_group = if kind.group.is_empty() {
            usize::from(!other.group.is_empty())
        } else {
            slips(&kind.group, &other.group)?
        };
        let most = if other.kind.len() > 8 { 2 } else { 1 };
        (in_name <= most && in_group <= 2 && (kind.group.is_empty() || in_name == 0 || in_group == 0))
            .then_some(in_name + in_group)
    };
    known.iter().filter_map(|other| Some((slips(other)?, *other))).min().map(|(_, other)| other)
}
