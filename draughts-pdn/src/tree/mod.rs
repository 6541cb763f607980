//! A game as a tree that can be edited.
//!
//! PDN is not quite a tree: the order of a move's comments and variations has meaning, as in
//! "{Better was} (22-18) {with a win}". So each node keeps its notes as one list, and a
//! variation is an entry in the list of its *host*, usually the move that it replaces.

mod conversion;
mod editing;
mod node;

use draughts_core::{DrawRules, Game, Move, Position};

pub use self::node::{NodeId, TreeNode};
use self::node::{Slot, Step};
use crate::{BuildError, GameResult, PdnGame, WholeGameError};

/// A game with its variations and notes, and a cursor at which it is edited. Every move in it
/// is legal. It is made from a [`PdnGame`] and gives one back, with nothing lost.
///
/// It is cheap to clone, which is the way to undo an edit.
///
/// ```
/// use draughts_pdn::{Comment, GameTree, Marks, PdnGame};
///
/// let mut tree = GameTree::from(&"1. 22-18 11-15 *".parse::<PdnGame>()?);
/// tree.forward();
/// let reply = tree.current().position().parse_move("10-13")?;
/// tree.play(reply)?;
/// tree.set_marks(Some(Marks::new("!")?));
/// tree.add_comment(Comment::new("sharper")?);
/// tree.promote()?;
/// assert!(tree.to_pdn().to_string().ends_with("1. 22-18 10-13! {sharper} (1... 11-15) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The tags and the result, with no moves.
    header: PdnGame,
    /// By id. A deleted node leaves a gap, so that no id comes to mean another.
    slots: Vec<Option<Slot>>,
    cursor: NodeId,
}

impl GameTree {
    /// A game with no moves yet.
    pub fn new(start: Position) -> GameTree {
        GameTree::from(&PdnGame::new(start))
    }

    /// The starting position, before any move.
    pub fn root(&self) -> TreeNode<'_> {
        self.view(NodeId::ROOT)
    }

    /// The node at the cursor.
    pub fn current(&self) -> TreeNode<'_> {
        self.view(self.cursor)
    }

    /// A node, unless it has been deleted.
    pub fn node(&self, id: NodeId) -> Option<TreeNode<'_>> {
        self.slots.get(id.0)?.as_ref().map(|_| self.view(id))
    }

    /// Every node in the order of their ids: the root first, and each after its parent.
    pub fn nodes(&self) -> impl Iterator<Item = TreeNode<'_>> {
        (0..self.slots.len()).filter_map(|at| self.node(NodeId(at)))
    }

    /// The root, and then each node of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = TreeNode<'_>> {
        std::iter::successors(Some(self.root()), TreeNode::next)
    }

    /// Moves the cursor to a node, and says whether there is one.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        self.go(self.node(id).map(|_| id))
    }

    /// Moves the cursor to its parent, and says whether there is one.
    pub fn back(&mut self) -> bool {
        self.go(self.slot(self.cursor).parent)
    }

    /// Moves the cursor along its line, and says whether that goes on.
    pub fn forward(&mut self) -> bool {
        self.go(self.slot(self.cursor).next)
    }

    /// Moves the cursor to the root.
    pub fn go_to_start(&mut self) {
        self.cursor = NodeId::ROOT;
    }

    /// Moves the cursor to the end of its line.
    pub fn go_to_end(&mut self) {
        while self.forward() {}
    }

    /// The moves up to the cursor, as a game to search. It starts at the last set-up position,
    /// and has no draw rule.
    pub fn to_game(&self) -> Game {
        let path = std::iter::successors(Some(self.current()), TreeNode::parent);
        let (mut moves, mut start): (Vec<Move>, _) = (Vec::new(), self.current().position());
        for node in path.take_while(|node| node.played().is_some()) {
            // A set-up in which the other side has no piece lists moves, but a game allows none.
            let Some(before) =
                node.parent().map(|it| it.position()).filter(|it| it.outcome().is_none())
            else {
                break;
            };
            moves.extend(node.played());
            start = before;
        }
        let mut game = Game::with_rules(start, DrawRules::NONE, 0);
        moves.into_iter().rev().for_each(|mv| game.play(mv).expect("every move is legal"));
        game
    }

    /// The same under the draw rules that [the tags](PdnGame::from_whole_game) give. The
    /// recorded result does not end it.
    ///
    /// ```
    /// use draughts_pdn::{GameTree, PdnGame};
    ///
    /// let pdn: PdnGame = "[FEN \"W:WK29:BK4:H58\"][QuietLimit \"60\"] 29-25 4-8 *".parse()?;
    /// let mut tree = GameTree::from(&pdn);
    /// tree.go_to_end();
    /// assert!(tree.to_game().outcome().is_none() && tree.to_game_with_rules()?.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A tag is unreadable, or the rules end the game before the cursor.
    pub fn to_game_with_rules(&self) -> Result<Game, WholeGameError> {
        let mut path = std::iter::successors(Some(self.current()), TreeNode::parent);
        let is_set_up = path.any(|node| node.played().is_none() && node.parent().is_some());
        self.header.under_own_rules(&self.to_game(), is_set_up)
    }

    /// See [`PdnGame::tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.header.tag(name)
    }

    /// See [`PdnGame::tags`].
    pub fn tags(&self) -> &[crate::Tag] {
        self.header.tags()
    }

    /// See [`PdnGame::set_tag`].
    ///
    /// # Errors
    ///
    /// As there.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), BuildError> {
        self.header.set_tag(name, value)
    }

    /// See [`PdnGame::remove_tag`].
    pub fn remove_tag(&mut self, name: &str) {
        self.header.remove_tag(name);
    }

    /// The result. No edit of the moves changes it.
    pub fn result(&self) -> GameResult {
        self.header.result()
    }

    /// Changes the result, and its tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.header.set_result(result);
    }

    fn go(&mut self, id: Option<NodeId>) -> bool {
        self.cursor = id.unwrap_or(self.cursor);
        id.is_some()
    }

    fn view(&self, id: NodeId) -> TreeNode<'_> {
        TreeNode::new(&self.slots, id)
    }

    fn slot(&self, id: NodeId) -> &Slot {
        self.view(id).slot()
    }

    fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        self.slots[id.0].as_mut().expect("the tree names no deleted node")
    }

    /// A new child, which the caller makes its parent's next or gives a host.
    fn add_child(&mut self, parent: NodeId, step: Step) -> NodeId {
        let id = NodeId(self.slots.len());
        self.slots.push(Some(self.slot(parent).after(parent, step)));
        self.slot_mut(parent).children.push(id);
        id
    }
}

impl Default for GameTree {
    fn default() -> GameTree {
        GameTree::new(Position::START)
    }
}
