use draughts_core::{DrawRules, Game, Move, MoveEntry, Square, Tap};
use draughts_puzzle::Puzzle;

use super::progress::Credit;
use crate::{Gesture, Refusal};

/// Where an [`Attempt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// The solver is to move.
    Solving,
    /// The move was right, and [the reply](Attempt::advance) is to come.
    Replying,
    /// The move was wrong. It can be [refuted](Attempt::refute), and [taken back](Attempt::retry).
    Wrong,
    /// The whole solution is played, or another move was [accepted](Attempt::accept).
    Solved,
}

/// How an [`Attempt`] has gone, from the best to the worst.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Success {
    /// With no wrong move and no hint.
    Flawless,
    /// A hint has named a piece. The puzzle still counts as solved.
    Hinted,
    /// After a wrong move, or a hint that named the move. It does not count.
    Missed,
    /// The solution was [shown](Attempt::reveal).
    Shown,
}

/// Help with the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// The piece that moves.
    Piece(Square),
    /// The move itself.
    Move(Move),
}

/// A player's attempt at one puzzle. A [`Course`](crate::Course) hands it out, and keeps the score.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    entry: MoveEntry,
    /// How many of the game's moves are those of the solution.
    correct_plies: usize,
    hint: Option<Hint>,
    /// The moves of a refutation that are still to be shown, the next one last.
    refutation: Vec<Move>,
    pub(super) credit: Credit,
    /// What `credit` was before the last wrong move.
    credit_before_miss: Credit,
    /// Whether a move other than the solution's has solved it.
    is_accepted: bool,
    /// Whether the rest of the solution plays itself.
    is_revealed: bool,
}

impl Attempt {
    /// An attempt that belongs to no course.
    pub fn of(puzzle: Puzzle) -> Attempt {
        Attempt::new(puzzle, Credit::Full)
    }

    /// Takes up an unfinished attempt, with any hint or miss still counted against it.
    pub(crate) fn resumed(puzzle: Puzzle, so_far: Success) -> Attempt {
        Attempt::new(
            puzzle,
            match so_far {
                Success::Flawless => Credit::Full,
                Success::Hinted => Credit::Hinted,
                Success::Missed | Success::Shown => Credit::Missed,
            },
        )
    }

