//! A search in a collection, and a part of what it finds.

use std::collections::BTreeMap;

use draughts_core::Position;
use draughts_pdn::{Collection, GameResult, Listing, Mention, Opening, Query};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::request::parsed;
use super::{fault::FaultView, heading::Heading};

/// How many words of a game are quoted to tell it from another.
const QUOTED_WORDS: usize = 8;

/// What the games are to have. An empty text asks nothing.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Filter {
    words: String,
    player: String,
    event: String,
    round: String,
    opening: Option<u16>,
    #[tsify(type = "string | null")]
    #[serde(deserialize_with = "parsed")]
    result: Option<GameResult>,
    #[serde(deserialize_with = "parsed")]
    position: Option<Position>,
    faults_only: bool,
}

impl Filter {
    fn query(&self) -> Query {
        let given = |text| Some(str::trim(text)).filter(|text| !text.is_empty()).into_iter();
        let query = self.result.into_iter().fold(Query::new(), Query::result);
        let query =
            self.opening.and_then(Opening::by_number).into_iter().fold(query, Query::opening);
        let query = self.position.into_iter().fold(query, Query::position);
        let query = given(&self.words).fold(query, Query::words);
        let query = given(&self.player).fold(query, Query::player);
        let query = given(&self.event).fold(query, Query::event);
        given(&self.round).fold(query, Query::round)
    }
}

/// A collection's size, and the first games that a filter lets through.
#[derive(Debug, Serialize, Tsify)]
pub struct FoundView {
    games: usize,
    faulty: usize,
    matches: usize,
    rows: Vec<Row>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Row {
    number: u64,
    /// A game that has one can be opened.
    heading: Option<Heading>,
    fault: Option<FaultView>,
    mentions: Vec<MentionView>,
    /// If another row looks the same, the words at which this game differs from it.
    difference: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MentionView {
    moves: String,
    line: u64,
    is_played: bool,
}

impl MentionView {
    fn of(mention: &Mention) -> MentionView {
        MentionView {
            moves: mention.moves().to_owned(),
            line: mention.line(),
            is_played: mention.is_played(),
        }
    }
}

impl FoundView {
    /// The view of so many rows, from the lowest number or else from the highest.
    pub(crate) fn of(
        games: &Collection,
        filter: &Filter,
        rows: usize,
        last_first: bool,
    ) -> FoundView {
        let is_faulty = |(_, listing): &(u64, &Listing)| listing.fault().is_some();
        let query = filter.query();
        let mut found =
            Vec::from_iter(games.search(&query).filter(|it| !filter.faults_only || is_faulty(it)));
        if last_first {
            found.reverse();
        }
        let row = |&(number, listing): &(u64, &Listing)| Row {
            number,
            heading: listing.game().map(Heading::of),
            fault: listing.fault().map(FaultView::of),
            mentions: listing.mentions().iter().map(MentionView::of).collect(),
            difference: None,
        };
        let mut rows = Vec::from_iter(found.iter().take(rows).map(row));
        tell_apart(&mut rows, games);
        FoundView {
            games: games.iter().len(),
            faulty: games.iter().filter(is_faulty).count(),
            matches: found.len(),
            rows,
        }
    }
}

/// Gives each row that looks like another its [`Row::difference`].
fn tell_apart(rows: &mut [Row], games: &Collection) {
    let mut alike = BTreeMap::<String, Vec<&mut Row>>::new();
    for row in rows {
        if let Some(heading) = &row.heading {
            alike.entry(heading.appearance()).or_default().push(row);
        }
    }
    for group in alike.into_values().filter(|group| group.len() > 1) {
        let text = |row: &&mut Row| games.get(row.number).map(Listing::to_string);
        let texts = Vec::from_iter(group.iter().map(text).map(Option::unwrap_or_default));
        let words =
            Vec::from_iter(texts.iter().map(|text| Vec::from_iter(text.split_whitespace())));
        for (row, own) in group.into_iter().zip(&words) {
            let shared =
                |other: &Vec<&str>| own.iter().zip(other).take_while(|(a, b)| a == b).count();
            // No other game of the group goes the same way beyond this word.
            let parting = words.iter().filter(|&other| other != own).map(shared).max();
            row.difference = parting.map(|parting| {
                let from = parting.saturating_sub(2);
                own[from..own.len().min(from + QUOTED_WORDS)].join(" ")
            });
        }
    }
}
