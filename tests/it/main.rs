//! Tests through the real binary, a module for each concern.

mod program;
mod signatures;
