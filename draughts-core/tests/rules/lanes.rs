//! The comparison of every vector path with the scalar generator. The fuzzer shares it.

use draughts_core::{
    Position,
    batch::{Batch, Playouts, SimdPath},
};

pub(crate) fn assert_agreement(positions: &[Position], seed: u64) {
    let portable = Batch::from_iter(positions.iter().copied()).with_path(SimdPath::PORTABLE);
    assert!(portable.iter().eq(positions.iter().copied()));
    let (counts, children) = (portable.count_legal_moves(), portable.expand());
    assert_eq!(
        (counts.len(), children.parents().len()),
        (positions.len(), children.positions().len())
    );

    let mut expected: Vec<Vec<_>> = positions
        .iter()
        .map(|position| {
            position.legal_moves().iter().map(|&mv| position.play_unchecked(mv)).collect()
        })
        .collect();
    for ((position, moves), &count) in positions.iter().zip(&expected).zip(&counts) {
        assert_eq!(count as usize, moves.len(), "{position}");
    }
    for (child, &parent) in children.positions().iter().zip(children.parents()) {
        let place = expected[parent].iter().position(|&other| other == child);
        expected[parent]
            .swap_remove(place.unwrap_or_else(|| panic!("{}: {child}", positions[parent])));
    }
    assert!(expected.iter().all(Vec::is_empty), "missing: {expected:?}");

    // The children are stored for the other side, so this runs the other colour's code.
    let replies: Vec<_> =
        children.positions().iter().map(|child| child.legal_moves().len() as u32).collect();
    let playouts = Playouts::new(seed).quiet_limit(8);
    let games = portable.play_out(playouts);
    for path in SimdPath::available() {
        let batch = portable.clone().with_path(path);
        assert_eq!(batch.count_legal_moves(), counts, "{path}");
        let expanded = batch.expand();
        assert_eq!(expanded, children, "{path}");
        assert_eq!(expanded.positions().count_legal_moves(), replies, "{path}");
        assert_eq!(batch.play_out(playouts), games, "{path}");
    }
}
