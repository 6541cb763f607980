//! Moves as people write them.

use draughts_core::{MoveError, MoveText, MoveTextError, Position};

use crate::{position, written};

#[track_caller]
fn read(fen: &str, text: &str) -> String {
    position(fen).parse_move(text).unwrap().to_string()
}

#[test]
fn a_step_has_many_forms() {
    for text in ["9-13", "9 13", "09-13", " 09 - 13\r\n", "9–13"] {
        assert_eq!(read("B:W32:B9", text), "9-13");
    }
}

#[test]
fn a_capture_has_many_forms() {
    for text in ["22x13x6", "22x6", "22:6", "22:13:6", "22-6", "22-13-6", "22 6", "22X06", "22×6"]
    {
        assert_eq!(read("W:W22:B10,18", text), "22x13x6");
    }
}

#[test]
fn a_short_form_that_fits_different_captures_lists_them() {
    let error = position("W:W22:B10,11,12,18,19").parse_move("22x6").unwrap_err();
    assert!(matches!(error, MoveError::Ambiguous { .. }));
    assert_eq!(written(error.legal_moves()), ["22x13x6", "22x15x6"]);
    assert_eq!(error.violation(), None);
    assert_eq!(error.to_string(), "22x6 is ambiguous: it may be 22x13x6 or 22x15x6");
}

#[test]
fn a_landing_settles_which_route_is_meant() {
    assert_eq!(read("W:W29:B10,11,18,19,26", "29x15x6"), "29x22x15x6");
}

#[test]
fn a_short_form_may_fit_routes_with_the_same_effect() {
    assert_eq!(read("W:WK22:B10,11,18,19", "22x22"), "22x13x6x15x22");
    assert_eq!(read("W:WK22:B10,11,18,19", "22x15x13x22"), "22x15x6x13x22");
}

#[test]
fn only_legal_routes_make_a_short_form_ambiguous() {
    assert_eq!(read("W:W22:B10,K11,18,19", "22x6"), "22x13x6");
}

#[test]
fn other_text_is_refused_at_the_first_wrong_character() {
    for (text, wrong, at) in [
        ("", None, 1),
        ("22", None, 3),
        ("22-", None, 4),
        ("22--18", Some('-'), 4),
        ("22×é", Some('é'), 4),
        ("e2-e4", Some('e'), 1),
    ] {
        let Err(MoveTextError::Unexpected { found, column, .. }) = text.parse::<MoveText>() else {
            panic!("{text}")
        };
        assert_eq!((found, column), (wrong, at), "{text}");
    }
}

#[test]
fn a_square_outside_the_board_is_refused() {
    for number in [0, 33, 274] {
        let error = Position::START.parse_move(&format!("22-{number}"));
        assert_eq!(error, Err(MoveTextError::NoSuchSquare(number).into()));
    }
}

#[test]
fn the_limits_are_ten_squares_and_256_bytes() {
    let ten = ["22"; 10].join("x");
    assert_eq!(ten.parse::<MoveText>().unwrap().to_string(), ten);
    assert_eq!(format!("{ten}x22").parse::<MoveText>(), Err(MoveTextError::TooLong));
    assert!(format!("{:256}", "22-18").parse::<MoveText>().is_ok());
    assert_eq!(format!("{:257}", "22-18").parse::<MoveText>(), Err(MoveTextError::TooLong));
}

#[test]
fn any_capture_sign_marks_a_capture() {
    for (text, marked) in
        [("22-13-6", false), ("22 6", false), ("22x13x6", true), ("22:13 6", true)]
    {
        assert_eq!(text.parse::<MoveText>().unwrap().is_marked_capture(), marked, "{text}");
    }
}

#[test]
fn the_short_form_keeps_the_ends_and_the_sign() {
    for (fen, short) in [("W:W22:B10,18", "22x6"), ("W:W24:B1", "24-20")] {
        assert_eq!(MoveText::short(position(fen).legal_moves()[0]).to_string(), short);
    }
}

#[test]
fn a_text_fits_only_a_move_with_both_its_ends() {
    let step = position("W:W22:B1").parse_move("22-18").unwrap();
    for (text, fits) in [("22-18", true), ("22-19", false), ("21-18", false), ("22x18", false)] {
        assert_eq!(text.parse::<MoveText>().unwrap().fits(step), fits, "{text}");
    }
}
