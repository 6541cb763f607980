//! Long work that lets other threads run, and stops on Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Each look at the signals may have to wait for the interpreter.
pub(crate) const PERIOD: Duration = Duration::from_millis(50);

/// `work` is given a function that says whether to stop, which is cheap to call often.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
) -> PyResult<T> {
    let (mut raised, mut last) = (None, Instant::now());
    let result = py.detach(|| {
        work(&mut || {
            if raised.is_none() && last.elapsed() >= PERIOD {
                raised = Python::try_attach(|py| py.check_signals().err()).flatten();
                last = Instant::now();
            }
            raised.is_some()
        })
    });
    raised.map_or(Ok(result), Err)
}
