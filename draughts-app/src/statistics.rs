use draughts_bot::{Opponent, Strength};
use serde::{Deserialize, Serialize};

use crate::slot::Stored;

/// How many games are remembered as counted. A stale copy of an older one is
/// replaced by the stored game long before it could end again.
const REMEMBERED_GAMES: usize = 100;

/// The player's results at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost, resigned or given up.
    pub losses: u32,
}

/// The player's results against the bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    levels: Vec<(Opponent, Tally)>,
    counted: Vec<u64>,
}

/// The result of one game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub(crate) id: u64,
    pub(crate) level: Opponent,
    /// `None` for a draw.
    pub(crate) player_won: Option<bool>,
}

impl Stored for Statistics {}

impl Statistics {
    /// The results at one level, or at one strength of Master.
    pub fn against(&self, opponent: impl Into<Opponent>) -> Tally {
        let level = opponent.into();
        self.levels.iter().find(|entry| entry.0 == level).map(|entry| entry.1).unwrap_or_default()
    }

    /// The results against Master, at all its strengths.
    pub fn against_master(&self) -> Tally {
        let tallies = Strength::ALL.iter().map(|&strength| self.against(strength));
        tallies.fold(Tally::default(), |sum, tally| Tally {
            wins: sum.wins.saturating_add(tally.wins),
            draws: sum.draws.saturating_add(tally.draws),
            losses: sum.losses.saturating_add(tally.losses),
        })
    }

    pub(crate) fn has_counted(&self, id: u64) -> bool {
        self.counted.contains(&id)
    }

    pub(crate) fn count(&mut self, game: Finished) {
        let mut tally = self.against(game.level);
        let column = match game.player_won {
            Some(true) => &mut tally.wins,
            None => &mut tally.draws,
            Some(false) => &mut tally.losses,
        };
        *column = column.saturating_add(1);
        self.levels.retain(|entry| entry.0 != game.level);
        self.levels.push((game.level, tally));
        self.counted.insert(0, game.id);
        self.counted.truncate(REMEMBERED_GAMES);
    }
}
