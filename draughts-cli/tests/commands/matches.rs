//! `match`.

use serde_json::Value;

use crate::runner::{User, run};

fn json(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn the_score_is_that_of_the_saved_games_and_each_opening_has_both_colours() {
    let user = User::new();
    let summary = json(
        &user
            .run(&["match", "hard", "medium", "--games", "12", "--pdn", "m.pdn", "--json"], "")
            .out,
    );
    let games: Vec<_> =
        user.run(&["pdn", "convert", "m.pdn", "--to", "json"], "").out.lines().map(json).collect();
    assert_eq!(games.len(), 12);
    for pair in games.chunks(2) {
        assert_eq!(
            pair[0]["moves"].as_array().unwrap()[..3],
            pair[1]["moves"].as_array().unwrap()[..3]
        );
        assert_eq!([&pair[0]["tags"]["White"], &pair[1]["tags"]["Black"]], ["hard"; 2]);
    }
    let wins =
        games.iter().zip(["1-0", "0-1"].repeat(6)).filter(|(game, win)| game["result"] == *win);
    assert_eq!(summary["wins"], wins.count());
    assert_eq!(summary["draws"], games.iter().filter(|game| game["result"] == "1/2-1/2").count());
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let play = |threads| {
        run(&["match", "medium", "medium", "--games", "30", "--concurrency", threads], "").out
    };
    assert!(play("1").contains('±'));
    assert_eq!(play("1"), play("3"));
}

#[test]
fn a_sequential_test_stops_early() {
    for (first, second, verdict) in [("medium", "easy", "passed"), ("easy", "medium", "failed")] {
        let summary = json(&run(&["match", first, second, "--sprt", "-10,30", "--json"], "").out);
        assert_eq!(summary["sprt"], verdict);
        assert!(["wins", "losses"].iter().all(|kind| summary[kind].as_u64() < Some(200)));
    }
}

#[test]
fn a_hub_engine_plays_whole_games() {
    let engine = format!("\"{}\" hub --hash 1", env!("CARGO_BIN_EXE_draughts"));
    let run = run(&["match", &engine, "easy", "--games", "4", "--nodes", "2000"], "");
    assert!(
        run.out.contains("4 wins, 0 draws, 0 losses") && run.err.is_empty(),
        "{}{}",
        run.out,
        run.err
    );
}

#[cfg(unix)]
#[test]
fn an_engine_that_breaks_down_loses_and_the_match_goes_on() {
    for (at_go, why) in [
        ("exit 3", "stopped running"),
        ("true", "did not say 'done'"),
        ("echo done move=1-32", "not legal"),
        ("echo done", "no move"),
    ] {
        let script = format!(
            "while read a b; do case $a in hub) echo wait;; init) echo ready;; ping) echo pong;; go) {at_go};; esac; done"
        );
        let user = User::new();
        std::fs::write(user.0.path().join("mock"), script).unwrap();
        let run = user.run(
            &[
                "match",
                "sh mock",
                "easy",
                "--games",
                "2",
                "--concurrency",
                "1",
                "--timeout",
                "1000",
                "--pdn",
                "m.pdn",
            ],
            "",
        );
        assert!(run.code == 0 && run.out.contains("0 wins, 0 draws, 2 losses"), "{}", run.out);
        assert_eq!(run.err.matches(why).count(), 2, "{}", run.err);
        assert_eq!(user.run(&["pdn", "check", "m.pdn"], "").code, 0);
    }
}

#[test]
fn an_engine_that_fails_to_start_is_quoted() {
    let engine = format!("\"{}\" hub --tables nowhere", env!("CARGO_BIN_EXE_draughts"));
    let run = run(&["match", "easy", &engine, "--games", "1"], "");
    assert!(
        run.out.contains("forfeits: 0 by easy, 1") && run.err.contains("saying 'error: nowhere")
    );
}

#[test]
fn a_player_that_cannot_be_run_is_named() {
    let run = run(&["match", "hard", "wizard"], "");
    assert!(run.code == 1 && run.err.contains("wizard"));
}

#[cfg(unix)]
#[test]
fn the_timeout_of_a_move_does_not_cut_the_start_short() {
    let user = User::new();
    let script = format!("sleep 1; exec \"{}\" hub --hash 1", env!("CARGO_BIN_EXE_draughts"));
    std::fs::write(user.0.path().join("slow"), script).unwrap();
    let run = user.run(&["match", "sh slow", "easy", "--games", "1", "--timeout", "1"], "");
    assert!(run.err.contains("did not say 'done'"), "{}", run.err);
}
