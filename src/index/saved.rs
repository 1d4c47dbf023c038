//! A whole cluster, written into a pack so that each part can be had again by itself.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{
    Block, Chunk, Cluster, Event, EventSource, Extent, Facts, File, Home, Kind, Label, Lazy, Log, Object, ObjectId,
    Pack, PackWriter, Place, SharedSpec, Shown, Store,
};
use crate::model::{FurtherGather, Subject};
use crate::tables::Tables;

/// By a log's path and section, the first line of each of its chunks and where that lies.
pub type Texts = HashMap<(String, u64), Vec<(u64, Extent)>>;

/// Where the parts of a cluster lie.
#[derive(Serialize, Deserialize)]
pub struct Layout {
    pub facts: Facts,
    #[serde(with = "super::as_json")]
    lacks: Vec<FurtherGather>,
    kinds: Vec<(Kind, Range<usize>, Extent)>,
    coverage: Extent,
    events: Extent,
    events_by_subject: Extent,
    logs: Extent,
    audit_texts: Extent,
    alerts: Extent,
    files: Extent,
}

/// Numbers what many rows share, so that it is written once and shared again when it is read.
struct Shared<K, V> {
    numbers: HashMap<K, usize>,
    values: Vec<V>,
}

impl<K: Hash + Eq, V> Shared<K, V> {
    fn new() -> Self {
        Self { numbers: HashMap::default(), values: Vec::new() }
    }

    fn number(&mut self, key: K, value: impl FnOnce() -> V) -> usize {
        *self.numbers.entry(key).or_insert_with(|| {
            self.values.push(value());
            self.values.len() - 1
        })
    }
}

impl Layout {
    pub fn object_count(&self) -> usize {
        self.kinds.iter().map(|(_, range, _)| range.len()).sum()
    }
}

impl Cluster {
    pub fn save(&self, pack: &PackWriter, texts: &Texts) -> Layout {
        let text = |path: &String, section| texts.get(&(path.clone(), section)).map_or(&[][..], Vec::as_slice);
        let files = self.files.iter().map(|file| (file.path(), file.root_length, file.block.save(pack)));
        let mut written = HashMap::default();
        let kind = |(kind, range): (&Kind, &Range<usize>)| {
            (kind.clone(), range.clone(), save_objects(self.of_kind(kind), pack, &mut written))
        };
        Layout {
            facts: self.facts.clone(),
            lacks: self.lacks.clone(),
            kinds: self.ranges.iter().map(kind).collect(),
            coverage: pack.put_value(&(&self.learned, &self.defined, &self.discovery, &self.ledger, &self.audit_logs)),
            events: save_events(&self.events, pack),
            events_by_subject: pack.put_value(&*self.events_by_subject),
            logs: pack.put_value(&Vec::from_iter(
                self.logs.iter().map(|log| (log, pack.put_value(&*log.digest), text(&log.path, log.section))),
            )),
            audit_texts: pack.put_value(&Vec::from_iter(self.audit_logs.iter().map(|path| text(path, 0)))),
            alerts: pack.put_value(&*self.alerts),
            files: pack.put_value(&Vec::from_iter(files)),
        }
    }

