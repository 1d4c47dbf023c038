//! What the command above some output, or else the name of its file, says about it.

use std::sync::LazyLock;

use regex::Regex;

use super::words::is_name;
use crate::document::paste;
use crate::tables::{Kind, Kinds};

/// The flags that take the next word, and leave a listing whole.
const WITH_VALUE: [&str; 9] =
    ["-o", "--output", "--kubeconfig", "--context", "--sort-by", "--as", "-c", "-L", "--label-columns"];
const FILTERS: [&str; 5] = ["-l", "--selector", "--field-selector", "-f", "--for"];

#[derive(Clone, Default)]
pub struct Command {
    pub verb: String,
    /// Set if it asks for one kind, and that is known.
    pub kind: Option<Kind>,
    /// What it calls a kind that is not known.
    pub resource: Option<String>,
    pub name: Option<String>,
    pub namespace: Option<String>,
    pub is_everywhere: bool,
    /// It may have printed only some of the objects.
    pub is_filtered: bool,
}

impl Command {
    /// The command on a line, after a prompt or a few words. Any other command gives one with no verb.
    pub fn parse(line: &str, kinds: &Kinds) -> Option<Self> {
        static CLIENT: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)(?:^|[$#%>:`/]\x20?|\x20)(?:oc|kubectl|omc|omg|k)(?:\.exe)?\x20+")
                .expect("a test uses it")
        });
        let head = &line[..line.floor_char_boundary(120)];
        let other = || (line.starts_with("$ ") || head.contains("]$ ") || head.contains("]# ")).then(Self::default);
        let Some(client) = CLIENT.find(head) else { return other() };
        let rest = line[client.end()..].split(['`', ';', '&', '>']).next().unwrap_or_default();
        let (rest, pipe) = rest.split_once('|').unwrap_or((rest, ""));
        let mut command = Self { is_filtered: !pipe.is_empty(), ..Self::default() };
        let (mut words, mut plain) = (rest.trim_end().trim_end_matches([':', '.']).split_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let (flag, attached) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
            let mut value = || attached.or_else(|| words.next());
            match flag {
                "-A" | "--all-namespaces" => command.is_everywhere = true,
                "-n" | "--namespace" => command.namespace = value().map(|it| it.trim_matches(['"', '\'']).into()),
                _ if WITH_VALUE.contains(&flag) => _ = value(),
                _ if FILTERS.contains(&flag) => command.is_filtered |= value().is_some(),
                _ if word.starts_with("-n") => command.namespace = Some(word[2..].into()),
                _ if word.starts_with("-l") => command.is_filtered = true,
                _ if word.starts_with('-') => {}
                _ => plain.push(word),
            }
        }
        command.namespace.take_if(|namespace| !is_name(namespace));
        let (&verb, plain) = plain.split_first()?;
        let is_known =
            ["get", "describe", "project", "adm", "logs", "version", "events", "debug", "exec", "rsh"].contains(&verb);
        // A message may quote a command, as in "run oc get nodes for more".
        if !is_known || head[..client.start()].split_whitespace().count() > 8 || head[..client.start()].contains("  ") {
            return other();
        }
        command.verb = verb.into();
        match (verb, plain) {
            ("project", [name]) if is_name(name) => command.namespace = Some((*name).into()),
            ("logs", [first, ..]) => command.name = first.rsplit('/').next().filter(|it| is_name(it)).map(String::from),
            ("get" | "describe", [first, names @ ..]) => {
                let (resource, name) = first.split_once('/').map_or((*first, None), |(kind, name)| (kind, Some(name)));
                command.is_filtered |= name.is_some() || !names.is_empty();
                command.name = name.or(names.first().copied()).filter(|name| is_name(name)).map(String::from);
                command.kind = kind_called(resource, kinds);
                command.resource =
                    Some(resource.into()).filter(|_| resource != "all" && is_name(&resource.to_lowercase()));
            }
            _ => {}
        }
        Some(command)
    }

    /// What a path such as `shop/get/pods-wide.txt` says of its file.
    pub fn of_path(path: &str, kinds: &Kinds) -> Self {
        const PLAIN: [&str; 10] = ["oc", "kubectl", "get", "describe", "o", "wide", "all", "txt", "out", "output"];
        let name = path.rsplit('/').next().unwrap_or(path);
        let mut words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !PLAIN.contains(word));
        let kind = words.next().and_then(|word| kinds.find(None, word)).filter(|_| words.next().is_none());
        Self { kind: kind.cloned(), is_filtered: kind.is_none(), ..Self::default() }
    }
}

/// The pod or workload whose log this line of a ticket is from, if an `oc logs` stands above it.
pub fn logged_by(text: &str, line: u64, kinds: &Kinds) -> Option<String> {
    let above: Vec<_> = paste::lines(text).take_while(|it| u64::from(it.number) <= line).collect();
    let block = above.iter().rev().take_while(|it| it.role != paste::Role::Text || !it.text.is_empty());
    let command = block.filter_map(|it| Command::parse(&it.text, kinds)).next()?;
    command.name.filter(|_| command.verb == "logs")
}

/// `deploy`, or `deployments.apps`.
pub fn kind_called(resource: &str, kinds: &Kinds) -> Option<Kind> {
    let (name, group) = resource.split_once('.').map_or((resource, None), |(name, group)| (name, Some(group)));
    let is_in_group = |kind: &&Kind| group.is_none_or(|group| kind.group.starts_with(group));
    kinds.called(name).find(is_in_group).cloned()
}
