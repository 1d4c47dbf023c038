//! What a command writes never costs the user a file, and has a bound.

use std::fs;

use crate::batch::{Desk, bytes_of};
use crate::program::{ends_with, printed, project};

const NODE: &str = r#"{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "fra-db-07"}}"#;

#[test]
fn no_input_is_overwritten() {
    let desk = Desk::new();
    for name in ["case/nodes.json", "case/ticket.md", "n.json"] {
        desk.put(name, NODE.as_bytes());
    }
    desk.put("ignore.json", br#"{"format": 1, "ignore": []}"#);
    desk.put("team.md", b"{{ bundle.name }}");
    let before = desk.results("");
    for line in [
        "case -o case/nodes.json",
        "case -o ./case/../case/ticket.md",
        "case --anonymize --mapping case/nodes.json",
        "n.json --ignore ignore.json -o ignore.json",
        "n.json --template team.md -o team.md",
        "diff n.json case -o case/nodes.json",
    ] {
        assert!(desk.run(2, line).contains("never overwritten"), "{line}");
    }
    ends_with(2, desk.command("- -o n.json").stdin(fs::File::open(desk.path("n.json")).unwrap()));
    assert!(desk.results("") == before);
}

#[test]
fn an_earlier_report_is_replaced_even_inside_the_input() {
    let desk = Desk::new();
    desk.put("case/mg.tar.gz", &bytes_of("node-lost"));
    let all =
        ["html", "json", "md", "txt", "jira", "plain", "sarif", "xml"].map(|it| format!("-o case/r.{it}")).join(" ");
    for flags in ["", " -v --anonymize", ""] {
        desk.run(0, &format!("case {all}{flags}"));
    }
    desk.put("case/r.md", (desk.read("case/r.md") + "\nMy own notes.\n").as_bytes());
    desk.run(2, "case -o case/r.md");
}

#[test]
fn no_output_overwrites_another_or_an_older_mapping() {
    let desk = Desk::new();
    desk.put("a.json", NODE.as_bytes());
    desk.put("b.json", NODE.replace("fra", "ams").as_bytes());
    assert!(desk.run(2, "a.json --anonymize --mapping p.json -o ./p.json").contains("two outputs"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("p.json", desk.path("link.json")).unwrap();
        desk.run(2, "a.json --anonymize --mapping p.json -o link.json");
    }
    assert!(!desk.path("p.json").exists());
    ends_with(2, desk.command("a.json -o r.json").stdout(fs::File::create(desk.path("r.json")).unwrap()));

    desk.run(0, "a.json --anonymize --mapping m.json -o r.json");
    desk.run(0, "a.json --anonymize --mapping m.json -o r.json");
    let before = desk.results("");
    assert!(desk.run(2, "b.json --anonymize --mapping m.json -o r.json").contains("would be lost"));
    assert!(desk.run(2, "b.json -o m.json").contains("is a mapping"));
    assert!(desk.run(2, "b.json --anonymize --mapping r.json").contains("no mapping"));
    assert!(desk.read("m.json").contains("fra-db-07") && desk.results("") == before);
}

#[test]
fn a_templates_output_is_bounded() {
    let desk = Desk::new();
    desk.put("n.json", NODE.as_bytes());
    let nested = |text: &str| {
        format!(
            "{{% for a in range(end=100000) %}}{{% for b in range(end=100000) %}}{text}{{% endfor %}}{{% endfor %}}"
        )
    };
    for (template, refusal) in [
        (nested(&"x".repeat(4096)), "more than 64 MiB"),
        (format!("{{% set all %}}{}{{% endset %}}", nested("x")), "1000000 numbers"),
    ] {
        desk.put("t.txt", template.as_bytes());
        assert!(desk.run(2, "n.json --template t.txt").contains(refusal), "{refusal}");
    }
    desk.put("t.txt", b"{{ range(end=3) }} {{ range(start=5, end=0, step_by=-2) }} {{ range(end=0) }}");
    assert_eq!(printed(&mut desk.command("n.json --template t.txt")), "[0, 1, 2] [5, 3, 1] []");
}

#[test]
fn a_signature_is_read_however_its_ending_is_spelled() {
    let stored = project().join("tests/data/formats/signatures-1");
    for (ending, cases) in [("YAML", "CASES.YAML"), ("yml", "cases.Yml")] {
        let desk = Desk::new();
        for entry in fs::read_dir(&stored).unwrap().flatten() {
            let name = entry
                .file_name()
                .to_string_lossy()
                .replace("cases.yaml", cases)
                .replace(".yaml", &format!(".{ending}"));
            desk.put(&format!("kb/{name}"), &fs::read(entry.path()).unwrap());
        }
        let test = "kb test cart-loses-its-database --kb";
        let expected = printed(desk.command(test).arg(&stored));
        assert_eq!(printed(desk.command(test).arg("kb")), expected);
    }
}
