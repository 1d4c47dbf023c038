//! Tests of whole digests, and of the prefilter against plain regexes.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use regex::bytes::RegexBuilder;

use super::scanner::MAX_LINE;
use super::*;
use crate::time::Timestamp;

fn spec(regex: &str) -> PatternSpec {
    PatternSpec { regex: regex.into(), scope: Scope { logs: true, ..Scope::default() }, ..PatternSpec::default() }
}

fn set<S: AsRef<str>>(regexes: &[S]) -> PatternSet {
    PatternSet::new(regexes.iter().map(|regex| spec(regex.as_ref())).collect()).unwrap()
}

fn scan_in_chunks(patterns: &PatternSet, origin: &Origin, log: &[u8], chunk: usize) -> Digest {
    let mut scanner = Scanner::new(patterns, origin);
    log.chunks(chunk).for_each(|chunk| scanner.feed(chunk));
    scanner.finish()
}

fn scan(regexes: &[&str], log: &str) -> Digest {
    scan_in_chunks(&set(regexes), &Origin::Unknown, log.as_bytes(), usize::MAX)
}

fn journal(unit: &str) -> Origin {
    Origin::Journal { unit: unit.into(), node: None }
}

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "failed to sync", "Failed To Sync", "failed", "fail", "ailed", " ", "  ", "\"", "\\\"", "lease", "lease lost", "42",
    "x", "µs", "the object has been modified", "@", "`",
];
#[rustfmt::skip]
const OPERATORS: &[&str] = &[
    " +", r#"\\*""#, ".*?", r"\d+", r#"([^\s"\\]+?)"#, "(?i:FAILED to)", "(lease|fail|x)", "(?:lease lost)?", "|", "^", "$",
    r"\b", "[fF@]", "(?:ailed){2,}", "(?:lease|)", "(?i)", "(?:x|42)+", r"\s",
];
#[rustfmt::skip]
const LOG_PIECES: &[&str] = &[
    "\n", "\n", "\r\n", "\n2021-08-03T09:20:37.8Z ", "\n2021-08-03T09:21:37Z stderr P ", "\n2021-08-03T09:22:37Z stderr F ",
    "\nDec 31 23:59:59 host unit[1]: ", "\nE0101 09:25:57.7 1 a.go:2] ", "\npanic: ", "\ngoroutine 1 [running]:", "\n\ta.go:1",
    "\n{\"level\":\"error\",", "\nlevel=error ", "\n[ERROR]", "\nERROR", "Observed a panic", "goroutine 1 []:\\n", "lease",
    "\"", "\\", "\t", "=", "[", "{", "'", "(get ", ":", "*", "é", "\x1b", "\0", " ", "42", "\n1", "\n[",
];

fn joined(pieces: Vec<&'static str>, most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 1..most).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_prefilter_finds_exactly_what_plain_regexes_find(
        regexes in prop::collection::vec(joined([&WORDS[..7], &WORDS[9..], OPERATORS].concat(), 5), 1..24),
        lines in prop::collection::vec(joined(WORDS.to_vec(), 9), 1..60),
    ) {
        let (patterns, text) = (set(&regexes), lines.join("\n"));
        let digest = scan_in_chunks(&patterns, &Origin::Unknown, text.as_bytes(), 97);
        let found = patterns.find(&text);
        for (id, regex) in (0..).zip(&regexes) {
            let plain = RegexBuilder::new(regex).unicode(false).multi_line(true).build().unwrap();
            let numbers: Vec<u64> =
                (1..).zip(&lines).filter(|(_, line)| plain.is_match(line.as_bytes())).map(|(at, _)| at).collect();
            let expected = numbers.first().map(|first| (numbers.len() as u64, *first, numbers[numbers.len() - 1]));
            let hit = digest.hits.iter().find(|hit| hit.pattern == id);
            prop_assert_eq!(hit.map(|hit| (hit.count, hit.first_line, hit.last.line.number)), expected, "{}", regex);

            let starts: Vec<_> = found.iter().filter(|it| it.pattern == id).map(|it| it.range.start).collect();
            let plain = plain.find_iter(text.as_bytes()).map(|it| text.floor_char_boundary(it.start()));
            prop_assert_eq!(starts, plain.collect::<Vec<_>>(), "{}", regex);
        }
    }

    #[test]
    fn chunk_boundaries_never_show(log in joined(LOG_PIECES.to_vec(), 400), chunk in 1..40usize, damage: (usize, u8)) {
        let patterns = set(&["lease", r"(?P<number>\d+)$", "(?P<byte>.)="]);
        let mut log = log.into_bytes();
        log.insert(damage.0 % log.len(), damage.1);
        let whole = scan_in_chunks(&patterns, &journal(""), &log, usize::MAX);
        prop_assert_eq!(scan_in_chunks(&patterns, &journal(""), &log, chunk), whole);
    }
}

