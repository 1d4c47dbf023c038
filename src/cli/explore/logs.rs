//! `logs`.

use anyhow::{Result, ensure};

use super::out::json_line;
use super::{Asked, Form, NamespaceArgs, WindowArgs};
use crate::query::Lens;
use crate::query::logs::{self, Request};

#[derive(Clone, clap::Args)]
pub struct Flags {
    /// POD, a workload such as deploy/NAME, or node/NAME
    #[arg(value_name = "WHAT", required_unless_present = "selector")]
    target: Option<String>,
    /// The same as -c
    #[arg(value_name = "CONTAINER", conflicts_with = "container")]
    named_container: Option<String>,
    /// Label selector: the logs of all matching pods, sorted by time
    #[arg(long, short = 'l', conflicts_with = "target")]
    selector: Option<String>,
    #[command(flatten)]
    namespace: NamespaceArgs,
    /// The container [default: the first container of the pod]
    #[arg(long, short)]
    container: Option<String>,
    /// The logs of all containers, sorted by time
    #[arg(long)]
    all_containers: bool,
    /// Print the log's source before each line [default: true with -l or --all-containers]
    #[arg(long)]
    prefix: Option<bool>,
    /// The log of the previous container instance, from before the last restart
    #[arg(long, short)]
    previous: bool,
    /// For a node: only this systemd unit, such as kubelet; may be repeated
    #[arg(long, short)]
    unit: Vec<String>,
    /// Only the last N lines
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tail: Option<i64>,
    /// Print the timestamp before each line; --timestamps=false removes it
    #[arg(long, default_value = "true", action = clap::ArgAction::Set)]
    timestamps: bool,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    form: Form,
}

pub(super) fn run(flags: Flags, Asked { cluster, notes, out, .. }: &mut Asked<'_>) -> Result<()> {
    let Flags { target, selector, all_containers, previous, unit, timestamps, form, .. } = flags;
    let container = flags.container.or(flags.named_container);
    ensure!(!all_containers || container.is_none(), "name one container or give --all-containers, not both");
    let is_prefixed = flags.prefix.unwrap_or(all_containers || selector.is_some());
    let (namespace, period, tail) =
        (flags.namespace.glob(), flags.window.period(), flags.tail.and_then(|tail| tail.try_into().ok()));
    let request =
        Request { target, selector, namespace, container, all_containers, previous, unit, tail, timestamps, period };
    logs::stream(cluster, Lens::AsGathered, &request, notes, |line| match form.is_json() {
        true => out.item(&json_line(&line)),
        false if is_prefixed => out.write(&format!("[{}] {}\n", line.label, line.text)),
        false => out.write(&(line.text + "\n")),
    })?;
    if form.is_json() { out.end_items() } else { Ok(()) }
}
