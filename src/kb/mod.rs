//! Loads, checks and compiles signatures into an immutable set. Knows nothing of archives.

mod command;
mod compile;
mod exposure;
mod finalizers;
mod fixes;
mod folder;
mod glossary;
mod harm;
mod mistake;
mod operation;
mod product;
mod program;
mod reference;
mod relation;
mod retired;
mod shell;
mod signature;
mod spec;
mod tables;
mod updates;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;

pub use command::{Act, Change, Command, Target, change_in_prose};
pub use exposure::Standing;
pub use fixes::{Fix, backports, backports_of, table_date};
pub use folder::{SURVIVORS, walk_folder};
pub use glossary::{Family, Glossary, Reading, Worth};
pub use harm::Harm;
pub use mistake::{KnowledgeBaseError, Mistake, SourceFile};
pub use operation::RestsOn;
pub use product::{Collected, Product, ProductTests};
pub use reference::parse as parse_reference;
pub use relation::{MENTIONS, OWNS, Relation, Relations, Witness, is_of_kinds};
pub use signature::{CONDITION_SLOT, Clause, Globs, MESSAGE_SLOT, Search, Signature, USUALLY_FRESH};
pub use spec::{Many, Pairs, Question, SignatureSpec, is_valid_id};
#[cfg(test)]
pub use tables::bundled_tables;
pub use tables::load_tables;
pub use updates::{Edges, GRAPH_FILE, Graph, Risk, Stream, UpdateRisks};

use self::compile::{Vocabulary, compile};
use self::folder::Folder;
use crate::expr::{Expression, Library, Names};
use crate::logs::{PatternId, PatternSet, PatternSpec, Scope, wording};
use crate::tables::Tables;
use crate::text::fingerprint;
use crate::tickets::Store;
use crate::version::Range;

const UNUSED: &str =
    "this file is not read: it lies outside signatures/, has a reserved name, or is cases without a signature";

