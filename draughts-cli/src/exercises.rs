//! Reading a coach's file, for `puzzles --file` and `worksheet`.

use std::{io::BufReader, path::Path};

use anyhow::{Context, Result, ensure};
use draughts_app::{Exercise, ExerciseSet, Material, Reading};
use draughts_bot::engine::Engine;
use draughts_core::{Move, Position};
use draughts_review::{Soundness, exercises_in};

use crate::{
    parallel,
    pdn::{Source, describe},
    report,
};

/// Its problems and puzzles, and what the engine finds in its games and bare positions. Faulty
/// games and refuted solutions are reported, and left out.
pub(crate) fn read(path: &Path) -> Result<ExerciseSet> {
    let file = BufReader::new(Source::open(path)?.bytes);
    let reading = Reading::of(file).with_context(|| path.display().to_string())?;
    reading.faults.iter().for_each(|fault| report::error(describe(path, fault)));
    let find = |(): &mut (), material| find(material, !reading.has_puzzles);
    let mut exercises = Vec::new();
    let place = path.display();
    parallel::in_order(vec![(); parallel::cores()], reading.material.into_iter(), find, |found| {
        match found {
            Found::Exercises(found, soundness) => {
                exercises.extend(found);
                warn(format!("{place}: exercise {}", exercises.len()), soundness);
            }
            Found::Refuted(position, mv) => {
                report::error(format_args!("{place}: {position} is left out: {mv} is refuted"));
            }
            Found::Unsolved(position) => report::error(format_args!(
                "{place}: no solution is found for {position}: write its moves after it"
            )),
        }
        Ok(())
    })?;
    ensure!(!exercises.is_empty(), "{}: there is no puzzle in it", path.display());
    Ok(ExerciseSet::new(&reading.name, exercises))
}

enum Found {
    /// With the check of a problem's solution.
    Exercises(Vec<Exercise>, Option<Soundness>),
    Refuted(Position, Move),
    Unsolved(Position),
}

fn find(material: Material, needs_check: bool) -> Found {
    let problem = match material {
        Material::Exercise(exercise) => exercise,
        Material::Unsolved { title, game } => {
            let puzzles = exercises_in(&game, Engine::new()).into_iter();
            let mut found = puzzles.map(|puzzle| Exercise::new(puzzle, &title));
            if !game.moves().is_empty() {
                return Found::Exercises(found.collect(), None);
            }
            let Some(solved) = found.next() else { return Found::Unsolved(game.position()) };
            solved
        }
    };
    match needs_check.then(|| Soundness::of(problem.puzzle(), &mut Engine::new())) {
        Some(Soundness::Refuted(mv)) => Found::Refuted(problem.puzzle().position(), mv),
        soundness => Found::Exercises(vec![problem], soundness),
    }
}

fn warn(place: String, soundness: Option<Soundness>) {
    match soundness {
        Some(Soundness::SecondSolution(mv)) => {
            report::message(format_args!("{place}: {mv} is a second solution"))
        }
        Some(Soundness::Doubtful(mv)) => {
            report::message(format_args!(
                "{place}: look at {mv}: the solution may be wrong, or not the only one"
            ));
        }
        _ => {}
    }
}
