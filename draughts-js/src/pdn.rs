//! Games and problems as text, for `js/pdn.ts` and the elements.

use std::{fmt::Write, io::Cursor};

use draughts_app::{Attempt, Exercise};
use draughts_pdn::{Fault, PdnGame, Reader};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{Refusal, Thrown, all_to_js, game_of, gesture, refusal, thrown, to_js},
    view::{fault::FaultView, heading::Heading, node::NodeView, puzzle::AttemptView},
};

/// What is known of a game without its tree.
#[derive(Debug, Serialize, Tsify)]
pub struct Summary {
    pdn: String,
    tags: Vec<(String, String)>,
    result: String,
    /// The number in the federation's table.
    opening: Option<u16>,
    /// Each with a space after it, since one text crosses to JavaScript more quickly than many.
    moves: String,
}

/// A game of a text, or its fault.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Game(Summary),
    Fault(Box<FaultView>),
}

impl Reading {
    fn of(read: Result<PdnGame, Fault>) -> Ts<Reading> {
        to_js(&match read {
            Ok(game) => Reading::Game(Summary {
                pdn: game.to_string(),
                tags: game
                    .tags()
                    .iter()
                    .map(|tag| (tag.name().into(), tag.value().into()))
                    .collect(),
                result: game.result().to_string(),
                opening: game.opening().map(|opening| opening.number()),
                moves: game.moves().fold(String::new(), |mut text, mv| {
                    let _ = write!(text, "{mv} ");
                    text
                }),
            }),
            Err(fault) => Reading::Fault(FaultView::of(&fault).into()),
        })
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawReader(Reader<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl RawReader {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> RawReader {
        RawReader(Reader::new(Cursor::new(bytes)))
    }

    pub fn read(&mut self) -> Option<Ts<Reading>> {
        self.0.next().map(|record| Reading::of(record.and_then(|record| record.replay())))
    }
}

#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str) -> Ts<Reading> {
    Reading::of(text.parse())
}

#[wasm_bindgen(js_name = headingOf)]
pub fn heading_of(text: &str) -> Thrown<Ts<Heading>> {
    Ok(to_js(&Heading::of(&text.parse().map_err(thrown)?)))
}

#[wasm_bindgen(js_name = nodesOf)]
pub fn nodes_of(text: &str) -> Thrown<Vec<Ts<NodeView>>> {
    let game: PdnGame = text.parse().map_err(thrown)?;
    let nodes = Vec::from_iter(game.nodes());
    Ok(all_to_js(nodes.iter().map(|&node| NodeView::of(node, &nodes))))
}

/// The game as it stands at one of [its nodes](nodes_of), or else at the end of its main line.
#[wasm_bindgen(js_name = gameAt)]
pub fn game_at(text: &str, node: Option<usize>) -> Thrown<Vec<u8>> {
    let game: PdnGame = text.parse().map_err(thrown)?;
    Ok(match node.and_then(|index| game.nodes().nth(index)) {
        Some(node) => game.game_at(node).to_bytes(),
        None => game.to_whole_game().unwrap_or_else(|_| game.to_game()).to_bytes(),
    })
}

#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(game: &[u8], names: Vec<String>, values: Vec<String>) -> Thrown<String> {
    let mut pdn = PdnGame::from_whole_game(&game_of(game)?);
    for (name, value) in names.iter().zip(&values) {
        pdn.set_tag(name, value).map_err(thrown)?;
    }
    Ok(pdn.to_string())
}

/// An attempt at the problem of a `<dama-puzzle>`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct RawAttempt(Attempt);

#[wasm_bindgen]
impl RawAttempt {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str) -> Thrown<RawAttempt> {
        let exercise = Exercise::of(&problem.parse().map_err(thrown)?).map_err(thrown)?;
        Ok(RawAttempt(Attempt::of(exercise.puzzle().clone())))
    }

    pub fn view(&self) -> Ts<AttemptView> {
        to_js(&AttemptView::of(&self.0))
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        Ok(refusal(self.0.enter(&gesture(squares)?)))
    }

    pub fn cancel(&mut self) {
        self.0.cancel();
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self) {
        self.0.ask_hint();
    }

    pub fn advance(&mut self) -> bool {
        self.0.advance().is_some()
    }

    pub fn retry(&mut self) {
        self.0.retry();
    }
}
