//! What `Engine::prove` claims of each move, against tables that it does not have.

use std::sync::Arc;

use draughts_bot::engine::Value;
use draughts_core::{DrawRules, Game};
use draughts_tablebase::{Builder, Tablebase};
use rand::{RngExt, SeedableRng};

use crate::{
    nodes,
    proofs::{Random, engine_with, random_position},
};

#[test]
fn the_bounds_of_every_move_hold_its_true_value() {
    let mut random = Random::seed_from_u64(35);
    let three = Arc::new(Builder::new(3).in_memory().unwrap());
    let mut engines = [None, Some(three)].map(engine_with);
    let (mut held, mut settled, mut open) = (0, 0, 0);
    for round in 0..300 {
        let position = random_position(&mut random, 4 + round % 2, 0.4);
        let rules = [DrawRules::STANDARD, DrawRules::NONE][round / 2 % 2];
        let game = Game::with_rules(position, rules, random.random_range(0..60));
        let proof = engines[round / 4 % 2].prove(&game, &nodes(6_000), || false);
        let truths = Tablebase::built_in().probe_game_moves(&game).unwrap();
        assert_eq!(proof.moves().len(), truths.len());
        for by_move in proof.moves() {
            let mv = by_move.first_move();
            let truth = truths.iter().find(|&&(other, _)| other == mv).unwrap().1.value();
            let bounds = by_move.least()..=by_move.most();
            assert!(bounds.contains(&truth), "{mv} in {}: {bounds:?}", game.to_fen());
            assert_eq!(by_move.result(), (bounds == (truth..=truth)).then_some(truth));
            let is_narrowed = bounds != (Value::Loss..=Value::Win);
            held += usize::from(is_narrowed && by_move.line().proved().is_none());
        }
        assert!(proof.moves().is_sorted_by_key(|by_move| by_move.least() != Value::Win));
        let best = truths[0].1.value();
        assert!(proof.result().is_none_or(|result| result == best));
        // Each best move is a key or undecided, never both, and no other is a key.
        for (mv, truth) in &truths {
            let is_key = proof.keys().any(|key| key == *mv);
            let is_undecided = proof.undecided().any(|other| other == *mv);
            let is_right = if truth.value() == best { is_key != is_undecided } else { !is_key };
            assert!(is_right, "{mv} in {}", game.to_fen());
            open += usize::from(is_undecided);
        }
        settled += usize::from(proof.result().is_some() && proof.undecided().next().is_none());
    }
    assert!(settled > 30 && open > 30, "{settled} positions are settled, and {open} moves open");
    assert!(held > 40, "{held} moves are proved not to win, or not to lose");
}
