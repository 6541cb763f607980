//! `review`.

use crate::runner::run;

#[test]
fn games_are_marked_and_summed_up_and_a_faulty_one_keeps_its_text() {
    let games = "[White \"Bianchi\"]\n[FEN \"W:WK22:BK13\"]\n1. 22-18 {hm} 13x22 0-1\n\n\
                 [White \"Rossi\"]\n1. 22-17 *\n\n\
                 [White \"Bianchi\"]\n1. 22-19 11-15 *\n";
    let run = run(&["review", "-", "--nodes", "3000"], games);
    assert_eq!(run.code, 1);
    for part in [
        "22-18?? {hm} {draughts: 0-1} {draughts: White's turning point} (1. 22-",
        "[White \"Rossi\"]\n1. 22-17 *",
        "1. 22-19 11-15 *",
    ] {
        assert!(run.out.contains(part), "{}", run.out);
    }
    assert!(run.err.contains("game 2, move 1"));
    let total = run.err.lines().find(|line| line.ends_with("Bianchi")).unwrap();
    assert_eq!(total.split_whitespace().collect::<Vec<_>>(), ["2", "0", "0", "1", "Bianchi"]);
    assert!(run.out.contains("turning point}") && run.err.contains("point is 22-18 at move 1"));
}

#[test]
fn any_number_of_threads_gives_the_same_reviews_and_puzzles() {
    let games = "1. 22-18 10-14 2. 23-20 6-10 3. 20-16 10-13 *\n1. 21-17 9-14 *\n\
        [FEN \"W:WK3,14:BK15,20\"] 1. 14-11 *\n[FEN \"W:WK3,14:BK15,20\"] 1. 3-6 *\n1. 21-18 *\n";
    for command in [&["review", "-"][..], &["puzzles", "mine", "-"]] {
        let [one, three] = ["1", "3"].map(|threads| {
            let done = run(&[command, &["--nodes", "2000", "--threads", threads]].concat(), games);
            (done.out, done.err)
        });
        assert!(one.0.contains("14-11"), "{one:?}");
        assert_eq!(one, three);
    }
}
