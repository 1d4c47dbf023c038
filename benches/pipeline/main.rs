//! Measures the real program beside a baseline, in the same run, and prints ratios and peak memory.
//!
//! `cargo bench` makes its own input. `cargo bench -- [--only CASE]... [BUNDLE.tar.gz]...` takes yours: every bundle
//! is analyzed, and the first is used for the other cases too.

mod growth;
mod input;
mod measure;
mod tickets;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;

use measure::{command, compare, output};

#[derive(Parser)]
struct Args {
    bundles: Vec<PathBuf>,
    #[arg(long, value_enum)]
    only: Vec<Case>,
    /// Another build of the program to measure.
    #[arg(long, default_value = env!("CARGO_BIN_EXE_mgtriage"))]
    program: String,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Case {
    Analyze,
    Signatures,
    Folder,
    Xz,
    Small,
    Batch,
    Query,
    Tickets,
    /// These two come last, since making their input raises the peak memory that later children would start from.
    Cascade,
    Growth,
}

struct Bench {
    program: String,
    scratch: tempfile::TempDir,
}

fn main() -> Result<()> {
    let mut args = Args::parse();
    let bench = Bench { program: args.program.clone(), scratch: tempfile::tempdir()? };
    if args.bundles.is_empty() {
        args.bundles.push(input::gather_with_logs(&bench.path("generated.tar.gz"), 500 << 20)?);
    }
    measure::heading();
    let first = &args.bundles[0];
    for &case in
        clap::ValueEnum::value_variants().iter().filter(|case| args.only.is_empty() || args.only.contains(case))
    {
        match case {
            Case::Analyze => args.bundles.iter().try_for_each(|bundle| bench.against_tar(bundle)),
            Case::Signatures => bench.more_signatures(first),
            Case::Folder => bench.folder(first),
            Case::Xz => bench.xz(first),
            Case::Small => bench.small(first),
            Case::Cascade => bench.cascade(),
            Case::Growth => bench.growth(),
            Case::Batch => bench.batch(),
            Case::Tickets => bench.tickets(first),
            Case::Query => bench.query(first),
        }?;
    }
    Ok(())
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn tar(bundle: &Path) -> (&'static str, Command) {
    ("tar tzf", command("tar", &[&"tzf", &bundle]))
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn mgtriage(&self, arguments: &[&dyn AsRef<std::ffi::OsStr>]) -> Command {
        let mut command = command(&self.program, arguments);
        command.env("XDG_CACHE_HOME", self.path("cache")).env_remove("MGTRIAGE_KB").env_remove("MGTRIAGE_BUNDLE");
        command
    }

    fn analyze(&self, bundle: &Path) -> Command {
        self.mgtriage(&[&"analyze", &bundle, &"-o", &self.path("report.html"), &"-o", &self.path("report.json")])
    }

    fn unpacked(&self, bundle: &Path) -> Result<PathBuf> {
        let folder = self.path("unpacked");
        if !folder.exists() {
            std::fs::create_dir(&folder)?;
            output(command("tar", &[&"xzf", &bundle, &"-C", &folder]))?;
        }
        Ok(folder)
    }

    fn against_tar(&self, bundle: &Path) -> Result<()> {
        compare((&format!("analyze {}", name(bundle)), self.analyze(bundle)), tar(bundle))
    }

    fn more_signatures(&self, bundle: &Path) -> Result<()> {
        let folder = input::signatures_from_logs(&self.unpacked(bundle)?, &self.path("signatures"), 1000)?;
        let mut analyze = self.analyze(bundle);
        analyze.arg("--kb").arg(folder);
        compare(("analyze with 1,000 more signatures", analyze), tar(bundle))?;
        let report: serde_json::Value = serde_json::from_slice(&std::fs::read(self.path("report.json"))?)?;
        let outcomes = report["clusters"][0]["outcomes"].as_object().into_iter().flatten();
        println!(
            "  ({} of them hit)",
            outcomes.filter(|(id, outcome)| id.starts_with("drawn-") && *outcome == "matched").count()
        );
        Ok(())
    }

    fn folder(&self, bundle: &Path) -> Result<()> {
        compare(("analyze its folder", self.analyze(&self.unpacked(bundle)?)), ("its archive", self.analyze(bundle)))
    }

    fn xz(&self, bundle: &Path) -> Result<()> {
        let archive = self.path("bundle.tar.xz");
        let mut pack = command("tar", &[&"cJf", &archive, &"-C", &self.unpacked(bundle)?, &"."]);
        pack.env("XZ_OPT", "-1 -T1");
        output(pack)?;
        compare(("analyze it as xz", self.analyze(&archive)), ("xz -t", command("xz", &[&"-t", &archive])))
    }

    fn small(&self, bundle: &Path) -> Result<()> {
        let sample = input::sample("webhook-backend-down");
        compare(("analyze a sample", self.analyze(&sample)), tar(bundle))?;
        let load = self.mgtriage(&[&"kb", &"show", &"pod-crash-looping"]);
        compare(("load the knowledge base", load), ("start and exit", self.mgtriage(&[&"--help"])))
    }

    fn cascade(&self) -> Result<()> {
        let [small, large] =
            [300, 3000].map(|pods| input::cascade(&self.path(&format!("cascade-{pods}.tar.gz")), pods));
        let (small, large) = (small?, large?);
        for bundle in [&small, &large] {
            let report: serde_json::Value =
                serde_json::from_slice(&output(self.mgtriage(&[bundle, &"--format", &"json"]))?)?;
            let findings = report["clusters"][0]["findings"].as_array().into_iter().flatten();
            let roots =
                findings.filter(|finding| finding["caused_by"].is_null() && finding["severity"] != "info").count();
            ensure!(roots == 1, "{} has {roots} roots, not one", name(bundle));
        }
        compare(("cascade of 3,000 pods, one root", self.analyze(&large)), ("300 pods", self.analyze(&small)))
    }

    fn growth(&self) -> Result<()> {
        let folder = |outage: growth::Outage, count: usize| -> Result<PathBuf> {
            let folder = self.path(&format!("{outage:?}-{count}"));
            for (path, content) in outage.files(count) {
                let path = folder.join(path);
                std::fs::create_dir_all(path.parent().unwrap_or(&folder))?;
                std::fs::write(path, content)?;
            }
            Ok(folder)
        };
        for outage in growth::Outage::ALL {
            let (small, large) = (folder(outage, 500)?, folder(outage, 5000)?);
            compare((&format!("{outage:?} x 5,000"), self.analyze(&large)), ("x 500", self.analyze(&small)))?;
        }
        let diff = |count: usize| -> Result<Command> {
            let [old, new] = [growth::Outage::Crashes, growth::Outage::Budgets].map(|outage| {
                let report = self.path(&format!("{outage:?}-{count}.json"));
                output(self.mgtriage(&[&folder(outage, count)?, &"-o", &report])).map(|_| report)
            });
            Ok(self.mgtriage(&[&"diff", &old?, &new?]))
        };
        compare(("diff of 5,000 findings", diff(5000)?), ("500 findings", diff(500)?))
    }

    fn batch(&self) -> Result<()> {
        let batch = |count: usize| -> Result<Command> {
            let bundles = input::many_samples(&self.path(&format!("batch-{count}")), count)?;
            Ok(self.mgtriage(&[&"batch", &bundles, &"--out", &self.path(&format!("reports-{count}"))]))
        };
        // A second run would only find its work done.
        measure::compare_once(("batch of 1,000 samples", batch(1000)?), ("100 samples", batch(100)?))
    }

    fn tickets(&self, bundle: &Path) -> Result<()> {
        let import = |count: usize| -> Result<Command> {
            let export = tickets::export(&self.path(&format!("jira-{count}.json")), count)?;
            Ok(self.mgtriage(&[&"kb", &"import", &export, &"--out", &self.path(&format!("tickets-{count}"))]))
        };
        measure::compare_once(("import 100,000 tickets", import(100_000)?), ("10,000 tickets", import(10_000)?))?;
        // A healthy cluster has nothing to look up, so a broken one is measured too.
        for bundle in [bundle, &input::sample("webhook-backend-down")] {
            let mut with = self.analyze(bundle);
            with.arg("--kb").arg(self.path("tickets-100000"));
            compare((&format!("with them: {}", name(bundle)), with), ("without", self.analyze(bundle)))?;
        }
        Ok(())
    }

    fn query(&self, bundle: &Path) -> Result<()> {
        measure::compare_once(("use", self.mgtriage(&[&"use", &bundle])), tar(bundle))?;
        for kind in ["co", "pods", "events"] {
            compare((&format!("get {kind} -A"), self.mgtriage(&[&"get", &kind, &"-A"])), tar(bundle))?;
        }
        let pods = output(self.mgtriage(&[&"get", &"pods", &"-n", &"openshift-kube-apiserver", &"-o", &"name"]))?;
        let pods = String::from_utf8_lossy(&pods);
        if let Some(pod) = pods.lines().find(|pod| pod.starts_with("pod/kube-apiserver-") && !pod.contains("guard")) {
            let logs = self.mgtriage(&[&"logs", &pod, &"-n", &"openshift-kube-apiserver", &"-c", &"kube-apiserver"]);
            compare(("logs", logs), tar(bundle))?;
        }
        let phrase = "connection refused";
        let grep = command("grep", &[&"-r", &phrase, &self.unpacked(bundle)?]);
        compare(("grep", self.mgtriage(&[&"grep", &phrase])), ("grep -r", grep))
    }
}
