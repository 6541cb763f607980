//! Those who follow a game or an evening. Each gets only its latest state, so a slow one costs nothing.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;

#[derive(Default)]
pub(crate) struct Audience(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    by_id: HashMap<String, watch::Sender<Arc<str>>>,
    /// The evenings that have followers, and have changed since they were last published.
    stale: HashSet<String>,
}

/// One follower. The last one's leaving closes the channel.
pub(crate) struct Follower {
    audience: Arc<Audience>,
    id: String,
    states: watch::Receiver<Arc<str>>,
}

impl Audience {
    pub(crate) fn follow(self: &Arc<Audience>, id: &str) -> Follower {
        let mut channels = self.lock();
        let sender =
            channels.by_id.entry(id.to_owned()).or_insert_with(|| watch::Sender::new("".into()));
        Follower { audience: self.clone(), id: id.to_owned(), states: sender.subscribe() }
    }

    pub(crate) fn publish(&self, id: &str, state: Arc<str>) {
        if let Some(sender) = self.lock().by_id.get(id) {
            sender.send_replace(state);
        }
    }

    /// Ends the streams of what has been deleted.
    pub(crate) fn dismiss(&self, id: &str) {
        self.lock().by_id.remove(id);
    }

    /// The ids of the games and evenings that someone follows.
    pub(crate) fn ids(&self) -> Vec<String> {
        self.lock().by_id.keys().cloned().collect()
    }

    pub(crate) fn mark_stale(&self, evening: &str) {
        let mut channels = self.lock();
        if channels.by_id.contains_key(evening) {
            channels.stale.insert(evening.to_owned());
        }
    }

    pub(crate) fn take_stale(&self) -> HashSet<String> {
        mem::take(&mut self.lock().stale)
    }

    fn lock(&self) -> MutexGuard<'_, Channels> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Follower {
    /// The next state, or `None` after a deletion.
    pub(crate) async fn next(&mut self) -> Option<Arc<str>> {
        self.states.changed().await.ok()?;
        Some(self.states.borrow_and_update().clone())
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let mut channels = self.audience.lock();
        // The receiver goes while the lock is held, so that two who leave at once are both counted.
        self.states = watch::channel("".into()).1;
        if channels.by_id.get(&self.id).is_some_and(watch::Sender::is_closed) {
            channels.by_id.remove(&self.id);
        }
    }
}
