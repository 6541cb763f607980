//! Values and errors on their way to and from JavaScript.

use std::fmt::Display;

use draughts_app::Gesture;
use draughts_core::{Coded, Color, FenError, Game, MoveError, Square};
use js_sys::{Array, Error, RangeError, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::view::message::{FenFault, Message};

/// What a binding gives, or throws.
pub(crate) type Thrown<T> = Result<T, JsValue>;

/// What forbids a player's action, if anything. That is no exception: the page shows it.
pub(crate) type Refusal = Option<Ts<Message>>;

pub(crate) fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().unwrap_or_else(|_| unreachable!("a view has no part that can fail"))
}

pub(crate) fn all_to_js<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Vec<Ts<T>> {
    values.into_iter().map(|value| to_js(&value)).collect()
}

pub(crate) fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Thrown<T> {
    value.to_rust().map_err(out_of_range)
}

pub(crate) fn all_from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(
    values: &[Ts<T>],
) -> Thrown<Vec<T>> {
    values.iter().map(from_js).collect()
}

pub(crate) fn optional_from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(
    value: Option<Ts<T>>,
) -> Thrown<Option<T>> {
    value.as_ref().map(from_js).transpose()
}

/// A value as a text that JavaScript only stores, compares or passes on.
pub(crate) fn opaque(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("every key is a text"))
}

pub(crate) fn from_opaque<T: DeserializeOwned>(text: &str) -> Thrown<T> {
    serde_json::from_str(text).map_err(out_of_range)
}

pub(crate) fn refusal<T>(result: Result<T, impl Coded>) -> Refusal {
    result.err().map(|error| to_js(&Message::of(&error)))
}

pub(crate) fn out_of_range(cause: impl Display) -> JsValue {
    RangeError::new(&cause.to_string()).into()
}

/// An `Error` that also has the `code` and the `values` of its cause.
pub(crate) fn coded_error(text: &impl Display, cause: Message) -> JsValue {
    let error = Error::new(&text.to_string());
    error.set_name("DraughtsError");
    let values = Array::from_iter(cause.values.iter().map(JsValue::from));
    for (name, value) in [("code", cause.code.into()), ("values", JsValue::from(values))] {
        // A new error takes any property.
        let _ = Reflect::set(&error, &name.into(), &value);
    }
    error.into()
}

pub(crate) fn thrown(error: impl Coded) -> JsValue {
    coded_error(&error, Message::of(&error))
}

/// An illegal move has the code of the rule that it breaks.
pub(crate) fn move_error(error: MoveError) -> JsValue {
    let rule = error.violation().as_ref().map(Message::of);
    coded_error(&error, rule.unwrap_or_else(|| Message::of(&error)))
}

/// A FEN with several faults has the code of the first.
pub(crate) fn fen_error(error: FenError) -> JsValue {
    let first = FenFault::of(&error).causes.into_iter().next();
    coded_error(&error, first.unwrap_or_else(|| Message::of(error.kind())))
}

pub(crate) fn game_of(bytes: &[u8]) -> Thrown<Game> {
    Game::from_bytes(bytes).map_err(out_of_range)
}

/// Without this check, JavaScript would wrap or round any other number in silence.
pub(crate) fn whole(name: &str, number: f64, most: u32) -> Thrown<u32> {
    let whole = number as u32;
    if f64::from(whole) == number && whole <= most {
        return Ok(whole);
    }
    Err(out_of_range(format_args!("{name} is a whole number from 0 to {most}")))
}

pub(crate) fn square(number: f64) -> Thrown<Square> {
    let square = Square::new(number as u8).filter(|square| f64::from(square.number()) == number);
    square.ok_or_else(|| out_of_range("a square is a whole number from 1 to 32"))
}

pub(crate) fn color(name: &str) -> Thrown<Color> {
    name.parse().map_err(out_of_range)
}

/// A tap if a pointer has touched one square, and a drag if it has touched more.
pub(crate) fn gesture(numbers: &[u8]) -> Thrown<Gesture> {
    let squares: Thrown<Vec<_>> = numbers.iter().map(|&number| square(number.into())).collect();
    Gesture::through(&squares?).ok_or_else(|| out_of_range("a gesture touches a square"))
}
