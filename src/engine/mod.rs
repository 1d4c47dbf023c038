//! Runs each signature on one cluster. It says what matched, not how the matches relate.

mod candidates;
mod clauses;
mod errors;
mod excerpt;
mod excuses;
mod gathered;
mod grounds;
mod harms;
mod installed;
mod matches;
mod needs;
mod pasted;
mod pasted_prose;
mod pasted_text;
pub mod published;
#[cfg(test)]
mod tests;
mod texts;
mod title;

use std::borrow::Cow;
use std::sync::OnceLock;

use rayon::prelude::*;

pub use clauses::Probe;
pub use errors::{Error, Sighting, message_in};
pub use grounds::Grounds;
pub use matches::{Match, quote_value};

use self::clauses::Run;
use self::excuses::Excuses;
use self::installed::Installed;
use self::texts::Texts;
use crate::asking;
use crate::cancel::Cancel;
use crate::expr::{Halt, World};
use crate::index::Kind;
use crate::kb::{KnowledgeBase, Question, Signature, Standing};
use crate::model::{Class, FurtherGather, Need, Outcome, Request, Severity, Undetermined};
use crate::secrets::{KnownSecrets, mask_with};
use crate::stored::stored_secrets;

pub struct Engine<'a> {
    pub kb: &'a KnowledgeBase,
    pub world: &'a World<'a>,
    texts: Texts<'a>,
    /// One for each of the knowledge base's products.
    installed: Vec<Installed>,
    excuses: Excuses,
    stored_secrets: KnownSecrets,
    pasted_errors: OnceLock<Vec<Sighting>>,
}

/// How one signature ended.
#[derive(Clone)]
pub struct Evaluation<'a> {
    pub signature: &'a Signature,
    pub outcome: Outcome,
    pub matches: Vec<Match<'a>>,
    pub needs: Vec<Need>,
    /// A sentence, if it would have matched but for the version that a ticket names.
    pub ruled_out: Option<String>,
}

impl<'a> Engine<'a> {
    pub fn new(kb: &'a KnowledgeBase, world: &'a World<'a>) -> Self {
        world.risks.get_or_init(|| kb);
        let products =
            kb.products.iter().zip(&kb.product_tests).zip(pasted_prose::stated_versions(world.cluster, &kb.products));
        let installed =
            products.map(|((product, tests), stated)| Installed::find(world, product, tests, stated)).collect();
        Self {
            kb,
            world,
            texts: Texts::scan(kb, world.cluster),
            installed,
            excuses: Excuses::default(),
            stored_secrets: KnownSecrets::new(stored_secrets(world.cluster)),
            pasted_errors: OnceLock::new(),
        }
    }

