//! Undoes gzip, xz, bzip2 and zstd, through every member of a concatenation and checking each one's trailer.

use std::io::{self, BufRead, BufReader, Read};

use lzma_rust2::XzReader;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};

use super::Fault;

/// Large enough that decoders work in long runs, small enough to stay in the processor's cache.
pub(super) const BUFFER_BYTES: usize = 128 << 10;

/// The most history that a stream may ask us to keep. `xz -9` needs 64 MiB, and `zstd --long` 128 MiB.
pub(super) const MAX_WINDOW_BYTES: u32 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    Gzip,
    Xz,
    Bzip2,
    Zstd,
}

impl Compression {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gzip => ".gz",
            Self::Xz => ".xz",
            Self::Bzip2 => ".bz2",
            Self::Zstd => ".zst",
        }
    }

    pub fn decoder<'a>(self, packed: impl Read + 'a) -> Box<dyn Read + 'a> {
        let packed = BufReader::with_capacity(BUFFER_BYTES, packed);
        match self {
            Self::Gzip => Box::new(Concatenation::<flate2::bufread::GzDecoder<_>>::Before(packed)),
            Self::Bzip2 => Box::new(Concatenation::<bzip2::bufread::BzDecoder<_>>::Before(packed)),
            Self::Zstd => Box::new(Concatenation::<ZstdFrame<_>>::Before(packed)),
            Self::Xz => Box::new(Concatenation::<XzReader<_>>::Before(packed)),
        }
    }
}

/// The decoder of one member, which leaves its input just after that member.
pub(super) trait Frame: Read + Sized {
    type Input: BufRead;

    fn open(input: Self::Input) -> io::Result<Self>;
    fn close(self) -> io::Result<Self::Input>;
}

/// Unlike the libraries' own multi-member readers, this allows padding: bsdtar fills its last block with zeros.
enum Concatenation<F: Frame> {
    Before(F::Input),
    Within(F),
    Ended,
}

impl<F: Frame> Read for Concatenation<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Self::Within(frame) = self {
                let length = frame.read(buffer)?;
                if length > 0 || buffer.is_empty() {
                    return Ok(length);
                }
            }
            let mut input = match std::mem::replace(self, Self::Ended) {
                Self::Before(input) => input,
                Self::Within(frame) => frame.close()?,
                Self::Ended => return Ok(0),
            };
            if skip_padding(&mut input)? {
                *self = Self::Within(F::open(input)?);
            }
        }
    }
}

/// Passes zeros and the line ends that uploads append, and tells whether anything follows them.
pub(super) fn skip_padding(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let available = input.fill_buf()?;
        let length = available.len();
        let rest = if are_zeros(available) { &[] } else { available };
        match rest.iter().position(|byte| !matches!(byte, 0 | b'\r' | b'\n')) {
            Some(padding) => {
                input.consume(padding);
                return Ok(true);
            }
            None if length == 0 => return Ok(false),
            None => input.consume(length),
        }
    }
}

/// Compares a block at a time, since a bomb or an unfinished download has gigabytes of them.
pub(super) fn are_zeros(bytes: &[u8]) -> bool {
    static ZEROS: [u8; 4096] = [0; 4096];
    bytes.chunks(ZEROS.len()).all(|chunk| ZEROS.starts_with(chunk))
}

impl<R: BufRead> Frame for flate2::bufread::GzDecoder<R> {
    type Input = R;

    fn open(input: R) -> io::Result<Self> {
        Ok(Self::new(input))
    }

    fn close(self) -> io::Result<R> {
        Ok(self.into_inner())
    }
}

impl<R: BufRead> Frame for bzip2::bufread::BzDecoder<R> {
    type Input = R;

    fn open(input: R) -> io::Result<Self> {
        Ok(Self::new(input))
    }

    fn close(self) -> io::Result<R> {
        Ok(self.into_inner())
    }
}

impl<R: BufRead> Frame for XzReader<R> {
    type Input = R;

    fn open(input: R) -> io::Result<Self> {
        Ok(Self::new_mem_limit(input, false, MAX_WINDOW_BYTES >> 10))
    }

    fn close(self) -> io::Result<R> {
        Ok(self.into_inner())
    }
}

enum ZstdFrame<R: Read> {
    Data(Box<StreamingDecoder<R, FrameDecoder>>),
    /// A frame of metadata, which pzstd writes before each frame of data.
    Skipped(R),
}

impl<R: BufRead> Frame for ZstdFrame<R> {
    type Input = R;

    fn open(mut input: R) -> io::Result<Self> {
        if let [0x50..=0x5f, ..] = input.fill_buf()? {
            let length = match FrameDecoder::new().init(&mut input) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => length,
                other => return Err(other.err().map_or(io::ErrorKind::InvalidData.into(), io::Error::other)),
            };
            let skipped = io::copy(&mut input.by_ref().take(length.into()), &mut io::sink())?;
            return if skipped == u64::from(length) { Ok(Self::Skipped(input)) } else { Err(Fault::CutShort.into()) };
        }
        let decoder = StreamingDecoder::new_with_max_window_size(input, MAX_WINDOW_BYTES.into());
        Ok(Self::Data(Box::new(decoder.map_err(io::Error::other)?)))
    }

    fn close(self) -> io::Result<R> {
        let (input, frame) = match self {
            Self::Data(decoder) => decoder.into_parts(),
            Self::Skipped(input) => return Ok(input),
        };
        match frame.get_checksum_from_data() {
            Some(stated) if Some(stated) != frame.get_calculated_checksum() => Err(io::Error::other("wrong checksum")),
            _ => Ok(input),
        }
    }
}

impl<R: Read> Read for ZstdFrame<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Data(decoder) => decoder.read(buffer),
            Self::Skipped(_) => Ok(0),
        }
    }
}
