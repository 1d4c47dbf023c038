//! The containers and volumes of a described pod or template. It goes by their keys, and needs no indentation.

use super::describe::{Section, pair};
use super::words::{self, is_name, is_none, items, typed};
use super::{Line, Tree};

/// What `describe` leaves out if a container lacks it.
const OPTIONAL: [&str; 8] =
    ["command", "args", "ports", "env", "envFrom", "livenessProbe", "readinessProbe", "startupProbe"];

/// `lists` are the paths of their specs and of their statuses.
pub fn read(section: &Section<'_>, lists: [&str; 2], is_whole: bool, pod: &mut Tree) {
    let (specs, statuses): (Vec<_>, Vec<_>) =
        section.body.chunk_by(|_, next| name_on(next).is_none()).map(container).unzip();
    let statuses: Vec<_> = statuses.into_iter().flatten().collect();
    if !statuses.is_empty() {
        pod.set(lists[1], section.line.list(statuses).open_if(!is_whole));
    }
    pod.set(lists[0], section.line.list(specs).open_if(!is_whole));
}

fn name_on(line: &Line) -> Option<&str> {
    line.text.strip_suffix(':').filter(|name| is_name(name) && !name.contains([':', '_', '.']))
}

/// Its spec, and its status if it has one.
fn container(lines: &[Line]) -> (Tree, Option<Tree>) {
    let first = &lines[0];
    let mut spec = first.record(name_on(first).map(|name| ("name", name))).open();
    let (mut status, mut within, mut state) = (spec.clone(), "", String::new());
    for line in lines {
        let (key, value) = pair(line).unwrap_or(("", ""));
        let is_in_state = matches!(within, "State" | "Last State");
        let (was_within, of_state) = (std::mem::replace(&mut within, key), |field: &str| format!("{state}.{field}"));
        match key {
            "Image" => [&mut spec, &mut status].into_iter().for_each(|it| it.set("image", words::text(value, line))),
            "Port" | "Ports" => spec.set("ports", line.list(ports(value, line))),
            "State" | "Last State" => {
                let field = if key == "State" { "state" } else { "lastState" };
                status.set(field, line.map([(value.to_lowercase(), line.record([]))]));
                state = format!("{field}.{}", value.to_lowercase());
            }
            "Ready" => status.set("ready", line.value(value == "True")),
            "Restart Count" => {
                // A damaged count is not shown, since signatures compute with it.
                value.parse::<i64>().into_iter().for_each(|count| status.set("restartCount", line.value(count)));
                if status.get("state").is_some() {
                    status.assume("lastState", line.record([]));
                }
            }
            "Liveness" | "Readiness" | "Startup" => {
                spec.set(&format!("{}Probe", key.to_lowercase()), probe(value, line))
            }
            "Command" | "Args" => spec.set(&key.to_lowercase(), line.list([])),
            "Limits" | "Requests" => spec.assume("resources", line.record([])),
            "Environment" => spec.set("env", line.list([])),
            "Environment Variables from" => spec.set("envFrom", line.list([])),
            "Mounts" if spec.get("image").is_some() => {
                OPTIONAL.into_iter().chain(["resources"]).for_each(|field| spec.assume(field, line.absent()))
            }
            "Mounts" | "Host Port" | "Host Ports" | "SeccompProfile" => {}
            _ => {
                within = was_within;
                match (within, key) {
                    (_, "Reason") if is_in_state => status.set(&of_state("reason"), words::text(value, line)),
                    (_, "Message") if is_in_state => status.set(&of_state("message"), words::text(value, line)),
                    (_, "Exit Code") if is_in_state => status.set(&of_state("exitCode"), typed(value, line)),
                    (_, "Started" | "Finished") if is_in_state => {
                        let path = of_state(&format!("{}At", key.to_lowercase()));
                        words::time(value, line).into_iter().for_each(|time| status.set(&path, time));
                    }
                    ("Command" | "Args", _) => spec.push(&within.to_lowercase(), line.value(line.text.as_str())),
                    ("Limits" | "Requests", _) if !key.is_empty() => {
                        let path = format!("resources.{}", within.to_lowercase());
                        spec.assume(&path, line.record([]));
                        spec.set_in(&path, key, line.value(value));
                    }
                    ("Environment", _) if !key.is_empty() && !key.contains(' ') => {
                        spec.push("env", variable(key, value, line))
                    }
                    ("Environment Variables from", _) => {
                        source(line).into_iter().for_each(|it| spec.push("envFrom", it))
                    }
                    _ => {}
                }
            }
        }
    }
    (spec, status.get("state").or(status.get("lastState")).is_some().then_some(status))
}

