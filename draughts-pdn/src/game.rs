use draughts_core::{DrawRules, Game, Move, Position};

use crate::{
    BuildError, GameResult, Node, Opening, Ply, Tag, date,
    limits::{MAX_NESTING, MAX_TAGS},
    ply, result_format,
    tag::{self, ITALIAN_NAMES},
    variant::ITALIAN,
    walk::Walk,
};

/// A game of Italian draughts with its tags and notes, in which every move is legal.
///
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
/// assert_eq!(pdn.to_string(), "[Result \"*\"]\n[GameType \"22\"]\n[Event \"Friendly\"]\n\n1. 22-18 *\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PdnGame {
    pub(crate) remarks: Vec<String>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) start: Position,
    pub(crate) first_number: u32,
    pub(crate) nodes: Vec<Node>,
    pub(crate) result: GameResult,
}

impl PdnGame {
    /// A game with no moves yet, and no result.
    pub fn new(start: Position) -> PdnGame {
        let (remarks, tags, nodes) = Default::default();
        PdnGame { remarks, tags, start, first_number: 1, nodes, result: GameResult::Unknown }
            .with_standard_tags()
    }

    /// The lines of a title or of `%` remarks that came with the game.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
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
        self.start
    }

    /// The result, from the tag or the end of the moves.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Changes the result, and its tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.standardize_tags();
    }

    /// The main line, with its comments and variations.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Replaces the main line.
    ///
    /// # Errors
    ///
    /// A move is illegal, or a variation is empty or too deep. Nothing changes then.
    pub fn set_nodes(&mut self, nodes: Vec<Node>) -> Result<(), BuildError> {
        check(&nodes, self.walk(), 0)?;
        self.nodes = nodes;
        if self.moves().next().is_none() {
            self.first_number = 1;
        }
        Ok(())
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.nodes
            .iter()
            .filter_map(|node| if let Node::Move(mv, _) = node { Some(*mv) } else { None })
    }

    /// The moves of the main line, each with its number, position and notes.
    pub fn plies(&self) -> impl Iterator<Item = Ply<'_>> {
        ply::plies(&self.nodes, self.walk())
    }

    /// The positions of the main line, from the start to the last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let steps =
            self.nodes.iter().filter(|node| matches!(node, Node::Move(..) | Node::SetUp(_)));
        let later = steps.scan(self.start, |position, step| {
            *position = after(*position, step);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The federation's opening that the game begins with, if any.
    pub fn opening(&self) -> Option<Opening> {
        Opening::of_line(self.start, self.moves())
    }

    /// The main line as a game to play on or to search, from its last set-up position.
    /// It has [no draw rule](DrawRules::NONE), and the recorded result does not end it;
    /// [`to_whole_game`](Self::to_whole_game) keeps both.
    ///
    /// ```
    /// use draughts_pdn::Reader;
    ///
    /// let pdn = Reader::new("1. 22-19 11-15 0-1".as_bytes()).next().unwrap()?.replay()?;
    /// let mut game = pdn.to_game();
    /// game.play(game.parse_move("19-14")?)?;
    /// assert_eq!(game.moves().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_game(&self) -> Game {
        let begin = |position| Game::with_rules(position, DrawRules::NONE, 0);
        let mut game = begin(self.start);
        for node in &self.nodes {
            match *node {
                Node::Move(mv, _) => {
                    let played = game.play(mv);
                    // Only a set-up in which the other side has no piece refuses a legal move.
                    if played.is_err() {
                        game = begin(game.position().play_unchecked(mv));
                    }
                }
                Node::SetUp(position) => game = begin(position),
                _ => {}
            }
        }
        game
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.nodes.iter().fold(self.start, after)
    }

    pub(crate) fn walk(&self) -> Walk {
        Walk::new(self.start, self.first_number)
    }

    pub(crate) fn with_standard_tags(mut self) -> PdnGame {
        self.standardize_tags();
        self
    }

    /// Makes the tags say what the game is, in the standard's words.
    fn standardize_tags(&mut self) {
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
            None => result_format::written(self.result, format),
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
        if self.start != Position::START || self.tag("FEN").is_some() {
            self.state("FEN", self.start.to_string());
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

fn after(position: Position, node: &Node) -> Position {
    match node {
        Node::Move(mv, _) => position.play_unchecked(*mv),
        Node::SetUp(position) => *position,
        _ => position,
    }
}

fn check(nodes: &[Node], mut walk: Walk, depth: usize) -> Result<(), BuildError> {
    for node in nodes {
        match node {
            Node::Move(mv, _) => walk.now.position.play(*mv).map(|_| walk.play(*mv))?,
            Node::SetUp(position) => walk.set_up(*position),
            Node::Variation(line) if line.is_empty() => return Err(BuildError::EmptyVariation),
            Node::Variation(_) if depth == MAX_NESTING => return Err(BuildError::TooDeep),
            Node::Variation(line) => {
                check(line, walk.branch(line, |mv| Some(mv.from())), depth + 1)?;
            }
            Node::Comment(_) | Node::Glyph(_) => {}
        }
    }
    Ok(())
}

/// The game's moves, and its result if it is over. [`PdnGame::from_whole_game`] adds the rest.
impl From<&Game> for PdnGame {
    fn from(game: &Game) -> PdnGame {
        let nodes = game.moves().iter().map(|&mv| Node::Move(mv, None)).collect();
        let result = game.outcome().map(GameResult::from).unwrap_or_default();
        PdnGame { nodes, result, ..PdnGame::new(game.start()) }.with_standard_tags()
    }
}
