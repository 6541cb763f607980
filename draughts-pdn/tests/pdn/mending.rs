//! Showing a fault, and putting it right.

use draughts_pdn::{Fault, PdnGame};

use crate::{game, moves};

fn fault(text: &str) -> Fault {
    text.parse::<PdnGame>().unwrap_err()
}

#[test]
fn the_span_is_the_faulty_move_or_word_alone() {
    for (text, faulty) in [
        ("{è} 1. 22-17!? 10-14 *", "22-17"),
        ("1. 22-18 (1. 21–25) 10-14 *", "21–25"),
        ("1. 22-18 10 - 15 *", "10 - 15"),
        ("22-18, 11-14; 23-20, 6x15", "23-20"),
        ("1. 22-18 l1-15 *", "l1-15"),
    ] {
        assert_eq!(&text[fault(text).span()], faulty, "{text}");
    }
    assert_eq!(fault("").span(), 0..0);
}

#[test]
fn an_ambiguous_capture_offers_its_routes_and_any_other_move_the_legal_ones() {
    let candidates =
        |text| Vec::from_iter(fault(text).candidates().iter().map(ToString::to_string));
    assert_eq!(candidates("[FEN \"W:W22:B10,11,18,19\"] 1. 22x6 *"), ["22x13x6", "22x15x6"]);
    assert_eq!(candidates("[FEN \"W:W22:BK18\"] 1. 22-75 *"), ["22-19"]);
    assert!(candidates("1. 22-18 } *").is_empty());
}

#[test]
fn a_mended_game_is_read_on() {
    let fault = fault("1. 22-18 11-14 2. 23-20 6x15 *");
    assert_eq!(fault.position(), Some(game("1. 22-18 11-14 *").final_position()));
    assert_eq!(moves(&game(fault.mended(fault.candidates()[0]))), "22-18 11-14 18x11 6x15");
}
