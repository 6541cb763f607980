//! An illegal move's error names the rule that it breaks.

use draughts_core::{CaptureTest, Color, Position, Square, Violation, Violation::*};

use crate::{both_colors::both, position, square, written};

#[track_caller]
fn assert_breaks(fen: &str, text: &str, violation: Violation) {
    let turn = |on: Square| square(33 - on.number());
    let turned = match violation {
        NoPiece(on) => NoPiece(turn(on)),
        Occupied(on) => Occupied(turn(on)),
        UnfinishedCapture(on) => UnfinishedCapture(turn(on)),
        WrongTurn(color) => WrongTurn(!color),
        other => other,
    };
    for ([fen, text], expected) in both([fen, text]).into_iter().zip([violation, turned]) {
        let error = position(&fen).parse_move(&text).unwrap_err();
        assert_eq!(error.violation(), Some(expected), "{text} in {fen}");
    }
}

#[test]
fn the_game_is_over() {
    assert_breaks("B:W29:B25", "25-29", GameOver);
}

#[test]
fn there_is_no_piece() {
    assert_breaks("W:W22:B9", "23-19", NoPiece(square(23)));
}

#[test]
fn it_is_the_other_sides_turn() {
    assert_breaks("W:W22:B9", "9-13", WrongTurn(Color::White));
}

#[test]
fn a_capture_is_compulsory() {
    assert_breaks("W:W22,24:B18", "22-19", CaptureCompulsory);
    assert_breaks("W:W22,24:B18", "24-20", CaptureCompulsory);
}

#[test]
fn a_better_capture_is_named_by_the_test_that_decides() {
    for (fen, text, test) in [
        ("W:W22,24:B10,18,20", "24x15", CaptureTest::MostPieces),
        ("W:W22,K24:B10,18,K20", "24x15", CaptureTest::MostPieces),
        ("W:W22,K24:B18,K20", "22x13", CaptureTest::ByKing),
        ("W:WK22:B18,K19", "22x13", CaptureTest::MostKings),
        ("W:WK29,K32:B10,K12,18,K20,K26,28", "29x6", CaptureTest::MostKings),
        ("W:WK22:BK18,10,19,K11", "22x15x6x13x22", CaptureTest::EarliestKing),
        ("W:WK30:B10,K12,K18,20,K26,K27", "30x7", CaptureTest::EarliestKing),
    ] {
        assert_breaks(fen, text, BetterCapture(test));
    }
}

#[test]
fn a_man_cannot_capture_a_king() {
    assert_breaks("W:W22:BK18", "22x13", ManCapturesKing);
    assert_breaks("W:W22:BK10,18", "22x13x6", ManCapturesKing);
    assert_breaks("W:W22:BK10,18", "22x6", ManCapturesKing);
}

#[test]
fn the_capture_is_unfinished() {
    assert_breaks("W:W22:B10,18", "22x13", UnfinishedCapture(square(13)));
    assert_breaks("W:W29:B10,18,26", "29x13", UnfinishedCapture(square(13)));
}

#[test]
fn a_man_cannot_go_back() {
    assert_breaks("W:W22:B1", "22-26", ManGoesBack);
    assert_breaks("W:W22:B26", "22x29", ManGoesBack);
    assert_breaks("W:W22:B10,11,18", "22x13x6x15", ManGoesBack);
}

#[test]
fn crowning_ends_the_move() {
    assert_breaks("W:W10:B6,7", "10x3x12", CrowningEndsMove);
    assert_breaks("W:W10:B6,7", "10x12", CrowningEndsMove);
}

#[test]
fn the_landing_is_occupied() {
    assert_breaks("W:W18,22:B1", "22-18", Occupied(square(18)));
    assert_breaks("W:W22:B13,18", "22x13", Occupied(square(13)));
}

#[test]
fn there_is_nothing_to_capture() {
    assert_breaks("W:W22:B1", "22x13", NothingToCapture);
    assert_breaks("W:W18,22:B1", "22x13", NothingToCapture);
    assert_breaks("W:W22:B1", "22x18", NothingToCapture);
}

#[test]
fn no_piece_is_jumped_twice() {
    assert_breaks("W:WK22:B18", "22x13x22", JumpedTwice);
}

#[test]
fn the_square_is_out_of_reach() {
    assert_breaks("W:W22:B1", "22-17", Unreachable);
    assert_breaks("W:WK29:B1", "29-19", Unreachable);
    assert_breaks("W:WK22:B1", "22-22", Unreachable);
}

#[test]
fn the_error_states_the_rule_and_offers_the_legal_moves() {
    let error = position("W:W22,24:B18,20").parse_move("22 19").unwrap_err();
    assert_eq!(error.to_string(), "22-19 is not legal: a capture is compulsory");
    assert_eq!(written(error.legal_moves()), ["22x13", "24x15"]);
}

#[test]
fn a_move_cannot_be_played_twice() {
    let step = Position::START.parse_move("22-18").unwrap();
    let error = Position::START.play(step).unwrap().play(step).unwrap_err();
    assert_eq!(error.violation(), Some(NoPiece(square(22))));

    let before = position("W:WK22:B1,10,11,18,19");
    let ring = before.legal_moves()[0];
    let error = before.play(ring).unwrap().play(ring).unwrap_err();
    assert_eq!(error.violation(), Some(WrongTurn(Color::Black)));
}

#[test]
fn a_move_from_another_position_is_refused() {
    for (source, text, target, violation) in [
        ("W:W22:B1", "22-18", "W:WK22:B1", OtherPosition),
        ("W:WK6:B1", "6-2", "W:W6:B1", OtherPosition),
        ("W:W22:B18", "22x13", "W:WK22:B18", OtherPosition),
        ("W:W22:B18", "22x13", "W:W22:BK18", ManCapturesKing),
        ("W:W22:B18", "22x13", "W:W22:B1", NothingToCapture),
        ("W:W22:B1", "22-18", "W:W22:B19", CaptureCompulsory),
    ] {
        let error = position(target).play(position(source).parse_move(text).unwrap()).unwrap_err();
        assert_eq!(error.violation(), Some(violation), "{text} in {target}");
    }
}
