//! Modes, colours, taps and statistics.

use std::collections::HashSet;

use draughts_app::{
    App, Gesture, MemoryStorage, Mode, NewGame, Refusal, SavedGame, Tally, Warning,
};
use draughts_bot::{Level, Strength};
use draughts_core::{Color, Game, Reason, Square, Tap, Violation};

use crate::device::{Device, game, play_a_ply};

const ONE_LOSS: Tally = Tally { wins: 0, draws: 0, losses: 1 };

#[test]
fn the_first_colour_is_random() {
    let white = (0..400).filter(|&entropy| {
        let mut app = App::open(MemoryStorage::default(), entropy);
        app.start(NewGame::against(Level::Easy));
        app.table().unwrap().player() == Some(Color::White)
    });
    // Four standard deviations of a fair coin.
    assert!((160..=240).contains(&white.count()));
}

#[test]
fn colours_alternate_across_reloads_levels_and_other_games() {
    let (device, mut colors) = (Device::default(), Vec::new());
    for &level in Level::ALL.iter().cycle().take(6) {
        let mut app = device.open();
        app.start(NewGame::against(level));
        let table = app.table().unwrap();
        assert_eq!(table.player(), Some(table.bottom(app.options())));
        assert_eq!(table.bot_to_move(), table.player() == Some(Color::Black));
        colors.push(table.player());
        play_a_ply(&mut app);
        play_a_ply(&mut app);
        app.start(NewGame::two_players());
        app.start(NewGame::against(level).position("B:W22:B1".parse().unwrap()));
    }
    assert!(colors.windows(2).all(|pair| pair[0] != pair[1]), "{colors:?}");
}

#[test]
fn a_game_left_unplayed_does_not_use_up_its_colour() {
    let mut app = Device::default().open();
    let colors = [(); 3].map(|()| {
        app.start(NewGame::against(Level::Easy));
        app.table().unwrap().player()
    });
    assert_eq!(colors, [colors[0]; 3]);
}

#[test]
fn the_board_turns_for_two_players_until_switched_off() {
    let device = Device::default();
    let mut app = device.open();
    app.start(NewGame::two_players());
    app.play("22-18").unwrap();
    assert_eq!(app.table().unwrap().bottom(app.options()), Color::Black);
    app.change_options(|options| options.turn_board = false);
    let app = device.open();
    assert_eq!(app.table().unwrap().bottom(app.options()), Color::White);
}

#[test]
fn a_capture_is_played_when_its_last_landing_is_tapped() {
    let mut app = Device::default().open();
    app.start(NewGame::against(Level::Easy).position("W:W22,32:B4,10,18".parse().unwrap()));
    let mut tap = |number| app.enter(&Gesture::Tap(Square::new(number).unwrap()));
    assert_eq!(tap(32), Err(Refusal::Rule(Violation::CaptureCompulsory)));
    assert_eq!(
        [tap(22), tap(22), tap(22), tap(13)],
        [Tap::Selected, Tap::Cancelled, Tap::Selected, Tap::Landed].map(Ok)
    );
    assert!(matches!(tap(6), Ok(Tap::Completed(_))));
    assert_eq!(tap(4), Err(Refusal::BotToMove));
    assert_eq!(app.play("4-8"), Err(Refusal::BotToMove));
    assert_eq!(game(&app).position().to_string(), "B:W6,32:B4");
}

#[test]
fn results_are_counted_for_the_player_at_the_level_played() {
    let (device, mut expected) = (Device::default(), Tally::default());
    for _ in 0..40 {
        let mut app = device.open();
        app.start(NewGame::against(Level::Easy));
        while game(&app).outcome().is_none() {
            play_a_ply(&mut app);
        }
        match game(&app).outcome().unwrap().winner() {
            None => expected.draws += 1,
            winner if winner == app.table().unwrap().player() => expected.wins += 1,
            _ => expected.losses += 1,
        }
    }
    assert!(expected.wins > 0 && expected.losses > 0, "{expected:?}");
    assert_eq!(device.open().statistics().against(Level::Easy), expected);
    assert_eq!(device.open().statistics().against(Level::Hard), Tally::default());
}

#[test]
fn giving_up_is_a_loss_only_once_the_player_has_moved() {
    let mut app = Device::default().open();
    for _ in Color::ALL {
        app.start(NewGame::against(Level::Medium));
        if app.table().unwrap().bot_to_move() {
            play_a_ply(&mut app);
        }
        assert_eq!(app.warning(Mode::Bot), None);
    }
    play_a_ply(&mut app);
    assert_eq!(app.warning(Mode::Bot), Some(Warning::CountsAsLoss));
    app.start(NewGame::two_players());
    assert_eq!(app.statistics().against(Level::Medium), Tally::default());
    app.start(NewGame::against(Level::Hard));
    assert_eq!(app.statistics().against(Level::Medium), ONE_LOSS);
}

