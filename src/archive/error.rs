//! What can go wrong: with the input as a whole, or with one archive or file in it.

use std::io;
use std::path::PathBuf;

use crate::model::GapKind;

/// Why a bundle could not be read or unpacked at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArchiveError {
    /// The input could not be opened.
    #[error("cannot read {}: {cause}", path.display())]
    Open {
        /// The input.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Not one file could be taken out of the input.
    #[error("cannot read {name}: {problem}")]
    Unreadable {
        /// The input's name.
        name: String,
        /// What is wrong, and what to do about it.
        problem: String,
    },
    /// The input is larger than a limit allows.
    #[error("{name} {excess}; if you trust it, raise {flag}")]
    Limit {
        /// The input's name.
        name: String,
        /// Which limit it passes.
        excess: String,
        /// The flag that raises that limit.
        flag: &'static str,
    },
    /// The folder to unpack into could not be made or written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The folder, or a file in it.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The run was cancelled or ran out of time.
    #[error("stopped before the whole bundle was read")]
    Cancelled,
}

/// Why one archive or file could not be read to its end. It survives a trip through [`io::Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("cut short")]
    CutShort,
    #[error("damaged ({0})")]
    Damaged(String),
    /// Whole, perhaps, but not something that we open. The text says what to do.
    #[error("{0}")]
    Refused(String),
    /// What the system said.
    #[error("unreadable: {0}")]
    Unreadable(String),
    #[error("an archive nested more than {0} deep; raise --max-nesting to open it")]
    TooDeep(u32),
    /// What the system said.
    #[error("in need of a temporary copy, which failed ({0}); set TMPDIR to a folder with room")]
    NoRoom(String),
    /// The budget holds the reason.
    #[error("reading was stopped")]
    Stopped,
}

impl Fault {
    pub fn kind(&self) -> GapKind {
        match self {
            Self::CutShort | Self::Damaged(_) => GapKind::Damaged,
            Self::Refused(_) => GapKind::NotUnpacked,
            Self::Unreadable(_) => GapKind::Unreadable,
            Self::TooDeep(_) | Self::Stopped => GapKind::PastLimit,
            Self::NoRoom(_) => GapKind::NoTemporarySpace,
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        // Decoders wrap the error of the reader beneath them, sometimes several deep.
        let mut cause: Option<&(dyn std::error::Error + 'static)> = Some(&error);
        while let Some(current) = cause {
            if let Some(fault) = current.downcast_ref::<Self>() {
                return fault.clone();
            }
            cause = match current.downcast_ref::<io::Error>() {
                Some(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Self::CutShort,
                Some(error) if error.raw_os_error().is_some() => return Self::Unreadable(error.to_string()),
                Some(error) => error.get_ref().map(|inner| inner as _),
                None => current.source(),
            };
        }
        // A decoder's message can quote bytes of the input.
        Self::Damaged(crate::text::shorten(&error.to_string(), 120).into_owned())
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}

/// Content that cannot be read.
pub(super) struct Failing(pub Fault);

impl io::Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.clone().into())
    }
}
