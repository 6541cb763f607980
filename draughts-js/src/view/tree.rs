//! A study's moves and notes, the author's apart from the engine's.

use std::collections::HashMap;

use draughts_core::{Color, Position};
use draughts_pdn::{GameTree, Marks, Tag, TreeNode, glyph_sign};
use draughts_review::{Judgement, Notes, Review, Severity};
use serde::Serialize;
use tsify::Tsify;

use super::{
    analysis::{LineView, ScoreView},
    heading::Heading,
    node::{NodeView, joined, place},
    review::ReviewView,
};

/// The tags that always have a field.
const USUAL_TAGS: [&str; 6] = ["White", "Black", "Event", "Site", "Date", "Round"];
/// Those that follow from the game.
const RESERVED_TAGS: [&str; 3] = ["FEN", "GameType", "Result"];

/// All that changes only with an edit or a review.
#[derive(Debug, Serialize, Tsify)]
pub struct TreeView {
    heading: Heading,
    /// The names and values of those that can be changed.
    tags: Vec<(String, String)>,
    /// The root first.
    nodes: Vec<StudyNode>,
    /// Null unless the main line has been reviewed as it stands.
    review: Option<ReviewView>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyNode {
    /// With only the author's marks and comments.
    #[serde(flatten)]
    node: NodeView,
    /// Whether it is on a line that a review has written into the game.
    by_engine: bool,
    opinion: Option<Opinion>,
}

/// What the engine says of a move.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opinion {
    /// After the move.
    score: ScoreView,
    #[tsify(type = "Mark | null")]
    mark: Option<&'static str>,
    better: Option<LineView>,
    /// Whether the game has it in writing, the better line as a variation.
    written: bool,
}

impl TreeView {
    /// The view of a tree. A review of an earlier main line still speaks of the moves that are left.
    pub(crate) fn of(tree: &GameTree, review: Option<&Review>) -> TreeView {
        let (game, nodes) = (tree.to_pdn(), Vec::from_iter(tree.nodes()));
        let judgements = review.into_iter().flat_map(Review::judgements);
        let judgements: HashMap<_, _> =
            judgements.map(|it| ((it.position(), it.played()), it)).collect();
        let mut views = Vec::from_iter(nodes.iter().map(|&node| StudyNode::of(node, &nodes)));
        for node in tree.main_line() {
            let ply = node.played_from();
            let opinion = &mut views[place(&nodes, node.id())].opinion;
            *opinion = opinion.take().or_else(|| Some(Opinion::of(judgements.get(&ply?)?)));
        }
        for node in nodes.iter().filter_map(|&node| Notes::of(node).as_better_line()).flatten() {
            views[place(&nodes, node.id())].by_engine = true;
        }
        let is_listed =
            |tag: &&Tag| !USUAL_TAGS.iter().chain(&RESERVED_TAGS).any(|it| tag.means(it));
        let usual = USUAL_TAGS.map(|name| (name, tree.tag(name).unwrap_or_default()));
        let others = tree.tags().iter().filter(is_listed).map(|tag| (tag.name(), tag.value()));
        let tags = usual.into_iter().chain(others).map(|(name, value)| (name.into(), value.into()));
        TreeView {
            heading: Heading::of(&game),
            tags: tags.collect(),
            review: review.and_then(|review| ReviewView::of(review, tree, &nodes)),
            nodes: views,
        }
    }
}

impl StudyNode {
    fn of(node: TreeNode<'_>, nodes: &[TreeNode<'_>]) -> StudyNode {
        let notes = Notes::of(node);
        let mut view = NodeView::of(node, nodes);
        view.marks = notes.own_marks().map_or("", Marks::as_str).to_owned();
        view.glyphs = notes.own_glyphs().map(glyph_sign).collect();
        view.comment = joined(notes.own_comments());
        let opinion = Opinion::written(notes, node.parent().unwrap_or(node).position());
        StudyNode { node: view, by_engine: false, opinion }
    }
}

impl Opinion {
    fn of(ply: &Judgement) -> Opinion {
        Opinion {
            score: ScoreView::of(ply.score(), ply.position().turn()),
            mark: ply.mistake().map(|mistake| mistake.severity().mark()),
            better: ply
                .mistake()
                .and_then(|mistake| LineView::of(mistake.better(), ply.position())),
            written: false,
        }
    }

    fn written(notes: Notes<'_>, before: Position) -> Option<Opinion> {
        let better = |line: Vec<TreeNode<'_>>| {
            let score = ScoreView::of(Notes::of(*line.last()?).score()?, Color::White);
            LineView::new(&Vec::from_iter(line.iter().map_while(TreeNode::played)), before, score)
        };
        Some(Opinion {
            score: ScoreView::of(notes.score()?, Color::White),
            mark: notes.severity().map(Severity::mark),
            better: notes.better().and_then(better),
            written: true,
        })
    }
}
