//! The study board's game, with the engine's review of it.

use draughts_app::{Material, Study, link};
use draughts_core::{DrawRules, Move};
use draughts_pdn::{BuildError, Comment, GameResult, GameTree, Marks, PdnGame, Reader, html};
use draughts_review::{Notes, Review};
use draughts_words::Language;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{
        Refusal, Thrown, all_from_js, from_opaque, gesture, opaque, out_of_range, refusal, thrown,
        to_js,
    },
    view::{fault::FaultView, review::MainLine, study::CursorView, tree::TreeView},
};

/// The name and the new value of a tag. An empty value removes it.
#[derive(Debug, Deserialize, Tsify)]
pub struct TagEdit(String, String);

/// A game with its variations and notes. Each edit answers with what forbids it.
#[wasm_bindgen(js_name = Study)]
#[derive(Debug)]
pub struct PageStudy {
    study: Study,
    review: Option<Review>,
}

#[wasm_bindgen(js_class = Study)]
impl PageStudy {
    /// Opens a game's text.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Thrown<PageStudy> {
        Ok(PageStudy { study: Study::open(text).map_err(thrown)?, review: None })
    }

    /// The position on the board.
    pub fn cursor(&self) -> Ts<CursorView> {
        to_js(&CursorView::of(&self.study))
    }

    /// It changes with the tree, and not with the cursor.
    pub fn revision(&self) -> u32 {
        self.study.revision()
    }

    /// The moves and the notes.
    pub fn tree(&self) -> Ts<TreeView> {
        to_js(&TreeView::of(self.study.tree(), self.review.as_ref()))
    }

    /// The game as PDN, without the review.
    pub fn text(&self) -> String {
        self.study.to_string()
    }

    /// The game as PDN, with the review's notes. A faulty game that has any is written as far as
    /// it is sound, with the rest as a comment.
    pub fn annotated(&self, language: &str) -> String {
        let language = language.parse().unwrap_or_default();
        if self.has_review_notes() { self.with_review(language).to_string() } else { self.text() }
    }

    /// The same as a page to print.
    pub fn page(&self, title: &str, language: &str) -> String {
        let language = language.parse().unwrap_or_default();
        let game = match self.study.fault() {
            None => html::game_in(&self.with_review(language), language),
            Some(fault) if self.has_review_notes() => {
                html::game_in(&self.with_review(language), language)
                    + &html::remarks(&[fault.in_language(language)])
            }
            Some(fault) => html::fault_in(fault, language),
        };
        [&html::head_in(title, language), &game, html::FOOT].concat()
    }

    /// What the board gives for a coach's set, as PDN.
    #[wasm_bindgen(js_name = forExercises)]
    pub fn for_exercises(&self) -> String {
        match Material::on_board(&self.study) {
            Material::Unsolved { game, .. } if game.moves().is_empty() => {
                PdnGame::from(&game).to_string()
            }
            _ => self.text(),
        }
    }

    /// All that a review depends on: the start, the draw rules, the main line and the result.
    /// Reviews are stored under it.
    #[wasm_bindgen(js_name = reviewKey)]
    pub fn review_key(&self) -> String {
        let tree = self.study.tree();
        let mut words = vec![tree.root().position().to_string()];
        for name in ["QuietPlies", "QuietLimit", "RepetitionLimit"] {
            words.extend(tree.tag(name).map(|value| format!("{name}={value}")));
        }
        for node in tree.main_line().skip(1) {
            let set_up = || node.position().to_string();
            words.push(node.played().map_or_else(set_up, |mv| mv.to_string()));
        }
        words.push(tree.result().to_string());
        words.join(" ")
    }

    /// The game on the board, as bytes.
    pub fn game(&self) -> Vec<u8> {
        self.study.game().to_bytes()
    }

    /// The same at the end of the main line.
    #[wasm_bindgen(js_name = wholeGame)]
    pub fn whole_game(&self) -> Vec<u8> {
        let tree = self.study.tree();
        tree.game_at(tree.last_node()).to_bytes()
    }

    /// What the engine needs for a review. It is opaque.
    #[wasm_bindgen(js_name = mainLine)]
    pub fn main_line(&self) -> String {
        opaque(&MainLine::of(&self.study))
    }

    /// Takes the engine's review.
    #[wasm_bindgen(js_name = setReview)]
    pub fn set_review(&mut self, review: &str) -> Thrown<()> {
        self.review = Some(from_opaque(review)?);
        Ok(())
    }

    /// Taps or drags.
    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        Ok(refusal(self.study.enter(&gesture(squares)?)))
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.study.cancel();
    }

    /// Plays a written move.
    pub fn play(&mut self, text: &str) -> Refusal {
        refusal(
            self.read_line(text)
                .and_then(|line| line.into_iter().try_for_each(|mv| self.study.play(mv))),
        )
    }

    /// Plays so many plies of some written moves, and keeps the rest ahead.
    pub fn follow(&mut self, text: &str, plies: usize) -> Refusal {
        refusal(self.read_line(text).and_then(|line| self.study.follow(&line, plies)))
    }

    /// Goes to a node of [`tree`](Self::tree).
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: usize) {
        let id = self.study.tree().nodes().nth(node).map(|node| node.id());
        id.map(|id| self.study.go_to(id));
    }

    /// Goes along the path of an earlier [`cursor`](Self::cursor).
    #[wasm_bindgen(js_name = goAlong)]
    pub fn go_along(&mut self, path: &[usize]) {
        self.study.go_to(self.study.tree().root().along(path).id());
    }

    /// Goes one move back.
    pub fn back(&mut self) {
        self.study.back();
    }

    /// Goes one move on.
    pub fn forward(&mut self) {
        self.study.forward();
    }

    /// Takes an edit back.
    pub fn undo(&mut self) {
        self.study.undo();
    }

    /// Makes it again.
    pub fn redo(&mut self) {
        self.study.redo();
    }

    /// Lets the cursor's variation change places with the line that it left.
    pub fn promote(&mut self) -> Refusal {
        refusal(self.study.edit(|tree| tree.promote().map(drop)))
    }

    /// Deletes the cursor's move, and all that follows it.
    pub fn delete(&mut self) -> Refusal {
        self.edit(|tree| {
            tree.delete();
            Ok(())
        })
    }

    /// Sets the author's marks. An empty text is none.
    #[wasm_bindgen(js_name = setMarks)]
    pub fn set_marks(&mut self, marks: &str) -> Refusal {
        self.edit(|tree| {
            Notes::set_own_marks(tree, Marks::new(marks).ok());
            Ok(())
        })
    }

    /// Sets the author's comment, after the move or else before it, as a step of its own or as a
    /// part of the last.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, text: &str, before: bool, amend: bool) -> Refusal {
        let change = |tree: &mut GameTree| {
            let comment =
                Some(text.trim()).filter(|it| !it.is_empty()).map(Comment::new).transpose()?;
            let set = if before { GameTree::set_comment_before } else { Notes::set_own_comment };
            set(tree, comment);
            Ok(())
        };
        refusal(if amend { self.study.amend(change) } else { self.study.edit(change) })
    }

    /// Sets tags, as one edit.
    #[wasm_bindgen(js_name = setTags)]
    pub fn set_tags(&mut self, tags: Vec<Ts<TagEdit>>) -> Thrown<Refusal> {
        let mut tags = all_from_js(&tags)?;
        let is_result = |TagEdit(name, value): &mut TagEdit| {
            name == "Result" && value.parse::<GameResult>().is_ok()
        };
        let result =
            tags.extract_if(.., is_result).last().and_then(|TagEdit(_, value)| value.parse().ok());
        // A review explains the result.
        self.review.take_if(|_| result.is_some());
        Ok(self.edit(|tree| {
            result.inspect(|&result| tree.set_result(result));
            tags.iter().try_for_each(|TagEdit(name, value)| {
                tree.remove_tag(name);
                if value.is_empty() { Ok(()) } else { tree.set_tag(name, value) }
            })
        }))
    }

    /// Puts another game in its place.
    pub fn replace(&mut self, text: &str) -> Refusal {
        refusal(self.study.replace(text))
    }

    fn has_review_notes(&self) -> bool {
        self.with_review(Language::English) != self.study.tree().to_pdn()
    }

    fn edit(&mut self, change: impl FnOnce(&mut GameTree) -> Result<(), BuildError>) -> Refusal {
        refusal(self.study.edit(change))
    }

    fn read_line(&self, text: &str) -> Result<Vec<Move>, BuildError> {
        let mut position = self.study.tree().current().position();
        let read = |word| {
            let mv = position.parse_move(word)?;
            position = position.play_unchecked(mv);
            Ok(mv)
        };
        text.split_whitespace().map(read).collect()
    }

    /// A game that cannot hold all the review's notes has the earlier ones.
    fn with_review(&self, language: Language) -> PdnGame {
        let mut tree = self.study.tree().clone();
        self.review.as_ref().map(|review| review.annotate_in(&mut tree, language));
        tree.to_pdn()
    }
}

