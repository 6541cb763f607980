//! The way to the database: one thread that writes, and one that reads what is committed.

mod writer;

use std::{
    fs::{DirBuilder, File, TryLockError},
    panic::{self, AssertUnwindSafe},
    path::Path,
    process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::bail;
use tokio::sync::oneshot;

pub(crate) use self::writer::Change;
use self::writer::{Job, Writer};
use crate::{audience::Audience, database::Database, refusal::Refusal, uptime::Uptime};

/// How many jobs may wait for a thread. A further one is refused.
const MOST_WAITING: usize = 10_000;

type Reading = Box<dyn FnOnce(&Database) + Send>;

#[derive(Clone)]
pub(crate) struct Store {
    writings: SyncSender<Job>,
    readings: SyncSender<Reading>,
    uptime: SharedUptime,
    pub(crate) audience: Arc<Audience>,
}

#[derive(Clone)]
struct SharedUptime(Arc<Mutex<Uptime>>);

impl SharedUptime {
    fn lock(&self) -> MutexGuard<'_, Uptime> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Opens or makes the database in a folder, which no other server may use meanwhile.
    ///
    /// The handle is the writing thread's, which ends once every copy of the store is dropped. It closes
    /// the last connection, and that moves the write-ahead log into the database's file.
    pub(crate) fn open(folder: &Path) -> anyhow::Result<(Store, JoinHandle<()>)> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another server is using this folder"),
            locked => locked?,
        }
        let (written, read) = (Database::open(folder)?, Database::open(folder)?);
        let uptime = SharedUptime(Arc::new(Mutex::new(Uptime::running_from(written.uptime()?))));
        let audience = Arc::<Audience>::default();
        let (writings, jobs) = mpsc::sync_channel(MOST_WAITING);
        let (readings, questions) = mpsc::sync_channel::<Reading>(MOST_WAITING);
        let writer = Writer::new(written, uptime.clone(), audience.clone());
        let reading = spawn(move || questions.into_iter().for_each(|question| question(&read)));
        let writing = spawn(move || {
            let (_lock, mut writer) = (lock, writer);
            writer.run(&jobs);
            let _ = reading.join();
        });
        Ok((Store { writings, readings, uptime, audience }, writing))
    }

    /// Gives what some work gives, once its changes are on the disk. It must do all that may be
    /// refused before it writes anything.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |change| match work(change) {
            Err(Refusal::Storage(error)) => Err(error),
            result => Ok(Box::new(move || drop(sender.send(result)))),
        });
        self.writings.try_send(job).map_err(|_| Refusal::Busy)?;
        answer.await.map_err(|_| Refusal::NotCommitted)?
    }

    /// The work is also told the uptime.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database, Duration) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let uptime = self.uptime.clone();
        let question: Reading = Box::new(move |database| {
            if !sender.is_closed() {
                let now = uptime.lock().now();
                drop(sender.send(work(database, now)));
            }
        });
        self.readings.try_send(question).map_err(|_| Refusal::Busy)?;
        answer.await.map_err(|_| Refusal::Busy)?
    }
}

/// Without either thread the server could only refuse, so a panic there ends it, to be started again.
fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::spawn(|| {
        panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| process::exit(1));
    })
}
