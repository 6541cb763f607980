//! What the pieces are worth.

use draughts_bot::evaluate;

fn value(fen: &str) -> i32 {
    evaluate(&fen.parse().unwrap())
}

#[test]
fn a_man_is_worth_100_and_more_in_its_last_three_steps() {
    for (steps, worth) in (1..).zip([120, 110, 105, 100, 100, 100, 100]) {
        for square in 4 * steps + 1..=4 * steps + 4 {
            assert_eq!(value(&format!("W:W{square}:B")), worth);
            assert_eq!(value(&format!("B:W:B{}", 33 - square)), worth);
        }
    }
}

#[test]
fn a_king_is_worth_180_anywhere() {
    for square in 1..=32 {
        assert_eq!(value(&format!("W:WK{square}:B")), 180);
        assert_eq!(value(&format!("B:W:BK{square}")), 180);
    }
}

#[test]
fn the_balance_is_for_the_side_to_move() {
    assert_eq!(value("W:W21-32:B1-12"), 0);
    assert_eq!(value("W:W5,13,K30:B1,21"), 120 + 105 + 180 - 100 - 110);
    assert_eq!(value("B:W5,13,K30:B1,21"), 100 + 110 - 120 - 105 - 180);
}
