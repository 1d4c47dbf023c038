//! The glossary: families of errors, what each means, and the words by which a message tells much or nothing.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashSet;
use serde::Deserialize;

use super::command::Command;
use super::folder::Folder;
use super::mistake::{Mistake, SourceFile};
use super::spec::{Many, is_valid_id};
use crate::expr::{Library, Names, Template};
use crate::logs::{Found, PatternSet, wording};
use crate::model::Effect;

/// What a family's commands can use beside its wordings' captures.
pub const VARIABLES: [&str; 9] = ["host", "port", "url", "image", "path", "ns", "pod", "container", "node"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GlossaryFile {
    format: u32,
    #[serde(default)]
    families: Vec<Family>,
    /// Words that show that a text is an error.
    #[serde(default)]
    signs: Many,
    /// Wordings that say that something is wrong, but not why.
    #[serde(default)]
    fillers: Many,
    /// Errors that are always the effect of another, and so count as vague whatever their family.
    #[serde(default)]
    effects: Many,
    /// Errors that programs log when all is well.
    #[serde(default)]
    routine: Many,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub id: String,
    wordings: Many,
    pub means: String,
    #[serde(default)]
    pub causes: Many,
    pub check: Option<String>,
    #[serde(default)]
    commands: Many,
    #[serde(default)]
    read_only: Many,
    /// It tells little, and yields to any other error.
    #[serde(default)]
    pub vague: bool,
    /// One cause gives it to many parts of the platform, whatever each of them calls.
    #[serde(default)]
    pub widespread: bool,
    /// Where its wordings stand in the program's source.
    #[serde(default)]
    source: Many,
    #[serde(default)]
    examples: Many,
    /// Its file's position, and its own within that.
    #[serde(skip)]
    place: (usize, usize),
    #[serde(skip)]
    compiled_commands: OnceLock<(Vec<Template>, Vec<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Family(usize),
    Sign,
    Filler,
    Effect,
    Routine,
}

/// How much a message tells of why something failed, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// It only restates that something is wrong, or is logged when all is well.
    Empty,
    /// Nothing shows that it is an error.
    Plain,
    Vague,
    Unfamiliar,
    Known,
}

#[derive(Clone)]
pub struct Reading<'g> {
    pub worth: Worth,
    pub family: Option<&'g Family>,
    /// The words by which the family was known.
    pub range: Option<Range<usize>>,
    pub captures: Vec<(String, String)>,
}

pub struct Glossary {
    files: Vec<SourceFile>,
    /// How many of those are the bundled ones, which come first.
    bundled: usize,
    /// Most commands never explain an error, so the bundled files are read when first needed.
    compiled: OnceLock<Option<Compiled>>,
}

struct Compiled {
    families: Vec<Family>,
    patterns: PatternSet,
    /// One for each pattern.
    roles: Vec<Role>,
}

impl Glossary {
    pub fn load(folders: &[Folder]) -> Result<Self, Mistake> {
        let files: Vec<_> = folders.iter().flat_map(Folder::glossary).cloned().collect();
        let bundled = folders[0].glossary().count();
        let compiled = if files.len() > bundled { OnceLock::from(Some(compile(&files)?)) } else { OnceLock::new() };
        Ok(Self { files, bundled, compiled })
    }

    /// Reads the files now, for a thread that has nothing else to do.
    pub fn prepare(&self) {
        self.compiled();
    }

    fn compiled(&self) -> Option<&Compiled> {
        self.compiled.get_or_init(|| compile(&self.files).ok()).as_ref()
    }

    pub fn families(&self) -> &[Family] {
        self.compiled().map_or(&[], |compiled| &compiled.families)
    }

