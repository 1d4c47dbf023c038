//! Checks a signature's file and turns it into something to run. It reports every mistake that it finds.

use std::path::Path;

use chrono::TimeDelta;

use super::exposure::{Exposure, FixedRelease, Merge};
use super::mistake::{Mistake, SourceFile};
use super::reference;
use super::signature::{Advice, Clause, Globs, Search, Signature, USUALLY_FRESH, standing_names};
use super::spec::{ClauseSpec, Many, RowSpec, SignatureSpec, is_valid_id};
use crate::expr::{Expression, Library, Names, TABLE, Template};
use crate::index::Kind;
use crate::logs::{PatternId, PatternSpec, Scope, wording};
use crate::model::{Confidence, Reference};
use crate::tables::Tracker;
use crate::text::closest;
use crate::time::parse_duration;
use crate::version::{Range, Version};

/// What a signature may refer to.
pub struct Vocabulary<'a> {
    pub library: &'a Library,
    pub products: Vec<&'a str>,
    pub trackers: &'a [Tracker],
    pub relations: Vec<&'a str>,
    pub harms: Vec<&'a str>,
    pub operations: Vec<&'a str>,
}

/// A pattern, with the place in its file to blame if it does not compile.
pub type PlacedPattern = (PatternSpec, String);

pub fn compile(
    file: &SourceFile,
    vocabulary: &Vocabulary<'_>,
) -> Result<(Signature, Vec<PlacedPattern>), Vec<Mistake>> {
    let mut spec: SignatureSpec = file.parse().map_err(|mistake| vec![mistake])?;
    let mistakes = file.check_format(spec.format).err().into_iter().collect();
    let (has_table, unread_table) = (!spec.table.is_empty(), std::mem::take(&mut spec.table));
    let mut compiler =
        Compiler { file, vocabulary, names: standing_names(), has_table, unread_table, wordings: Vec::new(), mistakes };
    let signature = compiler.signature(spec);
    let Compiler { names, wordings, mistakes, .. } = compiler;
    let pattern = |Wording { text, scope, measure, place }| {
        (PatternSpec { scope, measure, ..wording::to_pattern(&text, &|name| names.is_used(name)) }, place)
    };
    signature.filter(|_| mistakes.is_empty()).map(|s| (s, wordings.into_iter().map(pattern).collect())).ok_or(mistakes)
}

struct Compiler<'a> {
    file: &'a SourceFile,
    vocabulary: &'a Vocabulary<'a>,
    names: Names,
    has_table: bool,
    /// Its conditions are compiled at the first clause that reads it, and can use what those above found.
    unread_table: Vec<RowSpec>,
    wordings: Vec<Wording>,
    mistakes: Vec<Mistake>,
}

struct Wording {
    text: String,
    scope: Scope,
    measure: Option<String>,
    place: String,
}

