//! Tells the notes that a review has written from the author's own.

use std::iter::successors;

use draughts_bot::Score;
use draughts_core::Color;
use draughts_pdn::{Comment, GameTree, Marks, ReviewNote, TreeNode};

use crate::Severity;

/// The notes of a move, in a game that may have been [annotated](crate::Review::annotate) and
/// saved.
///
/// ```
/// use draughts_pdn::{GameTree, PdnGame};
/// use draughts_review::{Notes, Severity};
///
/// let game: PdnGame = "1. 21-17! $2 {bold} {draughts: -0.40} (1. 22-18 {draughts: +0.00}) *".parse()?;
/// let tree = GameTree::from(&game);
/// let notes = Notes::of(tree.root().next().unwrap());
/// assert_eq!((notes.own_marks().unwrap().as_str(), notes.severity()), ("!", Some(Severity::Mistake)));
/// assert_eq!((notes.own_comments().count(), notes.score().unwrap().estimate()), (1, Some(-40)));
/// assert_eq!(notes.better().unwrap()[0].played().unwrap().to_string(), "22-18");
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Notes<'a>(TreeNode<'a>);

impl<'a> Notes<'a> {
    /// The notes of one move of a tree.
    pub fn of(node: TreeNode<'a>) -> Notes<'a> {
        Notes(node)
    }

    /// The review's score, for White. A mistake has one, and so has the end of a better line.
    pub fn score(self) -> Option<Score> {
        self.0.comments().find_map(score)
    }

    /// The review's mark.
    pub fn severity(self) -> Option<Severity> {
        self.severity_in_glyph().or_else(|| self.severity_in_marks())
    }

    /// The review's line in place of a mistake.
    pub fn better(self) -> Option<Vec<TreeNode<'a>>> {
        self.severity()?;
        self.0.parent()?.children().find_map(|sibling| Notes(sibling).as_better_line())
    }

    /// The review's line, if this is its first move.
    pub fn as_better_line(self) -> Option<Vec<TreeNode<'a>>> {
        if self.0.parent()?.next().is_some_and(|next| next.id() == self.0.id()) {
            return None;
        }
        let mut line = Vec::from_iter(successors(Some(self.0), TreeNode::next));
        let end = line.iter().position(|&node| Notes(node).score().is_some())?;
        line.truncate(end + 1);
        Notes(line[end]).severity().is_none().then_some(line)
    }

    /// The author's marks.
    pub fn own_marks(self) -> Option<&'a Marks> {
        self.0.marks().filter(|_| self.severity_in_marks().is_none())
    }

    /// The author's glyphs.
    pub fn own_glyphs(self) -> impl Iterator<Item = u16> + use<'a> {
        let ours = self.severity_in_glyph().map(Severity::glyph);
        self.0.glyphs().filter(move |&glyph| Some(glyph) != ours)
    }

    /// The author's comments.
    pub fn own_comments(self) -> impl Iterator<Item = &'a Comment> + use<'a> {
        self.0.comments().filter(|comment| !is_ours(comment))
    }

    /// [Sets the marks](GameTree::set_marks) at the cursor, and keeps the review's.
    pub fn set_own_marks(tree: &mut GameTree, marks: Option<Marks>) {
        if let Some(severity) = Notes(tree.current()).severity_in_marks() {
            tree.add_glyph(severity.glyph());
        }
        tree.set_marks(marks);
    }

    /// [Sets the comment](GameTree::set_comment) at the cursor, and keeps the review's.
    pub fn set_own_comment(tree: &mut GameTree, comment: Option<Comment>) {
        let ours = tree.current().comments().filter(|comment| is_ours(comment));
        let ours = Vec::from_iter(ours.cloned());
        tree.set_comment(comment);
        ours.into_iter().for_each(|comment| tree.add_comment(comment));
    }

    /// A review marks a move with a glyph if the author has marked it already.
    fn severity_in_glyph(self) -> Option<Severity> {
        self.score()?;
        self.0.glyphs().find_map(Severity::of_glyph)
    }

    fn severity_in_marks(self) -> Option<Severity> {
        self.score().filter(|_| self.severity_in_glyph().is_none())?;
        // The last move of a better line has a score too, but its marks are the author's. A mistake
        // differs from it in being on the main line, or in having its better line as a sibling.
        self.0.parent().filter(|parent| self.0.nesting() == 0 || parent.children().count() > 1)?;
        Severity::of_mark(self.0.marks()?.as_str())
    }
}

fn is_ours(comment: &Comment) -> bool {
    ReviewNote::of(comment).is_some()
}

fn score(comment: &Comment) -> Option<Score> {
    match ReviewNote::of(comment)? {
        ReviewNote::Won(Color::White) => Some(Score::WIN),
        ReviewNote::Won(Color::Black) => Some(Score::LOSS),
        ReviewNote::Estimate(hundredths) => Some(Score::from_estimate(hundredths)),
        _ => None,
    }
}

pub(crate) fn explains_defeat(comment: &Comment) -> bool {
    is_ours(comment) && score(comment).is_none()
}
