//! A node of a game's tree. The nodes are listed in the order of their ids, the root first, and
//! name each other by their places in that list.

use draughts_core::Position;
use draughts_pdn::{Comment, Marks, NodeId, TreeNode, glyph_sign};
use serde::Serialize;
use tsify::Tsify;

use super::board::MoveView;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NodeView {
    parent: Option<usize>,
    /// The next node of its line.
    next: Option<usize>,
    /// The first nodes of the other lines from here.
    variations: Vec<usize>,
    number: u32,
    /// Null for the root and for a set-up position.
    played: Option<MoveView>,
    /// The position after it.
    fen: Position,
    pub(crate) marks: String,
    pub(crate) glyphs: Vec<String>,
    comment_before: String,
    pub(crate) comment: String,
}

impl NodeView {
    pub(crate) fn of(node: TreeNode<'_>, nodes: &[TreeNode<'_>]) -> NodeView {
        let place = |node: TreeNode<'_>| place(nodes, node.id());
        let next = node.next().map(place);
        NodeView {
            parent: node.parent().map(place),
            next,
            variations: node.children().map(place).filter(|&child| Some(child) != next).collect(),
            number: node.number(),
            played: played(node),
            fen: node.position(),
            marks: node.marks().map_or("", Marks::as_str).to_owned(),
            glyphs: node.glyphs().map(glyph_sign).collect(),
            comment_before: joined(node.comments_before()),
            comment: joined(node.comments()),
        }
    }
}

pub(crate) fn place(nodes: &[TreeNode<'_>], id: NodeId) -> usize {
    nodes.partition_point(|node| node.id() < id)
}

pub(crate) fn played(node: TreeNode<'_>) -> Option<MoveView> {
    node.played_from().map(|(position, mv)| MoveView::of(mv, position))
}

pub(crate) fn joined<'a>(comments: impl Iterator<Item = &'a Comment>) -> String {
    Vec::from_iter(comments.map(|comment| comment.as_str().trim())).join("\n")
}
