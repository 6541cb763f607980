//! What the maker of a game or of an evening chooses.

use std::time::Duration;

use draughts_core::{Clock, DrawRules, Game, TimeControl};
use draughts_io::printable;
use draughts_pdn::{Opening, OpeningTable};
use serde::{Deserialize, Serialize};

use crate::{refusal::Refusal, secret};

const MOST_NAME_CHARACTERS: usize = 100;

/// A name of one line, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Name, String> {
        let name = text.trim();
        if name.chars().count() > MOST_NAME_CHARACTERS || printable(name) != name {
            return Err(format!("a name is one line of at most {MOST_NAME_CHARACTERS} characters"));
        }
        Ok(Name(name.to_owned()))
    }
}

impl Name {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// How the games are played. The names are those of the command line's flags.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct Settings {
    clock: Option<TimeControl>,
    opening: Option<OpeningChoice>,
    opening_table: Option<String>,
    #[serde(default)]
    rules: Rules,
    repetitions: Option<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "an opening is a number or \"random\"")]
enum OpeningChoice {
    Numbered(u16),
    Random(Random),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Random {
    Random,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rules {
    #[default]
    Standard,
    Tournament,
}

fn bad(cause: impl ToString) -> Refusal {
    Refusal::BadRequest(cause.to_string())
}

impl Settings {
    /// A game as it begins. Each call draws a ballot anew.
    pub(crate) fn game(&self) -> Result<Game, Refusal> {
        if self.repetitions.is_some_and(|times| times < 2) {
            return Err(bad("repetitions is 2 or more"));
        }
        let rules = match self.rules {
            Rules::Standard => DrawRules::STANDARD,
            Rules::Tournament => DrawRules::TOURNAMENT,
        };
        let game = self.opening()?.map_or_else(Game::new, |opening| opening.game());
        Ok(game.under(rules.with_repetition_limit(self.repetitions)))
    }

    pub(crate) fn clock(&self) -> Result<Option<Clock>, Refusal> {
        let clock = self.clock.clone().map(Clock::new);
        if clock.as_ref().is_some_and(|clock| clock.flagged(Duration::ZERO).is_some()) {
            return Err(bad("a clock must begin with some time"));
        }
        Ok(clock)
    }

    fn opening(&self) -> Result<Option<Opening>, Refusal> {
        let lot = u64::from_le_bytes(secret::random());
        match (&self.opening, &self.opening_table) {
            (Some(OpeningChoice::Numbered(_)), Some(_)) => {
                Err(bad("a numbered opening has no opening_table"))
            }
            (_, Some(letter)) => Ok(Some(letter.parse::<OpeningTable>().map_err(bad)?.by_lot(lot))),
            (Some(OpeningChoice::Random(Random::Random)), None) => Ok(Some(Opening::by_lot(lot))),
            (Some(OpeningChoice::Numbered(number)), None) => {
                let unknown =
                    || bad(format_args!("an opening is from 1 to {}", Opening::all().len()));
                Opening::by_number(*number).map(Some).ok_or_else(unknown)
            }
            (None, None) => Ok(None),
        }
    }
}
