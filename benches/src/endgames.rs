//! How quickly the tables answer, and how well the engine plays with them.

use std::{iter::repeat_with, sync::Arc, time::Instant};

use draughts_bot::engine::{Engine, Limits};
use draughts_core::{Color, Game, Piece, Position, Role, Setup, Square};
use draughts_tablebase::{Error, Tablebase, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const PROBES: usize = 5_000_000;

/// Endless seeded positions of this many pieces, in which the side to move has only steps.
fn quiet_positions(pieces: usize) -> impl Iterator<Item = Position> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let attempt = move || {
        let mut setup = Setup::empty();
        setup.set_turn(Color::ALL[random.random_range(0..2)]);
        for _ in 0..pieces {
            let color = Color::ALL[random.random_range(0..2)];
            let role = if random.random() { Role::Man } else { Role::King };
            setup.set(Square::ALL[random.random_range(0..32)], Some(Piece { color, role }));
        }
        Position::try_from(setup).ok()
    };
    repeat_with(attempt).flatten().filter(move |position| {
        position.occupied().len() == pieces
            && !position.must_capture()
            && position.outcome().is_none()
    })
}

/// Probes a second with the most pieces, in four passes. The first also decodes the files.
///
/// # Errors
///
/// The tables cannot be read.
pub fn probe_rates(tables: &Tablebase) -> Result<Vec<f64>, Error> {
    let positions: Vec<_> = quiet_positions(tables.pieces()).take(PROBES).collect();
    let pass = |_| {
        let start = Instant::now();
        for position in &positions {
            std::hint::black_box(tables.value(position)?);
        }
        Ok(PROBES as f64 / start.elapsed().as_secs_f64())
    };
    (0..4).map(pass).collect()
}

/// Plays out endings of three pieces a side that the tables show as won, with the engine and the
/// tables on both sides. Gives the games that were not won within the draw rule.
///
/// # Errors
///
/// The tables have fewer than six pieces, or cannot be read.
pub fn unconverted(tables: Tablebase, games: usize, limits: &Limits) -> Result<Vec<Game>, Error> {
    let (tables, mut engines) = (Arc::new(tables), [Engine::new(), Engine::new()]);
    engines.iter_mut().try_for_each(|engine| engine.set_tables(Some(tables.clone())))?;
    let mut results = Vec::new();
    for start in quiet_positions(6).filter(|p| p.by_color(Color::White).len() == 3) {
        if results.len() == games {
            break;
        } else if tables.value(&start)? == Value::Win {
            let mut game = Game::from_position(start);
            while let Some(mv) =
                engines[game.position().turn() as usize].search(&game, limits).best_move()
            {
                game.play(mv).expect("the engine's move is legal");
            }
            results.push(game);
        }
    }
    results.retain(|game| game.outcome().and_then(|end| end.winner()) != Some(game.start().turn()));
    Ok(results)
}
