//! The fast reader for the block YAML that Go writes, and that people usually do. It declines whatever else it meets,
//! valid or not: anchors, tags, tabs and further documents.

mod brackets;

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr, memchr3};

use super::arena::{Arena, Form, MAX_DEPTH, Span};

/// Fills `arena`, which is empty.
pub fn read(text: &str, arena: Arena) -> Option<Arena> {
    read_from(text, arena, false).map(|(arena, _)| arena)
}

/// The same without the object's `managedFields`, which can be half of it. Also gives the lines that it passed over.
pub fn read_lean(text: &str, arena: Arena) -> Option<(Arena, Range<usize>)> {
    let (arena, skipped) = read_from(text, arena, true)?;
    let root = arena.entries[0];
    (root.value.form != Form::List || root.children() == 1).then_some((arena, skipped))
}

fn read_from(text: &str, arena: Arena, is_lean: bool) -> Option<(Arena, Range<usize>)> {
    let bytes = text.as_bytes();
    if memchr3(b'\t', b'\r', 0, bytes).is_some() || text.starts_with('\u{feff}') {
        return None;
    }
    let (at, line_start, line, depth, last_comment) = Default::default();
    let mut reader = Reader { bytes, arena, at, line_start, line, depth, last_comment, is_lean, skipped: 0..0 };
    reader.enter_line(0);
    if reader.at == reader.line_start && reader.rest().starts_with(b"---\n") {
        reader.leave_line(reader.at + 3);
    }
    if reader.column().is_none() {
        return Some((Arena::null(), 0..0));
    }
    reader.value(Span::ABSENT, reader.line, 0)?;
    (reader.column().is_none() && reader.arena.entries[0].value.is_collection())
        .then_some((reader.arena, reader.skipped))
}

/// Whether a list item starts here.
pub fn is_dash(rest: &[u8]) -> bool {
    matches!(rest, [b'-'] | [b'-', b' ' | b'\n' | b'\r', ..])
}

/// Counts leading spaces, eight at a time.
pub fn spaces(bytes: &[u8]) -> usize {
    let mut count = 0;
    while let Some(word) = bytes[count..].first_chunk() {
        let others = u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8]);
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count + bytes[count..].iter().take_while(|&&byte| byte == b' ').count()
}

/// The first of two or three bytes, eight at a time. Keys and most values are so short that this beats a call of `memchr3`.
#[inline(always)]
fn first_of<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, rest) = bytes.as_chunks::<8>();
    for (number, word) in words.iter().enumerate() {
        let zeros = |wanted: u8| {
            let word = u64::from_le_bytes(*word) ^ (ONES * u64::from(wanted));
            word.wrapping_sub(ONES) & !word
        };
        let found = (zeros(wanted[0]) | zeros(wanted[1]) | zeros(wanted[N - 1])) & (ONES << 7);
        if found != 0 {
            return Some(number * 8 + found.trailing_zeros() as usize / 8);
        }
    }
    rest.iter().position(|byte| wanted.contains(byte)).map(|at| words.len() * 8 + at)
}

/// Whether these lines may open a quote or a bracket that goes on below them, however that is indented.
fn may_run_on(lines: &[u8]) -> bool {
    static QUOTE: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(" \""));
    // With no branch, the compiler takes many bytes at once.
    let triples = lines.iter().zip(&lines[1..]).zip(&lines[2..]);
    let has_opening = triples.fold(false, |found, ((&before, &byte), &after)| {
        found | ((before == b' ') & ((byte == b'\'') | (byte == b'[') | ((byte == b'{') & (after != b'}'))))
    });
    let is_closed = |text: &[u8]| memchr3(b'"', b'\\', b'\n', text).is_some_and(|at| text[at] == b'"');
    has_opening || !QUOTE.find_iter(lines).all(|at| is_closed(&lines[at + 2..]))
}

struct Reader<'t> {
    bytes: &'t [u8],
    arena: Arena,
    /// Between values: the first character of a line that is not blank, or the end of the text.
    at: usize,
    line_start: usize,
    line: u32,
    depth: usize,
    /// Where the latest comment that was passed ends.
    last_comment: usize,
    is_lean: bool,
    skipped: Range<usize>,
}

