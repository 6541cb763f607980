use draughts_core::Reason;

use super::*;

const WHITE: Color = Color::White;
const BLACK: Color = Color::Black;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// A game with a second a move, in which each side has ten, and White's have run since 1,000 ms.
fn under_way() -> HostedGame {
    after_two_plies("9+1")
}

fn after_two_plies(control: &str) -> HostedGame {
    let invitation = Secret::new();
    let seats = Seats::ByInvitation(Invited::new(WHITE, &Secret::new(), &invitation));
    let clock = Clock::new(control.parse().unwrap());
    let mut hosted = HostedGame::new(Game::new(), Some(clock), Default::default(), seats, "");
    hosted.join(&invitation, &Secret::new(), Name::default()).unwrap();
    hosted.play(WHITE, 0, "22-18", None, ms(0)).unwrap();
    assert_eq!(hosted.deadline(), None);
    hosted.play(BLACK, 1, "12-16", None, ms(1_000)).unwrap();
    hosted
}

fn left(hosted: &HostedGame, now: u64) -> [u128; 2] {
    [WHITE, BLACK].map(|side| hosted.clock.as_ref().unwrap().remaining(side, ms(now)).as_millis())
}

#[test]
fn the_moves_before_the_clock_starts_count_towards_a_period() {
    let clock = after_two_plies("40/3600").clock.unwrap();
    assert_eq!([WHITE, BLACK].map(|side| clock.moves_to_go(side)), [Some(39); 2]);
}

#[test]
fn lag_is_given_back_up_to_the_bound_and_costs_the_opponent_nothing() {
    for (thought, white_left) in
        [(None, 8_000), (Some(2_800), 8_200), (Some(0), 8_500), (Some(9_000), 8_000)]
    {
        let mut hosted = under_way();
        hosted.play(WHITE, 2, "24-20", thought.map(ms), ms(4_000)).unwrap();
        assert_eq!(left(&hosted, 4_000), [white_left, 10_000]);
    }
}

#[test]
fn a_flag_waits_for_a_move_that_was_made_in_time() {
    let mut hosted = under_way();
    hosted.check_flag(ms(11_499));
    assert!(matches!(hosted.play(WHITE, 2, "24-20", None, ms(11_300)), Err(Refusal::GameOver)));
    hosted.clone().play(WHITE, 2, "24-20", Some(ms(9_900)), ms(11_300)).unwrap();
    assert!(hosted.clone().play(WHITE, 2, "24-20", Some(ms(0)), ms(11_500)).is_err());
    hosted.check_flag(ms(11_500));
    let outcome = hosted.game.outcome().unwrap();
    assert_eq!(
        (outcome.winner(), outcome.reason(), hosted.deadline()),
        (Some(BLACK), Reason::Time, None)
    );
}

#[test]
fn an_accepted_offer_stops_the_clock_and_a_repeated_one_changes_nothing() {
    let mut hosted = under_way();
    let version = hosted.version;
    for _ in 0..2 {
        hosted.draw(WHITE, DrawAction::Offer, ms(1_000)).unwrap();
        assert_eq!(hosted.version, version + 1);
    }
    hosted.play(WHITE, 2, "24-20", None, ms(1_000)).unwrap();
    hosted.draw(BLACK, DrawAction::Accept, ms(2_000)).unwrap();
    assert_eq!(hosted.game.outcome().unwrap().reason(), Reason::Agreement);
    assert_eq!(left(&hosted, 99_000)[1], 9_000);
}

#[test]
fn the_version_grows_with_a_guest_and_with_each_wish_for_a_rematch() {
    let invitation = Secret::new();
    let seats = Seats::ByInvitation(Invited::new(WHITE, &Secret::new(), &invitation));
    let mut hosted = HostedGame::new(Game::new(), None, Default::default(), seats, "");
    assert_eq!((hosted.open_seat(), hosted.version), (Some(BLACK), 0));
    hosted.join(&invitation, &Secret::new(), Name::default()).unwrap();
    assert_eq!((hosted.open_seat(), hosted.version), (None, 1));
    hosted.resign(WHITE, ms(0)).unwrap();
    for (side, version) in [(WHITE, 3), (WHITE, 3), (BLACK, 4)] {
        hosted.ask_rematch(side, "").unwrap();
        assert_eq!(hosted.version, version);
    }
}

#[test]
fn a_move_out_of_turn_is_told_whose_it_is_unless_the_game_is_over() {
    let mut hosted = under_way();
    let refusal = hosted.play(BLACK, 2, "24-20", None, ms(1_000));
    assert!(matches!(refusal, Err(Refusal::NotYourTurn(WHITE))));
    hosted.resign(WHITE, ms(1_000)).unwrap();
    assert!(matches!(hosted.play(BLACK, 2, "24-20", None, ms(1_000)), Err(Refusal::GameOver)));
}

#[test]
fn moves_that_the_players_chose_are_no_ballot_for_the_rematch() {
    let mut hosted = under_way();
    hosted.play(WHITE, 2, "26-22", None, ms(1_000)).unwrap();
    assert!(Opening::of(&hosted.game).is_some());
    hosted.resign(WHITE, ms(1_000)).unwrap();
    hosted.ask_rematch(WHITE, "").unwrap();
    assert_eq!(hosted.ask_rematch(BLACK, "").unwrap().unwrap().1.game.moves(), []);
}
