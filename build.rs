//! Lists the files of the knowledge base for `src/kb/folder.rs` to embed. As `str`, they are checked here and not at each start.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "knowledge-base";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut names = Vec::new();
    list(Path::new(FOLDER), "", &mut names)?;
    names.sort();
    let row = |name: &String| {
        let path = format!("/{FOLDER}/{name}");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("bundled.rs"), format!("&[\n{}]", String::from_iter(names.iter().map(row))))
}

/// Hidden files are an editor's or a file manager's.
fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        match path.file_name().unwrap_or_default().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if path.is_dir() => list(&path, &format!("{prefix}{name}/"), names)?,
            name => names.push(format!("{prefix}{name}")),
        }
    }
    Ok(())
}
