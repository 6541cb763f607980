//! A file's faults as codes: keys of `faults` in the coach's texts, or of `messages`.

use draughts_core::{Move, MoveError, MoveTextError};
use draughts_pdn::{Fault, FaultKind, SyntaxError};
use serde::Serialize;

use crate::message::{FenFault, Message, message};

/// How much of a faulty line is quoted.
const QUOTED_CHARACTERS: usize = 60;

#[derive(Serialize)]
pub(crate) struct FaultView {
    line: u64,
    column: u64,
    cause: Message,
    /// What completes the cause: the rule broken, or the faults of a FEN.
    details: Vec<Message>,
    quote: String,
}

impl FaultView {
    /// The lines are those of the fault's file.
    pub(crate) fn of(fault: &Fault, lines: &[&str]) -> FaultView {
        let mut details = Vec::new();
        let cause = match fault.kind() {
            FaultKind::NoGame => message("noGame", &[]),
            FaultKind::GameTooLong | FaultKind::Limit(_) => message("overLimit", &[]),
            FaultKind::Syntax(error) => of_syntax(error),
            FaultKind::OtherVariant(name) => message("otherVariant", &[name]),
            FaultKind::TwoResults(one, other) => message("twoResults", &[one, other]),
            FaultKind::TwoPositions => message("twoPositions", &[]),
            FaultKind::Fen(error) => {
                details = FenFault::from(error).causes;
                message("badFen", &[])
            }
            FaultKind::Move { probably: Some(name), .. } => message("probablyOther", &[name]),
            FaultKind::Move { error, .. } => {
                details.extend(error.violation().map(Message::from));
                of_move(error)
            }
            other => message("other", &[other]),
        };
        let line = lines.get(fault.line() as usize - 1).copied().unwrap_or_default();
        let quote = excerpt(line, fault.column() as usize - 1);
        FaultView { line: fault.line(), column: fault.column(), cause, details, quote }
    }
}

/// The part of a line around one of its characters.
fn excerpt(line: &str, at: usize) -> String {
    let skipped = at.saturating_sub(QUOTED_CHARACTERS / 2);
    let mut rest = line.chars().skip(skipped);
    let quoted: String = rest.by_ref().take(QUOTED_CHARACTERS).collect();
    let dots = |cut| if cut { "…" } else { "" };
    format!("{}{}{}", dots(skipped > 0), quoted.trim(), dots(rest.next().is_some()))
}

fn of_syntax(error: &SyntaxError) -> Message {
    let code = match error {
        SyntaxError::StrayWord(word) => return message("strayWord", &[&format!("{word:?}")]),
        SyntaxError::StrayBrace => "strayBrace",
        SyntaxError::StrayParenthesis => "strayParenthesis",
        SyntaxError::StrayMarks => "strayMark",
        SyntaxError::OpenComment | SyntaxError::RunawayComment | SyntaxError::NoEndInReach('}') => {
            "openComment"
        }
        SyntaxError::OpenVariation => "openVariation",
        SyntaxError::OpenSetUp | SyntaxError::NoEndInReach(_) => "openSetUp",
        SyntaxError::BadGlyph => "badGlyph",
        SyntaxError::BadTag | SyntaxError::BadTagName | SyntaxError::OpenTag => "badTag",
        other => return message("other", &[other]),
    };
    message(code, &[])
}

fn of_move(error: &MoveError) -> Message {
    let moves = error.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(", ");
    match error {
        MoveError::Illegal { text, .. } => message("illegalMove", &[text]),
        MoveError::Ambiguous { text, .. } => message("ambiguousMove", &[text, &moves]),
        MoveError::Unreadable(MoveTextError::NoSuchSquare(number)) => {
            message("offTheBoard", &[number])
        }
        _ => message("unreadableMove", &[]),
    }
}
