//! Alpha-beta finds what plain minimax finds.

use draughts_bot::{Score, evaluate, search, search_with};
use draughts_core::{Color, DrawRules, Game, Position};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    game,
    minimax::{material, minimax, score_after},
};

const ENDINGS: &[&str] = &[
    "W:WK32,K27:BK1",
    "B:WK14,K19:BK4",
    "W:WK30,21:BK2,K7,12",
    "B:WK10,K27,29:BK13,K14",
    "W:W17,22,K9:B4,7,25",
];

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Plays the chosen moves, leaving out any that would end the game.
fn play_on(mut game: Game, choices: Vec<Index>) -> Game {
    for choice in choices {
        let mut moves = game.legal_moves();
        moves.sort();
        game.play(*choice.get(&moves)).unwrap();
        if game.outcome().is_some() {
            game.undo();
        }
    }
    game
}

fn from_the_start() -> impl Strategy<Value = Game> {
    vec(any::<Index>(), 0..90).prop_map(|choices| play_on(Game::new(), choices))
}

fn endings(rules: DrawRules, quiet_plies: u32) -> impl Strategy<Value = Game> {
    (select(ENDINGS), vec(any::<Index>(), 0..10)).prop_map(move |(fen, choices)| {
        play_on(Game::with_rules(fen.parse().unwrap(), rules, quiet_plies), choices)
    })
}

fn near_the_draw_rule() -> impl Strategy<Value = Game> {
    endings(DrawRules::STANDARD, 52)
}

fn with_repetition() -> impl Strategy<Value = Game> {
    (2..4u32).prop_flat_map(|times| endings(DrawRules::NONE.with_repetition_limit(Some(times)), 0))
}

fn assert_equals_minimax(game: &Game) {
    assert_eq!(evaluate(&game.position()), material(&game.position()));
    for depth in [3, 6] {
        let result = search(game, depth);
        assert_eq!((result.score(), result.best_moves().to_vec()), minimax(game, depth));

        let (mut end, plies) = (game.clone(), result.line().len() as u8);
        result.line().iter().for_each(|&mv| end.play(mv).unwrap());
        assert_eq!(result.line()[0], result.best_moves()[0]);
        assert!(plies == depth || (plies < depth && end.outcome().is_some()));
        assert_eq!(score_after(&end, plies), result.score());
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn it_equals_minimax_in_games_from_the_start(game in from_the_start()) {
        assert_equals_minimax(&game);
    }

    #[test]
    fn it_equals_minimax_near_the_draw_rule(game in near_the_draw_rule()) {
        assert_equals_minimax(&game);
    }

    #[test]
    fn it_equals_minimax_with_repetition(game in with_repetition()) {
        assert_equals_minimax(&game);
    }
}

#[test]
fn the_draw_rules_matter_in_the_generated_endings() {
    for games in [near_the_draw_rule().boxed(), with_repetition().boxed()] {
        let mut runner = TestRunner::new(config(100));
        let changed = (0..100).filter(|_| {
            let game = games.new_tree(&mut runner).unwrap().current();
            minimax(&game, 3) != minimax(&Game::with_rules(game.position(), DrawRules::NONE, 0), 3)
        });
        assert!(changed.count() >= 5);
    }
}

#[track_caller]
fn assert_best(game: &Game, depth: u8, score: Score, moves: &[&str]) {
    let result = search(game, depth);
    assert_eq!(result.score(), score);
    assert_eq!(result.best_moves().iter().map(ToString::to_string).collect::<Vec<_>>(), moves);
}

fn after(game: &Game, text: &str) -> Game {
    let mut game = game.clone();
    game.play(game.parse_move(text).unwrap()).unwrap();
    game
}

#[test]
fn a_quicker_win_is_better() {
    // 26-29 blocks the last man. 26-21 lets it be crowned, and takes it two plies later.
    let game = game("W:WK26,K30:B25");
    assert_eq!(search(&after(&game, "26-21"), 5).score(), Score::loss_in(4));
    assert_best(&game, 6, Score::win_in(1), &["26-29"]);
}

#[test]
fn a_slower_loss_is_better() {
    // On 18 the man is taken at once. On 19 it is met by 21-26, and lost a move later.
    let game = game("B:WK21,K27:B14");
    assert_eq!(search(&after(&game, "14-18"), 5).score(), Score::win_in(1));
    assert_best(&game, 6, Score::loss_in(4), &["14-19"]);
}

#[test]
fn a_side_with_no_move_has_lost_at_the_horizon_too() {
    assert_best(&game("W:WK26:B25"), 1, Score::win_in(1), &["26-29"]);
}

#[test]
fn a_capture_beyond_the_horizon_is_missed() {
    let game = game("W:W22:B14");
    assert_best(&game, 1, Score::DRAW, &["22-18", "22-19"]);
    assert_best(&game, 2, Score::loss_in(2), &["22-18", "22-19"]);
}

#[test]
fn a_line_that_meets_the_draw_rule_scores_zero_unless_it_wins() {
    let late = |fen: &str| Game::with_rules(fen.parse().unwrap(), DrawRules::STANDARD, 59);
    assert_best(&late("W:WK32:BK1,K2"), 3, Score::DRAW, &["32-28"]);
    assert_best(&late("W:WK32,24:BK1"), 3, Score::from_estimate(105), &["24-20"]);
    assert_best(&late("W:WK26:B25"), 3, Score::win_in(1), &["26-29"]);
}

#[test]
fn a_finished_game_or_no_depth_gives_a_score_and_no_move() {
    assert_best(&game("B:W29:B25"), 6, Score::loss_in(0), &[]);
    assert_best(&game("W:WK30:B1"), 0, Score::from_estimate(80), &[]);
    let mut resigned = Game::new();
    resigned.resign(Color::Black).unwrap();
    assert_best(&resigned, 6, Score::win_in(0), &[]);
}

#[test]
fn no_evaluation_of_ones_own_outweighs_a_win() {
    let result = search_with(&game("W:WK26:B25"), 1, |_: &Position| i32::MIN);
    assert_eq!(result.score(), Score::win_in(1));
}

#[test]
fn the_nodes_are_the_positions_visited() {
    assert_eq!([0, 1].map(|depth| search(&Game::new(), depth).nodes()), [1, 1 + 7]);
    // The published perft counts, which a search without cut-offs would visit.
    let whole_tree = 1 + 7 + 49 + 302 + 1469 + 7361 + 36_473;
    assert!(search(&Game::new(), 6).nodes() < whole_tree / 10);
}

/// Alpha-beta that tries the moves as they are listed, and counts the positions it visits.
fn unordered(position: Position, depth: u8, mut alpha: i32, beta: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    if depth == 0 {
        return material(&position);
    }
    for mv in position.legal_moves() {
        alpha = alpha.max(-unordered(position.play_unchecked(mv), depth - 1, -beta, -alpha, nodes));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn trying_the_last_best_move_first_saves_work() {
    let (mut runner, mut ordered, mut plain) = (TestRunner::new(config(100)), 0, 0);
    for _ in 0..100 {
        let game = from_the_start().new_tree(&mut runner).unwrap().current();
        ordered += search(&game, 6).nodes();
        // Like the search, this scores every move that ties with the best.
        let (mut moves, mut best) = (game.legal_moves(), -1_000_000);
        moves.sort();
        for mv in moves {
            let next = game.position().play_unchecked(mv);
            best = best.max(-unordered(next, 5, -1_000_000, 1 - best, &mut plain));
        }
    }
    assert!(ordered < plain * 9 / 10, "{ordered} against {plain}");
}
