//! The serde forms, and what reading them refuses.

use std::fmt::Debug;

use draughts_core::{
    Clock, Color, Game, Move, MoveList, Outcome, Position, Setup, Square, SquareSet,
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};

use crate::{config, play, position, positions, square};

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(to_value(&value).unwrap(), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(form: Value, cause: &str) {
    let error = from_value::<T>(form).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn stored_game(moves: &[&str], ended: Value) -> Value {
    let rules = json!({"quiet_limit": 60, "repetition_limit": null});
    json!({"start": "W:W22:B9", "quiet_plies": 0, "rules": rules, "moves": moves, "ended": ended})
}

#[test]
fn the_forms_use_square_numbers_and_text() {
    assert_form(Color::White, json!("white"));
    assert_form(square(22), json!(22));
    assert_form(SquareSet::row(0), json!([1, 2, 3, 4]));
    assert_form(position("B:WK1,22:B9"), json!("B:WK1,22:B9"));
    assert_form("W:W1:B".parse::<Setup>().unwrap(), json!("W:W1:B"));
    let capture = position("W:W22:B10,18").legal_moves()[0];
    assert_form(capture, json!("22x13x6"));
}

#[test]
fn a_move_has_one_form_alone_and_in_a_game() {
    let mut game = Game::from_position(position("W:WK22:B9"));
    play(&mut game, "22-19 9-13");
    let moves = json!(["K22-19", "9-13"]);
    assert_form(game.moves().to_vec(), moves.clone());
    assert_eq!(to_value(&game).unwrap()["moves"], moves);
    assert_refused::<Game>(stored_game(&["K22-18"], Value::Null), "the piece is a man");
}

#[test]
fn a_move_as_two_fields_loads_and_so_does_a_game_with_no_k() {
    let mut game = Game::from_position(position("W:WK22:B9"));
    play(&mut game, "22-19");
    let mv = game.moves()[0];
    assert_eq!(from_value::<Move>(json!({"route": "22-19", "role": "king"})).unwrap(), mv);
    let mut stored = stored_game(&["22-19"], Value::Null);
    stored["start"] = json!("W:WK22:B9");
    assert_eq!(from_value::<Game>(stored).unwrap(), game);

    let binary = b"\x0522-19\x01";
    assert_eq!(postcard::from_bytes::<Move>(binary).unwrap(), mv);
    assert_eq!(postcard::to_slice(&mv, &mut [0; 16]).unwrap(), binary);
}

#[test]
fn a_game_keeps_its_resignation_or_agreement() {
    let mut game = Game::from_position(position("W:W22:B9"));
    play(&mut game, "22-18");
    let mut agreed = game.clone();
    agreed.agree_draw().unwrap();
    assert_form(agreed, stored_game(&["22-18"], json!("agreed")));
    game.resign(Color::Black).unwrap();
    assert_form(game, stored_game(&["22-18"], json!({"resigned": "black"})));
}

#[test]
fn a_game_keeps_every_other_ending() {
    let game = Game::from_position(position("W:W22:B9"));
    let (mut late, mut absent, mut judged) = (game.clone(), game.clone(), game);
    late.lose_on_time(Color::White)
        .and(absent.forfeit(Color::Black))
        .and(judged.adjudicate(None))
        .unwrap();
    assert_form(late.outcome().unwrap(), json!({"winner": "black", "reason": "time"}));
    assert_form(late, stored_game(&[], json!({"lost_on_time": "white"})));
    assert_form(absent, stored_game(&[], json!({"forfeited": "black"})));
    assert_form(judged, stored_game(&[], json!({"adjudicated": null})));
    assert_refused::<Outcome>(
        json!({"winner": null, "reason": "time"}),
        "no game is drawn by time",
    );
}

#[test]
fn a_list_of_moves_and_a_running_clock_come_back() {
    let mv = json!("22x13");
    assert_form(position("W:W22:B18").legal_moves(), json!([mv]));
    assert_refused::<MoveList>(Value::Array(vec![mv; 97]), "97");
    let mut clock = Clock::new("40/3600+0.5".parse().unwrap());
    clock.start(Color::Black, std::time::Duration::from_secs(9));
    let time = |secs| json!({"secs": secs, "nanos": 0});
    let (left, running) = ([time(3600), time(3600)], json!(["black", time(9)]));
    assert_form(
        clock,
        json!({"control": "40/3600+0.5", "left": left, "moves": [0, 0], "running": running}),
    );
}

#[test]
fn invalid_squares_and_positions_are_refused() {
    assert_refused::<Square>(json!(0), "outside 1-32");
    assert_refused::<SquareSet>(json!([1, 33]), "outside 1-32");
    assert_refused::<Position>(json!("W:W1:B9"), "crowning row");
}

#[test]
fn a_route_that_the_piece_cannot_take_is_refused() {
    for text in ["K22-17", "K22-22", "22x18", "22x6", "K22x13x22", "10x3x12"] {
        assert_refused::<Move>(json!(text), "not a route");
    }
    assert_refused::<Move>(json!(22), "a move, such as");
}

#[test]
fn a_game_that_breaks_the_rules_is_refused() {
    assert_refused::<Game>(stored_game(&["22-18", "18-14"], Value::Null), "ply 2");
    let won = ["22-18", "9-13", "18x9"];
    assert!(from_value::<Game>(stored_game(&won, Value::Null)).is_ok());
    assert_refused::<Game>(stored_game(&won, json!("agreed")), "the game is over");
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_legal_move_comes_back(position in positions()) {
        for mv in position.legal_moves() {
            prop_assert_eq!(from_value::<Move>(to_value(mv)?)?, mv);
        }
    }

    #[test]
    fn every_game_comes_back(game in draughts_core::strategy::game()) {
        prop_assert_eq!(from_value::<Game>(to_value(&game)?)?, game);
    }
}
