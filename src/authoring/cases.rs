//! Runs signatures' cases through the real readers and engine, with every signature switched on.

use rayon::prelude::*;

use super::mutants::{self, Mutant};
use super::scene::{Case, CasesFile, Expectation, Origin};
use super::survivors::Survey;
use super::trial::{self, Trial};
use crate::engine::Engine;
use crate::expr::World;
use crate::kb::{KnowledgeBase, Mistake, Signature, SourceFile};
use crate::model::{Class, Finding, Outcome, Readiness, Severity};

pub struct Results {
    pub passed: usize,
    pub captured: usize,
    pub failures: Vec<Mistake>,
}

pub fn read(file: &SourceFile) -> Result<Vec<Case>, Mistake> {
    let parsed: CasesFile = file.parse()?;
    file.check_format(parsed.format).map(|()| parsed.cases)
}

/// How to run cases.
#[derive(Clone, Copy)]
pub struct Rules {
    /// General checks may match a case without being listed under `also`.
    pub allow_symptoms: bool,
    /// Also try each signature's mutants.
    pub mutate: bool,
}

pub fn run<'k>(kb: &'k KnowledgeBase, signatures: &[&'k Signature], rules: Rules) -> (Results, Survey<'k>) {
    let of_signature = |signature: &&'k Signature| {
        let mut alive = if rules.mutate { mutants::of(signature) } else { Vec::new() };
        let all = alive.len();
        let results = try_cases(kb, signature, &mut alive, rules);
        (results, (all, (*signature, alive.into_iter().map(|mutant| mutant.place).collect())))
    };
    let (results, (counts, survivors)): (Vec<_>, (Vec<usize>, _)) =
        signatures.par_iter().with_max_len(1).map(of_signature).unzip();
    let results: Vec<_> = results.into_iter().flatten().collect();
    let tally = Results {
        passed: results.iter().filter(|result| result.is_ok()).count(),
        captured: results.iter().filter(|result| matches!(result, Ok(Origin::Captured))).count(),
        failures: results.into_iter().filter_map(Result::err).collect(),
    };
    (tally, Survey { kb, mutants: counts.iter().sum(), survivors })
}

fn try_cases(
    kb: &KnowledgeBase,
    signature: &Signature,
    alive: &mut Vec<Mutant>,
    rules: Rules,
) -> Vec<Result<Origin, Mistake>> {
    let Some(file) = &signature.cases else {
        return vec![Err(signature.file.mistake("id", "", "it has no cases"))];
    };
    let judged = |(position, case): (usize, &Case)| {
        let blame = |fault| file.mistake(&format!("cases.{position}.name"), "", format!("{}: {fault}", case.name));
        let passing = try_case(kb, signature, case, alive, rules.allow_symptoms).map_err(blame)?;
        let mut passing = passing.into_iter();
        alive.retain(|_| passing.next() == Some(true));
        Ok(case.origin)
    };
    read(file).map_or_else(|mistake| vec![Err(mistake)], |cases| cases.iter().enumerate().map(judged).collect())
}

/// If the signature passes the case, says of each mutant whether it does too.
fn try_case(
    kb: &KnowledgeBase,
    signature: &Signature,
    case: &Case,
    mutants: &[Mutant],
    allow_symptoms: bool,
) -> Result<Vec<bool>, String> {
    let bundle = trial::ingest(kb, case)?;
    let world = World::new(&bundle.clusters[0]).updating_to(case.target.clone()).within(case.window()?);
    let engine = Engine::new(kb, &world);
    let rivals = trial::rivals(&engine, signature);
    let original = Trial::run(&engine, signature, &rivals);
    judge(kb, signature, case, &original, allow_symptoms)?;
    let passes = |trial: Trial| trial == original || judge(kb, signature, case, &trial, allow_symptoms).is_ok();
    Ok(mutants.iter().map(|mutant| passes(Trial::run(&engine, &mutant.signature, &rivals))).collect())
}