    pub(super) fn new(puzzle: Puzzle, credit: Credit) -> Attempt {
        let game = Game::with_rules(puzzle.position(), DrawRules::NONE, 0);
        let entry = MoveEntry::for_game(&game);
        Attempt {
            puzzle,
            game,
            entry,
            correct_plies: 0,
            hint: None,
            refutation: Vec::new(),
            credit,
            credit_before_miss: credit,
            is_accepted: false,
            is_revealed: false,
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves on the board, with any wrong one and its refutation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where it stands.
    pub fn stage(&self) -> Stage {
        match self.correct_plies {
            _ if self.is_accepted => Stage::Solved,
            plies if plies < self.game.moves().len() => Stage::Wrong,
            plies if plies == self.puzzle.solution().len() => Stage::Solved,
            plies if plies.is_multiple_of(2) && !self.is_revealed => Stage::Solving,
            _ => Stage::Replying,
        }
    }

    /// The move being entered, while the solver is to move.
    pub fn entry(&self) -> Option<&MoveEntry> {
        (self.stage() == Stage::Solving).then_some(&self.entry)
    }

    /// The wrong move, while it is on the board.
    pub fn wrong_move(&self) -> Option<Move> {
        self.game.moves().get(self.correct_plies).copied()
    }

    /// The help given with the next move.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Whether there has been no hint and no wrong move.
    pub fn is_flawless(&self) -> bool {
        self.credit == Credit::Full
    }

    /// How it has gone so far.
    pub fn success(&self) -> Success {
        match self.credit {
            _ if self.is_revealed => Success::Shown,
            Credit::Full => Success::Flawless,
            Credit::Hinted => Success::Hinted,
            Credit::Missed => Success::Missed,
        }
    }

    /// Gives up, and lets [`advance`](Self::advance) play the rest of the solution. That is a miss.
    pub fn reveal(&mut self) {
        if self.stage() != Stage::Solved {
            self.retry();
            self.credit = Credit::Missed;
            self.is_revealed = true;
        }
    }

    /// Takes a tap or a drag, and plays the move if that completes it.
    ///
    /// # Errors
    ///
    /// The rule that the gesture breaks, or the solver is not to move.
    pub fn enter(&mut self, gesture: &Gesture) -> Result<Tap, Refusal> {
        self.entry().ok_or(Refusal::NotSolving)?;
        let tap = gesture.apply(&mut self.entry)?;
        if let Tap::Completed(mv) = tap {
            self.try_move(mv)?;
        }
        Ok(tap)
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.entry.cancel();
    }

    /// Plays a typed move. An illegal one does not count as a wrong answer.
    ///
    /// # Errors
    ///
    /// What is wrong with the move, or the solver is not to move.
    pub fn play(&mut self, text: &str) -> Result<Move, Refusal> {
        self.entry().ok_or(Refusal::NotSolving)?;
        let mv = self.game.parse_move(text)?;
        self.try_move(mv)?;
        Ok(mv)
    }

    /// Names the piece that moves or, if that is known, the move.
    pub fn ask_hint(&mut self) -> Option<Hint> {
        let movable_pieces = self.entry()?.selectable().len();
        let mv = self.puzzle.solution()[self.correct_plies];
        let (hint, credit) = match self.hint {
            None if movable_pieces > 1 => (Hint::Piece(mv.from()), Credit::Hinted),
            _ => (Hint::Move(mv), Credit::Missed),
        };
        // A hint for a forced move gives nothing away.
        if self.game.legal_moves().len() > 1 {
            self.credit = self.credit.min(credit);
        }
        self.entry.cancel();
        self.hint = Some(hint);
        self.hint
    }

    /// Takes the wrong move on the board for a solution after all, as when the engine proves it as
    /// good as the puzzle's own. That solves the puzzle, and the move costs nothing.
    pub fn accept(&mut self) {
        if self.game.moves().len() == self.correct_plies + 1 {
            self.correct_plies += 1;
            self.hint = None;
            self.credit = self.credit_before_miss;
            self.is_accepted = true;
        }
    }

    /// Gives the line that answers a wrong move, for [`advance`](Self::advance) to show.
    pub fn refute(&mut self, line: &[Move]) {
        if self.game.moves().len() == self.correct_plies + 1 {
            self.refutation = line.iter().rev().copied().collect();
        }
    }

    /// Plays the next move that is not the solver's to find: the reply to a right move, or one
    /// of a refutation. `None` if there is none.
    pub fn advance(&mut self) -> Option<Move> {
        let replies = self.stage() == Stage::Replying;
        let mv = if replies {
            self.puzzle.solution()[self.correct_plies]
        } else {
            self.refutation.pop()?
        };
        self.game.play(mv).ok()?;
        self.correct_plies += usize::from(replies);
        self.entry = MoveEntry::for_game(&self.game);
        Some(mv)
    }

    /// Takes back a wrong move, and what followed it.
    pub fn retry(&mut self) {
        while self.game.moves().len() > self.correct_plies {
            self.game.undo();
        }
        self.refutation.clear();
        self.entry = MoveEntry::for_game(&self.game);
    }

    /// Plays the solver's move. It is right if it reaches the solution's position, by any route.
    fn try_move(&mut self, mv: Move) -> Result<(), Refusal> {
        let wanted =
            self.game.position().play_unchecked(self.puzzle.solution()[self.correct_plies]);
        self.game.play(mv)?;
        if self.game.position() == wanted {
            self.correct_plies += 1;
            self.hint = None;
        } else {
            self.credit_before_miss = self.credit;
            self.credit = Credit::Missed;
        }
        Ok(())
    }
}
