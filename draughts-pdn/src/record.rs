use crate::{Fault, FaultKind, Node, Tag, Written, fault::Place, tag, written::Tree};

/// One game of a file, of any variant: well written, but not yet held to any rules.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tree: Tree,
    pub(crate) text: String,
    pub(crate) start: Place,
    pub(crate) number: u64,
    /// It was read as PDN, and may be read again as printed text if its moves are illegal.
    pub(crate) may_be_printed: bool,
}

impl Record {
    /// Which game of the file it is, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game's text, decoded, with all that stood between it and the game before.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tags, in the file's order. A position in words is a `FEN` after them.
    pub fn tags(&self) -> &[Tag] {
        &self.tree.tags
    }

    /// A tag's value, by its name in any letter case. `White` finds `Bianco` too.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(self.tags(), name)
    }

    /// The main line, with its comments and variations.
    pub fn nodes(&self) -> &[Node<Written, Written>] {
        &self.tree.nodes
    }

    pub(crate) fn fault(&self, kind: FaultKind, at: usize) -> Fault {
        Fault::of_game(kind, at, self.clone())
    }
}
