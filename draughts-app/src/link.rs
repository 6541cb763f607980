//! What the page's address holds: a position with its quiet plies and draw rules, as
//! `W:WK22,K23:BK4:H50&quiet-limit=80&repetitions=3` without the standard rules, or a [packed](pack) text.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use draughts_core::{DrawRules, Game};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

const PACKED_VERSION: u32 = 1;
const MOST_UNPACKED_BYTES: usize = draughts_pdn::limits::MAX_GAME_BYTES;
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

/// Why a [packed](pack) text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It is cut short, or has been changed.
    #[error("the link is damaged or incomplete")]
    Damaged,
    /// It has a later form.
    #[error("the link needs a newer program")]
    Newer,
}

/// A text for an address: a version, a full stop, and the text in zlib and base64url.
pub fn pack(text: &str) -> String {
    format!("{PACKED_VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

/// The text that was [packed](pack), of up to 8 MB.
///
/// # Errors
///
/// The link is damaged, or newer.
pub fn unpack(link: &str) -> Result<String, LinkError> {
    let (version, packed) = link.split_once('.').ok_or(LinkError::Damaged)?;
    if version.parse::<u32>().map_err(|_| LinkError::Damaged)? > PACKED_VERSION {
        return Err(LinkError::Newer);
    }
    // A sentence's own punctuation may have stuck to its end.
    let packed = URL_SAFE_NO_PAD.decode(packed.trim_end_matches(['.', ',', ')', '!'])).ok();
    let bytes =
        packed.and_then(|it| decompress_to_vec_zlib_with_limit(&it, MOST_UNPACKED_BYTES).ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(LinkError::Damaged)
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
