//! What the terminal game shows of a table.

use std::io::{self, Write};

use draughts_app::{Options, SavedGame};
use draughts_core::{Color, Game, Outcome, Reason};
use draughts_words::Language;

use crate::{board, terminal::Terminal};

/// The piece counts, the board, the last move, and whose turn it is or how the game ended.
pub(super) fn show(terminal: &mut Terminal, table: &SavedGame, options: Options) -> io::Result<()> {
    let (game, language, colored) = (table.game(), terminal.language, terminal.is_colored());
    let (position, last_move) = (game.position(), game.moves().last().copied());
    let [white, black] = Color::ALL.map(|color| {
        let id = match table.player() {
            None => "color",
            Some(player) if player == color => "terminal-you",
            Some(_) => "terminal-bot",
        };
        let level = table.opponent().map(|level| level.to_string()).unwrap_or_default();
        let name = language.say(id, &[("color", color.into()), ("level", level.into())]);
        format!("{name}: {}", position.by_color(color).len())
    });
    writeln!(terminal.out, "\n{white}    {black}")?;
    board::draw(&mut terminal.out, position, table.bottom(options), last_move, colored)?;
    if let Some(mv) = last_move {
        terminal.tell(
            "terminal-last-move",
            &[("color", (!position.turn()).into()), ("move", mv.into())],
        )?;
    }
    // The bot may have answered the third ply before the board is shown.
    if let Some(opening) = table.ballot().filter(|_| game.moves().len() <= 4) {
        let moves = opening.moves().map(|mv| mv.to_string()).join(" ");
        let number = u32::from(opening.number());
        terminal.tell("terminal-opening", &[("number", number.into()), ("moves", moves.into())])?;
    }
    let turn = [("color", position.turn().into())];
    match game.outcome() {
        Some(outcome) => {
            let ending = ending(game, outcome, language);
            terminal.tell(
                "terminal-over",
                &[("result", outcome.to_string().into()), ("ending", ending.into())],
            )
        }
        None if position.must_capture() => terminal.tell("terminal-must-capture", &turn),
        None => terminal.say(language.say("to-move", &turn) + "."),
    }
}

fn ending(game: &Game, outcome: Outcome, language: Language) -> String {
    let reason = match outcome.reason() {
        Reason::NoPieces => "no-pieces".into(),
        Reason::NoMove => "no-move".into(),
        Reason::NoProgress => "no-progress".into(),
        reason => reason.to_string().into(),
    };
    let Some(winner) = outcome.winner() else {
        return language
            .say("terminal-drawn", &[("reason", reason), ("plies", game.quiet_plies().into())]);
    };
    let loser = language.say("color", &[("color", (!winner).into())]);
    language.say(
        "terminal-won",
        &[("reason", reason), ("color", winner.into()), ("loser", loser.into())],
    )
}
