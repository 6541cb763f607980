//! The Rust column of `interfaces.py`: each feature on a file of inputs, as a plain program would use it.

use std::{error::Error, fs, hint::black_box};

use draughts_bot::engine::{Book, Engine, Limits};
use draughts_core::{Game, Position};
use draughts_pdn::{Opening, Query, Reader};
use draughts_review::{Budget, Review, Solution};
use draughts_tablebase::Tablebase;

/// For each search. The script gives the other interfaces the same.
const NODES: u64 = 10_000;

/// Uses a feature on each game or FEN of a file.
///
/// # Errors
///
/// There is no such feature, or the file has a fault.
pub fn run(feature: &str, path: &str) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let mut games = Reader::new(text.as_bytes()).map(|record| record?.replay());
    let limits = Limits::new().nodes(NODES);
    let each = |work: &mut dyn FnMut(Position) -> Result<(), Box<dyn Error>>| {
        text.lines().try_for_each(|fen| work(fen.parse()?))
    };
    let search = |work: &dyn Fn(&mut Engine, &Game)| {
        let mut engine = Engine::new();
        text.lines().try_for_each(|fen| {
            engine.clear();
            work(&mut engine, &Game::from_fen(fen)?);
            Ok(())
        })
    };
    match feature {
        "moves" => each(&mut |position| used(position.legal_moves().to_string())),
        "book" => each(&mut |position| used(Book::built_in().moves(&position))),
        "probe" => each(&mut |position| used(Tablebase::built_in().probe(&position)?)),
        "search" => search(&|engine, game| drop(engine.search(game, &limits))),
        "solve" => search(&|engine, game| drop(Solution::of(game, engine, &limits, || false))),
        "games" => games.try_for_each(|game| used(game?)),
        "find" => {
            let query = Query::new().opening(Opening::by_number(28).ok_or("no such ballot")?);
            games.try_for_each(|game| used(query.matches(&game?)))
        }
        "review" => {
            let mut engine = Engine::new();
            games.try_for_each(|game| {
                used(Review::of(&game?, &mut engine, Budget::Nodes(NODES), drop))
            })
        }
        _ => Err(format!("there is no feature {feature}").into()),
    }
}

fn used<T>(answer: T) -> Result<(), Box<dyn Error>> {
    black_box(answer);
    Ok(())
}
