//! Moves in columns, which are read downwards.
//!
//! ```text
//! 1. 22-18 11-14    3. 23-20 10-13
//! 2. 18x11 6x15
//! ```

use std::ops::Range;

use super::{
    spelling::{self, skip_in_line},
    token::{Gap, Kind, Token},
    verdict::Ending,
};
use crate::characters::{head, is_space};

/// The largest block of columns, in bytes.
const REACH: usize = 8 << 10;
/// Its longest line.
const WIDTH: usize = 256;

/// The numbers of the moves on a line that starts with one.
fn numbers(line: &str) -> impl Iterator<Item = u32> {
    let mut rest = skip_in_line(line);
    let is_row = spelling::numbering(rest).is_some();
    std::iter::from_fn(move || {
        while is_row && !rest.is_empty() {
            let (numbering, mv) = (spelling::numbering(rest), spelling::move_len(rest));
            let len = mv.or(numbering.as_ref().map(|numbering| numbering.len));
            rest = rest[len.unwrap_or_else(|| spelling::word_len(rest))..]
                .trim_start_matches(is_space);
            if let (Some(numbering), None) = (numbering, mv) {
                return Some(numbering.number);
            }
        }
        None
    })
}

/// The length of the block that a text starts with: its first line skips some numbers, and the
/// lines below it begin with those.
pub(super) fn block_len(text: &str) -> Option<usize> {
    spelling::numbering(head(text, WIDTH))?;
    let mut first_line = numbers(head(text, WIDTH).lines().next()?);
    let (first, second) = (first_line.next()?, first_line.next()?);
    let mut lines = head(text, REACH).split_inclusive('\n');
    let row = |number| {
        let line = lines.next().filter(|line| line.len() <= WIDTH)?;
        (numbers(line).next()? == number).then_some(line.len())
    };
    (second > first + 1).then(|| (first..second).map(row).sum()).flatten()
}

/// Sorts a block's cells, each of which begins with its number. A block with a position is left as
/// it is: that starts another game, and each game must have one stretch of the text.
pub(super) fn put_in_order(tokens: &mut [Token<'_>]) {
    if tokens.iter().any(Token::is_position) {
        return;
    }
    let (foot, mut cell) = (foot(tokens).unwrap_or_default(), 0);
    let mut cells = Vec::new();
    for (index, token) in tokens.iter_mut().enumerate() {
        if let Some(number) = token.number() {
            (cell, token.gap) = (number, token.gap.max(Gap::Line));
        }
        cells.push((token.at, if foot.contains(&index) { u32::MAX } else { cell }));
    }
    tokens.sort_by_key(|token| cells[cells.partition_point(|&(at, _)| at < token.at)].1);
}

/// A verdict below the last column, which is at the end of the row after the last move's.
fn foot(tokens: &[Token<'_>]) -> Option<Range<usize>> {
    let last = (0..tokens.len()).max_by_key(|&index| tokens[index].number())?;
    let mut rows = (last + 1..tokens.len()).filter(|&index| tokens[index].starts_line());
    let row = rows.next()?..rows.next().unwrap_or(tokens.len());
    let start = row.clone().rfind(|&index| tokens[index].is_ply())? + 1;
    let start =
        (start..row.end).find(|&it| matches!(tokens[it].kind, Kind::Word(_) | Kind::Result(_)))?;
    (Ending::of(&tokens[start..row.end], true) > Ending::None).then_some(start..row.end)
}
