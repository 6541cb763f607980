//! Any bytes are refused or give puzzles whose solutions can be played, and which read back equal.

#![no_main]

use draughts_puzzle::Puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in Puzzle::read_all(bytes).unwrap_or_default() {
        let mut moves = puzzle.solution().iter();
        assert!(moves.try_fold(puzzle.position(), |position, &mv| position.play(mv)).is_ok());
        let line = serde_json::to_vec(&puzzle).unwrap();
        assert_eq!(Puzzle::read_all(&line[..]).unwrap(), [puzzle]);
    }
});
