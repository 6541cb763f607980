//! Entering a move tap by tap.

use draughts_core::{CaptureTest, Color, Game, MoveEntry, Square, SquareSet, Tap, Violation::*};

use crate::{position, square};

const RING: &str = "W:WK22:B10,11,18,19";

#[track_caller]
fn tapped(fen: &str, taps: &[u8]) -> MoveEntry {
    let mut entry = MoveEntry::new(position(fen));
    for &number in taps {
        entry.tap(square(number)).unwrap();
    }
    entry
}

fn numbers(squares: SquareSet) -> Vec<u8> {
    squares.iter().map(Square::number).collect()
}

#[test]
fn the_last_tap_of_a_ring_completes_it_and_does_not_cancel() {
    let mut entry = tapped(RING, &[22, 15, 6, 13]);
    assert_eq!(numbers(entry.jumped()), [10, 11, 19]);
    assert_eq!(numbers(entry.targets()), [22]);
    let Ok(Tap::Completed(ring)) = entry.tap(square(22)) else { panic!("not completed") };
    assert_eq!(ring.to_string(), "22x15x6x13x22");
    assert!(entry.route().is_empty());
}

#[test]
fn a_ring_may_go_on_through_its_first_square() {
    let mut entry = tapped("W:WK22:B10,11,18,19,26", &[22, 15, 6, 13]);
    assert_eq!(entry.tap(square(22)), Ok(Tap::Landed));
    assert_eq!(numbers(entry.targets()), [29]);
}

#[test]
fn tapping_the_selected_piece_cancels() {
    for (taps, last) in [(&[22][..], 22), (&[22, 13], 22), (&[22, 13], 13)] {
        let mut entry = tapped(RING, taps);
        assert_eq!(entry.tap(square(last)), Ok(Tap::Cancelled));
        assert!(entry.route().is_empty() && entry.targets().is_empty());
    }
}

#[test]
fn cancel_drops_the_landings_too() {
    let mut entry = tapped(RING, &[22, 13, 6]);
    entry.cancel();
    assert!(entry.route().is_empty() && entry.jumped().is_empty());
    assert_eq!(entry.tap(square(22)), Ok(Tap::Selected));
    assert_eq!(numbers(entry.targets()), [13, 15]);
}

#[test]
fn tapping_another_piece_selects_it_instead() {
    let mut entry = tapped("W:W21-32:B1-12", &[22]);
    assert_eq!(numbers(entry.selectable()), [21, 22, 23, 24]);
    assert_eq!(entry.tap(square(24)), Ok(Tap::Selected));
    assert_eq!(numbers(entry.targets()), [20]);
}

#[test]
fn a_refused_tap_gives_its_reason_and_keeps_the_selection() {
    for (fen, taps, refused, reason) in [
        ("W:W21-32:B1-12", &[][..], 18, NoPiece(square(18))),
        ("W:W21-32:B1-12", &[], 9, WrongTurn(Color::White)),
        ("W:W21-32:B1-12", &[], 29, Blocked),
        ("W:W21-32:B1-12", &[22], 29, Blocked),
        ("W:W21-32:B1-12", &[22], 9, Occupied(square(9))),
        ("W:W21-32:B1-12", &[22], 17, Unreachable),
        ("W:W21-32:B1-12", &[22], 13, NothingToCapture),
        ("W:W22:B1", &[22], 26, ManGoesBack),
        ("W:W22:BK18", &[22], 13, ManCapturesKing),
        ("W:W22,24:B18", &[], 24, CaptureCompulsory),
        ("W:W22,24:B18", &[22], 19, CaptureCompulsory),
        ("W:W22,24:B10,18,20", &[], 24, BetterCapture(CaptureTest::MostPieces)),
        ("W:W22,K24:B18,20", &[], 22, BetterCapture(CaptureTest::ByKing)),
        ("W:WK22:B18,K19", &[22], 13, BetterCapture(CaptureTest::MostKings)),
        ("W:WK22:BK18,10,19,K11", &[22], 15, BetterCapture(CaptureTest::EarliestKing)),
        ("W:W22:B10,18", &[22], 6, LandingSkipped),
        ("W:WK22:B10,11,18", &[22], 15, LandingSkipped),
        ("W:W22:B10,18", &[22, 13], 9, UnfinishedCapture(square(13))),
        ("W:W23:B10,19", &[23, 14], 7, NothingToCapture),
        ("W:W22,24:BK18,20,26", &[], 22, ManCapturesKing),
        ("B:W29:B25", &[], 25, GameOver),
    ] {
        let mut entry = tapped(fen, taps);
        assert_eq!(entry.tap(square(refused)), Err(reason), "{fen}: {taps:?}, then {refused}");
        assert!(entry.route().iter().map(|square| square.number()).eq(taps.iter().copied()));
    }
}

