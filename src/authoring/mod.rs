//! Tools for the people who write signatures: testing, linting, explaining, searching and drafting.

mod advice;
pub mod cases;
pub mod catalogue;
pub mod draft;
pub mod explain;
mod expressions;
mod from_bundle;
mod kinds;
pub mod lint;
mod mutants;
pub mod reach;
#[cfg(test)]
mod risk_cases;
mod scene;
pub mod search;
pub mod source;
mod state;
pub mod survivors;
pub mod tracked;
mod trial;
pub mod update_graph;
