use std::collections::HashSet;

use draughts_core::{Color, Game, Move, MoveEntry, Position, Tap};
use draughts_pdn::{Opening, Walk};

use super::Preparation;
use crate::{Gesture, Refusal, Saved, Stage, Storage};

/// Plays the other side of a repertoire, and asks for the player's moves. Each line leads to a
/// position that is due, or else to a new one. Times are in seconds since 1970.
///
/// ```
/// use draughts_app::{Gesture, MemoryStorage, Preparation, RepertoireDrill, Saved, Stage};
/// use draughts_core::Color;
///
/// let mut saved = Saved::<_, Preparation>::open(MemoryStorage::default());
/// let game = "1. 22-18 10-14 2. 27-22 5-10 *".parse()?;
/// saved.change(|all| all.edit(Color::Black, |lines| lines.add_game(&game)))?;
///
/// let mut drill = RepertoireDrill::new(saved, Color::Black, 0);
/// drill.enter(&Gesture::through(&["5".parse()?, "10".parse()?]).unwrap(), 0)?;
/// assert_eq!(drill.stage(), Stage::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct RepertoireDrill<S> {
    preparation: Saved<S, Preparation>,
    color: Color,
    game: Game,
    entry: MoveEntry,
    /// The moves to the position that this line is for, the next one last. `None` once the line is over.
    route: Option<Vec<Move>>,
    /// Whether the player has missed the move on the board, or asked to see it.
    has_missed: bool,
    /// While the player goes through positions that are not due, those that have had their turn.
    asked_early: Option<HashSet<Position>>,
}

impl<S: Storage> RepertoireDrill<S> {
    /// Begins the first line.
    pub fn new(preparation: Saved<S, Preparation>, color: Color, now: u32) -> RepertoireDrill<S> {
        let mut drill = RepertoireDrill {
            preparation,
            color,
            game: Game::new(),
            entry: MoveEntry::new(Position::START),
            route: None,
            has_missed: false,
            asked_early: None,
        };
        drill.next_line(now);
        drill
    }

    /// The saved repertoires.
    pub fn preparation(&mut self) -> &mut Saved<S, Preparation> {
        &mut self.preparation
    }

    /// The moves on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the line stands. While it is [`Stage::Replying`], [`reply`](Self::reply) goes on.
    pub fn stage(&self) -> Stage {
        match &self.route {
            None => Stage::Solved,
            Some(route) if !route.is_empty() && !self.asks_on_the_way() => Stage::Replying,
            Some(_) if self.has_missed => Stage::Wrong,
            Some(_) => Stage::Solving,
        }
    }

    /// The move being entered, while the player is asked.
    pub fn entry(&self) -> Option<&MoveEntry> {
        matches!(self.stage(), Stage::Solving | Stage::Wrong).then_some(&self.entry)
    }

    /// The player's prepared moves, once one has been missed.
    pub fn answers(&self) -> &[Move] {
        if self.has_missed { self.prepared() } else { &[] }
    }

    /// Begins another line, and says whether any position is left to ask.
    pub fn next_line(&mut self, now: u32) -> bool {
        self.preparation.save();
        let walk = self.preparation.get().repertoire(self.color).walk();
        let Some(target) = self.most_urgent(&walk, now) else {
            self.route = None;
            return false;
        };
        self.game = walk.line_to(target);
        let mut route = Vec::new();
        let is_drawn = |game: &Game| {
            let last = game.moves().iter().zip(game.positions()).next_back();
            last.is_none_or(|(&mv, &before)| Opening::draws(before, mv))
        };
        while !is_drawn(&self.game) {
            route.extend(self.game.undo());
        }
        self.stand(Some(route));
        true
    }

    /// Takes up what has been stored elsewhere, and begins another line if this one is no longer prepared.
    pub fn refresh(&mut self, now: u32) {
        self.preparation.save();
        let Some(route) = &self.route else { return };
        let preparation = self.preparation.get();
        let step = |position: Position, &mv: &Move| {
            let is_prepared = preparation.repertoire(self.color).moves(position).contains(&mv);
            is_prepared.then(|| position.play_unchecked(mv))
        };
        let target = route.iter().rev().try_fold(self.game.position(), step);
        if !target.is_some_and(|position| preparation.is_question(self.color, position)) {
            self.next_line(now);
        }
    }

