//! From what somebody typed to the objects that they mean.

use std::collections::BTreeSet;

use crate::expr::World;
use crate::index::{Kind, Names, Object};
use crate::kb::KnowledgeBase;
use crate::model::{Finding, Subject};
use crate::text::{shell_quote, shorten};

const FORMS: &str = "write KIND/NAMESPACE/NAME, KIND/NAME, a namespace, or a Route's host";
const MOST_NAMED: usize = 6;
/// These bear the name of another object, and nobody means them by that name alone.
const NAMESAKES: [&str; 4] = ["Endpoints", "EndpointSlice", "Event", "Project"];

pub enum Refusal {
    Unknown(String),
    Ambiguous(String),
}

type Found = Result<Vec<Subject>, Refusal>;

struct Search<'s, 'a> {
    world: &'a World<'a>,
    kb: &'a KnowledgeBase,
    findings: &'s [Finding],
}

/// One object, or the Routes that share a host.
pub fn find<'a>(what: &str, world: &'a World<'a>, kb: &'a KnowledgeBase, findings: &[Finding]) -> Found {
    let (search, what) = (Search { world, kb, findings }, what.trim());
    if let Some((_, address)) = what.split_once("://") {
        return search.by_address(address);
    }
    // Reports write "Deployment shop/cart", and ignore files "Node//worker-1".
    let parts: Vec<&str> = what.split(['/', ' ']).filter(|part| !part.is_empty()).collect();
    let Some(&first) = parts.first() else { return Err(Refusal::Unknown(FORMS.into())) };
    let (kinds, namespaces) = (search.kinds_called(first), search.namespaces());
    let namespace = namespaces.iter().copied().find(|name| name.eq_ignore_ascii_case(first));
    match (&parts[1..], namespace) {
        ([], Some(name)) => Ok(vec![namespace_called(name)]),
        ([], None) if first.contains(['.', ':']) => search.by_address(first).or_else(|refusal| {
            let named = search.named(|_| true, None, first);
            if named.is_empty() { Err(refusal) } else { only_one(first, named) }
        }),
        ([], None) => search.by_name(None, first),
        ([name], _) if !kinds.is_empty() => match (search.by_kind(&kinds, None, name), namespace) {
            (Err(refusal @ Refusal::Unknown(_)), Some(_)) => search.by_name(namespace, name).or(Err(refusal)),
            (found, _) => found,
        },
        ([namespace, name], _) if !kinds.is_empty() => search.by_kind(&kinds, Some(namespace), name),
        ([name], Some(_)) => search.by_name(namespace, name),
        _ if kinds.is_empty() && first.contains('.') && !search.starts_with_a_kind(first) => search.by_address(what),
        ([_] | [_, _], _) => {
            let words = world.cluster.known_kinds().flat_map(|names| [&names.plural, &names.kind.kind]);
            let words: Vec<String> = words.map(|word| word.to_ascii_lowercase()).collect();
            let guess = guess(first, words.iter().map(|word| (word.as_str(), word.clone())));
            Err(Refusal::Unknown(format!("the bundle shows no resource type {}{guess}", quoted(first))))
        }
        _ => Err(Refusal::Unknown(format!("{} has too many parts; {FORMS}", quoted(what)))),
    }
}

