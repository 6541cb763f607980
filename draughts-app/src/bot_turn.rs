use draughts_bot::{Bot, Level};
use draughts_core::{Game, Move};
use serde::{Deserialize, Serialize};

/// All that the bot needs for one move. It serialises, so that another thread
/// or a worker can think. The same turn always gets the same move, so closing
/// and reopening the game changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotTurn {
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl BotTurn {
    /// The bot's move, for [`App::play_bot`](crate::App::play_bot).
    pub fn think(&self) -> Option<Move> {
        let ply = self.game.moves().len() as u64;
        Bot::new(self.level, self.seed ^ ply.rotate_right(16)).choose(&self.game)
    }
}
