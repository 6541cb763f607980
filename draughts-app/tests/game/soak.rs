//! Whole games with reloads at random points, against a tally kept outside the app.

use std::collections::HashMap;

use draughts_app::{App, Gesture, Mode, NewGame, Options, SavedGame, Tally};
use draughts_bot::{Level, Opponent};
use draughts_core::{Color, Game, Tap};
use draughts_pdn::Opening;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::device::Device;

/// What one mode's save must hold.
struct Expected {
    game: Game,
    /// The bot, and the player's colour.
    seat: Option<(Opponent, Color)>,
    counts: bool,
    /// Whether the player's colour is theirs by turn, and not by a position's side to move.
    is_in_turn: bool,
    /// How many of its first moves were given, and not played.
    opening_plies: usize,
}

struct Player {
    random: Xoshiro256PlusPlus,
    device: Device,
    app: App<Device>,
    mode: Mode,
    games: HashMap<Mode, Expected>,
    tallies: HashMap<Opponent, Tally>,
    options: Options,
    last_color: Option<Color>,
}

impl Player {
    fn new(seed: u64) -> Player {
        let device = Device::default();
        Player {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            app: device.open(),
            device,
            mode: Mode::Bot,
            games: HashMap::new(),
            tallies: HashMap::new(),
            options: Options::default(),
            last_color: None,
        }
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.random.random_ratio(1, times)
    }

    fn in_hand(&mut self) -> &mut Expected {
        self.games.get_mut(&self.mode).unwrap()
    }

    fn reload(&mut self) {
        assert_eq!(self.app.take_notices(), []);
        self.app = self.device.open();
        assert_eq!((self.app.mode(), self.app.options()), (self.mode, self.options));
        for mode in [Mode::Bot, Mode::TwoPlayers] {
            let found = self
                .app
                .saved(mode)
                .map(|table| (table.game(), table.opponent().zip(table.player()), table.counts()));
            assert_eq!(found, self.games.get(&mode).map(|it| (&it.game, it.seat, it.counts)));
        }
        for &opponent in Opponent::ALL {
            let expected = self.tallies.get(&opponent).copied().unwrap_or_default();
            assert_eq!(self.app.statistics().against(opponent), expected);
        }
    }

    /// An unfinished game is lost if the player has moved in it. If not, they keep its colour.
    fn give_up(&mut self) {
        let unfinished = self.games.get(&self.mode).filter(|it| it.game.outcome().is_none());
        let Some(left @ &Expected { seat: Some((opponent, player)), .. }) = unfinished else {
            return;
        };
        let played = &left.game.positions()[left.opening_plies..];
        let has_moved = played.iter().rev().skip(1).any(|before| before.turn() == player);
        if has_moved && left.counts {
            self.tallies.entry(opponent).or_default().losses += 1;
        } else if !has_moved && left.is_in_turn {
            self.last_color = Some(!player);
        }
    }

    /// Gives up the game of a mode chosen at random, and starts another.
    fn start(&mut self) {
        self.mode = if self.one_in(4) { Mode::TwoPlayers } else { Mode::Bot };
        self.give_up();
        let level =
            Level::ALL[[0, 0, 0, 0, 0, 1, 1, 2][self.random.random_range(0..8u32) as usize]];
        let against_bot = self.mode == Mode::Bot;
        let new = if against_bot { NewGame::against(level) } else { NewGame::two_players() };
        let opening = Opening::by_lot(self.random.next_u64()).game();
        let (new, game, from_position) = match self.random.random_range(0..8u32) {
            0 => (new.position(opening.position()), Game::from_position(opening.position()), true),
            1 => (new.opening(opening.clone()), opening, false),
            _ => (new, Game::new(), false),
        };
        self.app.start(new);
        let seat = against_bot.then(|| {
            let tossed = self.app.table().and_then(SavedGame::player).unwrap();
            let player = match from_position {
                true => game.position().turn(),
                false => *self.last_color.insert(self.last_color.map_or(tossed, Color::other)),
            };
            (level.into(), player)
        });
        let counts = against_bot && game == Game::new();
        let (is_in_turn, opening_plies) = (!from_position, game.moves().len());
        self.games.insert(self.mode, Expected { game, seat, counts, is_in_turn, opening_plies });
    }

    fn play_a_ply(&mut self) {
        let moves = self.in_hand().game.legal_moves();
        let mut mv = moves[self.random.random_range(0..moves.len() as u32) as usize];
        if let Some(turn) = self.app.table().and_then(SavedGame::bot_turn) {
            mv = turn.think().unwrap();
            self.app.play_bot(&turn, mv).unwrap();
        } else if self.one_in(2) {
            // Of two routes with one effect, typing gives the first.
            mv = self.app.play(&mv.to_string()).unwrap();
        } else if self.one_in(20) {
            assert_eq!(self.app.enter(&Gesture::Tap(mv.from())), Ok(Tap::Selected));
            return self.reload();
        } else {
            let taps: Vec<_> =
                mv.route().map(|square| self.app.enter(&Gesture::Tap(square)).unwrap()).collect();
            assert_eq!(taps.last(), Some(&Tap::Completed(mv)));
        }
        self.in_hand().game.play(mv).unwrap();
    }

    /// Plays a game until it ends or is left.
    fn play_a_game(&mut self) {
        self.start();
        while self.in_hand().game.outcome().is_none() {
            let Expected { game, seat, .. } = self.games.get_mut(&self.mode).unwrap();
            match self.random.random_range(0..1_000u32) {
                0..3 => return,
                3..5 => {
                    game.resign(seat.map_or(game.position().turn(), |seat| seat.1)).unwrap();
                    self.app.resign().unwrap();
                }
                5..7 if seat.is_none() => {
                    game.agree_draw().unwrap();
                    self.app.agree_draw().unwrap();
                }
                7..10 => {
                    let options = &mut self.options;
                    (options.turn_board, options.square_numbers) = self.random.random();
                    self.app.change_options(|stored| *stored = *options);
                }
                10..15 => {
                    let other = if self.mode == Mode::Bot { Mode::TwoPlayers } else { Mode::Bot };
                    if self.games.get(&other).is_some_and(|it| it.game.outcome().is_none()) {
                        self.mode = other;
                        self.app.switch_to(other);
                    }
                }
                15..60 => self.reload(),
                _ => self.play_a_ply(),
            }
        }
        if let Expected { game, seat: Some((opponent, player)), counts: true, .. } =
            &self.games[&self.mode]
        {
            let tally = self.tallies.entry(*opponent).or_default();
            match game.outcome().unwrap().winner() {
                None => tally.draws += 1,
                Some(winner) if winner == *player => tally.wins += 1,
                Some(_) => tally.losses += 1,
            }
        }
    }
}

/// Each player has more games than the statistics remember by their ids.
fn soak(players: u64) {
    for seed in 0..players {
        let mut player = Player::new(seed);
        for _ in 0..250 {
            player.play_a_game();
            if player.one_in(2) {
                player.reload();
            }
        }
        player.reload();
    }
}

#[test]
fn nothing_is_lost_in_1_000_games() {
    soak(4);
}

#[test]
#[ignore = "takes minutes"]
fn nothing_is_lost_in_100_000_games() {
    soak(400);
}
