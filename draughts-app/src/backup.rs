//! A copy of all the saves, and how it is added to those of another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    ExerciseSet, LessonProgress, Marksheet, Options, Practice, Preparation, Save, SavedGame,
    Statistics, Storage, StorageError,
    options::Settings,
    puzzles::progress::PuzzleProgress,
    slot::{ReportingStorage, Slot, decode},
};

/// The text of each save, by its [name](Save::name).
///
/// ```
/// use draughts_app::{App, Backup, MemoryStorage, NewGame};
///
/// let mut app = App::open(MemoryStorage::default(), 1);
/// app.start(NewGame::two_players());
/// app.play("22-18")?;
/// let backup = Backup::of(&mut app.into_storage())?;
///
/// let mut other_device = MemoryStorage::default();
/// backup.restore(&mut other_device)?;
/// assert_eq!(App::open(other_device, 2).table().unwrap().game().moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Backup(BTreeMap<String, String>);

/// What [`Backup::restore`] could not put into the storage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOver {
    /// Unfinished games whose place is taken by another one. The caller should keep them elsewhere.
    pub games: Vec<SavedGame>,
    /// The backup's saves that are damaged, or come from a newer version.
    pub unreadable: Vec<Save>,
}

impl Backup {
    /// Copies the saves of a storage.
    ///
    /// # Errors
    ///
    /// The storage cannot be read.
    pub fn of(storage: &mut impl Storage) -> Result<Backup, StorageError> {
        while_locked(storage, |storage| {
            let mut saves = BTreeMap::new();
            for save in Save::ALL {
                if let Some(bytes) = storage.read(save.name())? {
                    saves.insert(save.name().into(), String::from_utf8_lossy(&bytes).into_owned());
                }
            }
            Ok(Backup(saves))
        })
    }

    /// Adds the backup to what a storage has, and drops none of that. Results and solved puzzles
    /// add up, options that the player has changed stay, and so does a game in play. Restoring
    /// twice is the same as restoring once.
    ///
    /// An [`App`](crate::App) on the storage shows the outcome after its next refresh.
    ///
    /// # Errors
    ///
    /// The storage cannot be read or written. Some saves may be restored already.
    pub fn restore(&self, storage: &mut impl Storage) -> Result<LeftOver, StorageError> {
        while_locked(storage, |storage| {
            let storage = ReportingStorage::new(storage);
            Restoration { backup: self, storage, left_over: LeftOver::default() }.run()
        })
    }
}

fn while_locked<S: Storage, T>(storage: &mut S, work: impl FnOnce(&mut S) -> T) -> T {
    storage.begin_change();
    let result = work(storage);
    storage.end_change();
    result
}

/// A backup that is being restored.
struct Restoration<'a, S> {
    backup: &'a Backup,
    storage: ReportingStorage<&'a mut S>,
    left_over: LeftOver,
}

impl<S: Storage> Restoration<'_, S> {
    fn run(mut self) -> Result<LeftOver, StorageError> {
        // The statistics come before the games, or an app would count a finished game again.
        let mut has_played = false;
        let statistics = self.merge(Save::Statistics, |here: &mut Statistics, theirs| {
            has_played = *here != Statistics::default();
            here.merge(theirs);
        })?;
        let mut games = Vec::new();
        for save in [Save::BotGame, Save::TwoPlayerGame] {
            self.merge(save, |here: &mut Option<SavedGame>, theirs| {
                has_played |= here.as_ref().is_some_and(SavedGame::has_begun);
                games.extend(theirs.and_then(|theirs| merge_game(here, theirs, &statistics)));
            })?;
        }
        self.merge(Save::Settings, |here: &mut Settings, theirs| {
            let is_unchanged = here.options == Options::default();
            let options = if is_unchanged { theirs.options } else { here.options };
            if !has_played {
                *here = theirs;
            }
            here.options = options;
        })?;
        self.merge(Save::PuzzleProgress, PuzzleProgress::merge)?;
        self.merge(Save::LessonProgress, LessonProgress::merge)?;
        self.merge(Save::PracticeGame, Practice::merge)?;
        self.merge(Save::ExerciseSet, ExerciseSet::merge)?;
        self.merge(Save::Marksheet, Marksheet::merge)?;
        self.merge(Save::Repertoire, Preparation::merge)?;
        Ok(LeftOver { games, ..self.left_over })
    }

    /// Merges the backup's save into the stored one, and gives back what is stored then.
    fn merge<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        save: Save,
        merge: impl FnOnce(&mut T, T),
    ) -> Result<T, StorageError> {
        let mut slot = Slot::new(save);
        slot.load(&mut self.storage);
        match self.backup.0.get(save.name()).map(|text| decode(save, text.as_bytes())) {
            Some(Ok(theirs)) => merge(slot.edit(), theirs),
            Some(Err(_)) => self.left_over.unreadable.push(save),
            None => {}
        }
        slot.save(&mut self.storage);
        self.storage.failure().map_or(Ok(slot.into_value()), Err)
    }
}

/// Puts the backup's game in place of the stored one, if that loses no game in play. Otherwise an
/// unfinished game is given back, unless the stored one has all its moves.
fn merge_game(
    here: &mut Option<SavedGame>,
    theirs: SavedGame,
    statistics: &Statistics,
) -> Option<SavedGame> {
    let is_in_play = theirs.warning().is_some();
    // The game has ended since the backup was made. Restoring it would take moves back.
    if is_in_play && statistics.has_counted(theirs.id) {
        return None;
    }
    let may_replace = match here {
        None => true,
        Some(ours) if ours.id == theirs.id => {
            if ours.game.moves().starts_with(theirs.game.moves()) {
                return None;
            }
            ours.game.outcome().is_none() && theirs.game.moves().starts_with(ours.game.moves())
        }
        Some(ours) => ours.warning().is_none() && (is_in_play || ours.game.outcome().is_none()),
    };
    if may_replace {
        *here = Some(theirs);
        return None;
    }
    is_in_play.then_some(theirs)
}
