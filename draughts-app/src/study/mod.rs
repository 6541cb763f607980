//! A game or a position on the study board.

mod snapshot;

use std::{collections::VecDeque, fmt, mem};

use draughts_core::{DrawRules, Game, Move, MoveEntry, Position, Tap, Violation};
use draughts_pdn::{BuildError, Fault, GameTree, NodeId, PdnGame};

use self::snapshot::Snapshot;
use crate::Gesture;

/// A [`GameTree`] as a player works on it: moves are tapped, lines are stepped through, and every
/// edit can be undone. `Display` writes it as PDN.
///
/// ```
/// use draughts_app::Study;
///
/// let mut study = Study::open("1. 22-18 10-14 *")?;
/// study.play(study.game().parse_move("21-17")?)?;
/// study.edit(|tree| tree.promote_to_main_line())?;
/// assert!(study.to_string().ends_with("1. 21-17 (1. 22-18 10-14) *\n"));
/// while study.undo() {}
/// assert!(study.to_string().ends_with("1. 22-18 10-14 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    current: Snapshot,
    undo_stack: VecDeque<Snapshot>,
    redo_stack: Vec<Snapshot>,
    /// The final position, if the game was opened with a result. A move there begins a variation.
    game_end: Option<Position>,
    entry: MoveEntry,
    /// The line that is being followed, each move with the position before it.
    followed: Vec<(Position, Move)>,
    revision: u32,
}

