//! Makes `oc mgtriage …` work: `oc` runs any `oc-NAME` on the PATH, and this one hands over to the `mgtriage` beside it.

use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let name = format!("mgtriage{}", std::env::consts::EXE_SUFFIX);
    let beside = std::env::current_exe().map(|plugin| plugin.with_file_name(&name)).ok().filter(|path| path.exists());
    match Command::new(beside.unwrap_or_else(|| name.into())).args(std::env::args_os().skip(1)).status() {
        Ok(status) => ExitCode::from(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(2)),
        Err(error) => {
            eprintln!("error: cannot run mgtriage, which must be beside this plugin or on the PATH: {error}");
            ExitCode::from(2)
        }
    }
}
