//! Recognises a format by its first bytes, never by a name.

use std::io::{self, Read};

use super::Fault;
use super::compression::Compression;

/// One tar header, the longest signature that we look for.
const HEAD_BYTES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Compressed(Compression),
    Archive(Archive),
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Archive {
    Tar,
    Zip,
    SevenZip,
    /// One that we can name but not open, with what to do about it.
    Foreign(&'static str),
}

impl Archive {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tar => "tar",
            Self::Zip => "zip",
            Self::SevenZip => "7z",
            Self::Foreign(_) => "archive",
        }
    }
}

impl Format {
    pub fn of(head: &[u8]) -> Self {
        let foreign = |advice| Self::Archive(Archive::Foreign(advice));
        match head {
            // A tar starts with a name, which may look like any signature below.
            _ if is_tar_header(head) => Self::Archive(Archive::Tar),
            [0x1f, 0x8b, ..] => Self::Compressed(Compression::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Compressed(Compression::Xz),
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] | [b'B', b'Z', b'h', b'1'..=b'9', 0x17, 0x72, ..] => {
                Self::Compressed(Compression::Bzip2)
            }
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Compressed(Compression::Zstd),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Archive(Archive::Zip),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Archive(Archive::SevenZip),
            [b'P', b'K', 7, 8, ..] => {
                foreign("one volume of a multi-volume zip; join the volumes with `zip -s 0 NAME.zip --out whole.zip`")
            }
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => {
                foreign("a rar archive, which is not supported; unpack it with `unrar x` and give the folder")
            }
            [4, 0x22, 0x4d, 0x18, ..] => {
                foreign("compressed with lz4, which is not supported; undo that with `lz4 -d`")
            }
            _ if head.starts_with(b"Salted__") => foreign("encrypted with OpenSSL; decrypt it with `openssl enc -d`"),
            _ if head.starts_with(b"age-encryption.org/v1\n") => {
                foreign("encrypted with age; decrypt it with `age -d`")
            }
            _ if is_pgp_message(head) => foreign("encrypted with PGP; decrypt it with `gpg --decrypt`"),
            _ => Self::Plain,
        }
    }
}

/// Goes by the signature, or by the checksum for the oldest tars, which have none.
pub(super) fn is_tar_header(head: &[u8]) -> bool {
    if matches!(
        head.get(257..),
        Some([b'u', b's', b't', b'a', b'r', 0, ..] | [b'u', b's', b't', b'a', b'r', b' ', b' ', 0, ..])
    ) {
        return true;
    }
    let Some(block) = head.get(..HEAD_BYTES).filter(|block| block.contains(&0)) else { return false };
    let sum: u32 = block[..148].iter().chain(&[b' '; 8]).chain(&block[156..]).map(|&byte| u32::from(byte)).sum();
    tar::Header::from_byte_slice(block).cksum().is_ok_and(|stated| stated == sum)
}

/// Armoured, or opening with a session key packet for a passphrase or a public key (RFC 4880, 5.1 and 5.3).
fn is_pgp_message(head: &[u8]) -> bool {
    head.starts_with(b"-----BEGIN PGP MESSAGE-----")
        || matches!(head, [0x8c, 0x0d, 4, ..] | [0x84, _, 3, ..] | [0x85, 1 | 2, _, 3, ..])
}

/// A reader whose first bytes have been looked at, and are still to be read.
pub(super) struct Peeked<R> {
    head: io::Cursor<Vec<u8>>,
    /// An error met while peeking, held back until the bytes before it have been read.
    fault: Option<Fault>,
    rest: R,
}

impl<R: Read> Peeked<R> {
    pub fn new(mut rest: R) -> Self {
        let mut head = Vec::with_capacity(HEAD_BYTES);
        let fault = rest.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head).err().map(Fault::from);
        Self { head: io::Cursor::new(head), fault, rest }
    }

    pub fn head(&self) -> &[u8] {
        self.head.get_ref()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.head.read(buffer)?, &self.fault) {
            (0, Some(fault)) => Err(fault.clone().into()),
            (0, None) if self.head().len() == HEAD_BYTES => self.rest.read(buffer),
            (length, _) => Ok(length),
        }
    }
}
