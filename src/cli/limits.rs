//! The flags that raise or lower the limits on a bundle.

use std::fmt;
use std::str::FromStr;

use crate::archive::Limits;

/// Shared by every command that reads a bundle.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Refuse a bundle that unpacks to more than this, in bytes or with K, M, G or T
    #[arg(long, value_name = "SIZE", default_value_t = Size(Limits::default().max_bytes))]
    max_bytes: Size,
    /// Refuse a bundle that unpacks to more than 2G plus this many times its own size
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_ratio)]
    max_ratio: u64,
    /// Refuse a bundle with more files, folders and links than this
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_members)]
    max_members: u64,
    /// Leave archives nested deeper than this unopened
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=32), default_value_t = Limits::default().max_nesting)]
    max_nesting: u32,
    /// Skip a YAML or JSON file larger than this
    #[arg(long, value_name = "SIZE", default_value_t = Size(Limits::default().max_document_bytes))]
    max_document_bytes: Size,
}

impl From<&LimitArgs> for Limits {
    fn from(&LimitArgs { max_bytes, max_ratio, max_members, max_nesting, max_document_bytes }: &LimitArgs) -> Self {
        Self { max_bytes: max_bytes.0, max_ratio, max_members, max_nesting, max_document_bytes: max_document_bytes.0 }
    }
}

/// A number of bytes on the command line, such as `512M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub u64);

const HOW_TO_SPELL: &str = "give a whole number, alone or with K, M, G or T";
const UNITS: [(&str, u64); 5] = [("T", 1 << 40), ("G", 1 << 30), ("M", 1 << 20), ("K", 1 << 10), ("", 1)];

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let unit = unit.trim().to_ascii_uppercase();
        let (_, scale) = UNITS
            .iter()
            .find(|(name, _)| unit.strip_prefix(name).is_some_and(|rest| matches!(rest, "" | "B" | "I" | "IB")))
            .ok_or(HOW_TO_SPELL)?;
        number.parse::<u64>().ok().and_then(|number| number.checked_mul(*scale)).map(Self).ok_or(HOW_TO_SPELL)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, scale) = UNITS.into_iter().find(|(_, scale)| self.0.is_multiple_of(*scale)).unwrap_or(("", 1));
        write!(formatter, "{}{name}", self.0 / scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_units() {
        assert_eq!(["2048", "2k", "2KB", "2 KiB"].map(str::parse), [Ok(Size(2048)); 4]);
        assert_eq!(["", "G", "1.5G", "-1", "99999999T"].map(str::parse::<Size>), [Err(HOW_TO_SPELL); 5]);
        assert_eq!([256 << 30, 1000].map(|bytes| Size(bytes).to_string()), ["256G", "1000"]);
    }
}