/// Why the trial is not what the case expects.
fn judge(
    kb: &KnowledgeBase,
    signature: &Signature,
    case: &Case,
    trial: &Trial,
    allow_symptoms: bool,
) -> Result<(), String> {
    // A later release may add general checks and bugs, which must not break the cases that a team has stored.
    let is_ours = |id: &str| !signature.is_private || kb.signature(id).is_some_and(|other| other.is_private);
    if let Some((id, how)) = trial.failures.iter().find(|(id, _)| is_ours(id)) {
        return Err(format!("{id} went wrong{how}"));
    }
    let own: Vec<&Finding> = trial.findings.iter().filter(|finding| finding.signature == signature.id).collect();
    let outcome = trial.outcome;
    let is_right = match case.expect {
        Expectation::Match => !own.is_empty(),
        Expectation::Silent => own.is_empty(),
        Expectation::Undetermined => outcome == Outcome::Undetermined,
    };
    if !is_right {
        let wanted = format!("{:?}", case.expect).to_lowercase();
        let instead =
            if outcome == Outcome::Matched && own.is_empty() { "dropped as a fallback" } else { outcome.as_str() };
        return Err(format!("expected {wanted}, but it ended as {instead}{}", trial.lack));
    }
    if let Some(finding) = own.first() {
        judge_finding(kb, case, finding, &trial.findings)?;
    }
    let readiness = match trial.for_update {
        Some(Severity::Critical) => Readiness::Blocked,
        Some(_) => Readiness::AtRisk,
        None => Readiness::Ready,
    };
    if let Some(wanted) = case.update.filter(|wanted| *wanted != readiness) {
        return Err(format!("it leaves the update {readiness}, not {wanted}"));
    }
    let is_unexpected = |finding: &&Finding| {
        // Whatever is not recognised in a ticket falls to the catch-all.
        let is_leftover =
            finding.subjects[0].kind == "Text" && kb.signature(&finding.signature).is_some_and(|it| it.fallback);
        let is_allowed =
            (allow_symptoms && finding.class == Class::Symptom) || is_leftover || !is_ours(&finding.signature);
        finding.signature != signature.id && !case.also.contains(&finding.signature) && !is_allowed
    };
    let mut others: Vec<&str> =
        trial.findings.iter().filter(is_unexpected).map(|finding| finding.signature.as_str()).collect();
    others.sort_unstable();
    others.dedup();
    if !others.is_empty() {
        return Err(format!("these match too, but are not under `also`: {}", others.join(", ")));
    }
    // Masking costs more than all the rest, so it is left for the cases that read the words.
    if case.mentions.is_empty() && case.omits.is_empty() {
        return Ok(());
    }
    judge_words(case, trial.masked_findings()?.iter().filter(|finding| finding.signature == signature.id))
}

fn judge_words<'f>(case: &Case, own: impl Iterator<Item = &'f Finding>) -> Result<(), String> {
    let words = |finding: &Finding| {
        let advice = finding.workaround.iter().flat_map(|it| it.commands.iter().chain(&it.withheld).chain([&it.text]));
        let texts =
            [&finding.title, &finding.cause].into_iter().chain(advice).chain(&finding.fix).chain(&finding.fixed_in);
        let quotes = finding.evidence.iter().map(|evidence| &evidence.text);
        texts.chain(quotes).cloned().chain(finding.subjects.iter().map(ToString::to_string)).collect::<Vec<_>>()
    };
    let said = own.flat_map(words).collect::<Vec<_>>().join("\n");
    if let Some(text) = case.mentions.iter().find(|text| !said.contains(text.as_str())) {
        return Err(format!("the finding never mentions `{text}`. It says:\n{said}"));
    }
    if let Some(text) = case.omits.iter().find(|text| said.contains(text.as_str())) {
        return Err(format!("the finding should omit `{text}`. It says:\n{said}"));
    }
    Ok(())
}

fn judge_finding(kb: &KnowledgeBase, case: &Case, finding: &Finding, all: &[Finding]) -> Result<(), String> {
    if let Some(wanted) = case.expected_severity().filter(|wanted| *wanted != finding.severity) {
        return Err(format!("the finding is {}, not {wanted}", finding.severity));
    }
    if let Some(wanted) = case.confidence.filter(|wanted| *wanted != finding.confidence) {
        return Err(format!("the finding is {}, not {wanted}", finding.confidence));
    }
    let cause = |finding: &&Finding| all.iter().find(|other| Some(&other.id) == finding.caused_by.as_ref());
    let root = std::iter::successors(Some(finding), cause).last().unwrap_or(finding);
    let is_private = kb.signature(&finding.signature).is_some_and(|own| own.is_private);
    match &case.root {
        // A team's stored case cannot be held to a signature that has gone.
        Some(wanted) if is_private && kb.retired.contains_key(wanted) && kb.signature(wanted).is_none() => Ok(()),
        Some(wanted) if *wanted != root.signature => Err(format!("its root is {}, not {wanted}", root.signature)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Trying every other signature too takes time by the square of their number, so CI does that, with `kb test`.
    #[test]
    fn every_bundled_case_passes_beside_the_signatures_that_it_names() {
        let kb = KnowledgeBase::load(&[]).unwrap();
        kb.signatures.par_iter().with_max_len(1).for_each(|signature| {
            for case in read(signature.cases.as_ref().unwrap()).unwrap() {
                let bundle = trial::ingest(&kb, &case).unwrap();
                let world =
                    World::new(&bundle.clusters[0]).updating_to(case.target.clone()).within(case.window().unwrap());
                let named = Vec::from_iter(kb.signatures.iter().filter(|other| case.also.contains(&other.id)));
                let trial = Trial::run(&Engine::new(&kb, &world), signature, &named);
                assert_eq!(judge(&kb, signature, &case, &trial, false), Ok(()), "{}: {}", signature.id, case.name);
            }
        });
    }
}
