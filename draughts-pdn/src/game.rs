use std::{
    hash::{Hash, Hasher},
    iter::successors,
};

use draughts_core::{Move, Position};

use crate::{
    BuildError, Comment, GameResult, NodeId, Opening, Ply, Tag, TreeNode, date,
    limits::{MAX_TAGS, MAX_TITLE_BYTES, MAX_TITLES},
    printed, result_format,
    tag::{self, ITALIAN_NAMES},
    tree::{Line, Store},
    variant::ITALIAN,
};

/// A game of Italian draughts with its tags and notes, in which every move is legal.
///
/// It is a tree of [nodes](TreeNode), whose moves and notes a [`GameTree`](crate::GameTree) edits.
/// `Display` writes PDN 3.0, which reads back as an equal game.
///
/// ```
/// use draughts_core::Game;
/// use draughts_pdn::PdnGame;
///
/// let mut game = Game::new();
/// game.play(game.parse_move("22-18")?)?;
/// let mut pdn = PdnGame::from(&game);
/// pdn.set_tag("Event", "Friendly")?;
/// assert!(pdn.to_string().ends_with("[QuietLimit \"60\"]\n[Event \"Friendly\"]\n\n1. 22-18 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PdnGame {
    pub(crate) remarks: Vec<String>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) store: Store,
    pub(crate) result: GameResult,
}

impl PdnGame {
    /// A game with no moves yet, and no result.
    pub fn new(start: Position) -> PdnGame {
        let store = Store::new(start, 1, 0);
        let mut game =
            PdnGame { remarks: Vec::new(), tags: Vec::new(), store, result: GameResult::Unknown };
        game.standardize_tags();
        game
    }

    /// The lines of a title or of `%` remarks that came with the game.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// What names the game beside its tags: its last short [remarks](Self::remarks), and then a short
    /// comment on a position that is set up, which is most often a problem's task.
    ///
    /// ```
    /// use draughts_pdn::PdnGame;
    ///
    /// let problem: PdnGame = "Problema 3\nW:W22:B1\nIl Bianco muove e patta: 22-18".parse()?;
    /// assert_eq!(problem.titles(), ["Problema 3", "Il Bianco muove e patta"]);
    /// let problem: PdnGame = "Problema 4\nW:W22:B1\nSoluzione: 22-18".parse()?;
    /// assert_eq!(problem.titles(), ["Problema 4"]);
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn titles(&self) -> Vec<&str> {
        let task = self.root().comments().next().filter(|_| self.start() != Position::START);
        let lines = self.remarks.iter().map(String::as_str).chain(task.map(Comment::as_str));
        let is_title =
            |line: &&str| line.len() <= MAX_TITLE_BYTES && line.contains(char::is_alphanumeric);
        let mut titles = Vec::from_iter(lines.map(without_solution_label).filter(is_title));
        titles.split_off(titles.len().saturating_sub(MAX_TITLES))
    }

    /// The result that its [titles](Self::titles) ask for, as "Il Bianco muove e patta" does.
    pub fn task(&self) -> Option<GameResult> {
        self.titles().iter().rev().find_map(|title| printed::task(title, self.start().turn()))
    }

    /// What is to be reached, if this is a problem: a side's win, or a draw for the side to move.
    /// That is its result, or else its [task](Self::task), or else a win for the side to move.
    pub fn aim(&self) -> GameResult {
        let is_stated =
            |result: &GameResult| matches!(result, GameResult::Win(_) | GameResult::Draw);
        let stated = Some(self.result()).filter(is_stated).or_else(|| self.task());
        stated.unwrap_or(GameResult::Win(self.start().turn()))
    }

