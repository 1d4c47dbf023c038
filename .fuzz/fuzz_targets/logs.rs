//! Any bytes as a log: no panic, and the same digest wherever the stream is cut into chunks.

#![no_main]

use std::sync::LazyLock;

use mgtriage_scan::logs::{self, Digest, Origin, PatternSet, PatternSpec, Scanner, Scope};
use mgtriage_scan::time;

static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
    let spec = |(regex, measure): (&str, Option<&str>)| PatternSpec {
        regex: regex.into(),
        scope: Scope { logs: true, ..Scope::default() },
        measure: measure.map(String::from),
        fixed: Vec::new(),
    };
    let patterns = [
        ("refused", None),
        (r#"pod "(?<pod>[^"]*)" not found"#, None),
        (r"took (?<took>\S+)", Some("took")),
        (r"^\d+x$", None),
    ];
    PatternSet::new(patterns.map(spec).into()).expect("the patterns are valid")
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, chunk, bytes @ ..] = input else { return };
    let origin = match choice % 3 {
        0 => Origin::Container { namespace: "ns".into(), pod: "pod".into(), container: "main".into() },
        1 => Origin::Journal { unit: "kubelet".into(), node: None },
        _ => Origin::Unknown,
    };
    let gathered_at = time::Timestamp::parse("2024-03-01T00:00:00Z").filter(|_| choice & 4 == 0);
    for line in bytes.split(|&byte| byte == b'\n') {
        logs::parse_line(line).time_at(gathered_at);
    }
    let text = String::from_utf8_lossy(bytes);
    for found in PATTERNS.find(&text) {
        assert!(text.get(found.range).is_some());
    }

    let mut digest = scan(&origin, [bytes]);
    assert_eq!(digest, scan(&origin, bytes.chunks(usize::from(*chunk) + 1)));
    assert_eq!(digest.bytes, bytes.len() as u64);
    digest.settle(gathered_at);
    for error in &digest.errors {
        logs::search_string(&error.template);
    }
});

fn scan<'b>(origin: &Origin, chunks: impl IntoIterator<Item = &'b [u8]>) -> Digest {
    let mut scanner = Scanner::new(&PATTERNS, origin);
    chunks.into_iter().for_each(|chunk| scanner.feed(chunk));
    scanner.finish()
}
