//! Any text is read or refused, and what is read comes back from its FEN.

#![no_main]

use draughts_core::{Position, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(setup) = text.parse::<Setup>() {
        assert_eq!(setup.to_string().parse(), Ok(setup));
        assert_eq!(Position::try_from(setup).ok(), text.parse().ok());
    }
    match text.parse::<Position>() {
        Ok(position) => assert_eq!(position.to_string().parse(), Ok(position)),
        Err(error) => {
            let columns = 1..=text.chars().count() + 1;
            assert!(error.column().is_none_or(|column| columns.contains(&column)));
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
