//! Lists and maps in brackets, inside block YAML. A key needs a value, and unquoted text must stay on its line.

use super::{Form, Reader, Span, spaces};

impl Reader<'_> {
    /// Reads the list or map that opens at the cursor, up to its closing bracket.
    pub(super) fn in_brackets(&mut self, key: Span, line: u32, floor: usize) -> Option<()> {
        let (form, closer) = if self.rest().starts_with(b"{") { (Form::Map, b'}') } else { (Form::List, b']') };
        let (index, mut count) = (self.open(key, form, line)?, 0);
        self.at += 1;
        while self.next_token(floor)? != closer {
            let line = self.line;
            let key = if form == Form::Map { self.bracketed_key(floor)? } else { Span::ABSENT };
            if let b'[' | b'{' = self.next_token(floor)? {
                self.in_brackets(key, line, floor)?;
            } else {
                let value = self.bracketed_scalar(floor)?;
                self.arena.push(key, value, line);
            }
            count += self.arena.has_room().then_some(1)?;
            match self.next_token(floor)? {
                b',' => self.at += 1,
                other => (other == closer).then_some(())?,
            }
        }
        self.at += 1;
        self.depth -= 1;
        self.arena.close(index, count);
        Some(())
    }

    fn next_token(&mut self, floor: usize) -> Option<u8> {
        if self.finish_line() {
            self.column().filter(|&column| column >= floor.max(1))?;
        }
        self.rest().first().copied()
    }

    fn bracketed_key(&mut self, floor: usize) -> Option<Span> {
        let line = self.line;
        let key = self.bracketed_scalar(floor)?;
        self.at += spaces(self.rest());
        // As in JSON, a value may follow a quoted key with no space.
        let is_key = match self.rest() {
            [b':', b' ' | b'\n', ..] => true,
            [b':', b'"' | b'[' | b'{' | b'0'..=b'9' | b'a'..=b'z', ..] => key.form != Form::Plain,
            _ => false,
        };
        (self.line == line && is_key).then(|| self.at += 1)?;
        Some(key)
    }

    fn bracketed_scalar(&mut self, floor: usize) -> Option<Span> {
        let is_bracket_or_comma = |byte: &u8| matches!(byte, b',' | b'[' | b']' | b'{' | b'}');
        match self.rest() {
            [b'"' | b'\'', ..] => return self.quoted(floor),
            [b'?' | b':', ..] => return None,
            [b'-', next, ..] if is_bracket_or_comma(next) => return None,
            _ => self.starts_plain().then_some(())?,
        }
        // Text is short here, and a line may hold thousands of items.
        let (start, rest) = (self.at, self.rest());
        let ends = |&at: &usize| match rest[at] {
            b':' => rest.get(at + 1).is_none_or(|next| matches!(next, b' ' | b'\n') || is_bracket_or_comma(next)),
            b'#' => rest[..at].ends_with(b" "),
            byte => byte == b'\n' || is_bracket_or_comma(&byte),
        };
        self.at += (0..rest.len()).find(ends)?;
        Some(Span::new(Form::Plain, start..self.trim_end(self.at)))
    }
}
