//! Whatever is marked exact agrees with tables that were built for the game's own limit.

use std::{collections::HashMap, sync::Arc, time::Duration};

use draughts_bot::engine::{Analysis, Engine, Limits, Signal, Value};
use draughts_core::{Color, DrawRules, Game, Move, Piece, Position, Role, Setup, Square};
use draughts_tablebase::{Builder, Tablebase};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{game, nodes, set_threads};

pub(crate) type Random = Xoshiro256PlusPlus;

fn tables(pieces: usize, limit: u32) -> Arc<Tablebase> {
    Arc::new(Builder::new(pieces).quiet_limit(limit).in_memory().unwrap())
}

/// It has no other tables than these.
pub(crate) fn engine_with(tables: Option<Arc<Tablebase>>) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash(1).unwrap();
    engine.set_small_tables(false);
    engine.set_tables(tables).unwrap();
    engine
}

fn limit(plies: u32) -> DrawRules {
    DrawRules::NONE.with_quiet_limit(Some(plies))
}

pub(crate) fn random_position(random: &mut Random, pieces: usize, kings: f64) -> Position {
    loop {
        let mut setup = Setup::empty();
        setup.set_turn(Color::ALL[random.random_range(0..2)]);
        for _ in 0..pieces {
            let color = Color::ALL[random.random_range(0..2)];
            let role = if random.random_bool(kings) { Role::King } else { Role::Man };
            setup.set(Square::ALL[random.random_range(0..32)], Some(Piece { color, role }));
        }
        match Position::try_from(setup) {
            Ok(position) if position.outcome().is_none() => return position,
            _ => {}
        }
    }
}

/// A search of some lines on some threads, cut short by its nodes, its time or a stop.
fn random_search(random: &mut Random, engine: &mut Engine, game: &Game) -> Analysis {
    let (signal, stop_at) = (Signal::new(), random.random_range(0..12));
    let most = 1 << random.random_range(0..13);
    let mut limits = nodes(random.random_range(0..=most)).lines(random.random_range(0..4));
    if random.random_bool(0.1) {
        limits = limits.time(Duration::ZERO);
    }
    if stop_at == 0 {
        signal.stop();
    }
    set_threads(engine, if random.random_bool(0.1) { 3 } else { 1 });
    engine.search_until(
        game,
        &limits.signal(signal.clone()),
        |report| {
            if report.depth() == stop_at {
                signal.stop();
            }
        },
        || false,
    )
}

/// Checks each exact line against `truth`, and counts them.
#[track_caller]
fn check(analysis: &Analysis, game: &Game, mut truth: impl FnMut(&Game) -> Value) -> usize {
    let context = format!("{} in {game:?}: {analysis:?}", game.position());
    if let Some(value) = analysis.best_line().proved() {
        assert_eq!(value, truth(game), "{context}");
    }
    let proved = analysis.lines().iter().filter_map(|line| Some((line.moves()[0], line.proved()?)));
    let agrees = |(mv, value): (Move, Value)| {
        let mut after = game.clone();
        after.play(mv).unwrap();
        assert_eq!(value, -truth(&after), "{mv} at {context}");
    };
    proved.map(agrees).count()
}

#[test]
fn what_is_exact_agrees_with_tables_for_the_game_s_limit() {
    let mut random = Random::seed_from_u64(16);
    let given = [None, Some(tables(3, 9)), Some(tables(4, 20)), Some(tables(4, 60))];
    let mut engines = given.map(engine_with);
    for plies in [1, 5, 12, 20, 37, 50, 60, 80] {
        let (oracle, mut proved) = (tables(4, plies), 0);
        // Under a tighter limit, this engine would solve the very tables of the oracle.
        engines[0].set_small_tables(plies >= 50);
        let truth =
            |game: &Game| oracle.value_under_rule(&game.position(), game.quiet_plies()).unwrap();
        for _ in 0..500 {
            let (pieces, engine) = (random.random_range(2..=4), random.random_range(0..4));
            let position = random_position(&mut random, pieces, 0.7);
            // The same position again, so that what the hash table kept is put to the test.
            for _ in 0..3 {
                let game = Game::with_rules(position, limit(plies), random.random_range(0..plies));
                let analysis = random_search(&mut random, &mut engines[engine], &game);
                proved += check(&analysis, &game, truth);
            }
        }
        assert!(proved > 500, "{proved} proofs under a limit of {plies}");
    }
}

