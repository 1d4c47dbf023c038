//! Starts a signature: a commented blank, or a draft from something that a bundle showed.

use serde_json::json;

use super::from_bundle;
use super::state::State;
use crate::causal::OwnNames;
use crate::index::{Cluster, Kind, Log, is_platform_namespace};
use crate::kb::KnowledgeBase;
use crate::leads::substance;
use crate::logs::{Origin, template_of};
use crate::model::{ClusterReport, Evidence, EvidenceSource, Finding, Lead, Subject};
use crate::pack::Specimen;
use crate::secrets::{KnownSecrets, mask_with};
use crate::stored::stored_secrets;
use crate::text::fingerprint;
use crate::tickets::Entry;

const SIGNATURE: &str = include_str!("../../templates/signature.yaml.tera");
const CASES: &str = include_str!("../../templates/signature.cases.yaml.tera");
/// What the scanner's templates have in place of a variable part.
const VARIABLE: &str = "<*>";
const LONGEST_WORDING: usize = 160;
/// A wording with less, such as "Reconciler error", would match in any cluster.
const LEAST_SUBSTANCE: f64 = 1.5;

/// A message to recognise and where it is said, or the state of an object.
pub struct Draft {
    /// Fixed pieces of text, with something variable between them.
    pieces: Vec<String>,
    place: Sighted,
}

enum Sighted {
    /// The namespace and container are kept only for the platform's own pods.
    Log(Option<(String, String)>),
    Journal(String),
    Event,
    Status(Subject),
    State(Subject, State),
    /// Where the signature with this text looks, since it takes more than one message or object.
    AsIn(String),
}

impl Draft {
    pub fn blank() -> Self {
        Self {
            pieces: vec!["cannot open the store at ".into(), ": permission denied".into()],
            place: Sighted::Log(None),
        }
    }

    /// Whether a signature still has the prompts that a draft has in place of its words.
    pub fn is_unedited(signature: &str) -> bool {
        SIGNATURE
            .lines()
            .filter(|line| line.contains(": Say "))
            .any(|prompt| signature.lines().any(|line| line == prompt))
    }

    /// From the finding with this id, or the logged error with this fingerprint.
    pub fn from_report(cluster: &Cluster, report: &ClusterReport, id: &str) -> Option<Self> {
        let mut errors = cluster.logs().iter().flat_map(|log| log.digest.errors.iter().map(move |error| (log, error)));
        if let Some((log, error)) = errors.find(|(_, error)| fingerprint([error.template.as_str()]) == id) {
            return Self::new(cluster, &error.template, &error.last.text, Sighted::of_log(&log.origin));
        }
        let finding = report.findings.iter().find(|finding| finding.id == id)?;
        let from_evidence = |evidence: &Evidence| {
            let quoted = |log: &&Log| log.path == evidence.path && evidence.line.is_none_or(|line| log.spans(line));
            let (message, place) = match cluster.logs().iter().filter(quoted).max_by_key(|log| log.section) {
                Some(log) => (evidence.text.as_str(), Sighted::of_log(&log.origin)),
                None if evidence.source == EvidenceSource::Event => (evidence.text.as_str(), Sighted::Event),
                None => (evidence.text.split_once("message: ")?.1, Sighted::Status(evidence.object.clone()?)),
            };
            let line = message.lines().next()?;
            Self::new(cluster, &template_of(line), line, place)
        };
        let quoted = finding.evidence.iter().filter_map(|evidence| evidence.object.as_ref());
        let from_state =
            || finding.subjects.iter().chain(quoted).find_map(|it| Self::of_state(cluster, it, &finding.evidence));
        finding.evidence.iter().find_map(from_evidence).or_else(from_state)
    }

    fn of_state(cluster: &Cluster, subject: &Subject, evidence: &[Evidence]) -> Option<Self> {
        let own: Vec<_> = evidence.iter().filter(|it| it.object.as_ref() == Some(subject)).collect();
        let (kind, namespace) = (Kind::new(&subject.group, &subject.kind), subject.namespace.as_deref());
        let object = cluster.get(&kind, namespace.unwrap_or_default(), &subject.name).filter(|_| !own.is_empty())?;
        let state = State::of(object.root(), &own, &OwnNames::of(cluster))?;
        Some(Self { pieces: Vec::new(), place: Sighted::State(subject.clone(), state) })
    }

    fn new(cluster: &Cluster, template: &str, example: &str, place: Sighted) -> Option<Self> {
        let stored = KnownSecrets::new(stored_secrets(cluster));
        let template = OwnNames::of(cluster).replace(&mask_with(&stored, template), VARIABLE);
        // A template can keep a part of a secret. No piece is kept that the example has lost.
        Self::of_template(&template, &stored.mask(example), place)
    }

