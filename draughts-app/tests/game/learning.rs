//! The lessons, against the rules and the endgame tables, and practice games.

use std::collections::BTreeSet;

use draughts_app::{Drill, Gesture, Goal, Lesson, Practice, Risk, Stage, Task};
use draughts_bot::{
    Level,
    engine::{self, Engine, Limits},
};
use draughts_core::{Coded, Color, Game, Move, MoveEntry, Position, Square};
use draughts_pdn::GameResult;
use draughts_tablebase::{Tablebase, Value};

fn drag(mv: Move) -> Gesture {
    Gesture::through(&Vec::from_iter(mv.route())).unwrap()
}

fn tasks(id: &str) -> &'static [Task] {
    Lesson::ALL.iter().find(|lesson| lesson.id() == id).unwrap().tasks()
}

/// For the side to move: 1 is a win, and -1 a loss.
fn value(game: &Game) -> i32 {
    if let Some(outcome) = game.outcome() {
        return if outcome.winner().is_some() { -1 } else { 0 };
    }
    match Tablebase::built_in().value_under_rule(&game.position(), game.quiet_plies()).unwrap() {
        Value::Win => 1,
        Value::Draw => 0,
        Value::Loss => -1,
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

/// The codes of the rules that one or two taps can break.
fn rules_met(position: Position) -> BTreeSet<&'static str> {
    let pairs = Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| [from, to]));
    let broken = |[from, to]: [Square; 2]| {
        let mut entry = MoveEntry::new(position);
        entry.tap(from).and_then(|_| entry.tap(to)).err().map(|rule| rule.code())
    };
    pairs.filter_map(broken).collect()
}

#[test]
fn a_rule_decides_each_task_of_its_lesson_and_none_before_it() {
    for (id, code) in [
        ("most-pieces", "mostPieces"),
        ("by-king", "byKing"),
        ("most-kings", "mostKings"),
        ("earliest-king", "earliestKing"),
    ] {
        for task in tasks(id) {
            let position = task.game().position();
            assert!(rules_met(position).contains(code), "{position}");
            assert_eq!(position.legal_moves().to_vec(), task.lines().concat(), "{position}");
        }
        for task in Lesson::ALL.iter().take_while(|it| it.id() != id).flat_map(Lesson::tasks) {
            assert!(!rules_met(task.game().position()).contains(code), "{task:?}");
        }
    }
    for (id, count, code) in
        [("compulsory", 3, "captureCompulsory"), ("man-and-king", 2, "manCapturesKing")]
    {
        assert!(
            tasks(id)[..count].iter().all(|it| rules_met(it.game().position()).contains(code)),
            "{id}"
        );
    }
}

#[test]
fn the_first_lessons_accept_exactly_the_moves_that_do_what_they_ask() {
    type Does = fn(Move, &Game) -> bool;
    let cases: [(&[Task], Does); 7] = [
        (&tasks("moving")[..1], |_, _| true),
        (tasks("capturing"), |mv, _| mv.route().count() == 2 && mv.is_capture()),
        (tasks("multiple"), |mv, _| mv.route().count() > 2),
        (tasks("winning"), |_, game| game.outcome().is_some()),
        (tasks("crowning"), |mv, _| mv.crowns()),
        (tasks("king"), |mv, _| mv.to() > mv.from()),
        (&tasks("draw")[..1], |_, game| game.outcome().is_none()),
    ];
    for (task, does) in
        cases.into_iter().flat_map(|(tasks, does)| tasks.iter().map(move |it| (it, does)))
    {
        let game = task.game();
        let right = game.legal_moves().into_iter().filter(|&mv| does(mv, &after(&game, mv)));
        assert_eq!(
            BTreeSet::from_iter(right),
            BTreeSet::from_iter(task.lines().concat()),
            "{task:?}"
        );
    }
}

#[test]
fn the_tables_prove_each_idea_better_than_every_other_move() {
    for task in Lesson::ALL.iter().filter(|it| !it.is_rule()).flat_map(Lesson::tasks) {
        let lines = task.lines();
        for line in &lines {
            let mut game = task.game();
            for (ply, &played) in line.iter().enumerate() {
                for mv in game.legal_moves() {
                    let is_given = lines.iter().any(|it| it[..ply] == line[..ply] && it[ply] == mv);
                    assert_eq!(
                        -value(&after(&game, mv)) == value(&game),
                        is_given,
                        "{task:?}: {mv}"
                    );
                }
                game.play(played).unwrap();
            }
        }
    }
}

