//! Whether a pod fits a node, by the scheduler's rules: selectors, taints, resources, ports, other pods and volumes.

use std::collections::BTreeMap;

use super::builtins::{Builtin, function, selects};
use super::demands::{Demands, Port};
use super::value::{Halt, Source, Value};
use super::world::{Key, World};
use crate::document::Node;
use crate::index::{Kind, Object};

/// The taints that Kubernetes sets while a node is cordoned, down, new or short of something, and lifts by itself.
const PASSING_TAINTS: [&str; 2] = ["node.kubernetes.io/", "node.cloudprovider.kubernetes.io/"];

pub static ALL: &[Builtin] = &[
    function("fit", 3..=3, |context, a| {
        let (Value::Object(pod), Value::Object(node)) = (&a[0], &a[1]) else { return Ok(Value::Null) };
        let (fits, reasons) = match Placing::new(context.world, pod, Assumptions::named(&a[2])?).fit(node) {
            Fit::Yes => (Some(true), Vec::new()),
            Fit::No(reasons) => (Some(false), reasons),
            Fit::Unknown => (None, Vec::new()),
        };
        let reasons = Value::list(reasons.into_iter().map(Value::from));
        Ok(Value::record([("fits", fits.into()), ("reasons", reasons)], None))
    }),
    function("nodesFor", 2..=2, |context, a| {
        let Value::Object(pod) = a[0] else { return Ok(Value::Null) };
        if is_kept_off_by_affinity(pod.root()) {
            context.require_path(pod, "spec.affinity")?;
        }
        let placing = Placing::new(context.world, pod, Assumptions::named(&a[1])?);
        // No function lies at address zero.
        let likeness = placing.likeness().map(|likeness| [Value::from(likeness), a[1].clone()]);
        if let Some(nodes) = likeness.as_ref().and_then(|it| Some(context.memo.borrow().recall(0, it)?.0.clone())) {
            return Ok(nodes);
        }
        let nodes = context.world.cluster.of_kind(&Kind::parse("Node"));
        context.spend(nodes.len())?;
        let nodes =
            Value::list(nodes.iter().filter(|node| !matches!(placing.fit(node), Fit::No(_))).map(Value::Object));
        if let Some(likeness) = likeness {
            context.memo.borrow_mut().keep(0, &likeness, &nodes, &[]);
        }
        Ok(nodes)
    }),
    function("strandedBy", 1..=1, |context, a| {
        let Value::Object(node) = a[0] else { return Ok(Value::Null) };
        let (world, pods) = (context.world, Kind::parse("Pod"));
        let open = world.lack(&world.cluster.coverage(&pods, None), &pods, None).map(std::rc::Rc::new);
        Ok(Value::open_list(stranded_by_drain(world, node).into_iter().map(Value::Object), open))
    }),
];

#[derive(Debug, PartialEq)]
pub enum Fit {
    Yes,
    /// Each reason is a clause about the node.
    No(Vec<String>),
    /// Nothing in the bundle rules it out, but it lacks pods or volumes that could.
    Unknown,
}

/// What to take as having happened already.
#[derive(Clone, Copy, Default)]
pub struct Assumptions {
    pub terminating_pods_gone: bool,
    /// No node is cordoned, down or under pressure.
    pub nodes_open: bool,
}

impl Assumptions {
    fn named(name: &Value<'_>) -> Result<Self, Halt> {
        match name.as_text() {
            Some("now") => Ok(Self::default()),
            Some("terminated") => Ok(Self { terminating_pods_gone: true, nodes_open: false }),
            Some("reopened") => Ok(Self { terminating_pods_gone: true, nodes_open: true }),
            _ => Err(name.mismatch("'now', 'terminated' or 'reopened'")),
        }
    }
}

/// One pod's needs, worked out once for any number of nodes.
pub struct Placing<'a> {
    world: &'a World<'a>,
    pod: &'a Object,
    assumptions: Assumptions,
    demands: Demands,
    neighbours: Vec<Neighbours<'a>>,
    /// The node selectors of its volumes.
    volumes: Vec<Node<'a>>,
    /// What rules out every node.
    hindrances: Vec<String>,
    is_fully_known: bool,
}

/// Where the pods are that a pod must be with, or apart from.
struct Neighbours<'a> {
    topology_key: String,
    /// One of the pods for each value of that label.
    places: BTreeMap<String, &'a Object>,
    attracts: bool,
}

