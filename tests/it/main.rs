//! Tests through the real binary, a module for each concern.

mod containers;
mod hostile;
mod layouts;
mod loose;
mod packing;
mod program;
mod signatures;
