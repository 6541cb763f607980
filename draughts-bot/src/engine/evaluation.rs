use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::fmt;
use std::{fs::File, path::Path, sync::LazyLock};

use draughts_core::{Move, Position};

use super::{
    SetupError, WeightsError,
    evaluation_cache::EvaluationCache,
    network::{Estimate, Network, Policy, Weights, WeightsFile},
    scale::MAX_ESTIMATE,
};

/// Only the network says how far a search may end from its score. Other evaluations get this
/// spread.
const FIXED_SPREAD: Estimate = Estimate { score: 0, spread_below: 20, spread_above: 35 };

/// A longer file is not taken for weights.
const MAX_FILE_BYTES: usize = 16 << 20;

static LEARNED: LazyLock<Evaluation> = LazyLock::new(|| {
    Evaluation::from_weights(include_bytes!("network/weights.bin")).expect("the weights are tested")
});

/// How the engine judges a position in which nothing can be captured.
///
/// ```
/// use draughts_bot::engine::Evaluation;
///
/// let a_man_up = "W:W21-32:B1-11".parse()?;
/// assert!(Evaluation::learned().evaluate(&a_man_up) > 50);
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone)]
pub struct Evaluation(Kind);

#[derive(Clone)]
enum Kind {
    Network(Arc<Weights>),
    Material,
    Custom(Arc<dyn Fn() -> Box<dyn Evaluate> + Send + Sync>),
}

/// An evaluation of your own, for [`Evaluation::custom`]. Any function of a position is one.
///
/// ```
/// use draughts_bot::engine::{Evaluate, Evaluation};
/// use draughts_core::Position;
///
/// #[derive(Clone)]
/// struct Mobility(i32);
///
/// impl Evaluate for Mobility {
///     fn evaluate(&mut self, position: &Position) -> i32 {
///         self.0 * position.count_legal_moves() as i32
///     }
/// }
///
/// assert_eq!(Evaluation::custom(Mobility(2)).evaluate(&Position::START), 14);
/// ```
pub trait Evaluate {
    /// Hundredths of a man for the side to move, of which up to 30 men either way count.
    /// The search seldom asks about a position with a capture.
    fn evaluate(&mut self, position: &Position) -> i32;
}

impl<F: FnMut(&Position) -> i32> Evaluate for F {
    fn evaluate(&mut self, position: &Position) -> i32 {
        self(position)
    }
}

impl Evaluation {
    /// The built-in network, learned from self-play: the default.
    pub fn learned() -> Evaluation {
        LEARNED.clone()
    }

    /// The count of material that Medium and Hard use: [`evaluate`](crate::evaluate).
    pub fn material() -> Evaluation {
        Evaluation(Kind::Material)
    }

    /// Your own. Each thread of each search works with a clone of it, which may keep state.
    /// The search's pruning takes a man to be worth about 100.
    ///
    /// ```
    /// use draughts_bot::engine::{Engine, Evaluation, Limits};
    /// use draughts_core::{Game, Position};
    ///
    /// let likes_room = |position: &Position| {
    ///     draughts_bot::evaluate(position) + position.count_legal_moves() as i32
    /// };
    /// let mut engine = Engine::new();
    /// engine.set_evaluation(Evaluation::custom(likes_room));
    /// assert_eq!(engine.search(&Game::new(), &Limits::new().depth(8)).depth(), 8);
    /// ```
    pub fn custom(evaluate: impl Evaluate + Clone + Send + Sync + 'static) -> Evaluation {
        Evaluation(Kind::Custom(Arc::new(move || Box::new(evaluate.clone()))))
    }

    /// A network from the bytes of a file that the trainer wrote.
    ///
    /// # Errors
    ///
    /// The bytes are not such a file, or are damaged.
    pub fn from_weights(bytes: &[u8]) -> Result<Evaluation, WeightsError> {
        Ok(match WeightsFile::read(bytes)? {
            WeightsFile::Current(weights) => Evaluation(Kind::Network(Arc::new(weights))),
            WeightsFile::Version1(mut network) => {
                Evaluation::custom(move |position: &Position| network.evaluate(position))
            }
        })
    }

