//! Turns sentences that were written for a support engineer into ones for the customer.

use std::sync::OnceLock;

use regex::Regex;

use crate::model::{Finding, Subject};
use crate::report::{escape, wording};
use crate::text::{shorten, visible};

/// Whole phrases, since a "bundle" or a "signature" in an error is the cluster's own word.
/// Each begins with words that all its matches have, which spare compiling it.
const PHRASES: [(&str, &str, &str); 16] = [
    ("`mgtriage ", r" \(`mgtriage [^`]*`[^()]*\)", ""),
    ("`mgtriage ", r"(^|\. )(?:[^.`]|\.\S)*`mgtriage [^`]*`(?:[^.]|\.\S)*\.?", "$1"),
    ("same error", r"The same error is in (\d+) more finding(s?), so", "We see the same error in $1 more place$2, so"),
    ("same text", r"The same text has the error", "Your text has the error"),
    ("the bundle", r"\b(logs? (?:is|are|was|were) not) in the bundle", "$1 in the data"),
    ("pasted text", r"^Only pasted text was seen, so .*", "We saw only the text, so we could not check the rest."),
    ("pasted text", r"^Only pasted text was seen,", "We saw only the text,"),
    ("knowledge base", r"^This knowledge base does not record", "We do not know"),
    ("No object", r"^No object shows the version of (.*), so check .*", "We could not see your version of $1."),
    ("The text names", r"^The text names", "You mention"),
    ("is inferred", r"^That (.*) is missing is inferred: .*", "Please confirm that $1 is really missing."),
    ("is inferred", r"\bThis is inferred from\b", "We inferred this from"),
    // The frame of a terminal program, and a list of one error, as they were pasted.
    ("│", r" ?│\.", "."),
    ("│", r" ?│ ?", " "),
    ("has the error: …", r#"(has the error: )….*" "([^"]*?)\.?"\."#, "$1$2."),
    ("root cause", r"^The root cause: ", "The cause: "),
];

static COMPILED: [OnceLock<Regex>; PHRASES.len()] = [const { OnceLock::new() }; PHRASES.len()];

/// One line, without this program's words or commands.
pub(super) fn prose(text: &str) -> String {
    let mut text = wording::short_digests(&escape::one_line(text));
    for ((words, pattern, with), compiled) in PHRASES.into_iter().zip(&COMPILED) {
        if text.contains(words) {
            let regex = compiled.get_or_init(|| Regex::new(pattern).expect("a test compiles it"));
            text = regex.replace_all(&text, with).into_owned();
        }
    }
    escape::one_line(&text)
}

/// Nothing for one that cannot be said without this program's words.
pub(super) fn caveat(text: &str) -> Option<String> {
    let is_ours =
        |text: &str| ["signature", "finding", "the bundle", "knowledge base"].iter().any(|it| text.contains(it));
    Some(prose(text)).filter(|text| !is_ours(text))
}

/// Why a further gather is needed.
pub(super) fn reason(text: &str) -> String {
    let text = prose(&shorten(text, 300)).replace("This bundle", "The data").replace("The bundle", "The data");
    collected(&text.replace("The gather ", "The must-gather ").replace("a new gather", "a new must-gather"))
}

/// The counts of what is up and down.
pub(super) fn state(summary: &str) -> String {
    collected(&summary.replace(" excused)", " of them expected)").replace(" pool", " machine config pool"))
}

/// The words that stand where an object is missing.
pub(super) fn absence(text: &str) -> String {
    wording::sentence(&collected(text.split(", though ").next().unwrap_or(text)))
}

fn collected(text: &str) -> String {
    text.replace(" gathered", " collected")
}

/// A word in capitals that stands for a value which a text does not show.
fn is_blank(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Whether the cluster has an object of this name.
pub(super) fn is_real(subject: &Subject) -> bool {
    !["Text", "Unit"].contains(&subject.kind.as_str())
        && !subject.namespace.iter().chain([&subject.name]).any(|name| is_blank(name))
}

/// The title, with "one DNSRecord" for "DNSRecord UNNAMED" and "one workload" for "WORKLOAD".
pub(super) fn title(finding: &Finding) -> String {
    let mut title = prose(&finding.title);
    for subject in finding.subjects.iter().filter(|subject| is_blank(&subject.name)) {
        title = title.replace(&format!("{} {}", subject.kind, subject.name), &format!("one {}", subject.kind));
    }
    let blanks = finding.workaround.as_ref().map_or(&[][..], |workaround| &workaround.placeholders);
    let word = |word: &str| match blanks.iter().any(|blank| blank == word) {
        true => format!("one {}", word.to_lowercase()),
        false => word.to_owned(),
    };
    let title = title.split(' ').map(word).collect::<Vec<_>>().join(" ");
    title.strip_prefix("one ").map_or_else(|| title.clone(), |rest| format!("One {rest}"))
}

/// The advice without its later sentences that name a value which the text does not show.
pub(super) fn without_blanks(advice: &str) -> String {
    /// Shorter words in capitals are abbreviations.
    const SHORTEST: usize = 7;
    let has_blank = |text: &str| text.split([' ', ',', '.']).any(|word| word.len() >= SHORTEST && is_blank(word));
    let sentences = advice.split_inclusive(". ").enumerate();
    sentences.filter(|(at, sentence)| *at == 0 || !has_blank(sentence)).map(|(_, sentence)| sentence).collect()
}

/// As many whole sentences as fit, or else the start of the first.
pub(super) fn first_sentences(text: &str, characters: usize) -> String {
    if text.len() <= characters {
        return text.into();
    }
    let end = text[..text.floor_char_boundary(characters + 1)].rfind(". ");
    end.map_or_else(|| shorten(text, characters).into_owned(), |end| text[..=end].into())
}

/// The parts that are not empty, as one paragraph.
pub(super) fn join(parts: impl IntoIterator<Item = String>) -> String {
    escape::one_line(&parts.into_iter().collect::<Vec<_>>().join(" "))
}

/// A block to copy. Nothing in it is wrapped or cut, and a here-document is not indented, which would break it.
pub(super) fn commands(commands: &[String]) -> String {
    let line = |command: &String| {
        let command = visible(command.trim_end());
        format!("{}{command}", if command.contains('\n') { "" } else { "    " })
    };
    commands.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phrase_compiles_and_has_its_words() {
        for (words, pattern, _) in PHRASES {
            assert!(
                Regex::new(pattern).is_ok() && pattern.contains(words.trim_end_matches('…').trim_end_matches(": ")),
                "{pattern}"
            );
        }
    }

    #[test]
    fn our_commands_go_and_the_cluster_keeps_its_words() {
        let advice = "Check etcd 3.5 (`mgtriage etcd`). `mgtriage logs node/a.b` shows more. Then wait.";
        assert_eq!(prose(advice), "Check etcd 3.5. Then wait.");
        let error = "The signature in the bundle's image cannot be verified.";
        assert_eq!(prose(error), error);
    }
}
