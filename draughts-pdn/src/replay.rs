//! From a record's syntax to a legal game.

use draughts_core::{Game, Move, MoveError, MoveText, Position};

use crate::{
    BuildError, Fault, FaultKind, GameResult, Node, NodeId, Note, PdnGame, Record, Tag, Written,
    fault::Stop,
    limits::MAX_TAGS,
    tag,
    tree::{Step, Store},
    variant,
    whole_game::QUIET_PLIES,
};

impl Record {
    /// Plays every move, in the variations too, by the Italian rules. No draw
    /// rule applies.
    ///
    /// A short capture that fits routes with different effects is settled by the
    /// moves that follow it, if only one reading lets them be played.
    ///
    /// # Errors
    ///
    /// The game is of another variant, contradicts itself, or has a bad FEN or move.
    pub fn replay(&self) -> Result<PdnGame, Fault> {
        replay(self).map_err(|(kind, at)| self.fault(kind, at))
    }
}

fn replay(record: &Record) -> Result<PdnGame, Stop> {
    other_variant(record).map_or(Ok(()), Err)?;
    game(record, start(record)?, result(record)?, Faults::Stop)
}

impl Fault {
    /// The game as far as it is sound, to be shown: its tags, and its main line up to the first
    /// move that cannot be read or played, less any faulty variation.
    ///
    /// There is none if reading stopped here or the start is in doubt. A game of another
    /// variant has one only if all its moves are legal Italian ones.
    ///
    /// ```
    /// use draughts_pdn::PdnGame;
    ///
    /// let fault = "[White \"Rossi\"] 1. 22-18 11-14 2. 23-20 *".parse::<PdnGame>().unwrap_err();
    /// let sound = fault.sound_part().unwrap();
    /// assert_eq!((sound.tag("White"), sound.moves().count()), (Some("Rossi"), 2));
    /// ```
    pub fn sound_part(&self) -> Option<PdnGame> {
        if let Some(fault) = self.as_illegal_move() {
            return fault.sound_part();
        }
        let record = self.record()?;
        let is_other = other_variant(record).is_some();
        let faults = if is_other { Faults::Stop } else { Faults::LeaveOut };
        let game =
            game(record, start(record).ok()?, result(record).unwrap_or_default(), faults).ok()?;
        (!is_other || game.moves().next().is_some()).then_some(game)
    }
}

/// What a replay does about a bad move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Faults {
    Stop,
    /// It leaves out a faulty variation, and the main line from its first fault.
    LeaveOut,
}

fn game(
    record: &Record,
    start: Option<Position>,
    result: GameResult,
    faults: Faults,
) -> Result<PdnGame, Stop> {
    let has_move = record.nodes.iter().any(|node| matches!(node, Node::Move(..)));
    let first_number = record.first_number.filter(|_| has_move).unwrap_or(1);
    let store = Store::new(start.unwrap_or(Position::START), first_number, record.nodes.len());
    let mut replay = Replay { store, fen: start, faults };
    let mut main_line = Line { is_main: true, ..Line::starting_at(NodeId::ROOT) };
    let replayed = replay.line(&record.nodes, &mut main_line);
    if faults == Faults::Stop {
        replayed?;
    }
    let mut tags = record.tags.clone();
    // The standard's FEN has no count of quiet plies, so one that is given moves to a tag.
    let counted = tag::find(&tags, "FEN")
        .filter(|fen| fen.contains(['H', 'h']) && tag::find(&tags, QUIET_PLIES).is_none());
    if let Some(plies @ 1..) = counted.and_then(|fen| Some(Game::from_fen(fen).ok()?.quiet_plies()))
    {
        tags.push(Tag { name: QUIET_PLIES.to_owned(), value: plies.to_string() });
    }
    let remarks = record.remarks.clone();
    let mut game = PdnGame { remarks, tags, store: replay.store, result };
    game.standardize_tags();
    if game.tags.len() > MAX_TAGS {
        return Err((FaultKind::Limit(BuildError::TooManyTags), 0));
    }
    Ok(game)
}

/// The tags of one meaning whose value is known, each with its offset.
fn tags_meaning<'a>(record: &'a Record, name: &'a str) -> impl Iterator<Item = (&'a Tag, usize)> {
    let placed = record.tags.iter().zip(record.tag_offsets.iter().copied());
    placed.filter(move |(tag, _)| tag.means(name) && !tag.is_unknown())
}

