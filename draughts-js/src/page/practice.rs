//! The practice game.

use draughts_app::{BotTurn, Practice, Saved};
use draughts_bot::Opponent;
use draughts_core::{Color, Move};
use draughts_pdn::PdnGame;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_to_js, color, from_opaque, gesture, opaque, out_of_range, refusal,
        to_js,
    },
    view::{board::MoveView, game::GameView, message::Message},
};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    level: Opponent,
    player: Color,
    begun: bool,
    /// What the bot is to think about. It is opaque.
    turn: Option<String>,
    /// The move that loses a piece, and the reply that wins it.
    risk: Option<(MoveView, MoveView)>,
    #[serde(flatten)]
    game: GameView,
}

/// A [`Practice`] on the browser's storage.
#[wasm_bindgen(js_name = Practice)]
#[derive(Debug)]
pub struct PagePractice(Saved<LocalStorage, Practice>);

#[wasm_bindgen(js_class = Practice)]
impl PagePractice {
    pub fn open() -> PagePractice {
        PagePractice(Saved::open(LocalStorage))
    }

    pub fn view(&self) -> Ts<PracticeView> {
        let practice = self.0.get();
        let position = practice.game().position();
        to_js(&PracticeView {
            level: practice.opponent(),
            player: practice.player(),
            begun: practice.has_begun(),
            turn: practice.bot_turn().as_ref().map(opaque),
            risk: practice.risk().map(|risk| {
                let after = position.play_unchecked(risk.played());
                (MoveView::of(risk.played(), position), MoveView::of(risk.reply(), after))
            }),
            game: GameView::of(practice.game(), practice.entry().as_ref()),
        })
    }

    /// The game, as bytes.
    pub fn game(&self) -> Vec<u8> {
        self.0.get().game().to_bytes()
    }

    pub fn pdn(&self) -> String {
        PdnGame::from_whole_game(self.0.get().game()).to_string()
    }

    pub fn start(&mut self, level: &str, player: &str, seed: u32) -> Thrown<()> {
        let opponent: Opponent = level.parse().map_err(out_of_range)?;
        let new = Practice::new(opponent, color(player)?, seed.into());
        self.0.change(|practice| *practice = new);
        Ok(())
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        let gesture = gesture(squares)?;
        Ok(refusal(self.0.change(|practice| practice.enter(&gesture))))
    }

    pub fn cancel(&mut self) {
        self.0.change(Practice::cancel);
    }

    #[wasm_bindgen(js_name = playAnyway)]
    pub fn play_anyway(&mut self) -> Refusal {
        refusal(self.0.change(Practice::play_anyway))
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) {
        self.0.change(Practice::take_back);
    }

    /// Plays the bot's opaque reply to a turn, unless the game has left that behind.
    #[wasm_bindgen(js_name = playBot)]
    pub fn play_bot(&mut self, turn: &str, reply: &str) -> Thrown<()> {
        let (turn, mv): (BotTurn, Move) = (from_opaque(turn)?, from_opaque(reply)?);
        let _ = self.0.change(|practice| practice.play_bot(&turn, mv));
        Ok(())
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
