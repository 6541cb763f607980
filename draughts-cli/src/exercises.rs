//! Reading a coach's file, for `puzzles --file` and `worksheet`.

use std::{io::BufReader, path::Path};

use anyhow::{Context, Result, ensure};
use draughts_app::{Exercise, ExerciseSet, Material, Reading};
use draughts_bot::engine::Engine;
use draughts_review::{Soundness, exercises_in};

use crate::{
    parallel,
    pdn::{Source, describe},
    report,
};

/// Its problems and puzzles, and what the engine finds in its games and bare positions. Faulty
/// games are reported, and left out. A person's solutions are checked.
pub(crate) fn read(path: &Path) -> Result<ExerciseSet> {
    let file = BufReader::new(Source::open(path)?.bytes);
    let reading = Reading::of(file).with_context(|| path.display().to_string())?;
    reading.faults.iter().for_each(|fault| report::error(describe(path, fault)));
    let find = |(): &mut (), material| match material {
        Material::Exercise(exercise) => {
            let check = || Soundness::of(exercise.puzzle(), &mut Engine::new());
            let soundness = (!reading.has_puzzles).then(check);
            Ok((vec![exercise], soundness))
        }
        Material::Unsolved { title, game } => {
            let found = exercises_in(&game, Engine::new());
            if found.is_empty() && game.moves().is_empty() {
                return Err(game.position());
            }
            Ok((found.into_iter().map(|puzzle| Exercise::new(puzzle, &title)).collect(), None))
        }
    };
    let mut exercises = Vec::new();
    parallel::in_order(vec![(); parallel::cores()], reading.material.into_iter(), find, |found| {
        match found {
            Ok((found, soundness)) => {
                exercises.extend(found);
                warn(format!("{}: exercise {}", path.display(), exercises.len()), soundness);
            }
            Err(position) => report::error(format_args!(
                "{}: no solution is found for {position}: write its moves after it",
                path.display()
            )),
        }
        Ok(())
    })?;
    ensure!(!exercises.is_empty(), "{}: there is no puzzle in it", path.display());
    Ok(ExerciseSet::new(&reading.name, exercises))
}

fn warn(place: String, soundness: Option<Soundness>) {
    match soundness {
        Some(Soundness::Refuted(mv)) => report::error(format_args!("{place}: {mv} is refuted")),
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
