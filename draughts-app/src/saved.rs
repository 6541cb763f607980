use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Notice, Save, Storage,
    slot::{ReportingStorage, Slot},
};

/// A value that has a [`Save`] of its own.
pub trait Savable: Default + Serialize + DeserializeOwned {
    /// The save that holds it.
    const SAVE: Save;
}

/// A value whose every change is saved at once. It may share its storage with an
/// [`App`](crate::App), and with other windows.
///
/// ```
/// use draughts_app::{Lesson, LessonProgress, MemoryStorage, Saved};
///
/// let mut storage = MemoryStorage::default();
/// let task = &Lesson::ALL[0].tasks()[0];
/// Saved::<_, LessonProgress>::open(&mut storage).change(|progress| progress.finish(task));
/// assert!(Saved::<_, LessonProgress>::open(&mut storage).get().has_finished(task));
/// ```
#[derive(Debug)]
pub struct Saved<S, T> {
    storage: ReportingStorage<S>,
    slot: Slot<T>,
}

impl<S: Storage, T: Savable> Saved<S, T> {
    /// Loads what is stored, or else has the default.
    pub fn open(storage: S) -> Saved<S, T> {
        let mut saved = Saved { storage: ReportingStorage::new(storage), slot: Slot::new(T::SAVE) };
        saved.save();
        saved
    }

    /// The value.
    pub fn get(&self) -> &T {
        self.slot.get()
    }

    /// Loads what other windows have stored, changes it, and saves it.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.locked(|slot| change(slot.edit()))
    }

    /// Loads what other windows have stored, and saves the value if that failed before.
    pub fn save(&mut self) {
        self.locked(|_| ());
    }

    /// As [`App::is_saving`](crate::App::is_saving).
    pub fn is_saving(&self) -> bool {
        !self.storage.is_failing
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.storage.notices)
    }

    fn locked<R>(&mut self, work: impl FnOnce(&mut Slot<T>) -> R) -> R {
        self.storage.inner.begin_change();
        self.slot.load(&mut self.storage);
        let result = work(&mut self.slot);
        self.storage.is_failing = !self.slot.save(&mut self.storage);
        self.storage.inner.end_change();
        result
    }
}
