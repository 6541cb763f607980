//! A set on paper.

use draughts_core::{Color, Diagram};
use draughts_pdn::html::{self, escaped};
use draughts_words::Language;

use super::{Exercise, ExerciseSet};

/// How many diagrams an A4 page has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// Two across and three down, with room to write under each.
    Six = 6,
    /// Three across and four down.
    Twelve = 12,
}

impl ExerciseSet {
    /// One web page to print, which needs no other file: the numbered diagrams, and then the
    /// answers on a page of their own.
    pub fn worksheet(&self, per_page: PerPage, language: Language) -> String {
        let say = |id| language.say(id, &[]);
        let name = if self.name().is_empty() { say("worksheet-title") } else { self.name().into() };
        let (title, pupil, size) = (escaped(&name), say("worksheet-name"), per_page as usize);
        let style = format!("<style>\n{}</style>\n</head>", include_str!("worksheet.css"));
        let mut page = html::head_in(&name, language).replace("</head>", &style);
        let numbered = Vec::from_iter((1..).zip(self.exercises()));
        for sheet in numbered.chunks(size) {
            let figures = sheet.iter().map(|&(number, it)| figure(number, it, language));
            page += &format!(
                "<section class=\"sheet of-{size}\">\n\
                 <header><h2>{title}</h2><p class=\"pupil\">{pupil}</p></header>\n{}</section>\n",
                String::from_iter(figures),
            );
        }
        let answers = String::from_iter(self.exercises().iter().map(answer));
        let heading = format!("<h2>{title} – {}</h2>", say("worksheet-answers"));
        page + &format!(
            "<section class=\"answers\">\n{heading}\n<ol>\n{answers}</ol>\n</section>\n"
        ) + html::FOOT
    }
}

fn figure(number: usize, exercise: &Exercise, language: Language) -> String {
    let board =
        Diagram::new(exercise.puzzle().position()).facing(Color::White).numbers(true).to_svg();
    let (title, task) = (escaped(exercise.title()), exercise.task(language));
    format!(
        "<figure>\n<h3>{number}. {title}</h3>\n{board}<figcaption>{task}</figcaption>\n</figure>\n"
    )
}

/// The moves as Italian books print them, with the key in bold.
fn answer(exercise: &Exercise) -> String {
    let mut line = String::new();
    for (ply, mv) in exercise.puzzle().solution().iter().enumerate() {
        line += &match ply {
            0 => format!("<span><b>{mv}</b></span>"),
            _ => format!("{} <span>{mv}</span>", if ply % 2 == 1 { ',' } else { ';' }),
        };
    }
    format!("<li>{line}.</li>\n")
}
