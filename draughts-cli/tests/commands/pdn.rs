//! `pdn check`, `pdn convert`, and `pdn` during a game.

use std::fs;

use serde_json::{Value, json};

use crate::runner::{User, run};

const BAD: &str = "[FEN \"W:W22:BK18\"]\n1. 22x13 {mine} *";

fn file() -> String {
    format!("[FEN \"W:W22:B1,10,18\"]\n1. 22x6 2-0\n{BAD}\n[event “Città”]\n1. 21-17\n")
}

#[test]
fn check_lists_the_moves_of_a_printed_text_that_are_in_no_line() {
    let text = "22-18, 11-14 (con idea 27-22); 18x11, e il Nero riprende con 6x15.";
    let checked = run(&["pdn", "check", "-"], text);
    let expected = "-:1:24: 27-22 is mentioned, and not played\n\
        -:1:62: 6x15 is only narrated, and is taken to end the game\n\
        1 game, 0 faults, 2 places to look at\n";
    assert_eq!((checked.code, &*checked.out), (0, expected));
}

#[test]
fn check_gives_a_line_for_each_fault_and_a_summary() {
    let user = User::new();
    fs::write(user.0.path().join("games.pdn"), file()).unwrap();
    let checked = user.run(&["pdn", "check", "games.pdn"], "");
    let expected = "games.pdn:4:4: game 2, move 1: 22x13 is not legal: \
        a man cannot capture a king (legal moves: 22-19)\n3 games, 1 fault\n";
    assert_eq!((checked.code, &*checked.out, &*checked.err), (1, expected, ""));

    let missing = user.run(&["pdn", "check", "missing.pdn", "games.pdn"], "");
    assert!(missing.err.contains("missing.pdn") && missing.out.ends_with("3 games, 2 faults\n"));
}

#[test]
fn syntax_only_is_strict_and_plays_no_moves() {
    let check = |text: &str| run(&["pdn", "check", "--syntax-only", "-"], text);
    assert_eq!((check(BAD).code, &*check(BAD).out), (0, "1 game, 0 faults\n"));
    assert!(check(&file()).out.starts_with("-:5:1: game 3: "));
}

#[test]
fn json_leaves_a_faulty_game_out() {
    let converted = run(&["pdn", "convert", "-", "--to", "json"], file());
    let games: Vec<Value> = converted.out.lines().map(|line| line.parse().unwrap()).collect();
    let first = json!({
        "tags": {"FEN": "W:W22:B1,10,18"}, "result": "1-0", "moves": ["22x13x6"], "final": "B:W6:B1"
    });
    assert_eq!((converted.code, games.len(), &games[0]), (1, 2, &first));
    assert_eq!(games[1]["tags"], json!({"Event": "Città"}));
    assert!(converted.err.starts_with("error: -:4:4: game 2"));
}

#[test]
fn html_is_one_whole_page_with_the_faulty_game_too() {
    let page = run(&["pdn", "convert", "-", "--to", "html"], format!("{}*\n% The end", file()));
    assert!(page.out.starts_with("<!doctype html>") && page.out.ends_with("</html>\n"));
    assert!(page.code == 1 && page.out.contains("class=\"fault\"") && page.out.contains("The end"));
}

#[test]
fn json_has_the_quiet_plies_of_the_final_position() {
    let game = "[FEN \"W:WK29:BK4:H7\"] 1. 29-25 4-8 *";
    let game: Value = run(&["pdn", "convert", "-", "--to", "json"], game).out.parse().unwrap();
    assert_eq!(game["quiet_plies"], 9);
}

#[test]
fn printed_text_and_positions_in_words_are_read() {
    let problem = "Bianco: pedina 22 - Nero: pedina 1. Mossa al Nero";
    assert_eq!(run(&["moves", problem], "").out, run(&["moves", "B:W22:B1"], "").out);
    let converted = run(&["pdn", "convert", "-", "--to", "json"], format!("{problem}: 1-5, BV"));
    let game: Value = converted.out.parse().unwrap();
    assert_eq!([&game["result"], &game["final"]], ["1-0", "W:W22:B5"]);
}

