//! The examples in `--help`.

use crate::runner::run;

#[test]
fn the_quick_examples_that_need_no_file_work() {
    for command in ["book", "diagram", "moves", "openings", "tablebase probe"] {
        let help = run(&Vec::from_iter(command.split(' ').chain(["--help"])), "").out;
        let examples = help.lines().filter_map(|line| line.strip_prefix("  draughts "));
        let examples = examples.filter_map(|line| line.split(" #").next());
        let examples = Vec::from_iter(examples.filter(|line| !line.contains(['.', '<', '>', '|'])));
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            // Every second piece is between quotes.
            let pieces = example.split('"').enumerate();
            let words = pieces.flat_map(|(at, piece)| {
                if at % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            });
            let ran = run(&Vec::from_iter(words), "");
            assert_eq!(ran.code, 0, "{example}: {}", ran.err);
        }
    }
}
