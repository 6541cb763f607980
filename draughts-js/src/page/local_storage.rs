use draughts_app::{Storage, StorageError};
use wasm_bindgen::prelude::*;

// Where storage is blocked, naming `localStorage` throws; `catch` covers that too.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn describe(thrown: &JsValue) -> String;
}

/// A record's key. The prefix keeps it apart from other pages of the same origin.
fn key(name: &str) -> String {
    format!("draughts:{name}")
}

fn failure(thrown: JsValue) -> StorageError {
    StorageError::new(describe(&thrown))
}

/// The browser's `localStorage`.
#[derive(Debug)]
pub(crate) struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(get_item(&key(name)).map_err(failure)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        set_item(&key(name), text).map_err(failure)
    }

    /// Copies before it removes, so that a full storage loses nothing.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let text = get_item(&key(from)).map_err(failure)?;
        self.write(to, &text.ok_or_else(|| StorageError::new(format!("no record {from}")))?)?;
        remove_item(&key(from)).map_err(failure)
    }
}
