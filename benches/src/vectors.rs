//! The work on batches, and the scalar loop that playouts are compared with.

use std::{cell::RefCell, hint::black_box, iter::repeat_n};

use draughts_bot::Level;
use draughts_core::{
    DrawRules, Game, Position,
    batch::{Batch, Perft, Playouts, SimdPath},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{KINGS, START, Work, Workload, counting, stages};

/// Plays random games from the start, one at a time, and counts their plies.
pub fn scalar_playouts(games: usize) -> u64 {
    let limit = DrawRules::STANDARD.quiet_limit().unwrap_or(u32::MAX);
    let (mut random, mut plies) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
    for _ in 0..games {
        let (mut position, mut quiet_plies) = (Position::START, 0);
        while let moves @ [_, ..] = &*position.legal_moves()
            && quiet_plies < limit
        {
            let mv = moves[random.random_range(0..moves.len() as u32) as usize];
            quiet_plies = if mv.is_progress() { 0 } else { quiet_plies + 1 };
            (position, plies) = (position.play_unchecked(mv), plies + 1);
        }
        black_box(position.outcome());
    }
    plies
}

/// The same work as [`scalar_playouts`], in one batch.
pub fn playouts(path: SimdPath, games: usize) -> u64 {
    let batch = Batch::from_iter(repeat_n(Position::START, games)).with_path(path);
    batch.play_out(Playouts::new(0)).iter().map(|game| u64::from(game.plies())).sum()
}

fn perft(path: SimdPath, fen: &str, depth: u8, expected: u64) -> Work {
    let perft = RefCell::new(Perft::new().with_path(path));
    counting(move |position, depth| perft.borrow_mut().count(position, depth), fen, depth, expected)
}

fn over_batch<R: 'static>(path: SimdPath, work: fn(&Batch) -> R) -> Work {
    let batch = Batch::from_iter(stages(Level::Easy, 100).iter().map(Game::position));
    let batch = batch.with_path(path);
    Box::new(move || {
        black_box(work(black_box(&batch)));
        batch.len() as u64
    })
}

pub(crate) fn workloads() -> impl Iterator<Item = Workload> {
    type Prepare = fn(SimdPath) -> Work;
    let cases: [(&str, Prepare); 5] = [
        ("perft-start", |path| perft(path, START, 8, 828_783)),
        ("perft-kings", |path| perft(path, KINGS, 6, 368_908)),
        ("count", |path| over_batch(path, Batch::count_legal_moves)),
        ("expand", |path| over_batch(path, Batch::expand)),
        ("playouts", |path| Box::new(move || playouts(path, 1_000))),
    ];
    SimdPath::available().flat_map(move |path| {
        cases.map(|(name, prepare)| -> Workload {
            (format!("{path}/{name}"), Box::new(move || prepare(path)))
        })
    })
}
