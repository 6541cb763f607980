//! Games as one web page to read and print, which needs no other file and runs no script.
//!
//! A page is its [`head`], any number of parts, and the [`FOOT`], so it can be written as it is read.
//! What the page itself says is in English, or in the language that the functions ending in `_in` are given.
//!
//! ```
//! use draughts_pdn::{PdnGame, html};
//!
//! let game: PdnGame = "[White \"Rossi & figli\"] 1. 22-18 {<b>} 11-14 1-0".parse()?;
//! let page = [&html::head("Partite"), &html::game(&game), html::FOOT].concat();
//! assert!(page.contains("Rossi &amp; figli") && page.contains("&lt;b&gt;"));
//! # Ok::<(), draughts_pdn::Fault>(())
//! ```

use draughts_core::{Color, Diagram, Position};
use draughts_words::Language;

use crate::{
    Comment, Fault, GameResult, Marks, PdnGame, Ply, ReviewNote, Tag, glyph_sign,
    tag::{self, ITALIAN_NAMES},
    tree::{Item, Line},
    writer::notation,
};

/// The end of a page.
pub const FOOT: &str = "</main>\n</body>\n</html>\n";

/// The glyphs that ask for a diagram.
const DIAGRAM_GLYPHS: [u16; 3] = [201, 220, 221];
/// The fewest plies between two diagrams that nobody asked for.
const DIAGRAM_SPACING: usize = 8;

/// The tags that the heading, the diagram and the moves show, or that only a program needs.
const UNLISTED_TAGS: [&str; 7] =
    ["FEN", "SetUp", "GameType", "Result", "QuietLimit", "QuietPlies", "RepetitionLimit"];

/// A user's text as the content of an element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The start of a page.
pub fn head(title: &str) -> String {
    head_in(title, Language::English)
}

/// [`head`] in a language.
pub fn head_in(title: &str, language: Language) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n<main>\n",
        escaped(title),
        include_str!("html.css"),
    )
}

/// A game, with its tags, comments and variations.
///
/// It has a diagram of a start that is not the usual one, of its end, and wherever the main line has
/// `$220` or a comment that names a diagram. Moves with `!` or `?` have one too, if none is near, and a
/// review's turning point always.
pub fn game(game: &PdnGame) -> String {
    game_in(game, Language::English)
}

/// [`game`] in a language, into which a review's notes are translated too.
pub fn game_in(game: &PdnGame, language: Language) -> String {
    format!("<article>\n{}</article>\n", content(game, language))
}

/// A faulty game: what is [sound](Fault::sound_part) in it, the fault, and its whole text.
pub fn fault(fault: &Fault) -> String {
    fault_in(fault, Language::English)
}

/// [`fault`] in a language.
pub fn fault_in(fault: &Fault, language: Language) -> String {
    format!(
        "<article>\n{}<p class=\"fault\">{}</p>\n<pre>{}</pre>\n</article>\n",
        fault.sound_part().map(|game| content(&game, language)).unwrap_or_default(),
        escaped(&fault.in_language(language)),
        escaped(fault.text().trim()),
    )
}

/// Lines that belong to no game.
pub fn remarks(lines: &[String]) -> String {
    lines.iter().map(|line| ["<p class=\"remark\">", &escaped(line), "</p>\n"].concat()).collect()
}

fn content(game: &PdnGame, language: Language) -> String {
    let mut text = MainLine {
        language,
        html: header(game, language),
        position: game.start(),
        last: None,
        plies_since_diagram: 0,
        is_open: false,
        is_judged: false,
    };
    if game.start() != Position::START {
        text.diagram();
    }
    let mut wants_diagram = false;
    for item in with_turning_point_first(game.text_order()) {
        if wants_diagram && matches!(item, Item::Move(_) | Item::Brackets(_)) {
            text.diagram();
            wants_diagram = false;
        }
        wants_diagram |= text.item(item);
    }
    if game.result() != GameResult::Unknown {
        text.inline(&format!("<b class=\"result\">{}</b>", game.result()).replace("1/2", "½"));
    }
    if text.plies_since_diagram > 0 || wants_diagram {
        text.diagram();
    }
    text.close();
    text.html
}