impl<'a> Placing<'a> {
    pub fn new(world: &'a World<'a>, pod: &'a Object, assumptions: Assumptions) -> Self {
        let spreads = pod.root().items_at("spec.topologySpreadConstraints");
        let must_spread = spreads.into_iter().any(|rule| rule.has_text("whenUnsatisfiable", "DoNotSchedule"));
        let mut placing = Self {
            world,
            pod,
            assumptions,
            demands: Demands::of(pod.root()),
            neighbours: Vec::new(),
            volumes: Vec::new(),
            hindrances: Vec::new(),
            // Free room is unknown unless the pods of every namespace were listed.
            is_fully_known: world.cluster.coverage(&Kind::parse("Pod"), None).is_whole()
                && !must_spread
                && !pod.is_partial(),
        };
        for (field, attracts) in [("podAffinity", true), ("podAntiAffinity", false)] {
            let path = format!("spec.affinity.{field}.requiredDuringSchedulingIgnoredDuringExecution");
            pod.root().items_at(&path).for_each(|term| placing.add_neighbours(term, attracts));
        }
        for claim in pod.root().items_at("spec.volumes").filter_map(|it| it.text_at("persistentVolumeClaim.claimName"))
        {
            placing.add_claim(&claim);
        }
        placing
    }

    pub fn requests(&self, resource: &str) -> f64 {
        self.demands.of_resource(resource)
    }

    pub fn fit(&self, node: &'a Object) -> Fit {
        let mut reasons = self.objections(node);
        reasons.extend(self.shortages(node));
        match reasons.is_empty() {
            false => Fit::No(reasons),
            true if self.is_fully_known && !node.is_partial() && node.root().at("status.allocatable").is_some() => {
                Fit::Yes
            }
            true => Fit::Unknown,
        }
    }

    /// What rules the node out, however much room it has.
    fn objections(&self, node: &'a Object) -> Vec<String> {
        let (spec, mut reasons) = (self.pod.root(), self.hindrances.clone());
        let mut wanted = spec.at("spec.nodeSelector").into_iter().flat_map(Node::entries);
        let shows_labels = node.shows_all("metadata.labels");
        if let Some((key, _)) =
            wanted.find(|(key, value)| shows_labels && label(node, key) != value.text().map(String::from))
        {
            reasons.push(format!("its label {key} does not fit the pod's selector"));
        }
        let affinity = spec.at("spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution");
        if affinity.is_some_and(|selector| shows_labels && !selects_node(selector, node)) {
            reasons.push("it does not fit the pod's node affinity".into());
        }
        if shows_labels && !self.volumes.iter().all(|selector| selects_node(*selector, node)) {
            reasons.push("a volume of the pod cannot be used there".into());
        }
        reasons.extend(self.untolerated_taint(node).filter(|_| self.pod.shows_all("spec.tolerations")));
        reasons.extend(self.neighbours.iter().filter_map(|neighbours| neighbours.objection(node)));
        reasons
    }

    /// What it shares with every pod that fits the same nodes. None where other pods or volumes have a say.
    fn likeness(&self) -> Option<String> {
        let rules = ["spec.nodeSelector", "spec.affinity.nodeAffinity", "spec.tolerations"];
        let rules = rules.map(|path| self.pod.root().at(path).map(Node::to_json).unwrap_or_default().to_string());
        (self.pod.shows_all("spec.tolerations")
            && self.neighbours.is_empty()
            && self.volumes.is_empty()
            && self.hindrances.is_empty())
        .then(|| format!("{rules:?} {:?}", self.demands))
    }

