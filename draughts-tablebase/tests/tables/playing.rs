//! The best moves, played out.

use draughts_core::{DrawRules, Game, Role};
use draughts_tablebase::Value;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{TABLES, random_position};

const ROLES: [Role; 2] = [Role::Man, Role::King];

#[test]
fn wins_under_the_rule_are_won_against_perfect_defence() {
    let (mut random, mut won) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    let rules = DrawRules::NONE.with_quiet_limit(Some(TABLES.quiet_limit()));
    while won < 1000 {
        let start = random_position(&mut random, TABLES.pieces_with_distances(), &ROLES);
        // Half of the games start with the counter running.
        let quiet = if won % 2 == 0 { 0 } else { random.random_range(0..TABLES.quiet_limit()) };
        if TABLES.probe_under_rule(&start, quiet).unwrap().value() != Value::Win {
            continue;
        }
        let mut game = Game::with_rules(start, rules, quiet);
        while game.outcome().is_none() {
            let answer = TABLES.probe_under_rule(&game.position(), game.quiet_plies()).unwrap();
            game.play(answer.best_move().unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()), "{start} after {quiet}");
        won += 1;
    }
}

#[test]
fn best_play_takes_exactly_the_plies_given_and_keeps_a_draw() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..500 {
        let start = random_position(&mut random, TABLES.pieces_with_distances(), &ROLES);
        let (answer, mut position) = (TABLES.probe(&start).unwrap(), start);
        for _ in 0..answer.plies().unwrap_or(10) {
            position =
                position.play(TABLES.probe(&position).unwrap().best_move().unwrap()).unwrap();
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        match answer.value() {
            Value::Win => assert_eq!(winner, Some(start.turn()), "{start}"),
            Value::Loss => assert_eq!(winner, Some(!start.turn()), "{start}"),
            Value::Draw => assert_eq!(TABLES.value(&position).unwrap(), Value::Draw, "{start}"),
        }
    }
}
