//! Finds secrets among a command's arguments, whether it is written for a shell or as a list in JSON, YAML, Python or Go.

use std::collections::HashSet;
use std::ops::Range;

use super::assignments::{is_password, is_secret, value_at};
use super::secrets::{Haystack, Pattern, reads_as_words};

/// How far a program's arguments are followed.
const MAX_ARGUMENTS: usize = 64;
/// How far an unquoted argument is read. One endless word can name any number of flags.
const MAX_WORD_BYTES: usize = 512;

static FLAG: Pattern =
    Pattern::new(&["pass", "pw", "token", "secret", "key", "auth", "cred"], r"(?:^|[^\w-]|\\[nt])(--?[A-Za-z][\w.-]*)");
static PROGRAM: Pattern = Pattern::new(
    &[
        "passwd", "sshpass", "ipmitool", "-cli", "ldap", "mysql", "mariadb", "mongo", "sqlcmd", "curl", "etcdctl",
        "login",
    ],
    r"(?:\b|\\[nt]|_)(?:(htpasswd|sshpass|ipmitool|(?:redis|valkey)-cli|sqlcmd|curl|etcdctl|mongo(?:sh|dump|restore)?)|(ldap)(?:search|add|modify|delete|whoami|passwd|compare)|(mysql|mariadb)(?:-?(?:dump|admin|check|import|show|binlog))?|(?:oc|podman|docker|skopeo|buildah|registry|az)(?:[\s\x22',-]|\\+n?|[bu]')+(login))\b",
);

/// For a shell line whose quoting or substitutions are beyond following its arguments one by one.
static ANYWHERE_IN_LINE: [Pattern; 3] = [
    Pattern::new(&["mysql", "mariadb"], r#"(?:mysql|mariadb)\w* (?:[^\n]*? )?-p["']?([^\s"'$<][^\s"']*)"#),
    Pattern::new(&["curl "], r#"curl [^\n]*?(?:-u|--user|--proxy-user)[ =]["']?[\w.@-]+:([^\s"'$<][^\s"']*)"#),
    Pattern::new(&["login "], r#"(?:oc|podman|docker|skopeo) login (?:[^\n]*? )?-p[ =]["']?([^\s"'$<\\][^\s"']*)"#),
];

/// The flags whose value is a password, for this program only.
fn password_flags(program: &str) -> &'static [&'static str] {
    match program {
        "sshpass" | "login" | "mongo" | "mongosh" | "mongodump" | "mongorestore" => &["-p"],
        "ipmitool" => &["-P", "-k"],
        "sqlcmd" => &["-P"],
        "redis-cli" | "valkey-cli" => &["-a"],
        "ldap" => &["-w"],
        _ => &[],
    }
}

/// The flags whose value is `user:password`.
fn account_flags(program: &str) -> &'static [&'static str] {
    match program {
        "curl" => &["-u", "-U", "--user", "--proxy-user"],
        "etcdctl" => &["--user"],
        _ => &[],
    }
}

struct Argument<'t> {
    /// Without its quotes.
    text: &'t str,
    start: usize,
    /// It is set off as a word in a sentence would be: `the "--password" flag`.
    may_be_prose: bool,
}

impl Argument<'_> {
    fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn without(&self, bytes: usize) -> Self {
        Self { text: &self.text[bytes..], start: self.start + bytes, may_be_prose: false }
    }

    fn is_value(&self) -> bool {
        !(self.text.starts_with('-') || self.may_be_prose && reads_as_words(self.text))
    }

    fn password(&self) -> Option<Range<usize>> {
        (self.is_value() && is_password(self.text)).then(|| self.range())
    }

    fn password_of_account(&self) -> Option<Range<usize>> {
        self.without(self.text.find(':').filter(|_| self.is_value())? + 1).password()
    }
}

