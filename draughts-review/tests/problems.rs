//! Solving and checking problems, against the endgame tables.

use draughts_bot::engine::{Engine, Limits, Value};
use draughts_core::{Color, DrawRules, Game};
use draughts_pdn::PdnGame;
use draughts_review::{FindingKind, Solution, check_problem, has_solution};
use draughts_tablebase::Tablebase;

fn limits() -> Limits {
    Limits::new().nodes(40_000)
}

fn findings(problem: &str) -> Vec<(FindingKind, String)> {
    let problem = problem.parse().unwrap();
    let found =
        check_problem(&problem, DrawRules::STANDARD, &mut Engine::new(), &limits(), || false);
    found.iter().map(|finding| (finding.kind(), finding.proof().first_move().to_string())).collect()
}

#[test]
fn a_solution_has_every_defence_and_keeps_the_win_within_its_size() {
    for fen in ["W:W20,24,28:B11,12", "W:WK31,K32:BK2", "W:WK9,K28,K32:BK1,K27"] {
        let game = Game::from_fen(fen).unwrap();
        let solution = Solution::of(&game, &mut Engine::new(), &limits(), || false);
        let pdn = solution.pdn();
        assert!((3..=Solution::MAX_MOVES + 2).contains(&pdn.nodes().count()), "{pdn}");
        for node in pdn.nodes() {
            let game = pdn.game_at(node);
            let is_attacking = node.position().turn() == Color::White;
            let value = Tablebase::built_in().probe_game(&game).unwrap().value();
            assert_eq!(value, if is_attacking { Value::Win } else { Value::Loss }, "{pdn}");
            let all =
                if is_attacking || game.moves().len() >= 10 { 1 } else { game.legal_moves().len() };
            assert!([0, all].contains(&node.children().count()), "{pdn}");
        }
    }
}

#[test]
fn a_move_that_does_not_win_is_refuted_and_the_right_one_is_named() {
    let found = findings("[FEN \"W:WK26:B25\"] 1. 26-30 25-29 2. 30-27 1-0");
    assert!(found.contains(&(FindingKind::Refuted, "26-30".into())), "{found:?}");
    assert!(found.contains(&(FindingKind::SecondSolution, "26-29".into())), "{found:?}");
    assert!(!found.iter().any(|(_, mv)| mv == "30-27"), "nothing after a refutation is checked");
    assert_eq!(findings("[FEN \"W:WK26:B25\"] 1. 26-29 1-0"), []);
}

#[test]
fn the_result_names_the_solver_and_the_aim() {
    // Black moves first, and White is the solver.
    assert_eq!(findings("[FEN \"B:WK26:B21\"] 1... 21-25 2. 26-29 1-0"), []);
    let drawn = findings("[FEN \"W:WK22:BK13\"] 1. 22-18 1/2-1/2");
    assert!(drawn.contains(&(FindingKind::Refuted, "22-18".into())), "{drawn:?}");
    assert_eq!(findings("W:W25,K29,K32:BK20,K21\nIl Bianco muove e patta.\n32-28"), []);
    assert_eq!(findings("B:WK26:B21\nIl Nero muove e il Bianco vince: 21-25, 26-29"), []);
    assert!(!has_solution(&"[FEN \"W:WK31,K32:BK2\"] 1. 31-27 0-1".parse().unwrap()));
}

#[test]
fn the_line_of_a_second_solution_does_not_come_back_to_the_first() {
    let problem: PdnGame = "[FEN \"W:WK14:BK1\"] 1. 14-10 1-5 2. 10x1 1-0".parse().unwrap();
    let found =
        check_problem(&problem, DrawRules::STANDARD, &mut Engine::new(), &limits(), || false);
    let second = found.iter().find(|it| it.proof().first_move().to_string() == "14-19").unwrap();
    assert_eq!(second.kind(), FindingKind::SecondSolution);
    let mut position = problem.start();
    for &mv in second.proof().line().moves() {
        position = position.play(mv).unwrap();
        assert_ne!(position, problem.start(), "{second}");
    }
}

#[test]
fn a_move_that_must_come_back_to_the_solution_is_no_second_one() {
    let mut game = Game::from_fen("W:WK31,K32:BK2").unwrap();
    let mut slower = 0;
    while let Some(mv) = Tablebase::built_in().probe_game(&game).unwrap().best_move() {
        game.play(mv).unwrap();
    }
    let problem = PdnGame::from(&game);
    let found =
        check_problem(&problem, DrawRules::STANDARD, &mut Engine::new(), &limits(), || false);
    for node in problem.main_line().filter(|node| node.position().turn() == Color::White) {
        let moves = Tablebase::built_in().probe_game_moves(&problem.game_at(node)).unwrap();
        let given = node.next().and_then(|next| next.played());
        for &(mv, answer) in moves.iter().filter(|&&(mv, _)| Some(mv) != given) {
            let kind = found
                .iter()
                .find(|finding| (finding.node(), finding.proof().first_move()) == (node.id(), mv))
                .map(|finding| finding.kind());
            if answer.value() != Value::Win {
                assert_eq!(kind, None, "{mv} in {}", node.position());
            } else if answer.plies() == moves[0].1.plies() {
                assert_eq!(kind, Some(FindingKind::SecondSolution), "{mv} in {}", node.position());
            } else {
                slower += usize::from(kind.is_none());
            }
        }
    }
    assert!(slower > 0, "{found:?}");
}

#[test]
fn what_no_search_can_settle_is_neither_refuted_nor_a_second_solution() {
    let found = findings("1. 22-18 1-0");
    let count = |kind| found.iter().filter(|(it, _)| *it == kind).count();
    assert!(found.contains(&(FindingKind::Unproved, "22-18".into())), "{found:?}");
    assert_eq!((count(FindingKind::Undecided), found.len()), (6, 7), "{found:?}");
}
