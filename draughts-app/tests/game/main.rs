//! The game's behaviour, through the public API.

mod device;
mod playing;
mod saving;
