use std::{fmt, str::FromStr};

/// A language that the programs speak. `Display` and `FromStr` use its code, `en` or `it`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Italian.
    Italian,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::Italian];

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Italian => "it",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// It also reads a locale, such as `it-CH` or `it_IT.UTF-8`.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(text: &str) -> Result<Language, ParseLanguageError> {
        let code = text.split(['-', '_', '.', '@']).next().unwrap_or_default();
        let mut languages = Language::ALL.iter().copied();
        languages
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or(ParseLanguageError)
    }
}

/// The text names no [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are en and it")]
#[non_exhaustive]
pub struct ParseLanguageError;
