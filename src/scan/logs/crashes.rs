//! Recognises a program's last words: Go panics with their stacks, fatal lines and uncaught exceptions.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use super::level::{Format, Level};
use super::message::split_quoted;
use super::template::Masker;
use super::window::{CONTEXT_LINES, EVIDENCE_BYTES, Window, clip};
use super::{Digest, Panic, Sample};

const MAX_PANICS: usize = 32;
const MAX_STACK_LINES: usize = 80;
const MAX_FRAME_BYTES: usize = 512;
/// Lines that are not frames, which may come between a panic and the end of its stack.
const MAX_STRAY_LINES: usize = 40;

static OBSERVED: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("Observed a panic"));

#[derive(Default)]
pub struct Crashes {
    /// Each with what makes it distinct.
    panics: Vec<(Vec<u8>, Panic)>,
    has_dropped_panics: bool,
    open: Option<OpenPanic>,
    in_traceback: bool,
    fatal_row: Option<usize>,
    last_fatal: Option<Sample>,
}

/// A panic whose stack is still arriving.
struct OpenPanic {
    identity: Vec<u8>,
    panic: Panic,
    in_goroutine: bool,
    stray_lines: usize,
}

impl Crashes {
    /// Returns whether the row opens a crash.
    #[inline]
    pub fn read(&mut self, window: &Window, row: usize, level: Option<(Level, Format)>) -> bool {
        let ordinary = matches!(level, Some((Level::Debug | Level::Info | Level::Warning, _)));
        !(ordinary && self.open.is_none()) && self.examine(window, row, level)
    }

    fn examine(&mut self, window: &Window, row: usize, level: Option<(Level, Format)>) -> bool {
        let text = window.text(row);
        let is_panic = text.starts_with(b"panic: ")
            || text.starts_with(b"fatal error: ")
            || (level.is_some_and(|(level, _)| level >= Level::Error) && OBSERVED.find(text).is_some());
        if is_panic {
            self.open_panic(window, row, level.map_or(Format::Text(0), |(_, format)| format));
        } else if self.open.as_mut().is_some_and(|open| !open.take(text, level.is_some())) {
            self.close_panic();
        }
        let fatal =
            is_panic || matches!(level, Some((Level::Fatal, _))) || self.is_exception(text, window.text(row + 1));
        if fatal {
            self.fatal_row = Some(row);
        }
        fatal
    }

    /// Whether this is the line of a Python, Java or Rust crash that says what went wrong.
    fn is_exception(&mut self, text: &[u8], next: &[u8]) -> bool {
        if matches!(text.first(), None | Some(b' ' | b'\t')) {
            return false;
        }
        let has = |word: &[u8]| memmem::find(text, word).is_some();
        let opens_traceback = text.ends_with(b"Traceback (most recent call last):");
        if std::mem::replace(&mut self.in_traceback, opens_traceback) {
            return !opens_traceback;
        }
        let frame_follows = next.starts_with(b"\tat ") || next.starts_with(b"    at ");
        (frame_follows && (has(b"Exception") || has(b"Error")))
            || text.starts_with(b"Exception in thread ")
            || (text.starts_with(b"thread '") && has(b" panicked at "))
    }

    fn open_panic(&mut self, window: &Window, row: usize, format: Format) {
        self.close_panic();
        let text = window.text(row);
        let mut open = OpenPanic {
            identity: Masker::default().template(text, format).to_vec(),
            panic: Panic { line: window.line(row, EVIDENCE_BYTES), stack: Vec::new(), count: 1 },
            in_goroutine: false,
            stray_lines: 0,
        };
        let inline = inline_stack(text);
        for frame in inline.iter().flat_map(|stack| stack.lines()) {
            if !open.take(frame.as_bytes(), false) {
                break;
            }
        }
        self.open = Some(open);
        if inline.is_some() {
            self.close_panic();
        }
    }

    fn close_panic(&mut self) {
        let Some(OpenPanic { identity, mut panic, in_goroutine, .. }) = self.open.take() else { return };
        if !in_goroutine {
            panic.stack.clear();
        }
        if let Some(at) = self.panics.iter().position(|(known, _)| *known == identity) {
            panic.count += self.panics.remove(at).1.count;
        } else if self.panics.len() == MAX_PANICS {
            self.panics.remove(0);
            self.has_dropped_panics = true;
        }
        self.panics.push((identity, panic));
    }

    /// Copies out the latest fatal line, before the window slides past it.
    pub fn keep_samples(&mut self, window: &Window) {
        if let Some(row) = self.fatal_row.take() {
            self.last_fatal = Some(window.sample(row, None, CONTEXT_LINES));
        }
    }

    pub fn finish(mut self, digest: &mut Digest) {
        self.close_panic();
        digest.panics = self.panics.into_iter().map(|(_, panic)| panic).collect();
        digest.has_dropped_panics = self.has_dropped_panics;
        digest.last_fatal = self.last_fatal;
    }
}

impl OpenPanic {
    /// Offers the next line. Returns whether the stack may go on.
    fn take(&mut self, text: &[u8], has_level: bool) -> bool {
        let line = text.trim_ascii();
        let is_header = line.starts_with(b"goroutine ") && line.ends_with(b":");
        if self.in_goroutine && (is_header || line.is_empty() || line == b">") {
            return false;
        }
        // klog puts a reason of several lines below its key.
        if !self.in_goroutine && self.panic.line.text.ends_with("panic=<") {
            self.panic.line.text.extend([" ", &clip(line, MAX_FRAME_BYTES)]);
            self.identity.extend(Masker::default().template(line, Format::Text(0)));
        }
        self.in_goroutine |= is_header;
        let is_frame = text.starts_with(b"\t") || line.ends_with(b")") || line.starts_with(b"created by ");
        let is_preface = !self.in_goroutine && line.starts_with(b"[signal ");
        if !has_level && (is_header || is_preface || (self.in_goroutine && is_frame)) {
            self.panic.stack.push(clip(text, MAX_FRAME_BYTES));
            // Arguments and offsets differ from run to run; files and lines do not.
            if memmem::find(line, b".go:").is_some() {
                self.identity.extend(line.iter().take(MAX_FRAME_BYTES).take_while(|byte| **byte != b' '));
            }
        } else if self.in_goroutine && !has_level && !line.starts_with(b"...") {
            return false;
        } else {
            self.stray_lines += 1;
        }
        self.panic.stack.len() < MAX_STACK_LINES && self.stray_lines < MAX_STRAY_LINES
    }
}

/// A stack that a structured logger has escaped onto the panic's own line.
fn inline_stack(text: &[u8]) -> Option<String> {
    let stacks = memmem::find_iter(text, b"goroutine ").take(8).map(|at| split_quoted(&text[at..]).0);
    let escaped = stacks.into_iter().find(|stack| memmem::find(stack, b"]:\\n").is_some())?;
    Some(clip(escaped, MAX_STACK_LINES * MAX_FRAME_BYTES).replace("\\n", "\n").replace("\\t", "\t"))
}
