//! The rules, for `js/game.ts`.

use std::cell::RefCell;

use draughts_app::link;
use draughts_core::{DrawRules, Game, Move, MoveEntry, Role, Square, Tap};
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{
        Thrown, color, fen_error, game_of, gesture, move_error, out_of_range, square, thrown,
        to_js, whole,
    },
    view::{
        board::{MoveView, PositionView},
        game::{GameView, OutcomeView},
        message::{FenFault, Message},
    },
};

/// Deeper, the count could pass what a JavaScript number holds exactly.
const MAX_PERFT_DEPTH: u32 = 20;

thread_local! {
    static NUMBERED: RefCell<NumberedMoves> = RefCell::default();
}

/// Every move that JavaScript has met. A move crosses as its number here, and JavaScript makes one
/// object for each number. That is why listing moves is fast, and why a move needs no freeing.
#[derive(Default)]
struct NumberedMoves {
    moves: Vec<Move>,
    numbers: FxHashMap<Move, u32>,
}

fn number_of(mv: Move) -> u32 {
    NUMBERED.with_borrow_mut(|NumberedMoves { moves, numbers }| {
        *numbers.entry(mv).or_insert_with(|| {
            moves.push(mv);
            moves.len() as u32 - 1
        })
    })
}

fn numbered(number: u32) -> Thrown<Move> {
    let mv = NUMBERED.with_borrow(|numbered| numbered.moves.get(number as usize).copied());
    mv.ok_or_else(|| out_of_range("there is no such move"))
}

/// A move with its whole route.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveFacts {
    /// As in `22-18` or `22x13x6`.
    text: String,
    from: Square,
    to: Square,
    /// The square that it leaves, and each landing.
    route: Vec<Square>,
    /// In the order in which they are jumped.
    captured: Vec<Square>,
    is_capture: bool,
    crowns: bool,
    /// That of the piece before it moves.
    role: Role,
}

/// When a game is drawn. Null turns a rule off.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrawLimits {
    /// So many plies in a row with no capture and no man moved.
    quiet_limit: Option<u32>,
    /// The same position so many times.
    repetition_limit: Option<u32>,
}

impl DrawLimits {
    fn of(rules: DrawRules) -> DrawLimits {
        DrawLimits { quiet_limit: rules.quiet_limit(), repetition_limit: rules.repetition_limit() }
    }
}

#[wasm_bindgen(js_name = standardRules)]
pub fn standard_rules() -> Ts<DrawLimits> {
    to_js(&DrawLimits::of(DrawRules::STANDARD))
}

#[wasm_bindgen(js_name = tournamentRules)]
pub fn tournament_rules() -> Ts<DrawLimits> {
    to_js(&DrawLimits::of(DrawRules::TOURNAMENT))
}

#[wasm_bindgen(js_name = moveFacts)]
pub fn move_facts(number: u32) -> Thrown<Ts<MoveFacts>> {
    let mv = numbered(number)?;
    Ok(to_js(&MoveFacts {
        text: mv.to_string(),
        from: mv.from(),
        to: mv.to(),
        route: mv.route().collect(),
        captured: mv.jumped().collect(),
        is_capture: mv.is_capture(),
        crowns: mv.crowns(),
        role: mv.role(),
    }))
}

/// The position of a FEN, or all that is wrong with it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FenReading {
    Position(PositionView),
    Fault(FenFault),
}

