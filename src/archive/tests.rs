//! Whole walks over containers that the tests build and damage themselves.

#[path = "../../tests/it/packing.rs"]
mod packing;

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tar::EntryType;

use super::*;
use crate::model::GapKind;
use packing::*;

/// Keeps the files that could be read to their end.
#[derive(Default)]
struct Collector(Mutex<Files>);

impl Visitor for Collector {
    fn wants(&self, path: &str) -> bool {
        !path.contains("unwanted")
    }

    fn visit(&self, member: &mut Member<'_>) {
        let mut content = Vec::new();
        if member.read_to_end(&mut content).is_ok() {
            self.0.lock().unwrap().push((member.path.to_owned(), content));
        }
    }
}

type Seen = Result<(Walk, Files), ArchiveError>;

fn read_path(path: &Path, limits: &Limits) -> Seen {
    let collector = Collector::default();
    let walk = walk(&Source::Path(path.to_owned()), limits, &Cancel::default(), &collector)?;
    let mut files = collector.0.into_inner().unwrap();
    files.sort();
    Ok((walk, files))
}

fn read_within(bytes: &[u8], limits: &Limits) -> Seen {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("upload"), bytes).unwrap();
    read_path(&folder.path().join("upload"), limits)
}

fn read(bytes: &[u8]) -> Seen {
    read_within(bytes, &Limits::default())
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().to_string()
}

fn gaps(walk: &Walk) -> Vec<String> {
    walk.gaps.iter().map(|gap| format!("{}: {}", gap.path, gap.problem)).collect()
}

/// Sorted by name.
fn sample() -> Files {
    vec![
        (format!("mg/{}/system:registry.yaml", "long".repeat(30)), b"kind: Role\n".to_vec()),
        ("mg/pod/current.log".to_owned(), b"I0101 started\n".repeat(50)),
        ("mg/pod/previous.log".to_owned(), Vec::new()),
        ("mg/timestamp".to_owned(), b"2025-01-01\n".to_vec()),
    ]
}

#[test]
fn every_container_gives_the_same_files() {
    for (container, bytes) in every_container(&sample()) {
        let (walk, files) = read(&bytes).unwrap();
        assert_eq!(files, sample(), "{container}");
        assert_eq!(walk, Walk { container: container.to_owned(), files: 4, bytes: 722, ..Walk::default() });
    }
}

#[test]
fn every_container_opens_inside_an_archive_or_a_folder() {
    let nested: Files = sample().into_iter().map(|(name, content)| (format!("in!/{name}"), content)).collect();
    for (container, bytes) in every_container(&sample()) {
        let folder = tempfile::tempdir().unwrap();
        write_folder(folder.path(), &one_file("in", &bytes));
        assert_eq!(read_path(folder.path(), &Limits::default()).unwrap().1, nested, "{container}");
        assert_eq!(read(&tar(&one_file("in", &bytes))).unwrap().1, nested, "{container}");
    }
}

#[test]
fn split_parts_are_joined_and_a_missing_one_is_noticed() {
    for (container, bytes) in every_container(&sample()) {
        for counters in [["aa", "ab", "ac"], ["part000", "part001", "part002"], ["001", "002", "003"]] {
            let folder = tempfile::tempdir().unwrap();
            let names = counters.map(|counter| format!("case.{counter}"));
            let parts = names.iter().cloned().zip(bytes.chunks(bytes.len() / 3 + 1).map(Vec::from));
            write_folder(folder.path(), &parts.collect());
            let first = folder.path().join(&names[0]);
            assert_eq!(read_path(&first, &Limits::default()).unwrap().1, sample(), "{container}");
            assert_eq!(read_path(folder.path(), &Limits::default()).unwrap().0.files, 4, "{container}");
            fs::remove_file(folder.path().join(&names[2])).unwrap();
            assert!(!looks_complete(&read_path(&first, &Limits::default())), "{container}");
        }
    }
}

#[test]
fn numbered_logs_are_not_parts() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("a.log.1", b"one".to_vec()), ("a.log.2", b"two".to_vec()), ("b.1", gzip(b"1")), ("b.2", gzip(b"2"))];
    write_folder(folder.path(), &files.map(|(name, content)| (name.to_owned(), content)).into());
    assert_eq!(read_path(folder.path(), &Limits::default()).unwrap().1.len(), 4);
}

/// The first few bytes of an archive are a text like any other, and never a bundle.
fn looks_complete(seen: &Seen) -> bool {
    matches!(seen, Ok((walk, _)) if walk.cut_short.is_none() && !walk.single_file)
}

#[test]
fn an_archive_cut_at_any_byte_never_looks_complete() {
    for (container, bytes) in every_container(&sample()) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &bytes).unwrap();
        for length in (0..bytes.len()).rev() {
            file.as_file().set_len(length as u64).unwrap();
            let seen = read_path(file.path(), &Limits::default());
            assert!(!looks_complete(&seen), "{container} cut at {length} of {}", bytes.len());
            match seen {
                Ok((walk, _)) if walk.single_file => assert!(length < 265 || walk.cut_short.is_some()),
                Ok((_, files)) => assert!(files.iter().all(|file| sample().contains(file)), "{container} at {length}"),
                Err(_) => {}
            }
        }
    }
}

