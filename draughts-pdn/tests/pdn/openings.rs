//! The federation's table.

use std::collections::HashSet;

use draughts_pdn::Opening;

use crate::game;

#[test]
fn every_opening_reaches_its_position_and_is_named() {
    let rows: Vec<_> = include_str!("../data/fid_openings.tsv").lines().skip(1).collect();
    assert_eq!((rows.len(), Opening::all().len()), (174, 174));
    for row in rows {
        let [number, moves, tables, grade, fen] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let opening = Opening::by_number(number.parse().unwrap()).unwrap();
        assert_eq!(opening.game().position().to_string(), fen);
        assert_eq!((opening.tables(), opening.grade()), (tables, grade));
        assert_eq!(game(moves).opening(), Some(opening));
    }
}

#[test]
fn a_draw_can_give_any_opening() {
    assert_eq!((1000..1174).map(Opening::by_lot).collect::<HashSet<_>>().len(), 174);
}

#[test]
fn two_plies_are_no_opening() {
    assert_eq!(game("1. 21-17 9-13").opening(), None);
    assert_eq!([Opening::by_number(0), Opening::by_number(175)], [None, None]);
}
