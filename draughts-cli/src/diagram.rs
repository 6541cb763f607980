//! `draughts diagram`.

use draughts_core::{Color, Diagram, Square};

use crate::start::Start;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// Write SVG, not text
    #[arg(long)]
    svg: bool,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Show the numbers of the squares
    #[arg(long)]
    numbers: bool,
    /// Mark these squares, such as 18,22
    #[arg(long, value_name = "SQUARES", requires = "svg", value_delimiter = ',')]
    highlight: Vec<Square>,
    /// Draw this legal move's route
    #[arg(long = "move", value_name = "MOVE", requires = "svg")]
    route: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    arguments.start.answer_each(|position| {
        let mut diagram = Diagram::new(position)
            .facing(if arguments.flip { Color::Black } else { Color::White })
            .numbers(arguments.numbers)
            .highlight(arguments.highlight.iter().copied().collect());
        if let Some(text) = &arguments.route {
            diagram = diagram.route(position.parse_move(text)?);
        }
        Ok(if arguments.svg { diagram.to_svg() } else { diagram.to_string() })
    })
}