// The steps within a line are inlined by force, which saves a tenth of the time.
impl<'t> Reader<'t> {
    /// Reads the value at the cursor, which may be a list or map. Its further lines are indented by `floor` or more.
    fn value(&mut self, key: Span, line: u32, floor: usize) -> Option<()> {
        let column = self.column()?;
        match self.rest() {
            rest if is_dash(rest) => self.list(key, line, column),
            [b'?', b' ', ..] => self.map(key, line, column, None),
            _ => {
                let start = (self.at, self.line_start, self.line);
                if let Some(first_key) = self.key() {
                    return self.map(key, line, column, Some(first_key));
                }
                (self.at, self.line_start, self.line) = start;
                self.leaf(key, line, floor)
            }
        }
    }

    fn list(&mut self, key: Span, line: u32, column: usize) -> Option<()> {
        let index = self.open(key, Form::List, line)?;
        let mut count = 0;
        while self.column() == Some(column) && is_dash(self.rest()) {
            self.after_indicator(Span::ABSENT, self.line, column)?;
            count += self.arena.has_room().then_some(1)?;
        }
        self.close(index, count, column)
    }

    fn map(&mut self, key: Span, line: u32, column: usize, mut first_key: Option<Span>) -> Option<()> {
        let index = self.open(key, Form::Map, line)?;
        let may_skip = self.is_lean && self.is_metadata(key);
        let mut count = 0;
        while first_key.is_some() || self.column() == Some(column) {
            if first_key.is_none() && self.rest().starts_with(b"? ") {
                self.long_entry(column)?;
            } else if first_key.is_some() || self.usual_entry(column).is_none() {
                let key = first_key.take().or_else(|| self.key())?;
                if may_skip && self.skip_managed_fields(key, column) {
                    // With those lines blank, a map that has nothing else would be null.
                    (count > 0 || self.column() == Some(column)).then_some(())?;
                    continue;
                }
                self.after_key(key, column)?;
            }
            count += self.arena.has_room().then_some(1)?;
        }
        self.close(index, count, column)
    }

    /// Reads the line at the cursor if it is as most are: a word, a colon, and a whole value with nothing to undo.
    #[inline(always)]
    fn usual_entry(&mut self, column: usize) -> Option<()> {
        let (start, bytes) = (self.at, self.bytes);
        let colon = start + first_of(&bytes[start..], *b"\n: ").filter(|_| bytes[start].is_ascii_alphabetic())?;
        let (value, end) = match bytes[colon..] {
            [b':', b' ', b'"', ..] => {
                let end = colon + 3 + first_of(&bytes[colon + 3..], *b"\n\"\\")?;
                (bytes[end] == b'"').then_some((Span::new(Form::Verbatim, colon + 3..end), end + 1))?
            }
            [b':', b' ', first, ..] if first.is_ascii_alphanumeric() || first == b'/' => {
                let end = colon + 2 + first_of(&bytes[colon + 2..], *b"\n ")?;
                (bytes[end - 1] != b':').then_some((Span::new(Form::Plain, colon + 2..end), end))?
            }
            _ => return None,
        };
        let next = bytes[end..].strip_prefix(b"\n")?;
        let indent = spaces(next);
        next.get(indent).filter(|&&first| indent <= column && first > b'#')?;
        self.arena.push(Span::new(Form::Plain, start..colon), value, self.line);
        (self.line_start, self.at, self.line) = (end + 1, end + 1 + indent, self.line + 1);
        Some(())
    }

    /// Whether the map that was just opened is the object's own `metadata`. A List item still has its dash.
    fn is_metadata(&self, key: Span) -> bool {
        self.depth == 2 + usize::from(self.arena.entries[0].value.form == Form::List)
            && &self.bytes[key.range()] == b"metadata"
    }

    /// Passes the key that was just read and its value, if they are `managedFields` and blank lines can replace them.
    fn skip_managed_fields(&mut self, key: Span, column: usize) -> bool {
        let (start, line) = (self.line_start, &self.bytes[self.line_start..]);
        if &self.bytes[key.range()] != b"managedFields" || !line[spaces(line)..].starts_with(b"managedFields:\n") {
            return false;
        }
        // A `|+` block would take those lines for its own.
        let keeps_blank_lines = self.arena.entries.last().is_some_and(|last| {
            last.value.form == Form::Literal && self.bytes[last.value.range()].iter().take(3).any(|&byte| byte == b'+')
        });
        if keeps_blank_lines || !self.skipped.is_empty() {
            return false;
        }
        let before = (self.at, self.line);
        self.leave_line(self.at);
        while self.column() > Some(column) || (self.column() == Some(column) && is_dash(self.rest())) {
            self.leave_line(memchr(b'\n', self.rest()).map_or(self.bytes.len(), |length| self.at + length));
        }
        if may_run_on(&self.bytes[start..self.line_start]) {
            (self.line_start, (self.at, self.line)) = (start, before);
            return false;
        }
        self.skipped = start..self.line_start;
        true
    }

