//! The program as its clients meet it, on loopback.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/bot.rs"]
mod bot;
mod client;
mod durability;
mod evenings;
mod games;
mod guards;
mod operating;