/// A game with no moves that starts from a FEN or a link, with its quiet plies and draw rules.
#[wasm_bindgen(js_name = gameFrom)]
pub fn game_from(text: &str) -> Thrown<String> {
    let game = link::read(text).ok_or_else(|| out_of_range("bad position"))?;
    let mut pdn = PdnGame::from(&game);
    // Stored drafts are found by this text, so it has only the tags that a study needs.
    pdn.set_result(GameResult::Unknown);
    pdn.remove_tag("Termination");
    if game.draw_rules() == DrawRules::STANDARD {
        pdn.remove_tag("QuietLimit");
    }
    Ok(pdn.to_string())
}

/// A game's text, packed for an address.
#[wasm_bindgen(js_name = packGame)]
pub fn pack_game(text: &str) -> String {
    link::pack(text)
}

/// It throws an error with a code if the link is bad, or holds no game that can be opened.
#[wasm_bindgen(js_name = unpackGame)]
pub fn unpack_game(packed: &str) -> Thrown<String> {
    let text = link::unpack(packed).map_err(thrown)?;
    Study::open(&text).map_err(thrown)?;
    Ok(text)
}

/// The fault of a text that is not several games, if it has one.
#[wasm_bindgen(js_name = onlyFault)]
pub fn only_fault(text: &str) -> Option<Ts<FaultView>> {
    let mut reader = Reader::new(text.as_bytes());
    let fault = reader.next().and_then(|record| record.and_then(|it| it.replay()).err());
    fault.filter(|_| reader.next().is_none()).map(|fault| to_js(&FaultView::of(&fault)))
}
