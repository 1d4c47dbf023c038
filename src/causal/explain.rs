//! Gives each match the error that says why, and puts it into the match's cause.

use rayon::prelude::*;

use super::witnesses::Witnesses;
use crate::engine::{Engine, Error, Match, Sighting, message_in};
use crate::expr::{Context, Value};
use crate::index::Kind;
use crate::kb::{Family, MENTIONS, Worth};
use crate::model::{Class, Evidence, EvidenceSource, Explanation, Severity};
use crate::secrets::MASK;

const MOST_ERRORS: usize = 3;
/// More would bury the finding's own commands.
const MOST_COMMANDS: usize = 3;

pub fn add_errors<'a>(engine: &Engine<'a>, matches: &mut [Match<'a>]) {
    let witnesses = Witnesses::new(engine);
    let is_worth_it = |found: &&mut Match<'a>| {
        found.signature.class != Class::Noise && (found.can_be_a_cause() || found.excused.is_some())
    };
    matches.par_iter_mut().filter(is_worth_it).for_each(|found| {
        let errors = choose(engine, &witnesses, found);
        tell(found, errors);
    });
}

/// The match's own error, and those from further afield that add something. The more telling comes first.
fn choose<'a>(engine: &Engine<'a>, witnesses: &Witnesses<'_, 'a>, found: &Match<'a>) -> Vec<Error<'a>> {
    let is_open = is_open(found);
    let quoted = found.evidence.iter().filter_map(|piece| engine.sighting(piece.clone()));
    // Where the signature has not said why, whatever it quotes as the complaint counts.
    let least = if is_open { Worth::Plain } else { Worth::Vague };
    let own = quoted.filter(|it| it.worth >= if is_complaint(&it.evidence) { least } else { Worth::Vague });
    let own = own.rev().max_by_key(|it| it.worth).and_then(|it| engine.unwrap_error(it));
    let worth = own.as_ref().map_or(Worth::Empty, |error| error.worth);
    if !is_open {
        // The signature knows more than a vague family does.
        return Vec::from_iter(own.map(|error| Error { family: error.family.filter(|it| !it.vague), ..error }));
    }
    let mut errors = Vec::from_iter(own);
    let mut add = |sightings: Vec<Sighting>, least: Worth, most: usize| {
        for error in sightings.into_iter().filter(|it| it.worth >= least).filter_map(|it| engine.unwrap_error(it)) {
            let is_outdone = errors.len() > 1 && errors.iter().any(|told| told.worth > error.worth);
            if errors.len() >= most || is_outdone {
                break;
            }
            let is_akin = |told: &Error<'_>| told.family.zip(error.family).is_some_and(|(a, b)| a.id == b.id);
            if errors.iter().all(|told| !told.text.repeats(&error.text) && !is_akin(told)) {
                errors.push(error);
            }
        }
        (errors.iter().map(|error| error.worth).max(), errors.len())
    };
    let (best, told) = add(witnesses.own(found), worth.clamp(Worth::Vague, Worth::Unfamiliar), MOST_ERRORS);
    if best != Some(Worth::Known) {
        // What others log may be about something else, so only one is told.
        let least = best.unwrap_or(Worth::Empty).max(Worth::Vague);
        let complaint = found.evidence.first().map_or("", |piece| &piece.text);
        add(witnesses.others(found, complaint), least, told + 1);
    }
    if best.is_none_or(|best| best <= Worth::Plain) {
        add(
            Vec::from_iter(found.evidence.first().and_then(|quote| engine.error_beside(quote))),
            Worth::Vague,
            told + 1,
        );
    }
    errors.sort_by_key(|error| std::cmp::Reverse(error.worth));
    errors
}

/// Whether the signature knows only that something is wrong, and leaves the reason to what messages say.
fn is_open(found: &Match<'_>) -> bool {
    found.signature.class == Class::Symptom && found.signature.follows.iter().any(|name| name == MENTIONS)
}

fn is_complaint(evidence: &Evidence) -> bool {
    let is_waiting =
        evidence.label.starts_with("End of the log") && evidence.text.to_ascii_lowercase().contains("wait");
    is_waiting || evidence.source == EvidenceSource::Event || evidence.text.contains("essage: ")
}

fn tell<'a>(found: &mut Match<'a>, errors: Vec<Error<'a>>) {
    for (position, error) in errors.iter().enumerate() {
        // A known bug says why in its own words, but not which outside host.
        let is_about_outside = error.text.about.host.as_ref().is_some_and(|host| !host.contains(".svc"));
        if found.signature.class != Class::Bug || is_about_outside {
            let is_same_place = position > 0 && errors[position - 1].evidence.path == error.evidence.path;
            let lead = if is_same_place { "Also".into() } else { lead_in(found, &error.evidence) };
            quote_in_cause(found, error, &lead, position == 0 && found.signature.class <= Class::Environment);
        }
        let quoted = &error.evidence;
        let at = found.evidence.iter().position(|piece| (&piece.path, piece.line) == (&quoted.path, quoted.line));
        let piece = match at {
            Some(at) => &mut found.evidence[at],
            None => found.evidence.insert_mut(position.min(found.evidence.len()), quoted.clone()),
        };
        // A long quotation is shortened around its mark.
        if piece.mark.is_none()
            && piece.text.contains(&error.text.innermost)
            && piece.text.len() > error.text.excerpt.len() * 2
        {
            piece.mark = Some(error.text.innermost.clone());
        }
    }
    found.error = errors.into_iter().next();
}

