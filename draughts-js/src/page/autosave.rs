//! Where the edits of a study are stored.

use draughts_app::{Autosave, Change, StoredGame, Unsaved};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, all_from_js, optional_from_js, to_js};

/// An [`Autosave`], whose methods these are.
#[wasm_bindgen(js_name = Autosave)]
#[derive(Debug)]
pub struct PageAutosave {
    autosave: Autosave,
    /// The text to put on the board.
    #[wasm_bindgen(readonly, getter_with_clone, js_name = openedText)]
    pub opened_text: String,
}

#[wasm_bindgen(js_class = Autosave)]
impl PageAutosave {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: String,
        is_free: bool,
        stored: Option<Ts<StoredGame>>,
        unsaved: Option<Ts<Unsaved>>,
    ) -> Thrown<PageAutosave> {
        let (autosave, opened_text) =
            Autosave::open(text, optional_from_js(stored)?, is_free, optional_from_js(unsaved)?);
        Ok(PageAutosave { autosave, opened_text })
    }

    #[wasm_bindgen(js_name = latestEdit)]
    pub fn latest_edit(
        edits: Vec<Ts<StoredGame>>,
        is_free: bool,
    ) -> Thrown<Option<Ts<StoredGame>>> {
        Ok(Autosave::latest_edit(all_from_js(&edits)?, is_free).as_ref().map(to_js))
    }

    pub fn source(&self) -> String {
        self.autosave.source().to_owned()
    }

    #[wasm_bindgen(js_name = savedText)]
    pub fn saved_text(&self) -> String {
        self.autosave.saved_text().to_owned()
    }

    #[wasm_bindgen(js_name = textOfDouble)]
    pub fn text_of_double(&self, text: &str) -> String {
        self.autosave.text_of_double(text).to_owned()
    }

    #[wasm_bindgen(js_name = isFree)]
    pub fn is_free(&self) -> bool {
        self.autosave.is_free()
    }

    #[wasm_bindgen(js_name = isKept)]
    pub fn is_kept(&self) -> bool {
        self.autosave.is_kept()
    }

    pub fn id(&self) -> Option<u32> {
        self.autosave.id()
    }

    pub fn save(&self, text: &str, current: Option<Ts<StoredGame>>) -> Thrown<Ts<Change>> {
        Ok(to_js(&self.autosave.save(text, optional_from_js(current)?.as_ref())))
    }

    pub fn keep(
        &self,
        text: &str,
        current: Option<Ts<StoredGame>>,
        double: Option<Ts<StoredGame>>,
    ) -> Thrown<Ts<Change>> {
        let (current, double) = (optional_from_js(current)?, optional_from_js(double)?);
        Ok(to_js(&self.autosave.keep(text, current.as_ref(), double.as_ref())))
    }

    #[wasm_bindgen(js_name = setStored)]
    pub fn set_stored(&mut self, stored: Option<Ts<StoredGame>>) -> Thrown<()> {
        self.autosave.set_stored(optional_from_js(stored)?);
        Ok(())
    }
}
