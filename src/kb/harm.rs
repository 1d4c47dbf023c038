//! The ways in which a bundle can show that a change would hurt, from `harms.yaml`.

use serde::Deserialize;

use super::mistake::{Mistake, SourceFile};
use super::spec::Many;
use crate::expr::{Expression, Library, Names, Template};
use crate::index::Kind;

pub struct Harm {
    pub name: String,
    pub kinds: Vec<String>,
    pub patterns: Vec<String>,
    pub hurts: Option<Expression>,
    pub unless_listed: Option<Kind>,
    pub one_at_a_time: bool,
    /// Its one variable is the names of those who are hurt.
    pub says: Template,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HarmsFile {
    format: u32,
    harms: Vec<HarmSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HarmSpec {
    name: String,
    of: Many,
    does: Many,
    hurts: Option<String>,
    unless_listed: Option<String>,
    #[serde(default)]
    one_at_a_time: bool,
    says: String,
}

pub fn read<'a>(files: impl Iterator<Item = &'a SourceFile>, library: &Library) -> Result<Vec<Harm>, Mistake> {
    let (mut harms, mut names) = (Vec::new(), Names::default());
    names.declare("hurt");
    for file in files {
        let parsed: HarmsFile = file.parse()?;
        file.check_format(parsed.format)?;
        for (n, spec) in parsed.harms.into_iter().enumerate() {
            let blame = |error| file.bad_expression(&format!("harms.{n}"), error);
            let hurts = spec.hurts.map(|source| Expression::compile(&source, &Names::default(), library));
            harms.push(Harm {
                name: spec.name,
                kinds: spec.of.0,
                patterns: spec.does.0,
                hurts: hurts.transpose().map_err(blame)?,
                unless_listed: spec.unless_listed.as_deref().map(Kind::parse),
                one_at_a_time: spec.one_at_a_time,
                says: Template::compile(&spec.says, &names, library).map_err(blame)?,
            });
        }
    }
    Ok(harms)
}
