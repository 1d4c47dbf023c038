//! Runs each signature on one cluster. It says what matched, not how the matches relate.

mod candidates;
mod clauses;
mod excuses;
mod gathered;
mod installed;
mod matches;
mod pasted;
mod pasted_text;
mod texts;

use rayon::prelude::*;

pub use clauses::Probe;
pub use matches::Match;

use self::clauses::Run;
use self::excuses::Excuses;
use self::installed::Installed;
use self::texts::Texts;
use crate::cancel::Cancel;
use crate::expr::{Halt, Need, World};
use crate::kb::{KnowledgeBase, Signature, Standing};
use crate::model::{FurtherGather, Outcome, Undetermined};

pub struct Engine<'a> {
    pub kb: &'a KnowledgeBase,
    pub world: &'a World<'a>,
    texts: Texts<'a>,
    /// One for each of the knowledge base's products.
    installed: Vec<Installed>,
    excuses: Excuses,
}

/// How one signature ended.
pub struct Evaluation<'a> {
    pub signature: &'a Signature,
    pub outcome: Outcome,
    pub matches: Vec<Match<'a>>,
    pub need: Option<Need>,
}

impl<'a> Engine<'a> {
    pub fn new(kb: &'a KnowledgeBase, world: &'a World<'a>) -> Self {
        let products =
            kb.products.iter().zip(&kb.product_versions).zip(pasted_text::stated_versions(world.cluster, &kb.products));
        let installed = products
            .map(|((product, version), stated)| Installed::find(world, product, version.as_ref(), stated))
            .collect();
        Self { kb, world, texts: Texts::scan(kb, world.cluster), installed, excuses: Excuses::default() }
    }

    /// One evaluation for each signature, in the knowledge base's order. It is cut short if `cancel` trips.
    pub fn evaluate_all(&self, cancel: &Cancel) -> Vec<Evaluation<'a>> {
        let wanted = self.kb.signatures.par_iter().with_max_len(4).filter(|_| !cancel.is_cancelled());
        let mut evaluations: Vec<_> = wanted.map(|signature| self.evaluate(&Run::new(self, signature))).collect();
        pasted::keep_best_readings(&mut evaluations);
        evaluations
    }

    /// Evaluates one signature, recording what each clause saw.
    pub fn explain(&self, signature: &'a Signature) -> (Evaluation<'a>, String, Vec<Probe>) {
        let run = Run::new(self, signature).probing();
        let evaluation = self.evaluate(&run);
        (
            evaluation,
            self.installed[signature.product].describe(signature, self.product_of(signature)),
            run.into_probes(),
        )
    }

    /// The gathers of products that are installed but whose own objects are not in the bundle.
    pub fn further_gathers(&self) -> Vec<FurtherGather> {
        self.installed
            .iter()
            .zip(&self.kb.products)
            .filter_map(|(state, product)| state.further_gather(product))
            .collect()
    }

    fn product_of(&self, signature: &Signature) -> &'a crate::kb::Product {
        &self.kb.products[signature.product]
    }

    fn evaluate(&self, run: &Run<'_, 'a>) -> Evaluation<'a> {
        let signature = run.signature;
        let installed = &self.installed[signature.product];
        let ended = |outcome, matches, need| Evaluation { signature, outcome, matches, need };
        if installed.standing(signature, self.product_of(signature)) == Some(Standing::RuledOut) {
            return ended(Outcome::NotApplicable, Vec::new(), None);
        }
        let found = run.rows().and_then(|(mut rows, need)| {
            // Loose text counts only where the objects and logs that would settle the matter are lacking.
            if rows.is_empty() && need.is_some() {
                rows.extend(pasted::row(run));
            }
            Ok((matches::describe(run, rows)?, need))
        });
        match found {
            Ok((matches, _)) if !matches.is_empty() => ended(Outcome::Matched, matches, None),
            Ok(_) if installed.is_absent => ended(Outcome::NotApplicable, Vec::new(), None),
            Ok((_, Some(need))) | Err(Halt::Unknown(need)) => {
                ended(Outcome::Undetermined, Vec::new(), Some(Need::clone(&need)))
            }
            Ok((_, None)) => ended(Outcome::Clear, Vec::new(), None),
            Err(halt) => {
                let why = if let Halt::Error(message) = &halt { message } else { "it took too many steps" };
                let need = Need { missing: format!("the signature failed: {why}"), collect: String::new() };
                ended(Outcome::Failed, Vec::new(), Some(need))
            }
        }
    }
}

impl Evaluation<'_> {
    pub fn undetermined(&self) -> Option<Undetermined> {
        let (signature, need) = (self.signature, self.need.clone()?);
        Some(Undetermined {
            signature: signature.id.clone(),
            title: signature.title.outline(),
            refs: signature.refs.clone(),
            missing: need.missing,
            collect: need.collect,
        })
    }
}
