//! The `--lang` flag.

use std::io::{self, IsTerminal};

use draughts_words::Language;

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct LanguageFlag {
    /// The language: en or it [default: your system's for a dialogue on a terminal, and else en]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,
}

impl LanguageFlag {
    /// That of what is written to a file or a pipe, which must not differ from machine to machine.
    pub(crate) fn for_files(self) -> Language {
        self.lang.unwrap_or_default()
    }

    pub(crate) fn for_dialogue(self) -> Language {
        let system = || sys_locale::get_locales().find_map(|locale| locale.parse().ok());
        self.lang.or_else(|| io::stdout().is_terminal().then(system)?).unwrap_or_default()
    }
}
