//! One game, move by move.

use draughts_core::Color;
use draughts_pdn::{Node, PdnGame};
use serde::Serialize;

use crate::board_view::{MoveView, PositionView};

/// A game's main line, with the author's marks and comments.
#[derive(Serialize)]
pub(crate) struct RecordView {
    start: PositionView,
    /// Those before the first move.
    comments: Vec<String>,
    plies: Vec<PlyView>,
}

#[derive(Serialize)]
struct PlyView {
    /// That of the move, which both sides' plies share.
    number: u32,
    before: PositionView,
    played: MoveView,
    after: PositionView,
    marks: String,
    comments: Vec<String>,
}

impl RecordView {
    pub(crate) fn of(game: &PdnGame) -> RecordView {
        let (mut position, mut number) = (game.start(), 1);
        let (mut comments, mut plies) = (Vec::new(), Vec::<PlyView>::new());
        for node in game.nodes() {
            match node {
                Node::Move(mv, marks) => {
                    let before = position;
                    position = before.play_unchecked(*mv);
                    plies.push(PlyView {
                        number,
                        before: PositionView::of(before),
                        played: MoveView::of(*mv, before),
                        after: PositionView::of(position),
                        marks: marks.as_ref().map_or("", |marks| marks.as_str()).to_owned(),
                        comments: Vec::new(),
                    });
                    number += u32::from(before.turn() == Color::Black);
                }
                Node::Comment(comment) => {
                    let place = plies.last_mut().map_or(&mut comments, |ply| &mut ply.comments);
                    place.push(comment.as_str().trim().to_owned());
                }
                Node::SetUp(set_up) => position = *set_up,
                Node::Glyph(_) | Node::Variation(_) => {}
            }
        }
        RecordView { start: PositionView::of(game.start()), comments, plies }
    }
}
