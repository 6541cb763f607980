//! What one thread keeps from one search to the next.

use super::{
    correction_history::CorrectionHistory, evaluation_cache::EvaluationCache,
    move_ordering::History,
};

pub(super) struct Memory {
    pub(super) history: History,
    pub(super) corrections: CorrectionHistory,
    /// It is valid for one evaluation only.
    pub(super) evaluations: EvaluationCache,
}

impl Memory {
    pub(super) fn new() -> Memory {
        Memory {
            history: History::new(),
            corrections: CorrectionHistory::new(),
            evaluations: EvaluationCache::new(),
        }
    }

    /// Forgets whatever could change a result.
    pub(super) fn clear(&mut self) {
        self.history.clear();
        self.corrections.clear();
    }
}
