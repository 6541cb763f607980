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

#[test]
fn a_table_limits_the_list_and_the_draw() {
    let listed = run(&["openings", "--table", "a"], "").out;
    assert_eq!(listed.lines().count(), 40);
    for seed in ["1", "2", "3", "4"] {
        assert!(
            listed.contains(&run(&["openings", "random", "--table", "A", "--seed", seed], "").out)
        );
    }
    assert_eq!(run(&["openings", "1", "--table", "A"], "").code, 1);
}

#[test]
fn a_ballot_and_moves_name_a_position() {
    let fen = "W:W17,21-24,26-32:B1-8,10,11,13,16";
    for command in
        [&["moves"][..], &["diagram"], &["book"], &["best", "--depth", "5", "--seed", "1"]]
    {
        let with = |more: &[&str]| run(&[command, more].concat(), "").out;
        assert_eq!(with(&["--opening", "1", "--moves", "12-16"]), with(&[fen]));
        assert_eq!(with(&["--moves", "1.21-17 9-13 2. 25-21 12-16"]), with(&[fen]));
    }
    let wrong = run(&["analyse", "--moves", "22-18 22-19"], "");
    assert!(wrong.code == 1 && wrong.err.contains("--moves, ply 2"), "{}", wrong.err);
}

#[test]
fn the_moves_count_towards_the_draw_rules() {
    let there_and_back = ["W:WK32,K31:BK1", "--moves", "32-28 1-5 28-32 5-1"];
    let best = |more: &[&str]| {
        run(&[&["best", "--depth", "1"], &there_and_back[..], more].concat(), "").out
    };
    assert_ne!(best(&[]), "none\n");
    assert_eq!(best(&["--repetitions", "2"]), "none\n");
    assert_eq!(best(&["--quiet-plies", "56"]), "none\n");
}

const GAMES: &str = r#"[White "Rossi"] [Black "Verdi"] 1. 21-17 9-13 2. 25-21 1-0
[White "Verdi"] [Black "Rossi"] 1. 21-17 9-13 2. 25-21 1/2-1/2
[White "Neri"] [Black "ROSSI"] 1. 22-18 1-0"#;

#[test]
fn a_search_takes_the_players_side() {
    let flags =
        ["pdn", "search", "-", "--player", "rossi", "--color", "black", "--outcome", "lost"];
    let out = run(&flags, GAMES).out;
    assert!(out.contains("Neri") && !out.contains("Verdi"), "{out}");
    assert_eq!(run(&["pdn", "search", "-", "--color", "black"], GAMES).code, 2);
}

#[test]
fn a_summary_counts_by_colour_and_ballot() {
    let out = run(&["pdn", "summary", "-", "--player", "rossi"], GAMES).out;
    let rows =
        Vec::from_iter(out.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(rows[0], "ROSSI; Rossi: 3 games");
    assert_eq!(rows[3..], ["All +1 =0 -0 +0 =1 -1", "1 21-17 9-13 25-21 +1 =0 -0 +0 =1 -0"]);
    assert_eq!(run(&["pdn", "summary", "-", "--player", "bruni"], GAMES).code, 1);
}
