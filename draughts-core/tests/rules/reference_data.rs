//! The tables in `tests/data`.

use draughts_core::{Position, perft};

use crate::{both_colors::assert_legal, position};

/// The largest count that the normal tests check, in nodes.
pub(crate) const QUICK: u64 = 6_000_000;

pub(crate) fn rows(table: &str) -> impl Iterator<Item = [&str; 3]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// Checks the rows with a wanted count, and says how many there were.
pub(crate) fn check_perft(
    mut count: impl FnMut(&Position, u8) -> u64,
    wanted: impl Fn(u64) -> bool,
) -> usize {
    let tables = [include_str!("../data/perft.tsv"), include_str!("../data/perft_published.tsv")];
    let mut checked = 0;
    for [fen, depth, nodes] in tables.into_iter().flat_map(rows) {
        let nodes = nodes.parse().unwrap();
        if wanted(nodes) {
            assert_eq!(count(&position(fen), depth.parse().unwrap()), nodes, "{fen} at {depth}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_reference_position_has_its_legal_moves() {
    let rows: Vec<_> = rows(include_str!("../data/legal_moves.tsv")).collect();
    assert_eq!(rows.len(), 2000);
    for [fen, moves, _] in rows {
        assert_legal(fen, moves);
    }
}

#[test]
fn the_quick_perft_counts_agree() {
    assert_eq!(check_perft(perft, |nodes| nodes <= QUICK), 51);
}

#[test]
#[ignore = "counts some 14 billion nodes; run it with --release"]
fn the_deep_perft_counts_agree() {
    assert_eq!(check_perft(perft, |nodes| nodes > QUICK), 29);
}

#[test]
fn there_is_one_line_of_no_plies_even_in_a_lost_position() {
    assert_eq!([0, 1, 2].map(|depth| perft(&position("B:W5:B"), depth)), [1, 0, 0]);
}
