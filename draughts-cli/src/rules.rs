//! The flags for the draw rules.

use draughts_core::{DrawRules, Game, Position};

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Rules {
    /// When a game without progress is drawn [default: standard]
    #[arg(long, ignore_case = true)]
    rules: Option<Named>,
    /// Also draw a game when a position comes up for the Nth time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    pub(crate) repetitions: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Named {
    /// After 60 plies with no capture and no man moved
    Standard,
    /// After 80, as the federation counts
    Tournament,
}

impl Rules {
    /// `None` if no flag was given.
    pub(crate) fn given(self) -> Option<DrawRules> {
        (self.rules.is_some() || self.repetitions.is_some()).then(|| self.get())
    }

    /// `None` unless `--rules` was given.
    pub(crate) fn named(self) -> Option<DrawRules> {
        self.rules.map(|_| self.get())
    }

    pub(crate) fn get(self) -> DrawRules {
        let rules = match self.rules {
            None | Some(Named::Standard) => DrawRules::STANDARD,
            Some(Named::Tournament) => DrawRules::TOURNAMENT,
        };
        rules.with_repetition_limit(self.repetitions)
    }
}

/// The rules, and how far a position has come towards them.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Standing {
    #[command(flatten)]
    rules: Rules,
    /// How many plies have passed with no capture and no man moved [default: the FEN's :H count, or 0]
    #[arg(long, value_name = "N")]
    quiet_plies: Option<u32>,
}

impl Standing {
    /// A file's own rules as the flags change them, or `None` if no flag was given.
    pub(crate) fn rules_over(self, own: DrawRules) -> Option<DrawRules> {
        let given = self.rules.given()?;
        let kept = own.quiet_limit().filter(|_| self.rules.named().is_none());
        Some(given.with_quiet_limit(kept.or(given.quiet_limit())))
    }

    /// The game that a probe of the tables is about. It has no draw rule unless a flag names one
    /// or there is a count of quiet plies; a count alone is under `rules_for_a_count`.
    pub(crate) fn probed_game(
        self,
        position: Position,
        fen_count: Option<u32>,
        rules_for_a_count: DrawRules,
    ) -> Game {
        let count = self.quiet_plies.or(fen_count);
        let rules = self.rules.given().or(count.map(|_| rules_for_a_count));
        Game::with_rules(position, rules.unwrap_or(DrawRules::NONE), count.unwrap_or(0))
    }

    pub(crate) fn game(self, read: &Game) -> Game {
        Game::with_rules(
            read.position(),
            self.rules.get(),
            self.quiet_plies.unwrap_or(read.quiet_plies()),
        )
    }
}
