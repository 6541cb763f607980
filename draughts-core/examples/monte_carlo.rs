//! A Monte Carlo bot: it plays the move after which random games end best. Here one
//! that plays 1,000 games a move meets one that plays 10.
//!
//! `cargo run --release -p draughts-core --features batch --example monte_carlo`

use std::iter::repeat_n;

use draughts_core::{
    Color, Game, Move, MoveError,
    batch::{Batch, Playouts},
};

/// The random games that the mover wins after a move, less those that it loses.
fn merit(game: &Game, mv: Move, games: usize, seed: u64) -> i32 {
    let quiet_plies = if mv.is_progress() { 0 } else { game.quiet_plies() + 1 };
    let batch = Batch::from_iter(repeat_n(game.position().play_unchecked(mv), games));
    let results = batch.play_out(Playouts::new(seed).quiet_plies(quiet_plies));
    let winners = results.iter().filter_map(|result| result.outcome().winner());
    winners.map(|winner| if winner == game.position().turn() { 1 } else { -1 }).sum()
}

fn choose(game: &Game, games: usize, seed: u64) -> Option<Move> {
    game.legal_moves().into_iter().max_by_key(|&mv| merit(game, mv, games, seed))
}

fn main() -> Result<(), MoveError> {
    let mut seeds = 0..;
    for thorough in Color::ALL.into_iter().cycle().take(10) {
        let mut game = Game::new();
        for seed in &mut seeds {
            let games = if game.position().turn() == thorough { 1_000 } else { 10 };
            let Some(mv) = choose(&game, games, seed) else { break };
            game.play(mv)?;
        }
        if let Some(outcome) = game.outcome() {
            println!("{outcome}, with the thorough bot as {thorough}");
        }
    }
    Ok(())
}
