//! The strategies reach the rare cases, and their failures shrink.

use std::{collections::BTreeSet, fmt::Debug};

use draughts_core::{
    Color, Game, Position, Reason,
    strategy::{self, EdgeCase},
};
use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{TestError, TestRunner},
};

use crate::{config, position};

fn draws<T: Debug>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(config(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// The simplest value found for which this holds.
fn simplest<T: Debug>(strategy: impl Strategy<Value = T>, holds: impl Fn(&T) -> bool) -> T {
    let fail = |value| if holds(&value) { Err(TestCaseError::fail("found")) } else { Ok(()) };
    match TestRunner::new(config(256)).run(&strategy, fail) {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_edge_case_is_told_from_the_others() {
    for (fen, case) in [
        ("W:W22,24:B10,18,20", EdgeCase::MostPieces),
        ("W:W22,K24:B18,20", EdgeCase::ByKing),
        ("W:WK22:B18,K19", EdgeCase::MostKings),
        ("W:WK30:B18,K26,27,K20", EdgeCase::EarliestKing),
        ("W:WK30:B10,K12,K18,20,K26,K27", EdgeCase::LaterKing),
        ("W:WK22:B10,11,18,19", EdgeCase::Ring),
        ("W:WK32:B10,11,12,18,19,20,26,27,28", EdgeCase::LongKingCapture),
        ("W:W22:BK18", EdgeCase::ManFacingKing),
        ("W:W10:B6,7", EdgeCase::CrowningCapture),
        ("B:WK29:B25", EdgeCase::Blocked),
    ] {
        let mut found = EdgeCase::ALL.to_vec();
        found.retain(|it| it.is_in(&position(fen)));
        assert_eq!(found.last(), Some(&case), "{fen}");
        assert!(!case.is_in(&Position::START));
    }
}

#[test]
fn each_edge_case_is_two_in_a_hundred_for_each_colour() {
    let positions = draws(strategy::edge_case(), 2_000);
    for color in Color::ALL {
        let count = |test: &dyn Fn(&Position) -> bool| {
            positions.iter().filter(|it| it.turn() == color && test(it)).count()
        };
        for case in EdgeCase::ALL {
            assert!(count(&|it| case.is_in(it)) >= 40, "{case:?}");
        }
        assert!(count(&|it| it.legal_moves().iter().any(|mv| mv.captured().len() >= 7)) >= 40);
    }
}

#[test]
fn games_end_in_every_way_or_not_at_all() {
    let games = draws(strategy::game(), 1_000);
    let count =
        |reason| games.iter().filter(|game| game.outcome().map(|it| it.reason()) == reason).count();
    for reason in [Reason::NoPieces, Reason::NoMove, Reason::NoProgress, Reason::Repetition] {
        assert!(count(Some(reason)) >= 20, "{reason}");
    }
    assert!(count(None) >= 100);
    let left = |game: &Game| game.draw_rules().quiet_limit().unwrap() - game.quiet_plies();
    let left: BTreeSet<_> = draws(strategy::game_near_draw(), 200).iter().map(left).collect();
    assert!(left.into_iter().eq(0..=6));
}

#[test]
fn a_failure_shrinks_to_the_pieces_that_matter() {
    let has_ring = |it: &Position| it.legal_moves().iter().any(|mv| mv.from() == mv.to());
    assert!(matches!(simplest(strategy::edge_case(), has_ring).occupied().len(), 5 | 7));
    assert_eq!(simplest(strategy::position(), Position::must_capture).occupied().len(), 2);
    assert_eq!(
        simplest(strategy::edge_case_of(EdgeCase::ManFacingKing), |_| true).occupied().len(),
        2
    );
    assert_eq!(simplest(strategy::position(), |_| true).occupied().len(), 2);
    let game = simplest(strategy::game(), |game| game.moves().iter().any(|mv| mv.crowns()));
    assert!(game.moves().len() == 1 && game.start().occupied().len() <= 4, "{game:?}");
}

#[test]
fn a_number_of_pieces_is_met_in_every_way_and_kept_while_shrinking() {
    let sides = |it: &Position| Color::ALL.map(|color| it.by_color(color).len());
    let shares =
        BTreeSet::from_iter(draws(strategy::position_with_pieces(..=4), 300).iter().map(sides));
    assert!(shares.into_iter().eq([[1, 1], [1, 2], [1, 3], [2, 1], [2, 2], [3, 1]]));
    assert!(
        draws(strategy::position_with_pieces(24..99), 50).iter().all(|it| sides(it) == [12, 12])
    );

    assert_eq!(simplest(strategy::position_with_pieces(7..=9), |_| true).occupied().len(), 7);
    let game = simplest(strategy::game_with_pieces(6), |game| game.moves().len() > 1);
    assert_eq!((game.start().occupied().len(), game.moves().len()), (6, 2));
}

#[test]
#[should_panic(expected = "2 to 24 pieces")]
fn no_position_has_25_pieces() {
    let _ = strategy::position_with_pieces(25);
}
