//! The commands that ask about an indexed bundle. Each file has a command's flags and prints its rows; `query` finds them.

mod alerts;
mod api_load;
mod audit;
mod capacity;
mod certs;
mod describe;
mod etcd;
pub mod flags;
mod get;
mod grep;
mod history;
mod logs;
mod machine_config;
pub mod out;

use std::io::{self, ErrorKind};

use anyhow::{Context, Result, ensure};

use self::flags::{Form, NamespaceArgs, WindowArgs, as_in_oc, refused_f};
use self::out::Out;
use super::select::{self, BundleArgs};
use super::{Exit, output};
use crate::cache::{Index, Views};
use crate::index::Cluster;
use crate::kb::load_tables;
use crate::query::Notes;
pub use crate::query::table;

const DAMAGED: &str = "the index was damaged and has been removed, so this answer is not whole; run the command again";

#[derive(clap::Subcommand)]
pub enum Command {
    /// List or print objects, as `oc get` does
    #[command(after_help = "Examples:
  mgtriage get pods -A -o wide --field-selector status.phase!=Running
  mgtriage get co,nodes,mcp
  mgtriage get clusterversion version -o jsonpath='{.status.history[*].version}'")]
    Get(Asking<get::Flags>),
    /// Show objects with their owners, conditions, events and findings
    #[command(after_help = "Examples:
  mgtriage describe co/authentication
  mgtriage describe pod -n shop -l app=web")]
    Describe(Asking<describe::Flags>),
    /// Print a container's log or a node's journals
    #[command(after_help = "Examples:
  mgtriage logs etcd-master-0 -c etcd --since 30m
  mgtriage logs deploy/console -n openshift-console -p --tail 50
  mgtriage logs -n shop -l app=web --since 10m
  mgtriage logs node/master-0 -u kubelet")]
    Logs(Asking<logs::Flags>),
    /// List events, oldest first
    #[command(after_help = "Examples:
  mgtriage events --type Warning --since 1h
  mgtriage events -n shop --for 'pod/web-*'")]
    Events(Asking<history::EventsFlags>),
    /// List what happened and when: updates, status changes, reboots, restarts, alerts and errors
    #[command(after_help = "Examples:
  mgtriage timeline --since 2h --unhealthy
  mgtriage timeline --for node/worker-1 --lane node,reboot")]
    Timeline(Asking<history::TimelineFlags>),
    /// Search all logs, objects and other text files
    #[command(after_help = "Examples:
  mgtriage grep -i 'x509: certificate' --count
  mgtriage grep 'connection refused' --node master-0 --since 15m --by-time")]
    Grep(Asking<grep::Flags>),
    /// Show etcd's members, health, size, slow requests and leader elections
    #[command(after_help = "Example:
  mgtriage etcd -b must-gather.tar.gz")]
    Etcd(Asking<etcd::Flags>),
    /// List certificates and when they expire
    #[command(after_help = "Examples:
  mgtriage certs --within 30d
  mgtriage certs secret/router-certs-default -n openshift-ingress")]
    Certs(Asking<certs::Flags>),
    /// List firing and pending alerts, with their runbooks
    #[command(after_help = "Example:
  mgtriage alerts --state firing --severity critical,warning")]
    Alerts(Asking<alerts::Flags>),
    /// Show the files in a MachineConfig, or compare two MachineConfigs
    #[command(after_help = "Examples:
  mgtriage machine-config 99-worker-chrony --file /etc/chrony.conf
  mgtriage machine-config rendered-worker-1a2b rendered-worker-3c4d
  mgtriage machine-config node/worker-1")]
    MachineConfig(Asking<machine_config::Flags>),
    /// Read the audit logs: the most common API requests, or who changed an object
    #[command(after_help = "Examples:
  mgtriage audit --code '5*' --since 1h
  mgtriage audit deploy/web -n shop")]
    Audit(Asking<audit::Flags>),
    /// Compare resource requests with each node's capacity, or show why a pod cannot be scheduled
    #[command(after_help = "Examples:
  mgtriage capacity
  mgtriage capacity cart-0 -n shop")]
    Capacity(Asking<capacity::Flags>),
    /// Show who sends the most requests to the API server, from APIRequestCounts
    #[command(after_help = "Examples:
  mgtriage api-load
  mgtriage api-load --by resource --user '*:shop:*'
  mgtriage api-load --removed")]
    ApiLoad(Asking<api_load::Flags>),
}

#[derive(clap::Args)]
#[command(mut_args(as_in_oc), arg(refused_f()))]
pub struct Asking<R: clap::Args> {
    #[command(flatten)]
    flags: R,
    #[command(flatten)]
    bundle: BundleArgs,
}

/// What a command is answered from, and where the answer goes.
struct Asked<'a> {
    cluster: Cluster,
    views: Views<'a>,
    /// Shown last, where a long answer does not scroll them away.
    notes: Notes,
    out: Out<'a>,
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Get(asking) => asking.answer(get::run),
        Command::Describe(asking) => asking.answer(describe::run),
        Command::Logs(asking) => asking.answer(logs::run),
        Command::Events(asking) => asking.answer(history::events),
        Command::Timeline(asking) => asking.answer(history::timeline),
        Command::Grep(asking) => asking.answer(grep::run),
        Command::Etcd(asking) => asking.answer(etcd::run),
        Command::Certs(asking) => asking.answer(certs::run),
        Command::Alerts(asking) => asking.answer(alerts::run),
        Command::MachineConfig(asking) => asking.answer(machine_config::run),
        Command::Audit(asking) => asking.answer(audit::run),
        Command::Capacity(asking) => asking.answer(capacity::run),
        Command::ApiLoad(asking) => asking.answer(api_load::run),
    }
}

impl<R: clap::Args + Clone> Asking<R> {
    fn answer(&self, run: fn(R, &mut Asked<'_>) -> Result<()>) -> Result<Exit> {
        let cache = select::cache()?;
        let selection = self.bundle.selection(&cache)?;
        let build = || select::build(&cache, &selection);
        let index = cache.find(&selection).map_or_else(build, Ok)?;
        let position = select::pick_cluster(&index, &selection)?;
        let tables = load_tables(&selection.knowledge)?;
        let attempt = |index: &Index| {
            let (cluster, views) =
                index.cluster(position, &tables).context("the bundle has changed; run the command again")?;
            let mut asked = Asked { cluster, views, notes: Notes::new(), out: Out::new(&index.pack) };
            let result = run(self.flags.clone(), &mut asked);
            let result = asked.out.flush().and(result);
            if index.pack.is_damaged() {
                cache.forget(&selection.bundle);
                ensure!(!asked.out.has_written, DAMAGED);
                return Ok(None);
            }
            Ok(Some((result, asked.notes)))
        };
        let mut answer = attempt(&index)?;
        if answer.is_none() && !selection.is_stream() {
            output::warn("The index is damaged, so the bundle is read again.");
            answer = attempt(&build()?)?;
        }
        match answer.context(DAMAGED)? {
            (Err(error), _) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
                Ok(Exit::Finished)
            }
            (result, notes) => {
                let mut said = std::collections::HashSet::new();
                notes.iter().filter(|note| said.insert(*note)).for_each(|note| output::warn(note));
                result.map(|()| Exit::Finished)
            }
        }
    }
}
