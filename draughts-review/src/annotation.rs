//! Writes a review into the game.

use draughts_bot::Score;
use draughts_core::Color;
use draughts_pdn::{BuildError, Comment, GameTree, Marks, NodeId, PdnGame, ReviewNote};
use draughts_words::Language;

use crate::{Cause, Judgement, Mistake, Notes, Review, Severity, notes::explains_defeat};

/// The most plies of a better line that are written.
const LINE_PLIES: usize = 10;

impl Review {
    /// Marks the mistakes, and adds each better line as a variation. Scores are in
    /// men, for White, and a won game is `1-0` or `0-1`. A comment explains a
    /// [defeat](Self::defeat), at its turning point or else after the last move.
    ///
    /// Nothing of the author's is lost: where a move has a mark already, ours is added
    /// as a glyph. What an earlier review has said of a move or of the defeat is left
    /// alone, as is any move other than the one that was reviewed.
    ///
    /// # Errors
    ///
    /// The game cannot hold the notes, and is unchanged.
    pub fn annotate(&self, game: &mut PdnGame) -> Result<(), BuildError> {
        self.annotate_in(game, Language::English)
    }

    /// The same, with the defeat explained in a language. Any is recognised when the game is read again.
    ///
    /// # Errors
    ///
    /// As for [`annotate`](Self::annotate).
    pub fn annotate_in(&self, game: &mut PdnGame, language: Language) -> Result<(), BuildError> {
        let mut tree = GameTree::from(&*game);
        let main_line = || tree.main_line();
        let is_explained = main_line().flat_map(|node| node.comments()).any(explains_defeat);
        let defeat = self.defeat().filter(|_| !is_explained);
        let explained_at = match defeat.map(|defeat| defeat.cause) {
            Some(Cause::TurningPoint(at)) => Some(at),
            _ => self.judgements().len().checked_sub(1),
        };
        let plies = main_line().filter_map(|node| Some((node.id(), node.played_from()?)));
        let plies = Vec::from_iter(plies);
        for (at, ((id, ply), judged)) in plies.into_iter().zip(self.judgements()).enumerate() {
            if ply != (judged.position(), judged.played()) || !tree.go_to(id) {
                continue;
            }
            let note = defeat.filter(|_| Some(at) == explained_at);
            let note = note.map(|defeat| defeat.note().comment(language));
            match judged.mistake().filter(|_| Notes::of(tree.current()).score().is_none()) {
                Some(mistake) => mark(&mut tree, id, judged, mistake, note)?,
                None => note.into_iter().for_each(|note| tree.add_comment(note)),
            }
        }
        *game = tree.into();
        Ok(())
    }
}

/// Annotates the move at the cursor, which is `id`.
fn mark(
    tree: &mut GameTree,
    id: NodeId,
    judged: &Judgement,
    mistake: &Mistake,
    note: Option<Comment>,
) -> Result<(), BuildError> {
    let (severity, mover) = (mistake.severity(), judged.position().turn());
    let has_severity_glyph =
        tree.current().glyphs().any(|glyph| Severity::of_glyph(glyph).is_some());
    match tree.current().marks() {
        None if !has_severity_glyph => tree.set_marks(Some(Marks::new(severity.mark())?)),
        _ => tree.add_glyph(severity.glyph()),
    }
    tree.add_comment(score_comment(judged.score(), mover));
    // Before the better line, so that it stands with its own move.
    note.into_iter().for_each(|note| tree.add_comment(note));
    let better = mistake.better();
    tree.back();
    let last = tree.add_line(&better.moves()[..better.moves().len().min(LINE_PLIES)])?;
    tree.go_to(last);
    tree.add_comment(score_comment(better.score(), mover));
    tree.go_to(id);
    Ok(())
}

/// The comment that gives a mover's score, which is written for White.
fn score_comment(score: Score, mover: Color) -> Comment {
    let for_white = if mover == Color::White { score } else { -score };
    let note = match for_white.estimate() {
        Some(hundredths) => ReviewNote::Estimate(hundredths),
        None if for_white.is_win() => ReviewNote::Won(Color::White),
        None => ReviewNote::Won(Color::Black),
    };
    note.comment(Language::English)
}
