//! The thread that writes. All the jobs that are waiting share one transaction, and so one wait for
//! the disk. It also lets flags fall and old games expire.

use std::{
    mem,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use super::SharedUptime;
use crate::{
    audience::Audience, database::Database, hosted_game::HostedGame, log, refusal::Refusal, views,
};

/// How late a flag may fall.
const TICK: Duration = Duration::from_millis(100);
const MOST_JOBS_AT_ONCE: usize = 500;
const MOST_FLAGS_AT_ONCE: u32 = 10_000;
/// How often the uptime is stored, which is the most that a crash gives back to a player. It is
/// seldom, unless a flag is to fall within `NEAR`.
const OFTEN: Duration = Duration::from_secs(1);
const SELDOM: Duration = Duration::from_secs(60);
const NEAR: Duration = Duration::from_secs(60 * 60);

/// It gives what is to be done once the transaction is committed. If that fails, it is dropped.
pub(super) type Job = Box<dyn FnOnce(&mut Change<'_>) -> rusqlite::Result<Answer> + Send>;
type Answer = Box<dyn FnOnce()>;

/// A transaction, and what the audience is to be told after it.
pub(crate) struct Change<'a> {
    pub(crate) database: &'a Database,
    /// The uptime.
    pub(crate) now: Duration,
    news: Vec<News>,
}

enum News {
    Game { id: String, state: Arc<str>, evening: Option<String> },
    Deleted(String),
}

impl Change<'_> {
    /// Stores a game, and gives its public state.
    pub(crate) fn put_game(&mut self, id: &str, hosted: &HostedGame) -> Result<Arc<str>, Refusal> {
        self.database.put_game(id, hosted)?;
        let state = Arc::<str>::from(views::game(id, hosted, self.now));
        let evening = hosted.pairing().map(|pairing| pairing.evening.clone());
        self.news.push(News::Game { id: id.to_owned(), state: state.clone(), evening });
        Ok(state)
    }

    pub(crate) fn delete(&mut self, id: &str) -> rusqlite::Result<()> {
        self.news.push(News::Deleted(id.to_owned()));
        self.database.delete(id)
    }

    fn drop_flags(&mut self) -> rusqlite::Result<()> {
        for id in self.database.due_by(self.now, MOST_FLAGS_AT_ONCE)? {
            let ended = self.database.game(&id).and_then(|mut hosted| {
                hosted.check_flag(self.now);
                self.put_game(&id, &hosted)
            });
            match ended {
                Ok(_) => {}
                Err(Refusal::Storage(error)) => return Err(error),
                Err(damage) => {
                    log(format_args!("error: game {id}: {damage}"));
                    self.database.clear_deadline(&id)?;
                }
            }
        }
        Ok(())
    }
}

pub(super) struct Writer {
    database: Database,
    uptime: SharedUptime,
    audience: Arc<Audience>,
    uptime_stored_at: Instant,
    /// When expired games were last looked for.
    swept_at: Option<Instant>,
    outside_version: i64,
}

impl Writer {
    pub(super) fn new(database: Database, uptime: SharedUptime, audience: Arc<Audience>) -> Writer {
        Writer {
            database,
            uptime,
            audience,
            uptime_stored_at: Instant::now(),
            swept_at: None,
            outside_version: 0,
        }
    }

    pub(super) fn run(&mut self, jobs: &Receiver<Job>) {
        loop {
            let first = match jobs.recv_timeout(TICK) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let batch = first.into_iter().chain(jobs.try_iter()).take(MOST_JOBS_AT_ONCE).collect();
            if let Err(error) = self.commit(batch) {
                let mut uptime = self.uptime.lock();
                if uptime.is_running() {
                    log(format_args!(
                        "error: nothing can be stored, so the clocks stand still: {error}"
                    ));
                }
                uptime.stop();
            } else if !self.uptime.lock().is_running() && self.database.try_disk().is_ok() {
                self.uptime.lock().start();
            }
        }
    }

    /// Ends the streams of what the operator's command has deleted.
    fn dismiss_deleted(&mut self) -> rusqlite::Result<()> {
        let version = self.database.outside_version()?;
        if mem::replace(&mut self.outside_version, version) != version {
            for id in self.audience.ids() {
                if !self.database.has(&id)? {
                    self.audience.dismiss(&id);
                }
            }
        }
        Ok(())
    }

    fn commit(&mut self, batch: Vec<Job>) -> rusqlite::Result<()> {
        self.dismiss_deleted()?;
        let Writer { database, audience, .. } = &*self;
        let now = self.uptime.lock().now();
        let sweeps = self.swept_at.is_none_or(|at| at.elapsed() >= SELDOM);
        let mut change = Change { database, now, news: Vec::new() };
        let (answers, has_written) = database.transact(|| {
            let changes_before = database.changes();
            change.drop_flags()?;
            for id in if sweeps { database.expired()? } else { Vec::new() } {
                change.delete(&id)?;
            }
            let answers: Vec<Answer> =
                batch.into_iter().map(|job| job(&mut change)).collect::<Result<_, _>>()?;
            let writes = database.changes() > changes_before || self.is_uptime_due(now)?;
            if writes {
                database.set_uptime(now)?;
            }
            Ok((answers, writes))
        })?;

        let mut has_deleted = false;
        let has_news = !change.news.is_empty();
        for news in change.news {
            match news {
                News::Game { id, state, evening } => {
                    audience.publish(&id, state);
                    evening.inspect(|evening| audience.mark_stale(evening));
                }
                News::Deleted(id) => {
                    audience.dismiss(&id);
                    has_deleted = true;
                }
            }
        }
        if has_deleted {
            // If it fails, the log is overwritten in time.
            let _ = database.erase_log();
        }
        answers.into_iter().for_each(|answer| answer());
        // A full disk may have room for the uptime alone, but a change of a game shows that it works again.
        if has_news {
            self.uptime.lock().start();
        }
        if has_written {
            self.uptime_stored_at = Instant::now();
        }
        if sweeps {
            self.swept_at = Some(Instant::now());
        }
        Ok(())
    }

    fn is_uptime_due(&self, now: Duration) -> rusqlite::Result<bool> {
        let horizon = match self.uptime_stored_at.elapsed() {
            waited if waited >= SELDOM => Duration::MAX,
            waited if waited >= OFTEN => now + NEAR,
            _ => return Ok(false),
        };
        Ok(!self.database.due_by(horizon, 1)?.is_empty())
    }
}
