//! `draughts puzzles`.

use std::fs;

use serde_json::Value;

use crate::runner::{User, finish, run};

const GAME: &str = "[FEN \"W:W13,17,20,24,26,27,30,31,32:B1,2,3,7,8,11,12,18,19\"] *";

fn listed(arguments: &[&str]) -> Vec<Value> {
    run(arguments, "").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_list_has_five_fields_a_line_and_can_keep_to_a_grade() {
    let puzzles = listed(&["puzzles", "--json", "--grade", "5"]);
    assert!(puzzles.len() >= 50 && puzzles.iter().all(|puzzle| puzzle["grade"] == 5));
    let fields = Vec::from_iter(puzzles[0].as_object().unwrap().keys());
    assert_eq!(fields, ["fen", "grade", "id", "solution", "theme"]);
    assert_eq!(run(&["puzzles", "--grade", "6"], "").code, 2);
}

#[test]
fn a_solved_puzzle_stays_solved() {
    let first = listed(&["puzzles", "--json", "--grade", "1"]).remove(0);
    let moves = first["solution"].as_array().unwrap().iter().step_by(2);
    let typed = String::from_iter(moves.map(|mv| format!("{}\n", mv.as_str().unwrap())));
    let user = User::new();
    assert!(user.run(&["puzzles"], typed).out.contains("Solved. Theme:"));
    let again = user.run(&["puzzles"], "").out;
    assert!(again.contains("Solved: 1 of") && !again.contains(first["id"].as_str().unwrap()));
}

#[test]
fn one_s_own_games_give_puzzles_with_hints_and_refutations() {
    let user = User::new();
    let mined =
        user.run(&["puzzles", "mine", "-", "--nodes", "20000"], format!("1. 1-2 *\n{GAME}"));
    assert_eq!(mined.code, 1);
    assert!(mined.err.contains("game 1") && mined.err.ends_with("games: 1, puzzles: 1\n"));
    fs::write(user.0.path().join("mine.jsonl"), mined.out).unwrap();
    let typed = "27-18\n32-28\nhint\nhint\n27-22\n31x6\n";
    let out = user.run(&["puzzles", "--file", "mine.jsonl"], typed).out;
    for said in [
        "White to move. Find the move that wins.",
        "27-18 is not legal",
        "Not 32-28: it is met by ",
        "Move the piece on 27.\nThe move is 27-22.",
        "Black answers 18x27.",
        "Solved, but not unaided: it will come again. Theme: sacrifice.",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let user = User::new();
    for (text, cause) in
        [("", "bad.jsonl: there is no puzzle"), ("\n{}", "bad.jsonl: line 2: missing")]
    {
        fs::write(user.0.path().join("bad.jsonl"), text).unwrap();
        for json in [&[][..], &["--json"]] {
            let run = user.run(&[&["puzzles", "--file", "bad.jsonl"], json].concat(), "");
            assert!(run.code == 1 && run.err.contains(cause), "{}", run.err);
        }
    }
}

const PROBLEM: &str =
    "Due per una\nBianco: pedine 28, 31\nNero: pedine 18, 20\n28-23, 20x27; 31x13.\n";

#[test]
fn a_coachs_problems_are_solved_in_italian() {
    let user = User::new();
    fs::write(user.0.path().join("tiri.txt"), PROBLEM).unwrap();
    let out = user
        .run(
            &["puzzles", "--file", "tiri.txt", "--lang", "it"],
            "aiuto\nmosse\n31-28\n28-24\nsoluzione\n",
        )
        .out;
    for said in [
        "Problema Due per una",
        "Trova la mossa che vince.",
        "  suggerimento ",
        "mosse possibili: 28-23 28-24",
        "La casella 28 è occupata.",
        "28-24 non va: segue",
        "La soluzione è 28-23 20x27 31x22x13.",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
}

#[test]
fn a_worksheet_takes_problems_and_bare_positions_and_names_what_it_cannot_use() {
    let file = format!("{PROBLEM}\n{GAME}\n\n[FEN \"W:WK22:BK4,K8\"] *");
    let sheet = run(&["worksheet", "-", "--lang", "it"], file);
    assert_eq!((sheet.code, sheet.out.matches("<svg").count()), (1, 2));
    assert!(sheet.out.contains("Soluzioni") && sheet.out.contains("<b>27-22</b>"));
    assert!(sheet.err.contains("no solution is found for W:WK22:BK4,K8"), "{}", sheet.err);
}

#[test]
fn a_pipe_gets_italian_only_when_asked() {
    let user = User::new();
    let play = |flags: &[&str]| {
        let mut command = user.command(&[&["play", "--two-players", "--new"], flags].concat());
        command.env("LC_ALL", "it_IT.UTF-8");
        finish(command, b"aiuto\nstatistiche\n22-18\nabbandona\n").out
    };
    assert!(play(&[]).contains("White wins by resignation"));
    assert!(
        play(&["--lang", "it"]).contains("Partita finita: 1-0. Vince il Bianco per abbandono.")
    );
}

#[test]
fn a_review_in_italian_is_recognised_when_it_is_read_again() {
    let review = |text: &str, language| {
        run(&["review", "-", "--nodes", "5000", "--lang", language], text).out
    };
    let italian = review("[FEN \"W:W22,32:B1,14\"] 1. 22-18 14x21 0-1", "it");
    let words = Vec::from_iter(italian.split_whitespace()).join(" ");
    assert!(words.contains("{draughts: la mossa perdente del Bianco}"), "{italian}");
    assert_eq!(review(&italian, "en"), italian);
    assert!(
        run(&["pdn", "convert", "-", "--to", "html"], &italian)
            .out
            .contains("White's turning point.")
    );
}

#[test]
fn a_wrong_answer_is_not_printed() {
    let sheet =
        run(&["worksheet", "-"], format!("{PROBLEM}\nW:W20,24:B11,12\n20-15, 11x20; 24x8."));
    assert!(sheet.code == 1 && sheet.err.contains("left out: 20-15 is refuted"), "{}", sheet.err);
    assert_eq!(sheet.out.matches("<svg").count(), 1);
}

#[test]
fn a_position_that_the_engine_solves_is_checked_for_a_second_solution() {
    let sheet = run(&["worksheet", "-"], "[FEN \"W:WK1,K3,16:B6,K10,14\"] *");
    assert!(sheet.code == 0 && sheet.err.contains("is a second solution"), "{}", sheet.err);
}
