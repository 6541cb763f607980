use alloc::vec::Vec;

use crate::{Game, Move, MoveList, Position, Square, SquareSet, Violation, referee};

/// Turns taps on a board into a legal move: the piece first, then each landing.
///
/// ```
/// use draughts_core::{MoveEntry, Square, Tap};
///
/// let mut entry = MoveEntry::new("W:W22,24:B10,18,20".parse()?);
/// let square = |number| Square::new(number).unwrap();
/// assert_eq!(entry.selectable(), square(22).into());
///
/// assert_eq!(entry.tap(square(22))?, Tap::Selected);
/// assert_eq!(entry.targets(), square(13).into());
/// assert_eq!(entry.tap(square(13))?, Tap::Landed);
/// let Tap::Completed(capture) = entry.tap(square(6))? else { unreachable!() };
/// assert_eq!(capture.to_string(), "22x13x6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveEntry {
    position: Position,
    legal: MoveList,
    route: Vec<Square>,
}

/// What a tap did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tap {
    /// It selected a piece, in place of any that was selected.
    Selected,
    /// It added a landing to a capture that goes on.
    Landed,
    /// It dropped the selection.
    Cancelled,
    /// It finished this move, which is now to be played. Nothing is selected.
    Completed(Move),
}

impl MoveEntry {
    /// Starts entering a move in a position.
    pub fn new(position: Position) -> MoveEntry {
        MoveEntry { position, legal: position.legal_moves(), route: Vec::new() }
    }

    /// Starts entering the next move of a game. If it is over, every tap is refused.
    pub fn for_game(game: &Game) -> MoveEntry {
        MoveEntry { position: game.position(), legal: game.legal_moves(), route: Vec::new() }
    }

    /// The pieces that have a legal move.
    pub fn selectable(&self) -> SquareSet {
        self.legal.iter().map(|mv| mv.from()).collect()
    }

    /// The selected piece's square and its landings so far; empty with no selection.
    pub fn route(&self) -> &[Square] {
        &self.route
    }

    /// The squares on which the selected piece can land next.
    pub fn targets(&self) -> SquareSet {
        if self.route.is_empty() {
            return SquareSet::EMPTY;
        }
        self.candidates().filter_map(|mv| mv.route().nth(self.route.len())).collect()
    }

    /// The pieces jumped so far. They stay on the board until the move is played.
    pub fn jumped(&self) -> SquareSet {
        let middle = |(a, b): (&Square, &Square)| {
            Square::at((a.row() + b.row()) / 2, (a.column() + b.column()) / 2)
        };
        self.route.iter().zip(self.route.iter().skip(1)).filter_map(middle).collect()
    }

    /// Taps a square.
    ///
    /// Tapping the selected piece, where it started or where it has got to,
    /// cancels, unless that square is the next landing of a ring capture.
    ///
    /// # Errors
    ///
    /// The rule that forbids the piece to move, or to land there. The
    /// selection stays as it was.
    pub fn tap(&mut self, square: Square) -> Result<Tap, Violation> {
        if self.targets().contains(square) {
            self.route.push(square);
            let Some(mv) = self.candidates().find(|mv| mv.route().len() == self.route.len()) else {
                return Ok(Tap::Landed);
            };
            self.cancel();
            Ok(Tap::Completed(mv))
        } else if [self.route.first(), self.route.last()].contains(&Some(&square)) {
            self.cancel();
            Ok(Tap::Cancelled)
        } else if self.selectable().contains(square) {
            self.cancel();
            self.route.push(square);
            Ok(Tap::Selected)
        } else {
            Err(self.refusal(square))
        }
    }

    /// Drops the selection and any landings.
    pub fn cancel(&mut self) {
        self.route.clear();
    }

    fn candidates(&self) -> impl Iterator<Item = Move> {
        let so_far = self.route.iter().copied();
        self.legal
            .iter()
            .copied()
            .filter(move |mv| mv.route().take(so_far.len()).eq(so_far.clone()))
    }

    fn refusal(&self, square: Square) -> Violation {
        let own_piece = self.position.by_color(self.position.turn()).contains(square);
        if self.legal.is_empty() {
            Violation::GameOver
        } else if self.route.is_empty() || own_piece {
            referee::judge_beginning(&self.position, &[square])
        } else if self.position.occupied().contains(square) {
            Violation::Occupied(square)
        } else {
            let mut later = self.candidates().flat_map(|mv| mv.route().skip(self.route.len()));
            match referee::judge_beginning(&self.position, &[&self.route[..], &[square]].concat()) {
                // A real jump, even if the best route lands there later.
                better @ Violation::BetterCapture(_) => better,
                _ if later.any(|landing| landing == square) => Violation::LandingSkipped,
                violation => violation,
            }
        }
    }
}
