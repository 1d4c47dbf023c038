//! Joins a signature's clauses. Each row is one way in which all the clauses so far hold.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;

use super::Engine;
use super::candidates::{Candidate, Sighting, fits};
use super::gathered::exact;
use super::installed::Installed;
use super::needs::Needs;
use crate::expr::{Context, Halt, Read, Value, deferred};
use crate::kb::{Clause, Globs, Search, Signature};
use crate::model::{Evidence, Need, Reference, Subject};

/// A row costs far more than a step, and a cross product of them must run out of steps, not of memory.
const STEPS_OF_A_ROW: usize = 100;

/// One signature's evaluation on one cluster.
pub struct Run<'e, 'a> {
    pub engine: &'e Engine<'a>,
    pub signature: &'a Signature,
    pub context: Context<'a>,
    /// Apart, since what an excuse reads is no evidence, and its steps are not the signature's.
    pub excusing: Context<'a>,
    pools: Rc<RefCell<HashMap<&'a str, Rc<Pool<'a>>>>>,
    /// What each clause lacks in each place. Many rows ask about the same one.
    lacks: RefCell<HashMap<(&'a str, Where), Needs>>,
    probes: Option<RefCell<Vec<Probe>>>,
    /// The one subject whose rows are wanted. Null for all.
    only: Value<'a>,
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub values: Vec<Value<'a>>,
    /// What the first clause that found an object found.
    pub subject: Value<'a>,
    /// When what the first search found was seen. `None` until there has been a search.
    pub sighting: Option<Sighting>,
    pub proofs: Vec<Proof<'a>>,
    pub references: Vec<Reference>,
    pub pasted: Option<PastedMatch>,
}

/// How far a row that is made from pasted text bears its signature out.
#[derive(Clone, Default)]
pub struct PastedMatch {
    pub characters: usize,
    pub skipped_clauses: bool,
    /// The object whose row or description the text stands in.
    pub within: Option<Subject>,
}

/// What one clause rests on.
#[derive(Clone)]
pub struct Proof<'a> {
    pub value: Value<'a>,
    pub quote: Option<Rc<Evidence>>,
    pub reads: Rc<[Read<'a>]>,
}

/// What one clause saw, for `kb explain`.
#[derive(Default)]
pub struct Probe {
    pub place: String,
    pub tried: usize,
    pub held: usize,
    pub need: Option<Need>,
    /// A few of the things that it tried: whether each held, and the values read.
    pub samples: Vec<(bool, String)>,
}

/// A clause's globs, filled in for one row.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Where {
    pub names: Vec<String>,
    pub namespaces: Vec<String>,
    pub containers: Vec<String>,
}

/// A clause's candidates, found once however many rows ask for them.
struct Pool<'a> {
    all: Vec<Candidate<'a>>,
    by_name: HashMap<&'a str, Vec<usize>>,
    by_namespace: HashMap<&'a str, Vec<usize>>,
}

/// The rows that hold, and what was lacking where others might have.
type Rows<'a> = (Vec<Row<'a>>, Needs);

impl<'a> Row<'a> {
    fn with_values(&self, values: Vec<Value<'a>>) -> Self {
        let mut proofs = Vec::with_capacity(self.proofs.len() + 1);
        proofs.extend_from_slice(&self.proofs);
        let Self { subject, sighting, references, pasted, .. } = self;
        Self {
            values,
            subject: subject.clone(),
            sighting: *sighting,
            proofs,
            references: references.clone(),
            pasted: pasted.clone(),
        }
    }
}

impl Where {
    pub fn holds(&self, namespace: &str, name: &str, container: &str) -> bool {
        fits(&self.namespaces, namespace) && fits(&self.names, name) && fits(&self.containers, container)
    }
}

impl<'e, 'a> Run<'e, 'a> {
    pub fn new(engine: &'e Engine<'a>, signature: &'a Signature) -> Self {
        let (pools, lacks) = Default::default();
        Self {
            engine,
            signature,
            context: Context::new(engine.world),
            excusing: Context::new(engine.world),
            pools,
            lacks,
            probes: None,
            only: Value::Null,
        }
    }

    /// A run for one subject alone, which remembers nothing of this one but its candidates.
    pub fn only_for(&self, subject: Value<'a>) -> Self {
        Self { only: subject, pools: Rc::clone(&self.pools), ..Self::new(self.engine, self.signature) }
    }

    pub fn probing(self) -> Self {
        Self { context: self.context.keeping_dead_ends(), probes: Some(RefCell::default()), ..self }
    }