pub(crate) fn other_variant(record: &Record) -> Option<Stop> {
    tags_meaning(record, "GameType").find_map(|(tag, at)| {
        Some((FaultKind::OtherVariant(variant::other_than_italian(tag.value())?), at))
    })
}

fn start(record: &Record) -> Result<Option<Position>, Stop> {
    let mut start = None;
    for (tag, at) in tags_meaning(record, "FEN") {
        let position = tag.value().parse().map_err(|error| (FaultKind::Fen(error), at))?;
        if *start.get_or_insert(position) != position {
            return Err((FaultKind::TwoPositions, at));
        }
    }
    Ok(start)
}

fn result(record: &Record) -> Result<GameResult, Stop> {
    let tagged = tags_meaning(record, "Result")
        .filter_map(|(tag, at)| Some((GameResult::read(tag.value())?, at)));
    tagged.chain(record.terminator).try_fold(GameResult::Unknown, |known, (stated, at)| {
        match (known, stated) {
            (GameResult::Unknown, result) | (result, GameResult::Unknown) => Ok(result),
            _ if known == stated => Ok(known),
            _ => Err((FaultKind::TwoResults(known, stated), at)),
        }
    })
}

/// A record's moves on their way into a game's tree.
struct Replay {
    store: Store,
    /// The game's FEN, if it has one.
    fen: Option<Position>,
    faults: Faults,
}

/// How far a line has been replayed.
struct Line {
    is_main: bool,
    /// Its last node, or where it starts.
    last: NodeId,
    /// Where a variation starts that replaces the last move.
    before_last_move: NodeId,
    /// The first node of a variation, once it has one.
    first: Option<NodeId>,
    /// The notes of a variation that has no node yet to hold them.
    waiting_notes: Vec<Note>,
}

impl Line {
    fn starting_at(start: NodeId) -> Line {
        Line {
            is_main: false,
            last: start,
            before_last_move: start,
            first: None,
            waiting_notes: Vec::new(),
        }
    }

    fn has_begun(&self) -> bool {
        self.is_main || self.first.is_some()
    }
}

impl Replay {
    fn line(&mut self, nodes: &[Node], line: &mut Line) -> Result<(), Stop> {
        for (index, node) in nodes.iter().enumerate() {
            match node {
                Node::Move(written, marks) => {
                    let position = self.store.get(line.last).position;
                    let mv = settle(&position, written, &nodes[index + 1..])
                        .map_err(|error| (self.bad_move(error, line, nodes, index), written.at))?;
                    line.before_last_move = line.last;
                    self.add_step(Step::Move(mv), line);
                    if marks.is_some() {
                        self.store.annotations_mut(line.last).marks.clone_from(marks);
                    }
                }
                Node::SetUp(written) => {
                    let position = written
                        .text
                        .parse()
                        .map_err(|error| (FaultKind::Fen(error), written.at))?;
                    self.add_step(Step::SetUp(position), line);
                    line.before_last_move = line.last;
                }
                Node::Variation(nodes) => self.variation(nodes, line)?,
                Node::Comment(comment) => self.add_note(Note::Comment(comment.clone()), line),
                Node::Glyph(number) => self.add_note(Note::Glyph(*number), line),
            }
        }
        Ok(())
    }

    fn variation(&mut self, nodes: &[Node], outer: &mut Line) -> Result<(), Stop> {
        let follows = begins_with_side_to_move(nodes, self.store.get(outer.last).position);
        let start = if follows { outer.last } else { outer.before_last_move };
        let nodes_before = self.store.entries().len();
        let mut line = Line::starting_at(start);
        if let Err(stop) = self.line(nodes, &mut line) {
            self.store.truncate(nodes_before, start);
            return if self.faults == Faults::Stop { Err(stop) } else { Ok(()) };
        }
        let notes = line.waiting_notes;
        if let Some(first) = line.first {
            self.add_note(Note::Variation(first), outer);
        } else if notes.iter().any(|note| matches!(note, Note::Variation(_))) {
            // Brackets around nothing but notes and other variations are left out.
            for note in notes {
                self.add_note(note, outer);
            }
        } else if !notes.is_empty() {
            self.add_note(Note::Aside(notes), outer);
        }
        Ok(())
    }

