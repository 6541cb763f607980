//! The stages of the game, and the file that holds a network for each.

use std::{fs, path::Path};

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
        Numbers::read(&bytes).map(|it| std::array::from_fn(|at| scaled(at, &it.stages[at])))
    };
    models.with_context(|| format!("{}: its length is wrong", path.display()))
}

fn scaled(stage: usize, parts: &[Vec<i16>]) -> Model {
    let mut model = Model::zeroed(stage);
    for (part, numbers) in Part::ALL.into_iter().zip(parts) {
        set(model.part_mut(part), numbers, scale_and_limit(part).0);
    }
    model
}

/// A network that gives the scores of one of version 1. Its other units are random, and unheard.
fn widened(stage: usize, old: &Version1) -> Model {
    const PAIRS: usize = Version1::FIRST / 2;
    let mut model = Model::random(stage, &mut Xoshiro256PlusPlus::seed_from_u64(stage as u64));
    let set_pairs = |row: &mut [f32; FIRST], numbers: &[i16; Version1::FIRST]| {
        set(row, &numbers[..PAIRS], 255.0);
        set(&mut row[PRODUCTS..], &numbers[PAIRS..], 255.0);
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
    for (unit, numbers) in old.second.iter().enumerate() {
        set(&mut model.part_mut(Part::SecondBias)[unit..], &numbers[..1], 1_024.0);
        set(&mut model.rows_mut::<PRODUCTS>(Part::Second)[unit], &numbers[1..], 1_024.0);
    }
    for (unit, numbers) in old.third.iter().enumerate() {
        set(&mut model.part_mut(Part::ThirdBias)[unit..], &numbers[..1], 1_024.0);
        for (row, &number) in model.rows_mut::<THIRD>(Part::Third).iter_mut().zip(&numbers[1..]) {
            row[unit] = f32::from(number) / 1_024.0;
        }
    }
    let scale = scale_and_limit(Part::Output).0;
    set(model.part_mut(Part::OutputBias), &old.score[..1], scale);
    set(model.part_mut(Part::Output), &old.score[1..], scale);
    model
}

/// Sets as many weights as there are numbers.
fn set(weights: &mut [f32], numbers: &[i16], scale: f32) {
    weights.iter_mut().zip(numbers).for_each(|(weight, &it)| *weight = f32::from(it) / scale);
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

/// What plays with these weights, or with none.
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
    use crate::{loss::Pupil, record::SCORE_SCALE};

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
                let expected = Pupil::default().look(&models[number(board)], board).1 * SCORE_SCALE;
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
