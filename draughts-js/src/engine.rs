//! The engine, which runs in a worker: analysis, Master, refutations and reviews.

use std::time::Duration;

use draughts_app::BotTurn;
use draughts_bot::{
    Opponent, Player, Strength,
    engine::{Analysis, Engine, Limits, Master},
};
use draughts_review::{Budget, MoveScores, Refutation, Review, Soundness, exercises_in};
use draughts_tablebase::Tablebase;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{Thrown, from_js, from_opaque, game_of, opaque, out_of_range, to_js},
    view::{
        analysis::AnalysisView, refutation::RefutationView, review::MainLine,
        soundness::SoundnessView,
    },
};

/// In nodes, not time, so that a slow phone judges as well as a desktop.
const REVIEW_BUDGET: Budget = Budget::Nodes(100_000);
/// How long a search with no limit takes.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[wasm_bindgen]
extern "C" {
    /// It is told how a job is going.
    #[wasm_bindgen(
        typescript_type = "{ deepened(analysis: AnalysisView): void; reviewed(done: number, total: number): void }"
    )]
    #[derive(Debug)]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn deepened(this: &Listener, analysis: Ts<AnalysisView>);

    #[wasm_bindgen(method)]
    fn reviewed(this: &Listener, done: usize, total: usize);
}

/// A search ends at the first limit that it reaches. With none, it takes a second.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SearchLimits {
    /// In seconds.
    #[tsify(optional)]
    time: Option<f64>,
    /// In plies.
    #[tsify(optional)]
    depth: Option<u32>,
    /// In positions visited.
    #[tsify(optional)]
    nodes: Option<u64>,
    /// How many best lines to find. One by default.
    #[tsify(optional)]
    lines: Option<usize>,
}

impl SearchLimits {
    fn limits(&self) -> Thrown<Limits> {
        let mut limits = Limits::new().lines(self.lines.unwrap_or(1));
        if let Some(seconds) = self.time {
            let time = Duration::try_from_secs_f64(seconds);
            limits = limits.time(time.map_err(|_| out_of_range("time is in seconds, from 0"))?);
        } else if self.depth.is_none() && self.nodes.is_none() {
            limits = limits.time(DEFAULT_TIME);
        }
        if let Some(depth) = self.depth {
            limits = limits.depth(depth);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        Ok(limits)
    }
}

/// The engine, with what it has learned so far.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct RawEngine(Engine);

#[wasm_bindgen]
impl RawEngine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RawEngine {
        RawEngine::default()
    }

    pub fn analyse(
        &mut self,
        game: &[u8],
        limits: Ts<SearchLimits>,
        listener: &Listener,
    ) -> Thrown<Ts<AnalysisView>> {
        let game = game_of(game)?;
        let view = |analysis: &Analysis| to_js(&AnalysisView::of(analysis, game.position()));
        let report = |analysis: &Analysis| listener.deepened(view(analysis));
        Ok(view(&self.0.search_until(&game, &from_js(&limits)?.limits()?, report, || false)))
    }

    /// Answers a wrong try at a puzzle, as `Puzzles::wrong_try` gives it.
    pub fn refute(&mut self, wrong_try: &str) -> Thrown<Ts<RefutationView>> {
        let (game, theme) = from_opaque(wrong_try)?;
        let refutation = Refutation::of(&game, theme, &mut self.0);
        Ok(to_js(&RefutationView::of(&refutation, game.position())))
    }

    /// Checks an opaque puzzle of a coach's set.
    pub fn check(&mut self, puzzle: &str) -> Thrown<Ts<SoundnessView>> {
        Ok(to_js(&SoundnessView::of(Soundness::of(&from_opaque(puzzle)?, &mut self.0))))
    }

    /// The scores of all the moves of a game's position, as an opaque text.
    #[wasm_bindgen(js_name = scoreMoves)]
    pub fn score_moves(&mut self, game: &[u8]) -> Thrown<String> {
        let position = game_of(game)?.position();
        Ok(opaque(&(position, MoveScores::search(position, &mut self.0))))
    }

    /// Reviews a [`MainLine`], and gives the text that is stored.
    pub fn review(&mut self, main_line: &str, listener: &Listener) -> Thrown<String> {
        let game = from_opaque::<MainLine>(main_line)?.to_pdn().map_err(out_of_range)?;
        listener.reviewed(0, game.moves().count());
        let review = Review::of(&game, &mut self.0, REVIEW_BUDGET, |progress| {
            listener.reviewed(progress.done as usize, progress.total as usize);
        });
        Ok(opaque(&review))
    }
}

/// The puzzles in a game or a position, as an opaque text.
#[wasm_bindgen(js_name = findExercises)]
pub fn find_exercises(game: &[u8]) -> Thrown<String> {
    Ok(opaque(&exercises_in(&game_of(game)?, Engine::new())))
}

/// Whether a game is near enough to an ending to be worth fetching the endgame tables for.
#[wasm_bindgen(js_name = wantsTables)]
pub fn wants_tables(game: &[u8]) -> Thrown<bool> {
    Ok(Master::uses_tables(Strength::Three, &game_of(game)?.position()))
}

/// Takes the bytes of `endings.bin`.
#[wasm_bindgen(js_name = provideTables)]
pub fn provide_tables(bytes: Vec<u8>) -> Thrown<()> {
    Tablebase::provide_built_in(bytes).map_err(out_of_range)
}

/// The move of a level, for the package.
#[wasm_bindgen]
pub fn choose(game: &[u8], level: &str, seed: u64) -> Thrown<Option<String>> {
    let opponent: Opponent = level.parse().map_err(out_of_range)?;
    let game = game_of(game)?;
    Ok(Player::new(opponent, seed)
        .and_then(|mut player| player.choose(&game))
        .map(|mv| mv.to_string()))
}

/// Master's reply to a turn of the page's game.
#[wasm_bindgen(js_name = masterReply)]
pub fn master_reply(turn: &str) -> Thrown<String> {
    Ok(opaque(&from_opaque::<BotTurn>(turn)?.think()))
}
