//! Easy, Medium and Hard, for `js/bots.ts`.

use draughts_bot::Bot;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, game_of, out_of_range};

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawBot(Bot);

#[wasm_bindgen]
impl RawBot {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, seed: u64) -> Thrown<RawBot> {
        Ok(RawBot(Bot::new(level.parse().map_err(out_of_range)?, seed)))
    }

    pub fn choose(&mut self, game: &[u8]) -> Thrown<Option<String>> {
        Ok(self.0.choose(&game_of(game)?).map(|mv| mv.to_string()))
    }
}