/// Why a move was not made in a [`Study`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// The rules forbid it.
    #[error(transparent)]
    Rule(#[from] Violation),
    /// The game cannot hold it.
    #[error(transparent)]
    Edit(#[from] BuildError),
}

impl Study {
    /// How many edits can be undone.
    pub const MAX_UNDOS: usize = 1000;

    /// The study of a game's text. A faulty game opens at its [fault](Self::fault), with the
    /// text that could not be read as a last comment.
    ///
    /// # Errors
    ///
    /// The text is not one game, or that has no [sound part](Fault::sound_part).
    pub fn open(text: &str) -> Result<Study, Fault> {
        let current = Snapshot::read(text)?;
        Ok(Study {
            game_end: current.game_end(),
            entry: MoveEntry::new(current.tree.current().position()),
            current,
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
            followed: Vec::new(),
            revision: 0,
        })
    }

    /// The game, with the cursor at the position on the board.
    pub fn tree(&self) -> &GameTree {
        &self.current.tree
    }

    /// A number that changes with every edit, undo and redo, and stays when only the cursor moves.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// What is wrong with the text. A move [played](Self::play) at the fault replaces the faulty
    /// one, and the rest of the text is then read. Any other edit keeps only the part before the
    /// fault, with the rest as a comment.
    pub fn fault(&self) -> Option<&Fault> {
        self.current.fault.as_deref()
    }

    /// The position on the board as a game to search or to play on, with its quiet plies. The draw
    /// rules are those of the tags, or the standard ones if the tags have none. A rule is eased for
    /// as long as the moves go on past its draw.
    pub fn game(&self) -> Game {
        let rules = match self.tree().draw_rules() {
            DrawRules::NONE => DrawRules::STANDARD,
            rules => rules,
        };
        let line = self.tree().to_game();
        let game = line.under(rules);
        let is_past_draw = game.moves().len() < line.moves().len()
            || rules.quiet_limit().is_some_and(|limit| line.quiet_plies() > limit);
        if is_past_draw { line.played_on(rules) } else { game }
    }

    /// The move that is being tapped.
    pub fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    /// Takes a tap or a drag, and plays the move if that completes it.
    ///
    /// # Errors
    ///
    /// The gesture breaks a rule, or variations would nest too deep.
    pub fn enter(&mut self, gesture: &Gesture) -> Result<Tap, StudyError> {
        let tap = gesture.apply(&mut self.entry)?;
        if let Tap::Completed(mv) = tap {
            self.entry = MoveEntry::new(self.tree().current().position());
            self.play(mv)?;
        }
        Ok(tap)
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.entry.cancel();
    }

    /// [Plays](GameTree::play) a move, which is an edit if the tree did not have it. After the last
    /// move of a game that was opened with a result, it begins a variation, so that the record
    /// of the game stays true.
    ///
    /// # Errors
    ///
    /// The move is illegal, or variations would nest too deep.
    pub fn play(&mut self, mv: Move) -> Result<(), BuildError> {
        let here = self.tree().current();
        if let Some(known) = here.child(mv) {
            self.move_cursor(known.id());
            return Ok(());
        }
        here.position().play(mv)?;
        // At the fault, the move replaces the faulty one, and the text is read again.
        let fault = self.fault().filter(|fault| fault.position() == Some(here.position()));
        let Some(mut mended) = fault.and_then(|fault| Snapshot::read(&fault.mended(mv)?).ok())
        else {
            let game_end = self.game_end;
            return self.edit(|tree| snapshot::play(tree, mv, game_end));
        };
        if mended.fault.is_none() {
            mended.tree.go_to(mended.tree.root().along(&here.path()).id());
            mended.tree.play(mv)?;
            self.game_end = mended.game_end();
        }
        self.commit(mended);
        Ok(())
    }

    /// Plays the first `plies` of a line, such as an engine's, as one edit. The rest lies
    /// [ahead](Self::ahead), and joins the tree only as it is stepped through.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn follow(&mut self, moves: &[Move], plies: usize) -> Result<(), BuildError> {
        let mut position = self.tree().current().position();
        let mut line = Vec::new();
        for &mv in moves {
            line.push((position, mv));
            position = position.play(mv)?;
        }
        let game_end = self.game_end;
        self.edit(|tree| {
            moves.iter().take(plies).try_for_each(|&mv| snapshot::play(tree, mv, game_end))
        })?;
        self.followed = line;
        Ok(())
    }

    /// What is left of the line that is being [followed](Self::follow), if the board is on it.
    pub fn ahead(&self) -> Vec<Move> {
        let here = self.tree().current();
        // A line may come back to a position, so it is matched by all the moves that led here.
        let leads_here = |&plies: &usize| {
            let nodes = std::iter::successors(Some(here), |node| node.parent());
            let played = nodes.map_while(|node| node.played_from());
            played.take(plies).eq(self.followed[..plies].iter().rev().copied())
        };
        let plies = (1..=self.followed.len()).rev().find(leads_here).unwrap_or(self.followed.len());
        self.followed[plies..].iter().map(|&(_, mv)| mv).collect()
    }

    /// Goes one move on: along the line [ahead](Self::ahead), or else along the tree's.
    /// Says whether it did.
    pub fn forward(&mut self) -> bool {
        let onward = self.tree().current().children().next().map(|child| child.id());
        match self.ahead().first() {
            Some(&mv) => self.play(mv).is_ok(),
            None => onward.is_some_and(|id| self.move_cursor(id)),
        }
    }

    /// Goes one move back, and says whether there was one.
    pub fn back(&mut self) -> bool {
        let parent = self.tree().current().parent().map(|node| node.id());
        parent.is_some_and(|id| self.move_cursor(id))
    }

    /// Goes to a node, leaving any line that is followed. Says whether there is such a node.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        self.followed.clear();
        self.move_cursor(id)
    }

    /// Changes the tree, as one step to undo. A change that only moves the cursor adds no step.
    ///
    /// # Errors
    ///
    /// The change fails, and then leaves no trace.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut GameTree) -> Result<(), BuildError>,
    ) -> Result<(), BuildError> {
        let mut tree = self.tree().clone();
        change(&mut tree)?;
        if *tree == **self.tree() {
            self.move_cursor(tree.current().id());
        } else {
            self.commit(Snapshot { tree, fault: None });
        }
        Ok(())
    }

    /// Changes the tree without a new step to undo: one undo takes back this and the last edit.
    /// It suits the letters of a comment as they are typed.
    ///
    /// # Errors
    ///
    /// As for [`edit`](Self::edit).
    pub fn amend(
        &mut self,
        change: impl FnOnce(&mut GameTree) -> Result<(), BuildError>,
    ) -> Result<(), BuildError> {
        // The step that `edit` adds is thrown away, unless there is no earlier one to join.
        let undo_stack = mem::take(&mut self.undo_stack);
        let changed = self.edit(change);
        if !undo_stack.is_empty() {
            self.undo_stack = undo_stack;
        }
        changed
    }

    /// Puts another game in its place, as one step to undo.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn replace(&mut self, text: &str) -> Result<(), Fault> {
        self.commit(Snapshot::read(text)?);
        Ok(())
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// Whether an edit has just been undone.
    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Takes the last edit back, with the cursor where it was made. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(snapshot) = self.undo_stack.pop_back() else { return false };
        let previous = self.switch_to(snapshot);
        self.redo_stack.push(previous);
        true
    }

    /// Makes an undone edit again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(snapshot) = self.redo_stack.pop() else { return false };
        let previous = self.switch_to(snapshot);
        self.undo_stack.push_back(previous);
        true
    }

    /// Makes a snapshot the current one, as a step that can be undone.
    fn commit(&mut self, snapshot: Snapshot) {
        let previous = self.switch_to(snapshot);
        if self.undo_stack.len() == Study::MAX_UNDOS {
            self.undo_stack.pop_front();
        }
        self.undo_stack.push_back(previous);
        self.redo_stack.clear();
    }

    /// Makes a snapshot the current one, and gives back the previous one.
    fn switch_to(&mut self, snapshot: Snapshot) -> Snapshot {
        self.entry = MoveEntry::new(snapshot.tree.current().position());
        self.revision = self.revision.wrapping_add(1);
        mem::replace(&mut self.current, snapshot)
    }

    fn move_cursor(&mut self, id: NodeId) -> bool {
        let moved = self.current.tree.go_to(id);
        self.entry = MoveEntry::new(self.tree().current().position());
        moved
    }
}

/// A faulty game is written as it was read.
impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault() {
            Some(fault) => writeln!(f, "{}", fault.text().trim()),
            None => PdnGame::fmt(self.tree(), f),
        }
    }
}