    fn open(&mut self, key: Span, form: Form, line: u32) -> Option<usize> {
        self.depth += 1;
        (self.depth <= MAX_DEPTH).then(|| self.arena.open(key, form, line))
    }

    fn close(&mut self, index: usize, count: usize, column: usize) -> Option<()> {
        self.depth -= 1;
        self.arena.close(index, count);
        (self.column() <= Some(column)).then_some(())
    }

    /// `? key` and `: value` on lines of their own, as Go writes a key of more than 128 bytes.
    fn long_entry(&mut self, column: usize) -> Option<()> {
        let line = self.line;
        self.at += 2;
        let key = self.scalar(column + 1)?;
        if self.column() != Some(column) || !matches!(self.rest(), [b':', b' ' | b'\n', ..]) {
            return None;
        }
        self.after_indicator(key, line, column)
    }

    /// The value after the `-` or lone `:` at the cursor.
    fn after_indicator(&mut self, key: Span, line: u32, column: usize) -> Option<()> {
        self.at += 1;
        if self.finish_line() && self.column() <= Some(column) {
            self.arena.push(key, Span::NULL, line);
            return (key.form == Form::Absent).then_some(());
        }
        self.value(key, line, column + 1)
    }

    #[inline(always)]
    fn after_key(&mut self, key: Span, column: usize) -> Option<()> {
        let line = self.line;
        if !self.finish_line() {
            self.leaf(key, line, column + 1)
        } else if self.column() > Some(column) {
            self.value(key, line, column + 1)
        } else if self.column() == Some(column) && is_dash(self.rest()) {
            self.list(key, line, column)
        } else {
            self.arena.push(key, Span::NULL, line);
            Some(())
        }
    }

    /// Reads `key:`, if that is what comes next.
    #[inline(always)]
    fn key(&mut self) -> Option<Span> {
        let (start, line) = (self.at, self.line);
        let key = if matches!(self.rest(), [b'"' | b'\'', ..]) {
            self.quoted(0)?
        } else {
            self.at = self.plain_stop(self.starts_plain().then_some(start)?);
            Span::new(Form::Plain, start..self.trim_end(self.at))
        };
        let is_key = self.line == line && matches!(self.rest(), [b':'] | [b':', b' ' | b'\n', ..]);
        self.at += usize::from(is_key);
        is_key.then_some(key)
    }

    /// A scalar, or something in brackets.
    fn leaf(&mut self, key: Span, line: u32, floor: usize) -> Option<()> {
        if !matches!(self.rest(), [b'[' | b'{', ..]) {
            return self.scalar(floor).map(|value| self.arena.push(key, value, line));
        }
        self.in_brackets(key, line, floor)?;
        self.finish_line().then_some(())
    }

    fn scalar(&mut self, floor: usize) -> Option<Span> {
        match self.rest().first()? {
            b'"' | b'\'' => self.quoted(floor).filter(|_| self.finish_line()),
            b'|' | b'>' => self.literal(floor),
            _ if self.starts_plain() => self.plain(floor),
            _ => None,
        }
    }

    #[inline(always)]
    fn starts_plain(&self) -> bool {
        match self.rest() {
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', ..] => true,
            // No alias, but what a redactor leaves: `ip: ***HIDDEN***`.
            [b'*', b'*', b'*', ..] => true,
            [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] => self.at > self.line_start,
            [b'-' | b'?' | b':', rest @ ..] => !matches!(rest, [] | [b' ' | b'\n', ..]),
            [first, ..] => !b" \n,[]{}#&*!|>'\"%@`".contains(first),
            [] => false,
        }
    }

    /// Where unquoted text ends: at the end of the line, at a key's colon or at a comment.
    #[inline(always)]
    fn plain_stop(&self, mut from: usize) -> usize {
        while let Some(offset) = first_of(&self.bytes[from..], *b"\n:#") {
            let at = from + offset;
            let stops = match self.bytes[at] {
                b':' => matches!(self.bytes.get(at + 1), None | Some(b' ' | b'\n')),
                b'#' => self.bytes[..at].ends_with(b" "),
                _ => true,
            };
            if stops {
                return at;
            }
            from = at + 1;
        }
        self.bytes.len()
    }

    fn plain(&mut self, floor: usize) -> Option<Span> {
        let (start, mut form) = (self.at, Form::Plain);
        loop {
            let stop = self.plain_stop(self.at);
            self.at = stop;
            self.finish_line().then_some(())?;
            if self.column() < Some(floor) {
                return Some(Span::new(form, start..self.trim_end(stop)));
            }
            // A comment ends a scalar.
            form = (self.last_comment <= start).then_some(Form::Folded)?;
        }
    }

