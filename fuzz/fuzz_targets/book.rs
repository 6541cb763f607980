//! Any contents under a sound checksum are refused, or are a book of legal lines.

#![no_main]

use draughts_bot::engine::Book;
use draughts_core::{Game, Position};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Few runs of bytes are a position, so half of the inputs get one to start from.
    let start = Position::START.to_bytes();
    let root = if data.len().is_multiple_of(2) { &start[..] } else { &[] };
    let mut bytes = [b"DAMABK\x01\x00", root, data].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let Ok(book) = Book::from_bytes(&bytes) else { return };
    for position in book.positions() {
        let (mut game, line) = (Game::from_position(position), book.best_line(&position));
        assert!(!line.is_empty());
        line.into_iter().for_each(|mv| game.play(mv).unwrap());
    }
});