#[test]
fn json_loses_no_repeated_tag() {
    let text = "[Event \"A\"][Site \"B\"][Site \"C\"][Site \"B\"] *";
    let game: Value = run(&["pdn", "convert", "-", "--to", "json"], text).out.parse().unwrap();
    assert_eq!(game["tags"], json!({"Event": "A", "Site": "B; C"}));
}

#[test]
fn pdn_keeps_a_faulty_game_and_the_notes_and_converts_to_itself() {
    let convert = |text: &str| run(&["pdn", "convert", "-", "--to", "pdn"], text);
    let once = convert(&format!("Title\n{}*\nIts end\n% The end\n", file()));
    assert!(once.out.starts_with("% Title\n") && once.out.ends_with("{Its end} *\n\n% The end\n"));
    assert!(once.code == 1 && once.out.contains(BAD));
    assert_eq!(convert(&once.out).out, once.out);
}

#[test]
fn a_fault_holds_nothing_that_a_terminal_would_obey() {
    for text in ["1. 22-19 1\x1b-15 *", "[GameType \"\x1b]0;x\x07\"] *", "[FEN \"\u{9b}2J\"] *"] {
        let (out, err) = (
            run(&["pdn", "check", "-"], text).out,
            run(&["pdn", "convert", "-", "--to", "json"], text).err,
        );
        for message in [out, err] {
            assert!(message.contains("game 1"));
            assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
        }
    }
}

#[test]
fn the_game_in_hand_is_shown_or_added_to_a_file() {
    let user = User::new();
    let typed = "22-18\npdn\npdn My Games.pdn\n11-15\npdn \"My Games.pdn\"\npdn no/folder.pdn\n";
    let out = user.run(&["play", "--two-players"], typed).out;
    assert!(out.contains("\n1. 22-18 *\n") && out.contains("not written: no/folder.pdn"));
    assert_eq!(user.run(&["pdn", "check", "My Games.pdn"], "").out, "2 games, 0 faults\n");
}

#[test]
fn a_search_writes_what_it_finds_in_all_its_files_as_convert_does() {
    let user = crate::runner::User::new();
    let (won, lost) = ("[White \"Rossi\"] 1. 22-18 1-0\n", "[Black \"Neri\"] 1. 21-17 0-1\n");
    let faulty = "[White \"Neri\"] 1. 22-17 *\n";
    std::fs::write(user.0.path().join("a.pdn"), format!("{won}{lost}")).unwrap();
    for form in ["pdn", "json"] {
        let found = user.run(
            &["pdn", "search", "a.pdn", "-", "--player", "ROSSI", "--to", form],
            format!("{faulty}{won}"),
        );
        assert_eq!(found.out, user.run(&["pdn", "convert", "-", "--to", form], won.repeat(2)).out);
        assert!(found.code == 1 && found.err.contains("-:1:"), "{}", found.err);
    }
    assert!(user.run(&["pdn", "search", "-", "--player", "neri"], faulty).out.contains("22-17"));
    let none = user.run(&["pdn", "search", "a.pdn", "--player", "neri", "--result", "1-0"], "");
    assert_eq!((none.code, &*none.out), (0, ""));
}

#[test]
fn a_long_file_comes_out_in_its_order() {
    let game = |round| {
        format!("[Round \"{round}\"]\n1. 22-{} *\n", if round % 500 == 0 { 17 } else { 18 })
    };
    let file = String::from_iter((1..=3000).map(game));
    let converted = run(&["pdn", "convert", "-", "--to", "pdn"], &file).out;
    let rounds =
        converted.lines().filter_map(|line| line.strip_prefix("[Round \"")?.strip_suffix("\"]"));
    assert!(rounds.map(|round| round.parse::<u32>().unwrap()).eq(1..=3000));
    let checked = run(&["pdn", "check", "-"], &file).out;
    let lines = checked.lines().filter_map(|line| line.split(':').nth(1)?.parse::<u32>().ok());
    assert!(lines.eq((1..=6).map(|fault| 1000 * fault)), "{checked}");
}
