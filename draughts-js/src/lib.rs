//! The WebAssembly behind the npm package and the page. Each feature is one module.
//!
//! | Module | Serves |
//! |---|---|
//! | `rules`, `bots`, `diagram`, `pdn`, `engine` | the package's entries of those names |
//! | `app` | the page's first screen |
//! | `coach` | its later screens |
//!
//! A game goes from one module to another as the bytes of `Game::to_bytes`. Other values cross as
//! the structs of `view`, from which TypeScript's types are generated.

// Only JavaScript reaches the bindings, and each module uses only some of the views.
#![allow(unreachable_pub)]
#![cfg_attr(not(feature = "default"), allow(dead_code, unused_imports))]

#[cfg(feature = "bots")]
mod bots;
mod boundary;
#[cfg(feature = "diagram")]
mod diagram;
#[cfg(feature = "engine")]
mod engine;
mod names;
mod page;
#[cfg(feature = "pdn")]
mod pdn;
#[cfg(feature = "rules")]
mod rules;
mod view;
