//! The coach's own set of exercises.

use draughts_app::{Exercise, ExerciseSet, Material, PerPage, Reading, Saved};
use draughts_core::{Color, Game};
use draughts_puzzle::{Puzzle, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{Thrown, all_to_js, from_opaque, opaque, thrown, to_js},
    view::{board::PositionView, fault::FaultView, message::Message},
};

#[derive(Debug, Serialize, Tsify)]
pub struct SetView {
    name: String,
    exercises: Vec<ExerciseView>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ExerciseView {
    key: String,
    title: String,
    position: PositionView,
    color: Color,
    theme: Theme,
    solution: Vec<String>,
    /// For the engine's check. It is opaque.
    puzzle: String,
    /// Its start, as the bytes of a game.
    game: Vec<u8>,
}

/// What has come of a text.
#[derive(Debug, Serialize, Tsify)]
pub struct Intake {
    added: usize,
    unsolved: Vec<Unsolved>,
    faults: Vec<FaultView>,
}

/// A game or a position that the engine is to look at.
#[derive(Debug, Serialize, Tsify)]
pub struct Unsolved {
    title: String,
    game: Vec<u8>,
    /// The key of the text's next exercise, or empty.
    before: String,
}

/// An [`ExerciseSet`] on the browser's storage.
#[wasm_bindgen(js_name = ExerciseSet)]
#[derive(Debug)]
pub struct PageSet(Saved<LocalStorage, ExerciseSet>);

impl PageSet {
    /// Says how many are new.
    fn add_all(&mut self, exercises: Vec<Exercise>) -> Thrown<usize> {
        let add = |set: &mut ExerciseSet| {
            exercises.into_iter().map(|it| set.add(it).map(usize::from)).sum()
        };
        let added: Result<usize, _> = self.0.change(add);
        added.map_err(thrown)
    }
}

#[wasm_bindgen(js_class = ExerciseSet)]
impl PageSet {
    pub fn open() -> PageSet {
        PageSet(Saved::open(LocalStorage))
    }

    pub fn view(&self) -> Ts<SetView> {
        let view = |exercise: &Exercise| {
            let puzzle = exercise.puzzle();
            ExerciseView {
                key: puzzle.key(),
                title: exercise.title().to_owned(),
                position: PositionView::of(puzzle.position()),
                color: exercise.solver(),
                theme: puzzle.theme(),
                solution: puzzle.solution().iter().map(ToString::to_string).collect(),
                puzzle: opaque(puzzle),
                game: Game::from_position(puzzle.position()).to_bytes(),
            }
        };
        let set = self.0.get();
        to_js(&SetView {
            name: set.name().into(),
            exercises: set.exercises().iter().map(view).collect(),
        })
    }

    /// Adds the problems of a file or a text.
    pub fn add(&mut self, file: &[u8]) -> Thrown<Ts<Intake>> {
        let reading = Reading::of(file).map_err(thrown)?;
        if self.0.get().name().is_empty() {
            self.rename(&reading.name);
        }
        let (mut exercises, mut unsolved) = (Vec::new(), Vec::<Unsolved>::new());
        for material in reading.material {
            match material {
                Material::Exercise(exercise) => {
                    for earlier in unsolved.iter_mut().rev().take_while(|it| it.before.is_empty()) {
                        earlier.before = exercise.puzzle().key();
                    }
                    exercises.push(exercise);
                }
                Material::Unsolved { title, game } => {
                    unsolved.push(Unsolved { title, game: game.to_bytes(), before: String::new() })
                }
            }
        }
        let faults = reading.faults.iter().map(FaultView::of).collect();
        Ok(to_js(&Intake { added: self.add_all(exercises)?, unsolved, faults }))
    }

    /// Adds the engine's opaque puzzles ahead of the exercise whose key is `before`, and says how
    /// many are new.
    #[wasm_bindgen(js_name = addFound)]
    pub fn add_found(&mut self, title: &str, puzzles: &str, before: &str) -> Thrown<usize> {
        let puzzles: Vec<Puzzle> = from_opaque(puzzles)?;
        let keys = Vec::from_iter(puzzles.iter().map(Puzzle::key));
        let added =
            self.add_all(puzzles.into_iter().map(|puzzle| Exercise::new(puzzle, title)).collect())?;
        self.0.change(|set| keys.iter().for_each(|key| set.move_before(key, before)));
        Ok(added)
    }

    pub fn rename(&mut self, name: &str) {
        self.0.change(|set| set.rename(name));
    }

    pub fn retitle(&mut self, key: &str, title: &str) {
        self.0.change(|set| set.retitle(key, title));
    }

    #[wasm_bindgen(js_name = moveUp)]
    pub fn move_up(&mut self, key: &str) {
        self.0.change(|set| set.move_up(key));
    }

    pub fn remove(&mut self, key: &str) {
        self.0.change(|set| set.remove(key));
    }

    pub fn clear(&mut self) {
        self.0.change(|set| *set = ExerciseSet::default());
    }

    pub fn pdn(&self) -> String {
        self.0.get().to_pdn()
    }

    pub fn link(&self) -> String {
        self.0.get().to_link()
    }

    pub fn worksheet(&self, is_twelve: bool, language: &str) -> String {
        let per_page = if is_twelve { PerPage::Twelve } else { PerPage::Six };
        self.0.get().worksheet(per_page, language.parse().unwrap_or_default())
    }

    /// Loads what another tab has stored, and says whether the storage works.
    pub fn save(&mut self) -> bool {
        self.0.save();
        self.0.is_saving()
    }

    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<Ts<Message>> {
        all_to_js(self.0.take_notices().iter().map(Message::of))
    }
}

/// The link to the problems of a file, if it has any.
#[wasm_bindgen(js_name = linkOfSet)]
pub fn link_of_set(file: &[u8]) -> Thrown<Option<String>> {
    let reading = Reading::of(file).map_err(thrown)?;
    let exercises =
        Vec::from_iter(reading.material.into_iter().filter_map(Material::into_exercise));
    Ok((!exercises.is_empty()).then(|| ExerciseSet::new(&reading.name, exercises).to_link()))
}
