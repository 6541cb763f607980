//! Values under the draw rule, against a search that carries the counter along.

use std::collections::HashMap;

use draughts_core::{Position, Role};
use draughts_tablebase::{Builder, Value};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::random_position;

/// 1, 0 or -1 for the side to move. It ends because the counter only ever goes
/// back when a man advances or a piece is taken.
fn search(
    position: Position,
    quiet: u32,
    limit: u32,
    seen: &mut HashMap<(Position, u32), i8>,
) -> i8 {
    if !position.has_legal_move() {
        return -1;
    } else if quiet >= limit {
        return 0;
    } else if let Some(&value) = seen.get(&(position, quiet)) {
        return value;
    }
    let mut best = -1;
    for mv in position.legal_moves() {
        if best < 1 {
            let quiet = if mv.is_progress() { 0 } else { quiet + 1 };
            best = best.max(-search(position.play_unchecked(mv), quiet, limit, seen));
        }
    }
    seen.insert((position, quiet), best);
    best
}

fn agrees_with_the_search(limit: u32, roles: &[Role]) {
    let folder = tempfile::tempdir().unwrap();
    let tables = Builder::new(3).quiet_limit(limit).build(&folder, |_| ()).unwrap();
    let (mut random, mut seen, mut spoilt) =
        (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new(), 0);
    for _ in 0..200 {
        let position = random_position(&mut random, 3, roles);
        for quiet in 0..=limit + 1 {
            let answer = tables.probe_under_rule(&position, quiet).unwrap();
            let expected = search(position, quiet, limit, &mut seen);
            assert_eq!(
                answer.value(),
                [Value::Loss, Value::Draw, Value::Win][(expected + 1) as usize],
                "{position} after {quiet}"
            );
            assert_eq!(answer.best_move().is_some(), quiet < limit);
            if let Some(mv) = answer.best_move() {
                let quiet = if mv.is_progress() { 0 } else { quiet + 1 };
                assert_eq!(
                    -search(position.play(mv).unwrap(), quiet, limit, &mut seen),
                    expected,
                    "{position}: {mv}"
                );
                spoilt += u32::from(answer.value() != tables.value(&position).unwrap());
            }
        }
    }
    assert!(spoilt > 100, "the rule has to matter");
}

#[test]
fn kings_under_the_60_ply_rule() {
    agrees_with_the_search(60, &[Role::King]);
}

#[test]
fn kings_under_the_80_ply_rule() {
    agrees_with_the_search(80, &[Role::King]);
}

/// So short that wins are lost even with the counter at zero.
#[test]
fn men_and_kings_under_a_short_rule() {
    agrees_with_the_search(9, &[Role::Man, Role::King]);
}
