//! Turns a file's bytes into text with plain line ends.

use std::borrow::Cow;

use memchr::{memchr, memmem};

/// Reads UTF-8, or UTF-16 with its byte order mark, and replaces what is invalid. Lines keep their numbers.
/// Ordinary UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Files joined with `cat` have a mark at the start of each part.
    if memmem::find(text.as_bytes(), "\n\u{feff}".as_bytes()).is_some() {
        text = text.replace("\n\u{feff}", "\n").into();
    }
    if memchr(b'\r', text.as_bytes()).is_none() {
        text
    } else if text.contains('\n') {
        // A terminal's transcript has two returns before each newline.
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").into()
    } else {
        text.replace('\r', "\n").into()
    }
}
