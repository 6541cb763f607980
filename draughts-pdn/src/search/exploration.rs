use std::{cmp::Reverse, collections::BTreeMap};

use draughts_core::{Color, Move, Position};

use super::{Results, Summary};
use crate::GameResult;

/// What became of the games that reached a position. A game that comes back to it counts the first
/// time only.
///
/// ```
/// use draughts_core::Position;
/// use draughts_pdn::{Exploration, Summary};
///
/// let games = [Summary::of(&"1. 22-18 1-0".parse()?), Summary::of(&"[Round \"2\"] 0-1".parse()?)];
/// let start = Exploration::of(Position::START, &games);
/// assert_eq!((start.continuations[0].white_wins, start.ended.losses), (1, 1));
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// The moves that were played, the most played first.
    pub continuations: Vec<Continuation>,
    /// The games that end there, from White's side.
    pub ended: Results,
}

/// A move that was played in a position, and how those games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move.
    pub played: Move,
    /// Those with no result are counted too.
    pub games: u64,
    /// The games that White won.
    pub white_wins: u64,
    /// The games that were drawn.
    pub draws: u64,
    /// The games that Black won.
    pub black_wins: u64,
}

impl Exploration {
    /// That of a position, among some games.
    pub fn of<'a>(position: Position, games: impl IntoIterator<Item = &'a Summary>) -> Exploration {
        let mut by_move = BTreeMap::<Option<Move>, Results>::new();
        for game in games {
            let Some(played) = game.played_in(position) else { continue };
            // Neither side has won a game that both have lost.
            let result = Some(game.result()).filter(|&it| it != GameResult::DoubleForfeit);
            by_move.entry(played).or_default().count(result.unwrap_or_default(), Color::White);
        }
        let continuation = |(&played, results): (&Option<Move>, &Results)| {
            let Results { games, wins, draws, losses } = *results;
            let played = played?;
            Some(Continuation { played, games, white_wins: wins, draws, black_wins: losses })
        };
        let mut continuations = Vec::from_iter(by_move.iter().filter_map(continuation));
        continuations.sort_by_key(|continuation| Reverse(continuation.games));
        Exploration { continuations, ended: by_move.get(&None).copied().unwrap_or_default() }
    }
}