    fn add_neighbours(&mut self, term: Node<'a>, attracts: bool) {
        let (cluster, pods) = (self.world.cluster, Kind::parse("Pod"));
        let mut namespaces: Vec<String> =
            term.items_at("namespaces").filter_map(Node::text).map(String::from).collect();
        if namespaces.is_empty() {
            namespaces.push(self.pod.namespace().to_owned());
        }
        let is_all_seen = term.get("namespaceSelector").is_none()
            && namespaces.iter().all(|namespace| cluster.coverage(&pods, Some(namespace)).is_whole());
        self.is_fully_known &= is_all_seen;
        let selector = term.get("labelSelector").map(|it| Value::of_node(it, Source::Object(self.pod)));
        let is_selected = |other: &Object| {
            let labels = other.root().at("metadata.labels").map(|it| Value::of_node(it, Source::Object(other)));
            let shares = |key: Node<'_>| key.text().is_some_and(|key| label(other, &key) == label(self.pod, &key));
            selects(&selector.clone().unwrap_or_default(), &labels.unwrap_or_default()).unwrap_or(false)
                && term.items_at("matchLabelKeys").all(shares)
        };
        // One required label narrows a large namespace down by the index.
        let candidates: Vec<&Object> = match term.at("labelSelector.matchLabels").and_then(|it| it.entries().next()) {
            Some((key, value)) => {
                let wanted = format!("{key}={}", value.text().unwrap_or_default());
                let key = || Key::Labels("metadata.labels".into());
                namespaces.iter().flat_map(|it| self.world.search(&pods, key(), &wanted, Some(it))).collect()
            }
            None => namespaces.iter().flat_map(|namespace| cluster.in_namespace(&pods, namespace)).collect(),
        };
        let topology_key = term.text_at("topologyKey").unwrap_or_default().into_owned();
        let place = |other: &'a Object| {
            let node = cluster.get(&Kind::parse("Node"), "", &other.root().text_at("spec.nodeName")?)?;
            let counts = other.id() != self.pod.id()
                && namespaces.iter().any(|namespace| namespace == other.namespace())
                && holds_its_place(other.root(), self.assumptions.terminating_pods_gone);
            label(node, &topology_key).filter(|_| counts && is_selected(other)).map(|place| (place, other))
        };
        let places: BTreeMap<_, _> = candidates.into_iter().filter_map(place).collect();
        // The first pod of a group that keeps together may go anywhere.
        if !attracts || (is_all_seen && !(places.is_empty() && is_selected(self.pod))) {
            self.neighbours.push(Neighbours { topology_key, places, attracts });
        }
    }

    fn add_claim(&mut self, name: &str) {
        let (cluster, kind) = (self.world.cluster, Kind::parse("PersistentVolumeClaim"));
        let Some(claim) = cluster.get(&kind, self.pod.namespace(), name).map(Object::root) else {
            if cluster.coverage(&kind, Some(self.pod.namespace())).is_whole() {
                self.hindrances.push(format!("the pod's claim {name} does not exist"));
            }
            self.is_fully_known = false;
            return;
        };
        let named = |kind, field| cluster.get(&Kind::parse(kind), "", &claim.text_at(field)?).map(Object::root);
        if let Some(volume) = named("PersistentVolume", "spec.volumeName") {
            return self.volumes.extend(volume.at("spec.nodeAffinity.required"));
        }
        let class = named("StorageClass.storage.k8s.io", "spec.storageClassName");
        let must_be_bound = class.is_some_and(|class| !class.has_text("volumeBindingMode", "WaitForFirstConsumer"));
        if must_be_bound && claim.has_text("status.phase", "Pending") {
            self.hindrances.push(format!("the pod's claim {name} is not bound"));
        }
        self.is_fully_known = false;
    }

    fn untolerated_taint(&self, node: &Object) -> Option<String> {
        let is_tolerated = |key: &str, value: &str, effect: &str| {
            (self.assumptions.nodes_open && PASSING_TAINTS.iter().any(|prefix| key.starts_with(prefix)))
                || self.pod.root().items_at("spec.tolerations").any(|toleration| {
                    let field = |name| toleration.text_at(name).unwrap_or_default();
                    ["", effect].contains(&&*field("effect"))
                        && ["", key].contains(&&*field("key"))
                        && (field("operator") == "Exists" || field("value") == value)
                })
        };
        let is_cordoned = node.root().at("spec.unschedulable").and_then(Node::as_bool) == Some(true);
        if is_cordoned && !is_tolerated("node.kubernetes.io/unschedulable", "", "NoSchedule") {
            return Some("it is cordoned".into());
        }
        node.root().items_at("spec.taints").find_map(|taint| {
            let [key, value, effect] = ["key", "value", "effect"].map(|name| taint.text_at(name).unwrap_or_default());
            (effect != "PreferNoSchedule" && !is_tolerated(&key, &value, &effect))
                .then(|| format!("the pod does not tolerate its taint {key}"))
        })
    }

    /// What the pods in the bundle already leave too little of. Those that it lacks can only leave less.
    fn shortages(&self, node: &Object) -> Vec<String> {
        let is_own_node = self.pod.root().has_text("spec.nodeName", node.name());
        let load = self.world.load(node, self.assumptions.terminating_pods_gone).filter(|_| !is_own_node);
        let mut reasons = Vec::new();
        if let Some(allocatable) = node.root().at("status.allocatable") {
            let short = self.demands.beyond(allocatable, load);
            reasons.extend(short.map(|resource| format!("it has too little {resource} left")));
        }
        let is_taken = |port: &&Port| load.is_some_and(|load| load.ports.iter().any(|other| other.collides_with(port)));
        reasons
            .extend(self.demands.ports.iter().find(is_taken).map(|port| format!("its port {} is taken", port.number)));
        reasons
    }
}