/// The signatures that an analysis tries. Load it once, and share it between any number of analyses and threads.
pub struct KnowledgeBase {
    /// In the order of their ids.
    pub(crate) signatures: Vec<Signature>,
    pub(crate) tables: Arc<Tables>,
    pub(crate) products: Vec<Product>,
    /// One for each product.
    pub(crate) product_tests: Vec<ProductTests>,
    pub(crate) relations: Relations,
    pub(crate) harms: Vec<Harm>,
    pub(crate) glossary: Glossary,
    /// The tickets of each private folder that has any.
    pub(crate) imports: Vec<Store>,
    pub(crate) patterns: PatternSet,
    pub(crate) regexes: Vec<String>,
    /// The objects and files in which some clause looks for a wording.
    pub(crate) worded: Vec<Search>,
    /// The workload of `self`: what findings are grouped by unless a signature says otherwise.
    pub(crate) workload: Expression,
    /// What is odd in the private folders, but no reason to stop a pipeline.
    pub(crate) remarks: Vec<Mistake>,
    /// For each folder, its list of the keys and clauses that no case holds yet.
    pub(crate) survivors: Vec<Option<SourceFile>>,
    /// The ids that bundled signatures once had, each with why it went.
    pub(crate) retired: BTreeMap<String, String>,
    pub(crate) updates: updates::Sources,
    measures: HashMap<String, std::ops::Range<PatternId>>,
    runbooks: Option<SourceFile>,
    version: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FunctionsFile {
    format: u32,
    functions: Pairs<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProductsFile {
    format: u32,
    products: Vec<Product>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DisabledFile {
    format: u32,
    signatures: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MeasuresFile {
    format: u32,
    measures: Pairs<MeasureSpec>,
}

/// Log lines that reports and views count, whether or not they make a finding.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct MeasureSpec {
    log: Many,
    namespace: Many,
    pod: Many,
    container: Many,
    unit: Many,
    measure: Option<String>,
}

impl KnowledgeBase {
    /// The bundled signatures, with those in each of `private` added. A private signature replaces one of the same id.
    pub fn load(private: &[PathBuf]) -> Result<Self, KnowledgeBaseError> {
        Self::load_onto(Library::lazy(), private)
    }

    /// The bundled knowledge alone. It finds mistakes in the expressions too, by compiling them all.
    pub(crate) fn load_and_check() -> Result<Self, KnowledgeBaseError> {
        Self::load_onto(Library::default(), &[])
    }

    fn load_onto(library: Library, private: &[PathBuf]) -> Result<Self, KnowledgeBaseError> {
        let folders = Folder::all(private)?;
        let unused = folders[1..].iter().flat_map(|folder| folder.unused(&folders[0]));
        let mut remarks: Vec<_> = unused.map(|file| file.mistake_at(1, 1, UNUSED.into())).collect();
        let (tables, common) = rayon::join(|| tables::read(&folders, &mut remarks), || Common::read(library, &folders));
        let (tables, Common { bundled, own, products, relations, harms }) = (tables?, common?);
        let (products, product_tests): (Vec<_>, Vec<_>) = products.into_iter().unzip();

        let vocabularies = [false, true].map(|is_private| Vocabulary {
            library: if is_private { &own } else { &bundled },
            products: products.iter().map(|product| product.id.as_str()).collect(),
            trackers: &tables.trackers,
            relations: relations.names(),
            harms: each_once(harms.iter().map(|harm| &harm.name)),
            operations: each_once(relations.operations.iter().map(|operation| &operation.name)),
        });
        let (mut signatures, mut patterns, mut mistakes) = (Vec::new(), Patterns::default(), Vec::new());
        let retired = retired::read(folders[0].on("retired"))?;
        let chosen = choose(&folders, &retired, &mut mistakes, &mut remarks)?;
        let compiled: Vec<_> =
            chosen.par_iter().map(|entry| compile(entry.file, &vocabularies[usize::from(entry.is_private)])).collect();
        for (entry, result) in chosen.iter().zip(compiled) {
            match result {
                Ok((signature, own)) => {
                    let patterns = patterns.add(entry.file, own);
                    signatures.push(Signature {
                        patterns,
                        cases: entry.cases.cloned(),
                        is_private: entry.is_private,
                        folder: entry.folder,
                        ..signature
                    });
                }
                Err(found) => mistakes.extend(found),
            }
        }
        let measures = read_measures(folders.iter().flat_map(|folder| folder.on("measures")), &mut patterns)?;
        let regexes = patterns.specs.iter().map(|spec| spec.regex.clone()).collect();
        let hashes = || Vec::from_iter(folders.iter().map(|folder| fingerprint(folder.knowledge())));
        let (patterns, hashes) = rayon::join(|| patterns.finish(), hashes);
        let patterns = patterns.map_err(|mistake| mistakes.push(mistake));
        let (Ok(patterns), true) = (patterns, mistakes.is_empty()) else { return Err(KnowledgeBaseError(mistakes)) };

        let workload = Expression::compile("workload(self)", &Names::default(), &bundled)
            .map_err(|error| SourceFile { path: "functions.yaml".into(), text: "".into() }.bad_expression("", error))?;
        let imports = fixes::open_imports(private)?;
        let version = hashes.into_iter().chain(imports.iter().map(Store::version)).collect::<Vec<_>>().join("+");
        let runbooks = folders[0].get("runbooks.tsv").cloned();
        let clauses = signatures.iter().filter(|it| !it.patterns.is_empty()).flat_map(Signature::all_clauses);
        let worded = clauses
            .filter(|it| !it.patterns.is_empty() && matches!(it.search, Search::Objects { .. } | Search::File(_)));
        Ok(Self {
            worded: worded.map(|clause| clause.search.clone()).collect(),
            signatures,
            tables,
            products,
            product_tests,
            relations,
            harms,
            glossary: Glossary::load(&folders)?,
            imports,
            patterns,
            regexes,
            workload,
            remarks,
            survivors: folders.iter().map(|folder| folder.get(SURVIVORS).cloned()).collect(),
            retired,
            updates: updates::Sources::of(&folders, &bundled, &own),
            measures,
            runbooks,
            version,
        })
    }

    /// A hash of the bundled knowledge, followed by one for each private folder and each import.
    pub fn version(&self) -> &str {
        &self.version
    }

    pub(crate) fn bundled_version() -> String {
        fingerprint(Folder::bundled().knowledge())
    }

    /// Shows the text of each bundled file that a report can quote.
    pub(crate) fn each_bundled_text(visit: impl FnMut(&str)) {
        Folder::bundled().knowledge().for_each(visit);
    }

    pub(crate) fn signature(&self, id: &str) -> Option<&Signature> {
        self.signatures.iter().find(|signature| signature.id == id)
    }

    /// The patterns of an entry in `measures.yaml`.
    pub(crate) fn measure(&self, name: &str) -> std::ops::Range<PatternId> {
        self.measures.get(name).cloned().unwrap_or_default()
    }

    pub(crate) fn runbook(&self, alert: &str) -> Option<&str> {
        self.runbooks.as_ref()?.text.lines().find_map(|line| line.strip_prefix(alert)?.strip_prefix('\t'))
    }
}

impl fmt::Debug for KnowledgeBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KnowledgeBase").field("version", &self.version).finish_non_exhaustive()
    }
}

impl From<Mistake> for KnowledgeBaseError {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

fn each_once<'a>(names: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    names.map(String::as_str).collect::<BTreeSet<_>>().into_iter().collect()
}

/// What signatures refer to, apart from the tables.
struct Common {
    bundled: Library,
    own: Library,
    products: Vec<(Product, ProductTests)>,
    relations: Relations,
    harms: Vec<Harm>,
}

impl Common {
    fn read(library: Library, folders: &[Folder]) -> Result<Self, Mistake> {
        // The bundled knowledge never calls a private function, so a team's names cannot change what it means.
        let bundled = read_functions(library, folders[0].on("functions"))?;
        let own = read_functions(bundled.extended(), folders[1..].iter().flat_map(|folder| folder.on("functions")))?;
        let (mut products, mut relations) = (Vec::new(), Relations::default());
        for folder in folders {
            let library = if folder.is_private { &own } else { &bundled };
            folder.on("products").try_for_each(|file| add_products(&mut products, file, library))?;
            relations.overlay(folder.on("relations"), library)?;
        }
        let harms = harm::read(folders[0].on("harms"), &bundled)?;
        Ok(Self { bundled, own, products, relations, harms })
    }
}

struct ChosenFile<'a> {
    file: &'a SourceFile,
    cases: Option<&'a SourceFile>,
    is_private: bool,
    folder: usize,
}

