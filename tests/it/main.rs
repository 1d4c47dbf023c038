//! Tests through the real binary, a module for each concern.

mod containers;
mod hostile;
mod layouts;
mod loose;
mod masking;
mod packing;
mod planted;
mod program;
mod reports;
mod signatures;
