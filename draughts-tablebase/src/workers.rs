//! Long jobs, shared among threads and reported as they go.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

use crate::Error;

/// How far a long job has got, in units of about equal work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units done.
    pub done: u64,
    /// All the units.
    pub total: u64,
}

/// Adds up what the threads have done, for a caller's callback.
pub(crate) fn meter(total: u64, report: impl Fn(Progress) + Sync) -> impl Fn(u64) + Sync {
    let done = AtomicU64::new(0);
    move |units| report(Progress { done: done.fetch_add(units, Ordering::Relaxed) + units, total })
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does the jobs in their order, several at a time, and gives the results in that
/// order. After an error no more are started, and the earliest job's is returned.
pub(crate) fn run<J: Sync, T: Send>(
    jobs: &[J],
    threads: usize,
    work: impl Fn(&J) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let waiting = Mutex::new(0..jobs.len());
    let next = |give_up: bool| {
        let mut waiting = waiting.lock().ok()?;
        if give_up {
            *waiting = 0..0;
        }
        waiting.next()
    };
    let worker = || {
        let mut results: Vec<(usize, Result<T, Error>)> = Vec::new();
        while let Some(number) = next(results.last().is_some_and(|(_, result)| result.is_err())) {
            results.push((number, work(&jobs[number])));
        }
        results
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(jobs.len())).map(|_| scope.spawn(worker)).collect();
        let joined = |other: thread::ScopedJoinHandle<'_, _>| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        worker().into_iter().chain(others.into_iter().flat_map(joined)).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