    /// From the error that says the most. A ticket does not tell where that is said, so any log will do.
    pub fn from_ticket(entry: &Entry) -> Option<Self> {
        let drafts = entry.passages().filter_map(|it| Self::of_template(&template_of(it), it, Sighted::Log(None)));
        // People write "fails" too. Programs put a colon before the reason.
        let weighed =
            drafts.map(|draft| (draft.pieces.concat().contains(": "), substance(&draft.pieces.join(" ")), draft));
        let telling = weighed.filter(|(_, substance, _)| *substance >= LEAST_SUBSTANCE);
        telling.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., draft)| draft)
    }

    fn of_template(template: &str, example: &str, place: Sighted) -> Option<Self> {
        let template = template.replace("[masked]", VARIABLE);
        let (mut pieces, mut rest, mut length) = (Vec::new(), example.replace("\\\"", "\""), 0);
        // A template can join fields that lie apart in the line, so only what the line has in this order is kept.
        for piece in template.split(VARIABLE).flat_map(|piece| piece.split_inclusive(": ")) {
            let piece = if rest.contains(piece) { piece } else { piece.trim_matches([':', ' ']) };
            let Some(at) = rest.find(piece).filter(|_| length < LONGEST_WORDING && !piece.is_empty()) else { continue };
            match pieces.last_mut().filter(|_| at == 0) {
                Some(last) => *last += piece,
                None => pieces.push(piece.to_owned()),
            }
            rest.drain(..at + piece.len());
            length += piece.len();
        }
        pieces.retain(|piece: &String| piece.contains(char::is_alphabetic));
        pieces.iter().any(|piece| piece.len() >= 8).then_some(Self { pieces, place })
    }

    /// The texts of the signature's file and of its cases' file. A ticket gives the title and the reference. `case` takes
    /// the place of the made-up one that fires.
    pub fn render(&self, id: &str, ticket: Option<&Lead>, case: Option<&str>) -> Result<(String, String), tera::Error> {
        let quoted = |text: &str| format!("'{}'", text.trim().replace('\'', "''"));
        let wording = self.pieces.iter().map(|piece| piece.replace('<', "\\<")).collect::<Vec<_>>().join("<...>");
        let mut values =
            json!({"id": id, "wording": quoted(&wording), "example": quoted(&self.pieces.join(" example "))});
        let (place, more) = match &self.place {
            Sighted::Log(None) => ("log", json!({"whose": "shop/cart-0/app", "namespace": "", "container": ""})),
            Sighted::Log(Some((namespace, container))) => (
                "log",
                json!({"whose": format!("{namespace}/example-0/{container}"), "namespace": namespace, "container": container}),
            ),
            Sighted::Journal(unit) => ("journal", json!({"whose": format!("journal/node-0/{unit}"), "unit": unit})),
            Sighted::Event => ("event", json!({})),
            Sighted::AsIn(_) => ("copy", json!({})),
            Sighted::Status(subject) => ("status", stand_in(subject)),
            Sighted::State(subject, State { fields, condition }) => {
                let lines = fields.as_object().into_iter().flatten().map(|(key, value)| format!("{key}: {value}"));
                (values["fields"], values["condition"]) = (lines.collect(), condition.as_str().into());
                ("state", stand_in(subject))
            }
        };
        (values["place"], values["scope"]) = (place.into(), more);
        values["ticket"] = json!(ticket.map(|it| {
            let reference = format!(
                "{} {}",
                it.id.replace(|c: char| c.is_whitespace() || c.is_control(), "-"),
                it.url.as_deref().unwrap_or_default()
            );
            json!({
                // Braces would be read as something to fill in.
                "title": quoted(&it.title.replace(['{', '}'], "")),
                "reference": quoted(&reference),
                "has_link": it.url.is_some(),
                "fixed_in": it.fixed_in.join(", ").replace(char::is_control, " "),
            })
        }));
        values["case"] = json!(case.map(|case| case.lines().map(|line| format!("\n  {line}")).collect::<String>()));
        let context = tera::Context::from_serialize(&values)?;
        let signature = match &self.place {
            Sighted::AsIn(text) => copy(text, id),
            _ => tera::Tera::one_off(SIGNATURE, &context, false)?,
        };
        Ok((signature, tera::Tera::one_off(CASES, &context, false)?))
    }

    /// A draft from a finding, with a case of what that rests on. `with_draft` loads the knowledge base with the text of
    /// one more signature. Where no one message or state gives a draft that the case bears out, its signature is copied.
    pub fn with_case(
        (cluster, report): (&Cluster, &ClusterReport),
        finding: &Finding,
        specimens: &[Specimen],
        kb: &KnowledgeBase,
        with_draft: impl Fn(&str) -> Option<KnowledgeBase>,
    ) -> Option<(Self, String)> {
        const ID: &str = "mgtriage-draft";
        let copy =
            Self { pieces: Vec::new(), place: Sighted::AsIn(kb.signature(&finding.signature)?.file.text.to_string()) };
        Self::from_report(cluster, report, &finding.id).into_iter().chain([copy]).find_map(|draft| {
            let kb = with_draft(&draft.render(ID, None, None).ok()?.0)?;
            let case =
                from_bundle::case(&kb, [kb.signature(&finding.signature)?, kb.signature(ID)?], cluster, specimens)?;
            Some((draft, case))
        })
    }
}

/// A signature's text under another id.
fn copy(text: &str, id: &str) -> String {
    let renamed = |line: &str| match line.strip_prefix("id:") {
        Some(old) => {
            format!("# A copy of {}. Narrow `match` to your problem, and rewrite the rest.\nid: {id}\n", old.trim())
        }
        None => format!("{line}\n"),
    };
    text.lines().map(renamed).collect()
}

/// How a case names an object of the same kind.
fn stand_in(Subject { kind, group, namespace, .. }: &Subject) -> serde_json::Value {
    let name = if namespace.is_some() { "shop/example" } else { "example" };
    json!({"kind": Kind::new(group, kind).to_string(), "name": name})
}

impl Sighted {
    fn of_log(origin: &Origin) -> Self {
        let is_name = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        match origin {
            Origin::Container { namespace, container, .. }
                if is_platform_namespace(namespace) && is_name(namespace) && is_name(container) =>
            {
                Self::Log(Some((namespace.clone(), container.clone())))
            }
            Origin::Journal { unit, .. } if is_name(unit) => Self::Journal(unit.clone()),
            _ => Self::Log(None),
        }
    }
}
