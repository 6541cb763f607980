//! Reading and writing PDN, through the public API.

mod boundaries;
mod cases;
mod collections;
mod grammar;
mod html;
mod limits;
mod mending;
mod openings;
mod players;
mod printed;
mod printed_details;
mod printed_prose;
mod printed_styles;
mod recovery;
mod repertoire;
mod replay;
mod saved_forms;
mod search;
mod tree;
mod writing;

use draughts_pdn::{Fault, PdnGame, Reader};

fn read(file: impl AsRef<[u8]>) -> Vec<Result<PdnGame, Fault>> {
    Reader::new(file.as_ref()).map(|record| record?.replay()).collect()
}

#[track_caller]
fn games(file: impl AsRef<[u8]>) -> Vec<PdnGame> {
    read(file).into_iter().collect::<Result<_, _>>().unwrap()
}

/// The only game of a file.
#[track_caller]
fn game(file: impl AsRef<[u8]>) -> PdnGame {
    let [game] = games(file).try_into().unwrap();
    game
}

/// The message for the only game of a file.
#[track_caller]
fn fault(file: impl AsRef<[u8]>) -> String {
    let [result] = read(file).try_into().unwrap();
    result.unwrap_err().to_string()
}

/// The main line, with whole routes.
fn moves(game: &PdnGame) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |c| match c {
        '€' => 0x80,
        '“' => 0x93,
        '”' => 0x94,
        '–' => 0x96,
        _ => u8::try_from(c).unwrap(),
    };
    text.chars().map(byte).collect()
}
