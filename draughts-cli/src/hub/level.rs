//! The `level` command.

use std::time::Duration;

use anyhow::{Result, ensure};
use draughts_bot::engine::Limits;

use super::message::Message;

/// A year: any longer time is as good as endless.
const MAX_SECONDS: f64 = 3.2e7;

/// Adds a `level` command to those before it. `None` if it neither sets nor lifts a limit.
pub(super) fn read(message: &Message, limits: Limits) -> Result<Option<Limits>> {
    if message.get("infinite").is_some() {
        return Ok(Some(Limits::new()));
    }
    let seconds = |name| -> Result<Option<f64>> {
        let seconds = message.number(name)?;
        ensure!(seconds.is_none_or(f64::is_finite), "{name} is a number of seconds");
        Ok(seconds)
    };
    let given = (
        message.number("depth")?,
        message.number("nodes")?,
        seconds("move-time")?,
        seconds("time")?,
    );
    if given == (None, None, None, None) {
        return Ok(None);
    }
    let (depth, nodes, move_time, left) = given;
    let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, MAX_SECONDS));
    let limits = depth.into_iter().fold(limits, Limits::depth);
    let limits = nodes.into_iter().fold(limits, Limits::nodes);
    let limits = move_time.map(duration).into_iter().fold(limits, Limits::time);
    let Some(left) = left else { return Ok(Some(limits)) };
    let (increment, moves) = (seconds("inc")?.unwrap_or(0.0), message.number("moves")?);
    // The protocol adds the increment before the move.
    let limits = limits.clock(duration(left + increment)).increment(duration(increment));
    Ok(Some(limits.moves_to_go(moves.unwrap_or(0))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_replaces_all_of_the_one_before() {
        let after = |lines: &[&str]| {
            let add = |limits, line| read(&Message::parse(line), limits).unwrap().unwrap();
            format!("{:?}", lines.iter().copied().fold(Limits::new(), add))
        };
        assert_eq!(
            after(&["level time=9 inc=1 moves=2", "level time=5"]),
            after(&["level time=5"])
        );
        assert_ne!(after(&["level time=5 moves=2"]), after(&["level time=5"]));
    }
}