pub(super) fn find(haystack: &Haystack<'_>) -> Vec<Range<usize>> {
    let text = haystack.text;
    let mut secrets: Vec<_> = FLAG.ranges(haystack).filter_map(|flag| after_telling_flag(text, flag)).collect();
    for found in PROGRAM.captures(haystack) {
        let Some((whole, name)) = found.get(0).zip(found.iter().flatten().last()) else { continue };
        let next = |last: &Argument<'_>| argument_after(text, last.range().end);
        let arguments = std::iter::successors(argument_after(text, whole.end()), next);
        let arguments: Vec<_> = arguments.take_while(|argument| argument.text != "--").take(MAX_ARGUMENTS).collect();
        match &text[name.range()] {
            "htpasswd" => secrets.extend(of_htpasswd(&arguments)),
            program => secrets.extend(of_program(program, &arguments)),
        }
    }
    finish_long_words(text, &mut secrets);
    let starts: HashSet<usize> = secrets.iter().map(|secret| secret.start).collect();
    let is_further =
        |found: &Range<usize>| !starts.contains(&found.start) && text.get(found.clone()).is_some_and(is_password);
    secrets.extend(ANYWHERE_IN_LINE.iter().flat_map(|pattern| pattern.ranges(haystack)).filter(is_further));
    secrets
}

/// Extends the secrets that `MAX_WORD_BYTES` may have cut to the end of their words.
fn finish_long_words(text: &str, secrets: &mut [Range<usize>]) {
    secrets.sort_unstable_by_key(|secret| secret.end);
    let mut word_end = 0;
    for secret in secrets.iter_mut().filter(|secret| secret.len() > MAX_WORD_BYTES / 2) {
        if secret.end > word_end {
            word_end = text[secret.end..].find(char::is_whitespace).map_or(text.len(), |at| secret.end + at);
        }
        secret.end = word_end;
    }
}

/// The value of a flag whose name says that it is secret, whatever the program.
fn after_telling_flag(text: &str, flag: Range<usize>) -> Option<Range<usize>> {
    let name = &text[flag.clone()];
    if name.ends_with("-creds") {
        let assigned = text[flag.end..].starts_with('=').then(|| argument_at(text, flag.end + 1, false));
        return assigned.or_else(|| argument_after(text, flag.end))?.password_of_account();
    }
    if !is_secret(name, "s3cret") {
        return None;
    }
    let value = argument_after(text, flag.end)?;
    // One dash also stands before the end of a word in a sentence: "the access- and -token fields".
    let is_prose = !name.starts_with("--") && !name.contains("pass") && reads_as_words(value.text);
    (value.is_value() && !is_prose && is_secret(name, value.text)).then(|| value.range())
}

