//! Generating and playing moves never touches the heap.

use std::hint::black_box;

use allocation_counter::measure;
use draughts_core::{Position, perft};

use crate::position;

fn walk(position: &Position, depth: u8) {
    black_box((position.count_legal_moves(), position.must_capture(), position.outcome()));
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        black_box((mv.route().last(), position.play_unchecked(mv)));
        walk(&position.play(mv).unwrap(), depth - 1);
    }
}

#[test]
fn generating_and_playing_allocate_nothing() {
    assert_eq!(measure(|| drop(black_box(Box::new(0)))).count_total, 1, "the counter is off");
    for fen in [
        "W:W21-32:B1-12",
        "W:W29,K32:B1,10,18,K20,26,K28",
        "W:WK32:B1,10,11,12,18,19,20,26,27,28",
        "W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4",
    ] {
        let position = position(fen);
        let allocations = measure(|| {
            walk(&position, 4);
            black_box(perft(&position, 4));
        });
        assert_eq!(allocations.count_total, 0, "{fen}");
    }
}
