//! The game's behaviour, through the public API.

mod backups;
mod device;
mod export;
mod library;
mod playing;
mod puzzles;
mod saving;
mod soak;
mod storage;
mod studies;
mod tournaments;
