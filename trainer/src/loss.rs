//! How far a network is from what a lesson teaches, and which way.

use draughts_bot::engine::layout::{Changes, Inputs, Step};
use draughts_core::Color;

use crate::{
    model::{MATERIAL, Model, Pass},
    record::{Board, Lesson, SCORE_SCALE},
};

/// The share of searches that are to end within the spread, on each side.
const QUANTILE: f32 = 0.9;
/// How much the spread and the policy count beside the value.
const SPREAD_WEIGHT: f32 = 0.02;
const POLICY_WEIGHT: f32 = 0.015;
/// How much less the value counts where it is decided, since games turn on the others.
const DISREGARD: f32 = 0.7;
/// Beyond these log-odds a game is decided, and a spread means nothing.
const DECIDED: f32 = 5.0;

/// Goes through lessons one at a time.
#[derive(Default)]
pub(crate) struct Pupil {
    changes: Changes,
    inputs: Vec<usize>,
    steps: Vec<(Step, f32)>,
}

/// The sums over some lessons.
#[derive(Default)]
pub(crate) struct Errors {
    pub(crate) lessons: f64,
    /// Of the squares of the errors in value.
    pub(crate) value: f64,
    /// Of the policy's cross-entropy.
    pub(crate) policy: f64,
}

impl Pupil {
    /// What the layers make of a board, and its score in log-odds.
    pub(crate) fn look(&mut self, model: &Model, board: Board) -> (Pass, f32) {
        let Board { ours, theirs, kings } = board;
        self.inputs.clear();
        let inputs = Inputs::new([ours, theirs, kings], Color::White);
        let changes = inputs.changes(&Inputs::default(), Color::White, &mut self.changes);
        self.inputs.extend(changes.iter().map(|&(row, _)| usize::from(row)));
        let pass = model.forward(&self.inputs);
        let lead =
            |role: u32| (ours & role).count_ones() as f32 - (theirs & role).count_ones() as f32;
        let [man, king] = MATERIAL.map(f32::from);
        let score = pass.outputs[0] + (man * lead(!kings) + king * lead(kings)) / SCORE_SCALE;
        (pass, score)
    }

    /// Adds the lesson's errors up, and its gradient if one is wanted. The value and the policy
    /// are fitted by cross-entropy, and the spread by quantile regression.
    pub(crate) fn study(
        &mut self,
        model: &Model,
        lesson: &Lesson,
        errors: &mut Errors,
        gradient: Option<&mut Model>,
    ) {
        let (pass, score) = self.look(model, lesson.board);
        let value = 2.0 / (1.0 + (-score).exp()) - 1.0;
        let (miss, weight) = (value - lesson.target, 1.0 - DISREGARD * value * value);
        let surprise = lesson.searched.clamp(-DECIDED, DECIDED) - score.clamp(-DECIDED, DECIDED);
        let spread = |output: usize, seen: f32| {
            SPREAD_WEIGHT * (f32::from(seen <= pass.outputs[output]) - QUANTILE)
        };

        self.steps.clear();
        let steps =
            lesson.board.steps().map(|step| (step, model.logit(&pass, step).min(60.0).exp()));
        self.steps.extend(steps);
        let total = self.steps.iter().map(|(_, odds)| odds).sum::<f32>().max(f32::MIN_POSITIVE);
        let mut chance_of_best = 1.0;
        for (step, odds) in &mut self.steps {
            let (chance, is_best) = (*odds / total, *step == lesson.best);
            chance_of_best = if is_best { chance } else { chance_of_best };
            *odds = POLICY_WEIGHT * (chance - f32::from(is_best));
        }

        errors.lessons += 1.0;
        errors.value += f64::from(miss * miss);
        errors.policy -= f64::from(chance_of_best.max(1e-9).ln());
        if let Some(gradient) = gradient {
            let slopes = [weight * miss, spread(1, -surprise), spread(2, surprise)];
            model.backward(&self.inputs, &pass, slopes, &self.steps, gradient);
        }
    }
}
