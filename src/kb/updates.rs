//! What is published about OpenShift's updates, and our rules for the risks. Many analyses need neither, so they
//! are parsed on demand.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::mistake::{KnowledgeBaseError, Mistake, SourceFile};
use crate::expr::{Expression, Library, Names};

pub const GRAPH_FILE: &str = "update-graph.yaml";

/// The facts of the update graph's repository.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Graph {
    pub format: u32,
    /// As `2026-08-21`.
    pub date: String,
    pub streams: Vec<Stream>,
    /// Updates that were taken out of the graph.
    pub removed: Vec<Edges>,
    pub risks: Vec<Risk>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stream {
    pub name: String,
    /// The oldest release of the stream before, from which new releases of this one can be reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oldest_source: Option<String>,
    /// The patch numbers of its supported releases, in order.
    pub patches: Vec<u32>,
    /// For each of those, the newest patch number that the stream before had a week later. Empty if that is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub newest_sources: Vec<u32>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub name: String,
    pub url: Option<String>,
    pub edges: Vec<Edges>,
}

/// The updates from any release that fits a regex to any of some releases.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Edges {
    pub from: String,
    /// Who is exposed: `always`, or the fingerprint of a query. The first that can be decided counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    pub to: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RisksFile {
    format: u32,
    #[serde(default)]
    rules: BTreeMap<String, String>,
    #[serde(default)]
    lasting: BTreeMap<String, String>,
    #[serde(default)]
    harms: BTreeMap<String, String>,
}

pub struct Sources {
    graphs: Vec<SourceFile>,
    risks: Vec<(SourceFile, Library)>,
    loaded: OnceLock<Result<UpdateRisks, KnowledgeBaseError>>,
}

pub struct UpdateRisks {
    pub graph: Graph,
    /// By the fingerprint of the query that each stands for.
    pub rules: HashMap<String, Expression>,
    /// Who stays exposed for as long as the release runs, by the name of the risk.
    pub lasting: HashMap<String, Expression>,
    /// What goes wrong, as a clause, by the name of the risk.
    pub harms: BTreeMap<String, String>,
}

impl Sources {
    pub(super) fn of(folders: &[Folder], bundled: &Library, own: &Library) -> Self {
        let risks = folders.iter().flat_map(|folder| {
            let library = if folder.is_private { own } else { bundled };
            folder.on("update-risks").map(move |file| (file.clone(), library.clone()))
        });
        Self {
            graphs: folders.iter().flat_map(|folder| folder.on("update-graph")).cloned().collect(),
            risks: risks.collect(),
            loaded: OnceLock::new(),
        }
    }

    /// False if no risk is declared for the release, which can be seen without parsing.
    pub fn may_name(&self, release: &str) -> bool {
        self.graphs.iter().any(|file| file.text.contains(release))
    }

    pub fn load(&self) -> Result<&UpdateRisks, &KnowledgeBaseError> {
        self.loaded.get_or_init(|| self.parse()).as_ref()
    }

    /// Of several graphs the newest counts, so that an old import does not outlive a new release.
    fn parse(&self) -> Result<UpdateRisks, KnowledgeBaseError> {
        let graphs = self.graphs.iter().map(read_graph).collect::<Result<Vec<_>, _>>()?;
        let lacking =
            || SourceFile { path: GRAPH_FILE.into(), text: "".into() }.mistake_at(1, 1, "it is missing".into());
        let graph = graphs.into_iter().max_by(|a, b| a.date.cmp(&b.date)).ok_or_else(lacking)?;
        let (mut rules, mut lasting, mut harms) = (HashMap::new(), HashMap::new(), BTreeMap::new());
        for (file, library) in &self.risks {
            let spec: RisksFile = file.parse()?;
            file.check_format(spec.format)?;
            for (part, sources, compiled) in
                [("rules", spec.rules, &mut rules), ("lasting", spec.lasting, &mut lasting)]
            {
                for (key, source) in sources {
                    let rule = Expression::compile(&source, &Names::default(), library)
                        .map_err(|error| file.bad_expression(&format!("{part}.{key}"), error))?;
                    compiled.insert(key, rule);
                }
            }
            harms.extend(spec.harms);
        }
        Ok(UpdateRisks { graph, rules, lasting, harms })
    }
}

fn read_graph(file: &SourceFile) -> Result<Graph, Mistake> {
    let graph: Graph = file.parse()?;
    file.check_format(graph.format)?;
    let mut all = graph.risks.iter().flat_map(|risk| &risk.edges).chain(&graph.removed);
    match all.find(|edges| regex_syntax::parse(&edges.from).is_err()) {
        Some(edges) => Err(file.mistake("", &edges.from, "`from` is no regular expression")),
        None => Ok(graph),
    }
}

impl Edges {
    /// As the update service reads them: a version counts with its architecture, and the regex is not anchored.
    pub fn hold(&self, from: &str, to: &str, architecture: &str) -> bool {
        self.lead_to(to, architecture)
            && Regex::new(&self.from).is_ok_and(|regex| regex.is_match(&format!("{from}+{architecture}")))
    }

    pub fn lead_to(&self, release: &str, architecture: &str) -> bool {
        self.to
            .iter()
            .any(|it| it.strip_suffix(architecture).and_then(|it| it.strip_suffix('+')).unwrap_or(it) == release)
    }
}

impl Graph {
    /// The rule of a risk to which every cluster is exposed.
    pub const ALWAYS: &str = "always";

    pub fn stream(&self, stream: crate::version::Stream) -> Option<&Stream> {
        self.streams.iter().find(|it| it.name == stream.to_string())
    }
}
