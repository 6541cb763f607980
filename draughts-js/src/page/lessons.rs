//! The course of lessons.

use draughts_app::{Drill, Goal, Lesson, LessonProgress, Saved, Stage};
use draughts_core::Square;
use draughts_pdn::GameResult;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_to_js, color, gesture, move_error, out_of_range, refusal, to_js,
    },
    view::{message::Message, puzzle::AttemptView},
};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    id: String,
    is_rule: bool,
    /// For each of its tasks.
    finished: Vec<bool>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    #[tsify(type = "\"play\" | \"win\" | \"draw\"")]
    goal: &'static str,
    needs_answer: bool,
    /// The route of a right move, unless only the engine has one.
    right: Vec<Square>,
    #[serde(flatten)]
    attempt: AttemptView,
}

/// The learner's progress, and the [`Drill`] on the board.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Lessons(Saved<LocalStorage, LessonProgress>, Drill);

impl Lessons {
    fn act<T>(&mut self, action: impl FnOnce(&mut Drill) -> T) -> T {
        let Lessons(progress, drill) = self;
        let result = action(drill);
        if drill.stage() == Stage::Solved {
            progress.change(|progress| progress.finish(drill.task()));
        }
        result
    }
}

#[wasm_bindgen]
impl Lessons {
    pub fn open() -> Lessons {
        Lessons(Saved::open(LocalStorage), Drill::new(&Lesson::ALL[0].tasks()[0]))
    }

    pub fn list(&self) -> Vec<Ts<LessonView>> {
        all_to_js(Lesson::ALL.iter().map(|lesson| LessonView {
            id: lesson.id().to_owned(),
            is_rule: lesson.is_rule(),
            finished: lesson.tasks().iter().map(|task| self.0.get().has_finished(task)).collect(),
        }))
    }

    /// Puts a task on the board, or else the lesson's first unfinished one, and gives its place.
    pub fn begin(&mut self, id: &str, task: Option<usize>) -> Thrown<usize> {
        let missing = || out_of_range("there is no such task");
        let lesson = Lesson::ALL.iter().find(|lesson| lesson.id() == id).ok_or_else(missing)?;
        let at = task.or(self.0.get().next_task(lesson)).unwrap_or(0);
        self.1 = Drill::new(lesson.tasks().get(at).ok_or_else(missing)?);
        Ok(at)
    }

    pub fn view(&self) -> Ts<DrillView> {
        let drill = &self.1;
        to_js(&DrillView {
            goal: match drill.task().goal() {
                Goal::Win => "win",
                Goal::Draw => "draw",
                _ => "play",
            },
            needs_answer: drill.needs_answer(),
            right: drill.hint().into_iter().flat_map(|mv| mv.route()).collect(),
            attempt: AttemptView::of_drill(drill),
        })
    }

    /// The game on the board, as bytes.
    pub fn game(&self) -> Vec<u8> {
        self.1.game().to_bytes()
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        let gesture = gesture(squares)?;
        Ok(refusal(self.act(|drill| drill.enter(&gesture))))
    }

    pub fn cancel(&mut self) {
        self.1.cancel();
    }

    /// Takes the engine's line, and what it has proved: a winner's colour, or `draw`.
    pub fn answer(&mut self, moves: Vec<String>, proved: Option<String>) -> Thrown<()> {
        let (mut position, mut line) = (self.1.game().position(), Vec::new());
        for text in moves {
            let mv = position.parse_move(&text).map_err(move_error)?;
            position = position.play_unchecked(mv);
            line.push(mv);
        }
        let result = match proved.as_deref() {
            None => GameResult::Unknown,
            Some("draw") => GameResult::Draw,
            Some(winner) => GameResult::Win(color(winner)?),
        };
        self.1.answer(&line, result);
        Ok(())
    }

    pub fn advance(&mut self) -> bool {
        self.act(Drill::advance).is_some()
    }

    pub fn retry(&mut self) {
        self.1.retry();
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
