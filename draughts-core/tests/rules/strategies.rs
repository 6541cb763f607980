//! Random positions and games, and a check that they reach the rare cases.

use std::collections::BTreeMap;

use draughts_core::{Color, DrawRules, Game, Piece, Position, Role, Setup};
use proptest::{
    array::{uniform9, uniform32},
    collection::vec,
    prelude::*,
    sample::Index,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    naive::{Board, Route},
    square,
};

/// How many positions a property sees.
pub(crate) const POSITIONS: u32 = 3000;

/// The squares that a king on an odd row can jump.
const PREY: [u8; 9] = [10, 11, 12, 18, 19, 20, 26, 27, 28];

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn piece(color: Color, king: bool) -> Piece {
    Piece { color, role: if king { Role::King } else { Role::Man } }
}

/// Places pieces with White to move, crowning or leaving out what would not be
/// valid. If `turned`, it is all done for the other colour.
fn arrange(pieces: impl Iterator<Item = (u8, Piece)>, turned: bool) -> Position {
    let mut setup = Setup::empty();
    setup.set_turn(if turned { Color::Black } else { Color::White });
    for (number, Piece { color, role }) in pieces {
        let crowned = if color == Color::White { number <= 4 } else { number >= 29 };
        let (number, color) = if turned { (33 - number, !color) } else { (number, color) };
        if setup.by_color(color).len() < 12 {
            setup.set(square(number), Some(piece(color, crowned || role == Role::King)));
        }
    }
    setup.try_into().unwrap()
}

/// Pieces anywhere, from a few to a full board, and from all men to all kings.
fn scattered() -> impl Strategy<Value = Position> {
    let squares = uniform32((0..10, any::<bool>(), 0..4));
    (squares, 1..9, 0..5, any::<bool>()).prop_map(|(squares, density, kings, turned)| {
        let pieces = (1..).zip(squares).filter(|&(_, (roll, ..))| roll < density).map(
            |(number, (_, white, roll))| {
                (number, piece(if white { Color::White } else { Color::Black }, roll < kings))
            },
        );
        arrange(pieces, turned)
    })
}

/// A lattice of enemy pieces, and a few attackers on the rows between them.
fn lattice() -> impl Strategy<Value = Position> {
    let prey = uniform9((prop::bool::weighted(0.7), 0..4));
    let attackers = vec((0..4u8, 0..4u8, prop::bool::weighted(0.6)), 1..5);
    (prey, 0..3, attackers, any::<[bool; 2]>()).prop_map(
        |(prey, kings, attackers, [other_rows, turned])| {
            let prey = PREY.into_iter().zip(prey).filter(|&(_, (present, _))| present);
            let prey = prey.map(|(number, (_, roll))| (number, piece(Color::Black, roll < kings)));
            let attackers = attackers
                .into_iter()
                .map(|(row, place, king)| (5 + 8 * row + place, piece(Color::White, king)));
            let place = |(number, piece)| (if other_rows { 33 - number } else { number }, piece);
            arrange(prey.chain(attackers).map(place), turned)
        },
    )
}

pub(crate) fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![scattered(), lattice()]
}

/// Games of up to 80 random plies, some of which start close to the draw rule.
pub(crate) fn games() -> impl Strategy<Value = Game> {
    let start = prop_oneof![Just(Position::START), scattered(), lattice()];
    let choices = vec(any::<Index>(), 0..80);
    (start, 0..60u32, prop::option::of(2..4u32), choices).prop_map(
        |(start, quiet_plies, repetitions, choices)| {
            let rules = DrawRules::STANDARD.with_repetition_limit(repetitions);
            let mut game = Game::with_rules(start, rules, quiet_plies);
            for choice in choices {
                let mut moves = game.legal_moves();
                moves.sort();
                if !moves.is_empty() {
                    game.play(*choice.get(&moves)).unwrap();
                }
            }
            game
        },
    )
}

#[test]
fn the_positions_reach_long_captures_and_every_kind_of_tie() {
    let (mut runner, positions) = (TestRunner::new(config(POSITIONS)), positions());
    let mut reached = BTreeMap::new();
    for _ in 0..POSITIONS {
        let position = positions.new_tree(&mut runner).unwrap().current();
        let captures = Board::of(&position).captures();
        let mut ranks: Vec<_> = captures.iter().map(Route::rank).collect();
        ranks.sort();
        let Some(best) = ranks.pop() else { continue };
        let tied = ranks.last() == Some(&best);
        let next = ranks.iter().rfind(|&rank| *rank != best);
        let first_king = |kings: &[bool]| kings.iter().position(|&king| king);
        let ring = |route: &Route| route.squares()[1..].contains(&route.squares()[0]);
        let decided_by = next.map(|next| {
            let same = [next.0 == best.0, next.1 == best.1, next.2 == best.2];
            let same_first_king = first_king(&next.3) == first_king(&best.3);
            same.into_iter().chain([same_first_king]).take_while(|&same| same).count()
        });
        for (case, found) in [
            ("three jumps by a man", best.0 == 3 && !best.1),
            ("seven jumps or more", best.0 >= 7),
            ("a ring", captures.iter().any(ring)),
            ("a full tie", tied),
            ("most pieces", decided_by == Some(0)),
            ("by a king", decided_by == Some(1)),
            ("most kings", decided_by == Some(2)),
            ("the first king", decided_by == Some(3)),
            ("a later king", decided_by == Some(4)),
        ] {
            *reached.entry((case, position.turn())).or_insert(0) += u32::from(found);
        }
    }
    assert_eq!(reached.len(), 18);
    assert!(reached.values().all(|&count| count >= 5), "{reached:#?}");
}
