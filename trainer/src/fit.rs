//! Fits each stage's network to the values of self-play, with Adam.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use draughts_bot::engine::layout::{Part, STAGES};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rayon::prelude::*;

use crate::{
    loss::{Errors, Pupil},
    model::{self, Model},
    record::{self, Lesson},
    stages,
};

const BATCH: usize = 2_048;
/// How slowly Adam forgets the gradient, and its square.
const MOMENTUM: f32 = 0.9;
const VARIANCE: f32 = 0.999;
/// Weight decay, for a rate of 1.
const DECAY: f32 = 0.01;
const WARM_UP_STEPS: f32 = 300.0;
/// One file in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 100;

#[derive(clap::Args, Clone)]
pub(crate) struct Settings {
    /// How many times each position is learned
    #[arg(long, value_name = "N", default_value_t = 3)]
    epochs: usize,
    /// The first step's size; it falls evenly to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// How much a ply's target takes from the ply after it, from 0 to 1
    #[arg(long, default_value_t = 0.85)]
    trace: f32,
}

/// The positions of one stage.
#[derive(Default)]
struct Course {
    lessons: Vec<Lesson>,
    held_out: Vec<Lesson>,
}

/// Fits to the games in some folders, from earlier weights or else from random ones.
pub(crate) fn run(
    settings: &Settings,
    folders: &[PathBuf],
    from: Option<&Path>,
    out: &Path,
    threads: usize,
) -> Result<()> {
    let mut courses: [Course; STAGES] = Default::default();
    for (number, path) in files(folders)?.iter().enumerate() {
        for lesson in record::lessons(&record::read(path)?, settings.trace) {
            let Course { lessons, held_out } = &mut courses[stages::number(lesson.board)];
            if number % HELD_OUT == 1 { held_out } else { lessons }.push(lesson);
        }
    }
    let has_lessons = courses.iter().any(|course| !course.lessons.is_empty());
    ensure!(has_lessons, "there are no games to learn from");

    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut models = from.map_or_else(|| Ok(stages::random(&mut random)), stages::read)?;
    rayon::ThreadPoolBuilder::new().num_threads(threads.max(1)).build()?.install(|| {
        let work = models.par_iter_mut().zip(courses).with_max_len(1);
        work.for_each(|(model, course)| fit(settings, model, course));
    });
    stages::write(&models, out)
}

fn fit(settings: &Settings, model: &mut Model, course: Course) {
    let (Course { mut lessons, held_out }, stage) = (course, model.stage());
    let (before, mut adam) = (errors(model, &held_out), Adam::new(model));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(stage as u64);
    let (steps, mut step) = ((settings.epochs * lessons.len().div_ceil(BATCH)) as f32, 0.0);
    for _ in 0..settings.epochs {
        lessons.shuffle(&mut random);
        for batch in lessons.chunks(BATCH) {
            step += 1.0;
            let warmth = (step / WARM_UP_STEPS.min(steps / 10.0)).min(1.0);
            adam.step(batch, settings.rate * warmth * (1.0 - step / steps));
        }
    }
    eprintln!(
        "stage {stage}: {} positions, errors {}; held out {}, from {before}",
        lessons.len(),
        errors(model, &lessons[..held_out.len().min(lessons.len())]),
        errors(model, &held_out),
    );
}

fn files(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            files.push(entry?.path());
        }
    }
    files.retain(|path| path.extension().is_some_and(|extension| extension == "games"));
    files.sort();
    Ok(files)
}

/// The mean errors of the value and of the policy.
fn errors(model: &Model, lessons: &[Lesson]) -> String {
    let (mut pupil, mut sums) = (Pupil::default(), Errors::default());
    lessons.iter().for_each(|lesson| pupil.study(model, lesson, &mut sums, None));
    let [value, policy] = [sums.value, sums.policy].map(|sum| sum / sums.lessons.max(1.0));
    format!("{value:.5} and {policy:.3}")
}

/// The model's weights are always ones that the file can hold (quantization-aware training).
struct Adam<'a> {
    model: &'a mut Model,
    /// The weights before they are rounded.
    exact: Model,
    gradient: Model,
    momentum: Model,
    variance: Model,
    /// How much of the variance is still its starting zero.
    unseen: f32,
}

impl Adam<'_> {
    fn new(model: &mut Model) -> Adam<'_> {
        let [mut exact, gradient, momentum, variance] = [model.stage(); 4].map(Model::zeroed);
        Part::ALL
            .into_iter()
            .for_each(|part| exact.part_mut(part).copy_from_slice(model.part(part)));
        Adam { model, exact, gradient, momentum, variance, unseen: 1.0 }
    }

    fn step(&mut self, batch: &[Lesson], rate: f32) {
        let (mut pupil, mut errors) = (Pupil::default(), Errors::default());
        for lesson in batch {
            pupil.study(self.model, lesson, &mut errors, Some(&mut self.gradient));
        }
        // The floors keep numbers from becoming subnormal, which is very slow.
        self.unseen = (self.unseen * VARIANCE).max(1e-9);
        let (stride, kept) = (rate * (1.0 - self.unseen).sqrt(), 1.0 - rate * DECAY);
        for part in Part::ALL {
            let (scale, limit) = model::scale_and_limit(part);
            // The policy's weights are the largest by far.
            let stride = if part == Part::Policy { 6.0 * stride } else { stride };
            let moments = self.momentum.part_mut(part).iter_mut().zip(self.variance.part_mut(part));
            let weights = self.exact.part_mut(part).iter_mut().zip(self.model.part_mut(part));
            for ((slope, (mean, square)), (exact, rounded)) in
                self.gradient.part_mut(part).iter_mut().zip(moments).zip(weights)
            {
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + 1e-20;
                *square = VARIANCE * *square + (1.0 - VARIANCE) * *slope * *slope + 1e-12;
                *exact = (*exact * kept - stride * *mean / square.sqrt()).max(-limit).min(limit);
                (*rounded, *slope) = ((*exact * scale).round_ties_even() / scale, 0.0);
            }
        }
    }
}
