//! A pack as a `.tar.gz` whose bytes depend on nothing but its files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};

use crate::layout::pack::MANIFEST;

/// The one folder that a pack unpacks to.
pub const FOLDER: &str = "evidence-pack/";

/// Whether `-o` with this name asks for a pack.
pub fn is_named_as_pack(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.ends_with(".tar.gz") || name.ends_with(".tgz")
}

/// Whether a file starts as a pack does.
pub fn is_pack(path: &Path) -> bool {
    let mut start = vec![0; FOLDER.len() + MANIFEST.len()];
    File::open(path).and_then(|file| GzDecoder::new(file).read_exact(&mut start)).is_ok()
        && start == [FOLDER, MANIFEST].concat().as_bytes()
}

pub fn archive(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut builder = tar::Builder::new(GzBuilder::new().write(Vec::new(), Compression::best()));
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(0);
        builder.append_data(&mut header, path, content.as_slice())?;
    }
    builder.into_inner()?.finish()
}