#[test]
fn every_line_of_a_long_log_is_read_once_and_has_its_neighbours() {
    let line = |number: u64| format!("line {number} of a log that fills the window more than once");
    let log: String = (1..=6000).map(|number| format!("2021-08-03T09:20:37Z {}\n", line(number))).collect();
    // These lie on both sides of the place where the window first slides.
    let digest = scan(&["^line .* once$", r"^line (?P<number>2[23]\d\d) of"], &log);
    assert_eq!((digest.lines, digest.hits[0].count, digest.hits.len()), (6000, 6000, 201));
    assert_eq!(digest.tail.iter().map(|line| line.number).collect::<Vec<_>>(), (5981..=6000).collect::<Vec<_>>());

    let regexes: Vec<_> = (2200..2400).map(|number| format!("line {number} of")).collect();
    let digest = scan_in_chunks(&set(&regexes), &Origin::Unknown, log.as_bytes(), 1000);
    assert_eq!(digest.hits.len(), 200);
    for (number, hit) in (2200..).zip(digest.hits) {
        assert_eq!(hit.last.before, [line(number - 2), line(number - 1)]);
        assert_eq!(hit.last.after, [line(number + 1), line(number + 2)]);
        assert_eq!(hit.last.mark, Some(format!("line {number} of")));
    }
}

#[test]
fn fragments_are_joined_on_their_own_stream() {
    let log = ["stderr P lease ", "stdout F other", "stderr F lost", "stdout P cut off"]
        .map(|line| format!("2021-08-03T09:20:37.1+00:00 {line}\n"));
    let digest = scan(&["^lease lost$"], &log.concat());
    assert_eq!((digest.lines, digest.hits[0].first_line), (4, 1));
    assert_eq!(digest.tail.iter().map(|line| &line.text).collect::<Vec<_>>(), ["other", "lease lost", "cut off"]);
}

#[test]
fn hits_are_kept_by_capture_and_host_but_not_by_measure() {
    let slow = PatternSpec { measure: Some("took".into()), ..spec(r"disk (?P<disk>\w+) took (?P<took>\S+)") };
    let log = "-- Logs begin --\n\
        Dec 31 23:59:01 a etcd[1]: disk sda took 1.5s\n\
        Dec 31 23:59:02 a etcd[1]: disk sda took 500 and disk sdb took 2ms\n\
        Jan 01 00:00:03 b etcd[1]: disk sda took 1ms\n";
    let mut digest = scan_in_chunks(&PatternSet::new(vec![slow]).unwrap(), &journal("etcd"), log.as_bytes(), 9);
    digest.settle(Timestamp::parse("2022-01-01T01:00:00Z"));
    let describe = |hit: &Hit| {
        let Bucket { start, count, sum, max, .. } = hit.buckets.iter().next().unwrap();
        format!("{} {} {start} {count} {sum} {max}", hit.host.as_ref().unwrap(), hit.captures[0].1)
    };
    assert_eq!(
        digest.hits.iter().map(describe).collect::<Vec<_>>(),
        [
            "a sda 2021-12-31T23:59:00Z 2 2000 1500",
            "a sdb 2021-12-31T23:59:00Z 1 2 2",
            "b sda 2022-01-01T00:00:00Z 1 1 1"
        ]
    );
    assert_eq!(digest.tail[0].number, 2);
}

#[test]
fn a_year_is_never_guessed() {
    let mut digest = scan(&["lost"], "E0803 09:25:57.7 1 a.go:2] lost");
    digest.settle(None);
    assert_eq!((digest.first, digest.hits[0].last.line.time, digest.error_minutes.iter().count()), (None, None, 0));
}

#[test]
fn scopes_choose_the_logs() {
    let scoped = |scope| PatternSpec { scope, ..spec("lease lost") };
    let patterns = PatternSet::new(vec![
        spec("lease lost"),
        scoped(Scope { logs: true, namespaces: vec!["openshift-*".into()], ..Scope::default() }),
        scoped(Scope { logs: true, units: vec!["crio".into()], ..Scope::default() }),
        scoped(Scope::default()),
    ])
    .unwrap();
    let pod =
        |namespace: &str| Origin::Container { namespace: namespace.into(), pod: "p".into(), container: "c".into() };
    for (origin, expected) in [
        (pod("openshift-etcd"), &[0, 1][..]),
        (pod("shop"), &[0]),
        (pod(""), &[0, 1]),
        (journal("kubelet"), &[0]),
        (journal(""), &[0, 2]),
        (Origin::Unknown, &[0, 1, 2, 3]),
    ] {
        let hits = scan_in_chunks(&patterns, &origin, b"lease lost", 99).hits;
        assert_eq!(hits.iter().map(|hit| hit.pattern).collect::<Vec<_>>(), expected, "{origin:?}");
    }
}

