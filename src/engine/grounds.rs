//! What a match rests on, found by evaluating its signature again for its object alone.

use super::clauses::{Row, Run};
use super::installed::Installed;
use super::{Engine, Match, matches};
use crate::document::{Node, Shape};
use crate::expr::{Read, Source, Value};
use crate::index::{Asked, Object};
use crate::kb::Signature;
use crate::model::{Evidence, Subject};

#[derive(Default)]
pub struct Grounds<'a> {
    /// What the signature's first clause found, which need not be among the match's subjects.
    pub found: Option<Subject>,
    /// The objects that made it hold, the most telling first.
    pub objects: Vec<&'a Object>,
    /// The values that did.
    pub fields: Vec<(Source<'a>, Node<'a>)>,
    /// The lines, events and alerts that did.
    pub quotes: Vec<Evidence>,
    /// All else that it asked for, also in vain.
    pub asked: Asked,
}

impl<'a> Engine<'a> {
    /// One for each of these matches, which are all of `signature`.
    pub fn grounds(&self, signature: &'a Signature, matches: &[&Match<'a>]) -> Vec<Grounds<'a>> {
        let run = Run::new(self, signature);
        let rows = run.rows().map(|(rows, _)| rows).unwrap_or_default();
        let of_match = |found: &&Match<'a>| {
            let mut grounds = Grounds { quotes: found.evidence.clone(), ..Grounds::default() };
            grounds.objects.extend(found.subjects.iter().filter_map(|subject| self.world.find(subject)).take(1));
            if let Some(row) = rows.get(found.row) {
                grounds.add_row(row);
                // What is remembered would not be asked again.
                self.excuses.forget();
                let alone = run.only_for(row.subject.clone());
                grounds.asked =
                    Asked::during(|| _ = alone.rows().and_then(|(rows, _)| matches::describe(&alone, rows)));
            }
            grounds
        };
        matches.iter().map(of_match).collect()
    }

    /// What the version of the product at this position is read from, if not from its operator.
    pub fn asked_for_version(&self, product: usize) -> Asked {
        let (tests, product) = (&self.kb.product_tests[product], &self.kb.products[product]);
        Asked::during(|| _ = Installed::find(self.world, product, tests, Default::default()))
    }
}

impl<'a> Grounds<'a> {
    fn add_row(&mut self, row: &Row<'a>) {
        self.found = row.subject.subject();
        let found = row.proofs.iter().map(|proof| &proof.value);
        [&row.subject].into_iter().chain(found).chain(&row.values).for_each(|value| self.add_value(value));
        for proof in &row.proofs {
            self.quotes.extend(proof.quote.as_deref().cloned());
            for read in proof.reads.iter() {
                match read {
                    Read::Field { node, source, .. } => self.add_field(*source, *node),
                    Read::Record(record) => self.quotes.extend(record.quote.clone()),
                    Read::Absence(_) => {}
                }
            }
        }
    }

    fn add_value(&mut self, value: &Value<'a>) {
        match value {
            Value::Object(object) => self.objects.push(object),
            Value::Record(record) => match &record.quote {
                Some(quote) => self.quotes.push(quote.clone()),
                None => record.fields.iter().for_each(|(_, field)| self.add_value(field)),
            },
            // An item that was picked from a list, such as one variable of an environment.
            Value::Node(node, source) if node.key().is_none() => self.add_scalars(*source, *node),
            Value::Node(_, Source::Object(object)) => self.objects.push(object),
            _ => {}
        }
    }

    fn add_scalars(&mut self, source: Source<'a>, map: Node<'a>) {
        for (_, child) in map.entries() {
            match child.shape() {
                Shape::Map => self.add_scalars(source, child),
                Shape::List => {}
                _ => self.add_field(source, child),
            }
        }
    }

    fn add_field(&mut self, source: Source<'a>, node: Node<'a>) {
        if let Source::Object(object) = source {
            self.objects.push(object);
        }
        self.fields.push((source, node));
    }
}
