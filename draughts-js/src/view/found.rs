//! A search in some games, and the rows of a list.

use std::collections::BTreeMap;

use draughts_app::{Filter, Index};
use draughts_pdn::{Collection, Listing, Mention};
use serde::Serialize;
use tsify::Tsify;

use super::{fault::FaultView, heading::Heading};

/// How many words of a game are quoted to tell it from another.
const QUOTED_WORDS: usize = 8;

/// How many games there are, and those that a filter lets through.
#[derive(Debug, Serialize, Tsify)]
pub struct FoundView {
    /// With the drafts.
    games: usize,
    drafts: usize,
    faulty: usize,
    matches: Vec<u32>,
}

impl FoundView {
    pub(crate) fn of(index: &Index, filter: &Filter) -> FoundView {
        FoundView {
            games: index.iter().len(),
            drafts: index.iter().filter(|(_, game)| game.is_draft).count(),
            faulty: index.iter().filter(|(_, game)| game.is_faulty).count(),
            matches: filter.search(index).map(|(id, _)| id).collect(),
        }
    }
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

impl Row {
    /// The rows of the games with these numbers.
    pub(crate) fn all(games: &Collection, numbers: &[u32]) -> Vec<Row> {
        let row = |&number: &u32| {
            let listing = games.get(number.into())?;
            Some(Row {
                number: number.into(),
                heading: listing.game().map(Heading::of),
                fault: listing.fault().map(FaultView::of),
                mentions: listing.mentions().iter().map(MentionView::of).collect(),
                difference: None,
            })
        };
        let mut rows = Vec::from_iter(numbers.iter().filter_map(row));
        tell_apart(&mut rows, games);
        rows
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