    #[inline]
    fn add_step(&mut self, step: Step, line: &mut Line) {
        if line.has_begun() {
            line.last = self.store.add_next(line.last, step);
            return;
        }
        let first = self.store.add_branch(line.last, step);
        let notes = std::mem::take(&mut line.waiting_notes);
        for note in &notes {
            self.set_host(note, first);
        }
        self.store.annotations_mut(first).notes_before = notes;
        line.first = Some(first);
        line.last = first;
    }

    fn add_note(&mut self, note: Note, line: &mut Line) {
        if line.has_begun() {
            self.set_host(&note, line.last);
            self.store.annotations_mut(line.last).notes.push(note);
        } else {
            line.waiting_notes.push(note);
        }
    }

    fn set_host(&mut self, note: &Note, host: NodeId) {
        if let Note::Variation(first) = note {
            self.store.annotations_mut(*first).host = Some(host);
        }
    }

    /// The fault of `nodes[index]`. On the main line it may show that the game is of another variant.
    fn bad_move(&self, error: MoveError, line: &Line, nodes: &[Node], index: usize) -> FaultKind {
        let before = self.store.get(line.last);
        let position = before.position;
        let probably = if line.is_main && !matches!(error, MoveError::Ambiguous { .. }) {
            variant::guess(self.fen, nodes, index, position)
        } else {
            None
        };
        let meant = probably.is_none().then(|| likely_slip(position, &error, &nodes[index + 1..]));
        let (number, meant) = (before.next_number, meant.flatten());
        FaultKind::Move { number, position, error, probably, meant }
    }
}

/// Of the moves that let some later ones and all the rest be played, the one most like an
/// illegal move.
fn likely_slip(position: Position, error: &MoveError, rest: &[Node]) -> Option<Move> {
    let later = rest.iter().filter(|node| matches!(node, Node::Move(..))).take(2).count();
    let likeness = |mv: &Move| match error {
        MoveError::Illegal { text, .. } => {
            [mv.from(), mv.to()].iter().filter(|end| text.squares().contains(end)).count()
        }
        _ => 0,
    };
    let mut moves = position.legal_moves();
    moves.retain(|mv| is_playable(position.play_unchecked(mv), rest));
    let best = moves.iter().map(likeness).max().filter(|best| later > 0 && later + best > 1)?;
    moves.retain(|mv| likeness(&mv) == best);
    if let [only] = moves[..] { Some(only) } else { None }
}

/// Whether a variation first moves a piece of the side to move, and so follows the last move
/// instead of replacing it.
fn begins_with_side_to_move(variation: &[Node], position: Position) -> bool {
    let first = variation.iter().find(|node| matches!(node, Node::Move(..) | Node::SetUp(_)));
    let Some(Node::Move(written, _)) = first else { return false };
    let movers = position.by_color(position.turn());
    written.text.parse::<MoveText>().is_ok_and(|mv| movers.contains(mv.squares()[0]))
}

/// The move that a text means, given the rest of its line.
fn settle(position: &Position, written: &Written, rest: &[Node]) -> Result<Move, MoveError> {
    position.parse_move(&written.text).or_else(|error| {
        let only = {
            let mut readings = playable_readings(position, &error, rest);
            readings.next().filter(|_| readings.next().is_none())
        };
        only.ok_or(error)
    })
}

/// Of the readings of an ambiguous capture, one for each effect that lets the
/// rest be played. Each such capture takes two pieces, which bounds the recursion.
fn playable_readings<'a>(
    position: &'a Position,
    error: &'a MoveError,
    rest: &'a [Node],
) -> impl Iterator<Item = Move> {
    let candidates =
        if matches!(error, MoveError::Ambiguous { .. }) { error.legal_moves() } else { &[] };
    candidates.iter().copied().filter(move |&mv| {
        candidates.iter().find(|twin| twin.captured() == mv.captured()) == Some(&mv)
            && is_playable(position.play_unchecked(mv), rest)
    })
}

fn is_playable(mut position: Position, nodes: &[Node]) -> bool {
    for (index, node) in nodes.iter().enumerate() {
        match node {
            Node::Move(written, _) => match position.parse_move(&written.text) {
                Ok(mv) => position = position.play_unchecked(mv),
                Err(error) => {
                    return playable_readings(&position, &error, &nodes[index + 1..])
                        .next()
                        .is_some();
                }
            },
            Node::SetUp(_) => break,
            _ => {}
        }
    }
    true
}
