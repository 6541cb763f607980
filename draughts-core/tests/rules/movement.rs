//! How pieces move, capture and are crowned, and when a side has lost.

use draughts_core::{Color, Position, Reason};

use crate::{
    both_colors::{assert_after, assert_legal, both},
    position,
};

#[test]
fn white_starts_on_a_board_that_mirrors_the_english_one() {
    assert_eq!(Position::START, position("W:W21-32:B1-12"));
    assert_legal(&Position::START.to_string(), "21-17 21-18 22-18 22-19 23-19 23-20 24-20");
}

#[test]
fn a_man_steps_forwards_only() {
    assert_legal("W:W22:B1", "22-18 22-19");
}

#[test]
fn a_man_captures_forwards_only() {
    assert_legal("W:W22:B26,27", "22-18 22-19");
    assert_legal("W:W22:B11,18,10,26", "22x13x6");
}

#[test]
fn a_king_steps_one_square_in_four_directions() {
    assert_legal("W:WK22:B1", "22-18 22-19 22-26 22-27");
}

#[test]
fn a_king_captures_in_four_directions() {
    assert_legal("W:WK22:B18,19,26,27", "22x13 22x15 22x29 22x31");
}

#[test]
fn a_king_does_not_fly() {
    assert_legal("W:WK29:B19", "29-25 29-26");
    assert_legal("W:WK29:B26", "29x22");
}

#[test]
fn nothing_wraps_round_the_edge() {
    assert_legal("W:WK1,K32:B4", "1-5 32-28");
    assert_legal("W:WK21:B17,25", "21-18 21-26");
}

#[test]
fn a_man_cannot_capture_a_king() {
    assert_legal("W:W22:BK18", "22-19");
    assert_legal("W:W22:BK10,18", "22x13");
}

#[test]
fn a_capture_needs_an_enemy_and_an_empty_square_beyond() {
    assert_legal("W:W22:B13,18", "22-19");
    assert_legal("W:W18,22:B1", "18-13 18-14 22-19");
}

#[test]
fn capturing_is_compulsory() {
    assert_legal("W:W22,K32:B18", "22x13");
}

#[test]
fn a_capture_must_be_finished() {
    assert_legal("W:W22:B18,10,1", "22x13x6");
    assert_after("W:W22:B18,10,1", "22x13x6", "B:W6:B1");
}

#[test]
fn no_piece_is_jumped_twice() {
    assert_legal("W:WK22:B18", "22x13");
}

#[test]
fn a_king_may_end_on_the_square_it_left() {
    assert_legal("W:WK22:B10,11,18,19", "22x13x6x15x22 22x15x6x13x22");
    assert_after("W:WK22:B1,10,11,18,19", "22x13x6x15x22", "B:WK22:B1");
}

#[test]
fn a_king_may_cross_the_square_it_left() {
    assert_legal("W:WK22:B10,11,18,19,26", "22x13x6x15x22x29 22x15x6x13x22x29");
}

#[test]
fn routes_with_the_same_ends_are_moves_of_their_own() {
    assert_legal("W:W22:B10,11,18,19", "22x13x6 22x15x6");
}

#[test]
fn a_king_can_take_nine_pieces() {
    for [fen] in both(["W:WK32:B10,11,12,18,19,20,26,27,28"]) {
        let moves = position(&fen).legal_moves();
        assert_eq!(moves.iter().map(|mv| mv.captured().len()).collect::<Vec<_>>(), [9; 6]);
    }
}

#[test]
fn a_man_is_crowned_on_the_far_row_and_not_before() {
    assert_after("W:W6:B12", "6-2", "B:WK2:B12");
    assert_after("W:W10:B12", "10-6", "B:W6:B12");
    assert_after("W:W26:B6,14,22,12", "26x19x10x3", "B:WK3:B12");
}

#[test]
fn crowning_ends_a_capture() {
    assert_legal("W:W10:B6,7", "10x3");
    assert_after("W:W10:B6,7", "10x3", "B:WK3:B7");
}

#[test]
fn a_king_goes_on_from_the_far_row() {
    assert_legal("W:WK10:B6,7", "10x3x12");
}

#[test]
fn a_side_with_no_piece_or_no_move_has_lost() {
    for (fen, reason) in [("B:W5:B", Reason::NoPieces), ("B:W29:B25", Reason::NoMove)] {
        for ([fen], winner) in both([fen]).into_iter().zip(Color::ALL) {
            let outcome = position(&fen).outcome().unwrap();
            assert_eq!((outcome.winner(), outcome.reason()), (Some(winner), reason));
        }
        assert_legal(fen, "");
    }
}

#[test]
fn a_blocked_side_has_not_lost_until_its_turn() {
    assert_eq!(position("W:W29:B25").outcome(), None);
}

#[test]
fn a_side_set_up_against_no_piece_has_won() {
    assert_eq!(position("W:W22:B").outcome().unwrap().winner(), Some(Color::White));
}
