//! The native part of the Python package `italian_draughts`. Its doc comments are the docstrings,
//! and its types are declared in `python/italian_draughts/_native.pyi`.

#![cfg(feature = "extension")]

mod analysis;
mod arguments;
mod arrays;
mod book;
mod bot;
mod engine;
mod game;
mod interrupt;
mod moves;
mod opening;
mod pickling;
mod position;
mod reader;
mod review;
mod tables;
mod tree;
mod vector_env;

/// The classes of `italian_draughts`.
#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        analysis::{Analysis, Line, Score},
        book::Book,
        bot::Bot,
        engine::Engine,
        game::{DrawRules, Game, Outcome},
        moves::Move,
        opening::Opening,
        pickling::{restore, store},
        position::{Piece, Position},
        reader::{GameReader, PdnError, read_games},
        review::{Judgement, Review},
        tables::{Answer, Tablebase},
        tree::{GameTree, Node},
        vector_env::VectorEnv,
    };

    #[pymodule_export]
    const ACTIONS: usize = draughts_core::batch::Action::COUNT;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
