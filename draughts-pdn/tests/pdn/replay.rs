//! Legality, ambiguity and other variants.

use crate::{fault, game, moves};

#[test]
fn another_variant_is_declined_by_name() {
    for (game_type, name) in [
        ("20", "international draughts"),
        ("21,B,8,8,N1,0", "English checkers"),
        ("25", "Russian draughts"),
        ("99", "an unknown game"),
    ] {
        let message = fault(format!("[GameType \"{game_type}\"] 1. 21-17 *"));
        assert!(message.starts_with(&format!("1:1: game 1: this is {name}")), "{message}");
    }
    assert_eq!(moves(&game("[GameType \"22,W,8,8,N2,1\"] 1. 21-17 *")), "21-17");
}

#[test]
fn a_variant_without_a_game_type_is_guessed() {
    assert!(fault("1. 32-28 19-23 2. 37-32 *").ends_with("probably international draughts"));
    assert!(fault("1. c3-d4 f6-e5 *").ends_with("Russian draughts"));
}

#[test]
fn mirrored_or_black_first_is_probably_english() {
    for text in [
        "1. 22-17 11-16 *",
        "1. 11-15 22-18 2. 15-19 *",
        "1. 9-14 22-17 *",
        "[FEN \"W:W22:B1\"] 1. 22-17 1-6 *",
        "[FEN \"W:W21-32:B1-12\"] 1. 9-14 22-17 *",
    ] {
        assert!(fault(text).ends_with("probably English checkers"), "{text}");
    }
}

#[test]
fn a_slip_in_an_italian_game_is_not_called_english() {
    assert!(!fault("1. 21-18 10-13 2. 22-17 *").contains("probably"));
}

const FORK: &str = "[FEN \"W:W22:B10,11,18,19\"] 1. 22x6";

#[test]
fn the_moves_that_follow_settle_a_short_capture() {
    assert_eq!(moves(&game(format!("{FORK} 18-21 *"))), "22x15x6 18-21");
    assert_eq!(moves(&game(format!("{FORK} {{?}} 19-23 *"))), "22x13x6 19-23");
    let later = "[FEN \"W:W22:B4,10,11,18,19\"] 1. 22x6 4-8 2. 6-2 19-23 *";
    assert_eq!(moves(&game(later)), "22x13x6 4-8 6-2 19-23");
}

#[test]
fn a_capture_that_both_or_neither_reading_lets_go_on_is_not_guessed() {
    for text in ["[FEN \"W:W22:B4,10,11,18,19\"] 1. 22x6 4-8 *", &format!("{FORK} 4-8 *")] {
        assert!(fault(text).ends_with("22x6 is ambiguous: it may be 22x13x6 or 22x15x6"));
    }
}

#[test]
fn variations_are_held_to_the_rules() {
    let message = fault("1. 22-19 11-15 2. 19-14 10x19 (2... 9-13) *");
    assert!(message.starts_with("1:37: game 1, move 2: 9-13 is not legal"), "{message}");
}

#[test]
fn a_game_may_not_contradict_itself() {
    assert!(fault("[Result \"1-0\"] 1. 21-17 0-1").ends_with("both as 1-0 and as 0-1"));
    let twice = "[Event \"A\"][FEN \"W:W22:B1\"][FEN \"W:W23:B1\"] *";
    assert!(fault(twice).ends_with("two different FEN tags"));
    assert!(fault("[FEN \"W:W22:B22\"] *").contains("bad FEN"));
}
