//! Writes a review into the game.

use draughts_bot::Score;
use draughts_core::Color;
use draughts_pdn::{BuildError, Comment, Marks, Node, PdnGame};

use crate::{Judgement, Mistake, Review};

/// Starts each of our comments, to tell them from the author's.
const SIGNATURE: &str = "draughts: ";
/// The most plies of a better line that are written.
const LINE_PLIES: usize = 10;

impl Review {
    /// Marks the mistakes, and adds each better line as a variation. Scores are in
    /// men, for White, and a proved result is `1-0` or `0-1`.
    ///
    /// Nothing of the author's is lost: where a move has another mark, ours is added
    /// as a glyph. A move that an earlier review has annotated is left alone, as is
    /// any that this review is not of.
    ///
    /// # Errors
    ///
    /// The game cannot hold the notes, and is unchanged.
    pub fn annotate(&self, game: &mut PdnGame) -> Result<(), BuildError> {
        game.set_nodes(self.annotated(game)?)
    }

    fn annotated(&self, game: &PdnGame) -> Result<Vec<Node>, BuildError> {
        let (mut plies, mut nodes) = (game.plies().zip(self.judgements()), Vec::new());
        // Each group is a move or a set-up position, and the notes that follow it.
        for group in
            game.nodes().chunk_by(|_, next| !matches!(next, Node::Move(..) | Node::SetUp(_)))
        {
            let mut group = group.to_vec();
            if let Node::Move(..) = group[0]
                && let Some((ply, judged)) = plies.next()
                && let Some(mistake) = judged.mistake()
                && (ply.position(), ply.played()) == (judged.position(), judged.played())
                && !group.iter().any(is_ours)
            {
                mark(&mut group, judged, mistake)?;
            }
            nodes.append(&mut group);
        }
        Ok(nodes)
    }
}

fn is_ours(node: &Node) -> bool {
    let Node::Comment(comment) = node else { return false };
    let is_score = |text: &str| matches!(text, "1-0" | "0-1") || text.parse::<f32>().is_ok();
    comment.as_str().strip_prefix(SIGNATURE).is_some_and(is_score)
}

fn mark(group: &mut Vec<Node>, judged: &Judgement, mistake: &Mistake) -> Result<(), BuildError> {
    let (severity, mover) = (mistake.severity(), judged.position().turn());
    let glyph = Node::Glyph(severity.glyph());
    let has_glyph = group.contains(&glyph);
    match &mut group[0] {
        _ if has_glyph => {}
        Node::Move(_, marks @ None) => *marks = Some(Marks::new(severity.mark())?),
        Node::Move(_, Some(marks)) if marks.as_str() == severity.mark() => {}
        _ => group.insert(1, glyph),
    }
    let better = mistake.better();
    let line = better.moves().iter().take(LINE_PLIES).map(|&mv| Node::Move(mv, None));
    group.push(note(judged.score(), mover)?);
    group.push(Node::Variation(line.chain([note(better.score(), mover)?]).collect()));
    Ok(())
}

fn note(score: Score, mover: Color) -> Result<Node, BuildError> {
    let text = match if mover == Color::White { score } else { -score } {
        score if score.is_win() => "1-0".to_owned(),
        score if score.is_loss() => "0-1".to_owned(),
        score => score.to_string(),
    };
    Ok(Node::Comment(Comment::new(&format!("{SIGNATURE}{text}"))?))
}
