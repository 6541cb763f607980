//! The standard's reading grammar.

use draughts_pdn::Reader;

#[test]
fn any_variant_parses() {
    for text in [
        "[GameType \"20\"] 1. 32-28 19-23 2. 28x19 14x23 2-0",
        "1. c3-d4 f6e5 2. d4:f6:h8 *",
        "% a remark\n1. 22-19!? {text} $3 (1. 21-17 (1. 21-18)) 1... 11-15 (?) 1/2-1/2",
        "/FEN \"W:W45:B6\"/ 1. 45-40 *",
        "[Event \"a \\\"b\\\"\"]\n*",
    ] {
        let records: Vec<_> = Reader::strict(text.as_bytes()).map(Result::unwrap).collect();
        assert_eq!(records.len(), 1, "{text}");
        assert_eq!(records[0].text(), text);
    }
}

#[test]
fn a_fault_has_its_line_and_column() {
    for (text, line, column, cause) in [
        ("1. 22-19 {a {b} } *", 1, 17, "do not nest"),
        ("1. 22-19\n[Event \"B\"] *", 2, 1, "no terminator"),
        ("1. 22-19 11-15\n2. 1-0", 2, 1, "has no move"),
        ("1. 22-19 . 1-0", 1, 10, "is not a move"),
        ("1. 22–19 *", 1, 4, "is not a move"),
        ("[event \"A\"] *", 1, 1, "capital"),
        ("[Event “A”] *", 1, 1, "straight quotes"),
        ("[Event \"A \"B\"\"] *", 1, 1, "not closed"),
        ("Title\n1. 22-19 *", 1, 1, "is not a move"),
        ("{è}\r\n{è} 22-19 () *", 2, 12, "empty"),
        ("1. 22-19 (1. 21-17 *", 1, 10, "not closed"),
        ("1. 22-19 (1. 21-17 1-0) *", 1, 20, "result"),
        ("1. 22-19 ) *", 1, 10, "closes no variation"),
        ("1. 22-19 $ *", 1, 10, "glyph"),
        ("1. 22-19 ½-½", 1, 10, "is not a move"),
        ("", 1, 1, "no game"),
    ] {
        let fault = Reader::strict(text.as_bytes()).find_map(Result::err).unwrap();
        assert_eq!((fault.line(), fault.column()), (line, column), "{text}: {fault}");
        assert!(fault.to_string().contains(cause), "{text}: {fault}");
    }
}
