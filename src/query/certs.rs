//! `certs`: certificates, the first to expire first.

use super::{Notes, Result, fits, gather_time, names, wrong};
use crate::formats::Certificate;
use crate::index::{Cluster, Kind, Object};
use crate::time::parse_duration;
use crate::views::certs::{self, Holder, Validity};

pub struct Request {
    /// The holders, as `get` takes them. With none, the likely ones.
    pub words: Vec<String>,
    pub namespace: Option<String>,
    pub all: bool,
    /// A span after the gather.
    pub within: Option<String>,
}

pub struct Row<'c> {
    pub holder: &'c Object,
    pub key: String,
    pub certificate: Certificate,
    /// `None` if the bundle has no gather time.
    pub state: Option<Validity>,
}

pub fn rows<'c>(cluster: &'c Cluster, request: &Request, notes: &mut Notes) -> Result<Vec<Row<'c>>> {
    let now = gather_time(cluster);
    let namespace = request.namespace.as_deref();
    let horizon = match request.within.as_deref().map(parse_duration) {
        None => None,
        Some(None) => return wrong("--within takes a span, such as 30d or 12h"),
        Some(Some(_)) if now.is_none() => return wrong("the bundle has no gather time to count from"),
        Some(Some(span)) => now.map(|now| now.plus(span)),
    };
    let mut objects = Vec::new();
    for (kind, name) in names::targets(cluster, &request.words)? {
        match name {
            Some(name) => objects.push(names::object(cluster, &kind, namespace, name)?),
            None => objects.extend(cluster.of_kind(&kind)),
        }
    }
    match (request.words.is_empty(), request.all) {
        (true, true) => {
            objects.extend(["Secret", "ConfigMap"].iter().flat_map(|kind| cluster.of_kind(&Kind::parse(kind))))
        }
        (true, false) => objects.extend(certs::likely_holders(cluster)),
        _ => {}
    }
    let holders = certs::read(objects.into_iter().filter(|it| fits(request.namespace.as_deref(), it.namespace())));
    let mut found: Vec<(&Holder<'_>, &Certificate)> = match request.all || !request.words.is_empty() {
        true => holders.iter().flat_map(|holder| holder.certificates.iter().map(move |it| (holder, it))).collect(),
        false => holders.iter().map(|holder| (holder, holder.decisive())).collect(),
    };
    found.retain(|(_, certificate)| horizon.is_none_or(|horizon| certificate.not_after <= horizon));
    found.sort_by_key(|(_, certificate)| certificate.not_after);
    if holders.is_empty() {
        let hint = namespace.map(|namespace| names::namespace_hint(cluster, namespace)).unwrap_or_default();
        notes.push(format!("No certificates were gathered there{hint}"));
    } else if found.is_empty() {
        notes.push("None of the gathered certificates expires that soon.".into());
    }
    let rows = found.into_iter().map(|(holder, certificate)| Row {
        holder: holder.object,
        key: holder.key.clone(),
        certificate: certificate.clone(),
        state: now.map(|now| Validity::of(certificate, now)),
    });
    Ok(rows.collect())
}