#[test]
fn nothing_can_be_tapped_once_a_game_is_over() {
    let mut game = Game::new();
    game.resign(Color::Black).unwrap();
    let mut entry = MoveEntry::for_game(&game);
    assert!(entry.selectable().is_empty());
    assert_eq!(entry.tap(square(22)), Err(GameOver));
}

/// The move that a drag completes, or the route that it leaves selected.
fn dragged(entry: &mut MoveEntry, path: &[u8]) -> Result<String, draughts_core::Violation> {
    let path = Vec::from_iter(path.iter().map(|&number| square(number)));
    Ok(match entry.drag(path[0], &path[1..path.len() - 1], path[path.len() - 1])? {
        Tap::Completed(mv) => mv.to_string(),
        _ => format!("{:?}", Vec::from_iter(entry.route().iter().map(|it| it.number()))),
    })
}

#[test]
fn a_capture_is_dragged_landing_by_landing_or_straight_to_its_end() {
    let triple = "W:W30:B10,18,26";
    assert_eq!(dragged(&mut tapped(triple, &[]), &[30, 5]).unwrap(), "30x21x14x5");
    assert_eq!(dragged(&mut tapped(triple, &[]), &[30, 21, 14]).unwrap(), "[30, 21, 14]");
    assert_eq!(dragged(&mut tapped(triple, &[]), &[30, 14]), Err(LandingSkipped));
    let mut entry = tapped(triple, &[]);
    assert_eq!(dragged(&mut entry, &[30, 21]).unwrap(), "[30, 21]");
    assert_eq!(dragged(&mut entry, &[21, 21]).unwrap(), "[30, 21]");
    assert_eq!(dragged(&mut entry, &[21, 5]).unwrap(), "30x21x14x5");
}

#[test]
fn between_two_routes_to_one_end_the_path_decides() {
    let mut entry = tapped("W:W22:B10,11,18,19", &[]);
    assert_eq!(dragged(&mut entry, &[22, 14, 6]), Err(LandingSkipped));
    assert_eq!(dragged(&mut entry, &[22, 13, 15, 6]), Err(LandingSkipped));
    assert_eq!(dragged(&mut entry, &[22, 18, 13, 10, 6]).unwrap(), "22x13x6");
}

#[test]
fn a_piece_that_is_put_back_stays_selected_unless_it_went_round_a_ring() {
    let mut entry = tapped(RING, &[]);
    assert_eq!(dragged(&mut entry, &[22, 15, 6, 22]).unwrap(), "[22]");
    assert_eq!(dragged(&mut entry, &[22, 15, 6, 13, 22]).unwrap(), "22x15x6x13x22");
}

#[test]
fn a_refused_drag_names_the_rule() {
    let mut entry = tapped("W:W22,24,28:B1", &[]);
    assert_eq!(dragged(&mut entry, &[28, 24]), Err(Occupied(square(24))));
    assert_eq!(dragged(&mut entry, &[22, 26]), Err(ManGoesBack));
    assert_eq!(entry.route(), [square(22)]);
    assert_eq!(dragged(&mut entry, &[1, 5]), Err(WrongTurn(Color::White)));
    assert_eq!(dragged(&mut tapped("W:W22,24:B18", &[]), &[24, 20]), Err(CaptureCompulsory));
}
