//! The position on the study board.

use draughts_app::{Study, link};
use draughts_core::{Move, Position};
use draughts_pdn::Opening;
use serde::Serialize;
use tsify::Tsify;

use super::{
    board::{MoveView, PositionView},
    fault::FaultView,
    game::{EntryView, OutcomeView},
    node::played,
};

/// All that changes as the cursor of the study board moves.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CursorView {
    /// Its place in the tree's nodes.
    node: usize,
    path: Vec<usize>,
    position: PositionView,
    /// With the quiet plies, if any have passed.
    fen: String,
    /// The same with the draw rules, for an address or a new game.
    link: String,
    last: Option<MoveView>,
    entry: EntryView,
    quiet_plies: u32,
    quiet_limit: Option<u32>,
    outcome: Option<OutcomeView>,
    /// The federation's opening that has led here, or that ends in this position.
    opening: Option<u16>,
    /// The rest of the line that is being followed.
    ahead: Vec<String>,
    in_variation: bool,
    can_undo: bool,
    can_redo: bool,
    fault: Option<FaultView>,
}

impl CursorView {
    /// The view of a study.
    pub(crate) fn of(study: &Study) -> CursorView {
        let (tree, game) = (study.tree(), study.game());
        let (node, position) = (tree.current(), game.position());
        let ends_here = |opening: &Opening| {
            opening.moves().iter().fold(Position::START, |at, &mv| at.play_unchecked(mv))
                == position
        };
        let opening =
            Opening::of(&tree.to_game()).or_else(|| Opening::all().iter().copied().find(ends_here));
        CursorView {
            node: tree.nodes().take_while(|other| other.id() < node.id()).count(),
            path: study.tree().current().path(),
            position: PositionView::of(position),
            fen: link::fen(&game),
            link: link::write(&game),
            last: played(node),
            entry: EntryView::of(study.entry()),
            quiet_plies: game.quiet_plies(),
            quiet_limit: game.draw_rules().quiet_limit(),
            outcome: game.outcome().map(OutcomeView::of),
            opening: opening.map(|opening| opening.number()),
            ahead: study.ahead().iter().map(Move::to_string).collect(),
            in_variation: node.nesting() > 0,
            can_undo: study.can_undo(),
            can_redo: study.can_redo(),
            fault: study.fault().map(FaultView::of),
        }
    }
}
