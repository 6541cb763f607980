//! The keys and packed forms are promised to stay. The expected values are worked out from
//! their documentation, by another program.

use std::collections::HashMap;

use draughts_core::{Color, DrawRules, Game, Position, UnpackError, strategy};
use proptest::prelude::*;

use crate::{config, play, position};

#[test]
fn keys_are_pinned() {
    for (fen, key) in [
        ("W:W21-32:B1-12", 0xdb5c_d7fa_5c77_017c),
        ("B:W21-32:B1-12", 0xcfe4_e435_5417_d3f1),
        ("B:WK5,22:B1,K30", 0x14c0_14ee_b248_c420),
        ("W:W:B", 0xa706_dd2f_4d19_7e6f),
    ] {
        assert_eq!(position(fen).key(), key, "{fen}");
    }
}

#[test]
fn no_two_positions_near_the_start_share_a_key() {
    let (mut seen, mut level) = (HashMap::new(), vec![Position::START]);
    for _ in 0..8 {
        let children = |at: &Position| {
            Vec::from_iter(at.legal_moves().iter().map(|&mv| at.play_unchecked(mv)))
        };
        level = level.iter().flat_map(children).collect();
        level.retain(|&child| {
            seen.insert(child.key(), child).inspect(|old| assert_eq!(*old, child)).is_none()
        });
    }
    assert!(seen.len() > 50_000);
}

#[test]
fn a_packed_position_is_pinned_and_others_are_refused() {
    let bytes = [0x10, 0, 0x20, 0, 1, 0, 0, 0x20, 0xfe, 0xff, 0xdf, 0xff];
    assert_eq!(position("B:WK5,22:B1,K30").to_bytes(), bytes);
    let from = |words: [u32; 3]| {
        Position::from_bytes(words.map(u32::to_le_bytes).as_flattened().try_into().unwrap())
    };
    assert_eq!([from([16, 16, 0]), from([16, 0, 1])], [Err(UnpackError::Malformed); 2]);
    for words in [[1, 0, 0], [0x1fff0, 0, 0]] {
        assert!(matches!(from(words), Err(UnpackError::Invalid(_))));
    }
}

#[test]
fn a_packed_game_of_version_1_is_pinned() {
    let mut game = Game::with_rules(Position::START, DrawRules::TOURNAMENT, 7);
    play(&mut game, "22-19 11-15 19-14");
    game.forfeit(Color::White).unwrap();
    let start = [0, 0, 0xf0, 0xff, 0xff, 0x0f, 0, 0, 0, 0, 0, 0];
    let rest = [7, 0, 0, 0, 1, 80, 0, 0, 0, 0, 3, 0, 0, 0, 3, 4, 0, 7];
    let bytes = [&[1][..], &start, &rest].concat();
    assert_eq!((game.to_bytes(), Game::from_bytes(&bytes)), (bytes.clone(), Ok(game)));

    assert!(
        (0..bytes.len()).all(|len| Game::from_bytes(&bytes[..len]) == Err(UnpackError::Length))
    );
    assert_eq!(Game::from_bytes(&[&bytes[..], &[0]].concat()), Err(UnpackError::Length));
    let with =
        |at: usize, byte| Game::from_bytes(&[&bytes[..at], &[byte], &bytes[at + 1..]].concat());
    assert!(matches!(with(0, 2), Err(UnpackError::Newer { version: 2, .. })));
    for (at, byte) in [(0, 0), (17, 2), (27, 7), (30, 11)] {
        assert_eq!(with(at, byte), Err(UnpackError::Byte(at)));
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn positions_and_their_moves_come_back(position in strategy::edge_case()) {
        prop_assert_eq!(Position::from_bytes(position.to_bytes())?, position);
        let routes = draughts_core::reference::routes(&position);
        for (byte, route) in (0..).zip(&routes) {
            let mv = position.move_from_byte(byte)?;
            prop_assert!(mv.route().eq(route.iter().copied()));
            prop_assert_eq!(position.move_to_byte(mv), Some(byte));
        }
        prop_assert!(position.move_from_byte(routes.len() as u8).is_err());
    }

    #[test]
    fn a_game_comes_back_and_a_changed_one_is_refused_or_is_another(
        game in strategy::game(),
        (at, byte) in any::<(prop::sample::Index, u8)>(),
    ) {
        let mut bytes = game.to_bytes();
        prop_assert_eq!(Game::from_bytes(&bytes)?, game);
        *at.get_mut(&mut bytes) = byte;
        prop_assert!(Game::from_bytes(&bytes).is_err() || Game::from_bytes(&bytes)?.to_bytes() == bytes);
    }
}
