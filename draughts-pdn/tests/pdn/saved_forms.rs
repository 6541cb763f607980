//! Files as people save them give the same games as a clean one.

use draughts_core::Color;
use draughts_pdn::{GameResult, PdnGame};

use crate::{fault, game, games, moves, read, utf16, windows_1252};

const CLEAN: &str = r#"[Event "Città, 5 €"]
[Result "1/2-1/2"]

1. 22-19 {più solida} 11-15 2. 19-14 10x19
3. 23x14 1/2-1/2

[Event "Forlì"]
[Result "1-0"]
[FEN "B:W21,22:B1,2"]

1... 1-5 2. 21-17 1-0
"#;

#[test]
fn the_clean_file_is_two_games() {
    let [first, second] = games(CLEAN).try_into().unwrap();
    assert_eq!(first.tag("Event"), Some("Città, 5 €"));
    assert_eq!(moves(&first), "22-19 11-15 19-14 10x19 23x14");
    assert_eq!(
        [first.result(), second.result()],
        [GameResult::Draw, GameResult::Win(Color::White)]
    );
    assert_eq!(second.final_position().to_string(), "B:W17,22:B2,5");
}

#[test]
fn any_encoding_with_any_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = CLEAN.replace('\n', line_end);
        assert_eq!(games(windows_1252(&text)), games(CLEAN));
        let marked = format!("\u{feff}{text}");
        assert_eq!([games(&text), games(&marked)], [games(CLEAN), games(CLEAN)]);
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(games(utf16(&marked, bytes)), games(CLEAN));
            assert!(fault(utf16(&text, bytes)).contains("UTF-16 with no byte-order mark"));
        }
    }
}

#[test]
fn files_joined_from_utf_16_and_utf_8_are_a_fault_that_says_so() {
    for text in [CLEAN, "[White \"Niccolò\"]\n1. 22-18 *\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let [bare, marked] = ["", "\u{feff}"].map(|it| utf16(&format!("{it}{text}"), bytes));
            let plain = text.as_bytes();
            for parts in [[&marked, plain], [plain, &marked], [plain, &bare]] {
                let mut faults = read(parts.concat()).into_iter().filter_map(Result::err);
                assert!(faults.any(|it| it.to_string().contains("UTF-16")), "{parts:?}");
            }
        }
    }
    assert_eq!(games(format!("{CLEAN}\0\0\0\0")).len(), 2);
}

#[test]
fn any_dash_links_two_squares() {
    for dash in ["\u{ad}", "\u{2011}", "–", "−", "\u{fe63}", "\u{ff0d}"] {
        for text in ["1. 22-19 11-15 1-0", "22-19, 11-15, patta"] {
            assert_eq!(game(text.replace('-', dash)), game(text));
        }
    }
}

#[test]
fn a_short_line_keeps_its_accents_and_signs() {
    let signs = "àèéìòùÀÈÉÌÒÙ°ªº½×«»€“”–".chars();
    for (one, other) in signs.clone().flat_map(|one| signs.clone().map(move |other| (one, other))) {
        for comment in [format!("Forl{one} {other}"), format!("{one} 3{other} a")] {
            let text = format!("1. 22-19 {{{comment}}} *");
            assert_eq!(game(windows_1252(&text)), game(&text));
        }
    }
}

#[test]
fn files_of_different_encodings_may_be_joined() {
    let joined = [windows_1252(CLEAN), format!("\u{feff}{CLEAN}\u{1a}").into()].concat();
    assert_eq!(games(joined), games(CLEAN.repeat(2)));
}

#[test]
fn any_typography_spelling_and_layout() {
    let changes: &[&[(&str, &str)]] = &[
        &[(" \"", " “"), ("\"]", "”]")],
        &[(". ", ".\u{a0}"), (" \"", "\u{a0}\"")],
        &[("-", "–")],
        &[("-", "—"), ("...", "…")],
        &[("-", "\u{2011}")],
        &[("x", "×")],
        &[("x", "X")],
        &[("x", "-")],
        &[("x", ":")],
        &[("1-5", "01- 5"), ("x", " x ")],
        &[(". ", ".")],
        &[("1...", "1. ...")],
        &[("Event", "EVENT"), ("Result", "result"), ("FEN", "Fen")],
        &[("\n\n", "\n")],
        &[("\n", " ")],
        &[(" 1-0\n", "")],
        &[(" 1-0\n", "\n"), (" 1/2-1/2\n", "\n")],
        &[("1-0", "2-0"), ("1/2-1/2", "1-1")],
        &[("1/2", "½")],
    ];
    for changes in changes {
        let text = changes.iter().fold(CLEAN.to_owned(), |text, (from, to)| {
            assert!(text.contains(from));
            text.replace(from, to)
        });
        assert_eq!(games(&text), games(CLEAN), "{text}");
    }
}

#[test]
fn a_word_processor_may_save_in_windows_1252() {
    let text = CLEAN.replace(" \"", " “").replace("\"]", "”]").replace('-', "–").replace('x', "×");
    assert_eq!(games(windows_1252(&text.replace("1/2", "½"))), games(CLEAN));
}

#[test]
fn a_title_is_a_note_and_no_game() {
    let content = |game: &PdnGame| (game.tags().to_vec(), crate::cases::outline(game));
    let clean: Vec<_> = games(CLEAN).iter().map(content).collect();
    for title in
        ["Torneo sociale", "2005", "1.", "......", "*** Partite ***", "Rossi-Bruni 1-0", "[bozza]"]
    {
        let titled = games(format!("{title}\n\n{CLEAN}"));
        assert_eq!(titled.iter().map(content).collect::<Vec<_>>(), clean, "{title}");
        assert_eq!(titled[0].remarks(), [title]);
    }
}

#[test]
fn games_with_no_tags_and_no_terminators_part_at_move_one() {
    let found: Vec<_> = games("1. 22-19 11-15\n1. 21-17 9-13\n").iter().map(moves).collect();
    assert_eq!(found, ["22-19 11-15", "21-17 9-13"]);
    assert_eq!(moves(&game("1. 22-19\n1. 11-15 (\n1. 11-14) *")), "22-19 11-15");
}

#[test]
fn games_of_tags_alone_part_where_the_tags_repeat() {
    assert_eq!(games("[FEN \"W:W22:B1\"]\n[FEN \"W:W23:B1\"]\n").len(), 2);
}

#[test]
fn italian_tag_names_stand_for_the_standard_ones() {
    let game = game("[Bianco \"Rossi\"]\n[NERO \"Bruni\"]\n[Risultato \"0-2\"]\n1. 21-17");
    assert_eq!([game.tag("White"), game.tag("Black")], [Some("Rossi"), Some("Bruni")]);
    assert_eq!(game.result(), GameResult::Win(Color::Black));
}

#[test]
fn a_tag_may_hold_bare_quotes_and_end_with_a_backslash() {
    let game = game(r#"[Event "Trofeo "Alba""] [Site "C:\dama\"] 1. 21-17 *"#);
    assert_eq!([game.tag("Event"), game.tag("Site")], [Some("Trofeo \"Alba\""), Some(r"C:\dama\")]);
}
