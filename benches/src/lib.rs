//! The work that is measured: timed by criterion, and counted in instructions
//! by the hot-path guard. Both run the same [`workloads`].

use std::{cell::RefCell, hint::black_box};

use draughts_bot::{
    Bot, Level,
    engine::{Engine, Limits},
};
use draughts_core::{DrawRules, Game, MoveList, Position, Role, perft};
use draughts_pdn::{PdnGame, Reader};

pub mod endgames;
pub mod engine;
pub mod features;
pub mod vectors;

const START: &str = "W:W21-32:B1-12";
const KINGS: &str = "W:W8,9,K12,17,20,K27,K28:B4,K11,K13,14,K19,21,24";

/// A piece of work that can be repeated. It returns how many things it did.
pub type Work = Box<dyn Fn() -> u64>;

/// A name, and how to prepare the work.
pub type Workload = (String, Box<dyn Fn() -> Work>);

/// A perft that builds the move list at every node, the last ply included,
/// through the public API alone.
pub fn listing_perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves();
    let children = moves.iter().map(|&mv| position.play_unchecked(mv));
    match depth {
        1 => moves.len() as u64,
        2 => children.map(|child| listed(&child)).sum(),
        _ => children.map(|child| listing_perft(&child, depth - 1)).sum(),
    }
}

/// [`listing_perft`], with lists that are filled in place.
pub fn filling_perft(position: &Position, depth: u8) -> u64 {
    if depth < 2 {
        return listing_perft(position, depth);
    }
    let (mut moves, mut replies) = (MoveList::new(), MoveList::new());
    position.legal_moves_into(&mut moves);
    let children = moves.iter().map(|&mv| position.play_unchecked(mv));
    if depth > 2 {
        return children.map(|child| filling_perft(&child, depth - 1)).sum();
    }
    let count = |child: Position| {
        child.legal_moves_into(&mut replies);
        black_box(&replies).len() as u64
    };
    children.map(count).sum()
}

/// The list escapes through `black_box`, so every move really is written.
#[inline(always)]
fn listed(position: &Position) -> u64 {
    black_box(&position.legal_moves()).len() as u64
}

/// Every unfinished stage of some seeded games between bots of one level.
pub fn stages(level: Level, games: u64) -> Vec<Game> {
    let mut stages = Vec::new();
    for seed in 0..games {
        let (mut game, mut bot) = (Game::new(), Bot::new(level, seed));
        while let Some(mv) = bot.choose(&game) {
            stages.push(game.clone());
            game.play(mv).expect("a bot's move is legal");
        }
    }
    stages
}

fn over_positions(keep: fn(&Position) -> bool, work: impl Fn(&Position) + 'static) -> Work {
    let positions: Vec<_> =
        stages(Level::Easy, 100).iter().map(Game::position).filter(keep).collect();
    Box::new(move || {
        positions.iter().map(|position| work(black_box(position))).fold(0, |n, ()| n + 1)
    })
}

fn listing(keep: fn(&Position) -> bool) -> Work {
    over_positions(keep, |position| {
        listed(position);
    })
}

fn playing() -> Work {
    let games = stages(Level::Easy, 100);
    let plies: Vec<_> = games.iter().map(|game| (game.position(), game.legal_moves()[0])).collect();
    Box::new(move || {
        for &(position, mv) in &plies {
            black_box(black_box(position).play_unchecked(mv));
        }
        plies.len() as u64
    })
}

/// The expected counts are the published ones.
fn counting(
    count: impl Fn(&Position, u8) -> u64 + 'static,
    fen: &str,
    depth: u8,
    expected: u64,
) -> Work {
    let position = fen.parse().expect("a valid FEN");
    Box::new(move || {
        assert_eq!(count(black_box(&position), depth), expected);
        expected
    })
}

fn choosing(level: Level) -> Work {
    let games = stages(Level::Easy, 3);
    Box::new(move || {
        for game in &games {
            black_box(Bot::new(level, 0).choose(game));
        }
        games.len() as u64
    })
}

/// Endless seeded games of 60 random legal plies, each with its round and players.
pub fn pdn_games() -> impl Iterator<Item = PdnGame> {
    let games = (0..).filter_map(|seed| {
        let (mut game, mut bot) = (Game::new(), Bot::new(Level::Easy, seed));
        for _ in 0..60 {
            game.play(bot.choose(&game)?).expect("a bot's move is legal");
        }
        Some(PdnGame::from(&game.under(DrawRules::NONE)))
    });
    games.zip(1u64..).map(|(mut game, round)| {
        for (name, value) in [("Round", &*round.to_string()), ("White", "Easy"), ("Black", "Easy")]
        {
            game.set_tag(name, value).expect("a valid tag");
        }
        game
    })
}

fn replaying() -> Work {
    const GAMES: usize = 200;
    let file: String = pdn_games().take(GAMES).map(|game| format!("{game}\n")).collect();
    Box::new(move || {
        let games = Reader::new(black_box(file.as_bytes())).map(|record| record?.replay());
        let plies: usize = games.map(|game| game.expect("a legal game").moves().count()).sum();
        assert_eq!(plies, 60 * GAMES);
        GAMES as u64
    })
}

/// The engine's cost for a fixed number of nodes.
fn searching() -> Work {
    let games: Vec<_> = stages(Level::Medium, 1).into_iter().step_by(8).take(6).collect();
    let engine = RefCell::new(Engine::new());
    engine.borrow_mut().set_hash(1).expect("a megabyte");
    engine.borrow_mut().set_small_tables(false);
    Box::new(move || {
        let engine = &mut *engine.borrow_mut();
        engine.clear();
        games.iter().map(|game| engine.search(game, &Limits::new().nodes(20_000)).nodes()).sum()
    })
}

/// All the workloads, with those of each vector path that this processor has.
pub fn workloads() -> impl Iterator<Item = Workload> {
    type Prepare = fn() -> Work;
    let scalar: [(&str, Prepare); 17] = [
        ("list/quiet", || listing(|p| !p.must_capture() && p.by_role(Role::King).is_empty())),
        ("list/captures", || listing(Position::must_capture)),
        ("list/kings", || listing(|p| !p.kings(p.turn()).is_empty())),
        ("play/unchecked", playing),
        ("play/checked", || {
            over_positions(|_| true, |p| drop(black_box(p.play(p.legal_moves()[0]))))
        }),
        ("perft/start", || counting(perft, START, 8, 828_783)),
        ("perft/start-listing", || counting(listing_perft, START, 8, 828_783)),
        ("perft/kings", || counting(perft, KINGS, 6, 368_908)),
        ("perft/kings-listing", || counting(listing_perft, KINGS, 6, 368_908)),
        ("perft/kings-filling", || counting(filling_perft, KINGS, 6, 368_908)),
        ("environment/step", || Box::new(|| vectors::stepping(256, 100))),
        ("fen/round-trip", || {
            over_positions(|_| true, |p| assert_eq!(p.to_string().parse(), Ok(*p)))
        }),
        ("pdn/replay", replaying),
        ("bot/easy", || choosing(Level::Easy)),
        ("bot/medium", || choosing(Level::Medium)),
        ("bot/hard", || choosing(Level::Hard)),
        ("bot/engine", searching),
    ];
    let scalar = scalar.map(|(name, prepare)| -> Workload { (name.into(), Box::new(prepare)) });
    scalar.into_iter().chain(vectors::workloads())
}

/// The manual's examples run as tests, from this crate because it is not published.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../draughts-core/README.md")]
#[doc = include_str!("../../docs/programmers/library.md")]
#[doc = include_str!("../../docs/programmers/engine.md")]
struct Readme;
