//! From a game's lines to the tree, and back.

use super::{
    GameTree,
    node::{NodeId, Note, Slot, Step},
};
use crate::{Node, PdnGame, walk::Walk};

/// The cursor is at the root.
impl From<&PdnGame> for GameTree {
    fn from(game: &PdnGame) -> GameTree {
        let root = Slot::new(Step::SetUp(game.start), game.walk().now, None);
        let (remarks, tags) = (game.remarks.clone(), game.tags.clone());
        let header = PdnGame { remarks, tags, nodes: Vec::new(), ..*game };
        let mut tree = GameTree { header, slots: vec![Some(root)], cursor: NodeId::ROOT };
        let opening = tree.read_line(&game.nodes, NodeId::ROOT);
        let (notes, first) = (opening.notes, opening.first);
        tree.adopt(NodeId::ROOT, &notes);
        tree.slot_mut(NodeId::ROOT).notes = notes;
        first.inspect(|&first| tree.make_next(first));
        tree
    }
}

/// What a line has ahead of its first move, and that move's node.
struct Opening {
    notes: Vec<Note>,
    first: Option<NodeId>,
}

impl GameTree {
    /// The game as it stands.
    pub fn to_pdn(&self) -> PdnGame {
        let mut game = self.header.clone();
        self.write_notes(&self.slot(NodeId::ROOT).notes, &mut game.nodes);
        self.write_line(self.slot(NodeId::ROOT).next, &mut game.nodes);
        if game.moves().next().is_none() {
            game.first_number = 1;
        }
        game
    }

    fn read_line(&mut self, nodes: &[Node], start: NodeId) -> Opening {
        let mut opening = Opening { notes: Vec::new(), first: None };
        // Where a variation starts if it follows the last step, and if it replaces it.
        let (mut now, mut before) = (start, start);
        for node in nodes {
            let step = match node {
                Node::Move(mv, marks) => Step::Move(*mv, marks.clone()),
                Node::SetUp(position) => Step::SetUp(*position),
                note => {
                    let notes = self.read_note(note, now, before);
                    if opening.first.is_some() {
                        self.adopt(now, &notes);
                        self.slot_mut(now).notes.extend(notes);
                    } else {
                        opening.notes.extend(notes);
                    }
                    continue;
                }
            };
            let id = self.add_child(now, step);
            (before, now) = (if matches!(node, Node::SetUp(_)) { id } else { now }, id);
            if *opening.first.get_or_insert(id) != id {
                self.make_next(id);
            }
        }
        opening
    }

    fn read_note(&mut self, note: &Node, now: NodeId, before: NodeId) -> Vec<Note> {
        let line = match note {
            Node::Variation(line) if has_steps(line) => line,
            plain => return vec![Note::Plain(plain.clone())],
        };
        let stage = self.slot(now).stage;
        let follows =
            Walk::new(stage.position, stage.number).is_followed_by(line, |mv| Some(mv.from()));
        let Opening { notes, first } = self.read_line(line, if follows { now } else { before });
        // Brackets around nothing but notes and other variations are left out.
        let Some(first) = first else { return notes };
        self.adopt(first, &notes);
        self.slot_mut(first).notes_before = notes;
        vec![Note::Variation(first)]
    }

    fn adopt(&mut self, host: NodeId, notes: &[Note]) {
        for note in notes {
            if let Note::Variation(first) = note {
                self.slot_mut(*first).host = Some(host);
            }
        }
    }

    /// Puts a child on its parent's line.
    pub(super) fn make_next(&mut self, id: NodeId) {
        let Some(parent) = self.slot(id).parent else { return };
        self.slot_mut(id).host = None;
        let parent = self.slot_mut(parent);
        parent.next = Some(id);
        parent.children.sort_by_key(|&child| child != id);
    }

    fn write_line(&self, first: Option<NodeId>, nodes: &mut Vec<Node>) {
        for slot in std::iter::successors(first, |&id| self.slot(id).next).map(|id| self.slot(id)) {
            self.write_notes(&slot.notes_before, nodes);
            nodes.push(match &slot.step {
                Step::Move(mv, marks) => Node::Move(*mv, marks.clone()),
                Step::SetUp(position) => Node::SetUp(*position),
            });
            self.write_notes(&slot.notes, nodes);
        }
    }

    fn write_notes(&self, notes: &[Note], nodes: &mut Vec<Node>) {
        nodes.extend(notes.iter().map(|note| match note {
            Note::Plain(node) => node.clone(),
            Note::Variation(first) => {
                let mut line = Vec::new();
                self.write_line(Some(*first), &mut line);
                Node::Variation(line)
            }
        }));
    }
}

fn has_steps(line: &[Node]) -> bool {
    line.iter().any(|node| match node {
        Node::Variation(inner) => has_steps(inner),
        node => matches!(node, Node::Move(..) | Node::SetUp(_)),
    })
}
