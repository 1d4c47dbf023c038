//! The reader for JSON, with the bare `inf` and `nan` that Ceph writes. It declines anything else, which may
//! still be YAML in flow style.

use memchr::{memchr_iter, memchr3};

use super::arena::{Arena, Form, MAX_DEPTH, Span};
use super::block::spaces;

pub fn read(text: &str, arena: Arena) -> Option<Arena> {
    // By itself, a carriage return breaks a line of YAML, also within a string.
    if memchr_iter(b'\r', text.as_bytes()).any(|at| text.as_bytes().get(at + 1).is_some_and(|&next| next != b'\n')) {
        return None;
    }
    let mut reader = Reader { bytes: text.as_bytes(), arena, at: 0, line: 0 };
    reader.peek()?;
    reader.value(Span::ABSENT, reader.line, 0)?;
    reader.peek().is_none().then_some(reader.arena)
}

struct Reader<'t> {
    bytes: &'t [u8],
    arena: Arena,
    at: usize,
    line: u32,
}

impl Reader<'_> {
    fn value(&mut self, key: Span, line: u32, depth: usize) -> Option<()> {
        let value = match self.peek()? {
            b'{' => return self.collection(key, line, Form::Map, depth),
            b'[' => return self.collection(key, line, Form::List, depth),
            b'"' => self.string()?,
            _ => self.word()?,
        };
        self.arena.push(key, value, line);
        Some(())
    }

    fn collection(&mut self, key: Span, line: u32, form: Form, depth: usize) -> Option<()> {
        if depth == MAX_DEPTH {
            return None;
        }
        let closer = if form == Form::Map { b'}' } else { b']' };
        let index = self.arena.open(key, form, line);
        let mut count = 0;
        self.at += 1;
        while self.peek()? != closer {
            if count > 0 {
                self.expect(b',')?;
                self.peek()?;
            }
            let line = self.line;
            let key =
                if form == Form::Map { self.string().filter(|_| self.expect(b':').is_some())? } else { Span::ABSENT };
            self.value(key, line, depth + 1)?;
            count += self.arena.has_room().then_some(1)?;
        }
        self.at += 1;
        self.arena.close(index, count);
        Some(())
    }

    fn string(&mut self) -> Option<Span> {
        self.expect(b'"')?;
        let (start, mut form) = (self.at, Form::Verbatim);
        loop {
            self.at += memchr3(b'"', b'\\', b'\n', &self.bytes[self.at..])?;
            match self.bytes[self.at..] {
                [b'"', ..] => break,
                [b'\\', escaped, ..] if escaped != b'\n' => self.at += 2,
                _ => return None,
            }
            form = Form::DoubleQuoted;
        }
        self.at += 1;
        Some(Span::new(form, start..self.at - 1))
    }

    fn word(&mut self) -> Option<Span> {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().take_while(|&&b| b.is_ascii_alphanumeric() || matches!(b, b'-' | b'+' | b'.')).count();
        let word = &rest[..length];
        let form = match word.strip_prefix(b"-").unwrap_or(word) {
            b"true" | b"false" | b"null" | [b'0'..=b'9', ..] => Form::Plain,
            b"inf" | b"nan" | b"Infinity" | b"NaN" => Form::NonFinite,
            _ => return None,
        };
        self.at += length;
        Some(Span::new(form, self.at - length..self.at))
    }

    fn expect(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.at += 1)
    }

    /// Moves to the next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.bytes.get(self.at)? {
                b'\n' => {
                    self.line += 1;
                    self.at += 1 + spaces(&self.bytes[self.at + 1..]);
                }
                b' ' | b'\t' | b'\r' => self.at += 1,
                byte => return Some(byte),
            }
        }
    }
}
