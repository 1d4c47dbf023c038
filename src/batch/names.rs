//! Gives each bundle a folder name of its own, which depends neither on the order of the paths nor on where they are
//! mounted.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

const RESERVED: [&str; 4] = ["summary.json", "summary.html", "summary.md", "summary.csv"];
/// Leaves room for a counter within the usual limit of 255.
const MAX_BYTES: usize = 240;

/// A name for each path: its file name, followed by as many of the folders above it as tell it from its namesakes.
pub(super) fn assign(paths: &[PathBuf]) -> Vec<String> {
    let innermost_first = |path: &PathBuf| {
        let parts = path.iter().rev().filter(|part| *part != "/");
        parts.map(|part| part.to_string_lossy().into_owned()).collect::<Vec<_>>()
    };
    let mut order: Vec<_> = paths.iter().map(innermost_first).zip(0..).collect();
    order.sort();

    // In that order, a path shares the most with one of its two neighbours.
    let shared = |a: usize, b: usize| match (order.get(a), order.get(b)) {
        (Some((a, _)), Some((b, _))) => a.iter().zip(b).take_while(|(a, b)| a == b).count(),
        _ => 0,
    };
    let mut names = vec![String::new(); paths.len()];
    // Some file systems ignore case.
    let mut taken: HashSet<String> = RESERVED.map(String::from).into();
    let mut counters = HashMap::new();
    for (at, (parts, position)) in order.iter().enumerate() {
        let depth = shared(at.wrapping_sub(1), at).max(shared(at, at + 1)) + 1;
        let wanted = harmless(&parts[..depth.min(parts.len())].join("~"));
        let counter = counters.entry(wanted.to_lowercase()).or_insert(1);
        let mut name = wanted.clone();
        while !taken.insert(name.to_lowercase()) {
            *counter += 1;
            name = format!("{wanted}~{counter}");
        }
        names[*position] = name;
    }
    names
}

fn harmless(name: &str) -> String {
    let name = crate::text::visible(name).replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let lead = if name.is_empty() || name.starts_with('.') { "_" } else { "" };
    format!("{lead}{}", &name[..name.floor_char_boundary(MAX_BYTES)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(paths: &[&str]) -> Vec<String> {
        assign(&paths.iter().map(PathBuf::from).collect::<Vec<_>>())
    }

    #[test]
    fn namesakes_are_told_apart_wherever_they_are_mounted() {
        let expected = ["mg.tgz~1", "mg.tgz~x~2", "mg.tgz~x~3", "other.tgz"];
        assert_eq!(names(&["/a/1/mg.tgz", "/a/2/x/mg.tgz", "/a/3/x/mg.tgz", "/a/other.tgz"]), expected);
        let mut moved = names(&["/z/b/other.tgz", "/z/b/3/x/mg.tgz", "/z/b/2/x/mg.tgz", "/z/b/1/mg.tgz"]);
        moved.reverse();
        assert_eq!(moved, expected);
    }

    #[test]
    fn no_name_clashes_or_hides() {
        let given = ["/A.tgz", "/a.tgz", "/summary.json", "/.mgtriage", "/a\nb", "/a:b"];
        assert_eq!(names(&given), ["A.tgz", "a.tgz~2", "summary.json~2", "_.mgtriage", "a_b", "a_b~2"]);
    }
}