#[test]
fn bad_patterns_are_refused_by_index() {
    let unmeasured = PatternSpec { measure: Some("took".into()), ..spec("slow") };
    for bad in [spec("(open"), spec("((a{999}){999}){999}"), unmeasured] {
        assert_eq!(PatternSet::new(vec![spec("fine"), bad]).err().map(|error| error.index), Some(1));
    }
    assert_eq!(set(&[r"took \d+[µm]s"]).find("it took 5µs")[0].range, 3..12);
}

#[test]
fn overflow_is_recorded() {
    let word = |number: u32| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    let log: String = (0..400).map(|number| format!("[ERROR] lost z{}\n", word(number))).collect();
    let digest = scan(&["lost", r"lost (?P<what>\w+)"], &log);
    assert_eq!((digest.hits[0].count, digest.overflowed), (400, vec![1]));
    let lines: Vec<u64> = digest.hits[1..].iter().map(|hit| hit.last.line.number).collect();
    assert_eq!(lines, (1..=256).chain(337..=400).collect::<Vec<_>>(), "the earliest and the latest are kept");
    assert_eq!(digest.errors.len(), 64);
    let last = digest.errors.last().unwrap();
    assert_eq!((last.last.number, &last.matched[..]), (400, &[0, 1][..]));
}

#[test]
fn long_lines_are_cut_but_keep_what_matched() {
    let filler = "é ".repeat(MAX_LINE / 6);
    let digest = scan(&["lease lost"], &format!("start {filler}lease lost {filler}{filler}\nnext"));
    let sample = &digest.hits[0].last;
    assert_eq!((digest.lines, digest.long_lines, &sample.after[0][..]), (2, 1, "next"));
    assert!(sample.line.text.starts_with("start é") && sample.line.text.contains("é lease lost é"));
    assert!(sample.line.text.len() < 5000 && !sample.line.text.contains('\u{fffd}'));
}

#[test]
fn a_go_panic_keeps_only_the_crashing_goroutine() {
    let stack = ["[signal SIGSEGV]", "goroutine 7 [running]:", "main.sync(0x0)", "\t/src/main.go:12 +0x1d"];
    let crash =
        format!("panic: nil map\n{}\n\n{}\n\ngoroutine 1 [select]:\nmain.main()\n", stack[0], stack[1..].join("\n"));
    let digest = scan(&[], &[&crash[..], &crash.replace("main.go:12", "main.go:99"), &crash].concat());
    assert_eq!(digest.panics.iter().map(|panic| panic.count).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(digest.panics[1].stack, stack);
    assert_eq!(digest.last_fatal.unwrap().line, digest.panics[1].line);
}

#[test]
fn an_observed_panic_has_its_stack_on_one_line_or_on_many() {
    let stack = ["goroutine 7 [running]:", "main.sync(0x0)", "\t/src/main.go:12 +0x1d"];
    let header = "E0803 09:25:57.7 1 runtime.go:78]";
    for log in [
        format!("{header} Observed a panic: boom\n{}\nplain words\nlater (unrelated)", stack.join("\n")),
        format!("{header} \"Observed a panic\" stacktrace=<\n\t{}\n >", stack.join("\n\t")),
        format!(r#"{{"level":"error","msg":"Observed a panic","stacktrace":{:?},"a":"b"}}"#, stack.join("\n")),
    ] {
        let panics = scan(&[], &log).panics;
        assert_eq!(panics[0].stack.iter().map(|frame| frame.trim()).collect::<Vec<_>>(), stack.map(str::trim), "{log}");
    }
}

#[test]
fn last_words_are_found_in_other_languages() {
    for (log, expected) in [
        ("Traceback (most recent call last):\n  File \"a.py\", line 1\n    go()\nKeyError: 'a'\nbye", 4),
        (
            "Exception in thread \"main\" A\n\tat a.B.c(B.java:1)\nCaused by: java.io.IOException\n\tat a.B.d(B.java:2)",
            3,
        ),
        ("starting\nthread 'main' panicked at src/main.rs:2:5:\nboom", 2),
        ("level=fatal msg=boom\nlevel=error msg=later", 1),
    ] {
        assert_eq!(scan(&[], log).last_fatal.map(|sample| sample.line.number), Some(expected), "{log}");
    }
    assert_eq!(scan(&[], "I0803 09:25:57.7 1 a.go:2] no panic: Observed a panic is only quoted").last_fatal, None);
}
