//! Keeps a bundle's text from acting as markup, as a terminal's controls or as a command to a CI runner.

use std::borrow::Cow;
use std::fmt::Write;

use crate::text::visible;

/// What GitHub, Azure and TeamCity runners obey anywhere in a line, after `##`.
const RUNNER_COMMANDS: [&str; 3] = ["[", "vso[", "teamcity["];

/// The text on one line, with single spaces and visible controls.
pub(crate) fn one_line(text: &str) -> String {
    visible(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Puts a space into whatever a CI runner would take for a command, should the report be printed to its log.
pub(crate) fn for_ci(report: &str) -> String {
    let mut defused = String::with_capacity(report.len());
    for line in report.split_inclusive('\n') {
        match line.trim_start().starts_with("::") {
            true => defused.push_str(&line.replacen("::", ": :", 1)),
            false => defused.push_str(line),
        }
    }
    replace_runner_commands(defused, "## ")
}

/// Rewrites, as escapes that mean the same, what serialised JSON may still hold raw.
pub(crate) fn json(serialised: String) -> String {
    let serialised = replace_runner_commands(serialised, r"#\u0023");
    if let Cow::Borrowed(_) = visible(&serialised) {
        return serialised;
    }
    let mut escaped = String::with_capacity(serialised.len());
    for c in serialised.chars() {
        if c >= '\x7f' && visible(c.encode_utf8(&mut [0; 4])).starts_with('\\') {
            _ = write!(escaped, "\\u{:04x}", c as u32);
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Text for an element or a quoted attribute of HTML or XML.
pub(crate) fn xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in visible(text).chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '#' | ':' if c == previous => _ = write!(escaped, "&#{};", c as u32),
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
        previous = c;
    }
    escaped
}

/// The address, if it is one that a report may link to: on the web, with nothing that any markup treats specially.
pub(crate) fn web_link(url: Option<&str>) -> Option<&str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~:/?#&=%+,;@".contains(&byte);
    url.filter(|url| (url.starts_with("https://") || url.starts_with("http://")) && url.bytes().all(is_plain))
}

fn replace_runner_commands(text: String, prefix: &str) -> String {
    if !text.contains("##") {
        return text;
    }
    RUNNER_COMMANDS
        .iter()
        .fold(text, |text, command| text.replace(&format!("##{command}"), &format!("{prefix}{command}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runner_commands_are_defused() {
        assert_eq!(
            for_ci("  ::error::x\na ###[error] ##vso[b]\n## Title"),
            "  : :error::x\na ### [error] ## vso[b]\n## Title"
        );
        assert_eq!(xml("::a ##[b <'\x1b"), ":&#58;a #&#35;[b &lt;&#39;\\x1b");
    }

    #[test]
    fn escaped_json_means_the_same() {
        let text = "##[a] \u{9b}\u{202e}\x7f é";
        let escaped = json(serde_json::to_string(text).unwrap());
        assert_eq!(escaped, r##""#\u0023[a] \u009b\u202e\u007f é""##);
        assert_eq!(serde_json::from_str::<String>(&escaped).unwrap(), text);
    }

    #[test]
    fn only_plain_web_addresses_are_linked() {
        assert!(web_link(Some("https://bugzilla.redhat.com/show_bug.cgi?id=1")).is_some());
        assert_eq!(web_link(Some("javascript:alert(1)")), None);
        assert_eq!(web_link(Some("https://a.test/x) [y](z")), None);
    }
}
