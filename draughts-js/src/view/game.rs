//! A game, and all that the page's first screen draws.

use draughts_app::{App, Mode, Options, SavedGame, Storage, Tally};
use draughts_bot::Opponent;
use draughts_core::{Color, Game, Move, MoveEntry, Outcome, Reason, Square, SquareSet};
use serde::Serialize;
use tsify::Tsify;

use super::board::{MoveView, PositionView};

/// All that the game's screen draws.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AppView {
    mode: Mode,
    last_level: Opponent,
    turn_board: bool,
    square_numbers: bool,
    sounds: bool,
    /// Whether the storage works.
    saving: bool,
    newcomer: bool,
    statistics: Vec<TallyView>,
    game: Option<SavedGameView>,
}

impl AppView {
    /// The view of an app.
    pub(crate) fn of(app: &App<impl Storage>) -> AppView {
        let options = app.options();
        AppView {
            mode: app.mode(),
            last_level: app.last_opponent(),
            turn_board: options.turn_board,
            square_numbers: options.square_numbers,
            sounds: options.sounds,
            saving: app.is_saving(),
            newcomer: app.is_newcomer(),
            statistics: Opponent::ALL
                .iter()
                .map(|&level| {
                    let Tally { wins, draws, losses } = app.statistics().against(level);
                    TallyView { level, wins, draws, losses }
                })
                .collect(),
            game: app.table().map(|saved| SavedGameView::of(saved, app.entry(), options)),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct TallyView {
    level: Opponent,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SavedGameView {
    /// Null with two players, as is `player`.
    level: Option<Opponent>,
    player: Option<Color>,
    counts: bool,
    /// Whether a person has moved.
    begun: bool,
    /// The number of the federation's opening that was drawn or chosen for it.
    opening: Option<u16>,
    bottom: Color,
    bot_to_move: bool,
    #[serde(flatten)]
    game: GameView,
}

impl SavedGameView {
    fn of(saved: &SavedGame, entry: Option<&MoveEntry>, options: Options) -> SavedGameView {
        SavedGameView {
            level: saved.opponent(),
            player: saved.player(),
            counts: saved.counts(),
            begun: saved.has_begun(),
            opening: saved.ballot().map(|opening| opening.number()),
            bottom: saved.bottom(options),
            bot_to_move: saved.bot_to_move(),
            game: GameView::of(saved.game(), entry),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    position: PositionView,
    first_to_move: Color,
    moves: Vec<String>,
    last: Option<MoveView>,
    /// The move being tapped. Null while the bot is to move.
    entry: Option<EntryView>,
    quiet_plies: u32,
    quiet_limit: Option<u32>,
    outcome: Option<OutcomeView>,
}

impl GameView {
    pub(crate) fn of(game: &Game, entry: Option<&MoveEntry>) -> GameView {
        let last = game.moves().iter().zip(game.positions()).next_back();
        GameView {
            position: PositionView::of(game.position()),
            first_to_move: game.start().turn(),
            moves: game.moves().iter().map(Move::to_string).collect(),
            last: last.map(|(&mv, &before)| MoveView::of(mv, before)),
            entry: entry.map(EntryView::of),
            quiet_plies: game.quiet_plies(),
            quiet_limit: game.draw_rules().quiet_limit(),
            outcome: game.outcome().map(OutcomeView::of),
        }
    }
}

/// A game as it stood after some of its plies.
#[derive(Debug, Serialize, Tsify)]
pub struct PastView {
    position: PositionView,
    last: Option<MoveView>,
}

impl PastView {
    pub(crate) fn of(game: &Game, plies: usize) -> Option<PastView> {
        let position = PositionView::of(*game.positions().get(plies)?);
        let last =
            plies.checked_sub(1).map(|ply| MoveView::of(game.moves()[ply], game.positions()[ply]));
        Some(PastView { position, last })
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct EntryView {
    selectable: SquareSet,
    route: Vec<Square>,
    targets: SquareSet,
    jumped: SquareSet,
}

impl EntryView {
    pub(crate) fn of(entry: &MoveEntry) -> EntryView {
        EntryView {
            selectable: entry.selectable(),
            route: entry.route().to_vec(),
            targets: entry.targets(),
            jumped: entry.jumped(),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct OutcomeView {
    /// Null for a draw.
    winner: Option<Color>,
    reason: Reason,
}

impl OutcomeView {
    pub(crate) fn of(outcome: Outcome) -> OutcomeView {
        OutcomeView { winner: outcome.winner(), reason: outcome.reason() }
    }
}

#[cfg(test)]
mod tests {
    use draughts_app::{MemoryStorage, NewGame};
    use serde_json::{Value, json};

    use super::*;

    fn game_after(fen: &str, mv: &str) -> Value {
        let mut app = App::open(MemoryStorage::default(), 1);
        app.start(NewGame::two_players().position(fen.parse().unwrap()));
        app.play(mv).unwrap();
        serde_json::to_value(AppView::of(&app)).unwrap()["game"].take()
    }

    #[test]
    fn captured_pieces_come_in_the_order_of_the_jumps() {
        let game = game_after("W:WK22:B10,11,18,19", "22x15x6x13x22");
        assert_eq!(game["last"]["captured"], json!([19, 11, 10, 18]));
        assert_eq!(game["outcome"], json!({"winner": "white", "reason": "no_pieces"}));
    }

    #[test]
    fn a_step_captures_nothing() {
        let game = game_after("W:W6:B12", "6-2");
        assert_eq!(
            game["last"],
            json!({
                "text": "6-2",
                "before": "W:W6:B12",
                "color": "white",
                "route": [6, 2],
                "captured": [],
                "crowns": true,
            })
        );
        assert_eq!(game["position"]["pieces"][1], "W");
    }
}
