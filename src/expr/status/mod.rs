//! Reads any resource's status by the conventions of `statuses.yaml`.

mod conditions;
mod fields;
mod intent;

use std::cmp::Reverse;

use super::builtins::{Builtin, function};
use super::quote::quote_node;
use super::value::{Source, Value};
use super::world::World;
use crate::document::{Node, Shape};
use crate::index::Object;
use crate::tables::{Extent, KindRule, Phrase, Statuses, Tone, Vocabulary};
use crate::text::glob_matches;

const DEEPEST: usize = 4;
const MOST_COMPLAINTS: usize = 16;
/// What the items of a list are called by.
const NAMES: [&str; 6] = ["name", "nodeName", "node", "zone", "id", "type"];

pub static ALL: &[Builtin] = &[
    function("complaintsOf", 1..=1, |context, a| {
        let Value::Object(object) = a[0] else { return Ok(Value::Null) };
        let reader = Reader::new(context.world, object);
        // Most have nothing to say, and need not stay parsed.
        if !reader.reads_anything() || object.glance(|root| reader.complaints(root).is_empty()) {
            return Ok(Value::list([]));
        }
        let mut complaints = reader.complaints(object.root());
        if intent::is_halted(context.world, object) {
            complaints.retain(|complaint| complaint.tone == Tone::Error);
        }
        complaints.sort_by_cached_key(|complaint| Reverse(reader.worth(complaint)));
        Ok(Value::list(complaints.iter().take(MOST_COMPLAINTS).map(|complaint| complaint.to_value(object))))
    }),
    function("isHalted", 1..=1, |context, a| {
        Ok(matches!(a[0], Value::Object(object) if intent::is_halted(context.world, object)).into())
    }),
];

/// One condition or field that says that something is wrong.
struct Complaint<'d> {
    /// The condition's type, or the field's path below `status`.
    name: String,
    /// Empty for a field that only holds an error's words.
    value: String,
    reason: String,
    message: Option<Node<'d>>,
    node: Node<'d>,
    holder: Node<'d>,
    tone: Tone,
    is_main: bool,
    is_nested: bool,
    /// It counts only if nothing says that the object as a whole is well.
    is_tentative: bool,
    /// It is about an older spec.
    is_stale: bool,
}

/// A map within a status.
struct Part<'d> {
    node: Node<'d>,
    /// With a dot at its end, unless it is the status itself.
    path: String,
    depth: usize,
    /// The `observedGeneration` of the nearest map that has one.
    observed: Option<i64>,
}

/// What a status says in all.
#[derive(Default)]
struct Reading<'d> {
    generation: Option<i64>,
    complaints: Vec<Complaint<'d>>,
    is_well: bool,
    is_finished: bool,
    has_current_condition: bool,
}

struct Reader<'t> {
    table: &'t Statuses,
    words: &'t Vocabulary,
    rules: Vec<&'t KindRule>,
    extent: Extent,
}

impl<'t> Reader<'t> {
    fn new(world: &World<'t>, object: &Object) -> Self {
        let table = &world.cluster.tables().statuses;
        let rules = table.rules_for(&object.kind().to_string());
        let extent = rules.iter().rev().find_map(|rule| rule.read).unwrap_or(Extent::All);
        Self { table, words: &table.words, rules, extent }
    }

    fn reads_anything(&self) -> bool {
        self.extent != Extent::Nothing || self.rules.iter().any(|rule| !rule.failing.is_empty())
    }

    fn ignores(&self, name: &str) -> bool {
        self.rules.iter().flat_map(|rule| &rule.ignore).any(|glob| glob_matches(glob, name))
    }

