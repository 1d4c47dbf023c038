//! The markup of each kind of ticket. Whatever goes through here stays text.

use super::escape::{one_line, web_link};
use crate::text::visible;

/// The column at which plain text is wrapped, as Bugzilla does.
const PLAIN_WIDTH: usize = 80;

/// A tracker's markup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Markdown,
    Jira,
    Plain,
}

impl Dialect {
    /// One line of prose. What stands between backticks is shown as code.
    pub(crate) fn text(self, text: &str) -> String {
        let line = one_line(text);
        let render = |(is_code, part): (bool, &str)| match self {
            _ if is_code => self.code(part),
            Self::Markdown => part.split(' ').map(markdown_word).collect::<Vec<_>>().join(" "),
            Self::Jira => jira_escape(part),
            Self::Plain => part.to_owned(),
        };
        // Two code spans that touched would read as one longer fence, so such a line is all code.
        let parts: Vec<String> = code_spans(&line).map(render).filter(|part| !part.is_empty()).collect();
        let spans_touch = parts.windows(2).any(|pair| pair[0].ends_with('`') && pair[1].starts_with('`'));
        if self == Self::Markdown && spans_touch { self.code(&line) } else { parts.concat() }
    }

    /// A name or a path, in a fixed-width font.
    pub(crate) fn code(self, text: &str) -> String {
        let line = one_line(text);
        match self {
            _ if line.is_empty() => line,
            Self::Markdown => {
                let fence = "`".repeat(longest_backtick_run(&line) + 1);
                let pad = if line.contains('`') { " " } else { "" };
                format!("{fence}{pad}{line}{pad}{fence}")
            }
            Self::Jira => format!("{{{{{}}}}}", jira_escape(&line)),
            Self::Plain => line,
        }
    }

    /// Lines that are shown as they are, and cannot end their own block.
    pub(crate) fn block(self, language: &str, lines: &str) -> String {
        let lines = visible(lines);
        match self {
            Self::Markdown => {
                let fence = "`".repeat(longest_backtick_run(&lines).max(2) + 1);
                format!("{fence}{language}\n{lines}\n{fence}\n\n")
            }
            Self::Jira => {
                let mut body = lines.to_string();
                for (at, _) in lines.to_ascii_lowercase().rmatch_indices("{noformat") {
                    body.insert(at + 1, ' ');
                }
                format!("{{noformat}}\n{body}\n{{noformat}}\n\n")
            }
            Self::Plain => lines.lines().map(|line| format!("    {line}\n")).chain(["\n".to_owned()]).collect(),
        }
    }

    /// The arguments of this and the methods below are markup already.
    pub(crate) fn heading(self, level: usize, title: &str) -> String {
        match self {
            Self::Markdown => format!("{} {title}\n\n", "#".repeat(level)),
            Self::Jira => format!("h{level}. {title}\n\n"),
            Self::Plain => {
                let rule = if level <= 2 { "=" } else { "-" }.repeat(title.chars().count().min(PLAIN_WIDTH));
                format!("{}\n{rule}\n\n", wrap(title, PLAIN_WIDTH).join("\n"))
            }
        }
    }

    pub(crate) fn bold(self, words: &str) -> String {
        match self {
            Self::Markdown => format!("**{words}**"),
            Self::Jira => format!("*{words}*"),
            Self::Plain => words.to_owned(),
        }
    }

    /// A paragraph that opens with a label, so that no text from a bundle starts a line.
    pub(crate) fn paragraph(self, label: &str, body: &str) -> String {
        let line = format!("{} {body}", self.bold(&format!("{label}:")));
        match self {
            Self::Plain => wrap(&line, PLAIN_WIDTH).join("\n") + "\n\n",
            _ => line.trim_end().to_owned() + "\n\n",
        }
    }

    /// An item of a list, `depth` levels in. A list ends with an empty line.
    pub(crate) fn bullet(self, depth: usize, body: &str) -> String {
        let indent = "  ".repeat(depth);
        match self {
            Self::Markdown => format!("{indent}- {body}\n"),
            Self::Jira => format!("{} {body}\n", "*".repeat(depth + 1)),
            Self::Plain => {
                let lines = wrap(body, PLAIN_WIDTH.saturating_sub(indent.len() + 2));
                format!("{indent}- {}\n", lines.join(&format!("\n{indent}  ")))
            }
        }
    }

