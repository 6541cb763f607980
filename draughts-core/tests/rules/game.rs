//! The draw rules, undo, resignation and agreement.

use draughts_core::{Color, DrawRules, Game, Position, Reason, Violation};

use crate::{play, position, written};

const TWO_KINGS: &str = "W:WK32:BK1";
const SHUFFLE: [&str; 4] = ["32-28", "1-5", "28-32", "5-1"];

fn ending(game: &Game) -> Option<(Option<Color>, Reason)> {
    game.outcome().map(|outcome| (outcome.winner(), outcome.reason()))
}

/// Moves two kings to and fro. Each ply fails if the game is already over.
fn shuffled(rules: DrawRules, plies: usize) -> Game {
    let mut game = Game::with_rules(position(TWO_KINGS), rules, 0);
    SHUFFLE.iter().cycle().take(plies).for_each(|text| play(&mut game, text));
    game
}

fn after_59_quiet_plies(fen: &str, text: &str) -> Game {
    let mut game = Game::with_rules(position(fen), DrawRules::STANDARD, 59);
    play(&mut game, text);
    game
}

#[test]
fn sixty_quiet_plies_draw_and_repetition_does_not() {
    let game = shuffled(Game::new().draw_rules(), 60);
    assert_eq!(ending(&game), Some((None, Reason::NoProgress)));
    assert_eq!(game.outcome().unwrap().to_string(), "1/2-1/2");
}

#[test]
fn tournaments_count_eighty_plies() {
    assert_eq!(ending(&shuffled(DrawRules::TOURNAMENT, 80)), Some((None, Reason::NoProgress)));
}

#[test]
fn without_draw_rules_a_game_goes_on() {
    let game = shuffled(DrawRules::NONE, 200);
    assert_eq!((game.outcome(), game.quiet_plies()), (None, 200));
}

#[test]
fn a_mans_move_or_a_capture_restarts_the_count() {
    for (fen, text) in [("W:W22:BK1", "22-18"), ("W:W6:BK1", "6-3"), ("W:WK22:BK1,18", "22x13")] {
        let game = after_59_quiet_plies(fen, text);
        assert_eq!((game.outcome(), game.quiet_plies()), (None, 0), "{fen}");
    }
}

#[test]
fn a_win_on_the_sixtieth_ply_is_a_win() {
    for (fen, text, winner, result) in
        [("W:WK26:B25", "26-29", Color::White, "1-0"), ("B:W8:BK7", "7-4", Color::Black, "0-1")]
    {
        let game = after_59_quiet_plies(fen, text);
        assert_eq!(game.quiet_plies(), 60);
        assert_eq!(ending(&game), Some((Some(winner), Reason::NoMove)));
        assert_eq!(game.outcome().unwrap().to_string(), result);
    }
}

#[test]
fn repetition_draws_when_it_is_switched_on() {
    let threefold = DrawRules::STANDARD.with_repetition_limit(Some(3));
    assert_eq!(ending(&shuffled(threefold, 8)), Some((None, Reason::Repetition)));
}

#[test]
fn a_game_that_goes_on_offers_its_moves() {
    let game = Game::from_position(position("W:W22:B1"));
    assert_eq!(written(&game.legal_moves()), ["22-18", "22-19"]);
}

#[test]
fn a_finished_game_refuses_everything_and_stays_as_it_is() {
    let mut game = shuffled(DrawRules::STANDARD, 60);
    let before = game.clone();
    let mv = game.position().parse_move("32-28").unwrap();
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.parse_move("32-28").unwrap_err().violation(), Some(Violation::GameOver));
    assert_eq!(game.play(mv).unwrap_err().violation(), Some(Violation::GameOver));
    assert_eq!(game.resign(Color::White), Err(Violation::GameOver));
    assert_eq!(game.agree_draw(), Err(Violation::GameOver));
    assert_eq!(game, before);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = Game::new();
    assert!(game.play(position(TWO_KINGS).legal_moves()[0]).is_err());
    assert_eq!(game, Game::new());
}

#[test]
fn undo_reopens_a_drawn_game() {
    let mut game = shuffled(DrawRules::STANDARD, 60);
    assert_eq!(game.undo().unwrap().to_string(), "5-1");
    assert_eq!((game.outcome(), game.quiet_plies()), (None, 59));
}

#[test]
fn undo_restores_the_count_that_a_mans_move_restarted() {
    let mut game = after_59_quiet_plies("W:W22:BK1", "22-18");
    game.undo();
    assert_eq!(game.quiet_plies(), 59);
    assert_eq!(game.undo(), None);
}

#[test]
fn either_side_may_resign_whoever_is_to_move() {
    for (loser, winner) in [(Color::White, Color::Black), (Color::Black, Color::White)] {
        let mut game = Game::new();
        game.resign(loser).unwrap();
        assert_eq!(ending(&game), Some((Some(winner), Reason::Resignation)));
    }
}

#[test]
fn undo_takes_back_an_agreement_with_the_move_before_it() {
    let mut game = Game::new();
    play(&mut game, "22-18");
    game.agree_draw().unwrap();
    assert_eq!(ending(&game), Some((None, Reason::Agreement)));
    game.undo();
    assert_eq!((game.outcome(), game.position()), (None, Position::START));
}

#[test]
fn the_rules_tell_their_limits() {
    let limits = |rules: DrawRules| (rules.quiet_limit(), rules.repetition_limit());
    assert_eq!(limits(DrawRules::default()), (Some(60), None));
    assert_eq!(limits(DrawRules::TOURNAMENT.with_repetition_limit(Some(3))), (Some(80), Some(3)));
}

#[test]
fn a_game_keeps_every_position() {
    let fens = shuffled(DrawRules::NONE, 2)
        .positions()
        .iter()
        .map(Position::to_string)
        .collect::<Vec<_>>();
    assert_eq!(fens, [TWO_KINGS, "B:WK28:BK1", "W:WK28:BK5"]);
}
