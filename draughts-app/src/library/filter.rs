use std::collections::BTreeMap;

use draughts_core::{Color, Position};
use draughts_pdn::{GameResult, NameMatch, Opening, PlayerOutcome, Query};
use serde::Deserialize;

use super::{Index, IndexedGame};

/// What the games of a list are to have, as a form gives it. An empty text asks nothing. Most fields
/// are the conditions of a [`Query`].
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Filter {
    pub words: String,
    pub player: String,
    /// Whether that is all of the name.
    pub whole_name: bool,
    pub color: Option<Color>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub outcome: Option<PlayerOutcome>,
    pub event: String,
    pub round: String,
    pub opening: Option<u16>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub result: Option<GameResult>,
    /// The first year.
    pub since: Option<u16>,
    /// The last year.
    pub until: Option<u16>,
    pub position: Option<Position>,
    /// Only the drafts, or only the others.
    pub drafts: Option<bool>,
    pub faults_only: bool,
    /// The words that the list shows, which are searched too. Each is under a player's name as it is
    /// stored, or under `draft`, `round`, `opening`, `moves`, or `white` or `black` for a set-up
    /// position's side to move.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub labels: BTreeMap<String, String>,
}

impl Filter {
    /// The games that it lets through, by id.
    pub fn search<'a>(&self, index: &'a Index) -> impl Iterator<Item = (u32, &'a IndexedGame)> {
        let query = self.query();
        index.iter().filter(move |(_, game)| {
            self.drafts.is_none_or(|drafts| drafts == game.is_draft)
                && (game.is_faulty || !self.faults_only)
                && query.matches_summary(game.summary.as_ref(), &self.labels_of(game))
        })
    }

    /// Its conditions on a game's text.
    pub fn query(&self) -> Query {
        let given = |text| Some(str::trim(text)).filter(|text| !text.is_empty());
        let mut query = Query::new().words(&self.words);
        if let Some(name) = given(&self.player) {
            query = query.player(name);
        }
        if self.whole_name {
            query = query.name_match(NameMatch::Whole);
        }
        if let Some(color) = self.color {
            query = query.color(color);
        }
        if let Some(outcome) = self.outcome {
            query = query.outcome(outcome);
        }
        if let Some(event) = given(&self.event) {
            query = query.event(event);
        }
        if let Some(round) = given(&self.round) {
            query = query.round(round);
        }
        if let Some(opening) = self.opening.and_then(Opening::by_number) {
            query = query.opening(opening);
        }
        if let Some(result) = self.result {
            query = query.result(result);
        }
        if self.since.is_some() || self.until.is_some() {
            query = query.years(self.since.unwrap_or(0)..=self.until.unwrap_or(u16::MAX));
        }
        if let Some(position) = self.position {
            query = query.position(position);
        }
        query
    }

    fn labels_of(&self, game: &IndexedGame) -> String {
        let Some(summary) = game.summary.as_ref().filter(|_| !self.words.is_empty()) else {
            return String::new();
        };
        let start = summary.start().filter(|&start| start != Position::START);
        let keys = [
            Some(summary.player(Color::White)),
            Some(summary.player(Color::Black)),
            game.is_draft.then_some("draft"),
            (!summary.round().is_empty()).then_some("round"),
            summary.opening().map(|_| "opening"),
            (summary.plies() > 0).then_some("moves"),
            start.map(|start| if start.turn() == Color::White { "white" } else { "black" }),
        ];
        let labels = keys.into_iter().filter_map(|key| self.labels.get(key?));
        Vec::from_iter(labels.map(String::as_str)).join(" ")
    }
}