    fn quoted(&mut self, floor: usize) -> Option<Span> {
        let quote = self.bytes[self.at];
        let escaped = if quote == b'"' { Form::DoubleQuoted } else { Form::SingleQuoted };
        self.at += 1;
        let (start, mut form) = (self.at, Form::Verbatim);
        loop {
            // 0xe2 starts U+2028, which Go follows with indentation.
            self.at += memchr3(quote, b'\n', if quote == b'"' { b'\\' } else { 0xe2 }, self.rest())?;
            match self.rest() {
                [b'\n', ..] => {
                    self.line += 1;
                    self.pass_blank_lines(self.at + 1);
                    self.column().filter(|&column| column >= floor)?;
                }
                [b'\\', b'"' | b'\\', ..] | [b'\'', b'\'', ..] => self.at += 2,
                [b'\\' | 0xe2, ..] => self.at += 1,
                _ => break,
            }
            form = escaped;
        }
        self.at += 1;
        Some(Span::new(form, start..self.at - 1))
    }

    fn literal(&mut self, floor: usize) -> Option<Span> {
        let start = self.at;
        let mut end = start + memchr(b'\n', self.rest())? + 1;
        let stated = match self.bytes[start + 1..end - 1] {
            [] | [b'-' | b'+'] => None,
            [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'-' | b'+'] => Some(floor + usize::from(digit - b'1')),
            _ => return None,
        };
        let first = end + self.bytes[end..].iter().take_while(|&&byte| byte == b'\n').count();
        let found = spaces(&self.bytes[first..]);
        let indent = stated.unwrap_or(found);
        if indent < floor.max(1) || (stated.is_none() && matches!(self.bytes.get(first + found), None | Some(b'\n'))) {
            return None;
        }
        self.line += 1;
        while end < self.bytes.len() {
            let rest = &self.bytes[end..];
            let column = spaces(rest);
            if column < indent && rest.get(column) != Some(&b'\n') {
                break;
            }
            end += memchr(b'\n', rest).map_or(rest.len(), |length| length + 1);
            self.line += 1;
        }
        // Readers differ on whether a last line that lacks its newline is given one.
        if self.bytes[end - 1] != b'\n' {
            return None;
        }
        self.enter_line(end);
        let mut span = Span::new(Form::Literal, start..end);
        span.indent = indent.try_into().ok()?;
        Some(span)
    }

    /// Passes spaces and a comment. If nothing else is on the line, moves to the next one and says so.
    #[inline(always)]
    fn finish_line(&mut self) -> bool {
        self.at += spaces(self.rest());
        if matches!(self.rest(), [b'#', ..]) && self.bytes[..self.at].ends_with(b" ") {
            self.pass_comment();
        }
        let finished = matches!(self.rest(), [] | [b'\n', ..]);
        if finished {
            self.leave_line(self.at);
        }
        finished
    }

    #[inline(always)]
    fn leave_line(&mut self, end: usize) {
        self.line += 1;
        self.enter_line((end + 1).min(self.bytes.len()));
    }

    #[inline(always)]
    fn enter_line(&mut self, start: usize) {
        self.pass_blank_lines(start);
        while self.bytes.get(self.at) == Some(&b'#') {
            self.pass_comment();
            self.line += 1;
            self.pass_blank_lines((self.at + 1).min(self.bytes.len()));
        }
    }

    #[cold]
    fn pass_comment(&mut self) {
        self.at = memchr(b'\n', self.rest()).map_or(self.bytes.len(), |length| self.at + length);
        self.last_comment = self.at;
    }

    #[inline(always)]
    fn pass_blank_lines(&mut self, mut start: usize) {
        loop {
            self.at = start + spaces(&self.bytes[start..]);
            if self.bytes.get(self.at) != Some(&b'\n') {
                self.line_start = start;
                return;
            }
            start = self.at + 1;
            self.line += 1;
        }
    }

    /// `None`, which is less than any column, at the end of the text.
    fn column(&self) -> Option<usize> {
        (self.at < self.bytes.len()).then(|| self.at - self.line_start)
    }

    fn rest(&self) -> &'t [u8] {
        &self.bytes[self.at..]
    }

    fn trim_end(&self, end: usize) -> usize {
        end - self.bytes[..end].iter().rev().take_while(|&&byte| byte == b' ').count()
    }
}
