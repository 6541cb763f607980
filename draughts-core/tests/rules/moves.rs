//! What a move tells about itself, and its list.

use draughts_core::{Move, Role};

use crate::position;

fn read(fen: &str, text: &str) -> Move {
    position(fen).parse_move(text).unwrap()
}

#[test]
fn only_a_man_that_reaches_the_far_row_crowns() {
    for (fen, text, role, crowns) in [
        ("W:W6:B12", "6-2", Role::Man, true),
        ("W:W10:B12", "10-6", Role::Man, false),
        ("W:WK6:B12", "6-2", Role::King, false),
        ("B:W21:B26", "26-30", Role::Man, true),
    ] {
        let mv = read(fen, text);
        assert_eq!((mv.role(), mv.crowns()), (role, crowns), "{text} in {fen}");
    }
}

#[test]
fn moves_sort_by_their_routes_and_then_men_first() {
    let [by_man, by_king] = ["W:W22:B1", "W:WK22:B1"].map(|fen| read(fen, "22-18"));
    assert!(by_man < by_king);
    assert!(by_king < read("W:W22:B1", "22-19"));
}

#[test]
fn a_list_is_a_slice_and_its_iterator_knows_what_is_left() {
    let moves = position("W:WK22:B1").legal_moves();
    assert_eq!(moves.as_ref().len(), 4);
    let mut rest = moves.into_iter();
    rest.next();
    assert_eq!(rest.len(), 3);
}