#[test]
fn set_up_and_two_player_games_do_not_count() {
    let mut app = Device::default().open();
    app.start(NewGame::against(Level::Easy).position("W:W22:B18".parse().unwrap()));
    assert_eq!(app.warning(Mode::Bot), Some(Warning::Unfinished));
    assert_eq!(app.agree_draw(), Err(Refusal::BotDeclinesDraw));
    app.play("22x13").unwrap();
    app.start(NewGame::two_players());
    app.agree_draw().unwrap();
    assert_eq!(game(&app).outcome().unwrap().reason(), Reason::Agreement);
    assert_eq!(app.resign(), Err(Refusal::Rule(Violation::GameOver)));
    assert_eq!(app.statistics(), &Default::default());
}

#[test]
fn the_player_resigns_even_on_the_bots_turn_and_its_late_move_is_dropped() {
    let mut app = Device::default().open();
    app.start(NewGame::against(Level::Hard));
    if !app.table().unwrap().bot_to_move() {
        play_a_ply(&mut app);
    }
    let turn = app.table().unwrap().bot_turn().unwrap();
    app.resign().unwrap();
    assert_eq!(app.play_bot(&turn, turn.think().unwrap()), Err(Refusal::GameChanged));
    assert_eq!(app.statistics().against(Level::Hard), ONE_LOSS);
}

#[test]
fn a_move_given_whole_is_checked_and_saved_like_a_typed_one() {
    let device = Device::default();
    let mut app = device.open();
    app.start(NewGame::against(Level::Easy).position("W:W22:B1".parse().unwrap()));
    let mv = game(&app).parse_move("22-18").unwrap();
    let foreign = Game::new().parse_move("21-17").unwrap();
    assert!(app.play_move(foreign).is_err());
    app.play_move(mv).unwrap();
    let reply = game(&app).parse_move("1-5").unwrap();
    assert_eq!(app.play_move(reply), Err(Refusal::BotToMove));
    assert_eq!(game(&device.open()).moves(), [mv]);
}

#[test]
fn the_selection_is_shown_until_it_is_cancelled() {
    let (mut app, square) = (Device::default().open(), Square::new(22).unwrap());
    assert_eq!(app.enter(&Gesture::Tap(square)), Err(Refusal::NoGame));
    app.start(NewGame::two_players());
    app.enter(&Gesture::Tap(square)).unwrap();
    assert_eq!(app.entry().unwrap().route(), [square]);
    app.cancel();
    assert_eq!(app.entry().unwrap().route(), []);
}

#[test]
fn a_seed_fixes_the_colour_and_the_bots_moves_whatever_the_entropy() {
    let played = |seed, entropy| {
        let mut app = App::open(Device::default(), entropy);
        app.start(NewGame::against(Level::Easy).seed(seed));
        (0..12).for_each(|_| play_a_ply(&mut app));
        (app.table().unwrap().player(), game(&app).clone())
    };
    assert_eq!(played(1, 1), played(1, 2));
    assert!((2..10).any(|seed| played(seed, 1) != played(1, 1)));
}

#[test]
fn the_bot_draws_afresh_at_each_move_whatever_the_seed() {
    // The same position with the same choices, after more and more moves.
    for seed in [0, u64::MAX] {
        let mut history = Game::from_position("W:WK14:BK32".parse().unwrap());
        let mut choices = HashSet::new();
        for _ in 0..12 {
            let mut app = Device::default().open();
            let new_game = || NewGame::against(Level::Easy).opening(history.clone()).seed(seed);
            app.start(new_game());
            if !app.table().is_some_and(SavedGame::bot_to_move) {
                app.resign().unwrap();
                app.start(new_game());
            }
            choices.insert(app.table().unwrap().bot_turn().unwrap().think().unwrap());
            for text in ["14-10", "32-28", "10-14", "28-32"] {
                history.play(history.parse_move(text).unwrap()).unwrap();
            }
        }
        assert!(choices.len() > 1, "seed {seed}");
    }
}

#[test]
fn master_thinks_if_the_engine_is_there() {
    let mut app = Device::default().open();
    app.start(NewGame::against(Strength::One).position("W:W22:B1".parse().unwrap()));
    app.play("22-18").unwrap();
    let turn = app.table().unwrap().bot_turn().unwrap();
    assert_eq!(turn.opponent(), Strength::One.into());
    assert_eq!(turn.think().is_some(), cfg!(feature = "engine"));
}

#[test]
fn the_warning_says_what_a_new_game_costs() {
    assert!(Warning::CountsAsLoss.to_string().contains("counts as a loss"));
    assert!(Warning::Unfinished.to_string().contains("replaces"));
}