impl Compiler<'_> {
    fn signature(&mut self, spec: SignatureSpec) -> Option<Signature> {
        let stem = Path::new(&self.file.path).file_stem().and_then(|stem| stem.to_str()?.rsplit('\\').next());
        if stem != Some(&spec.id) || !is_valid_id(&spec.id) {
            self.refuse("id", &spec.id, "an id is made of a-z, 0-9 and dashes, and is the name of its file");
        }
        if spec.clauses.iter().all(|clause| clause.optional) {
            self.refuse("match", "", "a signature needs a clause that is not optional");
        }
        if spec.at_least == Some(0) {
            self.refuse("at_least", "", "a finding has at least one workload");
        }
        if spec.summary.as_ref().is_some_and(|it| it.contains("{{") || it.trim().lines().count() != 1) {
            self.refuse("summary", "", "a summary is one line of plain text, with nothing to fill in");
        }
        let product = self.one_of("product", "product", &spec.product, &self.vocabulary.products);
        for relation in spec.follows.iter() {
            self.one_of("follows", "relation", relation, &self.vocabulary.relations);
        }
        for operation in spec.during.iter() {
            self.one_of("during", "operation", operation, &self.vocabulary.operations);
        }
        let (exposure, refs) = (self.exposure(&spec), self.references(&spec));
        let clauses = self.clauses("match", &spec.clauses);
        if !self.unread_table.is_empty() {
            self.refuse(TABLE, "", "no clause reads the table; add `each: table`");
        }
        let (title, cause) = (self.template("title", &spec.title), self.template("cause", &spec.cause));
        let workaround = spec.workaround.as_ref().and_then(|advice| {
            let commands = self.templates("workaround.commands", &advice.commands);
            for word in advice.fill_in.iter().filter(|word| !advice.commands.iter().any(|it| it.contains(*word))) {
                self.refuse("workaround.fill_in", word, format!("no command has `{word}`"));
            }
            for harm in advice.despite.iter() {
                self.one_of("workaround.despite", "harm", harm, &self.vocabulary.harms);
            }
            if advice.read_only.iter().any(|start| start.trim().is_empty()) {
                self.refuse("workaround.read_only", "", "name a program, and perhaps its verb");
            }
            let risk = advice.risk.as_ref().and_then(|risk| self.template("workaround.risk", risk));
            Some(Advice {
                text: self.template("workaround.text", &advice.text)?,
                commands,
                fill_in: advice.fill_in.to_vec(),
                read_only: advice.read_only.to_vec(),
                despite: advice.despite.to_vec(),
                risk,
                untested: advice.untested,
            })
        });
        Some(Signature {
            subjects: spec.subjects.iter().filter_map(|source| self.expression("subjects", source)).collect(),
            group_by: spec.group_by.and_then(|source| self.template("group_by", &source)),
            since: spec.since.and_then(|source| self.expression("since", &source)),
            critical_if: spec.critical_if.and_then(|source| self.expression("critical_if", &source)),
            info_if: spec.info_if.and_then(|source| self.expression("info_if", &source)),
            blocks_update: spec.blocks_update.and_then(|it| self.expression("blocks_update", &it.source()?)),
            risks_update: spec.risks_update.and_then(|it| self.expression("risks_update", &it.source()?)),
            only_for: spec.only_for,
            show: spec.show.iter().filter_map(|source| self.expression("show", source)).collect(),
            grace: self.duration("grace", spec.grace.as_deref()),
            during: spec.during.0,
            fresh: self.duration("fresh", spec.fresh.as_deref()).unwrap_or(USUALLY_FRESH),
            id: spec.id,
            file: self.file.clone(),
            cases: None,
            is_private: false,
            folder: 0,
            title: title?,
            summary: spec.summary.map(|summary| summary.trim().to_owned()),
            class: spec.class,
            severity: spec.severity,
            confidence: spec.confidence.unwrap_or(Confidence::Confirmed),
            confidence_if_pasted: spec.confidence_if_pasted.unwrap_or(Confidence::Likely),
            product: product?,
            exposure,
            clauses,
            variables: self.names.by_slot(),
            patterns: 0..0,
            at_least: spec.at_least.unwrap_or(1),
            follows: spec.follows.0,
            latent: spec.latent,
            harmless_alone: spec.harmless_alone,
            fallback: spec.fallback,
            cause: cause?,
            workaround,
            fix: spec.fix.map(|fix| fix.trim().to_owned()),
            refs,
            source: spec.source,
        })
    }

    fn exposure(&mut self, spec: &SignatureSpec) -> Exposure {
        let version = |text: &str| Version::parse(text).ok_or_else(|| format!("`{text}` is not a version"));
        let mut exposure = Exposure::default();
        for text in spec.affected.iter() {
            exposure.affected.extend(self.checked("affected", text, Range::parse(text)));
        }
        for text in spec.fixed_in.iter() {
            let fixed = FixedRelease::parse(text)
                .ok_or_else(|| format!("`{text}` is not a version; write `4.15.2` or `4.15.2 inferred`"));
            exposure.fixed.extend(self.checked("fixed_in", text, fixed));
        }
        for merge in &spec.merged {
            let branch =
                (merge.branch != "main").then(|| self.checked("merged", &merge.branch, version(&merge.branch)));
            if let Some(date) =
                merge.date.as_ref().filter(|date| date.len() != 10 || date.parse::<chrono::NaiveDate>().is_err())
            {
                self.refuse("merged", date, "write the date as 2024-05-17");
            }
            let stream = branch.flatten().map(|version| version.stream);
            exposure.merges.push(Merge { stream, reference: merge.reference.clone(), date: merge.date.clone() });
        }
        exposure
    }

    fn references(&mut self, spec: &SignatureSpec) -> Vec<Reference> {
        let merged = spec.merged.iter().filter_map(|merge| Some(("merged", merge.reference.as_ref()?)));
        let mut refs: Vec<Reference> = Vec::new();
        for (place, text) in spec.refs.iter().map(|text| ("refs", text)).chain(merged) {
            let parsed = self.checked(place, text, reference::parse(text, self.vocabulary.trackers));
            let fresh = parsed.filter(|new| refs.iter().all(|old| old.id != new.id));
            refs.extend(fresh);
        }
        refs
    }

    fn clauses(&mut self, place: &str, specs: &[ClauseSpec]) -> Vec<Clause> {
        specs.iter().enumerate().filter_map(|(n, spec)| self.clause(format!("{place}.{n}"), spec)).collect()
    }

    fn clause(&mut self, place: String, spec: &ClauseSpec) -> Option<Clause> {
        let head = self.head(&place, spec)?;
        let at = |key: &str| format!("{place}.{key}");
        let name = Globs(self.templates(&at("name"), if spec.pod.is_empty() { &spec.name } else { &spec.pod }));
        let namespace = Globs(self.templates(&at("namespace"), &spec.namespace));
        let container = Globs(self.templates(&at("container"), &spec.container));
        let units = spec.unit.to_vec();
        let scope = Scope {
            logs: head == "log",
            namespaces: namespace.fixed(),
            pods: name.fixed(),
            containers: container.fixed(),
            units: units.clone(),
        };
        let wordings = [("log", &spec.log), ("panic", &spec.panic), ("event", &spec.event), ("says", &spec.says)];
        let patterns = match wordings.into_iter().find(|(_, texts)| !texts.is_empty() && texts[..] != ["*"]) {
            Some((key, texts)) => self.wordings(&at(key), texts, &scope, spec.measure.as_deref()),
            None => 0..0,
        };
        let mut sources = spec.each.iter().chain(spec.bindings.0.iter().map(|(_, source)| source));
        let names_table = |source: &String| source.split(|c: char| !c.is_ascii_alphanumeric()).any(|it| it == TABLE);
        if self.has_table && sources.any(names_table) {
            self.read_table();
        }
        let search = match head {
            "object" => Search::Objects {
                kinds: spec.object.iter().filter(|kind| *kind != "*").map(|kind| self.kind(&at(head), kind)).collect(),
                conditions: spec.condition.iter().map(|text| split_condition(text)).collect(),
                fields: spec.at.to_vec(),
            },
            "missing" => Search::Missing(self.kind(&at(head), spec.missing.as_ref()?)),
            "event" => Search::Events { kinds: spec.kind.to_vec(), reasons: spec.reason.to_vec() },
            "log" => Search::Logs { container, units },
            "panic" => Search::Panics { container, units },
            "alert" => Search::Alerts(spec.alert.to_vec()),
            "file" => Search::File(spec.file.clone()?),
            "repeats" => Search::Repeats(spec.repeats.to_vec()),
            "pasted_error" => Search::PastedError,
            "each" => self.expression(&at(head), spec.each.as_ref()?).map_or(Search::Nothing, Search::Each),
            "let" => Search::Let(self.bindings(&at(head), &spec.bindings.0)),
            "any" => Search::Any(self.clauses(&at(head), &spec.any)),
            "all" => Search::All(self.clauses(&at(head), &spec.all)),
            "not" => Search::Not(self.clauses(&at(head), &spec.not)),
            _ => Search::Nothing,
        };
        let variable = spec.alias.clone().unwrap_or_else(|| match &search {
            Search::Objects { kinds, .. } if kinds.len() == 1 => variable_for(&kinds[0].kind),
            Search::Missing(kind) => variable_for(&kind.kind),
            Search::Each(_) => "item".to_owned(),
            Search::Repeats(_) => "log".to_owned(),
            _ => head.to_owned(),
        });
        let condition = spec.condition_on_self.as_deref().filter(|_| !spec.pasted_only);
        Some(Clause {
            slot: self.declare(&at("as"), &variable),
            condition: condition.and_then(|source| self.expression(&at("where"), source)),
            within: self.duration(&at("within"), spec.within.as_deref()),
            count: spec.count.unwrap_or(1),
            optional: spec.optional,
            generic: spec.generic,
            pasted_only: spec.pasted_only,
            place,
            search,
            name,
            namespace,
            patterns,
        })
    }

    fn read_table(&mut self) {
        let mut rows = Vec::new();
        for (n, RowSpec { when, versions, mut cells }) in std::mem::take(&mut self.unread_table).into_iter().enumerate()
        {
            for range in versions.iter() {
                self.checked(&format!("table.{n}.versions"), range, Range::parse(range));
            }
            cells.extend((!versions.is_empty()).then(|| ("versions".into(), versions.0.into())));
            rows.push((when.and_then(|source| self.expression(&format!("table.{n}.when"), &source)), cells.into()));
        }
        if !rows.is_empty() {
            self.names.define_table(rows);
        }
    }

    /// The key that says what the clause looks for, once it is clear that the other keys go with it.
    fn head(&mut self, place: &str, spec: &ClauseSpec) -> Option<&'static str> {
        const LOG: &[&str] = &["as", "namespace", "pod", "container", "unit", "count", "within", "measure", "generic"];
        let heads: [(&str, bool, &[&str]); 14] = [
            ("object", !spec.object.is_empty(), &["as", "name", "namespace", "condition", "says", "at", "generic"]),
            ("missing", spec.missing.is_some(), &["as", "name", "namespace"]),
            (
                "event",
                !spec.event.is_empty(),
                &["as", "name", "namespace", "kind", "reason", "count", "within", "generic"],
            ),
            ("log", !spec.log.is_empty(), LOG),
            ("panic", !spec.panic.is_empty(), &["as", "namespace", "pod", "container", "unit", "generic"]),
            ("alert", !spec.alert.is_empty(), &["as", "namespace"]),
            ("file", spec.file.is_some(), &["as", "says", "generic"]),
            ("repeats", !spec.repeats.is_empty(), &["as", "namespace", "pod", "count"]),
            ("pasted_error", spec.pasted_error, &["as"]),
            ("each", spec.each.is_some(), &["as"]),
            ("let", !spec.bindings.0.is_empty(), &[]),
            ("any", !spec.any.is_empty(), &[]),
            ("all", !spec.all.is_empty(), &[]),
            ("not", !spec.not.is_empty(), &[]),
        ];
        let (head, allowed) = match heads.iter().filter(|(_, is_given, _)| *is_given).collect::<Vec<_>>()[..] {
            [(head, _, allowed)] => (*head, *allowed),
            [] if spec.condition_on_self.is_some() || spec.pasted_only => ("where", &[][..]),
            _ => {
                let heads = heads.map(|(head, ..)| head).join(", ");
                self.refuse(place, "", format!("a clause has exactly one of {heads}, or only `where`"));
                return None;
            }
        };
        let lists = [
            ("name", &spec.name),
            ("namespace", &spec.namespace),
            ("pod", &spec.pod),
            ("container", &spec.container),
            ("unit", &spec.unit),
            ("kind", &spec.kind),
            ("reason", &spec.reason),
            ("condition", &spec.condition),
            ("says", &spec.says),
            ("at", &spec.at),
        ];
        let others = [
            ("as", spec.alias.is_some()),
            ("count", spec.count.is_some()),
            ("within", spec.within.is_some()),
            ("measure", spec.measure.is_some()),
            ("generic", spec.generic),
        ];
        for (key, is_given) in lists.map(|(key, list)| (key, !list.is_empty())).into_iter().chain(others) {
            if is_given && !allowed.contains(&key) {
                self.refuse(&format!("{place}.{key}"), "", format!("`{key}` does not go with `{head}`"));
            }
        }
        let is_for_pods = !(spec.namespace.is_empty() && spec.pod.is_empty() && spec.container.is_empty());
        let has_star = |texts: &Many| texts.iter().any(|text| text == "*");
        for (is_wrong, message) in [
            (
                [&spec.log, &spec.says].into_iter().any(has_star),
                "a wording is literal text; only `event`, `panic` and `object` take `*`",
            ),
            (
                [&spec.object, &spec.event, &spec.panic].into_iter().any(|all| has_star(all) && all.len() > 1),
                "`*` stands alone",
            ),
            (head == "missing" && spec.name.is_empty(), "`missing` needs a `name`"),
            (!spec.at.is_empty() && spec.says.is_empty(), "`at` says where to look for `says`, which is not given"),
            (!spec.unit.is_empty() && is_for_pods, "a log is a pod's or a unit's, not both; use `any`"),
        ] {
            if is_wrong {
                self.refuse(place, "", message);
            }
        }
        Some(head)
    }

    fn wordings(
        &mut self,
        place: &str,
        texts: &[String],
        scope: &Scope,
        measure: Option<&str>,
    ) -> std::ops::Range<PatternId> {
        let start = self.wordings.len() as PatternId;
        let mut captured: Vec<&str> = texts.iter().flat_map(|text| wording::captures(text)).collect();
        captured.sort_unstable();
        captured.dedup();
        for name in &captured {
            if ["condition", "message"].contains(name) {
                self.refuse(
                    place,
                    name,
                    format!("`{name}` is set by object clauses; call the placeholder something else"),
                );
            }
            // A name that an earlier clause has set is a join, so both must capture it.
            if self.names.refer_to(name).is_none() {
                let slot = self.declare(place, name);
                self.names.await_use(slot);
            }
        }
        if let Some(measure) = measure.filter(|name| !captured.contains(name) || self.names.refer_to(name).is_none()) {
            self.refuse(place, "", format!("no wording captures `<{measure}>`"));
        }
        self.wordings.extend(texts.iter().map(|text| Wording {
            text: text.clone(),
            scope: scope.clone(),
            measure: measure.filter(|name| wording::captures(text).contains(name)).map(str::to_owned),
            place: place.to_owned(),
        }));
        start..self.wordings.len() as PatternId
    }

    fn bindings(&mut self, place: &str, pairs: &[(String, String)]) -> Vec<(usize, Expression)> {
        let bind = |(name, source): &(String, String)| {
            let expression = self.expression(&format!("{place}.{name}"), source);
            let slot = self.declare(place, name);
            self.names.refer_to(name);
            Some((slot, expression?))
        };
        pairs.iter().filter_map(bind).collect()
    }

    fn declare(&mut self, place: &str, name: &str) -> usize {
        if ["self", "now", "cluster"].contains(&name) || (self.has_table && name == TABLE) {
            self.refuse(place, name, format!("`{name}` is taken; choose another name"));
        }
        self.names.declare(name)
    }

    fn kind(&mut self, place: &str, text: &str) -> Kind {
        if !text.starts_with(|c: char| c.is_ascii_uppercase()) || text.contains(['/', ' ']) {
            self.refuse(place, text, "write a kind as `Pod` or `Deployment.apps`");
        } else if text == "Event" {
            self.refuse(place, text, "events are read with an `event` clause, or with `events(object)`");
        }
        Kind::parse(text)
    }

    fn expression(&mut self, place: &str, source: &str) -> Option<Expression> {
        let compiled = Expression::compile(source, &self.names, self.vocabulary.library);
        compiled.map_err(|error| self.mistakes.push(self.file.bad_expression(place, error))).ok()
    }

    fn template(&mut self, place: &str, source: &str) -> Option<Template> {
        let compiled = Template::compile(source, &self.names, self.vocabulary.library);
        compiled.map_err(|error| self.mistakes.push(self.file.bad_expression(place, error))).ok()
    }

    fn templates(&mut self, place: &str, sources: &[String]) -> Vec<Template> {
        sources.iter().filter_map(|source| self.template(place, source)).collect()
    }

    fn duration(&mut self, place: &str, text: Option<&str>) -> Option<TimeDelta> {
        let text = text?;
        let duration = parse_duration(text).filter(|duration| *duration >= TimeDelta::zero());
        self.checked(place, text, duration.ok_or_else(|| "write a duration as `90s`, `15m` or `7d`".into()))
    }

    fn one_of(&mut self, place: &str, what: &str, name: &str, known: &[&str]) -> Option<usize> {
        let position = known.iter().position(|candidate| *candidate == name).ok_or_else(|| {
            match closest(name, known.iter().copied()) {
                Some(near) => format!("unknown {what} `{name}`; did you mean `{near}`?"),
                None => format!("unknown {what} `{name}`; there are {}", known.join(", ")),
            }
        });
        self.checked(place, name, position)
    }

    fn checked<T>(&mut self, place: &str, culprit: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.refuse(place, culprit, message)).ok()
    }

    fn refuse(&mut self, place: &str, culprit: &str, message: impl Into<String>) {
        self.mistakes.push(self.file.mistake(place, culprit, message));
    }
}

fn split_condition(text: &str) -> (String, Option<String>) {
    text.split_once('=').map_or((text.to_owned(), None), |(kind, status)| (kind.to_owned(), Some(status.to_owned())))
}

/// `ClusterOperator` gives `clusterOperator`, and `APIService` gives `apiService`.
fn variable_for(kind: &str) -> String {
    let capitals = kind.bytes().take_while(u8::is_ascii_uppercase).count();
    let lowered = if capitals > 1 && capitals < kind.len() { capitals - 1 } else { capitals };
    kind[..lowered].to_ascii_lowercase() + &kind[lowered..]
}
