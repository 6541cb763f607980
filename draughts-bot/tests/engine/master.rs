use std::collections::HashSet;

use draughts_bot::{Opponent, Strength, engine::Master};
use draughts_core::{Color, Game, Move};
use draughts_tablebase::Builder;

use crate::game;

fn opening(strength: Strength, seed: u64) -> Vec<Move> {
    let (mut game, mut master) = (Game::new(), Master::new(strength, seed));
    (0..6).for_each(|_| game.play(master.choose(&game).unwrap()).unwrap());
    game.moves().to_vec()
}

#[test]
fn a_seed_repeats_its_game_and_others_vary() {
    for &strength in Strength::ALL {
        assert_eq!(opening(strength, 1), opening(strength, 1));
        assert!((0..4).map(|seed| opening(strength, seed)).collect::<HashSet<_>>().len() > 1);
    }
}

#[test]
fn no_strength_throws_away_its_last_piece() {
    let game = game("W:WK22:BK13");
    for seed in 0..10 {
        assert_ne!(Master::new(Strength::One, seed).choose(&game), game.parse_move("22-18").ok());
    }
    assert_eq!(Master::new(Strength::Three, 0).choose(&crate::game("B:W5:B")), None);
}

#[test]
fn every_strength_wins_two_kings_against_one_from_the_best_defence() {
    let tables = Builder::new(3).in_memory().unwrap();
    for (seed, &strength) in (0..).zip(Strength::ALL) {
        for fen in ["B:WK27,K32:BK2", "W:WK29,K32:BK4", "W:WK1:BK9,K24", "B:WK29:BK1,K2"] {
            let (mut game, mut master) = (game(fen), Master::new(strength, seed));
            let leader = Color::ALL.into_iter().find(|&it| game.position().by_color(it).len() == 2);
            while game.outcome().is_none() {
                let mv = match Some(game.position().turn()) == leader {
                    true => master.choose(&game),
                    false => tables.probe(&game.position()).unwrap().best_move(),
                };
                game.play(mv.unwrap()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), leader, "{strength:?} {fen}");
        }
    }
}

#[test]
fn opponents_are_read_by_their_names() {
    let names = ["easy", "medium", "hard", "master-1", "master-2", " MASTER-3"];
    assert_eq!(names.map(|name| name.parse::<Opponent>().unwrap()), Opponent::ALL);
    assert!("master-4".parse::<Opponent>().is_err());
}
