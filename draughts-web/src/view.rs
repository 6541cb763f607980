//! All that the page draws, as one value.

use draughts_app::{App, Mode, Options, Storage, Table, Tally};
use draughts_bot::Opponent;
use draughts_core::{Color, Game, Move, MoveEntry, Position, Reason, Square, SquareSet};
use serde::Serialize;

use crate::board_view::{MoveView, PositionView};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    mode: Mode,
    last_level: Opponent,
    turn_board: bool,
    square_numbers: bool,
    statistics: Vec<(Opponent, Tally)>,
    table: Option<TableView>,
}

impl View {
    pub(crate) fn of(app: &App<impl Storage>) -> View {
        let options = app.options();
        View {
            mode: app.mode(),
            last_level: app.last_opponent(),
            turn_board: options.turn_board,
            square_numbers: options.square_numbers,
            statistics: Opponent::ALL
                .iter()
                .map(|&at| (at, app.statistics().against(at)))
                .collect(),
            table: app.table().map(|table| TableView::of(table, app.entry(), options)),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TableView {
    level: Option<Opponent>,
    player: Option<Color>,
    counts: bool,
    opening: Option<u16>,
    bottom: Color,
    bot_to_move: bool,
    #[serde(flatten)]
    game: GameView,
}

impl TableView {
    fn of(table: &Table, entry: Option<&MoveEntry>, options: Options) -> TableView {
        TableView {
            level: table.opponent(),
            player: table.player(),
            counts: table.counts(),
            opening: table.opening().map(|opening| opening.number()),
            bottom: table.bottom(options),
            bot_to_move: table.bot_to_move(),
            game: GameView::of(table.game(), entry),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    position: PositionView,
    first_to_move: Color,
    moves: Vec<String>,
    last: Option<MoveView>,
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
            entry: entry.map(|entry| EntryView {
                selectable: entry.selectable(),
                route: entry.route().to_vec(),
                targets: entry.targets(),
                jumped: entry.jumped(),
            }),
            quiet_plies: game.quiet_plies(),
            quiet_limit: game.draw_rules().quiet_limit(),
            outcome: game
                .outcome()
                .map(|outcome| OutcomeView { winner: outcome.winner(), reason: outcome.reason() }),
        }
    }
}

#[derive(Serialize)]
struct EntryView {
    selectable: SquareSet,
    route: Vec<Square>,
    targets: SquareSet,
    jumped: SquareSet,
}

#[derive(Serialize)]
struct OutcomeView {
    winner: Option<Color>,
    reason: Reason,
}

/// A position with its legal moves, to illustrate a rule.
#[derive(Serialize)]
pub(crate) struct DiagramView {
    position: PositionView,
    moves: Vec<MoveView>,
}

impl DiagramView {
    pub(crate) fn of(position: Position) -> DiagramView {
        DiagramView {
            position: PositionView::of(position),
            moves: position.legal_moves().iter().map(|&mv| MoveView::of(mv, position)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use draughts_app::{MemoryStorage, NewGame};
    use serde_json::{Value, json};

    use super::*;

    fn table_after(fen: &str, mv: &str) -> Value {
        let mut app = App::open(MemoryStorage::default(), 1);
        app.start(NewGame::two_players().position(fen.parse().unwrap()));
        app.play(mv).unwrap();
        serde_json::to_value(View::of(&app)).unwrap()["table"].take()
    }

    #[test]
    fn captured_pieces_come_in_the_order_of_the_jumps() {
        let table = table_after("W:WK22:B10,11,18,19", "22x15x6x13x22");
        assert_eq!(table["last"]["captured"], json!([19, 11, 10, 18]));
        assert_eq!(table["outcome"], json!({"winner": "white", "reason": "no_pieces"}));
    }

    #[test]
    fn a_step_captures_nothing() {
        let table = table_after("W:W6:B12", "6-2");
        assert_eq!(
            table["last"],
            json!({
                "text": "6-2",
                "before": "W:W6:B12",
                "color": "white",
                "route": [6, 2],
                "captured": [],
                "crowns": true,
            })
        );
        assert_eq!(table["position"]["pieces"][1], "W");
    }
}