    pub fn into_probes(self) -> Vec<Probe> {
        self.probes.map(RefCell::into_inner).unwrap_or_default()
    }

    pub fn installed(&self) -> &Installed {
        &self.engine.installed[self.signature.product]
    }

    pub fn blank_row(&self) -> Row<'a> {
        Row { values: vec![Value::Null; self.signature.variables.len()], ..Row::default() }
    }

    /// Takes each row of the first clause through the others at once, so that a large cluster's are never all held.
    pub fn rows(&self) -> Result<Rows<'a>, Halt> {
        let clauses = &self.signature.clauses;
        let Some((first, rest)) = clauses.split_first().filter(|(first, _)| first.is_pooled() && !first.optional)
        else {
            return self.all(clauses, self.blank_row(), false);
        };
        let (mut rows, mut later_needs) = (Vec::new(), vec![Needs::default(); rest.len()]);
        let mut finish = |row| {
            rows.append(&mut self.join(rest, row, false, &mut later_needs)?);
            Ok(())
        };
        let mut needs = match self.search(first, &self.blank_row(), false, true, &mut finish) {
            Err(Halt::Unknown(lacking)) => Needs::from_iter([lacking]),
            other => other?,
        };
        self.probe(first, |probe| probe.need = needs.iter().next().cloned());
        needs.extend(later_needs.into_iter().flatten());
        Ok((rows, needs))
    }

    fn all(&self, clauses: &'a [Clause], start: Row<'a>, is_negated: bool) -> Result<Rows<'a>, Halt> {
        let mut needs = [Needs::default()];
        let rows = self.join(clauses, start, is_negated, &mut needs)?;
        let [needs] = needs;
        Ok((rows, needs))
    }

    /// Adds what each clause lacks to its own entry of `needs`, or else to the last.
    fn join(
        &self,
        clauses: &'a [Clause],
        start: Row<'a>,
        is_negated: bool,
        needs: &mut [Needs],
    ) -> Result<Vec<Row<'a>>, Halt> {
        let mut rows = vec![start];
        for (position, clause) in clauses.iter().enumerate() {
            let (mut next, needs) = (Vec::new(), &mut needs[position.min(needs.len() - 1)]);
            for row in rows {
                let (held, lacking) = match self.clause(clause, &row, is_negated, !needs.is_full() && !clause.optional)
                {
                    Err(Halt::Unknown(lacking)) => (Vec::new(), Needs::from_iter([lacking])),
                    other => other?,
                };
                self.probe(clause, |probe| probe.need = probe.need.take().or(lacking.iter().next().cloned()));
                if !clause.optional {
                    next.extend(held);
                    needs.extend(lacking);
                } else {
                    next.push(held.into_iter().next().unwrap_or(row));
                }
            }
            rows = next;
        }
        Ok(rows)
    }

    fn clause(&self, clause: &'a Clause, row: &Row<'a>, is_negated: bool, wants_need: bool) -> Result<Rows<'a>, Halt> {
        let context = &self.context;
        context.forget_reads();
        let (found, mut needs) = match &clause.search {
            Search::Nothing => (vec![row.clone()], Needs::default()),
            Search::All(inner) => self.all(inner, row.clone(), is_negated)?,
            Search::Any(alternatives) => {
                let (mut rows, mut needs) = (Vec::new(), Needs::default());
                for alternative in alternatives {
                    let (held, lacking) = self.all(std::slice::from_ref(alternative), row.clone(), is_negated)?;
                    context.spend(held.len() * STEPS_OF_A_ROW * (1 + row.proofs.len()))?;
                    rows.extend(held);
                    needs.extend(lacking);
                }
                (rows, needs)
            }
            Search::Not(inner) => match self.all(inner, row.clone(), true)? {
                (held, _) if !held.is_empty() => Rows::default(),
                (_, needs) if self.is_known_absent(inner, row, &needs) => (vec![row.clone()], Needs::default()),
                (_, needs) => (Vec::new(), needs),
            },
            Search::Let(bindings) => {
                let mut row = row.clone();
                for (slot, expression) in bindings {
                    row.values[*slot] = deferred(expression.evaluate(context, &row.subject, &row.values))?;
                }
                (vec![row], Needs::default())
            }
            _ => {
                let mut rows = Vec::new();
                let needs = self.search(clause, row, is_negated, wants_need, &mut |row| {
                    rows.push(row);
                    Ok(())
                })?;
                return Ok((rows, needs));
            }
        };
        let mut rows = Vec::new();
        for mut row in found {
            let this = row.subject.clone();
            if let Some(reads) = self.test(clause, &this, &row.values, &mut needs)? {
                row.proofs.push(Proof { value: Value::Null, quote: None, reads });
                rows.push(row);
            }
        }
        Ok((rows, needs))
    }

    /// Hands over each row that holds, and gives what was lacking.
    fn search(
        &self,
        clause: &'a Clause,
        row: &Row<'a>,
        is_negated: bool,
        wants_need: bool,
        found: &mut dyn FnMut(Row<'a>) -> Result<(), Halt>,
    ) -> Result<Needs, Halt> {
        let context = &self.context;
        let Some(place) = self.fill_in(clause, row)? else { return Ok(Needs::default()) };
        context.forget_reads();
        let (mut has_rows, mut needs, mut scratch) = (false, Needs::default(), row.values.clone());
        let mut consider = |candidate: &Candidate<'a>, needs: &mut Needs| -> Result<(), Halt> {
            context.spend(1)?;
            let agrees =
                |(slot, value): &(usize, Value<'a>)| row.values[*slot].is_null() || row.values[*slot].equals(value);
            let is_another =
                |subject: &Value<'a>| row.subject.is_null() && !subject.is_null() && !subject.equals(&self.only);
            if !candidate.captures.iter().all(agrees) || (!self.only.is_null() && is_another(&candidate.subject)) {
                return Ok(());
            }
            let changes = || candidate.captures.iter().chain(&candidate.settings);
            changes().for_each(|(slot, value)| scratch[*slot] = value.clone());
            scratch[clause.slot] = candidate.value.clone();
            if let Some(reads) = self.test(clause, &candidate.value, &scratch, needs)? {
                context.spend(STEPS_OF_A_ROW)?;
                let mut row = row.with_values(scratch.clone());
                row.sighting.get_or_insert(candidate.sighting.unwrap_or_default());
                if row.subject.is_null() {
                    row.subject = candidate.subject.clone();
                }
                row.references.extend(candidate.reference.clone());
                row.proofs.push(Proof { value: candidate.value.clone(), quote: candidate.quote.clone(), reads });
                has_rows = true;
                found(row)?;
                context.forget_reads();
            }
            changes().for_each(|(slot, _)| scratch[*slot] = row.values[*slot].clone());
            Ok(())
        };
        match &clause.search {
            Search::Each(list) => {
                let list = list.evaluate(context, &row.subject, &row.values)?.to_list()?;
                context.forget_reads();
                for item in &list.items {
                    let subject = if item.subject().is_some() { item.clone() } else { Value::Null };
                    consider(&Candidate { value: item.clone(), subject, ..Candidate::default() }, &mut needs)?;
                }
                needs.extend(list.open.clone());
            }
            Search::Missing(kind) => {
                for name in place.names.iter().filter(|name| !name.is_empty()) {
                    let subject =
                        context.world.subject(kind, place.namespaces.first().map_or("", String::as_str), name);
                    if context.lookup(subject.clone())?.is_null() {
                        let value = Value::Missing(Rc::new(subject));
                        consider(&Candidate { subject: value.clone(), value, ..Candidate::default() }, &mut needs)?;
                    }
                }
            }
            _ => {
                self.each_candidate(clause, &place, &mut |candidate| consider(candidate, &mut needs))?;
                // What was found may yet fail a later clause, and then what was not seen still matters.
                if wants_need && (!has_rows || exact(&place.names).is_none()) {
                    let mut known = self.lacks.borrow_mut();
                    let lacking = || self.lack(clause, &place, is_negated).into_iter().map(Rc::new).collect();
                    let lost = || self.loss(clause, &place).into_iter().map(Rc::new).collect::<Needs>();
                    needs.extend(match has_rows {
                        true if row.proofs.is_empty() => lost(),
                        true => Needs::default(),
                        false => known.entry((&clause.place, place.clone())).or_insert_with(lacking).clone(),
                    });
                }
            }
        }
        self.probe(clause, |_| {});
        Ok(needs)
    }

    fn each_candidate(
        &self,
        clause: &'a Clause,
        place: &Where,
        visit: &mut dyn FnMut(&Candidate<'a>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut visit = |it: &Candidate<'a>| match place.holds(it.namespace, it.name, it.container) {
            true => visit(it),
            false => Ok(()),
        };
        // Only one row asks for the first clause's, and they can be every pod of a large cluster.
        let is_asked_once = self.only.is_null() && std::ptr::eq(clause, &self.signature.clauses[0]);
        if let Search::Objects { kinds, conditions, .. } = &clause.search
            && is_asked_once
            && clause.patterns.is_empty()
        {
            return self.objects(clause, kinds, conditions).try_for_each(|candidate| visit(&candidate));
        }
        let pool = self.pool(clause);
        let narrowed = exact(&place.names).map(|name| pool.by_name.get(name));
        match narrowed.or_else(|| exact(&place.namespaces).map(|namespace| pool.by_namespace.get(namespace))) {
            Some(positions) => positions.into_iter().flatten().try_for_each(|&at| visit(&pool.all[at])),
            None => pool.all.iter().try_for_each(visit),
        }
    }

    /// Tries the clause's condition. If it holds, gives all that was read for it.
    fn test(
        &self,
        clause: &'a Clause,
        this: &Value<'a>,
        values: &[Value<'a>],
        needs: &mut Needs,
    ) -> Result<Option<Rc<[Read<'a>]>>, Halt> {
        let outcome = match &clause.condition {
            _ if clause.pasted_only => Ok(false),
            Some(condition) => condition.holds(&self.context, this, values),
            None => Ok(true),
        };
        let holds = match outcome {
            Ok(holds) => holds,
            Err(Halt::Unknown(lacking)) => {
                needs.extend([lacking]);
                false
            }
            Err(Halt::Error(message)) => return Err(Halt::Error(format!("{}: {message}", clause.place))),
            Err(halt) => return Err(halt),
        };
        Ok(self.context.drain_reads(|reads| {
            self.probe(clause, |probe| probe.record(holds, this, reads));
            holds.then(|| reads.into())
        }))
    }

    /// None where a glob needs a value that the row lacks.
    fn fill_in(&self, clause: &'a Clause, row: &Row<'a>) -> Result<Option<Where>, Halt> {
        let fill = |globs: &'a Globs| -> Result<Option<Vec<String>>, Halt> {
            globs.0.iter().map(|glob| glob.resolve(&self.context, &row.subject, &row.values)).collect()
        };
        let containers = match &clause.search {
            Search::Logs { container, .. } | Search::Panics { container, .. } => fill(container)?,
            _ => Some(Vec::new()),
        };
        let parts = fill(&clause.name)?.zip(fill(&clause.namespace)?).zip(containers);
        Ok(parts.map(|((names, namespaces), containers)| Where { names, namespaces, containers }))
    }

    fn pool(&self, clause: &'a Clause) -> Rc<Pool<'a>> {
        let build = || {
            let mut pool =
                Pool { all: self.candidates(clause), by_name: HashMap::default(), by_namespace: HashMap::default() };
            if !clause.name.0.is_empty() || !clause.namespace.0.is_empty() {
                for (position, candidate) in pool.all.iter().enumerate() {
                    pool.by_name.entry(candidate.name).or_default().push(position);
                    pool.by_namespace.entry(candidate.namespace).or_default().push(position);
                }
            }
            Rc::new(pool)
        };
        self.pools.borrow_mut().entry(&clause.place).or_insert_with(build).clone()
    }

    fn probe(&self, clause: &Clause, update: impl FnOnce(&mut Probe)) {
        let Some(probes) = &self.probes else { return };
        let mut probes = probes.borrow_mut();
        let position = probes.iter().position(|probe| probe.place == clause.place).unwrap_or_else(|| {
            probes.push(Probe { place: clause.place.clone(), ..Probe::default() });
            probes.len() - 1
        });
        update(&mut probes[position]);
    }
}

impl Probe {
    fn record(&mut self, holds: bool, this: &Value<'_>, reads: &[Read<'_>]) {
        const SAMPLES: usize = 3;
        const READS: usize = 6;
        self.tried += 1;
        self.held += usize::from(holds);
        if self.samples.iter().filter(|(held, _)| *held == holds).count() < SAMPLES {
            let what = match this {
                Value::Record(record) if record.quote.is_some() => {
                    record.quote.as_ref().map(|q| format!("{}: {}", q.label, q.text))
                }
                other => other.subject().map(|subject| subject.to_string()),
            };
            let fields = reads.iter().filter(|read| !matches!(read, Read::Record(_))).filter_map(Read::quote);
            let mut seen: Vec<String> = what.into_iter().chain(fields.map(|quote| quote.text)).collect();
            seen.dedup();
            seen.truncate(READS);
            self.samples.push((holds, seen.join("; ")));
        }
    }
}
