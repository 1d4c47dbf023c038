//! The `mgtriage` program.

fn main() -> std::process::ExitCode {
    mgtriage::run_cli()
}