fn quote_in_cause(found: &mut Match<'_>, error: &Error<'_>, lead: &str, with_meaning: bool) {
    let (evidence, excerpt) = (&error.evidence, &error.text.excerpt);
    let message = message_in(evidence, &evidence.text).unwrap_or_default();
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let whole = [evidence.text.trim(), message.trim()].into_iter().find(|text| found.cause.contains(text));
    if let Some(whole) = whole {
        found.cause = found.cause.replacen(whole, excerpt, 1);
    } else if (evidence.text.contains(&message) || evidence.source != EvidenceSource::Object)
        && (!letters(&found.cause).contains(&letters(&error.text.innermost)) || error.text.about.host.is_some())
    {
        append(&mut found.cause, &format!("{lead}: {excerpt}"));
    }
    if let Some(family) = error.family.filter(|_| with_meaning) {
        append(&mut found.cause, &family.means);
    }
    append(&mut found.cause, "");
}

fn lead_in(found: &Match<'_>, evidence: &Evidence) -> String {
    let is_quoted = found.evidence.iter().any(|piece| piece.path == evidence.path);
    match evidence.source {
        EvidenceSource::Log if !is_quoted => {
            format!("The {} repeats", evidence.label.replacen("Log", "log", 1).replacen("Journal", "journal", 1))
        }
        EvidenceSource::Log => "The log says".into(),
        EvidenceSource::Event => "An event says".into(),
        EvidenceSource::Object => match evidence.object.as_ref().filter(|it| !found.subjects.contains(it)) {
            Some(other) => format!("{other} says"),
            None => "Its status says".into(),
        },
        EvidenceSource::Text if !found.subjects.iter().any(|it| it.kind == "Text") => {
            "The same text has the error".into()
        }
        _ => "The error is".into(),
    }
}

/// Ends the text's last sentence, and adds another.
pub fn append(text: &mut String, sentence: &str) {
    text.truncate(text.trim_end().len());
    if !text.is_empty() && !text.ends_with(['.', '!', '?', '…']) {
        text.push('.');
    }
    text.extend([if text.is_empty() || sentence.is_empty() { "" } else { " " }, sentence.trim()]);
}

/// The match's error as a report shows it, with the glossary's commands in this cluster's names.
pub fn explanation<'a>(engine: &Engine<'a>, found: &Match<'a>) -> Option<Explanation> {
    let error =
        found.error.as_ref().filter(|_| found.severity > Severity::Info || found.signature.class != Class::Bug)?;
    let plain = Explanation { text: error.text.excerpt.clone(), ..Explanation::default() };
    Some(error.family.map_or(plain.clone(), |family| Explanation {
        family: Some(family.id.clone()),
        meaning: Some(family.means.trim().to_owned()),
        usual_causes: family.causes.to_vec(),
        check: family.check.as_deref().map(|check| check.trim().to_owned()),
        commands: commands(engine, found, error, family),
        ..plain
    }))
}

/// One that needs a value which the bundle does not show is left out.
fn commands<'a>(engine: &Engine<'a>, found: &Match<'a>, error: &Error<'a>, family: &'a Family) -> Vec<String> {
    let (cluster, about) = (engine.world.cluster, &error.text.about);
    let of_kind = |kind: &str| found.subjects.iter().find(|subject| subject.kind == kind);
    let logger = cluster.logs().iter().filter(|log| log.path == error.evidence.path).find_map(|log| log.container());
    let pod = logger.map(|(namespace, pod, _)| (namespace, pod));
    let pod = pod.or_else(|| of_kind("Pod").and_then(|pod| Some((pod.namespace.as_deref()?, pod.name.as_str()))));
    let node = || {
        let of_pod = pod.and_then(|(namespace, name)| cluster.get(&Kind::parse("Pod"), namespace, name));
        let of_pod = of_pod.and_then(|pod| pod.root().text_at("spec.nodeName")).map(String::from);
        let named_alike = || cluster.get(&Kind::parse("Node"), "", &found.subjects[0].name);
        // A hosted control plane calls from the network of another cluster.
        let is_hosted = cluster.facts().identity.topology.as_deref() == Some("External");
        let any = || cluster.of_kind(&Kind::parse("Node")).first().filter(|_| about.host.is_some() && !is_hosted);
        of_pod.or_else(|| named_alike().or_else(any).map(|node| node.name().to_owned()))
    };
    let value = |name: &String| {
        let captured = error.captures.iter().find(|(captured, _)| captured == name).map(|(_, text)| text.clone());
        let text = captured.or_else(|| match name.as_str() {
            "host" => about.host.clone(),
            "port" => about.port.clone(),
            "url" => about.url.clone(),
            "image" => about.image.clone(),
            "path" => about.path.clone(),
            "ns" => pod.map(|(namespace, _)| namespace).or(found.subjects[0].namespace.as_deref()).map(Into::into),
            "pod" => pod.map(|(_, name)| name.into()),
            "container" => logger.map(|(.., container)| container.into()),
            "node" => node(),
            _ => None,
        });
        text.filter(|text| !text.is_empty() && !text.contains(['…']) && !text.contains(MASK))
    };
    let (templates, names) = family.commands();
    let (context, values) = (Context::new(engine.world), names.iter().map(value).map(Value::from).collect::<Vec<_>>());
    let filled = templates.iter().filter_map(|command| command.command(&context, &Value::Null, &values).ok());
    let whole = filled.filter(|it| it.placeholders.is_empty()).map(|it| it.text);
    whole.filter(|command| family.only_reads(command)).take(MOST_COMMANDS).collect()
}
