//! The text diagram.

use draughts_core::{Color, Diagram};

use crate::position;

fn diagram() -> Diagram {
    Diagram::new(position("W:WK1,22:B9,K31"))
}

fn lines(diagram: Diagram) -> Vec<String> {
    diagram.to_string().split('\n').map(str::to_owned).collect()
}

#[test]
fn white_sits_at_the_bottom_with_a_dark_corner_on_the_right() {
    let expected = [
        "| W   .   .   .   |",
        "|   .   .   .   . |",
        "| b   .   .   .   |",
        "|   .   .   .   . |",
        "| .   .   .   .   |",
        "|   .   w   .   . |",
        "| .   .   .   .   |",
        "|   .   .   B   . |",
    ];
    assert_eq!(lines(diagram()), expected);
}

#[test]
fn facing_black_turns_the_pieces_and_their_numbers() {
    let expected = [
        "| 32.     31B     30.     29.     |",
        "|     28.     27.     26.     25. |",
        "| 24.     23.     22w     21.     |",
        "|     20.     19.     18.     17. |",
        "| 16.     15.     14.     13.     |",
        "|     12.     11.     10.      9b |",
        "|  8.      7.      6.      5.     |",
        "|      4.      3.      2.      1W |",
    ];
    assert_eq!(lines(diagram().facing(Color::Black).numbers(true)), expected);
}