/// The signature files in force: a later folder replaces or switches off an earlier one's.
fn choose<'a>(
    folders: &'a [Folder],
    retired: &BTreeMap<String, String>,
    mistakes: &mut Vec<Mistake>,
    remarks: &mut Vec<Mistake>,
) -> Result<Vec<ChosenFile<'a>>, Mistake> {
    let mut chosen = BTreeMap::new();
    for (position, folder) in folders.iter().enumerate() {
        let mut own = HashMap::new();
        for (id, file, cases) in folder.signatures() {
            if let Some(twin) = own.insert(id, &file.path) {
                mistakes.push(file.mistake("id", id, format!("{twin} has the same id")));
            }
            chosen.insert(id, ChosenFile { file, cases, is_private: folder.is_private, folder: position });
        }
        for file in folder.on("disabled") {
            let disabled: DisabledFile = file.parse()?;
            file.check_format(disabled.format)?;
            for id in &disabled.signatures {
                if chosen.remove(id.as_str()).is_none() && !retired.contains_key(id) {
                    remarks.push(file.mistake("signatures", id, format!("there is no signature `{id}` to switch off")));
                }
            }
        }
    }
    Ok(chosen.into_values().collect())
}

fn read_functions<'a>(mut library: Library, files: impl Iterator<Item = &'a SourceFile>) -> Result<Library, Mistake> {
    for file in files {
        let spec: FunctionsFile = file.parse()?;
        file.check_format(spec.format)?;
        for (heading, body) in &spec.functions.0 {
            let place = format!("functions.{heading}");
            let parts = heading.strip_suffix(')').and_then(|heading| heading.split_once('('));
            let (name, parameters) = parts.ok_or_else(|| file.mistake(&place, "", "write `name(a, b): expression`"))?;
            let parameters: Vec<_> =
                parameters.split([',', ' ']).filter(|p| !p.is_empty()).map(str::to_owned).collect();
            library.define(name, parameters, body).map_err(|error| file.bad_expression(&place, error))?;
        }
    }
    Ok(library)
}

