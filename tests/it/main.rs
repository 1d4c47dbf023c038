//! Tests through the real binary, a module for each concern.
//!
//! Those that only read the report on many small inputs go through `library`, and those that need few signatures through `lean`.

mod about;
mod advice;
mod ages;
mod anonymizing;
mod batch;
mod bugs;
mod bundled_bugs;
mod cases;
mod causes;
mod collectors;
mod containers;
mod diff;
mod distributions;
mod drafts;
mod evidence;
#[path = "../../src/example.rs"]
mod example;
mod follow_up;
mod gates;
#[path = "../../benches/pipeline/growth.rs"]
mod growth;
mod hostile;
mod import;
mod layouts;
mod leads;
mod lean;
mod library;
mod loose;
mod masking;
mod mcp;
mod nodes;
mod outages;
mod outputs;
mod packing;
mod packs;
mod past;
mod pasted;
mod planted;
mod pod_logs;
mod preflight;
mod program;
mod project;
mod query;
mod reasons;
mod replies;
mod reports;
mod saved;
mod sight;
mod signatures;
mod stored_secrets;
mod tables;
mod titles;
mod views;
mod weeks;
