//! The time by which the games' clocks run. It stands still while the server is down, or cannot
//! store a move.

use std::time::{Duration, Instant};

#[derive(Debug)]
pub(crate) struct Uptime {
    /// As it was when it last started or stopped.
    reading: Duration,
    running_since: Option<Instant>,
}

impl Uptime {
    pub(crate) fn running_from(reading: Duration) -> Uptime {
        Uptime { reading, running_since: Some(Instant::now()) }
    }

    pub(crate) fn now(&self) -> Duration {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn stop(&mut self) {
        self.reading = self.now();
        self.running_since = None;
    }

    pub(crate) fn start(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }
}
