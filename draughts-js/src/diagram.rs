//! Still diagrams, for `js/diagram.ts`.

use draughts_core::{Diagram, SquareSet};
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, color, game_of, move_error, square};

#[wasm_bindgen]
pub fn draw(
    game: &[u8],
    as_svg: bool,
    bottom: &str,
    numbers: bool,
    highlight: &[f64],
    arrow: Option<String>,
) -> Thrown<String> {
    let position = game_of(game)?.position();
    let highlight: Thrown<SquareSet> = highlight.iter().map(|&number| square(number)).collect();
    let mut diagram =
        Diagram::new(position).facing(color(bottom)?).numbers(numbers).highlight(highlight?);
    if let Some(arrow) = arrow {
        diagram = diagram.route(position.parse_move(&arrow).map_err(move_error)?);
    }
    Ok(if as_svg { diagram.to_svg() } else { diagram.to_string() })
}
