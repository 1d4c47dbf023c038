//! How objects depend on each other, who speaks of them and by what names, and the operations and changes that they
//! go through.

use rayon::prelude::*;
use serde::Deserialize;

use super::mistake::{Mistake, SourceFile};
use super::operation::{Operation, OperationSpec};
use super::spec::Many;
use crate::expr::{Context, Expression, Library, Names, Template, Value, World};
use crate::index::{Kind, Object};
use crate::model::Subject;
use crate::text::glob_matches;

/// The relation that needs no definition: a finding's evidence names the object.
pub const MENTIONS: &str = "mentions";
/// Another: the object owns one that is in trouble, of whatever kind.
pub const OWNS: &str = "owns";

/// One way in which trouble with one object can come from another.
pub struct Relation {
    pub name: String,
    from: Many,
    /// The objects that `self` depends on. Its one variable is `said`, the text of the finding's evidence.
    pub to: Expression,
    /// Why, in words. Its one variable is `cause`.
    pub because: Template,
    pub timed: bool,
    pub through: bool,
}

/// Other names for the objects of a kind: hosts, addresses, webhooks.
pub struct Alias {
    pub kind: String,
    names: Expression,
}

impl Alias {
    /// Each such name in the cluster, with the object that answers to it.
    pub fn find_all<'a>(&'a self, world: &'a World<'a>) -> Vec<(Box<str>, &'a Object)> {
        const OBJECTS_AT_ONCE: usize = 1024;
        let among = |objects: &'a [Object]| {
            let (context, mut values, mut found) = (Context::new(world), Vec::new(), Vec::new());
            for object in objects {
                values.clear();
                let names = self.names.evaluate(context.renew(), &Value::Object(object), &[]);
                names.unwrap_or_default().flatten_into(&mut values);
                found.extend(values.iter().filter_map(Value::as_text).map(|name| (name.into(), object)));
            }
            found
        };
        world.cluster.of_kind(&Kind::parse(&self.kind)).par_chunks(OBJECTS_AT_ONCE).flat_map_iter(among).collect()
    }
}

/// Where the reason for an object's trouble may stand.
pub struct Witness {
    from: Many,
    /// Events, conditions or fields.
    pub says: Option<Expression>,
    /// Pods whose logs, or nodes whose journals, tell of it.
    pub logs: Option<Expression>,
}

/// A kind of change that can set a fault off. Its variables are `began`, when the fault did, and `change`.
pub struct Change {
    from: Many,
    /// The change, or null.
    pub find: Expression,
    /// A clause.
    pub says: Template,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WitnessSpec {
    from: Many,
    says: Option<String>,
    logs: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangeSpec {
    from: Many,
    find: String,
    says: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RelationsFile {
    format: u32,
    #[serde(default)]
    relations: Vec<RelationSpec>,
    #[serde(default)]
    aliases: Vec<AliasSpec>,
    #[serde(default)]
    operations: Vec<OperationSpec>,
    #[serde(default)]
    witnesses: Vec<WitnessSpec>,
    #[serde(default)]
    changes: Vec<ChangeSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RelationSpec {
    name: String,
    from: Many,
    to: String,
    because: String,
    #[serde(default)]
    timed: bool,
    #[serde(default)]
    through: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AliasSpec {
    kind: Many,
    names: String,
}

#[derive(Default)]
pub struct Relations {
    pub relations: Vec<Relation>,
    pub aliases: Vec<Alias>,
    pub operations: Vec<Operation>,
    pub witnesses: Vec<Witness>,
    pub changes: Vec<Change>,
}

impl Relation {
    pub fn starts_at(&self, subject: &Subject) -> bool {
        is_of_kinds(&self.from, &subject.group, &subject.kind)
    }
}

impl Witness {
    pub fn is_for(&self, subject: &Subject) -> bool {
        is_of_kinds(&self.from, &subject.group, &subject.kind)
    }
}

impl Change {
    pub fn is_for(&self, subject: &Subject) -> bool {
        is_of_kinds(&self.from, &subject.group, &subject.kind)
    }
}

/// Whether a kind fits one of these globs, each `Kind` or `Kind.group`.
pub fn is_of_kinds(globs: &[String], group: &str, kind: &str) -> bool {
    globs.iter().any(|glob| match glob.split_once('.') {
        Some((of_kind, of_group)) => glob_matches(of_kind, kind) && glob_matches(of_group, group),
        None => glob == "*" || (glob == kind && group.is_empty()),
    })
}

impl Relations {
    /// Adds a folder's files. Each of its relations replaces an earlier folder's of the same name and kinds.
    pub fn overlay<'f>(
        &mut self,
        mut files: impl Iterator<Item = &'f SourceFile>,
        library: &Library,
    ) -> Result<(), Mistake> {
        let mut earlier = std::mem::take(&mut self.relations);
        files.try_for_each(|file| self.add(file, library))?;
        earlier.retain(|old| !self.relations.iter().any(|new| new.name == old.name && *new.from == *old.from));
        self.relations.splice(..0, earlier);
        Ok(())
    }

    fn add(&mut self, file: &SourceFile, library: &Library) -> Result<(), Mistake> {
        let spec: RelationsFile = file.parse()?;
        file.check_format(spec.format)?;
        let (mut names, mut said) = (Names::default(), Names::default());
        names.declare("cause");
        said.declare("said");
        for (n, RelationSpec { name, from, to, because, timed, through }) in spec.relations.into_iter().enumerate() {
            let blame = |error| file.bad_expression(&format!("relations.{n}"), error);
            let to = Expression::compile(&to, &said, library).map_err(blame)?;
            let because = Template::compile(&because, &names, library).map_err(blame)?;
            self.relations.push(Relation { name, from, to, because, timed, through });
        }
        for (n, alias) in spec.aliases.iter().enumerate() {
            for kind in alias.kind.iter() {
                let names = Expression::compile(&alias.names, &Names::default(), library);
                let names = names.map_err(|error| file.bad_expression(&format!("aliases.{n}"), error))?;
                self.aliases.push(Alias { kind: kind.clone(), names });
            }
        }
        for (n, WitnessSpec { from, says, logs }) in spec.witnesses.into_iter().enumerate() {
            let compile = |source: Option<String>| {
                let compiled = source.map(|source| Expression::compile(&source, &Names::default(), library));
                compiled.transpose().map_err(|error| file.bad_expression(&format!("witnesses.{n}"), error))
            };
            self.witnesses.push(Witness { from, says: compile(says)?, logs: compile(logs)? });
        }
        let mut names = Names::default();
        names.declare("began");
        names.declare("change");
        for (n, ChangeSpec { from, find, says }) in spec.changes.into_iter().enumerate() {
            let blame = |error| file.bad_expression(&format!("changes.{n}"), error);
            let find = Expression::compile(&find, &names, library).map_err(blame)?;
            self.changes.push(Change { from, find, says: Template::compile(&says, &names, library).map_err(blame)? });
        }
        for (n, operation) in spec.operations.into_iter().enumerate() {
            self.operations.push(operation.compile(file, &format!("operations.{n}"), library, &self.operations)?);
        }
        Ok(())
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> =
            self.relations.iter().map(|relation| relation.name.as_str()).chain([MENTIONS, OWNS]).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
