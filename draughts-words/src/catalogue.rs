use std::sync::LazyLock;

use draughts_core::{Coded, Color, Move};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::Language;

/// The files that Rust speaks from. The others are the page's alone.
macro_rules! files {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../", $code, "/board.ftl")),
            include_str!(concat!("../", $code, "/faults.ftl")),
            include_str!(concat!("../", $code, "/print.ftl")),
            include_str!(concat!("../", $code, "/terminal.ftl")),
        )
    };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::English, files!("en")));
static ITALIAN: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Italian, files!("it")));

fn bundle(language: Language, source: &str) -> Bundle {
    let locale = language.code().parse().expect("a language's code is a locale");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Neither language is written from right to left, and terminals would show the marks.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue is tested");
    bundle.add_resource_overriding(resource);
    bundle
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A text, which chooses the variant of the same name.
    Text(String),
    /// A number, which chooses the singular or the plural.
    Count(u64),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<Color> for Argument {
    fn from(color: Color) -> Argument {
        Argument::Text(color.to_string().to_lowercase())
    }
}

impl From<Move> for Argument {
    fn from(mv: Move) -> Argument {
        Argument::Text(mv.to_string())
    }
}

impl From<u64> for Argument {
    fn from(count: u64) -> Argument {
        Argument::Count(count)
    }
}

impl From<u32> for Argument {
    fn from(count: u32) -> Argument {
        Argument::Count(count.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Argument {
        Argument::Count(count as u64)
    }
}

impl Language {
    /// The message with this id, or the id itself if there is none.
    pub fn say(self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.format(id, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// An error in this language, or in its own English if the catalogue lacks its code.
    pub fn explain(self, error: &impl Coded) -> String {
        let names = [("first", "firstKey"), ("second", "secondKey")];
        let mut arguments = Vec::new();
        for ((name, key_name), value) in names.into_iter().zip(error.values()) {
            let key = if value.is_empty() { "none".to_owned() } else { value.replace(' ', "-") };
            arguments.extend([(name, value.into()), (key_name, key.into())]);
        }
        self.format(&format!("code-{}", error.code()), &arguments)
            .unwrap_or_else(|| error.to_string())
    }

    fn format(self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let bundle: &Bundle = match self {
            Language::English => &ENGLISH,
            Language::Italian => &ITALIAN,
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(*name, text.as_str()),
                Argument::Count(count) => values.set(*name, *count),
            }
        }
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}
