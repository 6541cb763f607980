use draughts_core::{Color, Game, Move, Position, Role};

/// A position in the search, with what the draw rules need to know.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) quiet_plies: u32,
    /// How far it is from the root.
    pub(super) ply: usize,
}

impl Node {
    pub(super) fn root(game: &Game) -> Node {
        Node { position: game.position(), quiet_plies: game.quiet_plies(), ply: 0 }
    }

    #[inline]
    pub(super) fn after(&self, mv: Move) -> Node {
        Node {
            position: self.position.play_unchecked(mv),
            quiet_plies: if mv.is_progress() { 0 } else { self.quiet_plies.saturating_add(1) },
            ply: self.ply + 1,
        }
    }
}

/// White's pieces, Black's and the kings, a bit for each square by number.
#[inline]
pub(super) fn bits(position: &Position) -> [u32; 3] {
    [
        position.by_color(Color::White).to_bits(),
        position.by_color(Color::Black).to_bits(),
        position.by_role(Role::King).to_bits(),
    ]
}
