//! The languages agree with each other.

use std::{collections::BTreeSet, fs, path::Path};

use draughts_core::Position;
use draughts_words::Language;
use fluent_syntax::{ast::Entry, parser};

/// Each message of a language, as its file and its id.
fn messages(language: Language) -> BTreeSet<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(language.code());
    let mut messages = BTreeSet::new();
    let mut ids = BTreeSet::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let source = fs::read_to_string(file.path()).unwrap();
        let resource =
            parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(ids.insert(message.id.name.clone()), "{} stands twice", message.id.name);
                messages.insert((file.file_name().into_string().unwrap(), message.id.name));
            }
        }
    }
    messages
}

#[test]
fn every_english_message_is_in_the_same_italian_file() {
    let italian = messages(Language::Italian);
    let missing = Vec::from_iter(messages(Language::English).difference(&italian).cloned());
    assert_eq!(missing, []);
}

#[test]
fn a_count_chooses_the_singular_or_the_plural() {
    let plies = |count: u32| Language::Italian.say("plies", &[("plies", count.into())]);
    assert_eq!([plies(1), plies(2000)], ["1 semimossa", "2000 semimosse"]);
}

#[test]
fn an_error_is_worded_with_its_values() {
    let error = "W:W21:W22".parse::<Position>().unwrap_err();
    assert_eq!(Language::Italian.explain(error.kind()), "il Bianco è elencato due volte");
}

#[test]
fn a_locale_names_its_language() {
    for locale in ["it", "IT", "it-CH", "it_IT.UTF-8"] {
        assert_eq!(locale.parse(), Ok(Language::Italian));
    }
    assert!("italian".parse::<Language>().is_err());
}
