//! `certs`: certificates, the first to expire first.

use serde_json::json;

use super::table::{age, or_dash, table};
use super::{Form, NamespaceArgs, Result, Sink, gather_time, names, wrong};
use crate::formats::Certificate;
use crate::index::{Cluster, Kind};
use crate::time::parse_duration;
use crate::views::certs::{self, Holder, Validity};

#[derive(clap::Args)]
pub struct Request {
    /// Only these, as secret/NAME or configmap/NAME, with every certificate in them
    #[arg(value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespaces: NamespaceArgs,
    /// Look in every Secret and ConfigMap, and show every certificate of each chain and bundle
    #[arg(long)]
    all: bool,
    /// Only those that had expired, or would this soon after the gather, such as 30d
    #[arg(long, value_name = "SPAN")]
    within: Option<String>,
    #[command(flatten)]
    form: Form,
}

pub fn run(request: &Request, cluster: &Cluster, sink: &mut dyn Sink) -> Result<()> {
    let now = gather_time(cluster);
    let namespace = request.namespaces.glob();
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
    let holders = certs::read(objects.into_iter().filter(|it| request.namespaces.holds(it.namespace())));
    let mut found: Vec<(&Holder<'_>, &Certificate)> = match request.all || !request.words.is_empty() {
        true => holders.iter().flat_map(|holder| holder.certificates.iter().map(move |it| (holder, it))).collect(),
        false => holders.iter().map(|holder| (holder, holder.decisive())).collect(),
    };
    found.retain(|(_, certificate)| horizon.is_none_or(|horizon| certificate.not_after <= horizon));
    found.sort_by_key(|(_, certificate)| certificate.not_after);
    if holders.is_empty() {
        let hint = namespace.map(|namespace| names::namespace_hint(cluster, namespace)).unwrap_or_default();
        sink.note(&format!("No certificates were gathered there{hint}"));
    } else if found.is_empty() {
        sink.note("None of the gathered certificates expires that soon.");
    }

    let state = |certificate| now.map(|now| Validity::of(certificate, now));
    if request.form.is_json() {
        let entries = found.iter().map(|&(holder, certificate)| {
            let Certificate { subject, issuer, names, not_before, not_after, is_authority } = certificate;
            json!({
                "held_in": holder.object.subject(), "key": holder.key, "subject": subject, "issuer": issuer, "names": names,
                "not_before": not_before, "not_after": not_after, "is_authority": is_authority, "state": state(certificate),
            })
        });
        return sink.write(&super::json(&entries.collect::<Vec<_>>()));
    }
    let rows = found.iter().map(|&(holder, certificate)| {
        let Certificate { subject, issuer, names, not_after, .. } = certificate.clone();
        let left = now.filter(|now| *now <= not_after).map(|now| age(Some(now), Some(not_after)));
        let place = format!("{}/{}[{}]", holder.object.namespace(), names::qualified(holder.object), holder.key);
        let state = or_dash(state(certificate).map(Validity::word));
        [state, not_after.to_string(), or_dash(left), place, subject, issuer, names.join(",")]
    });
    let headings = ["STATE", "EXPIRES", "LEFT", "HELD IN", "SUBJECT", "ISSUER", "NAMES"];
    if found.is_empty() { Ok(()) } else { sink.write(&table(&headings, rows)) }
}
