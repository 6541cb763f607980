//! The built-in puzzles, and files of them.

use std::collections::BTreeSet;

use draughts_puzzle::{Puzzle, Theme};

/// A file of version 1.
const SAMPLE: &str = r#"{"id":"one","fen":"W:W20,24:B11,12","solution":["20-15","11x20","24x15x8"],"grade":2,"theme":"capture-priority"}"#;

fn fault(file: impl AsRef<[u8]>) -> String {
    Puzzle::read_all(file.as_ref()).unwrap_err().to_string()
}

#[test]
fn there_are_a_thousand_with_fifty_in_each_grade_and_a_real_choice_in_all() {
    let puzzles = Puzzle::built_in();
    let keys = puzzles.iter().map(|it| it.position().key().min(it.position().flipped().key()));
    assert!(puzzles.len() >= 1_000 && BTreeSet::from_iter(keys).len() == puzzles.len());
    for grade in Puzzle::GRADES {
        assert!(puzzles.iter().filter(|it| it.grade() == grade).count() >= 50, "grade {grade}");
    }
    let is_one_move = |it: &&Puzzle| it.theme().is_for_beginners() && it.solution().len() == 1;
    assert!(puzzles.iter().filter(is_one_move).count() >= 200);
    for puzzle in puzzles {
        let (position, is_capture) = (puzzle.position(), puzzle.theme() == Theme::Capture);
        assert_eq!(position.must_capture(), is_capture, "{position}");
        assert!(position.count_legal_moves() >= if is_capture { 2 } else { 3 }, "{position}");
    }
}

#[test]
fn a_line_is_written_as_it_is_read() {
    let puzzle = Puzzle::read_all(SAMPLE.as_bytes()).unwrap().remove(0);
    assert_eq!((puzzle.id(), puzzle.grade(), puzzle.theme()), ("one", 2, Theme::CapturePriority));
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), SAMPLE);
}

#[test]
fn files_that_were_joined_or_saved_on_windows_read_like_clean_ones() {
    let other = SAMPLE.replace("\"one\"", "\"two\",\"note\":[1]");
    let file = format!("\u{feff}{SAMPLE}\r\n\r\n\u{feff}{other} \r\n{SAMPLE}");
    let puzzles = Puzzle::read_all(file.as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(puzzles.iter().map(Puzzle::id)), ["one", "two"]);
}

#[test]
fn a_fault_has_its_line_and_cause() {
    for (wrong, right, cause) in [
        ("11-14", "11x20", "a capture is compulsory"),
        ("", ",\"24x15x8\"", "ends with the solver's move"),
        ("B11,33", "B11,12", "bad FEN"),
        (":6,", ":2,", "a grade is from 1 to 5"),
        ("fork", "capture-priority", "unknown variant `fork`"),
        ("{\"version\":2,", "{", "needs a newer program"),
        ("\"\"", "\"one\"", "an id has 1 to 64 bytes"),
    ] {
        let said = fault(format!("{SAMPLE}\n\n{}", SAMPLE.replace(right, wrong)));
        assert!(said.starts_with("line 3: ") && said.contains(cause), "{said}");
    }
}

#[test]
fn reading_stops_at_its_limits() {
    assert_eq!(fault("[".repeat(70_000)), "line 1: it is longer than 64 kB");
    let endless = Puzzle::read_all(std::io::repeat(b'\n')).unwrap_err();
    assert_eq!(endless.line(), 1_000_001);
}

#[test]
fn a_theme_has_the_name_that_files_give_it() {
    for &theme in Theme::ALL {
        assert_eq!(serde_json::to_value(theme).unwrap(), theme.name());
    }
}