fn of_program(program: &str, arguments: &[Argument<'_>]) -> Vec<Range<usize>> {
    let mut secrets = Vec::new();
    for (position, argument) in arguments.iter().enumerate() {
        let value_of = |flag: &&str| match argument.text.strip_prefix(flag)? {
            "" => arguments.get(position + 1).map(|next| Argument { ..*next }),
            rest if rest.starts_with('=') => Some(argument.without(flag.len() + 1)),
            _ => (flag.len() == 2).then(|| argument.without(2)),
        };
        secrets.extend(password_flags(program).iter().find_map(value_of).and_then(|value| value.password()));
        secrets.extend(account_flags(program).iter().find_map(value_of).and_then(|value| value.password_of_account()));
        match program {
            // With a space after `-p`, they prompt for the password, and the next word is a database.
            "mysql" | "mariadb" if argument.text.starts_with("-p") => secrets.extend(argument.without(2).password()),
            // What follows its own flags is another command, whose `-p` is a port.
            "sshpass" if !argument.text.starts_with('-') => break,
            _ => {}
        }
    }
    secrets
}

/// With `-b`, the password follows the file and the user. With `-n`, there is no file.
fn of_htpasswd(arguments: &[Argument<'_>]) -> Option<Range<usize>> {
    let (mut letters, mut operands, mut rest) = (String::new(), Vec::new(), arguments.iter());
    while let Some(argument) = rest.next() {
        match argument.text.strip_prefix('-') {
            Some(flags) if flags.starts_with('-') => return None,
            Some(flags) => {
                letters += flags;
                if flags.ends_with(['C', 'r']) {
                    rest.next();
                }
            }
            None => operands.push(argument),
        }
    }
    operands.get(if letters.contains('n') { 1 } else { 2 }).filter(|_| letters.contains('b'))?.password()
}

/// The argument that follows the one whose text ends at `end`, unless the command ends there.
fn argument_after(text: &str, end: usize) -> Option<Argument<'_>> {
    let unquoted = text[end..].trim_start_matches('\\').strip_prefix(['"', '\'']);
    let listed = unquoted.unwrap_or(&text[end..]).strip_prefix(',');
    let gap = listed.or(unquoted).unwrap_or(&text[end..]);
    let mut rest = gap.trim_start_matches([' ', '\t', '\r']);
    let mut is_item = false;
    if let Some(continued) = rest.strip_prefix("\\\n") {
        rest = continued.trim_start();
    } else if let Some(below) =
        rest.strip_prefix('\n').or(rest.trim_start_matches('\\').strip_prefix('n').filter(|_| rest.starts_with('\\')))
    {
        let item = below.trim_start_matches(' ').strip_prefix("- ");
        // A quoted item has lost its indentation and perhaps its dash, unlike the lines around it.
        let follows_item = || {
            text[..end]
                .rsplit('\n')
                .next()
                .is_some_and(|line| line.starts_with(' ') && line.trim_start().starts_with("- "))
        };
        let is_bare = || {
            !below.starts_with(' ')
                && !below.lines().next().is_some_and(|line| line.contains(": ") || line.ends_with(':'))
        };
        is_item = item.is_some() || (listed.is_none() && is_bare() && follows_item());
        if !is_item && listed.is_none() {
            return None;
        }
        is_item &= rest.starts_with('\n');
        rest = item.unwrap_or(below).trim_start_matches(' ');
    } else if rest.len() == gap.len() && listed.is_none() {
        return None;
    }
    // Python marks bytes, and once marked Unicode, before the quote.
    let rest = rest.strip_prefix(['b', 'u']).filter(|string| string.starts_with('\'')).unwrap_or(rest);
    let start = text.len() - rest.len();
    let argument = argument_at(text, start, is_item);
    let is_bare = argument.start == start && !is_item;
    let ends_command = is_bare && matches!(argument.text, "" | "|" | "||" | "&&" | ";");
    (!ends_command).then_some(Argument { may_be_prose: is_bare && listed.or(unquoted).is_some(), ..argument })
}

/// An item of a YAML list fills its line.
fn argument_at(text: &str, start: usize, is_item: bool) -> Argument<'_> {
    let rest = &text[start..];
    let range = if rest.trim_start_matches('\\').starts_with(['"', '\'']) {
        value_at(text, start, false)
    } else if is_item {
        start..start + rest.lines().next().unwrap_or_default().trim_end().len()
    } else {
        let word =
            rest[..rest.floor_char_boundary(MAX_WORD_BYTES)].split(char::is_whitespace).next().unwrap_or_default();
        let word = word
            .find("\\n")
            .filter(|at| *at + 2 == word.len() || word[*at + 2..].starts_with('-'))
            .map_or(word, |at| word[..at].trim_end_matches('\\'));
        // A quote before punctuation closes the string that holds the whole command.
        let closes = |at: &usize| word[at + 1..].chars().next().is_none_or(|next| ",:;)]}".contains(next));
        let has_own_quotes = word.get(2..).is_some_and(|value| word.starts_with('-') && value.starts_with(['"', '\'']));
        let end = word.match_indices(['"', '\'']).map(|(at, _)| at).find(closes).filter(|_| !has_own_quotes);
        let word = end.map_or(word, |end| word[..end].trim_end_matches('\\'));
        let word = word.strip_suffix([',', ':']).unwrap_or(word);
        start..start + word.strip_suffix(']').filter(|inner| !inner.contains('[')).unwrap_or(word).len()
    };
    Argument { text: &text[range.clone()], start: range.start, may_be_prose: false }
}

#[cfg(test)]
mod tests {
    use crate::redact::mask;

