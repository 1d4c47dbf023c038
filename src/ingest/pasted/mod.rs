//! Reads what people paste as partial objects: tables, descriptions, fragments of YAML or JSON, and the reports of a few
//! programs. Each reader is offered each line in turn, and takes the lines that are its own.
//!
//! It knows one file. `partial` merges what several have shown.

mod cells;
mod command;
mod containers;
mod describe;
mod events;
mod fields;
mod fragment;
mod generic;
mod pods;
mod programs;
mod rows;
mod table;
mod tree;
mod words;

pub use command::logged_by;

use std::ops::Range;
use std::sync::Arc;

use self::command::Command;
pub use self::fields::owners;
pub use self::tree::{Body, Line, Tree};
pub use self::words::age;
use crate::document::paste::{self, Role};
use crate::tables::{Kind, Tables};

const MOST_PROBLEMS: usize = 100;

#[derive(Default)]
pub struct Paste {
    pub readings: Vec<Reading>,
    pub listings: Vec<Listing>,
    pub problems: Vec<String>,
}

/// What one row, description or fragment shows of one object.
pub struct Reading {
    pub kind: Kind,
    /// Empty if the text does not say.
    pub namespace: String,
    pub name: Option<String>,
    pub tree: Tree,
    pub last_line: u32,
    /// The headings and cells, if it is a row.
    pub cells: Vec<(String, String)>,
    /// The first line of its table or description. All that is in one has the same namespace, unless it says otherwise.
    pub block: u32,
}

/// A table that seems to have every object of its kind.
pub struct Listing {
    pub kind: Kind,
    pub heading: Line,
    /// Empty for all namespaces. `None` if the text does not say which.
    pub namespace: Option<String>,
}

struct Reader<'r> {
    tables: &'r Tables,
    path: &'r str,
    lines: &'r [Line],
    /// The command that printed what comes next.
    command: Option<Command>,
    /// The namespace that `oc project` chose.
    project: Option<String>,
    /// The last line of prose, which may say what follows.
    prose: Option<&'r Line>,
    /// The lines before these were tried as a description and as a fragment, and are none. It keeps the work linear.
    tried: [usize; 2],
    paste: Paste,
}

/// `taken` has the ascending byte ranges of the whole objects in the text. What is left of a dump is damage, and no fragment.
pub fn read(path: &Arc<str>, text: &str, taken: &[Range<usize>], is_dump: bool, tables: &Tables) -> Paste {
    let (mut taken, mut offset) = (taken.iter().peekable(), 0);
    let line = |(line, raw): (paste::Line, &str)| {
        while taken.next_if(|range| range.end <= offset).is_some() {}
        offset += raw.len();
        match taken.peek().is_some_and(|range| range.start < offset) {
            true => Line::new(path, paste::Line { text: String::new(), role: Role::Fence, ..line }),
            false => Line::new(path, line),
        }
    };
    let lines: Vec<_> = paste::lines(text).zip(text.split_inclusive('\n')).map(line).collect();
    let (command, project, prose, paste) = Default::default();
    let tried = [0, if is_dump { lines.len() } else { 0 }];
    let mut reader = Reader { tables, path, lines: &lines, command, project, prose, tried, paste };
    let mut at = 0;
    while at < lines.len() {
        at = reader.step(at).max(at + 1);
    }
    reader.paste
}

impl Reader<'_> {
    /// Each reader gives the position after the last line that it took.
    fn step(&mut self, at: usize) -> usize {
        let line = &self.lines[at];
        if line.text.is_empty() {
            return at + 1;
        }
        if let Some(command) = self.command_at(at) {
            self.project = command.namespace.clone().filter(|_| command.verb == "project").or(self.project.take());
            self.command = Some(command);
            return at + 1;
        }
        let readers = [Self::table, Self::report, Self::description, Self::event_rows, Self::rows, Self::fragment];
        readers.iter().find_map(|read| read(self, at)).unwrap_or_else(|| {
            self.note_topology(at);
            // A word or two, such as "Output:", may stand between a command and what it printed.
            let is_apart = at == 0 || self.lines[at - 1].text.is_empty() || line.text.ends_with([':', '.', '?']);
            if is_apart && line.text.split_whitespace().nth(2).is_some() && !line.text.starts_with("Warning: ") {
                (self.command, self.prose) = (None, Some(line));
            }
            at + 1
        })
    }

    fn command_at(&self, at: usize) -> Option<Command> {
        Command::parse(&self.lines[at].text, &self.tables.kinds)
    }

    /// Whether this line can go on with the output above it.
    fn continues(&self, at: usize) -> bool {
        self.lines.get(at).is_some_and(|line| !line.text.is_empty()) && self.command_at(at).is_none()
    }

    /// The namespace that the command printed from.
    fn namespace(&self) -> Option<&str> {
        let command = self.command.as_ref().filter(|command| !command.is_everywhere)?;
        command.namespace.as_deref().or(self.project.as_deref())
    }

    fn is_namespaced(&self, kind: &Kind) -> bool {
        self.tables.kinds.names(kind).is_none_or(|names| names.namespaced)
    }

    /// The object that this tree, read from these lines, is of. What it does not say itself, the command may.
    fn reading(&self, kind: Kind, tree: Tree, lines: Range<usize>) -> Reading {
        let command = self.command.as_ref().filter(|it| it.kind.as_ref().is_none_or(|asked| *asked == kind));
        let name = tree.text("metadata.name").or_else(|| command?.name.as_deref()).map(String::from);
        let namespace = tree.text("metadata.namespace").or(self.namespace()).filter(|_| self.is_namespaced(&kind));
        let namespace = namespace.filter(|it| words::is_name(it)).unwrap_or_default().to_owned();
        let (block, last_line) = (self.lines[lines.start].number, self.lines[lines.end - 1].number);
        Reading { kind, namespace, name, tree, last_line, cells: Vec::new(), block }
    }

    fn problem(&mut self, line: &Line, what: &str) {
        if self.paste.problems.len() < MOST_PROBLEMS {
            self.paste.problems.push(format!("line {}: {what}", line.number));
        }
    }
}
