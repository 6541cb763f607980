//! The database file, and all the SQL. `schema.sql` has its tables.

use std::{path::Path, time::Duration};

use anyhow::ensure;
use rusqlite::{
    Connection, OptionalExtension, Params, Row, Transaction, TransactionBehavior, params,
};
use serde::de::DeserializeOwned;

use crate::{evening::Evening, hosted_game::HostedGame, refusal::Refusal};

pub(crate) const FILE_NAME: &str = "games.sqlite";
/// "DAMA".
const APPLICATION_ID: u32 = 0x4441_4d41;
/// Every earlier version must stay readable.
const VERSION: u32 = 1;
/// How long a game or an evening is kept if nobody moves in it.
const UNPLAYED_SECONDS: i64 = 30 * 24 * 60 * 60;
/// The same for an evening, whose links may go out months ahead.
const UNPLAYED_EVENING_SECONDS: i64 = 365 * 24 * 60 * 60;

pub(crate) struct Database(Connection);

fn milliseconds(time: Duration) -> i64 {
    time.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(i64::MAX)
}

impl Database {
    /// Opens the file in a folder, or makes it.
    pub(crate) fn open(folder: &Path) -> anyhow::Result<Database> {
        let connection = Connection::open(folder.join(FILE_NAME))?;
        let number =
            |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, u32>(0));
        let is_new = number("schema_version")? == 0;
        if !is_new {
            let version = number("user_version")?;
            ensure!(
                number("application_id")? == APPLICATION_ID,
                "{FILE_NAME} is not a database of this server"
            );
            ensure!(
                version <= VERSION,
                "{FILE_NAME} has version {version}, which needs a newer server"
            );
        }
        // A commit is on the disk before it returns, and what is deleted is overwritten.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
        )?;
        if is_new {
            connection.execute_batch(&format!(
                "BEGIN; {} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT;",
                include_str!("schema.sql")
            ))?;
        }
        Ok(Database(connection))
    }

    /// Does all of some work, or none of it.
    pub(crate) fn transact<T>(
        &self,
        work: impl FnOnce() -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }

    /// It grows with every row that is written.
    pub(crate) fn changes(&self) -> u64 {
        self.0.total_changes()
    }

    /// A number that changes whenever another process writes to the file.
    pub(crate) fn outside_version(&self) -> rusqlite::Result<i64> {
        self.0.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
    }

    /// Tests the disk by writing and deleting a row of 64 kB, far more than a move needs.
    pub(crate) fn try_disk(&self) -> rusqlite::Result<()> {
        self.transact(|| {
            self.execute("INSERT INTO evenings VALUES ('', NULL, hex(randomblob(32768)))", [])?;
            self.delete("")
        })
    }

    /// Whether there is a game or an evening with this id.
    pub(crate) fn has(&self, id: &str) -> rusqlite::Result<bool> {
        let sql =
            "SELECT id FROM games WHERE id = ?1 UNION ALL SELECT id FROM evenings WHERE id = ?1";
        Ok(!self.ids(sql, [id])?.is_empty())
    }

    pub(crate) fn game(&self, id: &str) -> Result<HostedGame, Refusal> {
        self.record("SELECT data FROM games WHERE id = ?", id)
    }

    pub(crate) fn evening(&self, id: &str) -> Result<Evening, Refusal> {
        self.record("SELECT data FROM evenings WHERE id = ?", id)
    }

    /// With their ids, in the order in which they were made.
    pub(crate) fn games_of(&self, evening: &str) -> Result<Vec<(String, HostedGame)>, Refusal> {
        let mut statement =
            self.0.prepare_cached("SELECT id, data FROM games WHERE evening = ? ORDER BY rowid")?;
        let parsed =
            |row: &Row<'_>| Ok((row.get(0)?, serde_json::from_str(&row.get::<_, String>(1)?)?));
        statement.query_and_then([evening], parsed)?.collect()
    }

    pub(crate) fn put_game(&self, id: &str, hosted: &HostedGame) -> Result<(), Refusal> {
        let evening = hosted.pairing().map(|pairing| &pairing.evening);
        let expires_in = (evening.is_none() && !hosted.has_begun()).then_some(UNPLAYED_SECONDS);
        self.execute(
            "INSERT INTO games VALUES (?, ?, unixepoch() + ?, ?, ?) ON CONFLICT DO UPDATE
             SET expires = excluded.expires, deadline = excluded.deadline, data = excluded.data",
            params![
                id,
                evening,
                expires_in,
                hosted.deadline().map(milliseconds),
                serde_json::to_string(hosted)?
            ],
        )?;
        if evening.is_some() && (hosted.has_begun() || hosted.game.outcome().is_some()) {
            self.execute(
                "UPDATE evenings SET expires = NULL WHERE id = ? AND expires NOT NULL",
                [evening],
            )?;
        }
        Ok(())
    }

    pub(crate) fn put_evening(&self, id: &str, evening: &Evening) -> Result<(), Refusal> {
        self.execute(
            "INSERT INTO evenings VALUES (?, unixepoch() + ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data",
            params![id, UNPLAYED_EVENING_SECONDS, serde_json::to_string(evening)?],
        )?;
        Ok(())
    }

    /// Deletes a game, or an evening with its games.
    pub(crate) fn delete(&self, id: &str) -> rusqlite::Result<()> {
        self.execute("DELETE FROM games WHERE id = ?", [id])?;
        self.execute("DELETE FROM evenings WHERE id = ?", [id]).map(drop)
    }

    /// Empties the write-ahead log, which may still hold what was deleted.
    pub(crate) fn erase_log(&self) -> rusqlite::Result<()> {
        self.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
    }

    /// The ids of some of the games and evenings that were never begun, and are too old.
    pub(crate) fn expired(&self) -> rusqlite::Result<Vec<String>> {
        self.ids(
            "SELECT id FROM games WHERE expires < unixepoch()
             UNION ALL SELECT id FROM evenings WHERE expires < unixepoch() LIMIT 1000",
            [],
        )
    }

    /// The ids of the games whose deadline is at this uptime or earlier.
    pub(crate) fn due_by(&self, uptime: Duration, most: u32) -> rusqlite::Result<Vec<String>> {
        let whole = i64::try_from(uptime.as_millis()).unwrap_or(i64::MAX);
        self.ids("SELECT id FROM games WHERE deadline <= ? LIMIT ?", params![whole, most])
    }

    /// For a game that cannot be read, so that it is not found due again and again.
    pub(crate) fn clear_deadline(&self, id: &str) -> rusqlite::Result<()> {
        self.execute("UPDATE games SET deadline = NULL WHERE id = ?", [id]).map(drop)
    }

    /// The ids of the evenings, and then of the games that belong to none, each from the oldest.
    pub(crate) fn all_ids(&self) -> rusqlite::Result<[Vec<String>; 2]> {
        Ok([
            self.ids("SELECT id FROM evenings ORDER BY rowid", [])?,
            self.ids("SELECT id FROM games WHERE evening IS NULL ORDER BY rowid", [])?,
        ])
    }

    pub(crate) fn count_games(&self) -> rusqlite::Result<usize> {
        self.0.query_row("SELECT games FROM server", [], |row| row.get(0))
    }

    pub(crate) fn uptime(&self) -> rusqlite::Result<Duration> {
        self.0
            .query_row("SELECT uptime FROM server", [], |row| row.get(0))
            .map(Duration::from_millis)
    }

    pub(crate) fn set_uptime(&self, uptime: Duration) -> rusqlite::Result<()> {
        self.execute("UPDATE server SET uptime = ?", [milliseconds(uptime)]).map(drop)
    }

    /// Writes a consistent copy to a new file, even while a server is running.
    pub(crate) fn copy_to(&self, path: &str) -> rusqlite::Result<()> {
        self.execute("VACUUM INTO ?", [path]).map(drop)
    }

    fn execute(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize> {
        self.0.prepare_cached(sql)?.execute(values)
    }

    fn ids(&self, sql: &str, values: impl Params) -> rusqlite::Result<Vec<String>> {
        self.0.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect()
    }

    fn record<T: DeserializeOwned>(&self, sql: &str, id: &str) -> Result<T, Refusal> {
        let text: Option<String> =
            self.0.prepare_cached(sql)?.query_row([id], |row| row.get(0)).optional()?;
        Ok(serde_json::from_str(&text.ok_or(Refusal::NotFound)?)?)
    }
}
