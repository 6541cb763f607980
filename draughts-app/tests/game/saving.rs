//! Reloads, other windows, and storage that is damaged, full or blocked.

use draughts_app::{MAX_SAVE_BYTES, Mode, NewGame, Notice, Refusal, Tally};
use draughts_bot::Level;
use draughts_core::{Color, Reason};

use crate::device::{Device, game, play_a_ply};

fn with_a_loss() -> Device {
    let device = Device::default();
    let mut app = device.open();
    app.start(NewGame::against(Level::Easy));
    app.resign().unwrap();
    device
}

fn losses(device: &Device) -> u32 {
    device.open().statistics().against(Level::Easy).losses
}

#[test]
fn version_1_opens_whole() {
    let device = Device::default();
    device.put("settings", include_str!("../saves/v1/settings.json"));
    device.put("statistics", include_str!("../saves/v1/statistics.json"));
    device.put("bot-game", include_str!("../saves/v1/bot-game.json"));
    device.put("two-player-game", include_str!("../saves/v1/two-player-game.json"));
    let mut app = device.open();
    assert_eq!(app.take_notices(), []);
    assert_eq!((app.mode(), app.last_opponent()), (Mode::TwoPlayers, Level::Hard.into()));
    assert!(!app.options().turn_board && app.options().square_numbers);
    assert_eq!(app.statistics().against(Level::Hard), Tally { wins: 1, draws: 2, losses: 3 });
    assert_eq!(app.statistics().against_master(), Tally { wins: 0, draws: 4, losses: 5 });
    assert_eq!(game(&app).quiet_plies(), 2);
    assert_eq!(game(&app).outcome().unwrap().winner(), Some(Color::Black));
    let table = app.saved(Mode::Bot).unwrap();
    assert_eq!(
        (table.player(), table.game().moves().len(), table.counts()),
        (Some(Color::Black), 3, true)
    );
}

#[test]
fn reloading_after_every_ply_changes_nothing() {
    let (steady, reloaded) = (Device::default(), Device::default());
    let mut app = steady.open();
    app.start(NewGame::against(Level::Medium).seed(5));
    reloaded.open().start(NewGame::against(Level::Medium).seed(5));
    while game(&app).outcome().is_none() {
        play_a_ply(&mut app);
        play_a_ply(&mut reloaded.open());
        assert_eq!(game(&reloaded.open()), game(&app));
    }
    assert_eq!(
        reloaded.open().statistics().against(Level::Medium),
        app.statistics().against(Level::Medium)
    );
}

#[test]
fn the_draw_counter_survives_reloads() {
    let device = Device::default();
    device.open().start(NewGame::two_players().position("W:WK29:BK4".parse().unwrap()));
    for text in ["29-25", "4-8", "25-29", "8-4"].iter().cycle().take(60) {
        device.open().play(text).unwrap();
    }
    assert_eq!(game(&device.open()).outcome().unwrap().reason(), Reason::NoProgress);
}

#[test]
fn a_game_counts_once_wherever_the_saving_stops() {
    for writes in 0..4 {
        let device = Device::default();
        let mut app = device.open();
        app.start(NewGame::against(Level::Easy));
        device.allow_writes(Some(writes));
        app.resign().unwrap();
        device.allow_writes(None);
        assert_eq!(device.open().resign().is_ok(), writes == 0);
        assert_eq!(losses(&device), 1);
    }
}

#[test]
fn two_windows_keep_each_others_results_and_moves() {
    let device = Device::default();
    let (mut first, mut second) = (device.open(), device.open());
    first.start(NewGame::against(Level::Easy));
    first.resign().unwrap();
    second.start(NewGame::against(Level::Easy));
    second.resign().unwrap();
    assert_eq!(first.resign(), Err(Refusal::GameChanged));
    assert_eq!((losses(&device), first.statistics().against(Level::Easy).losses), (2, 2));
}

