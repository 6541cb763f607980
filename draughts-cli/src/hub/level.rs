//! The `level` command.

use std::time::Duration;

use anyhow::{Result, ensure};
use draughts_bot::engine::Limits;

use super::message::Message;

/// A year: any longer time is as good as endless.
const MAX_SECONDS: f64 = 3.2e7;

/// Whether a `level` command sets or lifts any limit.
pub(super) fn is_known(message: &Message) -> bool {
    ["infinite", "depth", "nodes", "move-time", "time"]
        .iter()
        .any(|name| message.get(name).is_some())
}

/// Adds a `level` command to those before it.
pub(super) fn read(message: &Message, limits: Limits) -> Result<Limits> {
    if message.get("infinite").is_some() {
        return Ok(Limits::new());
    }
    let seconds = |name| -> Result<Option<f64>> {
        let seconds = message.number(name)?;
        ensure!(seconds.is_none_or(f64::is_finite), "{name} is a number of seconds");
        Ok(seconds)
    };
    let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, MAX_SECONDS));
    let limits = message.number("depth")?.into_iter().fold(limits, Limits::depth);
    let limits = message.number("nodes")?.into_iter().fold(limits, Limits::nodes);
    let limits = seconds("move-time")?.map(duration).into_iter().fold(limits, Limits::time);
    let (increment, moves) = (seconds("inc")?.unwrap_or(0.0), message.number("moves")?);
    // The protocol adds the increment before the move.
    Ok(match seconds("time")? {
        Some(left) => {
            let limits = limits.clock(duration(left + increment)).increment(duration(increment));
            moves.into_iter().fold(limits, Limits::moves_to_go)
        }
        None => limits,
    })
}
