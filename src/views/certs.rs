//! The certificates in Secrets and ConfigMaps, and how each stood at the gather.

use std::rc::Rc;

use chrono::TimeDelta;
use foldhash::HashMap;
use serde::Serialize;

use crate::document::Node;
use crate::formats::{Certificate, certificates};
use crate::index::{Cluster, Kind, Object, is_platform_namespace};
use crate::time::Timestamp;

/// A system trust bundle has well over a hundred public authorities, which say nothing about the cluster.
const MAX_OBJECT_BYTES: usize = 128 * 1024;

/// One key of one object, and the certificates in it.
pub struct Holder<'c> {
    pub object: &'c Object,
    pub key: String,
    /// Never empty.
    pub certificates: Rc<[Certificate]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Validity {
    Expired,
    NotYetValid,
    Expiring,
    Valid,
}

impl Validity {
    /// The platform renews a certificate by four fifths of its life, however short that is. So one is expiring only in
    /// its last tenth, and at most its last 30 days.
    pub fn of(certificate: &Certificate, now: Timestamp) -> Self {
        let (left, life) = (certificate.not_after.since(now), certificate.not_after.since(certificate.not_before));
        match left {
            _ if left < TimeDelta::zero() => Self::Expired,
            // A gather takes a while, and certificates are issued during it.
            _ if certificate.not_before.since(now) > TimeDelta::days(1) => Self::NotYetValid,
            _ if left < (life / 10).min(TimeDelta::days(30)) => Self::Expiring,
            _ => Self::Valid,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Expired => "expired",
            Self::NotYetValid => "not yet valid",
            Self::Expiring => "expiring",
            Self::Valid => "valid",
        }
    }
}

impl Holder<'_> {
    /// Whether this is what a server or client presents, rather than what it trusts.
    pub fn is_identity(&self) -> bool {
        self.key == "tls.crt"
    }

    /// The one that decides when this stops working: the leaf of a chain, or the longest-lived authority of a bundle.
    pub fn decisive(&self) -> &Certificate {
        let longest = self.certificates.iter().max_by_key(|certificate| certificate.not_after);
        longest.filter(|_| !self.is_identity()).unwrap_or(&self.certificates[0])
    }
}

/// The Secrets and the platform's ConfigMaps that are likely to hold certificates in use.
pub fn likely_holders(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    let is_for_certificates = |map: &&Object| {
        let is_platform = is_platform_namespace(map.namespace());
        let mut words = map.name().split(['-', '.']);
        // The `.crt` maps are copied into every namespace, from originals that are listed.
        is_platform && !map.name().ends_with(".crt") && words.any(|word| word == "ca" || word.starts_with("cert"))
    };
    let maps = cluster.of_kind(&Kind::parse("ConfigMap")).iter().filter(is_for_certificates);
    let is_plain = |secret: &&Object| !secret.name().contains("-dockercfg-") && !secret.name().contains("-token-");
    let secrets = cluster.of_kind(&Kind::parse("Secret")).iter().filter(is_plain);
    secrets.chain(maps).filter(|object| !is_revision(cluster, object))
}

/// Static pod operators keep numbered copies, whose certificates expire harmlessly.
fn is_revision(cluster: &Cluster, object: &Object) -> bool {
    object.name().rsplit_once('-').is_some_and(|(original, number)| {
        number.parse::<u32>().is_ok() && cluster.get(object.kind(), object.namespace(), original).is_some()
    })
}

/// Reads the certificates of these objects. Text that several of them hold is parsed once.
pub fn read<'c>(objects: impl Iterator<Item = &'c Object>) -> Vec<Holder<'c>> {
    let mut parsed: HashMap<String, Rc<[Certificate]>> = HashMap::default();
    let mut holders = Vec::new();
    for object in objects.filter(|object| object.size() <= MAX_OBJECT_BYTES) {
        let document = object.load();
        for (key, value) in document.root().get("data").into_iter().flat_map(Node::entries) {
            let is_named_so = [".crt", ".pem", ".cert"].iter().any(|ending| key.ends_with(ending));
            let Some(text) = is_named_so.then(|| value.text()).flatten() else { continue };
            let found = parsed.entry(text.into_owned()).or_insert_with_key(|text| certificates(text).into());
            if !found.is_empty() {
                holders.push(Holder { object, key: key.into_owned(), certificates: Rc::clone(found) });
            }
        }
    }
    holders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_lived_certificate_is_not_expiring_until_its_renewal_is_overdue() {
        let day = |number: i64| Timestamp::from_micros(number * crate::time::DAY);
        let certificate = Certificate {
            subject: String::new(),
            issuer: String::new(),
            names: Vec::new(),
            not_before: day(10),
            not_after: day(40),
            is_authority: false,
        };
        let words = [5, 33, 38, 41].map(|now| Validity::of(&certificate, day(now)).word());
        assert_eq!(words, ["not yet valid", "valid", "expiring", "expired"]);
    }
}
