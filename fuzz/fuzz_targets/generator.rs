//! The bitboard generator agrees with the naive one, along a line of play.

#![no_main]

#[path = "../../draughts-core/tests/rules/naive.rs"]
mod naive;

/// Short lines leave more of the time for new arrangements.
const MAX_PLIES: usize = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((mut position, choices)) = draughts_fuzz::take_position(bytes) else { return };
    naive::assert_agreement(&position);
    for &choice in choices.iter().take(MAX_PLIES) {
        let moves = position.legal_moves();
        if moves.is_empty() {
            break;
        }
        position = position.play_unchecked(moves[usize::from(choice) % moves.len()]);
        naive::assert_agreement(&position);
    }
});
