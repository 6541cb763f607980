//! Openings, and the game as PDN.

use draughts_app::NewGame;
use draughts_bot::Level;
use draughts_pdn::Opening;

use crate::device::Device;

#[test]
fn a_game_from_an_opening_keeps_its_moves_and_name_across_a_reload() {
    let (device, opening) = (Device::default(), Opening::by_number(1).unwrap());
    device.open().start(NewGame::against(Level::Easy).opening(opening.game()));
    let app = device.open();
    let table = app.table().unwrap();
    assert_eq!((table.opening(), table.counts()), (Some(opening), false));
    let pdn = table.to_pdn();
    assert_eq!((pdn.tag("Opening"), pdn.tag("FEN")), (Some("FID 1"), None));
    assert!(pdn.to_string().ends_with("1. 21-17 9-13 2. 25-21 *\n"));
}

#[test]
fn the_export_has_the_position_the_players_and_the_result() {
    let mut app = Device::default().open();
    app.start(NewGame::against(Level::Easy).position("B:W22:B1".parse().unwrap()));
    app.resign().unwrap();
    let pdn = app.table().unwrap().to_pdn();
    let tags = ["FEN", "Black", "Result"].map(|name| pdn.tag(name).unwrap());
    assert_eq!(tags, ["B:W22:B1", "Player", "1-0"]);
    assert!(pdn.tag("White").unwrap().starts_with("Bot"));
    assert_eq!(pdn.tag("Opening"), None);
}
