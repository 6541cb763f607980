use crate::{
    GameResult, Mention, Node, Tag,
    fault::{Place, Stop},
    tag,
};

/// One game of a file, of any variant: well written, but not yet held to any rules.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) remarks: Vec<String>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) tag_offsets: Vec<usize>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) first_number: Option<u32>,
    pub(crate) terminator: Option<(GameResult, usize)>,
    pub(crate) header: Header,
    pub(crate) mentions: Vec<Mention>,

    // A parser fills in the fields above, and the reader those below.
    pub(crate) text: String,
    pub(crate) start: Place,
    pub(crate) number: u64,
}

/// What a parser makes of one game.
#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) record: Record,
    /// The first fault, and its offset.
    pub(crate) fault: Option<Stop>,
    /// Where the next game starts.
    pub(crate) len: usize,
    /// It starts from the position of the game before, and cannot be read without that.
    pub(crate) shares_position: bool,
}

/// How far a game reaches up to its last tag: in bytes, in remarks and in nodes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub(crate) end: usize,
    pub(crate) remarks: usize,
    pub(crate) nodes: usize,
}

impl Record {
    pub(crate) fn empty() -> Record {
        Record {
            remarks: Vec::new(),
            tags: Vec::new(),
            tag_offsets: Vec::new(),
            nodes: Vec::new(),
            first_number: None,
            terminator: None,
            header: Header::default(),
            mentions: Vec::new(),
            text: String::new(),
            start: Place::START,
            number: 0,
        }
    }

    /// Which game of the file it is, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game's text, decoded, with all that stood between it and the game before.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tags, in the file's order. A position in words is a `FEN` after them.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// A tag's value, by its name in any letter case. `White` finds `Bianco` too.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(self.tags(), name)
    }

    /// The main line, with its comments and variations.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The moves of a printed text that are in no line, and last moves that are only narrated.
    ///
    /// ```
    /// let text = "22-18, 11-14; 18x11, 6x15 con l'idea di 10-19, e il Bianco risponde 23-20.";
    /// let record = draughts_pdn::Reader::new(text.as_bytes()).next().unwrap()?;
    /// let listed = Vec::from_iter(record.mentions().iter().map(|it| (it.moves(), it.is_played())));
    /// assert_eq!(listed, [("10-19", false), ("23-20", true)]);
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn mentions(&self) -> &[Mention] {
        &self.mentions
    }

    pub(crate) fn add_tag(&mut self, tag: Tag, at: usize) {
        self.tags.push(tag);
        self.tag_offsets.push(at);
    }

    /// Adds a tag, or puts it in the place of a blank one of its name.
    pub(crate) fn fill_in_tag(&mut self, tag: Tag, at: usize) {
        match self.tags.iter().position(|it| it.name == tag.name && it.is_unknown()) {
            Some(index) => (self.tags[index], self.tag_offsets[index]) = (tag, at),
            None => self.add_tag(tag, at),
        }
    }

    /// Drops all that follows the last tag.
    pub(crate) fn into_header(mut self) -> Record {
        self.remarks.truncate(self.header.remarks);
        self.nodes.truncate(self.header.nodes);
        Record { first_number: None, terminator: None, ..self }
    }
}
