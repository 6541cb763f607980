//! Finding puzzles, and the built-in ones against a search that knows only material.

use draughts_bot::{
    Score,
    engine::{Engine, Evaluation, Limits},
};
use draughts_core::{Game, Move};
use draughts_pdn::PdnGame;
use draughts_puzzle::{Puzzle, Theme};
use draughts_review::{Miner, Refutation, Soundness, exercises_in};

/// 27-22 gives a man, and 31x22x15x6 takes three.
const SHOT: &str = "W:W13,17,20,24,26,27,30,31,32:B1,2,3,7,8,11,12,18,19";

fn miner() -> Miner {
    Miner::new(Engine::new()).nodes(20_000)
}

fn mine(miner: &mut Miner, fen: &str) -> Vec<Puzzle> {
    miner.mine(&PdnGame::from(&Game::from_fen(fen).unwrap()))
}

fn written(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

#[test]
fn a_shot_is_found_once_and_ends_with_its_gain() {
    let mut miner = miner();
    let [puzzle] = &mine(&mut miner, SHOT)[..] else { panic!() };
    assert_eq!(written(puzzle.solution()), "27-22 18x27 31x22x15x6");
    assert_eq!(puzzle.theme(), Theme::Sacrifice);
    assert_eq!(mine(&mut miner, SHOT), []);
    assert_eq!(mine(&mut miner, &puzzle.position().flipped().to_string()), []);
    assert_eq!(mine(&mut self::miner().most_of_a_kind(0), SHOT), []);
}

#[test]
fn the_theme_is_what_the_line_turns_on() {
    for (fen, theme) in [
        // 21x14x7 takes two, so 17x10 is not legal.
        ("B:W15,17,20,21,22,23,24,29,30:B2,3,5,6,8,9,10,11,14", Theme::CapturePriority),
        // 19-23 28x19 14x23x30 crowns.
        ("B:W17,20,21,24,25,26,27,28,32:B1,3,6,7,8,10,13,14,19", Theme::Breakthrough),
        // A man and a crown behind: 25-29 19x26 29x22 crowns and takes that king.
        ("B:WK19,20,21,31:B13,22,25", Theme::Rescue),
    ] {
        assert_eq!(
            Vec::from_iter(mine(&mut miner(), fen).iter().map(Puzzle::theme)),
            [theme],
            "{fen}"
        );
    }
}

#[test]
fn what_is_level_forced_won_already_or_dull_is_no_puzzle() {
    for fen in ["W:W21-32:B1-12", "W:W22,30:B1,10,18", "W:WK22,K23,K24:BK1", "W:WK6:BK3"] {
        assert_eq!(mine(&mut miner(), fen), [], "{fen}");
    }
}

#[test]
fn a_refutation_goes_on_to_the_end_of_the_exchange() {
    let mut game = Game::from_fen(&SHOT.replacen('W', "B", 1).replace("18", "14")).unwrap();
    game.play(game.parse_move("14-18").unwrap()).unwrap();
    let refutation = Refutation::of(&game, Theme::Sacrifice, &mut Engine::new());
    assert!(written(refutation.moves()).starts_with("27-22 18x27 31x22x15x6"), "{refutation:?}");
    assert!(refutation.score().unwrap() < Score::from_estimate(-50));
}

#[test]
fn a_count_of_material_agrees_that_the_built_in_solutions_gain() {
    let mut engine = Engine::new();
    engine.set_evaluation(Evaluation::material());
    for puzzle in Puzzle::built_in().into_iter().filter(|it| it.theme() != Theme::Defence) {
        let mut game = Game::from_position(puzzle.position());
        let start = game.position();
        let count =
            |side| 100 * start.men(side).len() as i32 + 180 * start.kings(side).len() as i32;
        let before = count(start.turn()) - count(!start.turn());
        puzzle.solution().iter().for_each(|&mv| game.play(mv).unwrap());
        let after = -engine.search(&game, &Limits::new().depth(4)).score();
        assert!(after > Score::from_estimate(before), "{}: {before} to {after}", puzzle.id());
    }
}

#[test]
fn every_wrong_move_of_a_beginners_puzzle_lets_the_opponent_capture_and_the_right_one_does_not() {
    for puzzle in Puzzle::built_in().into_iter().filter(|it| it.theme().is_for_beginners()) {
        let position = puzzle.position();
        let wanted = position.play_unchecked(puzzle.solution()[0]);
        for after in position.legal_moves().into_iter().map(|mv| position.play_unchecked(mv)) {
            assert_eq!(after.must_capture(), after != wanted, "{position}");
        }
    }
}

#[test]
fn a_refutation_is_more_than_one_quiet_move() {
    let mut engine = Engine::new();
    for puzzle in Puzzle::built_in().iter().step_by(50) {
        let mut game = Game::from_position(puzzle.position());
        let wrong = game.legal_moves().into_iter().find(|&mv| mv != puzzle.solution()[0]).unwrap();
        game.play(wrong).unwrap();
        let refutation = Refutation::of(&game, puzzle.theme(), &mut engine);
        refutation.moves().iter().for_each(|&mv| game.play(mv).unwrap());
        let gains = refutation.moves().iter().any(|mv| mv.is_capture() || mv.crowns());
        let is_shown =
            if refutation.is_loss_plain() { gains } else { refutation.moves().len() >= 3 };
        assert!(is_shown || game.outcome().is_some(), "{}: {refutation:?}", puzzle.id());
    }
}

#[test]
fn an_exercise_is_checked_for_a_second_solution_and_a_wrong_one() {
    let check = |fen: &str, line: &str| {
        let mut game = Game::from_fen(fen).unwrap();
        line.split(' ').for_each(|text| game.play(game.parse_move(text).unwrap()).unwrap());
        let puzzle = Puzzle::new(game.start(), game.moves().to_vec(), 1, Theme::Trap).unwrap();
        match Soundness::of(&puzzle, &mut Engine::new()) {
            Soundness::SecondSolution(mv) => format!("also {mv}"),
            Soundness::Refuted(mv) => format!("not {mv}"),
            Soundness::Doubtful(mv) => format!("doubt {mv}"),
            other => format!("{other:?}"),
        }
    };
    assert_eq!(check("W:W28,31:B18,20", "28-23 20x27 31x13"), "Proved");
    assert_eq!(check("W:W28,31:B18,20", "28-24"), "not 28-24");
    assert_eq!(check("W:WK1,K3,16:B6,K10,14", "1-5"), "also 3-7");
    assert_eq!(check(SHOT, "27-22 18x27 31x22x15x6"), "Likely");
    assert_eq!(check("W:W21-32:B1-12", "22-18"), "doubt 22-18");
    assert_eq!(exercises_in(&Game::from_fen("W:W21-32:B1-12").unwrap(), Engine::new()), []);
}
