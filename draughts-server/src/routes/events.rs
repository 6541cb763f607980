//! Server-sent events: the whole state at once, and again after each change.

use std::{convert::Infallible, time::Duration};

use axum::response::{
    IntoResponse, Sse,
    sse::{Event, KeepAlive},
};
use futures_util::{StreamExt, stream};

use super::{Answer, Server};
use crate::{limits::Client, refusal::Refusal};

/// A client that hears nothing for much longer knows that its line is dead.
const PING_EVERY: Duration = Duration::from_secs(10);

pub(super) async fn follow(
    server: &Server,
    client: Client,
    id: &str,
    current: impl Future<Output = Result<String, Refusal>>,
) -> Answer {
    let place = server.limits.admit_stream(client)?;
    // It listens before the state is read, so that no change falls between.
    let follower = server.store.audience.follow(id);
    let first = Event::default().data(current.await?);
    let later = stream::unfold((follower, place), async |(mut follower, place)| {
        Some((Event::default().data(&*follower.next().await?), (follower, place)))
    });
    let events = stream::iter([first]).chain(later).map(Ok::<_, Infallible>);
    let ping =
        KeepAlive::new().interval(PING_EVERY).event(Event::default().event("ping").data("{}"));
    // Without this header, nginx would hold the events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(ping)).into_response())
}
