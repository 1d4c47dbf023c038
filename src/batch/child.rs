//! The process that analyzes bundles for a batch, one at a time. It writes no file, so it can be killed at any moment,
//! by its parent or for lack of memory. Each message in either direction is one line of JSON.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::discover::source_of;
use super::stamp;
use super::store::Record;
use crate::analyze::{self, Error, Options};
use crate::archive::Limits;
use crate::ignore::IgnoreFile;
use crate::kb::KnowledgeBase;
use crate::model::{Analysis, ClusterReport, GapKind, Tool};
use crate::report::{self, Format, Style};

/// The hidden command that runs [`serve`].
pub const COMMAND: &str = "batch-worker";
/// In the order of the store's names for them.
const FORMATS: [Format; 3] = [Format::Json, Format::Html, Format::Markdown];
/// As much as a main thread has, on which `analyze` reads a bundle.
const STACK_BYTES: usize = 8 << 20;

/// The first message.
#[derive(Serialize, Deserialize)]
pub(super) struct Setup {
    pub tool: Tool,
    pub knowledge: Vec<OsString>,
    pub limits: Limits,
    pub ignore: IgnoreFile,
    pub threads: usize,
}

/// Each later one. A path need not be UTF-8.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub name: String,
    pub path: OsString,
    pub entries: Option<Vec<OsString>>,
    pub is_incidental: bool,
    /// The stamps of the stored result, if there is one.
    pub metadata: Option<String>,
    pub content: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Unchanged { metadata: Option<String> },
    Analyzed { record: Record, reports: Vec<String> },
    Failed(Failure),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Failure {
    Unreadable(String),
    Crashed(String),
    /// The program or the signatures are no longer those that the batch began with.
    Outdated,
    OutOfTime,
    /// How the process ended.
    Killed(String),
}

pub(super) fn send(to: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut to = BufWriter::new(to);
    serde_json::to_writer(&mut to, message)?;
    writeln!(to).and_then(|()| to.flush())
}

/// Answers jobs from standard input until that is closed.
pub fn serve() -> io::Result<()> {
    let (sender, lines) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        _ = io::stdin().lines().try_for_each(|line| sender.send(line));
        // The batch has ended or was killed, so no one waits for the bundle at hand.
        std::process::exit(0)
    })?;
    let setup: Setup = serde_json::from_str(&lines.recv().map_err(io::Error::other)??)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(setup.threads).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(io::Error::other)?;
    let options = Options {
        limits: setup.limits.clone(),
        anonymize: setup.tool.anonymized,
        ignore: setup.ignore.clone(),
        ..Options::default()
    };
    let mut analyst = Analyst { setup, options, kb: OnceCell::new() };
    for line in lines {
        let (job, analyst): (Job, _) = (serde_json::from_str(&line?)?, &mut analyst);
        let answer =
            catch_unwind(AssertUnwindSafe(|| pool.install(move || analyst.examine(job)))).unwrap_or_else(|panic| {
                let message =
                    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
                Err(Failure::Crashed(message.unwrap_or("no message").to_owned()))
            });
        send(io::stdout().lock(), &answer.unwrap_or_else(Answer::Failed))?;
    }
    Ok(())
}

struct Analyst {
    setup: Setup,
    options: Options,
    /// Not loaded while every bundle is unchanged.
    kb: OnceCell<Option<KnowledgeBase>>,
}

impl Analyst {
    fn examine(&self, job: Job) -> Result<Answer, Failure> {
        let entries: Option<Vec<PathBuf>> = job.entries.map(|entries| entries.into_iter().map(PathBuf::from).collect());
        let paths = entries.clone().unwrap_or_else(|| vec![job.path.clone().into()]);
        let metadata = stamp::of_metadata(&paths);
        let has_same_content = || job.content.is_some() && job.content == stamp::of_content(&paths);
        if metadata.is_some() && (job.metadata == metadata || has_same_content()) {
            return Ok(Answer::Unchanged { metadata });
        }

        let kb = self.kb()?;
        let analyzed = analyze::read(&source_of(job.path.into(), entries), kb, &self.options, None)
            .and_then(|bundle| Ok((analyze::conclude(&bundle, kb, &self.options)?.0, bundle)));
        // An archive that was still being uploaded is no longer what was analyzed.
        let stamped = |digest| {
            let content = stamp::of_content(&paths).filter(|_| stamp::of_metadata(&paths) == metadata);
            Record { metadata: metadata.clone(), content, digest, ..Record::default() }
        };
        let passed_over =
            || Answer::Analyzed { record: stamped(Digest::passed_over(job.name.clone())), reports: Vec::new() };
        let (mut analysis, bundle) = match analyzed {
            Ok((analysis, _)) if job.is_incidental && shows_nothing(&analysis) => return Ok(passed_over()),
            Ok(both) => both,
            // Every byte of it can be read, so it is a picture or the like.
            Err(Error::Unreadable { .. }) if job.is_incidental && stamp::of_content(&paths).is_some() => {
                return Ok(passed_over());
            }
            Err(Error::Internal { message }) => return Err(Failure::Crashed(message)),
            Err(error) => return Err(Failure::Unreadable(error.to_string())),
        };
        if analysis.tool.anonymized {
            analysis.bundle.name.clone_from(&job.name);
        }
        let title_of = |id: &str| kb.signature(id).map(|signature| signature.headline()).unwrap_or_default();
        let digest = Digest::of(job.name, &analysis, &bundle.clusters, title_of);
        drop(bundle);
        let reports = FORMATS.iter().map(|format| report::render(&analysis, *format, &Style::default()));
        let reports: Vec<_> = reports.collect::<Result<_, _>>().map_err(|error| Failure::Crashed(error.to_string()))?;
        // The next run may have the space, and a record without stamps never counts as unchanged.
        let is_lasting = analysis.bundle.gaps.iter().all(|gap| gap.kind != GapKind::NoTemporarySpace);
        let record = if is_lasting { stamped(digest) } else { Record { digest, ..Record::default() } };
        let report_sizes = reports.iter().map(|report| report.len() as u64).collect();
        Ok(Answer::Analyzed { record: Record { report_sizes, ..record }, reports })
    }

    fn kb(&self) -> Result<&KnowledgeBase, Failure> {
        let load = || KnowledgeBase::load(&self.setup.knowledge.iter().map(PathBuf::from).collect::<Vec<_>>()).ok();
        let is_expected =
            |kb: &&KnowledgeBase| Tool { anonymized: self.options.anonymize, ..analyze::tool(kb) } == self.setup.tool;
        self.kb.get_or_init(load).as_ref().filter(is_expected).ok_or(Failure::Outdated)
    }
}

/// Whether there is no object, no dated log line, no error, known or not, and nothing that could not be read.
fn shows_nothing(analysis: &Analysis) -> bool {
    let is_blank = |cluster: &ClusterReport| {
        cluster.objects.is_empty()
            && cluster.findings.is_empty()
            && cluster.unknown_errors.is_empty()
            && cluster.reach.oldest_log.is_none()
    };
    analysis.bundle.complete && analysis.bundle.gaps.is_empty() && analysis.clusters.iter().all(is_blank)
}
