use crate::{
    BuildError,
    characters::{is_name_character, token_text},
};

/// The tags whose spelling is known, so that any letter case can be read.
const KNOWN_NAMES: &str = "Event Site Date Round White Black Result FEN SetUp GameType Annotator \
    PlyCount Time TimeControl Termination Opening ResultFormat WhiteTitle BlackTitle WhiteRating \
    BlackRating WhiteElo BlackElo WhiteTime BlackTime EventDate QuietLimit QuietPlies \
    RepetitionLimit Anno Apertura Dati";

/// Italian names, each with the standard one.
pub(crate) const ITALIAN_NAMES: [(&str, &str); 9] = [
    ("Bianco", "White"),
    ("Nero", "Black"),
    ("Risultato", "Result"),
    ("Evento", "Event"),
    ("Torneo", "Event"),
    ("Luogo", "Site"),
    ("Data", "Date"),
    ("Turno", "Round"),
    ("Annotatore", "Annotator"),
];

/// A name and a value in a game's header: `[White "Rossi"]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl Tag {
    /// A tag. A known name gets its usual letter case, and any other a capital.
    ///
    /// ```
    /// use draughts_pdn::Tag;
    ///
    /// assert_eq!(Tag::new("WHITE", "Rossi")?.name(), "White");
    /// # Ok::<(), draughts_pdn::BuildError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The name is not an ASCII identifier, or a text is too long.
    pub fn new(name: &str, value: &str) -> Result<Tag, BuildError> {
        if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(is_name_character)
        {
            return Err(BuildError::TagName);
        }
        let mut known = KNOWN_NAMES.split(' ').chain(ITALIAN_NAMES.map(|(italian, _)| italian));
        let mut name =
            token_text(known.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name))?;
        name[..1].make_ascii_uppercase();
        Ok(Tag { name, value: token_text(value)? })
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value, without its quotes and escapes.
    pub fn value(&self) -> &str {
        &self.value
    }

    pub(crate) fn is_unknown(&self) -> bool {
        is_unknown(&self.value)
    }

    /// Whether it has this name in any letter case, or its Italian twin.
    pub fn means(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
            || ITALIAN_NAMES.iter().any(|&(italian, standard)| {
                self.name == italian && standard.eq_ignore_ascii_case(name)
            })
    }
}

/// Whether a value is one of the standard's two for "unknown".
pub(crate) fn is_unknown(value: &str) -> bool {
    matches!(value.trim(), "" | "?")
}

/// The value under this very name, or else under its Italian twin.
pub(crate) fn find<'a>(tags: &'a [Tag], name: &str) -> Option<&'a str> {
    let exact = tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name));
    exact.or_else(|| tags.iter().find(|tag| tag.means(name))).map(Tag::value)
}
