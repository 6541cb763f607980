//! Why a request is refused, and the answer that says so.

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use draughts_core::{Coded, Color, DrawOfferError, MoveError, Violation};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    IllegalMove(#[from] MoveError),
    #[error("the request needs the header Authorization: Bearer TOKEN")]
    NoToken,
    #[error("this token or invitation does not allow that here")]
    WrongSecret,
    #[error("there is nothing at this address; a game may have expired or been deleted")]
    NotFound,
    #[error("someone has taken the seat already")]
    SeatTaken,
    #[error("the other seat is still empty")]
    NoOpponent,
    #[error("it is {0}'s turn")]
    NotYourTurn(Color),
    #[error("the next ply is {0}")]
    WrongPly(usize),
    #[error("the game is over")]
    GameOver,
    #[error("this route takes another method")]
    WrongMethod,
    #[error("the game is not over")]
    InPlay,
    #[error("{0}")]
    DrawOffer(#[from] DrawOfferError),
    #[error("this game belongs to an evening")]
    InEvening,
    #[error("a body has at most {} bytes", crate::limits::MOST_BODY_BYTES)]
    TooLarge,
    #[error("the request did not arrive in time")]
    TooSlow,
    #[error("this address has reached its limit of {0}")]
    TooMany(&'static str),
    #[error("the server is too busy; try again")]
    Busy,
    #[error("the server has as many games as it may hold")]
    Full,
    #[error("the server cannot use its disk, so nothing has changed; try again")]
    Storage(#[from] rusqlite::Error),
    #[error("the server cannot use its disk, so nothing has changed; try again")]
    NotCommitted,
    #[error("the stored record is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

/// Only the end of a game can forbid a resignation or a result.
impl From<Violation> for Refusal {
    fn from(_: Violation) -> Refusal {
        Refusal::GameOver
    }
}

impl Refusal {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Refusal::BadRequest(_) => (StatusCode::BAD_REQUEST, "badRequest"),
            Refusal::IllegalMove(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegalMove"),
            Refusal::NoToken => (StatusCode::UNAUTHORIZED, "noToken"),
            Refusal::WrongSecret => (StatusCode::FORBIDDEN, "wrongSecret"),
            Refusal::NotFound => (StatusCode::NOT_FOUND, "notFound"),
            Refusal::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrongMethod"),
            Refusal::SeatTaken => (StatusCode::CONFLICT, "seatTaken"),
            Refusal::NoOpponent => (StatusCode::CONFLICT, "noOpponent"),
            Refusal::NotYourTurn(_) => (StatusCode::CONFLICT, "notYourTurn"),
            Refusal::WrongPly(_) => (StatusCode::CONFLICT, "wrongPly"),
            Refusal::GameOver => (StatusCode::CONFLICT, "gameOver"),
            Refusal::InPlay => (StatusCode::CONFLICT, "inPlay"),
            Refusal::DrawOffer(error) => (StatusCode::CONFLICT, error.code()),
            Refusal::InEvening => (StatusCode::CONFLICT, "inEvening"),
            Refusal::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "tooLarge"),
            Refusal::TooSlow => (StatusCode::REQUEST_TIMEOUT, "tooSlow"),
            Refusal::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, "tooMany"),
            Refusal::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Refusal::Full => (StatusCode::INSUFFICIENT_STORAGE, "full"),
            Refusal::Storage(_) | Refusal::NotCommitted => {
                (StatusCode::SERVICE_UNAVAILABLE, "storage")
            }
            Refusal::Damaged(_) => (StatusCode::INTERNAL_SERVER_ERROR, "damaged"),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let mut response =
            (status, Json(json!({"code": code, "error": self.to_string()}))).into_response();
        if status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
