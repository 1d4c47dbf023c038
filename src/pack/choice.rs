//! Chooses what of one cluster goes into a pack, from what its findings rest on.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::cut::Marks;
use crate::causal::Support;
use crate::engine::{Engine, Grounds};
use crate::expr::{Source, World};
use crate::index::{Absent, Answered, Asked, Cluster, CoverageState, Event, Excerpt, Kind, Object, ObjectId, Query};
use crate::model::{ClusterReport, Evidence, EvidenceSource, Finding, Subject};

/// How much is taken for one finding. It starts at the least, and is raised only if the pack then gives it otherwise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Breadth {
    /// What made its signature and its link hold, and what they found not to be there.
    #[default]
    Decisive,
    /// Also what else they looked up, and their short listings.
    Consulted,
    /// Also a sample of their long listings.
    Sampled,
    /// Those in full, as far as a pack has room.
    Wide,
}

impl Breadth {
    pub const ALL: [Self; 4] = [Self::Decisive, Self::Consulted, Self::Sampled, Self::Wide];

    /// The most objects that one match or one listing brings.
    fn objects(self) -> usize {
        [12, 24, 48, 400][self as usize]
    }

    /// The most lines like a quoted one, since signatures count them.
    pub fn lines(self) -> usize {
        [3, 60, 400, 3000][self as usize]
    }
}

const SAMPLE: usize = 8;

/// Each by its position in the cluster.
#[derive(Default)]
pub struct Choice {
    pub objects: BTreeMap<ObjectId, Marks>,
    /// Those that are no objects.
    pub events: BTreeSet<usize>,
    /// The quoted lines of each log.
    pub logs: BTreeMap<usize, BTreeMap<u64, Breadth>>,
    pub files: BTreeMap<usize, (Marks, Breadth)>,
    pub alerts: BTreeSet<usize>,
    pub excerpt: Excerpt,
}

pub struct Chooser<'e, 'a> {
    engine: &'e Engine<'a>,
    cluster: &'a Cluster,
    /// By the path and the line of their messages.
    events: HashMap<(&'a str, u64), Vec<&'a Event>>,
}

impl<'e, 'a> Chooser<'e, 'a> {
    pub fn new(engine: &'e Engine<'a>) -> Self {
        let (cluster, mut events) = (engine.world.cluster, HashMap::<_, Vec<_>>::new());
        cluster.events().iter().for_each(|it| events.entry((&*it.source.path, it.line.into())).or_default().push(it));
        Self { engine, cluster, events }
    }

