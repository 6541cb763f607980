use smol_str::SmolStr;

use crate::{Fault, FaultKind, GameResult, Node, PdnGame, Tag, fault::Place, replay, tag};

/// A move or a set-up command as the file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub(crate) text: SmolStr,
    /// Its offset in the record's text.
    pub(crate) at: usize,
}

impl Written {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

pub(crate) type WrittenNode = Node<Written, Written>;

/// What the parser finds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    pub(crate) remarks: Vec<String>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) tag_offsets: Vec<usize>,
    pub(crate) nodes: Vec<WrittenNode>,
    pub(crate) first_number: Option<u32>,
    pub(crate) terminator: Option<(GameResult, usize)>,
}

/// One game of a file, of any variant: well written, but not yet held to any rules.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tree: Tree,
    pub(crate) text: String,
    pub(crate) start: Place,
    pub(crate) number: u64,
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

    /// The tags, in the file's order.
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

    /// Plays every move, in the variations too, by the Italian rules. No draw
    /// rule applies.
    ///
    /// A short capture that fits routes with different effects is settled by the
    /// moves that follow it, if only one reading lets them be played.
    ///
    /// # Errors
    ///
    /// The game is of another variant, contradicts itself, or has a bad FEN or move.
    pub fn replay(&self) -> Result<PdnGame, Fault> {
        replay::replay(self)
    }

    pub(crate) fn fault(&self, kind: FaultKind, at: usize) -> Fault {
        Fault::new(kind, self.start.after(&self.text[..at]), self.number, &self.text)
    }
}
