//! Turns a file's bytes into text with plain line ends, whatever saved it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and replaces what is invalid. Lines keep their numbers.
/// Ordinary UTF-8 is not copied.
pub fn decode(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let mut text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
    };
    // Files joined with `cat` have a mark at the start of each part.
    if marked.is_some() {
        text = text.replace("\n\u{feff}", "\n");
    }
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        text
    } else if text.contains('\n') {
        // A terminal's transcript has two returns before each newline.
        text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    } else {
        text.replace('\r', "\n")
    }
}

/// Mostly ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(256)].as_chunks::<2>();
    let mostly =
        |zero: usize| pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, encoding)| encoding)
}
