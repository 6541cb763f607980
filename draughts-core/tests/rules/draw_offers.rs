//! How long an offer of a draw stands, and who may answer it.

use draughts_core::{
    Color::{Black, White},
    DrawOfferError::{GameOver, NoOffer, OfferedAlready},
    DrawOffers, Game, Reason,
};

use crate::play;

fn offered_by_white() -> (Game, DrawOffers) {
    let (mut game, mut offers) = (Game::new(), DrawOffers::new());
    offers.offer(&mut game, White).unwrap();
    (game, offers)
}

#[test]
fn an_offer_outlasts_its_maker_s_move_but_not_the_opponent_s() {
    let (mut game, mut offers) = offered_by_white();
    play(&mut game, "22-18");
    assert_eq!(offers.standing(&game), Some(White));
    for mv in ["12-16", "27-22"] {
        play(&mut game, mv);
        assert_eq!(offers.standing(&game), None);
        assert_eq!(offers.accept(&mut game, Black), Err(NoOffer));
    }
}

#[test]
fn only_the_opponent_answers_and_two_offers_make_a_draw() {
    let (mut game, mut offers) = offered_by_white();
    assert_eq!(offers.accept(&mut game, White), Err(NoOffer));
    assert_eq!(offers.decline(&game, White), Err(NoOffer));
    offers.offer(&mut game, White).unwrap();
    assert_eq!(game.outcome(), None);
    offers.offer(&mut game, Black).unwrap();
    assert_eq!(game.outcome().unwrap().reason(), Reason::Agreement);
}

#[test]
fn a_declined_offer_can_be_made_again_after_a_move() {
    let (mut game, mut offers) = offered_by_white();
    offers.decline(&game, Black).unwrap();
    assert_eq!(offers.accept(&mut game, Black), Err(NoOffer));
    assert_eq!(offers.offer(&mut game, White), Err(OfferedAlready));
    play(&mut game, "22-18");
    offers.offer(&mut game, White).unwrap();
    assert_eq!(offers.standing(&game), Some(White));
}

#[test]
fn an_offer_ends_with_the_game() {
    let (mut game, mut offers) = offered_by_white();
    game.resign(White).unwrap();
    assert_eq!(offers.standing(&game), None);
    assert_eq!(offers.accept(&mut game, Black), Err(GameOver));
    assert_eq!(offers.offer(&mut game, Black), Err(GameOver));
}

#[test]
fn an_offer_is_stored_as_its_side_and_its_plies() {
    let form = serde_json::json!({"draw_offer": "white", "offered_at": [0, null]});
    assert_eq!(serde_json::from_value::<DrawOffers>(form).unwrap(), offered_by_white().1);
}
