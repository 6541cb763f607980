//! Solving and checking problems, against the endgame tables.

use draughts_bot::engine::{Engine, Limits, Value};
use draughts_core::{Color, DrawRules, Game, Position};
use draughts_pdn::PdnGame;
use draughts_review::{Finding, FindingKind, Solution, check_problem, has_solution};
use draughts_tablebase::Tablebase;

fn limits() -> Limits {
    Limits::new().nodes(40_000)
}

fn solve(game: &Game) -> Solution {
    Solution::of(game, &mut Engine::new(), &limits(), || false)
}

fn check(problem: &PdnGame, rules: Option<DrawRules>) -> Vec<Finding> {
    check_problem(problem, rules, &mut Engine::new(), &limits(), || false)
}

fn findings(problem: &str) -> Vec<(FindingKind, String)> {
    let problem = problem.parse().unwrap();
    let found = check(&problem, None);
    found.iter().map(|finding| (finding.kind(), finding.proof().first_move().to_string())).collect()
}

#[test]
fn a_solution_has_every_defence_and_keeps_the_win_within_its_size() {
    for fen in ["W:W20,24,28:B11,12", "W:WK31,K32:BK2", "W:WK9,K28,K32:BK1,K27"] {
        let game = Game::from_fen(fen).unwrap();
        let solution = solve(&game);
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
fn a_line_ends_as_soon_as_the_gain_is_plain_or_else_says_why() {
    let lead = |position: Position| {
        position.by_color(Color::White).len() as i32 - position.by_color(Color::Black).len() as i32
    };
    for fen in ["W:WK1,K3,16:B6,K10,14", "W:W20,24,28:B11,12", "W:WK9,K28,K32:BK1,K27"] {
        let game = Game::from_fen(fen).unwrap();
        let solution = solve(&game);
        let pdn = solution.pdn();
        for node in pdn.nodes() {
            let position = node.position();
            let is_plain = lead(position) > lead(game.position()).max(0)
                && position.turn() == Color::Black
                && !position.must_capture();
            let is_silent_end = node.next().is_none() && node.comments().next().is_none();
            assert_eq!(is_silent_end, is_plain || position.outcome().is_some(), "{position}");
            assert!(node.nesting() == 0 || pdn.game_at(node).moves().len() <= 14, "{pdn}");
        }
        assert!(pdn.main_line().all(|node| node.comments().next().is_none()), "{pdn}");
    }
}

#[test]
fn the_main_line_of_a_solution_has_the_longest_defence() {
    let game = Game::from_fen("W:WK31,K32:BK2").unwrap();
    let solution = solve(&game);
    let plies = Tablebase::built_in().plies_to_end(&game.position()).unwrap().unwrap();
    assert_eq!(solution.pdn().moves().count(), usize::from(plies));
    assert!(solution.pdn().nodes().any(|node| node.nesting() > 0 && node.next().is_some()));
}

#[test]
fn a_solution_has_the_proved_result_and_no_other() {
    let result = |fen| {
        let game = Game::from_fen(fen).unwrap();
        solve(&game).pdn().result().to_string()
    };
    let fens = ["W:WK26:B25", "B:WK26:B21", "W:WK22:BK13", "W:W21-32:B1-12"];
    assert_eq!(fens.map(result), ["1-0", "1-0", "1/2-1/2", "*"]);
}

#[test]
fn a_finding_says_where_its_move_is_and_what_it_misses() {
    let problem = "[FEN \"B:WK26:B21\"] 1... 21-25 2. 26-30 1-0".parse().unwrap();
    assert!(has_solution(&problem));
    let found = check(&problem, None);
    let refuted = found.iter().find(|it| it.kind().name() == "refuted").unwrap();
    assert_eq!(refuted.after(), Vec::from_iter(problem.moves().take(1)));
    assert!(refuted.to_string().starts_with("after 21-25, 26-30 is refuted, and does not win: "));
}

#[test]
fn a_problem_is_checked_under_the_given_rules_or_else_its_own() {
    // White cannot force a capture within 20 plies, but can within 40.
    let is_refuted = |tags: &str, rules| {
        let problem = format!("{tags} [FEN \"W:WK31,K32:BK2\"] 1. 31-27 1-0").parse().unwrap();
        check(&problem, rules).iter().any(|it| it.kind() == FindingKind::Refuted)
    };
    for tags in ["[QuietLimit \"20\"]", "[QuietPlies \"40\"]"] {
        assert!(is_refuted(tags, None) && !is_refuted(tags, Some(DrawRules::TOURNAMENT)), "{tags}");
    }
    assert!(!is_refuted("", None));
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
    assert!(drawn.contains(&(FindingKind::SecondSolution, "22-26".into())), "{drawn:?}");
    assert_eq!(findings("W:W25,K29,K32:BK20,K21\nIl Bianco muove e patta.\n32-28"), []);
    assert_eq!(findings("B:WK26:B21\nIl Nero muove e il Bianco vince: 21-25, 26-29"), []);
    assert!(!has_solution(&"[FEN \"W:WK31,K32:BK2\"] 1. 31-27 0-1".parse().unwrap()));
}

#[test]
fn the_line_of_a_second_solution_does_not_come_back_to_the_first() {
    let problem: PdnGame = "[FEN \"W:WK14:BK1\"] 1. 14-10 1-5 2. 10x1 1-0".parse().unwrap();
    let found = check(&problem, None);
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
    let found = check(&problem, None);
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
