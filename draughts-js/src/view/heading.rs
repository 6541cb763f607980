//! What tells one game from another.

use draughts_core::{Move, Position};
use draughts_pdn::PdnGame;
use serde::Serialize;
use tsify::Tsify;

use super::board::PositionView;

/// How many plies stand for a game whose players have no names.
const FIRST_PLIES: usize = 6;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    white: Option<String>,
    black: Option<String>,
    /// Those that say more than the players and the event.
    titles: Vec<String>,
    /// The event, the place and the date, as far as they are given.
    occasion: Vec<String>,
    round: Option<String>,
    /// The number in the federation's table.
    opening: Option<u16>,
    /// The start, unless it is the usual one.
    set_up: Option<PositionView>,
    /// What stands for the game in a picture: a start that is set up, or else the last position.
    picture: PositionView,
    first_moves: Vec<String>,
    result: String,
    plies: usize,
}

impl Heading {
    pub(crate) fn of(game: &PdnGame) -> Heading {
        let is_given = |value: &&str| value.contains(|c| !matches!(c, '?' | '.' | '-'));
        let tag = |name| game.tag(name).map(str::trim).filter(is_given).map(str::to_owned);
        let date = tag("Date").map(|date| date.trim_end_matches(".??").to_owned());
        let occasion = [tag("Event"), tag("Dati"), tag("Site"), date.or_else(|| tag("Anno"))];
        let named = Vec::from_iter(["White", "Black", "Event"].into_iter().filter_map(tag));
        let titles =
            game.titles().into_iter().filter(|it| !named.iter().any(|name| it.contains(name)));
        Heading {
            titles: titles.map(str::to_owned).collect(),
            white: tag("White"),
            black: tag("Black"),
            occasion: occasion.into_iter().flatten().collect(),
            round: tag("Round"),
            opening: game.opening().map(|opening| opening.number()),
            set_up: (game.start() != Position::START).then(|| PositionView::of(game.start())),
            picture: PositionView::of(if game.start() == Position::START {
                game.final_position()
            } else {
                game.start()
            }),
            first_moves: game.moves().take(FIRST_PLIES).map(|mv| Move::to_string(&mv)).collect(),
            result: game.result().to_string(),
            plies: game.moves().count(),
        }
    }

    /// A text that is the same for games whose rows in a list look the same.
    pub(crate) fn appearance(&self) -> String {
        let Heading { white, black, titles, occasion, round, opening, set_up, result, .. } = self;
        let first_moves = (white.is_none() && black.is_none()).then_some(&self.first_moves);
        let length = self.plies.div_ceil(2);
        crate::boundary::opaque(&(
            white,
            black,
            titles,
            occasion,
            round,
            opening,
            set_up,
            result,
            first_moves,
            length,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_that_says_nothing_is_left_out() {
        let text =
            "[White \"?\"][Nero \"Bianchi\"][Date \"2005.??.??\"][Event \"-\"][Site \"Roma\"] 1-0";
        let heading = Heading::of(&text.parse().unwrap());
        assert_eq!((heading.white, heading.black.as_deref()), (None, Some("Bianchi")));
        assert_eq!(heading.occasion, ["Roma", "2005"]);
    }
}
