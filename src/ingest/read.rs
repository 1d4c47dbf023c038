//! Makes a record of one file, knowing nothing of the others.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::objects::{Objects, Text};
use super::pasted::{self, Paste};
use super::sections::Sections;
use super::specs::Specs;
use super::{Ingest, sniff};
use crate::document::{LEFTOVER, decode, paste, split, split_prose};
use crate::index::{Block, Log, Store};
use crate::layout::{self, Defaults, Role};
use crate::logs::{Digest, Scanner};
use crate::tables::Kinds;

/// A text with more lines than this, and times in them, is a log.
const DATED_LINES: u64 = 1000;

const NOT_UNDERSTOOD: &str = "looks like Kubernetes objects, but gives none; each needs a `kind` and a `metadata.name`";

/// A file that fits in memory.
pub struct Whole {
    pub path: Arc<str>,
    pub role: Role,
    pub bytes: Vec<u8>,
    /// It broke off.
    pub cut: bool,
}

/// What one file held. One of unknown kind may be objects, a log and a text at once, until its place is known.
pub struct Record {
    pub path: Arc<str>,
    pub objects: Option<Box<Objects>>,
    pub log: Option<Box<Log>>,
    /// The logs of the containers that the file itself names. `log` has its other lines.
    pub sections: Vec<Log>,
    pub text: Option<Block>,
    /// What its tables, descriptions and fragments show.
    pub paste: Option<Box<Paste>>,
    pub problems: Vec<String>,
    /// Its size is the problem, and none of it was read.
    pub is_too_large: bool,
    /// No layout knew its path.
    pub sniffed: bool,
    /// It looks like objects that a cluster served, and none could be read.
    pub lost_objects: bool,
    /// It has objects or a List, even if they are left out later.
    pub had_objects: bool,
    pub audit: bool,
    pub binary: bool,
    /// It is one of this program's JSON reports.
    pub is_report: bool,
}

impl Record {
    pub fn new(path: Arc<str>) -> Self {
        Self {
            path,
            objects: None,
            log: None,
            sections: Vec::new(),
            text: None,
            paste: None,
            problems: Vec::new(),
            is_too_large: false,
            sniffed: false,
            lost_objects: false,
            had_objects: false,
            audit: false,
            binary: false,
            is_report: false,
        }
    }

    pub fn logs(&mut self) -> impl Iterator<Item = &mut Log> {
        self.log.as_deref_mut().into_iter().chain(&mut self.sections)
    }

    /// A file or folder of which nothing arrived. A log still has its place, so that its checks know what they missed.
    pub fn unread(path: &str, kinds: &Kinds) -> Self {
        let log = match Role::of(path, kinds, false) {
            Role::Log { origin, previous, rotated } => {
                Some(Log::new(path, origin, (previous, rotated), Digest::default()))
            }
            _ => None,
        };
        Self { log: log.map(Box::new), ..Self::new(path.into()) }
    }
}

pub struct Reader<'a> {
    how: &'a Ingest<'a>,
    store: Store,
    specs: Specs,
    has_seen_a_layout: AtomicBool,
}

impl<'a> Reader<'a> {
    pub fn new(how: &'a Ingest<'a>) -> Self {
        Self { how, store: Store::default(), specs: Specs::default(), has_seen_a_layout: AtomicBool::new(false) }
    }

    pub fn whole(&self, Whole { path, role, bytes, cut }: Whole) -> Record {
        if !self.has_seen_a_layout.load(Relaxed) && layout::marks(&path).is_some() {
            self.has_seen_a_layout.store(true, Relaxed);
        }
        match role {
            Role::Log { .. } | Role::Audit => self.streamed(path, role, [bytes]),
            Role::Objects(ref defaults @ Defaults { summary: Some(ref summary), .. }) => {
                let text = decode(&bytes);
                let record = self.objects(path, summary.objects(&text).as_deref().unwrap_or(&text), cut, defaults);
                Record { text: Some(self.store.pack(&text)), ..record }
            }
            Role::Objects(defaults) => self.objects(path, &decode(&bytes), cut, &defaults),
            Role::File => Record { text: Some(self.store.pack(&decode(&bytes))), ..Record::new(path) },
            // A file is skipped only as part of a bundle: one that was sent alone is read.
            Role::Unknown | Role::Skip | Role::Duplicate => self.unknown(path, &decode(&bytes), cut),
        }
    }

