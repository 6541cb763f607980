use std::{
    cmp::{Ordering, Reverse},
    collections::HashMap,
};

use draughts_bot::{
    Score,
    engine::{Book, Engine, Limits},
};
use draughts_core::{Game, Move, Position};
use draughts_pdn::{Opening, Repertoire, Summary};

use crate::Severity;

/// A reply that scores this much less, in hundredths of a man, is taken to be e times less likely.
const TEMPERATURE: f64 = 5.0;
/// What a proved win counts for on that scale.
const DECIDED: i32 = 1_000;
/// The scores say as much of a reply's chance as this many games do.
const GAMES_LIKE_SCORES: f64 = 4.0;
/// A reply with a smaller chance needs no answer.
const LEAST_CHANCE: f64 = 0.1;
const SEARCH_NODES: u64 = 300_000;

/// What is wrong with a [`Repertoire`], and what it lacks. Its scores are estimates, unless proved.
///
/// ```
/// use draughts_bot::engine::Engine;
/// use draughts_core::Color;
/// use draughts_pdn::Repertoire;
/// use draughts_review::{Audit, MoveScores};
///
/// let mut repertoire = Repertoire::new(Color::White);
/// repertoire.add_game(&"[FEN \"W:WK22:BK13\"] 1. 22-18 *".parse()?)?;
/// let mut scores = MoveScores::default();
/// for position in Audit::of(&repertoire, &scores, []).unscored {
///     scores.insert(position, MoveScores::search(position, &mut Engine::new()));
/// }
/// assert_eq!(Audit::of(&repertoire, &scores, []).flaws[0].played.to_string(), "22-18");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Audit {
    /// The player's unsound moves, the worst first.
    pub flaws: Vec<Flaw>,
    /// The likely replies that have no answer, the likeliest first, and then those of other ballots.
    pub gaps: Vec<Gap>,
    /// The positions that could not be judged for want of scores, the earliest first.
    pub unscored: Vec<Position>,
}

/// A move of the player's that a review would mark.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Flaw {
    /// The moves before it.
    pub line: Game,
    /// The move.
    pub played: Move,
    /// Its score, for the player.
    pub score: Score,
    /// The best move in its place.
    pub better: Move,
    /// How bad it is.
    pub severity: Severity,
}

/// A reply after which the player has no move prepared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gap {
    /// The moves before it.
    pub line: Game,
    /// The reply.
    pub reply: Move,
    /// How many of the games played it.
    pub games: u32,
    /// The estimated chance, from 0 to 1, that an opponent plays all of the line and the reply, once
    /// its ballot is drawn. `None` if the reply itself belongs to another ballot.
    pub chance: Option<f64>,
}

/// The scores of moves: those of any searches, and else the book's.
#[derive(Clone, Debug, Default)]
pub struct MoveScores {
    book: Option<Book>,
    searched: HashMap<Position, Vec<(Move, Score)>>,
}

impl MoveScores {
    /// Takes a book.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Scores every legal move of a position, the best first, in 300,000 nodes.
    pub fn search(position: Position, engine: &mut Engine) -> Vec<(Move, Score)> {
        let limits = Limits::new().nodes(SEARCH_NODES).lines(position.count_legal_moves());
        let analysis = engine.search(&Game::from_position(position), &limits);
        let scored = analysis.lines().iter();
        scored.filter_map(|line| Some((*line.moves().first()?, line.score()))).collect()
    }

    /// Takes what [a search](Self::search) has found.
    pub fn insert(&mut self, position: Position, scores: Vec<(Move, Score)>) {
        self.searched.insert(position, scores);
    }

    fn of(&self, position: Position) -> Vec<(Move, Score)> {
        let in_book = || self.book.as_ref().map(|book| book.moves(&position));
        self.searched.get(&position).cloned().or_else(in_book).unwrap_or_default()
    }
}