    /// The author's tags in their order, then those that the standard wants and
    /// the author left out: `Result`, `GameType`, `FEN`, and the twins of Italian names.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// A tag's value, by its name in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    /// Changes a tag, or adds it at the end.
    ///
    /// # Errors
    ///
    /// [`Tag::new`] fails, there are too many tags, or the tag is one of those
    /// that follow from the game: `FEN`, `GameType` and `Result`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), BuildError> {
        let tag = Tag::new(name, value)?;
        if ["FEN", "GameType", "Result"].iter().any(|reserved| tag.means(reserved)) {
            return Err(BuildError::ReservedTag);
        }
        let twin = ITALIAN_NAMES.iter().filter(|(italian, _)| tag.name == *italian).count();
        match self.tags.iter().position(|old| old.name.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].value = tag.value,
            None if self.tags.len() + twin >= MAX_TAGS => return Err(BuildError::TooManyTags),
            None => self.tags.push(tag),
        }
        self.standardize_tags();
        Ok(())
    }

    /// Removes a tag, with its Italian twin. Those that follow from the game stay.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !tag.means(name));
        self.standardize_tags();
    }

    /// The position from which the game starts.
    pub fn start(&self) -> Position {
        self.root().position()
    }

    /// The result, from the tag or the end of the moves. No edit of the moves changes it.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Changes the result, and its tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.standardize_tags();
    }

    /// The node of the starting position, before any move.
    pub fn root(&self) -> TreeNode<'_> {
        TreeNode::new(&self.store, self.store.get(NodeId::ROOT))
    }

    /// A node, unless it has been deleted.
    pub fn node(&self, id: NodeId) -> Option<TreeNode<'_>> {
        self.store.find(id).map(|entry| TreeNode::new(&self.store, entry))
    }

    /// Every node in the order of their ids: the root first, and each after its parent.
    pub fn nodes(&self) -> impl Iterator<Item = TreeNode<'_>> {
        self.store.entries().iter().map(|entry| TreeNode::new(&self.store, entry))
    }

    /// The root, and then each node of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = TreeNode<'_>> {
        successors(Some(self.root()), TreeNode::next)
    }

    /// The last node of the main line.
    pub fn last_node(&self) -> TreeNode<'_> {
        self.main_line().last().unwrap_or(self.root())
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.main_line().filter_map(|node| node.played())
    }

    /// The moves of the main line, each with its number, position and notes.
    pub fn plies(&self) -> impl Iterator<Item = Ply<'_>> {
        self.main_line().filter_map(|node| node.ply())
    }

    /// The positions of the main line, from the start to the last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.main_line().map(|node| node.position())
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.last_node().position()
    }

    /// The federation's opening that the game begins with, if any.
    pub fn opening(&self) -> Option<Opening> {
        Opening::of_line(self.start(), self.moves())
    }

    /// The moves and notes in the order in which they are written.
    pub(crate) fn text_order(&self) -> Line<'_> {
        Line::main(&self.store)
    }

    /// Makes the tags say what the game is, in the standard's words.
    pub(crate) fn standardize_tags(&mut self) {
        let mut in_words = "ResultText".to_owned();
        while self.tags.iter().any(|tag| tag.name == in_words) {
            in_words.push('_');
        }
        let format = self.tag("ResultFormat");
        let is_uneven =
            |tag: &&Tag| tag.means("Result") && result_format::is_uneven_draw(&tag.value);
        let is_draw = self.result == GameResult::Draw;
        let uneven = self.tags.iter().find(|tag| is_draw && is_uneven(tag));
        let result = match uneven.filter(|_| format.is_some()) {
            Some(tag) => tag.value.clone(),
            None => self.result.written(format),
        };
        // The standard has no place for a result in words, or on a scale that no tag names.
        let lacks_format = format.is_none() && uneven.is_some();
        for tag in self.tags.iter_mut().filter(|tag| tag.means("Result")) {
            let is_foreign = lacks_format && result_format::is_uneven_draw(&tag.value);
            if GameResult::read(&tag.value).is_some() && !is_foreign || tag.is_unknown() {
                tag.value.clone_from(&result);
            } else if tag.name == "Result" {
                tag.name.clone_from(&in_words);
            }
        }
        self.state("Result", result);
        self.state("GameType", ITALIAN.to_owned());
        if self.start() != Position::START || self.tag("FEN").is_some() {
            self.state("FEN", self.start().to_string());
        }
        for (italian, standard) in ITALIAN_NAMES {
            let named = |name| self.tags.iter().find(|tag| tag.name == name);
            let twin = named(italian).filter(|_| named(standard).is_none());
            let value = twin.and_then(|tag| match standard {
                "Date" => date::standard(&tag.value),
                _ => Some(tag.value.clone()),
            });
            self.tags.extend(value.map(|value| Tag { name: standard.to_owned(), value }));
        }
    }

    fn state(&mut self, name: &str, value: String) {
        let mut stated = self.tags.iter_mut().filter(|tag| tag.name == name).peekable();
        match stated.peek() {
            Some(_) => stated.for_each(|tag| tag.value.clone_from(&value)),
            None => self.tags.push(Tag { name: name.to_owned(), value }),
        }
    }
}

/// Games are equal if they are written the same, however they were edited.
impl PartialEq for PdnGame {
    fn eq(&self, other: &PdnGame) -> bool {
        let first_number = |game: &PdnGame| game.plies().next().map(|ply| ply.number());
        // The tags give the starting position and the result.
        self.remarks == other.remarks
            && self.tags == other.tags
            && first_number(self) == first_number(other)
            && self.text_order().items().eq(other.text_order().items())
    }
}

impl Eq for PdnGame {}

impl Hash for PdnGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tags.hash(state);
        self.moves().for_each(|mv| mv.hash(state));
    }
}

/// A title, without a last word that only brings in the moves.
fn without_solution_label(line: &str) -> &str {
    let line = line.trim_matches([' ', ':']);
    let label = ["Soluzione", "SOLUZIONE", "Solution"].iter().find_map(|it| line.strip_suffix(it));
    label.map_or(line, str::trim_end)
}
