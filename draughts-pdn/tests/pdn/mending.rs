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
    let mended = fault.mended(fault.candidates()[0]).unwrap();
    assert_eq!(moves(&game(mended)), "22-18 11-14 18x11 6x15");
}

#[test]
fn a_lone_x_is_mended_like_a_move() {
    let mendings = |text| {
        let fault = fault(text);
        let mut texts =
            Vec::from_iter(fault.candidates().into_iter().flat_map(|it| fault.mended(it)));
        texts.sort();
        texts
    };
    assert_eq!(
        mendings("22-18, 11-14; X, X."),
        ["22-18, 11-14; X, 6x15.", "22-18, 11-14; X, 7x14."]
    );
    assert_eq!(mendings("[FEN \"W:W22:BK18\"] X, 18-22"), ["[FEN \"W:W22:BK18\"] 22-19, 18-22"]);
    assert_eq!(fault("22-18, X").position(), Some(game("1. 22-18 *").final_position()));
}

#[test]
fn no_move_mends_another_kind_of_fault() {
    let mv = game("1. 22-18 *").moves().next().unwrap();
    assert_eq!(fault("[FEN \"W:W99:B1\"] *").mended(mv), None);
}
