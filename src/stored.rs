//! The secrets that a cluster's objects hold, so that they are also masked where a log repeats one without its name.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use aho_corasick::AhoCorasick;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rayon::prelude::*;

use crate::document::Node;
use crate::index::{Cluster, Kind, all_containers};
use crate::kb::KnowledgeBase;
use crate::secrets::pattern::parts;
use crate::secrets::{is_reference, is_secret_setting, is_surely_secret, secrets_within};

pub const DATA_FIELDS: [&str; 2] = ["data", "stringData"];

/// Longer values are keys and files, which show by their shape.
const LENGTHS: RangeInclusive<usize> = 8..=512;
/// A larger value is not searched for the passwords in it.
const LONGEST_FILE: usize = 64 << 10;
/// More letters than this are several words, or none.
const LONGEST_WORD: usize = 15;
const MOST_CONSONANTS: usize = 4;
/// What a must-gather has in place of a Secret's value, after a number.
const ELIDED: &str = " bytes long";

enum Stored {
    /// It could be nothing else.
    Unmistakable(String),
    /// Only its key says that it is one, so it may also be what something is called.
    Password(String),
}

/// The values of its Secrets and of its pods' secret variables. Secrets also hold hosts, names and plain words. Masking
/// those everywhere would spoil every answer, and show what they were.
pub fn stored_secrets(cluster: &Cluster) -> BTreeSet<String> {
    // Not within `get_or_init`: a thread that waits for others takes on work, which may ask again.
    let found = cluster.stored_secrets.get().cloned().unwrap_or_else(|| find(cluster));
    cluster.stored_secrets.get_or_init(|| found).clone()
}

fn find(cluster: &Cluster) -> BTreeSet<String> {
    let objects = |kind| cluster.of_kind(&Kind::parse(kind)).par_iter();
    let of_secrets = objects("Secret").flat_map_iter(|secret| secret_data(secret.load_whole().root()));
    let all = of_secrets.chain(objects("Pod").flat_map_iter(|pod| pod.glance(secret_variables)));
    let (mut values, mut passwords) = (BTreeSet::new(), BTreeSet::new());
    for stored in all.collect::<Vec<_>>() {
        match stored {
            Stored::Unmistakable(value) => values.insert(value),
            Stored::Password(value) => passwords.insert(value),
        };
    }
    drop_names(&mut passwords, cluster);
    values.append(&mut passwords);
    values
}

fn secret_data(secret: Node<'_>) -> Vec<Stored> {
    let mut values = Vec::new();
    for (key, value) in DATA_FIELDS.into_iter().filter_map(|field| secret.get(field)).flat_map(Node::entries) {
        let (name, all) = (as_name(&key), value.text().map(|text| spellings(&text)).unwrap_or_default());
        values.extend(all.iter().filter_map(|value| judge(&name, value)));
        values.extend(all.last().into_iter().flat_map(|decoded| inner_passwords(&name, decoded)));
    }
    values
}

fn secret_variables(pod: Node<'_>) -> Vec<Stored> {
    let mut values = Vec::new();
    for variable in all_containers(pod).flat_map(|container| container.items_at("env")) {
        let Some((name, value)) = variable.text_at("name").zip(variable.text_at("value")) else { continue };
        let (name, value) = (as_name(&name), value.trim());
        values.extend(is_secret_setting(&name, value).then(|| judge(&name, value)).flatten());
        values.extend(inner_passwords(&name, value));
    }
    values
}

/// A key such as `password.txt` is one name, and no path to a field.
fn as_name(key: &str) -> String {
    key.replace('.', "_")
}

fn inner_passwords(name: &str, value: &str) -> Vec<Stored> {
    if value.len() > LONGEST_FILE || value.starts_with("-----BEGIN") {
        return Vec::new();
    }
    // A registry's `auth` is a login in base64.
    let decoded = |secret: &str| Some(spellings(secret).get(1)?.split_once(':')?.1.to_owned());
    let all = secrets_within(name, value).into_iter().flat_map(|it| decoded(it).into_iter().chain([it.to_owned()]));
    all.filter_map(|secret| judge("password", &secret)).collect()
}

/// A value as it is stored, and decoded.
pub fn spellings(stored: &str) -> Vec<String> {
    let decoded = STANDARD.decode(stored.trim()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    [Some(stored), decoded.as_deref()].into_iter().flatten().map(|value| value.trim().to_owned()).collect()
}

fn judge(key: &str, value: &str) -> Option<Stored> {
    if !LENGTHS.contains(&value.len()) || value.contains('\n') || value.ends_with(ELIDED) {
        return None;
    }
    let has = |test: fn(char) -> bool| value.contains(test);
    let has_signs = has(|c| c.is_ascii_digit() || "!#$%^&*+=".contains(c));
    let is_odd = has(char::is_alphabetic) && has_signs && !has(char::is_whitespace);
    if is_odd && has(char::is_uppercase) && has(char::is_lowercase) && !has(|c| c == '.') {
        return Some(Stored::Unmistakable(value.to_owned()));
    }
    let is_generated = is_odd && is_secret_setting(key, value) && !is_reference(key, value);
    (is_generated || (!is_plain_word(value) && is_surely_secret(key, value)))
        .then(|| Stored::Password(value.to_owned()))
}

/// It can be pronounced, and has no capital inside.
fn is_plain_word(value: &str) -> bool {
    let is_vowel = |letter: char| "aeiouy".contains(letter.to_ascii_lowercase());
    value.len() <= LONGEST_WORD
        && value.bytes().all(|byte| byte.is_ascii_alphabetic())
        && value.split(is_vowel).all(|consonants| consonants.len() <= MOST_CONSONANTS)
        && parts(value).count() == 1
}

/// Takes out those that a report may have to say: in the name of an object or a container, or in its own words.
fn drop_names(passwords: &mut BTreeSet<String>, cluster: &Cluster) {
    let Some(Ok(searcher)) = (!passwords.is_empty()).then(|| AhoCorasick::new(&*passwords)) else { return };
    // The knowledge base's numbers are in regexes and hashes, which no report shows.
    let is_word = |text: &str| !text.contains(|c: char| c.is_ascii_digit());
    let has_words = passwords.iter().any(|it| is_word(it));
    let mut drop_if = |text: &str, is_needed: fn(&str) -> bool| {
        let found = searcher.find_overlapping_iter(text).map(|found| &text[found.range()]);
        found.filter(|it| is_needed(it)).for_each(|it| _ = passwords.remove(it));
    };
    let mut drop_from = |name: &str| drop_if(name, |_| true);
    for object in cluster.kinds().filter(|kind| kind.kind != "Event").flat_map(|kind| cluster.of_kind(kind)) {
        [object.name(), object.namespace()].into_iter().for_each(&mut drop_from);
        if object.kind().is("", "Pod") {
            object.glance(|pod| {
                all_containers(pod).filter_map(|it| it.text_at("name")).for_each(|name| drop_from(&name))
            });
        }
    }
    if has_words {
        KnowledgeBase::each_bundled_text(|text| drop_if(text, is_word));
    }
}
