//! From a record's syntax to a legal game.

use draughts_core::{Game, Move, MoveError, MoveText, Position};

use crate::{
    BuildError, Fault, FaultKind, GameResult, Node, PdnGame, Record, Tag, Written,
    fault::Stop,
    limits::MAX_TAGS,
    printed, tag, variant,
    walk::Walk,
    whole_game::QUIET_PLIES,
    written::{Tree, WrittenNode},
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
        replay(&self.tree).or_else(|(kind, at)| {
            let fault = self.fault(kind, at);
            match self.replay_as_printed(&fault) {
                Some(Err(further)) if further.place() <= fault.place() => Err(fault),
                as_printed => as_printed.unwrap_or(Err(fault)),
            }
        })
    }

    /// `1 - 22-18` and `11-14 X 6x15` pass for PDN until they are played.
    fn replay_as_printed(&self, fault: &Fault) -> Option<Result<PdnGame, Fault>> {
        let is_move = matches!(fault.kind(), FaultKind::Move { .. });
        let parsed = (self.may_be_printed && is_move)
            .then(|| printed::parse_game(&self.text, self.tree.clone()))
            .filter(|parsed| parsed.found && self.text[parsed.len..].trim().is_empty())?;
        let record = Record { tree: parsed.tree, may_be_printed: false, ..self.clone() };
        Some(parsed.fault.map_or_else(|| record.replay(), |(kind, at)| Err(record.fault(kind, at))))
    }
}

fn replay(tree: &Tree) -> Result<PdnGame, Stop> {
    other_variant(tree).map_or(Ok(()), Err)?;
    let (start, result) = (start(tree)?, result(tree)?);
    game(tree, start, result, Faults::Stop)
}

pub(crate) fn is_legal(tree: &Tree) -> bool {
    replay(tree).is_ok()
}

pub(crate) fn sound_part(record: &Record) -> Option<PdnGame> {
    let tree = &record.tree;
    let is_other = other_variant(tree).is_some();
    let faults = if is_other { Faults::Stop } else { Faults::LeaveOut };
    let game = game(tree, start(tree).ok()?, result(tree).unwrap_or_default(), faults).ok()?;
    (!is_other || game.moves().next().is_some()).then_some(game)
}

/// What a replay does about a bad move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Faults {
    Stop,
    /// It leaves out a faulty variation, and the main line from its first fault.
    LeaveOut,
}

fn game(
    tree: &Tree,
    start: Option<Position>,
    result: GameResult,
    faults: Faults,
) -> Result<PdnGame, Stop> {
    let first_number = tree.first_number.unwrap_or(1);
    let walk = Walk::new(start.unwrap_or(Position::START), first_number);
    let mut nodes = Vec::with_capacity(tree.nodes.len());
    let replayed = line(&tree.nodes, walk, Some(start), faults, &mut nodes);
    if faults == Faults::Stop {
        replayed?;
    }
    let has_move = nodes.iter().any(|node| matches!(node, Node::Move(..)));
    let first_number = if has_move { first_number } else { 1 };
    let (remarks, mut tags) = (tree.remarks.clone(), tree.tags.clone());
    // The standard's FEN has no count of quiet plies, so one that is given moves to a tag.
    let counted = tag::find(&tags, "FEN")
        .filter(|fen| fen.contains(['H', 'h']) && tag::find(&tags, QUIET_PLIES).is_none());
    if let Some(plies @ 1..) = counted.and_then(|fen| Some(Game::from_fen(fen).ok()?.quiet_plies()))
    {
        tags.push(Tag { name: QUIET_PLIES.to_owned(), value: plies.to_string() });
    }
    let game = PdnGame { remarks, tags, start: walk.now.position, first_number, nodes, result }
        .with_standard_tags();
    if game.tags.len() > MAX_TAGS {
        return Err((FaultKind::Limit(BuildError::TooManyTags), 0));
    }
    Ok(game)
}

