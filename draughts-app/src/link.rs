//! A position with its quiet plies and draw rules, as the page's address holds it:
//! `W:WK22,K23:BK4:H50&quiet-limit=80&repetitions=3`. The standard rules are left out.

use draughts_core::{DrawRules, Game};

const QUIET_LIMIT: &str = "quiet-limit";
const REPETITIONS: &str = "repetitions";
const NO_LIMIT: &str = "none";

/// The FEN of where a game stands, with its quiet plies if any have passed.
pub fn fen(game: &Game) -> String {
    if game.quiet_plies() > 0 { game.to_fen() } else { game.position().to_string() }
}

/// The link to where a game stands.
pub fn write(game: &Game) -> String {
    let mut link = fen(game);
    match game.draw_rules().quiet_limit() {
        limit if limit == DrawRules::STANDARD.quiet_limit() => {}
        Some(limit) => link += &format!("&{QUIET_LIMIT}={limit}"),
        None => link += &format!("&{QUIET_LIMIT}={NO_LIMIT}"),
    }
    if let Some(times) = game.draw_rules().repetition_limit() {
        link += &format!("&{REPETITIONS}={times}");
    }
    link
}

/// The game that starts at a link's position. `None` if the text is no link.
pub fn read(link: &str) -> Option<Game> {
    let mut parts = link.split('&');
    let start = Game::from_fen(parts.next()?).ok()?;
    let mut rules = DrawRules::STANDARD;
    for part in parts {
        let (name, value) = part.split_once('=')?;
        let limit = if value == NO_LIMIT { None } else { Some(value.parse().ok()?) };
        rules = match name {
            QUIET_LIMIT => rules.with_quiet_limit(limit),
            REPETITIONS => rules.with_repetition_limit(limit),
            _ => return None,
        };
    }
    Some(start.under(rules))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_back_the_rules_and_the_count() {
        let position = "W:WK22,K23:BK4".parse().unwrap();
        for limit in [None, Some(45), Some(60), Some(80)] {
            for repetitions in [None, Some(3)] {
                let rules =
                    DrawRules::NONE.with_quiet_limit(limit).with_repetition_limit(repetitions);
                for quiet_plies in [0, 1, 44, 59, 60, 79, 200] {
                    let game = Game::with_rules(position, rules, quiet_plies);
                    assert_eq!(read(&write(&game)), Some(game));
                }
            }
        }
    }
}
