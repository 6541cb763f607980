use draughts_bot::{Bot, Opponent};
use draughts_core::{Game, Move};
use serde::{Deserialize, Serialize};

/// All that the bot needs for one move. It serialises, so that another thread
/// or a worker can think. The same turn always gets the same move, so closing
/// and reopening the game changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotTurn {
    pub(crate) game: Game,
    pub(crate) level: Opponent,
    pub(crate) seed: u64,
}

impl BotTurn {
    /// Who is to think.
    pub fn opponent(&self) -> Opponent {
        self.level
    }

    /// The bot's move, for [`App::play_bot`](crate::App::play_bot). Master has none
    /// without the `engine` feature, which a front end may leave to a worker.
    pub fn think(&self) -> Option<Move> {
        let seed = self.seed ^ (self.game.moves().len() as u64).rotate_right(16);
        match self.level {
            Opponent::Bot(level) => Bot::new(level, seed).choose(&self.game),
            #[cfg(feature = "engine")]
            Opponent::Master(strength) => {
                draughts_bot::engine::Master::new(strength, seed).choose(&self.game)
            }
            _ => None,
        }
    }
}
