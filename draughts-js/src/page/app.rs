//! The game in play.

use std::time::Duration;

use draughts_app::{App, BotTurn, FinishedGame, Mode, NewGame, StoredGame, Warning, link};
use draughts_core::{Game, Position};
use draughts_pdn::{Opening, OpeningTable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_from_js, all_to_js, fen_error, from_js, from_opaque, gesture, opaque,
        refusal, to_js,
    },
    view::{
        board::DiagramView,
        clock::ClockView,
        game::{AppView, PastView},
        message::{FenFault, Message},
        request::GameRequest,
    },
};

/// An [`App`] on the browser's storage.
#[wasm_bindgen(js_name = App)]
#[derive(Debug)]
pub struct PageApp(App<LocalStorage>);

#[wasm_bindgen(js_class = App)]
impl PageApp {
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u64) -> PageApp {
        PageApp(App::open(LocalStorage, entropy))
    }

    pub fn view(&self) -> Ts<AppView> {
        to_js(&AppView::of(&self.0))
    }

    /// The current game as PDN, with a date as that writes it.
    pub fn pdn(&self, date: &str) -> Option<String> {
        let mut pdn = self.0.table()?.to_pdn();
        pdn.set_tag("Date", date).ok()?;
        Some(pdn.to_string())
    }

    /// The current game after so many of its plies.
    pub fn past(&self, plies: usize) -> Option<Ts<PastView>> {
        PastView::of(self.0.table()?.game(), plies).as_ref().map(to_js)
    }

    /// The current game as bytes.
    pub fn game(&self) -> Option<Vec<u8>> {
        Some(self.0.table()?.game().to_bytes())
    }

    /// The current game, once it is over.
    #[wasm_bindgen(js_name = finishedGame)]
    pub fn finished_game(&self, date: &str) -> Option<Ts<FinishedGame>> {
        FinishedGame::of(self.0.table()?, date).as_ref().map(to_js)
    }

    /// The finished games that are on a board or have just been replaced.
    #[wasm_bindgen(js_name = finishedGames)]
    pub fn finished_games(&self, date: &str) -> Vec<Ts<FinishedGame>> {
        let games = [self.0.replaced(), self.0.saved(Mode::Bot), self.0.saved(Mode::TwoPlayers)];
        all_to_js(games.into_iter().flatten().filter_map(|saved| FinishedGame::of(saved, date)))
    }

    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<Ts<Message>> {
        all_to_js(self.0.take_notices().iter().map(Message::of))
    }

    /// Takes up what other tabs have stored, and says whether the current game has changed.
    pub fn refresh(&mut self) -> bool {
        self.0.refresh()
    }

    #[wasm_bindgen(js_name = setTurnBoard)]
    pub fn set_turn_board(&mut self, on: bool) {
        self.0.change_options(|options| options.turn_board = on);
    }

    #[wasm_bindgen(js_name = setSquareNumbers)]
    pub fn set_square_numbers(&mut self, on: bool) {
        self.0.change_options(|options| options.square_numbers = on);
    }

    #[wasm_bindgen(js_name = setSounds)]
    pub fn set_sounds(&mut self, on: bool) {
        self.0.change_options(|options| options.sounds = on);
    }

    #[wasm_bindgen(js_name = switchTo)]
    pub fn switch_to(&mut self, mode: Ts<Mode>) -> Thrown<()> {
        self.0.switch_to(from_js(&mode)?);
        Ok(())
    }

    /// What to ask before the requested game is started, if anything.
    #[wasm_bindgen(unchecked_return_type = "'unfinished' | 'give-up' | undefined")]
    pub fn warning(&mut self, request: Ts<GameRequest>) -> Thrown<Option<String>> {
        let name =
            |warning| if warning == Warning::CountsAsLoss { "give-up" } else { "unfinished" };
        let warning = self.0.warning(NewGame::from(from_js(&request)?).mode());
        Ok(warning.map(|warning| name(warning).to_owned()))
    }

    pub fn start(&mut self, request: Ts<GameRequest>) -> Thrown<()> {
        self.0.start(from_js(&request)?.into());
        Ok(())
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        Ok(refusal(self.0.enter(&gesture(squares)?)))
    }

    /// Tells the time in milliseconds, from any fixed moment.
    pub fn tick(&mut self, ms: f64) {
        self.0.tick(Duration::from_millis(ms as u64));
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    pub fn clock(&self) -> Option<Ts<ClockView>> {
        self.0.clock().map(|clock| to_js(&ClockView::of(&clock)))
    }

    pub fn leave(&mut self) -> Refusal {
        refusal(self.0.leave())
    }

    pub fn cancel(&mut self) {
        self.0.cancel();
    }

    pub fn resign(&mut self) -> Refusal {
        refusal(self.0.resign())
    }

    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Refusal {
        refusal(self.0.agree_draw())
    }

    /// What the bot is to think about, if it is to move. It is opaque, since it holds a 64-bit seed
    /// that JavaScript would round.
    #[wasm_bindgen(js_name = botTurn)]
    pub fn bot_turn(&self) -> Option<String> {
        self.0.table()?.bot_turn().as_ref().map(opaque)
    }

    #[wasm_bindgen(js_name = playBot)]
    pub fn play_bot(&mut self, turn: &str, reply: &str) -> Thrown<Refusal> {
        Ok(refusal(self.0.play_bot(&from_opaque(turn)?, from_opaque(reply)?)))
    }
}

/// The bot's reply to a turn. Master's comes from the engine's module.
#[wasm_bindgen(js_name = botReply)]
pub fn bot_reply(turn: &str) -> Thrown<String> {
    Ok(opaque(&from_opaque::<BotTurn>(turn)?.think()))
}

/// See [`FinishedGame::record`].
#[wasm_bindgen(js_name = finishedRecord)]
pub fn finished_record(
    game: Ts<FinishedGame>,
    edits: Vec<Ts<StoredGame>>,
) -> Thrown<Ts<StoredGame>> {
    Ok(to_js(&from_js(&game)?.record(all_from_js(&edits)?)))
}

/// One of the federation's openings.
#[derive(Debug, Serialize, Tsify)]
pub struct OpeningView {
    number: u16,
    moves: Vec<String>,
}

#[wasm_bindgen]
pub fn openings() -> Vec<Ts<OpeningView>> {
    all_to_js(Opening::all().iter().map(|opening| OpeningView {
        number: opening.number(),
        moves: opening.moves().map(|mv| mv.to_string()).to_vec(),
    }))
}

/// One of its tables.
#[derive(Debug, Serialize, Tsify)]
pub struct TableView {
    letter: String,
    openings: usize,
}

#[wasm_bindgen(js_name = openingTables)]
pub fn opening_tables() -> Vec<Ts<TableView>> {
    let view = |table: &OpeningTable| TableView {
        letter: table.to_string(),
        openings: table.openings().count(),
    };
    all_to_js(OpeningTable::ALL.iter().map(view))
}

/// What is wrong with a FEN, if anything.
#[wasm_bindgen(js_name = checkFen)]
pub fn check_fen(fen: &str) -> Option<Ts<FenFault>> {
    fen.parse::<Position>().err().map(|error| to_js(&FenFault::of(&error)))
}

/// Whether a text is a position with any draw rules, as an address has them.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    link::read(text).is_some()
}

/// A position and its legal moves.
#[wasm_bindgen]
pub fn diagram(fen: &str) -> Thrown<Ts<DiagramView>> {
    Ok(to_js(&DiagramView::of(Game::from_fen(fen).map_err(fen_error)?.position())))
}
