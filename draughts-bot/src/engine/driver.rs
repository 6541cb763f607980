//! The engine's settings, and the threads of one search.

use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use core::{
    fmt,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};
use std::{sync::OnceLock, thread};

use draughts_core::{DrawRules, Game, Move};
use draughts_tablebase::{Tablebase, Value};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Analysis, Book, Evaluation, Limits, Line, Parameters,
    endgame::Endgames,
    iterative_deepening::{IterativeDeepening, RootMove},
    memory::Memory,
    root_probe::RootProbe,
    search::{Searcher, Shared},
    small_tables::SmallTables,
    time_manager::TimeManager,
    transposition_table::TranspositionTable,
};

/// Finds the best moves of a game. What it learns in one search speeds up the next.
///
/// It starts with one thread, the learned evaluation, no book and no endgame tables. For the
/// answers of `draughts analyse`, let it [solve small endings](Self::set_small_tables).
pub struct Engine {
    evaluation: Evaluation,
    parameters: Parameters,
    tables: Option<Arc<Tablebase>>,
    /// The first probe that failed since it was last asked for.
    table_error: Box<OnceLock<draughts_tablebase::Error>>,
    /// `None` unless it is to solve them.
    small_tables: Option<SmallTables>,
    book: Option<Book>,
    /// For the choice among the book's equal moves.
    random: Xoshiro256PlusPlus,
    tt: TranspositionTable,
    /// The rules under which the transpositions were searched.
    rules: DrawRules,
    /// One for each thread.
    memories: Vec<Memory>,
}

/// There is not enough memory for a hash table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room for a hash table of {megabytes} MB")]
pub struct HashError {
    megabytes: usize,
}

impl Engine {
    /// The size that the hash table starts with, in megabytes.
    pub const DEFAULT_HASH: usize = 16;
    /// The largest hash table, in megabytes.
    pub const MAX_HASH: usize = 65_536;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    /// An engine with the default settings. Where memory is short, its hash table is smaller.
    pub fn new() -> Engine {
        Engine::with_hash_bytes(Engine::DEFAULT_HASH << 20)
    }

    pub(super) fn with_hash_bytes(bytes: usize) -> Engine {
        Engine {
            evaluation: Evaluation::learned(),
            parameters: Parameters::TUNED,
            tables: None,
            table_error: Box::default(),
            small_tables: None,
            book: None,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            rules: DrawRules::STANDARD,
            memories: vec![Memory::new()],
            tt: TranspositionTable::at_most(bytes),
        }
    }

