//! The collections of games and the book, which a worker holds.

use draughts_app::{CollectionName, Library, StoredGame};
use draughts_bot::engine::Book;
use draughts_core::Game;
use draughts_pdn::Listing;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{Thrown, all_to_js, fen_error, from_js, out_of_range, to_js},
    view::{
        explorer::ExplorerView,
        found::{Filter, FoundView},
    },
};

/// A [`Library`], whose methods these are, and the book.
#[wasm_bindgen(js_name = Library)]
#[derive(Debug, Default)]
pub struct PageLibrary {
    library: Library,
    book: Option<Book>,
}

#[wasm_bindgen(js_class = Library)]
impl PageLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new() -> PageLibrary {
        PageLibrary::default()
    }

    /// Says whether it is a file of games.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, bytes: &[u8]) -> bool {
        self.library.open_file(bytes).is_ok()
    }

    pub fn put(&mut self, record: Ts<StoredGame>) -> Thrown<()> {
        self.library.put(from_js(&record)?);
        Ok(())
    }

    pub fn retain(&mut self, ids: &[u32]) {
        self.library.retain(ids);
    }

    pub fn ids(&self, name: Ts<CollectionName>) -> Thrown<Vec<u32>> {
        Ok(self.library.ids(from_js(&name)?))
    }

    /// The first rows that a filter lets through. Stored games come newest first.
    pub fn search(
        &self,
        name: Ts<CollectionName>,
        filter: Ts<Filter>,
        rows: usize,
    ) -> Thrown<Ts<FoundView>> {
        let name = from_js(&name)?;
        let last_first = name != CollectionName::File;
        Ok(to_js(&FoundView::of(
            self.library.collection(name),
            &from_js(&filter)?,
            rows,
            last_first,
        )))
    }

    /// A game as PDN.
    pub fn text(&self, name: Ts<CollectionName>, number: u32) -> Thrown<Option<String>> {
        Ok(self.library.collection(from_js(&name)?).get(number.into()).map(Listing::to_string))
    }

    pub fn export(&self, name: Ts<CollectionName>) -> Thrown<String> {
        Ok(self.library.export(from_js(&name)?))
    }

    #[wasm_bindgen(js_name = fileToKeep)]
    pub fn file_to_keep(&self) -> Vec<Ts<StoredGame>> {
        all_to_js(self.library.file_to_keep())
    }

    #[wasm_bindgen(js_name = findKept)]
    pub fn find_kept(&self, text: &str) -> Option<u32> {
        self.library.find_kept(text)
    }

    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: &[u8]) -> Thrown<()> {
        self.book = Some(Book::from_bytes(bytes).map_err(out_of_range)?);
        Ok(())
    }

    /// What the book and the kept games know of a position.
    pub fn explore(&self, fen: &str) -> Thrown<Ts<ExplorerView>> {
        let position = Game::from_fen(fen).map_err(fen_error)?.position();
        let kept = self.library.collection(CollectionName::Kept);
        Ok(to_js(&ExplorerView::of(position, self.book.as_ref(), kept)))
    }
}
