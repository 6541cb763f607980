use std::fmt;

use serde::{Deserialize, Serialize};

/// What a puzzle turns on. Where several fit, it is the first. `Display` says it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The solver is behind, and saves the game.
    Rescue,
    /// Few pieces are left.
    Ending,
    /// The opponent would rather make another capture, which the rules rank lower.
    CapturePriority,
    /// A sacrifice clears a man's way to its crown.
    Breakthrough,
    /// The solver gives pieces away, and takes more.
    Sacrifice,
    /// A piece is won with nothing given for it.
    Trap,
    /// For beginners: of several captures, only one does not give a piece back.
    Capture,
    /// For beginners: a piece is attacked, and only one move loses nothing.
    Defence,
}

impl Theme {
    /// Every theme, those for beginners first.
    pub const ALL: &[Theme] = &[
        Theme::Capture,
        Theme::Defence,
        Theme::Sacrifice,
        Theme::Breakthrough,
        Theme::CapturePriority,
        Theme::Trap,
        Theme::Rescue,
        Theme::Ending,
    ];

    /// Whether its puzzles are of one move.
    pub fn is_for_beginners(self) -> bool {
        matches!(self, Theme::Capture | Theme::Defence)
    }

    /// Its name in a file, such as `capture-priority`.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Rescue => "rescue",
            Theme::Ending => "ending",
            Theme::CapturePriority => "capture-priority",
            Theme::Breakthrough => "breakthrough",
            Theme::Sacrifice => "sacrifice",
            Theme::Trap => "trap",
            Theme::Capture => "capture",
            Theme::Defence => "defence",
        }
    }

    /// The theme of this [name](Self::name).
    pub fn named(name: &str) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| theme.name() == name)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('-', " "))
    }
}
