use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::time::Duration;

use draughts_core::Move;
use draughts_tablebase::Value;

use crate::Score;

/// What stands for a win that is not proved, in hundredths of a man.
const UNPROVED_WIN: i32 = 1_000;

/// What the engine has found so far, or in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// Never empty. Once the game is over, it is one line of no moves.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "some_lines"))]
    pub(super) lines: Vec<Line>,
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) time: Duration,
    pub(super) from_tables: bool,
    pub(super) from_book: bool,
}

/// A first move, the play expected after it, and what that is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    pub(super) moves: Vec<Move>,
    pub(super) score: Score,
    pub(super) exact: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) max_plies: Option<u16>,
}

#[cfg(feature = "serde")]
fn some_lines<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Line>, D::Error> {
    let lines: Vec<Line> = serde::Deserialize::deserialize(deserializer)?;
    if lines.is_empty() {
        Err(serde::de::Error::invalid_length(0, &"a line or more"))
    } else {
        Ok(lines)
    }
}

impl Analysis {
    /// The move to play: always a legal one, unless the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.best_line().moves.first().copied()
    }

    /// The score of the best line, for the side to move.
    pub fn score(&self) -> Score {
        self.best_line().score
    }

    /// The first of the [`lines`](Self::lines).
    pub fn best_line(&self) -> &Line {
        &self.lines[0]
    }

    /// The lines that were asked for, the best first. A finished game has one
    /// line, of no moves.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The greatest depth that was completed; 0 if the tables or the book needed no search.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether the endgame tables alone prove the result, so that no further search changes it.
    pub fn is_from_tables(&self) -> bool {
        self.from_tables
    }

    /// Whether the lines are the [book's](super::Engine::set_book). There may then be fewer than
    /// were asked for.
    pub fn is_from_book(&self) -> bool {
        self.from_book
    }

    /// How many positions were visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long the search has run.
    pub fn time(&self) -> Duration {
        self.time
    }
}

impl Line {
    /// A line of perfect play, whose last move ends the game.
    pub(super) fn to_the_end(moves: Vec<Move>) -> Line {
        let plies = moves.len() as u16;
        let score = if plies % 2 == 1 { Score::win_in(plies) } else { Score::loss_in(plies) };
        Line { moves, score, exact: true, max_plies: Some(plies) }
    }

    /// Its score in English, with `(exact)` if the result is [proved](Self::proved): `+0.35`,
    /// `draw (exact)`, `win in 9 (exact)`, or `win within 31 (exact)` if only
    /// [a bound](Self::max_plies) on the length is proved.
    pub fn verdict(&self) -> String {
        let is_length_open = self.score == Score::WIN || self.score == Score::LOSS;
        match (self.proved(), self.max_plies) {
            (None, _) => self.score.to_string(),
            (Some(Value::Draw), _) => "draw (exact)".into(),
            (Some(value), Some(plies)) if is_length_open => {
                format!("{value} within {plies} (exact)")
            }
            (Some(_), _) => format!("{} (exact)", self.score),
        }
    }

    /// The moves, all legal in turn.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the line is worth to the side that makes its first move. If it gives the plies of a
    /// win or a loss, they are the true ones under the game's draw rules: the quickest win against
    /// the longest defence.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The same line, with a win or a loss that is not [proved](Self::proved) turned into an
    /// estimate of ten men. It is for showing a score with no word on its proof.
    #[must_use]
    pub fn cautious(&self) -> Line {
        if self.exact || self.score.estimate().is_some() {
            return self.clone();
        }
        let lead = if self.score.is_win() { UNPROVED_WIN } else { -UNPROVED_WIN };
        Line { score: Score::from_estimate(lead), max_plies: None, ..self.clone() }
    }

    /// The most plies that a proved win or loss can take. This is often known before the true
    /// length, which the [score](Self::score) gives.
    pub fn max_plies(&self) -> Option<u16> {
        self.max_plies
    }

    /// Win, draw or loss, if the search or the tables prove it under the game's draw rules. For the
    /// best line, that is the result of the position: no other move that was
    /// [allowed](super::Limits::only) does better.
    ///
    /// A score of 0 alone is no proof of a draw. A score can also be a win that is not proved: the
    /// tables show one, but a draw rule that they were not built for might spoil it.
    pub fn proved(&self) -> Option<Value> {
        self.exact.then(|| match self.score {
            score if score.is_win() => Value::Win,
            score if score.is_loss() => Value::Loss,
            _ => Value::Draw,
        })
    }
}
