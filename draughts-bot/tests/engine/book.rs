//! The opening book: its file, and the engine's use of it.

use std::collections::{BTreeSet, HashSet};

use draughts_bot::{
    Score,
    engine::{Book, BookError, Engine, Limits},
};
use draughts_core::{Game, Move, Position};

use crate::nodes;

const BUILT_IN: &[u8] = include_bytes!("../../src/engine/book/book.bin");

/// A book of version 1, made here as the manual describes it. White's sorted moves are 21-17,
/// 21-18, 22-18, 22-19, 23-19, 23-20 and 24-20, and Black's begin with 9-13 and 10-13.
fn version_1() -> Vec<u8> {
    let entry = |value: i16, score: i16, best: u8, moves: [u8; 7]| {
        [&value.to_le_bytes()[..], &score.to_le_bytes(), &[best], &moves].concat()
    };
    sealed(
        &[
            Position::START.to_bytes().to_vec(),
            entry(4, 2, 6, [128 + 30, 5, 128, 5, 128, 5, 0]),
            entry(25, 25, 0, [0; 7]),
            entry(-4, -4, 1, [0; 7]),
            entry(-4, -4, 0, [0; 7]),
        ]
        .concat(),
    )
}

fn sealed(contents: &[u8]) -> Vec<u8> {
    let bytes = [b"DAMABK\x01\x00", contents].concat();
    [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
}

fn words(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

fn engine(seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.set_book(Some(Book::from_bytes(&version_1()).unwrap()));
    engine.set_seed(seed);
    engine
}

#[test]
fn a_file_of_version_1_is_read() {
    let book = Book::from_bytes(&version_1()).unwrap();
    let moves = book.moves(&Position::START).into_iter().map(|(mv, score)| format!("{mv} {score}"));
    assert_eq!(Vec::from_iter(moves), ["22-18 +0.04", "23-19 +0.04", "24-20 +0.02", "21-17 -0.25"]);
    assert_eq!(words(&book.best_line(&Position::START)), "22-18 10-13");
    assert_eq!(book.positions().len(), 4);
    assert_eq!(book.moves(&Position::START.flipped()), []);
}

#[test]
fn damage_is_named() {
    let (sound, error) = (version_1(), |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err());
    let contents = &sound[8..sound.len() - 4];
    assert_eq!(error(b"[Event \"?\"]"), BookError::Foreign);
    assert_eq!(error(&sound[..sound.len() - 1]), BookError::Damaged);
    assert_eq!(error(&vec![0; Book::MAX_BYTES + 1]), BookError::TooLong);
    let newer = [*b"DAMA", *b"BK\x02\x00", crc32fast::hash(b"DAMABK\x02\x00").to_le_bytes()];
    assert!(matches!(error(newer.as_flattened()), BookError::Newer { version: 2, .. }));
    // With a sound checksum: cut short, a position twice, and a best move that is not there.
    for len in 1..contents.len() {
        assert_eq!(error(&sealed(&contents[..len])), BookError::Damaged, "{len}");
    }
    assert_eq!(error(&sealed(&contents.repeat(2))), BookError::Damaged);
    assert_eq!(
        error(&sealed(&[&contents[..16], &[7], &contents[17..]].concat())),
        BookError::Damaged
    );
}

#[test]
fn a_seed_decides_among_equal_moves_and_no_others() {
    let choice =
        |seed| engine(seed).search(&Game::new(), &Limits::new().to_play()).best_move().unwrap();
    let choices = Vec::from_iter((0..16).map(choice));
    assert_eq!(choices, Vec::from_iter((0..16).map(choice)));
    assert_eq!(words(&Vec::from_iter(BTreeSet::from_iter(choices))), "22-18 23-19");
}

#[test]
fn the_book_stands_in_for_a_search_only_where_it_has_the_answer() {
    let (mut engine, mut game) = (engine(0), Game::new());
    let analysis = engine.search(&game, &nodes(500).lines(7));
    assert!(analysis.is_from_book() && analysis.nodes() == 0 && analysis.lines().len() == 4);
    assert!(analysis.lines().iter().all(|line| line.proved().is_none()));

    let poor = game.parse_move("21-17").unwrap();
    let analysis = engine.search(&game, &nodes(500).only([poor]));
    assert_eq!((analysis.is_from_book(), analysis.best_move()), (false, Some(poor)));
    game.play(game.parse_move("21-18").unwrap()).unwrap();
    assert!(!engine.search(&game, &nodes(500)).is_from_book());
    assert!(!Engine::new().search(&Game::new(), &nodes(500)).is_from_book());
}

#[test]
fn a_line_ends_with_a_king_s_step_so_that_none_goes_round() {
    // Each side's first move goes out, and then back.
    let entry = |fen: &str, best: u8| {
        let position: Position = fen.parse().unwrap();
        [&position.to_bytes()[..], &[0, 0, 0, 0, best], &vec![0; position.count_legal_moves()]]
            .concat()
    };
    let ring = [
        entry("W:WK32:BK1", 0),
        entry("B:WK28:BK1", 0),
        entry("W:WK28:BK5", 3),
        entry("B:WK32:BK5", 0),
    ];
    let book = Book::from_bytes(&sealed(&ring.concat())).unwrap();
    assert!(book.positions().all(|position| book.best_line(&position).len() == 1));
}

#[test]
fn the_built_in_book_is_small_and_its_scores_are_backed_up() {
    let book = Book::built_in();
    assert!(BUILT_IN.len() <= 5_000_000 && book.positions().len() >= 400_000);
    let best = |position: &Position| -> Option<Score> { Some(book.moves(position).first()?.1) };
    for position in book.positions() {
        for (mv, score) in book.moves(&position) {
            let after = best(&position.play_unchecked(mv)).filter(|_| mv.is_progress());
            assert!(after.is_none_or(|after| -after == score), "{position} {mv}");
        }
    }
}

#[test]
fn every_move_has_a_score_for_five_plies_and_every_sound_one_for_eight() {
    let (book, mut engine) = (Book::built_in(), Engine::new());
    let mut positions = HashSet::from([Position::START]);
    for ply in 1..=8 {
        let (mut next, mut unscored) = (HashSet::new(), Vec::new());
        for position in positions {
            let scored = book.moves(&position);
            for mv in position.legal_moves() {
                match scored.iter().find(|&&(known, _)| known == mv) {
                    Some(&(_, score)) if ply <= 5 || score > Score::from_estimate(-70) => {
                        next.insert(position.play_unchecked(mv));
                    }
                    Some(_) => {}
                    None => unscored.push(position.play_unchecked(mv)),
                }
            }
        }
        assert!(ply > 5 || unscored.is_empty(), "{unscored:?}");
        unscored.sort_by_key(Position::to_bytes);
        for after in unscored.into_iter().step_by(50) {
            let reply = engine.search(&Game::from_position(after), &nodes(5_000));
            assert!(reply.score() > Score::from_estimate(40), "{after}");
        }
        positions = next;
    }
}
