//! What the tables say at the root: of each move, and where they show the way, whole lines.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use draughts_core::{Game, Move};
use draughts_tablebase::Value;

use super::{
    Line,
    endgame::{Endgames, Evidence, Verdict},
    repetition,
    time_manager::TimeManager,
};
use crate::{Score, node::Node};

/// The longest line that is read from the tables.
const MAX_LINE: usize = 40;

/// The root's moves, each with the tables' verdict.
pub(super) struct RootProbe<'a> {
    endgames: Endgames<'a>,
    game: &'a Game,
    timer: &'a TimeManager<'a>,
    pub(super) verdicts: Vec<(Move, Verdict)>,
}

impl<'a> RootProbe<'a> {
    /// Nothing if a move leads outside the tables, or if they would make the answer late.
    pub(super) fn new(
        endgames: Endgames<'a>,
        game: &'a Game,
        moves: &[Move],
        timer: &'a TimeManager<'a>,
    ) -> Option<RootProbe<'a>> {
        let probe = |&mv| Some((mv, (!timer.is_late()).then(|| endgames.move_verdict(game, mv))??));
        let verdicts = moves.iter().map(probe).collect::<Option<_>>()?;
        Some(RootProbe { endgames, game, timer, verdicts })
    }

    /// The verdict of the best move.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        let verdicts = self.verdicts.iter().map(|&(_, verdict)| verdict);
        verdicts.max_by_key(|verdict| verdict.prospects())
    }

    /// This many lines, the best first, if the game is won or lost and the tables show how.
    /// A draw is left to the search, which sets the most traps.
    pub(super) fn lines(&self, count: usize, is_stopped: impl Fn() -> bool) -> Option<Vec<Line>> {
        let (root, verdict) = (Node::root(self.game), self.verdict()?);
        let is_shown = |verdict: Verdict| verdict.evidence != Evidence::Doubtful;
        if verdict.value == Value::Draw
            || root.position.occupied().len() > self.endgames.tables().pieces_with_distances()
            || !is_shown(verdict)
            || self.timer.is_late()
        {
            return None;
        }
        let best = self.endgames.best_move(&root);
        let earlier = match self.game.draw_rules().repetition_limit() {
            Some(_) => repetition::reversible(self.game),
            None => &[],
        };
        let mut ranked = Vec::new();
        for &(mv, verdict) in &self.verdicts {
            let after = root.position.play_unchecked(mv);
            let plies =
                (!self.timer.is_late()).then(|| self.endgames.tables().plies_to_end(&after));
            let score = score(verdict.value, self.endgames.answer(plies?)?.map(|plies| plies + 1));
            let is_fresh = verdict.value != Value::Win || !earlier.contains(&after);
            let rank = (verdict.prospects(), is_fresh, Some(mv) == best, score);
            ranked.push((Reverse(rank), mv, verdict, score));
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        let line = |&(_, mv, verdict, score): &(_, Move, Verdict, Score)| {
            is_shown(verdict).then(|| self.line(mv, verdict, score, &is_stopped))?
        };
        ranked.iter().take(count).map(line).collect()
    }

    /// `quickest` is the score with no draw rule. Following a line may decode many
    /// blocks, so a stop or the time cuts it short.
    fn line(
        &self,
        first: Move,
        verdict: Verdict,
        quickest: Score,
        is_stopped: impl Fn() -> bool,
    ) -> Option<Line> {
        let (mut game, mut node) = (self.game.clone(), Node::root(self.game));
        let (mut moves, mut next) = (vec![], Some(first));
        while let Some(mv) = next {
            game.play(mv).ok()?;
            node = node.after(mv);
            moves.push(mv);
            let is_over = verdict.value == Value::Draw || game.outcome().is_some();
            let goes_on = !is_over && !is_stopped() && !self.timer.is_late();
            next = goes_on.then(|| self.endgames.best_move(&node)).flatten();
        }
        // The distance holds only if no draw rule makes the winner stray.
        let plies = quickest.plies_to_win().or(quickest.plies_to_loss());
        let plies = plies.filter(|&plies| verdict.is_proved() && usize::from(plies) == moves.len());
        moves.truncate(MAX_LINE);
        Some(Line { moves, score: score(verdict.value, plies), exact: verdict.is_proved() })
    }
}

fn score(value: Value, plies: Option<u16>) -> Score {
    match value {
        Value::Draw => Score::DRAW,
        Value::Win => plies.map_or(Score::WIN, Score::win_in),
        Value::Loss => plies.map_or(Score::LOSS, Score::loss_in),
    }
}
