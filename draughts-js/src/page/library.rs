//! The index of the stored games, the opened file and the book, which a worker holds.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use draughts_app::{Filter, Index, Library, Preparation, SavedGame, StoredGame};
use draughts_bot::engine::Book;
use draughts_core::{Color, Game};
use draughts_pdn::{Collection, Exploration, Listing, Opening, Summary};
use draughts_review::{Audit, MoveScores, Profile};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{
        Thrown, all_from_js, all_to_js, fen_error, from_js, from_opaque, out_of_range, to_js,
    },
    view::{
        explorer::ExplorerView,
        found::{FoundView, Row},
        preparation::{AuditView, BallotView, ProfileView},
    },
};

/// A name, and how many games have it.
#[derive(Debug, Serialize, Tsify)]
pub struct PlayerCount(String, u32);

/// Where a method takes `in_file`, that chooses the opened file over the stored games.
#[wasm_bindgen(js_name = Library)]
#[derive(Debug, Default)]
pub struct PageLibrary {
    stored: Index,
    file: Collection,
    file_index: Index,
    book: Option<Book>,
    scores: MoveScores,
}

#[wasm_bindgen(js_class = Library)]
impl PageLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new() -> PageLibrary {
        PageLibrary::default()
    }

    /// Says whether it is a file of games. Any other leaves the last one open.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, bytes: &[u8]) -> bool {
        let Ok(file) = Collection::read(bytes) else { return false };
        self.file_index = Index::of_file(&file);
        self.file = file;
        true
    }

    pub fn put(&mut self, record: Ts<StoredGame>) -> Thrown<()> {
        self.stored.put(&from_js(&record)?);
        Ok(())
    }

    pub fn retain(&mut self, ids: &[u32]) {
        self.stored.retain(ids);
    }

    /// The index of the stored games, for a later visit.
    #[wasm_bindgen(js_name = indexBytes)]
    pub fn index_bytes(&self) -> Vec<u8> {
        self.stored.to_bytes()
    }

    /// Says whether it could be read.
    #[wasm_bindgen(js_name = restoreIndex)]
    pub fn restore_index(&mut self, bytes: &[u8]) -> bool {
        Index::from_bytes(bytes).map(|index| self.stored = index).is_some()
    }

    pub fn search(&self, in_file: bool, filter: Ts<Filter>) -> Thrown<Ts<FoundView>> {
        Ok(to_js(&FoundView::of(self.index(in_file), &from_js(&filter)?)))
    }

    #[wasm_bindgen(js_name = fileRows)]
    pub fn file_rows(&self, numbers: &[u32]) -> Vec<Ts<Row>> {
        all_to_js(Row::all(&self.file, numbers))
    }

    /// A game of the file, as PDN.
    #[wasm_bindgen(js_name = fileText)]
    pub fn file_text(&self, number: u32) -> Option<String> {
        self.file.get(number.into()).map(Listing::to_string)
    }

    /// The records to write, in view of all that are stored.
    #[wasm_bindgen(js_name = fileToKeep)]
    pub fn file_to_keep(&self, records: Vec<Ts<StoredGame>>) -> Thrown<Vec<Ts<StoredGame>>> {
        Ok(all_to_js(library_of(&records)?.to_keep(&self.file)))
    }

    /// The ids of the records that `findKept` needs for a game.
    #[wasm_bindgen(js_name = relatedTo)]
    pub fn related_to(&self, text: &str) -> Vec<u32> {
        self.stored.related_to(text)
    }

    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: &[u8]) -> Thrown<()> {
        let book = Book::from_bytes(bytes).map_err(out_of_range)?;
        self.scores.set_book(book.clone());
        self.book = Some(book);
        Ok(())
    }

    #[wasm_bindgen(js_name = hasBook)]
    pub fn has_book(&self) -> bool {
        self.book.is_some()
    }

    /// What the book and some games know of a position.
    pub fn explore(&self, fen: &str, in_file: bool, among: Ts<Filter>) -> Thrown<Ts<ExplorerView>> {
        let position = Game::from_fen(fen).map_err(fen_error)?.position();
        let among = from_js(&among)?;
        let games = Exploration::of(position, self.summaries(in_file, &among).map(|(_, it)| it));
        Ok(to_js(&ExplorerView::of(position, self.book.as_ref(), &games)))
    }

    /// Every ballot, with the results of the page's own player, who has this name in files.
    pub fn ballots(&self, name: &str) -> Vec<Ts<BallotView>> {
        let side_in = Preparation::side_of(name);
        let mut own = Profile::new(None);
        for (_, game) in self.summaries(false, &kept()) {
            side_in(game).into_iter().for_each(|side| own.add(game, side));
        }
        all_to_js(Opening::all().iter().map(|&it| BallotView::of(it, self.book.as_ref(), &own)))
    }

    /// The players of the kept games, from the one with most.
    pub fn players(&self) -> Vec<Ts<PlayerCount>> {
        let mut counts = BTreeMap::<&str, u32>::new();
        for (_, game) in self.summaries(false, &kept()) {
            for name in Color::ALL.map(|color| game.player(color)) {
                *counts.entry(name).or_default() += 1;
            }
        }
        counts.retain(|&name, _| name != SavedGame::PLAYER && name.contains(char::is_alphanumeric));
        let mut players =
            Vec::from_iter(counts.into_iter().map(|(it, n)| PlayerCount(it.into(), n)));
        players.sort_by_key(|player| Reverse(player.1));
        all_to_js(players)
    }

    /// That of the filter's player.
    pub fn profile(&self, filter: Ts<Filter>) -> Thrown<Ts<ProfileView>> {
        let filter: Filter = from_js(&filter)?;
        let query = filter.query();
        let mut profile = Profile::new(self.book.clone());
        let (mut games, mut names) = (Vec::new(), BTreeSet::new());
        for (id, game) in self.summaries(false, &filter) {
            let Some(side) = query.side_in(game) else { continue };
            profile.add(game, side);
            games.push((id, side));
            names.insert(game.player(side));
        }
        let names = names.into_iter().map(str::to_owned).collect();
        Ok(to_js(&ProfileView::of(&profile, self.book.as_ref(), games, names)))
    }

    /// Judges an opaque repertoire, in view of the kept games.
    pub fn audit(&self, repertoire: &str) -> Thrown<Ts<AuditView>> {
        let kept = kept();
        let games = self.summaries(false, &kept).map(|(_, game)| game);
        Ok(to_js(&AuditView::of(&Audit::of(&from_opaque(repertoire)?, &self.scores, games))))
    }

    /// Takes what the engine's `scoreMoves` gives.
    #[wasm_bindgen(js_name = addScores)]
    pub fn add_scores(&mut self, found: &str) -> Thrown<()> {
        let (position, scores) = from_opaque(found)?;
        self.scores.insert(position, scores);
        Ok(())
    }

    fn index(&self, in_file: bool) -> &Index {
        if in_file { &self.file_index } else { &self.stored }
    }

    fn summaries(&self, in_file: bool, filter: &Filter) -> impl Iterator<Item = (u32, &Summary)> {
        let found = filter.search(self.index(in_file));
        found.filter_map(|(id, game)| Some((id, game.summary.as_ref()?)))
    }
}

fn kept() -> Filter {
    Filter { drafts: Some(false), ..Filter::default() }
}

fn library_of(records: &[Ts<StoredGame>]) -> Thrown<Library> {
    Ok(Library::of(all_from_js(records)?))
}

/// The rows of some records, in the order of these ids.
#[wasm_bindgen(js_name = rowsOf)]
pub fn rows_of(records: Vec<Ts<StoredGame>>, ids: &[u32]) -> Thrown<Vec<Ts<Row>>> {
    Ok(all_to_js(Row::all(library_of(&records)?.games(), ids)))
}

/// Some records as one file of PDN.
#[wasm_bindgen(js_name = exportGames)]
pub fn export_games(records: Vec<Ts<StoredGame>>) -> Thrown<String> {
    Ok(library_of(&records)?.export())
}

/// As [`Library::find_kept`].
#[wasm_bindgen(js_name = findKept)]
pub fn find_kept(records: Vec<Ts<StoredGame>>, text: &str) -> Thrown<Option<u32>> {
    Ok(library_of(&records)?.find_kept(text))
}
