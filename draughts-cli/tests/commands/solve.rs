//! `solve`.

use serde_json::{Value, json};

use crate::runner::{User, run};

const TWO_KEYS: &str = "W:WK1,K3,16:B6,K10,14";

fn rows(arguments: &[&str], input: &str) -> Vec<Value> {
    let out = run(&[&["solve", "--json", "--nodes", "40000"], arguments].concat(), input).out;
    out.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
fn each_position_gets_its_result_and_its_keys() {
    let fens = format!("{TWO_KEYS}\nW:WK31,K32:BK2:H58\nW:W21-32:B1-12\nB:W5:B\n");
    let rows = rows(&["-"], &fens);
    let results = Vec::from_iter(rows.iter().map(|row| row["result"].clone()));
    assert_eq!(results, [json!("win"), json!("draw"), Value::Null, json!("loss")]);
    assert_eq!(rows[0]["keys"], json!(["1-5", "3-7"]));
    assert_eq!(rows[1]["undecided"], json!([]));
    assert_eq!((&rows[2]["keys"], rows[2]["undecided"].as_array().unwrap().len()), (&json!([]), 7));
}

#[test]
fn the_solution_is_text_or_pdn_that_reads_back() {
    let text = run(&["solve", TWO_KEYS, "--nodes", "40000"], "").out;
    assert!(text.starts_with("White wins.") && text.contains("win in 9 (exact)"), "{text}");
    let pdn = run(&["solve", TWO_KEYS, "--nodes", "40000", "--pdn"], "").out;
    assert!(run(&["pdn", "check", "-"], &pdn).code == 0 && pdn.contains("[Result \"1-0\"]"));
}

#[test]
fn a_file_s_problems_are_checked_and_a_faulty_one_is_named() {
    let file = format!(
        "[FEN \"{TWO_KEYS}\"] 1. 1-5 1-0\n\n[FEN \"W:W22:B1\"] 1. 22-17 *\n\n\
         [FEN \"W:WK26:B25\"] 1. 26-29 1-0\n"
    );
    let rows = rows(&["--file", "-"], &file);
    let second = &rows[0]["findings"][0];
    assert_eq!((&second["kind"], &second["move"]), (&json!("second_solution"), &json!("3-7")));
    assert_eq!(rows[1]["problem"], 3);
    let text = run(&["solve", "--file", "-", "--nodes", "40000"], &file);
    assert!(text.code == 1 && text.err.contains("game 2"), "{}", text.err);
    assert!(text.out.contains("problem 1: 3-7 is a second solution"), "{}", text.out);
}

#[test]
fn a_flag_overrides_only_its_own_part_of_a_problem_s_rules() {
    let is_refuted = |tags: &str, flags: &[&str]| {
        let file = format!("{tags} [FEN \"W:WK31,K32:BK2:H40\"] 1. 31-27 *");
        rows(&[&["--file", "-"], flags].concat(), &file)[0].to_string().contains("refuted")
    };
    assert!(is_refuted("", &[]) && !is_refuted("", &["--rules", "tournament"]));
    let long = "[QuietLimit \"80\"]";
    assert!(
        is_refuted(long, &["--rules", "standard"]) && !is_refuted(long, &["--repetitions", "3"])
    );
}

#[test]
fn a_puzzle_accepts_a_move_that_is_proved_as_good_as_its_own() {
    let user = User::new();
    let puzzle =
        json!({"id": "p", "fen": TWO_KEYS, "solution": ["1-5"], "grade": 1, "theme": "ending"});
    std::fs::write(user.0.path().join("p.jsonl"), puzzle.to_string()).unwrap();
    let out = user.run(&["puzzles", "--file", "p.jsonl"], "3-7\n").out;
    assert!(out.contains("Solved. Theme") && out.contains("Solved: 1 of 1"), "{out}");
    let out = user.run(&["puzzles", "--file", "p.jsonl"], "16-12\n").out;
    assert!(out.contains("Not 16-12"), "{out}");
}
