//! Solving the built-in puzzles, or a coach's set.

use draughts_app::{Attempt, Course, Exercise, ExerciseSet, Homework};
use draughts_core::Move;
use draughts_puzzle::{Puzzle, Theme};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_to_js, from_opaque, gesture, opaque, out_of_range, refusal, thrown,
        to_js,
    },
    view::{
        message::Message,
        puzzle::{CourseView, HomeworkView, PuzzleView},
    },
};

/// A [`Course`] or a [`Homework`] on the browser's storage, with the methods of its [`Attempt`].
/// A method of the one does nothing to the other.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Puzzles(Kind);

#[derive(Debug)]
enum Kind {
    Course(Course<LocalStorage>),
    Homework(Homework<LocalStorage>),
}

impl Puzzles {
    fn attempt(&self) -> &Attempt {
        match &self.0 {
            Kind::Course(course) => course.attempt(),
            Kind::Homework(homework) => homework.attempt(),
        }
    }

    fn act<T>(&mut self, action: impl FnOnce(&mut Attempt) -> T) -> T {
        match &mut self.0 {
            Kind::Course(course) => course.act(action),
            Kind::Homework(homework) => homework.act(action),
        }
    }
}

#[wasm_bindgen]
impl Puzzles {
    /// Those of a set's link, or else the built-in ones.
    #[wasm_bindgen(constructor)]
    pub fn new(link: Option<String>) -> Thrown<Puzzles> {
        let kind = match link.as_deref().map(ExerciseSet::from_link).transpose().map_err(thrown)? {
            Some(set) => Homework::open(LocalStorage, set).map(Kind::Homework),
            None => Course::open(LocalStorage, Puzzle::built_in()).map(Kind::Course),
        };
        kind.map(Puzzles).ok_or_else(|| out_of_range("there is no puzzle"))
    }

    pub fn view(&self) -> Ts<PuzzleView> {
        to_js(&PuzzleView::of(self.attempt()))
    }

    pub fn course(&self) -> Thrown<Ts<CourseView>> {
        let Kind::Course(course) = &self.0 else { return Err(out_of_range("it is a set")) };
        Ok(to_js(&CourseView::of(course)))
    }

    pub fn homework(&self) -> Thrown<Ts<HomeworkView>> {
        let Kind::Homework(homework) = &self.0 else { return Err(out_of_range("it is no set")) };
        Ok(to_js(&HomeworkView::of(homework)))
    }

    /// The puzzle with its solution, as PDN.
    pub fn pdn(&self) -> String {
        let mut pdn = Exercise::new(self.attempt().puzzle().clone(), "").to_pdn();
        pdn.remove_tag("Exercise");
        pdn.to_string()
    }

    /// The game on the board, as bytes.
    pub fn game(&self) -> Vec<u8> {
        self.attempt().game().to_bytes()
    }

    /// What the engine needs to refute the wrong move. It is opaque.
    #[wasm_bindgen(js_name = wrongTry)]
    pub fn wrong_try(&self) -> String {
        opaque(&(self.attempt().game(), self.attempt().puzzle().theme()))
    }

    /// Says whether the storage works.
    pub fn save(&mut self) -> bool {
        match &mut self.0 {
            Kind::Course(course) => course.save(),
            Kind::Homework(homework) => homework.marksheet().save(),
        }
        self.is_saving()
    }

    #[wasm_bindgen(js_name = isSaving)]
    pub fn is_saving(&mut self) -> bool {
        match &mut self.0 {
            Kind::Course(course) => course.is_saving(),
            Kind::Homework(homework) => homework.marksheet().is_saving(),
        }
    }

    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<Ts<Message>> {
        let notices = match &mut self.0 {
            Kind::Course(course) => course.take_notices(),
            Kind::Homework(homework) => homework.marksheet().take_notices(),
        };
        all_to_js(notices.iter().map(Message::of))
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        let gesture = gesture(squares)?;
        Ok(refusal(self.act(|attempt| attempt.enter(&gesture))))
    }

    pub fn cancel(&mut self) {
        self.act(Attempt::cancel);
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self) {
        self.act(Attempt::ask_hint);
    }

    /// Takes the `line` of the engine's refutation.
    pub fn refute(&mut self, line: &str) -> Thrown<()> {
        let line: Vec<Move> = from_opaque(line)?;
        self.act(|attempt| attempt.refute(&line));
        Ok(())
    }

    pub fn accept(&mut self) {
        self.act(Attempt::accept);
    }

    pub fn advance(&mut self) -> bool {
        self.act(Attempt::advance).is_some()
    }

    pub fn retry(&mut self) {
        self.act(Attempt::retry);
    }

    pub fn reveal(&mut self) {
        self.act(Attempt::reveal);
    }

    #[wasm_bindgen(js_name = nextPuzzle)]
    pub fn next_puzzle(&mut self) {
        match &mut self.0 {
            Kind::Course(course) => course.next_puzzle(),
            Kind::Homework(homework) => homework.next_exercise(),
        }
    }

    #[wasm_bindgen(js_name = setGrade)]
    pub fn set_grade(&mut self, grade: u8) {
        if let Kind::Course(course) = &mut self.0 {
            course.set_grade(grade);
        }
    }

    /// Any other name than a theme's is every theme.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, name: &str) {
        if let Kind::Course(course) = &mut self.0 {
            course.set_theme(Theme::named(name));
        }
    }

    /// Says whether a built-in puzzle has this id.
    #[wasm_bindgen(js_name = goToId)]
    pub fn go_to_id(&mut self, id: &str) -> bool {
        let Kind::Course(course) = &mut self.0 else { return false };
        course.go_to(id)
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, at: usize) {
        if let Kind::Homework(homework) = &mut self.0 {
            homework.go_to(at);
        }
    }

    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again(&mut self) {
        if let Kind::Homework(homework) = &mut self.0 {
            homework.start_again();
        }
    }
}
