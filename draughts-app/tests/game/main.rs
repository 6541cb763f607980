//! The game's behaviour, through the public API.

mod backups;
mod device;
mod export;
mod learning;
mod library;
mod playing;
mod preparing;
mod puzzles;
mod saving;
mod soak;
mod storage;
mod studies;
mod teaching;
mod tournaments;