    /// Reads only the coverage. Each kind, digest and text is read when it is first used.
    pub fn restore(layout: &Layout, pack: &Arc<Pack>, tables: &Arc<Tables>) -> Self {
        let (learned, defined, discovery, ledger, audit_logs) = pack.value(layout.coverage).unwrap_or_default();
        let store = Store::default();
        let kind = |(kind, range, extent): &(Kind, Range<usize>, Extent)| {
            (kind.clone(), restore_objects(Arc::new(kind.clone()), range.start, store.clone(), pack, *extent))
        };
        let apart = Arc::new(BTreeMap::from_iter(layout.kinds.iter().map(kind)));
        let each_kind = Arc::clone(&apart);
        Self {
            objects: Lazy::new(move || each_kind.values().filter_map(Lazy::make).flatten().collect()),
            apart,
            ranges: layout.kinds.iter().map(|(kind, range, _)| (kind.clone(), range.clone())).collect(),
            tables: Arc::clone(tables),
            learned,
            defined,
            discovery,
            ledger,
            events: restore_events(pack, layout.events),
            events_by_subject: pack.lazy(layout.events_by_subject, |order, _| Some(order)),
            logs: pack.lazy(layout.logs, |logs: Vec<(Log, _, _)>, pack| {
                let whole = |(log, digest, text)| Log {
                    digest: pack.lazy(digest, |digest, _| Some(digest)),
                    text: chunks(text, pack),
                    ..log
                };
                Some(logs.into_iter().map(whole).collect())
            }),
            audit_logs,
            audit_texts: pack.lazy(layout.audit_texts, |all: Vec<_>, pack| {
                Some(all.into_iter().map(|text| chunks(text, pack)).collect())
            }),
            alerts: pack.lazy(layout.alerts, |alerts, _| Some(alerts)),
            files: pack.lazy(layout.files, move |files: Vec<(String, _, _)>, pack| {
                Some(
                    files
                        .into_iter()
                        .map(|(path, root, block)| File::new(path.into(), root, store.saved(pack, block)))
                        .collect(),
                )
            }),
            facts: layout.facts.clone(),
            lacks: layout.lacks.clone(),
            nodes_by_host: Default::default(),
            stored_secrets: Default::default(),
        }
    }
}

fn chunks(text: Vec<(u64, Extent)>, pack: &Arc<Pack>) -> Vec<Chunk> {
    text.into_iter().map(|(first_line, extent)| Chunk { first_line, pack: Arc::clone(pack), extent }).collect()
}

fn shared<T: ?Sized>(values: Vec<impl Into<Arc<T>>>) -> Vec<Arc<T>> {
    values.into_iter().map(Into::into).collect()
}

/// `written` has the blocks that are in the pack already, since a block can hold several kinds.
fn save_objects(objects: &[Object], pack: &PackWriter, written: &mut HashMap<usize, (Extent, usize)>) -> Extent {
    let (mut texts, mut blocks, mut homes) = (Shared::new(), Shared::new(), Shared::new());
    let rows = Vec::from_iter(objects.iter().map(|object| {
        let (Home { namespace, path, block, .. }, Place { line, range, hidden }) = (&*object.home, &object.place);
        let mut number = |block: &Block| {
            blocks.number(block.identity(), || *written.entry(block.identity()).or_insert_with(|| block.save(pack)))
        };
        let home = || ([&**namespace, &**path].map(|text| texts.number(text, || text)), number(block));
        let home = homes.number(Arc::as_ptr(&object.home), home);
        let spec = object.shared_spec().map(|spec| (number(&spec.block), &spec.blanks));
        (object.name(), object.uid(), home, (line, range, hidden), spec, object.shown())
    }));
    pack.put_value(&(texts.values, blocks.values, homes.values, rows))
}

type HomeRow = ([usize; 2], usize);
type ObjectRow =
    (String, String, usize, (u32, Range<u32>, Range<u32>), Option<(usize, Range<u32>)>, Option<Box<Shown>>);

fn restore_objects(kind: Arc<Kind>, first: usize, store: Store, pack: &Arc<Pack>, extent: Extent) -> Lazy<Vec<Object>> {
    pack.lazy(extent, move |(texts, blocks, homes, rows): (Vec<String>, Vec<_>, Vec<_>, Vec<_>), pack| {
        let texts = shared::<str>(texts);
        let blocks: Vec<_> = blocks.into_iter().map(|block| store.saved(pack, block)).collect();
        let home = |(words, block): HomeRow| {
            let [namespace, path] = words.map(|at| texts.get(at).cloned());
            let (kind, block) = (Arc::clone(&kind), blocks.get(block)?.clone());
            Some(Arc::new(Home { kind, namespace: namespace?, path: path?, block }))
        };
        let homes: Vec<_> = homes.into_iter().map(home).collect::<Option<_>>()?;
        let object = |(row, id): (ObjectRow, u32)| {
            let (name, uid, home, (line, range, hidden), spec, shown) = row;
            let spec = spec.and_then(|(block, blanks)| Some(SharedSpec::new(blocks.get(block)?.clone(), blanks)));
            let (home, place) = (Arc::clone(homes.get(home)?), Place { line, range, hidden });
            let mut object = Object::new(home, Label::new(&name, &uid), place, spec);
            object.id = ObjectId(id);
            if let Some(shown) = shown {
                object.set_shown(*shown);
            }
            Some(object)
        };
        rows.into_iter().zip(first as u32..).map(object).collect()
    })
}

