//! Reading one value: Go's YAML, JSON, other YAML, encodings and limits.

use serde_json::json;

use super::parse;
use crate::document::{Document, Shape, block, decode, general};

const GO: &str = r#"---
plain: the quick brown fox
  - too long [a] "q" kind:Pod
single: 'note: it''s folded

  twice'
double: "tab\there \U0001F600 word
  \ word\e"
indented: |2
   leading space
  ---
stripped: |-
  a

  kind: Pod
kept: |+
  a

? long key
: a: 1
  b:
  - - x
k:{"type":"Ready"}:
  .: {}
"y": []
words:
- =
- <<
- ***HIDDEN***:10000
"#;

#[test]
fn both_yaml_readers_read_what_go_writes() {
    let expected = json!({
        "plain": "the quick brown fox - too long [a] \"q\" kind:Pod",
        "single": "note: it's folded\ntwice",
        "double": "tab\there 😀 word  word\u{1b}",
        "indented": " leading space\n---\n",
        "stripped": "a\n\nkind: Pod",
        "kept": "a\n\n",
        "long key": {"a": 1, "b": [["x"]]},
        "k:{\"type\":\"Ready\"}": {".": {}},
        "y": [],
        "words": ["=", "<<", "***HIDDEN***:10000"],
    });
    for arena in [block::read(GO, Default::default()).unwrap(), general::read(GO).unwrap()] {
        let document = Document::whole(GO.into(), 1, arena);
        assert_eq!(document.root().to_json(), expected);
        let lines: Vec<u32> = document.root().entries().map(|(_, node)| node.line()).collect();
        assert_eq!(lines, [2, 4, 7, 9, 12, 16, 19, 23, 25, 26]);
    }
}

#[test]
fn indentation_after_a_unicode_line_break_is_not_text() {
    let document = parse("a: 'x\u{2028}  y'\nb: |\n  x\u{2028}  y\n");
    assert_eq!(document.root().to_json(), json!({"a": "x\u{2028}y", "b": "x\u{2028}y\n"}));
}

#[test]
fn words_that_only_look_like_numbers_stay_text() {
    for word in ["12e4567", "1e999", "0x123456789abcdef012", "0000", "4.16.3", "100m", "yes", "inf", "-inf", "\"1\""] {
        assert_eq!(parse(&format!("a: {word}\n")).root().get("a").unwrap().shape(), Shape::String, "{word}");
    }
    let document = parse("a: 18446744073709551615\nb: -3\nc: 1.2345675e+06\nd: 4.10\ne: null\nf: false\n");
    let field = |key| document.root().get(key).unwrap();
    assert_eq!((field("a").as_u64(), field("a").as_i64()), (Some(u64::MAX), None));
    assert_eq!((field("b").as_i64(), field("b").as_f64()), (Some(-3), Some(-3.0)));
    assert_eq!((field("c").as_f64(), field("d").text().unwrap().as_ref()), (Some(1234567.5), "4.10"));
    assert_eq!((field("e").text(), field("f").as_bool()), (None, Some(false)));
}

#[test]
fn an_item_keeps_its_place_in_the_file() {
    let document = Document::parse("  - kind: Pod\n    ports:\n    - 80\n    - 443\n".into(), 40).unwrap();
    let root = document.root();
    assert_eq!((root.text_at("kind").unwrap().as_ref(), root.line(), root.key()), ("Pod", 40, None));
    assert_eq!(root.items_at("ports").map(|port| port.line()).collect::<Vec<_>>(), [42, 43]);
    assert_eq!(root.at("ports.1").unwrap().as_u64(), Some(443));
    assert_eq!([39, 43, 44].map(|line| root.line_text(line)), [None, Some("    - 443"), None]);
}

#[test]
fn json_keeps_lines_and_takes_cephs_numbers() {
    let document = parse("{\n \"a\": \"\\ud83d\\ude00\\/\\ud83d\",\n \"b\": [inf,\n -nan, 1.5]\n}");
    assert_eq!(document.root().to_json(), json!({"a": "😀/\u{fffd}", "b": [null, null, 1.5]}));
    assert_eq!(document.root().at("b.0").unwrap().as_f64(), Some(f64::INFINITY));
    assert_eq!(document.root().at("b.1").unwrap().line(), 4);
}

#[test]
fn hand_written_yaml_is_read() {
    let document = parse(
        "# note\nbase: &b {x: 1, y: [!!int \"2\"]}\ncopy: *b\nmore:\n    <<: *b\n    x: !!str 3\ntext: >\n  a\n  b\n",
    );
    let expected =
        json!({"base": {"x": 1, "y": [2]}, "copy": {"x": 1, "y": [2]}, "more": {"x": "3", "y": [2]}, "text": "a b\n"});
    assert_eq!(document.root().to_json(), expected);
}

fn error(text: String) -> String {
    Document::parse(text, 10).unwrap_err().to_string()
}

#[test]
fn errors_name_the_line_in_the_file() {
    assert!(error("a: 1\nb: c: d\n".into()).starts_with("line 11: "));
    assert_eq!(error("a: 1\n---\nb: 2\n".into()), "line 12: a second document");
    assert_eq!(error("a: 1\n\0b: 2\n".into()), "line 11: binary data");
}

#[test]
fn alias_bombs_are_refused() {
    let levels = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    assert!(error(format!("a0: &a0 [x]\n{}", levels.collect::<String>())).contains("alias bomb"));
    assert!(error(format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(1000))).contains("alias bomb"));
    assert!(error("&a [*a]".into()).contains("alias"));
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["- ", "[", "{\"a\":", "? "] {
        assert!(Document::parse(opener.repeat(100_000) + "x", 1).is_err());
    }
    let nest = |inner: &str| format!("{}{inner}{}", "[".repeat(150), "]".repeat(150));
    assert!(error(format!("a: &a {}\nb: {}", nest("x"), nest("*a"))).contains("levels deep"));
}

#[test]
fn millions_of_tiny_values_are_refused() {
    assert!(error(format!("[{}0]", "0,".repeat(1 << 22))).contains("millions of parts"));
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "kind: Pod\nname: é中😀\n";
    for saved in [text.into(), text.replace('\n', "\r\n"), text.replace('\n', "\r\r\n"), text.replace('\n', "\r")] {
        let marked = format!("\u{feff}{saved}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes(), saved.into_bytes()]
        {
            assert_eq!(decode(&bytes), text);
        }
    }
    assert_eq!(decode(b"a\xff\n"), "a\u{fffd}\n");
}

#[test]
fn plain_utf8_is_not_copied() {
    let bytes = b"kind: Pod\n".to_vec();
    let address = bytes.as_ptr();
    let text = decode(&bytes);
    assert_eq!(text.as_ptr(), address);
}
