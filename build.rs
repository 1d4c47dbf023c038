//! Rebuilds when a file is added to the embedded knowledge base, which the compiler would not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=knowledge-base");
}
