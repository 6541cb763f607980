//! Values under the draw rule, against a search that carries the counter along.

use std::collections::HashMap;

use draughts_core::{Color, DrawRules, Game, Position, Role};
use draughts_tablebase::{Builder, ErrorKind, Tablebase, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{TABLES, random_position};

/// 1, 0 or -1 for the side to move. It ends because the counter only ever goes
/// back when a man advances or a piece is taken.
pub(crate) fn search(
    position: Position,
    quiet: u32,
    limit: u32,
    seen: &mut HashMap<(Position, u32), i8>,
) -> i8 {
    if !position.has_legal_move() {
        return -1;
    } else if quiet >= limit {
        return 0;
    } else if let Some(&value) = seen.get(&(position, quiet)) {
        return value;
    }
    let mut best = -1;
    for mv in position.legal_moves() {
        if best < 1 {
            let quiet = if mv.is_progress() { 0 } else { quiet + 1 };
            best = best.max(-search(position.play_unchecked(mv), quiet, limit, seen));
        }
    }
    seen.insert((position, quiet), best);
    best
}

fn agrees_with_the_search(limit: u32, roles: &[Role]) {
    let folder = tempfile::tempdir().unwrap();
    let tables = Builder::new(3).quiet_limit(limit).build(&folder, |_| ()).unwrap();
    let (mut random, mut seen, mut spoilt) =
        (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new(), 0);
    for _ in 0..200 {
        let position = random_position(&mut random, 3, roles);
        for quiet in 0..=limit + 1 {
            let answer = tables.probe_under_rule(&position, quiet).unwrap();
            let expected = search(position, quiet, limit, &mut seen);
            assert_eq!(
                answer.value(),
                [Value::Loss, Value::Draw, Value::Win][(expected + 1) as usize],
                "{position} after {quiet}"
            );
            assert_eq!(answer.best_move().is_some(), quiet < limit);
            if let Some(mv) = answer.best_move() {
                let quiet = if mv.is_progress() { 0 } else { quiet + 1 };
                assert_eq!(
                    -search(position.play(mv).unwrap(), quiet, limit, &mut seen),
                    expected,
                    "{position}: {mv}"
                );
                spoilt += u32::from(answer.value() != tables.value(&position).unwrap());
            }
        }
    }
    assert!(spoilt > 100, "the rule has to matter");
}

#[test]
fn kings_under_the_60_ply_rule() {
    agrees_with_the_search(60, &[Role::King]);
}

#[test]
fn kings_under_the_80_ply_rule() {
    agrees_with_the_search(80, &[Role::King]);
}

/// So short that wins are lost even with the counter at zero.
#[test]
fn men_and_kings_under_a_short_rule() {
    agrees_with_the_search(9, &[Role::Man, Role::King]);
}

pub(crate) fn value_of(score: i8) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score + 1) as usize]
}

#[test]
fn a_game_s_limit_applies_whatever_limit_the_tables_have() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let tables = [9, 60].map(|limit| Builder::new(3).quiet_limit(limit).in_memory().unwrap());
    for (limit, roles) in
        [(80, &[Role::King][..]), (20, &[Role::King]), (7, &[Role::Man, Role::King])]
    {
        let rules = DrawRules::NONE.with_quiet_limit(Some(limit));
        let mut seen = HashMap::new();
        let mut spoilt = 0;
        for round in 0..400 {
            let tables = &tables[round % 2];
            let position = random_position(&mut random, 3, roles);
            let quiet = random.random_range(0..=limit);
            let game = Game::with_rules(position, rules, quiet);
            let answer = tables.probe_game(&game).unwrap();
            let expected = value_of(search(position, quiet, limit, &mut seen));
            assert_eq!(answer.value(), expected, "{} under {limit}", game.to_fen());
            spoilt += u32::from(expected != tables.value(&position).unwrap());

            let moves = tables.probe_game_moves(&game).unwrap();
            assert_eq!(moves.len(), game.legal_moves().len());
            assert!(moves.is_sorted_by(|a, b| a.1.value() >= b.1.value()));
            assert_eq!(answer.best_move(), moves.first().map(|&(mv, _)| mv));
            for &(mv, by_move) in &moves {
                let quiet = if mv.is_progress() { 0 } else { quiet + 1 };
                let reply = search(position.play(mv).unwrap(), quiet, limit, &mut seen);
                assert_eq!(by_move.value(), value_of(-reply), "{}: {mv}", game.to_fen());
            }
            if let Some(plies) = answer.plies() {
                let mut game = game;
                while let Some(mv) = tables.probe_game(&game).unwrap().best_move() {
                    game.play(mv).unwrap();
                }
                assert_eq!(game.moves().len(), usize::from(plies), "{position}");
                assert!(game.outcome().unwrap().winner().is_some());
            }
        }
        assert!(spoilt > 20, "the rule has to matter");
    }
}

/// Probes rely on this to answer for one limit from the tables of another.
#[test]
fn no_win_with_four_pieces_needs_more_than_43_quiet_plies() {
    let tables = Builder::new(4).quiet_limit(43).in_memory().unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..5_000 {
        let position = random_position(&mut random, 4, &[Role::Man, Role::King]);
        assert_eq!(
            tables.value_under_rule(&position, 0).unwrap(),
            TABLES.value(&position).unwrap()
        );
    }
}

/// As `search`, but with the game's own rules, repetition included.
fn search_game(game: &mut Game) -> i8 {
    if let Some(outcome) = game.outcome() {
        return if outcome.winner().is_some() { -1 } else { 0 };
    }
    let mut best = -1;
    for mv in game.legal_moves() {
        if best < 1 {
            game.play(mv).unwrap();
            best = best.max(-search_game(game));
            game.undo();
        }
    }
    best
}

#[test]
fn a_game_s_earlier_positions_count_where_repetition_draws() {
    let rules = DrawRules::STANDARD.with_repetition_limit(Some(2));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut settled, mut spoilt) = (0, 0);
    for _ in 0..3_000 {
        let mut game = Game::with_rules(random_position(&mut random, 2, &[Role::King]), rules, 46);
        while let moves @ [_, ..] = &*game.legal_moves()
            && game.moves().len() < 8
        {
            game.play(moves[random.random_range(0..moves.len())]).unwrap();
            if game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        if game.quiet_plies() < 51 || TABLES.value(&game.position()).unwrap() == Value::Draw {
            continue;
        }
        match TABLES.probe_game(&game) {
            Ok(answer) => {
                assert_eq!(answer.value(), value_of(search_game(&mut game)), "{game:?}");
                let by_count = TABLES.value_under_rule(&game.position(), game.quiet_plies());
                settled += 1;
                spoilt += u32::from(answer.value() != by_count.unwrap());
            }
            Err(error) => assert!(matches!(error.kind(), ErrorKind::Unsettled { .. }), "{error}"),
        }
    }
    assert!(settled > 50 && spoilt > 0, "{settled} were settled, and {spoilt} spoilt");
}

#[test]
fn a_resignation_does_not_change_the_value() {
    let mut game = Game::from_fen("W:WK31,K32:BK2").unwrap();
    game.resign(Color::White).unwrap();
    assert_eq!(Tablebase::in_memory().probe_game(&game).unwrap().plies(), Some(33));
}
