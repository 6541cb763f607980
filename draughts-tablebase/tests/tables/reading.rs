//! What a manifest promises, and files that are made here as the manual describes them.

use std::fs;

use draughts_core::{DrawRules, Game, Position};
use draughts_io::Envelope;
use draughts_tablebase::{ErrorKind, GamePosition, GameTables, Tablebase, Value, Verdict};

use crate::{
    TABLES,
    files::{Contents, contents, sample},
};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn sealed(version: u16, contents: &[u8]) -> Vec<u8> {
    Envelope::new(*b"DAMATB", version).seal(contents)
}

/// A version's sample, under another manifest.
fn promising(version: u16, manifest: &[u8]) -> Contents {
    let mut files = contents(&sample(version));
    files.insert("manifest".to_owned(), sealed(version, manifest));
    files
}

#[test]
fn each_version_s_tables_of_several_blocks_are_read() {
    let squares = |step| (1..=32).step_by(step);
    let pairs = |step| squares(step).flat_map(|one| squares(7).map(move |other| (one, other)));
    let kings =
        pairs(3).flat_map(|(a, b)| pairs(5).map(move |(c, d)| format!("W:WK{a},K{b}:BK{c},K{d}")));
    let quiet = Vec::from_iter(
        kings.flat_map(|fen| fen.parse()).filter(|it: &Position| !it.must_capture()),
    );
    assert!(quiet.len() > 500);
    for (version, manifest) in [(1, &[4, 60][..]), (2, &[60, 1, 2, 3, 0, 0, 0, 0])] {
        let tables = Tablebase::from_storage(promising(version, manifest)).unwrap();
        for position in &quiet {
            assert_eq!(
                tables.value(position).unwrap(),
                TABLES.value(position).unwrap(),
                "{position}"
            );
        }
    }
}

/// Up to three kings. With another limit of their own, the 60-ply and the 80-ply rule come from the
/// sparse tables.
fn sparse_kings() -> Tablebase {
    let manifest = [&[9][..], &[0, 1, 0, 1, 1], &[0, 1, 0, 2, 1], &[0, 2, 0, 1, 1]].concat();
    Tablebase::from_storage(promising(3, &manifest)).unwrap()
}

#[test]
fn a_cached_win_waits_for_the_rule_s_table_but_a_draw_needs_none() {
    for (fen, value) in [("W:WK31,K32:BK2", Value::Win), ("W:WK29:BK4", Value::Draw)] {
        let (set, game) = (sparse_kings(), Game::from_fen(fen).unwrap());
        let (tables, at) = (GameTables::new(&game, [&set]), GamePosition::of(&game));
        let cached = || tables.cached_verdict(&at).unwrap();
        assert_eq!(cached(), None);
        set.value(&at.position).unwrap();
        assert_eq!(cached().is_some(), value == Value::Draw);
        tables.verdict(&at).unwrap();
        assert_eq!(cached(), Some(Verdict::playable(value)));
    }
}

#[test]
fn version_3_s_long_wins_are_read() {
    let tables = sparse_kings();
    let pairs = (1..32).step_by(3).flat_map(|one| (1..=32).map(move |other| (one, other)));
    let fens = pairs.map(|(white, black)| format!("W:WK{white},K32:BK{black}"));
    let mut long_wins = 0;
    for position in fens.flat_map(|fen| fen.parse::<Position>()) {
        let Some(distance) = TABLES.plies_to_progress(&position).unwrap() else { continue };
        long_wins += usize::from(distance > 10);
        for (rules, limit) in [(DrawRules::STANDARD, 60), (DrawRules::TOURNAMENT, 80)] {
            let value = |left: u16| {
                let game = Game::with_rules(position, rules, limit - u32::from(left));
                GameTables::new(&game, [&tables]).verdict(&GamePosition::of(&game)).unwrap()
            };
            let won = Verdict::playable(TABLES.value(&position).unwrap());
            assert_eq!(value(distance), Some(won), "{position}");
            assert_eq!(value(distance - 1), Some(Verdict::playable(Value::Draw)), "{position}");
        }
    }
    assert!(long_wins > 50);
}

