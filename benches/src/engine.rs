//! How soon the engine stops.

use std::{
    thread,
    time::{Duration, Instant},
};

use draughts_bot::{
    Level,
    engine::{Engine, Limits, Signal},
};
use draughts_core::Game;

use crate::stages;

/// How long after the signal each search returns, over the positions of some games.
pub fn stop_times(engine: &mut Engine) -> Vec<Duration> {
    let time = |(game, wait): (&Game, u64)| {
        let signal = Signal::new();
        let limits = Limits::new().depth(u32::MAX).signal(signal.clone());
        thread::scope(|scope| {
            let search = scope.spawn(|| (engine.search(game, &limits), Instant::now()));
            thread::sleep(Duration::from_millis(wait));
            let stopped = Instant::now();
            signal.stop();
            search.join().expect("a search does not panic").1.checked_duration_since(stopped)
        })
    };
    stages(Level::Hard, 6).iter().zip((0..40).cycle()).filter_map(time).collect()
}
