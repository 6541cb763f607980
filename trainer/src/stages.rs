//! The stages of the game, and the file that holds a network for each.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use draughts_bot::engine::{
    Evaluation,
    layout::{self, ENVELOPE, FIRST, Inputs, Numbers, PRODUCTS, Part, STAGES, THIRD, Version1},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    files,
    model::{MATERIAL, Model, scale_and_limit},
    record::Board,
};

/// Which stage a board is in.
pub(crate) fn number(board: Board) -> usize {
    layout::stage((board.ours | board.theirs).count_ones(), board.kings != 0)
}

pub(crate) fn random(random: &mut Xoshiro256PlusPlus) -> [Model; STAGES] {
    std::array::from_fn(|stage| Model::random(stage, random))
}

pub(crate) fn read(path: &Path) -> Result<[Model; STAGES]> {
    let (version, bytes) = files::read_sealed(path, ENVELOPE)?;
    let models = if version == 1 {
        Version1::read(&bytes).map(|(_, old)| std::array::from_fn(|at| widened(at, &old[at])))
    } else {
        Numbers::read(&bytes).map(|file| std::array::from_fn(|at| scaled(at, &file.stages[at])))
    };
    models.with_context(|| format!("{}: its length is wrong", path.display()))
}

/// The mean of each weight over some files. It keeps what fits to different games have each learned,
/// and cancels much of their noise.
pub(crate) fn mean(files: &[PathBuf]) -> Result<[Model; STAGES]> {
    let mut means = std::array::from_fn(Model::zeroed);
    for path in files {
        for (mean, model) in means.iter_mut().zip(read(path)?) {
            for part in Part::ALL {
                for (sum, weight) in mean.part_mut(part).iter_mut().zip(model.part(part)) {
                    *sum += weight / files.len() as f32;
                }
            }
        }
    }
    Ok(means)
}

/// A stage's network from the integers of its file.
fn scaled(stage: usize, parts: &[Vec<i16>]) -> Model {
    let mut model = Model::zeroed(stage);
    for (part, numbers) in Part::ALL.into_iter().zip(parts) {
        set(model.part_mut(part), numbers, scale_and_limit(part).0);
    }
    model
}

/// Today's wider network, giving the same scores as a network of version 1. The added neurons start
/// with random weights, but with zero outgoing weights, so the output does not change.
fn widened(stage: usize, old: &Version1) -> Model {
    // The integers that stood for 1: in the first layer, and in the next two.
    const FIRST_ONE: f32 = 255.0;
    const LATER_ONE: f32 = 1024.0;
    const PAIRS: usize = Version1::FIRST / 2;
    let mut model = Model::random(stage, &mut Xoshiro256PlusPlus::seed_from_u64(stage as u64));
    let set_pairs = |row: &mut [f32; FIRST], numbers: &[i16; Version1::FIRST]| {
        set(row, &numbers[..PAIRS], FIRST_ONE);
        set(&mut row[PRODUCTS..], &numbers[PAIRS..], FIRST_ONE);
    };
    set_pairs(&mut model.rows_mut(Part::FirstBias)[0], &old.first[0]);
    let rows = model.rows_mut(Part::First);
    rows.iter_mut().for_each(|row| set_pairs(row, &[0; Version1::FIRST]));
    for (input, numbers) in old.first[1..].iter().enumerate() {
        if let Some(row) = Inputs::piece_row(input) {
            set_pairs(&mut rows[row], numbers);
        }
    }
    model.part_mut(Part::Second).fill(0.0);
    for (neuron, numbers) in old.second.iter().enumerate() {
        set(&mut model.part_mut(Part::SecondBias)[neuron..], &numbers[..1], LATER_ONE);
        set(&mut model.rows_mut::<PRODUCTS>(Part::Second)[neuron], &numbers[1..], LATER_ONE);
    }
    for (neuron, numbers) in old.third.iter().enumerate() {
        set(&mut model.part_mut(Part::ThirdBias)[neuron..], &numbers[..1], LATER_ONE);
        for (row, &number) in model.rows_mut::<THIRD>(Part::Third).iter_mut().zip(&numbers[1..]) {
            row[neuron] = f32::from(number) / LATER_ONE;
        }
    }
    let scale = scale_and_limit(Part::Output).0;
    set(model.part_mut(Part::OutputBias), &old.score[..1], scale);
    set(model.part_mut(Part::Output), &old.score[1..], scale);
    model
}

/// Sets the first weights from a file's integers, in which `scale` stands for 1.
fn set(weights: &mut [f32], numbers: &[i16], scale: f32) {
    for (weight, &number) in weights.iter_mut().zip(numbers) {
        *weight = f32::from(number) / scale;
    }
}

pub(crate) fn write(models: &[Model], path: &Path) -> Result<()> {
    let mut bytes = Vec::from_iter(MATERIAL.into_iter().flat_map(i16::to_le_bytes));
    for model in models {
        for part in Part::ALL {
            let (scale, limit) = scale_and_limit(part);
            for weight in model.part(part) {
                let number = (weight.clamp(-limit, limit) * scale).round() as i16;
                bytes.extend(&number.to_le_bytes()[..part.width()]);
            }
        }
    }
    files::write(path, &ENVELOPE.seal(&bytes))
}

/// The evaluation with the weights of this file; with no file, a count of material.
pub(crate) fn evaluation(weights: Option<&Path>) -> Result<Evaluation> {
    let Some(path) = weights else { return Ok(Evaluation::material()) };
    let read = || anyhow::Ok(Evaluation::from_weights(&fs::read(path)?)?);
    read().with_context(|| path.display().to_string())
}

#[cfg(test)]
mod tests {
    use draughts_bot::{Bot, Level};
    use draughts_core::Game;

    use super::*;
    use crate::{loss::Loss, record::SCORE_SCALE};

    #[test]
    fn a_file_that_is_named_twice_counts_twice_in_the_mean() {
        let folder = tempfile::tempdir().unwrap();
        let [whole, quarter] = [1.0, 0.25].map(|weight| {
            let mut models: [Model; STAGES] = std::array::from_fn(Model::zeroed);
            models[5].part_mut(Part::Second)[7] = weight;
            let path = folder.path().join(weight.to_string());
            write(&models, &path).unwrap();
            path
        });
        let models = mean(&[whole.clone(), whole, quarter]).unwrap();
        assert_eq!(models[5].part(Part::Second)[6..8], [0.0, 0.75]);
    }

    #[test]
    fn the_engine_scores_every_stage_as_its_model_does() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../draughts-bot/src/engine/network/weights.bin");
        let (models, mut seen) = (read(&path).unwrap(), [false; STAGES]);
        let mut errors = Vec::new();
        for seed in 0..40 {
            let (mut game, mut bot) = (Game::new(), Bot::new(Level::Medium, seed));
            while let Some(mv) = bot.choose(&game) {
                let (position, board) = (game.position(), game.position().into());
                let expected =
                    Loss::default().predict(&models[number(board)], board).1 * SCORE_SCALE;
                let found = Evaluation::learned().evaluate(&position) as f32;
                // The engine rounds its products to 128ths, and its score towards nothing.
                assert!((found - expected).abs() < 10.0, "{position}: {found} for {expected}");
                errors.push((found - expected).abs());
                seen[number(board)] = true;
                game.play(mv).unwrap();
            }
        }
        assert_eq!(seen, [true; STAGES]);
        assert!(errors.iter().sum::<f32>() < errors.len() as f32);
    }
}