#[test]
fn a_manifest_that_no_build_writes_is_refused() {
    for (version, manifest) in [
        (1, &[9, 60][..]),
        (1, &[1, 60]),
        (2, &[60, 1, 2, 3, 0, 0, 0]),
        (2, &[0, 1, 0, 0, 0, 0, 0, 0]),
        (2, &[127, 1, 0, 0, 0, 0, 0, 0]),
        (2, &[60, 0, 2, 0, 0, 0, 0, 0]),
        (2, &[60, 1, 3, 0, 0, 0, 0, 0]),
        (2, &[60, 1, 2, 3, 2, 0, 0, 0]),
        (3, &[60]),
        (3, &[60, 0, 1, 0, 1]),
        (3, &[60, 0, 1, 0, 1, 2]),
        (3, &[60, 0, 2, 0, 0, 0]),
        (3, &[60, 0, 6, 0, 3, 0]),
        (3, &[60, 0, 4, 0, 4, 1]),
        (3, &[60, 255, 255, 255, 255, 0]),
    ] {
        let error = Tablebase::from_storage(promising(version, manifest)).unwrap_err();
        assert!(error.to_string().contains("out of range"), "{manifest:?}: {error}");
    }
    let too_long = |len| {
        let error = Tablebase::from_storage(promising(2, &vec![0; len])).unwrap_err();
        error.to_string().contains("too long")
    };
    assert_eq!([65_536, 65_537, 70_000].map(too_long), [false, true, true]);
}

#[test]
fn the_manifest_says_what_is_covered() {
    let tables = Tablebase::from_storage(promising(2, &[60, 1, 2, 3, 4, 5, 4, 4])).unwrap();
    assert_eq!((tables.pieces(), tables.pieces_with_distances(), tables.most_pieces()), (6, 5, 8));
    let [four_three, three_four, five_two, two_five] =
        ["W:W21-24:B1-3", "B:W21-24:B1-3", "W:W21-25:B1,2", "B:W21-25:B1,2"].map(position);
    assert!(tables.covers(&four_three) && tables.covers(&three_four));
    assert!(!tables.covers(&five_two) && !tables.covers(&two_five));
    for lopsided in [five_two, position("W:W21-25:B1-3")] {
        let error = tables.value(&lopsided).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::TooManyOnOneSide { side: 5, most: 4, .. }));
    }
    let error = tables.plies_to_end(&four_three).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::TooManyPieces { pieces: 7, most: 5, .. }));
    // With no distances, a probe asks for the values.
    assert!(tables.probe(&four_three).unwrap_err().to_string().contains("4030.value"));
}

#[test]
fn a_long_file_is_checked_in_pieces_and_refused_beyond_its_limit() {
    // Two kings have 1,024 indices and one block, whose end is the directory's third entry.
    let load = |len: usize| {
        let mut files = contents(&sample(2));
        let sound = &files["0101.value"];
        let mut padded = sound[8..sound.len() - 4].to_vec();
        padded.resize(len, 0);
        padded[14..18].copy_from_slice(&(8 + len as u32).to_le_bytes());
        files.insert("0101.value".to_owned(), sealed(2, &padded));
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Tablebase::open(&folder).unwrap().load().map_err(|error| error.to_string())
    };
    assert_eq!(load((1 << 20) + 2_048), Ok(()));
    assert!(load((1 << 20) + 2_049).unwrap_err().contains("too long"));
}

#[test]
fn any_size_of_cache_gives_the_same_values() {
    let won = position("W:WK26:B25");
    for (megabytes, kept) in [(0, None), (3, Some(Value::Win))] {
        let tables = Tablebase::open(sample(2)).unwrap().with_cache(megabytes);
        assert_eq!(
            (tables.cache_megabytes(), tables.folder()),
            (Some(megabytes), Some(&*sample(2)))
        );
        assert_eq!((tables.value(&won).unwrap(), tables.cached_value(&won)), (Value::Win, kept));
    }
}

#[test]
fn every_move_is_ranked_with_its_value() {
    let tables = Tablebase::open(sample(2)).unwrap();
    // 26-29 leaves the man no move, and any other lets it be crowned.
    let (won, drawn) = (position("W:WK26:B25"), position("W:WK25:BK4"));
    let moves = tables.probe_moves(&won).unwrap();
    assert_eq!((moves.len(), moves[0].0.to_string()), (4, "26-29".to_owned()));
    assert_eq!((moves[0].1.value(), moves[0].1.plies()), (Value::Win, Some(1)));
    let (_, best) = tables.probe_moves(&drawn).unwrap()[0];
    assert_eq!((best.value(), best.plies()), (Value::Draw, None));

    let best_move = |quiet_plies| tables.probe_under_rule(&won, quiet_plies).unwrap().best_move();
    assert_eq!([59, 60].map(best_move), [Some(moves[0].0), None]);
    for distance in [Tablebase::plies_to_end, Tablebase::plies_to_progress] {
        assert_eq!([won, drawn].map(|it| distance(&tables, &it).unwrap()), [Some(1), None]);
    }
}