#[test]
fn what_thirty_two_threads_prove_agrees_with_the_tables() {
    let (mut random, mut engine) = (Random::seed_from_u64(32), engine_with(None));
    set_threads(&mut engine, 32);
    let (oracle, mut proved) = (tables(4, 60), 0);
    let truth =
        |game: &Game| oracle.value_under_rule(&game.position(), game.quiet_plies()).unwrap();
    for _ in 0..60 {
        let position = random_position(&mut random, 4, 0.5);
        let game = Game::with_rules(position, limit(60), random.random_range(0..60));
        proved += check(&engine.search(&game, &Limits::new().depth(10).lines(3)), &game, truth);
    }
    assert!(proved > 10, "{proved} proofs");
}

/// The rows of the manual's table of evidence, with a search too short to add anything.
#[test]
fn tables_prove_all_that_the_manual_promises() {
    let mut random = Random::seed_from_u64(26);
    let all = [12, 20, 43, 60].map(|plies| tables(3, plies));
    for (given, oracle) in all.iter().flat_map(|given| all.iter().map(move |it| (given, it))) {
        let (theirs, ours) = (given.quiet_limit(), oracle.quiet_limit());
        let mut engine = engine_with(Some(given.clone()));
        for lines in [1, 9].repeat(100) {
            let (position, left) =
                (random_position(&mut random, 3, 0.8), random.random_range(1..=ours));
            let game = Game::with_rules(position, limit(ours), ours - left);
            let truth = oracle.value_under_rule(&position, ours - left).unwrap();
            let by_theirs = given.value_under_rule(&position, theirs.saturating_sub(left)).unwrap();
            let is_short =
                given.plies_to_end(&position).unwrap().is_some_and(|it| u32::from(it) <= left);
            let is_promised = ours == theirs
                || ours.min(theirs) >= 43 && left <= theirs
                || ours > theirs && by_theirs != Value::Draw
                || ours < theirs && (by_theirs == Value::Draw || is_short);

            let analysis = engine.search(&game, &Limits::new().depth(1).lines(lines));
            let (best, context) =
                (analysis.best_line(), format!("{theirs}: {game:?} {analysis:?}"));
            assert!(
                !is_promised || best.proved() == Some(truth) && analysis.is_from_tables(),
                "{context}"
            );
            check(&analysis, &game, |it| {
                oracle.value_under_rule(&it.position(), it.quiet_plies()).unwrap()
            });
            // Proved or not, a result is the one with no draw rule, and a length is that of its line.
            for line in analysis.lines() {
                let after = position.play_unchecked(line.moves()[0]);
                let (score, free) = (line.score(), -given.value(&after).unwrap());
                assert!(!score.is_win() || free == Value::Win, "{context}");
                assert!(!score.is_loss() || free == Value::Loss, "{context}");
                let plies = score.plies();
                let quickest = given.plies_to_end(&after).unwrap().map(|it| it + 1);
                assert!(
                    plies.is_none()
                        || plies >= quickest
                            && plies == Some(line.moves().len() as u16)
                            && line.proved().is_some(),
                    "{context}"
                );
            }
            if is_short && lines == 1 {
                let plies = best.score().plies();
                assert_eq!(plies, given.plies_to_end(&position).unwrap(), "{context}");
            }
        }
    }
}

/// The least and the most that a position is worth, by these plies, the captures after them, and the tables.
fn bounds(game: &Game, plies: u32, tables: &Tablebase) -> (Value, Value) {
    let position = game.position();
    let known = match game.outcome() {
        Some(outcome) => Some(outcome.winner().map_or(Value::Draw, |_| Value::Loss)),
        None => tables.value_under_rule(&position, game.quiet_plies()).ok(),
    };
    if known.is_some() || plies == 0 && !position.must_capture() {
        return (known.unwrap_or(Value::Loss), known.unwrap_or(Value::Win));
    }
    game.legal_moves().iter().fold((Value::Loss, Value::Loss), |(least, most), &mv| {
        let mut after = game.clone();
        after.play(mv).unwrap();
        let reply = bounds(&after, plies.saturating_sub(1), tables);
        (least.max(-reply.1), most.max(-reply.0))
    })
}

