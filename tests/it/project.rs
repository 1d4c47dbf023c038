//! Keeps the project true to what it says about itself.

use std::fs;
use std::path::Path;

use regex::Regex;

use crate::program::{mgtriage, printed, project, sample};

/// Each module may import only from the layers above its own.
const LAYERS: &[&[&str]] = &[
    &["time", "text", "cancel", "version", "groups"],
    &["model", "formats"],
    &["archive", "document", "logs"],
    &["tables"],
    &["index", "secrets"],
    &["layout", "tickets"],
    &["asking"],
    &["ingest"],
    &["expr"],
    &["kb"],
    &["stored"],
    &["engine"],
    &["about", "causal", "leads", "products", "views"],
    &["preflight"],
    &["redact", "ignore"],
    &["report"],
    &["cache"],
    &["analyze"],
    &["pack"],
    &["authoring", "batch", "diff", "import", "query"],
    &["mcp"],
    &["cli"],
];

fn files_below(folder: &str, extension: &str) -> impl Iterator<Item = std::path::PathBuf> {
    let paths = walkdir::WalkDir::new(project().join(folder)).into_iter().flatten().map(walkdir::DirEntry::into_path);
    paths.filter(move |path| path.extension().is_some_and(|own| own == extension))
}

#[test]
fn imports_run_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let import = Regex::new(r"\bcrate::(\w+)").unwrap();
    for path in files_below("src", "rs") {
        let top = path.strip_prefix(project().join("src")).unwrap().iter().find(|part| *part != "scan").unwrap();
        let module = Path::new(top).file_stem().unwrap().to_str().unwrap();
        if ["lib", "example", "main", "bin"].contains(&module) || path.ends_with("tests.rs") {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("{module} has no layer"));
        // That is a function for the tests of `scan`, and no module.
        let text = fs::read_to_string(&path).unwrap().replace("crate::project()", "");
        for used in import.captures_iter(text.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
            assert!(
                &used[1] == module || layer(&used[1]).is_some_and(|other| other < own),
                "{} imports {}",
                path.display(),
                &used[0]
            );
        }
    }
}

#[test]
fn the_container_gets_each_folder_that_the_program_embeds() {
    let embedded = Regex::new(r#"include_(?:str|bytes)!\(\s*"(?:\.\./)+([\w-]+)/"#).unwrap();
    let recipe = fs::read_to_string(project().join("deploy/Containerfile")).unwrap();
    let sources = String::from_iter(files_below("src", "rs").map(|path| fs::read_to_string(path).unwrap()));
    let folders = Vec::from_iter(embedded.captures_iter(&sources).map(|found| found[1].to_owned()));
    assert!(!folders.is_empty());
    for folder in folders {
        assert!(recipe.contains(&format!("COPY {folder} {folder}\n")), "{folder}");
    }
}

#[test]
fn links_between_the_pages_lead_somewhere() {
    let link = Regex::new(r"\]\(([^):#]+)(?:#[^)]*)?\)").unwrap();
    let tops = ["README.md", "CONTRIBUTING.md", "samples/README.md"].map(|name| project().join(name));
    for page in files_below("docs", "md").chain(tops) {
        for target in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            assert!(page.with_file_name(&target[1]).exists(), "{} links to {}", page.display(), &target[1]);
        }
    }
}

/// Runs each `mgtriage` command in the README's shell blocks, and compares the output that a console block shows.
#[cfg(unix)]
#[test]
fn the_readmes_commands_work() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(project().join("samples"), folder.path().join("samples")).unwrap();
    let run = |line: &str| {
        let words = line.split(" #").next().unwrap_or(line).split_whitespace().map(|word| word.trim_matches('\''));
        printed(mgtriage().args(words).current_dir(folder.path()).env("XDG_CACHE_HOME", folder.path().join("cache")))
    };
    let readme = fs::read_to_string(project().join("README.md")).unwrap();
    let mut ran = 0;
    for block in Regex::new(r"(?s)```(sh|console)\n(.*?)```").unwrap().captures_iter(&readme) {
        if let Some((command, shown)) = block[2].strip_prefix("$ mgtriage ").and_then(|rest| rest.split_once('\n')) {
            let output = run(command);
            assert!(shown.lines().all(|line| line == "…" || output.lines().any(|own| own == line)), "{output}");
            ran += 1;
        }
        let commands =
            block[2].lines().filter_map(|line| line.strip_prefix("mgtriage ").or(line.strip_prefix("cargo run -- ")));
        ran += commands.map(run).count();
    }
    assert!(ran >= 8, "only {ran} commands were found");
}

#[test]
fn the_sample_report_is_current() {
    let report = printed(mgtriage().arg(sample("siteconfig-selector")).args(["--format", "markdown"]));
    crate::program::assert_current("docs/sample-report.md", &report);
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let subcommands = |help: &str| -> Vec<String> {
        let listed =
            help.split("Commands:\n").skip(1).flat_map(|rest| rest.lines().take_while(|line| !line.is_empty()));
        listed
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !["", "help"].contains(name))
            .map(str::to_owned)
            .collect()
    };
    let mut pending = vec![Vec::new()];
    while let Some(path) = pending.pop() {
        let help = printed(mgtriage().args(&path).arg("--help"));
        let below = subcommands(&help);
        assert!(help.contains("Example") || !below.is_empty(), "{path:?} has no example");
        pending.extend(below.into_iter().map(|name| [path.clone(), vec![name]].concat()));
    }
}

#[test]
fn it_describes_itself_to_shells_pagers_and_oc() {
    assert!(printed(mgtriage().args(["completions", "bash"])).contains("--fail-on"));
    assert!(printed(mgtriage().arg("man")).contains(".TH mgtriage 1"));
    let version = printed(std::process::Command::new(env!("CARGO_BIN_EXE_oc-mgtriage")).arg("--version"));
    let knowledge = crate::program::report(sample("healthy"))["tool"]["knowledge_base"].take();
    assert_eq!(
        version,
        format!("mgtriage {} (knowledge base {})\n", env!("CARGO_PKG_VERSION"), knowledge.as_str().unwrap())
    );
}

/// `cargo install --git` refuses a repository with two packages of programs, unless one is in a hidden folder.
#[test]
fn an_install_from_git_finds_one_package() {
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && name != "target"
    };
    let entries = walkdir::WalkDir::new(project()).min_depth(1).into_iter().filter_entry(is_searched).flatten();
    let has_programs = |manifest: &Path| {
        fs::read_to_string(manifest).unwrap().contains("[[bin]]")
            || ["src/main.rs", "src/bin", "examples"].iter().any(|place| manifest.with_file_name(place).exists())
    };
    assert_eq!(entries.filter(|entry| entry.file_name() == "Cargo.toml" && has_programs(entry.path())).count(), 1);
}

#[test]
fn the_librarys_example_works() {
    crate::example::main().unwrap();
}
