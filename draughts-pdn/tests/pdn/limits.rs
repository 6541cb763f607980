//! Input at a limit is read, and input beyond it refused.

use std::io::{self, Read};

use draughts_pdn::{
    FaultKind, Reader,
    limits::{MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, MAX_TOKEN_BYTES},
};

use crate::{fault, game, read};

fn nested(depth: usize) -> String {
    format!("1. 22-19 {}{} *", "(21-17 ".repeat(depth), ")".repeat(depth))
}

#[test]
fn nesting() {
    let deepest = game(nested(MAX_NESTING));
    assert_eq!(game(deepest.to_string()), deepest);
    for depth in [MAX_NESTING + 1, 100_000] {
        assert!(fault(nested(depth)).ends_with("nest at most 100 deep"));
    }
}

#[test]
fn tokens() {
    for (before, filler, after) in [
        ("1. 22-19 {", "a", "} *"),
        ("[Event \"", "a", "\"] *"),
        ("[Event “", "a", "”] *"),
        ("1. 22-19", "!", " *"),
        ("% ", "a", "\n1. 22-19 *"),
        ("", "z", "\n1. 22-19 *"),
    ] {
        let text = |len| format!("{before}{}{after}\n[Round \"2\"] *", filler.repeat(len));
        let longest = read(text(MAX_TOKEN_BYTES)).remove(0).unwrap();
        assert_eq!(game(longest.to_string()), longest);
        for len in [MAX_TOKEN_BYTES + 1, 4 * MAX_TOKEN_BYTES] {
            let results = read(text(len));
            let [Err(fault), Ok(_)] = &results[..] else { panic!("{before} of {len}") };
            assert!(fault.to_string().contains("262144 bytes"), "{fault}");
        }
    }
}

#[test]
fn tags() {
    let text = |count| (0..count).map(|n| format!("[T{n} \"\"]")).collect::<String>() + "*";
    // Result and GameType are added.
    assert_eq!(game(text(MAX_TAGS - 2)).tags().len(), MAX_TAGS);
    assert!(fault(text(MAX_TAGS + 1)).ends_with("at most 1000 tags"));
}

#[test]
fn games() {
    let next = "\n1. 21-17 *".repeat(50_000);
    let first = |len: usize| {
        let file = format!("1. 22-19{}*{next}", " ".repeat(len - 9));
        Reader::new(file.as_bytes()).next().unwrap()
    };
    assert_eq!(first(MAX_GAME_BYTES).unwrap().replay().unwrap().moves().count(), 1);
    assert!(matches!(first(MAX_GAME_BYTES + 1).unwrap_err().kind(), FaultKind::GameTooLong));
}

#[test]
fn endless_input_is_refused() {
    for byte in *b"\0 ({[1\x80" {
        let mut reader = Reader::new(b"1. 22-19 ".chain(io::repeat(byte)));
        assert!(matches!(reader.next().unwrap().unwrap_err().kind(), FaultKind::GameTooLong));
        assert!(reader.next().is_none());
    }
}

#[test]
fn a_game_is_given_before_the_file_is_read_through() {
    let file = "[Event \"A\"]\n1. 22-19 *\n".repeat(100_000);
    let mut unread = file.as_bytes();
    assert!(Reader::new(&mut unread).next().unwrap().is_ok());
    assert!(unread.len() > file.len() * 9 / 10);
}