fn save_events(events: &[Event], pack: &PackWriter) -> Extent {
    let (mut texts, mut subjects, mut sources) = (Shared::new(), Shared::new(), Shared::new());
    let rows = Vec::from_iter(events.iter().map(|event| {
        let Event { object, about, about_uid, source, warning, reason, message, count, first, last, host, line } =
            event;
        let words = [about_uid, reason, message, host].map(|text| texts.number(text, || &**text));
        let source = sources.number(source, || [&*source.path, &source.namespace, &source.component]);
        (subjects.number(about, || &**about), source, words, (object, warning, count, first, last, line))
    }));
    pack.put_value(&(texts.values, subjects.values, sources.values, rows))
}

fn restore_events(pack: &Arc<Pack>, extent: Extent) -> Lazy<Vec<Event>> {
    pack.lazy(extent, |(texts, subjects, sources, rows): (Vec<String>, Vec<Subject>, Vec<[String; 3]>, Vec<_>), _| {
        let (texts, subjects) = (shared::<str>(texts), shared::<Subject>(subjects));
        let sources = sources.into_iter().map(|words| words.map(Arc::from));
        let sources = Vec::from_iter(
            sources.map(|[path, namespace, component]| Arc::new(EventSource { path, namespace, component })),
        );
        let event =
            |(about, source, words, (object, warning, count, first, last, line)): (usize, usize, [usize; 4], _)| {
                let [about_uid, reason, message, host] = words.map(|at| texts.get(at).cloned().unwrap_or_default());
                let (about, source) = (subjects.get(about)?.clone(), sources.get(source)?.clone());
                Some(Event {
                    object,
                    about,
                    about_uid,
                    source,
                    warning,
                    reason,
                    message,
                    count,
                    first,
                    last,
                    host,
                    line,
                })
            };
        rows.into_iter().map(event).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::{Draft, Parts};
    use crate::logs::PatternSet;
    use crate::time::Timestamp;

    #[test]
    fn one_kind_is_restored_without_the_others_and_times_keep_their_fractions() {
        let block = Store::default().pack("a: 1\nb: 2\n");
        let draft = |(kind, range)| {
            let (kind, block) = (Arc::new(Kind::parse(kind)), block.clone());
            let home = Arc::new(Home { kind, namespace: "".into(), path: "all.yaml".into(), block });
            let object = Object::new(home, Label::new("x", ""), Place { line: 1, range, hidden: 0..0 }, None);
            Draft { object, resource_version: 0, event: None, defines: None }
        };
        let facts = Facts { gathered_at: Some(Timestamp::from_micros(1_000_001)), ..Facts::default() };
        let parts = Parts { objects: [("Node", 0..5), ("Pod", 5..10)].map(draft).into(), facts, ..Parts::default() };
        let writer = PackWriter::new(tempfile::tempfile().unwrap());
        let layout = Cluster::new(parts, &PatternSet::new(Vec::new()).unwrap()).save(&writer, &Texts::default());
        let (pack, layout) = Pack::open(writer.finish(&layout).unwrap()).unwrap();

        let cluster = Cluster::restore(&layout, &pack, &Arc::default());
        assert_eq!(cluster.of_kind(&Kind::parse("Node"))[0].source(), "a: 1\n");
        assert!(cluster.objects.if_made().is_none() && cluster.apart[&Kind::parse("Pod")].if_made().is_none());
        assert_eq!(cluster.object(ObjectId(1)).source(), "b: 2\n");
        assert_eq!(cluster.facts().gathered_at.unwrap().micros(), 1_000_001);
    }
}