/// The tags of one meaning whose value is known, each with its offset.
fn tags_meaning<'a>(tree: &'a Tree, name: &'a str) -> impl Iterator<Item = (&'a Tag, usize)> {
    let placed = tree.tags.iter().zip(tree.tag_offsets.iter().copied());
    placed.filter(move |(tag, _)| tag.means(name) && !tag.is_unknown())
}

fn other_variant(tree: &Tree) -> Option<Stop> {
    tags_meaning(tree, "GameType").find_map(|(tag, at)| {
        Some((FaultKind::OtherVariant(variant::other_than_italian(tag.value())?), at))
    })
}

fn start(tree: &Tree) -> Result<Option<Position>, Stop> {
    let mut start = None;
    for (tag, at) in tags_meaning(tree, "FEN") {
        let position = tag.value().parse().map_err(|error| (FaultKind::Fen(error), at))?;
        if *start.get_or_insert(position) != position {
            return Err((FaultKind::TwoPositions, at));
        }
    }
    Ok(start)
}

fn result(tree: &Tree) -> Result<GameResult, Stop> {
    let tagged = tags_meaning(tree, "Result")
        .filter_map(|(tag, at)| Some((GameResult::read(tag.value())?, at)));
    tagged.chain(tree.terminator).try_fold(GameResult::Unknown, |known, (stated, at)| {
        match (known, stated) {
            (GameResult::Unknown, result) | (result, GameResult::Unknown) => Ok(result),
            _ if known == stated => Ok(known),
            _ => Err((FaultKind::TwoResults(known, stated), at)),
        }
    })
}

/// Replays one line into `legal`. For the main line, `main` holds the game's FEN, if it has one.
fn line(
    nodes: &[WrittenNode],
    mut walk: Walk,
    main: Option<Option<Position>>,
    faults: Faults,
    legal: &mut Vec<Node>,
) -> Result<(), Stop> {
    for (index, node) in nodes.iter().enumerate() {
        legal.push(match node {
            Node::Move(written, marks) => {
                let position = walk.now.position;
                let mv = settle(&position, written, &nodes[index + 1..]).map_err(|error| {
                    let suspect = main.filter(|_| !matches!(error, MoveError::Ambiguous { .. }));
                    let probably =
                        suspect.and_then(|fen| variant::guess(fen, nodes, index, position));
                    let number = walk.now.number;
                    (FaultKind::Move { number, position, error, probably }, written.at)
                })?;
                walk.play(mv);
                Node::Move(mv, marks.clone())
            }
            Node::Variation(variation) => {
                let origin = |mv: &Written| Some(mv.text.parse::<MoveText>().ok()?.squares()[0]);
                let (start, mut nodes) = (walk.branch(variation, origin), Vec::new());
                match line(variation, start, None, faults, &mut nodes) {
                    Err(stop) if faults == Faults::Stop => return Err(stop),
                    Ok(()) if !nodes.is_empty() => Node::Variation(nodes),
                    _ => continue,
                }
            }
            Node::SetUp(written) => {
                walk.set_up(written.text.parse().map_err(|it| (FaultKind::Fen(it), written.at))?);
                Node::SetUp(walk.now.position)
            }
            Node::Comment(comment) => Node::Comment(comment.clone()),
            Node::Glyph(number) => Node::Glyph(*number),
        });
    }
    Ok(())
}

/// The move that a text means, given the rest of its line.
fn settle(position: &Position, written: &Written, rest: &[WrittenNode]) -> Result<Move, MoveError> {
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
    rest: &'a [WrittenNode],
) -> impl Iterator<Item = Move> {
    let candidates =
        if matches!(error, MoveError::Ambiguous { .. }) { error.legal_moves() } else { &[] };
    candidates.iter().copied().filter(move |&mv| {
        candidates.iter().find(|twin| twin.captured() == mv.captured()) == Some(&mv)
            && is_playable(position.play_unchecked(mv), rest)
    })
}

fn is_playable(mut position: Position, nodes: &[WrittenNode]) -> bool {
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
