//! FEN as people write it, and the causes of a refusal.

use draughts_core::{Color, FenErrorKind, Position, Setup, SetupProblem};

use crate::{position, square};

#[track_caller]
fn refusal(fen: &str) -> (FenErrorKind, Option<usize>) {
    let error = fen.parse::<Position>().unwrap_err();
    (error.kind().clone(), error.column())
}

#[track_caller]
fn problems(fen: &str) -> Vec<SetupProblem> {
    assert!(fen.parse::<Setup>().is_ok());
    match refusal(fen) {
        (FenErrorKind::Invalid(error), None) => error.problems().collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_form_is_written_back_in_one_way() {
    for fen in [
        "W:W21,22,K30:B1,K9",
        "W:WK30,22,21:BK9,1",
        "W:W21-22,K30:B1-1,K9",
        "W:B1,K9:W21,22,K30",
        "W:W21,22,K30:B1,K9.",
        " W : W 21, 22, K 30 : B 01, K09 \r\n",
        "w:w21,22,k30:b1,k9",
        "[FEN \"W:W21,22,K30:B1,K9\"]",
        "[fen “W:W21–22,K30:B1,K9.”]",
        "\u{feff}W:W21,22,K30:B1,K9:H0:F1",
    ] {
        assert_eq!(position(fen).to_string(), "W:W21,22,K30:B1,K9", "{fen}");
    }
}

#[test]
fn a_range_of_kings_is_all_kings() {
    assert_eq!(position("B:WK1-3:B9").to_string(), "B:WK1,K2,K3:B9");
}

#[test]
fn a_side_may_be_empty() {
    for fen in ["B:W5:B", "W:W:B5"] {
        assert_eq!(position(fen).to_string(), fen);
    }
}

#[test]
fn a_square_outside_the_board_is_refused() {
    for number in [0, 33, 257] {
        let fen = format!("W:W21,{number}:B1");
        assert_eq!(refusal(&fen), (FenErrorKind::NoSuchSquare(number), Some(7)));
    }
    assert_eq!(
        "W:W99999999999999999999:B1".parse::<draughts_core::Position>().unwrap_err().to_string(),
        "expected a square from 1 to 32, found '9' (column 4)"
    );
}

#[test]
fn a_square_used_twice_is_refused() {
    for (fen, column) in [("W:W21,K21:B1", 7), ("W:W21:B21", 8), ("W:W21,20-22:B1", 7)] {
        assert_eq!(refusal(fen), (FenErrorKind::SquareTwice(square(21)), Some(column)));
    }
}

#[test]
fn a_backward_range_is_refused() {
    assert_eq!(refusal("W:W32-21:B1").0, FenErrorKind::BackwardRange(square(32), square(21)));
}

#[test]
fn each_colour_is_listed_exactly_once() {
    assert_eq!(refusal("W:W21:W22"), (FenErrorKind::ColorTwice(Color::White), Some(7)));
    assert_eq!(refusal("W:B1:W21:B2").0, FenErrorKind::ColorTwice(Color::Black));
    assert_eq!(refusal("W:W21").0, FenErrorKind::ColorMissing(Color::Black));
    assert_eq!(refusal("W:B1").0, FenErrorKind::ColorMissing(Color::White));
}

#[test]
fn thirteen_pieces_a_side_are_refused() {
    assert_eq!(problems("W:W20-32:B1"), [SetupProblem::TooManyPieces(Color::White)]);
    assert_eq!(problems("W:W32:B1-12,K13"), [SetupProblem::TooManyPieces(Color::Black)]);
}

#[test]
fn a_man_on_its_own_crowning_row_is_refused() {
    assert_eq!(problems("W:W4:B1"), [SetupProblem::ManOnCrowningRow(square(4))]);
    assert_eq!(problems("W:W32:B29"), [SetupProblem::ManOnCrowningRow(square(29))]);
}

#[test]
fn all_problems_are_reported_at_once() {
    let expected = [
        SetupProblem::TooManyPieces(Color::White),
        SetupProblem::TooManyPieces(Color::Black),
        SetupProblem::ManOnCrowningRow(square(4)),
        SetupProblem::ManOnCrowningRow(square(29)),
    ];
    assert_eq!(problems("W:W4-16:B17-29"), expected);
}

#[test]
fn other_text_is_refused_at_the_first_wrong_character() {
    for (fen, wrong, column) in [
        ("", None, 1),
        ("X:W21:B1", Some('X'), 1),
        ("W:W21,,22:B1", Some(','), 7),
        ("W:W21 22:B1", Some('2'), 7),
        ("W:W21:BK", None, 9),
        ("“W:W21:B1”é", Some('é'), 11),
        ("[Event \"W:W21:B1\"]", Some('E'), 2),
    ] {
        let (FenErrorKind::Unexpected { found, .. }, at) = refusal(fen) else { panic!("{fen}") };
        assert_eq!((found, at), (wrong, Some(column)), "{fen}");
    }
}

#[test]
fn the_limit_is_4096_bytes() {
    assert_eq!(position(&format!("{:4096}", "W:W21:B1")), position("W:W21:B1"));
    assert_eq!(refusal(&format!("{:4097}", "W:W21:B1")).0, FenErrorKind::TooLong);
}

#[test]
fn a_broken_tag_or_move_counter_is_refused() {
    for fen in [
        "[FE \"W:W21:B1\"]",
        "[FN \"W:W21:B1\"]",
        "[FEN W:W21:B1]",
        "W:W21:H0:B1",
        "W:W21:B1:H",
        "W:W21:B1:0",
    ] {
        assert!(matches!(refusal(fen).0, FenErrorKind::Unexpected { .. }), "{fen}");
    }
}

#[test]
fn the_default_is_the_starting_position() {
    assert_eq!(Setup::default().to_string(), position("W:W21-32:B1-12").to_string());
    assert_eq!(Position::default(), position("W:W21-32:B1-12"));
}
