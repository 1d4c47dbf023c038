//! Reads one xz stream.
//!
//! lzma-rust2 decodes as fast as `xz`, but computes CRC-64 a byte at a time, which doubles the total. So the framing
//! that `xz` writes by default is read here, around the library's decoder, and any other is left to the library.
//! Section numbers refer to "The .xz File Format".

use std::io::{self, BufRead, Read, Take};

use crc64fast::Digest;
use lzma_rust2::{Lzma2Reader, XzReader};

use super::compression::{Frame, MAX_WINDOW_BYTES};

/// The signature, the flags that choose CRC-64, and their CRC-32.
const USUAL_HEADER: &[u8] = b"\xfd7zXZ\0\0\x04\xe6\xd6\xb4\x46";

pub(super) enum XzStream<R: Read> {
    Usual(Blocks<R>),
    Other(Box<XzReader<R>>),
}

impl<R: BufRead> Frame for XzStream<R> {
    type Input = R;

    fn open(mut input: R) -> io::Result<Self> {
        // The low bits of the first block's flags count the filters in front of LZMA2.
        if matches!(input.fill_buf()?.strip_prefix(USUAL_HEADER), Some([_, flags, ..]) if flags & 3 == 0) {
            input.consume(USUAL_HEADER.len());
            return Ok(Self::Usual(Blocks { state: Some(State::next(input, 0)?), finished: 0 }));
        }
        Ok(Self::Other(Box::new(XzReader::new_mem_limit(input, false, MAX_WINDOW_BYTES >> 10))))
    }

    fn close(self) -> io::Result<R> {
        match self {
            Self::Usual(Blocks { state: Some(State::Ended(input)), .. }) => Ok(input),
            Self::Usual(_) => Err(io::ErrorKind::UnexpectedEof.into()),
            Self::Other(reader) => Ok(reader.into_inner()),
        }
    }
}

impl<R: BufRead> Read for XzStream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Usual(blocks) => blocks.read(buffer),
            Self::Other(reader) => reader.read(buffer),
        }
    }
}

pub(super) struct Blocks<R> {
    /// `None` after an error.
    state: Option<State<R>>,
    finished: u64,
}

enum State<R> {
    /// `Take` is there only to count the packed bytes, on which the padding depends.
    Block(Box<Lzma2Reader<Take<R>>>, Digest),
    Ended(R),
}

impl<R: BufRead> Read for Blocks<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(State::Block(decoder, digest)) = &mut self.state {
            let length = decoder.read(buffer)?;
            digest.write(&buffer[..length]);
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            if let Some(State::Block(decoder, digest)) = self.state.take() {
                let mut input = decoder.into_inner();
                skip_alignment(&mut input)?;
                require(u64::from_le_bytes(bytes(&mut input)?) == digest.sum64(), "wrong checksum")?;
                self.finished += 1;
                self.state = Some(State::next(input.into_inner(), self.finished)?);
            }
        }
        Ok(0)
    }
}

impl<R: BufRead> State<R> {
    /// Reads a block's header (3.1), or the index and footer that follow the last block.
    fn next(mut input: R, finished: u64) -> io::Result<Self> {
        let [words] = bytes(&mut input)?;
        if words == 0 {
            return read_end(&mut input, finished).map(|()| Self::Ended(input));
        }
        let mut header = vec![words; usize::from(words) * 4];
        input.read_exact(&mut header[1..])?;
        let mut crc = flate2::Crc::new();
        crc.update(&header);
        require(u32::from_le_bytes(bytes(&mut input)?) == crc.sum(), "bad block header")?;

        let (flags, mut fields) = (header[1], &header[2..]);
        for _stated_size in 0..(flags >> 6).count_ones() {
            number(&mut fields)?;
        }
        let (0, &[0x21, 1, scale @ ..40, ..]) = (flags & 0x3f, fields) else {
            return Err(io::Error::other("unsupported xz filter"));
        };
        let window = (2 | u32::from(scale & 1)) << (scale / 2 + 11);
        require(window <= MAX_WINDOW_BYTES, "needs a window of more than 256 MiB; unpack it with `xz -d`")?;
        Ok(Self::Block(Box::new(Lzma2Reader::new(input.take(u64::MAX), window, None)), Digest::new()))
    }
}

/// The index (4), whose first byte has been read, and the footer (2.1.2).
fn read_end(input: &mut impl Read, blocks: u64) -> io::Result<()> {
    let mut index = flate2::CrcReader::new([0].chain(&mut *input)).take(u64::MAX);
    bytes::<1>(&mut index)?;
    require(number(&mut index)? == blocks, "a block is missing")?;
    for _size in 0..blocks * 2 {
        number(&mut index)?;
    }
    skip_alignment(&mut index)?;
    let crc = index.get_ref().crc().sum();
    require(u32::from_le_bytes(bytes(input)?) == crc, "bad index")?;
    require(bytes::<12>(input)?.ends_with(b"\0\x04YZ"), "bad footer")
}

/// Reads on to a multiple of four bytes, given a `Take` that started at `u64::MAX`.
fn skip_alignment(input: &mut Take<impl Read>) -> io::Result<()> {
    while !(u64::MAX - input.limit()).is_multiple_of(4) {
        require(bytes(input)? == [0], "bad padding")?;
    }
    Ok(())
}

/// Seven bits a byte, the lowest first (1.2).
fn number(input: &mut impl Read) -> io::Result<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let [byte] = bytes(input)?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(io::Error::other("bad number"))
}

fn bytes<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

fn require(holds: bool, problem: &'static str) -> io::Result<()> {
    if holds { Ok(()) } else { Err(io::Error::other(problem)) }
}
