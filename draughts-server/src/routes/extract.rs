//! What a route takes from a request.

use std::collections::BTreeMap;

use axum::{
    body,
    extract::{FromRequest, FromRequestParts, Request},
    http::{header, request::Parts},
};
use draughts_io::excerpt;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::{
    limits::{MOST_BODY_BYTES, TIMEOUT},
    refusal::Refusal,
    secret::Secret,
};

/// The token of the `Authorization` header.
pub(super) struct Bearer(pub(super) Secret);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer, Refusal> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Bearer(Secret::given(token.trim())))
            }
            _ => Err(Refusal::NoToken),
        }
    }
}

/// A JSON object, whatever type the request claims for it. An empty body is one with no fields.
pub(super) struct Body<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Body<T>, Refusal> {
        let reading = body::to_bytes(request.into_body(), MOST_BODY_BYTES);
        let bytes = tokio::time::timeout(TIMEOUT, reading).await.map_err(|_| Refusal::TooSlow)?;
        let bytes = bytes.map_err(|_| Refusal::TooLarge)?;
        let text = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(text)
            .map(Body)
            .map_err(|error| Refusal::BadRequest(format!("the body: {error}")))
    }
}

/// The fields of a body that no setting has taken. A mistyped setting must not start a game without it.
#[derive(Deserialize)]
pub(super) struct Leftovers(BTreeMap<String, IgnoredAny>);

impl Leftovers {
    pub(super) fn refuse(&self) -> Result<(), Refusal> {
        let unknown =
            |name: &String| Refusal::BadRequest(format!("there is no setting `{}`", excerpt(name)));
        self.0.keys().next().map(unknown).map_or(Ok(()), Err)
    }
}
