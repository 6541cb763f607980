//! What a coach's file or text holds.

use std::io::BufRead;

use draughts_core::{Game, Position};
use draughts_pdn::{Fault, PdnGame, Reader};
use draughts_puzzle::Puzzle;

use super::{
    Exercise, SetError,
    exercise::{TITLE_TAG, title_of},
};
use crate::Study;

const MOST_GAMES: usize = 100_000;
/// A longer line from a set-up position is a game, and no problem's solution.
const MOST_SOLUTION_PLIES: usize = 60;

/// What one game of a coach's text gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Material {
    /// A position with its solution.
    Exercise(Exercise),
    /// A game or a bare position, in which the engine may find exercises.
    Unsolved {
        /// What they are to be called.
        title: String,
        /// It has no moves if it is a position.
        game: Game,
    },
}

impl Material {
    /// Tells a problem from a game, and from a position with no solution.
    pub fn of(game: &PdnGame) -> Material {
        let is_problem = game.tag(TITLE_TAG).is_some()
            || (game.start() != Position::START && game.moves().count() <= MOST_SOLUTION_PLIES);
        match Exercise::of(game) {
            Ok(exercise) if is_problem => Material::Exercise(exercise),
            _ => Material::Unsolved { title: title_of(game), game: game.to_game() },
        }
    }

    /// The exercise, if it has its solution already.
    pub fn into_exercise(self) -> Option<Exercise> {
        match self {
            Material::Exercise(exercise) => Some(exercise),
            Material::Unsolved { .. } => None,
        }
    }

    /// What a study board shows: a problem with its line, a whole game from its start, or else the
    /// position on the board.
    pub fn on_board(study: &Study) -> Material {
        match Material::of(study.tree()) {
            Material::Unsolved { title, .. } if !study.game().moves().is_empty() => {
                Material::Unsolved { title, game: Game::from_position(study.game().position()) }
            }
            whole => whole,
        }
    }
}

/// All that is in a file of PDN, printed text or puzzles.
///
/// ```
/// use draughts_app::{Material, Reading};
///
/// let reading = Reading::of("Tiro 1\nW:W28,31:B18,20\n28-23, 20x27; 31x13.".as_bytes())?;
/// assert!(matches!(&reading.material[..], [Material::Exercise(it)] if it.title() == "Tiro 1"));
/// # Ok::<(), draughts_app::SetError>(())
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// The name of the set, if the file is one.
    pub name: String,
    /// Whether it is a file of puzzles, which a program has written.
    pub has_puzzles: bool,
    /// Its sound games, in order.
    pub material: Vec<Material>,
    /// Those of the others.
    pub faults: Vec<Fault>,
}

impl Reading {
    /// Reads puzzles if the file begins as JSON does, and else up to 100,000 games.
    ///
    /// # Errors
    ///
    /// A puzzle is faulty, or there are more games.
    pub fn of(mut file: impl BufRead) -> Result<Reading, SetError> {
        // Whatever its encoding. A failure to read comes again, and the reader reports it.
        let start = file.fill_buf().unwrap_or_default().iter().filter(|it| it.is_ascii_graphic());
        let start = String::from_iter(start.map(|&byte| char::from(byte)));
        let has_puzzles =
            ["{\"", "{}"].iter().any(|it| start.starts_with(it)) || start.contains("\"fen\":");
        let mut reading = Reading { has_puzzles, ..Reading::default() };
        if has_puzzles {
            let untitled = |puzzle| Material::Exercise(Exercise::new(puzzle, ""));
            reading.material = Puzzle::read_all(file)?.into_iter().map(untitled).collect();
            return Ok(reading);
        }
        for (at, read) in Reader::new(file).enumerate() {
            if at == MOST_GAMES {
                return Err(SetError::TooMany(MOST_GAMES));
            }
            match read.and_then(|record| record.replay()) {
                Ok(game) => {
                    if let (Some(_), Some(name)) = (game.tag(TITLE_TAG), game.tag("Event")) {
                        name.clone_into(&mut reading.name);
                    }
                    reading.material.push(Material::of(&game));
                }
                Err(fault) => reading.faults.push(fault),
            }
        }
        Ok(reading)
    }
}
