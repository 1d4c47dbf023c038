//! The commands that ask about an indexed bundle. They differ only in their request; see `query`.

use std::ffi::OsStr;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result, ensure};
use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::{Arg, ArgAction};

use super::select::{self, BundleArgs};
use super::{Exit, output};
use crate::cache::{Index, Views};
use crate::index::{Cluster, Pack};
use crate::query::{QueryError, Sink, alerts, audit, certs, describe, etcd, get, grep, history, logs, machine_config};
use crate::text::visible;

const DAMAGED: &str = "the index was damaged and has been removed, so this answer is not whole; run the command again";

#[derive(clap::Subcommand)]
pub enum Command {
    /// List or print objects, as `oc get` does
    #[command(after_help = "Examples:
  mgtriage get pods -A -o wide --field-selector status.phase!=Running
  mgtriage get co,nodes,mcp
  mgtriage get clusterversion version -o jsonpath='{.status.history[*].version}'")]
    Get(Asking<get::Request>),
    /// Show objects with their owners, conditions, events and findings
    #[command(after_help = "Examples:
  mgtriage describe co/authentication
  mgtriage describe pod -n shop -l app=web")]
    Describe(Asking<describe::Request>),
    /// Print a container's log or a node's journals
    #[command(after_help = "Examples:
  mgtriage logs etcd-master-0 -c etcd --since 30m
  mgtriage logs deploy/console -n openshift-console -p --tail 50
  mgtriage logs -n shop -l app=web --since 10m
  mgtriage logs node/master-0 -u kubelet")]
    Logs(Asking<logs::Request>),
    /// List events, oldest first
    #[command(after_help = "Examples:
  mgtriage events --type Warning --since 1h
  mgtriage events -n shop --for 'pod/web-*'")]
    Events(Asking<history::EventsRequest>),
    /// List updates, transitions, reboots, restarts, elections, alerts and bursts of errors
    #[command(after_help = "Examples:
  mgtriage timeline --since 2h --unhealthy
  mgtriage timeline --for node/worker-1 --lane node,reboot")]
    Timeline(Asking<history::TimelineRequest>),
    /// Search every log, object and other text
    #[command(after_help = "Examples:
  mgtriage grep -i 'x509: certificate' --count
  mgtriage grep 'connection refused' --node master-0 --since 15m --by-time")]
    Grep(Asking<grep::Request>),
    /// Show etcd's members, health, size, slow requests and elections
    #[command(after_help = "Example:
  mgtriage etcd -b must-gather.tar.gz")]
    Etcd(Asking<etcd::Request>),
    /// List certificates and how they stood at the gather
    #[command(after_help = "Examples:
  mgtriage certs --within 30d
  mgtriage certs secret/router-certs-default -n openshift-ingress")]
    Certs(Asking<certs::Request>),
    /// List firing and pending alerts, with their runbooks
    #[command(after_help = "Example:
  mgtriage alerts --state firing --severity critical,warning")]
    Alerts(Asking<alerts::Request>),
    /// Decode a MachineConfig, or compare two
    #[command(after_help = "Examples:
  mgtriage machine-config 99-worker-chrony --file /etc/chrony.conf
  mgtriage machine-config rendered-worker-1a2b rendered-worker-3c4d
  mgtriage machine-config node/worker-1")]
    MachineConfig(Asking<machine_config::Request>),
    /// Rank API requests, or find who changed an object
    #[command(after_help = "Examples:
  mgtriage audit --code '5*' --since 1h
  mgtriage audit deploy/web -n shop")]
    Audit(Asking<audit::Request>),
}

#[derive(clap::Args)]
#[command(mut_args(as_in_oc), arg(refused_f()))]
pub struct Asking<R: clap::Args> {
    #[command(flatten)]
    request: R,
    #[command(flatten)]
    bundle: BundleArgs,
}

/// The switches that `oc` has too.
const OC_SWITCHES: [&str; 10] = [
    "all-containers",
    "all-namespaces",
    "ignore-not-found",
    "no-headers",
    "prefix",
    "previous",
    "show-kind",
    "show-labels",
    "show-managed-fields",
    "timestamps",
];

/// Lets a switch take `=true` or `=false`, as scripts written for `oc` spell it.
fn as_in_oc(arg: Arg) -> Arg {
    if !arg.get_long().is_some_and(|name| OC_SWITCHES.contains(&name)) {
        return arg;
    }
    let is_off_by_default = matches!(arg.get_action(), ArgAction::SetTrue);
    let arg = if is_off_by_default { arg.default_value("false").hide_default_value(true) } else { arg };
    arg.action(ArgAction::Set)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .hide_possible_values(true)
}

