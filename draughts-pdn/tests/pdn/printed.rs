//! Games as books print them.

use draughts_pdn::{PdnGame, Query, Reader};

use crate::{cases::outline, fault, game, games, moves, read, utf16, windows_1252};

const SIX: &str = "22-18 11-14 18x11 6x15 23-20 10-13";

/// Fails once, with every text that a view of its one game does not give as expected.
#[track_caller]
fn hold<'a>(view: fn(&PdnGame) -> String, rows: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let mut wrong = String::new();
    for (text, expected) in rows {
        let found =
            read(text).into_iter().map(|it| it.map_or_else(|it| it.to_string(), |it| view(&it)));
        let found = found.collect::<Vec<_>>().join(" | ");
        if found != expected {
            wrong += &format!("\n{text:?}\n  gives {found}\n  not   {expected}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn tree(game: &PdnGame) -> String {
    outline(game)
}

#[test]
fn any_punctuation_and_numbering() {
    let texts = [
        "22-18,11-14;18x11,6x15;23-20,10-13",
        "22-18. 11-14. 18x11. 6x15. 23-20. 10-13.",
        "22-18,\n11-14\n18x11\n6x15\n23-20\n10-13",
        "22-18 - 11-14; 18x11 – 6x15; 23-20 - 10-13",
        "1)22-18 11-14 2)18x11 6x15 3) 23 - 20, 10 - 13",
        "1) 22-18\n1) ... 11-14\n2) 18x11\n2)… 6x15\n3) 23-20\n3) - - - 10-13",
        "1 - 22-18 11-14\n2 - 18x11 6x15\n3 - 23-20 10-13",
        "1: 22-18 11-14 2: 18x11 6x15 3: 23-20 10-13",
        "1 22 - 18 11 - 14 2 18 x 11 6 x 15 3 23 - 20 10 - 13",
        "1\t22-18\t11-14\n2\t18x11\t6x15\n3\t23-20\t10-13",
        "| 1 | 22-18 | 11-14 |\n| 2 | 18x11 | 6x15 |\n| 3 | 23-20 | 10-13 |",
        "Bianco Nero\n1. 22-18 11-14    3. 23-20 10-13\n2. 18x11 6x15",
        "1) 22-18 11-14    3) 23-20 10-13 patta\n2) 18x11 6x15\n",
        "22-18, 11-14; 18x11,\n\n12\n\n6x15; 23-\n20, 10-13",
        "22-18 11-14 X 6x15 23-20 10-13",
        "1° 22-18 11-14\n2° 18x11 6x15\n3° 23-20 10-13",
        "1. 22-18 11-14 *    3. 23-20 10-13 1-0\n2. 18x11 6x15",
        "1 22-18 11-14    3 23-20 10-13\n2 X 6x15",
        "B. 22-18 N. 11-14\nB. 18x11 N. 6x15\nB: 23-20 N: 10-13",
        "(1) 22-18 11-14\n(2) 18x11 6x15 (3) 23-20 10-13",
        "Bianco: 22-18\nNero: 11-14\nBianco: 18x11\nNero: 6x15 23-20 10-13patta",
        "1. 22-18 11-14 2. X 6x15 3. 23-20 10-13",
        "22 - 18 11 - 14 X 6 x 15 23 - 20 10 - 13",
        "22-18, 11-14, x, 6x15, 23-20, 10-13 ecc.",
        "22-18, 11-14; 18x11*, 6x15 *; 23-20, 10-13...",
        "22-18 * 11-14 18x11 * 6x15 23-20 10-13",
        "22-18, 11-14; 18x11, 6x15 * 23-20, 10-13",
        "1. 22-18 11-14 2. 18x11 * 6x15 *\n3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 * {unica} 3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 * forzata 3. 23-20 10-13",
        "[Event \"A\"]\n1. 22-18 11-14 2. 18x11 6x15 * 3. 23-20 10-13 *",
    ];
    hold(moves, texts.map(|text| (text, SIX)));
}

#[test]
fn any_encoding() {
    let text = "Città\r\n22–18, 11–14 (a); 18×11 ±\r\n\r\n(a) Più solida.\r\n";
    assert_eq!(tree(&game(text)), "22-18 11-14 <Più solida.> 18x11 #16");
    assert_eq!(game(windows_1252(text)), game(text));
    assert_eq!(game(utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)), game(text));
}

#[test]
fn legality_settles_a_lone_x() {
    hold(
        moves,
        [
            ("22-18 11-14 X X 23-20 15-19", "22-18 11-14 18x11 6x15 23-20 15-19"),
            ("22-18 11-14 X X 23-20 14-19", "22-18 11-14 18x11 7x14 23-20 14-19"),
            ("22-18, X", "1:8: game 1: X stands for a capture, but there is none"),
        ],
    );
    let exchange = "Bianco: pedine 22, 27, 31 - Nero: pedine 4, 13. 22-18, X, 4-8";
    assert_eq!(moves(&game(exchange)), "22-18 13x22 27x18 4-8");
}

#[test]
fn notes_become_comments_on_their_moves() {
    let noted = "22-18 11-14 <Anche 10-14.> 18x11 <Obbligata.> 6x15";
    let texts = [
        "22-18, 11-14 (a); 18x11 (b), 6x15.\n(a) Anche 10-14.\n(b) Obbligata.",
        "22-18, 11-14 a); 18x11 b), 6x15.\n\na) Anche\n10-14.\n\nb) Obbligata.",
        "22-18, 11-14a; 18x11b, 6x15.\na. Anche 10-14.\nb: Obbligata.",
        "22-18 11-14 A 18x11 B 6x15\nA - Anche 10-14.\nB - Obbligata.",
        "22-18 11-14 (1) 18x11 (2) 6x15\n1) Anche 10-14.\n2) Obbligata.",
        "22-18 11-14 [1] 18x11 [2] 6x15\n[1] Anche 10-14. [2] Obbligata.",
        "22-18 11-14\n(a) 18x11 (b) 6x15. (b) Obbligata. (a) Anche 10-14.",
        "1. 22-18 11-14 (a)\nNota a: Anche 10-14.\n2. 18x11 (a) 6x15\nNota (a) Obbligata.",
    ];
    hold(tree, texts.map(|text| (text, noted)));
    hold(
        tree,
        [
            ("22-18 (a), 11-14", "22-18 <(a)> 11-14"),
            ("22-18, 11-14.\n(c) Senza richiamo.", "22-18 11-14 <(c) Senza richiamo.>"),
            (
                "22-18 (a) 1-0\n(a) Se 21-17, 9-13 e patta.",
                "22-18 <Se 21-17, 9-13 e patta.> [21-17 9-13]",
            ),
        ],
    );
}

#[test]
fn brackets_hold_side_lines_and_words() {
    hold(
        tree,
        [
            ("22-18 (la migliore), 11-14", "22-18 <la migliore> 11-14"),
            ("22-18 [o 21-17, 9-13] 11-14", "22-18 [<o> 21-17 9-13] 11-14"),
            ("22-18 (se 11-14, X) 10-13", "22-18 [<se> 11-14 18x11] 10-13"),
            ("22-18, (se 21-17 segue 9-13) 11-14", "22-18 [<se> 21-17 <segue> 9-13] 11-14"),
            (
                "22-18, (se 21-17, 9-13; se 23-19, 11-15)",
                "22-18 [<se> 21-17 9-13] [<se> 23-19 11-15]",
            ),
            ("22-18, (21-17 (o 24-20) 9-13!)", "22-18 [21-17 [<o> 24-20] 9-13!]"),
            ("22-18 (idea 27-22) 11-14", "22-18 <idea 27-22> 11-14"),
            ("1) 22-18 (se 1) 21-17, 9-13, 2) 25-21) 11-14", "22-18 [<se> 21-17 9-13 25-21] 11-14"),
            ("1) 22-18 (mira alla casa 14) 11-14", "22-18 <mira alla casa 14> 11-14"),
        ],
    );
    assert!(fault("22-18, (21-17, 9-14) 11-14").contains("9-14 is not legal"));
}

#[test]
fn signs_and_marks() {
    hold(
        tree,
        [
            (
                "22-18 += 11-14 =+ 18x11 ∓ 6x15 –+ 23-20+/- 10-13=",
                "22-18 #14 11-14 #15 18x11 #17 6x15 #19 23-20 #16 10-13 #10",
            ),
            ("1. 22-18 {a} $1 !? 11-14 (a) ?", "22-18!? <a> #1 11-14? <(a)>"),
            ("22-18 bella! 11-14, 18x11 * e vince", "22-18 <bella!> 11-14 18x11 #7 <e vince>"),
        ],
    );
}

#[test]
fn a_move_in_prose_is_played_only_if_it_is_the_games() {
    let texts = [
        "1. 22-18 11-14 2. 18x11 6x15 Si poteva giocare anche 7x14. 3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 Ora il Bianco ha 23-19 3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15\nSe 2... 7x14 3. 23-19\n3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15\nSi vede spesso 3. 23-19 10-13 4. 19-14.\n3. 23-20 10-13",
        "1. 22-18 la migliore 11-14 2. 18x11 anche qui 6x15 3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 3. 23-20 10-13 Qui la teoria indica 21-17.",
        "1. 22-18 11-14 2. 18x11 6x15 3. 23-20 10-13. 21-17 sarebbe ora un errore.",
        "1. 22-18 11-14 2. 18x11 6x15\nMeglio era cambiare\n3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 3. 23-20\nUna mossa non comune.\n3... 10-13 non c'è altro.",
        "22-18 11-14 18x11 6x15 e ora non 21-17 ma 23-20 10-13",
        "22-18, 11-14 e il Bianco prende 18x11, 6x15; 23-20, 10-13",
        "22-18, 11-14; 18x11, 6x15. Meglio 7x14, 23-19. 23-20, 10-13",
        "22-18, 11-14; 18x11, 6x15; 23-20, 10-13 minacciando, dopo 21-17, 13-18.",
        "22-18, 11-14; 18x11, 6x15; 23-20, 10-13. Se 21-17 segue 13-18.",
        "22-18, 11-14; 18x11, 6x15; 23-20, 10-13 e il Bianco vince con 21-17.",
        "22-18, 11-14; 18x11, 6x15; 23-20, 10-13 patta.\nLa svolta fu 7x14, 23-19, 14x23, 28x19.",
        "Apertura 22-18 11-14\n\n1. 22-18 11-14 2. 18x11 6x15 3. 23-20 10-13",
        "22-18 mossa interessante\n11-14; 18x11, 6x15; 23-20, 10-13",
        "Girone 12-3\n22-18 11-14 18x11 6x15\n\n23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15\nIl Bianco risponde con\n3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 Non resta che 3. 23-20 10-13 1-0",
        "1. 22-18 11-14 2. 18x11 6x15 3. 23-20\nMossa interessante\n3... 10-13",
        "22-18, 11-14. La partita proseguì con 18x11, 6x15; 23-20, 10-13 e il Nero vince.",
        "1. 22-18 11-14\nIl Bianco ha una pedina in 18, il Nero in 14.\n2. 18x11 6x15 3. 23-20 10-13",
        "1. 22-18 11-14 2. 18x11 6x15 3. 23-20 10-13\n21-17 è un errore.",
        "22-18, 11-14 nel 50 % dei casi; 18x11, 6x15; 23-20, 10-13. Vedi pagg. 21-17.",
        "Roma, 12-03-2005\nore 9:30\n22-18, 11-14; 18x11, 6x15; 23-20, 10-13",
        "Il Bianco gioca 22-18, il Nero 11-14; 18x11, 6x15 con un cambio 1x1; 23-20, 10-13",
        "Bianco 22-18, Nero 11-14\nBianco 18x11, Nero 6x15\nBianco 23-20, Nero 10-13",
        "Partita con variante\n22-18, 11-14; 18x11, 6x15; 23-20, 10-13",
        "X Trofeo (girone A-1, 12-03-05\nPartita 1\n22-18, 11-14; 18x11, 6x15; 23-20, 10-13",
        "22-18, 11-14; 18x11, 6x15 con la pedina in 15. 23-20, 10-13",
        "1) 22-18, 11-14, 2) 18x11, 6x15 a), 3) 23-20, 10-13, … e finì nel 1978.\n\n\
         Alla 2° mossa, nota a) anziché 6x15 con 7x14 si avrebbe il seguito: 3) 23-19 14x23",
    ];
    hold(moves, texts.map(|text| (text, SIX)));
    let kept = "22-18 11-14 <Anche 10-14, 18-13 è buona.> [10-14 18-13] 18x11 <ecc.>";
    assert_eq!(tree(&game("1. 22-18 11-14 Anche 10-14, 18-13 è buona. 2. 18x11, ecc.")), kept);
}

#[test]
fn what_the_text_leaves_open_is_a_fault_that_shows_both_readings() {
    let message = fault("22-18, 11-14; 18x11, X; 23-20");
    assert_eq!(message, "1:22: game 1: the text has two readings: 6x15, or 7x14");
    let message = fault("21-17, 9-13. Ecco 24-20, 12-16. Ecco 24-20, 12-15. Ecco 28-24, 8-12.");
    assert!(message.ends_with("two readings: 12-16 28-24 8-12, or 12-15 28-24 8-12"), "{message}");
}

#[test]
fn a_slip_is_a_fault_at_its_own_place() {
    for (text, place, cause) in [
        ("22-18, l0-14; 18x11", "1:8", "\"l0-14\""),
        ("22-18, 10-1O", "1:8", "\"10-1O\""),
        ("22-18, 10-14a", "1:13", "\"a\""),
        ("22-18, 10-", "1:8", "\"10-\""),
        ("22-18, 1014", "1:8", "\"1014\""),
        ("22-18, 10 14", "1:8", "\"10\""),
        ("22-18, 10.14", "1:8", "\"10.14\""),
        ("22-18, 10/14", "1:8", "\"10/14\""),
        ("22-18, 10-144", "1:8", "\"10-144\""),
        ("22-18, 11-14 e poi l8x11 e vince", "1:20", "\"l8x11\""),
        ("22-18 (se 2l-17) 11-14", "1:11", "\"2l-17\""),
        ("22-18 (a) 11-14\n(a) Anche 2l-17.", "2:11", "\"2l-17\""),
        ("Partita\n2Z-18, 11-14; 18x11", "2:1", "\"2Z-18\""),
        ("22-18, 11-14; 18x11, 6x16", "1:22", "6x16 is not legal"),
        ("22-18, 11-14 buona 18x11, 6x16; 23-20", "1:27", "6x16 is not legal"),
        ("22-18, 11-14; 18x11, 6x15. Ottima. 23-21, 10-13.", "1:36", "23-21 is not legal"),
        ("1. 22-18 buona 11-13 2. 18x11 6x15", "1:16", "11-13 is not legal"),
        ("1. 22-18 bella 1... 11-13 2. 18x11", "1:21", "11-13 is not legal"),
        ("22-18 * unica 11-14, 18x12, 6x15", "1:22", "18x12 is not legal"),
        ("22-18 11-14 X 7x15", "1:15", "7x15 is not legal"),
        ("Bianco: pedine 22, 33 - Nero: pedina 1. 22-18", "1:1", "33 is outside"),
    ] {
        let message = fault(text);
        assert!(
            message.starts_with(&format!("{place}:")) && message.contains(cause),
            "{text}: {message}"
        );
    }
}

#[test]
fn verdicts() {
    let rows = [
        ("1-0", "il Bianco vince.|B.V.|B. V.|Bv|e vince il Bianco|Il Nero abbandona."),
        ("1-0", "; (2-0)|\n\nIL BIANCO VINCE|il Nero non ha difesa e perde|\nRisultato: 1-0"),
        (
            "1-0",
            "e il B. vince.|. Il N. abb.|Il Nero ha perso.|. Il Bianco, dopo l'errore del Nero, vince.",
        ),
        (
            "1-0",
            "e il Nero, ormai senza speranze, abbandona|\nRisultato finale: 2-0|I bianchi vincono",
        ),
        (
            "0-1",
            ". Sembra patta, ma il Nero vince.|e il Bianco, sotto l'attacco del Nero, abbandona.",
        ),
        ("1-0", ". Vittoria meritata del Bianco.|. Il Nero abbandona pochi istanti dopo."),
        ("0-1", ". Successo del Nero.|. La partita si chiude a favore del Nero."),
        ("1/2-1/2", ". Si decreta il pareggio dopo il conteggio delle mosse.|e finisce in parità"),
        ("*", ". Il Bianco abbandona il centro.|e il Nero abbandona ogni prudenza"),
        ("1/2-1/2", ". Patta. Nel match Rossi conduce 2-0.|e si accordano per la patta"),
        (
            "*",
            "con pari possibilità|. La patta è lontana|il Bianco perde subito una pedina|il Bianco perde terreno",
        ),
        ("*", ". Come vince il Bianco?|.\nOra 21-17? perde subito."),
        ("0-1", "N.V.|nv|e vince.|abbandona|con la vittoria del Nero|il Bianco perde la partita"),
        ("1/2-1/2", "patta|e pari.|Partita patta.|½-½|0,5 – 0,5|(patta)|1 - 1"),
        (
            "*",
            "ecc.|il Nero vince un pezzo|il Bianco non vince|il Nero propone patta|con gioco pari",
        ),
        (
            "*",
            "se 21-17 il Nero vince|il Nero vincerebbe|(se 10-14, 21-17 BV)|il Bianco perde il tempo",
        ),
    ];
    for (result, endings) in rows {
        let texts = Vec::from_iter(endings.split('|').map(|it| format!("{SIX} {it}")));
        hold(|game| game.result().to_string(), texts.iter().map(|text| (&**text, result)));
    }
    assert_eq!(
        game("1. 22-18 11-14    4. 20x11\n2. 18x11 6x15    BV\n3. 23-20 10-13")
            .result()
            .to_string(),
        "1-0"
    );
    let columns = "1. 22-18 11-14    3. 23-20 10-13\n2. 18x11 6x15     patta";
    assert_eq!(tree(&game(columns)), format!("{SIX} <patta>"));
    assert_eq!(game("1. 22-18 e il Bianco vince? 1... 11-14").result().to_string(), "*");
    assert!(fault("[Result \"1-0\"] 22-18, 11-14; 0-1").contains("both as 1-0 and as 0-1"));
}

#[test]
fn a_position_in_words_is_the_start() {
    let pieces = "Bianco: pedine 22, 23; dama 14 - Nero: pedine 1, 2; dama 8";
    let view = |game: &PdnGame| format!("{} {}", game.start(), moves(game));
    for (text, expected) in [
        (format!("{pieces}\n1. 22-18"), "W 22-18"),
        (format!("Il Nero muove e vince\n{pieces}\nSoluzione: 8-12, 22-18"), "B 8-12 22-18"),
        (format!("Muove il Nero. {pieces}. 1.8-12 2.22-18 1-5"), "B 8-12 22-18 1-5"),
        (format!("{pieces}\n1... 8-12 2. 22-18"), "B 8-12 22-18"),
        (format!("{pieces}. Il Bianco muove e vince con 22-18, 8-12; 23-20"), "W 22-18 8-12 23-20"),
        (format!("[Event \"A\"]\n{pieces}\nMossa al Nero\n8-12 *"), "B 8-12"),
        (format!("{pieces}\n1. 22-18 8-12 BV\n1. 14-19 è più lenta."), "W 22-18 8-12"),
        (format!("Problema 1\n{pieces}\nMossa al Nero"), "B "),
    ] {
        let expected = expected.replacen(' ', ":WK14,22,23:B1,2,K8 ", 1);
        hold(view, [(&*text, &*expected)]);
    }
    assert_eq!(games(format!("{pieces}\n").repeat(3)).len(), 3);
    assert_eq!(games("Pedina bianca in 22, pedina nera in 1.\n".repeat(3)).len(), 3);
    let then_a_game = format!("{pieces}\nSoluzione: 22-18, 8-12\n\n{SIX}");
    hold(moves, [(&*then_a_game, &*format!("22-18 8-12 | {SIX}"))]);
    let problems = format!("{pieces}\nMossa al Nero\n{pieces}\n\nIl Nero muove\n{pieces}\n8-12");
    hold(|game| game.start().turn().to_string(), [(&*problems, "Black | White | Black")]);
}

#[test]
fn games_part_where_another_begins() {
    let view = |game: &PdnGame| format!("{:?} {} {}", game.remarks(), tree(game), game.result());
    hold(
        view,
        [
            ("22-18, 11-14 1-0 23-20, 9-13 0-1", "[] 22-18 11-14 1-0 | [] 23-20 9-13 0-1"),
            ("22-18 11-14.\n\n23-20 9-13.", "[] 22-18 11-14 * | [] 23-20 9-13 *"),
            (
                "22-18, 9-13.\nPartita 2 (il Nero vince)\n23-20, 10-14.",
                "[] 22-18 9-13 * | [\"Partita 2 (il Nero vince)\"] 23-20 10-14 *",
            ),
            (
                "1. 22-18 *\nAldi - Bruni\n0-2\n1. 23-20",
                "[] 22-18 * | [\"Aldi - Bruni\", \"0-2\"] 23-20 0-1",
            ),
            ("22-18 11-14 *\n23-20 9-13 *", "[] 22-18 11-14 * | [] 23-20 9-13 *"),
            ("22-18 10-13 *\n23-20 13x22", "[] 22-18 10-13 #7 23-20 13x22 *"),
            ("22-18, 9-13 *\n23-20, 10-14 *", "[] 22-18 9-13 * | [] 23-20 10-14 *"),
            ("1) 22-18, 9-13\n1) 23-20, 10-14", "[] 22-18 9-13 * | [] 23-20 10-14 *"),
            (
                "Uno\n22-18, 9-13\nPatta.\nRossi-Bruni 1-0\n23-20, 10-14",
                "[\"Uno\"] 22-18 9-13 <Patta.> 1/2-1/2 | [\"Rossi-Bruni 1-0\"] 23-20 10-14 1-0",
            ),
            (
                "1. 22-18 (a), 9-13\n\n(a) Solida.\n\nDue\n1. 23-20 10-14",
                "[] 22-18 <Solida.> 9-13 * | [\"Due\"] 23-20 10-14 *",
            ),
            (
                "22-18, 9-13 BV\n\nDue\n[Event \"B\"]\n1. 23-20 *",
                "[] 22-18 9-13 <BV> 1-0 | [\"Due\"] 23-20 *",
            ),
            (
                "1. 22-18 1-0\nMeglio era 21-17, 9-13.\n[Event \"B\"]\n1. 23-20 *",
                "[] 22-18 <Meglio era 21-17, 9-13.> [21-17 9-13] 1-0 | [] 23-20 *",
            ),
        ],
    );
    let results = read("22-18, 9-14, patta.\n\n23-20, 10-14; 2l-17 BV\n\n21-17, 9-13.");
    assert!(matches!(results[..], [Err(_), Err(_), Ok(_)]), "{results:?}");
}

#[test]
fn a_remark_below_the_last_game_stays_with_it() {
    hold(
        tree,
        [
            ("1. 22-18 1-0\nVariante:\n4... 7-12 5. 23-20", "22-18 <Variante: 4... 7-12 5. 23-20>"),
            ("1. 22-18 1-0 per il tempo", "22-18 <per il tempo>"),
            ("1. 22-18 1-0\n\nUno.\nDue.", "22-18 <Uno.\nDue.>"),
            (
                "1. 22-18 1-0\nMeglio era 21-17, 9-13.",
                "22-18 <Meglio era 21-17, 9-13.> [21-17 9-13]",
            ),
        ],
    );
    let mut reader = Reader::new("1. 22-18 1-0\nFine\n% del file".as_bytes());
    let [record] = Vec::from_iter(reader.by_ref().map(Result::unwrap)).try_into().unwrap();
    assert_eq!(tree(&game(record.text())), "22-18 <Fine>");
    assert_eq!(reader.closing_remarks(), ["del file"]);
}

#[test]
fn a_title_gives_the_players_and_the_event_where_it_plainly_has_them() {
    let view = |game: &PdnGame| {
        ["White", "Black", "Event"].map(|name| game.tag(name).unwrap_or("?")).join("|")
    };
    let rows = [
        ("Rossi-Verdi (2-0), torneo sociale.", "Rossi|Verdi|torneo sociale"),
        (
            "X Trofeo Primavera\nM. Rossi contro G. De Luca",
            "M. Rossi|G. De Luca|X Trofeo Primavera",
        ),
        ("Bianco: Mario Rossi\nNero: Anna Verdi", "Mario Rossi|Anna Verdi|?"),
        ("Un tiro in apertura - seconda parte", "?|?|?"),
    ];
    let texts = rows.map(|(title, _)| format!("{title}\n\n22-18, 11-14"));
    hold(view, texts.iter().zip(rows).map(|(text, (_, names))| (&**text, names)));
    let problem = game("Il tiro del nonno\nW:W22:B1\nIl Bianco muove e patta: 22-18");
    assert!(Query::new().words("nonno patta").matches(&problem));
    assert!(!Query::new().words("nonno vince").matches(&problem));
}

#[test]
fn a_slip_is_named_and_a_missing_diagram_is_never_the_opening() {
    let slip = fault("22-18 11-14 18x11 6x15 e poi 23-20 10-13 20x11 7x14 21-17 5-10 28-32 12-15");
    assert!(slip.ends_with("it is probably a slip for 28-23"), "{slip}");
    for text in ["Diagramma 5. Il Bianco muove: 1.22-19", "Il Bianco muove e vince: 22-18, 11-14"] {
        assert!(fault(text).contains("a diagram that is not in the text"), "{text}");
    }
}

#[test]
fn only_the_strict_reader_ends_a_game_at_a_star_that_the_moves_go_on_from() {
    let text = b"21-17 9-13 25-21 5-9 *\n29-25 1-5 24-20 12-16 *";
    assert_eq!([Reader::new(&text[..]).count(), Reader::strict(&text[..]).count()], [1, 2]);
}

#[test]
fn the_strict_reader_takes_none_of_it() {
    for text in ["22-18, 11-14 *", "1) 22-18 *", "22-18 = *", "22-18 {a} ! *", "22-18 patta *"] {
        assert!(Reader::strict(text.as_bytes()).any(|record| record.is_err()), "{text}");
    }
}

#[test]
fn thousands_of_games_are_each_read() {
    for text in [
        "22-18, 11-14 (a) BV\n(a) Nota.\n\nTitolo\n",
        "22-18, 11-14 1-0 ",
        "1) 22-18,\n11-14.\n",
        "Bianco: pedina 22; Nero: pedina 1.\n",
    ] {
        assert_eq!(games(text.repeat(3000)).len(), 3000);
    }
}

#[test]
fn a_position_within_columns_starts_a_game_that_keeps_its_own_text() {
    let read = read("1. 22-18 11-14   3. 23-20 W:W5,32:B1 32-28\n2. 18x11 6x15    4. 21-17 9-13\n");
    let fault = read.last().unwrap().as_ref().unwrap_err();
    assert!(fault.text().trim_start().starts_with("W:W5,32:B1 32-28"), "{}", fault.text());
}
