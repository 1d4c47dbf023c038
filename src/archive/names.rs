//! Turns the name that a container gives a member into a relative path that cannot leave the bundle.

use super::tally::Skip;

/// Real gathers reach about 350.
const MAX_NAME_BYTES: usize = 1024;

/// The name with `/` between its parts and no root, drive or `.`; `None` for macOS's litter.
pub(super) fn normalise(raw: &str) -> Result<Option<String>, Skip> {
    if raw.len() > MAX_NAME_BYTES {
        return Err(Skip::LongName);
    }
    let unified = if raw.contains('\\') { &with_slashes(raw) } else { raw };
    let relative = match unified.as_bytes() {
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => &unified[3..],
        _ => unified,
    };
    let parts: Vec<&str> = relative.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    match parts.last() {
        Some(_) if raw.contains('\0') || parts.contains(&"..") => Err(Skip::UnsafeName),
        Some(last) if last.starts_with("._") || *last == ".DS_Store" || parts.contains(&"__MACOSX") => Ok(None),
        Some(_) => Ok(Some(parts.join("/"))),
        None => Err(Skip::UnsafeName),
    }
}

/// Windows tools separate with backslashes, but in a Unix path `\x2d` is how systemd spells a dash.
fn with_slashes(raw: &str) -> String {
    let is_unix = raw.contains('/');
    let is_escape = |at: usize| matches!(raw.as_bytes()[at..], [_, b'x', high, low, ..] if high.is_ascii_digit() && low.is_ascii_hexdigit());
    raw.char_indices().map(|(at, c)| if c == '\\' && !(is_unix && is_escape(at)) { '/' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_relative() {
        for raw in ["a/b:c.yaml", "./a//b:c.yaml", "/a/./b:c.yaml", r"C:\a\b:c.yaml", r"a\b:c.yaml"] {
            assert_eq!(normalise(raw), Ok(Some("a/b:c.yaml".to_owned())), "{raw}");
        }
        assert_eq!(normalise(r"units/dev\x2ddisk"), Ok(Some(r"units/dev\x2ddisk".to_owned())));
    }

    #[test]
    fn names_that_could_escape_are_refused() {
        for raw in ["../a", "a/../../b", r"a\..\b", "a\0b", "", "/", "C:/.."] {
            assert_eq!(normalise(raw), Err(Skip::UnsafeName), "{raw}");
        }
        assert_eq!(normalise(&"a/".repeat(600)), Err(Skip::LongName));
    }

    #[test]
    fn litter_is_dropped() {
        for raw in ["__MACOSX/a/b.yaml", "a/._b.yaml", "a/.DS_Store"] {
            assert_eq!(normalise(raw), Ok(None), "{raw}");
        }
    }
}