    fn complaints<'d>(&self, root: Node<'d>) -> Vec<Complaint<'d>> {
        let generation = root.at("metadata.generation").and_then(Node::as_i64);
        let mut reading = Reading { generation, ..Reading::default() };
        if let Some(node) = root.get("status").filter(|_| self.extent != Extent::Nothing) {
            self.read(&Part { node, path: String::new(), depth: 0, observed: observed_by(node) }, &mut reading);
        }
        let Reading { mut complaints, is_well, is_finished, has_current_condition, .. } = reading;
        let is_well = is_well && !complaints.iter().any(|it| it.is_main && !it.is_stale);
        complaints.retain(|it| {
            let is_overruled = (it.is_tentative && is_well) || (it.is_nested && is_finished);
            let is_superseded = it.is_stale && has_current_condition;
            !is_overruled && !is_superseded
        });
        complaints.extend(self.listed_failures(root));
        complaints
    }

    fn read<'d>(&self, part: &Part<'d>, reading: &mut Reading<'d>) {
        for (key, node) in part.node.entries().filter(|(key, _)| !self.ignores(key)) {
            let name = Phrase::of(&key);
            if name.has(&self.words.history) {
                continue;
            }
            if conditions::are_conditions(&name, node) {
                self.read_conditions(node, part, reading);
            } else if self.extent == Extent::All && !self.read_field(&name, node, part, reading) && part.depth < DEEPEST
            {
                part.below(&key, node).iter().for_each(|below| self.read(below, reading));
            }
        }
    }

    /// How much it tells: the error's own words are worth most.
    fn worth(&self, complaint: &Complaint<'_>) -> impl Ord + use<> {
        let message = complaint.message.and_then(Node::text).unwrap_or_default();
        let names_error = self.words.tone(&Phrase::of(&message)) == Tone::Error || complaint.value.is_empty();
        let signs = usize::from(names_error) + usize::from(complaint.tone == Tone::Error);
        let has_message = !message.is_empty() && message != complaint.reason;
        let (is_current, is_known) = (!complaint.is_stale, complaint.value != "Unknown");
        (is_current, signs, has_message, is_known, !complaint.is_nested, message.len(), complaint.is_main)
    }
}

impl<'d> Part<'d> {
    fn below(&self, key: &str, node: Node<'d>) -> Vec<Self> {
        let part = |node, path: String| Self {
            node,
            path: format!("{}{path}.", self.path),
            depth: self.depth + 1,
            observed: observed_by(node).or(self.observed),
        };
        let item = |(at, item): (usize, Node<'d>)| {
            let name = NAMES.iter().find_map(|key| item.text_at(key)).unwrap_or_else(|| at.to_string().into());
            part(item, format!("{key}[{name}]"))
        };
        match node.shape() {
            Shape::Map => vec![part(node, key.to_owned())],
            _ => node.items().enumerate().filter(|(_, item)| item.shape() == Shape::Map).map(item).collect(),
        }
    }
}

impl Reading<'_> {
    fn is_stale(&self, observed: Option<i64>) -> bool {
        observed.zip(self.generation).is_some_and(|(observed, generation)| observed < generation)
    }

    /// What states no generation is neither stale nor current.
    fn is_current(&self, observed: Option<i64>) -> bool {
        observed.zip(self.generation).is_some_and(|(observed, generation)| observed >= generation)
    }
}

/// Controllers write 0 or -1 until they have first succeeded.
fn observed_by(node: Node<'_>) -> Option<i64> {
    node.text_at("observedGeneration")?.parse().ok().filter(|generation| *generation > 0)
}

impl<'a> Complaint<'a> {
    fn to_value(&self, object: &'a Object) -> Value<'a> {
        let (source, text) = (Source::Object(object), |text: &str| Value::from((!text.is_empty()).then_some(text)));
        let message = self.message.and_then(Node::text).unwrap_or_default();
        let quote = quote_node(self.node, self.holder, source);
        let apart = self.message.filter(|_| !quote.text.contains(&*message));
        let apart = apart.map(|node| Value::record::<&str>([], Some(quote_node(node, self.holder, source))));
        let times = ["lastTransitionTime", "lastUpdateTime"].map(|key| Value::Node(self.holder, source).peek(key));
        let fields = [
            ("name", text(&self.name)),
            ("value", text(&self.value)),
            ("reason", text(&self.reason)),
            ("message", text(message.trim())),
            ("messageField", apart.into()),
            ("since", times.iter().find_map(Value::as_time).into()),
            ("isError", (self.tone == Tone::Error).into()),
            ("isMain", self.is_main.into()),
            ("isStale", self.is_stale.into()),
        ];
        Value::record(fields, Some(quote))
    }
}