    /// What these findings of the report rest on, with the versions of their products and what `--about` walked.
    pub fn choose(&self, report: &ClusterReport, findings: &[(&Finding, &Support<'a>, Breadth)]) -> Choice {
        let mut choice = Choice::default();
        for (finding, support, breadth) in findings {
            support.grounds.iter().for_each(|grounds| self.take_grounds(&mut choice, grounds, *breadth));
            let errors = report.unknown_errors.iter().filter(|it| it.incident.as_ref() == Some(&finding.id));
            errors.for_each(|error| self.take_quote(&mut choice, &error.example, Breadth::Decisive));
            self.take_versions(&mut choice, report, finding, *breadth);
        }
        self.take_all(&mut choice, self.cluster.of_kind(&Kind::parse("ClusterVersion.config.openshift.io")));
        if let Some(about) = &report.about {
            let hops = about.paths.iter().flat_map(|path| &path.hops).map(|hop| &hop.subject);
            let checked = about.checked.iter().filter(|_| about.paths.is_empty()).take(Breadth::Consulted.objects());
            let down = about.down.iter().take(SAMPLE).map(|down| &down.subject);
            let walked = about.subjects.iter().take(SAMPLE).chain(hops).chain(checked).chain(down);
            self.take_all(&mut choice, walked.filter_map(|subject| self.world().find(subject)));
        }
        // A finding's id rests on the workload.
        let subjects: Vec<_> = choice.objects.keys().map(|id| self.cluster.object(*id).subject()).collect();
        let owners: BTreeSet<_> = subjects.iter().flat_map(|subject| self.world().owners(subject)).collect();
        self.take_all(&mut choice, owners.iter().filter_map(|owner| self.world().find(owner)));

        for (_, support, _) in findings {
            let is_here =
                |subject: &Subject| self.world().find(subject).map(|it| choice.objects.contains_key(&it.id()));
            let (here, unknown): (Vec<_>, Vec<_>) = (support.held.iter().rev())
                .map(|held| (held, held.subject.as_ref().and_then(is_here)))
                .partition(|(_, is_here)| is_here.is_some());
            // Those of the sample were noted last.
            let here = here.into_iter().filter(|(_, is_here)| *is_here == Some(true));
            let held = here.chain(unknown.into_iter().take(Breadth::Sampled.objects()));
            choice.excerpt.matched.extend(held.map(|(held, _)| held.clone()));
        }
        let Excerpt { absent, listings, matched, .. } = &mut choice.excerpt;
        absent.sort();
        absent.dedup();
        listings.sort();
        listings.dedup_by(|a, b| a.query == b.query);
        matched.sort();
        matched.dedup();
        choice
    }

    fn world(&self) -> &'a World<'a> {
        self.engine.world
    }

    fn take_all<'o>(&self, choice: &mut Choice, objects: impl IntoIterator<Item = &'o Object>) {
        objects.into_iter().for_each(|object| _ = choice.objects.entry(object.id()).or_default());
    }

    fn take_versions(&self, choice: &mut Choice, report: &ClusterReport, finding: &Finding, breadth: Breadth) {
        let kb = self.engine.kb;
        let Some(product) = kb.signature(&finding.signature).map(|it| it.product) else { return };
        let involved = report.products.iter().filter(|it| it.findings.contains(&finding.id));
        let involved: Vec<_> = involved.collect();
        let is_called = |name: &String, operator: &String| {
            name == operator || kb.products.iter().any(|it| it.name == *name && it.operators.contains(operator))
        };
        for operator in &self.cluster.facts().operators {
            if breadth == Breadth::Wide
                || kb.products[product].operators.contains(&operator.name)
                || involved.iter().any(|it| it.version == operator.version && is_called(&it.name, &operator.name))
            {
                let csvs = self
                    .cluster
                    .in_namespace(&Kind::parse("ClusterServiceVersion.operators.coreos.com"), &operator.namespace);
                let extensions = self.cluster.of_kind(&Kind::parse("ClusterExtension.olm.operatorframework.io"));
                let is_its = |name: &str| {
                    name.strip_prefix(&operator.name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
                };
                self.take_all(choice, csvs.iter().filter(|csv| is_its(csv.name())));
                let installs =
                    |it: &&Object| it.root().text_at("status.install.bundle.name").is_some_and(|name| is_its(&name));
                self.take_all(choice, extensions.iter().filter(installs));
            }
        }
        if !kb.products[product].platform && self.engine.version_of(product).is_some() {
            self.take_asked(choice, &self.engine.asked_for_version(product), Breadth::Consulted);
        }
    }

    fn take_grounds(&self, choice: &mut Choice, grounds: &Grounds<'a>, breadth: Breadth) {
        let mut seen = BTreeSet::new();
        let objects = grounds.objects.iter().copied().filter(|object| seen.insert(object.id()));
        let most = if grounds.fields.is_empty() { Breadth::Consulted.max(breadth) } else { breadth };
        self.take_all(choice, objects.take(most.objects()));
        for (source, node) in &grounds.fields {
            let marks = match source {
                Source::Object(object) => choice.objects.get_mut(&object.id()),
                Source::File(file) => self.take_file(choice, file.path(), breadth),
            };
            marks.into_iter().for_each(|marks| marks.read(*node));
        }
        let mut seen = BTreeSet::new();
        let quotes = grounds.quotes.iter().filter(|quote| seen.insert((&quote.path, quote.line, &quote.text)));
        quotes.take(most.objects()).for_each(|quote| self.take_quote(choice, quote, breadth));
        self.take_asked(choice, &grounds.asked, breadth);
    }

    fn take_file<'c>(&self, choice: &'c mut Choice, path: &str, breadth: Breadth) -> Option<&'c mut Marks> {
        let at = self.cluster.files().iter().position(|file| file.path() == path)?;
        let (marks, widest) = choice.files.entry(at).or_default();
        *widest = breadth.max(*widest);
        Some(marks)
    }

