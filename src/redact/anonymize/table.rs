//! What `knowledge-base/redaction/identifiers.yaml` says, and which names tell nothing.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::secrets::pattern::{Pattern, parts};
use crate::tables::Domains;
use crate::text::{Words, glob_matches};

#[derive(Deserialize)]
pub(super) struct Table {
    pub fields: Vec<Field>,
    pub patterns: Vec<Telltale>,
    platform_names: Words,
    pub plain_nodes: Words,
    pub gathered_paths: Words,
    pub generated: Pattern,
    pub extensions: Words,
    ordinary: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Field {
    pub kind: String,
    pub is: Role,
    pub at: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Telltale {
    pub is: Role,
    pub pattern: Pattern,
}

/// What a name is. The table describes each but `Path`, which is a file's path in the bundle.
/// A name with two roles takes its stand-in from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Node,
    Domain,
    Id,
    Cluster,
    Word,
    User,
    Name,
    Login,
    Account,
    Host,
    Hosts,
    Image,
    Text,
    Path,
}

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let text = include_str!("../../../knowledge-base/redaction/identifiers.yaml");
    crate::document::typed::from_str(text).expect("the tests read this table")
});

/// Whether a name says nothing of its owner, as `prod-db-2` and `kubeConfig` do not.
pub(super) fn is_ordinary(domains: &Domains, name: &str) -> bool {
    let is_word = |word: &str| TABLE.ordinary.has_in_any_case(word) || domains.vendors.has_in_any_case(word);
    let is_plain = |piece: &str| {
        let letters = piece.trim_matches(|c: char| c.is_ascii_digit());
        let is_compound = || letters.chars().all(char::is_alphabetic) && parts(letters).all(is_word);
        is_word(piece)
            || (piece.len() - letters.len() <= 4 && (letters.len() <= 1 || is_word(letters) || is_compound()))
    };
    is_word(name) || name.split(|c: char| !c.is_alphanumeric()).all(is_plain)
}

pub(super) fn is_platform_name(name: &str) -> bool {
    TABLE.platform_names.iter().any(|glob| glob_matches(glob, name))
}

pub(super) fn is_public_account(domains: &Domains, name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    domains.accounts.iter().any(|glob| glob_matches(glob, &name))
}
