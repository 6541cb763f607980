//! A whole Hub engine around a function that chooses a move. To see it play:
//!
//! ```sh
//! cargo build --release -p draughts-hub --example own_engine
//! cargo run --release -- match target/release/examples/own_engine medium --games 20
//! ```

use std::io;

use draughts_bot::{evaluate, search_with};
use draughts_core::{Move, Position};
use draughts_hub::{Request, Server};

const PLIES: u32 = 6;

/// Material, and a little for room to move.
fn likes_room(position: &Position) -> i32 {
    evaluate(position) + 2 * position.count_legal_moves() as i32
}

fn choose(request: &Request) -> Option<Move> {
    let depth = request.limits().depth.unwrap_or(PLIES).clamp(1, PLIES);
    search_with(request.game(), depth as u8, likes_room).best_moves().first().copied()
}

fn main() -> io::Result<()> {
    Server::new("Roomy", "1.0", choose).author("You", "Yours").run(io::stdin(), io::stdout())
}
