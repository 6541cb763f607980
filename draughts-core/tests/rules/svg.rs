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

#[test]
fn the_board_fills_its_frame() {
    let svg = Diagram::new(position("W:W22:B1")).to_svg();
    assert!(svg.contains(r#"width="496" height="496" viewBox="0 0 496 496""#), "{svg}");
    assert!(svg.contains(r#"<rect x="8" y="8" width="480" height="480""#), "{svg}");
}

#[test]
fn a_number_stands_in_the_upper_left_corner_of_its_square() {
    // Square 32 begins at 428, 428. The text is 2 units in and 11 high.
    let numbers = lines_with(Diagram::new(position("W:W22:B1")).numbers(true), ">32<");
    assert!(numbers[0].starts_with(r#"<text x="430" y="439""#), "{numbers:?}");
}

#[test]
fn an_arrows_shaft_and_head_trail_behind_its_tip() {
    let position = position("W:WK22:B1");
    for (text, shaft_end, head) in [
        ("22-18", "170,290", "158,278 181,283 163,301"),
        ("22-19", "266,290", "278,278 255,283 273,301"),
        ("22-26", "170,386", "158,398 181,393 163,375"),
        ("22-27", "266,386", "278,398 255,393 273,375"),
    ] {
        let svg = Diagram::new(position).route(position.parse_move(text).unwrap()).to_svg();
        let arrow = format!(r#"points="218,338 {shaft_end}"/><polygon points="{head}"/>"#);
        assert!(svg.contains(&arrow), "{svg}");
    }
}
