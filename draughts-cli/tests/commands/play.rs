//! `play` and `stats`.

use std::fs;

use crate::runner::{User, finish, run};

/// The rows of the last board drawn.
fn last_board(out: &str) -> Vec<&str> {
    let rows: Vec<_> = out.lines().filter(|line| line.starts_with('|')).collect();
    rows[rows.len() - 8..].to_vec()
}

fn white_is_at_the_bottom(out: &str) -> bool {
    last_board(out)[7].contains("32")
}

fn tally(user: &User, level: &str) -> Vec<u32> {
    let table = user.run(&["stats"], "").out;
    let row = table.lines().find(|row| row.starts_with(level)).unwrap();
    row.split_whitespace().skip(1).map(|number| number.parse().unwrap()).collect()
}

/// Whichever colour the player has, one of these is legal on the first turn.
const A_FIRST_MOVE: &str = "21-17\n12-16\n";

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    let out = run(&["play", "--two-players", "--fen", "W:W22:BK18"], "22x13\nmoves\n22-19\n").out;
    assert!(
        out.contains("22x13 is not legal: a man cannot capture a king\n  legal moves: 22-19\n"),
        "{out}"
    );
    assert!(
        out.contains("White: 1    Black: 1") && out.contains("Last move: White 22-19"),
        "{out}"
    );
}

#[test]
fn each_ending_is_announced_with_its_reason() {
    let shuffle = "29-25\n4-8\n25-29\n8-4\n".repeat(15);
    for (fen, input, ending) in [
        ("W:W22:B18", "22x13", "1-0. White wins: Black has no pieces"),
        ("B:W29:B21,22,25", "21-26", "0-1. Black wins: White has no move"),
        ("W:WK29:BK4", &shuffle, "1/2-1/2. Draw: 60 plies without progress"),
        ("W:WK29:BK4", "resign", "0-1. Black wins by resignation"),
        ("W:WK29:BK4", "draw", "1/2-1/2. Draw by agreement"),
    ] {
        let run = run(&["play", "--two-players", "--fen", fen], input);
        assert!(run.code == 0 && run.out.contains(ending), "{}", run.out);
    }
}

#[test]
fn a_whole_game_against_the_bot_counts_once() {
    let user = User::new();
    let every_move: String =
        (1..=32).flat_map(|a| (1..=32).map(move |b| format!("{a}-{b}\n"))).collect();
    let out = user.run(&["--level", "hard", "--seed", "1"], every_move.repeat(60)).out;
    assert!(out.contains("Game over"));
    user.run(&[], "");
    assert_eq!(tally(&user, "hard").iter().sum::<u32>(), 1);
}

#[test]
fn colours_alternate_and_the_board_faces_the_player() {
    let user = User::new();
    let sides: Vec<_> = (0..4).map(|_| user.run(&["--level", "easy"], "resign\n").out).collect();
    for (game, next) in sides.iter().zip(&sides[1..]) {
        assert_eq!(white_is_at_the_bottom(game), game.contains("White (you)"));
        assert_ne!(game.contains("White (you)"), next.contains("White (you)"));
    }
    assert_eq!(tally(&user, "easy"), [0, 0, 4]);
}

#[test]
fn two_players_resume_and_the_turning_option_is_remembered() {
    let user = User::new();
    assert!(!white_is_at_the_bottom(&user.run(&["--two-players"], "22-18\n").out));
    user.run(&["--two-players"], "turn off\n");
    let out = user.run(&["--two-players"], "").out;
    assert!(white_is_at_the_bottom(&out) && out.contains("Last move: White 22-18"), "{out}");
}

#[test]
fn another_level_does_not_cost_a_piped_game_but_new_does() {
    let user = User::new();
    user.run(&["--level", "easy"], A_FIRST_MOVE);
    assert!(user.run(&["--level", "hard"], "").out.contains("easy bot"));
    assert_eq!(tally(&user, "easy"), [0, 0, 0]);
    let out = user.run(&["--level", "hard", "--new"], "").out;
    assert!(out.contains("counts as a loss") && out.contains("hard bot"), "{out}");
    assert_eq!(tally(&user, "easy"), [0, 0, 1]);
}

#[test]
fn a_set_up_game_leaves_the_saves_alone() {
    let user = User::new();
    assert!(user.run(&["--fen", "W:W22:B18"], "22x13\n").out.contains("1-0"));
    assert_eq!(fs::read_dir(user.0.path()).unwrap().count(), 0);
}

#[test]
fn a_run_from_a_set_up_position_says_that_it_keeps_nothing() {
    let out = run(&["--fen", "W:W21-32:B1-12"], "22-18\nnew\nstats\nresign\n").out;
    assert_eq!(out.matches("nothing is saved or counted").count(), 2, "{out}");
    assert!(!out.contains("counts as a loss"), "{out}");
}

#[test]
fn a_damaged_save_is_set_aside_whole() {
    let user = User::new();
    fs::write(user.0.path().join("bot-game.json"), b"{\"version\":1,\xff").unwrap();
    let run = user.run(&[], "");
    assert!(run.code == 0 && run.err.contains("set aside as bot-game-set-aside-1"), "{}", run.err);
    assert_eq!(
        fs::read(user.0.path().join("bot-game-set-aside-1.json")).unwrap(),
        b"{\"version\":1,\xff"
    );
}

#[test]
fn play_goes_on_without_a_data_folder() {
    let user = User::new();
    fs::write(user.0.path().join("file"), "").unwrap();
    let mut command = user.command(&["--two-players"]);
    command.env("DRAUGHTS_HOME", user.0.path().join("file"));
    let run = finish(command, b"22-18\n10-14\n");
    assert_eq!((run.code, run.err.matches("saving does not work").count()), (0, 1));
    assert!(run.out.contains("Last move: Black 10-14"));
}

#[test]
fn colour_is_off_when_piped_or_unwanted() {
    let user = User::new();
    let colored = |variables: &[&str]| {
        let mut command = user.command(&[]);
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, b"").out.contains('\u{1b}')
    };
    assert!(colored(&["CLICOLOR_FORCE"]));
    assert!(!colored(&[]) && !colored(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn master_keeps_its_strength_and_has_its_own_results() {
    let user = User::new();
    assert!(user.run(&["--level", "master-2"], "resign\n").out.contains("master-2 bot"));
    assert!(user.run(&["--level", "master"], A_FIRST_MOVE).out.contains("master-2 bot"));
    assert!(user.run(&[], "new master-1\nresign\n").out.contains("master-1 bot"));
    assert_eq!(
        [tally(&user, "master"), tally(&user, "  2"), tally(&user, "hard")],
        [[0, 0, 3], [0, 0, 2], [0, 0, 0]]
    );
}

#[test]
fn an_opening_is_drawn_from_the_chosen_table() {
    let shown = User::new().run(&["play", "--two-players", "--opening-table", "d"], "").out;
    let number = shown.split("Opening ").nth(1).unwrap().split(':').next().unwrap();
    assert!(User::new().run(&["openings", number], "").out.contains("  D  "), "{shown}");
    let refused = User::new().run(&["play", "--opening-table", "E"], "");
    assert!(refused.code == 2 && refused.err.contains("A, B, C and D"));
}