impl Audit {
    /// Judges a repertoire. A reply is likely if it scores well, or if the games play it. The moves
    /// of the federation's ballots are drawn, so none of them is a flaw.
    pub fn of<'a>(
        repertoire: &Repertoire,
        scores: &MoveScores,
        games: impl IntoIterator<Item = &'a Summary>,
    ) -> Audit {
        let walk = repertoire.walk();
        let played = count_moves(repertoire, games);
        let mut audit = Audit::default();
        // The chance of each visit's position, and of each reply in it.
        let mut chances: Vec<(f64, HashMap<Move, f64>)> = Vec::new();
        for (index, visit) in walk.visits().iter().enumerate() {
            let position = visit.position;
            let prepared = repertoire.moves(position);
            let chance = visit.from.map_or(1.0, |(before, mv)| {
                chances[before].0 * chances[before].1.get(&mv).unwrap_or(&1.0)
            });
            let is_used = visit.from.is_some() || !prepared.is_empty();
            let is_own = position.turn() == repertoire.color();
            let scored = scores.of(position);
            let score_of = |mv| scored.iter().find(|it| it.0 == mv).map(|&(_, score)| score);
            let is_judged = match is_own {
                true => prepared.iter().all(|&mv| score_of(mv).is_some()),
                false => !scored.is_empty(),
            };
            let is_choice = position.count_legal_moves() > 1;
            if is_used && is_choice && !is_judged && !scores.searched.contains_key(&position) {
                audit.unscored.push(position);
            }

            let mut replies = HashMap::new();
            if is_own && let Some(&(better, best)) = scored.first() {
                let flaw = |&played: &Move| {
                    let score = score_of(played)?;
                    let severity = Severity::of(best, score)?;
                    Some(Flaw { line: walk.line_to(index), played, score, better, severity })
                };
                let chosen = prepared.iter().filter(|&&mv| !Opening::draws(position, mv));
                audit.flaws.extend(chosen.filter_map(flaw));
            } else if !is_own && is_used {
                let games = |mv| played.get(&(position, mv)).copied().unwrap_or_default();
                for (reply, share) in reply_chances(position, &scored, games) {
                    let (is_drawn, is_prepared) =
                        (Opening::draws(position, reply), prepared.contains(&reply));
                    let share = if is_drawn { 1.0 } else { share };
                    replies.insert(reply, share);
                    let is_expected = share >= LEAST_CHANCE || is_prepared;
                    if is_expected && lacks_answer(repertoire, position.play_unchecked(reply)) {
                        let (line, games) = (walk.line_to(index), games(reply));
                        let chance = (is_prepared || !is_drawn).then_some(chance * share);
                        audit.gaps.push(Gap { line, reply, games, chance });
                    }
                }
            }
            chances.push((chance, replies));
        }
        audit.flaws.sort_by_key(|flaw| Reverse(flaw.severity));
        audit.gaps.sort_by(|a, b| b.chance.partial_cmp(&a.chance).unwrap_or(Ordering::Equal));
        audit
    }
}

fn lacks_answer(repertoire: &Repertoire, position: Position) -> bool {
    position.has_legal_move() && repertoire.moves(position).is_empty()
}

/// Every legal move, with a chance that blends its score and how often it was played.
fn reply_chances(
    position: Position,
    scored: &[(Move, Score)],
    games: impl Fn(Move) -> u32,
) -> Vec<(Move, f64)> {
    let moves = position.legal_moves();
    if let [only] = *moves {
        return vec![(only, 1.0)];
    }
    let hundredths =
        |score: Score| score.estimate().unwrap_or(if score.is_win() { DECIDED } else { -DECIDED });
    let best = scored.first().map_or(0, |&(_, score)| hundredths(score));
    let weight = |mv: Move| {
        let score = scored.iter().find(|it| it.0 == mv).map(|&(_, score)| hundredths(score));
        score.map_or(0.0, |score| (f64::from(score - best) / TEMPERATURE).exp())
    };
    let all_weights = moves.iter().map(|&mv| weight(mv)).sum::<f64>().max(1.0);
    let all_games = f64::from(moves.iter().map(|&mv| games(mv)).sum::<u32>());
    let chance = |mv: Move| {
        let imagined = GAMES_LIKE_SCORES * weight(mv) / all_weights;
        (f64::from(games(mv)) + imagined) / (all_games + GAMES_LIKE_SCORES)
    };
    moves.iter().map(|&mv| (mv, chance(mv))).collect()
}

/// How often the games play each move, up to the first that the repertoire lacks.
fn count_moves<'a>(
    repertoire: &Repertoire,
    games: impl IntoIterator<Item = &'a Summary>,
) -> HashMap<(Position, Move), u32> {
    let mut counts = HashMap::new();
    for game in games {
        for (position, played) in game.main_line() {
            let Some(played) = played else { break };
            *counts.entry((position, played)).or_default() += 1;
            if !repertoire.moves(position).contains(&played) {
                break;
            }
        }
    }
    counts
}
