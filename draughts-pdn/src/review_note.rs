//! The comments that the engine's review writes into a game.

use draughts_core::Color;
use draughts_words::Language;

use crate::Comment;

/// Starts each of them, to tell them from the author's.
const SIGNATURE: &str = "draughts: ";

/// What a comment of a review says. Each colour but that of `Won` is the loser's.
///
/// ```
/// use draughts_core::Color;
/// use draughts_pdn::ReviewNote;
/// use draughts_words::Language;
///
/// let comment = ReviewNote::TurningPoint(Color::Black).comment(Language::Italian);
/// assert_eq!(comment.as_str(), "draughts: la mossa perdente del Nero");
/// assert_eq!(ReviewNote::of(&comment), Some(ReviewNote::TurningPoint(Color::Black)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReviewNote {
    /// A score for White, in hundredths of a man.
    Estimate(i32),
    /// A proved win.
    Won(Color),
    /// This move gave the game away.
    TurningPoint(Color),
    /// No move made a difference.
    LostFromStart(Color),
    /// The last position is level.
    LevelAtEnd(Color),
    /// The loser is ahead in the last position.
    AheadAtEnd(Color),
}

impl ReviewNote {
    /// Reads a comment in any language. `None` for an author's.
    pub fn of(comment: &Comment) -> Option<ReviewNote> {
        // Another program may have wrapped its line.
        let words = Vec::from_iter(comment.as_str().split_whitespace()).join(" ");
        let text = words.strip_prefix(SIGNATURE)?;
        if let Some(men) = text.parse::<f64>().ok().filter(|_| text.contains('.')) {
            return Some(ReviewNote::Estimate((men * 100.0).round() as i32));
        }
        let kinds = [
            ReviewNote::Won,
            ReviewNote::TurningPoint,
            ReviewNote::LostFromStart,
            ReviewNote::LevelAtEnd,
            ReviewNote::AheadAtEnd,
        ];
        let mut notes = kinds.into_iter().flat_map(|kind| Color::ALL.map(kind));
        notes.find(|note| Language::ALL.iter().any(|&language| note.text(language) == text))
    }

    /// The comment that stands for it in a game.
    pub fn comment(self, language: Language) -> Comment {
        Comment(format!("{SIGNATURE}{}", self.text(language)))
    }

    /// That comment without its signature. A score is the same in every language.
    pub fn text(self, language: Language) -> String {
        let sentence = |id, loser: Color| language.say(id, &[("color", loser.into())]);
        match self {
            ReviewNote::Estimate(hundredths) => format!("{:+.2}", f64::from(hundredths) / 100.0),
            ReviewNote::Won(Color::White) => "1-0".to_owned(),
            ReviewNote::Won(Color::Black) => "0-1".to_owned(),
            ReviewNote::TurningPoint(loser) => sentence("defeat-turning-point", loser),
            ReviewNote::LostFromStart(loser) => sentence("defeat-from-start", loser),
            ReviewNote::LevelAtEnd(loser) => sentence("defeat-level", loser),
            ReviewNote::AheadAtEnd(loser) => sentence("defeat-ahead", loser),
        }
    }

    /// As a book would print it.
    pub(crate) fn printed(self, language: Language) -> String {
        let text = self.text(language);
        match self {
            ReviewNote::Estimate(_) => {
                let point = language.say("print-decimal-point", &[]);
                format!("({})", text.replace('-', "−").replace('.', &point))
            }
            ReviewNote::Won(winner) => language.say("print-won", &[("color", winner.into())]),
            _ => {
                let mut letters = text.chars();
                let capital = letters.next().into_iter().flat_map(char::to_uppercase);
                capital.chain(letters).chain(['.']).collect()
            }
        }
    }
}
