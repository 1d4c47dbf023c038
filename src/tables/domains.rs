//! The hosts and accounts that anonymising keeps. `domains.yaml` says what each key means.

use serde::Deserialize;

use super::Table;
use crate::text::Words;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Domains {
    #[serde(rename = "format")]
    _format: u32,
    pub public: Words,
    pub shared: Words,
    pub accounts: Words,
    pub endings: Words,
    pub second_levels: Words,
    /// The projects and vendors that own the listed domains.
    #[serde(skip)]
    pub vendors: Words,
}

impl Table for Domains {
    const NAME: &str = "domains";
    const FORMAT: u32 = 2;
    type File = Self;

    fn add(&mut self, file: Self) -> Result<(), String> {
        let owners = file.public.iter().chain(file.shared.iter()).filter_map(|domain| domain.rsplit('.').nth(1));
        self.vendors.extend(Vec::from_iter(owners).join(" ").into());
        self.public.extend(file.public);
        self.shared.extend(file.shared);
        self.accounts.extend(file.accounts);
        self.endings.extend(file.endings);
        self.second_levels.extend(file.second_levels);
        Ok(())
    }
}
