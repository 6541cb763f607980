//! The codes of this crate's refusals, notices and warnings.

use draughts_core::Coded;

use crate::{NoSolution, Notice, Refusal, SetError, StudyError, Warning, link::LinkError};

/// A bad move or tap has the code of its cause.
impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Refusal::Move(error) => error.code(),
            Refusal::Rule(violation) => violation.code(),
            Refusal::NoGame => "notStarted",
            Refusal::BotToMove => "botToMove",
            Refusal::BotDeclinesDraw => "botDeclinesDraw",
            Refusal::GameChanged => "gameChanged",
            Refusal::Begun => "begun",
            Refusal::NotSolving => "notSolving",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            Refusal::Move(error) => error.values(),
            Refusal::Rule(violation) => violation.values(),
            _ => Vec::new(),
        }
    }
}

impl Coded for StudyError {
    fn code(&self) -> &'static str {
        match self {
            StudyError::Rule(violation) => violation.code(),
            StudyError::Edit(error) => error.code(),
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            StudyError::Rule(violation) => violation.values(),
            StudyError::Edit(error) => error.values(),
        }
    }
}

/// For a save that is set aside, the values are its [name](crate::Save::name) and its new name.
impl Coded for Notice {
    fn code(&self) -> &'static str {
        match self {
            Notice::Damaged { .. } => "damaged",
            Notice::Newer { .. } => "newer",
            Notice::NotSaved(_) => "notSaved",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            Notice::Damaged { save, kept_as, .. } | Notice::Newer { save, kept_as } => {
                vec![save.name().to_owned(), kept_as.clone()]
            }
            Notice::NotSaved(_) => Vec::new(),
        }
    }
}

impl Coded for NoSolution {
    fn code(&self) -> &'static str {
        "noSolution"
    }
}

impl Coded for SetError {
    fn code(&self) -> &'static str {
        match self {
            SetError::Puzzles(_) => "badPuzzles",
            SetError::TooMany(_) => "tooManyExercises",
            SetError::Link(error) => error.code(),
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            SetError::Puzzles(error) => vec![error.to_string()],
            SetError::TooMany(most) => vec![most.to_string()],
            _ => Vec::new(),
        }
    }
}

impl Coded for Warning {
    fn code(&self) -> &'static str {
        match self {
            Warning::Unfinished => "unfinished",
            Warning::CountsAsLoss => "countsAsLoss",
        }
    }
}

impl Coded for LinkError {
    fn code(&self) -> &'static str {
        match self {
            LinkError::Damaged => "badLink",
            LinkError::Newer => "newerLink",
        }
    }
}