    /// A network from a file that the trainer wrote.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is not such a file, or is damaged.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Evaluation, SetupError> {
        let path = path.as_ref();
        let bytes = File::open(path)
            .and_then(|file| draughts_io::read_at_most(file, MAX_FILE_BYTES))
            .map_err(|error| SetupError::Io { path: path.into(), error })?;
        bytes
            .map_or(Err(WeightsError::Foreign), |bytes| Evaluation::from_weights(&bytes))
            .map_err(|error| SetupError::Weights { path: path.into(), error })
    }

    /// Whether the two evaluations are clones of each other.
    pub(super) fn is_same(&self, other: &Evaluation) -> bool {
        match (&self.0, &other.0) {
            (Kind::Network(a), Kind::Network(b)) => Arc::ptr_eq(a, b),
            (Kind::Custom(a), Kind::Custom(b)) => Arc::ptr_eq(a, b),
            (Kind::Material, Kind::Material) => true,
            _ => false,
        }
    }

    /// Hundredths of a man for the side to move, with no search.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let score = match &self.0 {
            Kind::Network(weights) => Network::new(weights).evaluate(position).score.into(),
            Kind::Material => crate::evaluate(position),
            Kind::Custom(make) => make().evaluate(position),
        };
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Each legal step, with the log-odds by which the network finds it less likely than the
    /// likeliest. It is for the book's builder, and no part of the promised API.
    #[doc(hidden)]
    pub fn policy(&self, position: &Position) -> Vec<(Move, f32)> {
        let Kind::Network(weights) = &self.0 else { return Vec::new() };
        let mut steps = position.legal_moves().to_vec();
        steps.retain(|mv| !mv.is_capture());
        let policy = Network::new(weights).policy(position, &steps);
        let log_odds = |index| policy.penalty(index) as f32 / 256.0;
        steps.into_iter().enumerate().map(|(index, mv)| (mv, log_odds(index))).collect()
    }
}

impl Default for Evaluation {
    fn default() -> Evaluation {
        Evaluation::learned()
    }
}

impl fmt::Debug for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Kind::Network(_) => "Evaluation(network)",
            Kind::Material => "Evaluation(material)",
            Kind::Custom(_) => "Evaluation(custom)",
        })
    }
}

/// One thread's instance of an [`Evaluation`].
#[expect(
    clippy::large_enum_variant,
    reason = "there is one a thread, and the network is the hot case"
)]
pub(super) enum Evaluator<'a> {
    Network(Network<'a>, &'a mut EvaluationCache),
    Other(Box<dyn Evaluate>),
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(evaluation: &'a Evaluation, cache: &'a mut EvaluationCache) -> Self {
        match &evaluation.0 {
            Kind::Network(weights) => Evaluator::Network(Network::new(weights), cache),
            Kind::Material => Evaluator::Other(Box::new(crate::evaluate)),
            Kind::Custom(make) => Evaluator::Other(make()),
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, position: &Position) {
        if let Evaluator::Network(_, cache) = self {
            cache.prefetch(position);
        }
    }

    #[inline]
    pub(super) fn evaluate(&mut self, position: &Position) -> Estimate {
        match self {
            Evaluator::Network(network, cache) => {
                cache.slot(position, || network.evaluate(position)).estimate
            }
            Evaluator::Other(other) => {
                let score = other.evaluate(position).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
                Estimate { score: score as i16, ..FIXED_SPREAD }
            }
        }
    }

    /// The network's rating of `steps`, the legal moves of a position with no capture.
    #[inline]
    pub(super) fn policy(&mut self, position: &Position, steps: &[Move]) -> Policy {
        let Evaluator::Network(network, cache) = self else { return Policy::default() };
        let slot = cache.slot(position, || network.evaluate(position));
        if slot.policy == Policy::UNKNOWN {
            slot.policy = network.policy(position, steps);
        }
        slot.policy
    }
}
