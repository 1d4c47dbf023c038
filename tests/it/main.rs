//! Tests through the real binary, a module for each concern.

mod layouts;
mod loose;
mod packing;
mod program;
mod signatures;
