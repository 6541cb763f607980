//! The four tests that rank captures, each alone and against the next.

use crate::both_colors::assert_legal;

#[test]
fn the_most_pieces_come_first() {
    assert_legal("W:W22,24:B18,10,20", "22x13x6");
    assert_legal("W:W29,32:B10,18,20,26,28", "29x22x13x6");
}

#[test]
fn more_pieces_outrank_capturing_with_a_king() {
    assert_legal("W:W22,K24:B10,18,K20", "22x13x6");
    assert_legal("W:W29,K32:B10,18,K20,26,K28", "29x22x13x6");
}

#[test]
fn more_pieces_outrank_more_kings() {
    assert_legal("W:WK22:B10,18,K19", "22x13x6");
}

#[test]
fn with_equal_numbers_a_king_must_capture() {
    assert_legal("W:W22,K24:B18,20", "24x15");
    assert_legal("W:W29,K32:B18,20,26,28", "32x23x16");
    assert_legal("W:W29,K32:B10,12,18,20,26,28", "32x23x16x7");
}

#[test]
fn then_the_most_kings_must_be_taken() {
    assert_legal("W:WK22:B18,K19", "22x15");
}

#[test]
fn more_kings_outrank_an_earlier_king() {
    assert_legal("W:WK29,K32:B10,K12,18,K20,K26,28", "32x23x16x7");
}

#[test]
fn then_a_king_must_be_taken_earliest() {
    assert_legal("W:WK29,K32:B10,12,18,K20,K26,28", "29x22x13x6");
    assert_legal("W:WK22:BK18,10,19,K11", "22x13x6x15x22");
}

#[test]
fn where_the_first_kings_tie_the_second_decide() {
    assert_legal("W:WK30:B10,K12,K18,20,K26,K27", "30x21x14x5");
}

#[test]
fn captures_that_tie_on_all_four_tests_are_all_legal() {
    assert_legal("W:W22,24:B18,20", "22x13 24x15");
    assert_legal("W:WK29,K32:B10,12,K18,K20,26,28", "29x22x13x6 32x23x16x7");
}

#[test]
fn crowning_gives_no_priority() {
    assert_legal("W:W10,24:B6,20", "10x3 24x15");
}
