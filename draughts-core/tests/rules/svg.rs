//! The SVG diagram. Squares are 60 units wide, inside a frame of 8.

use draughts_core::{Color, Diagram};

use crate::{position, square};

fn lines_with(diagram: Diagram, text: &str) -> Vec<String> {
    diagram.to_svg().lines().filter(|line| line.contains(text)).map(str::to_owned).collect()
}

#[test]
fn a_piece_stands_on_its_square_in_either_orientation() {
    let diagram = || Diagram::new(position("W:WK1:B9"));
    for (bottom, king, man) in [
        (Color::White, r#"cx="38" cy="38""#, r#"cx="38" cy="158""#),
        (Color::Black, r#"cx="458" cy="458""#, r#"cx="458" cy="338""#),
    ] {
        let pieces = lines_with(diagram().facing(bottom), r#"r="22""#);
        assert!(pieces.len() == 2 && pieces[0].contains(king) && pieces[1].contains(man));
    }
    assert_eq!(lines_with(diagram(), "<path").len(), 1, "one crown");
}

#[test]
fn numbers_and_highlights_are_drawn_on_request() {
    let diagram = || Diagram::new(position("W:W22:B1"));
    assert!(lines_with(diagram(), "<text").is_empty());
    let numbers = lines_with(diagram().numbers(true), "<text");
    assert!(numbers.len() == 32 && numbers[31].ends_with(">32</text>"));

    let plain = diagram().to_svg();
    let lit = diagram().highlight([square(32)].into_iter().collect()).to_svg();
    let changed: Vec<_> = lit.lines().filter(|line| !plain.contains(line)).collect();
    assert!(changed.len() == 1 && changed[0].starts_with(r#"<rect x="428" y="428""#));
}

#[test]
fn a_ring_passes_every_landing_and_points_at_its_start() {
    let position = position("W:WK22:B10,11,18,19");
    let ring = Diagram::new(position).route(position.parse_move("22x13x6x15x22").unwrap());
    let svg = ring.numbers(true).to_svg();
    assert!(svg.find("<polygon") < svg.find("<text"), "the route hides no number");
    assert!(svg.contains(r#"points="218,338 98,218 218,98 338,218 "#), "{svg}");
    assert!(svg.contains(r#"<polygon points="218,338 "#));
}
