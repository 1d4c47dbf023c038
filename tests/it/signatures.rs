//! The bundled knowledge base, and the tools for writing signatures.

use crate::program::{mgtriage, printed, report, sample};

#[test]
fn the_bundled_signatures_pass_lint() {
    assert!(printed(mgtriage().args(["kb", "lint"])).starts_with("0 mistakes in "));
}

#[test]
fn every_bundled_case_passes() {
    assert!(printed(mgtriage().args(["kb", "test", "--allow-symptoms"])).ends_with(" 0 failed\n"));
}

#[test]
fn the_healthy_sample_has_nothing_but_noise() {
    let cluster = &report(sample("healthy"))["clusters"][0];
    assert_eq!(cluster["verdict"], "healthy");
    assert!(cluster["findings"].as_array().unwrap().iter().all(|finding| finding["class"] == "noise"));
}
