mod timing;

use draughts_bot::Opponent;
use draughts_core::{Clock, Color, Game, Move, MoveEntry, Tap};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::timing::Stopwatch;
use crate::{
    BotTurn, Gesture, Mode, NewGame, Notice, Options, Refusal, Save, SavedGame, Statistics,
    Storage, Warning,
    new_game::Beginning,
    options::Settings,
    saved_game::BotSide,
    slot::{ReportingStorage, Slot},
    statistics::CountedResult,
};

/// The whole game, as a front end sees it.
///
/// Every change [locks the storage](Storage::begin_change), loads what other windows have stored,
/// and is saved at once. After any call, [`take_notices`](Self::take_notices) may have something
/// for the player. No move is ever taken back.
#[derive(Debug)]
pub struct App<S> {
    storage: ReportingStorage<S>,
    settings: Slot<Settings>,
    statistics: Slot<Statistics>,
    /// The game of each mode, indexed by `Mode as usize`.
    games: [Slot<Option<SavedGame>>; 2],
    replaced: Option<SavedGame>,
    /// Results that the stored statistics may not hold yet.
    results: Vec<CountedResult>,
    mode: Mode,
    entry: Option<MoveEntry>,
    stopwatch: Stopwatch,
    random: Xoshiro256PlusPlus,
    /// Whether [`App::change`] has locked the storage.
    is_locked: bool,
}

impl<S: Storage> App<S> {
    /// Loads what is stored, in the mode last played. It starts no game.
    ///
    /// `entropy` must differ from run to run: games are told apart by it.
    pub fn open(storage: S, entropy: u64) -> App<S> {
        let mut app = App {
            storage: ReportingStorage::new(storage),
            settings: Slot::new(Save::Settings),
            statistics: Slot::new(Save::Statistics),
            games: [Save::BotGame, Save::TwoPlayerGame].map(Slot::new),
            replaced: None,
            results: Vec::new(),
            mode: Mode::Bot,
            entry: None,
            stopwatch: Stopwatch::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
            is_locked: false,
        };
        app.refresh();
        app.mode = app.settings.get().mode;
        app.reset_entry();
        app
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage.inner
    }

    /// The current mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The game on the table: that of the current mode, if one has been started.
    pub fn table(&self) -> Option<&SavedGame> {
        self.saved(self.mode)
    }

    /// The game of either mode.
    pub fn saved(&self, mode: Mode) -> Option<&SavedGame> {
        self.games[mode as usize].get().as_ref()
    }

    /// The game that the last [`start`](Self::start) replaced. If giving it up counted as a loss,
    /// it ends with the player's resignation.
    pub fn replaced(&self) -> Option<&SavedGame> {
        self.replaced.as_ref()
    }

    /// The move being tapped, while a person is to move.
    pub fn entry(&self) -> Option<&MoveEntry> {
        self.entry.as_ref()
    }

    /// The level last played; Medium at first.
    pub fn last_opponent(&self) -> Opponent {
        self.settings.get().opponent
    }

    /// The player's options.
    pub fn options(&self) -> Options {
        self.settings.get().options
    }

    /// The results against the bot.
    pub fn statistics(&self) -> &Statistics {
        self.statistics.get()
    }

    /// Whether no person has moved in any game here yet, so that the lessons are worth offering.
    pub fn is_newcomer(&self) -> bool {
        let mut games = self.games.iter().filter_map(|slot| slot.get().as_ref());
        *self.statistics() == Statistics::default() && !games.any(|it| it.set_up || it.has_begun())
    }

