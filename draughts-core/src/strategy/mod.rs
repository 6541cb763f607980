//! Strategies for [proptest]: positions, games, and the cases that break move generators.
//!
//! ```
//! use draughts_core::{Position, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(|(position in strategy::edge_case())| {
//!     prop_assert_eq!(position.to_string().parse::<Position>()?, position);
//! });
//! ```
//!
//! A failing position shrinks by losing pieces and crowns, and a failing game by losing moves
//! and then pieces. Which values a seed gives is not promised.

mod arrangement;
mod edge_case;
mod shrink;

use core::ops::RangeInclusive;

use proptest::{sample::SizeRange, strategy::Strategy};

pub use self::edge_case::EdgeCase;
use self::{arrangement::Dice, shrink::Seeded};
use crate::{DrawRules, Game, Position};

/// The most plies of a game. Most random games are over by then.
const MAX_PLIES: u32 = 300;
/// A game near the draw rule has at most this many quiet plies left at its start.
const LAST_PLIES: u32 = 6;

/// Any position with a piece a side or more: scattered pieces, thickets of captures, and stages
/// of games. Either side may be to move.
pub fn position() -> impl Strategy<Value = Position> + Clone {
    Seeded { make: arrangement::any, keep: arrangement::has_both_sides }
}

/// A position with so many pieces in all, and at least one a side. It keeps to that as it shrinks.
///
/// ```
/// use draughts_core::strategy;
/// use proptest::prelude::*;
///
/// proptest!(|(ending in strategy::position_with_pieces(..=5), full in strategy::position_with_pieces(24))| {
///     prop_assert!(ending.occupied().len() <= 5 && full.occupied().len() == 24);
/// });
/// ```
///
/// # Panics
///
/// If none of the numbers is from 2 to 24.
pub fn position_with_pieces(
    pieces: impl Into<SizeRange>,
) -> impl Strategy<Value = Position> + Clone {
    let counts = piece_counts(pieces.into());
    let fewest = *counts.start();
    Seeded {
        make: move |dice: &mut Dice| arrangement::with_pieces(dice, &counts),
        keep: move |position: &Position| has_at_least(position, fewest),
    }
}

/// A [`game`] that starts from a [position with so many pieces](position_with_pieces).
///
/// # Panics
///
/// If none of the numbers is from 2 to 24.
pub fn game_with_pieces(pieces: impl Into<SizeRange>) -> impl Strategy<Value = Game> + Clone {
    let counts = piece_counts(pieces.into());
    let fewest = *counts.start();
    let make = move |dice: &mut Dice| {
        let start = arrangement::with_pieces(dice, &counts);
        game_from(dice, start)
    };
    Seeded { make, keep: move |game: &Game| has_at_least(&game.start(), fewest) }
}

fn piece_counts(asked: SizeRange) -> RangeInclusive<usize> {
    let (fewest, most) = asked.start_end_incl();
    let counts = fewest.max(2)..=most.min(2 * Position::MAX_PIECES_A_SIDE);
    assert!(!counts.is_empty(), "a position has 2 to 24 pieces, not {fewest} to {most}");
    counts
}

fn has_at_least(position: &Position, pieces: usize) -> bool {
    arrangement::has_both_sides(position) && position.occupied().len() >= pieces
}

/// A position with one of the [`EdgeCase`]s, each as often. It may lose it as it shrinks.
pub fn edge_case() -> impl Strategy<Value = Position> + Clone {
    let make = |dice: &mut Dice| dice.pick(EdgeCase::ALL).arrange(dice);
    Seeded { make, keep: arrangement::has_both_sides }
}

/// A position with this edge case, which it keeps as it shrinks.
///
/// ```
/// use draughts_core::strategy::{self, EdgeCase};
/// use proptest::prelude::*;
///
/// proptest!(|(position in strategy::edge_case_of(EdgeCase::Ring))| {
///     prop_assert!(position.legal_moves().iter().any(|mv| mv.from() == mv.to()));
/// });
/// ```
pub fn edge_case_of(case: EdgeCase) -> impl Strategy<Value = Position> + Clone {
    let make = move |dice: &mut Dice| case.arrange(dice);
    Seeded { make, keep: move |position: &Position| case.is_in(position) }
}

/// A game of random moves, finished or not, under various draw rules. Most are from the
/// starting position, and some are [near the draw rule](game_near_draw).
///
/// ```
/// use draughts_core::{Game, strategy};
/// use proptest::prelude::*;
///
/// proptest!(|(game in prop_oneof![strategy::game(), strategy::game_near_draw()])| {
///     prop_assert_eq!(Game::from_bytes(&game.to_bytes())?, game);
/// });
/// ```
pub fn game() -> impl Strategy<Value = Game> + Clone {
    let make = |dice: &mut Dice| {
        let start = match dice.below(8) {
            0 | 1 => return near_draw(dice),
            2 => arrangement::any(dice),
            3 => dice.pick(EdgeCase::ALL).arrange(dice),
            _ => Position::START,
        };
        game_from(dice, start)
    };
    Seeded { make, keep: |_: &Game| true }
}

fn game_from(dice: &mut Dice, start: Position) -> Game {
    let rules = dice.pick(&[
        DrawRules::STANDARD,
        DrawRules::STANDARD,
        DrawRules::TOURNAMENT,
        DrawRules::NONE,
    ]);
    let rules = rules.with_repetition_limit(dice.pick(&[None, None, Some(2), Some(3)]));
    let plies = if dice.chance(50) { MAX_PLIES } else { dice.below(60) };
    dice.play_on(Game::with_rules(start, rules, 0), plies, 0)
}

/// An ending with kings in the last plies before the draw rule, or just drawn by it.
pub fn game_near_draw() -> impl Strategy<Value = Game> + Clone {
    let is_near = |game: &Game| {
        game.draw_rules()
            .quiet_limit()
            .is_some_and(|limit| game.quiet_plies() + LAST_PLIES >= limit)
    };
    let make = move |dice: &mut Dice| loop {
        let game = near_draw(dice);
        if is_near(&game) {
            return game;
        }
    };
    Seeded { make, keep: is_near }
}

fn near_draw(dice: &mut Dice) -> Game {
    let rules = dice.pick(&[DrawRules::STANDARD, DrawRules::TOURNAMENT]);
    let passed = rules.quiet_limit().unwrap_or(LAST_PLIES) - 1 - dice.below(LAST_PLIES);
    let start = arrangement::ending(dice);
    let plies = dice.below(LAST_PLIES + 2);
    dice.play_on(Game::with_rules(start, rules, passed), plies, 90)
}
