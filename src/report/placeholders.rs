//! Finds the words in capitals that stand in a command for values that the bundle did not show.

/// Words that commands have in capitals for their own reasons.
const LITERAL: [&str; 13] =
    ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "EOF", "TCP", "UDP", "HUP", "TERM", "KILL", "ERROR"];

/// One sentence that asks the reader to fill them in, if there are any.
pub(super) fn reminder<'a>(commands: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let mut found: Vec<&str> = Vec::new();
    for word in commands.into_iter().flat_map(|command| of_command(command)) {
        if !found.contains(&word) && found.len() < 8 {
            found.push(word);
        }
    }
    Some(match found.split_last()? {
        (only, []) => format!("Replace {only} with its real value first."),
        (last, others) => format!("Replace {} and {last} with their real values first.", others.join(", ")),
    })
}

fn of_command(command: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut found, mut previous) = (Vec::new(), "");
    for argument in command.split_whitespace() {
        let is_short_flags = argument.starts_with('-') && !argument.starts_with("--") && !argument.contains('=');
        if !(is_short_flags || argument.contains("custom-columns") || matches!(previous, "unset" | "grep")) {
            let mut lead = "";
            for piece in argument.split_inclusive(|c| !is_in_word(c)) {
                let word = piece.trim_end_matches(|c| !is_in_word(c));
                let is_capitals = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
                let is_variable = lead.ends_with(['$', '{', '%']) || piece.ends_with('=');
                found.extend((is_capitals && !is_variable && !LITERAL.contains(&word)).then_some(word));
                lead = piece;
            }
        }
        previous = argument;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_placeholder_is_named_once() {
        let commands = ["oc logs POD -n NAMESPACE", "oc debug node/HOST -n NAMESPACE"].map(String::from);
        assert_eq!(reminder(&commands).unwrap(), "Replace POD, NAMESPACE and HOST with their real values first.");
    }

    #[test]
    fn variables_flags_and_headings_are_no_placeholders() {
        let commands = [
            "oc get pods -A -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName",
            "unset ETCDCTL_ENDPOINTS; MODE=fast curl -LO -X DELETE \"$URL\" ${TOKEN}",
        ];
        assert_eq!(reminder(&commands.map(String::from)), None);
    }
}
