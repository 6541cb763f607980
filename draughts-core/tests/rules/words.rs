//! What `Display` and `Debug` write.

use draughts_core::{MoveText, Position, Reason, SquareSet};

use crate::position;

#[test]
fn a_reason_follows_won_by_or_drawn_by() {
    assert_eq!(format!("won by {}", Reason::NoMove), "won by leaving no move");
    assert_eq!(format!("drawn by {}", Reason::Repetition), "drawn by repetition");
}

#[test]
fn a_refused_move_names_the_side_or_the_test() {
    for (fen, text, end) in [
        ("W:W22:B9", "9-13", "White is to move"),
        ("W:W22,24:B10,18,20", "24x15", "you must take the most pieces"),
    ] {
        let error = position(fen).parse_move(text).unwrap_err().to_string();
        assert!(error.ends_with(end), "{error}");
    }
}

#[test]
fn a_refused_position_names_every_problem() {
    assert_eq!(
        "W:W5-17:B18-29,30".parse::<Position>().unwrap_err().to_string(),
        "White has more than 12 pieces; Black has more than 12 pieces; \
         the man on 29 stands on its own crowning row (a king is written K29); \
         the man on 30 stands on its own crowning row (a king is written K30)"
    );
}

#[test]
fn a_list_has_spaces_between_its_moves() {
    let mut moves = position("W:W22:B1").legal_moves();
    moves.sort();
    assert_eq!(moves.to_string(), "22-18 22-19");
}

#[test]
fn debug_shows_square_numbers_and_not_bits() {
    let position = position("W:W22:B18");
    let moves = position.legal_moves();
    assert_eq!(format!("{position:?} {moves:?}"), "Position(W:W22:B18) [Move(22x13)]");
    assert_eq!(format!("{:?}", MoveText::from(moves[0])), "MoveText(22x13)");
    assert_eq!(format!("{:?}", SquareSet::row(0)), "{1, 2, 3, 4}");
}
