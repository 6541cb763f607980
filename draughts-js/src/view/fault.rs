//! A faulty game.

use draughts_core::{Move, Square};
use draughts_pdn::{Fault, FaultKind};
use serde::Serialize;
use tsify::Tsify;

use super::{
    board::PositionView,
    message::{FenFault, Message},
};

/// How much of a faulty line is quoted.
const QUOTED_CHARACTERS: usize = 60;

/// What is wrong with a game, and where.
#[derive(Debug, Serialize, Tsify)]
pub struct FaultView {
    line: u64,
    column: u64,
    /// Which game of the text it is, from 1.
    game: u64,
    /// All of it in English.
    english: String,
    cause: Message,
    /// What completes the cause: the rule broken, or the faults of a FEN.
    details: Vec<Message>,
    /// The line as the file has it.
    quote: String,
    /// Where it starts and ends in the game's text, as JavaScript counts.
    span: [usize; 2],
    /// For a faulty move, where the game stands and what may be meant.
    position: Option<PositionView>,
    candidates: Vec<String>,
    /// The one of those that the later moves need.
    meant: Option<String>,
    /// The squares that the faulty move names.
    squares: Vec<Square>,
}

impl FaultView {
    /// The view of a fault.
    pub(crate) fn of(fault: &Fault) -> FaultView {
        let details = match fault.kind() {
            FaultKind::Fen(error) => FenFault::of(error).causes,
            FaultKind::Move { error, probably: None, .. } => {
                error.violation().iter().map(Message::of).collect()
            }
            _ => Vec::new(),
        };
        let (text, span) = (fault.text(), fault.span());
        FaultView {
            line: fault.line(),
            column: fault.column(),
            game: fault.game(),
            english: fault.to_string(),
            cause: Message::of(fault),
            details,
            quote: excerpt(text, span.start),
            span: [span.start, span.end].map(|at| text[..at].encode_utf16().count()),
            position: fault.position().map(PositionView::of),
            candidates: fault.candidates().iter().map(Move::to_string).collect(),
            meant: fault.meant().as_ref().map(Move::to_string),
            squares: squares_in(&text[span]),
        }
    }
}

fn squares_in(written: &str) -> Vec<Square> {
    let numbers = written.split(|c: char| !c.is_alphanumeric() || c.eq_ignore_ascii_case(&'x'));
    numbers.filter_map(|number| number.parse().ok()).collect()
}

/// The part of a line around one of a text's bytes.
fn excerpt(text: &str, at: usize) -> String {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let skipped = text[start..at].chars().count().saturating_sub(QUOTED_CHARACTERS / 2);
    let mut rest = text[start..].lines().next().unwrap_or_default().chars().skip(skipped);
    let quoted: String = rest.by_ref().take(QUOTED_CHARACTERS).collect();
    let dots = |cut| if cut { "…" } else { "" };
    format!("{}{}{}", dots(skipped > 0), quoted.trim(), dots(rest.next().is_some()))
}

#[cfg(test)]
mod tests {
    use draughts_pdn::Reader;

    use super::*;

    fn first_fault(text: &str) -> FaultView {
        let mut faults =
            Reader::new(text.as_bytes()).filter_map(|it| it.and_then(|it| it.replay()).err());
        FaultView::of(&faults.next().unwrap())
    }

    #[test]
    fn a_fault_quotes_its_own_line_of_the_file() {
        let fault = first_fault("1. 22-18 *\r\n\r\n1. 22-18\r\n11-14 2. 21-25 *\r\n1. 21-17 *");
        assert_eq!((fault.line, fault.quote.as_str()), (4, "11-14 2. 21-25 *"));
    }

    #[test]
    fn a_long_line_is_quoted_around_the_fault() {
        let filler = format!("{{{}}}", "è".repeat(200));
        let fault = first_fault(&format!("{filler} 1. 22-17 {filler} *"));
        let quote = fault.quote;
        assert!(quote.starts_with('…') && quote.ends_with('…') && quote.contains("1. 22-17"));
    }

    #[test]
    fn every_kind_of_fault_has_its_code() {
        for (text, code) in [
            ("", "noGame"),
            ("1. 22-18 } *", "strayBrace"),
            ("1. 22-18 {open *", "openComment"),
            ("1. 22-18 {open *\n\n[Event \"next\"]\n1. 22-18 {shut} *", "openComment"),
            ("1. 22-18 ) *", "strayParenthesis"),
            ("1. 22-18 (1. 21-17", "openVariation"),
            ("1. 22-18 /FEN \"W:W22:B1\"", "openSetUp"),
            ("1. 22-18! {again} ! *", "strayMark"),
            ("22-18 11-14 X X", "twoReadings"),
            ("22-18 X", "noCapture"),
            ("Diagramma 5. Il Nero muove: 1.22-19", "noPosition"),
            ("1. 22-18 $99999 *", "badGlyph"),
            ("[Event \"open\n1. 22-18 *", "badTag"),
            ("1. 22-18 l1-15 *", "strayWord"),
            ("[GameType \"20\"] 1. 32-28 *", "otherVariant"),
            ("1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 *", "probablyOther"),
            ("[Result \"1-0\"] 1. 22-18 0-1", "twoResults"),
            ("[Event \"A\"][FEN \"W:W22:B1\"][FEN \"W:W23:B1\"] *", "twoPositions"),
            ("[FEN \"W:W33:B1\"] *", "badFen"),
            ("[FEN \"W:W22:B18\"] 1. 22-19 *", "illegalMove"),
            ("[FEN \"W:W22:B10,11,18,19\"] 1. 22x6 *", "ambiguousMove"),
            ("1. 22-18 11-75 *", "offTheBoard"),
        ] {
            assert_eq!(first_fault(text).cause.code, code, "{text}");
        }
    }
}
