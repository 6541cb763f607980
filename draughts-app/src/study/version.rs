use std::sync::Arc;

use draughts_core::{Move, Position};
use draughts_pdn::{BuildError, Comment, Fault, GameResult, GameTree, PdnGame};

/// A study between two edits.
#[derive(Clone, Debug)]
pub(super) struct Version {
    pub(super) tree: GameTree,
    pub(super) fault: Option<Arc<Fault>>,
}

impl Version {
    /// The cursor is at the root, or else at the fault.
    pub(super) fn read(text: &str) -> Result<Version, Fault> {
        let fault = match text.parse::<PdnGame>() {
            Ok(game) => return Ok(Version { tree: GameTree::from(&game), fault: None }),
            Err(fault) => fault,
        };
        let sound = fault.sound_part().filter(|_| fault.game() == 1);
        let Some(sound) = sound else { return Err(fault) };
        let mut tree = GameTree::from(&sound);
        tree.go_to_end();
        let ends_there = fault.position() == Some(sound.final_position());
        let unread = if ends_there { &fault.text()[fault.span().start..] } else { text };
        // Without these, it cannot end the comment or pass for the next game's tags.
        let unread = unread.trim().replace(['{', '['], "(").replace(['}', ']'], ")");
        let Ok(comment) = Comment::new(&unread) else { return Err(fault) };
        tree.add_comment(comment);
        let at_fault = tree.nodes().filter(|node| Some(node.position()) == fault.position());
        if let Some(id) = at_fault.last().map(|node| node.id()).filter(|_| !ends_there) {
            tree.go_to(id);
        }
        Ok(Version { tree, fault: Some(Arc::new(fault)) })
    }

    /// The last position, if the game has moves and a result.
    pub(super) fn ending(&self) -> Option<Position> {
        let last = self.tree.main_line().skip(1).last();
        last.filter(|_| self.tree.result() != GameResult::Unknown).map(|node| node.position())
    }
}

/// [`GameTree::play`], but that the main line does not go on from `ending`.
pub(super) fn play(
    tree: &mut GameTree,
    mv: Move,
    ending: Option<Position>,
) -> Result<(), BuildError> {
    let here = tree.current();
    let is_new = here.children().all(|child| child.played() != Some(mv));
    let is_over = ending == Some(here.position()) && here.nesting() == 0;
    if is_new && is_over { tree.add_variation(mv) } else { tree.play(mv) }.map(drop)
}