fn add_products(
    products: &mut Vec<(Product, ProductTests)>,
    file: &SourceFile,
    library: &Library,
) -> Result<(), Mistake> {
    let spec: ProductsFile = file.parse()?;
    file.check_format(spec.format)?;
    for (n, product) in spec.products.into_iter().enumerate() {
        let compile = |key: &str, source: Option<&String>| {
            let compiled = source.map(|source| Expression::compile(source, &Names::default(), library)).transpose();
            compiled.map_err(|error| file.bad_expression(&format!("products.{n}.{key}"), error))
        };
        let version = compile("version", product.version.as_ref())?;
        let is_elsewhere = compile("elsewhere", product.elsewhere.as_ref().map(|elsewhere| &elsewhere.when))?;
        for (range, _) in product.images.0.iter().filter(|(range, _)| range != "any") {
            Range::parse(range).map_err(|why| file.mistake(&format!("products.{n}.images"), range, why))?;
        }
        products.retain(|(known, _)| known.id != product.id);
        products.push((product, ProductTests { version, is_elsewhere }));
    }
    Ok(())
}

fn read_measures<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
    patterns: &mut Patterns<'a>,
) -> Result<HashMap<String, std::ops::Range<PatternId>>, Mistake> {
    let mut measures = HashMap::new();
    for file in files {
        let spec: MeasuresFile = file.parse()?;
        file.check_format(spec.format)?;
        for (name, MeasureSpec { log, namespace, pod, container, unit, measure }) in spec.measures.0 {
            let scope =
                Scope { logs: true, namespaces: namespace.0, pods: pod.0, containers: container.0, units: unit.0 };
            let pattern = |text: &String| {
                let pattern = wording::to_pattern(text, &|_| true);
                (PatternSpec { scope: scope.clone(), measure: measure.clone(), ..pattern }, format!("measures.{name}"))
            };
            let ids = patterns.add(file, log.iter().map(pattern).collect());
            measures.insert(name, ids);
        }
    }
    Ok(measures)
}

/// The patterns of all files, on their way into one set.
#[derive(Default)]
struct Patterns<'a> {
    specs: Vec<PatternSpec>,
    places: Vec<(&'a SourceFile, String)>,
}

impl<'a> Patterns<'a> {
    fn add(&mut self, file: &'a SourceFile, patterns: Vec<compile::PlacedPattern>) -> std::ops::Range<PatternId> {
        let start = self.specs.len() as PatternId;
        for (spec, place) in patterns {
            self.specs.push(spec);
            self.places.push((file, place));
        }
        start..self.specs.len() as PatternId
    }

    fn finish(self) -> Result<PatternSet, Mistake> {
        PatternSet::new(self.specs).map_err(|error| {
            let (file, place) = &self.places[error.index];
            file.mistake(place, "", error.message)
        })
    }
}