impl<'a> Search<'_, 'a> {
    /// Reads `deploy`, `Deployments`, `deployments.apps` and `deployments.v1.apps`. What `oc` would take is first.
    fn kinds_called(&self, word: &str) -> Vec<Kind> {
        let (cluster, word) = (self.world.cluster, word.to_ascii_lowercase());
        let (name, group) = word.split_once('.').unwrap_or((&word, ""));
        let is_version = |part: &str| part.strip_prefix('v').is_some_and(|it| it.starts_with(char::is_numeric));
        let group = group.split_once('.').filter(|(first, _)| is_version(first)).map_or(group, |(_, rest)| rest);
        let of_findings = self.findings.iter().flat_map(|it| &it.subjects).map(|it| Kind::new(&it.group, &it.kind));
        let others: BTreeSet<Kind> = cluster.kinds().cloned().chain(of_findings).collect();
        let guessed = others.iter().map(|kind| Names::guessed(kind, true));
        let called = cluster.known_kinds().cloned().chain(guessed).filter(|names| names.answers_to(name));
        let mut kinds: Vec<Kind> = called.map(|it| it.kind).filter(|kind| kind.group.starts_with(group)).collect();
        if group.is_empty() && ["project", "projects"].contains(&name) {
            return vec![Kind::parse("Namespace")];
        }
        let usual = cluster.kind_for(None, name);
        kinds.sort_by_key(|kind| (Some(kind) != usual.as_ref(), kind.clone()));
        kinds.dedup();
        kinds
    }

    fn starts_with_a_kind(&self, word: &str) -> bool {
        word.split_once('.').is_some_and(|(name, group)| !group.contains('.') && !self.kinds_called(name).is_empty())
    }

    /// The objects in the bundle, and those that findings are about, which may be missing.
    fn subjects(&self, is_wanted: impl Fn(&Kind) -> bool) -> BTreeSet<Subject> {
        let cluster = self.world.cluster;
        let objects = cluster.kinds().filter(|kind| is_wanted(kind)).flat_map(|kind| cluster.of_kind(kind));
        let troubled = self.findings.iter().flat_map(|finding| &finding.subjects);
        let troubled = troubled.filter(|it| is_wanted(&Kind::new(&it.group, &it.kind)));
        objects.map(Object::subject).chain(troubled.cloned()).collect()
    }

    fn namespaces(&self) -> BTreeSet<&str> {
        let cluster = self.world.cluster;
        let declared = cluster.of_kind(&Kind::parse("Namespace")).iter().map(Object::name);
        let troubled = self.findings.iter().flat_map(|it| &it.subjects).filter_map(|it| match it.kind.as_str() {
            "Namespace" => Some(it.name.as_str()),
            _ => it.namespace.as_deref(),
        });
        let all = cluster.objects().iter().map(Object::namespace).chain(declared).chain(troubled);
        all.filter(|name| !name.is_empty()).collect()
    }

    fn named(&self, is_wanted: impl Fn(&Kind) -> bool, namespace: Option<&str>, name: &str) -> Vec<Subject> {
        let mut named = Vec::from_iter(self.subjects(is_wanted));
        named.retain(|it| it.name.eq_ignore_ascii_case(name) && lies_in(it, namespace));
        named
    }

    fn by_kind(&self, kinds: &[Kind], namespace: Option<&str>, name: &str) -> Found {
        let (cluster, kind) = (self.world.cluster, &kinds[0]);
        if kind.is("", "Namespace") {
            let known = self.namespaces().into_iter().find(|known| known.eq_ignore_ascii_case(name));
            return known.map(|name| vec![namespace_called(name)]).ok_or_else(|| self.no_namespace(name));
        }
        let mut each = kinds.iter().map(|kind| self.named(|it| it == kind, namespace, name));
        if let Some(named) = each.find(|named| !named.is_empty()) {
            return only_one(name, named);
        }
        let all = self.subjects(|it| kinds.contains(it));
        let guess = guess(name, all.iter().map(|it| (it.name.as_str(), spelled(it))));
        let namespace = namespace.filter(|_| cluster.namespaced(kind) != Some(false)).map(str::to_ascii_lowercase);
        let place = namespace.as_ref().map(|it| format!(" in namespace {}", quoted(it))).unwrap_or_default();
        let object = format!("{} {}{place}", kind.kind, quoted(name));
        let coverage = cluster.coverage_of(kind, namespace.as_deref().unwrap_or_default(), name);
        Err(Refusal::Unknown(match (coverage.is_whole(), namespace) {
            (true, _) => format!("there is no {object}{guess}"),
            (false, Some(namespace)) => {
                format!("the bundle has no {object}{guess}\nPerhaps it was not gathered. {}", inspect(&namespace))
            }
            (false, None) => format!("the bundle has no {object}{guess}\nPerhaps it was not gathered."),
        }))
    }

    fn no_namespace(&self, name: &str) -> Refusal {
        let guess = guess(name, self.namespaces().into_iter().map(|it| (it, it.to_owned())));
        let (inspect, name) = (inspect(&name.to_ascii_lowercase()), quoted(name));
        Refusal::Unknown(format!("the bundle has no namespace {name}{guess}\nPerhaps it was not gathered. {inspect}"))
    }

    fn by_name(&self, namespace: Option<&str>, name: &str) -> Found {
        let is_wanted = |kind: &Kind| !NAMESAKES.contains(&kind.kind.as_str());
        let mut named = self.named(is_wanted, namespace, name);
        named.retain(|it| namespace.is_none() || it.namespace.is_some());
        // Operators keep objects of their own for each node, under its name.
        if let Some(node) = named.iter().find(|it| it.kind == "Node" && it.group.is_empty()) {
            return Ok(vec![node.clone()]);
        }
        if !named.is_empty() {
            return only_one(name, named);
        }
        let (all, namespaces) = (self.subjects(is_wanted), self.namespaces());
        let objects = all.iter().filter(|it| it.kind != "Namespace" && lies_in(it, namespace));
        let namespaces = namespaces.into_iter().filter(|_| namespace.is_none()).map(|it| (it, it.to_owned()));
        let guess = guess(name, namespaces.chain(objects.map(|it| (it.name.as_str(), spelled(it)))));
        Err(Refusal::Unknown(match namespace {
            Some(namespace) => format!("the bundle has no object {} in namespace {namespace}{guess}", quoted(name)),
            None => format!(
                "the bundle has no namespace or object {}{guess}\nIf it is a namespace, perhaps it was not gathered. {}",
                quoted(name),
                inspect(&name.to_ascii_lowercase())
            ),
        }))
    }

    /// Reads `host`, or `user@host:port/path?query`.
    fn by_address(&self, address: &str) -> Found {
        let address = address.split(['?', '#']).next().unwrap_or_default();
        let (server, path) = address.split_at(address.find('/').unwrap_or(address.len()));
        let host = server.rsplit('@').next().and_then(|it| it.split(':').next()).unwrap_or_default();
        let host = host.trim_end_matches('.').trim_end_matches(".cluster.local").to_ascii_lowercase();
        let hosts = self.hosts();
        let mut serving: Vec<&Object> = hosts.iter().filter(|(name, _)| *name == host).map(|(_, it)| *it).collect();
        serving.extend(self.world.cluster.node_for_host(&host));
        // Of the objects that answer to one host, a Route serves it. The others only stand behind or beside that.
        if serving.iter().any(|it| it.kind().kind == "Route") {
            serving.retain(|it| it.kind().kind == "Route");
        }
        let prefix = |route: &Object| {
            let own = route.root().text_at("spec.path").unwrap_or_default();
            path.starts_with(own.trim_end_matches('/')).then_some(own.trim_end_matches('/').len())
        };
        if let Some(longest) = serving.iter().filter_map(|it| prefix(it)).max().filter(|_| path.len() > 1) {
            serving.retain(|it| prefix(it) == Some(longest));
        }
        if !serving.is_empty() {
            return Ok(Vec::from_iter(serving.into_iter().map(Object::subject).collect::<BTreeSet<_>>()));
        }
        // The hosts of one cluster differ only in their first label.
        let label = |host: &'_ str| host.split('.').next().unwrap_or_default().len();
        let routes = hosts.iter().filter(|(_, it)| ["Route", "Ingress"].contains(&it.kind().kind.as_str()));
        let guess = guess(&host[..label(&host)], routes.map(|(name, _)| (&name[..label(name)], name.clone())));
        Err(Refusal::Unknown(format!(
            "no Route in the bundle has the host {}{guess}\nPerhaps its namespace was not gathered. {}",
            quoted(&host),
            inspect("NAMESPACE")
        )))
    }

    /// Each host or address, with an object that answers to it.
    fn hosts(&self) -> Vec<(String, &'a Object)> {
        let cluster = self.world.cluster;
        let aliases = self.kb.relations.aliases.iter().flat_map(|alias| alias.find_all(self.world));
        let mut hosts = Vec::from_iter(aliases.map(|(name, object)| (name.to_ascii_lowercase(), object)));
        for (kind, list) in
            [("Ingress.networking.k8s.io", "spec.rules"), ("Route.route.openshift.io", "status.ingress")]
        {
            for object in cluster.of_kind(&Kind::parse(kind)) {
                let names = object.root().items_at(list).filter_map(|item| item.text_at("host"));
                hosts.extend(names.map(|name| (name.to_ascii_lowercase(), object)));
            }
        }
        hosts
    }
}

