//! The signals that ask the server to stop.

use std::io;

/// Listens from now on for Ctrl-C, and for a service manager's `SIGTERM`.
#[cfg(unix)]
pub(crate) fn requested() -> io::Result<impl Future> {
    use std::pin::pin;

    use futures_util::future::select;
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        select(pin!(interrupt.recv()), pin!(terminate.recv())).await;
    })
}

/// Listens from now on for Ctrl-C.
#[cfg(windows)]
pub(crate) fn requested() -> io::Result<impl Future> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