    /// Whether the storage works. It is false from a [`Notice::NotSaved`] until all is saved again.
    pub fn is_saving(&self) -> bool {
        !self.storage.is_failing
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.storage.notices)
    }

    /// Loads what other windows have stored, and says whether the current
    /// game has changed.
    pub fn refresh(&mut self) -> bool {
        self.change(|app| {
            app.settings.load(&mut app.storage);
            app.statistics.load(&mut app.storage);
            let timed_game = app.table().filter(|saved| saved.clock.is_some()).cloned();
            let loaded = app.games.each_mut().map(|slot| slot.load(&mut app.storage));
            app.save();
            let mut changed = loaded[app.mode as usize];
            if changed {
                let only_the_clock_differs = app.reconcile_clock(timed_game);
                changed = !only_the_clock_differs;
            }
            if changed {
                app.reset_entry();
            }
            changed
        })
    }

    /// Changes the options, and remembers them.
    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        self.change(|app| {
            app.refresh();
            change(&mut app.settings.edit().options);
            app.save();
        });
    }

    /// Goes to the game of a mode. The other mode's game stays saved.
    pub fn switch_to(&mut self, mode: Mode) {
        self.change(|app| {
            app.refresh();
            app.charge_clock();
            app.set_mode(mode);
        });
    }

    /// What to ask about before [`start`](Self::start) replaces this mode's game.
    pub fn warning(&mut self, mode: Mode) -> Option<Warning> {
        self.refresh();
        self.saved(mode)?.warning()
    }

    /// Starts a game in place of its mode's saved one. Ask first if there is a
    /// [`warning`](Self::warning): a bot game in which the player has moved is lost.
    pub fn start(&mut self, new: NewGame) {
        self.change(|app| app.replace_game(&new));
    }

    fn replace_game(&mut self, new: &NewGame) {
        let mode = new.mode();
        let warning = self.warning(mode);
        self.charge_clock();
        // The resignation is saved first, so that the statistics count it.
        if warning == Some(Warning::CountsAsLoss)
            && let Some(saved) = self.games[mode as usize].edit()
            && let Some(player) = saved.player()
            && saved.game.resign(player).is_ok()
        {
            self.save();
        }
        self.give_color_back(mode);
        let seed = new.seed.unwrap_or_else(|| self.random.next_u64());
        let bot = new.opponent.map(|opponent| {
            self.settings.edit().opponent = opponent;
            let player = match &new.beginning {
                Beginning::Position(game) => new.player.unwrap_or(game.position().turn()),
                _ => self.next_player_color(seed),
            };
            BotSide { opponent, color: !player, seed }
        });
        let game = new.game(seed);
        let set_up = new.beginning != Beginning::Standard;
        let opening_plies = Some(game.moves().len()).filter(|&plies| plies > 0);
        let clock = new.clock.clone().map(Clock::new);
        let saved =
            SavedGame { id: self.random.next_u64(), bot, set_up, game, opening_plies, clock };
        self.replaced = self.games[mode as usize].edit().replace(saved);
        self.set_mode(mode);
    }

    /// Takes a tap or a drag, and plays the move if that completes it.
    ///
    /// # Errors
    ///
    /// The rule that the gesture breaks, or why no person may move now.
    pub fn enter(&mut self, gesture: &Gesture) -> Result<Tap, Refusal> {
        self.change(|app| {
            app.game_as_shown()?;
            let tap = gesture.apply(app.entry.as_mut().ok_or(Refusal::BotToMove)?)?;
            if let Tap::Completed(mv) = tap {
                app.change_game(|game| game.play(mv))?;
            }
            Ok(tap)
        })
    }

    /// Drops the selection, and any landings tapped so far.
    pub fn cancel(&mut self) {
        self.reset_entry();
    }

    /// Plays a typed move.
    ///
    /// # Errors
    ///
    /// What is wrong with the move, or why no person may move now.
    pub fn play(&mut self, text: &str) -> Result<Move, Refusal> {
        self.change(|app| {
            let mv = app.game_for_a_person()?.parse_move(text)?;
            app.change_game(|game| game.play(mv))?;
            Ok(mv)
        })
    }

    /// Plays a move for the person to move.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or why no person may move now.
    pub fn play_move(&mut self, mv: Move) -> Result<(), Refusal> {
        self.change(|app| {
            app.game_for_a_person()?;
            app.change_game(|game| game.play(mv))
        })
    }

    /// Plays the move that the bot [found](BotTurn::think) for a turn.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameChanged`] if the game is not waiting for that turn any more.
    pub fn play_bot(&mut self, turn: &BotTurn, mv: Move) -> Result<(), Refusal> {
        self.change(|app| {
            if app.game_as_shown()?.bot_turn().as_ref() != Some(turn) {
                return Err(Refusal::GameChanged);
            }
            app.change_game(|game| game.play(mv))
        })
    }

    /// Resigns for the player or, with two players, for the side to move.
    ///
    /// # Errors
    ///
    /// There is no game, it is over, or it has changed elsewhere.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.change(|app| {
            let saved = app.game_as_shown()?;
            let loser = saved.player().unwrap_or(saved.game.position().turn());
            app.change_game(|game| game.resign(loser))
        })
    }

    /// Drops a game in which no person has moved, with no result. Its mode then has no game.
    ///
    /// # Errors
    ///
    /// There is no game, it [has begun](SavedGame::has_begun), or it has changed elsewhere.
    pub fn leave(&mut self) -> Result<(), Refusal> {
        self.change(|app| {
            if app.game_as_shown()?.has_begun() {
                return Err(Refusal::Begun);
            }
            app.give_color_back(app.mode);
            *app.games[app.mode as usize].edit() = None;
            app.set_mode(app.mode);
            Ok(())
        })
    }

    /// Ends a two-player game as a draw by agreement.
    ///
    /// # Errors
    ///
    /// As for [`resign`](Self::resign), or the opponent is the bot.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.change(|app| {
            if app.game_as_shown()?.bot.is_some() {
                return Err(Refusal::BotDeclinesDraw);
            }
            app.change_game(Game::agree_draw)
        })
    }

    /// Locks the storage from the first read to the last write, so that no update is lost.
    fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        // One change may call another, which must not lock again.
        if self.is_locked {
            return change(self);
        }
        self.is_locked = true;
        self.storage.inner.begin_change();
        let result = change(self);
        self.storage.inner.end_change();
        self.is_locked = false;
        result
    }

    /// The player's colour against the bot: random the first time, and then each in turn.
    fn next_player_color(&mut self, seed: u64) -> Color {
        let settings = self.settings.edit();
        let color = match settings.color {
            Some(last) => last.other(),
            None => {
                let coin: bool = Xoshiro256PlusPlus::seed_from_u64(seed).random();
                Color::ALL[usize::from(coin)]
            }
        };
        settings.color = Some(color);
        color
    }

    /// A game that goes before the player has moved in it does not use up their turn at its colour.
    fn give_color_back(&mut self, mode: Mode) {
        let unplayed = self.saved(mode).filter(|it| !it.has_begun() && it.game.outcome().is_none());
        let in_turn = unplayed.filter(|saved| !saved.set_up || saved.opening_plies.is_some());
        if let Some(color) = in_turn.and_then(SavedGame::player) {
            self.settings.edit().color = Some(!color);
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.settings.edit().mode = mode;
        self.reset_entry();
        self.save();
    }

    /// The current game, if it is still what the player was shown.
    fn game_as_shown(&mut self) -> Result<&SavedGame, Refusal> {
        if self.refresh() { Err(Refusal::GameChanged) } else { self.table().ok_or(Refusal::NoGame) }
    }

    /// The current game, unless the bot is to move in it.
    fn game_for_a_person(&mut self) -> Result<&Game, Refusal> {
        let saved = self.game_as_shown()?;
        if saved.bot_to_move() { Err(Refusal::BotToMove) } else { Ok(&saved.game) }
    }

    /// Moves in the current game or ends it, brings its clock up to date, and saves it.
    fn change_game<E>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<(), Refusal>
    where
        Refusal: From<E>,
    {
        self.charge_clock();
        let saved = self.games[self.mode as usize].edit().as_mut().ok_or(Refusal::NoGame)?;
        let plies = saved.game.moves().len();
        change(&mut saved.game)?;
        if saved.game.moves().len() > plies {
            saved.press_clock();
        }
        self.reset_entry();
        self.save();
        Ok(())
    }

    fn reset_entry(&mut self) {
        let saved = self.table().filter(|saved| !saved.bot_to_move());
        self.entry = saved.map(|saved| MoveEntry::for_game(&saved.game));
    }

    /// Writes the games before the statistics. If the run stops in between, the
    /// next one finds a finished game that has not been counted, and counts it.
    fn save(&mut self) {
        self.results.extend(self.saved(Mode::Bot).and_then(SavedGame::counted_result));
        self.results.dedup();
        for &result in &self.results {
            if !self.statistics.get().has_counted(result.id) {
                self.statistics.edit().count(result);
            }
        }
        let games_saved = self.games.each_mut().map(|slot| slot.save(&mut self.storage));
        let statistics_saved = self.statistics.save(&mut self.storage);
        if statistics_saved {
            self.results.clear();
        }
        let settings_saved = self.settings.save(&mut self.storage);
        if games_saved == [true; 2] && statistics_saved && settings_saved {
            self.storage.is_failing = false;
        }
    }
}
