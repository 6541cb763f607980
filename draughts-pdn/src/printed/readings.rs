//! The ways in which a text's moves can be played: a beam search, which legality prunes.

use draughts_core::{Move, MoveError, Position};

use super::token::{Kind, Token};

/// How many readings are kept at a time.
const BEAM: usize = 16;

/// How sure the text is that a run of moves belongs to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// It is played only if later moves need it.
    Quoted,
    /// If it is legal and nothing later tells, there are two readings.
    Open,
    /// It is played if it is legal.
    Possible,
    /// It is played if it is legal, and a fault if the line has nothing else to go on with.
    Likely,
    /// It is played, or a fault.
    Firm,
}

impl Weight {
    /// What it costs a reading to play such a run, and to pass it over if it may.
    fn costs(self) -> (u32, Option<u32>) {
        match self {
            Weight::Quoted => (4, Some(0)),
            Weight::Open => (0, Some(0)),
            Weight::Possible | Weight::Likely => (0, Some(6)),
            Weight::Firm => (0, None),
        }
    }
}

/// A token that is played. A set-up command has no move, and an `X` may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) token: usize,
    pub(super) from: Position,
    pub(super) played: Option<Move>,
    pub(super) to: Position,
}

/// A step, and the index of the one before it.
type Link = (Step, Option<usize>);

/// Where a run stopped being legal.
#[derive(Clone, Copy, Debug)]
struct Stop {
    last: Option<usize>,
    token: usize,
    weight: Weight,
}

#[derive(Clone, Copy, Debug)]
struct Reading {
    position: Position,
    last: Option<usize>,
    cost: u32,
    /// The last steps of two equally good ways that have since met in this one.
    rivals: Option<[Option<usize>; 2]>,
    /// A run that was passed over as illegal, with nothing played since.
    doubt: Option<Stop>,
}

pub(super) struct Readings {
    start: Position,
    links: Vec<Link>,
    /// The best first, and never none.
    beam: Vec<Reading>,
    failure: Option<Stop>,
}

/// The best reading.
pub(super) struct Line {
    pub(super) steps: Vec<Step>,
    /// Where they lead.
    pub(super) end: Position,
    /// The token that cannot be played after those.
    pub(super) illegal: Option<usize>,
    /// The steps of a reading that is as good.
    pub(super) rival: Option<Vec<Step>>,
}

impl Readings {
    pub(super) fn new(position: Position) -> Readings {
        let start = Reading { position, last: None, cost: 0, rivals: None, doubt: None };
        Readings { start: position, links: Vec::new(), beam: vec![start], failure: None }
    }

    /// The same with nothing played.
    pub(super) fn afresh(&self) -> Readings {
        Readings::new(self.start)
    }

    /// Where the best reading stands.
    pub(super) fn position(&self) -> Position {
        self.beam[0].position
    }

