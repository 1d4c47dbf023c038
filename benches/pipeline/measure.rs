//! Times commands and prints the table.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const RUNS: usize = 5;

#[derive(Clone, Copy)]
struct Cost {
    time: Duration,
    peak_bytes: u64,
}

pub fn command(program: &str, arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.iter().map(|argument| argument.as_ref()));
    command
}

pub fn output(mut command: Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

pub fn heading() {
    println!(
        "{:<46}{:>9}{:>8}   {:<16}{:>9}{:>8}{:>8}",
        "case", "time", "memory", "baseline", "time", "memory", "ratio"
    );
}

/// The best of several runs of each, taken in turns so that a change in the machine's load hits both.
pub fn compare(case: (&str, Command), baseline: (&str, Command)) -> Result<()> {
    compare_runs(case, baseline, RUNS)
}

pub fn compare_once(case: (&str, Command), baseline: (&str, Command)) -> Result<()> {
    compare_runs(case, baseline, 1)
}

fn compare_runs((name, mut case): (&str, Command), (other, mut baseline): (&str, Command), runs: usize) -> Result<()> {
    let best = |a: Cost, b: Cost| Cost { time: a.time.min(b.time), peak_bytes: a.peak_bytes.max(b.peak_bytes) };
    let (mut ours, mut theirs) = (run(&mut case)?, run(&mut baseline)?);
    for _ in 1..runs {
        (ours, theirs) = (best(ours, run(&mut case)?), best(theirs, run(&mut baseline)?));
    }
    let cells = |cost: Cost| format!("{:>6} ms{:>5} MB", cost.time.as_millis(), cost.peak_bytes / 1_000_000);
    let ratio = ours.time.as_secs_f64() / theirs.time.as_secs_f64();
    println!("{name:<46}{}   {other:<16}{}{ratio:>8.2}", cells(ours), cells(theirs));
    Ok(())
}

fn run(command: &mut Command) -> Result<Cost> {
    // Not /dev/null: grep notices that, and stops at the first match.
    command.stdout(tempfile::tempfile()?).stderr(Stdio::null());
    let start = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
    let time = start.elapsed();
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(Cost { time, peak_bytes: ended.rusage.maxrss })
}
