//! The storages that come with the crate, and what the player is told about saves.

use std::io;

use draughts_app::{App, MemoryStorage, NewGame, Storage, StorageError};

use crate::device::Device;

#[test]
fn a_boxed_storage_reads_writes_and_renames() {
    let mut storage: Box<dyn Storage> = Box::new(MemoryStorage::default());
    storage.write("old", "text").unwrap();
    storage.rename("old", "new").unwrap();
    assert_eq!([storage.read("old"), storage.read("new")], [Ok(None), Ok(Some(b"text".into()))]);
    assert!(storage.rename("old", "new").is_err());
}

#[test]
fn the_storage_comes_back_with_the_saves() {
    let mut app = App::open(MemoryStorage::default(), 1);
    app.start(NewGame::two_players());
    assert!(App::open(app.into_storage(), 2).table().is_some());
}

#[test]
fn an_error_keeps_the_systems_words() {
    assert_eq!(StorageError::from(io::Error::other("disk full")).to_string(), "disk full");
}

#[test]
fn a_notice_names_the_save_the_cause_and_where_it_is_kept() {
    let device = Device::default();
    device.put("statistics", "{\"version\":0}");
    assert_eq!(
        device.open().take_notices()[0].to_string(),
        "the save of the statistics is damaged (there is no version 0); \
         it is set aside as statistics-set-aside-1"
    );
}