    /// From now on, it also asks once for each position that is not due.
    pub fn go_through_all(&mut self, now: u32) -> bool {
        self.asked_early = Some(HashSet::new());
        self.next_line(now)
    }

    /// Plays the next move that the player is not asked for.
    pub fn reply(&mut self) {
        let next = self.route.as_ref().and_then(|route| route.last().copied());
        if let Some(mv) = next.filter(|_| self.stage() == Stage::Replying) {
            self.play_on_route(mv);
        }
    }

    /// Takes a tap or a drag. A move that is not in the repertoire is not played, and counts as a miss.
    ///
    /// # Errors
    ///
    /// The rule that the gesture breaks, or the player is not asked.
    pub fn enter(&mut self, gesture: &Gesture, now: u32) -> Result<Tap, Refusal> {
        self.entry().ok_or(Refusal::NotSolving)?;
        let tap = gesture.apply(&mut self.entry)?;
        match tap {
            Tap::Completed(mv) if self.prepared().contains(&mv) => self.accept(mv, now),
            Tap::Completed(_) => self.give_up(now),
            _ => {}
        }
        Ok(tap)
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.entry.cancel();
    }

    /// Shows the [answers](Self::answers), which counts as a miss.
    pub fn give_up(&mut self, now: u32) {
        if self.stage() == Stage::Solving {
            let position = self.game.position();
            self.preparation.change(|preparation| preparation.answer(position, false, now));
            self.has_missed = true;
        }
        self.entry = MoveEntry::for_game(&self.game);
    }

    fn accept(&mut self, mv: Move, now: u32) {
        let position = self.game.position();
        // A right answer on the way to another position comes too early to say anything.
        if !self.has_missed && self.preparation.get().due(position).is_none_or(|due| due <= now) {
            self.preparation.change(|preparation| preparation.answer(position, true, now));
        }
        if let Some(asked) = &mut self.asked_early {
            asked.insert(position);
        }
        if self.route.as_ref().and_then(|route| route.last()) == Some(&mv) {
            return self.play_on_route(mv);
        }
        self.game.play(mv).expect("the move was entered on this board");
        let repertoire = self.preparation.get().repertoire(self.color);
        let walk = repertoire.walk_from(&[self.game.position()]);
        let onward = self.most_urgent(&walk, now).map(|target| walk.line_to(target));
        self.stand(onward.map(|line| line.moves().iter().rev().copied().collect()));
    }

    fn play_on_route(&mut self, mv: Move) {
        self.game.play(mv).expect("a route's moves are legal");
        let mut route = self.route.take().unwrap_or_default();
        route.pop();
        self.stand(Some(route));
    }

    fn stand(&mut self, route: Option<Vec<Move>>) {
        self.route = route;
        self.has_missed = false;
        self.entry = MoveEntry::for_game(&self.game);
    }

    fn prepared(&self) -> &[Move] {
        self.preparation.get().repertoire(self.color).moves(self.game.position())
    }

    /// Where the player has several moves, the drill makes the one that its route needs.
    fn asks_on_the_way(&self) -> bool {
        self.prepared().len() == 1
            && self.preparation.get().is_question(self.color, self.game.position())
    }

    /// The index of the nearest position that is due, or else new, or else still to be asked early.
    fn most_urgent(&self, walk: &Walk, now: u32) -> Option<usize> {
        let preparation = self.preparation.get();
        let rank = |position| match preparation.due(position) {
            _ if !preparation.is_question(self.color, position) => None,
            Some(due) if due <= now => Some(0),
            None => Some(1),
            Some(_) => self.asked_early.as_ref().filter(|it| !it.contains(&position)).map(|_| 2),
        };
        let visits = walk.visits().iter().enumerate();
        let ranked = visits.filter_map(|(index, visit)| Some((rank(visit.position)?, index)));
        ranked.min().map(|(_, index)| index)
    }
}
