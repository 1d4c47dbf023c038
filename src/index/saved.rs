//! A cluster's objects and coverage, written down so that they can be had again without reading the bundle.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Cluster, Key, Kind, Object, ObjectId, Place, Shelf, Store};

#[derive(Default, Serialize, Deserialize)]
struct Objects<'a> {
    #[serde(borrow)]
    paths: Vec<&'a str>,
    block_lengths: Vec<usize>,
    runs: Vec<Run<'a>>,
}

/// The objects of one kind in one namespace.
#[derive(Serialize, Deserialize)]
struct Run<'a> {
    kind: Kind,
    namespace: &'a str,
    objects: Vec<Entry<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Entry<'a> {
    name: &'a str,
    uid: &'a str,
    path: usize,
    line: u32,
    block: usize,
    range: Range<usize>,
}

impl Cluster {
    /// Hands each block of packed text to `shelve`, in the order of their numbers, and returns all the rest.
    pub fn save(&self, mut shelve: impl FnMut(&[u8])) -> postcard::Result<Vec<u8>> {
        let mut saved = Objects::default();
        let (mut paths, mut blocks) = (HashMap::default(), HashMap::default());
        for run in self.objects.chunk_by(|a, b| (a.kind(), a.namespace()) == (b.kind(), b.namespace())) {
            let mut objects = Vec::with_capacity(run.len());
            for object in run {
                let Place { path, line, block, range } = &object.place;
                let path = *paths.entry(&**path).or_insert_with(|| {
                    saved.paths.push(path);
                    saved.paths.len() - 1
                });
                let block = *blocks.entry(block.identity()).or_insert_with(|| {
                    shelve(&block.packed());
                    saved.block_lengths.push(block.length());
                    saved.block_lengths.len() - 1
                });
                let (name, uid) = (object.name(), object.uid());
                objects.push(Entry { name, uid, path, line: *line, block, range: range.clone() });
            }
            saved.runs.push(Run { kind: run[0].kind().clone(), namespace: run[0].namespace(), objects });
        }
        postcard::to_stdvec(&(saved, &self.catalog, &self.defined, &self.discovery, &self.ledger))
    }

    /// The objects and coverage that `save` wrote, with nothing else: no events, logs, alerts, files or facts.
    /// An object's text is fetched from `shelf` when it is first read.
    pub fn restore(bytes: &[u8], shelf: &Arc<dyn Shelf>) -> Option<Self> {
        let (saved, catalog, defined, discovery, ledger): (Objects<'_>, _, _, _, _) =
            postcard::from_bytes(bytes).ok()?;
        let mut cluster = Self { catalog, defined, discovery, ledger, ..Self::default() };
        let store = Store::default();
        let paths: Vec<Arc<str>> = saved.paths.into_iter().map(Arc::from).collect();
        let blocks: Vec<_> = saved
            .block_lengths
            .iter()
            .enumerate()
            .map(|(number, &length)| store.shelved(shelf, number, length))
            .collect();
        cluster.objects.reserve_exact(saved.runs.iter().map(|run| run.objects.len()).sum());
        for Run { kind, namespace, objects } in saved.runs {
            let start = cluster.objects.len();
            cluster.ranges.entry(kind.clone()).or_insert(start..start).end += objects.len();
            let (kind, namespace) = (Arc::new(kind), Arc::<str>::from(namespace));
            for Entry { name, uid, path, line, block, range } in objects {
                let key = Key { kind: kind.clone(), namespace: namespace.clone(), name: name.into(), uid: uid.into() };
                let place = Place { path: paths.get(path)?.clone(), line, block: blocks.get(block)?.clone(), range };
                let mut object = Object::new(key, place);
                object.id = ObjectId(u32::try_from(cluster.objects.len()).ok()?);
                cluster.objects.push(object);
            }
        }
        Some(cluster)
    }
}
