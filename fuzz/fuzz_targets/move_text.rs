//! Any text gives a legal move that it fits, or an error that names a real rule.

#![no_main]

use draughts_core::{MoveText, Position, Violation};

fn check(position: &Position, text: &str) {
    let written = text.parse::<MoveText>();
    if let Ok(written) = written {
        assert_eq!(written.to_string().parse(), Ok(written));
    }
    let legal = position.legal_moves();
    match position.parse_move(text) {
        Ok(mv) => {
            let squares = written.as_ref().unwrap().squares();
            assert!(legal.contains(&mv));
            assert_eq!((squares[0], squares[squares.len() - 1]), (mv.from(), mv.to()));
            assert!(squares.iter().all(|&square| mv.route().any(|landing| landing == square)));
        }
        Err(error) => {
            assert_ne!(error.violation(), Some(Violation::OtherPosition));
            assert!(error.legal_moves().iter().all(|mv| legal.contains(mv)));
            assert!(!error.to_string().contains(char::is_control));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((position, rest)) = draughts_fuzz::take_position(bytes) else { return };
    check(&position, &String::from_utf8_lossy(rest));
    // The same bytes as square numbers, which always get past the reader.
    let squares: Vec<_> = rest.iter().take(10).map(|byte| (byte % 32 + 1).to_string()).collect();
    check(&position, &squares.join("-"));
});
