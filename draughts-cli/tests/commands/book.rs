//! `book`, and `--book` on the other commands.

use draughts_pdn::Opening;

use crate::runner::run;

/// The book's moves at the start, each with its score.
fn at_the_start() -> Vec<(String, f32)> {
    let scored = |word: &str| {
        word.split_once(':').map(|(mv, score)| (mv.to_owned(), score.parse().unwrap()))
    };
    run(&["book"], "").out.split_whitespace().map(|word| scored(word).unwrap()).collect()
}

#[test]
fn the_moves_come_best_first_and_out_of_book_there_are_none() {
    let moves = at_the_start();
    assert!(moves.len() == 7 && moves.is_sorted_by(|a, b| a.1 >= b.1), "{moves:?}");
    let answers = run(&["book", "-"], "W:WK1:BK32\nW:W99\n");
    assert_eq!((answers.code, &*answers.out), (1, "\nerror\n"));
}

#[test]
fn only_the_engine_plays_from_it_and_only_when_asked() {
    let moves = at_the_start();
    let best = run(&["best", "--level", "master", "--book", "--time", "60000"], "").out;
    assert!(moves.contains(&(best.trim().to_owned(), moves[0].1)), "{best}");
    assert!(run(&["best", "--level", "hard", "--book"], "").err.contains("uses no book"));

    let analysis = run(&["analyse", "--book", "--json"], "").out;
    assert!(analysis.lines().all(|line| line.contains("\"book\":true")), "{analysis}");
    assert!(!run(&["analyse", "--depth", "2", "--json"], "").out.contains("book"));
    assert!(run(&["analyse", "--book"], "").out.starts_with("book "));
}

#[test]
fn a_hub_client_turns_it_on_and_off() {
    let searches = |flags: &[&str], setting: &str| {
        let script = format!("hub\n{setting}\ninit\nlevel depth=3\ngo think\n");
        let mut hub = crate::hub::Hub::with(flags);
        hub.ask(&script, "done").iter().any(|line| line.contains("depth=3"))
    };
    assert!(searches(&[], "") && searches(&["--book"], "set-param name=book value=false"));
    assert!(!searches(&["--book"], "") && !searches(&[], "set-param name=book value=true"));
}

#[test]
fn every_ballot_has_a_score_and_a_legal_line_of_eight_plies() {
    let rows = run(&["openings", "--book"], "").out;
    assert_eq!(rows.lines().count(), Opening::all().len());
    for (row, opening) in rows.lines().zip(Opening::all()) {
        let (mut game, mut words) = (opening.game(), row.split_whitespace().skip(6));
        assert!(words.next().unwrap().parse::<f32>().is_ok(), "{row}");
        let play = |word| {
            let mv = game.parse_move(word).unwrap();
            game.play(mv).unwrap();
        };
        assert!(words.map(play).count() >= 8, "{row}");
    }
}