    /// Where it stood before its last move.
    pub(super) fn before_last_move(&self) -> Option<Position> {
        Some(self.links[self.beam[0].last?].0.from)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// How many of these plies some reading can play.
    pub(super) fn legal_plies(&mut self, tokens: &[Token<'_>], plies: &[usize]) -> usize {
        let kept = self.links.len();
        let played = self.play(self.beam.clone(), tokens, plies);
        self.links.truncate(kept);
        played.map_or_else(|(_, ply)| ply, |_| plies.len())
    }

    /// Takes in a run, given by the indices of its plies.
    pub(super) fn offer(&mut self, tokens: &[Token<'_>], plies: &[usize], weight: Weight) {
        if self.has_failed() {
            return;
        }
        let (play_cost, skip_cost) = weight.costs();
        let playing = self.beam.iter().map(|it| Reading { cost: it.cost + play_cost, ..*it });
        let (mut next, stop) = match self.play(playing.collect(), tokens, plies) {
            Ok(readings) => (readings, None),
            Err((last, ply)) => (Vec::new(), Some((Stop { last, token: plies[ply], weight }, ply))),
        };
        next.iter_mut().for_each(|reading| reading.doubt = None);
        if let Some(skip_cost) = skip_cost {
            let doubt = stop.map(|(stop, _)| stop).filter(|_| weight > Weight::Quoted);
            next.extend(self.beam.iter().map(|reading| Reading {
                cost: reading.cost + skip_cost,
                doubt: reading.doubt.filter(|old| old.weight >= weight).or(doubt).or(reading.doubt),
                ..*reading
            }));
        } else if let Some((stop, ply)) = stop {
            // If not even its first move fits, the slip is in what was passed over.
            self.failure = self.beam[0].doubt.filter(|_| ply == 0).or(Some(stop));
            return;
        }
        self.beam = best(next);
    }

    /// The readings after some plies, or the best one's last step and which ply none can play.
    fn play(
        &mut self,
        mut beam: Vec<Reading>,
        tokens: &[Token<'_>],
        plies: &[usize],
    ) -> Result<Vec<Reading>, (Option<usize>, usize)> {
        for (ply, &token) in plies.iter().enumerate() {
            let mut next = Vec::new();
            for &reading in &beam {
                self.advance(reading, token, &tokens[token], &mut next);
            }
            if next.is_empty() {
                return Err((beam[0].last, ply));
            }
            beam = best(next);
        }
        Ok(beam)
    }

    fn advance(&mut self, reading: Reading, index: usize, token: &Token, next: &mut Vec<Reading>) {
        let mut after = |reading: Reading, played: Option<Move>, position| {
            let step = Step { token: index, from: reading.position, played, to: position };
            self.links.push((step, reading.last));
            Reading { position, last: Some(self.links.len() - 1), ..reading }
        };
        if let Kind::SetUp(fen) = token.kind {
            return next.extend(fen.parse().map(|position| after(reading, None, position)));
        }
        for mv in meanings(&reading.position, token) {
            let mut reading = after(reading, Some(mv), reading.position.play_unchecked(mv));
            next.push(reading);
            // Some authors write one `X` for a whole forced exchange.
            while matches!(token.kind, Kind::Capture)
                && let [mv] = meanings(&reading.position, token)[..]
            {
                reading = after(reading, Some(mv), reading.position.play_unchecked(mv));
                reading.cost += 1;
                next.push(reading);
            }
        }
    }

    pub(super) fn finish(&self) -> Line {
        let first = self.beam[0];
        if let Some(stop) = self.failure.or(first.doubt.filter(|it| it.weight == Weight::Likely)) {
            return Line { illegal: Some(stop.token), ..self.line(stop.last) };
        }
        let tied = self.beam.get(1).filter(|second| second.cost == first.cost);
        let ends = first.rivals.or(tied.map(|second| [first.last, second.last]));
        let rival = ends.map(|[_, other]| self.steps(other));
        Line { rival, ..self.line(ends.map_or(first.last, |[one, _]| one)) }
    }

    fn line(&self, last: Option<usize>) -> Line {
        let end = last.map_or(self.start, |link| self.links[link].0.to);
        Line { steps: self.steps(last), end, illegal: None, rival: None }
    }

    fn steps(&self, last: Option<usize>) -> Vec<Step> {
        let links = std::iter::successors(last, |&link| self.links[link].1);
        let mut steps = Vec::from_iter(links.map(|link| self.links[link].0));
        steps.reverse();
        steps
    }
}

/// The cheapest readings, one for each position.
fn best(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.sort_by_key(|reading| reading.cost);
    let mut beam: Vec<Reading> = Vec::new();
    for reading in readings {
        let is_full = beam.len() == BEAM;
        match beam.iter_mut().find(|kept| kept.position == reading.position) {
            Some(kept) if kept.cost == reading.cost => {
                kept.rivals.get_or_insert([kept.last, reading.last]);
            }
            None if !is_full => beam.push(reading),
            _ => {}
        }
    }
    beam
}

/// The legal moves that a token may mean, one for each effect.
fn meanings(position: &Position, token: &Token<'_>) -> Vec<Move> {
    let mut moves = match token.kind {
        Kind::Move => match position.parse_move(token.text) {
            Ok(mv) => return vec![mv],
            Err(error @ MoveError::Ambiguous { .. }) => error.legal_moves().to_vec(),
            Err(_) => Vec::new(),
        },
        Kind::Capture => position.legal_moves().into_iter().filter(|mv| mv.is_capture()).collect(),
        _ => Vec::new(),
    };
    moves.sort();
    let mut effects = Vec::new();
    moves.retain(|&mv| {
        let effect = position.play_unchecked(mv);
        let is_new = !effects.contains(&effect);
        effects.push(effect);
        is_new
    });
    moves
}
