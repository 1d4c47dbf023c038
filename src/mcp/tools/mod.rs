//! The tools: what each takes, and which of the commands' functions it calls.

mod diagnosis;
mod history;
mod objects;
mod texts;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};

use super::answer::{self, Answer};
use super::arguments::{Argument, Arguments};
use super::shelf::Opened;
use super::{Job, Shelf};
use crate::cache::Views;
use crate::index::Cluster;
use crate::query::{Lens, Notes, Period, opening};
use crate::secrets::KnownSecrets;

/// A later page costs the time and memory of those before it.
const LAST_PAGE: usize = 1000;

pub static TOOLS: [Tool; 12] = [
    diagnosis::ANALYZE,
    diagnosis::FINDING,
    diagnosis::PREFLIGHT,
    objects::GET,
    objects::DESCRIBE,
    texts::LOGS,
    texts::GREP,
    texts::FILE,
    history::EVENTS,
    history::TIMELINE,
    diagnosis::KB_SEARCH,
    BUNDLES,
];

const BUNDLE: Argument =
    Argument::text("bundle", "Path of an archive, folder or file in the server's folder").required();
const CLUSTER: Argument = Argument::text("cluster", "Name or number, if the bundle has several clusters");
const PAGE: Argument = Argument::number("page", "Page of a long answer, from 1");
const NAMESPACE: Argument = Argument::text("namespace", "Namespace; * is a wildcard. Default: all").or(&["ns", "n"]);
const ALL_NAMESPACES: Argument = Argument::switch("all_namespaces", "Ignore `namespace`");
const SELECTOR: Argument =
    Argument::text("selector", "Label selector, such as app=web").or(&["label_selector", "labels", "l"]);
const SINCE: Argument =
    Argument::text("since", "Start: 30m, 2h or 1d before the gather, or a UTC time such as 2025-04-21T10:15")
        .or(&["since_time"]);
const UNTIL: Argument = Argument::text("until", "End, written like `since`");

const FOLDER: Argument = Argument::text("folder", "A folder within it").or(&["path", "bundle"]);
const BUNDLES: Tool = Tool {
    name: "bundles",
    about: "List the files and folders in the server's folder, to find what to pass as `bundle`.",
    takes: &[FOLDER, PAGE],
    run: Run::Alone(|call, shelf| {
        Ok(Answer::whole(shelf.folder.listing(&call.arguments.text(FOLDER).unwrap_or_default())?, ""))
    }),
};

pub struct Tool {
    pub name: &'static str,
    pub about: &'static str,
    pub takes: &'static [Argument],
    run: Run,
}

/// What a tool is answered from. It masks what it returns.
enum Run {
    Alone(fn(&mut Call<'_>, &Shelf) -> Result<Answer>),
    OnBundle(fn(&mut Call<'_>, &Opened) -> Result<Answer>),
    OnCluster(fn(&mut Call<'_>, &Seen<'_>) -> Result<Answer>),
}

struct Call<'a> {
    arguments: &'a Arguments,
    page: usize,
    job: &'a Job,
    notes: Notes,
}

struct Seen<'a> {
    cluster: Cluster,
    views: Views<'a>,
    secrets: &'a KnownSecrets,
    lens: Lens<'a>,
}

impl Tool {
    /// The text of the answer, or of the error.
    pub fn call(&self, shelf: &Shelf, given: Map<String, Value>, job: &Job) -> Result<String, String> {
        let (mut opened, no_secrets) = (None, KnownSecrets::default());
        let outcome = Arguments::read(self.takes, &given).and_then(|mut arguments| {
            let page = arguments.number(PAGE).unwrap_or(1);
            ensure!((1..=LAST_PAGE).contains(&page), "`page` goes from 1 to {LAST_PAGE}");
            arguments.forget(PAGE);
            let mut call = Call { arguments: &arguments, page, job, notes: Notes::new() };
            if let Run::Alone(run) = self.run {
                return run(&mut call, shelf)?.render(page, &call.notes);
            }
            // Opening makes a damaged index anew.
            for _ in 0..2 {
                let opened = opened.insert(shelf.open(arguments.exact(BUNDLE).unwrap_or_default(), job)?);
                let text = self.page_from(&mut call, opened);
                if !opened.index.pack.is_damaged() {
                    return text;
                }
            }
            bail!("the index of this bundle cannot be read back; check the disk that holds the cache")
        });
        let lens = Lens::Masked(opened.as_ref().map_or(&no_secrets, |opened| &opened.secrets), &job.cancel);
        outcome.map_err(|error| answer::failure(&lens.text(&format!("{error:#}"))))
    }

    /// A long answer is kept, so that its next page does not cost another search.
    fn page_from(&self, call: &mut Call<'_>, opened: &Opened) -> Result<String> {
        let (job, asked) = (call.job, (self.name, call.arguments.clone()));
        if let Some((_, answer, notes)) = job.lock(&opened.last_answer)?.as_ref().filter(|last| last.0 == asked) {
            return answer.render(call.page, notes);
        }
        let answer = self.answer_from(call, opened);
        let lens = Lens::Masked(&opened.secrets, &job.cancel);
        let (notes, answer) = (call.notes.drain(..).map(|note| lens.text(&note).into()).collect(), answer?);
        let text = answer.render(call.page, &notes);
        // This fails once the call is cancelled, so an answer that was cut short is never kept.
        let mut last = job.lock(&opened.last_answer)?;
        if answer.is_worth_keeping() {
            *last = Some((asked, answer, notes));
        }
        text
    }

    fn answer_from(&self, call: &mut Call<'_>, opened: &Opened) -> Result<Answer> {
        match self.run {
            Run::Alone(_) => bail!("{} takes no bundle", self.name),
            Run::OnBundle(run) => run(call, opened),
            Run::OnCluster(run) => {
                let wanted = call.arguments.text(CLUSTER);
                let position = opening::pick_cluster(&opened.index, wanted.as_deref(), &mut call.notes)?;
                let (cluster, views) =
                    opened.index.cluster(position, &opened.kb.tables).context("the bundle shows no cluster")?;
                let (secrets, job) = (&opened.secrets, call.job);
                run(call, &Seen { cluster, views, secrets, lens: Lens::Masked(secrets, &job.cancel) })
            }
        }
    }
}

impl Call<'_> {
    fn namespace(&self) -> Option<String> {
        self.arguments.text(NAMESPACE).filter(|_| !self.arguments.is_on(ALL_NAMESPACES)).map(|it| it.to_lowercase())
    }

    fn period(&self) -> Period {
        Period { since: self.arguments.text(SINCE), until: self.arguments.text(UNTIL) }
    }
}