/// `-f` is a format to `analyze`, a file to `oc get` and following to `oc logs`. Any guess would be wrong for someone.
fn refused_f() -> Arg {
    let arg = Arg::new("f").short('f').aliases(["filename", "follow"]).hide(true);
    arg.num_args(0..=1).default_missing_value("").value_parser(RefuseF)
}

#[derive(Clone)]
struct RefuseF;

impl TypedValueParser for RefuseF {
    type Value = ();

    fn parse_ref(&self, command: &clap::Command, _: Option<&Arg>, _: &OsStr) -> Result<(), clap::Error> {
        let advice = match command.get_name() {
            "logs" => {
                "a gathered log does not grow, so there is nothing to follow: leave out -f. For JSON, write -o json"
            }
            _ => "the format goes after -o here, as in -o json. To read a file, as oc does with -f, write -b FILE",
        };
        Err(clap::Error::raw(clap::error::ErrorKind::UnknownArgument, format!("{advice}\n")))
    }
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Get(it) => it.answer(|request, cluster, _, sink| get::run(request, cluster, sink)),
        Command::Describe(it) => {
            it.answer(|request, cluster, views, sink| describe::run(request, cluster, &views.findings(), sink))
        }
        Command::Logs(it) => it.answer(|request, cluster, _, sink| logs::run(request, cluster, sink)),
        Command::Events(it) => it.answer(|request, cluster, _, sink| history::events(request, cluster, sink)),
        Command::Timeline(it) => {
            it.answer(|request, cluster, views, sink| history::timeline(request, cluster, &views.timeline(), sink))
        }
        Command::Grep(it) => it.answer(|request, cluster, _, sink| grep::run(request, cluster, sink)),
        Command::Etcd(it) => it.answer(|request, _, views, sink| etcd::run(request, &views.etcd(), sink)),
        Command::Certs(it) => it.answer(|request, cluster, _, sink| certs::run(request, cluster, sink)),
        Command::Alerts(it) => {
            it.answer(|request, cluster, views, sink| alerts::run(request, cluster, views.alerts(), sink))
        }
        Command::MachineConfig(it) => {
            it.answer(|request, cluster, _, sink| machine_config::run(request, cluster, sink))
        }
        Command::Audit(it) => it.answer(|request, cluster, _, sink| audit::run(request, cluster, sink)),
    }
}

impl<R: clap::Args> Asking<R> {
    fn answer(&self, query: fn(&R, &Cluster, &Views<'_>, &mut dyn Sink) -> Result<(), QueryError>) -> Result<Exit> {
        let cache = select::cache()?;
        let selection = self.bundle.selection(&cache)?;
        let build = || select::build(&cache, &selection);
        let index = cache.find(&selection).map_or_else(build, Ok)?;
        let position = select::pick_cluster(&index, &selection)?;
        let attempt = |index: &Index| {
            let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            let mut terminal = Terminal { pack: &index.pack, out, has_written: false, notes: Vec::new() };
            let (cluster, views) = index.cluster(position).context("the bundle has changed; run the command again")?;
            let result = query(&self.request, &cluster, &views, &mut terminal);
            let result = terminal.out.flush().map_err(QueryError::Output).and(result);
            if index.pack.is_damaged() {
                cache.forget(&selection.bundle);
                ensure!(!terminal.has_written, DAMAGED);
                return Ok(None);
            }
            Ok(Some((result, terminal.notes)))
        };
        let mut answer = attempt(&index)?;
        if answer.is_none() && !selection.is_stream() {
            output::warn("The index is damaged, so the bundle is read again.");
            answer = attempt(&build()?)?;
        }
        let (result, notes) = answer.context(DAMAGED)?;
        match result {
            Err(QueryError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(Exit::Finished),
            result => {
                notes.iter().for_each(|note| output::warn(note));
                Ok(result.map(|()| Exit::Finished)?)
            }
        }
    }
}

/// Lets nothing out that may have come from a damaged index.
struct Terminal<'a> {
    pack: &'a Pack,
    out: BufWriter<io::StdoutLock<'static>>,
    has_written: bool,
    /// Shown last, where a long answer does not scroll them away.
    notes: Vec<String>,
}

impl Sink for Terminal<'_> {
    fn write(&mut self, text: &str) -> Result<(), QueryError> {
        if self.pack.is_damaged() {
            return Err(QueryError::Output(ErrorKind::InvalidData.into()));
        }
        self.has_written = true;
        self.out.write_all(visible(text).as_bytes()).map_err(QueryError::Output)
    }

    fn note(&mut self, text: &str) {
        if !self.notes.iter().any(|note| note == text) {
            self.notes.push(text.to_owned());
        }
    }
}
