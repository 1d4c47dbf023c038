//! Builds every container in memory. The archive module's own tests use this file too.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use lzma_rust2::CheckType;
use zip::write::SimpleFileOptions;

/// Names and contents, in the order of packing.
pub type Files = Vec<(String, Vec<u8>)>;

/// The same files in each container, with its name in reports.
pub fn every_container(files: &Files) -> Vec<(&'static str, Vec<u8>)> {
    let plain = tar(files);
    let (front, back) = plain.split_at(plain.len() / 2);
    let deflated = SimpleFileOptions::default().compression_level(Some(1));
    let backslashed = files.iter().map(|(name, content)| (name.replace('/', "\\"), content.clone())).collect();
    vec![
        ("tar.gz", gzip(&plain)),
        ("tar.gz", [gzip(front), gzip(back)].concat()),
        ("tar.gz.gz", gzip(&gzip(&plain))),
        ("tar.xz", [xz(front, CheckType::Crc64), vec![0; 4], xz(back, CheckType::Crc32)].concat()),
        ("tar.xz", xz(&plain, CheckType::Crc64)),
        ("tar.bz2", [bzip2(front), bzip2(back)].concat()),
        ("tar.zst", [zstd(front), zstd(back)].concat()),
        ("zip", zip(files)),
        ("zip", zip_with(&backslashed, deflated)),
        ("zip", zip_with(files, deflated.large_file(true))),
        ("zip", zip_with(files, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))),
        ("zip", streamed_zip(files)),
        ("zip", deflate64_zip(files)),
        ("zip.gz", gzip(&zip(files))),
        ("7z", seven_zip(files)),
        ("tar", plain),
    ]
}

pub fn one_file(name: &str, content: &[u8]) -> Files {
    vec![(name.to_owned(), content.to_vec())]
}

pub fn write_folder(root: &Path, files: &Files) {
    for (name, content) in files {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
}

pub fn tar(files: &Files) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, name, content.as_slice()).unwrap();
    }
    builder.into_inner().unwrap()
}

/// One tar member with any name and type, which the tar crate's builder would refuse to write.
pub fn raw_member(kind: tar::EntryType, name: &str, target: &str, content: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.as_old_mut().linkname[..target.len()].copy_from_slice(target.as_bytes());
    header.set_entry_type(kind);
    header.set_size(content.len() as u64);
    header.set_cksum();
    let mut member = [header.as_bytes(), content].concat();
    member.resize(member.len().next_multiple_of(512), 0);
    member
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn xz(bytes: &[u8], check: CheckType) -> Vec<u8> {
    let mut options = lzma_rust2::XzOptions::with_preset(0);
    options.set_check_sum_type(check);
    options.set_block_size(std::num::NonZeroU64::new(1 << 18));
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), options).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A skippable frame and then the data, as pzstd writes them.
fn zstd(bytes: &[u8]) -> Vec<u8> {
    let data = ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    [b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec(), data].concat()
}

pub fn zip(files: &Files) -> Vec<u8> {
    zip_with(files, SimpleFileOptions::default())
}

fn zip_with(files: &Files, options: SimpleFileOptions) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(name.as_str(), options).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Sizes follow the data, as in the zips that macOS and Java write.
fn streamed_zip(files: &Files) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new_stream(Vec::new());
    for (name, content) in files {
        writer.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// No Rust crate encodes Deflate64, but blocks that are only stored are the same in both formats.
fn deflate64_zip(files: &Files) -> Vec<u8> {
    let store = |content: &[u8]| {
        let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::none());
        encoder.write_all(content).unwrap();
        encoder.finish().unwrap()
    };
    let packed = files.iter().map(|(name, content)| (name.clone(), store(content))).collect();
    let mut bytes = zip_with(&packed, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored));
    patch_zip(&mut bytes, |index, fields| {
        let content = &files[index].1;
        let mut crc = flate2::Crc::new();
        crc.update(content);
        fields[2] = 9;
        fields[8..12].copy_from_slice(&crc.sum().to_le_bytes());
        fields[16..20].copy_from_slice(&(content.len() as u32).to_le_bytes());
    });
    bytes
}

/// Edits both headers of each member. `edit` gets the member's index, and the header from its flags on.
pub fn patch_zip(bytes: &mut [u8], edit: impl Fn(usize, &mut [u8])) {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes.to_vec())).unwrap();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).unwrap();
        edit(index, &mut bytes[member.header_start() as usize + 6..]);
        edit(index, &mut bytes[member.central_header_start() as usize + 8..]);
    }
}

fn seven_zip(files: &Files) -> Vec<u8> {
    let mut writer = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    writer.set_content_methods(vec![sevenz_rust2::encoder_options::Lzma2Options::from_level(0).into()]);
    let entries = files.iter().map(|(name, _)| sevenz_rust2::ArchiveEntry::new_file(name)).collect();
    let contents = files.iter().map(|(_, content)| sevenz_rust2::SourceReader::new(content.as_slice())).collect();
    writer.push_archive_entries(entries, contents).unwrap();
    writer.finish().unwrap().into_inner()
}