    /// Sets how many threads search, from 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    /// Where none can be started, as in WebAssembly, the caller's does all the work.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.clamp(1, Engine::MAX_THREADS), Memory::new);
    }

    /// How many threads search.
    pub fn threads(&self) -> usize {
        self.memories.len()
    }

    /// The size of the hash table, in whole megabytes.
    pub fn hash_megabytes(&self) -> usize {
        self.tt.bytes() >> 20
    }

    /// The endgame tables that were [set](Self::set_tables).
    pub fn tables(&self) -> Option<&Tablebase> {
        self.tables.as_deref()
    }

    /// Replaces the hash table with an empty one of this size.
    ///
    /// # Errors
    ///
    /// There is no room for it, and the old one stays.
    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), HashError> {
        let bytes = megabytes.checked_mul(1 << 20).filter(|_| megabytes <= Engine::MAX_HASH);
        let table = bytes.and_then(|bytes| TranspositionTable::new(bytes).ok());
        self.tt = table.ok_or(HashError { megabytes })?;
        Ok(())
    }

    /// Sets how positions are judged.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.tt.clear();
        self.memories.fill_with(Memory::new);
    }

    /// For the tuner. It is no part of the promised API.
    #[doc(hidden)]
    pub fn set_parameters(&mut self, parameters: Parameters) {
        self.parameters = parameters;
    }

    /// Sets the endgame tables. They are [loaded](Tablebase::load) now, so that no search
    /// waits for them, unless they were opened [on demand](Tablebase::open_on_demand).
    ///
    /// With seven or eight pieces a search takes what is in their cache, and reads only so
    /// much more. So its result then depends on earlier searches too.
    ///
    /// # Errors
    ///
    /// A file is missing or damaged, and the engine stays as it was.
    pub fn set_tables(
        &mut self,
        tables: Option<Arc<Tablebase>>,
    ) -> Result<(), draughts_tablebase::Error> {
        tables.as_deref().map(Tablebase::prepare).transpose()?;
        self.tables = tables;
        self.clear();
        Ok(())
    }

    /// The opening book that was [set](Self::set_book).
    pub fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// Sets an opening book, whose lines then stand in for a search wherever it has any.
    /// [To play](Limits::to_play), it draws lots among the moves of the best score.
    ///
    /// ```
    /// # #[cfg(feature = "book")] {
    /// use draughts_bot::engine::{Book, Engine, Limits};
    /// use draughts_core::Game;
    ///
    /// let mut engine = Engine::new();
    /// engine.set_book(Some(Book::built_in()));
    /// engine.set_seed(7);
    /// assert!(engine.search(&Game::new(), &Limits::new().to_play()).is_from_book());
    /// # }
    /// ```
    pub fn set_book(&mut self, book: Option<Book>) {
        self.book = book;
    }

    /// Sets what the choices among the [book's](Self::set_book) equal moves follow from, on every
    /// platform. It starts as 0.
    pub fn set_seed(&mut self, seed: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// The first damaged or unreadable block of the tables that a search has met since the
    /// last call. It went on without that block, so a front end should tell its user.
    pub fn take_table_error(&mut self) -> Option<draughts_tablebase::Error> {
        self.table_error.take()
    }

    /// Sets whether it solves the endings of up to four pieces, where no [tables](Self::set_tables)
    /// hold them. Their results are then exact under the game's limit on quiet plies.
    ///
    /// Solving takes a second or two, once, and is not counted in a search's time. It is done
    /// for a position of up to four pieces, and for one of up to six if the search has no limit,
    /// or only a time of two seconds or more.
    ///
    /// ```
    /// use draughts_bot::engine::{Engine, Limits, Value};
    /// use draughts_core::Game;
    ///
    /// let mut engine = Engine::new();
    /// engine.set_small_tables(true);
    /// let game = Game::from_position("W:WK25:BK4".parse()?);
    /// let analysis = engine.search(&game, &Limits::new().depth(3));
    /// assert_eq!(analysis.best_line().proved(), Some(Value::Draw));
    /// # Ok::<(), draughts_core::FenError>(())
    /// ```
    pub fn set_small_tables(&mut self, solve: bool) {
        self.small_tables = solve.then(|| self.small_tables.take().unwrap_or_default());
    }

    /// Solves now the [small tables](Self::set_small_tables) that this search would wait
    /// for. If there are any, `announce` is called first.
    ///
    /// ```
    /// use draughts_bot::engine::{Engine, Limits};
    /// use draughts_core::Game;
    ///
    /// let mut engine = Engine::new();
    /// engine.set_small_tables(true);
    /// engine.prepare(&Game::from_fen("W:WK25:BK4")?, &Limits::new(), || println!("One moment"));
    /// # Ok::<(), draughts_core::FenError>(())
    /// ```
    pub fn prepare(&mut self, game: &Game, limits: &Limits, announce: impl FnOnce()) {
        if let Some(small_tables) = &mut self.small_tables {
            small_tables.prepare(game, limits, self.tables.as_deref(), announce);
        }
    }

    /// Forgets all earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// Searches the game's position, under the game's draw rules.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_reporting(game, limits, |_| ())
    }

    /// [`search`](Self::search), with a report on the caller's thread after each depth.
    pub fn search_reporting(
        &mut self,
        game: &Game,
        limits: &Limits,
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search_until(game, limits, report, || false)
    }

    /// [`search_reporting`](Self::search_reporting), which also ends once `should_stop` says so.
    /// That is asked on the caller's thread, every few hundred positions, so a host with no
    /// other thread for a [`Signal`](super::Signal) can look at its events there. Neither
    /// stops the solving of [small tables](Self::set_small_tables).
    ///
    /// ```
    /// use std::cell::Cell;
    ///
    /// use draughts_bot::engine::{Engine, Limits};
    /// use draughts_core::Game;
    ///
    /// let (game, endless, depth) = (Game::new(), Limits::new(), Cell::new(0));
    /// let analysis =
    ///     Engine::new().search_until(&game, &endless, |it| depth.set(it.depth()), || depth.get() == 5);
    /// assert!(analysis.depth() < 8);
    /// ```
    pub fn search_until(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
        mut should_stop: impl FnMut() -> bool,
    ) -> Analysis {
        if game.outcome().is_none() {
            self.prepare(game, limits, || ());
        }
        let timer = TimeManager::start(limits);
        if core::mem::replace(&mut self.rules, game.draw_rules()) != self.rules {
            self.tt.clear();
        }
        self.tt.begin_search();
        let given = self.tables.as_deref();
        let tables = self.small_tables.as_ref().map_or(given, |solved| solved.or(given, game));
        let endgames = tables.map(|tables| Endgames::new(tables, &self.table_error, game));
        let moves = allowed_moves(game, limits);
        let probe = endgames.and_then(|endgames| RootProbe::new(endgames, game, &moves, &timer));
        let verdict = probe.as_ref().and_then(RootProbe::verdict);
        let from_tables = verdict.is_some_and(|verdict| verdict.is_proved());

        let is_stopped = || limits.signal.is_stopped();
        let known = ending(game).or_else(|| probe.as_ref()?.lines(limits.lines.max(1), is_stopped));
        // The book knows nothing of the draw rules.
        let is_open = known.is_none() && probe.is_none() && game.quiet_plies() == 0;
        let book = self.book.as_ref().filter(|_| is_open);
        let booked =
            book.and_then(|it| it.lines(&game.position(), &moves, limits, &mut self.random));
        let from_book = booked.is_some();
        if let Some(lines) = known.or(booked) {
            let time = timer.elapsed();
            let analysis = Analysis { lines, depth: 0, nodes: 0, time, from_tables, from_book };
            report(&analysis);
            return analysis;
        }

        let root_moves: Vec<_> = match probe {
            Some(probe) => probe
                .verdicts
                .iter()
                .map(|&(mv, verdict)| RootMove::new(mv, Some(verdict)))
                .collect(),
            None => moves.iter().map(|&mv| RootMove::new(mv, None)).collect(),
        };
        let shared = Shared {
            game,
            limits,
            timer,
            parameters: self.parameters,
            tt: &self.tt,
            // In a drawn ending every sound move would score alike, the feeblest too.
            endgames: endgames.filter(|_| verdict.is_none_or(|root| root.value != Value::Draw)),
            from_tables,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        };
        lazy_smp(
            &shared,
            &self.evaluation,
            &mut self.memories,
            &root_moves,
            &mut report,
            &mut should_stop,
        )
    }
}