#[wasm_bindgen(js_name = readFen)]
pub fn read_fen(fen: &str) -> Ts<FenReading> {
    to_js(&match fen.parse() {
        Ok(position) => FenReading::Position(PositionView::of(position)),
        Err(error) => FenReading::Fault(FenFault::of(&error)),
    })
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawGame(Game);

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(constructor)]
    pub fn new(
        fen: Option<String>,
        quiet_limit: Option<f64>,
        repetition_limit: Option<f64>,
    ) -> Thrown<RawGame> {
        let start = fen.map_or(Ok(Game::new()), |fen| Game::from_fen(&fen)).map_err(fen_error)?;
        let limit =
            |name, limit: Option<f64>| limit.map(|limit| whole(name, limit, u32::MAX)).transpose();
        let rules = DrawRules::NONE
            .with_quiet_limit(limit("quietLimit", quiet_limit)?)
            .with_repetition_limit(limit("repetitionLimit", repetition_limit)?);
        Ok(RawGame(start.under(rules)))
    }

    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: &[u8]) -> Thrown<RawGame> {
        game_of(bytes).map(RawGame)
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    pub fn copy(&self) -> RawGame {
        RawGame(self.0.clone())
    }

    pub fn fen(&self) -> String {
        link::fen(&self.0)
    }

    #[wasm_bindgen(js_name = isWhiteToMove)]
    pub fn is_white_to_move(&self) -> bool {
        self.0.position().turn() == draughts_core::Color::White
    }

    #[wasm_bindgen(js_name = letterAt, unchecked_return_type = "PieceLetter | undefined")]
    pub fn letter_at(&self, number: f64) -> Thrown<Option<char>> {
        Ok(self.0.position().piece_at(square(number)?).map(|piece| piece.letter()))
    }

    pub fn rules(&self) -> Ts<DrawLimits> {
        to_js(&DrawLimits::of(self.0.draw_rules()))
    }

    #[wasm_bindgen(js_name = quietPlies)]
    pub fn quiet_plies(&self) -> u32 {
        self.0.quiet_plies()
    }

    pub fn moves(&self) -> Vec<u32> {
        self.0.moves().iter().copied().map(number_of).collect()
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<u32> {
        self.0.legal_moves().iter().copied().map(number_of).collect()
    }

    #[wasm_bindgen(js_name = parseMove)]
    pub fn parse_move(&self, text: &str) -> Thrown<u32> {
        self.0.parse_move(text).map(number_of).map_err(move_error)
    }

    pub fn play(&mut self, number: u32) -> Thrown<()> {
        self.0.play(numbered(number)?).map_err(move_error)
    }

    pub fn undo(&mut self) -> Option<u32> {
        self.0.undo().map(number_of)
    }

    pub fn outcome(&self) -> Option<Ts<OutcomeView>> {
        self.0.outcome().map(|outcome| to_js(&OutcomeView::of(outcome)))
    }

    pub fn resign(&mut self, loser: &str) -> Thrown<()> {
        self.0.resign(color(loser)?).map_err(thrown)
    }

    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Thrown<()> {
        self.0.agree_draw().map_err(thrown)
    }

    pub fn perft(&self, depth: f64) -> Thrown<f64> {
        let depth = whole("the depth", depth, MAX_PERFT_DEPTH)?;
        Ok(draughts_core::perft(&self.0.position(), depth as u8) as f64)
    }
}

/// What a gesture has come to.
#[derive(Debug, Serialize, Tsify)]
pub struct Entered {
    /// The move, if it is complete.
    completed: Option<MoveView>,
    refusal: Option<Message>,
}

/// A move that is being tapped in a game, for `<dama-board>`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct RawEntry {
    game: Game,
    entry: MoveEntry,
}

#[wasm_bindgen]
impl RawEntry {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &[u8]) -> Thrown<RawEntry> {
        let game = game_of(game)?;
        Ok(RawEntry { entry: MoveEntry::for_game(&game), game })
    }

    pub fn view(&self) -> Ts<GameView> {
        to_js(&GameView::of(&self.game, Some(&self.entry)))
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Ts<Entered>> {
        let tap = gesture(squares)?.apply(&mut self.entry);
        let completed = match tap {
            Ok(Tap::Completed(mv)) => Some(MoveView::of(mv, self.game.position())),
            _ => None,
        };
        Ok(to_js(&Entered { completed, refusal: tap.as_ref().err().map(Message::of) }))
    }

    pub fn cancel(&mut self) {
        self.entry.cancel();
    }
}
