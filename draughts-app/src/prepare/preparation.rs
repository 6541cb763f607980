use std::collections::HashMap;

use draughts_core::{Color, Position};
use draughts_pdn::{NameMatch, Opening, PdnGame, Query, Repertoire, Summary};
use serde::{Deserialize, Serialize};

use super::card::Card;
use crate::{Savable, Save, SavedGame};

/// A player's [`Repertoire`] for each colour, and how well each of their moves is remembered.
/// Times are in seconds since 1970.
///
/// ```
/// use draughts_app::Preparation;
/// use draughts_core::Color;
///
/// let mut preparation = Preparation::default();
/// let game = "1. 22-18 10-14 2. 27-22 5-10 *".parse()?;
/// preparation.edit(Color::Black, |repertoire| repertoire.add_game(&game))?;
/// assert_eq!(preparation.workload(Color::Black, 0).new, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Preparation {
    name: String,
    white: Repertoire,
    black: Repertoire,
    /// A position's side to move says whose repertoire it is of.
    cards: HashMap<Position, Card>,
}

/// How many of a repertoire's positions are to be drilled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Workload {
    /// Those that have never been asked.
    pub new: usize,
    /// Those whose time has come.
    pub due: usize,
    /// The others.
    pub later: usize,
    /// When the first of those is due.
    pub next_due: Option<u32>,
}

impl Default for Preparation {
    fn default() -> Preparation {
        Preparation {
            name: String::new(),
            white: Repertoire::new(Color::White),
            black: Repertoire::new(Color::Black),
            cards: HashMap::new(),
        }
    }
}

impl Savable for Preparation {
    const SAVE: Save = Save::Repertoire;
}

impl Preparation {
    /// The player's name in files of games. It may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sets that name, cut to one line of a hundred characters.
    pub fn set_name(&mut self, name: &str) {
        self.name = crate::teach::one_line(name);
    }

    /// Tells which side a player of this name had: in a game of a file, or in one against the bot.
    pub fn side_of(name: &str) -> impl Fn(&Summary) -> Option<Color> + use<> {
        let named = (!name.trim().is_empty())
            .then(|| Query::new().player(name).name_match(NameMatch::Words));
        move |game| {
            let is_person = |color| game.player(color) == SavedGame::PLAYER;
            let against_bot = Color::ALL.into_iter().find(|&it| is_person(it) && !is_person(!it));
            against_bot.or_else(|| named.as_ref()?.side_in(game))
        }
    }

    /// The repertoire for a colour.
    pub fn repertoire(&self, color: Color) -> &Repertoire {
        if color == Color::White { &self.white } else { &self.black }
    }

    /// Changes it. Where the player's moves change, the position is to be learned anew.
    pub fn edit<T>(&mut self, color: Color, edit: impl FnOnce(&mut Repertoire) -> T) -> T {
        let repertoire = if color == Color::White { &mut self.white } else { &mut self.black };
        let before = repertoire.clone();
        let result = edit(repertoire);
        self.cards.retain(|&position, _| {
            position.turn() != color || repertoire.moves(position) == before.moves(position)
        });
        result
    }

    /// Its lines as a file, a game for each.
    pub fn to_pdn(&self, color: Color) -> String {
        let written = |line| PdnGame::from(&line).to_string();
        Vec::from_iter(self.repertoire(color).lines().into_iter().map(written)).join("\n")
    }

    /// What there is to drill at a time.
    pub fn workload(&self, color: Color, now: u32) -> Workload {
        let mut workload = Workload::default();
        let walk = self.repertoire(color).walk();
        for visit in walk.visits().iter().filter(|it| self.is_question(color, it.position)) {
            match self.due(visit.position) {
                None => workload.new += 1,
                Some(due) if due <= now => workload.due += 1,
                Some(due) => {
                    workload.later += 1;
                    workload.next_due = Some(workload.next_due.map_or(due, |next| next.min(due)));
                }
            }
        }
        workload
    }

    /// Whether the player has a move to remember. A forced move is none, and nor is one of a ballot,
    /// since that is drawn.
    pub(super) fn is_question(&self, color: Color, position: Position) -> bool {
        position.turn() == color
            && !self.repertoire(color).moves(position).is_empty()
            && position.count_legal_moves() > 1
            && !self
                .repertoire(color)
                .moves(position)
                .iter()
                .all(|&mv| Opening::draws(position, mv))
    }

    /// `None` if it has never been asked.
    pub(super) fn due(&self, position: Position) -> Option<u32> {
        self.cards.get(&position).map(|card| card.due)
    }

    pub(super) fn answer(&mut self, position: Position, is_right: bool, now: u32) {
        let card = Card::answered(self.cards.get(&position).copied(), is_right, now);
        self.cards.insert(position, card);
    }

    /// The lines add up, and of two cards the one last asked stays.
    pub(crate) fn merge(&mut self, other: Preparation) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        self.white.merge(&other.white);
        self.black.merge(&other.black);
        for (position, theirs) in other.cards {
            let ours = self.cards.entry(position).or_insert(theirs);
            if theirs.last_asked > ours.last_asked {
                *ours = theirs;
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    white: StoredSide,
    black: StoredSide,
}

#[derive(Serialize, Deserialize)]
struct StoredSide {
    lines: Repertoire,
    /// Each with the index of its position in the repertoire's walk.
    cards: Vec<(usize, Card)>,
}

impl From<Preparation> for Stored {
    fn from(Preparation { name, white, black, cards }: Preparation) -> Stored {
        let side = |lines: Repertoire| {
            let walk = lines.walk();
            let positions = walk.visits().iter().map(|visit| visit.position).enumerate();
            let own = positions.filter(|(_, position)| position.turn() == lines.color());
            let cards = own.filter_map(|(index, it)| Some((index, *cards.get(&it)?))).collect();
            StoredSide { lines, cards }
        };
        Stored { name, white: side(white), black: side(black) }
    }
}

impl TryFrom<Stored> for Preparation {
    type Error = &'static str;

    fn try_from(Stored { name, white, black }: Stored) -> Result<Preparation, &'static str> {
        if (white.lines.color(), black.lines.color()) != (Color::White, Color::Black) {
            return Err("a repertoire is of the other colour");
        }
        let mut cards = HashMap::new();
        for side in [&white, &black] {
            let walk = side.lines.walk();
            for &(index, card) in &side.cards {
                cards.insert(
                    walk.visits().get(index).ok_or("a card has no position")?.position,
                    card,
                );
            }
        }
        Ok(Preparation { name, white: white.lines, black: black.lines, cards })
    }
}