/// Sorted, so that the result does not depend on the generator's order.
fn allowed_moves(game: &Game, limits: &Limits) -> Vec<Move> {
    let mut moves = game.legal_moves().to_vec();
    if moves.iter().any(|mv| limits.only.contains(mv)) {
        moves.retain(|mv| limits.only.contains(mv));
    }
    moves.sort_unstable();
    moves
}

/// The one line of a game that is over.
fn ending(game: &Game) -> Option<Vec<Line>> {
    let score = crate::Score::at_end(game.outcome()?, game.position().turn());
    Some(vec![Line { moves: Vec::new(), score, exact: true }])
}

/// Lazy SMP: every thread searches the whole tree; they help each other through the hash table.
fn lazy_smp(
    shared: &Shared<'_>,
    evaluation: &Evaluation,
    memories: &mut [Memory],
    root_moves: &[RootMove],
    report: &mut dyn FnMut(&Analysis),
    should_stop: &mut dyn FnMut() -> bool,
) -> Analysis {
    /// Ends the helpers' work, even if a report panics.
    struct Finish<'a>(&'a AtomicBool);
    impl Drop for Finish<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let analysis = |search: &IterativeDeepening<'_>| Analysis {
        lines: search.lines(),
        depth: search.depth,
        nodes: shared.nodes.load(Relaxed),
        time: shared.timer.elapsed(),
        from_tables: shared.from_tables,
        from_book: false,
    };
    let (own, helpers) = memories.split_at_mut(1);
    let mut searcher = Searcher::new(shared, evaluation, &mut own[0]);
    searcher.should_stop = Some(should_stop);
    let mut search = IterativeDeepening::new(searcher, root_moves);
    thread::scope(|scope| {
        let _finish = Finish(&shared.finished);
        for (number, memory) in (1..).zip(helpers) {
            let help = move || {
                IterativeDeepening::new(Searcher::new(shared, evaluation, memory), root_moves)
                    .run(number, |_| ())
            };
            // A thread that cannot be started only makes the search slower.
            if shared.limits.signal.is_stopped()
                || shared.timer.is_up()
                || thread::Builder::new().spawn_scoped(scope, help).is_err()
            {
                break;
            }
        }
        search.run(0, |search| report(&analysis(search)));
    });
    analysis(&search)
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("evaluation", &self.evaluation)
            .field("tables", &self.tables)
            .field("small_tables", &self.small_tables)
            .field("book", &self.book)
            .field("threads", &self.memories.len())
            .finish_non_exhaustive()
    }
}
