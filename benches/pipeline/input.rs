//! Makes the benchmark's input. It streams, since a child's peak memory starts from its parent's.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

type Archive = tar::Builder<GzEncoder<File>>;

const WORDS: [&str; 24] = [
    "sync", "lease", "cache", "watch", "route", "volume", "member", "request", "handler", "status", "queue", "object",
    "started", "finished", "skipping", "updating", "waiting", "renewed", "observed", "applied", "for", "from", "with",
    "after",
];

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("samples/{name}.tar.gz"))
}

fn create(path: &Path) -> Result<Archive> {
    Ok(tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::default())))
}

fn append(archive: &mut Archive, name: &str, bytes: &[u8]) -> Result<()> {
    let mut header = tar::Header::new_gnu();
    header.set_size(bytes.len() as u64);
    header.set_mode(0o644);
    Ok(archive.append_data(&mut header, name, bytes)?)
}

fn finish(archive: Archive, path: &Path) -> Result<PathBuf> {
    archive.into_inner()?.finish()?.flush()?;
    Ok(path.to_owned())
}

/// A seeded generator, so that every run measures the same bytes.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }
}

/// The healthy sample, with about `bytes` of made-up klog lines as rotated logs of its pods.
pub fn gather_with_logs(path: &Path, bytes: usize) -> Result<PathBuf> {
    const LOG_BYTES: usize = 4 << 20;
    let (mut archive, mut folders, mut dice) = (create(path)?, Vec::new(), Dice(1));
    for member in tar::Archive::new(GzDecoder::new(File::open(sample("healthy"))?)).entries()? {
        let mut member = member?;
        let name = member.path()?.to_string_lossy().into_owned();
        folders.extend(name.strip_suffix("current.log").map(str::to_owned));
        archive.append_data(&mut member.header().clone(), name, &mut member)?;
    }
    let mut phrase = || (0..7).map(|_| WORDS[dice.roll(WORDS.len())]).collect::<Vec<_>>().join(" ");
    let phrases: Vec<String> = (0..2000).map(|_| phrase()).collect();
    for number in 0..bytes / LOG_BYTES {
        let mut log = String::new();
        while log.len() < LOG_BYTES {
            let (second, micros) = (log.len() * 3599 / LOG_BYTES, dice.roll(1_000_000));
            let time = format!("07:{:02}:{:02}.{micros:06}", second / 60, second % 60);
            let (which, is_error) = ((number * 17 + dice.roll(40)) % phrases.len(), dice.roll(25) == 0);
            let (level, tail) = if is_error { ('E', ": connection refused") } else { ('I', "") };
            let (phrase, object) = (&phrases[which], dice.roll(300));
            writeln!(
                log,
                "2026-04-14T{time}000000000Z {level}0414 {time}       1 worker.go:{which}] {phrase} key=\"shop/item-{object}\"{tail}"
            )?;
        }
        let name = format!("{}rotated/{number}.log.20260414-080000", folders[number % folders.len()]);
        append(&mut archive, &name, log.replace("000000000Z ", "000+00:00 stderr F ").as_bytes())?;
    }
    finish(archive, path)
}

/// Signatures drawn from the lines of a gather's logs. Half of them hit; the others differ in their last word.
pub fn signatures_from_logs(gather: &Path, folder: &Path, count: usize) -> Result<PathBuf> {
    const LINES_OF_EACH_LOG: usize = 3000;
    let run_of_words = regex::Regex::new(r"[A-Za-z]{3,}(?: [A-Za-z]{2,}){3,5}")?;
    let mut phrases = BTreeSet::new();
    for entry in walkdir::WalkDir::new(gather) {
        let path = entry?.into_path();
        if path.is_file() && path.components().any(|part| part.as_os_str() == "logs") {
            for line in BufReader::new(File::open(path)?).lines().map_while(Result::ok).take(LINES_OF_EACH_LOG) {
                phrases.extend(run_of_words.find(&line).map(|found| found.as_str().to_owned()));
            }
        }
    }
    ensure!(phrases.len() >= count / 2, "the logs have only {} different phrases", phrases.len());
    fs::create_dir_all(folder)?;
    let phrases = Vec::from_iter(phrases);
    for number in 0..count {
        let phrase = &phrases[number * phrases.len() / count];
        let wording = if number % 2 == 0 { phrase.clone() } else { format!("{phrase}<...>, which never happens") };
        let text = format!(
            "format: 1\nid: drawn-{number}\ntitle: A drawn line\nclass: noise\nseverity: info\nproduct: kubernetes\n\
             match:\n  - log: \"{wording}\"\ngroup_by: cluster\ncause: It is in the logs.\n"
        );
        fs::write(folder.join(format!("drawn-{number}.yaml")), text)?;
    }
    Ok(folder.to_owned())
}