#[test]
fn unreadable_games_are_set_aside_and_the_statistics_stay() {
    let device = with_a_loss();
    let good = device.text("bot-game").unwrap();
    let illegal = good.replace("\"moves\":[]", "\"moves\":[\"22-17\"]");
    let nested = format!("{{\"version\":1,\"data\":{}", "[".repeat(100_000));
    let huge = good.clone() + &" ".repeat(MAX_SAVE_BYTES);
    let newer = "{\"version\":99,\"other\":true}";
    let bad = ["", &good[..good.len() / 2], &illegal, &nested, &huge, newer];
    for text in bad {
        device.put("bot-game", text);
        let mut app = device.open();
        let notices = app.take_notices();
        assert_eq!(matches!(notices[..], [Notice::Newer { .. }]), text == newer);
        assert_eq!(matches!(notices[..], [Notice::Damaged { .. }]), text != newer);
        assert_eq!((app.table(), app.statistics().against(Level::Easy).losses), (None, 1));
        app.start(NewGame::against(Level::Easy));
    }
    for (number, text) in (1..).zip(bad) {
        assert_eq!(device.text(&format!("bot-game-set-aside-{number}")).as_deref(), Some(text));
    }
}

#[test]
fn what_cannot_be_set_aside_is_not_overwritten() {
    let device = Device::default();
    device.put("two-player-game", "precious");
    device.allow_writes(Some(0));
    let mut app = device.open();
    app.start(NewGame::two_players());
    assert_eq!(device.text("two-player-game").as_deref(), Some("precious"));
    device.allow_writes(None);
    app.play("22-18").unwrap();
    assert_eq!(device.text("two-player-game-set-aside-1").as_deref(), Some("precious"));
    assert_eq!(game(&device.open()).moves().len(), 1);
}

#[test]
fn full_storage_gives_one_notice_and_catches_up_later() {
    let device = with_a_loss();
    let mut app = device.open();
    device.allow_writes(Some(0));
    for _ in 0..2 {
        app.start(NewGame::against(Level::Easy));
        app.resign().unwrap();
    }
    assert!(matches!(app.take_notices()[..], [Notice::NotSaved(_)]));
    device.allow_writes(None);
    app.refresh();
    assert_eq!(losses(&device), 3);
}

#[test]
fn results_from_a_blocked_spell_are_added_to_the_stored_ones() {
    let device = with_a_loss();
    device.0.borrow_mut().unreadable = true;
    let mut app = device.open();
    app.start(NewGame::against(Level::Easy));
    app.resign().unwrap();
    device.0.borrow_mut().unreadable = false;
    app.refresh();
    assert_eq!(losses(&device), 2);
}

#[test]
fn a_save_of_four_megabytes_with_a_byte_order_mark_is_read() {
    let device = with_a_loss();
    let text = format!("\u{feff}{}", device.text("statistics").unwrap());
    device.put("statistics", &(text.clone() + &" ".repeat(4 * 1024 * 1024 - text.len())));
    assert_eq!(device.open().take_notices(), []);
}

#[test]
fn a_save_that_vanishes_is_written_again() {
    let device = with_a_loss();
    let mut app = device.open();
    device.0.borrow_mut().records = Default::default();
    assert!(!app.refresh());
    assert_eq!((losses(&device), device.open().table()), (1, app.table()));
}

#[test]
fn a_second_failure_is_told_only_once_everything_was_saved_in_between() {
    // A new game against the bot, after one given up, changes three saves.
    for writes in 0..=3 {
        let device = Device::default();
        let mut app = device.open();
        app.start(NewGame::against(Level::Easy));
        device.allow_writes(Some(0));
        app.resign().unwrap();
        app.start(NewGame::against(Level::Hard));
        assert_eq!(app.take_notices().len(), 1);
        device.allow_writes(Some(writes));
        app.refresh();
        app.start(NewGame::two_players());
        assert_eq!(app.take_notices().len(), usize::from(writes == 3), "{writes} writes");
    }
}
