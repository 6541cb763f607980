//! `diagram`.

use crate::runner::run;

#[test]
fn text_faces_either_side() {
    assert!(run(&["diagram", "W:WK1:B9"], "").out.starts_with("| W "));
    assert!(run(&["diagram", "W:WK1:B9", "--flip", "--numbers"], "").out.ends_with("1W |\n"));
}

#[test]
fn svg_shows_a_legal_route_only() {
    let out = run(&["diagram", "--svg", "--move", "22-18", "--highlight", "22,18"], "").out;
    assert!(out.starts_with("<svg") && out.contains("<polyline") && out.ends_with("</svg>\n"));
    let illegal = run(&["diagram", "--svg", "--move", "22-17"], "");
    assert_eq!((illegal.code, &*illegal.out), (1, ""));
    assert_eq!(run(&["diagram", "--svg", "--highlight", "33"], "").code, 2);
}
