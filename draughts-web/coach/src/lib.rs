//! What the coach's screens hold, on the page's own thread. It is no part of the first load, and
//! has no engine. `page/assets/coach/wasm/coach.d.ts` declares it.

mod puzzles;
mod set_up;
mod study;

pub use puzzles::WebPuzzles;
pub use set_up::WebSetUp;
pub use study::WebStudy;
