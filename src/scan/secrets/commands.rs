//! Finds secrets among a command's arguments, whether it is written for a shell or as a list in JSON, YAML, Python or Go.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::joints::secret_of;
use super::names::Holds;
use super::pattern::Pattern;
use super::table::TABLE;
use super::values::{LONG, Look, bare, look, quoted, rest_of_line};
use crate::text::Words;

/// For how many words a program's flags are looked for.
const REACH: usize = 64;

/// What parts two arguments: in a list, in a list of YAML, and in a shell line.
static BETWEEN: Pattern = Pattern::new(r#"^(?:\\*["']?,\s*|["']?\s*\n[ \t]*(- )|\\*["']?[ \t]+(?:\\\n\s*)?)"#);

/// The table describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Program {
    names: Words,
    password: Words,
    attached: Words,
    account: Words,
    operand: Option<usize>,
    login: Option<usize>,
}

static PROGRAMS: LazyLock<HashMap<&str, &Program>> = LazyLock::new(|| {
    TABLE.programs.iter().flat_map(|program| program.names.iter().map(move |name| (name, program))).collect()
});

/// The program that was named last, and for how many more words it counts.
#[derive(Default)]
pub(super) struct Command(Option<(&'static Program, usize)>);

impl Command {
    pub(super) fn has_just_begun(&self) -> bool {
        self.0.is_some_and(|(_, reach)| reach == REACH)
    }

    pub(super) fn read(&mut self, text: &str, range: Range<usize>) -> Option<Range<usize>> {
        let word = &text[range.clone()];
        let called = PROGRAMS.get(word).or_else(|| PROGRAMS.get(word.rsplit_once('_')?.1));
        if let Some(program) = called.filter(|_| argument_after(text, range.end).is_some()) {
            self.0 = Some((program, REACH));
            return program.secret_operand(text, range);
        }
        let is_over = word == "--" || text[..range.start].ends_with("&& ");
        self.0 = self.0.filter(|(_, reach)| *reach > 0 && !is_over).map(|(program, reach)| (program, reach - 1));
        self.0.filter(|_| word.starts_with('-'))?.0.secret_of_flag(text, range)
    }
}

impl Program {
    fn secret_of_flag(&self, text: &str, range: Range<usize>) -> Option<Range<usize>> {
        let value_of = |flags: &Words, may_be_apart: bool| {
            let flag = [&text[range.clone()], text.get(range.start..range.start + 2)?];
            let end = range.start + flag.into_iter().find(|flag| flags.has(flag))?.len();
            let is_alone = end == range.end && !text[end..].starts_with('=');
            match argument_after(text, end).filter(|_| is_alone) {
                Some(next) => next.value(text).filter(|_| may_be_apart),
                None => Some(Argument::at(text, end + usize::from(text[end..].starts_with('='))).range(text).0),
            }
        };
        match value_of(&self.password, true).or_else(|| value_of(&self.attached, false)) {
            Some(password) => secret_of(text, password, Holds::Password),
            None => password_of_account(text, value_of(&self.account, true)?),
        }
    }

    fn secret_operand(&self, text: &str, name: Range<usize>) -> Option<Range<usize>> {
        let mut place = self.operand.or(self.login)?;
        let (mut end, mut letters) = (name.end, String::new());
        for _ in 0..12 {
            let (range, after) = argument_after(text, end)?.range(text);
            let argument = &text[range.clone()];
            end = after;
            if argument.len() > LONG {
                return Some(range);
            } else if let Some(flags) = argument.strip_prefix('-') {
                // htpasswd has no file with `-n`, and a number after `-C`.
                place = (place + usize::from(flags.ends_with('C'))).saturating_sub(usize::from(flags.contains('n')));
                letters += flags;
            } else if place > 1 {
                place -= 1;
            } else if self.login.is_some() {
                return password_of_account(
                    text,
                    range.start..range.start + argument.rfind('@').unwrap_or(range.len()),
                );
            } else {
                // Without `-b`, it asks for the password.
                let is_given = &text[name] != "htpasswd" || letters.contains('b');
                return secret_of(text, range, Holds::Password).filter(|_| is_given);
            }
        }
        None
    }
}

fn password_of_account(text: &str, account: Range<usize>) -> Option<Range<usize>> {
    let written = &text[account.clone()];
    let user = [':', '%', '/', ','].into_iter().find_map(|sign| written.find(sign));
    let start = user.map(|length| account.start + length + 1).or((written.len() > LONG).then_some(account.start))?;
    secret_of(text, start..account.end, Holds::Password)
}

/// The argument after a flag whose name says that it is secret, whatever the program.
pub(super) fn after_telling_flag(text: &str, flag: Range<usize>, holds: Holds) -> Option<Range<usize>> {
    let name = &text[flag.clone()];
    let value = argument_after(text, flag.end).filter(|_| name.starts_with('-'))?.value(text)?;
    // One dash also stands before the end of a word in a sentence: "the access- and -token fields".
    let is_prose = !name.starts_with("--") && holds != Holds::Password && value.len() <= LONG;
    secret_of(text, value.clone(), holds).filter(|_| !is_prose || look(&text[value]) > Look::Words)
}

struct Argument {
    start: usize,
    /// An item of a YAML list fills its line.
    is_item: bool,
    /// It is set off as a word in a sentence would be: `the "--password" flag`.
    may_be_prose: bool,
}

impl Argument {
    fn at(text: &str, start: usize) -> Self {
        // Python marks bytes, and once marked Unicode, before the quote.
        let is_marked = text[start..].starts_with("b'") || text[start..].starts_with("u'");
        Self { start: start + usize::from(is_marked), is_item: false, may_be_prose: false }
    }

    /// Without its quotes, and where it ends with them.
    fn range(&self, text: &str) -> (Range<usize>, usize) {
        quoted(text, self.start).unwrap_or_else(|| {
            let mut range = if self.is_item { rest_of_line(text, self.start) } else { bare(text, self.start) };
            // As in `exec [app --password x]: failed`.
            range.end -= text[range.clone()].strip_suffix("]:").map_or(0, |_| 2);
            (range.clone(), range.end)
        })
    }

    /// Unless it is the next flag, or the rest of a sentence.
    fn value(&self, text: &str) -> Option<Range<usize>> {
        if text[self.start..].trim_start_matches(['\\', '"', '\'']).starts_with('-') {
            return None;
        }
        let (range, end) = self.range(text);
        let is_prose = self.may_be_prose && end == range.end && range.len() <= LONG;
        (!is_prose || look(&text[range.clone()]) > Look::Words).then_some(range)
    }
}

/// The argument that follows the one that ends at `end`.
fn argument_after(text: &str, end: usize) -> Option<Argument> {
    let Some(between) = BETWEEN.regex().captures(&text.as_bytes()[end..]) else { return item_without_dash(text, end) };
    let is_item = between.get(1).is_some();
    let may_be_prose = !is_item && !text[end..].starts_with([' ', '\t']);
    Some(Argument { is_item, may_be_prose, ..Argument::at(text, end + between.get_match().end()) })
}

/// A quoted item has lost its indentation and perhaps its dash, unlike the lines around it.
fn item_without_dash(text: &str, end: usize) -> Option<Argument> {
    let below = text[end..].strip_prefix('\n')?.lines().next()?;
    let above = text[..end].rsplit('\n').next()?;
    let is_bare = !below.starts_with(' ') && !below.contains(": ") && !below.ends_with(':');
    let is_item = is_bare && above.starts_with(' ') && above.trim_start().starts_with("- ");
    is_item.then_some(Argument { start: end + 1, is_item, may_be_prose: false })
}

#[cfg(test)]
mod tests {
    use crate::secrets::mask;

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
        for entry in walkdir::WalkDir::new(crate::project().join("knowledge-base/signatures")) {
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