/// `80/TCP, 443/TCP (https)`. Only newer clients print the names.
fn ports(text: &str, line: &Line) -> Vec<Tree> {
    let port = |text: &str| {
        let (number, name) = text.trim().trim_end_matches(')').split_once(" (").unwrap_or((text.trim(), ""));
        let mut port = words::port(number, "containerPort", line);
        if !name.is_empty() {
            port.set("name", line.value(name));
        }
        port
    };
    text.split(',').filter(|it| !is_none(it)).map(port).collect()
}

/// `http-get https://:8443/healthz delay=5s timeout=1s period=10s #success=1 #failure=3`
fn probe(text: &str, line: &Line) -> Tree {
    let mut words = text.split_whitespace();
    let (action, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let (scheme, address) = target.split_once("://").unwrap_or(("", target));
    let (host, path) = address.split_at(address.find('/').unwrap_or(address.len()));
    let mut details = line.record([("scheme", &*scheme.to_uppercase()), ("path", path)]);
    details.set("port", typed(host.rsplit(':').next().unwrap_or(host), line));
    let mut probe = match action {
        "http-get" => line.map([("httpGet", details)]),
        "tcp-socket" => line.map([("tcpSocket", details)]),
        "grpc" => line.map([("grpc", details)]),
        _ => line.map([("exec", line.unknown())]),
    };
    let settings = [
        ("delay", "initialDelaySeconds"),
        ("timeout", "timeoutSeconds"),
        ("period", "periodSeconds"),
        ("#failure", "failureThreshold"),
    ];
    for (name, value) in words.filter_map(|word| word.split_once('=')) {
        if let Some((_, field)) = settings.iter().find(|it| it.0 == name) {
            probe.set(field, typed(value.trim_end_matches('s'), line));
        }
    }
    probe
}

/// A value, or `<set to the key 'url' in secret 'db'>  Optional: false`.
fn variable(name: &str, value: &str, line: &Line) -> Tree {
    let mut variable = line.record([("name", name)]);
    match value.split('\'').collect::<Vec<_>>()[..] {
        ["<set to the key ", key, place, source, rest] => {
            let mut reference = line.record([("key", key), ("name", source)]);
            reference.set("optional", line.value(rest.ends_with("true")));
            variable.set(
                "valueFrom",
                line.map([(if place.contains("secret") { "secretKeyRef" } else { "configMapKeyRef" }, reference)]),
            );
        }
        _ if value.starts_with("(v1:") => {}
        _ => variable.set("value", line.value(value)),
    }
    variable
}

/// `settings  ConfigMap  Optional: false`
fn source(line: &Line) -> Option<Tree> {
    let mut words = items(&line.text).flat_map(str::split_whitespace);
    let mut reference = line.record([("name", words.next()?)]);
    reference.set("optional", line.value(line.text.ends_with("true")));
    Some(line.map([(if words.next()? == "Secret" { "secretRef" } else { "configMapRef" }, reference)]))
}

/// Each volume, with the object that it needs.
pub fn volumes(lines: &[Line]) -> Vec<Tree> {
    let volume = |lines: &[Line]| {
        let mut volume = lines[0].record([("name", name_on(&lines[0])?)]);
        let mut kind = "";
        for (line, (key, value)) in lines.iter().filter_map(|line| Some((line, pair(line)?))) {
            let path = match (kind, key) {
                (_, "Type") => {
                    kind = value.split_whitespace().next().unwrap_or_default();
                    volume.set_in("", &super::generic::field_name(kind), line.record([]));
                    continue;
                }
                ("PersistentVolumeClaim", "ClaimName") => "persistentVolumeClaim.claimName",
                ("Secret", "SecretName") => "secret.secretName",
                ("Secret", "Optional") => "secret.optional",
                ("ConfigMap", "Name") => "configMap.name",
                ("ConfigMap", "Optional") => "configMap.optional",
                ("HostPath", "Path") => "hostPath.path",
                ("HostPath", "HostPathType") => "hostPath.type",
                ("Projected", _) => {
                    volume.set("projected", line.unknown());
                    continue;
                }
                _ => continue,
            };
            volume.set(path, if key == "Optional" { typed(value, line) } else { words::text(value, line) });
        }
        Some(volume)
    };
    lines.chunk_by(|_, next| name_on(next).is_none()).filter_map(volume).collect()
}