impl Neighbours<'_> {
    fn objection(&self, node: &Object) -> Option<String> {
        match (label(node, &self.topology_key).and_then(|place| self.places.get(&place)), self.attracts) {
            (Some(other), false) => Some(format!("the pod must keep apart from {}", other.name())),
            (None, true) => Some("it is not near the pods that the pod must be with".into()),
            _ => None,
        }
    }
}

/// Whether the scheduler blames a rule that `describe` does not print.
fn is_kept_off_by_affinity(pod: Node<'_>) -> bool {
    let refusal = pod.items_at("status.conditions").find(|condition| condition.has_text("type", "PodScheduled"));
    let message = refusal.and_then(|condition| condition.text_at("message")).unwrap_or_default();
    message.contains("affinity rules") || (message.contains("node affinity") && pod.at("spec.nodeSelector").is_none())
}

/// The pods that a drain would evict and that other nodes would take, but for lack of room. The largest move first.
fn stranded_by_drain<'a>(world: &'a World<'a>, drained: &'a Object) -> Vec<&'a Object> {
    let assumptions = Assumptions { terminating_pods_gone: true, nodes_open: false };
    let pods = world.search(&Kind::parse("Pod"), Key::Field("spec.nodeName".into()), drained.name(), None);
    let moves = |pod: &&Object| {
        let is_made_again = world.owner(pod).is_some_and(|owner| !["DaemonSet", "Node"].contains(&&*owner.kind));
        is_made_again && holds_its_place(pod.root(), true)
    };
    let mut evicted: Vec<_> = pods.into_iter().filter(moves).map(|pod| Placing::new(world, pod, assumptions)).collect();
    evicted.sort_by(|a, b| b.demands.of_resource("memory").total_cmp(&a.demands.of_resource("memory")));
    let nodes = world.cluster.of_kind(&Kind::parse("Node"));
    let (mut loads, mut stranded) = (BTreeMap::<&str, Demands>::new(), Vec::new());
    for placing in evicted {
        let mut homes =
            nodes.iter().filter(|it| it.id() != drained.id() && placing.objections(it).is_empty()).peekable();
        let could_move = homes.peek().is_some();
        let has_moved = homes.any(|node| {
            let load = loads.entry(node.name()).or_insert_with(|| world.load(node, true).cloned().unwrap_or_default());
            let allocatable = node.root().at("status.allocatable");
            let has_room = allocatable.is_none_or(|it| placing.demands.beyond(it, Some(load)).next().is_none());
            if has_room {
                load.add(&placing.demands);
            }
            has_room
        });
        stranded.extend((could_move && !has_moved).then_some(placing.pod));
    }
    stranded
}

/// Whether a pod still takes up its place on a node.
pub(super) fn holds_its_place(pod: Node<'_>, terminating_pods_gone: bool) -> bool {
    let has_ended = pod.has_text("status.phase", "Succeeded") || pod.has_text("status.phase", "Failed");
    !(has_ended || (terminating_pods_gone && pod.text_at("metadata.deletionTimestamp").is_some()))
}

fn label(object: &Object, key: &str) -> Option<String> {
    object.root().at("metadata.labels")?.get(key)?.text().map(String::from)
}

/// One of a node selector's terms must hold, in all its parts. An empty term selects nothing.
fn selects_node(selector: Node<'_>, node: &Object) -> bool {
    selector.items_at("nodeSelectorTerms").any(|term| {
        let on_label = |part: Node<'_>| meets(part, label(node, &part.text_at("key").unwrap_or_default()).as_deref());
        let labels = term.items_at("matchExpressions").map(on_label);
        let mut parts =
            labels.chain(term.items_at("matchFields").map(|part| meets(part, Some(node.name())))).peekable();
        parts.peek().is_some() && parts.all(|holds| holds)
    })
}

fn meets(requirement: Node<'_>, value: Option<&str>) -> bool {
    let operator = requirement.text_at("operator").unwrap_or_default();
    crate::index::meets(&operator, requirement.items_at("values").filter_map(Node::text), value)
}