fn namespace_called(name: &str) -> Subject {
    Subject { kind: "Namespace".into(), name: name.into(), ..Subject::default() }
}

/// As with `oc`, a namespace does not bear on an object that has none.
fn lies_in(subject: &Subject, namespace: Option<&str>) -> bool {
    subject.namespace.as_ref().zip(namespace).is_none_or(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
}

fn only_one(name: &str, named: Vec<Subject>) -> Found {
    if named.len() == 1 {
        return Ok(named);
    }
    let choices: Vec<_> = named.iter().take(MOST_NAMED).map(spelled).collect();
    let more = if named.len() > MOST_NAMED { ", …" } else { "" };
    let (number, name, choices) = (named.len(), quoted(name), choices.join(", "));
    Err(Refusal::Ambiguous(format!("{number} objects are called {name}; name one of them: {choices}{more}")))
}

/// As `--about` takes it.
fn spelled(subject: &Subject) -> String {
    let namespace = subject.namespace.as_ref().map(|it| format!("{it}/")).unwrap_or_default();
    format!("{}/{namespace}{}", subject.kind.to_ascii_lowercase(), subject.name)
}

fn quoted(word: &str) -> String {
    format!("\"{}\"", shorten(word, 200))
}

fn inspect(namespace: &str) -> String {
    format!("This gathers it: oc adm inspect {}", shell_quote(&format!("ns/{}", shorten(namespace, 200))))
}

/// The end of a complaint: up to three of the candidates whose names are like `wrong`. Each is a name and its spelling.
fn guess<'c>(wrong: &str, candidates: impl Iterator<Item = (&'c str, String)>) -> String {
    let wrong = wrong.to_ascii_lowercase();
    let likeness = |name: &str| {
        let holds_it = wrong.len() > 2 && name.contains(&wrong);
        // A text that is many times as long is no slip, and comparing it would take long.
        let edited =
            if wrong.len() > 8 * name.len() { 0.0 } else { strsim::normalized_damerau_levenshtein(&wrong, name) };
        edited.max(if holds_it { 0.7 } else { 0.0 })
    };
    let mut near: Vec<_> = candidates.map(|(name, spelling)| (likeness(name), spelling)).collect();
    near.retain(|(likeness, _)| *likeness >= 0.7);
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| (a.1.len(), &a.1).cmp(&(b.1.len(), &b.1))));
    near.dedup();
    let near: Vec<_> = near.into_iter().take(3).map(|(_, spelling)| spelling).collect();
    if near.is_empty() { String::new() } else { format!("; did you mean {}?", near.join(" or ")) }
}
