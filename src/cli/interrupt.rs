//! Lets work that is interrupted take back what it has written.

use crate::cancel::Cancel;

/// Runs `work`, which cleans up after itself when cancelled. Ctrl-C or a request to terminate cancels it, and then ends
/// the process as it would have anyway. `cleanup` is for work that cannot notice, as it waits for a silent pipe.
#[cfg(unix)]
pub fn with_cleanup<T>(cancel: &Cancel, cleanup: impl Fn() + Sync, work: impl FnOnce() -> T) -> T {
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::time::Duration;

    use signal_hook::consts::{SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return work() };
    let (listening, cleanup) = (signals.handle(), &cleanup);
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            cancel.cancel();
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                cleanup();
            }
            _ = signal_hook::low_level::emulate_default_handler(signal);
        });
        // The listener has to end even after a panic, or the scope would wait for it forever.
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        drop(working);
        listening.close();
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(not(unix))]
pub fn with_cleanup<T>(_: &Cancel, _: impl Fn() + Sync, work: impl FnOnce() -> T) -> T {
    work()
}