#[test]
fn a_zip_without_its_directory_still_gives_its_files() {
    for (_, bytes) in every_container(&sample()).into_iter().filter(|(container, _)| *container == "zip") {
        let (walk, files) = read(&bytes[..bytes.len() - 30]).unwrap();
        assert_eq!((walk.cut_short.as_deref(), files), (Some("the archive is cut short"), sample()));
    }
}

#[test]
fn a_cut_zip_does_not_pass_for_the_zip_stored_in_it() {
    for (_, bytes) in every_container(&one_file("in.zip", &zip(&sample()))) {
        assert!(!looks_complete(&read(&bytes[..bytes.len() - 10])));
    }
}

#[test]
fn a_cut_archive_in_a_whole_wrapper_is_cut_short() {
    let inner = tar(&sample());
    let wrapper = [one_file("README", b"see inside"), one_file("mg.tar", &inner[..inner.len() - 1024])].concat();
    assert_eq!(read(&zip(&wrapper)).unwrap().0.cut_short.as_deref(), Some("mg.tar is cut short"));
}

#[test]
fn damage_to_an_incidental_member_is_only_a_gap() {
    let (inner, log) = (tar(&one_file("a", b"a")), gzip(b"a line\n"));
    let files = [sample(), one_file("mg/extra.tar", &inner[..1024]), one_file("mg/old.gz", &log[..log.len() - 3])];
    let (walk, _) = read(&tar(&files.concat())).unwrap();
    assert_eq!(gaps(&walk), ["mg/extra.tar: cut short", "mg/old.gz: cut short"]);
    assert_eq!(
        (walk.cut_short, walk.cut_archives),
        (None, vec![Gap::new(GapKind::NotUnpacked, "mg/extra.tar", "cut short")])
    );
}

#[test]
fn padding_and_concatenated_tars_are_whole() {
    let files = sample();
    let joined = [tar(&files[..1].to_vec()), vec![0; 2048], tar(&files[1..].to_vec())].concat();
    let (walk, seen) = read(&[gzip(&joined), vec![0; 100], b"\r\n".to_vec()].concat()).unwrap();
    assert_eq!((walk.cut_short, seen), (None, files));
}

#[test]
fn a_tar_whose_tail_is_reserved_zeros_is_cut_short() {
    let files: Files = (0..12).map(|number| (format!("mg/{number}.log"), b"a line\n".repeat(300))).collect();
    let whole = tar(&files);
    let resized = |cut: usize, length: usize| [&whole[..cut], &vec![0; length - cut]].concat();
    let end_of_text = whole.iter().rposition(|byte| *byte != 0).unwrap() - 3;
    for cut in (512..end_of_text).step_by(61).chain([3072]) {
        assert!(!looks_complete(&read(&resized(cut, 1 << 20))), "{cut}");
        // Near the end, a cut between two members leaves a tar like any other.
        let is_between_members = !(1..512 + 2097).contains(&(cut % 3072)) && whole.len() - cut < 12 << 10;
        assert!(is_between_members || !looks_complete(&read(&resized(cut, whole.len()))), "{cut}");
    }
    for blocks in [1, 20, 64, 126, 128] {
        assert!(looks_complete(&read(&resized(whole.len(), whole.len().next_multiple_of(blocks * 512)))), "{blocks}");
    }
    for last in [whole.clone(), b"a\0\n\0".to_vec()] {
        assert!(looks_complete(&read(&tar(&one_file("last", &last)))));
    }
}

#[test]
fn a_wrong_checksum_is_noticed() {
    let mut bytes = gzip(&tar(&sample()));
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    assert!(read(&bytes).unwrap().0.cut_short.unwrap().contains("damaged"));

    let mut bytes = zip(&sample());
    patch_zip(&mut bytes, |index, fields| fields[8] ^= u8::from(index == 1));
    let (walk, files) = read(&bytes).unwrap();
    assert_eq!((walk.gaps[0].path.as_str(), files.len()), ("mg/pod/current.log", 3));
}

#[test]
fn a_lone_file_is_decompressed_and_keeps_its_name() {
    let (walk, files) = read(&gzip(&gzip(b"BZh is how this starts"))).unwrap();
    assert_eq!((walk.single_file, files), (true, one_file("upload", b"BZh is how this starts")));
    assert_eq!(refusal(b""), "cannot read upload: it is empty");
}

#[test]
fn what_cannot_be_opened_is_named_with_advice() {
    let rar = b"Rar!\x1a\x07\x01\0 and so on";
    assert!(refusal(rar).contains("unrar x"));
    assert!(refusal(&tar(&one_file("case.rar", rar))).contains("case.rar is a rar archive"));
    assert!(refusal(b"-----BEGIN PGP MESSAGE-----\n").contains("gpg --decrypt"));
    let mut bytes = zip(&sample());
    patch_zip(&mut bytes, |_, fields| fields[2] = 12);
    assert!(refusal(&bytes).contains("a rare compression method"));
    patch_zip(&mut bytes, |_, fields| fields[0] |= 1);
    assert!(refusal(&bytes).contains("an encrypted zip"));
    assert!(refusal(&bytes[..bytes.len() - 30]).contains("an encrypted zip"));
}

