//! The finer points of printed text, a row each, in `data/printed-*.txt`.
//!
//! A row is `text ⇒ games`. `⏎` is a line's end, `|` parts the games, and a faulty one is `!` with
//! its line and column. The words of [`SHORT`] stand for a quiet opening, after which a quoted move
//! is as legal as a played one, and for a problem.

use draughts_pdn::{GameResult, PdnGame};

use crate::{cases::outline, fault, game, moves, read};

const SHORT: [(&str, &str); 4] = [
    ("LISTED", "21-17, 9-13; 25-21, 5-9"),
    ("NUMBERED", "1. 21-17 9-13 2. 25-21 5-9"),
    ("FOUR", "21-17 9-13 25-21 5-9"),
    ("PIECES", "Bianco: pedine 22, 23; dama 14 - Nero: pedine 1, 2; dama 8"),
];

#[track_caller]
fn hold(rows: &str, view: fn(&PdnGame) -> String) {
    let mut wrong = String::new();
    for short in rows.lines().filter(|row| !row.is_empty() && !row.starts_with("# ")) {
        let row = SHORT
            .iter()
            .fold(short.replace('⏎', "\n"), |row, (word, text)| row.replace(word, text));
        let (text, expected) = row.split_once(" ⇒ ").unwrap();
        let found = read(text).into_iter().map(|game| match game {
            Ok(game) if game.result() == GameResult::Unknown => view(&game),
            Ok(game) => format!("{} {}", view(&game), game.result()),
            Err(fault) => format!("!{}:{}", fault.line(), fault.column()),
        });
        let found = Vec::from_iter(found).join(" | ");
        if found != expected {
            wrong += &format!("\n{short}\n    gives {found:?}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn which_moves_are_played_and_in_which_game() {
    hold(include_str!("../data/printed-moves.txt"), |game| {
        Some(moves(game)).filter(|moves| !moves.is_empty()).unwrap_or("none".into())
    });
}

#[test]
fn what_becomes_of_the_other_words() {
    hold(include_str!("../data/printed-words.txt"), |game| {
        let titles = game.remarks().iter().map(|title| format!("«{title}» "));
        String::from_iter(titles) + &outline(game)
    });
}

#[test]
fn a_draw_with_uneven_points_keeps_them_unless_a_tag_has_the_result() {
    let points = |text| game(text).tag("Result").map(str::to_owned);
    assert_eq!(points("22-18, 11-14 1+ - 1-"), points("[Result \"1+ - 1-\"] 22-18 11-14 *"));
    assert_eq!(game("22-18, 11-14 2-0").tags(), game("22-18 11-14 2-0").tags());
    let tagged = game("[Result \"1/2-1/2\"] 22-18, 11-14 1+ - 1-");
    assert_eq!(tagged.tags(), game("[Result \"1/2-1/2\"] 22-18 11-14 *").tags());
}

#[test]
fn a_position_in_the_text_fills_a_blank_fen_tag() {
    for blank in ["", "?"] {
        let read = game(format!("[FEN \"{blank}\"]\nBianco: pedina 22 - Nero: pedina 1\n22-18"));
        assert_eq!(read.tags(), game("[FEN \"W:W22:B1\"] 22-18 *").tags());
        assert_eq!(game(read.to_string()), read);
    }
}

#[test]
fn the_limits_hold_in_printed_text() {
    let nested = |depth| format!("22-18, 11-14 {}poi{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(&game(nested(100))), "22-18 11-14");
    assert!(fault(nested(101)).contains("100"));
    let titled = |words| format!("{}\n22-18, 11-14", "ab ".repeat(words));
    assert_eq!(game(titled(80_000)).remarks()[0].len(), 239_999);
    assert!(read(titled(90_000))[0].is_err());
}

/// A file is read 64 kB at a time.
#[test]
fn a_game_that_goes_on_in_the_next_piece_is_one() {
    for inside in 20..60 {
        let file =
            " ".repeat((64 << 10) - inside) + "21-17, 9-13. Lenta, lenta.\n\n25-21, 5-9 patta.";
        assert_eq!(moves(&game(file)), SHORT[2].1, "{inside} bytes in");
    }
}
