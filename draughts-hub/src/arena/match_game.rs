use std::time::Duration;

use draughts_core::{Color, Game, Reason, TimeControl};
use draughts_io::{excerpt, printable};
use draughts_pdn::{Comment, Node, Opening, PdnGame};

use super::{Thought, schedule::Schedule};
use crate::Error;

/// The tag that tells one match's games from another's in a file.
const MATCH_ID: &str = "MatchId";
/// On the first game that a match writes, unless it was resumed.
const MATCH_START: &str = "MatchStart";
/// The seconds of the move that came too late.
const LATE_MOVE: &str = "LateMove";
const TERMINATION: &str = "Termination";
const FORFEITS: &str = " forfeits: ";

/// One game of a [`Match`](crate::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    pub(super) match_id: String,
    /// Counted from 0.
    pub(super) index: u32,
    /// These three are White's, then Black's.
    pub(super) entrants: [usize; 2],
    pub(super) names: [String; 2],
    pub(super) clocks: [Option<TimeControl>; 2],
    pub(super) opening: Option<Opening>,
    pub(super) game: Game,
    /// Those of the last moves: the opening's have none.
    pub(super) thoughts: Vec<Thought>,
    pub(super) forfeit: Option<(Color, Error)>,
    pub(super) adjudicated_by: Option<&'static str>,
    /// How long the side that lost on time was waited for.
    pub(super) late_move: Option<Duration>,
    pub(super) starts_match: bool,
}

impl MatchGame {
    /// Which game of the match it is, from 1.
    pub fn number(&self) -> u32 {
        self.index + 1
    }

    /// Whether it is the first to be counted of a match that had no earlier games to go on from.
    pub fn starts_match(&self) -> bool {
        self.starts_match
    }

    /// The moves, those of the opening included, and the outcome.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One for each move after the opening.
    pub fn thoughts(&self) -> &[Thought] {
        &self.thoughts
    }

    /// Those of a side's moves, and of one that came too late.
    pub(super) fn times_of(&self, color: Color) -> impl Iterator<Item = Duration> {
        let is_to_move = self.game.position().turn() == color;
        let own = self.thoughts.iter().rev().skip(usize::from(is_to_move)).step_by(2);
        own.map(|thought| thought.time).chain(self.late_move.filter(|_| is_to_move))
    }

    /// Which entrant has this colour: 0 for the first.
    pub fn entrant(&self, color: Color) -> usize {
        self.entrants[color as usize]
    }

    /// That entrant's name.
    pub fn name(&self, color: Color) -> &str {
        &self.names[color as usize]
    }

    /// Who won, in whatever way; `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        self.game.outcome()?.winner()
    }

    /// The side that broke down, if one did, and how.
    pub fn forfeit(&self) -> Option<(Color, &Error)> {
        self.forfeit.as_ref().map(|(loser, why)| (*loser, why))
    }

    /// The game with its players, round, opening, clocks and result, and each move's [`Thought`].
    pub fn to_pdn(&self) -> PdnGame {
        let mut pdn = PdnGame::from_whole_game(&self.game);
        let mut tags = vec![
            ("Event", "Match".to_owned()),
            ("Round", self.number().to_string()),
            ("White", self.name(Color::White).to_owned()),
            ("Black", self.name(Color::Black).to_owned()),
            (MATCH_ID, self.match_id.clone()),
        ];
        tags.extend(self.starts_match.then(|| (MATCH_START, "yes".to_owned())));
        tags.extend(self.late_move.map(|time| (LATE_MOVE, format!("{:.3}", time.as_secs_f64()))));
        tags.extend(self.opening.map(|opening| ("Opening", opening.to_string())));
        let names = if self.clocks[0] == self.clocks[1] {
            &["TimeControl"][..]
        } else {
            &["WhiteTimeControl", "BlackTimeControl"]
        };
        tags.extend(
            names
                .iter()
                .zip(&self.clocks)
                .filter_map(|(&name, clock)| Some((name, clock.as_ref()?.to_string()))),
        );
        tags.extend(
            self.forfeit().map(|(loser, why)| (TERMINATION, format!("{loser}{FORFEITS}{why}"))),
        );
        tags.extend(self.adjudicated_by.map(|by| (TERMINATION, format!("adjudication by {by}"))));
        for (name, value) in tags {
            let value = printable(value);
            let set = pdn.set_tag(name, &value).or_else(|_| pdn.set_tag(name, &excerpt(&value)));
            set.expect("a short value fits in a tag");
        }

        let (opening, chosen) =
            self.game.moves().split_at(self.game.moves().len() - self.thoughts.len());
        let mut nodes: Vec<_> = opening.iter().map(|&mv| Node::Move(mv, None)).collect();
        for (&mv, thought) in chosen.iter().zip(&self.thoughts) {
            let comment = Comment::new(&thought.to_string()).expect("it is plain text");
            nodes.extend([Node::Move(mv, None), Node::Comment(comment)]);
        }
        pdn.set_nodes(nodes).expect("these are the game's moves");
        pdn
    }

    /// A finished game of this match, as far as its results need it.
    pub(super) fn from_pdn(
        pdn: &PdnGame,
        match_id: &str,
        schedule: &Schedule<'_>,
    ) -> Option<MatchGame> {
        let match_id = pdn.tag(MATCH_ID).filter(|&id| id == match_id)?.to_owned();
        let index = pdn.tag("Round")?.parse::<u32>().ok()?.checked_sub(1)?;
        let game = pdn.to_whole_game().ok()?;
        let (outcome, ending) = (game.outcome()?, pdn.tag(TERMINATION).unwrap_or_default());
        let thought = |node: &Node| {
            if let Node::Comment(comment) = node { Thought::read(comment.as_str()) } else { None }
        };
        let why = ending.split_once(FORFEITS).filter(|_| outcome.reason() == Reason::Forfeit);
        Some(MatchGame {
            match_id,
            index,
            entrants: schedule.entrants(index),
            names: ["White", "Black"].map(|side| pdn.tag(side).unwrap_or_default().to_owned()),
            clocks: [None, None],
            opening: None,
            thoughts: pdn.plies().filter_map(|ply| ply.notes().iter().find_map(thought)).collect(),
            forfeit: outcome.winner().zip(why).map(|(winner, (_, why))| (!winner, Error::new(why))),
            adjudicated_by: None,
            late_move: pdn
                .tag(LATE_MOVE)
                .and_then(|it| Duration::try_from_secs_f64(it.parse().ok()?).ok()),
            starts_match: pdn.tag(MATCH_START).is_some(),
            game,
        })
    }
}
