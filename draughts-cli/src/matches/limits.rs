//! The flags that give one player limits of its own, and those that end games early.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Result;
use draughts_core::TimeControl;
use draughts_hub::{Adjudication, Entrant, MoveLimits};

use crate::engine::Cache;

/// `PLAYER:KIND=VALUE,...`
#[derive(Clone)]
pub(super) struct OwnLimits {
    /// Counted from 1.
    pub(super) player: usize,
    /// As the limits were given.
    pub(super) text: String,
    limits: MoveLimits,
    clock: Option<TimeControl>,
}

impl OwnLimits {
    pub(super) fn parse(text: &str) -> Result<OwnLimits, &'static str> {
        let read = || {
            let (player, limits) = text.split_once(':')?;
            let mut own = OwnLimits {
                player: player.parse().ok().filter(|&it| it > 0)?,
                text: limits.to_owned(),
                limits: MoveLimits::default(),
                clock: None,
            };
            for limit in limits.split(',') {
                match limit.trim().split_once('=')? {
                    ("time", time) => {
                        own.limits.move_time = Some(Duration::from_millis(time.parse().ok()?))
                    }
                    ("depth", depth) => {
                        own.limits.depth = Some(depth.parse().ok().filter(|&it| it > 0)?)
                    }
                    ("nodes", nodes) => {
                        own.limits.nodes = Some(nodes.parse().ok().filter(|&it| it > 0)?)
                    }
                    ("clock", clock) => own.clock = Some(clock.parse().ok()?),
                    _ => return None,
                }
            }
            Some(own)
        };
        read().ok_or("give the player's number from 1, and its time, depth, nodes or clock, such as 2:clock=10+0.1,depth=8")
    }

    pub(super) fn is_only_a_clock(&self) -> bool {
        self.limits == MoveLimits::default()
    }

    pub(super) fn give(&self, entrant: Entrant) -> Entrant {
        self.clock.clone().into_iter().fold(entrant.limits(self.limits), Entrant::clock)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Adjudication")]
pub(super) struct EarlyEnds {
    /// End a game once the endgame tables in this folder prove its result
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    cache: Cache,
    /// A side wins once both have put it so many men ahead, for so many plies in a row
    #[arg(long, value_name = "MEN,PLIES", value_parser = agreement::<1>)]
    win_score: Option<(u32, [u32; 1])>,
    /// A game is drawn once both scores have been within so many men for so many plies, from ply FROM on
    #[arg(long, value_name = "MEN,PLIES,FROM", value_parser = agreement::<2>)]
    draw_score: Option<(u32, [u32; 2])>,
}

/// A score in men, as hundredths, and then so many counts of plies.
fn agreement<const COUNTS: usize>(text: &str) -> Result<(u32, [u32; COUNTS]), String> {
    let read = || {
        let mut fields = text.split(',').map(str::trim);
        let men = fields.next()?.parse::<f64>().ok().filter(|men| (0.0..=100.0).contains(men))?;
        let counts = fields.map(|count| count.parse().ok()).collect::<Option<Vec<_>>>()?;
        Some(((men * 100.0).round() as u32, counts.try_into().ok()?))
    };
    let example = if COUNTS == 1 { "3,6" } else { "0.05,20,60" };
    read()
        .ok_or_else(|| format!("give a score of up to 100 men, and whole plies, such as {example}"))
}

impl EarlyEnds {
    pub(super) fn adjudication(&self) -> Result<Adjudication> {
        let tables = self.tables.as_deref().map(|dir| self.cache.open(dir)).transpose()?;
        let rule =
            tables.map(Arc::new).into_iter().fold(Adjudication::default(), Adjudication::tables);
        let rule =
            self.win_score.into_iter().fold(rule, |it, (score, [plies])| it.win(score, plies));
        Ok(self
            .draw_score
            .into_iter()
            .fold(rule, |it, (score, [plies, from])| it.draw(score, plies, from)))
    }
}