    #[test]
    fn a_secret_argument_is_masked_in_every_notation() {
        for command in [
            "pg-migrate --user app --password § --verbose",
            "app --db-password §",
            "sshpass -p § ssh -p 22 core@host",
            "skopeo copy --src-creds bob:§ docker://a docker://b",
            "ipmitool -I lanplus -p 623 -U admin -P § power status",
            "/usr/bin/htpasswd -c -B -b users.htpasswd admin §",
            "htpasswd -nbBC 10 admin §",
            "redis-cli -h db -a § ping",
            "ldapsearch -D cn=admin -w §",
            "subscription-manager register --org 1 --activationkey §",
            "keytool -storepass § -list",
            "mysql -uroot -p§ shop",
            "curl -k -u admin:§ https://x",
            "podman login -u me -p § quay.io",
        ] {
            for (opening, separator, closing) in [
                ("ran ", " ", " and failed"),
                ("sh -c \"", " ", "\": exit 1"),
                ("Command '['", "', '", "']' returned 1"),
                ("[b'", "', b'", "']"),
                ("[\"", "\",\"", "\"]"),
                ("msg=\"[\\\"", "\\\",\\\"", "\\\"]\""),
                ("[\n  \"", "\",\n  \"", "\"\n]"),
                ("args:\n  - ", "\n  - ", "\n  image: a"),
                ("\"args:\\n  - ", "\\n  - ", "\\n  image: a\""),
                ("args: [", ", ", "]"),
                ("exec [", " ", "]: failed"),
                ("[\"", "\" \"", "\"]"),
                ("$ ", " \\\n  ", "\ndone"),
            ] {
                let text = format!("{opening}{}{closing}", command.replace(' ', separator));
                let masked = text.replace('§', "[masked]");
                assert_eq!(mask(&text.replace('§', "Tr0ub4dor&3")), masked);
                assert_eq!(mask(&masked), masked, "masking twice changed the text");
            }
        }
    }

    #[test]
    fn a_password_is_masked_however_the_shell_line_is_written() {
        let long = "Tr0ub4dor&".repeat(200);
        for (text, secret) in [
            (r#"curl -k "$URL"/api/v1 -u admin:§"#, "hunter2"),
            (r#"curl -d {"name":"x"} -u admin:§ https://a"#, "hunter2"),
            (r#"mysql -h "$DB".svc -uroot -p§"#, "hunter2"),
            ("oc login $(cat url | head -1) -u a -p §", "hunter2"),
            (r"a:\nmysql -uroot -p§ x\n--password §", "hunter2"),
            ("run_mysql -uroot -p§ && curl -u admin:§ x", "-hunter2"),
            ("app --password § --verbose", &long),
        ] {
            assert_eq!(mask(&text.replace('§', secret)), text.replace('§', "[masked]"));
        }
    }

    #[test]
    fn other_arguments_are_left_alone() {
        for text in [
            "flag \"--password\" is required; give --token, or log in",
            "unknown flag: --password\nUsage: app",
            "[\"--password\", \"--user\", \"bob\"] [\"--token\", \"$(TOKEN)\"]",
            "args:\n  - --password\n  image: a",
            "sshpass -f /run/pw ssh -p 2222 host; mysql -p shop; ldapsearch -W -b dc=a",
            "exec: \"sshpass\": executable file not found",
            "htpasswd -c users.htpasswd admin now; the htpasswd file has no such user",
            "mariadb-operator -port 8080; oc exec mongo -- mkdir -p data",
            "failed to grant lease to member identified by etcd-0",
            "redis-cli ping && ls -a /data",
        ] {
            assert_eq!(mask(text), text);
        }
    }

    #[test]
    fn the_knowledge_bases_commands_are_left_alone() {
        let hole = regex::Regex::new(r"(?s)\{\{.*?\}\}").unwrap();
        let mut tried = 0;
        for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/knowledge-base/signatures")) {
            let path = entry.unwrap().into_path();
            if path.is_file() && !path.to_string_lossy().ends_with(".cases.yaml") {
                let signature: serde_yaml::Value = serde_yaml::from_slice(&std::fs::read(path).unwrap()).unwrap();
                for command in signature["workaround"]["commands"].as_sequence().into_iter().flatten() {
                    let command = hole.replace_all(command.as_str().unwrap(), "a-name");
                    assert_eq!(mask(&command), command);
                    tried += 1;
                }
            }
        }
        assert!(tried > 100, "only {tried} commands were found");
    }
}