    /// Of several families, one that is not vague counts, then the innermost, then the one with the longer wording.
    pub fn read(&self, message: &str) -> Reading<'_> {
        let without_family = |worth| Reading { worth, family: None, range: None, captures: Vec::new() };
        let Some(Compiled { families, patterns, roles }) = self.compiled() else { return without_family(Worth::Plain) };
        let found = patterns.find(message);
        let role = |found: &Found| roles[found.pattern as usize];
        let members = found.iter().filter_map(|it| if let Role::Family(at) = role(it) { Some((at, it)) } else { None });
        let best = members.max_by_key(|(at, it)| (!families[*at].vague, it.range.end, it.range.len(), *at));
        let innermost = message.rfind(": ").unwrap_or(0);
        let is_empty = |it: &Found| match role(it) {
            Role::Routine => true,
            Role::Filler => it.range.end > innermost && best.is_none_or(|(at, _)| families[at].vague),
            Role::Family(_) | Role::Sign | Role::Effect => false,
        };
        match best {
            _ if found.iter().any(is_empty) => without_family(Worth::Empty),
            _ if found.iter().any(|it| role(it) == Role::Effect) => without_family(Worth::Vague),
            Some((at, found)) => Reading {
                worth: if families[at].vague { Worth::Vague } else { Worth::Known },
                family: Some(&families[at]),
                range: Some(found.range.clone()),
                captures: found.captures.clone(),
            },
            None if found.iter().any(|it| role(it) == Role::Sign) => without_family(Worth::Unfamiliar),
            None => without_family(Worth::Plain),
        }
    }

    /// What is wrong in the files, and unwise in the families. A team answers only for its own.
    pub fn lint(&self, is_for_a_team: bool) -> Vec<Mistake> {
        if self.compiled().is_none() {
            return Vec::from_iter(compile(&self.files).err());
        }
        let mistakes = |family: &Family| {
            let (file, position) = family.place;
            let blame = |(key, why)| self.files[file].mistake(&format!("families.{position}.{key}"), "", why);
            self.faults_of(family).into_iter().map(blame).collect::<Vec<_>>()
        };
        self.families().iter().filter(|it| !is_for_a_team || it.place.0 >= self.bundled).flat_map(mistakes).collect()
    }

    fn faults_of(&self, family: &Family) -> Vec<(&'static str, String)> {
        let mut faults = Vec::new();
        if family.examples.is_empty() {
            faults.push(("id", "it needs an example".into()));
        }
        if family.source.is_empty() && family.place.0 < self.bundled {
            faults.push(("id", "it needs the source of its wordings".into()));
        }
        for example in family.examples.iter() {
            let read_as = self.read(example).family.map_or("no family", |other| &other.id);
            faults.extend((read_as != family.id).then(|| ("examples", format!("an example is read as {read_as}"))));
        }
        let names = family.names();
        for source in family.commands.iter() {
            match Template::compile(source, &names, &Library::default()) {
                Err(error) => faults.push(("commands", error.message)),
                Ok(command) if !family.only_reads(&command.sketch()) => {
                    faults.push(("commands", format!("`{source}` is not known only to read")));
                }
                Ok(_) => {}
            }
        }
        faults
    }
}

impl Family {
    fn names(&self) -> Names {
        let mut names = Names::default();
        for name in VARIABLES.into_iter().chain(self.wordings.iter().flat_map(|text| wording::captures(text))) {
            names.declare(name);
        }
        names
    }

    /// Its commands, and the names of their variables in the order of the slots.
    pub fn commands(&self) -> &(Vec<Template>, Vec<String>) {
        self.compiled_commands.get_or_init(|| {
            let (names, library) = (self.names(), Library::default());
            let commands = self.commands.iter().filter_map(|source| Template::compile(source, &names, &library).ok());
            (commands.collect(), names.by_slot())
        })
    }

    pub fn only_reads(&self, command: &str) -> bool {
        Command::read(command, &self.read_only).iter().all(|command| command.effect == Effect::Reads)
    }
}

/// A later family replaces an earlier one of the same id.
fn compile(files: &[SourceFile]) -> Result<Compiled, Mistake> {
    let parsed: Vec<GlossaryFile> = files.iter().map(SourceFile::parse).collect::<Result<_, _>>()?;
    let (mut families, mut ids, mut wordings) = (Vec::<Family>::new(), HashSet::default(), Vec::new());
    for (at, (file, spec)) in files.iter().zip(parsed).enumerate() {
        file.check_format(spec.format)?;
        for (position, family) in spec.families.into_iter().enumerate() {
            if !is_valid_id(&family.id) {
                return Err(file.mistake(&format!("families.{position}.id"), "", "write it in lower case and dashes"));
            }
            if !ids.insert(family.id.clone()) {
                families.retain(|earlier| earlier.id != family.id);
            }
            families.push(Family { place: (at, position), ..family });
        }
        let lists = [spec.signs, spec.fillers, spec.effects, spec.routine];
        for (role, texts) in [Role::Sign, Role::Filler, Role::Effect, Role::Routine].into_iter().zip(lists) {
            wordings.extend(texts.0.into_iter().map(|text| (role, at, text)));
        }
    }
    for (at, family) in families.iter().enumerate() {
        wordings.extend(family.wordings.iter().map(|text| (Role::Family(at), family.place.0, text.clone())));
    }
    let spec = |(_, _, text): &(Role, usize, String)| wording::to_pattern(text, &|_| true);
    let patterns = PatternSet::new(wordings.iter().map(spec).collect()).map_err(|error| {
        let (_, file, text) = &wordings[error.index];
        files[*file].mistake("", text, error.message)
    })?;
    Ok(Compiled { families, patterns, roles: wordings.into_iter().map(|(role, ..)| role).collect() })
}
