//! The values that cross to JavaScript, which gets states and codes, and supplies the drawing and
//! the words. TypeScript knows each by its name here.

#[cfg(any(feature = "coach", feature = "engine"))]
pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod clock;
#[cfg(feature = "coach")]
pub(crate) mod explorer;
pub(crate) mod fault;
#[cfg(feature = "coach")]
pub(crate) mod found;
pub(crate) mod game;
pub(crate) mod heading;
pub(crate) mod message;
pub(crate) mod node;
#[cfg(feature = "coach")]
pub(crate) mod preparation;
pub(crate) mod puzzle;
#[cfg(feature = "engine")]
pub(crate) mod refutation;
pub(crate) mod request;
#[cfg(any(feature = "coach", feature = "engine"))]
pub(crate) mod review;
#[cfg(feature = "engine")]
pub(crate) mod soundness;
#[cfg(feature = "coach")]
pub(crate) mod study;
#[cfg(feature = "coach")]
pub(crate) mod tree;
