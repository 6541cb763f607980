//! The tables, through the public API.
//!
//! These tests solve up to four pieces in memory. If `DRAUGHTS_TABLES` names a
//! folder of larger tables, those that compare values use it instead.

mod building;
mod draw_rule;
mod files;
mod on_demand;
mod playing;
mod reading;
mod reference_data;
mod verdicts;

use std::sync::LazyLock;

use draughts_core::{Color, Piece, Position, Role, Setup, Square};
use draughts_tablebase::Tablebase;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

static TABLES: LazyLock<Tablebase> = LazyLock::new(|| {
    std::env::var_os("DRAUGHTS_TABLES")
        .map_or_else(Tablebase::in_memory, |folder| Tablebase::open(folder).unwrap())
});

/// A position with up to this many pieces, of the given roles, that is not over.
fn random_position(random: &mut Xoshiro256PlusPlus, pieces: usize, roles: &[Role]) -> Position {
    loop {
        let mut setup = Setup::empty();
        setup.set_turn(Color::ALL[random.random_range(0..2)]);
        for _ in 0..pieces {
            let piece = Piece {
                color: Color::ALL[random.random_range(0..2)],
                role: roles[random.random_range(0..roles.len())],
            };
            setup.set(Square::ALL[random.random_range(0..32)], Some(piece));
        }
        if let Ok(position) = Position::try_from(setup)
            && position.outcome().is_none()
        {
            return position;
        }
    }
}