/// A database that lacks its Secret, and `pods` pods that crash because they cannot reach it, three to a Deployment.
pub fn cascade(path: &Path, pods: usize) -> Result<PathBuf> {
    const BEGAN: &str = "2026-04-14T07:00:00Z";
    let mut archive = create(path)?;
    let object = |api: &str,
                  kind: &str,
                  name: &str,
                  app: &str,
                  owner: Option<(&str, &str)>,
                  spec: Value,
                  status: Value| {
        let owners =
            Vec::from_iter(owner.map(|(kind, name)| json!({"apiVersion": "apps/v1", "kind": kind, "name": name})));
        let metadata = json!({"name": name, "namespace": "shop", "labels": {"app": app}, "ownerReferences": owners, "creationTimestamp": BEGAN});
        json!({"apiVersion": api, "kind": kind, "metadata": metadata, "spec": spec, "status": status})
    };
    let service = |app: &str| object("v1", "Service", app, app, None, json!({"selector": {"app": app}}), json!({}));
    let mounts = json!({"nodeName": "worker-0", "volumes": [{"secret": {"secretName": "db-password"}}]});
    let mut all_pods = vec![object("v1", "Pod", "db-0", "db", None, mounts, json!({"phase": "Pending"}))];
    let (mut services, mut deployments, mut replica_sets) = (vec![service("db")], Vec::new(), Vec::new());
    for number in 0..pods / 3 {
        let (app, set) = (format!("app{number}"), format!("app{number}-6d5f9c7b8"));
        let spec = json!({"replicas": 3, "selector": {"matchLabels": {"app": app}}, "template": {"metadata": {"labels": {"app": app}}}});
        deployments.push(object("apps/v1", "Deployment", &app, &app, None, spec.clone(), json!({"replicas": 3})));
        replica_sets.push(object(
            "apps/v1",
            "ReplicaSet",
            &set,
            &app,
            Some(("Deployment", &app)),
            spec,
            json!({"replicas": 3}),
        ));
        services.push(service(&app));
        for name in ["bbbbb", "ccccc", "ddddd"].map(|suffix| format!("{set}-{suffix}")) {
            let container =
                json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
            let status = json!({"phase": "Running", "containerStatuses": [container]});
            all_pods.push(object("v1", "Pod", &name, &app, Some(("ReplicaSet", &set)), json!({}), status));
            let log = format!("gather/namespaces/shop/pods/{name}/app/app/logs/previous.log");
            append(&mut archive, &log, b"2026-04-14T07:58:00.000000000Z fatal: no answer from db.shop.svc:5432\n")?;
        }
    }
    let lists = [
        ("core/pods", "Pod", all_pods),
        ("core/services", "Service", services),
        ("core/secrets", "Secret", Vec::new()),
        ("apps/deployments", "Deployment", deployments),
        ("apps/replicasets", "ReplicaSet", replica_sets),
    ];
    for (file, kind, items) in lists {
        let api = if file.starts_with("apps") { "apps/v1" } else { "v1" };
        let list = json!({"apiVersion": api, "items": items, "kind": format!("{kind}List"), "metadata": {}});
        append(&mut archive, &format!("gather/namespaces/shop/{file}.yaml"), serde_yaml::to_string(&list)?.as_bytes())?;
    }
    append(&mut archive, "gather/timestamp", "2026-04-14 08:00:00 +0000 UTC m=+1\n".repeat(2).as_bytes())?;
    finish(archive, path)
}

/// A folder of `count` copies of the samples.
pub fn many_samples(folder: &Path, count: usize) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let samples = ["healthy", "node-lost", "siteconfig-selector", "webhook-backend-down"];
    for (number, name) in samples.iter().cycle().take(count).enumerate() {
        fs::copy(sample(name), folder.join(format!("case-{number}.tar.gz")))?;
    }
    Ok(folder.to_owned())
}