    /// For text that is about to be cut up, after which a secret in it could not be recognised.
    pub fn mask<'t>(&self, text: &'t str) -> Cow<'t, str> {
        mask_with(&self.stored_secrets, text)
    }

    /// The installed version of the product at this position in the knowledge base.
    pub fn version_of(&self, product: usize) -> Option<crate::version::Version> {
        self.installed[product].version()
    }

    /// The platform's version as a ticket names it, where no object shows one.
    pub fn stated_version(&self) -> Option<String> {
        self.platforms().find_map(|(_, installed)| installed.stated_version())
    }

    fn platforms(&self) -> impl Iterator<Item = (&crate::kb::Product, &Installed)> {
        self.kb.products.iter().zip(&self.installed).filter(|(product, _)| product.platform)
    }

    /// One evaluation for each signature, in the knowledge base's order. It is cut short if `cancel` trips.
    pub fn evaluate_all(&self, cancel: &Cancel) -> Vec<Evaluation<'a>> {
        let wanted = self.kb.signatures.par_iter().with_max_len(4).filter(|_| !cancel.is_cancelled());
        let evaluate = |signature: &'a Signature| match self.is_asked(signature) {
            true => self.evaluate(&Run::new(self, signature)),
            false => Evaluation {
                signature,
                outcome: Outcome::NotApplicable,
                matches: Vec::new(),
                needs: Vec::new(),
                ruled_out: None,
            },
        };
        let mut evaluations: Vec<_> = wanted.map(evaluate).collect();
        self.weigh_together(&mut evaluations);
        evaluations
    }

    /// Whether an analysis tries the signature.
    pub fn is_asked(&self, signature: &Signature) -> bool {
        signature.only_for.is_none_or(|question| question == Question::Window && !self.world.window.is_open())
    }

    /// The evaluations of some signatures, which need not be the knowledge base's own but share its patterns.
    pub fn evaluate_these(&self, signatures: impl IntoIterator<Item = &'a Signature>) -> Vec<Evaluation<'a>> {
        let evaluate = |signature| self.evaluate(&Run::new(self, signature));
        let mut evaluations: Vec<_> = signatures.into_iter().map(evaluate).collect();
        self.weigh_together(&mut evaluations);
        evaluations
    }

    fn weigh_together(&self, evaluations: &mut [Evaluation<'a>]) {
        pasted::keep_best_readings(evaluations);
        self.weigh_as_excerpt(evaluations);
        evaluations.iter_mut().for_each(|evaluation| self.drop_futile_requests(evaluation));
    }

    fn drop_futile_requests(&self, evaluation: &mut Evaluation<'a>) {
        for need in &mut evaluation.needs {
            if need.request.as_ref().is_some_and(|request| !self.can_answer(request)) {
                *need = Need::past_help(format!("the bundle lacks {}", need.missing));
            }
        }
    }

    /// The distribution that the cluster is known to be in place of the platform, and the platform's name.
    pub fn other_distribution(&self) -> Option<(&str, &str)> {
        self.platforms()
            .find_map(|(product, installed)| Some((installed.other_distribution.as_deref()?, &*product.name)))
    }

    /// Gather images, the nodes' journals and the platform's own kinds are to be had only from the platform.
    pub fn can_answer(&self, request: &Request) -> bool {
        let needs_the_platform = match request {
            Request::MustGather { .. } | Request::Image { .. } | Request::Journal { .. } => true,
            Request::Command { command } => command.contains("oc adm must-gather"),
            Request::Listing { resource, .. } => {
                let lacking =
                    self.kb.products.iter().zip(&self.installed).filter(|(_, it)| it.other_distribution.is_some());
                let group = resource.split_once('.').map(|(_, group)| group);
                lacking
                    .flat_map(|(product, _)| product.kinds.iter())
                    .any(|kind| Some(&*Kind::parse(kind).group) == group)
            }
            Request::Namespace { .. } => false,
        };
        !needs_the_platform || self.other_distribution().is_none()
    }

    /// Evaluates one signature, recording what each clause saw.
    pub fn explain(&self, signature: &'a Signature) -> (Evaluation<'a>, String, Vec<Probe>) {
        let run = Run::new(self, signature).probing();
        let mut evaluation = self.evaluate(&run);
        self.drop_futile_requests(&mut evaluation);
        (
            evaluation,
            self.installed[signature.product].describe(signature, self.product_of(signature)),
            run.into_probes(),
        )
    }

    /// The gathers of products that are installed but whose own objects are not in the bundle.
    pub fn further_gathers(&self) -> impl Iterator<Item = FurtherGather> {
        self.installed.iter().filter_map(|installed| installed.further_gather.clone())
    }

    /// What the evaluations ask for, each weighed by what it could bring to light.
    pub fn requests(&self, evaluations: &[Evaluation<'_>]) -> Vec<(Request, usize)> {
        let has_default = self.world.cluster.facts().was_asked(&Request::DEFAULT_GATHER);
        let mut requests = Vec::new();
        for Evaluation { signature, needs, .. } in evaluations {
            let (installed, is_platform) = (&self.installed[signature.product], self.product_of(signature).platform);
            let weight = match (signature.class, signature.severity) {
                (Class::Noise, _) | (_, Severity::Info) => 1,
                (_, Severity::Warning) => 3,
                (_, Severity::Critical) => 10,
            };
            // Somebody sent a product's objects because they suspect it. Of the others, a default gather says which run.
            let weight = if installed.is_present && !is_platform { 5 * weight } else { weight };
            let is_worth_it = |request: &&Request| {
                is_platform || installed.is_present || has_default || matches!(request, Request::MustGather { .. })
            };
            let asked = needs.iter().filter_map(|need| need.request.as_ref()).filter(is_worth_it);
            requests.extend(asked.map(|request| (request.clone(), weight)));
        }
        requests
    }

    fn product_of(&self, signature: &Signature) -> &'a crate::kb::Product {
        &self.kb.products[signature.product]
    }

    fn evaluate(&self, run: &Run<'_, 'a>) -> Evaluation<'a> {
        let signature = run.signature;
        let installed = &self.installed[signature.product];
        let ended = |outcome, matches, needs| Evaluation { signature, outcome, matches, needs, ruled_out: None };
        if installed.other_distribution.is_some()
            || installed.standing(signature, self.product_of(signature)) == Some(Standing::RuledOut)
        {
            return ended(Outcome::NotApplicable, Vec::new(), Vec::new());
        }
        let found = run.rows().and_then(|(mut rows, needs)| {
            // Loose text counts only where the objects and logs that would settle the matter are lacking.
            if rows.is_empty() && (!needs.is_empty() || self.world.cluster.facts().is_pasted) {
                rows.extend(pasted::row(run, !needs.is_empty()));
            }
            Ok((matches::describe(run, rows)?, needs))
        });
        match found {
            Ok((matches, _))
                if !matches.is_empty() && installed.is_spared_as_stated(signature, self.product_of(signature)) =>
            {
                let why = installed.describe(signature, self.product_of(signature));
                let ids: String = signature.refs.first().iter().map(|it| format!(" ({})", it.id)).collect();
                let ruled_out =
                    Some(format!("Ruled out, although its symptoms are present: {}{ids}. {why}", signature.headline()));
                Evaluation { ruled_out, ..ended(Outcome::NotApplicable, Vec::new(), Vec::new()) }
            }
            Ok((matches, needs)) if !matches.is_empty() && matches.iter().all(|found| found.is_from_before) => {
                match (signature.reads_records(), needs.is_empty()) {
                    (false, _) => ended(Outcome::NotApplicable, matches, Vec::new()),
                    (true, true) => ended(Outcome::Clear, matches, Vec::new()),
                    (true, false) => ended(Outcome::Undetermined, matches, needs.iter().cloned().collect()),
                }
            }
            Ok((matches, _)) if !matches.is_empty() => ended(Outcome::Matched, matches, Vec::new()),
            Ok(_) | Err(Halt::Unknown(_)) if !self.world.window.is_open() && !signature.reads_records() => {
                ended(Outcome::NotApplicable, Vec::new(), Vec::new())
            }
            Ok(_) if installed.is_absent => ended(Outcome::NotApplicable, Vec::new(), Vec::new()),
            Ok((_, needs)) if needs.is_empty() => ended(Outcome::Clear, Vec::new(), Vec::new()),
            Ok((_, needs)) => ended(Outcome::Undetermined, Vec::new(), needs.iter().cloned().collect()),
            Err(Halt::Unknown(need)) => ended(Outcome::Undetermined, Vec::new(), vec![Need::clone(&need)]),
            Err(halt) => {
                let why = if let Halt::Error(message) = &halt { message } else { "it took too many steps" };
                ended(Outcome::Failed, Vec::new(), vec![Need::past_help(format!("the signature failed: {why}"))])
            }
        }
    }
}

impl Evaluation<'_> {
    pub fn undetermined(&self) -> Option<Undetermined> {
        let signature = self.signature;
        let mut commands: Vec<_> =
            self.needs.iter().filter_map(|need| need.request.as_ref()).map(asking::command).collect();
        let mut seen = std::collections::HashSet::new();
        commands.retain(|command| seen.insert(command.clone()));
        // What can be gathered is a thing and the rest a clause, and one sentence cannot hold both.
        let named = self.needs.iter().filter(|need| need.request.is_some() || commands.is_empty());
        (!self.needs.is_empty()).then(|| Undetermined {
            signature: signature.id.clone(),
            title: signature.headline(),
            refs: signature.refs.clone(),
            missing: named.map(|need| need.missing.as_str()).collect::<Vec<_>>().join("; "),
            collect: commands.join("; "),
            needs: self.needs.clone(),
        })
    }
}