    fn take_quote(&self, choice: &mut Choice, quote: &Evidence, breadth: Breadth) {
        let (cluster, line) = (self.cluster, quote.line.unwrap_or_default());
        let events = self.events.get(&(quote.path.as_str(), line)).into_iter().flatten();
        let is_said = matches!(quote.source, EvidenceSource::Event | EvidenceSource::Text);
        for event in events.filter(|event| is_said && *event.message == quote.text).take(breadth.objects()) {
            let about = &event.about;
            let all = cluster.events_about(&about.kind, about.namespace.as_deref().unwrap_or_default(), &about.name);
            let repeats = all.filter(|other| other.reason == event.reason && breadth > Breadth::Decisive);
            for event in repeats.take(breadth.objects()).chain([*event]) {
                match event.object {
                    Some(id) => self.take_all(choice, [cluster.object(id)]),
                    None => choice.events.extend(cluster.events().element_offset(event)),
                }
            }
            self.take_all(choice, self.world().find(about));
        }
        if let Some(object) = quote.object.as_ref().and_then(|subject| self.world().find(subject)) {
            choice.objects.entry(object.id()).or_default().quoted(quote);
        }
        match quote.source {
            EvidenceSource::File => {
                self.take_file(choice, &quote.path, breadth).into_iter().for_each(|it| it.quoted(quote))
            }
            EvidenceSource::Alert => {
                let alerts = cluster.alerts().unwrap_or_default().iter().enumerate();
                let quoted = alerts.filter(|(_, it)| u64::from(it.line) == line && it.name == quote.text && it.firing);
                choice.alerts.extend(quoted.take(breadth.objects()).map(|(at, _)| at));
            }
            EvidenceSource::Log | EvidenceSource::Text => {
                let logs =
                    cluster.logs().iter().enumerate().filter(|(_, log)| log.path == quote.path && log.spans(line));
                let Some((at, log)) = logs.max_by_key(|(_, log)| log.section) else { return };
                let widest = choice.logs.entry(at).or_default().entry(line).or_default();
                *widest = breadth.max(*widest);
                let Some((namespace, pod, _)) = log.container() else { return };
                self.take_all(choice, cluster.get(&Kind::parse("Pod"), namespace, pod));
                // A container's runs are counted together.
                let runs = cluster
                    .logs_of(namespace, pod)
                    .iter()
                    .filter(|it| it.origin == log.origin && breadth > Breadth::Decisive);
                for (run, hit) in runs.flat_map(|run| run.digest.hits.iter().map(move |hit| (run, hit))) {
                    let mut quoted = log.digest.hits.iter().filter(|it| it.last.line.number == line);
                    if let Some(at) = cluster.logs().element_offset(run)
                        && quoted.any(|it| (it.pattern, &it.captures) == (hit.pattern, &hit.captures))
                    {
                        choice.logs.entry(at).or_default().entry(hit.last.line.number).or_insert(breadth);
                    }
                }
            }
            _ => {}
        }
    }

    fn take_asked(&self, choice: &mut Choice, asked: &Asked, breadth: Breadth) {
        let cluster = self.cluster;
        for subject in asked.lacking.iter().take(Breadth::Sampled.max(breadth).objects()) {
            let (kind, namespace) = (Kind::new(&subject.group, &subject.kind), subject.namespace.as_deref());
            let coverage = cluster.coverage_of(&kind, namespace.unwrap_or_default(), &subject.name);
            let proven = coverage.state == CoverageState::Proven;
            choice.excerpt.absent.extend(coverage.is_whole().then(|| Absent {
                subject: subject.clone(),
                proven,
                reason: coverage.reason,
            }));
        }
        for (query, found) in asked.queries.iter().take(Breadth::Sampled.max(breadth).objects()) {
            self.take_answer(choice, query, found, breadth);
        }
        if breadth == Breadth::Decisive {
            return;
        }
        self.take_all(choice, asked.objects.iter().take(breadth.objects()).map(|id| cluster.object(*id)));
        asked.files.iter().for_each(|path| _ = self.take_file(choice, path, breadth));
        for (kind, namespace) in asked.listings.iter().filter(|_| breadth == Breadth::Wide) {
            let all = if namespace.is_empty() { cluster.of_kind(kind) } else { cluster.in_namespace(kind, namespace) };
            let query = Query { kind: kind.clone(), namespace: namespace.clone(), only: String::new() };
            if all.len() <= breadth.objects() {
                self.take_answer(choice, &query, &Vec::from_iter(all.iter().map(Object::id)), breadth);
            }
        }
    }

    /// An answer is vouched for only with the objects in it, or a sample of them.
    fn take_answer(&self, choice: &mut Choice, query: &Query, found: &[ObjectId], breadth: Breadth) {
        let is_sample = found.len() > breadth.objects();
        let is_at_hand = found.iter().all(|id| choice.objects.contains_key(id));
        if !is_at_hand && (breadth == Breadth::Decisive || (is_sample && breadth == Breadth::Consulted)) {
            return;
        }
        let taken = found.iter().take(if is_sample { SAMPLE } else { found.len() });
        self.take_all(choice, taken.map(|id| self.cluster.object(*id)));
        let coverage = self.cluster.coverage(&query.kind, Some(query.namespace.as_str()).filter(|it| !it.is_empty()));
        // What a bundle has of an object's events is taken for all of them.
        let is_of_events = query.kind.kind == "Event" && !query.only.is_empty();
        if coverage.is_whole() || is_of_events {
            let (proven, is_sample) = (coverage.state == CoverageState::Proven, is_sample && !is_at_hand);
            choice.excerpt.listings.push(Answered { query: query.clone(), is_sample, proven, reason: coverage.reason });
        }
    }
}
