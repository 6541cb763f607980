//! `openings` and `play --opening`.

use crate::runner::run;

const FIRST: &str = "  1  21-17 9-13  25-21  BC  1B\n";

#[test]
fn the_table_is_listed_with_its_credit() {
    let all = run(&["openings"], "");
    assert!(all.out.starts_with(FIRST) && all.out.lines().count() == 174);
    assert!(all.err.contains("Federazione Italiana Dama"));
    assert_eq!(run(&["openings", "1"], "").out, FIRST);
}

#[test]
fn a_seed_repeats_the_draw() {
    let draw = |seed| run(&["openings", "random", "--seed", seed], "").out;
    assert_eq!(draw("1"), draw("1"));
    assert!(draw("1") != draw("2") || draw("1") != draw("3"));
    assert!(run(&["openings"], "").out.contains(&draw("1")));
}

#[test]
fn a_wrong_number_or_an_idle_seed_is_bad_usage() {
    assert_eq!(run(&["openings", "175"], "").code, 2);
    assert_eq!(run(&["openings", "--seed", "1"], "").code, 2);
}

#[test]
fn each_game_of_a_file_is_named() {
    let named = run(&["openings", "--of", "-"], "1. 21-16 * 1. 21-17 9-13 2. 25-21 * 1. 21-17 *");
    assert_eq!((named.code, named.out), (1, format!("game 2: {FIRST}game 3: none\n")));
}

#[test]
fn a_game_starts_from_an_opening_and_names_it() {
    let out = run(&["play", "--two-players", "--opening", "1"], "fen\n").out;
    assert!(out.contains("Opening 1: 21-17 9-13 25-21\n"), "{out}");
    assert!(out.contains("B:W17,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,13"));
}
