//! Small formats that objects hold inside strings: quantities, data URLs and certificates.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use x509_parser::extensions::GeneralName;
use x509_parser::pem::Pem;

use crate::time::{SECOND, Timestamp};

/// The public facts of an X.509 certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub subject: String,
    pub issuer: String,
    /// The DNS names that it is valid for.
    pub names: Vec<String>,
    pub not_before: Timestamp,
    pub not_after: Timestamp,
    pub is_authority: bool,
}

/// What an evidence pack has in place of a certificate starts with this.
const SUMMARY: &str = "[left out] certificate; ";

impl Certificate {
    /// Its public facts on one line, which `certificates` reads as it would the certificate.
    pub fn summary(&self) -> String {
        let Self { subject, issuer, names, not_before, not_after, is_authority } = self;
        let [subject, issuer, names] = [subject, issuer, &names.join(" ")].map(|text| text.replace([';', '\n'], " "));
        format!(
            "{SUMMARY}for {subject}; by {issuer}; names {names}; from {not_before}; until {not_after}; signs {is_authority}"
        )
    }

    fn from_summary(line: &str) -> Option<Self> {
        let mut parts = line.strip_prefix(SUMMARY)?.split("; ");
        let mut next = |label: &str| parts.next()?.strip_prefix(label);
        Some(Self {
            subject: next("for ")?.to_owned(),
            issuer: next("by ")?.to_owned(),
            names: next("names ")?.split_whitespace().map(str::to_owned).collect(),
            not_before: Timestamp::parse(next("from ")?)?,
            not_after: Timestamp::parse(next("until ")?)?,
            is_authority: next("signs ")?.parse().ok()?,
        })
    }
}

/// The text in base64. What stands for a certificate in an evidence pack is not encoded.
pub fn decode_base64(text: &str) -> Option<String> {
    if text.starts_with(SUMMARY) { Some(text.to_owned()) } else { BASE64.decode(text).ok().map(unpacked_text) }
}

/// The certificates in PEM text, or in the base64 of it that Secrets and CA bundles hold.
pub fn certificates(text: &str) -> Vec<Certificate> {
    if text.starts_with(SUMMARY) {
        return text.lines().filter_map(Certificate::from_summary).collect();
    }
    let decoded = BASE64.decode(text.trim());
    let pem = decoded.as_deref().unwrap_or(text.as_bytes());
    Pem::iter_from_buffer(pem).map_while(Result::ok).filter_map(|block| read_certificate(&block)).collect()
}

fn read_certificate(block: &Pem) -> Option<Certificate> {
    let certificate = block.parse_x509().ok()?;
    let time = |time: x509_parser::time::ASN1Time| Timestamp::from_micros(time.timestamp().saturating_mul(SECOND));
    let alternatives = certificate.subject_alternative_name().ok().flatten();
    let names = alternatives.iter().flat_map(|extension| &extension.value.general_names);
    Some(Certificate {
        subject: certificate.subject().to_string(),
        issuer: certificate.issuer().to_string(),
        names: names
            .filter_map(|name| if let GeneralName::DNSName(name) = name { Some(name.to_string()) } else { None })
            .collect(),
        not_before: time(certificate.validity().not_before),
        not_after: time(certificate.validity().not_after),
        is_authority: certificate.is_ca(),
    })
}

/// Reads a Kubernetes quantity, such as `100m`, `2Gi` or `1e3`.
pub fn parse_quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let power =
        |prefix: &str| ["K", "M", "G", "T", "P", "E"].iter().zip(1..).find(|(p, _)| **p == prefix).map(|(_, n)| n);
    let scale = match &text[number.len()..] {
        "" => 1.0,
        "n" => 1e-9,
        "u" => 1e-6,
        "m" => 1e-3,
        "k" => 1e3,
        suffix => match suffix.strip_suffix('i') {
            Some(prefix) => 1024_f64.powi(power(prefix)?),
            None => 1000_f64.powi(power(suffix)?),
        },
    };
    Some(number.parse::<f64>().ok()? * scale)
}

/// The bytes of a `data:` URL, which is how a MachineConfig holds a file.
pub fn decode_data_url(url: &str) -> Option<Vec<u8>> {
    let (header, data) = url.strip_prefix("data:")?.split_once(',')?;
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(data).collect();
    if header.ends_with(";base64") { BASE64.decode(bytes).ok() } else { Some(bytes) }
}

/// Operators often compress what they embed.
pub fn unpacked_text(bytes: Vec<u8>) -> String {
    const LARGEST: u64 = 4 << 20;
    let mut unpacked = Vec::new();
    let was_gzip = bytes.starts_with(b"\x1f\x8b")
        && flate2::read::GzDecoder::new(&bytes[..]).take(LARGEST).read_to_end(&mut unpacked).is_ok();
    String::from_utf8_lossy(if was_gzip { &unpacked } else { &bytes }).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_take_decimal_and_binary_suffixes() {
        assert_eq!(parse_quantity("250m"), Some(0.25));
        assert_eq!(parse_quantity("2Gi"), Some(2_147_483_648.0));
        assert_eq!(parse_quantity("3M"), Some(3e6));
        assert_eq!(parse_quantity("1e3"), Some(1000.0));
        assert_eq!(parse_quantity("2GB"), None);
    }

    #[test]
    fn data_urls_are_plain_or_base64() {
        assert_eq!(decode_data_url("data:,a%20b%0A").unwrap(), b"a b\n");
        assert_eq!(decode_data_url("data:text/plain;charset=utf-8;base64,YSBi").unwrap(), b"a b");
        assert_eq!(decode_data_url("https://example.com/a,b"), None);
    }
}