    /// Reads a file as a log, a piece at a time.
    pub fn streamed(&self, path: Arc<str>, role: Role, chunks: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Record {
        let (mut record, mut chunks) = (Record::new(Arc::clone(&path)), chunks.into_iter().peekable());
        let start = chunks.peek().map_or(&[][..], AsRef::as_ref);
        // A file that was truncated under its writer starts with zeros, and is text after them.
        if start.iter().position(|byte| *byte != 0).is_some_and(|at| sniff::is_binary(&start[at..])) {
            record.problems.push("is not text, or is UTF-16 without a byte order mark".into());
        }
        let run = match role {
            Role::Log { origin, previous, rotated } => Some((origin, (previous, rotated))),
            Role::Audit => None,
            _ => {
                let looks_like_objects = sniff::looks_like_objects(&path, start);
                let mut sections = Sections::new(self.how, &path);
                chunks.for_each(|chunk| sections.feed(chunk.as_ref()));
                let (log, sections) = sections.finish();
                let is_dated = log.as_ref().is_none_or(|log| log.digest.first.is_some());
                let lost_objects = looks_like_objects && !is_dated;
                record.problems.extend(lost_objects.then(|| NOT_UNDERSTOOD.into()));
                return Record { log: log.map(Box::new), sections, sniffed: true, lost_objects, ..record };
            }
        };
        let mut copy = self.how.tap.and_then(|tap| tap.log(&path, 0, 1));
        let names_nodes = layout::names_node_on_each_line(&path);
        let mut scanner = run.as_ref().map(|(origin, _)| {
            Scanner::new(self.how.patterns, origin).naming_nodes(names_nodes).within(self.how.window)
        });
        for chunk in chunks {
            copy.take_if(|copy| copy.write_all(chunk.as_ref()).is_err());
            if let Some(scanner) = &mut scanner {
                scanner.feed(chunk.as_ref());
            }
        }
        let log = run.zip(scanner).map(|((origin, run), scanner)| Log::new(&path, origin, run, scanner.finish()));
        Record { audit: log.is_none(), log: log.map(Box::new), ..record }
    }

    fn objects(&self, path: Arc<str>, text: &str, cut: bool, defaults: &Defaults) -> Record {
        let mut objects = Text {
            path: &path,
            text,
            cut,
            defaults,
            kinds: &self.how.tables.kinds,
            store: &self.store,
            specs: &self.specs,
            is_lean: self.how.tap.is_none(),
        }
        .objects(split(text));
        if objects.drafts.is_empty() && objects.list.is_none() && objects.problems.is_empty() && !cut {
            let is_empty = text.trim().is_empty();
            objects
                .problems
                .push(if is_empty { "empty: its request failed" } else { "holds no Kubernetes object" }.into());
        }
        if objects.drafts.is_empty()
            && objects.problems.is_empty()
            && objects.list.as_ref().is_some_and(|it| it.items > 0)
        {
            objects.problems.push(NOT_UNDERSTOOD.into());
        }
        with_objects(Record::new(path), objects)
    }

    fn unknown(&self, path: Arc<str>, text: &str, cut: bool) -> Record {
        if sniff::is_own_report(text) {
            return Record { sniffed: true, is_report: true, ..Record::new(path) };
        }
        // Only a word processor leaves no straight quote. Elsewhere a curly one may be the fault itself.
        let straight = if text.contains(['"', '\'']) { text.into() } else { paste::straighten(text) };
        let file = Text {
            path: &path,
            text: &straight,
            cut,
            defaults: &Defaults::default(),
            kinds: &self.how.tables.kinds,
            store: &self.store,
            specs: &self.specs,
            is_lean: self.how.tap.is_none(),
        };
        let is_log = sniff::is_named_as_log(&path) && !sniff::must_be_read_whole(text.as_bytes());
        // An object that a program logged is what it saw then, not what is there now.
        let may_hold_objects = !is_log && text.contains("kind");
        let mut objects = if may_hold_objects { file.objects(split(file.text)) } else { Objects::default() };
        if !objects.drafts.is_empty() && sniff::holds_only(file.text, objects.ranges.iter().cloned()) {
            return with_objects(Record { sniffed: true, ..Record::new(path) }, objects);
        }
        let damage = objects.problems.first().cloned();
        if may_hold_objects {
            objects = better_reading(objects, &file);
        }
        let mut record = match text.trim().is_empty() {
            true => Record::new(Arc::clone(&path)),
            false => self.streamed(Arc::clone(&path), Role::Unknown, [text]),
        };
        // In a known layout, what looks pasted is a collector's summary of objects that are there in full.
        let may_be_pasted = (!is_log || sniff::is_installers_log(&path)) && layout::marks(&path).is_none();
        // Beside one it is dropped too, and then only tells a paste from damage.
        let matters = !self.has_seen_a_layout.load(Relaxed) || record.lost_objects || !objects.problems.is_empty();
        let paste = (may_be_pasted && matters)
            .then(|| pasted::read(&path, file.text, &objects.ranges, sniff::starts_as_dump(text), self.how.tables));
        let paste = paste.filter(|it| !(it.readings.is_empty() && it.listings.is_empty() && it.problems.is_empty()));
        objects.problems.retain(|problem| paste.is_none() || !problem.ends_with(LEFTOVER));
        record.paste = paste.map(Box::new);
        record.lost_objects &= record.paste.is_none()
            && objects.drafts.is_empty()
            && objects.list.as_ref().is_none_or(|list| list.items > 0);
        if record.lost_objects && objects.problems.is_empty() {
            objects.problems.push(damage.unwrap_or_else(|| NOT_UNDERSTOOD.into()));
        }
        // Memory must not grow with the logs, whatever they are called.
        let is_dated = record
            .logs()
            .any(|log| (log.digest.first.is_some() || log.heading.is_some()) && log.digest.lines > DATED_LINES);
        let is_kept =
            layout::is_collectors_own(&record.path) || !(is_log || is_dated) || record.path.ends_with(".json");
        with_objects(Record { text: is_kept.then(|| self.store.pack(text)), sniffed: true, ..record }, objects)
    }
}

/// Reads a file again as prose with objects pasted in, unless it is a dump with some noise or damage.
fn better_reading(as_dump: Objects, file: &Text<'_>) -> Objects {
    if as_dump.list.as_ref().is_some_and(|list| list.whole) && as_dump.problems.is_empty() {
        return as_dump;
    }
    let as_prose = file.objects(split_prose(file.text));
    // What a dump's reading calls damage is only prose in a ticket, so a tie is decided by how the file starts.
    let is_dump = sniff::starts_as_dump(file.text);
    if (as_prose.drafts.len(), !is_dump) > (as_dump.drafts.len(), is_dump) { as_prose } else { as_dump }
}

fn with_objects(record: Record, mut objects: Objects) -> Record {
    objects.ranges = Vec::new();
    let problems = std::mem::take(&mut objects.problems);
    let is_any = !objects.drafts.is_empty() || objects.list.is_some();
    Record { objects: is_any.then(|| Box::new(objects)), had_objects: is_any, problems, ..record }
}