#[test]
fn links_devices_bad_names_and_duplicates_make_one_gap_each() {
    let members = [
        raw_member(EntryType::Symlink, "link-b", "/", b""),
        raw_member(EntryType::Link, "link-a", "kept", b""),
        raw_member(EntryType::Symlink, "unwanted", "/", b""),
        raw_member(EntryType::Fifo, "pipe", "", b""),
        raw_member(EntryType::Regular, "../up", "", b"x"),
        raw_member(EntryType::Regular, "/kept", "", b"first"),
        raw_member(EntryType::Regular, "./kept", "", b"second"),
        raw_member(EntryType::Regular, "._kept", "", b"litter"),
        raw_member(EntryType::Regular, "unwanted.gz", "", b"\x1f\x8b broken"),
        vec![0; 1024],
    ];
    let (walk, files) = read(&members.concat()).unwrap();
    assert_eq!(files, one_file("kept", b"first"));
    let expected = [
        "../up: skipped, because its name is invalid or climbs out with `..`",
        "kept: stored more than once; only the first copy was read",
        "link-a: a link, which is never followed (and 1 more like it)",
        "pipe: a device, pipe or socket, which is never opened",
    ];
    assert_eq!(gaps(&walk), expected);
    let kinds: Vec<_> = walk.gaps.iter().map(|gap| gap.kind).collect();
    assert_eq!(kinds, [GapKind::LeftOut, GapKind::LeftOut, GapKind::Link, GapKind::SpecialFile]);
}

#[test]
fn a_zip_keeps_the_first_of_two_equal_names_too() {
    let mut bytes = zip(&[one_file("name-a", b"first"), one_file("name-b", b"second")].concat());
    for at in memchr::memmem::find_iter(&bytes.clone(), b"name-b") {
        bytes[at + 5] = b'a';
    }
    let (walk, files) = read(&bytes).unwrap();
    assert_eq!((files, walk.gaps.len()), (one_file("name-a", b"first"), 1));
}

#[test]
fn a_huge_header_is_not_loaded() {
    for kind in [EntryType::GNULongName, EntryType::XHeader] {
        let bytes = [raw_member(kind, "header", "", &vec![b'a'; 2 << 20]), tar(&sample())].concat();
        assert!(refusal(&gzip(&bytes)).contains("larger than 1 MiB"));
    }
}

#[test]
fn each_limit_names_its_flag() {
    for (container, bytes) in every_container(&sample()) {
        let refusal = |limits| read_within(&bytes, &limits).unwrap_err().to_string();
        assert!(refusal(Limits { max_bytes: 700, ..Limits::default() }).ends_with("--max-bytes"), "{container}");
        assert!(refusal(Limits { max_members: 3, ..Limits::default() }).ends_with("--max-members"), "{container}");
    }
    let nest = |depth| (0..depth).fold(tar(&sample()), |inner, _| zip(&one_file("in", &inner)));
    assert!(looks_complete(&read(&nest(4))));
    assert!(refusal(&nest(5)).contains("--max-nesting"));
}

#[test]
fn a_cancelled_walk_is_an_error() {
    let cancel = Cancel::default();
    cancel.cancel();
    let source = Source::Memory { name: "case".to_owned(), files: sample() };
    assert!(matches!(walk(&source, &Limits::default(), &cancel, &Collector::default()), Err(ArchiveError::Cancelled)));
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn order_and_packing_do_not_matter(
        files in prop::collection::btree_map("[a-c]{1,3}/[a-z ]{1,120}", "\\PC{0,700}", 1..8)
            .prop_map(|files| files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect::<Files>())
            .prop_shuffle()
    ) {
        let folder = tempfile::tempdir().unwrap();
        write_folder(folder.path(), &files);
        let (expected_walk, expected) = read_path(folder.path(), &Limits::default()).unwrap();
        for (container, bytes) in every_container(&files) {
            let (walk, seen) = read(&bytes).unwrap();
            prop_assert_eq!(&seen, &expected, "{}", container);
            prop_assert_eq!(Walk { container: "folder".to_owned(), ..walk }, expected_walk.clone());
        }
    }

    /// A plain tar has no checksum on content, nor a zip on names, so only content is compared, and not for that tar.
    #[test]
    fn a_changed_byte_never_panics_or_passes_unseen(changes in prop::collection::vec((any::<prop::sample::Index>(), 1u8..), 16)) {
        let contents = |files: Files| files.into_iter().map(|(_, content)| content).collect::<std::collections::BTreeSet<_>>();
        for (container, whole) in every_container(&sample()) {
            for (at, bits) in &changes {
                let mut bytes = whole.clone();
                *at.get_mut(&mut bytes) ^= bits;
                let seen = read(&bytes);
                if looks_complete(&seen) && container != "tar" && let Ok((walk, files)) = seen && walk.gaps.is_empty() {
                    prop_assert_eq!(contents(files), contents(sample()), "{} at {}", container, at.index(bytes.len()));
                }
            }
        }
    }
}
