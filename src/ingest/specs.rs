//! Keeps a spec once, however many objects have it. OLM copies each operator's ClusterServiceVersion into every namespace,
//! and other controllers do so with ConfigMaps of certificates, whose `data` counts as their spec.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use crate::document::Node;
use crate::index::{Block, SharedSpec, Store};

const WORTH_SHARING: usize = 1024;

/// The specs that have been seen, by their hashes.
#[derive(Default)]
pub struct Specs(Mutex<HashMap<u64, Block>>, foldhash::fast::RandomState);

impl Specs {
    /// Puts blank lines in place of the spec in an object's text, if that is block YAML and the spec starts after `from`.
    pub fn take_from(
        &self,
        text: &mut Cow<'_, str>,
        root: Node<'_>,
        first_line: u32,
        from: usize,
        store: &Store,
    ) -> Option<SharedSpec> {
        let range = lines_of_spec(text, root, first_line).filter(|it| it.start >= from && it.len() >= WORTH_SHARING)?;
        let spec = &text[range.clone()];
        let (hash, known) = (self.1.hash_one(spec), || self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let seen = known().get(&hash).cloned();
        let block = seen.filter(|block| *block.shared_text() == spec).unwrap_or_else(|| store.pack(spec));
        known().insert(hash, block.clone());
        // The comment keeps a `|+` block above from taking the blank lines for its own.
        let blanks = "#".to_owned() + &"\n".repeat(memchr::memchr_iter(b'\n', spec.as_bytes()).count());
        *text = [&text[..range.start], &blanks, &text[range.end..]].concat().into();
        Some(SharedSpec::new(block, range.start as u32..(range.start + blanks.len()) as u32))
    }
}

fn lines_of_spec(text: &str, root: Node<'_>, first_line: u32) -> Option<Range<usize>> {
    let mut fields =
        root.entries().skip_while(|(key, _)| !SharedSpec::FIELDS.contains(&&**key)).map(|(_, field)| field);
    let start_of = |field: Node<'_>, after_key: &str| {
        let start =
            memchr::memchr_iter(b'\n', text.as_bytes()).nth(field.line().checked_sub(first_line + 1)? as usize)? + 1;
        let rest = text[start..].trim_start_matches(' ').strip_prefix(&*field.key()?)?;
        rest.starts_with(after_key).then_some(start)
    };
    Some(start_of(fields.next()?, ":\n")?..start_of(fields.next()?, ":")?)
}