/// A turning point's note is drawn up to its move, from behind any variations.
fn with_turning_point_first(line: Line<'_>) -> Vec<Item<'_>> {
    let mut items = Vec::from_iter(line.items());
    let note =
        items.iter().position(|item| matches!(item, Item::Comment(it) if is_turning_point(it)));
    if let Some(note) = note {
        let before = &items[..note];
        let mv = before.iter().rposition(|item| matches!(item, Item::Move(_))).unwrap_or(0);
        let variation = (mv..note).find(|&at| matches!(items[at], Item::Brackets(_)));
        items[variation.unwrap_or(note)..=note].rotate_right(1);
    }
    items
}

fn is_turning_point(comment: &Comment) -> bool {
    matches!(ReviewNote::of(comment), Some(ReviewNote::TurningPoint(_)))
}

fn header(game: &PdnGame, language: Language) -> String {
    let known = |name| game.tag(name).filter(|value| !tag::is_unknown(value));
    let mut html = format!("<header>\n{}", remarks(game.remarks()));
    if let names @ ([Some(_), _] | [_, Some(_)]) = ["White", "Black"].map(known) {
        let [white, black] = names.map(|name| escaped(name.unwrap_or("?")));
        html += &format!("<h2><bdi>{white}</bdi> – <bdi>{black}</bdi></h2>\n");
    }
    // An Italian tag stands for its twin.
    let is_shown = |tag: &Tag| {
        let mut twins = ITALIAN_NAMES.iter().filter(|(_, standard)| tag.name() == *standard);
        let is_named =
            |name| ["White", "Black"].contains(&name) && known(name) == Some(tag.value());
        UNLISTED_TAGS.iter().any(|name| tag.means(name))
            || ["White", "Black"].into_iter().any(|name| tag.means(name) && is_named(name))
            || twins.any(|(italian, _)| {
                game.tags()
                    .iter()
                    .any(|twin| twin.name() == *italian && twin.value() == tag.value())
            })
    };
    let row = |tag: &Tag| {
        let name = language.say("print-tag", &[("name", tag.name().into())]);
        format!("<div><dt>{name}</dt><dd>{}</dd></div>\n", escaped(tag.value()))
    };
    let rows = game.tags().iter().filter(|tag| !tag.is_unknown() && !is_shown(tag)).map(row);
    html + "<dl>\n" + &String::from_iter(rows) + "</dl>\n</header>\n"
}

/// The main line is paragraphs, between which its variations and diagrams stand.
struct MainLine<'a> {
    language: Language,
    html: String,
    position: Position,
    /// The move that led to `position`, if one did.
    last: Option<Ply<'a>>,
    plies_since_diagram: usize,
    /// A paragraph has begun.
    is_open: bool,
    /// The last move has a sign that judges it.
    is_judged: bool,
}

impl<'a> MainLine<'a> {
    /// Writes an item, and says whether it calls for a diagram.
    fn item(&mut self, item: Item<'a>) -> bool {
        match item {
            Item::Move(ply) => {
                self.position = ply.position().play_unchecked(ply.played());
                self.last = Some(ply);
                self.plies_since_diagram += 1;
                self.is_judged = ply.marks().is_some();
                let is_resumed = !self.html.ends_with("</b>") || !self.is_open;
                self.inline(&format!("<b>{}</b>", inline(item, is_resumed, self.language)));
                ply.marks().is_some() && self.plies_since_diagram >= DIAGRAM_SPACING
            }
            Item::SetUp(position) => {
                self.position = position;
                self.last = None;
                self.diagram();
                false
            }
            Item::Brackets(line) => {
                self.close();
                self.html +=
                    &format!("<p class=\"variation\">{}</p>\n", variation(line, self.language));
                false
            }
            Item::Glyph(number) if DIAGRAM_GLYPHS.contains(&number) => true,
            // Two verdicts side by side would read as one sign, so the second is put in words.
            Item::Glyph(glyph @ (2 | 4 | 6)) if self.is_judged => {
                let words =
                    self.language.say("print-verdict", &[("glyph", u32::from(glyph).into())]);
                self.inline(&format!("<i>{words}</i>"));
                false
            }
            Item::Glyph(glyph) => {
                self.is_judged |= (1..=6).contains(&glyph);
                self.inline(&format!("<b>{}</b>", glyph_sign(glyph)));
                false
            }
            Item::Comment(comment) => {
                self.inline(&inline(item, false, self.language));
                let names_diagram = comment.as_str().to_lowercase().contains("diagram");
                (names_diagram || is_turning_point(comment)) && self.plies_since_diagram > 0
            }
        }
    }

    fn inline(&mut self, html: &str) {
        self.html += if std::mem::replace(&mut self.is_open, true) { " " } else { "<p>" };
        self.html += html;
    }

    fn close(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.html += "</p>\n";
        }
    }

    fn diagram(&mut self) {
        self.close();
        self.plies_since_diagram = 0;
        let board = Diagram::new(self.position).numbers(true);
        let (board, caption) = match self.last {
            Some(ply) => (
                board.route(ply.played()),
                self.language.say("print-after", &[("move", numbered(ply, true).into())]),
            ),
            None => {
                (board, self.language.say("to-move", &[("color", self.position.turn().into())]))
            }
        };
        let svg = board.to_svg();
        self.html += &format!("<figure>\n{svg}<figcaption>{caption}</figcaption>\n</figure>\n");
    }
}

fn numbered(ply: Ply<'_>, numbers_black: bool) -> String {
    let number = ply.number();
    let text = notation(&ply.position(), ply.played());
    match ply.position().turn() {
        Color::White => format!("{number}.\u{a0}{text}"),
        Color::Black if numbers_black => format!("{number}…\u{a0}{text}"),
        Color::Black => text.to_string(),
    }
}

fn variation(line: Line<'_>, language: Language) -> String {
    let mut words = Vec::new();
    let mut follows_move = false;
    for item in line.items() {
        words.push(inline(item, !follows_move, language));
        follows_move = matches!(item, Item::Move(_));
    }
    words.join(" ")
}

/// An item within a paragraph.
fn inline(item: Item<'_>, numbers_black: bool, language: Language) -> String {
    match item {
        Item::Move(ply) => {
            let marks = ply.marks().map_or("", Marks::as_str);
            format!("<span>{}{marks}</span>", numbered(ply, numbers_black))
        }
        Item::Comment(comment) => match ReviewNote::of(comment) {
            Some(note) => format!("<i>{}</i>", note.printed(language)),
            None => format!("<i>{}</i>", escaped(comment.as_str().trim())),
        },
        Item::Glyph(number) => glyph_sign(number),
        Item::Brackets(line) => format!("({})", variation(line, language)),
        Item::SetUp(position) => format!("<code>{position}</code>"),
    }
}
