//! The board as the terminal game draws it.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use draughts_core::{Color, Diagram, Move, Position, Role, Square};

const LIGHT_SQUARE: Ansi256Color = Ansi256Color(223);
const DARK_SQUARE: Ansi256Color = Ansi256Color(94);
const LAST_MOVE_SQUARE: Ansi256Color = Ansi256Color(64);
const NUMBER: Ansi256Color = Ansi256Color(222);
const WHITE: Ansi256Color = Ansi256Color(231);
const BLACK: Ansi256Color = Ansi256Color(16);

/// Draws the board with `bottom` nearest the player: in colour, or as plain text.
pub(crate) fn draw(
    out: &mut impl Write,
    position: Position,
    bottom: Color,
    last_move: Option<Move>,
    colored: bool,
) -> io::Result<()> {
    let diagram = Diagram::new(position).facing(bottom).numbers(true);
    if !colored {
        return writeln!(out, "{diagram}");
    }
    let ground = |square: Option<Square>| match square {
        None => LIGHT_SQUARE,
        Some(square) if last_move.is_some_and(|mv| mv.route().any(|on| on == square)) => {
            LAST_MOVE_SQUARE
        }
        Some(_) => DARK_SQUARE,
    };
    // A square is two lines high: its number, then its piece.
    for row in diagram.rows() {
        for square in row {
            let style = NUMBER.on(ground(square));
            let number = square.map(|square| square.to_string()).unwrap_or_default();
            write!(out, "{style}{number:<5}{style:#}")?;
        }
        writeln!(out)?;
        for square in row {
            let margin = Style::new().bg_color(Some(ground(square).into()));
            let (style, face) = match square.and_then(|square| position.piece_at(square)) {
                None => (margin, "   "),
                Some(piece) => (
                    if piece.color == Color::White { BLACK.on(WHITE) } else { WHITE.on(BLACK) }
                        .bold(),
                    if piece.role == Role::King { "(K)" } else { "( )" },
                ),
            };
            write!(out, "{margin} {margin:#}{style}{face}{style:#}{margin} {margin:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
