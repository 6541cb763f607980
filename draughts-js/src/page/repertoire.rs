//! The repertoires, and their drill. Times are in seconds since 1970.

use draughts_app::{Preparation, RepertoireDrill, Saved, Stage, Workload};
use draughts_core::{Color, DrawRules, Game, Move};
use draughts_pdn::{Collection, PdnGame, Repertoire};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_to_js, color, fen_error, game_of, gesture, move_error, opaque,
        refusal, thrown, to_js,
    },
    view::{
        board::MoveView, fault::FaultView, game::GameView, message::Message,
        preparation::VariationView,
    },
};

/// What a file has added to a repertoire.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Addition {
    moves: usize,
    /// Of each of these games, only the sound part is added.
    faulty: usize,
    first_fault: Option<FaultView>,
}

/// A [`Preparation`] on the browser's storage. To add moves throws an error with a code if there is
/// no room, or no game.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Repertoires(Saved<LocalStorage, Preparation>);

#[wasm_bindgen]
impl Repertoires {
    pub fn open() -> Repertoires {
        Repertoires(Saved::open(LocalStorage))
    }

    pub fn name(&self) -> String {
        self.0.get().name().to_owned()
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, name: &str) {
        self.0.change(|preparation| preparation.set_name(name));
    }

    pub fn moves(&self, side: &str, fen: &str) -> Thrown<Vec<String>> {
        let position = Game::from_fen(fen).map_err(fen_error)?.position();
        let moves = self.0.get().repertoire(color(side)?).moves(position);
        Ok(moves.iter().map(Move::to_string).collect())
    }

    pub fn lines(&self, side: &str, most: usize) -> Thrown<Vec<Ts<VariationView>>> {
        let lines = self.0.get().repertoire(color(side)?).lines();
        Ok(all_to_js(lines.iter().take(most).map(VariationView::of)))
    }

    pub fn workload(&self, side: &str, now: u32) -> Thrown<Ts<Workload>> {
        Ok(to_js(&self.0.get().workload(color(side)?, now)))
    }

    /// Adds the moves of a game, and then some written ones. Says how many are new.
    #[wasm_bindgen(js_name = addLine)]
    pub fn add_line(&mut self, side: &str, game: &[u8], more: Vec<String>) -> Thrown<usize> {
        let mut line = game_of(game)?.under(DrawRules::NONE);
        for text in more {
            line.parse_move(&text).and_then(|mv| line.play(mv)).map_err(move_error)?;
        }
        let side = color(side)?;
        self.0.change(|all| all.edit(side, |repertoire| repertoire.add_line(&line))).map_err(thrown)
    }

    /// Adds a file's games, with their variations.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, side: &str, bytes: &[u8]) -> Thrown<Ts<Addition>> {
        let (side, file) = (color(side)?, Collection::read(bytes).map_err(thrown)?);
        let games = file.iter().filter_map(|(_, listing)| listing.game());
        let added = self.0.change(|all| all.edit(side, |repertoire| repertoire.add_games(games)));
        let faults = Vec::from_iter(file.iter().filter_map(|(_, listing)| listing.fault()));
        Ok(to_js(&Addition {
            moves: added.map_err(thrown)?,
            faulty: faults.len(),
            first_fault: faults.first().map(|fault| FaultView::of(fault)),
        }))
    }

    /// Takes out a move, with all that only it leads to.
    #[wasm_bindgen(js_name = removeMove)]
    pub fn remove_move(&mut self, side: &str, fen: &str, text: &str) -> Thrown<()> {
        let (side, position) = (color(side)?, Game::from_fen(fen).map_err(fen_error)?.position());
        let mv = position.parse_move(text).map_err(move_error)?;
        self.0.change(|all| all.edit(side, |repertoire| repertoire.remove(position, mv)));
        Ok(())
    }

    /// Takes out one of the [lines](Self::lines), by its PDN.
    #[wasm_bindgen(js_name = removeLine)]
    pub fn remove_line(&mut self, side: &str, pdn: &str) -> Thrown<()> {
        let (side, game) = (color(side)?, pdn.parse::<PdnGame>().map_err(thrown)?);
        let line = game.game_at(game.last_node());
        self.0.change(|all| all.edit(side, |repertoire| repertoire.remove_line(&line)));
        Ok(())
    }

    pub fn clear(&mut self, side: &str) -> Thrown<()> {
        let side = color(side)?;
        self.0.change(|all| all.edit(side, |lines| *lines = Repertoire::new(side)));
        Ok(())
    }

    pub fn pdn(&self, side: &str) -> Thrown<String> {
        Ok(self.0.get().to_pdn(color(side)?))
    }

    /// A repertoire for the library's `audit`.
    pub fn opaque(&self, side: &str) -> Thrown<String> {
        Ok(opaque(self.0.get().repertoire(color(side)?)))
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

#[derive(Debug, Serialize, Tsify)]
pub struct RepertoireDrillView {
    stage: Stage,
    /// The player's moves, once one has been missed.
    answers: Vec<MoveView>,
    line: VariationView,
    workload: Workload,
    #[serde(flatten)]
    game: GameView,
}

/// A [`RepertoireDrill`], whose methods these are.
#[wasm_bindgen(js_name = RepertoireDrill)]
#[derive(Debug)]
pub struct PageDrill {
    drill: RepertoireDrill<LocalStorage>,
    color: Color,
}

#[wasm_bindgen(js_class = RepertoireDrill)]
impl PageDrill {
    #[wasm_bindgen(constructor)]
    pub fn new(side: &str, now: u32) -> Thrown<PageDrill> {
        let color = color(side)?;
        Ok(PageDrill { drill: RepertoireDrill::new(Saved::open(LocalStorage), color, now), color })
    }

    pub fn view(&mut self, now: u32) -> Ts<RepertoireDrillView> {
        let workload = self.drill.preparation().get().workload(self.color, now);
        let game = self.drill.game();
        to_js(&RepertoireDrillView {
            stage: self.drill.stage(),
            answers: self
                .drill
                .answers()
                .iter()
                .map(|&it| MoveView::of(it, game.position()))
                .collect(),
            line: VariationView::of(game),
            workload,
            game: GameView::of(game, self.drill.entry()),
        })
    }

    pub fn enter(&mut self, squares: &[u8], now: u32) -> Thrown<Refusal> {
        Ok(refusal(self.drill.enter(&gesture(squares)?, now)))
    }

    pub fn cancel(&mut self) {
        self.drill.cancel();
    }

    pub fn refresh(&mut self, now: u32) {
        self.drill.refresh(now);
    }

    pub fn reply(&mut self) {
        self.drill.reply();
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self, now: u32) {
        self.drill.give_up(now);
    }

    #[wasm_bindgen(js_name = nextLine)]
    pub fn next_line(&mut self, now: u32) -> bool {
        self.drill.next_line(now)
    }

    #[wasm_bindgen(js_name = goThroughAll)]
    pub fn go_through_all(&mut self, now: u32) -> bool {
        self.drill.go_through_all(now)
    }

    /// Whether the storage works.
    #[wasm_bindgen(js_name = isSaving)]
    pub fn is_saving(&mut self) -> bool {
        self.drill.preparation().is_saving()
    }

    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<Ts<Message>> {
        all_to_js(self.drill.preparation().take_notices().iter().map(Message::of))
    }
}
