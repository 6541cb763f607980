//! What a learner's move gives away, by a count of the pieces.

use draughts_bot::{MAN_VALUE, Score, evaluate, search_with, settled};
use draughts_core::{DrawRules, Game, Move, Position};

/// The opponent's move, the learner's, and another: enough for a shot of two for one.
const PLIES: u8 = 3;
/// A sacrifice that has won its piece back within this many is no loss.
const SACRIFICE_PLIES: u8 = 7;
/// A man from the middle of the board is crowned within this many.
const PUNISHMENT_PLIES: u8 = 7;

/// A move that loses a piece, where another would not.
///
/// ```
/// use draughts_app::Risk;
/// use draughts_core::Position;
///
/// let position: Position = "W:W22,32:B1,14".parse()?;
/// let risk = Risk::of(position, position.parse_move("22-18")?).unwrap();
/// assert_eq!(risk.reply().to_string(), "14x21");
/// assert_eq!(Risk::of(position, position.parse_move("32-28")?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    mv: Move,
    reply: Move,
}

impl Risk {
    /// Looks at the opponent's next two moves, and all the captures after them. An even exchange
    /// is no loss, nor is a sacrifice that pays a little later.
    pub fn of(position: Position, mv: Move) -> Option<Risk> {
        let search = |position, plies| {
            let game = Game::with_rules(position, DrawRules::NONE, 0);
            search_with(&game, plies, |position| settled(position, pieces_ahead))
        };
        let after = position.play(mv).ok()?;
        let answer = search(after, PLIES);
        let now = Score::from_estimate(pieces_ahead(&position));
        let best = search(position, PLIES + 1).score();
        let is_loss = -answer.score() < now.min(best)
            && !best.is_loss()
            && -search(after, SACRIFICE_PLIES).score() < now;
        Some(Risk { mv, reply: *answer.line().first().filter(|_| is_loss)? })
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.mv
    }

    /// The opponent's move that wins the piece, at once or soon after.
    pub fn reply(&self) -> Move {
        self.reply
    }

    /// The moves by which the side to move soon wins a piece, a crown or the game, if it does.
    pub(super) fn punishment(game: &Game) -> Vec<Move> {
        let found = search_with(game, PUNISHMENT_PLIES, |position| settled(position, evaluate));
        // A man's mere advance counts for less.
        let before = evaluate(&game.position()) + MAN_VALUE / 2;
        let mut position = game.position();
        let gains = |&mv: &Move| {
            position = position.play_unchecked(mv);
            let has_moved = position.turn() != game.position().turn();
            has_moved && (!position.has_legal_move() || -settled(&position, evaluate) > before)
        };
        let end = found.line().iter().position(gains).map_or(0, |at| at + 1);
        found.line()[..end].to_vec()
    }
}

fn pieces_ahead(position: &Position) -> i32 {
    let count = |color| position.by_color(color).len() as i32;
    MAN_VALUE * (count(position.turn()) - count(!position.turn()))
}
