//! Times one thread probing random quiet positions with the most pieces that a
//! folder's tables hold. The first pass also reads and decodes the files.
//!
//! `cargo run --release -p draughts-tablebase --example probe_rate FOLDER`

use std::{error::Error, time::Instant};

use draughts_core::{Color, Piece, Position, Role, Setup, Square};
use draughts_tablebase::{Tablebase, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const POSITIONS: usize = 5_000_000;

fn quiet_position(random: &mut Xoshiro256PlusPlus, pieces: usize) -> Option<Position> {
    let mut setup = Setup::empty();
    setup.set_turn(Color::ALL[random.random_range(0..2)]);
    for _ in 0..pieces {
        let color = Color::ALL[random.random_range(0..2)];
        let role = if random.random() { Role::Man } else { Role::King };
        setup.set(Square::ALL[random.random_range(0..32)], Some(Piece { color, role }));
    }
    Position::try_from(setup).ok().filter(|position| {
        position.occupied().len() == pieces
            && !position.must_capture()
            && position.outcome().is_none()
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let tables = Tablebase::open(std::env::args_os().nth(1).ok_or("usage: probe_rate FOLDER")?)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let attempts = std::iter::repeat_with(|| quiet_position(&mut random, tables.pieces()));
    let positions: Vec<_> = attempts.flatten().take(POSITIONS).collect();
    for pass in 1..=4 {
        let (start, mut wins) = (Instant::now(), 0);
        for position in &positions {
            wins += u32::from(tables.value(position)? == Value::Win);
        }
        let seconds = start.elapsed().as_secs_f64();
        let millions = POSITIONS as f64 / seconds / 1e6;
        println!("pass {pass}: {seconds:.2} s, {millions:.2} million a second, {wins} wins");
    }
    Ok(())
}
