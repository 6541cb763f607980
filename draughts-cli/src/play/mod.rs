//! `draughts play`: the game in the terminal, a face on `draughts-app`.

mod dialogue;
mod screen;

use draughts_app::{App, MemoryStorage, Mode, Storage};
use draughts_pdn::OpeningTable;

use self::dialogue::Dialogue;
use crate::{home::Home, input, language::LanguageFlag, openings, player, rules::Rules};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The bot to play against; Master has three strengths [default: the last one played, or medium]
    #[arg(long, ignore_case = true, value_parser = player::level_names())]
    level: Option<String>,
    /// Two people play each other
    #[arg(long, conflicts_with = "level")]
    two_players: bool,
    /// Start from this position, as the side to move. The game is not saved or counted
    #[arg(long)]
    fen: Option<String>,
    /// Start from one of the federation's openings: its number, or `random`. The game is not counted
    #[arg(long, value_name = "N", conflicts_with = "fen", value_parser = openings::Choice::parse)]
    opening: Option<openings::Choice>,
    /// Start from an opening drawn from this table of the federation's: A, B, C or D. The game is not counted
    #[arg(long, value_name = "LETTER", conflicts_with_all = ["fen", "opening"])]
    opening_table: Option<OpeningTable>,
    /// Start a new game even if an unfinished one is saved
    #[arg(long)]
    new: bool,
    /// Makes a new game's bot, and the first game's colour, repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    language: LanguageFlag,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    input::check_apart("-".as_ref())?;
    let set_up = arguments.fen.as_deref().map(|fen| input::game(Some(fen))).transpose()?;
    let storage: Box<dyn Storage> =
        if set_up.is_some() { Box::new(MemoryStorage::default()) } else { Box::new(Home::find()) };
    let mut app = App::open(storage, rand::random());
    app.switch_to(if arguments.two_players { Mode::TwoPlayers } else { Mode::Bot });

    let level = arguments.level.as_ref().map(|name| player::opponent(name, app.last_opponent()));
    let level = level.transpose()?;
    let unfinished = app.table().filter(|table| table.game().outcome().is_none());
    let resumable = unfinished.is_some();
    let other_level =
        unfinished.is_some_and(|table| level.is_some_and(|level| table.opponent() != Some(level)));
    let rules = arguments.rules.given();
    let other_rules =
        unfinished.is_some_and(|table| rules.is_some_and(|it| table.game().draw_rules() != it));
    let warned = unfinished.is_some_and(|table| table.warning().is_some());

    let mut dialogue = Dialogue::new(
        app,
        set_up.is_none(),
        arguments.seed,
        rules,
        arguments.language.for_dialogue(),
    );
    let mut new = dialogue.new_game(level);
    if let Some(read) = set_up {
        new = new.play_on(&read);
    }
    if let Some(choice) = arguments.opening {
        new = new.opening(choice.opening(None, arguments.seed).game());
    }
    if arguments.opening_table.is_some() {
        new = new.ballot(arguments.opening_table);
    }
    // Another level or rule alone costs a game only if the player can be asked about it.
    let replace = arguments.new
        || arguments.opening.is_some()
        || arguments.opening_table.is_some()
        || ((other_level || other_rules) && (!warned || dialogue.terminal.can_ask()));
    let started = (!resumable || replace) && dialogue.start(new)?;
    if !started {
        dialogue.terminal.tell("terminal-resuming", &[])?;
        if other_rules {
            dialogue.terminal.tell("terminal-keeps-rules", &[])?;
        }
    }
    dialogue.run()
}
