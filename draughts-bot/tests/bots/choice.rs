//! Which move a bot picks.

use std::collections::BTreeMap;

use draughts_bot::{Bot, Level};
use draughts_core::{Color, DrawRules, Game, Move};

use crate::{game, minimax::minimax, xoshiro::Xoshiro};

/// The moves among which a level chooses, sorted.
fn candidates(level: Level, game: &Game) -> Vec<Move> {
    match level {
        Level::Easy => {
            let mut moves = game.legal_moves().to_vec();
            moves.sort();
            moves
        }
        Level::Medium => minimax(game, 3).1,
        Level::Hard => minimax(game, 6).1,
        _ => unreachable!("{level} is not described here"),
    }
}

#[test]
fn the_seed_decides_the_whole_game() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for seed in [0, 7, u64::MAX] {
            let (mut bot, mut random) = (Bot::new(level, seed), Xoshiro::new(seed));
            let mut game = Game::new();
            while game.outcome().is_none() {
                let moves = candidates(level, &game);
                let expected = moves[random.below(moves.len())];
                assert_eq!(bot.choose(&game), Some(expected), "{level}, seed {seed}");
                game.play(expected).unwrap();
            }
        }
    }
}

/// Each move is due 400 times, give or take four standard deviations of under 20.
#[track_caller]
fn assert_uniform(level: Level, game: &Game, moves: &[&str]) {
    let mut counts = BTreeMap::new();
    for seed in 0..400 * moves.len() as u64 {
        let mv = Bot::new(level, seed).choose(game).unwrap();
        *counts.entry(mv.to_string()).or_insert(0) += 1;
    }
    assert_eq!(counts.keys().collect::<Vec<_>>(), moves);
    assert!(counts.values().all(|count| (320..=480).contains(count)), "{level}: {counts:?}");
}

#[test]
fn easy_is_uniform_over_the_legal_moves_even_with_a_win_among_them() {
    assert_uniform(Level::Easy, &game("W:WK26:B25"), &["26-21", "26-22", "26-29", "26-30"]);
}

#[test]
fn equally_good_moves_are_chosen_uniformly() {
    // The kings are too far apart for either to be lost within six plies.
    for level in [Level::Medium, Level::Hard] {
        assert_uniform(level, &game("W:WK28:BK1"), &["28-23", "28-24", "28-31", "28-32"]);
    }
}

#[test]
fn there_is_no_move_once_the_game_is_over() {
    let drawn = Game::with_rules("W:WK32:BK1".parse().unwrap(), DrawRules::STANDARD, 60);
    let mut resigned = Game::new();
    resigned.resign(Color::Black).unwrap();
    for game in [game("B:W5:B"), game("W:W5:B"), game("B:W29:B25"), drawn, resigned] {
        for &level in Level::ALL {
            assert_eq!(Bot::new(level, 1).choose(&game), None, "{level}: {game:?}");
        }
    }
}