fn let_black_answer(drill: &mut Drill, engine: &mut Engine) {
    if drill.needs_answer() {
        let found = engine.search(drill.game(), &Limits::new().nodes(20_000));
        let result = match found.best_line().proved().unwrap() {
            engine::Value::Win => GameResult::Win(Color::Black),
            engine::Value::Draw => GameResult::Draw,
            engine::Value::Loss => GameResult::Win(Color::White),
        };
        drill.answer(found.best_line().moves(), result);
    }
    while drill.advance().is_some() {}
}

#[test]
fn every_task_can_be_finished_and_a_wrong_move_is_taken_back() {
    let mut engine = Engine::new();
    let mut fens = BTreeSet::new();
    for task in Lesson::ALL.iter().flat_map(Lesson::tasks) {
        assert!(fens.insert(task.game().to_fen()), "progress tells tasks by their positions");
        let start = task.game();
        let mut drill = Drill::new(task);
        for mv in start.legal_moves() {
            let is_right = match task.goal() {
                Goal::Win => value(&after(&start, mv)) < 0,
                Goal::Draw => value(&after(&start, mv)) <= 0,
                _ => task.lines().iter().any(|line| line[0] == mv),
            };
            let mut tried = drill.clone();
            tried.enter(&drag(mv)).unwrap();
            let_black_answer(&mut tried, &mut engine);
            assert_eq!(tried.wrong_move(), (!is_right).then_some(mv), "{task:?}");
            tried.retry();
            assert_eq!(tried.game() == &start, !is_right);
        }
        while drill.stage() == Stage::Solving {
            let best = || engine.search(drill.game(), &Limits::new().nodes(20_000)).best_move();
            let mv = drill.hint().or_else(best).unwrap();
            drill.enter(&drag(mv)).unwrap();
            let_black_answer(&mut drill, &mut engine);
        }
        assert_eq!(drill.stage(), Stage::Solved, "{task:?}");
    }
}

#[test]
fn a_warning_is_for_a_loss_that_can_be_avoided() {
    for (fen, mv, reply) in [
        ("W:W22,32:B1,14", "22-18", Some("14x21")),
        // 28-23 20x27 31x22x13 takes two for one.
        ("B:W28,31:B1,14,20", "14-18", Some("28-23")),
        // An even exchange, and a sacrifice that wins.
        ("W:W22,25,29:B1,2,14", "22-18", None),
        ("W:W28,31:B18,20", "28-23", None),
        // One that takes longer to pay.
        ("B:W17,18,22,24,26,27,29,32:B1,3,4,6,9,10,11,15", "15-19", None),
        // Every move loses the man.
        ("W:W22:B14", "22-18", None),
    ] {
        let position: Position = fen.parse().unwrap();
        let risk = Risk::of(position, position.parse_move(mv).unwrap());
        assert_eq!(risk.map(|risk| risk.reply().to_string()).as_deref(), reply, "{fen}");
    }
}

#[test]
fn a_practice_move_that_loses_a_piece_waits_and_any_move_is_taken_back() {
    let mut practice = Practice::new(Level::Easy, Color::Black, 1);
    let bot = |practice: &mut Practice, text| {
        let mv = practice.game().parse_move(text).unwrap();
        practice.play_bot(&practice.bot_turn().unwrap(), mv).unwrap();
    };
    let play = |practice: &mut Practice, text| {
        practice.enter(&drag(practice.game().parse_move(text).unwrap())).unwrap();
    };
    bot(&mut practice, "22-18");
    play(&mut practice, "12-16");
    bot(&mut practice, "24-20");
    play(&mut practice, "11-15");
    assert_eq!((practice.game().moves().len(), practice.risk()), (4, None));
    practice.take_back();
    practice.take_back();
    practice.take_back();
    assert_eq!(practice.game().moves().len(), 1);
    play(&mut practice, "9-13");
    assert_eq!(practice.risk().unwrap().reply().to_string(), "18x9");
    assert_eq!(practice.game().moves().len(), 1);
    practice.play_anyway().unwrap();
    assert_eq!(practice.game().moves().len(), 2);
}