#[test]
fn the_search_finds_what_the_tables_show_a_few_plies_on() {
    let (mut random, given) = (Random::seed_from_u64(5), tables(3, 60));
    let (mut engine, mut found) = (engine_with(Some(given.clone())), [0; 3]);
    for _ in 0..3_000 {
        let position = random_position(&mut random, 4, 0.6);
        // First with all the quiet plies left, which the hash table must not remember.
        for passed in [0, random.random_range(0..60)] {
            let game = Game::with_rules(position, limit(60), passed);
            let (value, most) = bounds(&game, 2, &given);
            if value == most && !given.covers(&position) {
                // The search is selective, so it gets plies to spare.
                let best = engine.search(&game, &Limits::new().depth(10)).best_line().clone();
                let is_found = best.proved().is_some() && best.proved() == Some(value)
                    || value == Value::Draw && best.score().estimate() == Some(0);
                assert!(is_found, "{value:?} in {game:?}: {best:?}");
                found[value as usize] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count > 20), "{found:?}");
}

#[test]
fn the_search_alone_proves_a_short_win_and_then_stops() {
    let (mut random, oracle) = (Random::seed_from_u64(7), tables(3, 60));
    let (mut engine, mut proved) = (engine_with(None), 0);
    for rules in [DrawRules::STANDARD, DrawRules::NONE].repeat(400) {
        let position = random_position(&mut random, 3, 0.5);
        let quickest = oracle.plies_to_end(&position).unwrap();
        let analysis = match quickest {
            Some(..=7) => engine.search(&Game::with_rules(position, rules, 0), &nodes(1_000_000)),
            _ => engine.search(&Game::with_rules(position, rules, 0), &Limits::new().depth(1)),
        };
        let (best, context) = (analysis.best_line(), format!("{position}: {analysis:?}"));
        let plies = best.score().plies();
        assert_eq!(best.proved().is_some(), plies.is_some(), "{context}");
        if quickest.is_some_and(|plies| plies <= 7) {
            assert_eq!(
                (best.proved(), plies),
                (oracle.value(&position).ok(), quickest),
                "{context}"
            );
            assert!(analysis.depth() < 30, "{context}");
            proved += 1;
        }
    }
    assert!(proved > 50, "{proved}");
}

#[test]
fn a_win_that_the_tables_limit_leaves_open_is_shown_but_not_proved() {
    // It takes 33 plies, so tables for 12 cannot tell whether 20 are enough. They are not.
    let (mut engine, won) = (engine_with(Some(tables(3, 12))), "W:WK31,K32:BK2".parse().unwrap());
    let best = engine.search(&Game::with_rules(won, limit(20), 0), &nodes(100)).best_line().clone();
    assert_eq!((best.verdict().as_str(), best.proved()), ("win", None));
    let best =
        engine.search(&Game::with_rules(won, limit(20), 10), &nodes(100)).best_line().clone();
    assert!(!best.score().is_win());

    let free = engine.search(&Game::with_rules(won, DrawRules::NONE, 0), &nodes(100));
    assert_eq!(free.best_line().verdict(), "win in 33 (exact)");
    let drawn = engine.search(&game("W:WK25:BK4"), &nodes(100));
    assert_eq!(drawn.best_line().verdict(), "draw (exact)");
}

#[test]
fn an_open_result_beyond_an_exchange_is_shown_for_the_right_side() {
    let oracle = tables(3, 20);
    let (mut random, given) = (Random::seed_from_u64(9), tables(3, 4));
    let (mut engine, mut found) = (engine_with(Some(given.clone())), [0; 2]);
    let forced = |position: Position| match *position.legal_moves() {
        [only] => Some(position.play_unchecked(only)),
        _ => None,
    };
    for _ in 0..100_000 {
        let position = random_position(&mut random, 5, 0.6);
        // The root's own moves are probed apart from the search.
        let outside = forced(position).filter(|next| !given.covers(next));
        let Some(after) = outside.and_then(forced) else { continue };
        let Ok(value @ (Value::Win | Value::Loss)) = given.value(&after) else { continue };
        let is_long = given.plies_to_end(&after).unwrap() > Some(20);
        let is_open = given.value_under_rule(&after, 0).unwrap() == Value::Draw;
        if is_long && is_open {
            let game = Game::with_rules(position, limit(20), 0);
            let best = engine.search(&game, &Limits::new().depth(4)).best_line().clone();
            let shown = if value == Value::Win { "win" } else { "loss" };
            if let Some(proved) = best.proved() {
                assert_eq!(proved, oracle.value_under_rule(&after, 0).unwrap(), "{position}");
            } else {
                assert_eq!(best.verdict(), shown, "{position}");
                found[usize::from(value == Value::Win)] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count > 5), "{found:?}");
}

#[test]
fn positions_that_lie_behind_a_win_do_not_spoil_its_proof() {
    let (oracle, rules) = (tables(3, 60), DrawRules::STANDARD.with_repetition_limit(Some(2)));
    let mut engine = engine_with(Some(oracle.clone()));
    let mut game = Game::with_rules("W:WK31,K32:BK2".parse().unwrap(), rules, 0);
    for plies in (1..=33).rev() {
        let score = engine.search(&game, &nodes(1)).score();
        assert_eq!(score.plies(), Some(plies));
        game.play(oracle.probe(&game.position()).unwrap().best_move().unwrap()).unwrap();
    }
}

#[test]
fn only_a_small_ending_under_a_tight_limit_waits_for_solving() {
    let waits = |fen, plies, limits: Limits, given| {
        let game = Game::with_rules(game(fen).position(), limit(plies), 0);
        let (mut engine, mut waits) = (engine_with(given), false);
        engine.set_small_tables(true);
        engine.prepare(&game, &limits, || waits = true);
        waits
    };
    let (three, second) = ("W:W21,22:B1", Duration::from_secs(1));
    assert!(waits(three, 1, Limits::new(), None));
    assert!(waits(three, 1, Limits::new(), Some(tables(3, 2))));
    assert!(!waits(three, 1, Limits::new(), Some(tables(3, 1))));
    assert!(!waits(three, 43, Limits::new(), None));
    assert!(!waits("W:W21-23:B1,2", 1, Limits::new(), None));
    assert!(!waits(three, 1, Limits::new().clock(second), None));
    assert!(!waits(three, 1, Limits::new().time(second).to_play(), None));
}

/// Minimax over whole games. A line that returns to a position of its own gains nothing,
/// so of the history only the positions that draw at their next return matter.
fn minimax(
    position: Position,
    left: u32,
    drawing: &[Position],
    (oracle, seen): (&Tablebase, &mut HashMap<(Position, u32), Value>),
) -> Value {
    if let Some(&value) = seen.get(&(position, left)) {
        return value;
    }
    let mut best = Value::Loss;
    for mv in position.legal_moves() {
        let after = position.play_unchecked(mv);
        best = best.max(if mv.is_progress() || !after.has_legal_move() {
            -oracle.value_under_rule(&after, 0).unwrap()
        } else if left == 1 || drawing.contains(&after) {
            Value::Draw
        } else {
            -minimax(after, left - 1, drawing, (oracle, seen))
        });
    }
    seen.insert((position, left), best);
    best
}

#[test]
fn what_is_exact_holds_under_a_rule_of_repetition() {
    let (mut random, oracle) = (Random::seed_from_u64(3), tables(3, 24));
    let mut engines = [None, Some(oracle.clone()), Some(tables(3, 60))].map(engine_with);
    let (mut proved, mut spoilt) = (0, 0);
    for round in 0..300 {
        let times = 2 + round / 150;
        let start = random_position(&mut random, 3, 0.9);
        let mut game = Game::with_rules(start, limit(24).with_repetition_limit(Some(times)), 0);
        while let [.., _] = *game.legal_moves() {
            let mut truth = |game: &Game| match game.outcome() {
                Some(outcome) => outcome.winner().map_or(Value::Draw, |_| Value::Loss),
                None => {
                    let mut drawing = game.positions().to_vec();
                    let count =
                        |of: &Position| game.positions().iter().filter(|&p| p == of).count();
                    drawing.retain(|position| count(position) + 1 == times as usize);
                    let (left, seen) = (24 - game.quiet_plies(), &mut HashMap::new());
                    minimax(game.position(), left, &drawing, (&oracle, seen))
                }
            };
            if game.quiet_plies() >= 12 {
                let analysis = random_search(&mut random, &mut engines[round as usize % 3], &game);
                proved += check(&analysis, &game, &mut truth);
                let plain = oracle.value_under_rule(&game.position(), game.quiet_plies());
                spoilt += usize::from(plain.unwrap() != truth(&game));
            }
            // Often the move that leads back, and else often the best, which is then spoilt.
            let (moves, position) = (game.legal_moves(), game.position());
            let back = moves.iter().copied().find(|&mv| {
                let after = position.play_unchecked(mv);
                game.positions().iter().filter(|&&p| p == after).count() + 2 == times as usize
                    && !mv.is_progress()
            });
            let best = oracle.probe(&position).unwrap().best_move();
            let any = moves[random.random_range(0..moves.len())];
            game.play([back, best, None][random.random_range(0..3)].unwrap_or(any)).unwrap();
        }
    }
    assert!(proved > 300 && spoilt > 0, "{proved} proofs, {spoilt} wins spoilt");
}

#[test]
fn a_search_that_is_cut_short_claims_no_loss_for_moves_it_has_not_seen() {
    let won = game("W:WK14,K18,K27:BK6,K29");
    for count in 0..200 {
        assert!(!engine_with(None).search(&won, &nodes(count)).score().is_loss(), "{count}");
    }
}

#[test]
fn tables_of_another_limit_prove_what_they_can() {
    let mut engine = engine_with(Some(tables(4, 60)));
    let mut proved = |rules, passed| {
        let game = Game::with_rules("W:WK31,K32:BK2".parse().unwrap(), rules, passed);
        engine.search(&game, &nodes(100)).best_line().proved()
    };
    // It takes 33 plies, and only the last is a capture.
    assert_eq!(proved(limit(12), 0), Some(Value::Draw));
    assert_eq!(proved(limit(33), 0), Some(Value::Win));
    assert_eq!(proved(DrawRules::TOURNAMENT, 47), Some(Value::Win));
    assert_eq!(proved(DrawRules::TOURNAMENT, 68), Some(Value::Draw));
}

#[test]
fn small_endings_are_exact_under_any_limit_unless_they_are_turned_off() {
    let (mut engine, mut announced) = (engine_with(None), 0);
    let at = |rules| Game::with_rules("W:WK31,K32:BK2".parse().unwrap(), rules, 0);
    assert_eq!(engine.search(&at(DrawRules::STANDARD), &nodes(9)).best_line().proved(), None);
    engine.set_small_tables(true);
    for (rules, value) in [
        (DrawRules::STANDARD, Value::Win),
        (DrawRules::NONE, Value::Win),
        (limit(1_000), Value::Win),
        (limit(12), Value::Draw),
    ] {
        engine.prepare(&at(rules), &nodes(9), || announced += 1);
        let analysis = engine.search(&at(rules), &nodes(9));
        assert!(analysis.best_line().proved() == Some(value) && analysis.is_from_tables());
    }
    assert_eq!(announced, 1);
    engine.set_tables(Some(tables(4, 9))).unwrap();
    let despite_the_given = engine.search(&at(DrawRules::STANDARD), &nodes(9));
    assert_eq!(despite_the_given.best_line().proved(), Some(Value::Win));
}

#[test]
fn the_first_depth_is_finished_with_no_time_and_after_a_stop() {
    let signal = Signal::new();
    signal.stop();
    let (zero, none) = (Duration::ZERO, Limits::new);
    for limits in [none().time(zero), none().clock(zero), none().signal(signal)] {
        let analysis = engine_with(None).search(&game("W:WK22:BK13"), &limits);
        assert!(analysis.depth() == 1 && !analysis.score().is_loss());
    }
}

#[test]
fn under_a_rule_of_repetition_the_side_ahead_does_not_go_back() {
    let rules = DrawRules::STANDARD.with_repetition_limit(Some(3));
    for given in [None, Some(tables(3, 60))] {
        let mut engine = engine_with(given);
        let mut game = Game::with_rules("W:WK29,K32:BK1".parse().unwrap(), rules, 0);
        let first = engine.search(&game, &nodes(5_000)).best_move().unwrap();
        for text in [&first.to_string(), "1-5", &format!("{}-{}", first.to(), first.from()), "5-1"]
        {
            game.play(game.parse_move(text).unwrap()).unwrap();
        }
        engine.clear();
        let again = engine.search(&game, &nodes(5_000));
        assert!(again.best_move() != Some(first) && again.score().estimate() != Some(0));
    }
}
