//! The pools of threads that an analysis runs on.

use rayon::ThreadPoolBuilder;

/// Under glibc's limit, above which a block gets a mapping of its own.
const BLOCK_BYTES: usize = 120 << 10;
const BLOCKS: usize = 64;

pub fn pool() -> ThreadPoolBuilder {
    ThreadPoolBuilder::new().start_handler(|_| widen_heap())
}

/// glibc grows a thread's heap by one system call for each page, which takes a twentieth of a small analysis. It
/// remembers how far a heap has reached, and blocks that are never written to take no memory.
fn widen_heap() {
    std::hint::black_box(std::array::from_fn::<_, BLOCKS, _>(|_| Vec::<u8>::with_capacity(BLOCK_BYTES)));
}
