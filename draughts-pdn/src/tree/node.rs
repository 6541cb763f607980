use std::fmt;

use draughts_core::{Move, Position};

use crate::{
    Comment, Marks, Node,
    walk::{Stage, Walk},
};

/// Names a node of one [`GameTree`](crate::GameTree), and of its clones, through every edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    pub(super) const ROOT: NodeId = NodeId(0);
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Move(Move, Option<Marks>),
    /// The root is one too.
    SetUp(Position),
}

#[derive(Clone, Debug)]
pub(super) enum Note {
    /// A comment, a glyph, or a variation that holds nothing else.
    Plain(Node),
    /// The first node of a variation.
    Variation(NodeId),
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) step: Step,
    /// Where the game stands after the step.
    pub(super) stage: Stage,
    pub(super) parent: Option<NodeId>,
    /// The child on the same line, which is also the first of the children.
    pub(super) next: Option<NodeId>,
    pub(super) children: Vec<NodeId>,
    /// For the first node of a variation, the node among whose notes it stands.
    pub(super) host: Option<NodeId>,
    /// Those that open a variation, ahead of its first move.
    pub(super) notes_before: Vec<Note>,
    pub(super) notes: Vec<Note>,
}

impl Slot {
    pub(super) fn new(step: Step, stage: Stage, parent: Option<NodeId>) -> Slot {
        let (children, notes_before, notes) = Default::default();
        Slot { step, stage, parent, next: None, children, host: None, notes_before, notes }
    }

    pub(super) fn after(&self, id: NodeId, step: Step) -> Slot {
        let mut walk = Walk::new(self.stage.position, self.stage.number);
        match step {
            Step::Move(mv, _) => walk.play(mv),
            Step::SetUp(position) => walk.set_up(position),
        }
        Slot::new(step, walk.now, Some(id))
    }
}

/// A position of a [`GameTree`](crate::GameTree), with the move that led to it and its notes.
#[derive(Clone, Copy)]
pub struct TreeNode<'a> {
    slots: &'a [Option<Slot>],
    id: NodeId,
}

impl<'a> TreeNode<'a> {
    pub(super) fn new(slots: &'a [Option<Slot>], id: NodeId) -> TreeNode<'a> {
        TreeNode { slots, id }
    }

    pub(super) fn slot(&self) -> &'a Slot {
        self.slots[self.id.0].as_ref().expect("the tree names no deleted node")
    }

    fn other(&self, id: NodeId) -> TreeNode<'a> {
        TreeNode { id, ..*self }
    }

    /// Its id, for [`go_to`](crate::GameTree::go_to).
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after its move.
    pub fn position(&self) -> Position {
        self.slot().stage.position
    }

    /// Its move. The root has none, nor has a set-up position.
    pub fn played(&self) -> Option<Move> {
        if let Step::Move(mv, _) = self.slot().step { Some(mv) } else { None }
    }

    /// Its move, with the position in which that is played.
    pub fn played_from(&self) -> Option<(Position, Move)> {
        Some((self.parent()?.position(), self.played()?))
    }

    /// The way to it from the root, by each node's place among its parent's
    /// [children](Self::children). Unlike an id, it outlasts saving.
    ///
    /// ```
    /// use draughts_pdn::{GameTree, PdnGame};
    ///
    /// let tree = GameTree::from(&"1. 22-18 10-14 (1... 10-13) *".parse::<PdnGame>()?);
    /// let node = tree.root().along(&[0, 1]);
    /// assert_eq!((node.played().unwrap().to_string(), node.path()), ("10-13".into(), vec![0, 1]));
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn path(&self) -> Vec<usize> {
        let place = |node: TreeNode<'_>| node.parent()?.children().position(|it| it.id == node.id);
        let nodes = std::iter::successors(Some(*self), TreeNode::parent);
        let mut path = Vec::from_iter(nodes.filter_map(place));
        path.reverse();
        path
    }

    /// Where a [path](Self::path) leads from here, as far as the tree has it.
    #[must_use]
    pub fn along(&self, path: &[usize]) -> TreeNode<'a> {
        let step = |node: TreeNode<'a>, &place| node.children().nth(place).ok_or(node);
        path.iter().try_fold(*self, step).unwrap_or_else(|last| last)
    }

    /// The number of its move, which both sides' plies share.
    pub fn number(&self) -> u32 {
        self.parent().unwrap_or(*self).slot().stage.number
    }

    /// Its `!` and `?`.
    pub fn marks(&self) -> Option<&'a Marks> {
        if let Step::Move(_, marks) = &self.slot().step { marks.as_ref() } else { None }
    }

    /// The comments after its move. The root's are those before the first move.
    pub fn comments(&self) -> impl Iterator<Item = &'a Comment> + use<'a> {
        comments(&self.slot().notes)
    }

    /// The comments ahead of its move, which open a variation.
    pub fn comments_before(&self) -> impl Iterator<Item = &'a Comment> + use<'a> {
        comments(&self.slot().notes_before)
    }

    /// Its numeric glyphs: `$7` is 7.
    pub fn glyphs(&self) -> impl Iterator<Item = u16> + use<'a> {
        let glyph = |note: &Note| {
            if let Note::Plain(Node::Glyph(number)) = note { Some(*number) } else { None }
        };
        self.slot().notes.iter().filter_map(glyph)
    }

    /// The node before it.
    pub fn parent(&self) -> Option<TreeNode<'a>> {
        self.slot().parent.map(|id| self.other(id))
    }

    /// The node after it on the same line.
    pub fn next(&self) -> Option<TreeNode<'a>> {
        self.slot().next.map(|id| self.other(id))
    }

    /// All the ways on from here: any [next](Self::next) node, and then the variations.
    pub fn children(&self) -> impl ExactSizeIterator<Item = TreeNode<'a>> + use<'a> {
        let node = *self;
        self.slot().children.iter().map(move |&id| node.other(id))
    }

    /// How many variations deep it is: 0 on the main line.
    pub fn nesting(&self) -> usize {
        let line_start = |node: TreeNode<'a>| {
            std::iter::successors(Some(node), TreeNode::parent).find_map(|it| it.slot().host)
        };
        std::iter::successors(line_start(*self), |&host| line_start(self.other(host))).count()
    }
}

fn comments(notes: &[Note]) -> impl Iterator<Item = &Comment> {
    notes
        .iter()
        .filter_map(|note| if let Note::Plain(Node::Comment(it)) = note { Some(it) } else { None })
}

impl fmt::Debug for TreeNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut node = f.debug_struct("TreeNode");
        node.field("id", &self.id).field("played", &self.played()).finish_non_exhaustive()
    }
}
