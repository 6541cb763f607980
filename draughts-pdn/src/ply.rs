use draughts_core::{Move, Position};

use crate::{Marks, Node, walk::Walk};

/// One move of a game's main line, with where it stands and what is said of it.
///
/// ```
/// use draughts_pdn::Reader;
///
/// let file = "[FEN \"B:W22:B1\"] 40... 1-5! {on its way} 41. 22-18 *";
/// let game = Reader::new(file.as_bytes()).next().unwrap()?.replay()?;
/// let plies: Vec<_> = game.plies().collect();
/// assert_eq!((plies[0].number(), plies[0].notes().len()), (40, 1));
/// assert_eq!(plies[1].position().to_string(), "W:W22:B5");
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<'a> {
    number: u32,
    position: Position,
    played: Move,
    marks: Option<&'a Marks>,
    notes: &'a [Node],
}

impl<'a> Ply<'a> {
    /// The number of the move, which both sides' plies share.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The position before the move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// Its `!` and `?`.
    pub fn marks(&self) -> Option<&'a Marks> {
        self.marks
    }

    /// All that follows it, up to the next move: comments, glyphs, variations and set-ups.
    pub fn notes(&self) -> &'a [Node] {
        self.notes
    }
}

/// The plies of a line.
pub(crate) fn plies(nodes: &[Node], mut walk: Walk) -> impl Iterator<Item = Ply<'_>> {
    nodes.iter().enumerate().filter_map(move |(index, node)| match node {
        Node::Move(mv, marks) => {
            let (before, rest) = (walk.now, &nodes[index + 1..]);
            walk.play(*mv);
            Some(Ply {
                number: before.number,
                position: before.position,
                played: *mv,
                marks: marks.as_ref(),
                notes: rest.split(|node| matches!(node, Node::Move(..))).next().unwrap_or(rest),
            })
        }
        Node::SetUp(position) => {
            walk.set_up(*position);
            None
        }
        _ => None,
    })
}