    /// `label` is text, and is shown alone where `url` is not a plain web address.
    pub(crate) fn link(self, label: &str, url: Option<&str>) -> String {
        let label = self.text(label);
        match (self, web_link(url)) {
            (_, None) => label,
            (Self::Markdown, Some(url)) => format!("[{label}]({url})"),
            (Self::Jira, Some(url)) => format!("[{label}|{url}]"),
            (Self::Plain, Some(url)) => format!("{label} <{url}>"),
        }
    }
}

/// Cuts prose at its backticks into `(is_code, part)`. If they do not pair up, none of it is code.
pub(super) fn code_spans(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let backticks = text.matches('`').count();
    let parts = if backticks.is_multiple_of(2) && !text.contains("``") { backticks + 1 } else { 1 };
    text.splitn(parts, '`').enumerate().map(|(position, part)| (position % 2 == 1, part))
}

/// Breaks a line between words. A word longer than `width` stays whole, so that it can be copied.
pub(super) fn wrap(line: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0;
    for word in line.split_whitespace() {
        let length = word.chars().count();
        match lines.last_mut() {
            Some(last) if used == 0 || used + 1 + length <= width => {
                last.extend([if used == 0 { "" } else { " " }, word]);
                used += length + usize::from(used > 0);
            }
            _ => {
                lines.push(word.to_owned());
                used = length;
            }
        }
    }
    lines
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// A backslash does not stop a mention, a cross-reference, an automatic link or a quick action. A code span does.
fn markdown_word(word: &str) -> String {
    let refers =
        |sign: char| word.split(sign).skip(1).any(|rest| rest.starts_with(|c: char| c.is_alphanumeric() || c == '"'));
    let is_active = word.contains(['@', '`'])
        || word.contains("://")
        || word.contains("www.")
        || (word.starts_with('/') && word.len() > 1)
        || ['#', '!', '~', '&', '%', '$'].into_iter().any(refers);
    if is_active {
        let core = word.trim_end_matches(['.', ',', ';', ':']);
        return Dialect::Markdown.code(core) + &word[core.len()..];
    }
    let mut escaped = String::with_capacity(word.len());
    for c in word.chars() {
        if "\\*_[]<>|~&#$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn jira_escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_inside_word = previous.is_alphanumeric() && chars.peek().is_some_and(|next| next.is_alphanumeric());
        match c {
            // A backslash cannot escape itself.
            '\\' => escaped.push_str("&#92;"),
            '&' => escaped.push_str("&amp;"),
            '-' | '_' if is_inside_word => escaped.push(c),
            '{' | '}' | '[' | ']' | '!' | '|' | '*' | '_' | '-' | '+' | '^' | '~' | '?' | '#' => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
        previous = c;
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_prose_cannot_mention_link_or_format() {
        let text = Dialect::Markdown.text("Ask @bob, see #12 and `oc get`\n/close <b>*a*</b> | [x](y) 50%");
        assert_eq!(text, r"Ask `@bob`, see `#12` and `oc get` `/close` \<b\>\*a\*\</b\> \| \[x\](y) 50%");
        assert_eq!(Dialect::Markdown.text("a ` @bob"), "a `` ` `` `@bob`");
        assert_eq!(Dialect::Markdown.text("`a`@bob"), "`` `a`@bob ``");
    }

    #[test]
    fn jira_prose_cannot_mention_embed_or_format() {
        let text = Dialect::Jira.text(r"[~bob] !x.png! \{code} kube-apiserver `-n a`");
        assert_eq!(text, r"\[\~bob\] \!x.png\! &#92;\{code\} kube-apiserver {{\-n a}}");
    }

    #[test]
    fn a_block_cannot_be_closed_from_inside() {
        assert_eq!(Dialect::Markdown.block("", "````\nx"), "`````\n````\nx\n`````\n\n");
        assert_eq!(Dialect::Jira.block("", "a {NoFormat} b"), "{noformat}\na { NoFormat} b\n{noformat}\n\n");
    }

    #[test]
    fn wrapping_keeps_long_words_whole() {
        assert_eq!(wrap("a bb ccccccc d e", 4), ["a bb", "ccccccc", "d e"]);
    }
}
