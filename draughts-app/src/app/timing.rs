//! The clock of the game in hand.
//!
//! A table's clock is always stored stopped, and the time of the move under way is kept here. So a
//! game that is closed in any way, even by a crash, loses no time while it is.

use std::time::Duration;

use draughts_core::Clock;

use crate::{App, Storage, Table};

#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    /// The time last told, unless the game is paused.
    now: Option<Duration>,
    /// What the side to move has used, and its clock has not been charged.
    pub(super) spent: Duration,
}

impl<S: Storage> App<S> {
    /// Tells the time, from any moment that the caller keeps to, and ends the game if a flag has
    /// fallen. Call it before each action, and often enough to show the clock.
    ///
    /// The clock runs from one tick to the next, once a person has moved.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use draughts_app::{App, MemoryStorage, NewGame};
    /// use draughts_core::Color;
    ///
    /// let mut app = App::open(MemoryStorage::default(), 1);
    /// app.start(NewGame::two_players().clock("60".parse()?));
    /// app.tick(Duration::from_secs(100));
    /// app.play("22-18")?;
    /// app.tick(Duration::from_secs(160));
    /// assert_eq!(app.table().unwrap().game().outcome().unwrap().winner(), Some(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick(&mut self, now: Duration) {
        let since = self.stopwatch.now.replace(now).unwrap_or(now);
        if self.table().is_some_and(|table| table.is_on_the_clock()) {
            self.stopwatch.spent = self.stopwatch.spent.saturating_add(now.saturating_sub(since));
            if self.clock().is_some_and(|clock| clock.flagged(now).is_some()) {
                self.save_clock();
            }
        }
    }

    /// Stops the clock until the next [tick](Self::tick), and saves it.
    pub fn pause(&mut self) {
        self.stopwatch.now = None;
        if !self.stopwatch.spent.is_zero() {
            self.save_clock();
        }
    }

    /// The clock of the game in hand as it stood at the last tick, if it has one.
    /// It is running unless the game is paused, over, or waits for a person's first move.
    pub fn clock(&self) -> Option<Clock> {
        let table = self.table()?;
        let mut clock = table.clock_after(self.stopwatch.spent)?;
        if let Some(now) = self.stopwatch.now.filter(|_| table.is_on_the_clock()) {
            clock.start(table.game.position().turn(), now);
        }
        Some(clock)
    }

    /// Follows a table that another window has stored in place of `seen`, and says whether only
    /// its clock differs. If so, the window that has seen more time pass is right.
    pub(super) fn take_up_clock(&mut self, seen: Option<Table>) -> bool {
        let spent = std::mem::take(&mut self.stopwatch.spent);
        let Some((seen, stored)) = seen.as_ref().zip(self.table()) else { return false };
        if (seen.id, &seen.game) != (stored.id, &stored.game) {
            return false;
        }
        let left = |table: &Table, spent| {
            let turn = table.game.position().turn();
            table.clock_after(spent).map_or(Duration::ZERO, |it| it.remaining(turn, Duration::ZERO))
        };
        self.stopwatch.spent = left(stored, Duration::ZERO).saturating_sub(left(seen, spent));
        true
    }

    fn save_clock(&mut self) {
        self.change(|app| {
            app.refresh();
            app.charge_clock();
            if app.table().is_some_and(|table| table.game.outcome().is_some()) {
                app.reset_entry();
            }
            app.save();
        });
    }

    pub(super) fn charge_clock(&mut self) {
        let spent = std::mem::take(&mut self.stopwatch.spent);
        if !spent.is_zero()
            && let Some(table) = self.tables[self.mode as usize].edit()
        {
            table.charge(spent);
        }
    }
}
