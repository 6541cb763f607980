//! The page for printing.

use draughts_pdn::html;
use draughts_words::Language;

use crate::{game, read};

#[test]
fn users_text_stays_text() {
    let text = "% <u>\n[White \"<u>\"][Event \"</dd><u>&amp;\"] 1. 22-18 {<u>} (1. 21-17 {<u>})";
    let fault = read(format!("{text} 11-51 {{</pre><u>}}")).remove(0).unwrap_err();
    let page = [html::head("<u>"), html::game(&game(text)), html::fault(&fault)].concat();
    assert!(!page.contains("<u>") && page.contains("&amp;amp;"));
    // The title, five in each game, and six in the faulty one's text.
    assert_eq!(page.matches("&lt;u&gt;").count(), 17);
}

#[test]
fn moves_are_numbered_again_after_a_break() {
    let page =
        html::game(&game("1. 22-18! $14 {a} 11-14 (1... 10-13 (1... 9-13)) 2. 18x11 6x15 0-1"));
    let body = page.split_once("</header>").unwrap().1.split_once("<figure>").unwrap().0;
    let text = String::from_iter(body.split(['<', '>']).step_by(2));
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    assert_eq!(words, "1. 22-18! += a 1… 11-14 1… 10-13 (1… 9-13) 2. 18x11 6x15 0-1");
}

#[test]
fn diagrams_show_a_set_up_the_end_and_what_is_asked_for() {
    for (text, count) in [
        ("[Event \"A\"] *", 0),
        ("[FEN \"W:W22:B1\"] *", 1),
        ("1. 22-18 11-14 *", 1),
        ("1. 22-18 $220 11-14 {Vedi diagramma} 2. 18x11 *", 3),
        ("[FEN \"W:W22:B1\"] 22-18 /FEN \"W:W23:B1\"/ 23-19 *", 3),
    ] {
        assert_eq!(html::game(&game(text)).matches("<svg").count(), count, "{text}");
    }
}

#[test]
fn a_review_is_printed_as_a_book_would_in_either_language() {
    let reviewed = game(
        "[Event \"Open\"][QuietLimit \"80\"] 1. 22-18 11-14 2. 18x11 7x14? $4 {draughts: +1.25} \
         (2... 6x15 {draughts: -0.05}) {draughts: Black's turning point} 3. 21-17 {draughts: bello} *",
    );
    for (language, expected) in [
        (
            Language::English,
            "Event Open 1. 22-18 11-14 2. 18x11 7x14? a blunder (+1.25) Black's turning point. \
             After 2… 7x14 2… 6x15 (−0.05) 3. 21-17 draughts: bello After 3. 21-17",
        ),
        (
            Language::Italian,
            "Evento Open 1. 22-18 11-14 2. 18x11 7x14? un errore grave (+1,25) La mossa perdente del Nero. \
             Dopo 2… 7x14 2… 6x15 (−0,05) 3. 21-17 draughts: bello Dopo 3. 21-17",
        ),
    ] {
        let page = html::game_in(&reviewed, language).replace("</svg>", "<svg");
        let page = String::from_iter(page.split("<svg").step_by(2)).replace("<dd>", " ");
        let text = String::from_iter(page.split(['<', '>']).step_by(2));
        assert_eq!(Vec::from_iter(text.split_whitespace()).join(" "), expected);
    }
}
