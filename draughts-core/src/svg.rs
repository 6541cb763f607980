//! A [`Diagram`] as SVG. It has no ids or styles, so several can share a page.

use alloc::string::{String, ToString};
use core::fmt;

use crate::{Color, Diagram, Move, Role, Square};

/// The side of a square, and the width of the frame, in SVG units.
const SQUARE: i32 = 60;
const FRAME: i32 = 8;

impl Diagram {
    /// The diagram as a whole SVG document.
    ///
    /// ```
    /// use draughts_core::{Diagram, Position};
    ///
    /// let mv = Position::START.parse_move("22-18")?;
    /// let svg = Diagram::new(Position::START).numbers(true).route(mv).to_svg();
    /// assert!(svg.starts_with("<svg"));
    /// # Ok::<(), draughts_core::MoveError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Diagram);

impl Svg<'_> {
    fn centre(&self, square: Square) -> (i32, i32) {
        let seen = if self.0.bottom == Color::White { square } else { square.flipped() };
        let middle = |index: u8| FRAME + SQUARE * i32::from(index) + SQUARE / 2;
        (middle(seen.column()), middle(seen.row()))
    }

    fn square(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (left, top) = (x - SQUARE / 2, y - SQUARE / 2);
        let fill = if self.0.highlights.contains(square) { "#5f8a3a" } else { "#8a5a36" };
        writeln!(
            f,
            r#"<rect x="{left}" y="{top}" width="{SQUARE}" height="{SQUARE}" fill="{fill}"/>"#
        )?;
        if let Some(piece) = self.0.position.piece_at(square) {
            let (body, edge, crown) = match piece.color {
                Color::White => ("#f8f3e6", "#6b5b45", "#a86a00"),
                Color::Black => ("#26221f", "#b9ab98", "#f2c14e"),
            };
            writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="22" fill="{body}" stroke="{edge}" stroke-width="1.5"/>"#
            )?;
            match piece.role {
                Role::Man => writeln!(
                    f,
                    r#"<circle cx="{x}" cy="{y}" r="14" fill="none" stroke="{edge}" opacity=".6"/>"#
                )?,
                Role::King => writeln!(
                    f,
                    r#"<path d="M{x} {y}m-11 10l-3-17 8 7 6-12 6 12 8-7-3 17z" fill="{crown}"/>"#
                )?,
            }
        }
        Ok(())
    }

    fn number(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (x, y) = (x - SQUARE / 2 + 2, y - SQUARE / 2 + 11);
        writeln!(f, r##"<text x="{x}" y="{y}" font-size="11" fill="#fff">{square}</text>"##)
    }

    /// A line through the route, with a head where it ends.
    fn arrow(&self, f: &mut fmt::Formatter<'_>, mv: Move) -> fmt::Result {
        let (x, y) = self.centre(mv.to());
        let (mut right, mut down) = (0, 0);
        write!(
            f,
            r##"<g opacity=".85" fill="#1e88e5"><polyline fill="none" stroke="#1e88e5" stroke-width="7" stroke-linejoin="round" points=""##
        )?;
        for square in mv.route().take(mv.route().len() - 1) {
            let (from_x, from_y) = self.centre(square);
            write!(f, "{from_x},{from_y} ")?;
            (right, down) = ((x - from_x).signum(), (y - from_y).signum());
        }
        let back = |along_x: i32, along_y: i32| (x - right * along_x, y - down * along_y);
        let [(ax, ay), (bx, by), (cx, cy)] = [back(12, 12), back(23, 5), back(5, 23)];
        writeln!(f, r#"{ax},{ay}"/><polygon points="{x},{y} {bx},{by} {cx},{cy}"/></g>"#)
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, side) = (8 * SQUARE, 8 * SQUARE + 2 * FRAME);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" font-family="sans-serif" role="img">"#
        )?;
        writeln!(f, "<title>{}</title>", self.0.position)?;
        writeln!(f, r##"<rect width="{side}" height="{side}" rx="6" fill="#4a2f1b"/>"##)?;
        writeln!(
            f,
            r##"<rect x="{FRAME}" y="{FRAME}" width="{board}" height="{board}" fill="#efdcb8"/>"##
        )?;
        Square::ALL.into_iter().try_for_each(|square| self.square(f, square))?;
        self.0.route.map_or(Ok(()), |mv| self.arrow(f, mv))?;
        // Last, because a route runs through the corners where they stand.
        if self.0.numbers {
            Square::ALL.into_iter().try_for_each(|square| self.number(f, square))?;
        }
        f.write_str("</svg>")
    }
}
