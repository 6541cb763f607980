//! Names, compared in any order, case or accent.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The letters that Unicode does not take apart, as a plain keyboard has them.
const SPELLINGS: [(char, &str); 7] =
    [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('đ', "d"), ('ł', "l"), ('ı', "i")];

/// A name as its words, in lower case and without accents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name {
    /// The words, with nothing between them.
    letters: String,
    starts: Vec<usize>,
}

impl Name {
    pub(super) fn new(text: &str) -> Name {
        let mut name = Name { letters: String::new(), starts: Vec::new() };
        for word in plain(text).split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()) {
            name.starts.push(name.letters.len());
            name.letters += word;
        }
        name
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let ends = self.starts.iter().copied().skip(1).chain([self.letters.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &self.letters[start..end])
    }

    /// Whether each word that is sought begins a word of this name, so that "De Carlo M." and
    /// "decarlo" find "Mario De Carlo". A number must be there whole. What has no words, such as
    /// "?", finds only a name that has none.
    pub(super) fn has(&self, sought: &Name) -> bool {
        if sought.letters.is_empty() {
            return self.letters.is_empty();
        }
        sought.words().all(|word| match is_number(word) {
            true => self.words().any(|own| is_same(own, word)),
            false => self.starts.iter().any(|&start| self.letters[start..].starts_with(word)),
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// Whether it has each of these words, whole. What has no words finds only a name that has none.
    pub(super) fn has_words(&self, sought: &Name) -> bool {
        self.is_empty() == sought.is_empty()
            && sought.words().all(|word| self.words().any(|own| own == word))
    }

    /// Whether it has these words, whole and in a row.
    pub(super) fn has_phrase(&self, sought: &Name) -> bool {
        let (own, sought) = (Vec::from_iter(self.words()), Vec::from_iter(sought.words()));
        !sought.is_empty() && own.windows(sought.len()).any(|words| words == sought)
    }

    /// Whether its first words are these, so that round 3 has the games 3.1 and 3.2.
    pub(super) fn begins_with(&self, sought: &Name) -> bool {
        if sought.letters.is_empty() {
            return self.letters.is_empty();
        }
        let mut own = self.words();
        sought.words().all(|word| own.next().is_some_and(|own| is_same(own, word)))
    }
}

fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
        match SPELLINGS.iter().find(|&&(special, _)| special == letter) {
            Some((_, spelling)) => plain.push_str(spelling),
            None => plain.push(letter),
        }
    }
    plain
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_same(own: &str, sought: &str) -> bool {
    own == sought || (is_number(sought) && leading_number(own) == leading_number(sought))
}

/// Without its leading zeros. An ordinal's sign, as in "69º", has become a letter.
fn leading_number(word: &str) -> Option<&str> {
    let digits = word.split(|c: char| !c.is_ascii_digit()).next().filter(|it| !it.is_empty())?;
    Some(digits.trim_start_matches('0'))
}
