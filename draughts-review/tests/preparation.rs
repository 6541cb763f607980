//! Profiles of players, and audits of repertoires.

use draughts_bot::{Score, engine::Book};
use draughts_core::{Color, Move, Position};
use draughts_pdn::{Opening, PdnGame, Repertoire, Summary};
use draughts_review::{Audit, MoveScores, Profile, Severity};

const BALLOT: &str = "22-18 10-14 27-22";

fn game(moves: &str) -> PdnGame {
    format!("{moves} *").parse().unwrap()
}

fn after(moves: &str) -> Position {
    game(moves).final_position()
}

fn scored(rows: &[(&str, &[(&str, i32)])]) -> MoveScores {
    let mut scores = MoveScores::default();
    for &(line, moves) in rows {
        let position = after(line);
        let score = |&(mv, score)| (position.parse_move(mv).unwrap(), Score::from_estimate(score));
        scores.insert(position, moves.iter().map(score).collect());
    }
    scores
}

fn repertoire(moves: &str) -> Repertoire {
    let mut repertoire = Repertoire::new(Color::Black);
    repertoire.add_game(&game(moves)).unwrap();
    repertoire
}

#[test]
fn an_own_move_that_gives_the_game_away_is_a_flaw_unless_it_is_the_ballots() {
    let scores = scored(&[
        ("22-18", &[("11-15", 0), ("10-14", -90)]),
        (BALLOT, &[("5-10", 0), ("12-16", -90)]),
    ]);
    let audit = Audit::of(&repertoire(&format!("{BALLOT} 12-16")), &scores, []);
    let [flaw] = &audit.flaws[..] else { panic!("{:?}", audit.flaws) };
    assert_eq!([flaw.played, flaw.better].map(|mv| mv.to_string()), ["12-16", "5-10"]);
    assert_eq!(flaw.severity, Severity::Blunder);
}

#[test]
fn a_move_with_no_score_is_asked_about_and_not_judged() {
    let audit = Audit::of(&repertoire(&format!("{BALLOT} 12-16")), &MoveScores::default(), []);
    assert!(audit.flaws.is_empty() && audit.unscored.contains(&after(BALLOT)));
}

#[test]
fn a_reply_is_a_gap_if_it_is_good_or_has_been_played() {
    let line = format!("{BALLOT} 5-10");
    let scores = scored(&[(&line, &[("22-19", 0), ("23-20", -1), ("24-20", -80)])]);
    let repertoire = repertoire(&format!("{line} 22-19 1-5"));
    let gaps = |games: &[Summary]| {
        let gaps = Audit::of(&repertoire, &scores, games).gaps;
        let here = gaps.iter().filter(|gap| gap.line.position() == after(&line));
        Vec::from_iter(here.map(|gap| gap.reply.to_string()))
    };
    assert_eq!(gaps(&[]), ["23-20"]);
    assert_eq!(gaps(&vec![Summary::of(&game(&format!("{line} 24-20"))); 9]), ["24-20", "23-20"]);
}

#[test]
fn a_departure_belongs_to_the_side_that_makes_it() {
    let book = Book::built_in();
    let mut line = Opening::by_number(50).unwrap().game();
    let unlisted = loop {
        let known = book.moves(&line.position());
        let is_unlisted = |mv: &Move| known.iter().all(|(other, _)| other != mv);
        match line.legal_moves().into_iter().find(is_unlisted) {
            Some(mv) => break mv,
            None => line.play(known[0].0).unwrap(),
        }
    };
    let side = line.position().turn();
    line.play(unlisted).unwrap();
    let summary = Summary::of(&PdnGame::from(&line));
    for (color, expected) in [(side, vec![(unlisted, 2)]), (!side, vec![])] {
        let mut profile = Profile::new(Some(book.clone()));
        (0..2).for_each(|_| profile.add(&summary, color));
        let departures = profile.departures().into_iter().map(|it| (it.played, it.results.games));
        assert_eq!(Vec::from_iter(departures), expected);
    }
}

#[test]
fn the_book_reaches_every_ballot_by_its_own_moves() {
    let book = Book::built_in();
    for ballot in Opening::all().iter().map(Opening::game) {
        for (position, played) in ballot.positions().iter().zip(ballot.moves()) {
            assert!(book.moves(position).iter().any(|(mv, _)| mv == played), "{position} {played}");
        }
    }
}

#[test]
fn the_gaps_of_a_prepared_ballot_come_before_the_other_ballots() {
    let line = format!("{BALLOT} 5-10");
    let gaps = Audit::of(&repertoire(&line), &scored(&[(&line, &[("22-19", 0)])]), []).gaps;
    assert_eq!((gaps[0].reply.to_string(), gaps[0].chance), ("22-19".into(), Some(1.0)));
    assert!(gaps.len() > 6 && gaps[1..].iter().all(|gap| gap.chance.is_none()));
}

#[test]
fn a_losing_move_leaves_the_book_though_the_book_has_its_score() {
    let mut profile = Profile::new(Some(Book::built_in()));
    profile.add(&Summary::of(&game("21-17 12-15 23-19 9-13 19x12 8x15")), Color::Black);
    assert_eq!(profile.departures()[0].played.to_string(), "9-13");
}
